#include "model/base/limits.h"
#include "model/battle/table_actions.h"
#include "model/storage/battle_file.h"
#include "model/storage/database.h"
#include "model/storage/entry_pack.h"
#include "model/storage/library.h"
#include "tests/support/model/files.h"
#include "tests/support/model/game.h"
#include "tests/support/model/random_play.h"

#include <QDir>
#include <QTemporaryDir>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

const QByteArray picture("\xff\xd8 not text \0 at all", 21);

struct BattleFileTest : testing::Test {
    QTemporaryDir folder;
#ifdef Q_OS_WIN
    QString path = folder.filePath("Plassey #1 100% Łódź Бой.adjutant");
#else
    QString path = folder.filePath("Plassey #1? 100% é.adjutant");
#endif
    QString other = folder.filePath("other.adjutant");
    std::optional<OpenBattle> open = startBattle(path, example("plassey"));

    Session& session() {
        return open->session;
    }
    QStringList files() const {
        return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
    }

    void writeNotes(int count) {
        for (int number = 1; number <= count; ++number)
            session().note("note " + QString::number(number) + QString(300, u'.'));
    }

    void expectRefusedUntouched(const QString& file, Fault fault, const std::string& cause) const {
        const QByteArray before = bytesOf(file);
        const QStringList neighbours = files();
        EXPECT_EQ(faultOf([&] { openBattle(file); }), fault);
        EXPECT_THAT(errorOf([&] { readBattle(file); }), HasSubstr(file.toStdString() + ": " + cause));
        EXPECT_TRUE(bytesOf(file) == before);
        EXPECT_EQ(files(), neighbours);
    }

    /// The action is refused, the screen does not change, and nothing is lost in a copy.
    void expectToContinueInACopy() {
        const Journal before = session().journal();
        EXPECT_EQ(faultOf([&] { session().note("refused"); }), Fault::Replaced);
        EXPECT_EQ(session().journal().size(), before.size());
        open->continueIn(folder.filePath("rescued.adjutant"));
        session().note("saved");
        const Journal rescued = readBattle(open->file->path()).journal;
        EXPECT_EQ(rescued.size(), before.size() + 1);
        EXPECT_TRUE(rescued.entries() == session().journal().entries());
    }
};

TEST_F(BattleFileTest, NeverOverwritesAndNeverCreatesByOpening) {
    session().note("precious");
    open.reset();
    EXPECT_EQ(faultOf([&] { startBattle(path, example("plassey")); }), Fault::Exists);
    EXPECT_EQ(readBattle(path).journal.size(), 1);
    EXPECT_EQ(faultOf([&] { openBattle(other); }), Fault::Missing);
    EXPECT_EQ(faultOf([&] { startBattle(folder.filePath("no/such.adjutant"), example("plassey")); }), Fault::Missing);
    EXPECT_EQ(files(), QStringList{QFileInfo(path).fileName()});
}

TEST_F(BattleFileTest, WhatWasReadAheadServesOnlyAnUnchangedFile) {
    writeNotes(3);
    EXPECT_TRUE(ReadAhead(path).load(*open->file).journal.entries() == session().journal().entries());

    open->file->sendCopy(other);
    ReadAhead stale(other);
    session().note("since");
    EXPECT_EQ(stale.load(*open->file).journal.size(), 4);

    open.reset();
    overwrite(path, "hello");
    EXPECT_EQ(faultOf([&] { openBattle(path, ReadAhead(path)); }), Fault::Foreign);
}

TEST_F(BattleFileTest, RefusesJunkAndEmptyFiles) {
    for (const QByteArray& junk : {QByteArray(), QByteArray("hello"), QByteArray(9000, 'x')}) {
        overwrite(other, junk);
        expectRefusedUntouched(other, Fault::Foreign, "this is not an Adjutant battle");
    }
    EXPECT_EQ(faultOf([&] { openBattle(folder.path()); }), Fault::Foreign);
}

TEST_F(BattleFileTest, RefusesAnotherProgramsDatabaseAndALibrary) {
    runSql(other, "PRAGMA journal_mode = WAL");
    runSql(other, "CREATE TABLE recipes (name)");
    expectRefusedUntouched(other, Fault::Foreign, "this is not an Adjutant battle");
    const Library library(folder.filePath("library.sqlite"));
    expectRefusedUntouched(library.path(), Fault::Foreign, "this is not an Adjutant battle");
    EXPECT_THAT(errorOf([&] { const Library wrong(path); }), HasSubstr("this is not an Adjutant library"));
}

