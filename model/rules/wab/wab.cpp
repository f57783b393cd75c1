#include "model/battle/play_face.h"
#include "model/rules/wab/army_list.h"
#include "model/rules/wab/flows.h"
#include "model/rules/wab/wounds.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

enum class Cause : std::uint8_t { Shooting, Combat, Other };

const Choice<Cause> cause{
    "cause",
    msg("Lost to what?"),
    {{"shooting", msg("Shooting")}, {"combat", msg("Close combat")}, {"other", msg("Something else")}}};
const auto struckPart =
    choice<Part>("part", msg("Who is wounded?"), {{"beast", msg("The beast")}, {"crew", msg("The crew")}});

/// A ruling that can be made both alone and in a battle is declared in each place, and is one procedure.
QList<Procedure> allProcedures() {
    QList<Procedure> procedures = chargeProcedures() + shootingProcedures() + combatProcedures() +
                                  elephantProcedures() + moraleProcedures() + victoryProcedures();
    for (const Procedure& lone : psychologyProcedures() + fightingProcedures() + pointsProcedures()) {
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
            .sideState = {state::otherVictoryPoints, state::scareTurn, state::fearOvercome},
            .unitState = {state::woundsTaken, state::crewLost, state::ranksLost, state::charging, state::afraid,
                          state::facing},
            .setupFields = {list::familiarity.key},
            .quickFacts = woundFacts() + profileFacts() + QList<Question>{cause, struckPart},
            .quickScopes = profileScopes(),
            .procedures = allProcedures()};
}

/// The unit that fights, tests and flees for this one.
Unit bodyOf(const Battle& battle, const UnitId& id) {
    const Unit unit = battle.unit(id);
    const Unit* host = hostOf(battle, unit);
    return host ? *host : unit;
}

bool isFightingNow(const Battle& battle, const Unit& body) {
    return battle.now.phase == phase::combat && battle.engagementOf(body.id);
}

/// Raises what a guided volley or combat would have raised.
void followLosses(Play& play, const Unit& body, const UnitId& wounded, int wounds) {
    const Battle& battle = play.battle();
    const bool shot =
        battle.now.phase == phase::shooting || battle.now.phase == phase::charges || !battle.engagementOf(body.id);
    const Cause usual = battle.now.phase == phase::compulsory ? Cause::Other : shot ? Cause::Shooting : Cause::Combat;
    const Cause why = play.assume(cause.withDefault(isFightingNow(battle, body) ? Cause::Combat : usual));
    if (why == Cause::Shooting)
        afterShooting(play, body);
    else if (why == Cause::Combat && play.unit(body.id).onTable())
        play.add(wounded, state::woundsThisRound, wounds);
    else if (why == Cause::Combat && !isElephant(body))
        panicAtBroken(play, body);
    if (why == Cause::Combat && isElephant(body) && !play.unit(body.id).onTable())
        overcomeFear(play, battle.enemyOf(body.side));
}

void forgetEndedCombats(Play& play) {
    using namespace state;
    for (const Unit& unit : QList(play.battle().units))
        for (const QString* key :
             {&charging.key, &afraid.key, &opponent.key, &facing.key, &inContact.key, &woundsThisRound.key})
            if (unit.fields.contains(*key) && !play.battle().engagementOf(bodyOf(play.battle(), unit.id).id))
                play.setValue(unit.id, *key, {});
}

void mournGenerals(Play& play) {
    for (const Unit& general : QList(play.battle().units)) {
        if (!general.is(status::destroyed) || !isCharacter(general) || general.get(trait::role) != Role::General ||
            play.battle().side(general.side).get(state::generalMourned))
            continue;
        play.set(general.side, state::generalMourned, true);
        for (const UnitId& id : unitsInPlay(play.battle(), general.side))
            callForPanic(play, id, msg("The general is dead"));
    }
}

void enterPhase(Play& play) {
    const QString now = play.battle().now.phase;
    if (now == phase::start)
        callForStartOfTurn(play);
    else if (now == phase::rally)
        callForRallies(play);
    else if (now == phase::compulsory)
        callForCompulsoryMoves(play);
    else if (now == phase::combat)
        for (const Engagement& fight : QList(play.battle().engagements))
            play.fallsDue(due::combat, fight.id, {});
}

