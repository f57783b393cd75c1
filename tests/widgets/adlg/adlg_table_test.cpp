#include "model/battle/contact.h"
#include "model/battle/display_face.h"
#include "tests/support/widgets/player.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

class AtLeuctra : public testing::Test {
protected:
    /// The Thebans win the initiative and attack. Their command points are due.
    AtLeuctra() { player.type("52\n{PgDown}{PgDown}"); }

    Player player{example("leuctra")};
};

TEST_F(AtLeuctra, CommandPointsForThreeCorpsCostFourKeys) {
    EXPECT_EQ(player.type("352\n"), 4);
    EXPECT_TRUE(player.battle().dues.isEmpty());
    EXPECT_THAT(player.announcement(), HasSubstr("Pelopidas: 4 command points"));
}

TEST_F(AtLeuctra, ALineOfSixCostsTwelveKeysAndAFlankElevenOrADrag) {
    player.type("352\n");
    EXPECT_EQ(player.type("j1..6 d1..6\n"), 12);
    EXPECT_EQ(player.battle().engagements.size(), 6);
    EXPECT_EQ(player.type("p5 d1 left\n"), 11);
    EXPECT_EQ(contactBetween(player.battle(), UnitId("p5"), UnitId("d1"))->edge, Edge::Left);
    EXPECT_EQ(player.unit("d1").strength(), 3);
    player.drag("p6", "c6");
    EXPECT_TRUE(contactBetween(player.battle(), UnitId("p6"), UnitId("c6")));
}

TEST_F(AtLeuctra, ALineWithTwoOverlapsCostsEighteenKeysAndItsFightThirteen) {
    player.type("352\n");
    EXPECT_LE(player.type("j1..8 v - d1..6\n"), 18);
    player.type("{PgDown}{PgDown}");
    EXPECT_THAT(player.screenText(), HasSubstr("overlap J1"));
    EXPECT_THAT(player.screenText(), HasSubstr("overlap J8"));
    EXPECT_EQ(player.type("333333434343\n"), 13);
    EXPECT_TRUE(player.battle().dues.isEmpty());
    EXPECT_EQ(player.unit("d1").strength(), 3);
    EXPECT_EQ(player.unit("d2").strength(), 4);
}

TEST_F(AtLeuctra, ANewShotCostsNineKeysAndThreeAgainSeven) {
    player.type("352\n{PgDown}");
    EXPECT_EQ(player.type("e6 d1\n61\n"), 9);
    EXPECT_THAT(player.announcement(), HasSubstr("Mark 1 on D1"));
    player.type("e7 e8 v d2\n11\nd8 e1\n11\n{PgDown}444\n{PgDown}");
    EXPECT_EQ(player.type("616116\n"), 7);
    EXPECT_EQ(player.unit("d1").strength(), 2);
    EXPECT_EQ(player.unit("d2").strength(), 3);
    EXPECT_EQ(player.unit("e1").strength(), 3);
}

TEST_F(AtLeuctra, EnterAloneNeverKillsAGeneral) {
    player.type("352\ne1..2 c1..2\n{PgDown}{PgDown}c1 rout c2 rout\n{PgDown}\n\n\n\n\n\n");
    EXPECT_TRUE(player.battle().isDue(ProcedureId("adlg.commander-lost")));
    player.click("Yes");
    player.type("\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Cleombrotus is lost"));
}

TEST_F(AtLeuctra, TheThebansWinEveryRoundUntilTheSpartansBreak) {
    const QStringList lines{"e1..5 d1..5\n", "j1..4 s1..4\n", "p2..4 c2..4\n", "e1..2 s5..6\n"};
    for (int key = 0, charged = 0; key < 80 && !player.battle().over; ++key) {
        const Battle& battle = player.battle();
        const auto rows = player.view().slate ? player.view().slate->rows.size() : 0;
        const bool lineIsFree = charged < 3 || (charged == 3 && !battle.engagementOf(UnitId("e1")));
        if (rows > 0 && battle.now.phase == "movement")
            player.type(QString(rows, u'4') + u'\n');
        else if (rows > 0 && battle.now.phase == "melee")
            player.type(QString("61").repeated(rows) + u'\n');
        else if (rows > 0)
            player.type("\n");
        else if (battle.now.phase == "movement" && battle.now.side == "thebans" && lineIsFree)
            player.type(lines[charged++]);
        else
            player.type("{PgDown}");
    }
    EXPECT_THAT(player.screenText(), HasSubstr("Victory for Thebans"));
}

TEST(AtMagnesia, ScythesARampageAndTheCampBreakTheRomansAtExactlyTheirThreshold) {
    Player player(example("magnesia"));
    const auto romans = [&] { return player.session().rules().display().gauges(player.battle(), SideId("romans"))[0]; };
    player.type("52\n{PgDown}{PgDown}4362\ns1 e1\np1 l8\n{PgDown}{PgDown}");
    const bool scythesFirst = player.view().slate->rows[0].who.tag == "S1";
    player.type(scythesFirst ? "5261\n" : "6152\n");
    // Javelinmen keep their factor and their javelins, but the furious charge costs them a second point.
    EXPECT_EQ(player.unit("e1").strength(), 1);

    player.type("{PgDown}5l5\n\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Elephants rampage to their rear"));
    EXPECT_EQ(romans().value, 4);

    player.type("romans camp falls\n");
    player.click("Yes");
    player.type("\n");
    EXPECT_THAT(player.announcement(), HasSubstr("the fortified camp falls. 9 demoralisation points"));

    player.type("d1..5 rout l1..4 rout\n\nm1 -1\n");
    EXPECT_EQ(romans().reading.toString(), "1 more to break");
    player.type("m2 -1\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Victory for Seleucids"));
    player.type("{Ctrl+Z}");
    EXPECT_FALSE(player.battle().over);
}

} // namespace
} // namespace adjutant::test
