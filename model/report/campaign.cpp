#include "model/report/campaign.h"

#include "model/base/error.h"
#include "model/battle/play_face.h"

#include <algorithm>

namespace adjutant {
namespace {

/// Its fields as the roster had them, without what only play changes.
template <class IdType>
Fields rosterFields(const Identified<IdType>& now, const Battle& start, const QList<Question>& roster,
                    const QList<Question>& state) {
    const Record* mustered = start.find(now.id);
    Fields fields = mustered ? mustered->fields : now.fields;
    for (const Question& question : state)
        if (!findQuestion(roster, question.key))
            fields.remove(question.key);
    for (const QString& key : fields.keys())
        if (key.startsWith("acted/") || key == field::beside.key || key == field::lastTarget.key ||
            key == field::leftWhenRemoved.key)
            fields.remove(key);
    return fields;
}

Unit survivor(const RuleSet& rules, const Battle& start, Unit unit, int strength) {
    const int full = unit.startStrength();
    const double statedPoints = unit.get(field::statedPoints);
    unit.fields = rosterFields(unit, start, rules.info().unitFields, rules.info().unitState);
    if (unit.fields.contains(field::statedPoints.key) && full > 0)
        unit.set(field::statedPoints, statedPoints * strength / full);
    unit.set(field::strength, field::strength.checked(strength).toInt());
    for (const QString& key : {field::startStrength.key, field::arrives.key})
        unit.fields.remove(key);
    // Once seen, a unit is no secret; one that was never found still is.
    if (unit.is(status::hidden))
        unit.set(field::startsHidden, true);
    else
        unit.fields.remove(field::startsHidden.key);
    unit.side.clear();
    unit.statuses.clear();
    return unit;
}

Army nextArmy(const RuleSet& rules, const Journal& fought, const SideId& side, const QHash<QString, int>& strengths) {
    const RuleSetInfo& info = rules.info();
    Army army = armyOf(fought.battle(), side);
    army.fields = rosterFields(army, fought.start(), info.armyFields, info.sideState);
    army.fields.insert(field::player.key, fought.battle().side(side).get(field::player));
    army.units.removeIf([&](const Unit& unit) { return strengths.value(unit.id) <= 0; });
    if (army.units.isEmpty())
        throw Error(msg("%1 has no unit left for another battle", army.name));
    for (Unit& unit : army.units) {
        unit = survivor(rules, fought.start(), unit, strengths[unit.id]);
        const UnitId host = unit.get(field::joined);
        if (strengths.value(host) <= 0 || fought.battle().sideOf(host) != side)
            unit.fields.remove(field::joined.key);
    }
    army.commands.removeIf([&](const Command& command) {
        return std::ranges::find(army.units, command.id, &Unit::command) == army.units.end();
    });
    for (Command& command : army.commands) {
        command.fields = rosterFields(command, fought.start(), info.commandFields, info.commandState);
        command.side.clear();
    }
    rules.play().campaign(army, fought.battle());
    return army;
}

} // namespace

QHash<QString, int> recoveredStrengths(const RuleSet& rules, const Battle& fought, Restoring share) {
    QHash<QString, int> strengths;
    for (const Side& side : fought.sides)
        strengths.insert(rules.play().survivors(fought, side.id, share).strengths);
    return strengths;
}

Scenario nextBattle(const RuleSet& rules, const Journal& fought, const QHash<QString, int>& strengths,
                    const QString& title) {
    const Battle& battle = fought.battle();
    Scenario next{.rules = battle.rules,
                  .title = title,
                  .options = battle.options,
                  .armies = {nextArmy(rules, fought, battle.sides[0].id, strengths),
                             nextArmy(rules, fought, battle.sides[1].id, strengths)},
                  .firstArmy = fought.start().get(field::firstSide) == battle.sides[1].id ? 1 : 0,
                  .lastTurn = battle.lastTurn,
                  .chartCells = battle.charts.cells,
                  .phases = battle.phases,
                  .sheet = battle.sheet};
    for (const auto& setting : {field::rollForUs, field::showOdds, field::clock, field::dieByDie, field::callFaces})
        next.fields.insert(setting.key, battle.get(setting));
    return next;
}

} // namespace adjutant
