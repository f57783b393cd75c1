#include "model/table/concerns.h"

#include <algorithm>

namespace adjutant {

bool concerns(const Entry& entry, const QSet<RecordId>& ids) {
    if (entry.involved().intersects(ids))
        return true;
    const auto isWanted = [&ids](const QString& id) { return ids.contains(RecordId(id)); };
    const Fields& facts = entry.answers.facts;
    for (auto fact = facts.begin(); fact != facts.end(); ++fact)
        if (isWanted(fact->toString()) || std::ranges::any_of(fact->toList(), isWanted) ||
            std::ranges::any_of(fact.key().split(u'/'), isWanted))
            return true;
    return std::ranges::any_of(entry.effects, [&](const Effect& change) {
        const auto* put = std::get_if<effect::PutEngagement>(&change);
        return put && std::ranges::any_of(put->engagement.units, isWanted);
    });
}

} // namespace adjutant
