#pragma once

#include "widgets/armies/list_table.h"
#include "widgets/common/controls.h"

class QLineEdit;

namespace adjutant::ui {

/// A list's name and dates, and a table for each of its parts.
class ListEditor : public QWidget {
public:
    explicit ListEditor(std::function<bool(const ListTable::Edit&)> change);

    /// `rules` must outlast the showing.
    void display(const lists::ArmyList& list, const RuleSet& rules);
    void showPart(roster::ListPart part);
    void focusName();

private:
    QLayout* buildHeading();
    QWidget* buildTabs(const QList<roster::ListPart>& parts, ListTable* table);
    void refresh();
    void refreshOptions();

    std::function<bool(const ListTable::Edit&)> change_;
    lists::ArmyList list_;
    const RuleSet* rules_ = nullptr;
    roster::ListPart part_ = roster::ListPart::Entries;
    roster::ListPart innerPart_ = roster::ListPart::Options;
    QLineEdit* name_ = nullptr;
    QLineEdit* years_ = nullptr;
    QLineEdit* allowed_ = nullptr;
    QLineEdit* notes_ = nullptr;
    QMap<roster::ListPart, Button*> tabs_;
    ListTable* table_;
    ListTable* inner_;
    QWidget* innerTabs_ = nullptr;
    QLabel* hint_;
};

} // namespace adjutant::ui
