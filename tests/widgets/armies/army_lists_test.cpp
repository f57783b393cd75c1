#include "model/lists/tally.h"
#include "model/storage/kept_lists.h"
#include "tests/support/widgets/player.h"

#include <QClipboard>
#include <QComboBox>
#include <QTableView>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

class ArmyListsScreen : public testing::Test, public Player {
protected:
    ArmyListsScreen() {
        window().showArmies();
        settle();
    }

    Army army() { return library().armies().first(); }
    double points() { return ruleSet(army().rules)->army().points(army()).toDouble(); }
    bool says(const QString& line) { return QString::fromStdString(screenText()).split(u'\n').contains(line); }
    QList<lists::ArmyList> kept(const char* rules) { return keptLists(library(), *ruleSet(rules)).lists; }

    /// Three clicks.
    void beginFrom(const char* rules, const QString& list) {
        click(ruleSet(rules)->info().name.toString());
        click("Choose a list");
        clickRow(list);
    }
    void waitForList() {
        ASSERT_TRUE(QTest::qWaitFor([this] { return !says("Reading the list…"); }, 60000));
    }
};

TEST_F(ArmyListsScreen, ALegalAdlgArmyOf23UnitsTakesUnder120Keys) {
    beginFrom("adlg", "Greeks at Leuctra");
    const int before = keys();
    type("{Ctrl+K}/Agis: str\n5 hop el\n2 hop\n2 pelt\n/Leon: bri\n5 hop\n2 cav h\n/Dion: bri\n3 hop\n2 arch\n2 sli\n");
    EXPECT_EQ(army().units.size(), 23);
    EXPECT_EQ(points(), 200);
    EXPECT_TRUE(says("Legal")) << screenText();
    EXPECT_THAT(screenText(), HasSubstr("Initiative: 4"));
    EXPECT_LT(3 + keys() - before, 120);
}

TEST_F(ArmyListsScreen, AnotherClickRepeatsABaseWithItsOptions) {
    beginFrom("adlg", "Greeks at Leuctra");
    clickRow("Hoplites");
    click("Elite");
    clickRow("Hoplites");
    EXPECT_EQ(points(), 20);
    EXPECT_TRUE(says("In the army: 2 of 8, 6 left"));
}

TEST_F(ArmyListsScreen, UnitsArePickedAndOptionsTickedWithTheirPrices) {
    beginFrom("wab", "Rome at");
    EXPECT_TRUE(says("Not legal"));
    clickRow("Roman general");
    clickRow("Hastati");
    find<QLineEdit>("Models").setFocus();
    type("{Ctrl+A}24");
    EXPECT_EQ(points(), 145 + 24 * 11);
    EXPECT_TRUE(says("+4 each"));
    click("Light armour");
    click("Heavy armour");
    EXPECT_EQ(points(), 145 + 24 * 15);
    EXPECT_EQ(army().units[1].fields["armour"], Value("heavy"));
    EXPECT_TRUE(says("Legal"));

    clickRow("Roman general");
    EXPECT_THAT(screenText(), HasSubstr("Roman general must number 1, not 2"));
    click("Undo");
    find<QTableView>("Commands and units").setFocus();
    press("Up");
    find<QComboBox>("Is with").setFocus();
    press("Down");
    EXPECT_EQ(army().units[0].get(field::joined), army().units[1].id);
}

TEST_F(ArmyListsScreen, AStoredArmyKeepsItsPointsUntilItsOwnerAsks) {
    click(ruleSet("wab")->info().name.toString());
    type("24 hast heavy armour\nroman gen\n");
    EXPECT_EQ(points(), 279 + 145);
    EXPECT_TRUE(says("Not checked"));
    click("Choose a list");
    clickRow("Rome at");
    EXPECT_EQ(points(), 279 + 145);
    EXPECT_TRUE(says("Not checked"));
    click("Price by the list");
    EXPECT_EQ(points(), 360 + 145);
    EXPECT_TRUE(says("Legal"));
}

TEST_F(ArmyListsScreen, AListIsTypedSharedLoadedAndMended) {
    click(ruleSet("adlg")->info().name.toString());
    click("Army lists");
    click("New list");
    type("53 Roman\n");
    find<QTableView>("Rows of the list").setFocus();
    type("Legion\t4-12\t\theavy swordsmen, impact\n");
    press("Up");
    find<QTableView>("Options of the entry").setFocus();
    type("Elite\t\t\t\t\tmany\n");
    EXPECT_THAT(screenText(), HasSubstr("In an army: “many” is not a number"));
    type("\b\b\b\b0-4\n");
    const lists::ArmyList typed = kept("adlg").value(0);
    ASSERT_EQ(typed.entries.size(), 1);
    EXPECT_EQ(typed.entries[0].fields, (Fields{{"troops", "heavy-swordsmen"}, {"impact", true}}));
    EXPECT_EQ(typed.entries[0].options.value(0).sets, (Fields{{"quality", "elite"}}));

    EXPECT_EQ(usualLimit(typed.entries[0].options.value(0).limits).units.most, 4);

    chooseFile(path("roman.json"));
    click("Share or delete");
    chooseInMenu("JSON for another Adjutant…");
    click("Share or delete");
    chooseInMenu("Delete");
    EXPECT_THAT(kept("adlg"), testing::IsEmpty());
    chooseFile(path("roman.json"));
    click("Load…");
    waitForList();
    EXPECT_EQ(kept("adlg").value(0).entries, typed.entries);

    click("Build an army from it");
    type("4 leg el\n");
    EXPECT_EQ(points(), 44);
    click("Mend the list");
    type("{Right}{Right}10\n");
    click("Done");
    EXPECT_EQ(kept("adlg").size(), 1);
    EXPECT_EQ(points(), 44);
    click("Price by the list");
    EXPECT_EQ(points(), 40);
}

TEST_F(ArmyListsScreen, ACatalogueFindsItsGameSystemAndItsRuleSet) {
    click("Army lists");
    for (const char* file : {"river-kings.cat", "hill-tribes.cat"}) {
        chooseFile(QString("tests/fixtures/lists/") + file);
        click("Load…");
        waitForList();
    }
    EXPECT_EQ(kept("adlg").size(), 1) << screenText();
    EXPECT_EQ(kept("wab").size(), 1) << screenText();
}

TEST_F(ArmyListsScreen, PastedCellsBecomeAList) {
    click("Army lists");
    QGuiApplication::clipboard()->setText("Name\tPoints\tMin\tMax\nSpearmen\t6\t1\t4\n");
    press("Ctrl+V");
    waitForList();
    click("Build an army from it");
    type("10 spe\n");
    EXPECT_EQ(points(), 60);
}

TEST_F(ArmyListsScreen, AFileThatIsNoListSaysWhyAndChangesNothing) {
    click("Army lists");
    QGuiApplication::clipboard()->setText(R"({"format": "adjutant-list", "version": 9})");
    click("Paste");
    waitForList();
    EXPECT_THAT(screenText(), HasSubstr("newer Adjutant"));
    EXPECT_THAT(kept("wab") + kept("adlg"), testing::IsEmpty());
}

} // namespace
} // namespace adjutant::test
