#include "model/rules/wab/movement.h"

#include "model/rules/wab/wording.h"

namespace adjutant::wab {
namespace {

const Count frontage{"files", msg("Frontage"), 1, 200};
const YesNo skirmishing{"skirmishers", msg("In skirmish formation")};

std::optional<Bar> barToSurge(const Battle& battle, const Unit& unit) {
    if (!isImpetuous(battle, unit))
        return isIndian(battle, unit) ? Bar{W14, msg("Indian troops are not impetuous")}
                                      : Bar{W45, msg("%1: not an impetuous warband", unit)};
    const std::optional<Bar> busy = barUnlessFree(battle, unit, W45);
    return busy ? busy : barOutOfTurn(battle, unit, W45);
}

void surge(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: impetuous", unit));
    play.because(W45, msg("On a 1 a warband goes forward, and charges if it can"));
    play.row({.who = {.id = unit.id, .note = msg("Impetuous: forward on a 1")},
              .scores = {{msg("Needs"), msg("%1 or more", 2)}}});
    if (play.test(Dice::sum("test", msg("Impetuous warband"), 1).atLeast(2))) {
        play.title(msg("%1 stay in hand", unit));
        play.verdict(msg("in hand"), Tone::Good);
        play.announce(Gravity::Routine, msg("%1 stay in hand", unit), unit.id);
        return;
    }
    play.set(unit.id, state::surgesOnTurn, play.turn());
    play.verdict(msg("Must charge"), Tone::Bad);
    play.title(msg("%1 surge forward", unit));
    play.detail(msg("Must charge"));
    play.announce(Gravity::Notable, msg("%1 surge forward", unit), unit.id);
    play.instruct(msg("They must charge if they can, and otherwise advance"));
}

void reform(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: formation", unit));
    const bool was = has(unit, trait::skirmishers);
    const bool mayOpenOut = was || has(unit, trait::light) || isCavalry(unit);
    const bool open = mayOpenOut && play.assume(skirmishing);
    if (!open)
        play.set(unit.id, trait::files, play.ask(frontage));
    if (open != was)
        play.set(unit.id, trait::skirmishers, open);
    // Only light troops skirmish, and so they may again.
    if (was && !open)
        play.set(unit.id, trait::light, true);
    const Unit now = play.unit();
    const Text news = open ? msg("%1 open out to skirmish", unit) : msg("%1 form up %2 wide", unit, frontOf(now));
    play.title(news);
    play.announce(Gravity::Routine, news, unit.id);
    if (!open)
        play.instruct(plural(ranksOf(now), "%n full rank behind the first", "%n full ranks behind the first"));
    if (has(unit, trait::drilled))
        play.because(W12, msg("A drilled unit may change formation for free and still march."));
}

std::optional<Bar> barToReform(const Battle& /*battle*/, const Unit& unit) {
    if (!isRankAndFile(unit))
        return Bar{W30, msg("%1: a single model has no formation", unit)};
    return unit.is(fleeing) ? std::optional(Bar{W32, msg("%1: already running", unit)}) : std::nullopt;
}

} // namespace

QList<Offer> surgesToRoll(const Battle& battle) {
    QList<Offer> warbands;
    if (battle.now.phase != phase::start)
        return warbands;
    for (const Unit& unit : battle.units)
        if (unit.onTable() && isImpetuous(battle, unit) && !barToSurge(battle, unit) &&
            !hasActed(battle, unit.id, procedure::impetuous, Often::OnceASequence))
            warbands << Offer{unit.id};
    return warbands;
}

std::optional<Bar> barToJoining(const Battle& battle, const Unit& character, const UnitId& host) {
    const bool deploying = battle.now.phase == phase::deployment;
    if (host.isEmpty()) {
        const Unit* mount = hostOf(battle, character);
        if (mount && isMount(*mount) && !deploying)
            return Bar{W9, msg("%1 leaves his mount only when it is dead", character)};
        return {};
    }
    if (!mayBeWith(character, battle.unit(host)))
        return Bar{W8, msg("Only a character joins, and only a unit, a chariot or an elephant")};
    if (isMount(battle.unit(host)) && !deploying)
        return Bar{W8, msg("A character takes his mount before the battle")};
    return {};
}

QList<Procedure> movementProcedures() {
    return {{.id = procedure::impetuous,
             .title = msg("Impetuous warband"),
             .summary = msg("On a 1 it surges forward."),
             .rules = {"W45", "W14"},
             .inBattle = surge,
             .subject = Subject::Unit,
             .who = msg("Which unit?"),
             .subjects = among([](const Battle& battle) {
                 return unitsInPlay(battle, {}, std::bind_front(isImpetuous, std::cref(battle)));
             }),
             .permit = {.cite = W45, .often = Often::OnceASequence, .bar = forUnits(barToSurge)},
             .phases = {phase::start},
             .offers = surgesToRoll,
             .slateWith = procedure::panicNearby},
            {.id = ProcedureId("wab.reform"),
             .title = msg("Reform"),
             .summary = msg("A new frontage, or into or out of skirmish formation."),
             .rules = {"W30", "W12"},
             .facts = {frontage, skirmishing},
             .inBattle = reform,
             .subject = Subject::Unit,
             .who = msg("Which unit?"),
             .subjects = among([](const Battle& battle) { return likelyToAct(battle, isRankAndFile, isSteady); }),
             .permit = {.bar = forUnits(barToReform)},
             .phases = {phase::deployment, phase::moves},
             .words = {{msg("skirmish, open##quick entry"), {{skirmishing.key, true}}}}}};
}

} // namespace adjutant::wab
