#include "model/rules/wab/morale.h"

#include "model/rules/wab/elephants.h"
#include "model/rules/wab/leadership.h"
#include "model/rules/wab/wording.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

const UnitPicks whoIsNear{"near", msg("Who is near?")};
const UnitPick brokenFriend{"broken", msg("Friends that broke")};
const Count inches{"inches", msg("Distance, in inches"), 0, 999};

/// Why a unit need not test, or nothing.
using Exemption = std::function<std::optional<Bar>(const Unit&)>;

bool isFleeing(const Unit& unit) {
    return unit.is(fleeing);
}

Text causeOf(const Battle& battle, const Unit& unit, Alarm alarm) {
    if (alarm != Alarm::Shot)
        return alarm == Alarm::Outflanked ? msg("Charged in flank or rear while fighting") : msg("The general is dead");
    return isElephant(unit) ? msg("Wounded by shooting")
                            : msg("%1% lost to shooting", figureOf(battle.charts, chart::morale, "panic-percent"));
}

const ProcedureId& testFor(const Unit& unit) {
    return isElephant(unit) ? procedure::elephantTest : procedure::panic;
}

void testOrFlee(Play& play, Cite cite, const Text& name) {
    const Unit unit = bodyOf(play.battle(), play.unit().id);
    play.heading(msg("%1: %2", unit, name));
    play.because(cite, isElephant(unit) ? msg("It stampedes if it fails") : msg("They flee if they fail"));
    if (!passesTest(play, unit, name)) {
        loseNerve(play, unit, name);
        return;
    }
    play.detail(msg("Passed"));
    play.announce(Gravity::Routine, plural(heads(unit), "%1 stands firm", "%1 stand firm", unit), unit.id);
}

void panic(Play& play) {
    testOrFlee(play, W33, msg("Panic test"));
}

void noteTerrorTested(Play& play) {
    play.set(play.unit().id, state::terrorTested, true);
}

void terror(Play& play) {
    testOrFlee(play, W27, msg("Terror test"));
    noteTerrorTested(play);
}

void anyTest(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: %2", unit, msg("Leadership test")));
    const bool passed = passesTest(play, unit, msg("Leadership test"));
    play.detail(passed ? msg("Passed") : msg("Failed"));
    play.announce(passed ? Gravity::Routine : Gravity::Notable,
                  passed ? plural(heads(unit), "%1 passes the test", "%1 pass the test", unit)
                         : plural(heads(unit), "%1 fails the test", "%1 fail the test", unit),
                  unit.id);
}

UnitIds openToTerror(const Battle& battle, const SideId& side) {
    if (unitsInPlay(battle, battle.enemyOf(side), isElephant).isEmpty())
        return {};
    return unitsInPlay(battle, side, [&](const Unit& unit) {
        return isSteady(unit) && bearingOf(battle, unit).psychology() == Psychology::Terror;
    });
}

std::optional<Bar> sparedTerror(const Unit& unit) {
    if (unit.get(state::terrorTested))
        return Bar{W47, fromAnotherEdition(msg("%1: terror nearby is tested once a battle", unit))};
    return {};
}

std::optional<Bar> sparedFleeingFriends(const Battle& battle, const Unit& unit) {
    if (has(unit, trait::stubborn))
        return Bar{W46, fromAnotherEdition(msg("%1: stubborn troops ignore fleeing friends", unit))};
    const UnitIds runners = unitsInPlay(battle, unit.side, isFleeing);
    const auto isSmall = [&](const UnitId& id) { return 2 * battle.unit(id).strength() <= unit.strength(); };
    if (!runners.isEmpty() && std::ranges::all_of(runners, isSmall))
        return Bar{W33, msg("%1: twice as many as the friends who flee", unit)};
    return {};
}

bool anyMustTest(const Battle& battle, const UnitIds& units, const Exemption& spared) {
    return std::ranges::any_of(units, [&](const UnitId& id) { return !spared(battle.unit(id)); });
}

/// Returns those who are near and must test.
UnitIds askWhoIsNear(Play& play, const Text& question, const UnitIds& candidates, const Exemption& spared) {
    QList<Alternative> open;
    QList<Alternative> closed;
    for (Alternative choice : play.battle().choices(candidates)) {
        const std::optional<Bar> reason = spared(play.unit(UnitId(choice.id)));
        choice.closedBecause = reason ? reason->why : Text();
        (reason ? closed : open) << choice;
    }
    const UnitPicks who = whoIsNear.labelled(question).among(open + closed).withDefault({});
    UnitIds named;
    for (const UnitId& id : play.ask(who)) {
        if (const std::optional<Bar> reason = spared(play.unit(id))) {
            play.because(reason->cite, reason->why);
            play.instruct(reason->why);
        } else {
            named << id;
        }
    }
    const Text news =
        named.isEmpty() ? msg("Nobody is near enough") : msg("To test: %1", who.describe(who.write(named)));
    play.detail(news);
    if (named.isEmpty())
        play.passQuietly();
    else
        play.announce(Gravity::Notable, news, play.subject());
    return named;
}

