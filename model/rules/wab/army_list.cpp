#include "model/rules/wab/army_list.h"

#include "model/rules/wab/roster_lore.h"

#include "model/rules/wab/troops.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace adjutant::wab {
namespace {

constexpr int crewmanCost = 8;
constexpr int commandModelCost = 5;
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

struct Share {
    Text name;
    int percent = 0; ///< the list's limit, or 0
    bool atLeast = false;
    Points spent;
};

/// What the shares are of: the points agreed, or else the army's own total.
Points wholeOf(const Army& army) {
    return army.get(list::pointsLimit) > 0 ? Points(army.get(list::pointsLimit)) : pricing().points(army);
}

std::array<Share, 4> sharesOf(const Army& army) {
    std::array shares{Share{msg("Characters"), army.get(list::charactersAtMost)},
                      Share{trait::category.nameOf(Category::Common), army.get(list::commonAtLeast), true},
                      Share{trait::category.nameOf(Category::Uncommon), army.get(list::uncommonAtMost)},
                      Share{trait::category.nameOf(Category::Allies)}};
    for (const Unit& unit : army.units) {
        shares.at(isCharacter(unit) ? 0 : 1 + static_cast<int>(unit.get(trait::category))).spent +=
            pricing().points(unit, army);
    }
    return shares;
}

Text describeShare(const Share& share, Points whole, const Army& army) {
    const double percent = std::round(1000 * share.spent.toDouble() / whole.toDouble()) / 10;
    return army.get(list::pointsLimit) > 0
               ? msg("%1: %2 points, %3% of the %4 agreed", share.name, share.spent, percent, whole)
               : msg("%1: %2 points, %3% of the army's %4", share.name, share.spent, percent, whole);
}

void checkShares(const Army& army, QList<Warning>& warnings) {
    const Points whole = wholeOf(army);
    if (whole <= 0 || army.units.isEmpty())
        return;
    if (const Points total = pricing().points(army); total > whole)
        warnings << Warning{W37.rule, msg("The army costs %1 points, %2 more than agreed", total, total - whole)};
    for (const Share& share : sharesOf(army)) {
        const Points spent = share.spent * 100;
        const Points limit = whole * share.percent;
        const Text standing = describeShare(share, whole, army);
        if (share.percent > 0 && (share.atLeast ? spent < limit : spent > limit))
            warnings << Warning{W37.rule, share.atLeast
                                              ? msg("%1. The list asks for %2% at least", standing, share.percent)
                                              : msg("%1. The list allows %2% at most", standing, share.percent)};
    }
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
        if (cheap && !halving)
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
    const Points whole = wholeOf(army);
    for (const Share& share : sharesOf(army))
        if (whole > 0 && (share.spent != 0 || share.percent > 0))
            lines << describeShare(share, whole, army);
    return lines;
}

QList<Warning> checkArmy(const Army& army, const Fields& options) {
    QList<Warning> warnings;
    checkShares(army, warnings);
    checkElephants(army, options, warnings);
    const auto generals = std::ranges::count(army.units, Role::General, roleOf);
    if (generals > 1)
        warnings << Warning{W25.rule, msg("An army has one general, and this one has %1", generals)};
    else if (generals == 0 && !army.units.isEmpty())
        warnings << Warning{W25.rule, msg("No unit has the role of general, so nobody lends his Leadership"), {}, true};
    for (const Unit& unit : army.units)
        checkUnit(army, unit, warnings);
    return warnings;
}

} // namespace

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
