// The ladder of orders (P9), and Mir Jafar's place on it (P10).
#include "model/rules/plassey/plassey.h"

#include <algorithm>

namespace adjutant::plassey {
namespace {

constexpr std::array indianLadder{Order::Engage, Order::Engage, Order::Hold, Order::Retire};
constexpr std::array companyLadder{Order::Attack, Order::Attack, Order::Hold, Order::Retire};
constexpr int lastStep = 3;

const ProcedureId ordersId{"plassey.orders"};

const Choice<Following> army{
    "army",
    msg("Army"),
    {{"indian", msg("Indian")}, {"eic", msg("East India Company")}, {"mir-jafar", msg("Mir Jafar")}}};
const Count brokenCommands{"broken-commands", msg("Commands of its army at half strength"), 0, 99};
const Count strengthNow = Count{"strength", msg("The command's strength"), 0, 99999}.required();
const Count strengthAtStart = Count{"start-strength", msg("Its starting strength"), 0, 99999}.required();
/// One more than the ladder's step when a rash commander passed it. His order stands until the army drops further.
const CommandField<Count> rashAtStep{"rash-at-step", msg("Passed the ladder at step"), 0, lastStep + 1};
/// The side that a command was on when it fell to half strength, whose ladder it stays on.
const CommandField<Reference<SideId>> halvedFor{"halved-for", {}};

Order onLadder(bool company, int step) {
    return (company ? companyLadder : indianLadder).at(std::min(step, lastStep));
}

Order highestOrder(Following following, bool hasCommitted, int step, bool halved) {
    const Order allowed = following == Following::MirJafar && hasCommitted
                              ? Order::Engage
                              : onLadder(following == Following::Company, step);
    return halved ? std::min(allowed, Order::Hold) : allowed;
}

QList<Command> halvedCommands(const Battle& battle, const SideId& side) {
    QList<Command> commands = battle.commands;
    commands.removeIf([&](const Command& command) {
        const SideId countsFor = command.get(halvedFor).isEmpty() ? command.side : command.get(halvedFor);
        return countsFor != side || !strengthOf(battle, command.id).isHalved();
    });
    return commands;
}

int stepOf(const Battle& battle, const SideId& side) {
    return std::min(lastStep, static_cast<int>(halvedCommands(battle, side).size()));
}

Order highestOrder(const Battle& battle, const Command& command) {
    return highestOrder(following(battle, command), command.get(committed) != Commitment::None,
                        stepOf(battle, command.side), strengthOf(battle, command.id).isHalved());
}

bool isTooHigh(const Battle& battle, const Command& command) {
    const bool excused = command.get(rashAtStep) == stepOf(battle, command.side) + 1;
    if (excused && (!strengthOf(battle, command.id).isHalved() || command.get(order) <= Order::Hold))
        return false;
    return command.get(order) > highestOrder(battle, command) && isInPlay(battle, command.id);
}

Order ruleOnOrders(Ruling& ruling) {
    const Following follows = ruling.ask(army);
    const bool hasCommitted = follows == Following::MirJafar && ruling.ask(committed) != Commitment::None;
    const int step = hasCommitted ? 0 : ruling.ask(brokenCommands);
    const int now = ruling.ask(strengthNow);
    const Strength strength{now, ruling.ask(strengthAtStart)};
    if (hasCommitted)
        ruling.because(P10, msg("Committed, he may Engage whatever the state of either army"));
    else
        ruling.because(P9.reading(), plural(step, "With %n command at half strength, the army is on %1",
                                            "With %n commands at half strength, the army is on %1",
                                            order.nameOf(onLadder(follows == Following::Company, step))));
    if (strength.isHalved())
        ruling.because(hasCommitted ? P10 : P9,
                       msg("At %1 of %2, it takes only Hold or Retire", strength.now, strength.start));
    return ruling.report(order.keyed("highest-order").labelled(msg("Highest order")),
                         highestOrder(follows, hasCommitted, step, strength.isHalved()));
}

void changeOrder(Play& play) {
    const Battle& battle = play.battle();
    const Command command = play.command();
    const Strength strength = strengthOf(battle, command.id);
    play.heading(msg("%1: a new order", command));
    play.know(army, following(battle, command));
    play.know(committed, command.get(committed));
    play.know(brokenCommands, stepOf(battle, command.side));
    play.know(strengthNow, strength.now);
    play.know(strengthAtStart, strength.start);
    Order highest = ruleOnOrders(play);
    const bool mustDrop = command.get(order) > highest;
    Bar limit{P9, msg("Its highest order is %1", order.nameOf(highest))};
    if (command.get(loweredOnTurn) == play.turn() && command.get(order) < highest) {
        highest = command.get(order);
        limit = {P12, msg("He has lowered his own order, and keeps to %1 this turn", order.nameOf(highest))};
    }
    Choice<Order> question = order.withDefault(std::min(highest, command.get(order)));
    for (const Order higher : {Order::Hold, Order::Engage, Order::Attack})
        if (higher > highest)
            question = question.closing(higher, limit.why);
    const Text was = msg("Was on %1", order.nameOf(command.get(order)));
    play.row({.who = {.id = command.id, .note = was}, .scores = {{msg("Highest order"), order.nameOf(highest)}}});
    const Order given = mustDrop && isTooHigh(battle, command) ? play.assume(question) : play.ask(question);
    if (!play.allow(given <= highest, limit.cite, limit.why))
        return;
    play.set(command.id, order, given);
    play.unset(command.id, rashAtStep);
    play.verdict(order.nameOf(given));
    play.title(msg("%1: %2", command, order.nameOf(given)));
    play.detail(was);
    play.announce(mustDrop ? Gravity::Notable : Gravity::Routine, msg("%1 is now on %2", command, order.nameOf(given)),
                  command.id);
    play.footnote(was);
}

void noteWhoseLoss(Play& play, const Command& command) {
    const Battle& before = play.before();
    const bool neverLeft = command.get(wavers) && command.get(committed) == Commitment::None &&
                           before.command(command.id).get(committed) != Commitment::None;
    if (!strengthOf(play.battle(), command.id).isHalved())
        play.unset(command.id, halvedFor);
    else if (neverLeft) // his change of sides has been taken back
        play.set(command.id, halvedFor, command.side);
    else if (command.get(halvedFor).isEmpty())
        play.set(command.id, halvedFor, before.sideOf(command.id));
}

bool stillCounts(const Unit& unit) {
    return unit.onTable() || unit.is(status::reserve);
}

/// Most rulings only shake somebody, and then no command need be added up again.
bool countsTheSame(const Unit& now, const Unit& was) {
    return now.command == was.command && now.fields == was.fields &&
           (now.statuses == was.statuses || (now.onTable() == was.onTable() && stillCounts(now) == stillCounts(was)));
}

void announceHalving(Play& play, const Command& command) {
    const Text story = msg("%1 is down to half strength", command);
    play.detail(story);
    play.announce(Gravity::Grave, story, command.id);
    play.turningPoint();
}

} // namespace

Strength strengthOf(const Battle& battle, const CommandId& command) {
    Strength total;
    for (const Unit& unit : battle.units) {
        if (unit.command != command)
            continue;
        total.now += stillCounts(unit) ? unit.strength() : 0;
        total.start += unit.startStrength();
    }
    return total;
}

Following following(const Battle& battle, const Command& command) {
    if (command.get(wavers))
        return Following::MirJafar;
    return battle.side(command.side).get(nation) == Nation::Company ? Following::Company : Following::Indian;
}

bool isInPlay(const Battle& battle, const CommandId& command) {
    return std::ranges::any_of(battle.unitsOf(command), &Unit::onTable);
}

QList<CommandId> commandsInPlay(const Battle& battle) {
    QList<CommandId> ids;
    for (const Command& command : battle.commands)
        if (isInPlay(battle, command.id))
            ids << command.id;
    std::stable_partition(ids.begin(), ids.end(),
                          [&](const CommandId& id) { return battle.sideOf(id) == battle.now.side; });
    return ids;
}

Gauge ladder(const Battle& battle, const SideId& side) {
    Gauge gauge{.kind = Gauge::Kind::Ladder,
                .label = msg("Highest order"),
                .value = double(stepOf(battle, side)),
                .limit = lastStep};
    for (int step = 0; step <= lastStep; ++step)
        gauge.steps << order.nameOf(onLadder(battle.side(side).get(nation) == Nation::Company, step));
    for (const Command& command : halvedCommands(battle, side))
        gauge.breakdown << Reason{P9.rule, P9.origin, msg("%1 is at half strength", command)};
    if (!gauge.breakdown.isEmpty()) {
        gauge.reading = plural(gauge.breakdown.size(), "%n command at half", "%n commands at half");
        gauge.tone = Tone::Bad;
    }
    return gauge;
}

void excuseRashOrder(Play& play, const Command& command) {
    play.set(command.id, rashAtStep, stepOf(play.battle(), command.side) + 1);
}

void callForLowerOrder(Play& play, const Command& command) {
    if (!isTooHigh(play.battle(), command) || play.battle().isDue(ordersId, command.id))
        return;
    play.fallsDue(ordersId, command.id, msg("%1 is now too high an order", order.nameOf(command.get(order))));
    play.instruct(msg("%1 must drop to %2 or lower", command, order.nameOf(highestOrder(play.battle(), command))));
}

void watchOrders(Play& play) {
    const Battle& battle = play.battle();
    const Battle& before = play.before();
    if (battle.commands == before.commands && battle.units.matches(before.units, countsTheSame))
        return;
    for (const Command& command : Snapshot(battle.commands)) {
        noteWhoseLoss(play, command);
        if (strengthOf(battle, command.id).isHalved() && !strengthOf(before, command.id).isHalved())
            announceHalving(play, command);
    }
    for (const Command& command : Snapshot(battle.commands)) {
        // Only news is raised, so that an order which the players chose to leave is not raised again and again.
        const Command was = before.command(command.id);
        if (highestOrder(battle, command) != highestOrder(before, was) ||
            stepOf(battle, command.side) != stepOf(before, was.side))
            callForLowerOrder(play, command);
    }
}

Procedure ordersProcedure() {
    return {.id = ordersId,
            .title = msg("Change an order"),
            .summary = msg("The highest order that a command may take."),
            .rules = {"P9", "P10", "P12"},
            .facts = {army, brokenCommands, strengthNow, strengthAtStart, committed, order},
            .alone = ruleOnOrders,
            .inBattle = changeOrder,
            .subject = Subject::Command,
            .who = msg("Whose order?"),
            .subjects = among(commandsInPlay),
            .phases = {phase::command},
            .stillDue = [](const Battle& battle,
                           const Due& due) { return isTooHigh(battle, battle.command(CommandId(due.subject))); },
            .words = {{msg("attack##quick entry"), {{order.key, order.write(Order::Attack)}}},
                      {msg("engage##quick entry"), {{order.key, order.write(Order::Engage)}}},
                      {msg("hold##quick entry"), {{order.key, order.write(Order::Hold)}}},
                      {msg("retire##quick entry"), {{order.key, order.write(Order::Retire)}}}},
            .slateTitle = msg("New orders")};
}

} // namespace adjutant::plassey