void terrorNearby(Play& play) {
    const int reach = figureOf(play, chart::distances, "terror");
    play.heading(msg("%1: terror of elephants", play.side()));
    play.because(W27, msg("Troops in terror of elephants test if one is within %1\" as their turn starts", reach));
    for (const UnitId& id : askWhoIsNear(play, msg("Who is within %1\" of an enemy elephant?", reach),
                                         openToTerror(play.battle(), play.side().id), sparedTerror))
        play.fallsDue(procedure::terror, id, msg("An elephant is within %1\"", reach));
}

void panicNearby(Play& play) {
    const Battle& battle = play.battle();
    const SideId side = play.side().id;
    UnitIds runners;
    for (const Unit& unit : battle.unitsOf(side))
        if (unit.is(fleeing) || unit.is(status::destroyed))
            runners << unit.id;
    const UnitId broken = play.maybe(brokenFriend.among(battle.choices(runners))).value_or(UnitId());
    const int reach = figureOf(play, chart::distances, broken.isEmpty() ? "fleeing-friends" : "broken-friends");
    QList<Text> friends;
    for (const UnitId& id : broken.isEmpty() ? unitsInPlay(battle, side, isFleeing) : UnitIds{broken})
        friends << battle.labelOf(id);
    play.heading(msg("%1: does panic spread?", play.side()));
    const Text why = broken.isEmpty() ? msg("Friends are fleeing within %1\"", reach)
                                      : msg("%1 broke within %2\"", friends[0], reach);
    const Text question = friends.isEmpty()     ? msg("Who is within %1\" of fleeing friends?", reach)
                          : friends.size() == 1 ? msg("Who is within %1\" of %2?", reach, friends[0])
                                                : msg("Who is within %1\" of any of %2?", reach, Text::list(friends));
    play.because(W33, msg("Each of them takes a panic test"));
    const auto sameCommand = [&](const Unit& unit) {
        return !broken.isEmpty() && unit.command == battle.unit(broken).command;
    };
    const auto spared = [&](const Unit& unit) {
        return broken.isEmpty() ? sparedFleeingFriends(battle, unit) : std::nullopt;
    };
    for (const UnitId& id :
         askWhoIsNear(play, question, battle.likelyFirst(unitsInPlay(battle, side, isSteady), sameCommand), spared))
        play.fallsDue(testFor(play.unit(id)), id, why);
}

void rally(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: rally test", unit));
    reportAllowed(play);
    if (passesTest(play, unit, msg("Rally test"))) {
        play.detail(msg("Rallied"));
        regainNerve(play, unit);
    } else {
        play.detail(msg("Still fleeing"));
        play.announce(Gravity::Notable, plural(heads(unit), "%1 fails to rally", "%1 fail to rally", unit), unit.id);
    }
}

std::optional<Bar> barToRally(const Battle& battle, const Unit& unit) {
    if (!unit.is(fleeing))
        return Bar{W31, msg("%1: not fleeing", unit)};
    if (isTooFew(battle, unit))
        return Bar{W31, msg("A unit of fewer than %1 models cannot rally",
                            figureOf(battle.charts, chart::morale, "fewest-models"))};
    return barOutOfTurn(battle, unit, W24);
}

void flight(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: flight", unit));
    const int run = rollRun(play, unit, {"flight", msg("Flight")});
    play.title(msg("%1: flight of %2\"", unit, run));
    play.announce(Gravity::Notable, plural(heads(unit), "%1 flees %2\"", "%1 flee %2\"", unit, run), unit.id);
}

void runOffTheTable(Play& play) {
    play.title(msg("%1: off the table", play.unit()));
    leaveTable(play, play.unit());
}

/// A test or a move of one unit, which lapses when the unit is no longer in the state that called for it.
Procedure forUnit(bool (*state)(const Unit&), Procedure procedure) {
    procedure.facts = leadershipFacts();
    procedure.scopes = profileScopes();
    procedure.subject = Subject::Unit;
    procedure.who = msg("Which unit?");
    procedure.subjects = among([state](const Battle& battle) { return likelyToAct(battle, state, isRankAndFile); });
    procedure.stillDue = [state](const Battle& battle, const Due& owed) {
        const Unit unit = battle.unit(UnitId(owed.subject));
        return unit.onTable() && state(unit);
    };
    return procedure;
}

Procedure forSide(Procedure procedure) {
    procedure.facts = {whoIsNear, brokenFriend};
    procedure.subject = Subject::Side;
    procedure.who = msg("Which army?");
    return procedure;
}

} // namespace

