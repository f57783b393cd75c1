#include "model/battle/display_face.h"
#include "tests/support/widgets/player.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class AtMagnesia : public testing::Test {
protected:
    /// The Seleucids win the initiative, attack, and roll their command points.
    AtMagnesia() {
        player.type("5 2\n\n\n");
        player.press("PgDown");
        player.press("PgDown");
        player.type("4\n3\n6\n2\n");
    }

    Gauge romans() { return player.session().rules().display().gauges(player.battle(), SideId("romans")).first(); }

    Player player{example("magnesia")};
};

TEST_F(AtMagnesia, ScythesARampageAndTheCampBreakTheRomansAtExactlyTheirThreshold) {
    player.click("Contact");
    player.type("s1\ne1\np1\nl8\n");
    player.press("Esc");
    player.press("PgDown");
    player.press("PgDown");

    // Javelinmen keep their factor and their javelins, but the furious charge costs them a second point.
    EXPECT_THAT(player.screenText(), HasSubstr("S1 (0), then E1 (+2)"));
    player.type("5 2\n");
    EXPECT_EQ(player.unit("e1").strength(), 1);

    player.type("6 1\n");
    player.press("PgDown");
    EXPECT_THAT(player.screenText(), HasSubstr("L8 Elephants: rampage"));
    player.type("5\n");
    player.clickRow("L5 Triarii");
    player.type("\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("To the rear. L5 Triarii: 4 → 3"));
    EXPECT_EQ(romans().value, 4);

    player.click("Camp falls");
    player.type("\n\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("the fortified camp falls. 9 demoralisation points"));
    EXPECT_THAT(player.screenText(), HasSubstr("20 more to break"));

    for (const QString tag : {"d1", "d2", "d3", "d4", "d5", "l1", "l2", "l3", "l4"})
        player.type(tag + " rout\n\n");
    player.type("m1 -1\n");
    EXPECT_THAT(player.screenText(), HasSubstr("1 more to break"));
    EXPECT_FALSE(player.battle().over);

    player.type("m2 -1\n");
    EXPECT_EQ(romans().value, 33);
    EXPECT_EQ(romans().limit, 33);
    EXPECT_THAT(player.screenText(), HasSubstr("Victory for Seleucids"));

    player.press("Ctrl+Z");
    EXPECT_FALSE(player.battle().over);
    EXPECT_THAT(player.screenText(), HasSubstr("1 more to break"));
}

TEST_F(AtMagnesia, ARememberedMeleeCostsTwoDiceAndEnter) {
    player.reach(1, "melee");
    player.click("New melee");
    player.type("p1\nd1\n");
    player.type("4 4\n");
    player.reach(1, "melee", "romans");
    const int before = player.keys();
    player.type("2 5\n");
    EXPECT_EQ(player.keys() - before, 4);
    EXPECT_THAT(player.lastLine(), HasSubstr("4 to 6. P1 Phalanx: 4 → 3"));
}

TEST_F(AtMagnesia, AGuidedChargeDrawsItsStepsAndFoldsOldAnswersAway) {
    player.click("Guided charge");
    player.type("s6\nd6\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Both the gap and the move"));
    player.type("1.5\n\n\n\n\n3\n5\n\n2");
    EXPECT_THAT(player.screenText(), HasSubstr("Slide up to 1 UD"));
    EXPECT_THAT(player.screenText(), Not(HasSubstr("UD between the closest points")));
    player.click("All the working");
    EXPECT_THAT(player.screenText(), HasSubstr("UD between the closest points"));
    player.click("Rear");
    EXPECT_THAT(player.lastLine(), HasSubstr("Contact with D6 Velites. In the rear"));
}

} // namespace
} // namespace adjutant::test
