#include "tests/support/widgets/player.h"

#include "widgets/home/settings_screen.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>

#include <cmath>

namespace adjutant::test {
namespace {

double luminance(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

double contrast(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

TEST(Theme, EveryInkHasAContrastOfFourAndAHalfOnWhatItIsDrawnOn) {
    for (const bool dark : {false, true}) {
        const ui::Colours& c = ui::colours(dark);
        QList<std::pair<QColor, QColor>> pairs{{c.good, c.goodSoft},     {c.warning, c.warningSoft},
                                               {c.bad, c.badSoft},       {c.onStrong, c.accent},
                                               {c.onStrong, c.sides[0]}, {c.onStrong, c.sides[1]}};
        for (const QColor& ink : {c.text, c.muted, c.accent, c.good, c.warning, c.bad, c.sides[0], c.sides[1]})
            for (const QColor& ground : {c.window, c.card, c.accentSoft})
                pairs << std::pair(ink, ground);
        for (const auto& [ink, ground] : pairs)
            EXPECT_GE(contrast(ink, ground), 4.5) << ink.name().toStdString() << " on " << ground.name().toStdString();
    }
}

bool isControl(const QWidget& widget) {
    const bool isPart = qobject_cast<const QHeaderView*>(&widget) || widget.inherits("QTableCornerButton") ||
                        qobject_cast<const QComboBox*>(widget.parentWidget());
    return !isPart && (qobject_cast<const QAbstractButton*>(&widget) || qobject_cast<const QLineEdit*>(&widget) ||
                       qobject_cast<const QComboBox*>(&widget) || qobject_cast<const QAbstractItemView*>(&widget));
}

/// What is wrong with the screen that is showing.
QStringList faultsOf(Player& player) {
    QStringList faults;
    Player::settle();
    const QWidget& window = player.window();
    if (window.size() != QSize(1366, 768))
        faults << "the window has grown";
    for (QWidget* widget : player.showing()) {
        const auto* label = qobject_cast<QLabel*>(widget);
        if (!isControl(*widget) && !label)
            continue;
        const QString name =
            label ? label->text() : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
        const QRect box(widget->mapTo(&window, QPoint()), widget->size());
        if (!label && name.isEmpty())
            faults << QString("a %1 has no name").arg(widget->metaObject()->className());
        if (box.right() > window.width() || box.left() < 0)
            faults << name + " is off the side";
        if (!label && box.height() < 32)
            faults << name + " is too small to hit";
        if (!label && widget->isEnabled() && !(widget->focusPolicy() & Qt::TabFocus))
            faults << name + " cannot be reached by Tab";
        if (label && label->wordWrap() && label->heightForWidth(box.width()) > box.height() + 2)
            faults << name + " is cut off";
    }
    return faults;
}

struct Look {
    const char* language;
    int textSize;
};

class EveryScreen : public testing::TestWithParam<Look> {};

TEST_P(EveryScreen, IsWholeNamedAndReachable) {
    Player player;
    player.library().setSetting(ui::setting::language, GetParam().language);
    player.library().setSetting(ui::setting::textSize, GetParam().textSize);
    Army army = example("zama").armies[0];
    army.id.clear();
    player.library().saveArmy(army);
    player.window().startBattle(example("plassey"));
    player.restart();
    ui::MainWindow& window = player.window();
    const QString file = window.playing()->file->path();
    const auto begin = [&](const QString& id) {
        window.startBattle(example(id));
        player.leaveTheBook();
    };
    const QList<std::pair<const char*, std::function<void()>>> screens{
        {"an idle table", [] {}},
        {"a test", [&] { player.type("k1 -8\n"); }},
        {"a list of actions", [&] { player.press("Ctrl+K"); }},
        {"a unit's card", [&] { player.type("{Esc}k1\n"); }},
        {"the board", [&] { player.type("{Esc}{F2}"); }},
        {"the log", [&] { player.press("F3"); }},
        {"the keys", [&] { player.press("F1"); }},
        {"the review", [&] { window.showReview(file); }},
        {"home", [&] { window.showHome(); }},
        {"a new battle", [&] { window.showNewBattle({.rules = "wab"}); }},
        {"the army builder", [&] { window.showArmies(); }},
        {"the battles", [&] { window.showBattles(); }},
        {"the rules", [&] { window.showRules("wab", "W28"); }},
        {"the house rules", [&] { window.showHouseRules("adlg"); }},
        {"the settings", [&] { window.showSettings(); }},
        {"the book", [&] { window.startBattle(example("plassey")); }},
        {"Zama", [&] { begin("zama"); }},
        {"Magnesia", [&] { begin("magnesia"); }},
        {"the Sudan", [&] { begin("sudan"); }},
    };
    for (const auto& [name, show] : screens) {
        show();
        EXPECT_THAT(faultsOf(player), testing::IsEmpty()) << name;
    }
}

INSTANTIATE_TEST_SUITE_P(At1366By768, EveryScreen, testing::Values(Look{"en", 100}, Look{"fr", 100}, Look{"fr", 200}),
                         [](const auto& row) { return row.param.language + std::to_string(row.param.textSize); });

} // namespace
} // namespace adjutant::test
