// A rule gives the same result by every route, and nothing is done twice or out of its place.
#include "tests/support/model/two_routes.h"

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

const Value no = false;

class PlasseyRoutes : public testing::Test {
protected:
    Value allowed(const QString& procedure, const QString& subject, const Fields& facts = {}) {
        const Battle before = game.battle();
        Value result = game.play(procedure, subject, facts).result("allowed");
        EXPECT_TRUE(result != no || game.battle() == before) << procedure.toStdString();
        return result;
    }
    void charge(const QString& unit, const QString& target) { game.play("plassey.charge", unit, {{"target", target}}); }
    void mark(const QString& unit, const char* status) { game.play("table.status", unit, {{"status", status}}); }
    void halve(const QString& command) {
        for (const Unit& unit : game.battle().unitsOf(CommandId(command)))
            game.set(unit.id, "strength", unit.strength() / 2);
    }
    void defect() { game.play("plassey.commit", {}, {{"committed", "eic"}}); }
    Value highestOrderOf(const QString& command) {
        return game.preview(request("plassey.orders", command), {}).outcome.result("highest-order");
    }
    void rain() {
        game.play("table.go-to", {}, {{"turn", 13}, {"phase", "weather"}});
        game.play("plassey.rain");
    }

    Game game{"plassey"};
};

TEST_F(PlasseyRoutes, AnOldShotNeverDecidesWhatCausedATypedLoss) {
    game.reach(1, "firing");
    game.play("plassey.fire", "k1", {{"target", "m6"}, {"losses", 1}});
    game.reach(2, "firing");
    const Outcome typed = game.preview(request("table.lose", "m6", {{"amount", 1}}), {.interactive = true}).outcome;
    ASSERT_TRUE(typed.question);
    EXPECT_EQ(typed.question->key, "cause");
}

TEST_F(PlasseyRoutes, TwoTypedLossesToGunsBringTwoTestsAsTwoShotsDo) {
    game.play("table.lose", "k1", {{"cause", "artillery"}});
    game.play("table.lose", "k1", {{"cause", "artillery"}});
    EXPECT_THAT(game.due(), ElementsAre("plassey.morale k1", "plassey.morale k1"));
}

TEST_F(PlasseyRoutes, ATypedFailureSettlesTheTestThatWasDue) {
    game.play("plassey.fire", "k4", {{"target", "m4"}, {"losses", 1}});
    mark("m4", "retiring");
    EXPECT_THAT(game.due(), ElementsAre("plassey.stampede m4"));
}

TEST_F(PlasseyRoutes, ATypedLossIsItsUnitsPartOfTheRound) {
    charge("m4", "g1");
    game.reach(1, "melee");
    game.play("table.lose", "g1", {{"amount", 4}});
    EXPECT_TRUE(game.has("g1", "shaken"));
    game.play("plassey.melee", {}, {{"m4/losses", 1}});
    EXPECT_EQ(game.unit("g1").strength(), 8);
    EXPECT_EQ(game.unit("m4").strength(), 9);
    EXPECT_THAT(game.due(), ElementsAre("plassey.morale g1"));
    game.reach(1, "melee", "indian");
    game.play("plassey.melee", {}, {{"g1/losses", 2}});
    EXPECT_EQ(game.unit("g1").strength(), 6);
}

TEST_F(PlasseyRoutes, P3ARoundCountsWhenItIsSkippedOrJumpedOver) {
    charge("m4", "k1");
    game.play("table.go-to", {}, {{"turn", 1}, {"phase", "eic:command"}});
    EXPECT_TRUE(game.has("k1", "shaken"));
    game.reach(2, "weather");
    EXPECT_EQ(game.battle().engagements.first().fields["rounds-fought"], Value(2));
}

TEST_F(PlasseyRoutes, P3OnlyThoseWhoTouchTheElephantsAreShaken) {
    charge("m4", "k1");
    charge("m1", "k1");
    charge("k2", "m1");
    game.reach(1, "melee");
    game.play("plassey.melee");
    EXPECT_TRUE(game.has("k1", "shaken"));
    EXPECT_FALSE(game.has("k2", "shaken"));
}

TEST_F(PlasseyRoutes, AMeleeIsFoughtOnceAPhaseEvenIfAnotherUnitJoinsIt) {
    charge("k1", "m1");
    game.reach(1, "melee");
    game.play("plassey.melee");
    charge("k2", "m1");
    EXPECT_THAT(game.due(), IsEmpty());
    EXPECT_EQ(allowed("plassey.melee", game.meleeOf("k1"), {{"m1/losses", 3}}), no);
}

