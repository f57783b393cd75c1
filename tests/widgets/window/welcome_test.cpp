#include "tests/support/widgets/player.h"

#include <gmock/gmock.h>

namespace adjutant::test {
namespace {

TEST(Welcome, ShowsAMeleeAndOneClickAsksForItsDice) {
    Player player;
    EXPECT_THAT(player.screenText(), testing::HasSubstr("4+"));
    player.click("Try this melee");
    ASSERT_TRUE(player.view().slate);
    EXPECT_EQ(player.battle().contacts.size(), 2);
    player.type("0010\n"); // with no figure to read from a rulebook first
    EXPECT_THAT(player.announcement(), testing::HasSubstr("a draw"));

    player.window().showHome();
    EXPECT_THAT(player.screenText(), testing::Not(testing::HasSubstr("New here?")));
}

} // namespace
} // namespace adjutant::test
