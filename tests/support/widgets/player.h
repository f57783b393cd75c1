#pragma once

#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "tests/support/model/game.h"
#include "widgets/window/main_window.h"

#include <QTemporaryDir>

namespace adjutant::test {

/// Somebody at the real window, with a library of their own. What cannot be found throws, with what is on the screen.
class Player {
public:
    /// At Home.
    Player();
    /// At the Table, in a new battle.
    explicit Player(const Scenario& scenario);

    ui::MainWindow& window() { return *window_; }
    Library& library() { return library_; }
    QString path(const QString& name) const { return folder_.filePath(name); }
    Session& session() { return window_->playing()->session; }
    const Battle& battle() { return session().battle(); }
    Unit unit(const QString& id) { return battle().unit(UnitId(id)); }
    /// The last entry's title and details.
    std::string lastLine();

    /// To whatever has the focus. "\n" is Enter, "\t" Tab and "\b" Backspace.
    void type(const QString& text);
    /// "Alt+F", "Ctrl+Z", "PgDown", "Esc".
    void press(const QString& key);
    /// Keys so far. A key with Alt or Ctrl counts as one.
    int keys() const { return keys_; }
    /// The showing button or check box with that title, or else one whose title holds it.
    void click(const QString& title);
    /// The row of a showing list whose text holds `text`.
    void clickRow(const QString& text);
    /// Opens an action of the battle by its title, through More….
    void start(const QString& action);
    /// Presses Next, skipping what is due, until that phase.
    void reach(int turn, const QString& phase, const QString& side = {});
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
    [[noreturn]] void fail(const QString& what);

    QTemporaryDir folder_;
    Library library_;
    QString chosenFile_;
    std::unique_ptr<ui::MainWindow> window_;
    int keys_ = 0;
};

} // namespace adjutant::test
