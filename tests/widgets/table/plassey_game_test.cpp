#include "tests/support/widgets/player.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

/// Types a number for each thing due, until nothing is.
void rollForAll(Player& player, const QString& number) {
    for (int left = 60; left > 0 && !player.battle().dues.isEmpty(); --left)
        player.type(number + "\n");
    ASSERT_TRUE(player.battle().dues.isEmpty()) << player.screenText();
}

void rainAndWetPowder(Player& player) {
    player.reach(8, "weather");
    player.type("5\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("holds off"));
    player.reach(9, "weather");
    player.type("5\n");
    EXPECT_TRUE(player.unit("k1").is(StatusId("shaken")));
    EXPECT_THAT(player.screenText(), HasSubstr("Rockets: wet powder"));
    player.type("1\n");
    player.click("Roll the rest");
    EXPECT_TRUE(player.battle().dues.isEmpty());
    EXPECT_THAT(player.screenText(), HasSubstr("M3 Rockets, 6/6, Wet to turn 10"));
}

void rocketRoutAndStampede(Player& player) {
    player.reach(11, "firing", "indian");
    player.click("Fire rockets");
    player.type("m3\nk1\n2\n");
    player.clickRow("M2 Matchlockmen");
    EXPECT_THAT(player.lastLine(), HasSubstr("Rockets veer into Matchlockmen"));
    EXPECT_THAT(player.screenText(), HasSubstr("Needs 7 or less on a D20"));
    player.type("19");
    EXPECT_THAT(player.screenText(), HasSubstr("19: fails by 12"));
    player.type("\n");
    player.click("Rout");
    EXPECT_TRUE(player.unit("m2").is(StatusId("routed")));
    player.type("m4\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Elephants test morale"));
    player.type("15\n2");
    player.type("6\nm1 m3\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("Elephants stampede to the rear"));
    EXPECT_EQ(player.unit("m1").strength(), 11);
    EXPECT_TRUE(player.unit("m1").is(StatusId("shaken")));
    EXPECT_EQ(player.unit("m3").strength(), 6);
    rollForAll(player, "1");
}

void commandsBreak(Player& player) {
    player.type("r1 rout\n\nr2 rout\n\nr3 rout\n");
    player.type("\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Rai Durlabh: a new order"));
    player.type("\n");
    player.type("s1 dead\ns2 dead\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Highest order: Hold"));
    rollForAll(player, "");
    for (const Command& command : player.battle().commandsOf(SideId("indian")))
        EXPECT_EQ(command.fields["order"], Value("hold")) << command.name.toStdString();
}

TEST(PlasseyInTheWindow, IsPlayedFromHomeToTheEndOfTurn22) {
    Player player;
    player.click("Plassey, 1757");
    rainAndWetPowder(player);
    rocketRoutAndStampede(player);
    commandsBreak(player);

    player.click("Mir Jafar commits");
    player.click("The Company");
    EXPECT_EQ(player.unit("j1").side, "eic");

    player.click("Redoubt falls");
    player.type("\n");
    EXPECT_EQ(player.battle().dues.size(), 14);
    rollForAll(player, "1");

    player.reach(22, "command", "indian");
    rollForAll(player, "3");
    player.click("End the battle");
    EXPECT_TRUE(player.battle().over);
    EXPECT_THAT(player.screenText(), HasSubstr("Night falls on turn 22"));
    const Battle ended = player.battle();
    player.restart();
    EXPECT_TRUE(player.battle() == ended);
}

} // namespace
} // namespace adjutant::test
