#include "model/rules/wab/army_list.h"

#include "model/lists/carried.h"
#include "model/rules/wab/roster_lore.h"
#include "model/rules/wab/troops.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace adjutant::wab {
namespace {

constexpr int indianLd = 5;

const Count base = Count{"base", msg("Points for the beast"), 0, 9999}.withDefault(125);
const Count upgradePoints{"upgrades", msg("Points for upgrades"), 0, 9999};
const Count trained{"trained", msg("Trained elephants"), 0, 999};
const Count poorElephants{"poorly-trained", msg("Poorly trained elephants"), 0, 999};
const Measure points{"points", msg("Points"), 0, 99999};
const Choice<ElephantState> elephantState{"state",
                                          msg("At the end it is"),
                                          {{"fighting", msg("Still fighting")},
                                           {"stampeding", msg("Stampeding")},
                                           {"dead", msg("Dead")},
                                           {"left-table", msg("Off the table")}}};
const YesNo withinLimit{"within-limit", msg("Within the limit")};
const Measure victoryPoints{"victory-points", msg("Victory points"), 0, 99999};

Points elephantCost(Points beastAndUpgrades, int crew, bool halved) {
    const Points whole = beastAndUpgrades + Points(crewmanCost) * crew;
    return halved ? whole.half().roundedUp() : whole;
}

bool isWithinElephantLimit(bool indian, int trained, int poorlyTrained) {
    return 2 * trained + poorlyTrained <= (indian ? 4 : 2);
}

Text elephantLimitText(bool indian) {
    return indian ? msg("An Indian army has two elephants at most, and a poorly trained one counts half")
                  : msg("An army has one elephant at most, and a poorly trained one counts half");
}

void costAlone(Ruling& ruling) {
    const int beast = ruling.figure(W11, ruling.assume(base), base.label);
    const int crew = ruling.ask(trait::crew);
    ruling.modifier(W11, crew * crewmanCost, msg("Crew, at %1 each", crewmanCost));
    const int extra = ruling.ask(upgradePoints);
    const bool halved = hasPoorlyTrained(ruling.option(option::elephantRules)) && ruling.ask(trait::poorlyTrained);
    if (halved)
        ruling.because(W15, msg("Poorly trained: half the whole cost, rounded up"));
    ruling.report(points, elephantCost(beast + extra, crew, halved).toDouble());
}

void limitAlone(Ruling& ruling) {
    if (!ruling.option(option::elephantLimit)) {
        ruling.because(W23, msg("The elephant limit is switched off"));
        ruling.report(withinLimit, true);
        return;
    }
    const bool indian = ruling.ask(list::indian);
    const int good = ruling.ask(trained);
    const int poor = ruling.ask(poorElephants);
    ruling.because(good > 0 && poor > 0 ? W23.reading() : W23, elephantLimitText(indian));
    ruling.report(withinLimit, hasPoorlyTrained(ruling.option(option::elephantRules))
                                   ? isWithinElephantLimit(indian, good, poor)
                                   : isWithinElephantLimit(indian, good + poor, 0));
}

void victoryPointsAlone(Ruling& ruling) {
    const Points cost = Points::fromDouble(ruling.ask(points));
    const ElephantState state = ruling.ask(elephantState);
    ruling.because(W10, msg("A stampeding elephant gives half its points; one that is dead or gone gives all"));
    ruling.report(victoryPoints, elephantVictoryPoints(cost, state).toDouble());
}

/// A roster knows no options, so the halving is taken on trust; checkElephants() warns where the rules forbid it.
ArmyFace pricing() {
    return {.applies = fieldApplies,
            .cost = [](const Unit& unit, const Army& /*army*/) { return costOf(unit, unit.strength(), true); }};
}

/// What the shares are of: the points agreed, or else the army's own total.
Points wholeOf(const Army& army) {
    return army.get(list::pointsLimit) > 0 ? Points(army.get(list::pointsLimit)) : pricing().points(army);
}

Text describeShare(const QString& name, Points spent, const Army& army) {
    const Points whole = wholeOf(army);
    const double percent = std::round(1000 * spent.toDouble() / whole.toDouble()) / 10;
    return army.get(list::pointsLimit) > 0 ? msg("%1: %2 points, %3% of the %4 agreed", name, spent, percent, whole)
                                           : msg("%1: %2 points, %3% of the army's %4", name, spent, percent, whole);
}

void checkElephants(const Army& army, const Fields& options, QList<Warning>& warnings) {
    const bool halving = hasPoorlyTrained(option::elephantRules.in(options));
    int good = 0;
    int poor = 0;
    for (const Unit& unit : army.units) {
        if (unit.get(trait::troops) != Troops::Elephant)
            continue;
        const bool cheap = unit.get(trait::poorlyTrained);
        (cheap && halving ? poor : good) += unit.strength();
        if (cheap && !halving && unit.fields.contains(field::statedPoints.key))
            warnings << Warning{W15.rule, msg("%1: these elephant rules have no poorly trained elephants", unit),
                                unit.id};
        else if (cheap && !halving)
            warnings << Warning{W15.rule,
                                msg("%1: these elephant rules have no poorly trained elephants, so it counts as "
                                    "trained and is worth %2 points",
                                    unit, costOf(unit, unit.strength(), false)),
                                unit.id};
        if (unit.strength() > 1)
            warnings << Warning{W5.rule,
                                msg("%1: list each elephant on its own, since each has its own mahout and tests", unit),
                                unit.id, true};
    }
    if (option::elephantLimit.in(options) && !isWithinElephantLimit(army.get(list::indian), good, poor))
        warnings << Warning{W23.rule,
                            msg("%1. This one has %2", elephantLimitText(army.get(list::indian)), good + poor)};
}

void checkUnit(const Army& army, const Unit& unit, QList<Warning>& warnings) {
    if (isRankAndFile(unit) && (army.get(list::indian) || unit.get(trait::indian)) && unit.get(stat::ld) > indianLd)
        warnings << Warning{W14.rule, msg("%1: Indian troops start from Ld %2", unit, indianLd), unit.id, true};
    QList<Text> missing;
    for (const Question& figure : profileFields())
        if (unit.fields.value(figure.key).isNone())
            missing << figure.label;
    if (!missing.isEmpty())
        warnings << Warning{W25.rule,
                            msg("%1 has no %2. A battle will ask when it needs to know", unit, Text::list(missing)),
                            unit.id, true};
}

QList<Text> armyTotals(const Army& army) {
    int models = 0;
    for (const Unit& unit : army.units)
        models += unit.strength();
    QList<Text> lines{plural(models, "%n model", "%n models")};
    if (const Points left = wholeOf(army) - pricing().points(army);
        army.get(list::pointsLimit) > 0 && army.fields.contains(lists::carriedKey))
        lines.prepend(left < 0 ? msg("Budget: %1, exceeded by %2", wholeOf(army), Points() - left)
                               : msg("Budget: %1, with %2 left", wholeOf(army), left));
    if (army.fields.contains(lists::carriedKey) || wholeOf(army) <= 0) // a list has categories of its own
        return lines;
    for (const lists::ListCategory& category : listOfShares(army.fields).categories) {
        Points spent;
        for (const Unit& unit : army.units)
            spent += categoryOf(unit) == category.id ? pricing().points(unit, army) : Points();
        if (spent != 0 || !category.limits.isEmpty())
            lines << describeShare(category.name, spent, army);
    }
    return lines;
}

QList<Warning> checkArmy(const Army& army, const Fields& options) {
    QList<Warning> warnings;
    if (const Points total = pricing().points(army); total > wholeOf(army))
        warnings << Warning{W37.rule,
                            msg("The army costs %1 points, %2 more than agreed", total, total - wholeOf(army))};
    checkElephants(army, options, warnings);
    const auto generals = std::ranges::count(army.units, Role::General, roleOf);
    if (generals > 1)
        warnings << Warning{W25.rule, msg("An army has one general, and this one has %1", generals)};
    for (const Unit& unit : army.units)
        checkUnit(army, unit, warnings);
    return warnings;
}

ArmyLists armyLists() {
    using namespace trait;
    ArmyLists face{.rule = W37.rule,
                   .priceKeys = {pointsEach.key, upgradesEach.key, trait::upgrades.key, category.key},
                   .retiredKeys = {list::charactersAtMost.key, list::commonAtLeast.key, list::uncommonAtMost.key}};
    const QStringList playersOwn{files.key,  role.key,           footModel.key, mahoutLd.key, trait::poorlyTrained.key,
                                 indian.key, usedToElephants.key};
    for (const Question& field : unitFields())
        if (!playersOwn.contains(field.key) && !face.priceKeys.contains(field.key))
            face.kitKeys << field.key;
    face.shipped = exampleLists;
    face.implied = [](const Army& army, const Command*) {
        const lists::ArmyList list = listOfShares(army.fields);
        const auto isLimited = [](const lists::ListCategory& each) { return !each.limits.isEmpty(); };
        return std::ranges::any_of(list.categories, isLimited) ? std::optional(list) : std::nullopt;
    };
    face.categoryOf = categoryOf;
    face.discounted = [](const Unit& unit, Points price) {
        return elephantCost(price, 0, unit.get(troops) == Troops::Elephant && unit.get(trait::poorlyTrained));
    };
    face.mayJoin = mayBeWith;
    face.review = [](const Army& army, lists::ArmyVerdict& verdict) {
        if (army.get(list::pointsLimit) == 0 && army.fields.contains(lists::carriedKey))
            verdict.notes << Warning{
                W37.rule, msg("No points are agreed, so limits are of the army's own total"), {}, true};
        if (!army.units.isEmpty() && std::ranges::count(army.units, Role::General, roleOf) == 0)
            verdict.unchecked << Warning{
                W25.rule, msg("No unit has the role of general, so nobody lends his Leadership"), {}, true};
    };
    return face;
}

} // namespace

