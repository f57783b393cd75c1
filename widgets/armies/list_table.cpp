#include "widgets/armies/list_table.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace adjutant::ui {

class ListTable::Model : public QAbstractTableModel {
public:
    Model(std::function<bool(const Edit&)> changing, QObject* parent)
        : QAbstractTableModel(parent), change(std::move(changing)) {}

    /// Returns whether its columns are others.
    bool display(const lists::ArmyList& list, const std::shared_ptr<const roster::ListGrid>& shown) {
        const QList<roster::GridColumn> newColumns = shown->columns();
        const QList<QStringList> newCells = shown->cells(list);
        const bool isOther =
            !std::ranges::equal(columns, newColumns, {}, &roster::GridColumn::heading, &roster::GridColumn::heading);
        const int before = static_cast<int>(cells.size());
        const int after = static_cast<int>(newCells.size());
        // Rows come and go at the end, so that the cursor and a cell that is being typed stay where they are.
        if (isOther)
            beginResetModel();
        else if (after > before)
            beginInsertRows({}, before + 1, after);
        else if (after < before)
            beginRemoveRows({}, after + 1, before);
        grid = shown;
        columns = newColumns;
        cells = newCells;
        if (isOther)
            endResetModel();
        else if (after > before)
            endInsertRows();
        else if (after < before)
            endRemoveRows();
        emit dataChanged(index(0, 0), index(after, columnCount({}) - 1));
        return isOther;
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() || !grid ? 0 : static_cast<int>(cells.size()) + 1;
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical || section >= columns.size())
            return {};
        if (role == Qt::ToolTipRole)
            return plainTip(columns[section].hint.toString());
        return role == Qt::DisplayRole ? columns[section].heading.toString() : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        if (!index.isValid())
            return {};
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
               (columns[index.column()].isSwitch ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const bool isNew = index.row() == cells.size();
        const QString text = cells.value(index.row()).value(index.column());
        if (columns[index.column()].isSwitch)
            return role == Qt::CheckStateRole && !isNew ? QVariant(text.isEmpty() ? Qt::Unchecked : Qt::Checked)
                                                        : QVariant();
        if (role == Qt::DisplayRole)
            return isNew && index.column() == 0 ? words("Type here to add") : text.simplified();
        if (role == Qt::ForegroundRole && isNew)
            return colours().muted;
        if (role == Qt::ToolTipRole && !text.isEmpty())
            return plainTip(text.left(1000));
        return role == Qt::EditRole ? text : QVariant();
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        const QString typed =
            role == Qt::CheckStateRole ? QString(value.toInt() == Qt::Checked ? "1" : "") : value.toString();
        if (typed == cells.value(index.row()).value(index.column()))
            return false;
        return change([&, shown = grid](lists::ArmyList& list) {
            refused = typed;
            shown->set(list, index.row(), index.column(), typed);
            refused.clear();
        });
    }

    QString refused; ///< what was last typed, if it could not be read
    std::function<bool(const Edit&)> change;
    std::shared_ptr<const roster::ListGrid> grid;
    QList<roster::GridColumn> columns;
    QList<QStringList> cells;
};

ListTable::ListTable(const std::function<bool(const Edit&)>& change) : model_(new Model(change, this)) {
    setModel(model_);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false); // it moves on while a cell is being typed, and otherwise leaves the table
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setMinimumHeight(px(140));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(targetSize());
    verticalHeader()->setDefaultSectionSize(targetSize());
    horizontalHeader()->setFont(ui::font(Type::Caption));
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

void ListTable::display(const lists::ArmyList& list, const std::shared_ptr<const roster::ListGrid>& grid) {
    if (model_->display(list, grid)) {
        const bool holdsSentences = model_->columns.size() == 1;
        setWordWrap(holdsSentences);
        verticalHeader()->setSectionResizeMode(holdsSentences ? QHeaderView::ResizeToContents : QHeaderView::Fixed);
        shareWidth();
    }
    if (!currentIndex().isValid())
        setCurrentIndex(model_->index(0, 0));
}

void ListTable::removeCurrent() {
    model_->change(
        [grid = model_->grid, row = currentIndex().row()](lists::ArmyList& list) { grid->remove(list, row); });
}

void ListTable::moveCurrent(int step) {
    const QModelIndex from = currentIndex();
    const int to = from.row() + step;
    if (qMin(to, from.row()) >= 0 && qMax(to, from.row()) < model_->cells.size() &&
        model_->change([&, grid = model_->grid](lists::ArmyList& list) { grid->move(list, from.row(), to); }))
        setCurrentIndex(from.siblingAtRow(to));
}

void ListTable::shareWidth() {
    QList<int> least;
    int letters = 0;
    for (const roster::GridColumn& column : std::as_const(model_->columns)) {
        least << qMax(px(6) * qMin(column.width, 24), textWidth(column.heading.toString(), Type::Caption) + px(14));
        letters += column.width > 8 ? column.width : 0;
    }
    const int spare = qMax(0, viewport()->width() - std::accumulate(least.begin(), least.end(), 0));
    for (int index = 0; index < least.size(); ++index) {
        const int width = model_->columns[index].width;
        setColumnWidth(index, least[index] + (width > 8 ? spare * width / qMax(1, letters) : 0));
    }
}

void ListTable::tellHint() {
    if (moved)
        moved(model_->columns.value(currentIndex().column()).hint.toString());
}

void ListTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    tellHint();
}

void ListTable::focusInEvent(QFocusEvent* event) {
    QTableView::focusInEvent(event);
    tellHint();
}

void ListTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    const QString refused = std::exchange(model_->refused, {});
    if (auto* field = qobject_cast<QLineEdit*>(editor); field && !refused.isEmpty() &&
                                                        hint != QAbstractItemDelegate::NoHint &&
                                                        hint != QAbstractItemDelegate::RevertModelCache) {
        field->setText(refused); // it stays to be corrected, until Esc or a click elsewhere
        return;
    }
    QTableView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache && model_->index(currentIndex().row() + 1, 0).isValid()) {
        // After Enter: down, or at the foot to the start of the next row.
        const int row = currentIndex().row() + 1;
        setCurrentIndex(model_->index(row, row == model_->cells.size() ? 0 : currentIndex().column()));
    }
}

void ListTable::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isVertical = key == Qt::Key_Up || key == Qt::Key_Down;
    if (state() == EditingState)
        event->accept(); // the editor's own Enter comes here too
    else if (isVertical && event->modifiers().testFlag(Qt::AltModifier))
        moveCurrent(key == Qt::Key_Up ? -1 : 1);
    else if (key == Qt::Key_Delete && currentIndex().column() == 0)
        removeCurrent();
    else if (key == Qt::Key_Delete && currentIndex().isValid())
        model_->setData(currentIndex(), QString(), Qt::EditRole);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && currentIndex().flags().testFlag(Qt::ItemIsEditable))
        edit(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

void ListTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    shareWidth();
}

} // namespace adjutant::ui
