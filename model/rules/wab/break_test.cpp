#include "model/rules/wab/break_test.h"

#include "model/rules/wab/elephants.h"
#include "model/rules/wab/flanks.h"
#include "model/rules/wab/leadership.h"
#include "model/rules/wab/morale.h"
#include "model/rules/wab/wording.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

enum class Ending : std::uint8_t { Holds, FallsBack, Breaks };

const YesNo stubbornHolds = YesNo{"stubborn", msg("Stubborn: no test this time")}.hinted(
    msg("Your book says when stubborn troops are spared a test."));
const YesNo givesGround{"fall-back", msg("They hold. Do they choose to fall back in good order?")};
const YesNo pursues = YesNo{"pursues", msg("Do they pursue?")}.withDefault(true);
const YesNo restrains{"restrain", msg("They try to hold back")};
const Pick runsInto{"meets", msg("What does it run into?")};
const YesNo everyMove = YesNo{"every-move", msg("Roll every move")}.hinted(
    msg("Also for a unit that falls back, and for pursuers whose quarry is already caught."));
const Choice<Ending> ending{
    "ending",
    msg("The losers"),
    {{"holds", msg("Hold##reaction")}, {"falls-back", msg("Fall back in good order")}, {"breaks", msg("Break")}}};

const Count margin = Count{"margin", msg("Lost the combat by"), 0, 9999}.required();
const Count ranksKept{"rank-bonus", msg("Ranks behind the first"), 0, 9999};
const YesNo overrun{"overrun", msg("Overrun by a warband's charge")};
const YesNo numerous{"numerous", msg("They far outnumber the enemy")};

/// A loser that has left the combat, and may be pursued.
struct Retreat {
    Unit unit;
    Ending how = Ending::Breaks;
    bool overrun = false;
    UnitIds hunters; ///< those that it touched
};

/// A program that gives its dice in order must ask for these further rolls. A slate has a box for each.
bool rollsEveryMove(Play& play) {
    return play.assume(everyMove.withDefault(play.isAhead()));
}

bool passesBreakTest(Play& play, const Unit& unit, const Defeat& defeat) {
    if (has(unit, trait::stubborn) &&
        play.assume(stubbornHolds.labelled(msg("%1: %2", unit.tag, stubbornHolds.label)))) {
        play.because(W39, stubbornHolds.hint);
        return true;
    }
    Nerve nerve = leadershipOf(play, unit, defeat.ranks);
    nerve.ld += play.modifier(W31, -defeat.margin, msg("Lost the combat by %1", defeat.margin));
    nerve.why = msg("%1 − %2", nerve.why, defeat.margin);
    if (leadershipTest(play, msg("Break test"), nerve, {unit.id, unit.side}))
        return true;
    const std::optional<bool> likely = likelyNearStandard(play.battle(), unit);
    if (!likely)
        return false;
    const Text question =
        msg("%1: army standard within %2\"", unit.tag, figureOf(play, chart::distances, "army-standard"));
    const bool nearby = play.assume(state::nearStandard.labelled(question).withDefault(*likely));
    play.set(unit.id, state::nearStandard, nearby);
    if (!nearby)
        return false;
    nerve.ld += play.assume(Ruling::modifierFact());
    const auto scope = play.scope("again");
    play.because(W25, msg("The army standard gives a second roll"));
    return leadershipTest(play, msg("Break test, again"), nerve, {unit.id, unit.side});
}

bool mayTestAnyway(Play& play, const Unit& unit) {
    if (!has(unit, trait::stubborn))
        return false;
    const int needs = figureOf(play, chart::morale, "stubborn-roll");
    play.because(W46, fromAnotherEdition(msg("On %1 or more, stubborn troops test as usual", needs)));
    play.row({.who = {.id = unit.id, .note = msg("Stubborn: may they test?")},
              .scores = {{msg("Needs"), msg("%1 or more", needs)}}});
    return play.test(Dice::sum("stubborn-roll", msg("Stubborn"), 1).atLeast(needs).rolledBy({unit.side}));
}