QString categoryOf(const Unit& unit) {
    return isCharacter(unit) ? "characters" : trait::category.write(unit.get(trait::category)).toString();
}

lists::ArmyList listOfShares(const Fields& army) {
    lists::ArmyList shares{
        .name = words("Shares of the points"), .rules = "wab", .categories = {{"characters", words("Characters")}}};
    for (const Alternative& category : trait::category.alternatives)
        shares.categories << lists::ListCategory{category.id, category.label.toString()};
    const auto limit = [&](int place, const Count& percent, std::optional<lists::Share> lists::Limit::*bound) {
        if (percent.in(army) > 0)
            shares.categories[place].limits.emplace_back().*bound = lists::Share::ofPercent(percent.in(army));
    };
    limit(0, list::charactersAtMost, &lists::Limit::mostShare);
    limit(1, list::commonAtLeast, &lists::Limit::leastShare);
    limit(2, list::uncommonAtMost, &lists::Limit::mostShare);
    return shares;
}

Points costOf(const Unit& unit, int models, bool halving) {
    const auto priced = [&](const UnitField<Measure>& field) { return Points::fromDouble(unit.get(field)); };
    const Points each = priced(trait::pointsEach) + priced(trait::upgradesEach);
    const Points whole = each * models + priced(trait::upgrades);
    if (unit.get(trait::troops) == Troops::Elephant)
        return elephantCost(whole, unit.get(trait::crew) * models, halving && unit.get(trait::poorlyTrained));
    const auto command = std::ranges::count_if(
        std::array{&trait::leader, &trait::standard, &trait::musician},
        [&](const UnitField<YesNo>* model) { return unit.get(*model) && fieldApplies(unit, model->key); });
    return whole + Points(commandModelCost) * static_cast<int>(command);
}

