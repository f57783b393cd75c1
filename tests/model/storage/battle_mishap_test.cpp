// Sync programs, other computers, files cut short, and what photographs give away.
#include "model/storage/battle_file.h"
#include "model/storage/photograph_file.h"
#include "model/storage/sitting.h"
#include "tests/support/model/files.h"
#include "tests/support/model/game.h"
#include "tests/support/model/pictures.h"
#include "tests/support/model/random_play.h"

#include <QBuffer>
#include <QImageReader>
#include <QSysInfo>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

constexpr int page = 4096;

struct BattleMishap : testing::Test {
    QTemporaryDir folder;
    QString path = folder.filePath("game.adjutant");
    QString other = folder.filePath("other.adjutant");
    QString lock = folder.filePath(".game.adjutant.lock");
    std::optional<OpenBattle> open = startBattle(path, example("plassey"));

    void nextSitting() {
        open.reset();
        open = openBattle(path);
        open->file->beginSitting();
    }
    QList<Entry> writeNotes(int count) {
        for (int number = 1; number <= count; ++number)
            open->session.note("note " + QString::number(number) + QString(600, u'.'));
        return open->session.journal().entries();
    }
    void cutToAQuarter() {
        open.reset();
        ASSERT_TRUE(QFile::resize(path, QFileInfo(path).size() / 4));
    }
    void loseTheArmies() {
        open.reset();
        runSql(path, "DELETE FROM parts WHERE name IN ('start', 'scenario')");
    }
    static QList<QByteArray> imagesIn(const QString& battle) {
        const auto file = BattleFile::openForReading(battle);
        QList<QByteArray> images;
        for (const Photograph& photograph : file->photographs())
            images << photograph.caption.toUtf8() + file->image(photograph.id);
        return images;
    }
};

QImage upright(QByteArray bytes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    return reader.read();
}

TEST_F(BattleMishap, WrittenOverInPlaceItsCopiesStillHaveEveryEntryAndPhotograph) {
    const QByteArray theirs = bytesOf(path);
    writeNotes(1);
    open->file->addPhotograph(1, phonePhotograph({40, 30}, 1), "earlier");
    const int removed = open->file->addPhotograph(1, phonePhotograph({40, 30}, 2));
    nextSitting();
    const QList<Entry> entries = writeNotes(2);
    open->file->setCaption(open->file->addPhotograph(3, phonePhotograph({40, 30}, 3)), "today");
    open->file->removePhotograph(removed);
    const QList<QByteArray> images = imagesIn(path);
    EXPECT_TRUE(open->file->isStillThere());

    overwrite(path, theirs);
    EXPECT_FALSE(open->file->isStillThere());
    EXPECT_EQ(faultOf([&] { open->file->sendCopy(other); }), Fault::Replaced);
    open->sendCopy(other);
    open->continueIn(folder.filePath("on.adjutant"));
    for (const QString& copy : {other, open->file->path()}) {
        EXPECT_TRUE(readBattle(copy).journal.entries() == entries);
        EXPECT_TRUE(imagesIn(copy) == images);
    }
    EXPECT_TRUE(bytesOf(path) == theirs);
}

TEST_F(BattleMishap, KnowsWhetherItsFileIsStillThere) {
    open->sendCopy(other);
    writeNotes(1);
#ifdef Q_OS_WIN // which lets an open file be written over, but not moved
    overwrite(path + ".moved", bytesOf(path));
    overwrite(path, bytesOf(other));
#else
    ASSERT_TRUE(QFile::rename(path, path + ".moved"));
    EXPECT_FALSE(open->file->isStillThere());
    ASSERT_TRUE(QFile::rename(other, path));
#endif
    EXPECT_FALSE(open->file->isStillThere());
    overwrite(path, bytesOf(path + ".moved"));
    EXPECT_TRUE(open->file->isStillThere());
}

