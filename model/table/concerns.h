#pragma once

#include "model/battle/journal.h"

namespace adjutant {

/// Whether an entry is part of the story of any of these. A shot that misses, or a melee without loss, changes nothing
/// about a unit and still is.
bool concerns(const Entry& entry, const QSet<RecordId>& ids);

} // namespace adjutant
