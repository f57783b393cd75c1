#include "model/dice/dice_source.h"
#include "tests/model/rules/adlg/battlefield.h"

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

class Magnesia : public Battlefield {
protected:
    Magnesia() : Battlefield("magnesia") {}

    /// Leaves each army two short of its 33.
    void bringBothToTheBrink() {
        rout({"d2", "d3", "d4", "d5", "d6", "d7", "l1", "l2", "l3", "l4", "l5", "l6", "l7", "e1", "e2"});
        rout({"a2", "a3", "a4", "a5", "a6", "a7", "a8", "a9", "p2", "p3", "p4", "p5", "p8", "p9", "z1"});
        game.play("table.lose", "z2");
        game.play("table.lose", "m7");
    }
};

TEST_F(Magnesia, A23InitiativeDecidesWhoAttacksAndATieIsRolledAgain) {
    game.play("adlg.initiative", {}, {}, {3, 3});
    EXPECT_THAT(game.due(), ElementsAre("adlg.initiative"));
    game.play("adlg.initiative", {}, {}, {2, 5});
    EXPECT_EQ(of("romans", "role"), Value("attacker"));
    game.next();
    game.next();
    EXPECT_THAT(game.due(), ElementsAre("adlg.command-points domitius", "adlg.command-points scipio",
                                        "adlg.command-points eumenes", "adlg.command-points lepidus"));
}

TEST_F(Magnesia, A16A17DeploymentHasItsChecklistAndDiagrams) {
    game.reach(1, "deployment");
    QStringList drawn;
    for (const Reminder& reminder : game.rules().display().reminders(game.battle()))
        if (reminder.diagram)
            drawn << reminder.rule;
    EXPECT_THAT(drawn, ElementsAre("A16", "A17"));
}

TEST_F(Magnesia, A17AnAmbushIsHiddenUntilItActs) {
    game.play("adlg.initiative", {}, {}, {6, 1});
    game.play("adlg.ambush", "romans", {{"sector", "centre"}, {"from-centre", 3}, {"units", "e1"}});
    EXPECT_FALSE(game.has("e1", "hidden"));
    game.play("adlg.ambush", "romans", {{"sector", "side"}, {"units", "e1"}});
    EXPECT_TRUE(game.has("e1", "hidden"));
    EXPECT_THAT(game.lastLine(), Not(HasSubstr("Trallians")));
    game.play("adlg.shooting", "e1", {{"target", "s1"}}, {1, 6});
    EXPECT_FALSE(game.has("e1", "hidden"));
}

TEST_F(Magnesia, A24AnAllyHesitatesUntilASixOrAnAttack) {
    game.reach(1, "movement", "romans");
    game.play("adlg.command-points", "scipio", {}, {1});
    game.play("adlg.command-points", "eumenes", {}, {1});
    EXPECT_EQ(of("scipio", "hesitation"), Value("committed"));
    EXPECT_EQ(of("eumenes", "hesitation"), Value("hesitant"));
    EXPECT_EQ(game.play("adlg.order-cost", "eumenes").result("allowed"), Value(false));
    game.reach(2, "movement", "romans");
    game.play("adlg.command-points", "eumenes", {}, {5});
    EXPECT_EQ(of("eumenes", "hesitation"), Value("hesitant"));
    game.play("adlg.shooting", "z7", {{"target", "e1"}}, {1, 6});
    EXPECT_EQ(of("eumenes", "hesitation"), Value("committed"));
    game.undo();
    game.reach(3, "movement", "romans");
    game.play("adlg.command-points", "eumenes", {}, {6});
    game.reach(4, "movement", "romans");
    game.play("adlg.command-points", "eumenes", {}, {1});
    EXPECT_EQ(of("eumenes", "hesitation"), Value("committed"));
}

TEST_F(Magnesia, A24AChargeByAHesitantCorpsIsToldSo) {
    game.reach(1, "movement", "romans");
    game.play("adlg.command-points", "eumenes", {}, {1});
    const auto toldAfter = [this](const char* unit, const char* target) {
        game.play("adlg.contact", unit, {{"target", target}});
        return game.journal().entries().last().announcement.instruction.toString().toStdString();
    };
    EXPECT_THAT(toldAfter("e1", "a1"), testing::HasSubstr("The corps hesitates"));
    EXPECT_THAT(toldAfter("d1", "p1"), testing::Not(testing::HasSubstr("hesitates")));
}

