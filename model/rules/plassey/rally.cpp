// Rallying, which belongs to a unit's own command phase (P15, P18).
#include "model/battle/permit.h"
#include "model/rules/plassey/plassey.h"

namespace adjutant::plassey {
namespace {

const ProcedureId rallyId{"plassey.rally"};

const UnitPicks rallied{"units", msg("Who is rallied?")};

bool isTroubled(const Unit& unit) {
    return unit.is(shaken) || unit.is(retiring) || unit.is(wet);
}

std::optional<Bar> barOfPowder(const Unit& unit) {
    if (!unit.is(wet))
        return {};
    return Bar{P15.reading(), msg("%1 cannot be rallied until turn %2 is over", unit, unit.statuses[wet].throughTurn)};
}

std::optional<Bar> barToRallying(const Battle& battle, const Unit& unit) {
    if (const auto soaked = barOfPowder(unit))
        return soaked;
    if (isTroubled(unit) && !isItsCommandPhase(battle, battle.command(unit.command)))
        return Bar{P15, msg("%1 can be rallied only in their own command phase", unit)};
    return {};
}

UnitIds readyToRally(const Battle& battle) {
    return battle.onTable([&](const Unit& unit) { return unit.is(shaken) && !barToRallying(battle, unit); });
}

/// After the rain the whole of the Company's side is rallied in one step, unless the players say otherwise.
bool isAfterTheRain(const Battle& battle) {
    return battle.get(rainTurn) == battle.now.turn && battle.now.side == sideOf(battle, Nation::Company);
}

bool rallyUnless(Play& play, const UnitId& unit, const std::optional<Bar>& bar) {
    if (!play.allow(!bar, bar ? bar->cite : P15, bar ? bar->why : Text()))
        return false;
    for (const StatusId& status : {shaken, retiring, wet})
        play.clear(unit, status);
    return true;
}

UnitIds whoIsRallied(Play& play) {
    const Battle& battle = play.battle();
    if (battle.findUnit(play.subject()))
        return {play.unit().id};
    const auto isMeant = [&](const Unit& unit) {
        return unit.is(shaken) && !unit.is(wet) && (unit.command == play.subject() || unit.side == play.subject());
    };
    if (!play.subject().isEmpty())
        return battle.onTable(isMeant);
    // A slate lists only those who can rally, so that "all of them" is safe. A program that names others is told why
    // not.
    const bool inPhase = battle.now.phase == phase::command;
    QList<Alternative> offered = battle.choices(readyToRally(battle));
    for (const Unit& unit : battle.units)
        if (const auto bar = barToRallying(battle, unit);
            bar && unit.onTable() && (!play.isAhead() || (!inPhase && unit.side == battle.now.side)))
            offered << Alternative{unit.id, battle.labelOf(unit.id), {}, bar->why};
    play.row({.who = {battle.now.side}});
    if (isAfterTheRain(battle))
        return play.ask(rallied.among(offered).withDefault(readyToRally(battle)));
    return askWho(play, rallied.among(offered));
}

void rally(Play& play) {
    const Battle& battle = play.battle();
    play.because(P19, msg("The cost in command points is in your book"));
    const UnitIds named = whoIsRallied(play);
    QList<Text> names;
    QList<Text> tags;
    for (const UnitId& id : named) {
        const auto scope = play.scope(id);
        const Unit unit = play.unit(id);
        // Outside the command phase the players have been warned already.
        if (!rallyUnless(play, id,
                         battle.now.phase == phase::command ? barToRallying(battle, unit) : barOfPowder(unit)))
            continue;
        play.detail(toText(unit));
        names << toText(unit);
        tags << toText(unit.tag);
    }
    const Text count = plural(names.size(), "%n unit is rallied", "%n units are rallied");
    play.title(count);
    if (named.isEmpty() || !names.isEmpty())
        markActed(play, {}, rallyId);
    if (named.isEmpty()) {
        play.passQuietly();
    } else if (names.isEmpty()) {
        play.report(YesNo{"allowed", msg("Allowed")}, false);
    } else {
        play.verdict(count, Tone::Good);
        play.announce(Gravity::Routine, names.size() == 1 ? msg("%1 rally", names.first()) : count,
                      battle.sideOf(named.first()));
        play.instruct(msg("Take the shaken marker off %1", Text::list(tags)));
    }
}

/// The question is put once a phase. The button stays.
QList<Offer> offerToRally(const Battle& battle) {
    const bool wasPut = battle.isDue(rallyId) || hasActed(battle, {}, rallyId, Often::OnceAPhase);
    return wasPut || readyToRally(battle).isEmpty() ? QList<Offer>() : QList<Offer>(1);
}

} // namespace

void rallyUnit(Play& play, const UnitId& id) {
    const Unit unit = play.unit(id);
    if (!rallyUnless(play, id, barToRallying(play.battle(), unit)) || !isTroubled(unit))
        return;
    play.announce(Gravity::Routine, msg("%1 rally", unit), id);
    play.instruct(msg("Take the shaken marker off %1", unit.tag));
}

void callForRally(Play& play) {
    const UnitIds ready = readyToRally(play.battle());
    if (isAfterTheRain(play.battle()) && !ready.isEmpty())
        play.fallsDue(rallyId, {}, msg("After the rain"));
}

Procedure rallyProcedure() {
    return {.id = rallyId,
            .title = msg("Rally"),
            .summary = msg("Take the shaken marker off one unit or several."),
            .rules = {"P15", "P19"},
            .facts = {rallied},
            .scopes = {{"{unit}", {}}},
            .inBattle = rally,
            .permit = {.cite = P15, .phases = {phase::command}},
            .phases = {phase::command},
            .offered = [](const Battle& battle) { return !readyToRally(battle).isEmpty(); },
            .stillDue = [](const Battle& battle, const Due&) { return !readyToRally(battle).isEmpty(); },
            .offers = offerToRally};
}

} // namespace adjutant::plassey