Ending endingOf(Play& play, const Unit& unit, const Defeat& defeat) {
    if (defeat.ordeal == Ordeal::Stampedes) {
        play.because(W35, msg("An elephant that loses a combat stampedes, and is not pursued"));
        play.row({.who = {.id = unit.id, .note = msg("An elephant that loses stampedes")}});
        return Ending::Breaks;
    }
    if (defeat.ordeal != Ordeal::Tests) {
        const bool few = defeat.ordeal == Ordeal::TooFew;
        const Text why = few ? msg("With fewer than %1 models, they break without a test",
                                   figureOf(play, chart::morale, "fewest-models"))
                             : fromAnotherEdition(
                                   msg("A charging warband that wins and outnumbers them breaks them without a test"));
        play.because(few ? W31 : W45, why);
        if (!mayTestAnyway(play, unit)) {
            play.row(
                {.who = {.id = unit.id, .note = few ? msg("Too few to test") : msg("Overrun by a warband: no test")}});
            return Ending::Breaks;
        }
    }
    if (defeat.numerous)
        play.because(W31, msg("They outnumber the enemy by more than %1 to 1, so a failure only makes them fall back",
                              figureOf(play, chart::morale, "fall-back-ratio")));
    if (passesBreakTest(play, unit, defeat)) {
        const bool nimble = has(unit, trait::drilled) || has(unit, trait::skirmishers) || isCavalry(unit);
        return nimble && play.assume(givesGround.labelled(msg("%1: chooses to fall back", unit.tag)))
                   ? Ending::FallsBack
                   : Ending::Holds;
    }
    if (defeat.numerous)
        return Ending::FallsBack;
    if (!has(unit, trait::stubborn) || unit.get(state::stubbornSpent))
        return Ending::Breaks;
    play.because(W46, fromAnotherEdition(msg("Once a battle, a failed test does not break stubborn troops")));
    play.instruct(msg("%1 have used their stubbornness", unit));
    play.set(unit.id, state::stubbornSpent, true);
    return Ending::Holds;
}

Ending testLoser(Play& play, const Unit& unit, const Defeat& defeat) {
    const auto scope = play.scope(unit.id + "-tests");
    const Ending end = play.report(ending.labelled(toText(unit)), endingOf(play, unit, defeat));
    if (end == Ending::Holds) {
        play.verdict(msg("holds"), Tone::Good);
        play.detail(msg("%1: holding", unit));
        play.announce(Gravity::Notable, plural(heads(unit), "%1 loses, but holds", "%1 lose, but hold", unit), unit.id);
    } else if (end == Ending::FallsBack) {
        play.verdict(msg("falls back"), Tone::Bad, defeat.numerous ? msg("too many to break") : Text());
        play.detail(msg("%1: falling back in good order", unit));
        play.announce(Gravity::Grave,
                      plural(heads(unit), "%1 falls back in good order", "%1 fall back in good order", unit), unit.id);
        play.set(unit.id, state::restsOnTurn, nextTurnOf(play.battle(), unit.side));
        withdraw(play, unit.id);
    } else {
        play.verdict(isElephant(unit) ? msg("stampedes") : msg("breaks"), Tone::Bad);
        takeFlight(play, unit.id, plural(heads(unit), "%1 breaks", "%1 break", unit));
    }
    return end;
}

bool setsOff(Play& play, const Unit& hunter, const Retreat& retreat) {
    if (!play.assume(pursues.labelled(msg("%1: pursues", hunter.tag))))
        return false;
    if (retreat.overrun && isImpetuous(play.battle(), hunter)) {
        play.because(W45, msg("%1 must pursue", hunter));
        return true;
    }
    if (!play.assume(restrains.labelled(msg("%1: tests to hold back", hunter.tag))))
        return true;
    play.because(W43, msg("A winner holds back by passing a Leadership test"));
    if (!passesTest(play, hunter, msg("Holding back")))
        return true;
    play.instruct(plural(heads(hunter), "%1 holds back", "%1 hold back", hunter));
    return false;
}

