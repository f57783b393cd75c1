#pragma once

#include "model/house/rulebook.h"

namespace adjutant::house {

/// `base`, which has the sheet's units and other items already, with its rolls, charts, modifiers and ways to win.
std::shared_ptr<const RuleSet> withMechanics(const std::shared_ptr<const RuleSet>& base,
                                             const std::shared_ptr<const Rulebook>& book, const QList<Phase>& phases);

} // namespace adjutant::house
