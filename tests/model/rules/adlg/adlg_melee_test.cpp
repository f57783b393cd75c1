#include "model/battle/contact.h"
#include "model/battle/correction.h"
#include "tests/model/rules/adlg/battlefield.h"

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

/// Hoplites have a factor of 1, and nothing else.
class HopliteLine : public Battlefield {
protected:
    HopliteLine() : Battlefield("leuctra") {
        game.reach(1, "movement");
        contact("e2", "d2");
        contact("e3", "d3");
        contact("e5", "d5");
        line("e1 e2 e3 e4 e5", "- d2 d3 - d5 d6");
    }
};

TEST_F(HopliteLine, A30AFreeNeighbourOverlapsOnEachSide) {
    game.reach(1, "melee");
    EXPECT_EQ(factors("e2"), std::pair(2, 1));
    EXPECT_EQ(factors("e3"), std::pair(2, 1));
    EXPECT_EQ(factors("e5"), std::pair(2, 2));
    EXPECT_THAT(badges("e4"), ElementsAre("Overlaps"));
    EXPECT_THAT(badges("e3"), IsEmpty());
}

TEST_F(HopliteLine, A30AWinnerOverlapsFromTheNextRoundWhateverTheOrderOfRows) {
    game.play("table.lose", "d2", {{"amount", 3}});
    game.reach(1, "melee");
    const auto before = factors("e3");
    fight("e2", {6, 1});
    ASSERT_TRUE(game.has("d2", "destroyed"));
    EXPECT_EQ(factors("e3"), before);
    nextRound();
    EXPECT_EQ(factors("e3"), std::pair(3, 1));
}

TEST_F(HopliteLine, A33APursuerLeavesTheLine) {
    game.reach(1, "melee");
    rout({"d2"});
    game.next(true);
    EXPECT_THAT(badges("e2"), Contains("May pursue"));
    game.play("adlg.pursuit", {}, {{"pursuers", "e2"}});
    nextRound();
    EXPECT_EQ(factors("e3"), std::pair(2, 1));
}

TEST_F(HopliteLine, A30PlayersAddOrStrikeASupporterAndThatIsKept) {
    game.reach(1, "melee");
    fight("e2", {3, 2}, {{"a/supporters", QStringList()}, {"b/supporters", "d1"}});
    nextRound();
    EXPECT_EQ(factors("e2"), std::pair(1, 2));
    EXPECT_THAT(badges("d1"), ElementsAre("Overlaps"));
    EXPECT_THAT(badges("e1"), IsEmpty());
    contact("j1", "d1");
    EXPECT_EQ(factors("e2"), std::pair(1, 1));
}

TEST_F(HopliteLine, A30A31AFlankerAddsItsFactorAndTakesTheOverlapsPlace) {
    contact("p2", "d2", {{"edge", "left"}});
    contact("p3", "d2", {{"edge", "rear"}});
    contact("p4", "d2", {{"edge", "rear"}});
    EXPECT_EQ(game.unit("d2").strength(), 3);
    EXPECT_EQ(factors("e2"), std::pair(5, -1));
    EXPECT_THAT(badges("e1"), IsEmpty());
    rout({"p2", "p3", "p4"});
    EXPECT_EQ(factors("e2"), std::pair(2, 0));
}

TEST_F(HopliteLine, A25A31LightTroopsOnAFlankTakeNeitherFactorNorCohesion) {
    contact("e6", "d5", {{"edge", "right"}, {"clear-terrain", false}});
    EXPECT_EQ(game.unit("d5").strength(), 4);
    EXPECT_EQ(factors("e5"), std::pair(3, 2));
}

TEST_F(HopliteLine, NoUnitFightsTwiceInASequenceOrInTwoMelees) {
    EXPECT_TRUE(isRefused(contact("e2", "d3")));
    game.reach(1, "melee");
    fight("e2", {3, 3});
    EXPECT_TRUE(isRefused(fight("e2", {})));
    EXPECT_TRUE(isRefused(game.play("adlg.new-melee", "e2", {{"target", "d2"}})));
    contact("j1", "d2");
    EXPECT_THAT(game.due(), Not(Contains("adlg.melee " + game.meleeOf("e2"))));
}

class Skirmish : public Battlefield {
protected:
    Skirmish() : Battlefield("magnesia") { game.reach(1, "movement"); }
};

TEST_F(Skirmish, TheUnitOnTheFrontFightsWhicheverWasEnteredFirst) {
    contact("z1", "d1", {{"edge", "flank"}});
    contact("p1", "d1");
    EXPECT_THAT(badges("z1"), ElementsAre("Supports"));
    contact("p2", "d6");
    contact("p2", "d2");
    EXPECT_THAT(badges("d6"), ElementsAre("Supports"));
}

TEST_F(Skirmish, TwoSupportersThatTouchFightTheirOwnMelee) {
    contact("p2", "d6");
    contact("p3", "d6");
    contact("p2", "d2");
    EXPECT_EQ(game.meleeOf("p3"), game.meleeOf("d6"));
    EXPECT_NE(game.meleeOf("p3"), game.meleeOf("p2"));
}

TEST_F(Skirmish, A12TheOthersAreMovedAwayByDiceOrByWord) {
    contact("a2", "d6");
    contact("a2", "d7");
    game.reach(1, "melee");
    EXPECT_EQ(fight("a2", {}).result("moved-away"), Value(1));
    EXPECT_THAT(game.battle().contacts, IsEmpty());
    game.undo();
    rout({"d6"});
    EXPECT_THAT(game.battle().contacts, IsEmpty());
    EXPECT_TRUE(isRefused(game.play("adlg.new-melee", "a2", {{"target", "d7"}})));
}

