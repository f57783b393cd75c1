#include "tests/support/widgets/player.h"

#include "model/print/paging.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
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
    settle();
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

void Player::type(const QString& text) {
    for (const QChar character : text) {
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
    press("Ctrl+K");
    type(action + "\n");
}

void Player::reach(int turn, const QString& phase, const QString& side) {
    while (battle().now.turn != turn || battle().now.phase != phase || (!side.isEmpty() && battle().now.side != side)) {
        const Moment before = battle().now;
        press("PgDown");
        if (battle().now == before)
            press("PgDown");
        if (battle().now == before || battle().now.turn > turn)
            fail("that phase never came");
    }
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
            lines << widget->accessibleName();
    }
    lines.removeAll({});
    return lines.join(u'\n').toStdString();
}

void Player::fail(const QString& what) {
    throw std::runtime_error(what.toStdString() + ". The screen says:\n" + screenText().substr(0, 3000));
}

} // namespace adjutant::test
