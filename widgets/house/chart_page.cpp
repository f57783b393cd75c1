// One chart, to type or paste into.
#include "model/army/army_face.h"
#include "model/base/error.h"
#include "model/house/chart_text.h"
#include "widgets/common/field_editor.h"
#include "widgets/house/pages.h"

#include <QAbstractTableModel>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>
#include <QTableView>

namespace adjutant::ui {
namespace {

using namespace house;

QString padded(const QString& heading) {
    return "  " + heading + "  ";
}

/// A long heading would make its column wide, and a wide chart scroll.
QString onTwoLines(const QString& heading) {
    constexpr int longestLine = 14;
    const qsizetype middle = heading.size() / 2;
    const qsizetype before = heading.lastIndexOf(u' ', middle);
    const qsizetype after = heading.indexOf(u' ', middle);
    const qsizetype cut = after < 0 || (before > 0 && middle - before < after - middle) ? before : after;
    if (heading.size() <= longestLine || cut < 0)
        return padded(heading);
    return padded(heading.left(cut)) + u'\n' + padded(heading.mid(cut + 1));
}

class ChartModel : public QAbstractTableModel {
public:
    ChartModel(HouseDesk& desk, Chart chart, QObject* parent)
        : QAbstractTableModel(parent), desk_(desk), chart_(std::move(chart)) {}

    const Chart& chart() const { return chart_; }
    QString cellAt(const QModelIndex& index) const { return house::cellAt(chart_, index.row(), index.column()); }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(chart_.rows.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : qMax(1, static_cast<int>(chart_.columns.size()));
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        if (orientation == Qt::Vertical)
            return padded(chart_.rows.value(section).label.toString());
        return chart_.columns.isEmpty() ? words("Value") : onTwoLines(chart_.columns.value(section).label.toString());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        const QString cell = cellAt(index);
        const Value own = desk_.house.chartCells.value(chart_.id).value(cell);
        const Value kept = desk_.libraryCells.value(chart_.id).value(cell);
        const Value standard = chart_.defaults.value(cell);
        const Value value = !own.isNone() ? own : !kept.isNone() ? kept : standard;
        const bool fromLibrary = own.isNone() && !kept.isNone();
        const bool unconfirmed = own.isNone() && kept.isNone() && chart_.unconfirmed.contains(cell);
        const Text shown = chart_.cell.describe(value);
        switch (role) {
        case Qt::EditRole:
            return value.spelling();
        case Qt::DisplayRole:
            if (!own.isNone() && !standard.isNone())
                return words("%1 (was %2)", shown, chart_.cell.describe(standard));
            return shown.toString() + (unconfirmed ? " ?" : fromLibrary ? " †" : "");
        case Qt::AccessibleDescriptionRole:
        case Qt::ToolTipRole:
            return unconfirmed   ? words("None of our sources confirms this figure.")
                   : fromLibrary ? words("From the book figures in your library.")
                                 : QString();
        case Qt::FontRole:
            return font(own.isNone() ? Type::Body : Type::Strong);
        case Qt::ForegroundRole:
            return colourOf(unconfirmed ? Ink::Warning : own.isNone() ? Ink::Text : Ink::Accent);
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignCenter);
        default:
            return {};
        }
    }

    bool setData(const QModelIndex& index, const QVariant& typed, int role) override {
        if (!index.isValid() || role != Qt::EditRole || typed == data(index, role))
            return false;
        return desk_.shell.attempt([&] {
            put({{cellAt(index), typedCell(chart_, index.row(), index.column(), typed.toString())}});
        });
    }

    /// No value, or the rule set's own, restores the cell.
    void put(const Fields& cells) {
        Fields own = desk_.house.chartCells.take(chart_.id);
        for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
            if (cell->isNone() || *cell == chart_.defaults.value(cell.key()))
                own.remove(cell.key());
            else
                own.insert(cell.key(), *cell);
        }
        if (!own.isEmpty())
            desk_.house.chartCells.insert(chart_.id, own);
        desk_.keep();
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }

private:
    HouseDesk& desk_;
    Chart chart_;
};

