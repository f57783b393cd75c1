#pragma once

#include "model/army/army_lists.h"
#include "widgets/armies/open_army.h"

#include <QWidget>

class QVBoxLayout;

namespace adjutant::ui {

/// The rows of the lists that an army draws on, one of them open for editing. They are kept in the army, and in the
/// library for the next army of the same list.
class ListRowsPanel : public QWidget {
public:
    ListRowsPanel(OpenArmy& open, const ArmyLists& lists);

    /// Follows changes that were made elsewhere, such as an undo.
    void refresh();

private:
    using Rows = QList<Fields>;

    QList<std::pair<QString, Rows>> rowsInArmy() const;
    void rebuild();
    void addList(const QString& list, const Rows& rows);
    QWidget* buildOpenRow(const QString& list, const Fields& row);
    QLayout* buildLibraryLinks(const QString& list);

    void openRow(const QString& list, qsizetype place);
    void addRow(const QString& list);
    /// The library's copy follows, unless it was different already.
    void edit(const QString& list, const std::function<void(Rows&)>& change, const QString& subject = {});

    OpenArmy& open_;
    const ArmyLists& lists_;
    QVBoxLayout* layout_;
    QList<std::pair<QString, Rows>> shown_;
    QString openList_;
    qsizetype openPlace_ = -1;
    QWidget* firstField_ = nullptr;
    bool editing_ = false;
};

/// Gives an army the library's rows for each list that it has just named, and drops those that it no longer needs and
/// the library still has.
void followLists(Army& army, const Army& before, const RuleSet& rules, const Library& library);

} // namespace adjutant::ui
