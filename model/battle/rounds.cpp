#include "model/battle/rounds.h"

#include "model/battle/contact.h"
#include "model/battle/permit.h"

namespace adjutant {
namespace {

const UnitField<Count> typedPart{"typed-in-round", {}, 0, 9999};
const UnitPick target{"target", msg("Whom do they charge?")};

} // namespace

std::optional<UnitId> Rounds::charge(Play& play, const UnitIds& enemies, Cite cite) const {
    const Unit charger = play.unit();
    const Unit charged = play.unit(play.assume(target.among(play.battle().choices(enemies))));
    const Edge edge = play.assume(edgeFact());
    play.row({.who = {charger.id}, .against = {.id = charged.id, .note = edgeFact().nameOf(edge)}});
    if (contactBetween(play.battle(), charger.id, charged.id) &&
        !play.allow(false, cite, msg("They are in contact already")))
        return {};
    play.title(msg("%1 charge %2", charger, charged));
    play.announce(Gravity::Routine, msg("%1 charge %2", charger, charged), charger.id);
    play.instruct(edge == Edge::Front ? msg("Move them into contact")
                  : isFlank(edge)     ? msg("Move them onto its flank")
                                      : msg("Move them onto its rear"));
    call(play, touch(play, charger.id, charged.id, edge));
    return charged.id;
}

UnitIds Rounds::inOrderOfBoxes(const Play& play, const Engagement& fight) {
    const SideId& first = play.battle().sides.first().id;
    return play.isAhead() ? play.battle().likelyFirst(fight.units, [&](const Unit& unit) { return unit.side == first; })
                          : fight.units;
}

Text Rounds::noteOnEdge(const Battle& battle, const UnitId& unit, const UnitId& enemy) {
    const Contact* contact = contactBetween(battle, unit, enemy);
    const Edge edge = contact ? contact->edgeOf(enemy) : Edge::Front;
    if (edge == Edge::Front)
        return {};
    return isFlank(edge) ? msg("on its flank") : msg("on its rear");
}

QList<Question> Rounds::chargeFacts() {
    return {target, edgeFact()};
}

bool Rounds::isUnfought(const Battle& battle, const EngagementId& fight) const {
    return battle.now.phase == phase_ && !hasActed(battle, fight, melee_, Often::OnceAPhase);
}

QList<Engagement> Rounds::unfought(const Battle& battle) const {
    QList<Engagement> fights = battle.engagements;
    fights.removeIf([&](const Engagement& fight) { return !isUnfought(battle, fight.id); });
    return fights;
}

void Rounds::call(Play& play) const {
    for (const Engagement& fight : Snapshot(play.battle().engagements))
        call(play, fight.id);
}

void Rounds::call(Play& play, const EngagementId& fight) const {
    if (isUnfought(play.battle(), fight))
        play.fallsDue(melee_, fight, {});
}

bool Rounds::fill(Play& play, const UnitId& unit, int lost) const {
    const Engagement* fight = play.battle().engagementOf(unit);
    if (!fight || !isUnfought(play.battle(), fight->id))
        return false;
    play.add(unit, typedPart, lost);
    return true;
}

void Rounds::unfill(Play& play, const UnitId& unit, int regained) {
    play.add(unit, typedPart, -qMin(regained, filled(play.unit(unit))));
}

int Rounds::filled(const Unit& unit) {
    return unit.get(typedPart);
}

void Rounds::count(Play& play, const EngagementId& fight) const {
    for (const UnitId& unit : play.battle().engagement(fight).units)
        play.unset(unit, typedPart);
    play.add(fight, fought(), 1);
    markActed(play, fight, melee_);
}

void Rounds::forgetParts(Play& play) {
    for (const Unit& unit : Snapshot(play.battle().units))
        if (unit.fields.contains(typedPart.key))
            play.unset(unit.id, typedPart);
}

const EngagementField<Count>& Rounds::fought() {
    static const EngagementField<Count> field{"rounds-fought", msg("Rounds fought"), 0, 99};
    return field;
}

const YesNo& Rounds::goesOn() {
    static const YesNo fact = YesNo{"goes-on", msg("They stay in contact")}.withDefault(true);
    return fact;
}

Text Rounds::noteOnContact(bool staying) {
    return staying ? msg("stays in contact") : msg("breaks off");
}

void Rounds::breakOff(Play& play, const EngagementId& fight) {
    play.detail(msg("They break off"));
    play.announce(Gravity::Notable, msg("They break off"));
    play.instruct(msg("Move them apart"));
    disengage(play, fight);
}

Text Rounds::nameOfNext(const Engagement& fight) {
    return msg("Melee, round %1", fight.get(fought()) + 1);
}

} // namespace adjutant
