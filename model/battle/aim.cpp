#include "model/battle/aim.h"

namespace adjutant {

Unit aimAt(Play& play, const Unit& shooter, const UnitPick& question, const UnitIds& enemies) {
    const UnitId last = shooter.get(field::lastTarget);
    const UnitPick offered = question.among(play.battle().choices(enemies));
    // Once it is named, the target is told in the shot's row, and needs no box.
    const UnitId usual = enemies.contains(last)                  ? last
                         : enemies.size() == 1 && play.isAhead() ? enemies.first()
                                                                 : UnitId();
    const UnitId target = play.assume(usual.isEmpty() ? offered : offered.withDefault(usual));
    play.set(shooter.id, field::lastTarget, target);
    return play.unit(target);
}

QList<Offer> shotsToRepeat(const Battle& battle, const std::function<bool(const Unit&)>& shoots) {
    QList<Offer> shots;
    for (const Unit& unit : battle.units) {
        const Unit* target = battle.findUnit(unit.get(field::lastTarget));
        if (target && target->onTable() && target->side != unit.side && unit.onTable() && shoots(unit))
            shots << Offer{unit.id};
    }
    return shots;
}

} // namespace adjutant
