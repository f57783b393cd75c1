// Who may pursue, and who must (A33).
#include "model/rules/adlg/fight.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

const UnitPicks pursuers{"pursuers", msg("Who pursues?")};
/// Whom it has routed in this sequence's melee, until it has pursued or let them go.
const UnitField<Reference<UnitId>> beat{"beat", {}};

QList<Text> tagsOf(const Battle& battle, const UnitIds& units) {
    QList<Text> tags;
    for (const UnitId& unit : units)
        tags << toText(battle.unit(unit).tag);
    return tags;
}

UnitIds victorsWho(const Battle& battle, Pursuit duty) {
    return battle.onTable([&](const Unit& unit) { return pursuitOf(battle, unit) == duty; });
}

void pursuits(Play& play) {
    const Battle& battle = play.battle();
    const UnitIds bound = victorsWho(battle, Pursuit::Must);
    const UnitIds free = victorsWho(battle, Pursuit::May);
    play.because(A33,
                 fourthEdition(msg("Only the side to play pursues, up to 1 UD. Elephants and impetuous units must")));
    for (const UnitId& unit : bound) {
        play.row({{unit, {}, msg("beat %1", battle.unit(battle.unit(unit).get(beat)).tag)}});
        play.verdict(msg("Must pursue"));
    }
    UnitIds going = bound;
    if (!free.isEmpty()) {
        play.row({{battle.now.side, Text::list(tagsOf(battle, free)), msg("may pursue")}});
        going << play.ask(pursuers.among(battle.choices(free)).withDefault({}));
    }
    for (const UnitId& unit : free)
        play.unset(unit, beat);
    for (const UnitId& unit : std::as_const(going))
        pursue(play, unit);
    if (going.isEmpty()) {
        play.title(msg("Nobody pursues"));
        play.passQuietly();
        return;
    }
    const Text tags = Text::list(tagsOf(battle, going));
    const Text news = plural(going.size(), "%1 pursues", "%1 pursue", tags);
    play.title(news);
    play.announce(Gravity::Routine, news, going.first());
    play.instruct(msg("Move %1 up to 1 UD ahead", tags));
}

} // namespace

void noteVictory(Play& play, const UnitId& loser) {
    const Battle& battle = play.battle();
    const bool inTime = phaseInHand(battle) == phase::melee || phaseInHand(battle) == phase::rout;
    if (const Engagement* melee = fightLedBy(battle, loser); melee && inTime && battle.now.phase == phase::melee)
        play.set(mainContact(battle, *melee)->opponentOf(loser), beat, loser);
}

Pursuit pursuitOf(const Battle& battle, const Unit& unit) {
    const Unit* beaten = unit.get(beat).isEmpty() ? nullptr : battle.findUnit(unit.get(beat));
    if (!beaten || !beaten->is(routed) || unit.side != battle.now.side || battle.engagementOf(unit.id) ||
        moveOf(battle.charts, unit) == 0)
        return Pursuit::None;
    const auto ours = kindOf(unit);
    const auto theirs = kindOf(*beaten);
    const bool notWorthIt = theirs == Class::Artillery || theirs == Class::WarWagons ||
                            theirs == Class::ScythedChariots || theirs == Class::Elephants;
    const bool outrun = ours && theirs && !isMounted(*ours) && isMounted(*theirs);
    return (ours == Class::Elephants || has(unit, impetuous)) && !notWorthIt && !outrun ? Pursuit::Must : Pursuit::May;
}

bool anybodyMayPursue(const Battle& battle) {
    return !battle.onTable([&](const Unit& unit) { return pursuitOf(battle, unit) != Pursuit::None; }).isEmpty();
}

void pursue(Play& play, const UnitId& unit) {
    play.unset(unit, beat);
    leaveLine(play, unit);
}

void endPursuits(Play& play) {
    for (const UnitId& unit : victorsWho(play.battle(), Pursuit::Must))
        pursue(play, unit);
    for (const Unit& unit : Snapshot(play.battle().units))
        play.unset(unit.id, beat);
}

QList<Procedure> pursuitProcedures() {
    const auto isTime = [](const Battle& battle) {
        return battle.now.phase == phase::rout && anybodyMayPursue(battle);
    };
    return {{.id = ProcedureId("adlg.pursuit"),
             .title = msg("Pursuits"),
             .summary = msg("Who must follow a routed enemy, and who may."),
             .rules = {"A33"},
             .facts = {pursuers},
             .inBattle = pursuits,
             .permit = {.cite = A33, .phases = {phase::rout}},
             .phases = {phase::rout},
             .offered = isTime,
             .offers = [isTime](const Battle& battle) { return QList<Offer>(isTime(battle) ? 1 : 0); },
             .slateWith = procedure::rout}};
}

} // namespace adjutant::adlg
