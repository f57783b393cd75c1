#include "model/army/army_face.h"
#include "model/battle/display_face.h"
#include "tests/support/model/game.h"

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const Value yes = true;
const Value no = false;

/// A shot that needs a 4, and whose hits do nothing.
Outcome shoot(Game& game, const QString& firer, const QList<int>& dice, const Fields& facts = {}) {
    const bool imperial = game.unit(firer).side == "imperial";
    Fields all{{"target", game.battle().unitsOf(SideId(imperial ? "native" : "imperial")).first().id},
               {"hit-on", 4},
               {"shaken", "steady"},
               {"kills-taken", 0}};
    all.insert(facts);
    return game.play("bfe.fire", firer, all, dice);
}

Outcome change(Game& game, const QString& unit, const char* to) {
    return game.play("bfe.change-formation", unit, {{"to", to}});
}

QStringList badgesOf(const Game& game, const QString& unit) {
    QStringList shown;
    for (const Badge& badge : game.rules().display().badges(game.battle(), game.unit(unit)))
        shown << badge.text.toString();
    return shown;
}

TEST(Bfe, B1RidersFireAsThirdRateOnlyWithTheOption) {
    Game on("sudan");
    const Outcome irregulars = shoot(on, "c3", {4, 5, 6, 1});
    EXPECT_EQ(irregulars.result("modifier"), Value(-1));
    EXPECT_EQ(irregulars.result("hits"), Value(2));
    const Outcome mass = shoot(on, "b4", {4, 1}, {{"direction", "flank"}, {"stands", 4}});
    EXPECT_EQ(mass.result("rate"), Value(3));
    EXPECT_EQ(mass.result("modifier"), Value(0));
    EXPECT_EQ(shoot(on, "c1", {}).result("allowed"), no);

    Game off("sudan", {{"mounted-fire", false}});
    EXPECT_EQ(shoot(off, "c3", {}).result("allowed"), no);
}

TEST(Bfe, B1MountedFireStopsAtEffectiveRangeAndALineHasNoFlanks) {
    Game game("sudan");
    EXPECT_EQ(shoot(game, "c3", {}, {{"range", "beyond"}}).result("allowed"), no);
    EXPECT_EQ(shoot(game, "c3", {}, {{"direction", "flank"}}).result("allowed"), no);
}

TEST(Bfe, B1OneDirectionATurn) {
    Game game("sudan");
    shoot(game, "c3", {1, 1, 1}, {{"direction", "rear"}, {"stands", 3}});
    EXPECT_EQ(shoot(game, "c3", {}, {{"direction", "front"}}).result("allowed"), no);
    EXPECT_EQ(shoot(game, "c3", {1}, {{"target", "b2"}}).result("dice"), Value(1));
    game.reach(2, "fire");
    EXPECT_EQ(shoot(game, "c3", {1, 1, 1, 1}, {{"direction", "front"}}).result("allowed"), yes);
}

TEST(Bfe, B2AMassNarrowsOnlyWithTheOptionAndThenFiresOneDie) {
    const Fields defile{{"gap", "terrain"}, {"width", 1.5}};
    Game on("frontier");
    on.play("bfe.narrow-gap", "h1", defile);
    EXPECT_THAT(badgesOf(on, "h1"), ElementsAre("Moved", "Deep mass"));
    on.reach(2, "fire", "native");
    EXPECT_EQ(shoot(on, "h1", {6}, {{"stands", 4}}).result("dice"), Value(1));
    EXPECT_EQ(change(on, "h1", "massed").result("turns"), Value(0));
    EXPECT_EQ(change(on, "h1", "deep-massed").result("allowed"), no);

    Game off("frontier", {{"deep-mass", false}});
    EXPECT_EQ(off.play("bfe.narrow-gap", "h1", defile).result("passage"), Value("impassable"));
    EXPECT_THAT(badgesOf(off, "h1"), ElementsAre("Mass"));
}

TEST(Bfe, B2ADeepMassSuffersInMeleeAsAColumnDoes) {
    Game game("frontier");
    game.play("bfe.narrow-gap", "p2", {{"gap", "terrain"}, {"width", 1}});
    game.play("bfe.charge", "p2", {{"target", "m2"}});
    game.reach(1, "melee");
    const Outcome first = game.play("bfe.melee", {},
                                    {{"p2/in-column", -1},
                                     {"p2/hit-on", 4},
                                     {"m2/against-column", 1},
                                     {"m2/hit-on", 5},
                                     {"p2/shaken", "shaken"},
                                     {"p2/kills-taken", 1}},
                                    {4, 4, 4, 3, 1});
    EXPECT_EQ(first.result("p2/hits"), Value(0));
    EXPECT_EQ(first.result("m2/hits"), Value(2));
    EXPECT_THAT(badgesOf(game, "p2"), ElementsAre("Shaken", "Moved", "Deep mass", "1 new Kill"));
    game.reach(1, "melee", "native");
    game.play("bfe.melee", {}, {}, {4, 6, 6, 1, 1});
    EXPECT_EQ(game.unit("p2").strength(), 2);
}

