#pragma once

#include "model/battle/journal.h"
#include "model/battle/scenario.h"

namespace adjutant {

/// A finished battle for a newcomer to review. It is played through the rules from resources/samples/, so it stays
/// true as they are mended. Throws an Error that names the step if the script no longer fits them.
Journal sampleBattle();
/// What it was set up from.
Scenario sampleScenario();

} // namespace adjutant
