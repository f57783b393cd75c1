// Command points, hesitant corps and the cost of orders (A24, A3, A4).
#include "model/rules/adlg/play.h"

namespace adjutant::adlg {
namespace {

enum class Order : std::uint8_t { Move, Own, Hold };

const YesNo outOfRange =
    YesNo{"out-of-range", msg("Out of command range")}.hinted(msg("Measure as if the general stood on a 1 UD square."));
const YesNo difficult{"difficult", msg("A difficult manoeuvre")};
const Choice<Order> order = Choice<Order>{"order",
                                          msg("What order?"),
                                          {{"move", msg("A move or charge")},
                                           {"own", msg("With the commander's own point")},
                                           {"hold", msg("Hold impetuous troops")}}}
                                .withDefault(Order::Move);
const Count cost{"points", msg("Cost in command points"), 0, 12};

struct CommandRoll {
    int face = 0;
    int points = 0;
};

CommandRoll rollPoints(Ruling& ruling, Rank commander) {
    const int value = ruling.modifier(A24, chartFigure(ruling, chart::commanders, idOf(rank, commander), "value"),
                                      msg("Commander: %1", rank.nameOf(commander))) +
                      ruling.ownModifier();
    ruling.because(A24, msg("Half the total, rounded up. The commander also has a point of his own"));
    const int face = ruling.roll(Dice::sum("command", msg("Command##roll")));
    const int points = ruling.report(commandPoints, qMax(0, face + value + 1) / 2);
    ruling.verdict(plural(points, "%n command point", "%n command points"));
    return {face, points};
}

bool mayHesitate(const Battle& battle, const Command& corps) {
    return corps.get(unreliable) || isAllied(corps, battle.side(corps.side), battle.commandsOf(corps.side));
}

void testResolve(Play& play, const Command& corps, int face) {
    if (corps.get(resolve) == Resolve::Untested) {
        const bool hesitates =
            mayHesitate(play.battle(), corps) && face <= chartFigure(play, chart::command, "hesitates");
        play.set(corps.id, resolve, hesitates ? Resolve::Hesitant : Resolve::Committed);
        if (hesitates) {
            play.verdict(msg("The corps hesitates"), Tone::Bad);
            play.detail(msg("The corps hesitates"));
            play.turningPoint();
        }
    } else if (corps.get(resolve) == Resolve::Hesitant) {
        const bool commits = face >= chartFigure(play, chart::command, "commits");
        const Text news = commits ? msg("The corps hesitates no more") : msg("The corps still hesitates");
        play.verdict(news, commits ? Tone::Good : Tone::Bad);
        play.detail(news);
        if (commits)
            play.set(corps.id, resolve, Resolve::Committed);
    }
}

void commandRoll(Play& play) {
    const Command corps = play.command();
    play.heading(msg("%1: command points", corps));
    play.set(corps.id, freePoint, !corps.get(commanderLost));
    if (corps.get(commanderLost)) {
        play.because(A24.as(Origin::Book), msg("Your book gives the points of a corps that has lost its commander"));
        const int points = play.report(commandPoints, play.ask(commandPoints.required()));
        play.set(corps.id, commandPoints, points);
        play.title(plural(points, "%1: %n command point", "%1: %n command points", corps));
        return;
    }
    if (corps.get(resolve) == Resolve::Hesitant)
        play.because(
            A24, msg("It hesitates until it rolls %1 or is attacked", chartFigure(play, chart::command, "commits")));
    else if (corps.get(resolve) == Resolve::Untested && mayHesitate(play.battle(), corps))
        play.because(A24, msg("An allied or unreliable corps hesitates on a first roll of %1",
                              chartFigure(play, chart::command, "hesitates")));
    const CommandRoll rolled = rollPoints(play, corps.get(rank));
    play.set(corps.id, commandPoints, rolled.points);
    play.title(plural(rolled.points, "%1: %n command point", "%1: %n command points", corps));
    testResolve(play, corps, rolled.face);
}

int surcharges(Ruling& ruling, bool far, bool hard, bool commanderFighting) {
    int points = 0;
    if (far)
        points += ruling.modifier(A24, chartFigure(ruling, chart::command, "out-of-range"), outOfRange.label);
    if (hard)
        points += ruling.modifier(A24, chartFigure(ruling, chart::command, "difficult"), difficult.label);
    if (commanderFighting)
        points += ruling.modifier(A4, 1, inMeleeAtStart.label);
    return points;
}

int basicCost(Ruling& ruling, Order given) {
    return given == Order::Hold
               ? ruling.figure(A24, chartFigure(ruling, chart::command, "holding"), order.nameOf(Order::Hold))
               : ruling.figure(A24, chartFigure(ruling, chart::command, "order"), msg("An order"));
}

void loneOrderCost(Ruling& ruling) {
    const Order given = ruling.assume(order);
    const bool far = ruling.ask(outOfRange);
    const bool hard = given != Order::Hold && ruling.ask(difficult);
    const bool fighting = ruling.ask(inMeleeAtStart);
    const int basic = basicCost(ruling, given);
    ruling.report(cost, basic + surcharges(ruling, far, hard, fighting));
}

void giveOrder(Play& play) {
    const Command corps = play.command();
    const int held = corps.get(commandPoints);
    play.heading(msg("%1: an order", corps), plural(held, "%n point left", "%n points left"));
    play.because(
        A24, msg("Command range is %1 UD", chartFigure(play, chart::commanders, idOf(rank, corps.get(rank)), "range")));
    play.because(A3, outOfRange.hint);
    const bool far = play.assume(outOfRange);
    const bool hard = play.assume(difficult);
    const bool fighting = play.assume(inMeleeAtStart.withDefault(corps.get(inMeleeAtStart)));
    const Order given = play.ask(corps.get(freePoint) ? order.withDefault(held > 0 ? Order::Move : Order::Own)
                                                      : order.closing(Order::Own, msg("He has used it")));
    const int basic = basicCost(play, given);
    const int points = play.report(cost, basic + surcharges(play, far, hard && given != Order::Hold, fighting));
    const int own = given == Order::Own && corps.get(freePoint) ? qMin(1, points) : 0;
    if (corps.get(resolve) == Resolve::Hesitant &&
        !play.allow(false, A24, msg("The corps hesitates: your book says what it may still do")))
        return;
    if (!play.allow(points <= held + own, A24, msg("The order costs %1, and the corps has %2", points, held + own)))
        return;
    play.add(corps.id, commandPoints, -qMin(held, points - own));
    if (own > 0)
        play.set(corps.id, freePoint, false);
    play.title(plural(points, "%1: an order for %n point", "%1: an order for %n points", corps));
    play.detail(plural(play.battle().command(corps.id).get(commandPoints), "%n point left", "%n points left"));
}

/// Those with points to spend first, then the rest of the side to play.
QList<CommandId> corpsToOrder(const Battle& battle) {
    std::array<QList<CommandId>, 3> ranked;
    for (const Command& corps : battle.commands) {
        const bool hasPoints = corps.get(commandPoints) > 0 || corps.get(freePoint);
        const int place = hasPoints ? 0 : 1;
        ranked.at(corps.side == battle.now.side ? place : 2) << corps.id;
    }
    return ranked[0] + ranked[1] + ranked[2];
}

} // namespace

void callForCommandRolls(Play& play) {
    const Battle& battle = play.battle();
    for (const Command& corps : battle.commandsOf(battle.now.side)) {
        if (const bool fighting = isCommanderInMelee(battle, corps.id); fighting != corps.get(inMeleeAtStart))
            play.set(corps.id, inMeleeAtStart, fighting);
        if (!battle.onTable([&](const Unit& unit) { return unit.command == corps.id; }).isEmpty())
            play.fallsDue(procedure::commandPoints, corps.id, {});
    }
}

void endMovement(Play& play) {
    const SideId side = play.battle().now.side;
    for (const Command& corps : play.battle().commandsOf(side)) {
        play.unset(corps.id, commandPoints);
        play.unset(corps.id, freePoint);
    }
    for (const Unit& unit : play.battle().unitsOf(side))
        play.clear(unit.id, displaced);
}

void provoke(Play& play, const Unit& attacked) {
    const Command corps = play.battle().command(attacked.command);
    if (corps.get(resolve) != Resolve::Hesitant)
        return;
    play.set(corps.id, resolve, Resolve::Committed);
    play.because(A24, msg("A corps that is attacked stops hesitating"));
    play.detail(msg("%1 hesitates no more", corps));
}

QList<Procedure> commandProcedures() {
    return {{.id = procedure::commandPoints,
             .title = msg("Command points"),
             .summary = msg("Each corps rolls at the start of its movement."),
             .rules = {"A24"},
             .facts = {rank.required(), commandPoints},
             .alone = [](Ruling& ruling) { rollPoints(ruling, ruling.ask(rank.required())); },
             .inBattle = commandRoll,
             .subject = Subject::Command,
             .who = msg("Which corps?"),
             .subjects = among(corpsToOrder)},
            {.id = ProcedureId("adlg.order-cost"),
             .title = msg("Give an order"),
             .summary = msg("What it costs, counted off the corps's points."),
             .rules = {"A24", "A3", "A4"},
             .facts = {outOfRange, difficult, inMeleeAtStart, order},
             .alone = loneOrderCost,
             .inBattle = giveOrder,
             .subject = Subject::Command,
             .who = msg("Which corps?"),
             .subjects = among(corpsToOrder),
             .phases = {phase::movement},
             .repeats = true}};
}

} // namespace adjutant::adlg
