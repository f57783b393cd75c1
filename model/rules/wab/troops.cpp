#include "model/rules/wab/troops.h"

#include <algorithm>

namespace adjutant::wab {

Role roleOf(const Unit& unit) {
    return isMount(unit) ? Role::Troops : unit.get(trait::role);
}

bool isCharacter(const Unit& unit) {
    return roleOf(unit) != Role::Troops;
}

bool mayBeWith(const Unit& character, const Unit& host) {
    return isCharacter(character) && !isCharacter(host);
}

bool isElephant(const Unit& unit) {
    return unit.get(trait::troops) == Troops::Elephant;
}

bool isMount(const Unit& unit) {
    return isElephant(unit) || unit.get(trait::troops) == Troops::Chariot;
}

bool isCavalry(const Unit& unit) {
    return unit.get(trait::troops) == Troops::Cavalry;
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

Unit withFrontage(Play& play, const Unit& unit) {
    if (isFormed(unit) && unit.strength() > 1 && play.unit(unit.id).get(trait::files) < 1) {
        const auto scope = play.scope(unit.id);
        const Count question{trait::files.key, msg("%1: models in the front rank", play.battle().labelOf(unit.id)), 1,
                             static_cast<int>(trait::files.maximum)};
        play.set(unit.id, trait::files, play.ask(question));
    }
    return play.unit(unit.id);
}

int frontOf(const Unit& unit) {
    const int files = isFormed(unit) ? unit.get(trait::files) : 0;
    return std::max(1, files > 0 ? std::min(files, unit.strength()) : unit.strength());
}

int ranksOf(const Unit& unit) {
    // Losses typed in ahead of the combat result must not cost ranks in that same round.
    const int models = unit.strength() + unit.get(state::woundsThisRound) / std::max(1, unit.get(stat::w));
    const int files = isFormed(unit) ? unit.get(trait::files) : 0;
    return files > 0 ? std::max(0, models / files - 1) : 0;
}

int burdenOf(const Charts& charts, const Unit& unit) {
    const bool laden =
        !isMount(unit) && unit.get(trait::armour) == Armour::Heavy && unit.get(trait::shield) != Shield::None;
    return (int{laden} + int{has(unit, trait::barding)}) * figureOf(charts, chart::armour, "burden");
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

Unit bodyOf(const Battle& battle, const UnitId& id) {
    const Unit unit = battle.unit(id);
    const Unit* host = hostOf(battle, unit);
    return host ? *host : unit;
}

int nextTurnOf(const Battle& battle, const SideId& side) {
    const SideId first = battle.momentsOf(battle.now.turn).last().side == side ? battle.enemyOf(side) : side;
    const bool stillToPlay = battle.now.side.isEmpty() || (battle.now.side == first && side != first);
    return battle.now.turn + (stillToPlay ? 0 : 1);
}

std::optional<Bar> barOutOfTurn(const Battle& battle, const Unit& unit, Cite cite) {
    if (battle.now.side == battle.enemyOf(unit.side))
        return Bar{cite, msg("It is not the turn of %1", battle.nameOf(unit.side))};
    return {};
}

std::optional<Bar> barUnlessFree(const Battle& battle, const Unit& unit, Cite cite) {
    const Unit body = bodyOf(battle, unit.id);
    if (!isSteady(body) || battle.engagementOf(body.id))
        return Bar{cite, msg("%1: fleeing or in combat", unit)};
    return {};
}

decltype(Permit::bar) forUnits(const std::function<std::optional<Bar>(const Battle&, const Unit&)>& bar) {
    return [bar](const Battle& battle, const RecordId& subject) { return bar(battle, battle.unit(UnitId(subject))); };
}

void reportAllowed(Play& play) {
    play.allow(true, playersOwn, {});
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

bool isWarband(const Battle& battle, const Unit& unit) {
    return has(unit, trait::warband) || (isRankAndFile(unit) && isIndian(battle, unit));
}

bool isImpetuous(const Battle& battle, const Unit& unit) {
    return has(unit, trait::impetuous) && !isIndian(battle, unit);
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

} // namespace adjutant::wab
