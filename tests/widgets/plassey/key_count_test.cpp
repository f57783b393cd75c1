#include "tests/support/widgets/player.h"

#include <algorithm>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

struct Shot {
    const char* firer;
    const char* target;
    int losses;
};

/// In the order of the slate. Nine are by artillery, and bring the turn's nine tests.
const QList<Shot> companyShots{{"k1", "m6", 1}, {"k2", "j1", 1}, {"k3", "j2", 0}, {"k4", "m1", 1},
                               {"c1", "m6", 0}, {"c4", "m2", 1}, {"g4", "r1", 2}};
const QList<Shot> indianShots{{"m2", "k1", 1}, {"m5", "k2", 1}, {"s1", "k3", 2}, {"s2", "c1", 1},
                              {"r4", "c2", 0}, {"y4", "c3", 1}, {"j6", "g1", 1}};

void playLastTurn(Player& player) {
    Session& session = player.session();
    for (const Shot& shot : companyShots + indianShots)
        ASSERT_TRUE(
            session.resolve(request("plassey.fire", shot.firer, {{"target", shot.target}, {"losses", 0}})).isDone());
    ASSERT_TRUE(session.resolve(request("plassey.charge", "g2", {{"target", "y1"}})).isDone());
    player.reach(2, "charge-reactions");
}

QString lossesOf(const QList<Shot>& shots) {
    QString digits;
    for (const Shot& shot : shots)
        digits += QString::number(shot.losses);
    return digits;
}

qsizetype countOf(const Journal& journal, const QString& procedure) {
    return std::ranges::count_if(journal.entries(), [&](const Entry& entry) {
        return entry.moment.turn == 2 && entry.kind == EntryKind::Ruling && entry.procedure == procedure;
    });
}

TEST(PlasseyKeys, ATurnOfMovementOnlyIs16) {
    Player player(example("plassey"));
    player.reach(2, "charge-reactions");
    EXPECT_EQ(player.type("{PgDown}{PgDown}352\n{PgDown}{PgDown}{PgDown}43212\n{PgDown}"), 16);
    EXPECT_EQ(player.battle().now, (Moment{3, "charge-reactions", SideId("eic")}));
    EXPECT_EQ(countOf(player.session().journal(), "plassey.command"), 8);
}

TEST(PlasseyKeys, TheScriptedTurnIsUnder55) {
    Player player(example("plassey"));
    playLastTurn(player);
    int keys = player.type("{PgDown}" + lossesOf(companyShots) + "\n777\n{PgDown}10\n{PgDown}352\n{PgDown}");
    keys += player.type("{PgDown}" + lossesOf(indianShots) + "\n777777\n{PgDown}10\n{PgDown}43212\n{PgDown}");

    const Journal& journal = player.session().journal();
    EXPECT_EQ(player.battle().now.turn, 3);
    EXPECT_EQ(countOf(journal, "plassey.fire"), 14);
    EXPECT_EQ(countOf(journal, "plassey.morale"), 9);
    EXPECT_EQ(countOf(journal, "plassey.melee"), 2);
    EXPECT_EQ(countOf(journal, "plassey.command"), 8);
    EXPECT_EQ(player.unit("r1").strength(), 8);
    EXPECT_EQ(player.unit("g2").strength(), 10);
    EXPECT_EQ(keys, 51);
}

TEST(PlasseyKeys, TheRedoubtWhenAllButTwoPassIs15) {
    Player player(example("plassey"));
    player.click("Redoubt falls");
    player.click("Done");
    ASSERT_EQ(player.battle().dues.size(), 26);
    int keys = player.type("{Ctrl+P}m2 r3\n1211");
    EXPECT_THAT(player.screenText(), HasSubstr("Steady, failed by 2"));
    keys += player.type("{Down}\n{Down}\n");
    EXPECT_TRUE(player.battle().dues.isEmpty());
    EXPECT_TRUE(player.has("m2", "shaken"));
    EXPECT_TRUE(player.has("r3", "shaken"));
    EXPECT_EQ(keys, 15);
}

TEST(PlasseyKeys, LastTurnsShotWithItsFigureKeptIsOneKey) {
    Player player(example("plassey"));
    player.reach(1, "firing");
    EXPECT_EQ(player.type("k1 m6\n1\n"), 8);
    player.reach(2, "firing");
    EXPECT_EQ(player.type("\n"), 1);
    EXPECT_EQ(player.announcement(), "Household horse lose 1. M6 is down to 12.");
}

} // namespace
} // namespace adjutant::test
