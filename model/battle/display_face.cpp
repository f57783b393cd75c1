#include "model/battle/display_face.h"

namespace adjutant {

Text Gauge::figure() const {
    switch (kind) {
    case Kind::Ladder:
        return steps.value(static_cast<int>(value));
    case Kind::Meter:
        return msg("%1 of %2", value, limit);
    case Kind::Score:
        return Text::number(value);
    case Kind::Fact:
        break;
    }
    return {};
}

CommandSummary strengthSummary(const Battle& battle, const Command& command) {
    CommandSummary sums;
    for (const Unit& unit : battle.units) {
        if (unit.command != command.id || unit.is(status::merged) || unit.is(status::hidden))
            continue;
        sums.strength += unit.onTable() || unit.is(status::reserve) ? unit.strength() : 0;
        sums.startStrength += unit.startStrength();
    }
    return sums;
}

QList<Badge> statusBadges(const QList<StatusKind>& own, const Unit& unit) {
    QList<Badge> shown;
    if (unit.statuses.isEmpty())
        return shown;
    for (const StatusKind& kind : withSharedStatuses(own)) {
        if (!unit.is(kind.id))
            continue;
        const int through = unit.statuses[kind.id].throughTurn;
        if (kind.id == status::reserve && unit.get(field::arrives) > 0)
            shown.prepend({msg("Arrives on turn %1", unit.get(field::arrives))});
        else if (kind.offTable)
            shown.prepend(
                {kind.name, kind.id == status::reserve || kind.id == status::merged ? Tone::Plain : Tone::Bad});
        else
            shown << Badge{through > 0 ? msg("%1 to turn %2", kind.name, through) : kind.name};
    }
    return shown;
}

} // namespace adjutant
