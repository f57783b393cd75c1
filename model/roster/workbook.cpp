#include "model/roster/workbook.h"

#include "model/roster/archive.h"

namespace adjutant::roster {

void SheetBuilder::put(qsizetype column, const SheetCell& cell) {
    if (cell.text.isEmpty() || !sheet_.excess.isEmpty())
        return;
    column = qMin<qsizetype>(column, widestSheet);
    cells_.resize(qMax(cells_.size(), column + 1));
    cells_[column] = cell.text;
    if (!cell.formula.isEmpty() && (cell.text == "0" || cell.text == cell.formula))
        unworked_ << Formula{sheet_.rows.size(), column, cell.formula};
    else if (!cell.formula.isEmpty())
        hasWorked_ = true;
}

void SheetBuilder::endRow(int number, bool hidden, int repeats) {
    qint64 size = 0;
    bool isBlank = true;
    for (const QString& cell : std::as_const(cells_)) {
        size += cell.size() + static_cast<qint64>(sizeof cell) / 2;
        isBlank &= QStringView(cell).trimmed().isEmpty();
    }
    for (int repeat = 0; repeat < repeats && !isBlank && sheet_.excess.isEmpty(); ++repeat) {
        budget_.left -= size;
        if (budget_.left < 0)
            refuseAsTooLarge();
        sheet_.add(number + repeat, cells_, hidden);
    }
    cells_.clear();
}

Sheet SheetBuilder::finished() {
    // Programs that write formulas without working them out save 0 for every one.
    if (!hasWorked_ && !unworked_.isEmpty()) {
        for (const Formula& formula : std::as_const(unworked_))
            if (formula.row < sheet_.rows.size() && formula.column < sheet_.rows[formula.row].cells.size())
                sheet_.rows[formula.row].cells[formula.column] = formula.text;
        sheet_.warnings << msg("No formula in the sheet has a value, so they seem never to have been calculated");
    }
    return sheet_;
}

} // namespace adjutant::roster
