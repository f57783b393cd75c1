#include "model/rules/wab/troops.h"

#include "model/battle/play_face.h"

#include <algorithm>

namespace adjutant::wab {

bool isCharacter(const Unit& unit) {
    return !isMount(unit) && unit.get(trait::role) != Role::Troops;
}

bool isElephant(const Unit& unit) {
    return unit.get(trait::troops) == Troops::Elephant;
}

bool isMount(const Unit& unit) {
    return isElephant(unit) || unit.get(trait::troops) == Troops::Chariot;
}

bool isRankAndFile(const Unit& unit) {
    return !isMount(unit) && !isCharacter(unit);
}

bool isFormed(const Unit& unit) {
    return isRankAndFile(unit) && !unit.get(trait::skirmishers);
}

bool isSteady(const Unit& unit) {
    return !unit.is(fleeing) && !unit.is(stampeding);
}

bool has(const Unit& unit, const UnitField<YesNo>& trait) {
    return unit.get(trait) && fieldApplies(unit, trait.key);
}

int statOf(Play& play, const Unit& unit, const UnitField<Count>& stat) {
    const Value stated = play.unit(unit.id).fields.value(stat.key);
    if (stated.type() == Value::Type::Number)
        return std::clamp(stated.toInt(), 0, static_cast<int>(stat.maximum));
    const QString text = stated.toString().trimmed();
    const bool rolled = text.contains(u'd', Qt::CaseInsensitive);
    const Count question = stat.labelled(msg("%1: %2", play.battle().labelOf(unit.id), stat.hint));
    const auto scope = play.scope(unit.id);
    if (rolled)
        return play.ask(question.hinted(msg("The roster says “%1”. What is it this time?", text)));
    const int value = play.ask(question.hinted(msg("The roster has no number for it. Your answer is kept.")));
    play.set(unit.id, stat, value);
    return value;
}

int frontOf(Play& play, const Unit& unit) {
    if (!isFormed(unit) || unit.strength() < 2)
        return std::max(1, unit.strength());
    int files = play.unit(unit.id).get(trait::files);
    if (files < 1) {
        const auto scope = play.scope(unit.id);
        files = play.ask(Count{trait::files.key, msg("%1: models in the front rank", play.battle().labelOf(unit.id)), 1,
                               static_cast<int>(trait::files.maximum)});
        play.set(unit.id, trait::files, files);
    }
    return std::min(files, unit.strength());
}

int ranksOf(Play& play, const Unit& unit) {
    // Losses typed in ahead of the combat result must not cost ranks in that same round.
    const int models = unit.strength() + unit.get(state::woundsThisRound);
    return isFormed(unit) ? std::max(0, models / frontOf(play, unit) - 1) : 0;
}

RanksLostTo ranksLostTo(const Battle& battle, const Unit& unit) {
    const Engagement* fight = battle.engagementOf(unit.id);
    if (unit.get(state::ranksLost) || unit.is(fleeing) || isOutflanked(battle, unit) ||
        (fight && fight->get(state::acrossSpara)))
        return RanksLostTo::Other;
    return std::ranges::any_of(enemiesInCombat(battle, unit), isElephant) ? RanksLostTo::Elephant : RanksLostTo::None;
}

bool isPhalanx(Play& play, const Unit& unit) {
    return has(unit, trait::phalanx) && unit.strength() >= play.chart(chart::troops, "phalanx-models").toInt() &&
           ranksOf(play, unit) > 0 && ranksLostTo(play.battle(), unit) != RanksLostTo::Other;
}

QList<Question> profileFacts() {
    return profileFields() << trait::files;
}

QList<FactScope> profileScopes() {
    return {{"{unit}", keysOf(profileFacts())}};
}

QStringList keysOf(const QList<Question>& facts) {
    QStringList keys{Ruling::modifierFact().key};
    for (const Question& fact : facts)
        keys << fact.key;
    return keys;
}

const Unit* hostOf(const Battle& battle, const Unit& character) {
    const Unit* host = battle.findUnit(character.get(field::joined));
    return host && host->onTable() && host->id != character.id && !isCharacter(*host) ? host : nullptr;
}

QList<Unit> charactersWith(const Battle& battle, const Unit& host) {
    QList<Unit> characters;
    for (const Unit& unit : battle.units)
        if (unit.onTable() && !isCharacter(host) && unit.get(field::joined) == host.id)
            characters << unit;
    return characters;
}

UnitIds unitsInPlay(const Battle& battle, const SideId& side, const UnitTest& wanted) {
    return battle.onTable([&](const Unit& unit) {
        return (side.isEmpty() || unit.side == side) && (!wanted || wanted(unit)) && !hostOf(battle, unit);
    });
}

UnitIds likelyToAct(const Battle& battle, const UnitTest& wanted, const UnitTest& likely) {
    const auto toPlay = [&](const Unit& unit) { return unit.side == battle.now.side; };
    return battle.likelyFirst(battle.likelyFirst(unitsInPlay(battle, {}, wanted), likely), toPlay);
}

QList<Unit> enemiesInCombat(const Battle& battle, const Unit& unit) {
    QList<Unit> enemies;
    if (const Engagement* fight = battle.engagementOf(unit.id))
        for (const UnitId& id : fight->units)
            if (const Unit other = battle.unit(id); other.side != unit.side && other.onTable())
                enemies << other;
    return enemies;
}

bool isOutflanked(const Battle& battle, const Unit& unit) {
    return std::ranges::any_of(enemiesInCombat(battle, unit), [&](const Unit& enemy) {
        return enemy.get(state::opponent) == unit.id && enemy.get(state::facing) != Facing::Front;
    });
}

QList<Contact> inferContacts(const Battle& battle, const Engagement& fight) {
    QList<Contact> contacts;
    for (const UnitId& id : fight.units)
        if (const Unit unit = battle.unit(id); fight.units.contains(unit.get(state::opponent)))
            contacts << Contact{id, unit.get(state::opponent), static_cast<Edge>(unit.get(state::facing))};
    // Of a pair that name each other, the one on a flank made the contact.
    std::ranges::stable_partition(contacts, [](const Contact& contact) { return contact.edge != Edge::Front; });
    for (const Contact& usual : usual::inferContacts(battle, fight))
        if (std::ranges::none_of(
                contacts, [&](const Contact& made) { return made.unit == usual.unit || made.enemy == usual.unit; }))
            contacts << usual;
    return contacts;
}

bool hasElephants(const Battle& battle, const SideId& side) {
    return std::ranges::any_of(battle.units, [&](const Unit& unit) { return unit.side == side && isElephant(unit); });
}

bool isPoorlyTrained(const Battle& battle, const Unit& unit) {
    return has(unit, trait::poorlyTrained) && hasPoorlyTrained(battle.option(option::elephantRules));
}

Familiarity familiarityOf(const Battle& battle, const SideId& side) {
    if (!hasFamiliarity(battle.option(option::elephantRules)))
        return Familiarity::Unknown;
    return hasElephants(battle, side) ? Familiarity::Used : battle.side(side).get(list::familiarity);
}

bool fearsTheUnknown(const Battle& battle, const SideId& side) {
    return fearsTheUnknown(battle.option(option::elephantRules), familiarityOf(battle, side)) &&
           !battle.side(side).get(state::fearOvercome);
}

bool isIndian(const Battle& battle, const Unit& unit) {
    return unit.get(trait::indian) || battle.side(unit.side).get(list::indian);
}

Bearing bearingOf(const Battle& battle, const Unit& unit) {
    const Troops troops = unit.get(trait::troops);
    return {.cavalry = troops == Troops::Cavalry || troops == Troops::Chariot,
            .usedToElephants = unit.get(trait::usedToElephants) || isElephant(unit),
            .indian = isIndian(battle, unit),
            .drilled = has(unit, trait::drilled),
            .lightOrSkirmishing = has(unit, trait::light) || has(unit, trait::skirmishers),
            .armyIsUsed = familiarityOf(battle, unit.side) == Familiarity::Used,
            .fearOfUnknown = fearsTheUnknown(battle, unit.side)};
}

int figureOf(const Battle& battle, const ChartId& id, const QString& cell) {
    return battle.charts.at(id, cell).toInt();
}

} // namespace adjutant::wab