TEST_F(BattleFileTest, RefusesANewerFile) {
    open.reset();
    runSql(path, "PRAGMA user_version = 99");
    expectRefusedUntouched(path, Fault::Newer, "a newer version of Adjutant wrote this file (format 99");
    EXPECT_EQ(faultOf([&] { recoverBattle(path, other); }), Fault::Newer);
}

TEST_F(BattleFileTest, AChangedLetterIsNoticedAndCostsOneEntry) {
    writeNotes(5);
    session().undo();
    open->file->addPhotograph(2, picture, "kept");
    open.reset();
    overwrite(path, bytesOf(path).replace("note 3", "note 8"));
    expectRefusedUntouched(path, Fault::Damaged, "this file is damaged (entry 3");

    const Recovery recovery = recoverBattle(path, other);
    EXPECT_EQ(recovery.describe().toString(),
              "5 entries were recovered. 1 could not be read, at entry 3. Check the armies against the table.");
    const OpenBattle recovered = openBattle(other);
    EXPECT_EQ(recovered.session.journal().inForce(), (QList{1, 2, 3, 4}));
    EXPECT_EQ(recovered.session.journal().entry(3).title.toString(), "Lost entry");
    EXPECT_EQ(recovered.file->photographs().value(0).caption, "kept");
}

TEST_F(BattleFileTest, APackAndItsEntriesStandInForEachOther) {
    writeNotes(entriesInPack + 2);
    open->file->sendCopy(other);
    EXPECT_EQ(runSql(other, "SELECT name FROM parts WHERE name LIKE 'pack%'").size(), 1);
    runSql(other, "UPDATE parts SET body = 'x' WHERE name LIKE 'pack%'");
    EXPECT_TRUE(readBattle(other).journal.entries() == session().journal().entries());

    runSql(path, "DELETE FROM entries WHERE sequence = 3");
    EXPECT_TRUE(recoverBattle(path, folder.filePath("new")).lost.isEmpty());
    EXPECT_TRUE(readBattle(folder.filePath("new")).journal.entries() == session().journal().entries());
}

TEST_F(BattleFileTest, AMissingLastEntryIsNoticed) {
    writeNotes(3);
    open.reset();
    runSql(path, "DELETE FROM entries WHERE sequence = 3");
    expectRefusedUntouched(path, Fault::Damaged, "this file is damaged (entry 3 is missing)");
    EXPECT_EQ(recoverBattle(path, other).lost, QList{3});
}

TEST_F(BattleFileTest, AFileCutShortGivesBackItsBeginning) {
    writeNotes(100);
    const QList<Entry> entries = session().journal().entries();
    open.reset();
    ASSERT_TRUE(QFile::resize(path, QFileInfo(path).size() - 15000));
    expectRefusedUntouched(path, Fault::Damaged, "this file is damaged");

    const Recovery recovery = recoverBattle(path, other);
    EXPECT_GT(recovery.entries, 50);
    EXPECT_EQ(recovery.entries + recovery.lost.size(), 100);
    EXPECT_TRUE(readBattle(other).journal.entries().first(50) == entries.first(50));
}

TEST_F(BattleFileTest, TheStartAndTheScenarioStandInForEachOther) {
    session().set(RecordId("m1"), "strength", 3);
    const Battle battle = session().battle();
    for (const QString part : {"start", "scenario"}) {
        const QString damaged = folder.filePath(part);
        open->file->sendCopy(damaged);
        runSql(damaged, "UPDATE parts SET body = 'x' WHERE name = '" + part + "'");
        recoverBattle(damaged, damaged + battleSuffix);
        EXPECT_TRUE(readBattle(damaged + battleSuffix).journal.battle() == battle);
    }
}

TEST_F(BattleFileTest, WhicheverPageIsWipedItOpensWholeOrIsRefused) {
    RandomPlayer(session(), 1).play(40);
    const QList<Entry> entries = session().journal().entries();
    open.reset();
    const QByteArray whole = bytesOf(path);
    constexpr int page = 4096;
    for (int at = page; at < whole.size(); at += page) {
        SCOPED_TRACE(at / page);
        overwrite(path, QByteArray(whole).replace(at, page, QByteArray(page, '\0')));
        const auto fault = faultOf([&] { EXPECT_TRUE(openBattle(path).session.journal().entries() == entries); });
        EXPECT_EQ(fault.value_or(Fault::Damaged), Fault::Damaged);

        QFile::remove(other);
        Recovery recovery;
        if (const std::string error = errorOf([&] { recovery = recoverBattle(path, other); }); !error.empty()) {
            EXPECT_THAT(error, HasSubstr("its armies cannot be read"));
            continue;
        }
        const Journal recovered = readBattle(other).journal;
        for (const Entry& entry : entries)
            EXPECT_TRUE(recovery.lost.contains(entry.sequence) || recovered.entries().contains(entry));
    }
}

