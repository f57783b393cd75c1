// Morale tests (P2, P8, P17) and what follows from them: routs, stampedes (P5) and the redoubt (P11).
#include "model/battle/contact.h"
#include "model/rules/plassey/plassey.h"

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

/// By how much the test is failed: 0 for a pass.
int testMorale(Ruling& ruling) {
    int score = ruling.figure(P17, ruling.ask(strength.required()), msg("Strength"));
    score += penalty(ruling, ruling.assume(cause.withDefault(Cause::SmallArms)));
    score += ruling.ownModifier();
    const Roll roll =
        ruling.rollInFull(Dice::sum("morale", msg("Morale"), 1, Die::D20).atMost(ruling.report(needs, score)));
    if (ruling.report(passed, roll.source == RollSource::Waived || roll.value <= score)) {
        ruling.verdict(msg("passes"), Tone::Good);
        return 0;
    }
    const int margin = qMax(1, roll.value - score);
    ruling.verdict(msg("fails by %1", margin), Tone::Bad);
    return margin;
}

void moraleInBattle(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1 test morale", unit));
    describeUnit(play, unit);
    const int margin = testMorale(play);
    if (margin == 0) {
        play.title(msg("%1 stand firm", unit));
        return;
    }
    const OneOf question = failure.labelled(msg("Failed by %1. What does your book give?", margin));
    const QString cell = cellKey(QString::number(margin), unit.is(shaken) ? "shaken" : "steady");
    const StatusId result(
        play.report(failure.labelled(msg("Result")), play.fromBook(question, chart::failedTest, cell)));
    play.verdict(failure.describe(result), Tone::Bad);
    play.because(P19, msg("Failed by %1: %2", margin, failure.describe(result)));
    play.detail(msg("Failed by %1", margin));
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
    const UnitIds near = play.ask(nearby.among(battle.choices(friends)));
    play.title(near.isEmpty() ? msg("No friend sees %1 run", runner) : msg("Friends see %1 run", runner));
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
    play.heading(msg("%1 stampede %2", herd, direction.nameOf(stampede(play))));
    play.turningPoint();
    play.because(P5.reading(), msg("Friend and foe alike are trampled"));
    const UnitIds others = battle.likelyFirst(battle.onTable([&](const Unit& unit) { return unit.id != herd.id; }),
                                              [&](const Unit& unit) { return unit.command == herd.command; });
    for (const UnitId& id :
         play.ask(nearby.labelled(msg("Which units do they run into?")).among(battle.choices(others)))) {
        if (play.unit(id).get(skirmishers)) {
            play.detail(msg("%1 get out of the way", play.unit(id)));
            continue;
        }
        play.reduce(id, 1);
        play.give(id, shaken);
        considerTest(play, id, Cause::Stampede, msg("Trampled by %1: test as if charged", herd));
    }
}

void redoubtFalls(Play& play) {
    const SideId indian = sideOf(play.battle(), Nation::Indian);
    const UnitIds army = play.battle().onTable([&](const Unit& unit) { return unit.side == indian; });
    play.heading(msg("The Company takes the redoubt"));
    if (!play.allow(play.option(option::redoubt) && !play.battle().get(redoubtFallen), P11,
                    msg("There is no redoubt to take")))
        return;
    play.because(P11, msg("The redoubt's fall makes the whole Indian army test"));
    play.set(wholeBattle, redoubtFallen, true);
    for (const UnitId& unit : army)
        play.fallsDue(moraleId, unit, msg("The redoubt has fallen"), {{cause.key, cause.write(Cause::RedoubtLost)}});
    play.detail(plural(army.size(), "%n morale test due", "%n morale tests due"));
    play.turningPoint();
}

UnitIds shakenUnits(const Battle& battle) {
    return battle.likelyFirst(battle.onTable([](const Unit& unit) { return unit.is(shaken); }),
                              [&](const Unit& unit) { return unit.side == battle.now.side && !unit.is(wet); });
}

