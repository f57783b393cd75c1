// The base game, quick entry, army lists and the forecast.
#include "model/army/army_face.h"
#include "model/battle/display_face.h"
#include "model/dice/dice_source.h"
#include "model/lists/verdict.h"
#include "model/odds/odds.h"
#include "model/odds/summary.h"
#include "tests/model/rules/wab/wab_game.h"
#include "tests/support/model/random_play.h"

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Zama : public testing::Test {
protected:
    WabGame game{"zama"};
};

TEST_F(Zama, W24AFleeingUnitSpreadsPanicThenRalliesOrRunsOn) {
    game.mark("m1", "fleeing");
    game.reach(1, "start", "carthage");
    game.play("wab.panic-nearby", "carthage", {{"near", "m2 e1"}});
    EXPECT_THAT(game.due(), ElementsAre("wab.panic m2", "wab.elephant-test e1"));
    game.play("wab.panic", "m2", {}, {6, 6});
    game.reach(1, "rally", "carthage");
    EXPECT_THAT(game.due(), ElementsAre("wab.rally m1", "wab.rally m2"));
    EXPECT_EQ(game.play("wab.rally", "m1", {}, {2, 3}).result("ld"), Value(5));
    game.reach(1, "compulsory-moves", "carthage");
    EXPECT_THAT(game.due(), ElementsAre("wab.flight m2"));
}

TEST_F(Zama, W26ClosedReactionsSayWhy) {
    const QList<Step> steps = game.peek("wab.charge", "r2", {{"target", "m1"}}, true).steps;
    const Question asked = steps.last().question;
    QStringList reasons;
    for (const Alternative& reaction : asked.alternatives)
        reasons << reaction.closedBecause.toString();
    EXPECT_THAT(reasons,
                ElementsAre("", "They have no missiles", "", "They have no missiles", "Only cavalry against cavalry"));
}

TEST_F(Zama, W26FireAndFleeShootsAndRunsOneDieLess) {
    const Outcome outcome = game.charge("m1", "r8", {{"reaction", "fire-and-flee"}, {"caught", true}},
                                        QList{5} + all(9, 4) + QList{4, 1, 3});
    EXPECT_EQ(outcome.result("shoot/hit-on"), Value(5));
    EXPECT_EQ(game.unit("m1").strength(), 29);
    EXPECT_TRUE(game.unit("r8").is(status::destroyed));
}

TEST_F(Zama, W26AChargeThatFallsShortStartsNoCombat) {
    game.charge("l1", "m4", {{"reaction", "countercharge"}});
    EXPECT_EQ(game.unit("m4").fields["charging"], Value(true));
    game.play("wab.charge-falls-short", "l1");
    game.reach(1, "close-combat", "rome");
    EXPECT_THAT(game.due(), IsEmpty());
    EXPECT_FALSE(game.unit("m4").fields.contains("charging"));
}

TEST_F(Zama, AUnitThatHasShotGivesWayUntilTheNextTurn) {
    const auto likeliest = [this] {
        return game.rules().findProcedure(ProcedureId("wab.shoot"))->candidates(game.battle())[0];
    };
    game.reach(1, "shooting", "rome");
    game.shoot("r8", "m1", {}, all(10, 1));
    EXPECT_EQ(likeliest(), "r9");
    game.reach(2, "shooting", "rome");
    EXPECT_EQ(likeliest(), "r8");
}

TEST_F(Zama, W28AShotRemembersItsTargetRangeAndCover) {
    game.shoot("m3", "r2", {{"long-range", true}, {"cover", "soft"}}, all(10, 4));
    game.reach(1, "shooting", "carthage");
    EXPECT_EQ(game.peek("wab.shoot", "m3", {}).dice->goal.score, 5);
    EXPECT_EQ(game.peek("wab.shoot", "m3", {{"target", "r3"}}).dice->goal.score, 3);
    game.shoot("m3", "r8", {{"long-range", true}, {"cover", "hard"}, {"hits", 0}}, {});
    EXPECT_THAT(game.lastLine(), HasSubstr("No losses"));
}

