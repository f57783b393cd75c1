// What an order costs, and counting it off (A24, A3, A4, A34).
#include "model/battle/aim.h"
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
const YesNo withGroup{groupKey, msg("It charges with a group whose order is paid for")};
const YesNo withinZone{"own-zone", msg("A straight charge within its own zone of control")};
const YesNo ownPoint{"own-point", msg("With the commander's own point")};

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

bool spend(Play& play, const Command& corps, int points, bool withOwnPoint) {
    const int held = corps.get(commandPoints);
    const int own = withOwnPoint && corps.get(freePoint) ? qMin(1, points) : 0;
    if (corps.get(resolve) == Resolve::Hesitant &&
        !play.allow(false, A24, msg("The corps hesitates: your book says what it may still do")))
        return false;
    if (!play.allow(points <= held + own, A24, msg("The order costs %1, and the corps has %2", points, held + own)))
        return false;
    play.add(corps.id, commandPoints, -qMin(held, points - own));
    if (own > 0)
        play.set(corps.id, freePoint, false);
    const int left = play.battle().command(corps.id).get(commandPoints);
    play.detail(plural(left, "%n point left", "%n points left"));
    play.footnote(plural(left, "%1 has %n command point left", "%1 has %n command points left", corps));
    return true;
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
    if (spend(play, corps, points, given == Order::Own))
        play.title(plural(points, "%1: an order for %n point", "%1: an order for %n points", corps));
}

/// A corps whose roll was skipped has no points to count.
bool isCounted(const Play& play, const Unit& unit) {
    return play.option(countingOption) && play.battle().command(unit.command).fields.contains(commandPoints.key);
}

bool payFor(Play& play, const Unit& unit, int basic, bool hard) {
    const Command corps = play.battle().command(unit.command);
    const int points = basic + surcharges(play, play.assume(outOfRange), hard, corps.get(inMeleeAtStart));
    const bool usual = unit.get(includesCommander) || corps.get(commandPoints) < points;
    return spend(play, corps, points, corps.get(freePoint) && play.assume(ownPoint.withDefault(usual)));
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

bool payForCharge(Play& play, const Charge& charge) {
    if (!isCounted(play, charge.unit) || play.battle().engagementOf(charge.unit.id))
        return true;
    if (charge.isUncontrolled)
        play.figure(A34.reading(), 0, msg("An uncontrolled charge needs no order"));
    else if (play.assume(withGroup))
        play.figure(A34, 0, withGroup.label);
    else if (play.assume(withinZone))
        play.figure(A34, 0, fourthEdition(withinZone.label));
    else
        return payFor(play, charge.unit, basicCost(play, Order::Move), play.assume(difficult));
    return true;
}

bool payForRally(Play& play, const Unit& unit, const QString& nearness) {
    if (!isCounted(play, unit))
        return true;
    const int basic =
        play.figure(A34, chartFigure(play, chart::command, "rally-" + nearness), fourthEdition(cost.label));
    return basic == 0 || payFor(play, unit, basic, false);
}

QList<Question> rallyOrderFacts() {
    return {outOfRange, ownPoint};
}

QList<Question> chargeOrderFacts() {
    return {withGroup, withinZone, difficult, outOfRange, ownPoint};
}

QList<OrderWord> chargeOrderWords() {
    return {{msg("group##quick entry"), {{withGroup.key, true}}}, {msg("free##quick entry"), {{withinZone.key, true}}}};
}

QList<Procedure> orderProcedures() {
    return {{.id = ProcedureId("adlg.order-cost"),
             .title = msg("Give an order"),
             .summary = msg("What it costs, counted off the corps's points."),
             .rules = {"A24", "A3", "A4"},
             .facts = {outOfRange, difficult, inMeleeAtStart, order},
             .alone = loneOrderCost,
             .inBattle = giveOrder,
             .subject = Subject::Command,
             .who = msg("Which corps?"),
             .subjects = among(corpsToOrder),
             .permit = {.bar = barOutOfTurn},
             .phases = {phase::movement},
             .alwaysAsksWho = true}};
}

} // namespace adjutant::adlg
