#pragma once

#include "widgets/armies/open_army.h"
#include "widgets/common/controls.h"

class QGridLayout;

namespace adjutant::ui {

class OptionsPanel;

/// Every field of the selected unit, command or army, and what can be done with it.
class DetailPane : public Card {
public:
    explicit DetailPane(OpenArmy& open);

    void refresh();
    /// Makes as many copies of the selected unit as the pane's field says.
    void duplicate();

private:
    void rebuild();
    /// The selected record, without the fields that only its options change.
    Record editable() const;
    /// Those of the selected unit that are the player's to set.
    QList<Question> fieldsOf(const Unit& unit) const;
    void addListEntry(const lists::ListEntry& entry);
    void addHosts(const Unit& unit);
    void addUnit(const Unit& unit);
    void addCommand(const Command& command);
    void addArmy(const Army& army);
    void addOptions();
    void addMoves(QLayout* buttons);
    void addTroopTypeButtons(const Unit& unit);
    void addStatedPoints(const Unit& unit);
    void addFields(const Record& record, const QList<Question>& fields);
    void addNotes(const Record& record);
    QWidget* editorFor(const Record& record, const Question& field);
    void set(const QString& key, const Value& value);
    /// Shows the fields that apply, with no holes between them.
    void arrange();

    struct Cell {
        QString key;
        QWidget* widget;
        int span = 0; ///< in columns of the grid; 0 for a switch
    };

    OpenArmy& open_;
    QScrollArea* area_;
    QVBoxLayout* form_;
    QGridLayout* grid_ = nullptr;
    OptionsPanel* options_ = nullptr;
    QList<Cell> cells_;
    std::optional<Record> shown_; ///< what the fields hold
    RecordId shownId_;
    int copies_ = 1;
};

} // namespace adjutant::ui
