#pragma once

#include "model/roster/preview.h"

namespace adjutant::roster {

/// A list in text, or CSV, TSV or pasted cells, parted by whichever separator makes the most sense of them.
Preview previewOfTyped(QString text, const RuleSet& rules);

/// Finds the title, the headings, the units and the total in a sheet that somebody typed.
/// Throws an Error if it is no table at all.
Preview previewOf(const Sheet& sheet, const RuleSet& rules);

} // namespace adjutant::roster
