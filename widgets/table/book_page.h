#pragma once

#include "model/table/book_form.h"
#include "model/table/command.h"
#include "widgets/common/controls.h"
#include "widgets/common/shell.h"

class QTableWidgetItem;

namespace adjutant::ui {

class ButtonSet;
class Keypad;

/// Copies the Book figures that are read while a battle is open into the library, unless the players say not to.
class BookKeeper {
public:
    BookKeeper(Shell& shell, const Session& session);

    bool keeps() const;
    /// Saying no also takes back what has been copied since the battle was opened.
    void setKeeps(bool keeps);
    /// After any action. It costs nothing unless a figure has changed.
    void follow();

private:
    void copy();

    Shell& shell_;
    const Session& session_;
    Charts opened_;
    Charts seen_;
    QMap<QString, Fields> replaced_; ///< what the library had in the cells that were written
};

/// Every Book figure that the two armies can need, to fill in, paste or leave. Each is in the battle as it is typed.
class BookPage : public QWidget {
public:
    BookPage(Shell& shell, Session& session, BookKeeper& keeper, const std::function<void()>& close);

protected:
    /// No key gets past it to the Table.
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Grid;

    bool change(const std::function<void()>& edit);
    void refresh();
    /// Gives the foot of the page the digits or the options of that chart.
    void turnTo(Grid* grid);
    void tap(const TableCommand& key);
    /// Enters what has been tapped so far. False if it is refused.
    bool finishTapping();

    Shell& shell_;
    BookKeeper& keeper_;
    BookForm form_;
    std::function<void()> close_;
    QLabel* standing_;
    QList<Grid*> grids_;
    Grid* current_ = nullptr;
    Keypad* keypad_;
    ButtonSet* options_;
    QTableWidgetItem* tappedCell_ = nullptr; ///< it shows keys that are not yet entered
};

} // namespace adjutant::ui
