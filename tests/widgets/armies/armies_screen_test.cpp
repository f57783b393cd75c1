#include "model/army/army_edit.h"
#include "model/army/army_face.h"
#include "model/base/write_file.h"
#include "model/roster/roster_file.h"
#include "tests/support/widgets/player.h"
#include "widgets/armies/armies_screen.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTableView>
#include <QTest>

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Armies : public testing::Test, public Player {
protected:
    Armies() {
        window().showArmies();
        settle();
    }

    void begin(const QString& rules) { click(ruleSet(rules)->info().name.toString()); }
    Army army() { return library().armies().first(); }
    QTableView& table() { return find<QTableView>("Commands and units"); }

    std::string tags() {
        QStringList all;
        for (const Unit& unit : army().units)
            all << unit.tag;
        return all.join(u' ').toStdString();
    }

    void fill(const QString& field, const QString& text) {
        find<QLineEdit>(field).setFocus();
        press("Ctrl+A");
        type(text);
    }

    void choose(const QString& field, const QString& item) {
        auto& box = find<QComboBox>(field);
        box.setFocus();
        press("Home");
        while (box.currentText() != item && box.currentIndex() + 1 < box.count())
            press("Down");
        ASSERT_EQ(box.currentText(), item);
    }

    void exportAs(const QString& title, const QString& file = {}) {
        chooseFile(path(file));
        click("Print or export");
        auto& menu = find<QMenu>();
        for (QAction* action : menu.actions())
            if (action->text().startsWith(title))
                menu.setActiveAction(action);
        type("\n");
        window().activateWindow();
        settle();
    }
};

TEST_F(Armies, AnArmyIsBuiltMendedAndFoughtWithAndLaterEditsLeaveTheBattleAlone) {
    begin("plassey");
    fill("Name", "Clive's column");
    press("Ctrl+K");
    type("/Coote\n2 sep\n");
    fill("Strength", "25");
    EXPECT_THAT(screenText(), HasSubstr("Not legal"));
    EXPECT_THAT(screenText(), HasSubstr("Sepoys: strength runs from 1 to 18"));
    EXPECT_THAT(screenText(), HasSubstr("Rule P17"));
    EXPECT_EQ(army().units[1].strength(), 25); // a warning never blocks

    clickRow("Coote");
    click("Show");
    fill("Strength", "15");
    EXPECT_THAT(screenText(), HasSubstr("Not checked"));

    click("Start a battle");
    click("Start the battle");
    EXPECT_EQ(battle().sides[0].name, "Clive's column");
    EXPECT_EQ(unit("c2").strength(), 15);

    window().showArmies();
    settle();
    clickRow("C2");
    fill("Strength", "3");
    EXPECT_EQ(army().units[1].strength(), 3);
    restart();
    EXPECT_EQ(unit("c2").strength(), 15);
}

TEST_F(Armies, TwentyTwoUnitsInThreeCorpsAreTypedInUnder150Keys) {
    begin("adlg");
    type("/Pelopidas: bril\n2 h sp elite\n6 h sp\n2 sling\n"
         "/Gorgidas: comp\n6 h sp\n2 javelinm\n"
         "/Jason\n2 m cav\n2 l horse jav\n");
    EXPECT_LT(keys(), 150);
    RecordProperty("keys", keys());
    const Army typed = army();
    ASSERT_EQ(typed.units.size(), 22);
    ASSERT_EQ(typed.commands.size(), 3);
    EXPECT_EQ(unitsOf(typed, typed.commands[1].id).size(), 8);
    EXPECT_EQ(typed.commands[0].fields["commander"], Value("brilliant"));
    // Spearmen 2 × 10 + 12 × 8, slingers 2 × 4, javelinmen and cavalry 4 × 7, light horse 2 × 6, commanders 6 + 3.
    EXPECT_EQ(ruleSet("adlg")->army().points(typed), Points(173));
    EXPECT_THAT(screenText(), HasSubstr("173 pts"));
}

