// Reading a melee from its contacts, and keeping what they cannot tell.
#include "model/rules/adlg/fight.h"

#include <algorithm>

namespace adjutant::adlg {

namespace kept {
const EngagementField<Words> pair = Words{"pair", {}}.withDefault({});
const EngagementField<Count> rounds{"rounds", {}, 0, 999};
const EngagementField<YesNo> rough{"rough", msg("In rough terrain")};
const EngagementField<YesNo> aloud{"settled-aloud", {}};
const EngagementField<UnitPicks> veterans = UnitPicks{"veterans", {}}.withDefault({});
const EngagementField<YesNo> flanked{"said-flanked", {}};
const EngagementField<YesNo> higher{"higher", {}};
const EngagementField<YesNo> commander{"commander", msg("The commander fights")};
const EngagementField<YesNo> panicked{"panic", msg("Panic")};
const EngagementField<YesNo> uncontrolled{"uncontrolled", msg("Is the charge uncontrolled?")};
const EngagementField<Count> bookFactor = Count{"factor", msg("Basic factor"), 0, 5}.required();
const EngagementField<Count> ownModifier{"modifier", {}, -20, 20};
const EngagementField<Count> otherSupports{"other-supports", {}, -9, 9};
const EngagementField<UnitPicks> added = UnitPicks{"added", {}}.withDefault({});
const EngagementField<UnitPicks> struck = UnitPicks{"struck", {}}.withDefault({});
} // namespace kept

namespace {

using kept::ofSide;

/// How version 1 of the battle format, which had no contacts, marked a side.
const EngagementField<YesNo> listedAsFlanked{"flanked", {}};

QStringList lastPair(const Engagement& melee) {
    return melee.get(kept::pair).split(u' ', Qt::SkipEmptyParts);
}

bool foughtLast(const Engagement& melee, const Contact& contact) {
    const QStringList pair = lastPair(melee);
    return pair.contains(contact.unit) && pair.contains(contact.enemy);
}

Fighter fighterIn(const Battle& battle, const Engagement& melee, const Contact& main, const UnitId& id) {
    Fighter fighter{battle.unit(id)};
    fighter.kind = kindOf(fighter.unit);
    fighter.members << fighter.unit;
    for (const UnitId& other : enemiesTouching(battle, main.opponentOf(id)))
        if (other != id && melee.units.contains(other))
            fighter.members << battle.unit(other);
    fighter.charged = main.unit == id;
    fighter.onFlank = main.edgeOf(main.opponentOf(id)) != Edge::Front;
    fighter.isFlanked = std::ranges::any_of(contactsOf(battle, id),
                                            [&](const Contact& contact) { return contact.edgeOf(id) != Edge::Front; });
    fighter.hasCommander = fighter.unit.get(includesCommander);
    return fighter;
}

/// With nothing that was kept.
Fight asItTouches(const Battle& battle, const Engagement& melee) {
    const Contact main = *mainContact(battle, melee);
    const UnitId first = battle.sideOf(main.unit) == battle.sideOf(melee.units.first()) ? main.unit : main.enemy;
    Fight fight{melee.id,
                {fighterIn(battle, melee, main, first), fighterIn(battle, melee, main, main.opponentOf(first))}};
    for (int place = 0; place < 2; ++place) {
        Fighter& us = fight.sides.at(place);
        const Fighter& them = fight.sides.at(1 - place);
        us.supporters = supportersOf(battle, us, them);
        us.isPanicked = std::ranges::any_of(them.members, [&](const Unit& it) { return isPanickedBy(us.unit, it); });
    }
    return fight;
}

UnitIds without(UnitIds units, const UnitIds& others) {
    units.removeIf([&](const UnitId& unit) { return others.contains(unit); });
    return units;
}

void recall(const Battle& battle, const Engagement& melee, Fighter& us, const Fighter& them, bool samePair) {
    const SideId& side = us.unit.side;
    us.isHigher = melee.get(ofSide(kept::higher, side));
    us.otherSupports = melee.get(ofSide(kept::otherSupports, side));
    if (samePair || lastPair(melee).contains(us.unit.id))
        us.hasCommander = melee.get(ofSide(kept::commander, side).withDefault(us.hasCommander));
    us.hasCommander = us.hasCommander && !battle.command(us.unit.command).get(commanderLost);
    if (!samePair)
        return;
    us.isPanicked = melee.get(ofSide(kept::panicked, side).withDefault(us.isPanicked));
    us.isUncontrolled = melee.get(ofSide(kept::uncontrolled, side));
    us.ownModifier = melee.get(ofSide(kept::ownModifier, side));
    if (const auto factor = ofSide(kept::bookFactor, side); melee.fields.contains(factor.key))
        us.bookFactor = melee.get(factor);
    const UnitIds named = idsOf(us.supporters) + melee.get(ofSide(kept::added, side));
    us.supporters = supportersNamed(battle, us, them, without(named, melee.get(ofSide(kept::struck, side))));
}

} // namespace

std::optional<Contact> mainContact(const Battle& battle, const Engagement& melee) {
    const auto isLightFoot = [&](const UnitId& id) { return classOf(*battle.findUnit(id)) == Class::LightInfantry; };
    // Those who fought last go on. Otherwise it is front to front, and skirmishers give way, whoever was entered first.
    const auto rank = [&](const Contact& contact) {
        return std::tuple(!foughtLast(melee, contact), contact.edge != Edge::Front,
                          isLightFoot(contact.unit) || isLightFoot(contact.enemy));
    };
    std::optional<Contact> main;
    for (const Contact& contact : battle.contacts)
        if (melee.units.contains(contact.unit) && (!main || rank(contact) < rank(*main)))
            main = contact;
    return main;
}

const Engagement* fightLedBy(const Battle& battle, const UnitId& unit) {
    const Engagement* melee = battle.engagementOf(unit);
    const auto main = melee ? mainContact(battle, *melee) : std::nullopt;
    return main && (main->unit == unit || main->enemy == unit) ? melee : nullptr;
}

Fight fightOf(const Battle& battle, const Engagement& melee) {
    Fight fight = asItTouches(battle, melee);
    // When a supporter steps into a fallen friend's place, a new fight begins.
    const bool samePair = lastPair(melee).isEmpty() || foughtLast(melee, *mainContact(battle, melee));
    fight.round = samePair ? qMax(1, melee.get(kept::rounds) + (melee.get(kept::aloud) ? 0 : 1)) : 1;
    fight.rough = melee.get(kept::rough);
    for (int place = 0; place < 2; ++place)
        recall(battle, melee, fight.sides.at(place), fight.sides.at(1 - place), samePair);
    for (int place = 0; samePair && place < 2; ++place) {
        const Fighter& us = fight.sides.at(place);
        setFlanked(fight, place, melee.get(ofSide(kept::flanked, us.unit.side).withDefault(us.isFlanked)));
    }
    return fight;
}

void setFlanked(Fight& fight, int place, bool flanked) {
    Fighter& enemy = fight.sides.at(1 - place);
    if (std::exchange(fight.sides.at(place).isFlanked, flanked) == flanked)
        return;
    enemy.onFlank = flanked;
    for (Supporter& supporter : enemy.supporters)
        supporter.edge = Edge::Front;
}

void remember(Play& play, const Fight& fight) {
    const Fight plain = asItTouches(play.battle(), play.battle().engagement(fight.id));
    const auto keep = [&](const auto& field, const auto& value, const auto& usual) {
        value == usual ? play.unset(fight.id, field) : play.set(fight.id, field, value);
    };
    play.set(fight.id, kept::pair, fight.sides[0].unit.id + u' ' + fight.sides[1].unit.id);
    keep(kept::rough, fight.rough, false);
    for (int place = 0; place < 2; ++place) {
        const Fighter& us = fight.sides.at(place);
        const Fighter& usual = plain.sides.at(place);
        const SideId& side = us.unit.side;
        keep(ofSide(kept::flanked, side), us.isFlanked, usual.isFlanked);
        keep(ofSide(kept::higher, side), us.isHigher, false);
        keep(ofSide(kept::commander, side), us.hasCommander, usual.hasCommander);
        keep(ofSide(kept::panicked, side), us.isPanicked, usual.isPanicked);
        keep(ofSide(kept::uncontrolled, side), us.isUncontrolled, false);
        keep(ofSide(kept::bookFactor, side), us.bookFactor.value_or(-1), -1);
        keep(ofSide(kept::ownModifier, side), us.ownModifier, 0);
        keep(ofSide(kept::otherSupports, side), us.otherSupports, 0);
        keep(ofSide(kept::added, side), without(idsOf(us.supporters), idsOf(usual.supporters)), UnitIds());
        keep(ofSide(kept::struck, side), without(idsOf(usual.supporters), idsOf(us.supporters)), UnitIds());
    }
}

bool isPanickedBy(const Unit& unit, const Unit& enemy) {
    const auto kind = classOf(unit);
    const bool rides = kind == Class::LightHorse || kind == Class::Cavalry || kind == Class::Knights;
    return rides && (classOf(enemy) == Class::Elephants || (ridesCamels(enemy) && !ridesCamels(unit)));
}

bool isCommanderWith(const Battle& battle, const Unit& unit) {
    if (battle.command(unit.command).get(commanderLost))
        return false;
    const Engagement* melee = fightLedBy(battle, unit.id);
    return unit.get(includesCommander) ||
           (melee && lastPair(*melee).contains(unit.id) && melee->get(ofSide(kept::commander, unit.side)));
}

bool isCommanderInMelee(const Battle& battle, const CommandId& corps) {
    return std::ranges::any_of(battle.unitsOf(corps), [&](const Unit& unit) {
        return battle.engagementOf(unit.id) && isCommanderWith(battle, unit);
    });
}

QList<Contact> inferContacts(const Battle& battle, const Engagement& melee) {
    std::array<UnitIds, 2> listed;
    for (const UnitId& unit : melee.units)
        listed.at(battle.sideOf(unit) == battle.sideOf(melee.units.first()) ? 0 : 1) << unit;
    if (listed[1].isEmpty())
        return {};
    QList<Contact> contacts{{listed[0].first(), listed[1].first()}};
    for (int place = 0; place < 2; ++place) {
        const UnitIds& ours = listed.at(place);
        const UnitId& enemy = listed.at(1 - place).first();
        for (const UnitId& supporter : ours.mid(1))
            contacts << Contact{supporter, enemy};
        // The mark outlived a unit that fell. The last to come was the one on the flank.
        const bool sameEnemy = lastPair(melee).isEmpty() || lastPair(melee).contains(enemy);
        if (sameEnemy && melee.get(ofSide(listedAsFlanked, battle.sideOf(enemy))))
            (ours.size() > 1 ? contacts.last() : contacts.first()) = {ours.last(), enemy, Edge::Flank};
    }
    return contacts;
}

void partSupporters(Play& play) {
    const Battle& battle = play.battle();
    for (const Contact& contact : Snapshot(battle.contacts)) {
        const Engagement* melee = battle.engagementOf(contact.unit);
        if (!melee || melee->units.size() < 4 || !contactBetween(battle, contact.unit, contact.enemy) ||
            fightLedBy(battle, contact.unit) || fightLedBy(battle, contact.enemy))
            continue;
        withdraw(play, contact.unit);
        withdraw(play, contact.enemy);
        const EngagementId own = touch(play, contact.unit, contact.enemy, contact.edge);
        if (phaseInHand(battle) == phase::melee)
            callForMelee(play, own);
    }
}

} // namespace adjutant::adlg
