#include "tests/support/widgets/player.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

/// Types the same keys into each row of what is due, and settles it.
void rollForAll(Player& player, const QString& keys) {
    player.type(keys.repeated(player.battle().dues.size()) + "\n");
    ASSERT_TRUE(player.battle().dues.isEmpty()) << player.screenText();
}

void rainAndWetPowder(Player& player) {
    player.reach(8, "weather");
    player.type("5\n");
    EXPECT_THAT(player.announcement(), HasSubstr("The rain holds off"));
    player.reach(9, "weather");
    player.type("5\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Mark all the Company's units shaken"));
    rollForAll(player, "1");
    EXPECT_THAT(player.announcement(),
                HasSubstr("Mark M3, M5, S1, S2, R4, R5, Y4 and J6 shaken to the end of turn 10"));
    player.type("{PgDown}{PgDown}{PgDown}333\n");
    EXPECT_TRUE(player.has("k1", "shaken"));
    player.type("\n");
    EXPECT_THAT(player.announcement(), HasSubstr("12 units are rallied"));
}

void rocketRoutAndStampede(Player& player) {
    player.reach(11, "firing", "indian");
    player.type("m3 k1\n2m2\n\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Rockets veer into Matchlockmen"));
    EXPECT_THAT(player.screenText(), HasSubstr("7 or less"));
    player.type("19");
    EXPECT_THAT(player.screenText(), HasSubstr("Steady, failed by 12"));
    player.type("rout\n\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Matchlockmen rout. Take M2 off the table"));
    player.type("m4\n\n15retire\n\n6m1 m3\n\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Elephants stampede to the rear"));
    EXPECT_EQ(player.unit("m1").strength(), 11);
    EXPECT_TRUE(player.has("m1", "shaken"));
    EXPECT_EQ(player.unit("m3").strength(), 6);
    rollForAll(player, "3");
}

void commandsBreak(Player& player) {
    player.type("r1 dead r2 dead r3 dead\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Rai Durlabh is down to half strength"));
    player.type("\ns1 dead s2 dead\n");
    rollForAll(player, "");
    for (const Command& command : player.battle().commandsOf(SideId("indian")))
        EXPECT_EQ(command.fields["order"], Value("hold")) << command.name.toStdString();
}

TEST(PlasseyInTheWindow, IsPlayedFromHomeToTheEndOfTurn22) {
    Player player;
    player.click("Plassey, 1757");
    player.leaveTheBook();
    rainAndWetPowder(player);
    rocketRoutAndStampede(player);
    commandsBreak(player);

    player.click("Mir Jafar commits");
    player.type("company\n\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Mir Jafar changes sides"));
    EXPECT_EQ(player.unit("j1").side, "eic");

    player.click("Redoubt falls");
    player.type("\n");
    EXPECT_EQ(player.battle().dues.size(), 14);
    rollForAll(player, "3");

    player.reach(22, "command", "indian");
    rollForAll(player, "3");
    player.type("{PgDown}");
    EXPECT_TRUE(player.battle().over);
    EXPECT_THAT(player.screenText(), HasSubstr("Night falls on turn 22"));
    const Battle ended = player.battle();
    player.restart();
    EXPECT_TRUE(player.battle() == ended);
}

} // namespace
} // namespace adjutant::test
