#include "tests/support/widgets/player.h"
#include "widgets/common/speech.h"

#include <QAccessible>
#include <QApplication>

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// Keeps what Orca would read out: each notification that is shown.
class ScreenReader : public testing::Test {
protected:
    ScreenReader() {
        player.reach(1, "command");
        heard().clear();
        ui::overhear([](QWidget* widget) {
            const QAccessibleInterface* source = QAccessible::queryAccessibleInterface(widget);
            if (source->role() == QAccessible::Notification)
                heard().push_back(source->text(QAccessible::Name).toStdString());
        });
    }
    void TearDown() override { ui::overhear({}); }

    static std::vector<std::string>& heard() {
        static std::vector<std::string> said;
        return said;
    }

    Player player{example("plassey")};
};

TEST_F(ScreenReader, HearsEachAnnouncementWarningAndMessage) {
    player.type("9");
    EXPECT_EQ(QAccessible::queryAccessibleInterface(&player.find("warning"))->role(), QAccessible::Notification);
    player.type("2");
    ASSERT_NE(player.warning(), "");
    EXPECT_THAT(heard(), Contains(player.warning()));
    player.type("\b352\n");
    ASSERT_NE(player.announcement(), "");
    EXPECT_THAT(heard(), Contains(player.announcement()));
    player.type("{Ctrl+S}");
    EXPECT_THAT(heard(), Contains(HasSubstr("Every action is saved")));
}

TEST_F(ScreenReader, HearsTheFirstAnnouncementOnce) {
    // Qt tells a screen reader by itself of a widget that appears.
    struct Appearances : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            count += event->type() == QEvent::Show ? 1 : 0;
            return false;
        }
        int count = 0;
    } appearances;
    ASSERT_EQ(player.announcement(), "");
    player.window().findChild<QWidget*>("announcement")->installEventFilter(&appearances);
    player.type("352\n");
    EXPECT_EQ(std::ranges::count(heard(), player.announcement()) + appearances.count, 1);
}

TEST_F(ScreenReader, FindsTheFocusOnTheBoxWithTheCursorAndANameARoleAndAValueOnEach) {
    player.type("3");
    const QList<QWidget*> boxes = player.find("slate-rows").findChildren<QWidget*>("box");
    ASSERT_EQ(boxes.size(), 3);
    EXPECT_EQ(QApplication::focusWidget(), boxes[1]);
    for (qsizetype row = 0; row < boxes.size(); ++row) {
        QAccessibleInterface* box = QAccessible::queryAccessibleInterface(boxes[row]);
        EXPECT_EQ(box->role(), QAccessible::EditableText);
        EXPECT_TRUE(box->text(QAccessible::Name).contains(player.view().slate->rows[row].who.name));
        EXPECT_EQ(box->textInterface()->text(0, -1), row == 0 ? "3" : "");
    }
}

} // namespace
} // namespace adjutant::test
