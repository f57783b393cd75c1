#include "model/battle/play_face.h"
#include "model/rules/wab/army_list.h"
#include "model/rules/wab/break_test.h"
#include "model/rules/wab/charge.h"
#include "model/rules/wab/close_combat.h"
#include "model/rules/wab/display.h"
#include "model/rules/wab/elephants.h"
#include "model/rules/wab/flanks.h"
#include "model/rules/wab/morale.h"
#include "model/rules/wab/movement.h"
#include "model/rules/wab/shooting.h"
#include "model/rules/wab/survivors.h"
#include "model/rules/wab/typed_outcomes.h"
#include "model/rules/wab/victory.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

/// A ruling that can be made both alone and in a battle is declared in each place, and is one procedure.
QList<Procedure> allProcedures() {
    QList<Procedure> procedures = chargeProcedures() + shootingProcedures() + combatProcedures() +
                                  elephantProcedures() + moraleProcedures() + movementProcedures() +
                                  victoryProcedures();
    for (const Procedure& lone : psychologyProcedures() + hitProcedures() + resultProcedures() + pointsProcedures()) {
        const auto twin = std::ranges::find(procedures, lone.id, &Procedure::id);
        if (twin == procedures.end()) {
            procedures << lone;
            continue;
        }
        twin->title = lone.title;
        twin->summary = lone.summary;
        twin->rules = lone.rules;
        twin->alone = lone.alone;
        twin->facts.removeIf([&](const Question& fact) { return findQuestion(lone.facts, fact.key); });
        twin->facts = lone.facts + twin->facts;
    }
    return procedures;
}

QList<StatusKind> statuses() {
    return {{.id = leftTable,
             .name = msg("Off the table"),
             .quickWords = msg("off gone left##quick entry"),
             .offTable = true},
            {.id = stampeding,
             .name = msg("Stampeding"),
             .quickWords = msg("stampede stampedes##quick entry"),
             .rallies = true},
            {.id = fleeing,
             .name = msg("Fleeing"),
             .quickWords = msg("flee flees broken rout##quick entry"),
             .rallies = true},
            {.id = mahoutDead, .name = msg("No mahout"), .quickWords = msg("mahout##quick entry")}};
}

RuleSetInfo describeRules() {
    return {.id = "wab",
            .name = msg("Warhammer Ancient Battles"),
            .summary = msg("Legions, phalanxes and warbands, with every elephant rule."),
            .source = msg("Elephants in WAB, a compilation of first-edition errata and Jervis Johnson's notes"),
            .strengthName = msg("Models"),
            .commandName = msg("Command"),
            .hasPoints = true,
            .phases = {{phase::deployment, msg("Deployment"), PhaseKind::Setup},
                       {phase::start, msg("Start##of a turn")},
                       {phase::charges, msg("Charges")},
                       {phase::rally, msg("Rally##phase")},
                       {phase::compulsory, msg("Compulsory##moves")},
                       {phase::chargers, msg("Move chargers")},
                       {phase::moves, msg("Moves")},
                       {phase::shooting, msg("Shooting")},
                       {phase::combat, msg("Combat")}},
            .options = options(),
            .statuses = statuses(),
            .armyFields = armyFields(),
            .unitFields = unitFields(),
            .sideState = {state::otherVictoryPoints, state::scareTurn, state::fearOvercome, state::quarters},
            .unitState = {state::woundsTaken, state::crewLost, state::ranksLost, state::charging, state::afraid,
                          state::facing, state::stubbornSpent, state::terrorTested, state::standardTaken},
            .setupFields = {list::familiarity.key},
            .quickFacts = typed::facts(),
            .quickScopes = profileScopes(),
            .procedures = allProcedures(),
            .modifiable = {procedure::shoot, ProcedureId("wab.leadership-test"), procedure::panic, procedure::terror,
                           procedure::rally, procedure::breakTest}};
}

/// His death tests the whole army once, unless it is taken back.
void mournGenerals(Play& play) {
    for (const Side& side : Snapshot(play.battle().sides)) {
        const bool dead = std::ranges::any_of(play.battle().units, [&](const Unit& unit) {
            return unit.side == side.id && unit.is(status::destroyed) && roleOf(unit) == Role::General;
        });
        if (dead == side.get(state::generalMourned))
            continue;
        play.set(side.id, state::generalMourned, dead);
        for (const UnitId& id : unitsInPlay(play.battle(), side.id))
            (dead ? callForPanic : callOffPanic)(play, id, Alarm::GeneralDead);
        if (dead)
            play.instruct(msg("%1 has lost its general: every unit must test for panic", side));
    }
}

