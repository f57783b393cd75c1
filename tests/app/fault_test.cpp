// No acknowledged action is lost, whatever happens to the program or its disk.
#include "app/cli/program.h"
#include "model/base/write_file.h"
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "tests/app/cli.h"
#include "tests/app/windows_disk.h"
#include "tests/support/model/files.h"

#include <QDir>
#include <QScopeGuard>
#include <QThread>

#include <csignal>
#include <iostream>
#include <random>
#include <sstream>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using Faults = WithBattle;

/// Long enough to span pages, so that a write can be torn.
QString noteText(int sequence) {
    return QString::number(sequence) + QString(sequence % 5 * 1500, u'.');
}

QByteArray noteLines(int first, int count) {
    QByteArray lines;
    for (int sequence = first; sequence < first + count; ++sequence)
        lines += R"({"do": "note", "text": ")" + noteText(sequence).toUtf8() + "\"}\n";
    return lines;
}

void expectNotesInOrder(const Journal& journal) {
    for (const Entry& entry : journal.entries())
        ASSERT_TRUE(entry.details.toString() == noteText(entry.sequence)) << "entry " << entry.sequence;
}

TEST_F(Faults, KilledTwoHundredTimesWhileWritingItLosesNoAcknowledgedAction) {
    std::mt19937 random(1757); // NOLINT(bugprone-random-generator-seed): the same delays each run
    int killedInACommit = 0;
    int saved = 0;
    for (int round = 0; round < 200; ++round) {
        SCOPED_TRACE(round);
        if (round % 10 == 0) { // so that opening stays quick
            path = folder.filePath(QString::number(round));
            startBattle(path, example("plassey"));
            saved = 0;
        }
        QProcess program;
        startCli(program, {"battle", "play", path});
        program.write(noteLines(saved + 1, 16));
        ASSERT_TRUE(program.waitForReadyRead(-1)) << program.readAllStandardError().toStdString();
        QThread::usleep(random() % 8000);
        program.kill();
        const int acknowledged = saved + static_cast<int>(finish(program).replies().size());
        killedInACommit += QFile::exists(path + "-journal") ? 1 : 0;

        // A reader and a writer take turns at being the first to find what was left.
        const Journal journal = round % 2 == 0 ? readBattle(path).journal : openBattle(path).session.journal();
        saved = journal.size();
        ASSERT_GE(saved, acknowledged);
        ASSERT_LE(saved, acknowledged + 1);
        expectNotesInOrder(journal);
    }
    RecordProperty("killed_in_a_commit", killedInACommit);
    EXPECT_GT(killedInACommit, 0);
}

TEST_F(Faults, ASecondProgramMayReadAndCopyButNotWrite) {
    QProcess first;
    startCli(first, {"battle", "play", path});
    first.write(noteLines(1, 1));
    ASSERT_TRUE(first.waitForReadyRead(-1));

    const Ran second = runCli({"battle", "play", path}, noteLines(1, 1));
    EXPECT_EQ(second.status, 1);
    EXPECT_THAT(second.err, HasSubstr("open in another window or program"));

    for (int next = 2; next < 100; next += 10) {
        first.write(noteLines(next, 10));
        first.waitForBytesWritten();
        expectNotesInOrder(readBattle(path).journal);
        const QString copy = folder.filePath(QString::number(next));
        BattleFile::openForReading(path)->sendCopy(copy);
        expectNotesInOrder(readBattle(copy).journal);
    }
    EXPECT_EQ(finish(first).status, 0);
    EXPECT_EQ(openBattle(path).session.journal().size(), 101);
}

TEST_F(Faults, AProgramWhoseFileIsReplacedSaysSoAndStops) {
    const QByteArray atTheStart = bytesOf(path);
    QProcess program;
    startCli(program, {"battle", "play", path});
    program.write(noteLines(1, 1));
    ASSERT_TRUE(program.waitForReadyRead(-1));
    overwrite(path, atTheStart);

    const Ran ran = finish(program, noteLines(2, 3));
    EXPECT_EQ(ran.status, 1);
    ASSERT_EQ(ran.replies().size(), 2);
    EXPECT_EQ(ran.replies().last().value("status"), "failed");
    EXPECT_THAT(ran.err, HasSubstr("replaced"));
    EXPECT_TRUE(bytesOf(path) == atTheStart);
}

