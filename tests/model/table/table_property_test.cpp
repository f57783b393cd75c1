// Whatever is played, undone, corrected or typed, in every example, the battle stays one that could stand on a table.
#include "model/battle/contact.h"
#include "model/battle/table_actions.h"
#include "model/storage/battle_file.h"
#include "tests/support/model/files.h"
#include "tests/support/model/game.h"
#include "tests/support/model/random_play.h"
#include "tests/support/model/typist.h"

namespace adjutant::test {
namespace {

int seeds() {
    return std::max(1, qEnvironmentVariableIntValue("ADJUTANT_SEEDS"));
}

/// Models are brought only by a reinforcement or by setting a value, and splits and merges only move them.
int modelsBrought(const Journal& journal, bool& anySet) {
    int models = 0;
    for (const Unit& unit : journal.start().units)
        models += unit.startStrength();
    for (const int sequence : journal.inForce()) {
        const Entry& entry = journal.entry(sequence);
        const QString field = entry.answers.facts.value("field").toString();
        anySet |= entry.procedure == action::set && field.endsWith("strength");
        if (entry.procedure == action::reinforce && !journal.isCorrected(sequence))
            models += entry.answers.facts.value("strength").toInt();
    }
    return models;
}

void checkUnits(const Journal& journal) {
    const Battle& battle = journal.battle();
    bool anySet = false;
    const int brought = modelsBrought(journal, anySet);
    int counted = 0;
    for (const Unit& unit : battle.units) {
        SCOPED_TRACE(unit.id.toStdString());
        ASSERT_GE(unit.strength(), 0);
        ASSERT_EQ(unit.is(status::destroyed), unit.strength() == 0 && !unit.is(status::merged));
        ASSERT_TRUE(anySet || unit.strength() <= unit.startStrength());
        counted += unit.startStrength();
        if (const UnitId host = unit.get(field::joined); !host.isEmpty()) {
            ASSERT_TRUE(battle.findUnit(host));
            ASSERT_TRUE((unit.onTable() && battle.unit(host).onTable()) ||
                        (unit.is(status::reserve) && battle.unit(host).is(status::reserve)));
        }
    }
    ASSERT_TRUE(anySet || counted == brought) << counted << " against " << brought;
}

void checkContacts(const Battle& battle) {
    for (const Contact& contact : battle.contacts) {
        ASSERT_TRUE(battle.unit(contact.unit).onTable() && battle.unit(contact.enemy).onTable());
        ASSERT_NE(battle.sideOf(contact.unit), battle.sideOf(contact.enemy));
        ASSERT_TRUE(battle.engagementOf(contact.unit));
        ASSERT_EQ(battle.engagementOf(contact.unit), battle.engagementOf(contact.enemy));
    }
    for (const Engagement& fight : battle.engagements)
        for (const UnitId& unit : fight.units) {
            ASSERT_FALSE(contactsOf(battle, unit).isEmpty());
            ASSERT_EQ(battle.engagementOf(unit), &fight);
        }
}

void check(const Session& session) {
    ASSERT_NO_FATAL_FAILURE(checkUnits(session.journal()));
    ASSERT_NO_FATAL_FAILURE(checkContacts(paired(session.rules(), session.battle())));
}

std::string lastEntries(const Session& session) {
    QStringList lines;
    for (const Entry& entry : session.journal().entries().last(std::min(6, session.journal().size())))
        lines << QString::number(entry.sequence) + u' ' + entry.procedure + u' ' +
                     Text::sentences({entry.title, entry.details}).toString();
    return lines.join(u'\n').toStdString();
}

struct EveryExample : testing::TestWithParam<QString> {};

TEST_P(EveryExample, StaysPossibleAfterAnyPlayUndoOrCorrection) {
    int corrections = 0;
    for (int seed = 0; seed < seeds(); ++seed) {
        Game game(GetParam());
        RandomPlayer player(game, seed);
        for (int moves = 0; moves < 400; ++moves) {
            if (moves % 8 == 7)
                corrections += player.attempt(Move::Correct) ? 1 : 0;
            else
                player.move();
            ASSERT_NO_FATAL_FAILURE(check(game)) << "seed " << seed << '\n' << lastEntries(game);
        }
    }
    EXPECT_GT(corrections, 10);
}

TEST_P(EveryExample, TakesAnyKeys) {
    static const QStringList keys{"1",
                                  "2",
                                  "3",
                                  "4",
                                  "5",
                                  "6",
                                  "3",
                                  "4",
                                  "7",
                                  "0",
                                  "+",
                                  " ",
                                  "-",
                                  "\n",
                                  "\n",
                                  "\n",
                                  "\n",
                                  "\t",
                                  "\b",
                                  "{Esc}",
                                  "{Down}",
                                  "{Down}\n",
                                  "{Left}",
                                  "{PgDown}",
                                  "{PgDown}",
                                  "{Undo}",
                                  "{Redo}",
                                  "{Change}1",
                                  "{Modifier}1\n",
                                  "{Overrule}1",
                                  "{Roll}",
                                  "{RollRest}\n",
                                  "{RollRest}\n",
                                  "{PassAll}\n",
                                  "{DieByDie}",
                                  "{Discard}"};
    for (int seed = 0; seed < seeds(); ++seed) {
        Game game(GetParam());
        Typist typist(game);
        std::mt19937_64 engine(seed);
        const auto tag = [&] {
            return game.battle().units[static_cast<qsizetype>(engine() % game.battle().units.size())].tag;
        };
        for (int step = 0; step < 300; ++step) {
            QString typed = keys[static_cast<qsizetype>(engine() % keys.size())];
            if (step % 6 == 0) {
                typed = "{Esc}/" + tag();
                typed += step % 30 == 0 ? " -1\n" : u' ' + tag() + u'\n';
            }
            const int entries = game.journal().size();
            if (!errorOf([&] { typist.keys(typed); }).empty() && typed.size() == 1) {
                ASSERT_EQ(game.journal().size(), entries);
            }
            if (typist.view().quickEntry.isOpen)
                typist.keys("{Esc}");
            ASSERT_NO_FATAL_FAILURE(check(game)) << "seed " << seed << '\n' << lastEntries(game);
        }
        EXPECT_GT(game.journal().size(), 10);
    }
}

QStringList exampleIds() {
    QStringList ids;
    for (const Scenario& scenario : examples())
        ids << scenario.id;
    return ids;
}

std::string nameOfCase(const testing::TestParamInfo<QString>& tested) {
    return tested.param.toStdString();
}

INSTANTIATE_TEST_SUITE_P(Battle, EveryExample, testing::ValuesIn(exampleIds()), nameOfCase);

struct ReleasedBattle : testing::TestWithParam<QString> {
    QTemporaryDir folder;

