// What stands around the Table screen: the Book page before play, the scoreboard during it, and the ending after.
#include "model/battle/table_actions.h"
#include "tests/support/widgets/player.h"
#include "widgets/board/board_widget.h"
#include "widgets/table/announcement_view.h"
#include "widgets/table/ending_view.h"
#include "widgets/table/slate_view.h"
#include "widgets/table/tv_window.h"

#include <QClipboard>
#include <QComboBox>
#include <QTableWidget>

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const ChartId failedTest{"failed-test"};

template <class Widget>
Widget& onPage(const ui::TvWindow& tv) {
    for (QWidget* widget : tv.page().findChildren<QWidget*>())
        if (auto* found = dynamic_cast<Widget*>(widget))
            return *found;
    throw std::runtime_error("it is not on the scoreboard");
}

std::string wordsOn(const ui::TvWindow& tv) {
    QStringList said;
    for (const QWidget* widget : tv.page().findChildren<QWidget*>()) {
        if (!widget->isVisibleTo(&tv.page()))
            continue;
        said << widget->accessibleName() << widget->accessibleDescription();
        if (const auto* text = qobject_cast<const QLabel*>(widget))
            said << text->text();
    }
    for (const BoardPiece& piece : onPage<ui::BoardWidget>(tv).arrangement().pieces)
        said << piece.spoken();
    return said.join(u'\n').toStdString();
}

ui::TvWindow& openScoreboard(Player& player) {
    player.chooseInMenu("Scoreboard for a second screen");
    return *static_cast<ui::TvWindow*>(player.window().findChild<QWidget*>("tv"));
}

void fillInMargins(Player& player) {
    player.chooseInMenu("Figures from your book");
    player.find<QTableWidget>("A failed morale test").setFocus();
    player.type("1-3\t4-6\t7+\t");
}

Value keptMargin(Player& player) {
    return player.library().chartCells("plassey").value(failedTest).value("5/steady");
}

TEST(BookPage, RangesAreTypedAcrossAndKeptForTheNextBattle) {
    Player player(example("plassey"));
    fillInMargins(player);
    EXPECT_EQ(player.battle().charts.at(failedTest, "5/steady"), Value("retiring"));
    EXPECT_EQ(keptMargin(player), Value("retiring"));
    player.type("lots\t");
    EXPECT_THAT(player.screenText(), HasSubstr("“lots” is not a range"));
    auto& grid = player.find<QTableWidget>("A failed morale test");
    grid.setCurrentCell(1, 1);
    QGuiApplication::clipboard()->setText("1\t2+");
    player.press("Ctrl+V");
    EXPECT_EQ(grid.item(1, 2)->text(), "2+");
    player.press("Esc");
    EXPECT_NO_THROW(player.find<ui::BoardWidget>());
}

TEST(BookPage, NothingIsKeptIfThePlayersSayNot) {
    Player player(example("plassey"));
    player.library().setChartCell("plassey", failedTest, "5/steady", "shaken");
    fillInMargins(player);
    player.click("Keep them for later battles");
    EXPECT_EQ(player.library().chartCells("plassey").value(failedTest), Fields({{"5/steady", "shaken"}}));
    EXPECT_EQ(player.battle().charts.at(failedTest, "5/steady"), Value("retiring"));
}

TEST(BookPage, AFigureThatIsUndoneLeavesTheLibraryToo) {
    Player player(example("plassey"));
    fillInMargins(player);
    player.type("{Esc}{Ctrl+Z}{Ctrl+Z}");
    EXPECT_TRUE(keptMargin(player).isNone());
}

TEST(Scoreboard, FollowsTheGameAndShowsNothingHidden) {
    Scenario scenario = example("plassey");
    scenario.armies[1].units[0].name = "Zanzibar guard";
    scenario.armies[1].units[0].set(field::startsHidden, true);
    Player player(scenario);
    const ui::TvWindow& tv = openScoreboard(player);
    player.send(ask::Order{{request(action::lose, "k1", {{"amount", 2}, {"cause", "small-arms"}})}});
    EXPECT_EQ(onPage<ui::BoardWidget>(tv).board().counter(UnitId("k1"))->left, 13);
    EXPECT_GT(onPage<ui::AnnouncementView>(tv).height(), 0);
    player.send(ask::Open{request("plassey.morale", "k2")});
    EXPECT_FALSE(onPage<ui::SlateView>(tv).isHidden());
    EXPECT_TRUE(onPage<ui::BoardWidget>(tv).isOutlined(UnitId("k2")));
    player.send(ask::Open{request("plassey.morale", "m1")});
    player.window().activateWindow();
    player.click("Peek");
    ASSERT_FALSE(player.view().board.counter(UnitId("m1"))->hidden);
    EXPECT_THAT(wordsOn(tv), HasSubstr("M1 Hidden unit"));
    EXPECT_THAT(wordsOn(tv), Not(HasSubstr("Zanzibar")));
}

TEST(Ending, GivesTheResultAndTheTallyOnTheLaptopAndTheScoreboard) {
    Player player(example("leuctra"));
    const ui::TvWindow& tv = openScoreboard(player);
    player.send(ask::Set{UnitId("e1"), "strength", 0});
    player.send(ask::Resolve{request(action::end, {}, {{"verdict", QString(player.battle().sides[1].id)}})});
    for (const std::string& shown : {player.screenText(), wordsOn(tv)})
        for (const char* told : {"Victory for Spartans", "Demoralisation", "2 of 26", "Lost by Thebans: E1"})
            EXPECT_THAT(shown, HasSubstr(told));
    player.click("Play on");
    EXPECT_FALSE(player.battle().over);
    EXPECT_TRUE(onPage<ui::EndingView>(tv).isHidden());
}

TEST(Title, NamesTheTwoArmiesUntilItIsChangedAtTheTable) {
    Player player;
    player.window().showNewBattle(example("zama"));
    player.find<QComboBox>("Second army").setCurrentIndex(1);
    Player::settle();
    player.click("Start the battle");
    EXPECT_EQ(player.battle().name, "Rome against " + player.battle().sides[1].name);
    player.leaveTheBook();
    player.chooseInMenu("Rename the battle");
    player.type("Club night\n\n");
    EXPECT_EQ(player.battle().name, "Club night");
}

} // namespace
} // namespace adjutant::test
