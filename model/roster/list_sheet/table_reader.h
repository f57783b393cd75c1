#pragma once

#include "model/lists/army_list.h"
#include "model/roster/list_sheet/headings.h"

namespace adjutant::roster::list_sheet {

/// Throws an Error that names the row and the column.
lists::ArmyList listOfSheet(const Sheet& sheet, const Headings& headings, const RuleSet& rules);

/// Cells, parted by whichever separator shows headings; or else lines such as "Hoplites, 8 pts, 4–12".
/// Throws an Error if it is neither.
lists::ArmyList listOfText(QString text, const RuleSet& rules);

} // namespace adjutant::roster::list_sheet
