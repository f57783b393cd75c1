#include "tests/support/widgets/player.h"

#include "widgets/board/board_widget.h"

namespace adjutant::test {
namespace {

class Example : public testing::TestWithParam<const char*> {};

/// Gives whatever has the cursor its first possible answer, with the mouse alone.
void answerByMouse(Player& player, QChar die) {
    const view::Slate slate = *player.view().slate;
    if (slate.choices && !slate.choices->options.isEmpty() && !slate.choices->several)
        player.click(slate.choices->options.first().label);
    else if (const QString digits = QString(slate.keys).remove(u'+').remove(u'-'); !digits.isEmpty())
        player.tap(digits.contains(die) ? QString(die) : digits.left(1));
    else
        QTest::mouseClick(&player.find("done"), Qt::LeftButton);
    Player::settle();
}

TEST_P(Example, ShowsEveryUnitAndPlaysATurnByMouse) {
    Player player(example(GetParam()));
    const auto& board = player.find<ui::BoardWidget>();
    for (const UnitId& id : player.battle().onTable()) {
        const UnitId host = player.unit(id).get(field::joined);
        EXPECT_TRUE(board.rect().contains(board.placeOf(host.isEmpty() ? id : host))) << id.toStdString();
    }
    for (int clicks = 0; player.battle().now.turn == 1; ++clicks) {
        ASSERT_LT(clicks, 150) << player.screenText();
        if (player.view().slate)
            answerByMouse(player, clicks % 2 == 0 ? u'3' : u'4');
        else
            player.click("Next");
    }
    EXPECT_EQ(player.keys(), 0);
    EXPECT_EQ(std::ranges::count(player.session().journal().entries(), EntryKind::Skip, &Entry::kind), 0);
}

INSTANTIATE_TEST_SUITE_P(Each, Example,
                         testing::Values("frontier", "heraclea", "hydaspes", "leuctra", "magnesia", "plassey", "sudan",
                                         "zama"),
                         [](const auto& row) { return std::string(row.param); });

} // namespace
} // namespace adjutant::test
