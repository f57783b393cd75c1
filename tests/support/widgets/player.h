#pragma once

#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "model/table/view.h"
#include "tests/support/model/game.h"
#include "widgets/window/main_window.h"

#include <QTemporaryDir>

namespace adjutant::test {

/// Somebody at the real window, with a library of their own. What cannot be found throws, with what is on the screen.
class Player {
public:
    /// At Home.
    Player();
    /// At the Table, in a new battle, with the page of Book figures left unfilled.
    explicit Player(const Scenario& scenario);

    ui::MainWindow& window() { return *window_; }
    Library& library() { return library_; }
    QString path(const QString& name) const { return folder_.filePath(name); }
    Session& session() { return window_->playing()->session; }
    const Battle& battle() { return session().battle(); }
    Unit unit(const QString& id) { return battle().unit(UnitId(id)); }
    /// Throws for a status that the rule set does not have.
    bool has(const QString& unitId, const QString& status);
    /// The last entry's title and details.
    std::string lastLine();
    /// What the Table screen is showing.
    const view::View& view();
    /// As it stands in large type.
    std::string announcement();
    /// The warning that is showing, or "".
    std::string warning();

    /// To whatever has the focus. "\n" is Enter, "\t" Tab and "\b" Backspace; any other key is named in braces:
    /// "r2 m1\n{PgDown}{Alt+C}2{Ctrl+Z}". Returns how many keys that was; one with Alt or Ctrl counts as one.
    int type(const QString& keys);
    /// "Alt+F", "Ctrl+Z", "PgDown", "Esc".
    void press(const QString& key);
    /// Just as the platform would report it, for a held key or another layout.
    void pressNatively(int key, const QString& text, quint32 scanCode, Qt::KeyboardModifiers modifiers = {},
                       bool isHeld = false);
    /// Keys so far.
    int keys() const { return keys_; }

    /// The showing button or check box with that title, or else one whose title holds it.
    void click(const QString& title);
    /// The row of a showing list whose text holds `text`.
    void clickRow(const QString& text);
    /// A unit, command or side on the board, by its id.
    void clickCounter(const QString& id);
    /// To the middle of the other counter, and then on to its edge that way: {-1, 0} is the left of the screen.
    void drag(const QString& unit, const QString& onto, QPoint edge = {});
    /// Clicks each on the keypad, after a click on the box if typing has put that away.
    void tap(const QString& digits);
    /// An item of the menu that is open, or else of the Table's own.
    void chooseInMenu(const QString& title);

    /// Opens an action of the battle by its title, through Ctrl+K.
    void start(const QString& action);
    /// For setting a scene, so it costs no keys: goes on a phase at a time, skipping what is due.
    void reach(int turn, const QString& phase, const QString& side = {});
    /// Also for setting a scene: straight to the Table. An Error is thrown on.
    void send(const TableCommand& command);
    /// Leaves the page of Book figures as it is, if that is showing.
    void leaveTheBook();
    /// What the next file dialog answers.
    void chooseFile(const QString& path) { chosenFile_ = path; }
    /// Closes the window, and opens a new one on the same battle.
    void restart();

    /// The words of every showing label, button, field, list and drawing, a line each.
    std::string screenText();
    /// The showing widget of that type, and of that accessible or object name if one is given.
    template <class Widget = QWidget>
    Widget& find(const QString& name = {}) {
        for (QWidget* widget : showing())
            if (auto* found = dynamic_cast<Widget*>(widget);
                found && (name.isEmpty() || widget->accessibleName() == name || widget->objectName() == name))
                return *found;
        fail("no widget called " + name);
    }
    QList<QWidget*> showing();
    /// Lets layouts, paints and deletions happen.
    static void settle();

private:
    void openWindow();
    QPoint placeOnBoard(const QString& id);
    [[noreturn]] void fail(const QString& what);

    QTemporaryDir folder_;
    Library library_;
    QString chosenFile_;
    std::unique_ptr<ui::MainWindow> window_;
    int keys_ = 0;
};

} // namespace adjutant::test
