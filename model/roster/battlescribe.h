#pragma once

#include "model/roster/preview.h"
#include "model/roster/selections.h"

namespace adjutant::roster {

/// A row for each selection at the top of a force, or in a corps where those hold the units.
Preview previewOf(const SelectionTree& tree, const RuleSet& rules);

} // namespace adjutant::roster
