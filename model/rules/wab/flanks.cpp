#include "model/rules/wab/flanks.h"

#include "model/battle/play_face.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

Edge edgeOf(Facing facing) {
    constexpr std::array edges{Edge::Front, Edge::Flank, Edge::Rear};
    return edges.at(static_cast<std::size_t>(facing));
}

} // namespace

Facing facingOf(Edge edge) {
    if (isFlank(edge))
        return Facing::Flank;
    return edge == Edge::Rear ? Facing::Rear : Facing::Front;
}

QList<Unit> foesOf(const Battle& battle, const Unit& unit) {
    QList<Unit> foes;
    for (const UnitId& id : enemiesTouching(battle, unit.id))
        if (const Unit foe = battle.unit(id); foe.onTable())
            foes << foe;
    std::stable_partition(foes.begin(), foes.end(),
                          [&](const Unit& foe) { return edgeTouched(battle, unit.id, foe.id) == Edge::Front; });
    return foes;
}

Edge edgeTouched(const Battle& battle, const UnitId& unit, const UnitId& foe) {
    const Contact* contact = contactBetween(battle, unit, foe);
    return contact ? contact->edgeOf(unit) : Edge::Front;
}

bool touchesElephant(const Battle& battle, const Unit& unit) {
    return std::ranges::any_of(foesOf(battle, unit), isElephant);
}

bool isLongEngaged(const Battle& battle, const Unit& unit) {
    const Engagement* fight = battle.engagementOf(unit.id);
    return fight && std::ranges::any_of(contactsOf(battle, unit.id), [&](const Contact& contact) {
               // A contact that was stored with no time, or set up before the first turn, is as old as its rounds.
               if (contact.inferred || contact.since.side.isEmpty())
                   return fight->get(state::roundsFought) > 0;
               return contact.since.turn != battle.now.turn || contact.since.side != battle.now.side;
           });
}

bool canOutflank(const Battle& battle, const Unit& unit) {
    return isFormed(unit) && unit.strength() >= figureOf(battle.charts, chart::morale, "outflanking-models");
}

bool isOutflanked(const Battle& battle, const Unit& unit) {
    return unit.get(state::ranksBroken) || std::ranges::any_of(foesOf(battle, unit), [&](const Unit& foe) {
               return edgeTouched(battle, unit.id, foe.id) != Edge::Front && canOutflank(battle, foe);
           });
}

void noteWhoIsOutflanked(Play& play, const Engagement& fight) {
    for (const UnitId& id : fight.units)
        if (isOutflanked(play.battle(), play.unit(id)))
            play.set(id, state::ranksBroken, true);
}

bool hasSpara(const Battle& battle, const Engagement& fight) {
    return std::ranges::any_of(fight.units, [&](const UnitId& id) {
        const Unit unit = battle.unit(id);
        const auto isInFront = [&](const Contact& contact) { return contact.edgeOf(id) == Edge::Front; };
        return has(unit, trait::spara) && !unit.get(state::charging) && !unit.get(state::leftSpara) &&
               std::ranges::any_of(contactsOf(battle, id), isInFront);
    });
}

bool isAcrossSpara(const Battle& battle, const Engagement& fight) {
    return fight.get(state::acrossSpara.withDefault(true)) && hasSpara(battle, fight);
}

RanksLostTo ranksLostTo(const Battle& battle, const Unit& unit) {
    const Engagement* fight = battle.engagementOf(unit.id);
    if (unit.get(state::ranksLost) || unit.is(fleeing) || isOutflanked(battle, unit) ||
        (fight && isAcrossSpara(battle, *fight)))
        return RanksLostTo::Other;
    return touchesElephant(battle, unit) ? RanksLostTo::Elephant : RanksLostTo::None;
}

bool isPhalanx(Play& play, const Unit& unit) {
    return has(unit, trait::phalanx) && unit.strength() >= play.chart(chart::troops, "phalanx-models").toInt() &&
           ranksOf(withFrontage(play, unit)) > 0 && ranksLostTo(play.battle(), unit) != RanksLostTo::Other;
}

void chargeHome(Play& play, const UnitId& charger, const UnitId& target, Edge edge) {
    withdraw(play, charger);
    touch(play, charger, target, edge, Listed::Last);
    play.set(charger, state::facing, facingOf(edge));
    play.set(charger, state::charging, true);
    if (has(play.unit(charger), trait::spara))
        play.set(charger, state::leftSpara, true);
}

void followFacings(Play& play) {
    for (const Contact& contact : Snapshot(play.battle().contacts)) {
        const Unit* was = play.before().findUnit(contact.unit);
        const Unit* unit = play.battle().findUnit(contact.unit);
        if (!was || !unit || !unit->fields.contains(state::facing.key))
            continue;
        const Facing facing = unit->get(state::facing);
        if (facing != was->get(state::facing) && facing != facingOf(contact.edge))
            touch(play, contact.unit, contact.enemy, edgeOf(facing), Listed::Last);
    }
}

QList<Contact> inferContacts(const Battle& battle, const Engagement& fight) {
    static const UnitField<Reference<UnitId>> opponent{"opponent", {}};
    QList<Contact> contacts;
    for (const UnitId& id : fight.units)
        if (const Unit unit = battle.unit(id); fight.units.contains(unit.get(opponent)))
            contacts << Contact{id, unit.get(opponent), edgeOf(unit.get(state::facing))};
    // Of a pair that name each other, the one on a flank made the contact.
    std::stable_partition(contacts.begin(), contacts.end(),
                          [](const Contact& contact) { return contact.edge != Edge::Front; });
    for (const Contact& guess : usual::inferContacts(battle, fight))
        if (std::ranges::none_of(
                contacts, [&](const Contact& made) { return made.unit == guess.unit || made.enemy == guess.unit; }))
            contacts << guess;
    return contacts;
}

} // namespace adjutant::wab
