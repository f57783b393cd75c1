#include "model/battle/wording.h"

namespace adjutant {

Text withCommas(const QList<Text>& notes) {
    Text joined;
    for (const Text& note : notes)
        if (!note.isEmpty())
            joined = joined.isEmpty() ? note : msg("%1, %2", joined, note);
    return joined;
}

void announceDestruction(Play& play, const Unit& unit) {
    play.announce(Gravity::Grave, msg("%1 are destroyed", unit), unit.id);
    play.instruct(msg("Take %1 off the table", unit.tag));
}

int takeLoss(Play& play, const UnitId& id, int amount) {
    const int lost = play.reduce(id, amount);
    const Unit unit = play.unit(id);
    if (lost == 0)
        return 0;
    if (unit.is(status::destroyed)) {
        announceDestruction(play, unit);
        return lost;
    }
    play.announce(Gravity::Notable, msg("%1 lose %2", unit, lost), id);
    if (!unit.is(status::hidden))
        play.instruct(msg("%1 is down to %2", unit.tag, unit.strength()));
    return lost;
}

void takeStatus(Play& play, const UnitId& id, const StatusId& status) {
    play.give(id, status);
    const Unit unit = play.unit(id);
    const StatusKind& kind = *play.rules().findStatus(status);
    const bool isLost = kind.offTable && status != status::reserve;
    play.announce(isLost         ? Gravity::Grave
                  : kind.rallies ? Gravity::Notable
                                 : Gravity::Routine,
                  msg("%1: %2", unit, kind.name), id);
    if (isLost)
        play.instruct(msg("Take %1 off the table", unit.tag));
}

} // namespace adjutant
