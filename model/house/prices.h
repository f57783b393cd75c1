#pragma once

#include "model/battle/rule_set.h"

namespace adjutant {

/// The rule set as it prices and checks armies under the players' own cells. Equal cells give the same object, which
/// lasts as long as the program, like the rule set itself.
std::shared_ptr<const RuleSet> pricedWith(const std::shared_ptr<const RuleSet>& rules,
                                          const QMap<QString, Fields>& ownCells);

/// The same with the values, statuses and troop types of a stored sheet, and as long-lived.
std::shared_ptr<const RuleSet> forArmies(const std::shared_ptr<const RuleSet>& rules, const QJsonObject& sheet);

} // namespace adjutant