TEST_F(Zama, W30ARoundRunsFromTheFirstBlowToThePursuit) {
    game.charge("r2", "m2");
    game.reach(1, "close-combat", "rome");
    // Four hastati kill three; the one Ligurian left in contact misses; then the break test, flight and pursuit.
    const Outcome round =
        game.fight("r2", {}, QList{4, 4, 4, 3} + all(3, 4) + all(3, 5) + QList{1} + QList{3, 3, 3, 3, 3, 4});
    EXPECT_EQ(round.result("a-score"), Value(7));
    EXPECT_EQ(round.result("b-score"), Value(4));
    EXPECT_TRUE(game.unit("m2").is(status::destroyed));
    EXPECT_THAT(game.due(), ElementsAre("wab.panic-nearby carthage"));
    EXPECT_EQ(game.victoryPoints("rome"), 159);
}

TEST_F(Zama, W30SeveralUnitsShareOneResultAndAFlankChargeBringsPanic) {
    game.charge("r2", "c3");
    game.reach(2, "declare-charges", "rome");
    game.charge("l1", "c3", {{"facing", "flank"}});
    EXPECT_THAT(game.due(), ElementsAre("wab.panic c3"));
    const Outcome round = game.fightByHand({{"c3", 1}, {"l1", 0}, {"r2", 2}}, {}, {1, 1});
    EXPECT_EQ(round.result("a-score"), Value(6));
    EXPECT_EQ(round.result("b-score"), Value(3));
    EXPECT_EQ(game.battle().engagements.first().units.size(), 3);
}

TEST_F(Zama, W31TooFewBreakWithoutATestAndCannotRally) {
    game.set("m2", "strength", 6);
    game.charge("r2", "m2");
    game.fightByHand({{"m2", 2}, {"r2", 0}}, {{"m2-flees/r2/pursues", false}}, {3, 3});
    game.reach(1, "rally", "carthage");
    EXPECT_TRUE(game.has("m2", "fleeing"));
    EXPECT_THAT(game.due(), IsEmpty());
}

TEST_F(Zama, W31DrilledTroopsThatHoldMayFallBack) {
    game.set("m1", "impetuous", false);
    game.charge("m1", "r2");
    game.fightByHand({{"m1", 0}, {"r2", 2}}, {{"r2-tests/fall-back", true}}, {1, 1});
    EXPECT_THAT(game.battle().engagements, IsEmpty());
    EXPECT_FALSE(game.has("r2", "fleeing"));
}

TEST_F(Zama, W25TheArmyStandardGivesASecondRollAndIsWorth200) {
    game.set("r1", "role", "army-standard");
    game.set("m1", "impetuous", false);
    game.charge("m1", "r2");
    game.fightByHand({{"m1", 0}, {"r2", 2}}, {}, {6, 6, 1, 1});
    EXPECT_NE(game.meleeOf("r2"), "");
    game.mark("r1", "destroyed");
    EXPECT_EQ(game.victoryPoints("carthage"), 345);
}

TEST(WabBattle, W32AnEqualRollCatchesOnlyWithTheOption) {
    for (const bool catches : {false, true}) {
        WabGame game("zama", {{"equal-roll-catches", catches}});
        game.charge("r2", "m2");
        game.fightByHand({{"m2", 3}, {"r2", 0}}, {}, {6, 6, 3, 4, 2, 5});
        EXPECT_EQ(game.unit("m2").is(status::destroyed), catches);
    }
}

TEST_F(Zama, W33VolleysAndQuickEntryAddUpToOnePanicTestAPhase) {
    game.reach(1, "shooting", "carthage");
    game.shoot("m3", "r2", {{"by-hand", true}, {"r2/casualties", 3}}, {});
    EXPECT_THAT(game.due(), IsEmpty());
    game.play("table.lose", "r2", {{"amount", 1}});
    game.play("wab.panic", "r2", {}, {1, 1});
    game.play("table.lose", "r2", {{"amount", 2}});
    EXPECT_THAT(game.due(), IsEmpty());
    game.reach(2, "shooting", "carthage");
    game.play("table.lose", "r2", {{"amount", 3}});
    EXPECT_THAT(game.due(), ElementsAre("wab.panic r2"));
}