TEST_F(PlasseyRoutes, AUnitFiresOnceWithItsOwnWeaponAndNotAfterItHasRouted) {
    const Fields shot{{"target", "k1"}, {"losses", 1}};
    game.reach(1, "firing", "indian");
    EXPECT_EQ(allowed("plassey.fire", "m2", shot), Value(true));
    EXPECT_EQ(allowed("plassey.fire", "m2", shot), no);
    EXPECT_EQ(allowed("plassey.fire", "m3", shot), no);
    EXPECT_EQ(allowed("plassey.rocket", "m5", {{"target", "k1"}}), no);
    mark("r2", "routed");
    EXPECT_EQ(allowed("plassey.fire", "r2", shot), no);
    EXPECT_EQ(allowed("plassey.charge", "r2", {{"target", "k1"}}), no);
}

TEST_F(PlasseyRoutes, OnlyThoseWhomARuleNamesStampedeSpreadARoutOrGetWet) {
    EXPECT_EQ(allowed("plassey.stampede", "m1"), no);
    EXPECT_EQ(allowed("plassey.rout", "m1", {{"units", "m2"}}), no);
    EXPECT_EQ(allowed("plassey.wet-powder", "m5"), no);
    EXPECT_EQ(allowed("plassey.commit", "coote", {{"committed", "indian"}}), no);
    rain();
    EXPECT_EQ(allowed("plassey.wet-powder", "k4"), no);
    game.play("plassey.wet-powder", "m5", {}, {6});
    EXPECT_EQ(allowed("plassey.wet-powder", "m5"), no);
}

TEST_F(PlasseyRoutes, P15ABatteryWhoseDieIsSettledAloudIsStillWet) {
    rain();
    game.reach(14, "command", "indian");
    EXPECT_EQ(allowed("table.rally", "m5"), no);
    game.reach(15, "command", "indian");
    EXPECT_TRUE(game.has("m5", "shaken"));
    game.play("table.rally", "m5");
    EXPECT_FALSE(game.has("m5", "shaken"));
}

TEST_F(PlasseyRoutes, ThereIsOneRainRollAndOneCommandRollATurn) {
    game.reach(8, "weather");
    game.play("plassey.rain", {}, {}, {5});
    EXPECT_EQ(allowed("plassey.rain", {}), no);
    game.reach(8, "command");
    game.play("plassey.command", "coote", {}, {1});
    EXPECT_EQ(allowed("plassey.command", "coote"), no);
    game.play("table.go-to", {}, {{"turn", 8}, {"phase", "weather"}});
    EXPECT_THAT(game.due(), Not(Contains("plassey.rain")));
}

TEST_F(PlasseyRoutes, UnitsRallyOnlyInTheirOwnCommandPhaseByEitherRoute) {
    mark("k1", "shaken");
    mark("m1", "shaken");
    EXPECT_EQ(allowed("table.rally", "k1"), no);
    EXPECT_EQ(allowed("plassey.rally", {}, {{"units", "k1"}}), no);
    game.reach(1, "command");
    EXPECT_EQ(allowed("table.rally", "m1"), no);
    EXPECT_EQ(allowed("plassey.rally", {}, {{"units", "m1"}}), no);
    const Outcome slate = game.preview(request("plassey.rally"), {.interactive = true, .ahead = true}).outcome;
    EXPECT_EQ(slate.boxes.first().question->alternatives.size(), 1);
    game.play("plassey.rally", {}, {{"units", QStringList{"k1", "m1"}}});
    EXPECT_FALSE(game.has("k1", "shaken"));
    EXPECT_TRUE(game.has("m1", "shaken"));
}

TEST_F(PlasseyRoutes, P15AfterTheRainTheCompanysRallyFallsDueAsOneStep) {
    rain();
    game.reach(13, "command");
    EXPECT_EQ(game.due().count("plassey.rally"), 1);
    game.play("plassey.rally");
    EXPECT_FALSE(game.has("k1", "shaken"));
    EXPECT_FALSE(game.has("g4", "shaken"));
    EXPECT_TRUE(game.has("m5", "shaken"));
}

TEST_F(PlasseyRoutes, AShakenUnitOrOneWhoseOrderForbidsItIsWarnedOffACharge) {
    const Fields target{{"target", "m1"}};
    mark("k1", "shaken");
    EXPECT_EQ(allowed("plassey.charge", "k1", target), no);
    game.set("coote", "order", "retire");
    EXPECT_EQ(allowed("plassey.charge", "c1", target), no);
    charge("g1", "m1");
    EXPECT_EQ(allowed("plassey.charge", "g1", {{"target", "m2"}}), no);

    Scenario strict = example("plassey");
    strict.chartCells["charges"]["hold"] = "forbidden";
    EXPECT_EQ(Game(strict).play("plassey.charge", "g1", target).result("allowed"), no);
}

