#pragma once

#include "model/roster/list_grid.h"

#include <QTableView>

namespace adjutant::ui {

/// One part of a list, to type over like a spreadsheet. Its last row is empty, for adding one.
class ListTable : public QTableView {
public:
    using Edit = std::function<void(lists::ArmyList&)>;

    /// `change` applies an edit to the list and shows the result, and returns whether it could.
    explicit ListTable(const std::function<bool(const Edit&)>& change);

    void display(const lists::ArmyList& list, const std::shared_ptr<const roster::ListGrid>& grid);
    void removeCurrent();
    void moveCurrent(int step);

    /// With the hint of the column that the cursor is in.
    std::function<void(const QString& hint)> moved;

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    class Model;

    void shareWidth();
    void tellHint();

    Model* model_;
};

} // namespace adjutant::ui