TEST_F(Zama, W33TheGeneralsDeathTestsTheWholeArmyOnce) {
    game.play("table.lose", "r1", {{"amount", 2}});
    EXPECT_THAT(game.due(), IsEmpty());
    game.play("table.lose", "r1", {{"amount", 1}});
    EXPECT_EQ(game.due().size(), 11);
    EXPECT_EQ(game.play("wab.panic", "r2", {}, {1, 1}).result("ld"), Value(7));
    EXPECT_EQ(game.due().size(), 10);
}

TEST(WabBattle, W34APhalanxBarsCavalryAndScythesStrikeFirst) {
    Scenario scenario = withBook("hydaspes");
    unitIn(scenario, "W1").fields["scythed"] = true;
    WabGame game(scenario);
    EXPECT_EQ(game.charge("w4", "s3").result("allowed"), Value(false));
    game.set("s3", "strength", 15);
    EXPECT_EQ(game.charge("w4", "s3").result("allowed"), Value(true));
    game.charge("w1", "s1");
    GivenFaces three({3});
    const Outcome round = game.preview(request("wab.combat", game.meleeOf("w1")), {.dice = &three}).outcome;
    EXPECT_EQ(round.dice->key, "w1-impact-strikes/to-wound");
    EXPECT_EQ(round.dice->count, 5);
}

TEST_F(Zama, W35ABeatenElephantStampedesAndTramplesItsFriends) {
    game.charge("e1", "r2", {{"reaction", "hold"}});
    game.fightByHand({{"e1", 1}, {"r2", 0}});
    EXPECT_TRUE(game.has("e1", "stampeding"));
    game.play("wab.stampede", "e1", {{"meets", "m1"}}, QList{3, 3, 1, 1} + all(4, 3) + QList{2, 2, 2, 1});
    EXPECT_EQ(game.unit("m1").strength(), 27);
    game.play("wab.stampede", "e1", {{"calmed", true}});
    EXPECT_FALSE(game.has("e1", "stampeding"));
}

TEST_F(Zama, W36AnArmyAtAQuarterBreaksAndLoses) {
    for (const char* unit : {"m1", "m2", "c2", "c3", "m3"})
        game.mark(unit, "destroyed");
    game.set("c4", "strength", 18);
    EXPECT_THAT(game.due(), IsEmpty());
    game.set("c4", "strength", 17);
    game.play("wab.add-victory-points", "carthage", {{"points", 5000}});
    EXPECT_THAT(game.due(), ElementsAre("wab.army-broken carthage"));
    game.play("wab.army-broken");
    EXPECT_EQ(game.battle().winner, "rome");
}

TEST(WabBattle, W39ABookFigureIsAskedOnceAndApplied) {
    WabGame game(example("zama"));
    game.charge("r2", "m2");
    EXPECT_EQ(game.peek("wab.combat", game.meleeOf("r2"), {}).question->key, "leader/figure");
    const Outcome round =
        game.fight("r2", {{"pilum/figure", 1}, {"leader/figure", 1}}, QList{4, 1, 1, 1, 1, 2} + all(5, 1));
    EXPECT_EQ(round.result("r2-strikes/wound-on"), Value(3));
    game.reach(1, "close-combat", "rome");
    EXPECT_EQ(game.peek("wab.combat", game.meleeOf("r2"), {}).dice->count, 5);
}

TEST_F(Zama, QuickLossesCountInTheCombatThatIsDue) {
    game.charge("r2", "m2");
    game.reach(1, "close-combat", "rome");
    game.play("table.lose", "m2", {{"amount", 3}});
    game.play("table.lose", "r2", {{"amount", 1}});
    EXPECT_EQ(game.fight("r2", {}, {1, 1}).result("margin"), Value(2));
    EXPECT_EQ(game.unit("m2").strength(), 21);
    game.mark("m2", "fleeing");
    EXPECT_THAT(game.due(), ElementsAre("wab.panic-nearby carthage"));
}

