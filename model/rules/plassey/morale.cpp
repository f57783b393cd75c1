// Morale tests (P2, P8, P17) and what follows from them: routs, stampedes (P5) and the redoubt (P11).
#include "model/battle/contact.h"
#include "model/rules/plassey/plassey.h"

#include <algorithm>

namespace adjutant::plassey {
namespace {

enum class Direction : std::uint8_t { Front, Left, Right, Rear };

constexpr int routRadius = 8;
constexpr int rocketPenalty = -2;

const ProcedureId moraleId{"plassey.morale"};
const ProcedureId routId{"plassey.rout"};
const ProcedureId stampedeId{"plassey.stampede"};

const Count strength{"strength", msg("Strength"), 0, 99};
const Measure distance{"distance", msg("Inches from the routing friend"), 0, 999};
const YesNo mounted{"mounted", msg("Mounted")};
const YesNo mustTest{"test", msg("Must test")};
const Count testModifier{"modifier", msg("Modifier"), -20, 20};
const Count needs{"needs", msg("Needs"), -99, 99};
const YesNo passed{"passed", msg("Passed")};
const OneOf failure{"failure",
                    msg("What does your book give?"),
                    {{shaken, msg("Shaken")}, {retiring, msg("Retire shaken")}, {routed, msg("Rout")}}};
const Choice<Direction> direction{"direction",
                                  msg("Direction"),
                                  {{"front", msg("to the front")},
                                   {"left", msg("to the left")},
                                   {"right", msg("to the right")},
                                   {"rear", msg("to the rear")}}};
const UnitPicks nearby{"units", msg("Which friends are within 8\"?")};

bool callsForTest(Ruling& ruling, Cause why) {
    switch (why) {
    case Cause::Artillery:
    case Cause::Rockets:
        ruling.because(P8, msg("Artillery and rocket fire always bring a test"));
        return true;
    case Cause::FriendRouted:
        ruling.because(P8, msg("A rout makes friends within %1\" test", routRadius));
        return ruling.ask(distance) <= routRadius;
    case Cause::Stampede:
        ruling.because(P5, msg("All but skirmishers in a stampede's way test as if charged"));
        return !ruling.ask(skirmishers);
    case Cause::RedoubtLost:
        ruling.because(P11, msg("The redoubt's fall makes the whole Indian army test"));
        return ruling.option(option::redoubt);
    case Cause::SmallArms:
    case Cause::Melee:
    case Cause::Charged:
        break;
    }
    ruling.because(P8, msg("This brings a test only at strength %1 or less", weakAt));
    return ruling.ask(strength.required()) <= weakAt;
}

int penalty(Ruling& ruling, Cause why) {
    if (why != Cause::Rockets)
        return 0;
    if (ruling.assume(mounted))
        return ruling.modifier(P2, rocketPenalty, msg("Mounted, and hit by rockets"));
    return ruling.assume(irregular) ? ruling.modifier(P2, rocketPenalty, msg("Irregular, and hit by rockets")) : 0;
}

bool moraleDue(Ruling& ruling) {
    const Cause why = ruling.ask(cause);
    const bool due = ruling.report(mustTest, callsForTest(ruling, why));
    ruling.report(testModifier, penalty(ruling, why));
    return due;
}

void describeUnit(Ruling& ruling, const Unit& unit) {
    ruling.know(strength, unit.strength());
    ruling.know(mounted, isMounted(unit));
    ruling.know(irregular, unit.get(irregular));
    ruling.know(skirmishers, unit.get(skirmishers));
}

/// For a program that plays a battle. The window has no need of it, since tests fall due by themselves.
void moraleDueInBattle(Play& play) {
    describeUnit(play, play.unit());
    const Cause why = play.ask(cause);
    if (moraleDue(play))
        play.fallsDue(moraleId, play.subject(), cause.nameOf(why), {{cause.key, cause.write(why)}});
}

Dice moraleDice(Ruling& ruling) {
    int score = ruling.figure(P17, ruling.ask(strength.required()), msg("Strength"));
    score += penalty(ruling, ruling.assume(cause.withDefault(Cause::SmallArms)));
    score += ruling.ownModifier();
    return Dice::sum("morale", msg("Morale"), 1, Die::D20).atMost(ruling.report(needs, score));
}

/// By how much the test is failed: 0 for a pass. The margin matters, so only a certain pass goes without its die.
int marginOf(Ruling& ruling, const Dice& dice) {
    int margin = 0;
    if (dice.goal.metBy(dice.highest()))
        ruling.test(dice, Ruling::Margin::Matters);
    else if (const Roll roll = ruling.rollInFull(dice); roll.source != RollSource::Waived)
        margin = roll.value - dice.goal.score;
    if (ruling.report(passed, margin <= 0)) {
        ruling.verdict(msg("passes"), Tone::Good);
        return 0;
    }
    ruling.verdict(msg("fails by %1", qMax(1, margin)), Tone::Bad);
    return qMax(1, margin);
}

void breakMorale(Play& play, const UnitId& unit, const StatusId& status) {
    const Unit broken = play.unit(unit);
    const bool stampedes = status != shaken && broken.get(troops) == Troops::Elephants;
    const Text story = status == routed     ? msg("%1 rout", broken)
                       : status == retiring ? msg("%1 retire shaken", broken)
                                            : msg("%1 are shaken", broken);
    play.title(story);
    play.announce(status == routed || stampedes ? Gravity::Grave : Gravity::Notable, story, unit);
    play.give(unit, status == routed ? routed : shaken);
    if (status == retiring) {
        play.give(unit, retiring, play.turn());
        withdraw(play, unit);
    }
    if (stampedes) {
        play.instruct(msg("They stampede: roll for the direction"));
        play.fallsDue(stampedeId, unit, msg("Elephants that retire or rout stampede"));
    } else {
        play.instruct(status == routed     ? msg("Take %1 off the table", broken.tag)
                      : status == retiring ? msg("Move %1 back, marked shaken", broken.tag)
                                           : msg("Mark %1 shaken", broken.tag));
    }
    if (status == routed) {
        play.turningPoint();
        play.instruct(msg("Friends within %1\" must test", routRadius));
        play.fallsDue(routId, unit, msg("Those who see it may run too"));
    }
}

Text circumstance(Cause why) {
    return QList{msg("under musketry"), msg("under artillery fire"), msg("struck by rockets"), msg("after a melee"),
                 msg("charged"),        msg("a friend routed"),      msg("trampled"),          msg("the redoubt fell")}
        .value(static_cast<int>(why));
}

void moraleInBattle(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1 test morale", unit));
    describeUnit(play, unit);
    const Dice dice = moraleDice(play);
    const int change = dice.goal.score - unit.strength();
    const Text why = play.isAhead() ? circumstance(play.assume(cause.withDefault(Cause::SmallArms))) : Text();
    play.row(
        {.who = {.id = unit.id,
                 .note = withCommas({why, change == 0 ? Text() : Text::signedNumber(change),
                                     unit.is(shaken) ? msg("shaken") : Text()})},
         .scores = {{msg("Needs"), dice.goal.score < 1 ? msg("cannot pass") : msg("%1 or less", dice.goal.score)}}});
    const int margin = marginOf(play, dice);
    if (margin == 0) {
        play.title(msg("%1 stand firm", unit));
        play.announce(Gravity::Routine, msg("%1 stand firm", unit), unit.id);
        return;
    }
    const OneOf question =
        failure.labelled(unit.is(shaken) ? msg("Shaken, failed by %1", margin) : msg("Steady, failed by %1", margin));
    const QString cell = cellKey(QString::number(margin), unit.is(shaken) ? "shaken" : "steady");
    const StatusId result(
        play.report(failure.labelled(msg("Result")), play.fromBook(question, chart::failedTest, cell)));
    play.verdict(failure.describe(result), Tone::Bad, msg("fails by %1", margin));
    play.because(P19, msg("Failed by %1: %2", margin, failure.describe(result)));
    play.detail(msg("Failed by %1", margin));
    play.footnote(msg("Failed by %1", margin));
    breakMorale(play, unit.id, result);
}

void routSpreads(Play& play) {
    const Battle& battle = play.battle();
    const Unit runner = play.unit();
    play.heading(msg("%1 rout", runner));
    play.because(P8, msg("Every friend within %1\" tests, at any strength", routRadius));
    const UnitIds friends =
        battle.likelyFirst(battle.onTable([&](const Unit& unit) { return unit.side == runner.side; }),
                           [&](const Unit& unit) { return unit.command == runner.command; });
    play.row({.who = {.id = runner.id, .note = msg("routed")}});
    const UnitIds near = askWho(play, nearby.labelled(msg("Which friends are within %1\" of %2?", routRadius, runner))
                                          .among(battle.choices(friends)));
    if (near.isEmpty()) {
        play.title(msg("No friend sees %1 run", runner));
        play.passQuietly();
        return;
    }
    play.title(msg("Friends see %1 run", runner));
    play.announce(Gravity::Notable, msg("Friends see %1 run", runner), runner.id);
    play.verdict(plural(near.size(), "%n morale test due", "%n morale tests due"));
    play.know(distance, 0);
    for (const UnitId& unit : near)
        considerTest(play, unit, Cause::FriendRouted, msg("%1 routed nearby", runner));
}

Direction stampede(Ruling& ruling) {
    ruling.because(P5, msg("1 front, 2 left, 3 right, 4–6 rear"));
    const int face = ruling.roll(Dice::sum("direction", msg("Direction")));
    const Direction way = ruling.report(direction, static_cast<Direction>(qMin(face, 4) - 1));
    ruling.verdict(direction.nameOf(way));
    return way;
}

void stampedeInBattle(Play& play) {
    const Battle& battle = play.battle();
    const Unit herd = play.unit();
    play.heading(msg("%1 stampede", herd));
    play.row({.who = {.id = herd.id, .note = msg("1 front, 2 left, 3 right, 4–6 rear")}});
    const Text story = msg("%1 stampede %2", herd, direction.nameOf(stampede(play)));
    play.heading(story);
    play.announce(Gravity::Grave, story, herd.id);
    play.turningPoint();
    play.because(P5.reading(), msg("Friend and foe alike are trampled"));
    const UnitIds others = battle.likelyFirst(battle.onTable([&](const Unit& unit) { return unit.id != herd.id; }),
                                              [&](const Unit& unit) { return unit.command == herd.command; });
    // They cannot know until they have moved the elephants, so an answer is waited for.
    const UnitIds struck =
        play.ask(nearby.labelled(msg("Which units do they run into?")).among(battle.choices(others)));
    for (const UnitId& id : struck) {
        if (play.unit(id).get(skirmishers)) {
            play.detail(msg("%1 get out of the way", play.unit(id)));
            play.instruct(msg("%1 get out of the way", play.unit(id)));
            continue;
        }
        takeLoss(play, id, 1);
        if (!play.unit(id).onTable())
            continue;
        play.give(id, shaken);
        play.instruct(msg("Mark %1 shaken", play.unit(id).tag));
        considerTest(play, id, Cause::Stampede, msg("Trampled by %1: test as if charged", herd));
    }
    if (struck.isEmpty())
        play.instruct(msg("Nobody is in their way"));
    if (herd.is(routed))
        play.instruct(msg("Take %1 off the table", herd.tag));
}

void redoubtFalls(Play& play) {
    const SideId indian = sideOf(play.battle(), Nation::Indian);
    const UnitIds army = play.battle().onTable([&](const Unit& unit) { return unit.side == indian; });
    play.heading(msg("The Company takes the redoubt"));
    play.allow(true, P11, {});
    play.because(P11, msg("The redoubt's fall makes the whole Indian army test"));
    play.set(wholeBattle, redoubtFallen, true);
    for (const UnitId& unit : army)
        play.fallsDue(moraleId, unit, msg("The redoubt has fallen"), {{cause.key, cause.write(Cause::RedoubtLost)}});
    play.detail(plural(army.size(), "%n morale test due", "%n morale tests due"));
    play.announce(Gravity::Grave, msg("The Company takes the redoubt"), indian);
    play.instruct(msg("Every Indian unit must test morale"));
    play.turningPoint();
}

bool isRedoubtHeld(const Battle& battle) {
    return battle.option(option::redoubt) && !battle.get(redoubtFallen);
}

std::optional<Bar> barToTakingRedoubt(const Battle& battle, const RecordId& /*subject*/) {
    return isRedoubtHeld(battle) ? std::nullopt : std::optional(Bar{P11, msg("There is no redoubt to take")});
}

bool isRouted(const Battle& battle, const RecordId& id) {
    return battle.unit(UnitId(id)).is(routed);
}

std::optional<Bar> barToSpreadingRout(const Battle& battle, const RecordId& id) {
    return isRouted(battle, id) ? std::nullopt : std::optional(Bar{P8, msg("%1 have not routed", battle.nameOf(id))});
}

std::optional<Bar> barToStampeding(const Battle& battle, const RecordId& id) {
    const Unit herd = battle.unit(UnitId(id));
    if (herd.get(troops) == Troops::Elephants && !herd.is(status::destroyed))
        return {};
    return Bar{P5, msg("Only elephants stampede")};
}

} // namespace

void considerTest(Play& play, const UnitId& id, Cause why, const Text& story) {
    const Unit unit = play.unit(id);
    describeUnit(play, unit);
    if (!unit.onTable() || !callsForTest(play, why))
        return;
    // A round of melee brings one test, but each shot its own, which must not be taken for the one before.
    Text told = story;
    const auto isSame = [&](const Due& due) { return due.subject == id && due.why == told; };
    while (why != Cause::Melee && std::ranges::any_of(play.battle().dues, isSame))
        told = msg("%1, again", told);
    play.fallsDue(moraleId, id, told, {{cause.key, cause.write(why)}});
    play.detail(why == Cause::FriendRouted ? msg("%1 must test", unit) : msg("Morale test due"));
    play.instruct(msg("%1 must test morale", unit.tag));
}

void typeFailure(Play& play, const UnitId& unit, const StatusId& status) {
    const ChunkedList<Due> dues = play.battle().dues;
    const auto test =
        std::ranges::find_if(dues, [&](const Due& due) { return due.procedure == moraleId && due.subject == unit; });
    // A scenario sheet's effect on other units is no result of theirs.
    if (test != dues.end() && play.subject() == unit)
        play.apply(effect::ClearDue{test->id});
    if (!play.unit(unit).is(routed))
        breakMorale(play, unit, status);
}

QList<Procedure> moraleProcedures() {
    const QList<Question> unitFacts{cause, strength, irregular, mounted, skirmishers};
    return {{.id = ProcedureId("plassey.morale-due"),
             .title = msg("Is a morale test due?"),
             .summary = msg("Whether a unit has to test, and with what modifier."),
             .rules = {"P8", "P2"},
             .facts = unitFacts + QList<Question>{distance},
             .alone = moraleDue,
             .inBattle = moraleDueInBattle,
             .subject = Subject::Unit,
             .offered = [](const Battle&) { return false; }},
            {.id = moraleId,
             .title = msg("Morale"),
             .summary = msg("A D20, equal to the unit's strength or under."),
             .rules = {"P17", "P8", "P2", "P19"},
             .facts = unitFacts + QList<Question>{failure},
             .alone = [](Ruling& ruling) { marginOf(ruling, moraleDice(ruling)); },
             .inBattle = moraleInBattle,
             .subject = Subject::Unit,
             .who = msg("Who tests morale?"),
             .phases = {phase::charges, phase::melee},
             .slateTitle = msg("Morale tests")},
            {.id = routId,
             .title = msg("Friends nearby"),
             .summary = msg("Who has to test because of a rout."),
             .rules = {"P8"},
             .facts = {nearby},
             .inBattle = routSpreads,
             .subject = Subject::Unit,
             .who = msg("Who routed?"),
             .subjects = among([](const Battle& battle) {
                 UnitIds ids;
                 for (const Unit& unit : battle.units)
                     if (unit.is(routed))
                         ids << unit.id;
                 return ids;
             }),
             .permit = {.cite = P8, .offTable = true, .bar = barToSpreadingRout},
             .stillDue = [](const Battle& battle, const Due& due) { return isRouted(battle, due.subject); }},
            {.id = stampedeId,
             .title = msg("Stampede"),
             .summary = msg("Which way the elephants run, and whom they trample."),
             .rules = {"P5"},
             .facts = {nearby},
             .alone = stampede,
             .inBattle = stampedeInBattle,
             .subject = Subject::Unit,
             .who = msg("Which elephants?"),
             .subjects = among([](const Battle& battle) {
                 return battle.onTable([](const Unit& unit) { return unit.get(troops) == Troops::Elephants; });
             }),
             .permit = {.cite = P5, .offTable = true, .bar = barToStampeding},
             .stillDue = [](const Battle& battle, const Due& due) { return !barToStampeding(battle, due.subject); }},
            rallyProcedure(),
            {.id = ProcedureId("plassey.redoubt"),
             .title = msg("Redoubt falls"),
             .summary = msg("Every Indian unit will have to test morale."),
             .rules = {"P11"},
             .inBattle = redoubtFalls,
             .permit = {.bar = barToTakingRedoubt},
             .always = true,
             .offered = isRedoubtHeld}};
}

} // namespace adjutant::plassey