ArmyFace armyFace() {
    ArmyFace face = pricing();
    face.totals = armyTotals;
    face.check = checkArmy;
    face.lists = std::make_shared<ArmyLists>(armyLists());
    face.lore = std::make_shared<RosterLore>(rosterLore());
    return face;
}

Points elephantVictoryPoints(Points cost, ElephantState state) {
    if (state == ElephantState::Fighting)
        return {};
    return state == ElephantState::Stampeding ? cost.half() : cost;
}

QList<Procedure> pointsProcedures() {
    return {{.id = ProcedureId("wab.elephant-cost"),
             .title = msg("An elephant's cost"),
             .summary = msg("With its crew and upgrades, halved if poorly trained."),
             .rules = {"W11", "W15"},
             .facts = {base, trait::crew, upgradePoints, trait::poorlyTrained},
             .alone = costAlone},
            {.id = ProcedureId("wab.elephant-limit"),
             .title = msg("Elephant limit"),
             .summary = msg("How many an army may have."),
             .rules = {"W23"},
             .facts = {list::indian, trained, poorElephants},
             .alone = limitAlone},
            {.id = ProcedureId("wab.elephant-victory-points"),
             .title = msg("Points for an elephant"),
             .summary = msg("What it gives the enemy at the end."),
             .rules = {"W10"},
             .facts = {points, elephantState},
             .alone = victoryPointsAlone}};
}

} // namespace adjutant::wab