void takeFlight(Play& play, const UnitId& unit, const Text& news) {
    const Unit runner = play.unit(unit);
    if (isElephant(runner)) {
        startStampede(play, unit);
        return;
    }
    if (!runner.is(fleeing)) {
        play.detail(msg("%1: fleeing", runner));
        play.turningPoint();
    }
    play.announce(Gravity::Grave, news.isEmpty() ? plural(heads(runner), "%1 flees", "%1 flee", runner) : news, unit);
    play.give(unit, fleeing);
    withdraw(play, unit);
}

void loseNerve(Play& play, const Unit& unit, const Text& test) {
    takeFlight(play, unit.id);
    if (isElephant(unit))
        return;
    // At the start of its own turn, a unit's flight comes with the compulsory moves.
    if (play.battle().now.phase == phase::start && play.battle().now.side == unit.side)
        play.instruct(msg("They run in the compulsory moves, unless they rally"));
    else
        play.fallsDue(procedure::flight, unit.id, msg("Failed: %1", test));
}

void regainNerve(Play& play, const Unit& unit) {
    play.clear(unit.id, fleeing);
    play.announce(Gravity::Notable, plural(heads(unit), "%1 rallies", "%1 rally", unit), unit.id);
}

void leaveTable(Play& play, const Unit& unit) {
    play.give(unit.id, leftTable);
    play.announce(Gravity::Grave, plural(heads(unit), "%1 leaves the table", "%1 leave the table", unit), unit.id);
    play.turningPoint();
}

int runningDice(const Charts& charts, const Unit& unit, int move) {
    const bool fast = move - burdenOf(charts, unit) > figureOf(charts, chart::flight, "fast-above");
    return figureOf(charts, chart::flight, fast ? "fast-dice" : "dice");
}

int rollRun(Play& play, const Unit& unit, const Run& run) {
    const int move = statOf(play, unit, stat::m);
    const int dice = std::max(1, runningDice(play.charts(), unit, move) - run.diceFewer);
    play.because(W32, msg("%1, with M %2, runs %3D6\"", unit, move - burdenOf(play.charts(), unit), dice));
    play.row({.who = {.id = unit.id, .note = msg("%1, %2D6\"", run.label, dice)},
              .scores = run.needs > 0 ? QList{std::pair(msg("Needs"), msg("%1 or more", run.needs))}
                                      : QList<std::pair<Text, Text>>()});
    const int rolled = play.roll(Dice::sum(run.key, run.label, dice).rolledBy({unit.side}));
    return play.report(inches.keyed(run.key).labelled(run.label), rolled);
}

void loseAllWith(Play& play, const Unit& unit) {
    if (has(unit, trait::standard) && play.option(option::trophies))
        play.set(unit.id, state::standardTaken, true);
    for (const Unit& character : charactersWith(play.battle(), unit)) {
        play.reduce(character.id, character.strength());
        play.instruct(msg("%1 is lost with them", character));
    }
}

void runDown(Play& play, const UnitId& unit) {
    const Unit quarry = play.unit(unit);
    play.detail(msg("Caught"));
    play.announce(Gravity::Grave,
                  plural(heads(quarry), "%1 is caught and slain", "%1 are caught and destroyed", quarry), unit);
    play.instruct(msg("Take %1 off the table", quarry.tag));
    loseAllWith(play, quarry);
    play.reduce(unit, quarry.strength());
}

bool isTooFew(const Battle& battle, const Unit& unit) {
    return isRankAndFile(unit) && unit.strength() < figureOf(battle.charts, chart::morale, "fewest-models");
}

void callForPanic(Play& play, const UnitId& unit, Alarm alarm) {
    const Unit shaken = play.unit(unit);
    if (!shaken.onTable() || !isSteady(shaken))
        return;
    play.fallsDue(testFor(shaken), unit, causeOf(play.battle(), shaken, alarm));
    if (alarm != Alarm::GeneralDead)
        play.instruct(isElephant(shaken) ? msg("%1 must test, or stampede", shaken)
                                         : msg("%1 must test for panic", shaken));
}

void callOffPanic(Play& play, const UnitId& unit, Alarm alarm) {
    const Text cause = causeOf(play.battle(), play.unit(unit), alarm);
    for (const Due& due : Snapshot(play.battle().dues))
        if (due.subject == unit && due.why == cause)
            play.apply(effect::ClearDue{due.id});
}

void panicAtBroken(Play& play, const Unit& broken) {
    if (!isElephant(broken) && !unitsInPlay(play.battle(), broken.side, isSteady).isEmpty())
        play.fallsDue(procedure::panicNearby, broken.side, msg("%1 broke", broken), {{brokenFriend.key, broken.id}});
}