void runOn(Play& play, const Unit& hunter, const Unit& quarry) {
    const Battle& battle = play.battle();
    const UnitIds fresh =
        unitsInPlay(battle, quarry.side, [&](const Unit& unit) { return unit.id != quarry.id && !unit.is(fleeing); });
    const QString met = play.assume(runsInto.labelled(msg("%1: pursues into", hunter.tag))
                                        .among(openGround() + battle.choices(fresh))
                                        .withDefault(nothing));
    if (met == tableEdge) {
        play.because(W43, msg("A pursuer that leaves the table comes back at that edge, and does not move that turn"));
        play.instruct(msg("%1: back at that edge next turn, with no move", hunter));
        play.set(hunter.id, state::restsOnTurn, nextTurnOf(battle, hunter.side));
    } else if (met != nothing) {
        play.because(W43, fromAnotherEdition(msg("Pursuit into a fresh enemy is a charge, fought next turn")));
        play.instruct(msg("%1: into %2, to fight next turn", hunter, play.unit(UnitId(met))));
        play.set(hunter.id, state::pursuedInto, UnitId(met));
    }
}

void pursue(Play& play, const Unit& hunter, const Retreat& retreat, int flight) {
    const auto scope = play.scope(hunter.id);
    if (!setsOff(play, hunter, retreat))
        return;
    const Unit quarry = play.unit(retreat.unit.id);
    const int needs = flight + (play.option(option::equalRollCatches) ? 0 : 1);
    play.because(W32, msg("They catch the fleeing unit on %1 or more", needs));
    const int run =
        rollRun(play, hunter, {.key = "pursuit", .label = msg("Pursuit"), .needs = quarry.onTable() ? needs : 0});
    const bool catches = quarry.onTable() && run >= needs;
    if (quarry.onTable())
        play.verdict(catches ? msg("caught") : msg("they get away"));
    play.detail(msg("%1: pursuit of %2\"", hunter, run));
    play.instruct(plural(heads(hunter), "%1 pursues %2\"", "%1 pursue %2\"", hunter, run));
    if (catches && retreat.how == Ending::FallsBack) {
        play.because(W44, msg("A unit that falls back is not destroyed when caught: its pursuer counts as charging"));
        play.instruct(msg("%1: into %2, to fight next turn", hunter, quarry));
        play.set(hunter.id, state::pursuedInto, quarry.id);
        return;
    }
    if (catches)
        runDown(play, quarry.id);
    runOn(play, hunter, quarry);
}

void retreatAndPursue(Play& play, const Retreat& retreat, UnitIds& gone) {
    const Unit& quarry = retreat.unit;
    const auto scope = play.scope(quarry.id + "-flees");
    const bool orderly = retreat.how == Ending::FallsBack;
    if (orderly) {
        play.because(W44, msg("They fall back as far as they would flee, and may not charge in their next turn"));
        if (!rollsEveryMove(play))
            return;
    }
    const int flight = rollRun(play, quarry, {"flight", orderly ? msg("Falling back") : msg("Flight")});
    play.detail(orderly ? msg("Back %1\"", flight) : msg("Flight of %1\"", flight));
    play.instruct(orderly ? msg("Move %1 back %2\"", quarry, flight)
                          : plural(heads(quarry), "%1 flees %2\"", "%1 flee %2\"", quarry, flight));
    for (const UnitId& id : retreat.hunters) {
        const Unit hunter = play.unit(id);
        if (gone.contains(id) || !isSteady(hunter) || !foesOf(play.battle(), hunter).isEmpty())
            continue;
        gone << id;
        if (play.unit(quarry.id).onTable() || rollsEveryMove(play))
            pursue(play, hunter, retreat, flight);
    }
}

void breakTest(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: %2", unit, msg("Break test")));
    Defeat defeat{unit.id, play.ask(margin), play.assume(ranksKept.withDefault(ranksOf(unit)))};
    defeat.numerous = play.assume(numerous);
    if (isElephant(unit))
        defeat.ordeal = Ordeal::Stampedes;
    else if (play.assume(overrun))
        defeat.ordeal = Ordeal::Overrun;
    else if (isTooFew(play.battle(), unit))
        defeat.ordeal = Ordeal::TooFew;
    const bool facedElephant = touchesElephant(play.battle(), unit);
    if (sufferDefeats(play, {defeat}).isEmpty() && facedElephant)
        overcomeFear(play, unit.side);
}

