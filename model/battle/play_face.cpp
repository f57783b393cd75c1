#include "model/battle/play_face.h"

#include <algorithm>

namespace adjutant::usual {

void nothing(Play& /*play*/) {}

void judge(Play& play) {
    play.endBattle({}, msg("The battle ends on turn %1", play.turn()));
}

void lose(Play& play, const UnitId& unit, int amount) {
    play.reduce(unit, amount);
}

void regain(Play& play, const UnitId& unit, int amount) {
    const Unit before = play.unit(unit);
    const int regained = play.restore(unit, amount);
    if (!before.is(status::hidden))
        play.detail(regained > 0 ? msg("%1 → %2", before.strength(), before.strength() + regained)
                                 : msg("Already at its starting strength"));
}

void suffer(Play& play, const UnitId& unit, const StatusId& status) {
    play.give(unit, status);
}

void rally(Play& play, const UnitId& unit) {
    for (const StatusKind& kind : play.rules().info().statuses)
        if (kind.rallies)
            play.clear(unit, kind.id);
}

QList<Contact> inferContacts(const Battle& battle, const Engagement& fight) {
    QList<Contact> contacts;
    for (const UnitId& unit : fight.units) {
        const auto enemy = std::ranges::find_if(
            fight.units, [&](const UnitId& other) { return battle.sideOf(other) != battle.sideOf(unit); });
        if (enemy != fight.units.end())
            contacts << Contact{unit, *enemy};
    }
    return contacts;
}

} // namespace adjutant::usual