TEST_F(PlasseyRoutes, P10MirJafarRollsOnceWheneverHeChangesSides) {
    for (const int firstArmy : {0, 1})
        for (int phases = 0; phases < 9; ++phases) {
            Scenario scenario = example("plassey");
            scenario.firstArmy = firstArmy;
            Game turn(scenario);
            int rolls = 0;
            const auto rollIfDue = [&] {
                for (; turn.due().contains("plassey.command mir-jafar"); ++rolls)
                    turn.play("plassey.command", "mir-jafar", {}, {2});
            };
            for (int phase = 0; turn.battle().now.turn == 1; ++phase, turn.next(true)) {
                rollIfDue();
                if (phase == phases)
                    turn.play("plassey.commit", {}, {{"committed", "eic"}});
                rollIfDue();
            }
            EXPECT_EQ(rolls, 1) << "army " << firstArmy << " first, after " << phases << " phases";
        }
}

TEST(PlasseyTurncoat, HisUnitsFireOnceInTheTurnThatHeChangesSides) {
    Scenario indianFirst = example("plassey");
    indianFirst.firstArmy = 1;
    Game game(indianFirst);
    game.reach(1, "firing");
    game.play("plassey.fire", "j3", {{"target", "k1"}, {"losses", 1}});
    game.play("plassey.commit", {}, {{"committed", "eic"}});
    game.reach(1, "firing", "eic");
    const Fields shot{{"target", "m1"}, {"losses", 1}};
    EXPECT_EQ(game.play("plassey.fire", "j3", shot).result("allowed"), no);
    EXPECT_EQ(game.play("plassey.fire", "j4", shot).result("allowed"), Value(true));
}

TEST_F(PlasseyRoutes, P10ALossStaysOnTheLadderOfTheSideThatSufferedIt) {
    halve("yar-lutuf-khan");
    halve("mir-jafar");
    halve("grant");
    defect();
    EXPECT_EQ(highestOrderOf("st-frais"), Value("hold"));
    EXPECT_EQ(highestOrderOf("coote"), Value("attack"));
}

TEST_F(PlasseyRoutes, P10ALossAfterHeHasChangedSidesIsTheCompanysUntilTheChangeIsTakenBack) {
    halve("yar-lutuf-khan");
    halve("grant");
    defect();
    const int change = game.journal().size();
    halve("mir-jafar");
    EXPECT_EQ(highestOrderOf("st-frais"), Value("engage"));
    EXPECT_EQ(highestOrderOf("coote"), Value("hold"));
    game.correct({.target = change});
    EXPECT_EQ(highestOrderOf("st-frais"), Value("hold"));
    EXPECT_EQ(highestOrderOf("coote"), Value("attack"));
}

TEST_F(PlasseyRoutes, P12ALoweredOrderStandsForTheTurn) {
    game.reach(1, "command", "indian");
    game.play("plassey.command", "rai-durlabh", {}, {6});
    EXPECT_EQ(allowed("plassey.orders", "rai-durlabh", {{"order", "engage"}}), no);
    game.reach(2, "command", "indian");
    EXPECT_EQ(allowed("plassey.orders", "rai-durlabh", {{"order", "engage"}}), Value(true));
}

bool typeTheSame(Session& typed, const Played& guided) {
    const Entry& entry = guided.entry;
    const Battle before = typed.battle();
    if (entry.procedure == "plassey.fire") {
        const Unit firer = before.unit(UnitId(entry.subject));
        const bool guns = firer.fields.value("weapon", "small-arms") != Value("small-arms");
        return firer.fields["troops"] != Value("rockets") &&
               typeLosses(typed, guided, {{"cause", guns ? "artillery" : "small-arms"}}) > 0;
    }
    if (entry.procedure == "plassey.morale")
        return !entry.results["failure"].isNone() &&
               typed.resolve(request("table.status", entry.subject, {{"status", entry.results["failure"]}})).isDone() &&
               !typed.battle().findDue(entry.due);
    if (entry.procedure != "plassey.melee" || entry.answers.facts["goes-on"] == no || before.now.phase != "melee")
        return false;
    typeLosses(typed, guided);
    settleMeleeAloud(typed, before.engagement(EngagementId(entry.subject)).units);
    return true;
}

TEST(PlasseyProperty, AnOutcomeThatIsTypedLeavesWhatTheGuidedRulingDoes) {
    QMap<QString, int> compared;
    for (const std::uint64_t seed : {1, 2}) {
        const auto counts = compareRoutes(example("plassey"), seed, "plassey.fire", typeTheSame);
        for (const QString& procedure : counts.keys())
            compared[procedure] += counts[procedure];
    }
    EXPECT_THAT(compared.keys(), ElementsAre("plassey.fire", "plassey.melee", "plassey.morale"));
}

TEST(PlasseyProperty, EveryScopedFactThatIsAskedIsDeclared) {
    const auto asked = scopedFactsAsked(example("plassey"), 1);
    EXPECT_FALSE(asked.isEmpty());
    EXPECT_THAT(asked.keys(false), IsEmpty());
}

} // namespace
} // namespace adjutant::test
