#pragma once

#include "widgets/armies/open_army.h"

#include <QWidget>

class QLabel;
class QMenu;

namespace adjutant::ui {

class AddField;
class ArmyTable;
class Button;
class DetailPane;
class NoteList;

/// One army: its units, the details of the one selected, and its points and warnings.
class ArmyEditor : public QWidget {
public:
    enum class Panes : std::uint8_t { Both, Units, Details };

    ArmyEditor(Shell& shell, const Army& army);

    OpenArmy& open() { return open_; }
    void showPanes(Panes panes);
    void focusAddField();
    /// Fills a menu with the ways to export and print.
    void addExports(QMenu* menu);

    /// Asks for the lists to choose from.
    std::function<void()> wantsList;

private:
    QWidget* buildUnits();
    QWidget* buildStanding();
    void refresh();
    void offerRemedy(bool wantsPricing);

    OpenArmy open_;
    QWidget* units_ = nullptr;
    QWidget* standing_ = nullptr;
    AddField* add_ = nullptr;
    ArmyTable* table_ = nullptr;
    DetailPane* details_ = nullptr;
    Button* undo_ = nullptr;
    Button* redo_ = nullptr;
    Button* remedy_ = nullptr;
    QLabel* points_ = nullptr;
    QLabel* verdict_ = nullptr;
    QLabel* totals_ = nullptr;
    NoteList* warnings_ = nullptr;
};

} // namespace adjutant::ui