void rally(Play& play) {
    play.because(P19, msg("The cost in command points is in your book"));
    const UnitIds units =
        play.subject().isEmpty()
            ? play.ask(nearby.labelled(msg("Who is rallied?")).among(play.battle().choices(shakenUnits(play.battle()))))
            : UnitIds{play.unit().id};
    int rallied = 0;
    for (const UnitId& unit : units) {
        const auto scope = play.scope(unit);
        rallyUnit(play, unit);
        if (!play.unit(unit).is(shaken)) {
            play.detail(toText(play.unit(unit)));
            ++rallied;
        }
    }
    play.title(plural(rallied, "%n unit is rallied", "%n units are rallied"));
}

bool isRouted(const Battle& battle, const Due& due) {
    return battle.unit(UnitId(due.subject)).is(routed);
}

} // namespace

void considerTest(Play& play, const UnitId& unit, Cause why, const Text& story) {
    describeUnit(play, play.unit(unit));
    if (!play.unit(unit).onTable() || !callsForTest(play, why))
        return;
    play.fallsDue(moraleId, unit, story, {{cause.key, cause.write(why)}});
    play.detail(why == Cause::FriendRouted ? msg("%1 must test", play.unit(unit)) : msg("Morale test due"));
}

void breakMorale(Play& play, const UnitId& unit, const StatusId& status) {
    const Unit broken = play.unit(unit);
    if (status == routed) {
        play.give(unit, routed);
        play.title(msg("%1 rout", broken));
        play.turningPoint();
    } else {
        play.give(unit, shaken);
        play.title(status == retiring ? msg("%1 retire shaken", broken) : msg("%1 are shaken", broken));
    }
    if (status == retiring) {
        play.give(unit, retiring, play.turn());
        withdraw(play, unit);
    }
    if (status != shaken && broken.get(troops) == Troops::Elephants)
        play.fallsDue(stampedeId, unit, msg("Elephants that retire or rout stampede"));
    if (status == routed)
        play.fallsDue(routId, unit, msg("Those who see it may run too"));
}

void rallyUnit(Play& play, const UnitId& unit) {
    const Unit rallied = play.unit(unit);
    const Text whyNot =
        msg("%1 cannot be rallied until turn %2 is over", rallied, rallied.statuses.value(wet).throughTurn);
    if (!play.allow(!rallied.is(wet), P15.reading(), whyNot))
        return;
    for (const StatusId& status : {shaken, retiring, wet})
        play.clear(unit, status);
}

QList<Procedure> moraleProcedures() {
    const QList<Question> unitFacts{cause, strength, irregular, mounted, skirmishers};
    return {
        {.id = ProcedureId("plassey.morale-due"),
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
         .alone = testMorale,
         .inBattle = moraleInBattle,
         .subject = Subject::Unit,
         .who = msg("Who tests morale?"),
         .phases = {phase::charges, phase::melee}},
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
         .stillDue = isRouted},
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
         .stillDue = [](const Battle& battle,
                        const Due& due) { return !battle.unit(UnitId(due.subject)).is(status::destroyed); }},
        {.id = ProcedureId("plassey.rally"),
         .title = msg("Rally"),
         .summary = msg("Take the shaken marker off one unit or several."),
         .rules = {"P15", "P19"},
         .facts = {nearby},
         .scopes = {{"{unit}", {}}},
         .inBattle = rally,
         .always = true,
         .offered = [](const Battle& battle) { return !shakenUnits(battle).isEmpty(); }},
        {.id = ProcedureId("plassey.redoubt"),
         .title = msg("Redoubt falls"),
         .summary = msg("Every Indian unit will have to test morale."),
         .rules = {"P11"},
         .inBattle = redoubtFalls,
         .always = true,
         .offered = [](const Battle& battle) { return battle.option(option::redoubt) && !battle.get(redoubtFallen); }}};
}

} // namespace adjutant::plassey
