#pragma once

#include "model/battle/journal.h"

#include <chrono>

namespace adjutant {

/// A longer wait between two entries is a break, and is charged to nobody.
constexpr std::chrono::minutes longestThought{30};

/// How long each side has had the turn, from the times of the entries up to `now` (milliseconds since 1970).
QHash<SideId, std::chrono::milliseconds> timeTaken(const Journal& journal, qint64 now);

} // namespace adjutant