    OpenBattle open() const {
        const QString path = folder.filePath("copy.adjutant");
        overwrite(path, bytesOf(fixture("released/" + GetParam() + ".adjutant")));
        return openBattle(path);
    }
};

TEST_P(ReleasedBattle, ItsHalfDoneRulingIsOnTheSlateAndKeepsItsDice) {
    OpenBattle battle = open();
    const Request draft = battle.session.drafts().value(0);
    ASSERT_FALSE(draft.answers.isEmpty());
    Typist typist(battle.session);
    const int entries = battle.session.journal().size();
    const auto isOpen = [&] {
        return !battle.session.resumed({draft.procedure, draft.subject, {}, draft.due}).answers.isEmpty();
    };
    for (int tries = 0; tries < 20 && isOpen(); ++tries) {
        const view::Slate slate = typist.view().slate.value();
        ASSERT_EQ(slate.problem, "");
        if (slate.canRoll)
            typist.keys("{RollRest}");
        else if (slate.choices)
            typist.table.send(ask::Choose{0});
        else if (!slate.isReady)
            typist.keys(slate.keys.left(1));
        typist.keys("\n");
    }
    ASSERT_FALSE(isOpen()) << typist.slate();
    const QList<Entry> made = battle.session.journal().entries().mid(entries);
    const auto logged = std::ranges::find_if(
        made, [&](const Entry& entry) { return entry.procedure == draft.procedure && entry.due == draft.due; });
    ASSERT_NE(logged, made.end());
    for (const Roll& roll : draft.answers.rolls)
        EXPECT_TRUE(std::ranges::any_of(logged->answers.rolls, [&](const Roll& kept) {
            return kept.dice.key == roll.dice.key && kept.value == roll.value;
        })) << roll.dice.key.toStdString();
}

TEST_P(ReleasedBattle, PlaysOnAndCanBeCorrected) {
    const OpenBattle battle = open();
    Session session(battle.session.sharedRules(), battle.session.journal(), battle.session.drafts());
    EXPECT_FALSE(paired(session.rules(), session.battle()).contacts.isEmpty());
    RandomPlayer player(session, 1);
    for (int moves = 0; moves < 120; ++moves) {
        if (moves % 4 == 0)
            player.attempt(Move::Correct);
        else
            player.move();
        ASSERT_NO_FATAL_FAILURE(checkContacts(paired(session.rules(), session.battle()))) << lastEntries(session);
    }
}

QStringList releasedBattles() {
    return QDir(fixture("released")).entryList({"*.adjutant"}).replaceInStrings(".adjutant", "");
}

INSTANTIATE_TEST_SUITE_P(Stored, ReleasedBattle, testing::ValuesIn(releasedBattles()), nameOfCase);

} // namespace
} // namespace adjutant::test
