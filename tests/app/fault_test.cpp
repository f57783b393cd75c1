// No acknowledged action is lost, whatever happens to the program or its disk.
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "tests/app/cli.h"
#include "tests/support/model/files.h"

#include <QDir>
#include <QScopeGuard>
#include <QThread>

#include <csignal>
#include <iostream>
#include <random>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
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

TEST_F(Faults, OnAFullDiskTheProgramKeepsWhatItAcknowledged) {
    QProcess program;
    {
        const auto full = limitFilesTo(QFileInfo(path).size() + 20000);
        startCli(program, {"battle", "play", path});
    }
    const Ran ran = finish(program, noteLines(1, 15));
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

#endif

} // namespace
} // namespace adjutant::test