void heldUntested(Play& play) {
    if (touchesElephant(play.battle(), play.unit()))
        overcomeFear(play, play.unit().side);
}

bool isFighting(const Battle& battle, const RecordId& unit) {
    return battle.engagementOf(UnitId(unit)) != nullptr;
}

} // namespace

UnitIds sufferDefeats(Play& play, const QList<Defeat>& defeats) {
    UnitIds gaveWay;
    QList<Retreat> retreats;
    for (const Defeat& defeat : defeats) {
        const Unit unit = play.unit(defeat.unit);
        const Engagement* fight = play.battle().engagementOf(unit.id);
        UnitIds hunters = fight ? fight->units : UnitIds();
        hunters.removeIf(
            [&](const UnitId& id) { return !play.unit(id).onTable() || !contactBetween(play.battle(), unit.id, id); });
        const Ending end = testLoser(play, unit, defeat);
        if (end != Ending::Holds)
            gaveWay << unit.id;
        if (end != Ending::Holds && !isElephant(unit))
            retreats << Retreat{unit, end, defeat.ordeal == Ordeal::Overrun, hunters};
    }
    UnitIds gone;
    for (const Retreat& retreat : std::as_const(retreats)) {
        retreatAndPursue(play, retreat, gone);
        if (retreat.how == Ending::Breaks)
            panicAtBroken(play, retreat.unit);
    }
    return gaveWay;
}

void callForBreakTest(Play& play, const Defeat& defeat) {
    play.fallsDue(procedure::breakTest, defeat.unit, msg("Lost the combat by %1", defeat.margin),
                  {{margin.key, defeat.margin},
                   {ranksKept.key, defeat.ranks},
                   {overrun.key, defeat.ordeal == Ordeal::Overrun},
                   {numerous.key, defeat.numerous}});
    play.instruct(msg("%1 must take a break test", play.unit(defeat.unit)));
}

void endPursuits(Play& play) {
    for (const Unit& hunter : Snapshot(play.battle().units)) {
        const Unit* enemy = play.battle().findUnit(hunter.get(state::pursuedInto));
        if (enemy && enemy->onTable() && !enemy->is(fleeing) && enemy->side != hunter.side && hunter.onTable() &&
            isSteady(hunter))
            chargeHome(play, hunter.id, UnitId(enemy->id), Edge::Front);
        play.unset(hunter.id, state::pursuedInto);
    }
}

Procedure breakTestProcedure() {
    return {.id = procedure::breakTest,
            .title = msg("Break test"),
            .summary = msg("With flight and pursuit, after a round that you settled aloud."),
            .rules = {"W31", "W32", "W43", "W44", "W45", "W46"},
            .facts = defeatFacts() << margin << ranksKept << overrun << numerous,
            .scopes = defeatScopes(),
            .inBattle = breakTest,
            .subject = Subject::Unit,
            .who = msg("Which unit?"),
            .subjects = among([](const Battle& battle) {
                return battle.onTable([&](const Unit& unit) { return isFighting(battle, unit.id); });
            }),
            .permit = {.cite = W31,
                       .often = Often::OnceASequence,
                       .bar = forUnits([](const Battle& battle, const Unit& unit) {
                           return isFighting(battle, unit.id)
                                      ? std::nullopt
                                      : std::optional(Bar{W31, msg("%1: not in a combat", unit)});
                       })},
            .stillDue = [](const Battle& battle, const Due& owed) { return isFighting(battle, owed.subject); },
            .whenSkipped = heldUntested,
            .ownSlate = true};
}

QList<Question> defeatFacts() {
    return leadershipFacts() << stubbornHolds << state::nearStandard << givesGround << pursues << restrains << runsInto
                             << everyMove;
}

QList<FactScope> defeatScopes() {
    const QStringList testing = keysOf(leadershipFacts() << stubbornHolds << state::nearStandard << givesGround);
    const QStringList pursuing = keysOf(leadershipFacts() << pursues << restrains << runsInto);
    return within("{unit}-tests", testing, profileScopes() << FactScope{"again", keysOf({})}) +
           within("{unit}-flees", {everyMove.key}, within("{unit}", pursuing, profileScopes()));
}

} // namespace adjutant::wab
