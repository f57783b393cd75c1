#include "model/battle/battle_json.h"
#include "model/battle/correction.h"
#include "model/battle/display_face.h"
#include "model/battle/play.h"
#include "model/storage/battle_file.h"
#include "model/storage/entry_pack.h"
#include "tests/support/model/game.h"
#include "tests/support/model/random_play.h"

#include <QTemporaryDir>

#include <set>

namespace adjutant::test {
namespace {

/// ADJUTANT_SEEDS=200 makes a long search of it.
int seeds() {
    return std::max(2, qEnvironmentVariableIntValue("ADJUTANT_SEEDS"));
}

/// Every example as it comes with an even seed, and with its optional rules drawn at random with an odd one.
Scenario varied(Scenario scenario, int seed) {
    Game game(scenario);
    RandomPlayer player(game, seed);
    if (seed % 2 == 1)
        for (const Option& option : game.rules().info().options)
            scenario.options.insert(option.question.key, player.answerTo(option.question));
    return scenario;
}

void forEachGame(const std::function<void(const Scenario&, int)>& check) {
    for (const Scenario& scenario : examples())
        for (int seed = 0; seed < seeds(); ++seed) {
            SCOPED_TRACE(scenario.id.toStdString() + ", seed " + std::to_string(seed));
            EXPECT_EQ(errorOf([&] { check(varied(scenario, seed), seed); }), "");
        }
}

std::string written(const QJsonObject& json) {
    return QJsonDocument(json).toJson().toStdString();
}

void expectFileEquals(const OpenBattle& live) {
    const StoredBattle stored = readBattle(live.file->path());
    const Journal& journal = live.session.journal();
    ASSERT_EQ(stored.journal.size(), journal.size());
    for (const Entry& entry : journal.entries())
        ASSERT_TRUE(stored.journal.entry(entry.sequence) == entry) << written(toJson(entry));
    EXPECT_TRUE(stored.journal.battle() == journal.battle());
    EXPECT_TRUE(unpacked(packed(journal.entries())) == journal.entries());
    EXPECT_TRUE(stored.drafts == live.session.drafts());
    EXPECT_TRUE(stored.scenario == live.scenario);
    EXPECT_EQ(stored.journal.inForce(), journal.inForce());
    EXPECT_EQ(stored.journal.redoTarget(), journal.redoTarget());

    BattleSummary summary = live.file->summary();
    EXPECT_EQ(std::exchange(summary.entries, 0), journal.size());
    summary.started = summary.lastPlayed = {};
    EXPECT_EQ(written(toJson(summary)), written(toJson(BattleSummary::of(live.scenario, journal.battle()))));
}

QList<Roll> rollsInForce(const Journal& journal) {
    QList<Roll> rolls;
    for (const int sequence : journal.inForce())
        rolls << journal.entry(sequence).answers.rolls;
    return rolls;
}

/// Whatever breaks what the screens take for granted.
QStringList flawsOf(const Session& session) {
    const Battle& battle = session.battle();
    QStringList flaws;
    const auto require = [&](bool holds, const QString& id, const char* flaw) {
        if (!holds)
            flaws << id + u' ' + flaw;
    };
    QStringList tags;
    for (const Unit& unit : battle.units) {
        require(battle.command(unit.command).side == unit.side, unit.id, "is not on its command's side");
        require(unit.strength() >= 0, unit.id, "has a strength below nothing");
        tags << unit.tag;
        session.rules().display().badges(battle, unit);
    }
    require(tags.removeDuplicates() == 0, "a tag", "is used twice");
    for (const Due& due : battle.dues) {
        require(session.rules().findProcedure(due.procedure), due.procedure, "is due and unknown");
        require(due.subject.isEmpty() || battle.find(due.subject), due.procedure, "is due for nobody");
    }
    for (const Engagement& fight : battle.engagements)
        for (const UnitId& id : fight.units) {
            require(battle.unit(id).onTable(), id, "fights off the table");
            require(battle.engagementOf(id)->id == fight.id, id, "fights in two melees");
        }
    for (const Request& draft : session.drafts()) {
        const Due* due = battle.findDue(draft.due);
        require(draft.due == 0 || (due && due->procedure == draft.procedure), draft.procedure, "is a stray draft");
    }
    for (const Side& side : battle.sides)
        session.rules().display().gauges(battle, side.id);
    for (const Command& command : battle.commands)
        session.rules().display().summary(battle, command);
    session.rules().display().reminders(battle);
    // A ruling that moves nobody does not look through the armies, and one that sets the moment always does.
    const Played swept = playOut(session.rules(), battle, EntryKind::Ruling,
                                 [&](Play& play) { play.apply(effect::SetMoment{battle.now}); });
    require(swept.battle.units == battle.units && swept.battle.dues == battle.dues &&
                swept.battle.contacts == battle.contacts,
            "the battle", "was not settled");
    return flaws;
}

TEST(JournalProperty, TheReopenedFileEqualsTheLiveBattle) {
    forEachGame([](const Scenario& scenario, int seed) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.adjutant");
        startBattle(path, scenario);
        for (int sitting = 0; sitting < 3; ++sitting) {
            OpenBattle live = openBattle(path);
            RandomPlayer(live.session, seed * 10 + sitting).play(40);
            expectFileEquals(live);
        }
    });
}

TEST(JournalProperty, UndoRestoresTheEarlierStateAndRedoTheSameDice) {
    forEachGame([](const Scenario& scenario, int seed) {
        Game game(scenario);
        RandomPlayer player(game, seed);
        for (int moves = 0; moves < 120; ++moves) {
            const Journal before = game.journal();
            const Move move = player.move();
            if (move == Move::Undo || game.journal().size() == before.size())
                continue;
            const Journal after = game.journal();
            game.undo();
            ASSERT_TRUE(game.battle() == before.battle()) << "entry " << after.size();
            ASSERT_EQ(game.journal().inForce(), before.inForce());
            game.redo();
            ASSERT_TRUE(game.battle() == after.battle()) << "entry " << after.size();
            ASSERT_TRUE(rollsInForce(game.journal()) == rollsInForce(after));
        }
        while (game.journal().undoTarget())
            game.undo();
        EXPECT_TRUE(game.battle() == game.journal().start());
    });
}

TEST(JournalProperty, EveryMomentIsWholeAndIsTheFoldOfWhatWasInForce) {
    std::set<Move> made;
    forEachGame([&](const Scenario& scenario, int seed) {
        Game game(scenario);
        RandomPlayer player(game, seed + 1000);
        QMap<int, Battle> seen;
        for (int moves = 0; moves < 200; ++moves) {
            made.insert(player.move());
            ASSERT_EQ(flawsOf(game).join("; "), "") << game.lastLine();
            seen.insert(game.journal().size(), game.battle());
        }
        Battle folded = game.journal().start();
        for (const int sequence : game.journal().inForce())
            for (const Effect& change : game.journal().entry(sequence).effects)
                applyEffect(folded, change);
        EXPECT_TRUE(folded == game.battle());
        for (auto moment = seen.cbegin(); moment != seen.cend(); ++moment)
            ASSERT_TRUE(game.journal().after(moment.key()) == *moment) << "entry " << moment.key();
    });
    EXPECT_EQ(made.size(), static_cast<int>(Move::Redo) + 1);
}

TEST(JournalProperty, TakingBackTheLastRulingRestoresTheUnits) {
    forEachGame([](const Scenario& scenario, int seed) {
        Game game(scenario);
        RandomPlayer player(game, seed + 2000);
        for (int moves = 0; moves < 100; ++moves) {
            const Battle before = game.battle();
            const Move move = player.move();
            if ((move != Move::Due && move != Move::Procedure) || game.battle().now != before.now)
                continue;
            const std::string ruling = game.lastLine();
            game.correct({game.journal().size()});
            for (const Unit& unit : before.units) {
                ASSERT_EQ(game.unit(unit.id).strength(), unit.strength()) << ruling;
                ASSERT_EQ(game.unit(unit.id).statuses.keys(), unit.statuses.keys()) << ruling;
            }
            game.undo();
        }
    });
}

} // namespace
} // namespace adjutant::test
