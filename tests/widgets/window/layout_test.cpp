#include "tests/support/widgets/player.h"
#include "widgets/common/button_set.h"

namespace adjutant::test {
namespace {

/// Never wants the height that it has.
class Restless : public QWidget {
public:
    Restless() {
        QSizePolicy policy;
        policy.setHeightForWidth(true);
        policy.setHorizontalPolicy(QSizePolicy::Preferred);
        policy.setVerticalPolicy(QSizePolicy::Preferred);
        setSizePolicy(policy);
    }
    int heightForWidth(int /*width*/) const override { return height() == 400 ? 500 : 400; }
};

TEST(Layout, AGridOfButtonsIsAsTallWhateverWidthItHadBefore) {
    ui::ButtonSet grid;
    grid.setItems(QList<ui::ButtonSet::Item>(6, {"Test"}), 3);
    grid.resize(600, 200);
    grid.show();
    Player::settle();
    EXPECT_EQ(grid.heightForWidth(590), grid.heightForWidth(600));
    EXPECT_EQ(grid.at(2)->geometry().right(), 599);
}

TEST(Layout, AScrollAreaComesToRestWhenItsContentDoesNot) {
    const std::unique_ptr<QScrollArea> area(ui::scrolling(new Restless));
    area->resize(300, 300);
    area->show();
    area->resize(310, 300);
    Player::settle();
    EXPECT_GE(area->widget()->height(), 400);
}

} // namespace
} // namespace adjutant::test
