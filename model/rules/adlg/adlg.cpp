#include "model/battle/play_face.h"
#include "model/rules/adlg/campaign.h"
#include "model/rules/adlg/fight.h"
#include "model/rules/adlg/lists.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

const BattleField<Words> lastEntered = Words{"phase-in-hand", {}}.withDefault({});

RuleSetInfo describeRules() {
    return {.id = "adlg",
            .name = msg("L'Art de la Guerre"),
            .summary = msg("Ancient and medieval battles by the third edition, with its official amendments."),
            .source = msg("Official amendments for L'Art de la Guerre, third edition"),
            .strengthName = msg("Cohesion"),
            .commandName = msg("Corps"),
            .strengthAsPips = true,
            .hasPoints = true,
            .phases = {{phase::initiative, msg("Initiative"), PhaseKind::Setup},
                       {phase::deployment, msg("Deployment"), PhaseKind::Setup},
                       {phase::movement, msg("Movement")},
                       {phase::shooting, msg("Shooting")},
                       {phase::melee, msg("Melee")},
                       {phase::rout, msg("Rout and pursuit")},
                       {phase::armyCheck, msg("Army check")}},
            .options = {{weightedOption, {"A19"}}, {countingOption, {"A24", "A34"}}},
            .statuses = ownStatuses(),
            .armyFields = {budget, armyList, year, camp, scouting, terrain},
            .commandFields = {rank, inChief, allied, unreliable, homeland, allyList, extraPoints},
            .unitFields = {troops, quality, weapon, impact, armour, twoHanded, impetuous, furiousCharge, missileSupport,
                           pavise, stakes, expendable, includesCommander, listRow, weight, extraPoints},
            .sideState = {campLost, campValue, role},
            .commandState = {commandPoints, freePoint, resolve, inMeleeAtStart, commanderLost},
            .quickFacts = rallyFacts(),
            .procedures = setupProcedures() + weightProcedures() + commandProcedures() + orderProcedures() +
                          contactProcedures() + chargeProcedures() + chargeStepProcedures() + shootingProcedures() +
                          rallyProcedures() + meleeProcedures() + combatProcedures() + routProcedures() +
                          pursuitProcedures() + demoralisationProcedures() + listProcedures(),
            .modifiable = {procedure::shooting, ProcedureId("adlg.rally")}};
}

void begin(Play& play) {
    for (const Unit& unit : Snapshot(play.battle().units)) {
        if (unit.strength() > 0 || !classOf(unit))
            continue;
        const int cohesion = chartFigure(play, chart::troops, idOf(troops, unit.get(troops)), "cohesion");
        play.set(unit.id, field::strength, cohesion);
        play.set(unit.id, field::startStrength, cohesion);
    }
}

void enterPhase(Play& play) {
    const QString now = play.battle().now.phase;
    play.set(wholeBattle, lastEntered, now);
    callForRouts(play);
    if (now == phase::initiative)
        play.fallsDue(procedure::initiative, {}, {});
    else if (now == phase::movement)
        callForCommandRolls(play);
    else if (now == phase::melee)
        callForMelees(play);
}

void leavePhase(Play& play) {
    const QString now = play.battle().now.phase;
    if (now == phase::movement)
        endMovement(play);
    else if (now == phase::melee)
        endMelees(play);
    else if (now == phase::rout)
        endPursuits(play);
}

void settle(Play& play) {
    for (const Unit& unit : Snapshot(play.battle().units)) {
        const bool shaken = unit.onTable() && isDisordered(unit);
        if (shaken != unit.is(disordered))
            shaken ? play.give(unit.id, disordered) : play.clear(unit.id, disordered);
    }
    partSupporters(play);
    callForRouts(play);
    watchDemoralisation(play);
}

void lose(Play& play, const UnitId& unit, int amount) {
    settleAloud(play, unit, amount >= play.unit(unit).strength());
    loseCohesion(play, unit, amount);
    // In the rout phase it was a friend's rout, and no attack.
    if (play.battle().now.phase != phase::rout)
        provoke(play, play.unit(unit));
}

void suffer(Play& play, const UnitId& id, const StatusId& status) {
    const Unit unit = play.unit(id);
    if (status == routed) {
        settleAloud(play, id, true);
        routUnit(play, id);
        if (play.battle().now.phase != phase::rout)
            provoke(play, unit);
    } else if (status == disordered) {
        if (!unit.is(disordered))
            lose(play, id, 1);
    } else {
        play.give(id, status);
        if (status == fled) {
            play.announce(Gravity::Notable, msg("%1 flee the table", unit), id);
            play.instruct(msg("Remove %1", unit.tag));
        }
    }
}

Text idleBecause(const Battle& battle) {
    const QString& now = battle.now.phase;
    if (now == phase::shooting && !anybodyMayShoot(battle))
        return msg("nobody can shoot");
    if (now == phase::melee && battle.engagements.isEmpty())
        return msg("no melees");
    if (now == phase::rout && !anybodyMayPursue(battle))
        return msg("no routs");
    return now == phase::armyCheck ? msg("no army is broken") : Text();
}

QList<BookNeed> bookNeeds(const Battle& battle) {
    QStringList types;
    QStringList penalties;
    for (const Unit& unit : battle.units) {
        if (unit.is(status::hidden) || !classOf(unit))
            continue;
        if (classOf(unit) != Class::ScythedChariots)
            types << idOf(troops, unit.get(troops));
        if (canShoot(unit))
            penalties << "disordered"
                      << "cover";
        if (canShoot(unit) && isLight(*classOf(unit)))
            penalties << "light";
    }
    types.removeDuplicates();
    penalties.removeDuplicates();
    QList<BookNeed> needs{{chart::shootingPenalties, penalties}, {chart::rough, types}};
    needs.removeIf([](const BookNeed& need) { return need.rows.isEmpty(); });
    for (const Side& side : battle.sides)
        if (isCampValueInBook(battle, side))
            needs << BookNeed{chart::camp, {QString::number(side.get(budget))}, {idOf(camp, side.get(camp))}};
    return needs;
}

} // namespace

QString phaseInHand(const Battle& battle) {
    return battle.get(lastEntered).isEmpty() ? battle.now.phase : battle.get(lastEntered);
}

std::shared_ptr<const RuleSet> rules() {
    const PlayFace play{.begin = begin,
                        .enterPhase = enterPhase,
                        .leavePhase = leavePhase,
                        .settle = settle,
                        .judge = judgeBattle,
                        .lose = lose,
                        .regain = regainCohesion,
                        .suffer = suffer,
                        .rally = rallyAloud,
                        .inferContacts = inferContacts,
                        .idleBecause = idleBecause,
                        .bookNeeds = bookNeeds,
                        .survivors = survivors,
                        .campaign = appointSuccessors};
    return std::make_shared<RuleSet>(describeRules(), play, displayFace(), armyFace());
}

} // namespace adjutant::adlg
