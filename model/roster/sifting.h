#pragma once

#include "model/roster/list_words.h"
#include "model/roster/preview.h"

namespace adjutant::roster {

QStringList filledCells(const Row& row);

/// A command's or its commander's, if the row is one of those.
std::optional<RowKind> kindOfLeadingRow(const QStringList& filled, const ListWords& words);

/// Tells a sheet's units from their kit, commands, headings, totals and empty rows, and reads the stated total.
void siftRows(Preview& preview, const ListWords& words);

} // namespace adjutant::roster