TEST_F(Magnesia, A3OrdersAreCountedOffWithTheRangeInView) {
    game.reach(1, "movement");
    EXPECT_THAT(reminded(), Contains("A3"));
    game.play("adlg.command-points", "philip", {}, {4});
    EXPECT_THAT(cited(game.play("adlg.order-cost", "philip", {{"out-of-range", true}})), Contains("A3"));
    EXPECT_EQ(of("philip", "points"), Value(1));
    EXPECT_EQ(game.play("adlg.order-cost", "philip", {{"order", "hold"}}).result("allowed"), Value(false));
    game.play("adlg.order-cost", "philip", {{"order", "own"}});
    EXPECT_EQ(of("philip", "points"), Value(1));
    EXPECT_EQ(of("philip", "free-point"), Value(false));
}

TEST_F(Magnesia, A4OnlyAMeleeAtTheStartOfThePhaseCostsMore) {
    game.reach(1, "movement");
    contact("a1", "d1");
    EXPECT_EQ(game.play("adlg.order-cost", "antiochus").result("points"), Value(1));
    game.reach(2, "movement");
    game.play("table.disengage");
    EXPECT_EQ(game.play("adlg.order-cost", "antiochus").result("points"), Value(2));
    EXPECT_EQ(game.play("adlg.order-cost", "philip").result("points"), Value(1));
}

TEST_F(Magnesia, A7AGuidedChargeStopsAtWhatTheRulesForbid) {
    game.play("adlg.charge", "p1", {{"target", "d1"}, {"distance", 2.5}});
    game.play("adlg.charge", "p1", {{"target", "d1"}, {"distance", 1}, {"zone", "front"}, {"most-menacing", false}});
    game.play("adlg.charge", "s6",
              {{"target", "d1"}, {"distance", 1}, {"uncontrolled", true}, {"ends-in-penalising-terrain", true}});
    game.play("adlg.charge", "p8", {{"target", "d1"}, {"distance", 1}, {"two-enemies", true}});
    EXPECT_THAT(game.battle().engagements, IsEmpty());
    game.play("adlg.charge", "p1",
              {{"target", "d1"},
               {"distance", 1},
               {"zone", "front"},
               {"most-menacing", false},
               {"from-penalising-terrain", true}});
    EXPECT_EQ(game.battle().engagements.size(), 1);
}

TEST_F(Magnesia, A13A20ConformingIsShownWithItsDiagramAndThePointerToThePage) {
    const Request charge = request("adlg.charge", "p1", {{"target", "d1"}, {"distance", 2}, {"zone", "none"}});
    const Outcome step = game.preview(charge, {.interactive = true}).outcome;
    ASSERT_TRUE(step.question);
    EXPECT_EQ(step.question->key, "edge");
    EXPECT_TRUE(step.diagram);
    EXPECT_THAT(cited(step).mid(step.stageStart), IsSupersetOf({"A13", "A20"}));
}

TEST_F(Magnesia, A14ADisplacedFriendCannotMoveInThatPhase) {
    game.reach(1, "movement");
    game.play("adlg.charge", "p1", {{"target", "d1"}, {"distance", 2}, {"displaced", "p2"}});
    EXPECT_EQ(game.play("adlg.charge", "p2").result("allowed"), Value(false));
    game.next(true);
    EXPECT_FALSE(game.has("p2", "displaced"));
}

TEST_F(Magnesia, A15AppearsAfterTheMelees) {
    game.reach(1, "melee");
    EXPECT_THAT(reminded(), Not(Contains("A15")));
    game.next();
    EXPECT_THAT(reminded(), Contains("A15"));
}

TEST_F(Magnesia, A8A9ATargetEvadesAndTheChargerStopsOrCatchesIt) {
    Fields facts{{"target", "d6"}, {"distance", 2}, {"unreachable-zoc-ahead", true}};
    const Outcome stopped = game.play("adlg.charge", "s6", facts, {1, 6});
    EXPECT_THAT(game.lastLine(), HasSubstr("D6 goes 2 UD. S6 goes 3 UD. S6 stops"));
    EXPECT_EQ(stopped.result("must-continue"), Value(true));
    EXPECT_THAT(game.battle().engagements, IsEmpty());
    game.play("adlg.charge", "s3", {{"target", "e1"}, {"distance", 2}, {"evades", true}, {"sequel", "caught"}}, {1, 6});
    EXPECT_EQ(factors("s3"), std::pair(3, 1));
}