void leavePhase(Play& play) {
    for (const Unit& unit : QList(play.battle().units)) {
        if (unit.fields.contains(state::shotDown.key))
            play.setValue(unit.id, state::shotDown.key, {});
        if (isFightingNow(play.battle(), unit))
            endRoundFor(play, unit);
    }
}

void settle(Play& play) {
    settleCharacters(play);
    forgetEndedCombats(play);
    mournGenerals(play);
    watchBreakPoints(play);
}

/// The amount is in wounds, which for most troops are models.
void lose(Play& play, const UnitId& id, int amount) {
    const Unit unit = play.unit(id);
    if (!unit.onTable()) {
        usual::lose(play, id, amount);
        return;
    }
    const Unit body = bodyOf(play.battle(), id);
    Targets targets;
    const Aim aim = addTargets(play, targets, unit, false);
    const bool crewed = isElephant(unit) && aim.at(Part::Crew) != Aim::nobody;
    const Target& target = targets[aim.at(crewed ? play.ask(struckPart) : Part::Body)];
    const int wounds = std::min(amount, target.wounds);
    wound(play, target, wounds);
    followLosses(play, body, id, wounds);
}

/// In wounds, as losses are, so that + takes back −.
void regain(Play& play, const UnitId& id, int amount) {
    const Unit unit = play.unit(id);
    const int each = std::max(1, unit.get(stat::w));
    const int models = (std::max(0, amount - unit.get(state::woundsTaken)) + each - 1) / each;
    play.add(id, state::woundsTaken, models * each - amount);
    if (models > 0)
        usual::regain(play, id, models);
}

void suffer(Play& play, const UnitId& id, const StatusId& given) {
    const Unit body = bodyOf(play.battle(), id);
    const bool fighting = isFightingNow(play.battle(), body);
    if ((given == stampeding || given == mahoutDead) && !isElephant(body))
        Ruling::refuse(msg("%1: not an elephant", body));
    if (given == fleeing || given == stampeding) {
        const bool routsEnemy = fighting && isElephant(body);
        takeFlight(play, body.id);
        if (routsEnemy || (isElephant(body) && isWatchingScare(play.battle(), play.battle().enemyOf(body.side)) &&
                           play.battle().now.phase == phase::charges))
            overcomeFear(play, play.battle().enemyOf(body.side));
    } else if (given == mahoutDead && !body.is(mahoutDead)) {
        play.give(body.id, mahoutDead);
        followLosses(play, body, body.id, 1);
    } else {
        usual::suffer(play, given == mahoutDead ? body.id : id, given);
    }
    const bool gone = play.unit(body.id).is(fleeing) || play.unit(body.id).is(status::destroyed);
    if (fighting && gone && !isElephant(body))
        panicAtBroken(play, body);
}

QList<Badge> badges(const Battle& /*battle*/, const Unit& unit) {
    QList<Badge> shown = statusBadges(statuses(), unit);
    if (!unit.onTable())
        return shown.mid(0, 1);
    if (unit.is(status::hidden))
        return shown;
    if (!isSteady(unit))
        shown.first().tone = Tone::Bad;
    if (unit.get(state::afraid))
        shown << Badge{msg("Afraid")};
    if (unit.get(state::charging))
        shown << Badge{msg("Charging")};
    if (const int taken = unit.get(state::woundsTaken); taken > 0)
        shown << Badge{msg("W %1/%2", unit.get(stat::w) - taken, unit.get(stat::w))};
    if (unit.get(state::crewLost) > 0)
        shown << Badge{msg("Crew %1", crewmenLeft(unit))};
    return shown;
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
    return std::make_shared<RuleSet>(describeRules(),
                                     PlayFace{.begin = callForFamiliarity,
                                              .enterPhase = enterPhase,
                                              .leavePhase = leavePhase,
                                              .settle = settle,
                                              .judge = giveVerdict,
                                              .lose = lose,
                                              .regain = regain,
                                              .suffer = suffer,
                                              .inferContacts = inferContacts,
                                              .campaign = campaign},
                                     DisplayFace{.gauges = gaugesOf, .badges = badges, .reminders = remindersFor},
                                     armyFace());
}

} // namespace adjutant::wab
