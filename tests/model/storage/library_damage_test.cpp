// The library always opens, loses only what cannot be read, and keeps its good backups.
#include "model/storage/library.h"
#include "tests/support/model/files.h"
#include "tests/support/model/game.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <random>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

constexpr int libraryPage = 4096;

struct LibraryDamage : testing::Test {
    QTemporaryDir folder;
    QString path = folder.filePath("library.sqlite");
    QList<Army> armies;
    Backup backup;
    QByteArray whole;

    LibraryDamage() {
        Library library(path);
        for (Army army : example("plassey").armies) {
            army.rules = "plassey";
            library.saveArmy(army);
        }
        library.setSetting("text-size", 150);
        armies = library.armies();
        backup = library.backUp();
        whole = bytesOf(path);
    }

    static QByteArray flipped(QByteArray bytes, qsizetype at, int bit) {
        bytes[at] = static_cast<char>(bytes[at] ^ (1 << bit));
        return bytes;
    }
    /// The first brace after those words stops being one.
    void spoilJsonAfter(const QByteArray& words) const {
        overwrite(path, flipped(whole, whole.indexOf('{', whole.indexOf(words)), 0));
    }
    /// Gives the latest backup another date, as a wrong or an earlier clock would have.
    void dateLatestBackup(const QDate& date) const {
        const QFileInfo file(BackupFolder(path + ".backups", ".sqlite").list().first().path);
        ASSERT_TRUE(
            QFile::rename(file.filePath(), file.dir().filePath(date.toString("yyyyMMdd") + file.fileName().mid(8))));
    }
    static std::string storyOf(const std::optional<Mishap>& mishap) {
        return mishap.value_or(Mishap()).story.toString().toStdString();
    }
    static QList<Unit> unitsIn(const QList<Army>& armies) {
        QList<Unit> units;
        for (const Army& army : armies)
            units << army.units;
        return units;
    }
};

TEST_F(LibraryDamage, OneThatIsEmptyHeadlessCutShortOrDeletedOpensAndOffersItsBackup) {
    const QList<std::optional<QByteArray>> files{QByteArray(), QByteArray(libraryPage, '\0') + whole.mid(libraryPage),
                                                 whole.left(9000), std::nullopt};
    for (const std::optional<QByteArray>& file : files) {
        SCOPED_TRACE(file.value_or("none").size());
        QFile::remove(path + ".damaged");
        file ? overwrite(path, *file) : void(QFile::remove(path));
        Library library(path);
        const Mishap mishap = library.takeMishap().value();
        EXPECT_FALSE(library.takeMishap());
        EXPECT_EQ(mishap.backup.value().path, backup.path);
        library.restore(*mishap.backup);
        EXPECT_EQ(library.armies(), armies);
        EXPECT_TRUE(!file || bytesOf(path + ".damaged") == *file);
    }
}

TEST_F(LibraryDamage, AnOlderBackupIsOfferedWhenTheNewerOnesAreDamaged) {
    {
        Library library(path);
        overwrite(library.backUp().path, "junk");
        runSql(library.backUp().path, "UPDATE units SET fields = 'x' WHERE position = 0");
        EXPECT_EQ(faultOf([&] { library.restore(library.backups().first()); }), Fault::Damaged);
    }
    overwrite(path, {});
    EXPECT_EQ(Library(path).takeMishap().value().backup.value().path, backup.path);
}

TEST_F(LibraryDamage, ABadSettingCostsOnlyItself) {
    spoilJsonAfter("text-size");
    Library library(path);
    EXPECT_EQ(library.setting("text-size", 100), Value(100));
    EXPECT_THAT(storyOf(library.takeMishap()), HasSubstr("All of it could be read but “text-size”"));
    EXPECT_EQ(library.armies(), armies);
}

TEST_F(LibraryDamage, ABadUnitCostsOnlyItselfAndIsNotBackedUp) {
    dateLatestBackup(QDate::currentDate().addDays(-2));
    spoilJsonAfter("39th Foot");
    Library library(path);
    EXPECT_THAT(storyOf(library.takeMishap()), HasSubstr("but “39th Foot”"));
    armies[0].units.removeFirst();
    EXPECT_EQ(library.armies(), armies);
    for (const Backup& made : library.backups())
        EXPECT_THAT(runSql(made.path, "SELECT name FROM units WHERE NOT json_valid(fields)"), testing::IsEmpty());
}

TEST_F(LibraryDamage, UnitsOutliveTheirArmysOrTheirCommandsRecord) {
    for (const char* damage : {"UPDATE armies SET fields = 'x'", "UPDATE commands SET fields = 'x'",
                               "UPDATE armies SET id = 'x' || id", "DELETE FROM commands"}) {
        overwrite(path, whole);
        runSql(path, damage);
        Library library(path);
        library.backUp();
        EXPECT_TRUE(library.takeMishap()) << damage;
        EXPECT_THAT(unitsIn(library.armies("plassey")), testing::UnorderedElementsAreArray(unitsIn(armies))) << damage;
    }
}

