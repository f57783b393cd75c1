// The figures here are the ones in docs/playing.md.
#include "tests/support/widgets/player.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

struct Shot {
    const char* firer;
    const char* target;
    int losses;
};

/// In the order that the window offers them. Nine are by artillery, and bring the turn's nine tests.
const QList<Shot> companyShots{{"k1", "m6", 1}, {"k2", "j1", 1}, {"k3", "j2", 0}, {"k4", "m1", 1},
                               {"c1", "m6", 0}, {"c4", "m2", 1}, {"g4", "r1", 2}};
const QList<Shot> indianShots{{"m2", "k1", 1}, {"m5", "k2", 1}, {"s1", "k3", 2}, {"s2", "c1", 1},
                              {"r4", "c2", 0}, {"y4", "c3", 1}, {"j6", "g1", 1}};

void playLastTurn(Session& session) {
    for (const Shot& shot : companyShots + indianShots)
        ASSERT_TRUE(session
                        .resolve({ProcedureId("plassey.fire"),
                                  RecordId(shot.firer),
                                  {.facts = {{"target", shot.target}, {"losses", 0}}}})
                        .isDone());
    ASSERT_TRUE(
        session.resolve({ProcedureId("plassey.charge"), RecordId("g2"), {.facts = {{"target", "y1"}}}}).isDone());
    while (session.battle().now.turn == 1)
        session.next(true);
}

void playSide(Player& player, const QList<Shot>& shots) {
    player.press("PgDown");
    player.press("PgDown");
    player.press("Alt+F");
    for (const Shot& shot : shots) {
        player.type(QString("\n%1\n").arg(shot.losses));
        if (!player.battle().dues.isEmpty())
            player.type("7\n");
    }
    player.press("PgDown");
    player.type("1\n0\n");
    player.press("PgDown");
    player.press("Ctrl+Shift+R");
}

qsizetype countOf(const Journal& journal, const QString& procedure) {
    return std::ranges::count_if(journal.entries(), [&](const Entry& entry) {
        return entry.moment.turn == 2 && entry.kind == EntryKind::Ruling && entry.procedure == procedure;
    });
}

TEST(KeyCount, TheScriptedPlasseyTurnGuided) {
    Player player(example("plassey"));
    playLastTurn(player.session());
    player.restart();
    playSide(player, companyShots);
    playSide(player, indianShots);
    player.press("PgDown");

    const Journal& journal = player.session().journal();
    EXPECT_EQ(player.battle().now.turn, 3);
    EXPECT_EQ(countOf(journal, "plassey.fire"), 14);
    EXPECT_EQ(countOf(journal, "plassey.morale"), 9);
    EXPECT_EQ(countOf(journal, "plassey.melee"), 2);
    EXPECT_EQ(countOf(journal, "plassey.command"), 8);
    EXPECT_EQ(player.unit("r1").strength(), 8);
    EXPECT_EQ(player.keys(), 81);
}

TEST(KeyCount, TheSameShotAgainIsTwoKeys) {
    Player player(example("plassey"));
    player.reach(1, "firing");
    player.press("Alt+F");
    player.type("k1\nm6\n1\n");
    player.reach(2, "firing");
    player.press("Alt+F");
    player.type("\n\n");
    EXPECT_EQ(player.unit("m6").strength(), 12);
}

TEST(KeyCount, ALossByQuickEntryIsAtMostSevenKeysEvenWithATestOpen) {
    Player player(example("plassey"));
    player.type("k1 -1\n2");
    EXPECT_EQ(player.keys(), 7);
    EXPECT_THAT(player.screenText(), HasSubstr("39th Foot test morale"));
    player.type("k2-2\n1");
    EXPECT_EQ(player.keys(), 13);
    EXPECT_EQ(player.unit("k2").strength(), 12);
    player.type("9\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("39th Foot stand firm"));
}

TEST(KeyCount, TheRedoubtWhenAllButTwoPass) {
    Player player(example("plassey"));
    player.click("Redoubt falls");
    player.click("Log it");
    ASSERT_EQ(player.battle().dues.size(), 26);
    player.press("Ctrl+P");
    player.type("m2 r3\n");
    player.type("12\n1");
    player.type("11\n1");
    EXPECT_TRUE(player.battle().dues.isEmpty());
    EXPECT_TRUE(player.unit("m2").is(StatusId("shaken")));
    EXPECT_TRUE(player.unit("r3").is(StatusId("shaken")));
    EXPECT_EQ(player.keys(), 15);
}

} // namespace
} // namespace adjutant::test