void enterPhase(Play& play) {
    const QString now = play.battle().now.phase;
    endPursuits(play);
    if (now == phase::start)
        callForStartOfTurn(play);
    else if (now == phase::rally)
        callForRallies(play);
    else if (now == phase::compulsory)
        callForCompulsoryMoves(play);
    else if (now == phase::combat)
        for (const Engagement& fight : Snapshot(play.battle().engagements))
            callForRound(play, fight.id);
}

void leavePhase(Play& play) {
    for (const Unit& unit : Snapshot(play.battle().units))
        if (unit.fields.contains(state::shotDown.key))
            play.unset(unit.id, state::shotDown);
    if (play.battle().now.phase == phase::combat)
        endCombatPhase(play);
}

void aftermath(Play& play) {
    settleWounds(play);
    settleCharacters(play);
    followFacings(play);
    for (const Unit& unit : Snapshot(play.battle().units))
        if (play.battle().engagementOf(unit.id) && (unit.is(fleeing) || hostOf(play.battle(), unit)))
            withdraw(play, unit.id);
    keepWoundsOfTheFallen(play);
}

void settle(Play& play) {
    forgetEndedCombats(play);
    mournGenerals(play);
    watchBreakPoints(play);
}

Text idleBecause(const Battle& battle) {
    const QString& now = battle.now.phase;
    const auto nobodyWho = [&](const UnitTest& acts) { return unitsInPlay(battle, battle.now.side, acts).isEmpty(); };
    if (now == phase::start && surgesToRoll(battle).isEmpty())
        return msg("no tests");
    if (now == phase::charges && nobodyWho([&](const Unit& unit) { return !barToCharge(battle, unit); }))
        return msg("no charges");
    if (now == phase::rally)
        return msg("no rallies");
    if (now == phase::compulsory &&
        nobodyWho([&](const Unit& unit) { return unit.get(state::surgesOnTurn) == battle.now.turn; }))
        return msg("no compulsory moves");
    if (now == phase::chargers && nobodyWho([](const Unit& unit) { return unit.get(state::charging); }))
        return msg("no chargers to move");
    if (now == phase::shooting && nobodyWho(std::bind_front(mayShoot, std::cref(battle))))
        return msg("no shooting");
    return now == phase::combat ? msg("no combats") : Text();
}

QList<BookNeed> bookNeeds(const Battle& battle) {
    QList<BookNeed> needs;
    if (std::ranges::any_of(battle.units, [](const Unit& unit) { return has(unit, trait::leader); }))
        needs << BookNeed{chart::weapons, {"leader"}};
    QStringList mounts;
    for (const Unit& unit : battle.units)
        if (isMount(unit) && !mounts.contains(mountSaveRow(unit)))
            mounts << mountSaveRow(unit);
    if (!mounts.isEmpty())
        needs << BookNeed{chart::mountSaves, mounts};
    return needs;
}

/// W16: each battle against elephants teaches an army one step more.
void campaign(Army& army, const Battle& fought) {
    const auto side = std::ranges::find_if(fought.sides, [&](const Side& each) { return each.id == army.id; });
    if (side == fought.sides.end() || !hasElephants(fought, fought.enemyOf(side->id)))
        return;
    const Familiarity was = hasElephants(fought, side->id) ? Familiarity::Used : side->get(list::familiarity);
    army.set(list::familiarity,
             was == Familiarity::Maybe || was == Familiarity::Used ? Familiarity::Used : Familiarity::Maybe);
}

} // namespace

std::shared_ptr<const RuleSet> rules() {
    const PlayFace play{.begin = callForFamiliarity,
                        .enterPhase = enterPhase,
                        .leavePhase = leavePhase,
                        .aftermath = aftermath,
                        .settle = settle,
                        .judge = giveVerdict,
                        .lose = typed::lose,
                        .regain = typed::regain,
                        .suffer = typed::suffer,
                        .rally = typed::rally,
                        .barToJoining = barToJoining,
                        .inferContacts = inferContacts,
                        .idleBecause = idleBecause,
                        .bookNeeds = bookNeeds,
                        .survivors = survivors,
                        .campaign = campaign};
    return std::make_shared<RuleSet>(describeRules(), play, displayFace(statuses()), armyFace());
}

} // namespace adjutant::wab