TEST_F(BattleMishap, EachSittingThatFollowsSomePlayIsBackedUpAsItBegan) {
    nextSitting();
    for (int sitting = 1; sitting <= Sitting::backupsKept + 1; ++sitting) {
        writeNotes(1);
        EXPECT_EQ(backupsOfBattle(path).size(), sitting - 1);
        nextSitting();
        nextSitting();
    }
    writeNotes(1);
    const QList<Backup> backups = backupsOfBattle(path);
    ASSERT_EQ(backups.size(), Sitting::backupsKept);
    EXPECT_EQ(readSummary(backups[0].path).entries, Sitting::backupsKept + 1);
    overwrite(backups[0].path, "junk");
    EXPECT_EQ(bestBackupOfBattle(path).value().path, backups[1].path);
}

TEST_F(BattleMishap, AFileCutToAQuarterGivesBackItsArmiesAndEveryEntryThatIsLeft) {
    const Battle start = open->session.battle();
    const QList<Entry> entries = writeNotes(200);
    cutToAQuarter();
    const int left = static_cast<int>(bytesOf(path).count(QByteArray(600, '.') + '"'));
    ASSERT_GT(left, 30);
    const Recovery recovery = recoverBattle(path, other);
    EXPECT_GE(recovery.entries, left - 1);
    EXPECT_TRUE(recovery.caveat.isEmpty());
    const Journal recovered = readBattle(other).journal;
    EXPECT_TRUE(recovered.start() == start);
    EXPECT_TRUE(recovered.entries().first(left - 1) == entries.first(left - 1));
}

TEST_F(BattleMishap, AFileWithoutItsFirstPageGivesBackEverything) {
    RandomPlayer(open->session, 1).play(40);
    const Session played = open->session;
    open->file->addPhotograph(0, phonePhotograph({900, 900}));
    const QList<QByteArray> images = imagesIn(path);
    overwrite(path, bytesOf(path).replace(0, page, QByteArray(page, '\0')));
    EXPECT_TRUE(recoverBattle(path, other).lost.isEmpty());
    EXPECT_TRUE(readBattle(other).journal.entries() == played.journal().entries());
    EXPECT_TRUE(readBattle(other).drafts == played.drafts());
    EXPECT_TRUE(imagesIn(other) == images);

    overwrite(path, QByteArray(3 * page, '\x0d'));
    EXPECT_EQ(faultOf([&] { recoverBattle(path, folder.filePath("none")); }), Fault::Foreign);
}

TEST_F(BattleMishap, ABackupFillsTheGapsInARecovery) {
    writeNotes(3);
    nextSitting();
    const QList<Entry> entries = writeNotes(2);
    loseTheArmies();
    runSql(path, "DELETE FROM entries WHERE sequence = 2");
    EXPECT_EQ(recoverBattle(path, other).describe().toString(), "5 entries were recovered.");
    EXPECT_TRUE(readBattle(other).journal.entries() == entries);
}

TEST_F(BattleMishap, TheBackupOfAnEarlierBattleOfThatNameIsNotUsed) {
    writeNotes(3);
    nextSitting();
    open.reset();
    QFile::remove(path);
    open = startBattle(path, example("zama"));
    open->session.note("Another day");
    open.reset();
    EXPECT_EQ(recoverBattle(path, other).entries, 1);
    EXPECT_EQ(readSummary(other).rules, "wab");
}

TEST_F(BattleMishap, WithItsArmiesLostItSaysWhatStandsInForThem) {
    writeNotes(2);
    loseTheArmies();
    EXPECT_THAT(recoverBattle(path, other).describe().toString().toStdString(),
                HasSubstr("2 entries were recovered. Its armies and options could not be read, so they are those of "
                          "the example “Plassey, 1757”"));

    for (Scenario scenario : examples()) {
        SCOPED_TRACE(scenario.id.toStdString());
        QFile::remove(path);
        QFile::remove(other);
        scenario.armies[0].id = SideId("army-of-our-own");
        open = startBattle(path, scenario);
        RandomPlayer(open->session, 1).play(5);
        const int count = open->session.journal().size();
        loseTheArmies();
        EXPECT_THAT(recoverBattle(path, other).caveat.toString().toStdString(), HasSubstr("only its log is left"));
        EXPECT_EQ(openBattle(other).session.journal().size(), count);
    }
}