TEST_F(BattleFileTest, HasOneWriterByAnyNameAndAnyNumberOfReaders) {
    session().note("one");
#ifdef Q_OS_WIN
    other = path.toUpper();
#else
    ASSERT_TRUE(QFile::link(path, other));
#endif
    EXPECT_EQ(faultOf([&] { openBattle(path); }), Fault::InUse);
    EXPECT_EQ(faultOf([&] { openBattle(other); }), Fault::InUse);
    const auto reader = BattleFile::openForReading(path);
    session().note("two");
    EXPECT_EQ(reader->load().journal.size(), 2);
    EXPECT_EQ(faultOf([&] { reader->save({}, {}); }), Fault::ReadOnly);
    open.reset();
    EXPECT_EQ(openBattle(other).session.journal().size(), 2);
}

TEST_F(BattleFileTest, IsMadeAndCopiedInAVeryDeepFolder) {
    const QString deep = folder.filePath(QString("a folder with a long name/").repeated(12));
    makeFolder(deep);
    startBattle(deep + "deep.adjutant", example("plassey")).sendCopy(deep + "copy.adjutant");
    EXPECT_EQ(readSummary(deep + "copy.adjutant").rules, "plassey");
}

#ifdef Q_OS_WIN

TEST_F(BattleFileTest, CannotBeDeletedOrMovedWhileItIsPlayed) {
    EXPECT_FALSE(QFile::remove(path));
    EXPECT_FALSE(QDir().rename(path, other));
    writeNotes(2);
    EXPECT_TRUE(open->file->isStillThere());
    EXPECT_EQ(readBattle(path).journal.size(), 2);
}

TEST_F(BattleFileTest, ItsLockIsHidden) {
    const QFileInfo lock(folder.filePath(u'.' + QFileInfo(path).fileName() + ".lock"));
    EXPECT_TRUE(lock.exists() && lock.isHidden());
}

TEST_F(BattleFileTest, ANameThatWindowsRefusesIsGivenAsTheCause) {
    EXPECT_THAT(errorOf([&] { startBattle(folder.filePath("who?.adjutant"), example("plassey")); }),
                HasSubstr("Windows allows none of"));
    EXPECT_THAT(errorOf([&] { open->sendCopy(folder.filePath("nul.adjutant")); }), HasSubstr("for a device"));
}

TEST_F(BattleFileTest, ACopyDoesNotReplaceAFileThatIsBeingRead) {
    open->sendCopy(other);
    const auto reader = BattleFile::openForReading(other);
    EXPECT_EQ(faultOf([&] { open->sendCopy(other, true); }), Fault::InUse);
}

#else

TEST_F(BattleFileTest, NoticesBeingDeleted) {
    writeNotes(2);
    open->file->addPhotograph(1, picture);
    ASSERT_TRUE(QFile::remove(path));
    expectToContinueInACopy();
    EXPECT_EQ(open->file->image(open->file->photographs().at(0).id), picture);
    EXPECT_FALSE(QFile::exists(path));
}

TEST_F(BattleFileTest, NoticesAnotherFileTakingItsName) {
    writeNotes(2);
    open->file->sendCopy(other);
    ASSERT_TRUE(QFile::remove(path) && QFile::rename(other, path));
    expectToContinueInACopy();
    EXPECT_EQ(readBattle(path).journal.size(), 2);
}

#endif

TEST_F(BattleFileTest, NoticesBeingOverwrittenByACopyThatWentItsOwnWay) {
    overwrite(other, bytesOf(path));
    openBattle(other).session.note("theirs");
    session().note("ours");
    overwrite(path, bytesOf(other));
    expectToContinueInACopy();
    EXPECT_TRUE(bytesOf(path) == bytesOf(other));
}

TEST_F(BattleFileTest, NoticesBeingOverwrittenByJunkOrNothing) {
    for (const QByteArray& junk : {QByteArray(9000, 'x'), QByteArray()}) {
        overwrite(path, junk);
        EXPECT_EQ(faultOf([&] { session().note("refused"); }), Fault::Replaced);
        EXPECT_TRUE(bytesOf(path) == junk);
    }
    expectToContinueInACopy();
}

TEST_F(BattleFileTest, SendsAWholeCopyWithItsDraftsAndPhotographs) {
    keepDraft(session(), {action::lose, RecordId("m1")});
    open->file->addPhotograph(0, picture);
    open->file->sendCopy(other);
    EXPECT_TRUE(openBattle(other).session.drafts() == session().drafts());
    EXPECT_EQ(BattleFile::openForReading(other)->photographs(), open->file->photographs());

    session().note("later");
    EXPECT_EQ(faultOf([&] { open->file->sendCopy(other); }), Fault::Exists);
    EXPECT_EQ(faultOf([&] { open->file->sendCopy(path, true); }), Fault::InUse);
    open->file->sendCopy(other, true);
    EXPECT_EQ(readSummary(other).entries, 1);
}