TEST_F(Magnesia, A12LightInfantryInTheOpenIsDestroyedInTheMeleePhaseAndAnotherInPursuit) {
    game.reach(1, "movement");
    contact("s3", "d6");
    EXPECT_TRUE(game.unit("d6").onTable());
    game.reach(1, "melee");
    EXPECT_EQ(fight("s3", {}, {{"contacted", 2}}).result("moved-away"), Value(1));
    game.next();
    EXPECT_THAT(game.due(), ElementsAre("adlg.rout d6"));
    contact("s3", "d7");
    EXPECT_EQ(gauge("romans").value, 4);
}

TEST_F(Magnesia, A12NotInRoughTerrainNorByAUnitInMeleeNorByElephants) {
    contact("s3", "d6");
    fight("s3", {3, 2}, {{"rough", true}, {"a/rough-modifier", -2}, {"b/rough-modifier", 0}});
    EXPECT_EQ(game.unit("d6").strength(), 2);
    contact("p1", "d1");
    contact("p1", "d7");
    fight("p1", {3, 2});
    EXPECT_TRUE(game.unit("d7").onTable());
    contact("p6", "l6");
    EXPECT_EQ(factors("p6"), std::pair(2, 1));
}

TEST_F(Magnesia, A1ScythesInsideTheOrdinaryMeleeRoundByRound) {
    contact("s1", "d1");
    const Fields supported{{"a/supports", 1}, {"b/supports", 2}};
    EXPECT_EQ(factors("s1", supported), std::pair(1, 0));
    fight("s1", {3, 4}, supported);
    nextRound();
    EXPECT_EQ(fight("s1", {6, 4}).result("loser"), Value("none"));
    contact("s2", "e1");
    EXPECT_EQ(fight("s2", {3, 1}).result("b-score"), Value(3));
    nextRound();
    EXPECT_EQ(fight("s2", {2, 1}).result("b-score"), Value(2));
}

TEST_F(Magnesia, A2TheFuriousChargeCancelsOnlyTheArmourOfFoot) {
    contact("s1", "d1");
    fight("s1", {4, 3});
    EXPECT_EQ(game.unit("d1").strength(), 2);
    game.undo();
    fight("s1", {6, 3}, {{"rough", true}, {"b/rough-modifier", 0}});
    EXPECT_EQ(game.unit("d1").strength(), 4);
    contact("s2", "m1");
    fight("s2", {4, 3});
    EXPECT_EQ(game.unit("m1").strength(), 3);
}

TEST_F(Magnesia, A2ScythesFearNeitherElephantsNorTwoHandedWeapons) {
    contact("s1", "l8");
    contact("s3", "l8");
    EXPECT_EQ(fight("s1", {3, 3}).result("loser"), Value("none"));
    contact("s2", "m4");
    EXPECT_EQ(fight("s2", {3, 4}).result("b-score"), Value(4));
    EXPECT_EQ(gauge("seleucids").value, 0);
}

TEST_F(Magnesia, A25ModifiersComeFromTheTroopsAndTheTable) {
    contact("p1", "d1");
    EXPECT_EQ(factors("p1"), std::pair(2, 2));
    EXPECT_EQ(factors("p1", {{"uphill", "a"}, {"a/commander", true}, {"modifier", -1}, {"b/supports", 1}}),
              std::pair(3, 3));
    contact("z1", "d1", {{"edge", "flank"}});
    EXPECT_EQ(fight("p1", {1, 5}).result("loser"), Value("none"));
    contact("z6", "l8");
    EXPECT_EQ(fight("z6", {5, 1}).result("a-score"), Value(5));
    contact("s6", "e6", {{"uncontrolled", true}});
    EXPECT_EQ(fight("s6", {5, 3}).result("cohesion-lost"), Value(2));
    contact("z2", "m4");
    EXPECT_EQ(fight("z2", {1, 3}).result("cohesion-lost"), Value(2));
}

