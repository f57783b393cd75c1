#include "tests/support/widgets/player.h"

#include "model/print/paging.h"
#include "widgets/board/board_widget.h"
#include "widgets/table/table_screen.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

namespace adjutant::test {
namespace {

class WindowWithoutDialogs : public ui::MainWindow {
public:
    WindowWithoutDialogs(Library& library, QString& chosenFile) : MainWindow(library), chosenFile_(chosenFile) {}

    QString askFileToOpen(const QString& /*title*/, const QString& /*filter*/) override {
        return std::exchange(chosenFile_, {});
    }
    QString askFileToSave(const QString& title, const QString& /*name*/, const QString& filter) override {
        return askFileToOpen(title, filter);
    }
    void print(const QString& title, const std::function<QList<PageBlock>()>& pages) override {
        attempt([&] { pdfOf(title, pages()); });
    }

private:
    QString& chosenFile_;
};

QWidget* focusIn(QWidget& window) {
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    return QApplication::focusWidget() ? QApplication::focusWidget() : &window;
}

QModelIndexList cellsOf(const QAbstractItemView& view) {
    QModelIndexList cells;
    for (int row = 0; view.model() && row < view.model()->rowCount(); ++row)
        for (int column = 0; view.model()->hasIndex(row, column); ++column)
            cells << view.model()->index(row, column);
    return cells;
}

} // namespace

Player::Player() : library_(folder_.filePath("library.sqlite")) {
    openWindow();
}

Player::Player(const Scenario& scenario) : Player() {
    window_->startBattle(scenario);
    settle();
    if (!window_->playing())
        fail("the battle did not start");
    leaveTheBook();
}

void Player::openWindow() {
    window_.reset();
    window_ = std::make_unique<WindowWithoutDialogs>(library_, chosenFile_);
    window_->showHome();
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get()))
        fail("the window did not open");
}

void Player::restart() {
    const QString file = window_->playing()->file->path();
    openWindow();
    window_->openBattle(file);
    leaveTheBook();
}

void Player::settle() {
    for (int pass = 0; pass < 3; ++pass) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
    }
}

std::string Player::lastLine() {
    const Entry& entry = session().journal().entries().last();
    return battle().say(Text::sentences({entry.title, entry.details})).toStdString();
}

bool Player::has(const QString& unitId, const QString& status) {
    if (!session().rules().findStatus(StatusId(status)))
        fail("no status called " + status);
    return unit(unitId).is(StatusId(status));
}

const view::View& Player::view() {
    return find<ui::TableScreen>().shown();
}

std::string Player::announcement() {
    const auto* shown = find<ui::TableScreen>().findChild<QWidget*>("announcement");
    return shown->isVisible() ? shown->accessibleName().toStdString() : "";
}

std::string Player::warning() {
    const auto* shown = find<ui::TableScreen>().findChild<QWidget*>("warning");
    return shown->isVisible() ? shown->accessibleName().toStdString() : "";
}

int Player::type(const QString& keys) {
    const int before = keys_;
    for (qsizetype at = 0; at < keys.size(); ++at) {
        const QChar character = keys[at];
        if (const qsizetype end = character == u'{' ? keys.indexOf(u'}', at) : -1; end > 0) {
            const QString name = keys.mid(at + 1, end - at - 1);
            if (name.size() > 1 && QKeySequence(name)[0].key() != Qt::Key_unknown) {
                press(name);
                at = end;
                continue;
            }
        }
        QWidget* target = focusIn(*window_);
        if (character == u'\n')
            QTest::keyClick(target, Qt::Key_Return);
        else if (character.unicode() < 128)
            QTest::keyClick(target, character.toLatin1());
        else
            QTest::sendKeyEvent(QTest::Click, target, Qt::Key_unknown, QString(character), Qt::NoModifier);
        ++keys_;
        settle();
    }
    return keys_ - before;
}

void Player::pressNatively(int key, const QString& text, quint32 scanCode, Qt::KeyboardModifiers modifiers,
                           bool isHeld) {
    QKeyEvent event(QEvent::KeyPress, key, modifiers, scanCode, 0, 0, text, isHeld);
    QApplication::sendEvent(focusIn(*window_), &event);
    ++keys_;
    settle();
}

void Player::press(const QString& key) {
    QTest::keySequence(focusIn(*window_), QKeySequence(key));
    ++keys_;
    settle();
}

QList<QWidget*> Player::showing() {
    QList<QWidget*> widgets = window_->findChildren<QWidget*>();
    widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return widgets;
}

void Player::click(const QString& title) {
    QAbstractButton* chosen = nullptr;
    for (QWidget* widget : showing()) {
        auto* button = qobject_cast<QAbstractButton*>(widget);
        const QString text = button ? button->text().replace("&&", "&") : QString();
        if (button && button->isEnabled() && (text == title || (!chosen && text.contains(title))))
            chosen = button;
        if (chosen == button && text == title)
            break;
    }
    if (!chosen)
        fail("no button called " + title);
    QTest::mouseClick(chosen, Qt::LeftButton, {}, QPoint(8, chosen->height() / 2));
    settle();
}

