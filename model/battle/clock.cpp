#include "model/battle/clock.h"

namespace adjutant {

QHash<SideId, std::chrono::milliseconds> timeTaken(const Journal& journal, qint64 now) {
    QHash<SideId, std::chrono::milliseconds> taken;
    const auto charge = [&taken](const SideId& side, qint64 from, qint64 to) {
        const std::chrono::milliseconds wait(to - from);
        if (!side.isEmpty() && wait.count() > 0 && wait <= longestThought)
            taken[side] += wait;
    };
    const QList<Entry>& entries = journal.entries();
    for (qsizetype index = 1; index < entries.size(); ++index) {
        // A change of phase carries the moment that it begins, so the wait before it belongs to the entry before.
        const Entry& holder = entries[index].kind == EntryKind::Phase ? entries[index - 1] : entries[index];
        charge(holder.moment.side, entries[index - 1].time, entries[index].time);
    }
    if (!entries.isEmpty() && !journal.battle().over)
        charge(journal.battle().now.side, entries.last().time, now);
    return taken;
}

} // namespace adjutant
