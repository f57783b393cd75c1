#pragma once

#include "model/house/house_rules.h"

namespace adjutant::house {

/// The rules of each example battle that has its own, to be copied and changed.
QList<HouseRules> templates();

/// A battle to try these rules in: with their own troop types, or else with the armies of the rule set's first example.
/// Throws an Error for rules that cannot be played.
Scenario sampleBattle(const HouseRules& house);

} // namespace adjutant::house
