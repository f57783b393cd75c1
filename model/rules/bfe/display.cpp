// What the board, the reminders and a unit's card show.
#include "model/rules/bfe/bfe.h"

namespace adjutant::bfe {
namespace {

Text killsText(Kills kills) {
    if (kills.thisTurn == 0)
        return plural(kills.earlier, "%n Kill", "%n Kills");
    return kills.earlier == 0 ? plural(kills.thisTurn, "%n new Kill", "%n new Kills")
                              : plural(kills.earlier, "%n Kill + %1 new", "%n Kills + %1 new", kills.thisTurn);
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
    for (const StatusKind& kind : statuses())
        if (unit.is(kind.id))
            shown << Badge{kind.name, kind.id == shaken ? Tone::Bad : Tone::Plain};
    shown << formationBadge(unit);
    if (const Kills kills = killsOf(unit, battle.now.turn); kills.earlier + kills.thisTurn > 0)
        shown << Badge{killsText(kills), Tone::Bad};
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

UnitFacts facts(const Battle& battle, const Unit& unit) {
    UnitFacts card;
    const int rated = unit.get(rate);
    const Kills kills = killsOf(unit, battle.now.turn);
    card.figures = {{troops.label, withCommas({troops.nameOf(unit.get(troops)), rateName(rated)})}};
    if (!isArtillery(unit))
        card.figures << std::pair(weapons.label, weapons.nameOf(unit.get(weapons)))
                     << std::pair(formation.label, describeFormation(unit));
    if (kills.earlier + kills.thisTurn > 0)
        card.figures.emplace_back(msg("Kills"), killsText(kills));
    const auto addScore = [&](const Text& label, const ChartId& id, int row, const QString& column) {
        if (const Value score = battle.charts.at(id, cellKey(QString::number(row), column)); !score.isNone())
            card.figures.emplace_back(label, msg("%1+, before modifiers", score.toInt()));
    };
    if (hasFirearms(unit))
        addScore(msg("Fire at effective range"), isArtillery(unit) ? chart::artillery : chart::fire,
                 isMounted(unit) ? worstRate : rated, "effective");
    addScore(msg("Melee"), chart::melee, rated, allegiance.write(allegianceOf(battle, unit)).toString());

    const auto addRule = [&](bool applies, Cite cite, const Text& text) {
        if (applies)
            card.specialRules << Reminder{cite.rule, text};
    };
    addRule(battle.option(option::mountedFire) && unit.get(firesMounted) && hasMounts(unit.get(troops)), B1,
            msg("From the saddle: 3rd Rate, effective range, and one direction a turn."));
    addRule(unit.get(formation) == Formation::DeepMassed, B2, msg("A deep mass fires with its front stand only."));
    addRule(battle.option(option::mixedRifles) && unit.get(weapons) == Weapons::Mixed, B3,
            msg("A unit with few rifles fires with half its eligible stands."));
    addRule(battle.option(option::closeOrder) && unit.get(troops) == Troops::RegularCavalry, B5,
            msg("Regular cavalry take two turns from the saddle to close order, and one back."));
    addRule(battle.option(option::frontierFirepower) && allegianceOf(battle, unit) == Allegiance::Imperial, B6,
            msg("Imperial units fire at −1 for each Kill from earlier turns."));
    return card;
}

} // namespace

QList<StatusKind> statuses() {
    return {{.id = shaken, .name = msg("Shaken"), .quickWords = msg("shake##quick entry"), .rallies = true},
            {.id = halted, .name = msg("Halted"), .quickWords = msg("halt halts##quick entry")},
            {.id = moved, .name = msg("Moved"), .quickWords = msg("move moves##quick entry")}};
}

DisplayFace displayFace() {
    return {.gauges = gauges, .badges = badges, .reminders = reminders, .facts = facts};
}

} // namespace adjutant::bfe