TEST_F(Zama, QuickWoundsOnAnElephantRaiseItsTest) {
    game.reach(1, "shooting", "rome");
    game.play("table.lose", "e1", {{"amount", 2}});
    game.mark("e2", "mahout-dead");
    EXPECT_EQ(game.rules().display().remaining(game.battle(), game.unit("e1")).now, 3);
    EXPECT_THAT(game.due(), ElementsAre("wab.elephant-test e1", "wab.elephant-test e2"));
}

TEST_F(Zama, RegainingGivesBackWoundsBeforeModels) {
    game.play("table.lose", "e1", {{"amount", 2}});
    game.play("table.recover", "e1", {{"amount", 1}});
    EXPECT_EQ(game.unit("e1").strength(), 1);
    EXPECT_EQ(game.unit("e1").fields["wounds-taken"], Value(1));
    game.play("table.lose", "e1", {{"amount", 4}});
    game.play("table.recover", "e1", {{"amount", 2}});
    EXPECT_TRUE(game.unit("e1").onTable());
    EXPECT_EQ(game.unit("e1").fields["wounds-taken"], Value(3));
}

TEST(WabBattle, AnImportedUnitIsAskedForWhatItsProfileLacks) {
    Scenario scenario = withBook("zama");
    unitIn(scenario, "M2").fields = {{"strength", 20}, {"a", "2D6"}, {"ws", "-"}, {"s", 3}, {"t", 3}, {"i", 3}};
    WabGame game(scenario);
    game.play("table.lose", "m2");
    game.charge("r2", "m2");
    game.fight("r2", {{"m2/files", 5}, {"m2/ld", 7}, {"m2/ws", 3}, {"m2/a", 2}}, all(4, 1) + all(8, 1) + QList{1, 1});
    EXPECT_EQ(game.unit("m2").fields["ws"], Value(3));
    game.reach(1, "close-combat", "rome");
    EXPECT_EQ(game.peek("wab.combat", game.meleeOf("r2"), {}).question->key, "m2/a");
}

TEST(WabArmy, SharesAreExactAndSayWhatTheyAreOf) {
    const auto rules = ruleSet("wab");
    Army army = example("zama").armies[1];
    EXPECT_EQ(rules->army().totals(army)[1].toString(), "Characters: 140 points, 7% of the 2000 agreed");
    army.fields["characters-at-most"] = 7;
    EXPECT_THAT(lists::verdictOn(army, *rules, {{"elephant-rules", "updated"}}).faults, IsEmpty());
    army.fields["points-limit"] = 0;
    EXPECT_EQ(lists::verdictOn(army, *rules, {{"elephant-rules", "updated"}}).faults.value(0).text.toString(),
              "Characters: 140 points, 7% of the army's 1991. The list allows 7% at most");
}

TEST(WabArmy, UpgradesAndCommandModelsAreCosted) {
    Scenario scenario = example("zama");
    unitIn(scenario, "R2").fields["upgrades"] = 2.5;
    unitIn(scenario, "E1").fields.insert({{"crew", 2}, {"upgrades", 16}, {"standard", true}});
    EXPECT_EQ(ruleSet("wab")->army().cost(unitIn(scenario, "R2"), {}).toDouble(), 16 * 11 + 15 + 2.5);
    EXPECT_EQ(ruleSet("wab")->army().cost(unitIn(scenario, "E1"), {}).toDouble(), 79);
}

/// Holds a forecast against the odds of the ruling itself, found by walking every roll.
void expectForecastMatchesTheDice(const WabGame& game, const QString& first, const QString& second,
                                  const Fields& facts) {
    const Request request = test::request("wab.combat", game.meleeOf(first), facts);
    const QList<Forecast> forecast = game.preview(request, {}).outcome.forecasts();
    const Odds walked = oddsInBattle(game.rules(), game.battle(), request);
    ASSERT_THAT(walked.stops, IsEmpty());
    EXPECT_NEAR(forecast[0].chances[0].second, walked.chanceOf("winner", "a"), 1e-9);
    EXPECT_NEAR(forecast[0].chances[1].second, walked.chanceOf("winner", "draw"), 1e-9);
    EXPECT_NEAR(forecast[0].chances[2].second, walked.chanceOf("winner", "b"), 1e-9);
    EXPECT_NEAR(forecast[1].chances[0].second, walked.chanceOf(first + "-tests/ending", "breaks"), 1e-9);
    EXPECT_NEAR(forecast[1].chances[1].second, walked.chanceOf(second + "-tests/ending", "breaks"), 1e-9);
}