TEST_F(Armies, UnitsAreCopiedMovedRemovedAndBroughtBack) {
    begin("plassey");
    const QAbstractItemModelTester tester(table().model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    type("/Coote\nsep\n");
    fill("Number of copies", "2");
    press("Ctrl+D");
    EXPECT_EQ(tags(), "C1 C2 C3");
    press("Alt+Up");
    EXPECT_EQ(tags(), "C1 C3 C2");

    const auto at = [&](int row) { return table().visualRect(table().model()->index(row, 1)).center(); };
    QTest::mousePress(table().viewport(), Qt::LeftButton, {}, at(2));
    QTest::mouseMove(table().viewport(), at(4));
    QTest::mouseRelease(table().viewport(), Qt::LeftButton, {}, at(4));
    EXPECT_EQ(tags(), "C3 C2 C1");

    table().setFocus();
    press("Del");
    EXPECT_EQ(tags(), "C3 C2");
    press("Ctrl+Z");
    EXPECT_EQ(tags(), "C3 C2 C1");
    click("Redo");
    EXPECT_EQ(tags(), "C3 C2");
}

TEST_F(Armies, CellsAreTypedOverAndPointsFollow) {
    begin("wab");
    type("10 gauls\n");
    const Points ten = ruleSet("wab")->army().points(army());
    table().setFocus();
    press("Right");
    type("20\n");
    EXPECT_THAT(screenText(), HasSubstr(words("%1 pts", ten + 60).toStdString()));
    press("Right");
    type("x\n");
    EXPECT_THAT(screenText(), HasSubstr("M: expected a whole number"));
    EXPECT_EQ(army().units[0].fields["m"], Value(5));
}

TEST_F(Armies, OnlyFieldsThatApplyAreShownAndAUnitBecomesATroopType) {
    begin("wab");
    type("gauls\n");
    EXPECT_THAT(screenText(), Not(HasSubstr("Howdah")));
    choose("Troops", "Elephant");
    find<QAbstractButton>("Howdah").click();
    fill("Name", "Surus");
    click("Keep as a troop type");
    press("Ctrl+K");
    type("sur\n");
    EXPECT_EQ(army().units[1].name, "Surus");
    EXPECT_EQ(army().units[1].fields["howdah"], Value(true));
    click("Forget the troop type");
    EXPECT_TRUE(library().troopTypes("wab").isEmpty());
}

TEST_F(Armies, WarningsFollowTheChosenOptionalRules) {
    library().saveOptionSet("wab", "Club night", {{"elephant-limit", true}});
    begin("wab");
    find<QAbstractButton>("Use “Club night”").click();
    press("Ctrl+K");
    type("african elephant x2\n");
    EXPECT_THAT(screenText(), HasSubstr("Rule W23"));
    click("Duplicate");
    EXPECT_THAT(screenText(), HasSubstr("Rule W23"));
    find<QAbstractButton>("Elephant limit").click();
    settle();
    EXPECT_THAT(screenText(), Not(HasSubstr("Rule W23")));
}

TEST_F(Armies, TheLibraryIsSearchedCopiedAndDeletedFromWithUndo) {
    begin("plassey");
    fill("Name", "Bengal");
    click("Duplicate");
    type("rock\n");
    auto& list = find<QAbstractItemView>("Library");
    EXPECT_EQ(list.model()->rowCount(), 2);
    fill("Search the armies", "rockets");
    ASSERT_EQ(list.model()->rowCount(), 1);
    EXPECT_EQ(list.model()->index(0, 0).data().toString(), "Bengal (copy)");

    const QList<Army> before = library().armies();
    click("Delete");
    EXPECT_EQ(library().armies().size(), 1);
    press("F9");
    EXPECT_EQ(library().armies(), before);
}

TEST_F(Armies, PastedCellsAreCorrectedInThePreview) {
    begin("wab");
    QApplication::clipboard()->setText("Unit\tHow many\tPoints\nHoplites\t24\t216\nPeltasts\tnine\t54\n");
    press("Ctrl+V");
    EXPECT_THAT(screenText(), HasSubstr("The column “How many” was left out"));
    choose("What column 2 holds", "Models");
    EXPECT_THAT(screenText(), HasSubstr("Row 3, under “How many”: “nine” is not a whole number"));
    EXPECT_FALSE(find<QAbstractButton>("Add to the library").isEnabled());
    click("Show");
    type("9\n");
    fill("Name of the army", "Athens");
    click("Add to the library");
    EXPECT_EQ(army().name, "Athens");
    EXPECT_EQ(army().units[1].strength(), 9);
    EXPECT_THAT(screenText(), HasSubstr("270 pts"));
}

TEST_F(Armies, AListFromAForumIsABattleInFourSteps) {
    window().showHome();
    settle();
    QApplication::clipboard()->setText("Kings of Amrapur\n\nCorps 1, brilliant\n2 x LH bow\n3 x Heavy spearmen\n");
    click("Armies");
    press("Ctrl+V");
    click("Add and start a battle");
    press("Ctrl+Return");
    ASSERT_NE(window().playing(), nullptr);
    EXPECT_EQ(army().rules, "adlg");
    press("Esc"); // past the page of Book figures
    EXPECT_THAT(screenText(), HasSubstr("Kings of Amrapur"));
}

TEST_F(Armies, EachLineIsShownBesideWhatWasMadeOfItAndCanBeTakenForSomethingElse) {
    QApplication::clipboard()->setText("24 Hoplites, large shields, red cloaks - 216\nSeer\n9 Scouts - 54\n");
    press("Ctrl+V");
    auto& rows = find<QTableView>("Rows of the roster");
    const auto at = [&](int row, int place) {
        return rows.model()->index(row, rows.horizontalHeader()->logicalIndex(place));
    };
    EXPECT_EQ(at(1, 1).data().toString(), "24 Hoplites, large shields, red cloaks - 216");
    EXPECT_EQ(at(1, 2).data().toString(), "24 × Hoplites · 216 pts · Not understood: red cloaks · Large shield");
    EXPECT_EQ(at(2, 3).data().toString(), "Its kit");
    rows.setCurrentIndex(at(2, 3));
    press("F2");
    press("Home");
    EXPECT_EQ(at(2, 2).data().toString(), "1 × Seer · 0 pts");
    click("Add to the library");
    EXPECT_EQ(army().units.size(), 3);
}

TEST_F(Armies, ADroppedFileIsPreviewedAndABadOneLeavesTheLibraryAlone) {
    const auto drop = [&](const QString& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&find<ui::ArmiesScreen>(), &enter);
        QApplication::sendEvent(&find<ui::ArmiesScreen>(), &dropped);
        settle();
    };
    writeFile(path("cut.ros"), "<roster><forces>");
    drop(path("cut.ros"));
    EXPECT_THAT(screenText(), HasSubstr("cut.ros: The file is cut short"));
    drop(fixture("armies/version-1.json"));
    EXPECT_THAT(screenText(), HasSubstr("3 units · 444.5 pts"));
    click("Cancel");
    EXPECT_TRUE(library().armies().isEmpty());
}

