// At 1366×768, what players need is in view, and nothing is cut in half.
#include "tests/support/widgets/player.h"
#include "widgets/board/board_widget.h"
#include "widgets/common/theme.h"
#include "widgets/home/settings_screen.h"
#include "widgets/ruling/working_view.h"
#include "widgets/table/slate_layout.h"

#include <QPushButton>

namespace adjutant::test {
namespace {

bool isWhollySeen(const QWidget& widget) {
    return widget.visibleRegion().boundingRect() == widget.rect();
}

void expectNothingHalved(Player& player) {
    for (const QWidget* widget : player.showing()) {
        const QRect seen = widget->visibleRegion().boundingRect();
        if (const auto* button = qobject_cast<const QPushButton*>(widget); button && !seen.isEmpty()) {
            EXPECT_EQ(seen, button->rect()) << button->text().toStdString();
        }
        if (const auto* lines = dynamic_cast<const ui::WorkingView*>(widget)) {
            EXPECT_EQ(lines->heightWithin(seen.height(), lines->width()), seen.height());
        }
    }
}

void chargeTheGaulsInFrontAndFlank(Player& player) {
    player.type("r1 join r5\n");
    player.reach(1, "declare-charges", "rome");
    player.type("r5 m1\nr3 m1 flank\nr4 m2\n");
    player.reach(1, "close-combat", "rome");
}

Scenario zamaWithItsFigures() {
    Scenario scenario = example("zama");
    scenario.chartCells["weapons"]["leader"] = 1;
    return scenario;
}

TEST(Fit, TwoAgainstOneNeedsNoScrollingFromItsFirstBlowToThePursuit) {
    Player player(zamaWithItsFigures());
    chargeTheGaulsInFrontAndFlank(player);
    for (const QChar digit : QString("001117985")) {
        player.type(digit);
        EXPECT_TRUE(isWhollySeen(player.find("slate-rows"))) << player.screenText();
        expectNothingHalved(player);
    }
}

TEST(Fit, ALineOfTenIsInViewWithNowUnderTheOpenMelee) {
    Player player(example("leuctra"));
    player.type("52\n{PgDown}{PgDown}");
    expectNothingHalved(player);
    player.type("666\nj1..4 e1..5 p1 v d1..6 s1..4\n{PgDown}{PgDown}33");
    ASSERT_EQ(player.view().slate->rows.size(), 10);
    EXPECT_TRUE(isWhollySeen(player.find("slate-rows")));
    EXPECT_TRUE(isWhollySeen(player.find("announcement")));
    const auto& board = player.find<ui::BoardWidget>();
    const QList<BoardPiece>& pieces = board.arrangement().pieces;
    const auto now = std::ranges::find(pieces, QString("Now"), &BoardPiece::spoken);
    ASSERT_NE(now, pieces.end());
    EXPECT_NEAR(now->box.center().x(), board.placeOf(RecordId("j2")).center().x(), 2);
}

TEST(Fit, ASlateOfRoutsOpensAtItsTop) {
    Player player(example("magnesia"));
    player.type("52\n{PgDown}{PgDown}4362\nd1..5 rout l1..7 rout m1..4 rout\n");
    ASSERT_FALSE(isWhollySeen(player.find("slate-rows")));
    EXPECT_EQ(player.find("slate-rows").visibleRegion().boundingRect().top(), 0);
    expectNothingHalved(player);
}

TEST(Fit, AtTwiceTheSizeTheBoardShowsAllOfTheOpenFight) {
    Player player(zamaWithItsFigures());
    player.library().setSetting(ui::setting::textSize, 200);
    player.restart();
    player.leaveTheBook();
    chargeTheGaulsInFrontAndFlank(player);
    const auto& board = player.find<ui::BoardWidget>();
    for (const char* unit : {"r5", "r3", "m1"}) {
        ASSERT_TRUE(board.isOutlined(RecordId(unit)));
        EXPECT_TRUE(board.rect().contains(board.placeOf(RecordId(unit)))) << unit;
    }
    expectNothingHalved(player);
}

TEST(Fit, ALongNoteRunsOnBelowTheScores) {
    const auto heightWith = [](const QString& note) {
        const view::Row row{.who = {.tag = "R3", .name = "Hastati II", .note = note},
                            .scores = {{"Dice", "9"}, {"Hit", "4+"}, {"Wound", "3+"}, {"Their save", "–"}},
                            .cells = {{.meaning = "Wounds"}}};
        return ui::layOutSlate({row}, {}, {}, ui::px(518), false).height;
    };
    EXPECT_EQ(heightWith("4 in the flank + 4 behind + leader − 2 fallen · Pilum +1 S"), heightWith("4 in contact"));
}

} // namespace
} // namespace adjutant::test
