#include "model/battle/play_face.h"
#include "model/rules/adlg/lists.h"
#include "model/rules/adlg/play.h"

namespace adjutant::adlg {
namespace {

QList<StatusKind> ownStatuses() {
    return {{.id = routed,
             .name = msg("Routed"),
             .quickWords = msg("rout routs dead destroyed##quick entry"),
             .offTable = true},
            {.id = fled, .name = msg("Fled"), .quickWords = msg("flee flees##quick entry"), .offTable = true},
            {.id = displaced, .name = msg("Displaced")},
            {.id = disordered, .name = msg("Disordered"), .quickWords = msg("disorder##quick entry")}};
}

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
            .options = {{weightedOption, {"A19"}}},
            .statuses = ownStatuses(),
            .armyFields = {budget, armyList, year, camp, scouting, terrain},
            .commandFields = {rank, inChief, allied, unreliable, homeland, allyList, extraPoints},
            .unitFields = {troops, quality, weapon, impact, armour, twoHanded, impetuous, furiousCharge, missileSupport,
                           pavise, stakes, expendable, includesCommander, listRow, weight, extraPoints},
            .sideState = {campLost, campValue, role},
            .commandState = {commandPoints, freePoint, resolve, inMeleeAtStart, commanderLost},
            .procedures = setupProcedures() + commandProcedures() + chargeProcedures() + chargeStepProcedures() +
                          shootingProcedures() + meleeProcedures() + combatProcedures() + routProcedures() +
                          demoralisationProcedures() + listProcedures()};
}

void begin(Play& play) {
    for (const Unit& unit : QList(play.battle().units)) {
        if (unit.strength() > 0 || !classOf(unit))
            continue;
        const int cohesion = chartFigure(play, chart::troops, idOf(troops, unit.get(troops)), "cohesion");
        play.set(unit.id, field::strength, cohesion);
        play.set(unit.id, field::startStrength, cohesion);
    }
}

void enterPhase(Play& play) {
    const QString now = play.battle().now.phase;
    if (now == phase::initiative)
        play.fallsDue(procedure::initiative, {}, {});
    else if (now == phase::movement)
        callForCommandRolls(play);
    else if (now == phase::melee)
        for (const Engagement& fight : QList(play.battle().engagements))
            play.fallsDue(procedure::melee, fight.id, {});
}

void leavePhase(Play& play) {
    if (play.battle().now.phase == phase::movement)
        endMovement(play);
}

void settle(Play& play) {
    for (const Unit& unit : QList(play.battle().units)) {
        const bool isDisordered = unit.onTable() && unit.strength() < unit.startStrength();
        if (isDisordered != unit.is(disordered))
            isDisordered ? play.give(unit.id, disordered) : play.clear(unit.id, disordered);
    }
    watchDemoralisation(play);
}

void lose(Play& play, const UnitId& unit, int amount) {
    loseCohesion(play, unit, amount);
    provoke(play, play.unit(unit));
}

void suffer(Play& play, const UnitId& unit, const StatusId& status) {
    if (status == routed || status == disordered) {
        if (status == routed)
            routUnit(play, unit);
        else if (!play.unit(unit).is(disordered))
            loseCohesion(play, unit, 1);
        provoke(play, play.unit(unit));
    } else {
        usual::suffer(play, unit, status);
    }
}

QList<Gauge> gauges(const Battle& battle, const SideId& side) {
    return {demoralisationGauge(battle, side)};
}

CommandSummary summary(const Battle& battle, const Command& corps) {
    CommandSummary sums = strengthSummary(battle, corps);
    if (corps.get(commanderLost))
        sums.note = msg("lost##commander");
    else if (corps.get(resolve) == Resolve::Hesitant)
        sums.note = msg("hesitant");
    else if (isAllied(corps, battle.side(corps.side), battle.commandsOf(corps.side)))
        sums.note = msg("allied");
    else if (corps.get(unreliable))
        sums.note = msg("unreliable");
    if (corps.fields.contains(commandPoints.key))
        sums.state =
            corps.get(freePoint) ? msg("%1+1 CP", corps.get(commandPoints)) : msg("%1 CP", corps.get(commandPoints));
    return sums;
}

QList<Badge> badges(const Battle& battle, const Unit& unit) {
    QList<Badge> shown = statusBadges(ownStatuses(), unit);
    // The pips show disorder already, and nothing else shows the opponent.
    if (const Engagement* fight = battle.engagementOf(unit.id))
        if (const QList<Unit> enemies = membersOf(battle, *fight, battle.enemyOf(unit.side)); !enemies.isEmpty())
            shown.prepend({msg("v %1##in melee with", enemies.first().tag)});
    return shown;
}

} // namespace

std::shared_ptr<const RuleSet> rules() {
    return std::make_shared<RuleSet>(
        describeRules(),
        PlayFace{.begin = begin,
                 .enterPhase = enterPhase,
                 .leavePhase = leavePhase,
                 .settle = settle,
                 .judge = judgeBattle,
                 .lose = lose,
                 .suffer = suffer,
                 .rally = regainCohesion},
        DisplayFace{.gauges = gauges, .summary = summary, .badges = badges, .reminders = remindersFor}, armyFace());
}

} // namespace adjutant::adlg
