// The base game's finer rules, each in a battle.
#include "tests/model/rules/wab/wab_game.h"

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class WabBase : public testing::Test {
protected:
    WabGame game{withBaseWeapons("zama")};
};

TEST_F(WabBase, W25SkirmishersDoNotUseTheGeneral) {
    EXPECT_EQ(game.play("wab.panic", "r2", {}, pass).result("ld"), Value(9));
    EXPECT_EQ(game.play("wab.panic", "r8", {}, pass).result("ld"), Value(7));
}

TEST_F(WabBase, W28JavelinsIgnoreRangeAndSlingsShootTwiceWhenClose) {
    EXPECT_EQ(game.peek("wab.shoot", "r8", {{"target", "m1"}, {"moved", true}, {"long-range", true}}).result("hit-on"),
              Value(4));
    EXPECT_EQ(game.peek("wab.shoot", "m3", {{"target", "r2"}, {"close", true}}).dice.value().count, 20);
    EXPECT_EQ(game.peek("wab.shoot", "m3", {{"target", "r2"}, {"close", true}, {"moved", true}}).dice.value().count,
              10);
}

TEST_F(WabBase, W28AShotThatNeedsSevenHitsOnSixWithLessStrength) {
    const Outcome shot =
        game.shoot("m3", "r8", {{"long-range", true}, {"cover", "hard"}}, QList{6} + all(9, 5) + QList{4});
    EXPECT_EQ(shot.result("hit-on"), Value(7));
    EXPECT_EQ(shot.result("hits"), Value(1));
    EXPECT_EQ(shot.result("wound-on"), Value(5));
}

TEST_F(WabBase, W30CavalryCountRanksOnlyIfTheirListSaysSo) {
    game.charge("l1", "m4");
    game.set("m4", "counts-ranks", true);
    const Outcome round = game.slate("l1");
    EXPECT_EQ(round.result("a-rank-bonus"), Value(0));
    EXPECT_EQ(round.result("b-rank-bonus"), Value(1));
}

TEST_F(WabBase, W30OnlyFormedTroopsCancelRanksAndThenForTheWholeCombat) {
    game.charge("r2", "c3");
    game.charge("r8", "c3", {{"facing", "flank"}});
    EXPECT_EQ(game.slate("c3").result("b-rank-bonus"), Value(3));
    game.charge("r3", "c3", {{"facing", "rear"}});
    game.reach(1, "start", "carthage");
    game.mark("r3", "fleeing");
    EXPECT_EQ(game.slate("c3").result("b-rank-bonus"), Value(0));
}

TEST_F(WabBase, W33AUnitTwiceTheirNumberIgnoresFleeingFriendsAndSoDoStubbornTroops) {
    game.mark("m3", "fleeing");
    game.set("c4", "strength", 10);
    game.reach(1, "start", "carthage");
    game.play("wab.panic-nearby", "carthage", {{"near", "m1 m4 c4"}});
    EXPECT_THAT(game.due(), ElementsAre("wab.panic m4"));
}

TEST_F(WabBase, W40SpearsHaveASecondRankUnlessTheyCharge) {
    game.charge("r5", "c3");
    EXPECT_THAT(game.strikes("r5"), ElementsAre("Principes I: 4 4+ 4+ 4+", "African spearmen: 8 4+ 4+ 5+"));
}

TEST(WabBaseRules, W40PikesStrikeBeforeChargersAndAPhalanxKeepsItsSecondRank) {
    WabGame game(withBaseWeapons("heraclea"));
    game.charge("r4", "p2");
    EXPECT_THAT(game.strikes("p2"), ElementsAre("Macedonian phalanx: 8 4+ 4+ 5+", "Principes I: 4 5+ 4+ 5+"));
    game.charge("p3", "r5");
    EXPECT_EQ(game.strikes("p3").first(), "Molossian phalanx: 8 4+ 4+ 5+");
}

TEST_F(WabBase, W41ThePilumCountsInTheFirstRoundOnly) {
    game.reach(1, "declare-charges", "rome");
    game.charge("r2", "m2");
    EXPECT_EQ(game.strikes("r2").first(), "Hastati I: 8 4+ 3+ –");
    game.reach(1, "close-combat", "carthage");
    EXPECT_EQ(game.strikes("r2").first(), "Hastati I: 4 4+ 4+ 6+");
}

TEST_F(WabBase, W41CavalryWithThrowingSpearsRollTheirMissesAgain) {
    game.charge("l1", "m4");
    const Outcome round = game.fight("l1", {}, QList{4, 1, 1, 1} + QList{4, 4, 1} + all(3, 1) + all(4, 1) + pass);
    EXPECT_EQ(round.result("l1-strikes/hits"), Value(3));
}