TEST_F(BattleMishap, ALockFromAnotherComputerStaysUntilThePlayersSaySo) {
    open.reset();
    const QByteArray theirs = "1\nadjutant\nanother-laptop\n0123456789abcdef\nboot\n";
    overwrite(lock, theirs);
    EXPECT_EQ(faultOf([&] { openBattle(path); }), Fault::Locked);
    EXPECT_THAT(errorOf([&] { openBattle(path); }), HasSubstr("on the computer “another-laptop”"));
    EXPECT_EQ(bytesOf(lock), theirs);
    openBattle(path, {}, DoubtfulLock::Break).session.note("Ours now");
    EXPECT_FALSE(QFile::exists(lock));
}

TEST_F(BattleMishap, ALockThatIsHeldHereIsNotBrokenAndOneThatIsNotDoesNotBlock) {
    EXPECT_EQ(faultOf([&] { openBattle(path, {}, DoubtfulLock::Break); }), Fault::InUse);
    open.reset();
    for (const QByteArray& left : {QByteArray(), "1\nadjutant\n" + QSysInfo::machineHostName().toUtf8() + '\n'}) {
        overwrite(lock, left);
        EXPECT_EQ(errorOf([&] { openBattle(path); }), "");
        EXPECT_FALSE(QFile::exists(lock));
    }
}

TEST_F(BattleMishap, APhotographLosesItsPlaceAndNothingOfItsPicture) {
    for (const QByteArray& image : {phonePhotograph(), screenshot()}) {
        ASSERT_TRUE(image.contains(secretPlace));
        const QByteArray kept = open->file->image(open->file->addPhotograph(0, image));
        EXPECT_FALSE(bytesOf(path).contains(secretPlace));
        EXPECT_FALSE(upright(kept).isNull());
        EXPECT_TRUE(upright(kept) == upright(image));
        EXPECT_EQ(withoutCameraNotes(kept), kept);
        for (qsizetype size = 0; size < image.size(); ++size)
            ASSERT_FALSE(withoutCameraNotes(image.first(size)).contains(secretPlace)) << size;
    }
    EXPECT_EQ(upright(open->file->image(1)).size(), QSize(30, 40));
}

TEST(Photographs, AWebpFileLosesItsExif) {
    const auto webp = [](const char* size, const char* flags, const QByteArray& more) {
        return "RIFF" + QByteArray::fromHex(size) + "WEBPVP8X" + QByteArray::fromHex("02000000") +
               QByteArray::fromHex(flags) + "VP8 " + QByteArray::fromHex("01000000 2a00") + more;
    };
    EXPECT_EQ(
        withoutCameraNotes(webp("2e000000", "2800", "EXIF" + QByteArray::fromHex("0d000000") + secretPlace + '\0')),
        webp("18000000", "2000", {}));
}

TEST_F(BattleMishap, APlaceThatTheReleaseStoredGoesIntoNoCopy) {
    runSql(path, "INSERT INTO photographs VALUES (1, NULL, '', x'" + phonePhotograph().toHex() + "')");
    open->file->sendCopy(other);
    open->sendCopy(folder.filePath("sent"));
    recoverBattle(path, folder.filePath("recovered"));
    for (const QString& copy : {other, folder.filePath("sent"), folder.filePath("recovered")}) {
        EXPECT_FALSE(bytesOf(copy).contains(secretPlace));
        EXPECT_EQ(imagesIn(copy).size(), 1);
    }
}

} // namespace
} // namespace adjutant::test