TEST_F(Magnesia, A25ARememberedMeleeAsksOnlyForItsDice) {
    game.reach(1, "melee");
    game.play("adlg.new-melee", "p1", {{"target", "d1"}, {"b/supports", 1}}, {4, 3});
    game.reach(1, "melee", "romans");
    const Request due = Request::forDue(game.battle().dues.first());
    const Outcome open = game.preview(due, {.interactive = true}).outcome;
    ASSERT_TRUE(open.dice);
    EXPECT_EQ(open.dice->label.toString(), "P1 (+2), then D1 (+2)");
    GivenFaces faces({1, 6});
    EXPECT_TRUE(game.resolve(due, {.interactive = true, .dice = &faces}).isDone());
    EXPECT_EQ(game.unit("p1").strength(), 1);
}

TEST_F(Magnesia, A25ASupportTakesOverInAFirstRoundOfItsOwn) {
    contact("p1", "d1");
    contact("d2", "p1");
    fight("p1", {4, 3});
    rout({"d1"});
    nextRound();
    EXPECT_EQ(factors("d2"), std::pair(2, 2));
}

TEST_F(Magnesia, A26TheSameShotAgainAndARally) {
    game.play("adlg.shooting", "p8", {{"target", "e1"}, {"extra-shooters", 1}}, {4, 3});
    game.reach(1, "shooting", "seleucids");
    game.play("adlg.shooting", "p8", {}, {4, 3});
    EXPECT_EQ(game.unit("e1").strength(), 1);
    game.reach(1, "movement", "romans");
    game.play("adlg.rally", "e1", {}, {3});
    EXPECT_TRUE(isRefused(game.play("adlg.rally", "e1")));
    game.reach(2, "movement", "romans");
    game.play("adlg.rally", "e1", {{"enemy", "far"}}, {3});
    EXPECT_THAT(game.unit("e1").statuses.keys(), ElementsAre("disordered"));
    game.play("table.rally", "e1");
    EXPECT_THAT(game.unit("e1").statuses.keys(), IsEmpty());
    EXPECT_THAT(errorOf([&] { game.play("table.rally", "e1"); }), HasSubstr("no cohesion to regain"));
}

TEST_F(Magnesia, AUnitThatHasShotGivesWayUntilTheNextSequence) {
    const auto likeliest = [this] {
        return game.rules().findProcedure(ProcedureId("adlg.shooting"))->candidates(game.battle())[0];
    };
    game.reach(1, "shooting");
    const SideId side = game.battle().now.side;
    const QString first = likeliest();
    const QString enemy = game.battle().unitsOf(game.battle().enemyOf(side)).first().id;
    game.play("adlg.shooting", first, {{"target", enemy}}, {1, 6});
    EXPECT_NE(likeliest(), first);
    game.reach(2, "shooting", side);
    EXPECT_EQ(likeliest(), first);
}

TEST_F(Magnesia, A27RoutsChainAndElephantsRampageWhateverTheWayIn) {
    game.next(true);
    game.play("table.lose", "p6", {{"amount", 2}});
    game.play("table.lose", "z1", {{"amount", 3}});
    game.play("adlg.rout", "z1", {{"behind", "p6"}});
    EXPECT_THAT(game.due(), ElementsAre("adlg.rampage p6"));
    EXPECT_THAT(errorOf([&] { game.play("adlg.rampage", "p6", {{"trampled", "p8"}}, {5}); }), HasSubstr("trampled"));
    EXPECT_EQ(game.play("adlg.rampage", "p6", {{"trampled", "p1 d1"}}, {5}).result("direction"), Value("rear"));
    EXPECT_EQ(gauge("seleucids").value, 5);
    EXPECT_EQ(gauge("romans").value, 1);
}

TEST_F(Magnesia, A27ARampageAheadOffersTheLastEnemyFirst) {
    contact("p1", "l8");
    fight("p1", {6, 1});
    GivenFaces ahead({1});
    const Outcome open = game.preview(request("adlg.rampage", "l8"), {.interactive = true, .dice = &ahead}).outcome;
    ASSERT_TRUE(open.question);
    EXPECT_EQ(open.question->alternatives.first().id, "p1");
}