TEST_F(Skirmish, A12AUnitThatWasInMeleeIsKnownToBeAndStaysSo) {
    contact("p1", "d1");
    game.reach(1, "melee");
    fight("p1", {3, 3});
    game.reach(1, "movement", "romans");
    contact("d6", "p1");
    rout({"d1"});
    for (int round = 0; round < 2; ++round) {
        nextRound();
        const Outcome open = game.preview(request("adlg.melee", game.meleeOf("p1")), {.interactive = true}).outcome;
        EXPECT_TRUE(open.dice);
        EXPECT_EQ(fight("p1", {1, round == 0 ? 2 : 3}).result("destroyed"), Value(0));
    }
    EXPECT_TRUE(game.unit("d6").onTable());
}

TEST_F(Skirmish, A12A33OnePursuitAndOnlyByTheSideToPlay) {
    game.reach(1, "rout");
    game.play("adlg.charge", "a2", {{"target", "l6"}, {"distance", 1}, {"evades", false}});
    EXPECT_TRUE(game.has("l6", "destroyed"));
    EXPECT_TRUE(isRefused(contact("a2", "l7")));
    EXPECT_TRUE(isRefused(contact("d1", "p8")));
}

TEST_F(Skirmish, A14A10A11HoldByEveryRoute) {
    game.play("table.status", "p2", {{"status", "displaced"}});
    for (const char* route : {"adlg.contact", "adlg.charge", "adlg.new-melee"}) {
        SCOPED_TRACE(route);
        const auto charge = [&](const char* unit, Fields facts) {
            if (QString(route) == "adlg.charge")
                facts.insert("distance", 1);
            return game.play(route, unit, facts);
        };
        EXPECT_TRUE(isRefused(charge("p2", {{"target", "d2"}})));
        EXPECT_TRUE(
            isRefused(charge("s6", {{"target", "d2"}, {"uncontrolled", true}, {"ends-in-penalising-terrain", true}})));
        contact("p8", "d1");
        EXPECT_TRUE(isRefused(charge("p8", {{"target", "d2"}})));
        EXPECT_EQ(game.battle().contacts.size(), 1);
    }
}

TEST_F(Skirmish, A2ARoundCountsHoweverItWasSettled) {
    contact("s1", "d1");
    contact("s2", "d2");
    game.reach(1, "melee");
    game.play("table.lose", "d1");
    EXPECT_THAT(game.due(), ElementsAre("adlg.melee " + game.meleeOf("s2")));
    nextRound();
    EXPECT_EQ(fight("s1", {3, 3}).result("b-score"), Value(3));
    EXPECT_EQ(fight("s2", {3, 3}).result("b-score"), Value(4));
}

TEST_F(Skirmish, AnOldRoundIsCorrectedAsTheRoundThatItWas) {
    contact("p1", "d1");
    game.reach(1, "melee");
    fight("p1", {3, 3});
    const int first = game.journal().size();
    nextRound();
    fight("p1", {3, 4});
    game.correct({.target = first, .replacement = replacementFor(game.rules(), game.journal(), first)});
    EXPECT_EQ(game.journal().entries().last().results["b-score"], Value(5));
    EXPECT_EQ(of(game.meleeOf("p1"), "rounds"), Value(2));
}

TEST_F(Skirmish, AContactThatIsCorrectedInTheMeleePhaseFallsDue) {
    contact("p1", "d1");
    const int made = game.journal().size();
    game.reach(1, "melee");
    Request mended = replacementFor(game.rules(), game.journal(), made);
    mended.answers.facts.insert("target", "d2");
    game.correct({.target = made, .replacement = mended});
    EXPECT_THAT(game.due(), ElementsAre("adlg.melee " + game.meleeOf("d2")));
}

TEST_F(Skirmish, A35SpearsCavalryAndFuriousCharges) {
    // The cavalry lose both times, and so add 1 for their armour.
    contact("e4", "p1");
    EXPECT_EQ(factors("e4"), std::pair(1, 3));
    contact("p2", "e5");
    EXPECT_EQ(factors("p2"), std::pair(2, 2));
    contact("z9", "m4");
    EXPECT_EQ(factors("z9"), std::pair(2, 1));
    contact("p6", "m5");
    EXPECT_EQ(fight("p6", {3, 3}).result("cohesion-lost"), Value(2));
}

TEST_F(Skirmish, A35OnlyTheNimbleEvade) {
    EXPECT_TRUE(isRefused(contact("p1", "e4", {{"evades", true}})));
    game.play("adlg.contact", "z5", {{"target", "e8"}, {"evades", true}}, {5, 1});
    EXPECT_THAT(game.battle().contacts, IsEmpty());
    EXPECT_TRUE(isRefused(contact("z5", "d1")));
    game.reach(1, "shooting");
    EXPECT_TRUE(isRefused(game.play("adlg.shooting", "e8", {{"target", "p1"}})));
    EXPECT_TRUE(isRefused(game.play("adlg.shooting", "z5", {{"target", "d1"}})));
}

TEST(AdlgTroops, NewTypesFightInABattleWhoseChartsAreOlder) {
    Battle battle = muster(example("magnesia"));
    battle.charts.cells["factors"].remove("medium-camelry/cavalry");
    battle.units[0].fields = {{"troops", "medium-camelry"}, {"strength", 3}, {"start-strength", 3}};
    const Outcome open =
        playOut(*ruleSet("adlg"), battle, request("adlg.new-melee", "a1", {{"target", "m1"}}), {}).outcome;
    ASSERT_TRUE(open.dice);
    EXPECT_EQ(open.dice->label.toString(), "A1 (+1), then M1 (0)");
}

} // namespace
} // namespace adjutant::test
