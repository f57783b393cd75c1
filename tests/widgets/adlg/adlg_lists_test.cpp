#include "model/army/army_lists.h"
#include "model/house/house_rules.h"
#include "model/roster/army_file.h"
#include "tests/support/widgets/player.h"

#include <QComboBox>
#include <QLineEdit>

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ListRows : public testing::Test, public Player {
protected:
    ListRows() {
        for (const char* name : {"First", "Second"}) {
            Army army{{{.name = name}}, "adlg"};
            library().saveArmy(army);
        }
        window().showArmies();
        settle();
    }

    void nameTheList(const QString& list) {
        find<QLineEdit>("Army list").setFocus();
        press("Ctrl+A");
        type(list);
    }
    QList<Fields> rowsOf(int army, const QString& list) { return carriedRows(library().armies()[army], list); }
};

TEST_F(ListRows, AreTypedOnceCheckedAtOnceAndKeptForTheNextArmy) {
    nameTheList("53");
    click("Add a row");
    type("Legionaries\t4\t12\nVelites\t2\t6");
    EXPECT_THAT(screenText(), HasSubstr("Legionaries must number 4 to 12, not 0"));
    EXPECT_THAT(screenText(), HasSubstr("Velites must number 2 to 6, not 0"));

    clickRow("Second");
    EXPECT_THAT(screenText(), Not(HasSubstr("Velites")));
    nameTheList("53 Republican Roman");
    EXPECT_EQ(find<QLineEdit>("Army list").text(), "53 Republican Roman");
    EXPECT_THAT(screenText(), HasSubstr("Velites must number 2 to 6, not 0"));

    click("Velites 2–6");
    click("Remove the row");
    EXPECT_EQ(rowsOf(1, "53").size(), 1);
    EXPECT_EQ(rowsOf(0, "53").size(), 2);
    clickRow("First");
    click("Use the library's rows");
    EXPECT_EQ(rowsOf(0, "53").size(), 1);
    click("Undo");
    EXPECT_THAT(screenText(), HasSubstr("Velites 2–6"));
    EXPECT_THAT(roster::csvOf(library().armies()[0], *ruleSet("adlg")).toStdString(), HasSubstr("Velites"));
}

TEST_F(ListRows, ThatShipCanBeChanged) {
    nameTheList("60");
    click("Hoplites 8–24");
    settle();
    EXPECT_FALSE(find("Greek origin").visibleRegion().isEmpty());
    type("\t6");
    EXPECT_THAT(screenText(), HasSubstr("Hoplites must number 6 to 24"));
    EXPECT_EQ(rowsOf(0, "60").size(), 9);
}

TEST(HousePrices, ReachTheBuilderTheListOfArmiesAndNewBattle) {
    Player player;
    Army army{
        {{.name = "Theban"}}, "adlg", {}, {Unit{{{.name = "Hoplites", .fields = {{"troops", "heavy-spearmen"}}}}}}};
    army.tidy();
    player.library().saveArmy(army);
    const house::HouseRules club{"Club", "adlg", {{"troops", {{"heavy-spearmen/cost", 29}}}}};
    player.library().saveDocument(house::documentKind, "adlg", club.name, toJson(club));
    const auto chooseClub = [&player] {
        Player::settle();
        EXPECT_THAT(player.screenText(), Not(HasSubstr("29 p")));
        player.find<QComboBox>("House rules").setFocus();
        player.press("Down");
        Player::settle();
    };

    player.window().showArmies();
    chooseClub();
    EXPECT_THAT(player.screenText(), HasSubstr("Budget: 200, with 171 left"));
    player.window().showHome();
    player.window().showArmies();
    Player::settle();
    EXPECT_THAT(player.screenText(), HasSubstr("29 pts"));

    player.window().showNewBattle({.rules = "adlg", .armies = {army}});
    chooseClub();
    EXPECT_EQ(player.find<QComboBox>("First army").currentText(), "Theban (29 points)");
}

} // namespace
} // namespace adjutant::test
