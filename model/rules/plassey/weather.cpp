// The rain (P14), and what it does to the powder (P15).
#include "model/battle/permit.h"
#include "model/odds/odds.h"
#include "model/rules/plassey/plassey.h"

namespace adjutant::plassey {
namespace {

constexpr int firstRainTurn = 8;

const ProcedureId rainId{"plassey.rain"};
const ProcedureId wetPowderId{"plassey.wet-powder"};

const Count turn{"turn", msg("Turn"), 1, 999};
const YesNo alreadyRained{"already-rained", msg("It has rained already")};
const YesNo rains{"rain", msg("Rain")};
const Count rainNeeds{"needs", msg("Needs"), 1, 6};
const Count shakenThrough{"shaken-through-turn", msg("Shaken to the end of turn"), 1, 1005};

bool rain(Ruling& ruling) {
    const int now = ruling.ask(turn);
    if (!ruling.option(option::rain) || now < firstRainTurn || ruling.assume(alreadyRained)) {
        ruling.because(P14, msg("It rains once, and not before turn %1", firstRainTurn));
        return ruling.report(rains, false);
    }
    const int score = ruling.report(rainNeeds, qMax(1, 6 - (now - firstRainTurn)));
    ruling.row(
        {.who = {.name = msg("Rain")}, .scores = {{msg("Needs"), score > 1 ? msg("%1+", score) : msg("certain")}}});
    ruling.because(P14, score > 1 ? msg("6 on turn %1, and one less each turn after", firstRainTurn)
                                  : msg("By now the rain is certain"));
    const bool falls =
        ruling.report(rains, score == 1 || ruling.roll(Dice::sum("rain", msg("Rain")).atLeast(score)) >= score);
    ruling.verdict(falls ? msg("rain falls") : msg("it stays dry"), falls ? Tone::Bad : Tone::Plain);
    return falls;
}

/// From the odds of rain() on each turn in order, until it is certain.
QList<Forecast> rainForecast(int from) {
    Forecast forecast{msg("The turn on which the rain comes")};
    double stillDry = 1;
    for (int later = qMax(from, firstRainTurn); stillDry > 0; ++later) {
        const Odds odds = oddsOfStep(rain, {{turn.key, later}}, {{option::rain.key, true}});
        forecast.chances << std::pair(msg("Turn %1", later), stillDry * odds.chanceOf(rains.key, true));
        stillDry *= odds.chanceOf(rains.key, false);
    }
    return {forecast};
}

bool rainWithForecast(Ruling& ruling) {
    const int now = ruling.ask(turn);
    if (ruling.option(option::rain) && !ruling.assume(alreadyRained))
        ruling.forecast([now] { return rainForecast(now); });
    return rain(ruling);
}

void rainInBattle(Play& play) {
    const Battle& battle = play.battle();
    play.heading(msg("Does it rain?"));
    play.know(turn, play.turn());
    play.know(alreadyRained, battle.get(rainTurn) > 0);
    if (!rainWithForecast(play)) {
        play.title(msg("The rain holds off"));
        play.announce(Gravity::Routine, msg("The rain holds off"));
        return;
    }
    play.title(msg("Rain falls"));
    play.detail(msg("All the Company's units are shaken"));
    play.because(P15, msg("Rain shakes the Company's units, and soaks every Indian battery"));
    play.announce(Gravity::Grave, msg("Rain falls"));
    play.instruct(msg("Mark all the Company's units shaken"));
    play.instruct(msg("Roll for each Indian battery's wet powder"));
    play.turningPoint();
    play.set(wholeBattle, rainTurn, play.turn());
    for (const UnitId& id : battle.onTable()) {
        const Unit unit = play.unit(id);
        if (battle.side(unit.side).get(nation) == Nation::Company)
            play.give(id, shaken);
        else if (isBattery(unit))
            play.fallsDue(wetPowderId, id, msg("Caught in the rain"));
    }
}

int wetPowder(Ruling& ruling) {
    const int rained = ruling.figure(P15, ruling.ask(turn), rainTurn.label);
    const int through = ruling.report(shakenThrough, rained + ruling.roll(Dice::sum("turns", msg("Further turns"))));
    ruling.verdict(msg("shaken to the end of turn %1", through));
    return through;
}

int turnOfRain(const Battle& battle) {
    return battle.get(rainTurn) > 0 ? battle.get(rainTurn) : battle.now.turn;
}

void wetPowderInBattle(Play& play) {
    const Unit battery = play.unit();
    play.heading(msg("%1: wet powder", battery));
    play.know(turn, turnOfRain(play.battle()));
    const int through = wetPowder(play);
    if (through >= play.turn()) {
        play.give(battery.id, wet, through);
        // A battery that was shaken before the rain still needs its rally after it.
        if (!battery.is(shaken) || battery.statuses[shaken].throughTurn > 0)
            play.give(battery.id, shaken, through);
    }
    play.detail(msg("Shaken to the end of turn %1", through));
    play.announce(Gravity::Notable, msg("%1: wet powder", battery), battery.id);
    play.instruct(msg("Mark %1 shaken to the end of turn %2", battery.tag, through));
}

/// With its die settled aloud, the battery is wet for the one turn that is certain, and the players rally it.
void soakUntold(Play& play) {
    const UnitId battery = play.unit().id;
    play.give(battery, wet, turnOfRain(play.battle()) + 1);
    play.give(battery, shaken);
}

std::optional<Bar> barToWetPowder(const Battle& battle, const RecordId& id) {
    const Unit unit = battle.unit(UnitId(id));
    if (battle.get(rainTurn) > 0 && isBattery(unit) && battle.side(unit.side).get(nation) == Nation::Indian)
        return {};
    return Bar{P15, msg("Only Indian batteries are soaked, and only once it has rained")};
}

bool isRainAwaited(const Battle& battle) {
    return battle.option(option::rain) && battle.now.turn >= firstRainTurn && battle.get(rainTurn) == 0 &&
           !hasActed(battle, {}, rainId, Often::OnceATurn);
}

} // namespace

void watchTheSky(Play& play) {
    if (isRainAwaited(play.battle()))
        play.fallsDue(rainId, {}, {});
}

QList<Procedure> weatherProcedures() {
    return {{.id = rainId,
             .title = msg("Rain"),
             .summary = msg("Rolled each turn from turn 8, until it comes."),
             .rules = {"P14", "P15"},
             .facts = {turn, alreadyRained},
             .alone = rainWithForecast,
             .inBattle = rainInBattle,
             .permit = {.cite = P14, .often = Often::OnceATurn},
             .offered = isRainAwaited},
            {.id = wetPowderId,
             .title = msg("Wet powder"),
             .summary = msg("How long an Indian battery stays shaken after the rain."),
             .rules = {"P15"},
             .facts = {turn},
             .alone = wetPowder,
             .inBattle = wetPowderInBattle,
             .subject = Subject::Unit,
             .who = msg("Which battery?"),
             .subjects = among([](const Battle& battle) { return battle.onTable(isBattery); }),
             .permit = {.cite = P15, .often = Often::OnceABattle, .bar = barToWetPowder},
             .offered = [](const Battle& battle) { return battle.get(rainTurn) > 0; },
             .whenSkipped = soakUntold,
             .slateTitle = msg("Wet powder: further turns shaken")}};
}

} // namespace adjutant::plassey