TEST_F(Armies, AnExportedArmyIsImportedBesideItself) {
    chooseFile(fixture("armies/version-1.csv"));
    press("Ctrl+O");
    press("Ctrl+Return");
    exportAs("Roster as PDF", "roster.pdf");
    EXPECT_TRUE(roster::readRosterFile(path("roster.pdf")).startsWith("%PDF"));
    exportAs("Copy as text");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("P2 Phalanx"));
    exportAs("JSON", "army.json");
    chooseFile(path("army.json"));
    press("Ctrl+O");
    click("Add to the library");
    const QList<Army> both = library().armies();
    ASSERT_EQ(both.size(), 2);
    EXPECT_EQ(both[0].units, both[1].units);
}

TEST_F(Armies, AnotherWindowsUnitsOutliveAnEditAndItsUndoing) {
    begin("plassey");
    type("sepoy\n");
    const auto addElsewhere = [this](int count) {
        Army theirs = army();
        addUnits(theirs, {{{"Theirs"}}}, count, {});
        Library(library().path()).saveArmy(theirs);
    };
    addElsewhere(2);
    type("sepoy\n");
    EXPECT_EQ(army().units.size(), 4);
    EXPECT_THAT(screenText(), HasSubstr("Theirs"));
    addElsewhere(1);
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_THAT(army().units, testing::AllOf(testing::SizeIs(3), testing::Each(testing::Field(&Unit::name, "Theirs"))));
    press("Ctrl+Y");
    EXPECT_EQ(army().units.size(), 4);
}

TEST_F(Armies, ComingBackToTheWindowShowsWhatAnotherHasDone) {
    begin("plassey");
    Army theirs = army();
    addUnits(theirs, {{{"Theirs"}}}, 1, {});
    library().saveArmy(theirs);
    Army more{{{"Another army"}}, "wab"};
    library().saveArmy(more);
    QEvent back(QEvent::WindowActivate);
    QApplication::sendEvent(&window(), &back);
    settle();
    EXPECT_THAT(screenText(), testing::AllOf(HasSubstr("Theirs"), HasSubstr("Another army")));
}

TEST_F(Armies, WithLargeTextCtrlDDuplicatesAndOnlyDeleteDeletes) {
    begin("plassey");
    for (int step = 0; step < 4; ++step)
        press("Ctrl+=");
    click("Library");
    find<QAbstractItemView>("Library").setFocus();
    press("Ctrl+D");
    EXPECT_EQ(library().armies().size(), 2);
    click("Library");
    find<QAbstractItemView>("Library").setFocus();
    press("Del");
    EXPECT_EQ(library().armies().size(), 1);
}

TEST_F(Armies, AYearMayHaveItsEraAndWhatIsRefusedLeavesTheValueAsItWas) {
    begin("adlg");
    for (const auto& [typed, year] : {std::pair("202 BC", -202), {"AD 9", 9}, {"52 av. J.-C.", -52}, {"-331", -331}}) {
        fill("Year", typed + QString("\t"));
        EXPECT_EQ(army().fields.value("year"), Value(year)) << typed;
    }
    fill("Year", "1066 and all that");
    EXPECT_TRUE(find<QLineEdit>("Year").font().strikeOut());
    EXPECT_EQ(army().fields.value("year"), Value(-331));
}

} // namespace
} // namespace adjutant::test