TEST_F(Faults, NoExportIsWrittenOverABattleOrALibraryByAnyName) {
    const QString roster = folder.filePath("roster.csv");
    writeFile(roster, "Unit,Models\nCretans,9\n");
    const QString library = Library(folder.filePath("library.sqlite")).path();
    const QString renamed = folder.filePath("game.json");
    const QString damaged = folder.filePath("damaged.adjutant");
    overwrite(renamed, bytesOf(path));
    overwrite(damaged, "what is left");
    for (const QString& precious : {path, library, renamed, damaged}) {
        const QByteArray before = bytesOf(precious);
        for (const QStringList& command :
             {QStringList{"roster", "convert", roster, "--rules", "wab"}, QStringList{"battle", "report", path}}) {
            const Ran ran = runCli(command + QStringList{"--format", "json", "--output", precious});
            EXPECT_EQ(ran.status, 1);
            EXPECT_THAT(ran.err, HasSubstr("so nothing is written over it"));
        }
        EXPECT_TRUE(bytesOf(precious) == before);
    }
}

TEST_F(Faults, TheCommandLineNamesTheWaysOut) {
    runCli({"battle", "play", path}, noteLines(1, 1));
    overwrite(folder.filePath(".game.adjutant.lock"), "1\nadjutant\nanother-laptop\n");
    EXPECT_THAT(runCli({"battle", "play", path}, noteLines(2, 1)).err, HasSubstr("add --anyway"));
    EXPECT_EQ(runCli({"battle", "play", path, "--anyway"}, noteLines(2, 1)).status, 0);
    ASSERT_TRUE(QFile::resize(path, 9000));
    const Ran ran = runCli({"battle", "show", path});
    EXPECT_THAT(ran.err, HasSubstr("battle recover"));
    EXPECT_THAT(ran.err, HasSubstr(backupsOfBattle(path).value(0).path.toStdString() + '\n'));
    EXPECT_EQ(readSummary(backupsOfBattle(path).value(0).path).entries, 1);
}

#ifdef Q_OS_UNIX

/// Stands in for a full disk: no file may grow past `bytes` until the guard goes.
[[nodiscard]] auto limitFilesTo(qint64 bytes) {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{static_cast<rlim_t>(bytes), usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    return qScopeGuard([usual] { setrlimit(RLIMIT_FSIZE, &usual); });
}

Ran playWithRoomFor(qint64 bytes, const QString& path, const QByteArray& lines) {
    QProcess program;
    {
        const auto full = limitFilesTo(bytes);
        startCli(program, {"battle", "play", path});
    }
    return finish(program, lines);
}

#else

/// In this process, since no other would have the limit.
Ran playWithRoomFor(qint64 bytes, const QString& path, const QByteArray& lines) {
    std::istringstream in(lines.toStdString());
    std::ostringstream out;
    std::ostringstream err;
    const auto full = limitFilesTo(bytes);
    const int status = cli::run({"battle", "play", path}, {in, out, err});
    return {status, out.str(), err.str()};
}

#endif

TEST_F(Faults, OnAFullDiskTheProgramKeepsWhatItAcknowledged) {
    const Ran ran = playWithRoomFor(QFileInfo(path).size() + 20000, path, noteLines(1, 15));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("the disk is full"));
    ASSERT_GT(ran.replies().size(), 1);
    const Journal journal = openBattle(path).session.journal();
    EXPECT_EQ(journal.size(), ran.replies().size() - 1);
    expectNotesInOrder(journal);
}

TEST_F(Faults, OnAFullDiskNothingChangesAndPlayGoesOnOnceThereIsRoom) {
    OpenBattle open = openBattle(path);
    Library library(folder.filePath("library.sqlite"));
    Army army = example("plassey").armies[0];
    const QStringList files = QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
    for (const qint64 room : {qint64(0), qint64(5000), QFileInfo(path).size()}) {
        QList<std::optional<Fault>> faults;
        {
            const auto full = limitFilesTo(room);
            faults << faultOf([&] { open.session.note(QString(9000, u'x')); });
            if (room <= 5000)
                faults << faultOf([&] { open.continueIn(folder.filePath("copy")); })
                       << faultOf([&] { open.file->sendCopy(folder.filePath("copy")); })
                       << faultOf([&] { library.saveArmy(army); }) << faultOf([&] { library.backUp(); });
        }
        EXPECT_THAT(faults, testing::Each(Fault::Full)) << room;
        EXPECT_EQ(open.session.journal().size(), 0);
    }
    EXPECT_TRUE(library.armies().isEmpty() && library.backups().isEmpty());
    open.session.note(noteText(1));
    EXPECT_EQ(readBattle(path).journal.size(), 1);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), files);
}

