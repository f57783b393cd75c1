#pragma once

#include "model/procedure/charts.h"

/// Charts as players type and paste them.
namespace adjutant::house {

/// The key of a cell, by its place.
QString cellAt(const Chart& chart, int row, int column);
/// "2nd Rate, Effective range".
Text cellName(const Chart& chart, int row, int column);

/// Reads "4", "4+", "−1", "1,5", or a choice by its name or a start of it that no other has. Nothing or a dash gives no
/// value. Throws an Error that names the cell.
Value typedCell(const Chart& chart, int row, int column, const QString& typed);

/// Cells from a spreadsheet or lines of text, laid down from that cell. The chart's own headings may come with them,
/// and then say where they go. Throws an Error that names the cell, or says that they do not fit.
Fields pastedCells(const Chart& chart, int row, int column, const QString& pasted);

} // namespace adjutant::house