TEST(Bfe, B3FewRiflesRollHalfTheDiceOrNone) {
    Game on("sudan");
    EXPECT_EQ(shoot(on, "b2", {4}).result("dice"), Value(1));
    EXPECT_EQ(shoot(on, "g3", {}, {{"stands", 1}}).result("hits"), Value(0));
    Game off("sudan", {{"mixed-rifles", false}});
    EXPECT_EQ(shoot(off, "b2", {}).result("allowed"), no);
}

TEST(Bfe, B4ASkirmishColumnNeedsTheOption) {
    Game on("frontier");
    EXPECT_EQ(change(on, "a1", "skirmish-column").result("turns"), Value(1));
    EXPECT_EQ(change(on, "a2", "skirmish-column").result("turns"), Value(1));
    EXPECT_THAT(badgesOf(on, "a2"), ElementsAre("Moved", "Skirmish column"));
    EXPECT_EQ(change(on, "m1", "skirmish-column").result("turns"), Value(2));

    Game off("frontier", {{"skirmish-column", false}});
    const Question offered =
        *off.preview(request("bfe.change-formation", "a1"), {.interactive = true}).outcome.question;
    const auto whyClosed = [&](const char* id) { return offered.alternatives[offered.indexOf(id)].closedBecause; };
    EXPECT_THAT(whyClosed("skirmish-column").toString().toStdString(), HasSubstr("option is off"));
    EXPECT_TRUE(whyClosed("line").isEmpty());
    EXPECT_EQ(change(off, "a1", "skirmish-column").result("allowed"), no);
    EXPECT_THAT(badgesOf(off, "a1"), ElementsAre("Skirmish"));
}

TEST(Bfe, B5FromTheSaddleToCloseOrderTakesTwoTurnsAndOneBack) {
    Game game("sudan");
    change(game, "c1", "line");
    EXPECT_THAT(badgesOf(game, "c1"), ElementsAre("Moved", "Forming"));
    EXPECT_EQ(change(game, "c1", "line").result("allowed"), no);
    game.reach(2, "conduct");
    EXPECT_THAT(game.due(), Contains("bfe.complete-formation c1"));
    game.play("bfe.complete-formation");
    EXPECT_THAT(badgesOf(game, "c1"), ElementsAre("Moved", "Line"));
    game.reach(3, "conduct");
    EXPECT_THAT(game.due(), Not(Contains("bfe.complete-formation c1")));
    change(game, "c1", "mounted-line");
    EXPECT_THAT(badgesOf(game, "c1"), ElementsAre("Moved", "Mounted"));
    EXPECT_EQ(change(game, "c3", "line").result("allowed"), no);
}

TEST(Bfe, B5WithoutTheOptionOnlyMountedInfantryForm) {
    Game game("sudan", {{"dismounted-close-order", false}});
    EXPECT_EQ(change(game, "c1", "line").result("allowed"), no);
    EXPECT_EQ(change(game, "c2", "line").result("turns"), Value(2));
}

TEST(Bfe, B6OnlyEarlierKillsCountAndOnlyForImperialsWithTheOption) {
    for (const bool option : {true, false}) {
        Game game("frontier", {{"frontier-firepower", option}});
        game.play("table.lose", "m1");
        game.play("table.lose", "h2");
        EXPECT_EQ(shoot(game, "m1", {4, 4, 4, 4}).result("hits"), Value(4));
        game.reach(2, "fire");
        game.play("table.lose", "m1");
        EXPECT_THAT(badgesOf(game, "m1"), Contains("1 Kill + 1 new"));
        EXPECT_EQ(shoot(game, "m1", {4, 4, 5, 5}).result("hits"), Value(option ? 2 : 4));
        EXPECT_EQ(shoot(game, "h2", {4, 4}).result("modifier"), Value(0));
    }
}

TEST(Bfe, B6CorrectingAnOldKillLeavesThisTurnsAlone) {
    Game game("frontier");
    game.play("table.lose", "m1");
    const int mistake = game.journal().size();
    game.reach(2, "fire");
    game.play("table.lose", "m1");
    game.correct({.target = mistake});
    EXPECT_THAT(badgesOf(game, "m1"), Contains("1 new Kill"));
}