TEST_F(WabBase, W41TheKontosStrikesFirstAndTwoHandedWeaponsLastWithNoShield) {
    game.set("m4", "weapon", "kontos");
    game.charge("l1", "m4");
    EXPECT_EQ(game.strikes("l1").first(), "Tychaeus's horse: 4 4+ 4+ 5+");
    game.set("m1", "weapon", "two-handed");
    game.charge("m1", "r5");
    EXPECT_THAT(game.strikes("m1"), ElementsAre("Principes I: 8 4+ 4+ –", "Gauls: 4 4+ 2+ –"));
}

TEST_F(WabBase, W42ModelsOnAFlankFightBesidesTheFrontAndFallThere) {
    game.charge("r5", "m1");
    game.charge("r3", "m1", {{"facing", "left"}});
    EXPECT_THAT(game.strikes("m1", {{"r3-strikes/wounds", 3}, {"r5-strikes/wounds", 1}}).mid(2),
                ElementsAre("Gauls at Principes I: 3 4+ 4+ 5+", "Gauls at Hastati II: 1 4+ 4+ 5+"));
}

TEST_F(WabBase, W43AWinnerHoldsBackOnlyByPassingATest) {
    game.charge("r2", "m2");
    const Fields restrain{{"m2-flees/r2/restrain", true}};
    game.fightByHand({{"m2", 3}, {"r2", 0}}, restrain, fail + pass + pass);
    EXPECT_TRUE(game.has("m2", "fleeing"));
    game.undo();
    game.fightByHand({{"m2", 3}, {"r2", 0}}, restrain, fail + pass + fail + fail);
    EXPECT_TRUE(game.has("m2", "destroyed"));
}

TEST_F(WabBase, W43AnyOfSeveralPursuersCatchesAndAFreshEnemyIsFoughtNextTurn) {
    game.charge("r2", "m2");
    game.charge("r3", "m2");
    game.reach(1, "close-combat", "rome");
    game.fightByHand({{"m2", 3}, {"r2", 0}, {"r3", 0}},
                     {{"m2-flees/r3/meets", "c2"}, {"m2-flees/r2/meets", "table-edge"}},
                     fail + QList{3, 3} + pass + fail);
    EXPECT_TRUE(game.has("m2", "destroyed"));
    EXPECT_THAT(game.due(), ElementsAre("wab.panic-nearby carthage"));
    game.reach(1, "close-combat", "carthage");
    EXPECT_THAT(game.due(), ElementsAre(("wab.combat " + game.meleeOf("c2"))));
    EXPECT_EQ(game.strikes("r3").first(), "Hastati II: 8 4+ 3+ –");
    game.reach(2, "declare-charges", "rome");
    EXPECT_FALSE(game.allows("wab.charge", "r2", {{"target", "m1"}}));
}

TEST_F(WabBase, W44AUnitThatFallsBackIsNotDestroyedWhenCaught) {
    game.charge("c3", "r2");
    game.reach(1, "close-combat", "rome");
    game.fightByHand({{"c3", 0}, {"r2", 2}}, {{"r2-tests/fall-back", true}, {"r2-flees/every-move", true}},
                     pass + pass + fail);
    EXPECT_THAT(game.due(), IsEmpty());
    game.next();
    EXPECT_EQ(game.unit("r2").strength(), 14);
    EXPECT_NE(game.meleeOf("r2"), "");
    EXPECT_EQ(game.unit("c3").fields["charging"], Value(true));
}

TEST_F(WabBase, W44NumidiansFeignFlightAndDoNotChargeInTheirNextTurn) {
    game.reach(1, "declare-charges", "rome");
    game.charge("l1", "m4", {{"reaction", "flee"}}, all(3, 4));
    EXPECT_FALSE(game.has("m4", "fleeing"));
    game.charge("r2", "m5", {{"reaction", "flee"}, {"caught", true}}, all(3, 1));
    EXPECT_NE(game.meleeOf("m5"), "");
    game.reach(1, "declare-charges", "carthage");
    EXPECT_FALSE(game.allows("wab.charge", "m4", {{"target", "r8"}}));
    game.reach(2, "declare-charges", "carthage");
    EXPECT_TRUE(game.allows("wab.charge", "m4", {{"target", "r8"}}));
}

TEST_F(WabBase, W45AWarbandSurgesOnAOneAndItsWinningChargeBreaksASmallerEnemy) {
    const auto offers = [this] {
        return game.rules().findProcedure(ProcedureId("wab.impetuous"))->offers(game.battle()).size();
    };
    game.reach(1, "start", "carthage");
    EXPECT_EQ(offers(), 2);
    game.play("wab.impetuous", "m1", {}, {1});
    EXPECT_EQ(offers(), 1);
    EXPECT_EQ(game.rules().display().badges(game.battle(), game.unit("m1")).value(0).text.toString(), "Must charge");
    game.charge("m1", "r2");
    const Outcome round = game.fightByHand({{"m1", 0}, {"r2", 1}}, {{"r2-flees/m1/restrain", true}}, fail + pass);
    EXPECT_EQ(round.result("r2-tests/ending"), Value("breaks"));
    EXPECT_EQ(round.result("r2-flees/m1/pursuit"), Value(2));
}