TEST_F(Faults, OnAFullDiskAnExportFailsAndLeavesTheOldFile) {
    const QString report = folder.filePath("report.html");
    writeFile(report, "last week's");
    const QStringList files = QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
    for (const int size : {100, 100000}) { // within Qt's buffer, and past it
        const auto full = limitFilesTo(50);
        EXPECT_THAT(errorOf([&] { writeFile(report, QByteArray(size, 'x')); }), HasSubstr("could not be written"));
    }
    EXPECT_THAT(errorOf([&] { writeFile(report, [](QIODevice&) { throw Error(Text::verbatim("stopped")); }); }),
                "stopped");
    EXPECT_EQ(bytesOf(report), "last week's");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), files);
}

#ifdef Q_OS_UNIX

TEST_F(Faults, AnExportMayGoToAPipe) {
    const QStringList report{"battle", "report", path, "--format", "markdown"};
    const std::string expected = runCli(report).out;
    ASSERT_THAT(expected, HasSubstr("Plassey"));
    EXPECT_EQ(runCli(report + QStringList{"--output", "/dev/stdout"}).out, expected);

    const QString pipe = folder.filePath("pipe");
    ASSERT_EQ(mkfifo(QFile::encodeName(pipe).constData(), 0600), 0);
    QProcess program;
    startCli(program, report + QStringList{"--output", pipe});
    EXPECT_EQ(bytesOf(pipe).toStdString(), expected);
    EXPECT_EQ(finish(program).status, 0);
}

/// For a child process. Permissions mean nothing to root, so it first becomes a user who owns nothing.
[[noreturn]] void tellAsAnOrdinaryUser(const QList<std::function<void()>>& actions) {
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0 && (setgid(nobody) != 0 || setuid(nobody) != 0))
        _exit(1);
    QString told;
    for (const auto& action : actions)
        told += u'[' + QString::fromStdString(errorOf(action)).section(": ", 1) + u']';
    std::cerr << told.toStdString();
    _exit(0);
}

constexpr QFile::Permissions readable = QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther;
constexpr QFile::Permissions writable = QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther;
constexpr QFile::Permissions enterable = QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther;

TEST_F(Faults, ABattleInAReadOnlyFolderCanBeReadAndPlayedOnElsewhere) {
    const QTemporaryDir elsewhere;
    const QString copy = elsewhere.filePath("copy");
    QFile::setPermissions(elsewhere.path(), readable | writable | enterable);
    QFile::setPermissions(path, readable | writable);
    QFile::setPermissions(folder.path(), readable | enterable);
    const QList<std::function<void()>> actions{
        [&] { openBattle(path); }, [&] { startBattle(folder.filePath("new"), example("plassey")); },
        [&] { BattleFile::openForReading(path)->sendCopy(copy); }, [&] { openBattle(copy).session.note("on"); }};
    EXPECT_EXIT(tellAsAnOrdinaryUser(actions), testing::ExitedWithCode(0),
                HasSubstr("[its folder is read-only][its folder is read-only][][]"));
    QFile::setPermissions(folder.path(), readable | writable | enterable);
    EXPECT_EQ(readBattle(copy).journal.size(), 1);
}

TEST_F(Faults, AReadOnlyFileCanBeReadButNotPlayed) {
    QFile::setPermissions(folder.path(), readable | writable | enterable);
    QFile::setPermissions(path, readable);
    const QList<std::function<void()>> actions{[&] { readBattle(path); }, [&] { openBattle(path); }};
    EXPECT_EXIT(tellAsAnOrdinaryUser(actions), testing::ExitedWithCode(0), HasSubstr("[][this file is read-only]"));
}