TEST_F(BattleFileTest, PlaysOnFromAnEarlierEntryWithThePhotographsUpToIt) {
    session().set(RecordId("m1"), "strength", 5);
    session().set(RecordId("m1"), "strength", 2);
    const int early = open->file->addPhotograph(1, picture, "early");
    open->file->addPhotograph(2, picture, "late");
    const auto branch = BattleFile::create(other, open->file->load().upTo(1), open->file.get());
    EXPECT_EQ(branch->load().journal.battle().unit(UnitId("m1")).strength(), 5);
    EXPECT_EQ(branch->photographs(), (QList{Photograph{early, 1, "early"}}));
}

TEST_F(BattleFileTest, KeepsCaptionsAndRefusesPhotographsThatDoNotFit) {
    BattleFile& file = *open->file;
    const int id = file.addPhotograph(0, picture);
    file.setCaption(id, awkwardTexts[0]);
    EXPECT_THAT(errorOf([&] { file.addPhotograph(1, picture); }), HasSubstr("there is no entry 1"));
    EXPECT_THAT(errorOf([&] { file.addPhotograph(0, QByteArray(limits::fileBytes + 1, 'x')); }), HasSubstr("32 MB"));
    EXPECT_THAT(errorOf([&] { file.setCaption(id, QString(limits::textLength + 1, u'x')); }), HasSubstr("10000"));
    EXPECT_EQ(file.photographs(), (QList{Photograph{id, 0, awkwardTexts[0]}}));
    file.removePhotograph(id);
    EXPECT_THAT(errorOf([&] { file.image(id); }), HasSubstr("there is no photograph"));
}

TEST_F(BattleFileTest, TheSummaryFollowsTheResultAndItsUndoing) {
    session().set(RecordId("eic"), "player", "Ann");
    session().resolve({action::end, {}, {.facts = {{"verdict", "eic"}}}});
    const BattleSummary won = readSummary(path);
    EXPECT_TRUE(won.over);
    EXPECT_EQ(won.winner, "eic");
    EXPECT_EQ(won.sides[0], (SideSummary{"eic", "East India Company", "Ann", example("plassey").armies[0].id}));
    EXPECT_EQ(won.lastPlayed.toMSecsSinceEpoch(), session().journal().entry(2).time);
    session().undo();
    EXPECT_FALSE(readSummary(path).over);
}

TEST_F(BattleFileTest, ReadingRunsNoRuleAndNeedsNone) {
    Battle start = session().battle();
    start.rules = "from-the-future";
    BattleFile::create(other, {open->scenario, Journal(start)});
    EXPECT_TRUE(readBattle(other).journal.battle() == start);
    EXPECT_THAT(errorOf([&] { openBattle(other); }), HasSubstr("unknown rule set “from-the-future”"));
}

TEST_F(BattleFileTest, RefusesToWriteWhatCouldNotBeReadBack) {
    const Entry good{.sequence = 1, .moment = session().battle().now};
    Entry bad = good;
    bad.sequence = 2;
    bad.results.insert("text", QString(limits::textLength + 1, u'x'));
    EXPECT_THAT(errorOf([&] { open->file->save({good, bad}, {}); }), HasSubstr("limit of 10000 characters"));
    EXPECT_EQ(readBattle(path).journal.size(), 0);
    session().note("still writable");
    EXPECT_EQ(readBattle(path).journal.size(), 1);
}

TEST_F(BattleFileTest, RefusesAnArmyPastTheLimitAndLeavesNoFile) {
    Scenario scenario = example("plassey");
    scenario.armies[0].units.resize(limits::unitsInArmy + 1);
    EXPECT_THAT(errorOf([&] { BattleFile::create(other, {scenario, session().journal()}); }), HasSubstr("2000 units"));
    open.reset();
    EXPECT_EQ(files().size(), 1);
}

TEST(Limits, ABattleStopsAtItsLastEntry) {
    Journal journal(muster(example("plassey")));
    for (Entry entry{.sequence = 1}; entry.sequence < limits::entriesInBattle; ++entry.sequence)
        journal.append(entry);
    Session session(ruleSet("plassey"), std::move(journal));
    session.note("the last");
    EXPECT_THAT(errorOf([&] { session.note("one more"); }), HasSubstr("limit of 200000 entries"));
    EXPECT_EQ(session.journal().size(), limits::entriesInBattle);
}

} // namespace
} // namespace adjutant::test
