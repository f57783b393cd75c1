#include "model/battle/display_face.h"
#include "tests/support/model/game.h"

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Plassey : public testing::Test {
protected:
    void rout(const QString& unit) {
        game.play("table.status", unit, {{"status", "routed"}});
        game.skip({game.battle().dues.last().id});
    }
    void halve(const QString& command) {
        for (const Unit& unit : game.battle().unitsOf(CommandId(command)))
            game.set(unit.id, "strength", unit.strength() / 2);
    }
    Value orderOf(const QString& command) const { return game.command(command).fields["order"]; }
    double stepOf(const QString& side) const {
        return game.rules().display().gauges(game.battle(), SideId(side)).first().value;
    }

    Game game{"plassey"};
};

TEST_F(Plassey, P1ARocketStrikesWhomTheDieSays) {
    game.play("plassey.rocket", "m3", {{"target", "k1"}}, {1});
    game.play("plassey.rocket", "m3", {{"struck", "m1"}, {"go-on", true}}, {2});
    game.play("plassey.rocket", "m3", {{"struck", "k2"}, {"go-on", true}}, {4});
    game.play("plassey.rocket", "m3", {{"go-on", true}}, {5});
    EXPECT_EQ(game.unit("m3").strength(), 5);
    EXPECT_EQ(game.unit("m1").strength(), 11);
    EXPECT_EQ(game.unit("k2").strength(), 13);
    EXPECT_EQ(game.unit("k1").strength(), 14);
    EXPECT_THAT(game.due(),
                ElementsAre("plassey.morale m3", "plassey.morale m1", "plassey.morale k2", "plassey.morale k1"));
}

TEST_F(Plassey, P1OutOfRangeIsAWarningThatPlayersMayOverride) {
    EXPECT_EQ(game.play("plassey.rocket", "m3", {{"target", "k1"}, {"range", 9}}).result("allowed"), Value(false));
    EXPECT_EQ(game.unit("k1").strength(), 15);
    game.play("plassey.rocket", "m3", {{"target", "k1"}, {"range", 9}, {"go-on", true}}, {6});
    EXPECT_EQ(game.unit("k1").strength(), 14);
}

TEST_F(Plassey, P2IrregularHorseTakeMinusTwoOnceAndOnlyForRockets) {
    game.play("plassey.rocket", "m3", {{"target", "k1"}, {"struck", "m1"}}, {2});
    EXPECT_EQ(game.play("plassey.morale", "m1", {}, {9}).result("needs"), Value(9));
    game.play("plassey.fire", "k4", {{"target", "m1"}, {"losses", 0}});
    EXPECT_EQ(game.play("plassey.morale", "m1", {}, {9}).result("needs"), Value(11));
}

TEST_F(Plassey, P2TheBattleSuppliesWhatItKnowsOfAUnit) {
    EXPECT_EQ(game.play("plassey.morale-due", "m4", {{"cause", "rockets"}}).result("modifier"), Value(-2));
    EXPECT_THAT(game.due(), ElementsAre("plassey.morale m4"));
}

TEST_F(Plassey, P3ARoundAgainstElephantsShakes) {
    game.play("plassey.charge", "m4", {{"target", "k1"}});
    game.reach(1, "melee");
    const Outcome round = game.play("plassey.melee", {}, {{"k1/losses", 1}});
    EXPECT_EQ(round.result("k1/fights-as"), Value("others"));
    EXPECT_TRUE(game.has("k1", "shaken"));
    EXPECT_FALSE(game.has("m4", "shaken"));
    game.reach(1, "melee", "indian");
    EXPECT_TRUE(game.battle().isDue(ProcedureId("plassey.melee")));
}

TEST_F(Plassey, P4JingalsAreArtilleryAndFireOverOnlyWhatTheyTouch) {
    game.play("plassey.fire", "m4", {{"target", "k1"}, {"over-friends", true}, {"losses", 1}});
    EXPECT_EQ(game.unit("k1").strength(), 15);
    game.play("plassey.fire", "m4",
              {{"target", "k1"}, {"over-friends", true}, {"touching-friends", true}, {"losses", 1}});
    EXPECT_THAT(game.due(), ElementsAre("plassey.morale k1"));
}

TEST_F(Plassey, P5AStampedeTramplesAllButSkirmishers) {
    game.play("plassey.morale", "m4", {{"failure", "retiring"}}, {20});
    game.play("plassey.stampede", "m4", {{"units", QStringList{"m3", "m6", "k1"}}}, {5});
    EXPECT_EQ(game.unit("m3").strength(), 6);
    EXPECT_EQ(game.unit("m6").strength(), 13);
    EXPECT_TRUE(game.has("k1", "shaken"));
    EXPECT_THAT(game.due(), ElementsAre("plassey.morale m6", "plassey.morale k1"));
}

