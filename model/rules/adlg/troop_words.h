#pragma once

#include "model/army/roster_lore.h"

namespace adjutant::adlg {

RosterLore rosterLore();

} // namespace adjutant::adlg