TEST(Bfe, B7AUnitDoesNotBothMoveAndFire) {
    Game game("frontier");
    game.play("bfe.moves", {}, {{"units", "m1"}});
    game.play("table.status", "m2", {{"status", "moved"}});
    EXPECT_EQ(shoot(game, "m1", {}).result("allowed"), no);
    EXPECT_EQ(shoot(game, "m2", {}).result("allowed"), no);
    game.reach(2, "conduct");
    EXPECT_EQ(shoot(game, "m2", {1, 1, 1, 1}).result("allowed"), yes);
    game.play("table.status", "m2", {{"status", "moved"}});
    EXPECT_FALSE(game.has("m2", "moved"));
}

TEST(Bfe, B7TheFourthKillRemovesTheUnit) {
    Game game("frontier");
    game.play("table.lose", "h1", {{"amount", 3}});
    EXPECT_TRUE(game.unit("h1").onTable());
    shoot(game, "m1", {6, 1, 1, 1}, {{"kills-taken", 1}});
    EXPECT_FALSE(game.unit("h1").onTable());
    EXPECT_EQ(game.rules().display().gauges(game.battle(), SideId("native")).first().value, 1);
}

TEST(Bfe, B8EachUnitRollsConductAndTheChartIsAskedOnce) {
    Game game("frontier");
    EXPECT_THAT(game.due(), ElementsAre("bfe.conduct a1", "bfe.conduct a2", "bfe.conduct m1", "bfe.conduct m2",
                                        "bfe.conduct m3", "bfe.moves"));
    EXPECT_THAT(errorOf([&] { game.play("bfe.conduct", "a1", {}, {1}); }), HasSubstr("needs the fact conduct"));
    game.play("bfe.conduct", "a1", {{"conduct", "halts"}}, {1});
    game.play("bfe.conduct", "a2", {}, {1});
    EXPECT_TRUE(game.has("a2", "halted"));
    game.play("table.status", "m1", {{"status", "shaken"}});
    game.play("bfe.conduct", "m1", {{"conduct", "must-move"}, {"rallies", "rallies"}}, {6});
    EXPECT_THAT(badgesOf(game, "m1"), ElementsAre("Moved", "Line"));
}

TEST(Bfe, B9AScoreIsAskedOnceForARateAndRangeAndCanBeCorrected) {
    Game game("frontier");
    const auto fire = [&](const char* firer, const char* range, const QList<int>& dice) {
        return game.play("bfe.fire", firer, {{"target", "h1"}, {"range", range}}, dice);
    };
    game.play("bfe.fire", "m1", {{"target", "h1"}, {"hit-on", 3}}, {1, 1, 2, 2});
    EXPECT_EQ(fire("a1", "effective", {1, 1, 2, 2}).result("hits"), Value(0));
    game.reach(2, "fire");
    EXPECT_THAT(errorOf([&] { fire("a1", "beyond", {}); }), HasSubstr("needs the fact hit-on"));
    EXPECT_THAT(errorOf([&] { fire("m2", "effective", {}); }), HasSubstr("needs the fact hit-on"));
    game.play("table.book-figure", {}, {{"figure", "fire:1/effective"}, {"number", 6}});
    EXPECT_EQ(fire("a1", "effective", {3, 4, 5, 5}).result("hits"), Value(0));
}

TEST(Bfe, TheExamplesAreLegalAndUseAllSixOptions) {
    QSet<QString> used;
    for (const char* id : {"frontier", "sudan"}) {
        const Scenario scenario = example(id);
        for (const QString& option : scenario.options.keys())
            used << option;
        for (const Army& army : scenario.armies)
            EXPECT_THAT(ruleSet("bfe")->army().check(army, scenario.options), IsEmpty());
    }
    EXPECT_EQ(used.size(), 6);
}

TEST(Bfe, ATraitWhoseOptionIsOffGetsAWarning) {
    const auto rulesBroken = [](const Army& army) {
        QStringList rules;
        for (const Warning& warning : ruleSet("bfe")->army().check(army, {}))
            rules << warning.rule;
        return rules;
    };
    Scenario sudan = example("sudan");
    EXPECT_THAT(rulesBroken(sudan.armies[1]), ElementsAre("B3", "B1", "B3"));
    QList<Unit>& units = sudan.armies[0].units;
    units[0].fields["formation"] = "skirmish-column";
    units[1].fields["strength"] = 5;
    units[2].fields["mounted"] = false;
    units[3].fields["rate"] = 4;
    EXPECT_THAT(rulesBroken(sudan.armies[0]), ElementsAre("B4", "B7", "B5", "B9", "B1"));
    EXPECT_FALSE(ruleSet("bfe")->army().applies(units[0], "fires-mounted"));
    EXPECT_TRUE(ruleSet("bfe")->army().applies(units[4], "fires-mounted"));
    EXPECT_EQ(ruleSet("bfe")->army().totals(sudan.armies[1]).first().toString(), "28 stands");
}

} // namespace
} // namespace adjutant::test
