#pragma once

#include "model/battle/rule_set.h"

namespace adjutant {

/// For a rule set whose costs and limits are charts, which house rules may change: it derives from this as well as from
/// RuleSet.
class PricedByCharts {
public:
    PricedByCharts() = default;
    PricedByCharts(const PricedByCharts&) = delete;
    PricedByCharts& operator=(const PricedByCharts&) = delete;
    virtual ~PricedByCharts() = default;

    virtual std::shared_ptr<const RuleSet> withCells(const QMap<QString, Fields>& ownCells) const = 0;
};

/// The rule set as it prices and checks armies under the players' own cells. Equal cells give the same object, which
/// lasts as long as the program, like the rule set itself.
std::shared_ptr<const RuleSet> pricedWith(const std::shared_ptr<const RuleSet>& rules,
                                          const QMap<QString, Fields>& ownCells);

} // namespace adjutant