void Player::clickRow(const QString& text) {
    for (QWidget* widget : showing()) {
        auto* view = qobject_cast<QAbstractItemView*>(widget);
        for (const QModelIndex& cell : view ? cellsOf(*view) : QModelIndexList()) {
            if (!cell.data().toString().contains(text))
                continue;
            view->scrollTo(cell);
            settle();
            view->scrollTo(cell);
            const QRect box = view->visualRect(cell);
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                              QPoint(box.left() + qMin(40, box.width() / 2), box.center().y()));
            settle();
            return;
        }
    }
    fail("no row that says " + text);
}

void Player::start(const QString& action) {
    leaveTheBook();
    press("Ctrl+K");
    type(action + "\n");
}

QPoint Player::placeOnBoard(const QString& id) {
    auto& board = find<ui::BoardWidget>();
    if (!board.rect().contains(board.placeOf(RecordId(id)).center()))
        board.setCurrent(RecordId(id));
    if (board.placeOf(RecordId(id)).isNull())
        fail(id + " is not on the board");
    return board.placeOf(RecordId(id)).center();
}

void Player::clickCounter(const QString& id) {
    QTest::mouseClick(&find<ui::BoardWidget>(), Qt::LeftButton, {}, placeOnBoard(id));
    settle();
}

void Player::drag(const QString& unit, const QString& onto, QPoint edge) {
    auto& board = find<ui::BoardWidget>();
    QTest::mousePress(&board, Qt::LeftButton, {}, placeOnBoard(unit));
    const QPoint middle = placeOnBoard(onto);
    const QSize size = board.placeOf(RecordId(onto)).size();
    const QPoint end = middle + QPoint(edge.x() * size.width() * 2 / 5, edge.y() * size.height() * 2 / 5);
    for (const QPoint point : {middle, end}) {
        QMouseEvent move(QEvent::MouseMove, point, board.mapToGlobal(point), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&board, &move);
        settle();
    }
    QTest::mouseRelease(&board, Qt::LeftButton, {}, end);
    settle();
}

void Player::tap(const QString& digits) {
    if (QWidget* box = QApplication::focusWidget();
        box && box->objectName() == u"box" && !window_->findChild<QWidget*>("keypad")->isVisible()) {
        QTest::mouseClick(box, Qt::LeftButton);
        settle();
    }
    for (const QChar digit : digits) {
        const auto keys = find("keypad").findChildren<ui::Button*>();
        const auto key = std::ranges::find(keys, QString(digit), &ui::Button::title);
        if (key == keys.end() || !(*key)->isEnabled() || (*key)->visibleRegion().isEmpty())
            fail(QString("the keypad does not offer ") + digit);
        QTest::mouseClick(*key, Qt::LeftButton);
        settle();
    }
}

void Player::chooseInMenu(const QString& title) {
    if (!QApplication::activePopupWidget())
        click("Menu");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
        if (action->text().section(u'\t', 0, 0) == title) {
            menu->setActiveAction(action);
            QTest::keyClick(menu, Qt::Key_Return);
            settle();
            window_->activateWindow();
            settle();
            return;
        }
    }
    fail("no menu item called " + title);
}

void Player::reach(int turn, const QString& phase, const QString& side) {
    leaveTheBook();
    while (battle().now.turn != turn || battle().now.phase != phase || (!side.isEmpty() && battle().now.side != side)) {
        if (battle().over || battle().now.turn > turn)
            fail("that phase never came");
        find<ui::TableScreen>().table().send(ask::Advance{true});
    }
    settle();
}

void Player::send(const TableCommand& command) {
    find<ui::TableScreen>().table().send(command);
    settle();
}

void Player::leaveTheBook() {
    settle();
    if (std::ranges::any_of(showing(), [](QWidget* widget) { return dynamic_cast<ui::BookPage*>(widget) != nullptr; }))
        QTest::keyClick(focusIn(*window_), Qt::Key_Escape);
    settle();
}

std::string Player::screenText() {
    QStringList lines;
    for (QWidget* widget : showing()) {
        if (const auto* label = qobject_cast<QLabel*>(widget))
            lines << label->text();
        else if (const auto* button = qobject_cast<QAbstractButton*>(widget))
            lines << (button->text().replace("&&", "&") + u' ' + button->accessibleDescription()).trimmed();
        else if (const auto* field = qobject_cast<QLineEdit*>(widget))
            lines << field->text();
        else if (const auto* view = qobject_cast<QAbstractItemView*>(widget))
            for (const QModelIndex& cell : cellsOf(*view))
                lines << cell.data().toString();
        else
            lines << widget->accessibleName()
                  << (widget->objectName() == "slate-rows" ? widget->accessibleDescription() : QString());
    }
    lines.removeAll({});
    return lines.join(u'\n').toStdString();
}

void Player::fail(const QString& what) {
    throw std::runtime_error(what.toStdString() + ". The screen says:\n" + screenText().substr(0, 3000));
}

} // namespace adjutant::test
