#include "model/rules/bfe/bfe.h"

#include <algorithm>

namespace adjutant::bfe {
namespace {

RuleSetInfo describeRules() {
    return {.id = "bfe",
            .name = msg("Battles for Empire"),
            .summary = msg("Colonial warfare from 1870 to 1902, with six optional rules."),
            .source = msg("Battles for Empire: 1870–1902, the author's optional rules"),
            .strengthName = msg("Stands"),
            .commandName = msg("Command"),
            .strengthAsPips = true,
            .phases = {{phase::conduct, msg("Conduct and movement")},
                       {phase::fire, msg("Fire##phase")},
                       {phase::melee, msg("Melee")}},
            .options = {{option::mountedFire, {"B1"}},
                        {option::deepMass, {"B2"}},
                        {option::mixedRifles, {"B3"}},
                        {option::skirmishColumn, {"B4"}},
                        {option::closeOrder, {"B5"}},
                        {option::frontierFirepower, {"B6"}}},
            .statuses = statuses(),
            .armyFields = {allegiance},
            .unitFields = {troops, rate, weapons, formation, mounted, firesMounted},
            .procedures = conductProcedures() + formationProcedures() + gapProcedures() + QList{fireProcedure()} +
                          meleeProcedures(),
            .modifiable = {ProcedureId("bfe.fire")}};
}

QList<Warning> faultsOf(const Unit& unit, Allegiance army, const Fields& options) {
    QList<Warning> warnings;
    const auto warn = [&](bool atFault, Cite cite, const Text& text) {
        if (atFault)
            warnings << Warning{cite.rule, msg("%1: %2", unit, text), unit.id};
    };
    const bool saddleFire = unit.get(firesMounted) && hasMounts(unit.get(troops));
    warn(!isArtillery(unit) && unit.strength() != standsInUnit, B7, msg("foot and mounted units have four stands"));
    warn(unit.get(rate) < 1 || unit.get(rate) > worstRate, B9, msg("rates run from 1st to 3rd"));
    warn(saddleFire && unit.get(weapons) == Weapons::Melee, B1, msg("it needs rifles to fire from the saddle"));
    warn(saddleFire && unit.get(weapons) != Weapons::Melee && !option::mountedFire.in(options), B1,
         msg("fire from the saddle is switched off"));
    warn(unit.get(weapons) == Weapons::Mixed && !option::mixedRifles.in(options), B3,
         msg("mixed rifles are switched off, so it cannot fire"));
    if (const auto fault = formationFault(unit, army, options))
        warnings << *fault;
    if (isArtillery(unit))
        warnings << Warning{B9.rule, msg("%1: set its stands to the Kills that remove it in your book", unit), unit.id,
                            true};
    return warnings;
}

void enterPhase(Play& play) {
    if (play.battle().now.phase == phase::conduct)
        callForConduct(play);
    else if (play.battle().now.phase == phase::melee)
        callForMelees(play);
}

void suffer(Play& play, const UnitId& id, const StatusId& status) {
    const Unit unit = play.unit(id);
    if (status == halted) {
        halt(play, id);
    } else if (status == shaken) {
        shake(play, id);
    } else if (status == status::destroyed) {
        play.give(id, status);
        announceDestruction(play, unit);
    } else if (status != moved) {
        usual::suffer(play, id, status);
    } else if (mayMove(play, unit)) {
        markMoved(play, id);
        play.announce(Gravity::Routine, msg("%1 move", unit), id);
    }
}

Text idleBecause(const Battle& battle) {
    if (battle.now.phase == phase::melee && battle.engagements.isEmpty())
        return msg("no melees");
    const auto mayFire = [&](const Unit& unit) {
        return unit.side == battle.now.side && hasFirearms(unit) && !unit.is(moved);
    };
    return battle.now.phase == phase::fire && battle.onTable(mayFire).isEmpty() ? msg("nobody can fire") : Text();
}

QList<BookNeed> bookNeeds(const Battle& battle) {
    const auto anyUnit = [&](const auto& wanted) { return std::ranges::any_of(battle.units, wanted); };
    const bool guns = anyUnit(isArtillery);
    const bool squares = anyUnit([](const Unit& unit) { return !isMass(unit.get(formation)) && !isArtillery(unit); });
    BookNeed melee{chart::melee};
    for (const Unit& unit : battle.units)
        melee.rows << QString::number(unit.get(rate));
    melee.rows.removeDuplicates();
    melee.rows.sort();
    QList<BookNeed> needs{{chart::conduct}, {chart::rally}, fireFiguresFor(battle, false)};
    if (guns)
        needs << fireFiguresFor(battle, true);
    needs << melee << BookNeed{chart::kills} << BookNeed{chart::shaken} << BookNeed{chart::modifiers}
          << BookNeed{chart::column};
    if (guns || squares)
        needs << BookNeed{chart::dice, guns ? QStringList() : QStringList{"square-dice"}};
    return needs;
}

bool applies(const Unit& unit, const QString& key) {
    if (isArtillery(unit) && (key == weapons.key || key == formation.key))
        return false;
    return (key != mounted.key && key != firesMounted.key) || hasMounts(unit.get(troops));
}

QList<Text> totals(const Army& army) {
    int standsInAll = 0;
    QMap<int, int> unitsByRate;
    for (const Unit& unit : army.units) {
        standsInAll += unit.strength();
        ++unitsByRate[unit.get(rate)];
    }
    return {plural(standsInAll, "%n stand", "%n stands"),
            msg("1st Rate: %1 · 2nd Rate: %2 · 3rd Rate: %3", unitsByRate.value(1), unitsByRate.value(2),
                unitsByRate.value(3))};
}

QList<Warning> check(const Army& army, const Fields& options) {
    QList<Warning> warnings;
    for (const Unit& unit : army.units)
        warnings << faultsOf(unit, army.get(allegiance), options);
    return warnings;
}

} // namespace

std::shared_ptr<const RuleSet> rules() {
    const PlayFace play{.enterPhase = enterPhase,
                        .leavePhase = endMeleePhase,
                        .lose = typeKills,
                        .regain = regainKills,
                        .suffer = suffer,
                        .idleBecause = idleBecause,
                        .bookNeeds = bookNeeds};
    return std::make_shared<RuleSet>(describeRules(), play, displayFace(),
                                     ArmyFace{.applies = applies, .totals = totals, .check = check});
}

} // namespace adjutant::bfe
