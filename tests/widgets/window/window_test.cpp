#include "tests/support/widgets/player.h"

#include "widgets/home/army_setup.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSqlDatabase>
#include <QSqlQuery>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void runSql(const QString& path, const QString& sql) {
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "meddler");
        database.setDatabaseName(path);
        ASSERT_TRUE(database.open());
        ASSERT_TRUE(QSqlQuery(database).exec(sql));
    }
    QSqlDatabase::removeDatabase("meddler");
}

TEST(NewBattle, TakesChangedNamesStrengthsPlayersAndOptionsAndKeepsAScenario) {
    Player player;
    player.click("New battle");
    player.clickRow("39th Foot");
    player.type("Adlercron's\n");
    player.press("Right");
    player.type("lots\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Adlercron's: Strength: expected a whole number"));
    player.type("17\n");
    player.find<QLineEdit>("Player").setFocus();
    player.type("Ann");
    player.click("Rain");
    player.click("Keep as a scenario");
    player.click("Start the battle");
    EXPECT_EQ(player.unit("k1").name, "Adlercron's");
    EXPECT_EQ(player.unit("k1").startStrength(), 17);
    EXPECT_EQ(player.battle().side(SideId("eic")).get(field::player), "Ann");
    EXPECT_EQ(player.battle().options["rain"], Value(false));
    EXPECT_EQ(player.library().scenarios().value(0).armies.value(0).units.value(0).name, "Adlercron's");
}

TEST(NewBattle, ACellThatIsStillBeingTypedCountsWhenAButtonIsPressed) {
    Player player;
    player.click("New battle");
    player.clickRow("Mir Jafar");
    player.type("Somebody");
    player.click("Battles for Empire");
    player.clickRow("Gurkhas");
    player.type("Guides");
    player.click("Start the battle");
    EXPECT_EQ(player.unit("a1").name, "Guides");
    EXPECT_THAT(player.screenText(), testing::Not(HasSubstr("Somebody")));
}

TEST(NewBattle, OffersTheLibrarysArmiesAndKeptOptions) {
    Player player;
    Army army = example("plassey").armies[0];
    army.id.clear();
    army.name = "Club army";
    player.library().saveArmy(army);
    player.library().saveOptionSet("plassey", "Dry day", {{"rain", false}});
    player.click("New battle");
    player.find<QComboBox>("Second army").setFocus();
    player.type("C");
    player.click("Dry day");
    player.click("Start the battle");
    EXPECT_EQ(player.battle().sides[1].name, "Club army");
    EXPECT_EQ(player.battle().options["rain"], Value(false));
    EXPECT_EQ(player.battle().onTable().size(), 24);
}

TEST(Home, ContinuesTheLastBattle) {
    Player player(example("plassey"));
    player.type("k1 shaken\n");
    player.window().showHome();
    Player::settle();
    player.type("\n");
    EXPECT_TRUE(player.unit("k1").is(StatusId("shaken")));
}

TEST(Home, AJunkForeignOrNewerFileIsRefusedByNameAndLeftAlone) {
    Player player;
    QFile junk(player.path("junk.adjutant"));
    ASSERT_TRUE(junk.open(QIODevice::WriteOnly));
    junk.write("not a battle at all");
    junk.close();
    runSql(player.path("foreign.adjutant"), "CREATE TABLE recipes (name)");
    BattleFile::create(player.path("newer.adjutant"), StoredBattle::from(example("plassey")));
    runSql(player.path("newer.adjutant"), "PRAGMA user_version = 99");
    for (const QString name : {"junk.adjutant", "foreign.adjutant", "newer.adjutant"}) {
        const QByteArray before = bytesOf(player.path(name));
        player.chooseFile(player.path(name));
        player.click("Open a file…");
        EXPECT_THAT(player.find<QLabel>("notice").text().toStdString(), HasSubstr(name.toStdString() + ": "));
        EXPECT_FALSE(player.window().playing());
        EXPECT_EQ(bytesOf(player.path(name)), before);
    }
}

TEST(Home, ADamagedBattleOffersRecoveryIntoANewFile) {
    Player player(example("plassey"));
    player.type("k1 shaken\nk2 shaken\nk3 shaken\n");
    const QString path = player.window().playing()->file->path();
    player.window().showHome();
    runSql(path, "DELETE FROM entries WHERE sequence = 2");
    player.window().openBattle(path);
    player.click("Recover what can be read");
    EXPECT_NE(player.window().playing()->file->path(), path);
    EXPECT_TRUE(player.unit("k3").is(StatusId("shaken")));
    EXPECT_FALSE(player.unit("k2").is(StatusId("shaken")));
}

TEST(Home, ABattleThatIsOpenElsewhereOffersACopy) {
    Player player;
    const OpenBattle elsewhere = startBattle(player.path("club.adjutant"), example("plassey"));
    player.window().openBattle(player.path("club.adjutant"));
    player.click("Play on in a copy");
    EXPECT_NE(player.window().playing()->file->path(), elsewhere.file->path());
}

TEST(Settings, RestoresABackupOfTheLibrary) {
    Player player;
    Army army{{{.name = "Kept"}}, "plassey"};
    player.library().saveArmy(army);
    player.click("Settings");
    player.click("Back up now");
    player.library().removeArmy(army.id);
    player.click("Restore");
    EXPECT_EQ(player.library().armies().value(0).name, "Kept");
}

TEST(Settings, ChangesThemeSizeAndLanguageInTheMiddleOfARuling) {
    Player player(example("plassey"));
    player.type("k1 -8\n");
    player.window().showSettings();
    player.click("Dark");
    player.click("200%");
    player.click("Français");
    player.press("Alt+Left");
    EXPECT_TRUE(ui::isDark());
    EXPECT_EQ(ui::textPercent(), 200);
    EXPECT_THAT(player.screenText(), HasSubstr("Tour 1"));
    player.type("3\n");
    EXPECT_TRUE(player.battle().dues.isEmpty());
}

} // namespace
} // namespace adjutant::test
