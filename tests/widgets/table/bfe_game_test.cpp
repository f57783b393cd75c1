#include "tests/support/widgets/player.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

TEST(BfeInTheWindow, FrontierFirepowerCountsLastTurnsKillOnlyWhenItIsOn) {
    for (const bool on : {true, false}) {
        Player player;
        player.click("New battle");
        player.click("Battles for Empire");
        if (!on)
            player.click("Frontier firepower");
        player.click("Start the battle");
        player.reach(1, "fire");
        player.type("m1 -1\n");
        player.reach(2, "fire");
        player.click("Fire");
        player.type("m1\nh1\n\n");
        EXPECT_THAT(player.screenText(), HasSubstr("Score to hit (1st Rate, Effective range)"));
        player.type("4\n");
        EXPECT_THAT(player.screenText(), HasSubstr(on ? "4 dice, needing 5+" : "4 dice, needing 4+"));
        player.type("4 4 5 1\n21\n");
        EXPECT_THAT(player.lastLine(), HasSubstr(on ? "1 hit on Afridi marksmen" : "3 hits on Afridi marksmen"));
        EXPECT_THAT(player.screenText(), HasSubstr("Afridi marksmen, 3/4, Shaken, 1 new Kill, Mass"));
    }
}

TEST(BfeInTheWindow, RollTheRestKeepsItsDiceWhileTheBookIsRead) {
    Player player(example("sudan"));
    player.click("Roll the rest");
    ASSERT_EQ(player.session().drafts().size(), 5);
    const Roll rolled = player.session().drafts().first().answers.rolls.first();
    EXPECT_THAT(player.screenText(),
                HasSubstr("What does your conduct chart say for a " + std::to_string(rolled.value)));
    player.type("1");
    EXPECT_EQ(player.session().journal().entries().last().answers.rolls, QList{rolled});
}

} // namespace
} // namespace adjutant::test
