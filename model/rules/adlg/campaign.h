#pragma once

#include "model/battle/survivors.h"

namespace adjutant::adlg {

/// A loss is a routed unit: disorder ends with the battle.
Survivors survivors(const Battle& fought, const SideId& side, Restoring share);
/// A lost commander does not come back: his corps passes to a successor.
void appointSuccessors(Army& army, const Battle& fought);

} // namespace adjutant::adlg
