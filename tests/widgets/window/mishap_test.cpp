// The ways out that the window offers when a file lets it down.
#include "model/print/paper.h"
#include "tests/support/model/files.h"
#include "tests/support/widgets/player.h"

#include <QDir>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

struct Mishaps : testing::Test, Player {
    QString file;
    QByteArray atTheStart;

    Mishaps() : Player(example("plassey")), file(window().playing()->file->path()), atTheStart(bytesOf(file)) {
        session().note("Ours");
    }

    void replaceTheFile() const {
        takeAway(file);
        overwrite(file, atTheStart);
    }
    QString rescued() { return library().battlesFolder() + "/Plassey, 1757 (rescued).adjutant"; }
    void closeWindow() {
        window().close();
        settle();
    }
    void open(const QString& battle) {
        window().openBattle(battle);
        settle();
    }
};

TEST_F(Mishaps, QuittingAsksNothingWhileTheFileIsWhole) {
    closeWindow();
    EXPECT_FALSE(window().isVisible());
}

TEST_F(Mishaps, QuittingAfterTheFileWasReplacedKeepsTheBattleAndAsks) {
    replaceTheFile();
    closeWindow();
    EXPECT_THAT(screenText(), HasSubstr("(rescued).adjutant. Quit now?"));
    EXPECT_EQ(readSummary(rescued()).entries, 1);
    click("Quit");
    EXPECT_FALSE(window().isVisible());
    EXPECT_TRUE(bytesOf(file) == atTheStart);
}

TEST_F(Mishaps, GoingHomeOrToAnotherBattleKeepsItToo) {
    overwrite(file, atTheStart);
    window().showHome();
    EXPECT_EQ(library().recentBattles().value(0).path, rescued());
    open(rescued());
    session().note("More");
    takeAway(rescued());
    window().startBattle(example("zama"));
    settle();
    EXPECT_THAT(screenText(), HasSubstr("The battle as you played it is now in"));
    EXPECT_EQ(readSummary(library().recentBattles().value(1).path).entries, 2);
}

TEST_F(Mishaps, WhereNoCopyCanBeMadeThePlayersChooseAPlaceOrGiveItUp) {
#ifdef Q_OS_WIN // which lets nobody take away the folder of an open battle
    overwrite(path("club.adjutant"), bytesOf(file));
    open(path("club.adjutant"));
    takeAway(path("club.adjutant"));
#endif
    ASSERT_TRUE(QDir(library().battlesFolder()).removeRecursively());
    overwrite(library().battlesFolder(), "in the way");
    window().showHome();
    ASSERT_TRUE(window().playing());
    closeWindow();
    EXPECT_THAT(screenText(), HasSubstr("Leave, and lose it"));
    chooseFile(path("stick"));
    click("Save it elsewhere…");
    EXPECT_FALSE(window().isVisible());
    EXPECT_EQ(readSummary(path("stick.adjutant")).entries, 1);

    window().show();
    takeAway(path("stick.adjutant"));
    closeWindow();
    click("Leave, and lose it");
    EXPECT_FALSE(window().isVisible());
}

TEST_F(Mishaps, ACopyThatIsSentIsOfTheBattleOnTheScreen) {
    overwrite(file, atTheStart);
    chooseFile(path("sent.adjutant"));
    window().sendCopy();
    EXPECT_EQ(readSummary(path("sent.adjutant")).entries, 1);
}

TEST_F(Mishaps, ADamagedOrMissingBattleOffersItsBackup) {
    restart();
    session().note("In the second sitting");
    window().showHome();
    ASSERT_TRUE(QFile::resize(file, 9000));
    window().showReview(file);
    EXPECT_THAT(screenText(), HasSubstr("Recover what can be read"));
    window().hush();
    open(file);
    EXPECT_THAT(screenText(), HasSubstr("Recover what can be read"));
    click("Open the backup of");
    EXPECT_EQ(session().journal().size(), 1);

    window().showHome();
    QFile::remove(file);
    open(file);
    click("Open the backup of");
    EXPECT_EQ(session().journal().size(), 1);
}

TEST_F(Mishaps, ABattleThatAnotherComputerHasOpensOnlyIfThePlayersSaySo) {
    window().showHome();
    overwrite(library().battlesFolder() + "/.Plassey, 1757.adjutant.lock", "1\nadjutant\nanother-laptop\n");
    open(file);
    EXPECT_FALSE(window().playing());
    EXPECT_THAT(screenText(), testing::AllOf(HasSubstr("another-laptop"), HasSubstr("Play on in a copy")));
    click("Open it anyway");
    EXPECT_EQ(window().playing()->file->path(), file);
}

TEST_F(Mishaps, ADamagedLibraryIsToldOfAndItsBackupOffered) {
    Army army = example("plassey").armies[0];
    army.rules = "plassey";
    library().saveArmy(army);
    library().backUp();
    runSql(library().path(), "UPDATE units SET fields = 'x' WHERE name = '39th Foot'");
    window().showArmies();
    settle();
    EXPECT_THAT(screenText(), testing::AllOf(HasSubstr("but “39th Foot”"), HasSubstr("Bengal Europeans")));
    click("Restore the backup of");
    EXPECT_EQ(library().armies(), QList{army});
}

TEST(Settings, ThePaperIsKept) {
    Player player;
    player.click("Settings");
    player.click("Letter");
    EXPECT_EQ(paper().id(), QPageSize::Letter);
    EXPECT_EQ(player.library().setting("paper"), Value("letter"));
}

} // namespace
} // namespace adjutant::test