TEST_F(Magnesia, A28TheGaugeIsDerivedFromUnitsCommandersAndCamp) {
    EXPECT_EQ(gauge("seleucids").limit, 33);
    EXPECT_EQ(gauge("romans").limit, 33);
    rout({"a1", "s1"});
    game.play("table.status", "z7", {{"status", "fled"}});
    game.play("table.status", "p1", {{"status", "disordered"}});
    EXPECT_THAT(game.due(), Contains("adlg.commander-lost antiochus"));
    game.play("adlg.commander-lost", "antiochus");
    game.set("seleucids", "camp-lost", true);
    game.play("adlg.camp-lost", "seleucids", {{"camp-value", 6}});
    QStringList lines;
    for (const Reason& line : gauge("seleucids").breakdown)
        lines << line.text.toString() + u' ' + line.amount.toString();
    EXPECT_THAT(lines, ElementsAre("1 unit disordered 1", "1 unit fled 1", "1 unit routed 2", "Commanders lost 3",
                                   "The camp is lost 6", "Break point: 33 units 33"));
    EXPECT_EQ(gauge("seleucids").reading.toString(), "20 more to break");
}

TEST_F(Magnesia, A28AnArmyBreaksAtItsThresholdAndPlayersMayPlayOn) {
    bringBothToTheBrink();
    game.play("table.lose", "d1");
    EXPECT_FALSE(game.battle().over);
    game.play("table.lose", "m1");
    EXPECT_EQ(game.battle().winner, "seleucids");
    game.play("table.recover", "m1");
    EXPECT_FALSE(game.battle().over);
    game.undo();
    game.play("table.resume");
    game.play("table.lose", "m2");
    EXPECT_FALSE(game.battle().over);
}

TEST_F(Magnesia, A28TheOtherMeleesOfTheSequenceMayMakeItADraw) {
    bringBothToTheBrink();
    game.reach(1, "movement");
    contact("p1", "e3");
    contact("z3", "d1");
    game.reach(1, "melee");
    fight("p1", {6, 1});
    EXPECT_EQ(gauge("romans").reading.toString(), "Broken");
    EXPECT_FALSE(game.battle().over);
    fight("z3", {1, 6});
    EXPECT_TRUE(game.battle().over);
    EXPECT_EQ(game.battle().winner, "");
    game.undo();
    fight("z3", {5, 3});
    EXPECT_EQ(game.battle().winner, "seleucids");
}

TEST(AdlgBattle, A19WeightsCountOnlyWithTheOption) {
    for (const bool weighted : {false, true}) {
        Game game("magnesia", {{"weighted-demoralisation", weighted}});
        game.set("d1", "weight", 3);
        game.set("d2", "weight", 2);
        game.play("table.lose", "d1", {{"amount", 4}});
        game.play("table.lose", "d2");
        const Gauge gauge = game.rules().display().gauges(game.battle(), SideId("romans")).first();
        EXPECT_EQ(gauge.value, weighted ? 8 : 3);
        EXPECT_EQ(gauge.limit, weighted ? 36 : 33);
    }
}

TEST(AdlgBattle, AUnitWithOnlyANameAndAStrengthIsAskedAboutOnce) {
    Scenario scenario = example("magnesia");
    scenario.armies[0].units[0].fields = {{"strength", 3}, {"stated-points", 9}};
    Game game(scenario);
    EXPECT_THAT(errorOf([&] {
                    game.play("adlg.shooting", "e1", {{"target", "a1"}}, {1, 1});
                }),
                HasSubstr("needs the fact protection"));
    game.play("adlg.shooting", "e1", {{"target", "a1"}, {"protection", 2}}, {3, 1});
    game.reach(1, "shooting");
    game.play("adlg.shooting", "e1", {}, {4, 1});
    EXPECT_EQ(game.unit("a1").strength(), 2);
    game.play("adlg.new-melee", "a1", {{"target", "m4"}, {"a/factor", 2}, {"b/factor", 1}}, {3, 3});
    game.reach(1, "melee", "romans");
    game.play("adlg.melee", {}, {}, {1, 6});
    game.next();
    EXPECT_THAT(game.due(), Contains("adlg.rout a1"));
}

} // namespace
} // namespace adjutant::test