TEST_F(Faults, AnotherUsersLockBlocksOnlyWhileItIsHeld) {
    if (geteuid() != 0)
        GTEST_SKIP() << "It takes root to be two users";
    ASSERT_EQ(chmod(QFile::encodeName(folder.path()).constData(), 01777), 0); // as /tmp: only its owner may remove it
    QFile::setPermissions(path, readable | writable);
    const QString lock = folder.filePath(".game.adjutant.lock");
    const QList<std::function<void()>> play{[&] { openBattle(path).session.note("on"); }};
    QByteArray left;
    {
        const OpenBattle theirs = openBattle(path);
        left = bytesOf(lock);
        EXPECT_EXIT(tellAsAnOrdinaryUser(play), testing::ExitedWithCode(0), HasSubstr("open in another window"));
    }
    overwrite(lock, left);
    const QList<std::function<void()>> twice{[&] {
        const OpenBattle first = openBattle(path);
        openBattle(path);
    }};
    EXPECT_EXIT(tellAsAnOrdinaryUser(play + twice), testing::ExitedWithCode(0), HasSubstr("[][this battle is open in"));

    QFile::setPermissions(lock, QFile::ReadOwner);
    const QList<std::function<void()>> anyway{[&] { openBattle(path, {}, DoubtfulLock::Break).session.note("on"); }};
    EXPECT_EXIT(tellAsAnOrdinaryUser(play + anyway), testing::ExitedWithCode(0), HasSubstr("open by another user][]"));
    EXPECT_EQ(readBattle(path).journal.size(), 2);
}

TEST_F(Faults, AFolderThatTurnsReadOnlyInPlayRefusesTheAction) {
    QFile::setPermissions(folder.path(), readable | writable | enterable);
    const QString own = folder.filePath("own");
    std::optional<OpenBattle> open;
    const QList<std::function<void()>> actions{[&] {
                                                   QDir().mkdir(own);
                                                   open = startBattle(own + "/game", example("plassey"));
                                                   open->session.note(noteText(1));
                                                   QFile::setPermissions(own, readable | enterable);
                                               },
                                               [&] { open->session.note("refused"); },
                                               [&] { open->continueIn(folder.filePath("copy")); },
                                               [&] { open->session.note(noteText(2)); }};
    EXPECT_EXIT(tellAsAnOrdinaryUser(actions), testing::ExitedWithCode(0),
                HasSubstr("[][this file or its folder is read-only][][]"));
    QFile::setPermissions(own, readable | writable | enterable);
    const Journal journal = readBattle(folder.filePath("copy")).journal;
    EXPECT_EQ(journal.size(), 2);
    expectNotesInOrder(journal);
}

#else

TEST_F(Faults, ABattleInAReadOnlyFolderCanBeReadAndPlayedOnElsewhere) {
    const QTemporaryDir elsewhere;
    const QString copy = elsewhere.filePath("copy");
    const auto readOnly = refuseNewFilesIn(folder.path());
    EXPECT_THAT(errorOf([&] { openBattle(path); }), HasSubstr("its folder is read-only"));
    EXPECT_THAT(errorOf([&] { startBattle(folder.filePath("new"), example("plassey")); }),
                HasSubstr("its folder is read-only"));
    EXPECT_THAT(errorOf([&] { BattleFile::openForReading(path)->sendCopy(folder.filePath("new")); }),
                HasSubstr("its folder is read-only"));
    BattleFile::openForReading(path)->sendCopy(copy);
    openBattle(copy).session.note("on");
    EXPECT_EQ(readBattle(copy).journal.size(), 1);
}

TEST_F(Faults, AReadOnlyFileCanBeReadButNotPlayed) {
    ASSERT_TRUE(QFile::setPermissions(path, QFile::ReadOwner));
    EXPECT_EQ(readBattle(path).journal.size(), 0);
    EXPECT_THAT(errorOf([&] { openBattle(path); }), HasSubstr("this file is read-only"));
}

TEST_F(Faults, AFolderThatTurnsReadOnlyInPlayRefusesTheAction) {
    const QTemporaryDir elsewhere;
    OpenBattle open = openBattle(path);
    open.session.note(noteText(1));
    const auto readOnly = refuseNewFilesIn(folder.path());
    EXPECT_THAT(errorOf([&] { open.session.note("refused"); }), HasSubstr("its folder"));
    open.continueIn(elsewhere.filePath("copy"));
    open.session.note(noteText(2));
    const Journal journal = readBattle(elsewhere.filePath("copy")).journal;
    EXPECT_EQ(journal.size(), 2);
    expectNotesInOrder(journal);
}

#endif

} // namespace
} // namespace adjutant::test
