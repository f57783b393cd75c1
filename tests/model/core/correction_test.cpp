#include "model/battle/table_actions.h"
#include "tests/support/model/game.h"

namespace adjutant::test {
namespace {

TEST(Correction, LaterLossesNeverTakeAUnitBelowNothing) {
    Game game("plassey");
    game.play(action::recover, "m3", {{"amount", 4}});
    game.play(action::lose, "m3", {{"amount", 8}});
    game.correct({1});
    EXPECT_EQ(game.unit("m3").strength(), 0);
    EXPECT_TRUE(game.unit("m3").is(status::destroyed));
}

TEST(Correction, AReplacementIsCountedBeforeLossesAreCapped) {
    Game game("plassey");
    game.play(action::lose, "m3", {{"amount", 4}});
    game.play(action::recover, "m3", {{"amount", 4}});
    game.play(action::lose, "m3", {{"amount", 4}});
    game.correct({.target = 2, .replacement = Request{action::recover, RecordId("m3"), {.facts = {{"amount", 3}}}}});
    EXPECT_EQ(game.unit("m3").strength(), 6 - 4 + 3 - 4);
    EXPECT_TRUE(game.unit("m3").onTable());
}

TEST(Correction, AUnitThatJoinedACommandGoesBackWithIt) {
    Game game("plassey");
    const Unit turncoat = game.unit("r1");
    game.play(action::transferCommand, turncoat.command);
    game.play(action::transfer, "k1", {{"command", turncoat.command}});
    game.correct({1});
    EXPECT_EQ(game.unit("r1").side, turncoat.side);
    EXPECT_EQ(game.unit("k1").side, turncoat.side);
}

TEST(Correction, TakingBackTheEndOfAMeleeLeavesAUnitInItsNewOne) {
    Game game("plassey");
    game.play("plassey.charge", "m1", {{"target", "k1"}});
    game.play(action::disengage, game.battle().engagements.at(0).id);
    game.play("plassey.charge", "k2", {{"target", "m1"}});
    game.correct({2});
    ASSERT_EQ(game.battle().engagements.size(), 1);
    EXPECT_THAT(game.battle().engagements[0].units, testing::UnorderedElementsAre("m1", "k2"));
}

} // namespace
} // namespace adjutant::test