TEST_F(LibraryDamage, WhicheverBitIsFlippedItOpensAndMoreThanOneUnitGoesOnlyWithAnOffer) {
    std::mt19937 random(1757); // NOLINT(bugprone-random-generator-seed): the same bits each run
    const QList<Unit> units = unitsIn(armies);
    int mended = 0;
    for (int round = 0; round < 150; ++round) {
        qsizetype at = 0;
        do // most of the file is empty space
            at = static_cast<qsizetype>(random() % whole.size());
        while (at >= 100 && whole[at] == '\0');
        SCOPED_TRACE(at);
        overwrite(path, flipped(whole, at, static_cast<int>(random() % 8)));
        const auto library = Library::openAnyhow(path);
        library->setting("text-size");
        library->recentBattles();
        QFile::remove(library->backUp().path);
        const QList<Unit> left = unitsIn(library->armies());
        const auto changed = std::ranges::count_if(units, [&](const Unit& unit) { return !left.contains(unit); });
        const std::optional<Mishap> mishap = library->takeMishap();
        mended += mishap ? 1 : 0;
        EXPECT_TRUE(changed <= 1 || (mishap && mishap->backup)) << changed;
    }
    EXPECT_GT(mended, 20);
}

TEST_F(LibraryDamage, ABadPageCostsOnlyTheUnitsOnIt) {
    Army large = armies[0];
    for (int copy = 0; copy < 300; ++copy)
        large.units << armies[0].units[1];
    large.units[150].name = "Midway";
    Library(path).saveArmy(large);
    QByteArray bytes = bytesOf(path);
    overwrite(path, bytes.replace(bytes.indexOf("Midway") / libraryPage * libraryPage, libraryPage,
                                  QByteArray(libraryPage, '\0')));
    Library library(path);
    EXPECT_THAT(storyOf(library.takeMishap()), HasSubstr("part of it could not be read"));
    EXPECT_GT(library.army(large.id).value().units.size(), 260);
    EXPECT_EQ(library.army(armies[1].id), armies[1]);
}

TEST_F(LibraryDamage, AFileThatIsNewerOrNoLibraryIsLeftAloneAndAnotherStandsIn) {
    runSql(path, "PRAGMA user_version = 99");
    overwrite(folder.filePath("thesis.pdf"), "%PDF");
    for (const QString& file : {path, folder.filePath("thesis.pdf")}) {
        const QByteArray before = bytesOf(file);
        const auto library = Library::openAnyhow(file);
        EXPECT_THAT(storyOf(library->takeMishap()), HasSubstr("the library is " + file.toStdString() + ".stand-in"));
        library->saveArmy(armies[0]);
        EXPECT_EQ(Library::openAnyhow(file)->armies(), QList{armies[0]});
        EXPECT_TRUE(bytesOf(file) == before);
    }
}

TEST_F(LibraryDamage, ItOpensEvenWithNowhereToWrite) {
#ifdef Q_OS_WIN
    QStandardPaths::setTestModeEnabled(true);
    const QFileInfo inTheWay(QFileInfo(Library::defaultPath()).path());
    QDir().mkpath(inTheWay.path());
    overwrite(inTheWay.filePath(), "a file, in which no folder can be made");
    const auto library = Library::openAnyhow();
    QFile::remove(inTheWay.filePath());
    QStandardPaths::setTestModeEnabled(false);
#else
    const QByteArray usual = qgetenv("XDG_DATA_HOME");
    qputenv("XDG_DATA_HOME", QFile::encodeName(path)); // a file, in which no folder can be made
    const auto library = Library::openAnyhow();
    qputenv("XDG_DATA_HOME", usual);
#endif
    EXPECT_THAT(storyOf(library->takeMishap()), HasSubstr("will not be kept"));
    library->setSetting("dark", true);
    EXPECT_EQ(library->setting("dark"), Value(true));
}

TEST_F(LibraryDamage, OneThatIsReplacedWhileOpenIsWrittenToWhereItNowIs) {
    Library library(path);
    takeAway(path);
    overwrite(path, bytesOf(backup.path));
    library.setSetting("dark", true);
    EXPECT_EQ(Library(path).setting("dark"), Value(true));
    EXPECT_FALSE(library.takeMishap());
}

TEST_F(LibraryDamage, AClockThatWasOnceAheadCostsNoBackups) {
    dateLatestBackup(QDate::currentDate().addDays(-2));
    Library(path).armies();
    dateLatestBackup(QDate::currentDate().addYears(5));
    for (int start = 0; start < 12; ++start)
        EXPECT_EQ(Library(path).backups().size(), 3);
    EXPECT_EQ(Library(path).backups().first().time.date(), QDate::currentDate());
}

TEST_F(LibraryDamage, DaysWithAnEmptyLibraryDoNotPushOutTheBackupsOfAFullOne) {
    dateLatestBackup(QDate::currentDate().addDays(-2));
    QFile::remove(path);
    Library(path).armies();
    EXPECT_EQ(Library(path).backups().size(), 1);
}

} // namespace
} // namespace adjutant::test