TEST(WabBaseRules, W45IndiansAreSparedIt) {
    WabGame game("hydaspes");
    game.set("f1", "impetuous", true);
    EXPECT_FALSE(game.allows("wab.impetuous", "f1"));
    game.charge("f1", "a4");
    EXPECT_EQ(game.fightByHand({{"f1", 0}, {"a4", 0}}, {}, pass).result("a4-tests/ending"), Value("holds"));
}

TEST_F(WabBase, W46StubbornTroopsShrugOffOneFailureAndMayTestAgainstAWarband) {
    game.charge("m1", "r7");
    EXPECT_EQ(game.fightByHand({{"m1", 0}, {"r7", 1}}, {}, QList{4} + fail).result("r7-tests/ending"), Value("holds"));
    game.reach(1, "close-combat", "rome");
    EXPECT_EQ(game.fightByHand({{"m1", 0}, {"r7", 0}}, {}, fail + fail + pass).result("r7-tests/ending"),
              Value("breaks"));
}

TEST(WabBaseRules, W47TerrorNearbyIsTestedOnceAndAChargerWhoFailsFlees) {
    WabGame game("heraclea");
    game.reach(1, "start", "rome");
    game.play("wab.terror-nearby", "rome", {{"near", "r3"}});
    game.play("wab.terror", "r3", {}, pass);
    game.reach(2, "start", "rome");
    game.play("wab.terror-nearby", "rome", {{"near", "r2 r3"}});
    EXPECT_THAT(game.due(), ElementsAre("wab.terror r2"));
    game.charge("r3", "e1", {}, fail);
    EXPECT_TRUE(game.has("r3", "fleeing"));
}

TEST_F(WabBase, W48ChallengersStrikeOnlyEachOtherAndOneWhoRefusesDoesNotFight) {
    game.join("r1", "r5");
    game.join("c1", "c2");
    game.charge("r5", "c2");
    EXPECT_THAT(game.strikes("r5", {{"challenge", "accepted"}}), Contains("Scipio: 2 4+ 3+ –"));
    EXPECT_EQ(game.strikes("r5", {{"challenge", "c1"}}).filter("Hannibal").size(), 0);
    game.fight("r5", {{"challenge", "accepted"},
                      {"r1-strikes/wounds", 2},
                      {"c1-strikes/wounds", 1},
                      {"r5-strikes/wounds", 0},
                      {"c2-strikes/wounds", 2}});
    EXPECT_EQ(game.unit("c1").fields["wounds-taken"], Value(2));
    EXPECT_EQ(game.unit("c2").strength(), 24);
}

TEST_F(WabBase, W49BardingSavesAndSlowsAndATowerSheltersItsCrew) {
    game.set("l1", "barding", true);
    const UnitFacts card = game.rules().display().facts(game.battle(), game.unit("l1"));
    EXPECT_EQ(card.figures[0].second.toString(), "4+");
    EXPECT_EQ(card.figures[1].second.toString(), "5\", charge 10\", flight 2D6\"");
    game.set("e1", "howdah", true);
    EXPECT_EQ(game.peek("wab.shoot", "r8", {{"target", "e1"}}).result("crew/save-on"), Value(5));
    game.set("e1", "shield", "shield");
    EXPECT_EQ(game.peek("wab.shoot", "r8", {{"target", "e1"}}).result("crew/save-on"), Value(4));
}

TEST(WabBaseRules, W50TrophiesScoreOnlyWithTheOption) {
    for (const bool trophies : {false, true}) {
        WabGame game("zama", {{"trophies", trophies}});
        game.charge("r2", "m2", {{"reaction", "flee"}, {"caught", true}}, pass);
        game.mark("c1", "destroyed");
        game.set("rome", "quarters", 2);
        EXPECT_EQ(game.victoryPoints("rome"), 159 + 140 + (trophies ? 400 : 0));
    }
}

TEST_F(WabBase, AUnitChangesItsFrontageOrFormation) {
    game.play("wab.reform", "m1", {{"files", 10}});
    EXPECT_EQ(game.play("wab.panic", "m1", {}, pass).result("ld"), Value(7));
    game.play("wab.reform", "c2", {{"skirmishers", true}});
    EXPECT_EQ(game.peek("wab.shoot", "r8", {{"target", "c2"}}).result("hit-on"), Value(5));
}

TEST_F(WabBase, TheScareTacticsBanOnMarchingShowsOnTheCards) {
    game.reach(1, "declare-charges", "rome");
    game.play("wab.scare-tactic", "rome", {{"reached", ""}}, all(3, 1));
    EXPECT_THAT(game.rules().display().facts(game.battle(), game.unit("r2")).figures[1].second.toString().toStdString(),
                HasSubstr("no march"));
}

} // namespace
} // namespace adjutant::test
