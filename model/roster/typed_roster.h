#pragma once

#include "model/roster/preview.h"

namespace adjutant::roster {

/// CSV, TSV or pasted cells, parted by whichever separator makes the most sense of them.
Sheet sheetOfText(QString text, const RuleSet& rules);

/// Finds the title, the headings, the units and the total in a sheet that somebody typed.
/// Throws an Error if it is no table at all.
Preview previewOf(const Sheet& sheet, const RuleSet& rules);

} // namespace adjutant::roster
