#include "tests/support/widgets/player.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

void scareAnElephant(Player& player) {
    player.reach(1, "declare-charges", "rome");
    player.click("Scare tactic");
    player.type("Every trumpet at once\n11\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Which elephants are within 11\"?"));
    player.type("e1\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("Every trumpet at once"));
    EXPECT_THAT(player.screenText(), HasSubstr("Needs 7 or less on 2D6"));
    player.type("9\n");
    EXPECT_TRUE(player.unit("e1").is(StatusId("stampeding")));
    EXPECT_THAT(player.screenText(), HasSubstr("Scare spent"));
}

void shootAMahout(Player& player) {
    player.reach(1, "shooting", "rome");
    player.click("Shoot");
    // One hit, on the crew; it wounds; it is the mahout.
    player.type("r8\ne2\n1\n5\n1\ny");
    EXPECT_TRUE(player.unit("e2").is(StatusId("mahout-dead"))) << player.screenText();
    EXPECT_THAT(player.screenText(), HasSubstr("its mahout is dead"));
    EXPECT_THAT(player.screenText(), HasSubstr("Needs 4 or less on 2D6"));
    player.type("4\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("Passed on Ld 4"));
}

void openLanes(Player& player) {
    player.reach(1, "declare-charges", "carthage");
    player.click("Charge");
    player.type("e3\nr2\n");
    EXPECT_THAT(player.screenText(), HasSubstr("They have no missiles"));
    player.type("\n8\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("Lanes open"));
    EXPECT_TRUE(player.battle().engagements.isEmpty());
}

TEST(ZamaInTheWindow, EndsWithHalfPointsForAStampedingElephant) {
    Player player;
    player.click("Zama, 202 BC");
    scareAnElephant(player);
    shootAMahout(player);
    openLanes(player);
    player.reach(1, "compulsory-moves", "carthage");
    player.type("7\n\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("Elephant I stampedes 7\""));
    player.reach(6, "close-combat", "carthage");
    player.press("Ctrl+Return");
    EXPECT_EQ(player.battle().winner, "rome");
    EXPECT_THAT(player.screenText(), HasSubstr("Victory for Rome, by 33.5 victory points to 0"));
}

} // namespace
} // namespace adjutant::test
