#include "model/house/house_rules.h"
#include "tests/support/widgets/player.h"

#include <QComboBox>

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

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
