#include "tests/support/widgets/player.h"

#include <algorithm>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

/// The figures are made up for this test, and stand for what players entered from their book.
Scenario sudanWithABook() {
    Scenario sudan = example("sudan");
    auto& cells = sudan.chartCells;
    for (int score = 1; score <= 6; ++score) {
        const QString row = QString::number(score) + u'/';
        for (const QString army : {"imperial", "native"}) {
            cells["conduct"][row + army] = score == 1 ? "halts" : "free";
            cells["conduct"][row + army + "+shaken"] = "halts";
            cells["rally"][row + army] = score >= 5 ? "rallies" : "stays-shaken";
            if (score <= 3)
                cells["melee"][row + army] = 4;
        }
        for (const QString how : {"fire", "melee"}) {
            cells["kills"][row + how] = score / 2;
            cells["shaken"][row + how] = score >= 3 ? "shaken" : "steady";
        }
        if (score <= 3)
            cells["fire"][row + "effective"] = 2 + score;
    }
    return sudan;
}

void theColumnOpensFire(Player& player) {
    player.type("4325\b16\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Mounted infantry may not move"));
    player.type("c1 change line\n{PgDown}s1 b1\n3\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Baggara spearmen take 1 Kill"));
    EXPECT_THAT(player.announcement(), HasSubstr("Mark B1 Shaken"));
    player.type("s2 g1 long\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Score to hit (2nd Rate, Beyond effective range)"));
    player.type("62\n{PgDown}");
    EXPECT_EQ(player.unit("g1").strength(), 3);
}

void theDervishesCharge(Player& player) {
    player.type("2345623\nb2 s2\nb4 c3 flank\n{PgDown}b3 s1\n1\n{PgDown}22\n22\n");
    for (const char* unit : {"b2", "s2", "b4", "c3"})
        EXPECT_EQ(player.unit(unit).strength(), 3) << unit;
    player.type("{PgDown}");
}

TEST(BfeInTheWindow, ThreeTurnsOfTheSudanArePlayedWithSlipsAndThenEnded) {
    Player player(sudanWithABook());
    theColumnOpensFire(player);
    theDervishesCharge(player);

    player.type("33333\n\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Guards Camel Corps: Line"));
    player.type("{PgDown}4\n{Ctrl+Z}2\n");
    EXPECT_EQ(player.unit("b1").strength(), 2);
    player.type("{PgDown}00\n00\n{PgDown}5555555\n");
    EXPECT_FALSE(player.has("b1", "shaken"));
    player.type("{PgDown}\t{PgDown}b2 -1\n11\n11\n{PgDown}");
    EXPECT_EQ(player.unit("b2").strength(), 2);

    player.type("33333\n{PgDown}4\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Baggara spearmen are destroyed. Take B1 off the table"));
    player.type("{PgDown}00\n00\n{PgDown}333333\n{PgDown}{PgDown}00\n00\n{PgDown}");
    EXPECT_EQ(player.battle().now.turn, 4);
    EXPECT_EQ(std::ranges::count(player.session().journal().entries(), EntryKind::Skip, &Entry::kind), 0);
    EXPECT_EQ(player.keys(), 168);

    player.start("End now");
    player.type("desert\nyes\n\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Victory for Desert column"));
}

TEST(BfeInTheWindow, FrontierFirepowerCountsLastTurnsKillOnlyWhenItIsOn) {
    for (const bool on : {true, false}) {
        Player player;
        player.click("New battle");
        player.click("Battles for Empire");
        if (!on)
            player.click("Frontier firepower");
        player.click("Start the battle");
        player.leaveTheBook();
        player.reach(1, "fire");
        player.type("m1 -1\n");
        player.reach(2, "fire");
        player.type("m1 h1\n4");
        EXPECT_EQ(player.view().slate->rows.last().scores.last().second, on ? "5+" : "4+");
    }
}

TEST(BfeInTheWindow, AMeleeHasItsBookFiguresBeforeAnyHits) {
    Player player(example("sudan"));
    player.type("b2 s2\n");
    player.reach(1, "melee");
    player.type("4\n5");
    const QList<view::Row> rows = player.view().slate->rows;
    ASSERT_EQ(rows.size(), 4);
    EXPECT_EQ(rows[2].scores.last().second, "4+");
    EXPECT_EQ(rows[3].scores.last().second, "5+");
}

TEST(BfeInTheWindow, RollTheRestKeepsItsDiceWhileTheBookIsRead) {
    Player player(example("sudan"));
    player.click("Roll the rest");
    ASSERT_EQ(player.session().drafts().size(), 5);
    const Roll rolled = player.session().drafts().first().answers.rolls.first();
    EXPECT_THAT(player.screenText(), HasSubstr("Conduct: Imperial, score " + std::to_string(rolled.value)));
    player.type("moves\n\n");
    EXPECT_EQ(player.session().journal().entry(1).answers.rolls, QList{rolled});
}

} // namespace
} // namespace adjutant::test
