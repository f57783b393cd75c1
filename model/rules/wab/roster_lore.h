#pragma once

#include "model/army/roster_lore.h"

namespace adjutant::wab {

RosterLore rosterLore();

} // namespace adjutant::wab
