#pragma once

#include "model/battle/rule_set.h"

namespace adjutant {

/// Arriving, splitting, merging, joining, changing command or side, and coming out of hiding.
QList<Procedure> armyChanges();

} // namespace adjutant