TEST_F(Plassey, P6OxenGunsGetNothingForCloseRange) {
    const Outcome shot = game.play("plassey.fire", "m5", {{"target", "k1"}, {"close-range", true}, {"losses", 1}});
    EXPECT_EQ(shot.result("fires-as"), Value("heavy-artillery"));
    EXPECT_EQ(shot.result("close-range-applies"), Value(false));
}

TEST_F(Plassey, P7TheFireDieIsRolledOnlyWithTheOptionOff) {
    const Fields shot{{"target", "m1"}, {"losses", 1}};
    EXPECT_EQ(game.play("plassey.fire", "k1", shot).result("roll"), Value(3));
    EXPECT_EQ(Game("plassey", {{"fixed-fire", false}}).play("plassey.fire", "k1", shot, {5}).result("roll"), Value(5));
}

TEST_F(Plassey, P8SmallArmsBringATestOnlyAtEightOrLess) {
    game.play("plassey.fire", "k1", {{"target", "m2"}, {"losses", 1}});
    EXPECT_THAT(game.due(), IsEmpty());
    game.play("plassey.fire", "k2", {{"target", "m2"}, {"losses", 1}});
    EXPECT_THAT(game.due(), ElementsAre("plassey.morale m2"));
}

TEST_F(Plassey, P8ARoutMakesNearbyFriendsTestAtAnyStrength) {
    game.play("plassey.morale", "m2", {{"failure", "routed"}}, {20});
    game.play("plassey.rout", "m2", {{"units", QStringList{"m6"}}});
    EXPECT_THAT(game.due(), ElementsAre("plassey.morale m6"));
}

TEST_F(Plassey, P8AQuickLossRaisesTheTestThatTheGuidedShotWould) {
    game.play("table.lose", "k1", {{"cause", "artillery"}});
    game.play("table.lose", "k2");
    EXPECT_THAT(game.due(), ElementsAre("plassey.morale k1"));
}

TEST_F(Plassey, P9HalvedCommandsWalkTheArmyDownItsLadder) {
    halve("rai-durlabh");
    EXPECT_EQ(stepOf("indian"), 1);
    EXPECT_THAT(game.due(), ElementsAre("plassey.orders rai-durlabh"));
    game.play("plassey.orders", "rai-durlabh");
    halve("st-frais");
    EXPECT_THAT(game.due(), ElementsAre("plassey.orders mir-madan", "plassey.orders yar-lutuf-khan"));
    game.play("plassey.orders", "mir-madan");
    EXPECT_EQ(orderOf("mir-madan"), Value("hold"));
}

TEST_F(Plassey, P9ARoutedUnitCountsForNothing) {
    rout("k1");
    EXPECT_EQ(stepOf("eic"), 0);
    rout("k2");
    EXPECT_EQ(stepOf("eic"), 1);
}

TEST_F(Plassey, P10MirJafarTakesHisUnitsOverAndActsOnceThatTurn) {
    Scenario indianFirst = example("plassey");
    indianFirst.firstArmy = 1;
    Game turncoat(indianFirst);
    turncoat.reach(1, "command");
    turncoat.play("plassey.command", "mir-jafar", {}, {2});
    turncoat.play("plassey.commit", {}, {{"committed", "eic"}});
    EXPECT_EQ(turncoat.unit("j1").side, "eic");
    turncoat.reach(1, "command", "eic");
    EXPECT_THAT(turncoat.due(), Not(Contains("plassey.command mir-jafar")));
    turncoat.reach(2, "command", "eic");
    EXPECT_THAT(turncoat.due(), Contains("plassey.command mir-jafar"));
    EXPECT_EQ(turncoat.play("plassey.orders", "mir-jafar").result("highest-order"), Value("engage"));
    EXPECT_FALSE(turncoat.rules().findProcedure(ProcedureId("plassey.commit"))->isOffered(turncoat.battle()));
}

TEST_F(Plassey, P11TheRedoubtsFallTestsEveryIndianUnit) {
    const Outcome shot = game.play("plassey.fire", "s2", {{"target", "k1"}, {"cover", true}, {"losses", 0}});
    EXPECT_EQ(shot.result("cover-applies"), Value(false));
    game.next(true);
    game.play("plassey.redoubt");
    EXPECT_EQ(game.due().size(), game.battle().unitsOf(SideId("indian")).size());
}

