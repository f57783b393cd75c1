#include "model/rules/bfe/bfe.h"

#include "model/battle/play_face.h"

namespace adjutant::bfe {
namespace {

QList<StatusKind> statuses() {
    return {{.id = shaken, .name = msg("Shaken"), .quickWords = msg("shake##quick entry"), .rallies = true},
            {.id = halted, .name = msg("Halted"), .quickWords = msg("halt halts##quick entry")},
            {.id = moved, .name = msg("Moved"), .quickWords = msg("move moves##quick entry")}};
}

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
            .procedures = conductProcedures() + formationProcedures() + QList{fireProcedure()} + meleeProcedures()};
}

Text killsText(Kills kills) {
    if (kills.thisTurn == 0)
        return plural(kills.earlier, "%n Kill", "%n Kills");
    return kills.earlier == 0 ? plural(kills.thisTurn, "%n new Kill", "%n new Kills")
                              : plural(kills.earlier, "%n Kill + %1 new", "%n Kills + %1 new", kills.thisTurn);
}

QList<Warning> faultsOf(const Unit& unit, Allegiance army, const Fields& options) {
    QList<Warning> warnings;
    const auto warn = [&](bool atFault, Cite cite, const Text& text) {
        if (atFault)
            warnings << Warning{cite.rule, msg("%1: %2", unit, text), unit.id};
    };
    const bool saddleFire = unit.get(firesMounted) && hasMounts(unit.get(troops));
    warn(unit.strength() != standsInUnit, B7, msg("foot and mounted units have four stands"));
    warn(unit.get(rate) < 1 || unit.get(rate) > worstRate, B9, msg("rates run from 1st to 3rd"));
    warn(saddleFire && unit.get(weapons) == Weapons::Melee, B1, msg("it needs rifles to fire from the saddle"));
    warn(saddleFire && unit.get(weapons) != Weapons::Melee && !option::mountedFire.in(options), B1,
         msg("fire from the saddle is switched off"));
    warn(unit.get(weapons) == Weapons::Mixed && !option::mixedRifles.in(options), B3,
         msg("mixed rifles are switched off, so it cannot fire"));
    warn(army == Allegiance::Native && unit.get(formation) == Formation::SkirmishColumn, B4,
         msg("only Imperial units form a skirmish column"));
    if (const auto fault = formationFault(unit, options))
        warnings << *fault;
    return warnings;
}

void enterPhase(Play& play) {
    if (play.battle().now.phase == phase::conduct)
        callForConduct(play);
    else if (play.battle().now.phase == phase::melee)
        callForMelees(play);
}

void suffer(Play& play, const UnitId& unit, const StatusId& status) {
    if (status == halted)
        play.give(unit, halted, play.turn());
    else if (status != moved)
        usual::suffer(play, unit, status);
    else if (mayMove(play, play.unit(unit)))
        markMoved(play, unit);
}

QList<Gauge> gauges(const Battle& battle, const SideId& side) {
    Gauge lost{.kind = Gauge::Kind::Meter, .label = msg("Units lost")};
    for (const Unit& unit : battle.unitsOf(side)) {
        lost.limit += unit.is(status::merged) || unit.is(status::hidden) ? 0 : 1;
        lost.value += unit.is(status::destroyed) && !unit.is(status::hidden) ? 1 : 0;
    }
    return {lost};
}

QList<Badge> badges(const Battle& battle, const Unit& unit) {
    if (!unit.onTable() || unit.is(status::hidden))
        return statusBadges(statuses(), unit);
    QList<Badge> shown;
    for (const StatusKind& kind : withSharedStatuses(statuses()))
        if (unit.is(kind.id))
            shown << Badge{kind.name, kind.id == shaken ? Tone::Bad : Tone::Plain};
    if (const Kills kills = killsOf(unit, battle.now.turn); kills.earlier + kills.thisTurn > 0)
        shown << Badge{killsText(kills), Tone::Bad};
    shown << formationBadge(unit);
    if (battle.engagementOf(unit.id))
        shown << Badge{msg("In melee")};
    return shown;
}

QList<Reminder> reminders(const Battle& battle) {
    QList<Reminder> list;
    const auto remind = [&](const QString& when, Cite cite, const Text& text, const auto& concerns) {
        const auto isConcerned = [&](const Unit& unit) {
            return (when == phase::melee || unit.side == battle.now.side) && !unit.is(status::hidden) && concerns(unit);
        };
        if (battle.now.phase == when && !battle.onTable(isConcerned).isEmpty())
            list << Reminder{cite.rule, text};
    };
    const auto isDeep = [](const Unit& unit) { return unit.get(formation) == Formation::DeepMassed; };
    const auto isImperial = [&](const Unit& unit) { return allegianceOf(battle, unit) == Allegiance::Imperial; };
    remind(phase::conduct, B7, msg("A unit that moves does not fire this turn."),
           [](const Unit& unit) { return unit.get(weapons) != Weapons::Melee; });
    remind(phase::conduct, B2, msg("A deep mass spreads out again as soon as there is room."), isDeep);
    remind(phase::conduct, B2, msg("A mass may go one stand wide through a gap in terrain, never between units."),
           [&](const Unit& unit) { return battle.option(option::deepMass) && isMass(unit.get(formation)); });
    remind(phase::conduct, B4, msg("Skirmishers may form column, and a column may go straight into skirmish column."),
           [&](const Unit& unit) { return battle.option(option::skirmishColumn) && isImperial(unit); });
    remind(phase::conduct, B5, msg("Regular cavalry take two turns from the saddle to close order, and one back."),
           [&](const Unit& unit) {
               return battle.option(option::closeOrder) && unit.get(troops) == Troops::RegularCavalry;
           });
    remind(phase::fire, B1, msg("From the saddle: 3rd Rate, effective range, and one direction a turn."),
           [&](const Unit& unit) {
               return battle.option(option::mountedFire) && isMounted(unit) && unit.get(firesMounted);
           });
    remind(phase::fire, B2, msg("A deep mass fires with its front stand only."), isDeep);
    remind(phase::fire, B3, msg("A unit with few rifles fires with half its eligible stands."),
           [&](const Unit& unit) { return battle.option(option::mixedRifles) && unit.get(weapons) == Weapons::Mixed; });
    remind(phase::fire, B6, msg("Imperial units fire at −1 for each Kill from earlier turns."), [&](const Unit& unit) {
        return battle.option(option::frontierFirepower) && isImperial(unit) &&
               killsOf(unit, battle.now.turn).earlier > 0;
    });
    remind(phase::melee, B2, msg("A deep mass suffers in melee as a column does."), isDeep);
    remind(phase::melee, B7, msg("Each eligible stand rolls a die. The fourth Kill removes a unit."),
           [&](const Unit& unit) { return battle.engagementOf(unit.id) != nullptr; });
    return list;
}

bool applies(const Unit& unit, const QString& key) {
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
    return std::make_shared<RuleSet>(describeRules(),
                                     PlayFace{.enterPhase = enterPhase, .lose = takeKills, .suffer = suffer},
                                     DisplayFace{.gauges = gauges, .badges = badges, .reminders = reminders},
                                     ArmyFace{.applies = applies, .totals = totals, .check = check});
}

} // namespace adjutant::bfe
