// Files that players already have must go on opening. A fixture is never made again: a new format gets a new one.
#include "model/base/json.h"
#include "model/battle/battle_json.h"
#include "model/storage/battle_tables.h"
#include "model/storage/entry_pack.h"
#include "model/storage/library.h"
#include "tests/support/model/files.h"
#include "tests/support/model/game.h"
#include "tests/support/model/random_play.h"

#include <QDir>
#include <QTemporaryDir>

namespace adjutant::test {
namespace {

using Access = Database::Access;

QStringList schemaOf(const QString& path) {
    return runSql(path, "SELECT sql FROM sqlite_schema ORDER BY name") + runSql(path, "PRAGMA user_version") +
           runSql(path, "PRAGMA application_id");
}

/// A later version may write more, but never less or otherwise.
bool keeps(const QJsonValue& now, const QJsonValue& stored) {
    if (stored.isObject())
        return std::ranges::all_of(stored.toObject().keys(),
                                   [&](const QString& key) { return keeps(now[key], stored[key]); });
    if (!stored.isArray())
        return now == stored;
    bool same = now.toArray().size() == stored.toArray().size();
    for (qsizetype index = 0; same && index < stored.toArray().size(); ++index)
        same = keeps(now[index], stored[index]);
    return same;
}

struct Formats : testing::Test {
    QTemporaryDir folder;

    QString copyOf(const QString& name) const {
        overwrite(folder.filePath(name), bytesOf(fixture("storage/" + name)));
        return folder.filePath(name);
    }
};

TEST_F(Formats, ABattleOfFormat1OpensAndPlaysOn) {
    const QString path = copyOf("battle-1.adjutant");
    const QStringList bodies = runSql(path, "SELECT body FROM entries ORDER BY sequence");
    const QString start = runSql(path, "SELECT body FROM parts WHERE name = 'start'").first();
    OpenBattle open = openBattle(path);
    const Journal& journal = open.session.journal();

    ASSERT_EQ(journal.size(), bodies.size());
    EXPECT_TRUE(keeps(toJson(journal.start()), json::parseObject(start.toUtf8())));
    QSet<QString> kinds;
    for (const Entry& entry : journal.entries()) {
        EXPECT_TRUE(keeps(toJson(entry), json::parseObject(bodies[entry.sequence - 1].toUtf8()))) << entry.sequence;
        kinds << idOf(entry.kind);
    }
    EXPECT_EQ(kinds.size(), 8);
    EXPECT_EQ(journal.battle().unit(UnitId("k1")).name, "<b>50%1 & {x}");
    EXPECT_EQ(journal.battle().unit(UnitId("m2")).strength(), 10);
    EXPECT_EQ(journal.battle().unit(UnitId("r2")).strength(), 6);
    EXPECT_TRUE(journal.isCorrected(1));
    EXPECT_EQ(open.session.drafts().value(0).procedure, "plassey.rocket");
    EXPECT_EQ(open.file->summary().title, "Plassey, 1757");
    EXPECT_EQ(open.file->photographs(), (QList{Photograph{1, 2, "The first test"}}));

    RandomPlayer(open.session, 1).play(30);
    EXPECT_TRUE(readBattle(path).journal.battle() == open.session.battle());
}

TEST_F(Formats, APackThatIsCutShortIsRefusedAndOneThatIsChangedIsSafeToRead) {
    const QByteArray whole = packed(readBattle(copyOf("battle-1.adjutant")).journal.entries().first(5));
    for (qsizetype at = 0; at < whole.size(); ++at) {
        EXPECT_NE(errorOf([&] { unpacked(whole.first(at)); }), "") << at;
        QByteArray changed = whole;
        changed[at] = static_cast<char>(changed[at] ^ 0x55);
        const std::string error = errorOf([&] {
            for (const Entry& entry : unpacked(changed))
                toJson(entry);
        });
        EXPECT_THAT(error, testing::AnyOf("", "it is not as it was written"));
    }
}

TEST_F(Formats, ALibraryOfFormat1Opens) {
    const Library library(copyOf("library-1.sqlite"));
    const Army army = library.army("army-fixture").value();
    EXPECT_EQ(army.name, "East India Company");
    EXPECT_EQ(army.commands.size(), 3);
    EXPECT_EQ(army.units.at(0).strength(), 15);
    EXPECT_EQ(library.troopTypes("plassey").at(0).muster().strength(), 9);
    EXPECT_EQ(library.optionSets("plassey").value("Dry").value("rain"), Value(false));
    EXPECT_EQ(muster(library.scenarios().at(0)).units.size(), 38);
    EXPECT_EQ(library.documents("note", "plassey").value("Club").value("night"), "Tuesday");
    EXPECT_EQ(library.chartCells("plassey").value("chart").value("row/column"), Value(4));
    EXPECT_EQ(library.recentBattles().at(0).sides.at(0).name, "East India Company");
    EXPECT_EQ(library.setting("example"), Value("kept"));
}

TEST_F(Formats, EveryFormatHasAFixtureWhoseMigratedSchemaEqualsAFreshOne) {
    const Library library(folder.filePath("fresh.sqlite"));
    for (int version = 1; version <= runSql(library.path(), "PRAGMA user_version").first().toInt(); ++version)
        EXPECT_EQ(schemaOf(Library(copyOf(QString("library-%1.sqlite").arg(version))).path()),
                  schemaOf(library.path()));

    const QString fresh = startBattle(folder.filePath("fresh.adjutant"), example("plassey")).file->path();
    for (int version = 1; version <= tables::battleFormat().version(); ++version)
        EXPECT_EQ(schemaOf(openBattle(copyOf(QString("battle-%1.adjutant").arg(version))).file->path()),
                  schemaOf(fresh));
}

/// The battle's format, as a later version might have it.
struct Migration : Formats {
    QString path = copyOf("battle-1.adjutant");
    QByteArray original = bytesOf(path);
    Format later = tables::battleFormat();