TEST_F(Plassey, P12AnUnreliableSixLowersTheOrder) {
    EXPECT_EQ(game.play("plassey.command", "rai-durlabh", {}, {6}).result("points"), Value(4));
    EXPECT_EQ(orderOf("rai-durlabh"), Value("hold"));
    Game steady("plassey", {{"unreliable-commanders", false}});
    EXPECT_EQ(steady.play("plassey.command", "rai-durlabh", {}, {6}).result("points"), Value(6));
}

TEST_F(Plassey, P13ARashOrderPassesTheLadderUntilTheArmyDrops) {
    game.play("plassey.command", "mir-madan", {}, {6});
    EXPECT_EQ(orderOf("mir-madan"), Value("attack"));
    game.reach(2, "command", "indian");
    EXPECT_THAT(game.due(), Not(Contains("plassey.orders mir-madan")));
    halve("st-frais");
    EXPECT_THAT(game.due(), Contains("plassey.orders mir-madan"));
}

TEST_F(Plassey, P14RainFallsDueFromTurnEightUntilItComes) {
    game.reach(7, "weather");
    EXPECT_THAT(game.due(), IsEmpty());
    game.reach(8, "weather");
    EXPECT_EQ(game.play("plassey.rain", {}, {}, {5}).result("rain"), Value(false));
    game.reach(9, "weather");
    EXPECT_EQ(game.play("plassey.rain", {}, {}, {5}).result("rain"), Value(true));
    game.reach(10, "weather");
    EXPECT_THAT(game.due(), IsEmpty());
    Game dry("plassey", {{"rain", false}});
    dry.reach(13, "weather");
    EXPECT_THAT(dry.due(), IsEmpty());
}

TEST_F(Plassey, P14TheGameEndsAfterTurn22) {
    game.reach(22, "command", "indian");
    EXPECT_FALSE(game.battle().over);
    game.next(true);
    EXPECT_TRUE(game.battle().over);
    EXPECT_EQ(game.battle().now.turn, 22);
}

TEST_F(Plassey, P15WetBatteriesCannotBeRalliedAndDryOutByThemselves) {
    game.reach(8, "weather");
    game.play("plassey.rain", {}, {}, {6});
    EXPECT_THAT(game.due(), Contains("plassey.wet-powder m3"));
    EXPECT_THAT(game.due(), Not(Contains("plassey.wet-powder m4")));
    game.play("plassey.wet-powder", "m5", {}, {2});
    game.reach(8, "command");
    game.play("plassey.rally", {}, {{"units", QStringList{"m5", "k1"}}});
    EXPECT_FALSE(game.has("k1", "shaken"));
    game.reach(10, "command", "indian");
    EXPECT_TRUE(game.has("m5", "shaken"));
    game.reach(11, "weather");
    EXPECT_THAT(game.unit("m5").statuses.keys(), IsEmpty());
    EXPECT_TRUE(game.has("k2", "shaken"));
}

TEST_F(Plassey, P16EachCommanderRollsHisOwnDie) {
    EXPECT_THAT(errorOf([&] { game.play("plassey.command", "grant", {}, {6}); }), HasSubstr("average die"));
    EXPECT_THAT(errorOf([&] { game.play("plassey.command", "mir-jafar", {}, {5}); }), HasSubstr("D4"));
}

TEST_F(Plassey, P17EqualOrUnderPasses) {
    EXPECT_EQ(game.play("plassey.morale", "k1", {}, {15}).result("passed"), Value(true));
    EXPECT_EQ(game.play("plassey.morale", "k1", {{"modifier", -1}, {"failure", "shaken"}}, {15}).result("passed"),
              Value(false));
}

TEST_F(Plassey, P18ATurnIsWeatherThenEachSide) {
    QStringList phases;
    for (const Moment& moment : game.battle().momentsOf(2))
        phases << (moment.side + " " + moment.phase).trimmed();
    EXPECT_THAT(phases, ElementsAre("weather", "eic charge-reactions", "eic firing", "eic melee", "eic command",
                                    "indian charge-reactions", "indian firing", "indian melee", "indian command"));
}

TEST_F(Plassey, P19ABookFigureIsAskedOnceAndCanBeCorrected) {
    EXPECT_THAT(errorOf([&] { game.play("plassey.morale", "k2", {}, {17}); }), HasSubstr("needs the fact failure"));
    game.play("plassey.morale", "k2", {{"failure", "shaken"}}, {17});
    game.play("plassey.morale", "k3", {}, {17});
    EXPECT_TRUE(game.has("k3", "shaken"));
    game.play("table.book-figure", {}, {{"figure", "failed-test:3/steady"}, {"choice", "routed"}});
    game.play("plassey.morale", "c1", {}, {17});
    EXPECT_TRUE(game.has("c1", "routed"));
}

} // namespace
} // namespace adjutant::test
