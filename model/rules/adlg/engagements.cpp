// Who is in contact with whom. A melee has one unit a side that fights; any others in it are its supports.
#include "model/rules/adlg/play.h"

#include <algorithm>

namespace adjutant::adlg {

const EngagementField<YesNo> flanked{"flanked", msg("Attacked in flank or rear")};
const EngagementField<YesNo> uncontrolled{"uncontrolled", msg("Is the charge uncontrolled?")};
const EngagementField<YesNo> commanderFights{"commander", msg("The commander fights")};

namespace {

/// The melee in which this unit is the one that fights for its side.
const Engagement* fightLedBy(const Battle& battle, const Unit& unit) {
    const Engagement* fight = battle.engagementOf(unit.id);
    return fight && membersOf(battle, *fight, unit.side).first().id == unit.id ? fight : nullptr;
}

/// `newcomer` is one of the two in contact, and supports the friend that fights there already.
EngagementId join(Play& play, const Engagement& fight, const Unit& newcomer, const Contact& contact) {
    if (!fight.units.contains(newcomer.id)) {
        play.detail(msg("%1 supports %2", play.battle().labelOf(newcomer.id),
                        play.battle().labelOf(membersOf(play.battle(), fight, newcomer.side).first().id)));
        withdraw(play, newcomer.id);
    }
    return touch(play, contact.unit, contact.enemy, contact.edge, Listed::Last);
}

} // namespace

QList<Unit> membersOf(const Battle& battle, const Engagement& fight, const SideId& side) {
    QList<Unit> members;
    for (const UnitId& id : fight.units)
        if (const Unit* unit = battle.findUnit(id); unit && unit->side == side)
            members << *unit;
    return members;
}

bool isCommanderWith(const Battle& battle, const Unit& unit) {
    if (battle.command(unit.command).get(commanderLost))
        return false;
    const Engagement* fight = fightLedBy(battle, unit);
    return unit.get(includesCommander) || (fight && fight->get(ofSide(commanderFights, unit.side)));
}

bool isCommanderInMelee(const Battle& battle, const CommandId& corps) {
    return std::ranges::any_of(battle.unitsOf(corps), [&](const Unit& unit) {
        return battle.engagementOf(unit.id) && isCommanderWith(battle, unit);
    });
}

Unit askEnemy(Play& play, const Unit& unit, const UnitPick& question) {
    const Battle& battle = play.battle();
    const UnitIds enemies =
        battle.likelyFirst(battle.onTable([&](const Unit& other) { return other.side != unit.side; }),
                           [&](const Unit& other) { return !battle.engagementOf(other.id); });
    return play.unit(play.ask(question.among(battle.choices(enemies))));
}

UnitIds freeToCharge(const Battle& battle) {
    const UnitIds units = battle.likelyFirst(battle.onTable(), [&](const Unit& unit) {
        return !battle.engagementOf(unit.id) && !unit.is(displaced) && classOf(unit) != Class::Artillery;
    });
    return battle.likelyFirst(units, [&](const Unit& unit) { return unit.side == battle.now.side; });
}

void reveal(Play& play, const Unit& unit) {
    if (!play.unit(unit.id).is(status::hidden))
        return;
    play.clear(unit.id, status::hidden);
    play.detail(msg("Out of ambush: %1", unit));
    play.turningPoint();
}

EngagementId makeContact(Play& play, const Unit& charger, const Unit& target, Edge edge, bool isUncontrolled) {
    const Battle& battle = play.battle();
    reveal(play, charger);
    reveal(play, target);
    provoke(play, target);
    EngagementId id;
    if (const Engagement* theirs = fightLedBy(battle, target)) {
        id = join(play, *theirs, charger, {charger.id, target.id, edge});
    } else if (const Engagement* ours = fightLedBy(battle, charger)) {
        // The newcomer is only a support there, so its own flank counts for nothing.
        return join(play, *ours, target, {charger.id, target.id, edge});
    } else {
        withdraw(play, charger.id);
        withdraw(play, target.id);
        id = touch(play, charger.id, target.id, edge);
        if (isUncontrolled)
            play.set(id, ofSide(uncontrolled, charger.side), true);
    }
    if (edge != Edge::Front) {
        play.set(id, ofSide(flanked, target.side), true);
        play.detail(isFlank(edge) ? msg("In the flank") : msg("In the rear"));
    }
    return id;
}

} // namespace adjutant::adlg
