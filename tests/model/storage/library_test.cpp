#include "model/base/limits.h"
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "tests/support/model/game.h"

#include <QDir>
#include <QTemporaryDir>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

const QString awkward = "<b>50%1 & {x} '; DROP TABLE units; --";

struct LibraryTest : testing::Test {
    QTemporaryDir folder;
    QString path = folder.filePath("not made yet/library.sqlite");
    Library library{path};

    Army savedArmy(const QString& name) {
        Army army = example("plassey").armies[1];
        army.id.clear();
        army.name = name;
        library.saveArmy(army);
        return army;
    }
};

TEST_F(LibraryTest, KeepsAnArmyWithItsCommandsAndUnitsInOrder) {
    Army army = savedArmy(awkward);
    army.units.swapItemsAt(0, 5);
    army.units.removeLast();
    army.units[1].name = {};
    library.saveArmy(army);
    EXPECT_EQ(Library(path).armies(), QList{army});
    EXPECT_EQ(library.army(army.id), army);
    EXPECT_EQ(library.armies("plassey").size(), 1);
    EXPECT_TRUE(library.armies("other").isEmpty());
}

TEST_F(LibraryTest, RemovingAnArmyLeavesTheOthersAndFreesItsUnits) {
    Army gone = savedArmy("Gone");
    const Army kept = savedArmy("Kept");
    library.removeArmy(gone.id);
    EXPECT_EQ(library.armies(), QList{kept});
    gone.units.resize(1);
    library.saveArmy(gone);
    EXPECT_EQ(library.army(gone.id)->units.size(), 1);
}

TEST_F(LibraryTest, RefusesWhatIsPastALimitAndKeepsWhatItHad) {
    const Army kept = savedArmy("Kept");
    Army army = kept;
    army.units.resize(limits::unitsInArmy + 1);
    EXPECT_THAT(errorOf([&] { library.saveArmy(army); }), HasSubstr("limit of 2000 units"));
    army = kept;
    army.units[0].set(field::notes, QString(limits::textLength + 1, u'x'));
    EXPECT_THAT(errorOf([&] { library.saveArmy(army); }), HasSubstr("limit of 10000 characters"));
    EXPECT_EQ(library.armies(), QList{kept});

    QJsonObject nested;
    for (int depth = 0; depth < limits::nesting; ++depth)
        nested = {{"in", nested}};
    EXPECT_THAT(errorOf([&] { library.saveDocument("list", "wab", "Deep", nested); }), HasSubstr("limit of 64"));
    EXPECT_TRUE(library.documents("list", "wab").isEmpty());
}

TEST_F(LibraryTest, KeepsTroopTypesOptionsScenariosAndDocumentsApartByRuleSet) {
    const Fields fields{{"strength", 7}, {"traits", QStringList{"a", "b"}}};
    const QString id = library.saveTroopType("wab", {{}, Text::verbatim(awkward), fields});
    library.saveOptionSet("wab", awkward, fields);
    library.saveScenario(example("plassey"));
    library.saveDocument("house-rules", "wab", "Club", {{"version", 1}});
    library.saveDocument("house-rules", "wab", "Club", {{"version", 2}});

    const Library again(path);
    EXPECT_EQ(again.troopTypes("wab").value(0).name.toString(), awkward);
    EXPECT_EQ(again.troopTypes("wab").value(0).fields, fields);
    EXPECT_EQ(again.optionSets("wab").value(awkward), fields);
    EXPECT_EQ(again.scenarios(), QList{example("plassey")});
    EXPECT_EQ(again.documents("house-rules", "wab").values(), (QList{QJsonObject{{"version", 2}}}));
    EXPECT_TRUE(again.troopTypes("bfe").isEmpty() && again.optionSets("bfe").isEmpty());
    EXPECT_TRUE(again.documents("house-rules", "bfe").isEmpty() && again.documents("list", "wab").isEmpty());

    library.removeTroopType("wab", id);
    library.removeOptionSet("wab", awkward);
    library.removeScenario("plassey", example("plassey").title);
    library.removeDocument("house-rules", "wab", "Club");
    EXPECT_TRUE(again.troopTypes("wab").isEmpty() && again.optionSets("wab").isEmpty());
    EXPECT_TRUE(again.scenarios().isEmpty() && again.documents("house-rules", "wab").isEmpty());
}

TEST_F(LibraryTest, KeepsChartCellsAndSettings) {
    library.setChartCell("bfe", "old", "a", 1);
    library.setChartCells("bfe", {{"fire", {{"a", 2}, {"b", "rout"}}}});
    library.setChartCell("bfe", "fire", "a", {});
    EXPECT_EQ(library.chartCells("bfe"), (QMap<QString, Fields>{{"fire", {{"b", "rout"}}}}));

    library.setSetting("dark", false);
    EXPECT_EQ(library.setting("dark", true), Value(false));
    library.setSetting("dark", {});
    EXPECT_EQ(library.setting("dark", true), Value(true));
}

TEST_F(LibraryTest, ListsRecentBattlesLatestFirstAndOnceEach) {
    const auto start = [&] { return startBattle(library.newBattlePath("Plassey"), example("plassey")); };
    OpenBattle first = start();
    const OpenBattle second = start();
    library.noteBattle(first.file->summary());
    library.noteBattle(second.file->summary());
    first.session.note("Back again");
    library.noteBattle(first.file->summary());
    EXPECT_EQ(library.recentBattles(), (QList{first.file->summary(), second.file->summary()}));
    EXPECT_EQ(QFileInfo(second.file->path()).fileName(), "Plassey 2.adjutant");

    library.forgetBattle(first.file->path());
    EXPECT_EQ(library.recentBattles(), QList{second.file->summary()});
    EXPECT_TRUE(QFile::exists(first.file->path()));
}

TEST_F(LibraryTest, AnyTitleMakesAUsableFileNameInTheBattlesFolder) {
    for (const QString& title : {awkward, QString("../../up"), QString(), QString(500, u'é'), QString("100% #1?")}) {
        const QString file = library.newBattlePath(title);
        EXPECT_EQ(QFileInfo(file).absolutePath(), library.battlesFolder());
        startBattle(file, example("plassey"));
        EXPECT_EQ(readSummary(file).rules, "plassey");
    }
    EXPECT_EQ(QDir(library.battlesFolder()).entryList(QDir::Files | QDir::Hidden).size(), 5);
}

TEST_F(LibraryTest, BacksUpOnceADayAndKeepsTheLatest) {
    EXPECT_TRUE(library.backups().isEmpty());
    EXPECT_EQ(Library(path).backups().size(), 1);
    EXPECT_EQ(Library(path).backups().size(), 1);
    Backup latest;
    for (int made = 0; made < Library::backupsKept + 2; ++made)
        latest = library.backUp();
    EXPECT_EQ(library.backups().size(), Library::backupsKept);
    EXPECT_EQ(library.backups().first().path, latest.path);
    EXPECT_EQ(library.backups().first().time, latest.time);
}

TEST_F(LibraryTest, ARestoreCanItselfBeTakenBack) {
    const Army before = savedArmy("Before");
    const Backup backup = library.backUp();
    library.removeArmy(before.id);
    const Army after = savedArmy("After");

    library.restore(backup);
    EXPECT_EQ(library.armies(), QList{before});
    library.restore(library.backups().first());
    EXPECT_EQ(library.armies(), QList{after});
}

} // namespace
} // namespace adjutant::test
