#pragma once

#include "model/battle/scenario.h"
#include "model/battle/session.h"

namespace adjutant {

Scenario demonstrationScenario();
/// That example, played through the real rules as far as its first melee, with the dice still to be thrown.
Session demonstration();

} // namespace adjutant
