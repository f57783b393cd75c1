// What an army costs, and whether it is made up as its budget requires (A24, A29).
#include "model/rules/adlg/lists.h"
#include "model/rules/adlg/play.h"
#include "model/rules/adlg/troop_words.h"

#include <algorithm>
#include <cmath>

namespace adjutant::adlg {
namespace {

int price(const Charts& charts, const QString& row) {
    return charts.at(chart::upgrades, row).toInt();
}

int ofType(const Charts& charts, const Unit& unit, const QString& column) {
    return charts.at(chart::troops, cellKey(idOf(troops, unit.get(troops)), column)).toInt();
}

int qualityCost(const Unit& unit, Class kind, const Charts& charts) {
    const Troops type = unit.get(troops);
    if (unit.get(quality) == Quality::Elite) {
        if (type == Troops::Elephants)
            return price(charts, "elite-elephants");
        return price(charts, isLight(kind) ? "elite-light" : "elite");
    }
    if (unit.get(quality) == Quality::Ordinary)
        return 0;
    if (type == Troops::Pikemen || type == Troops::Elephants)
        return price(charts, "mediocre-pikes");
    return price(charts, type == Troops::Levy ? "mediocre-levy" : "mediocre");
}

int commanderCost(const Command& corps, const Army& army, const Charts& charts) {
    const bool included = std::ranges::any_of(
        army.units, [&](const Unit& unit) { return unit.command == corps.id && unit.get(includesCommander); });
    const bool cheaper = included || corps.get(unreliable) || isAllied(corps, army, army.commands);
    return charts.at(chart::commanders, cellKey(idOf(rank, corps.get(rank)), "cost")).toInt() +
           (cheaper ? price(charts, "lesser-commander") : 0) + corps.get(extraPoints);
}

Points campCost(const Army& army, const Charts& charts) {
    return army.get(camp) == Camp::Fortified
               ? Points::fromDouble(price(charts, "fortified-camp") * army.get(budget) / 100.0)
               : Points();
}

Value ofBudget(const Roster& roster, const QString& column) {
    return roster.charts.at(chart::budgets, cellKey(QString::number(roster.army.get(budget)), column));
}

QList<Warning> checkCorps(const Roster& roster) {
    const Army& army = roster.army;
    QList<Warning> warnings;
    if (const Value wanted = ofBudget(roster, "corps"); !wanted.isNone() && army.commands.size() != wanted.toInt())
        warnings << Warning{A29.rule, msg("Corps at %1 points: %2 are called for, and the army has %3",
                                          army.get(budget), wanted.toInt(), army.commands.size())};
    const Command chief = chiefOf(army.commands);
    for (const Command& corps : army.commands) {
        const auto warn = [&](bool atFault, Cite cite, const Text& text) {
            if (atFault)
                warnings << Warning{cite.rule, msg("%1: %2", corps, text), corps.id};
        };
        const QList<Unit> units = roster.unitsOf(corps);
        warn(units.isEmpty(), A29, msg("the corps has no units"));
        warn(corps.get(inChief) && corps.id != chief.id, A24, msg("the army has a commander-in-chief already"));
        warn(corps.id == chief.id && isAllied(corps, army, army.commands), A21,
             msg("the commander-in-chief cannot be an ally"));
        warn(std::ranges::count_if(units, [](const Unit& unit) { return unit.get(includesCommander); }) > 1, A24,
             msg("the commander is included in more than one unit"));
    }
    return warnings;
}

QList<Warning> checkUnits(const Roster& roster, bool weighted) {
    QList<Warning> warnings;
    QList<Unit> untyped;
    for (const Unit& unit : roster.army.units) {
        if (!classOf(unit))
            untyped << unit;
        if (!classOf(unit) && unit.strength() < 1)
            warnings << Warning{A25.rule, msg("%1: it needs a troop type or a cohesion", unit), unit.id};
        // A unit that has been in a battle may be under strength.
        const int cohesion = qMax(unit.strength(), unit.startStrength());
        if (const int usual = ofType(roster.charts, unit, "cohesion");
            classOf(unit) && cohesion > 0 && cohesion != usual)
            warnings << Warning{A25.rule, msg("%1: its troop type has a cohesion of %2, not %3", unit, usual, cohesion),
                                unit.id};
        if (!weighted && unit.get(weight) != 1)
            warnings << Warning{A19.rule, msg("%1: its weight counts only with weighted demoralisation", unit), unit.id,
                                true};
    }
    if (!untyped.isEmpty())
        warnings << Warning{A25.rule,
                            plural(untyped.size(),
                                   "%n unit has no troop type, so its factors will be asked for in battle",
                                   "%n units have no troop type, so their factors will be asked for in battle"),
                            untyped.first().id, true};
    return warnings;
}

Points unitCost(const Unit& unit, const Charts& charts) {
    int cost = unit.get(extraPoints);
    const auto kind = classOf(unit);
    if (!kind)
        return cost;
    cost += ofType(charts, unit, "cost") + qualityCost(unit, *kind, charts);
    for (const auto* upgrade : {&armour, &twoHanded, &impact, &missileSupport, &pavise, &stakes})
        if (has(unit, *upgrade))
            cost += price(charts, upgrade->key);
    if (kind == Class::Cavalry && unit.get(weapon) == Weapon::Bow)
        cost += price(charts, "cavalry-bow");
    return cost;
}

Points commandersAndCampCost(const Army& army, const Charts& charts) {
    Points total = campCost(army, charts);
    for (const Command& corps : army.commands)
        total += commanderCost(corps, army, charts);
    return total;
}

QList<Text> armyTotals(const Roster& roster) {
    const Army& army = roster.army;
    const Points left = Points(army.get(budget)) - roster.points();
    QList<Text> lines{left < 0 ? msg("Budget: %1, exceeded by %2", army.get(budget), Points() - left)
                               : msg("Budget: %1, with %2 left", army.get(budget), left)};
    const int plain = breakPoint(army, roster.charts, false);
    const int weighted = breakPoint(army, roster.charts, true);
    lines << (plain == weighted ? msg("Break point: %1", plain)
                                : msg("Break point: %1, or %2 by weight", plain, weighted));
    lines << msg("Initiative: %1", initiativeOf(army, roster.charts));
    for (const Command& corps : army.commands) {
        const int commander = commanderCost(corps, army, roster.charts);
        lines << (isAllied(corps, army, army.commands)
                      ? msg("%1, allied: %2 points, of which the commander %3", corps, roster.pointsOf(corps),
                            commander)
                      : msg("%1: %2 points, of which the commander %3", corps, roster.pointsOf(corps), commander));
    }
    if (army.get(camp) == Camp::Fortified)
        lines << msg("Fortified camp: %1 points", campCost(army, roster.charts));
    return lines;
}

QList<Warning> checkArmy(const Roster& roster, const Fields& options) {
    const Army& army = roster.army;
    QList<Warning> warnings;
    if (const Points spent = roster.points(); spent > army.get(budget))
        warnings << Warning{A29.rule, msg("The army costs %1, over its budget of %2", spent, army.get(budget))};
    warnings << checkCorps(roster) << checkUnits(roster, weightedOption.in(options)) << checkAllies(roster)
             << checkErrata(roster);
    if (army.get(budget) != standardBudget && !army.commands.isEmpty())
        warnings << Warning{
            A24.rule,
            msg("Commanders are priced as at 200 points. If your book differs, give the corps extra points"),
            {},
            true};
    std::stable_partition(warnings.begin(), warnings.end(), [](const Warning& warning) { return !warning.isAdvice; });
    return warnings;
}

ArmyFace pricedBy(const Charts& charts) {
    return {.cost = [charts](const Unit& unit, const Army&) { return unitCost(unit, charts); },
            .otherCosts = [charts](const Army& army) { return commandersAndCampCost(army, charts); }};
}

} // namespace

QList<Unit> Roster::unitsOf(const Command& corps) const {
    QList<Unit> units = army.units;
    units.removeIf([&](const Unit& unit) { return unit.command != corps.id; });
    return units;
}

QList<Command> Roster::allies() const {
    QList<Command> found = army.commands;
    found.removeIf([&](const Command& corps) { return !isAllied(corps, army, army.commands); });
    return found;
}

Points Roster::pointsOf(const Unit& unit) const {
    return pricedBy(charts).points(unit, army);
}

Points Roster::points() const {
    return pricedBy(charts).points(army);
}

Points Roster::commanderPoints(const Command& corps) const {
    return commanderCost(corps, army, charts);
}

Points Roster::pointsOf(const Command& corps) const {
    Points total = commanderCost(corps, army, charts);
    for (const Unit& unit : unitsOf(corps))
        total += pointsOf(unit);
    return total;
}

std::optional<int> Roster::scaled(int limit) const {
    const Value scale = ofBudget(*this, "limits");
    return scale.isNone() ? std::nullopt : std::optional(static_cast<int>(std::ceil(limit * scale.toDouble())));
}

ArmyFace armyFace(const QMap<QString, Fields>& ownCells) {
    const Charts charts = chartsInForce(loadCharts("adlg"), ownCells);
    ArmyFace face = pricedBy(charts);
    face.applies = fieldApplies;
    face.totals = [charts](const Army& army) { return armyTotals({charts, army}); };
    face.check = [charts](const Army& army, const Fields& options) { return checkArmy({charts, army}, options); };
    face.lists = std::make_shared<ArmyLists>(armyLists(charts));
    face.withCells = armyFace;
    face.lore = std::make_shared<RosterLore>(rosterLore());
    return face;
}

} // namespace adjutant::adlg
