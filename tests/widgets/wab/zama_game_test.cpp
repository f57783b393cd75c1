// Warhammer in the real window: what its work costs in keys, and a whole game.
#include "tests/model/rules/wab/wab_game.h"
#include "tests/support/widgets/player.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

Scenario zama() {
    Scenario scenario = withBaseWeapons("zama");
    scenario.chartCells["weapons"]["leader"] = 1;
    return scenario;
}

class WabKeys : public testing::Test {
protected:
    void fightAfter(const QString& charges) {
        player.reach(1, "declare-charges", "rome");
        player.type(charges);
        player.reach(1, "close-combat", "rome");
    }

    Player player{zama()};
};

TEST_F(WabKeys, AChargeThatIsHeld) {
    player.reach(1, "declare-charges", "rome");
    EXPECT_EQ(player.type("r2 m1\n"), 6);
    EXPECT_THAT(player.announcement(), HasSubstr("Hastati I charge Gauls"));
    player.drag("r3", "m2");
    EXPECT_EQ(player.battle().contacts.size(), 2);
}

TEST_F(WabKeys, OneAgainstOneDrawn) {
    fightAfter("r2 c3\n");
    EXPECT_EQ(player.type("11\n"), 3);
    EXPECT_THAT(player.announcement(), HasSubstr("a draw"));
    EXPECT_EQ(player.unit("c3").strength(), 23);
    EXPECT_THAT(player.battle().dues, IsEmpty());
}

TEST_F(WabKeys, OneAgainstOneWithABreakFlightAndPursuit) {
    fightAfter("r2 m2\n");
    EXPECT_EQ(player.type("31986\n"), 6);
    EXPECT_THAT(player.announcement(), HasSubstr("Ligurians break"));
    EXPECT_THAT(player.announcement(), HasSubstr("Ligurians flee 8\". Hastati I pursue 6\""));
}

TEST_F(WabKeys, TwoAgainstOneWithAFlankAGeneralABreakAndPursuit) {
    player.type("r1 join r5\n");
    fightAfter("r5 m1\nr3 m1 flank\n");
    int keys = player.type("00111");
    EXPECT_THAT(player.screenText(), HasSubstr("As it stands Gauls lose by 3"));
    keys += player.type("7985\n");
    EXPECT_EQ(keys, 10);
    EXPECT_TRUE(player.has("m1", "fleeing"));
    EXPECT_THAT(player.announcement(), HasSubstr("Principes I pursue 8\". Hastati II pursue 5\""));
}

TEST_F(WabKeys, AVolleyAtAnElephantWithItsTest) {
    player.reach(1, "shooting", "rome");
    EXPECT_EQ(player.type("r8 e1\n10\n9\n"), 11);
    EXPECT_THAT(player.announcement(), testing::StartsWith("Elephant I stampedes"));
    EXPECT_EQ(player.session().journal().entries().last().announcement.gravity, Gravity::Grave);
}

TEST_F(WabKeys, AnElephantsChargeMetByStandAndShoot) {
    player.reach(1, "declare-charges", "carthage");
    EXPECT_EQ(player.type("e1 r8 shoots\n10\n5\n"), 18);
    EXPECT_THAT(player.announcement(), HasSubstr("Elephant I holds"));
    EXPECT_EQ(player.battle().contacts.size(), 1);
}

TEST_F(WabKeys, APlayersTurnInWhichNothingHappens) {
    player.reach(1, "start", "carthage");
    EXPECT_EQ(player.type("{PgDown}{PgDown}{PgDown}{PgDown}"), 4);
    EXPECT_EQ(player.battle().now, (Moment{2, "start", SideId("rome")}));
    player.type("{PgDown}{PgDown}{PgDown}{PgDown}");
    EXPECT_EQ(player.battle().now, (Moment{2, "start", SideId("carthage")}));
}

TEST(ZamaInTheWindow, ThreeTurnsCostUnder200KeysAndTheGameEndsInAVerdict) {
    Player player(zama());
    // A line of play, with ">" for PgDown, and what it must announce.
    const QList<std::pair<QString, const char*>> script{{"r1 join r5\n", "Scipio joins Principes I"},
                                                        {">>>r8 e1\n10\n9\n", "Elephant I stampedes"},
                                                        {">34\n", "Gauls and Ligurians stay in hand"},
                                                        {">e2 r9\n\n", "Elephant II charges Velites II"},
                                                        {"e3 r2\n\n5\n", "Hastati I open lanes"},
                                                        {">7\n", "Elephant I stampedes 7\""},
                                                        {">>>m3 r4\n2\n", "Remove 2 from Hastati III"},
                                                        {">1010\n", "a draw"},

                                                        {">>r5 m1\nr3 m1 flank\n", "Hastati II charge Gauls"},
                                                        {">>>>10210987\n", "Gauls break"},
                                                        {"0010\n", "Elephant II stampedes"},
                                                        {"m2\n\n5\n", "Ligurians stand firm"},
                                                        {">3\n>m2 r4\n", "Ligurians charge Hastati III"},
                                                        {">8\n", "Gauls fail to rally"},
                                                        {">6\n5\n7\n", "Gauls flee 7\""},
                                                        {">>>>1165\n", "Hastati III break"},

                                                        {">>>4\n", "Hastati III rally"},
                                                        {">>00\n", "no harm to Elephant I"},
                                                        {">3\n>>4\n", "Gauls rally"},
                                                        {">8edge\n\n", "Elephant I leaves the table"},
                                                        {"5\n>>>", "Elephant II stampedes 5\""}};
    int keys = 0;
    for (auto [line, announced] : script) {
        keys += player.type(line.replace(">", "{PgDown}"));
        ASSERT_THAT(player.announcement(), HasSubstr(announced)) << player.screenText();
        ASSERT_EQ(player.warning(), "") << announced;
    }
    EXPECT_EQ(player.battle().now.turn, 4);
    EXPECT_LT(keys, 200);
    RecordProperty("keys", keys);

    player.reach(6, "shooting", "carthage");
    player.press("PgDown");
    EXPECT_EQ(player.battle().winner, "rome");
    EXPECT_THAT(player.screenText(), HasSubstr("by 100.5 victory points to 0"));
}

TEST(ZamaInTheWindow, AScareTacticIsNamedRolledAndTested) {
    Player player(zama());
    player.reach(1, "declare-charges", "rome");
    player.start("Scare tactic");
    player.type("Every trumpet at once\n11");
    EXPECT_THAT(player.screenText(), HasSubstr("Which elephants are within 11\"?"));
    player.type("e1 e2\n\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Every trumpet at once"));
    player.type("95\n");
    EXPECT_THAT(player.announcement(), testing::StartsWith("Elephant I stampedes"));
    EXPECT_FALSE(player.has("e2", "stampeding"));
    EXPECT_THAT(player.screenText(), HasSubstr("may neither charge nor march"));
}

} // namespace
} // namespace adjutant::test