Scenario withShortFlights() {
    Scenario scenario = withBook("zama");
    scenario.chartCells["flight"] = {{"dice", 1}};
    return scenario;
}

TEST(WabForecast, MatchesTheDiceForTwoFormedUnits) {
    WabGame game(withShortFlights());
    game.set("r2", "files", 1);
    game.charge("r2", "m2");
    expectForecastMatchesTheDice(game, "r2", "m2", {{"m2-flees/r2/pursues", false}, {"r2-flees/m2/pursues", false}});
}

TEST(WabForecast, MatchesTheDiceForAnElephantWithCrewStrikingTogether) {
    WabGame game(withShortFlights());
    game.set("e1", "a", 1);
    game.set("r2", "strength", 5);
    game.charge("e1", "r2", {{"reaction", "hold"}});
    game.set("e1", "charging", false);
    game.set("e1", "crew", 0);
    expectForecastMatchesTheDice(game, "e1", "r2", {{"r2/in-contact", 1}, {"r2-flees/e1/pursues", false}});
}

TEST(WabForecast, MatchesTheDiceWithAFlankFightAndStubbornTroops) {
    WabGame game(withShortFlights());
    for (const char* unit : {"r2", "r3", "c4"}) {
        game.set(unit, "files", 1);
        game.set(unit, "shield", "none");
        game.set(unit, "armour", "none");
    }
    game.set("c4", "strength", 6);
    game.charge("r2", "c4");
    game.charge("r3", "c4", {{"facing", "flank"}});
    expectForecastMatchesTheDice(game, "r2", "c4",
                                 {{"c4/r3/diverted", 1},
                                  {"r3/in-contact", 1},
                                  {"r2-flees/c4/pursues", false},
                                  {"r3-flees/c4/pursues", false},
                                  {"c4-flees/r2/pursues", false},
                                  {"c4-flees/r3/pursues", false}});
}

TEST(WabForecast, MatchesTheDiceWithMissesRolledAgain) {
    Scenario scenario = withShortFlights();
    scenario.chartCells["weapons"] = {{"leader", 0}};
    WabGame game(scenario);
    game.set("l1", "files", 1);
    game.charge("l1", "m3");
    expectForecastMatchesTheDice(
        game, "l1", "m3", {{"m3/in-contact", 1}, {"m3-flees/l1/pursues", false}, {"l1-flees/m3/pursues", false}});
}

TEST(WabForecast, IsChartedWithoutWalkingTheWholeRound) {
    WabGame game("hydaspes");
    game.charge("s1", "p2", {}, {1, 1});
    const Request request = test::request("wab.combat", game.meleeOf("s1"), {{"s1/in-contact", 5}});
    int runs = 0;
    const auto run = [&](RunMode mode) {
        ++runs;
        return game.preview(request, mode).outcome;
    };
    const OddsSummary summary = oddsAtTheTable(run, Detail::Charts);
    EXPECT_EQ(summary.tables.value(0).title.toString(), "This round");
    EXPECT_EQ(summary.tables.value(1).title.toString(), "Broken or destroyed");
    EXPECT_LT(runs, 250);
}

TEST(WabBattle, RandomPlayNeverOverdrawsAUnit) {
    for (const char* id : {"zama", "heraclea", "hydaspes"}) {
        WabGame game(example(id));
        RandomPlayer(game, 7).play(80);
        for (const Unit& unit : game.battle().units)
            EXPECT_GE(unit.strength(), 0) << id;
    }
}

} // namespace
} // namespace adjutant::test