    Migration() {
        later.steps << QStringList{"ALTER TABLE photographs ADD COLUMN turned INTEGER NOT NULL DEFAULT 90"}
                    << QStringList{"CREATE TABLE maps (name TEXT)"};
    }
};

TEST_F(Migration, RunsEachStepAfterABackup) {
    const QStringList before = schemaOf(path);
    EXPECT_EQ(Database(path, later, Access::Write).value("SELECT turned FROM photographs").toInt(), 90);
    Database::create(folder.filePath("fresh"), later);
    EXPECT_EQ(schemaOf(path), schemaOf(folder.filePath("fresh")));
    EXPECT_EQ(schemaOf(path + ".v1.backup"), before);
    EXPECT_TRUE(readBattle(path + ".v1.backup").journal.entries() ==
                readBattle(fixture("storage/battle-1.adjutant")).journal.entries());
}

TEST_F(Migration, AStepThatFailsChangesNothing) {
    later.steps << QStringList{"DROP TABLE entries", "not a statement"};
    EXPECT_TRUE(faultOf([&] { const Database database(path, later, Access::Write); }));
    EXPECT_TRUE(bytesOf(path) == original);
}

TEST_F(Migration, AReaderLeavesTheOlderFileAsItIs) {
    EXPECT_EQ(Database(path, later, Access::Read).value("SELECT turned FROM photographs").toInt(), 90);
    EXPECT_TRUE(bytesOf(path) == original);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), 1);
}

TEST_F(Formats, AConnectionIsDurableAndEnforcesForeignKeys) {
    Database database(copyOf("battle-1.adjutant"), tables::battleFormat(), Access::Write);
    EXPECT_EQ(database.value("PRAGMA journal_mode").toString(), "delete");
    EXPECT_EQ(database.value("PRAGMA synchronous").toInt(), 3);
    EXPECT_THAT(errorOf([&] { database.run("UPDATE photographs SET entry = 9999"); }),
                testing::HasSubstr("FOREIGN KEY"));
}

TEST_F(Formats, AnErrorAmongTheRowsIsNotTakenForTheirEnd) {
    const Database database(copyOf("battle-1.adjutant"), tables::battleFormat(), Access::Read);
    EXPECT_THAT(errorOf([&] { database.run("SELECT abs(-9223372036854775805 - sequence) FROM entries"); }),
                testing::HasSubstr("overflow"));
}

} // namespace
} // namespace adjutant::test