void callForStartOfTurn(Play& play) {
    const Battle& battle = play.battle();
    const SideId side = battle.now.side;
    // Nobody deploys that close to the enemy.
    const bool opening = play.turn() == 1 && side == battle.get(field::firstSide);
    if (!opening && anyMustTest(battle, openToTerror(battle, side), sparedTerror))
        play.fallsDue(procedure::terrorNearby, side, msg("The enemy has elephants on the table"));
    if (!unitsInPlay(battle, side, isFleeing).isEmpty() &&
        anyMustTest(battle, unitsInPlay(battle, side, isSteady),
                    std::bind_front(sparedFleeingFriends, std::cref(battle))))
        play.fallsDue(procedure::panicNearby, side, msg("Friends are fleeing"), {{brokenFriend.key, ""}});
}

void callForRallies(Play& play) {
    const Procedure& rallying = *play.rules().findProcedure(procedure::rally);
    for (const UnitId& id : unitsInPlay(play.battle(), play.battle().now.side, isFleeing))
        if (!barTo(rallying, play.battle(), id))
            play.fallsDue(procedure::rally, id, msg("Fleeing"));
}

void callForCompulsoryMoves(Play& play) {
    for (const UnitId& id : unitsInPlay(play.battle(), play.battle().now.side, std::not_fn(isSteady))) {
        if (!play.unit(id).is(stampeding))
            play.fallsDue(procedure::flight, id, msg("Still fleeing"));
        else if (!hasActed(play.battle(), id, procedure::stampede, Often::OnceASequence))
            play.fallsDue(procedure::stampede, id, msg("Still stampeding"));
    }
}

QList<Procedure> moraleProcedures() {
    const auto any = [](const Unit& /*unit*/) { return true; };
    const auto running = [](const Unit& unit) { return !isSteady(unit); };
    const Permit steady{.bar = forUnits([](const Battle& battle, const Unit& unit) {
                            return isSteady(bodyOf(battle, unit.id))
                                       ? std::nullopt
                                       : std::optional(Bar{W33, msg("%1: already running", unit)});
                        })};
    const auto barToFlight = [](const Battle& /*battle*/, const Unit& unit) {
        return isFleeing(unit) ? std::nullopt : std::optional(Bar{W32, msg("%1: not fleeing", unit)});
    };
    return {forUnit(any, {.id = ProcedureId("wab.leadership-test"),
                          .inBattle = anyTest,
                          .phases = {phase::start, phase::moves}}),
            forUnit(isSteady, {.id = procedure::panic,
                               .title = msg("Panic test"),
                               .summary = msg("A unit that fails flees."),
                               .rules = {"W33", "W25", "W6"},
                               .inBattle = panic,
                               .permit = steady,
                               .phases = {phase::start, phase::shooting, phase::combat},
                               .slateTitle = msg("Panic tests")}),
            forUnit(isSteady, {.id = procedure::terror,
                               .title = msg("Terror test"),
                               .summary = msg("A unit that fails flees."),
                               .rules = {"W27", "W1", "W19", "W47"},
                               .inBattle = terror,
                               .permit = steady,
                               .whenSkipped = noteTerrorTested,
                               .slateTitle = msg("Terror tests")}),
            forUnit(isFleeing, {.id = procedure::rally,
                                .title = msg("Rally test"),
                                .summary = msg("A fleeing unit that passes stops."),
                                .rules = {"W31", "W25"},
                                .inBattle = rally,
                                .permit = {.cite = W24, .often = Often::OnceASequence, .bar = forUnits(barToRally)},
                                .phases = {phase::rally},
                                .slateTitle = msg("Rally tests")}),
            forUnit(isFleeing, {.id = procedure::flight,
                                .title = msg("Flight"),
                                .summary = msg("How far a fleeing unit runs."),
                                .rules = {"W32"},
                                .inBattle = flight,
                                .permit = {.cite = W32, .often = Often::OnceAPhase, .bar = forUnits(barToFlight)}}),
            forUnit(running, {.id = ProcedureId("wab.leave-table"),
                              .title = msg("Leaves the table"),
                              .summary = msg("The enemy scores its points."),
                              .rules = {"W36", "W10"},
                              .inBattle = runOffTheTable,
                              .phases = {phase::compulsory}}),
            forSide({.id = procedure::terrorNearby,
                     .title = msg("Terror nearby"),
                     .summary = msg("Who starts the turn near an elephant."),
                     .rules = {"W27", "W47"},
                     .inBattle = terrorNearby,
                     .slateWith = procedure::panicNearby}),
            forSide({.id = procedure::panicNearby,
                     .title = msg("Panic nearby"),
                     .summary = msg("Who is near friends that flee or break."),
                     .rules = {"W33", "W46"},
                     .inBattle = panicNearby,
                     .slateTitle = msg("Who must test?")})};
}

} // namespace adjutant::wab