/// A drop-down list, for a chart whose cells are choices.
class ChoiceDelegate : public QStyledItemDelegate {
public:
    ChoiceDelegate(Question cell, QObject* parent) : QStyledItemDelegate(parent), cell_(std::move(cell)) {
        cell_.alternatives.prepend({{}, Text::verbatim("–")});
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* box =
            static_cast<QComboBox*>(fieldEditor(cell_, index.data(Qt::EditRole).toString(), [](const Value&) {}));
        box->setParent(parent);
        auto* self = const_cast<ChoiceDelegate*>(this); // Qt makes this function const, and the signal not
        connect(box, &QComboBox::activated, self, [self, box] { emit self->commitData(box); });
        return box;
    }
    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        model->setData(index, static_cast<QComboBox*>(editor)->currentData());
    }

private:
    Question cell_;
};

class ChartGrid : public QTableView {
public:
    ChartGrid(HouseDesk& desk, const Chart& chart) : desk_(desk), model_(new ChartModel(desk, chart, this)) {
        setModel(model_);
        setAccessibleName(chart.title.toString());
        setTabKeyNavigation(false);
        setCornerButtonEnabled(false);
        setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked | SelectedClicked);
        setHorizontalScrollMode(ScrollPerPixel);
        setMinimumHeight(px(170));
        int narrowest = px(72);
        for (const Alternative& choice : chart.cell.alternatives)
            narrowest = qMax(narrowest, fontMetrics().horizontalAdvance(choice.label.toString()) + px(44));
        horizontalHeader()->setMinimumSectionSize(narrowest);
        horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        verticalHeader()->setDefaultSectionSize(px(34));
        if (chart.cell.kind == AnswerKind::Choice)
            setItemDelegate(new ChoiceDelegate(chart.cell, this));
        setCurrentIndex(model_->index(0, 0));
    }

    void paste() {
        setFocus();
        desk_.shell.attempt([this] {
            const QString pasted = QGuiApplication::clipboard()->text();
            if (pasted.trimmed().isEmpty())
                throw Error(msg("Copy some figures first, from a spreadsheet or a text."));
            const Fields cells = pastedCells(model_->chart(), currentIndex().row(), currentIndex().column(), pasted);
            desk_.discard(plural(cells.size(), "%n cell pasted.", "%n cells pasted."), [&] { model_->put(cells); });
        });
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->matches(QKeySequence::Paste)) {
            paste();
        } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
            Fields cleared;
            for (const QModelIndex& index : selectedIndexes())
                cleared.insert(model_->cellAt(index), {});
            model_->put(cleared);
        } else {
            QTableView::keyPressEvent(event);
        }
    }

private:
    HouseDesk& desk_;
    ChartModel* model_;
};

void editChart(HouseForm& form, const Chart& chart) {
    HouseDesk& desk = form.desk();
    const bool isBook = chart.origin == Origin::Book;
    form.heading(chart.title.toString(),
                 Text::sentences({isBook ? msg("Fill in what you like from your book. The rest is asked in play.")
                                         : msg("Type over any figure. A ruling that uses yours will say so."),
                                  chart.note})
                     .toString());
    auto* grid = new ChartGrid(desk, chart);
    form.addBelow(grid, 1);
    if (!chart.unconfirmed.isEmpty())
        form.addBelow(paragraph("? " + words("None of our sources confirms this figure."), Type::Small, Ink::Warning));
    if (desk.libraryCells.contains(chart.id))
        form.addBelow(paragraph("† " + words("From the book figures in your library."), Type::Small, Ink::Muted));
    form.button(
        words("Paste from this cell"), [grid] { grid->paste(); }, Button::Look::Plain);
    const auto restore = [&desk, grid, id = chart.id, isBook] {
        grid->setFocus();
        desk.discard(isBook ? msg("The chart is emptied.") : msg("The chart's own figures are back."),
                     [&] { desk.house.chartCells.remove(id); });
    };
    form.button(isBook ? words("Empty the chart") : words("Restore the defaults"), restore, Button::Look::Plain);
}

} // namespace

HousePage chartPage(const Chart& chart) {
    return {"chart:" + chart.id, chart.title.toString(),
            chart.origin == Origin::Book ? words("Charts from your book") : words("Base charts"),
            [chart](HouseForm& form) { editChart(form, chart); }, true};
}

} // namespace adjutant::ui
