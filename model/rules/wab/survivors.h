#pragma once

#include "model/battle/survivors.h"

namespace adjutant::wab {

/// A loss is a model: wounds heal, and crews are replaced. It names each character who fell.
Survivors survivors(const Battle& fought, const SideId& side, Restoring share);

} // namespace adjutant::wab
