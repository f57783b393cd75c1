#include "model/house/prices.h"

#include "model/army/army_face.h"
#include "model/battle/display_face.h"
#include "model/battle/play_face.h"
#include "model/house/rulebook.h"

#include <mutex>

namespace adjutant {

std::shared_ptr<const RuleSet> pricedWith(const std::shared_ptr<const RuleSet>& rules,
                                          const QMap<QString, Fields>& ownCells) {
    if (!rules->army().withCells || ownCells.isEmpty())
        return rules;
    static QList<std::pair<QMap<QString, Fields>, std::shared_ptr<const RuleSet>>> made;
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    for (const auto& [cells, variant] : std::as_const(made))
        if (variant->info().id == rules->info().id && cells == ownCells)
            return variant;
    const auto priced =
        std::make_shared<RuleSet>(rules->info(), rules->play(), rules->display(), rules->army().withCells(ownCells));
    return made.emplace_back(ownCells, priced).second;
}

std::shared_ptr<const RuleSet> forArmies(const std::shared_ptr<const RuleSet>& rules, const QJsonObject& sheet) {
    const house::Mechanics whole = house::mechanicsFromJson(sheet);
    const house::Mechanics units{
        .strengthName = whole.strengthName, .values = whole.values, .statuses = whole.statuses, .troops = whole.troops};
    if (units.isEmpty())
        return rules;
    static QList<std::tuple<const RuleSet*, house::Mechanics, std::shared_ptr<const RuleSet>>> made;
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    for (const auto& [base, own, variant] : std::as_const(made))
        if (base == rules.get() && own == units)
            return variant;
    return std::get<2>(made.emplace_back(rules.get(), units, house::withOwnUnits(rules, units)));
}

} // namespace adjutant
