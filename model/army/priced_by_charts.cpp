#include "model/army/priced_by_charts.h"

#include <mutex>

namespace adjutant {

std::shared_ptr<const RuleSet> pricedWith(const std::shared_ptr<const RuleSet>& rules,
                                          const QMap<QString, Fields>& ownCells) {
    const auto* priced = dynamic_cast<const PricedByCharts*>(rules.get());
    if (!priced || ownCells.isEmpty())
        return rules;
    static QList<std::pair<QMap<QString, Fields>, std::shared_ptr<const RuleSet>>> made;
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    for (const auto& [cells, variant] : std::as_const(made))
        if (variant->info().id == rules->info().id && cells == ownCells)
            return variant;
    return made.emplace_back(ownCells, priced->withCells(ownCells)).second;
}

} // namespace adjutant
