// Command rolls (P12, P13, P16), the ladder of orders (P9), and Mir Jafar (P10).
#include "model/rules/plassey/plassey.h"

#include <algorithm>

namespace adjutant::plassey {
namespace {

enum class Following : std::uint8_t { Indian, Company, MirJafar };

constexpr std::array indianLadder{Order::Engage, Order::Engage, Order::Hold, Order::Retire};
constexpr std::array companyLadder{Order::Attack, Order::Attack, Order::Hold, Order::Retire};
constexpr int lastStep = 3;
constexpr int costOfLowering = 2;

const ProcedureId ordersId{"plassey.orders"};
const ProcedureId commandId{"plassey.command"};

const Choice<Following> army{
    "army",
    msg("Army"),
    {{"indian", msg("Indian")}, {"eic", msg("East India Company")}, {"mir-jafar", msg("Mir Jafar")}}};
const Count brokenCommands{"broken-commands", msg("Commands of its army at half strength"), 0, 99};
const Count strengthNow = Count{"strength", msg("The command's strength"), 0, 99999}.required();
const Count strengthAtStart = Count{"start-strength", msg("Its starting strength"), 0, 99999}.required();
const YesNo halfStrength{"half-strength", msg("At half strength or less")};
const CommandField<Count> actedOnTurn{"acted-on-turn", msg("Last rolled on turn"), 0, 999};
/// One more than the ladder's step when a rash commander passed it. His order stands until the army drops further.
const CommandField<Count> rashAtStep{"rash-at-step", msg("Passed the ladder at step"), 0, lastStep + 1};

Order onLadder(bool company, int step) {
    return (company ? companyLadder : indianLadder).at(std::min(step, lastStep));
}

Order highestOrder(Following following, bool hasCommitted, int step, bool halved) {
    const Order allowed = following == Following::MirJafar && hasCommitted
                              ? Order::Engage
                              : onLadder(following == Following::Company, step);
    return halved ? std::min(allowed, Order::Hold) : allowed;
}

int stepOf(const Battle& battle, const SideId& side) {
    const auto isHalved = [&](const Command& command) { return strengthOf(battle, command.id).isHalved(); };
    return std::min(lastStep, static_cast<int>(std::ranges::count_if(battle.commandsOf(side), isHalved)));
}

Following following(const Battle& battle, const Command& command) {
    if (command.get(wavers))
        return Following::MirJafar;
    return battle.side(command.side).get(nation) == Nation::Company ? Following::Company : Following::Indian;
}

Order highestOrder(const Battle& battle, const Command& command) {
    return highestOrder(following(battle, command), command.get(committed) != Commitment::None,
                        stepOf(battle, command.side), strengthOf(battle, command.id).isHalved());
}

bool isInPlay(const Battle& battle, const CommandId& command) {
    return std::ranges::any_of(battle.unitsOf(command), &Unit::onTable);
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
    const Order highest = ruleOnOrders(play);
    const Text whyNot = msg("Its highest order is %1", order.nameOf(highest));
    Choice<Order> question = order.withDefault(std::min(highest, command.get(order)));
    for (const Order higher : {Order::Hold, Order::Engage, Order::Attack})
        if (higher > highest)
            question = question.closing(higher, whyNot);
    const Order given = play.ask(question);
    if (!play.allow(given <= highest, P9, whyNot))
        return;
    play.set(command.id, order, given);
    play.unset(command.id, rashAtStep);
    play.title(msg("%1: %2", command, order.nameOf(given)));
    play.detail(msg("Was on %1", order.nameOf(command.get(order))));
}

struct Orders {
    Order order;
    int points;
};

Orders rollForCommand(Ruling& ruling, Order ceiling) {
    constexpr std::array dice{Die::D6, Die::D4, Die::Average};
    const Dice die =
        Dice::sum("command", msg("Command points"), 1, dice.at(static_cast<std::size_t>(ruling.assume(commandDie))));
    const Temper nature = ruling.assume(temper);
    const bool isRash = nature == Temper::Rash && ruling.option(option::rash);
    const bool isUnreliable = nature == Temper::Unreliable && ruling.option(option::unreliable);
    const Order held = ruling.ask(order.required());
    if (isRash)
        ruling.because(P13, msg("Rash: on a %1 he raises his order", die.highest()));
    if (isUnreliable)
        ruling.because(P12, msg("Unreliable: on a 6 he spends 2 points lowering his order"));
    if (isRash && ruling.assume(halfStrength))
        ceiling = Order::Hold;
    Orders result{held, ruling.roll(die)};
    if (isRash && result.points == die.highest() && held < ceiling)
        result.order = static_cast<Order>(static_cast<int>(held) + 1);
    if (isUnreliable && result.points == 6 && held != Order::Retire)
        result = {static_cast<Order>(static_cast<int>(held) - 1), result.points - costOfLowering};
    result.order = ruling.report(order, result.order);
    result.points = ruling.report(commandPoints, result.points);
    ruling.verdict(plural(result.points, "%n point, on %1", "%n points, on %1", order.nameOf(result.order)),
                   result.order == held ? Tone::Plain : Tone::Bad);
    return result;
}

void commandInBattle(Play& play) {
    const Battle& battle = play.battle();
    const Command command = play.command();
    const bool isCompany = following(battle, command) == Following::Company;
    play.heading(msg("%1 rolls for command", command));
    play.because(P16, msg("On %1", order.nameOf(command.get(order))));
    play.know(commandDie, command.get(commandDie));
    play.know(temper, isCompany && command.get(temper) == Temper::Unreliable ? Temper::Steady : command.get(temper));
    play.know(order, command.get(order));
    play.know(halfStrength, strengthOf(battle, command.id).isHalved());
    const Orders result =
        rollForCommand(play, command.get(committed) == Commitment::None ? Order::Attack : Order::Engage);
    play.title(plural(result.points, "%1 has %n point", "%1 has %n points", command));
    play.set(command.id, order, result.order);
    play.set(command.id, commandPoints, result.points);
    play.set(command.id, actedOnTurn, play.turn());
    if (result.order > command.get(order)) {
        play.set(command.id, rashAtStep, stepOf(battle, command.side) + 1);
        play.detail(msg("Rashly goes up to %1", order.nameOf(result.order)));
    } else if (result.order < command.get(order)) {
        play.detail(msg("Unreliable: drops to %1", order.nameOf(result.order)));
    }
}

void commit(Play& play) {
    const Battle& battle = play.battle();
    const Command command = play.command();
    play.heading(msg("%1 commits", command));
    if (!play.allow(command.get(wavers) && command.get(committed) == Commitment::None, P10.reading(),
                    msg("Committing is final")))
        return;
    play.because(P10, msg("Committed, he may Engage whatever the state of either army"));
    play.because(P10.reading(), msg("It is final, and his command counts for the side that he joins"));
    const QString chosen = play.ask(OneOf{committed.key, msg("To which side?"), committed.alternatives.mid(1)});
    const Commitment choice = committed.read(chosen);
    play.set(command.id, committed, choice);
    play.turningPoint();
    const SideId side = sideOf(battle, choice == Commitment::Company ? Nation::Company : Nation::Indian);
    if (side.isEmpty() || side == command.side) {
        play.title(msg("%1 stays loyal", command));
        return;
    }
    play.setValue(command.id, "side", QString(side));
    for (const Unit& unit : battle.unitsOf(command.id))
        play.setValue(unit.id, "side", QString(side));
    play.title(msg("%1 changes sides", command));
    play.detail(msg("Now with %1", battle.nameOf(side)));
    if (battle.now.phase == phase::command)
        callForCommandRolls(play);
}

QList<CommandId> commandsWhere(const Battle& battle, const std::function<bool(const Command&)>& wanted) {
    QList<CommandId> ids;
    for (const Command& command : battle.commands)
        if (wanted(command))
            ids << command.id;
    std::stable_partition(ids.begin(), ids.end(),
                          [&](const CommandId& id) { return battle.sideOf(id) == battle.now.side; });
    return ids;
}

QList<CommandId> commandsInPlay(const Battle& battle) {
    return commandsWhere(battle, [&](const Command& command) { return isInPlay(battle, command.id); });
}

void callForLowerOrder(Play& play, const Command& command) {
    if (!play.battle().isDue(ordersId, command.id))
        play.fallsDue(ordersId, command.id, msg("%1 is now too high an order", order.nameOf(command.get(order))));
}

} // namespace

Strength strengthOf(const Battle& battle, const CommandId& command) {
    Strength total;
    for (const Unit& unit : battle.units) {
        if (unit.command != command)
            continue;
        total.now += unit.onTable() || unit.is(status::reserve) ? unit.strength() : 0;
        total.start += unit.startStrength();
    }
    return total;
}

Gauge ladder(const Battle& battle, const SideId& side) {
    Gauge gauge{.kind = Gauge::Kind::Ladder,
                .label = msg("Highest order"),
                .value = double(stepOf(battle, side)),
                .limit = lastStep};
    for (int step = 0; step <= lastStep; ++step)
        gauge.steps << order.nameOf(onLadder(battle.side(side).get(nation) == Nation::Company, step));
    for (const Command& command : battle.commandsOf(side))
        if (strengthOf(battle, command.id).isHalved())
            gauge.breakdown << Reason{P9.rule, P9.origin, msg("%1 is at half strength", command)};
    return gauge;
}

void callForCommandRolls(Play& play) {
    const Battle& battle = play.battle();
    for (const Command& command : battle.commandsOf(battle.now.side)) {
        if (isTooHigh(battle, command))
            callForLowerOrder(play, command);
        if (isInPlay(battle, command.id) && command.get(actedOnTurn) != play.turn())
            play.fallsDue(commandId, command.id, {});
    }
}

void watchOrders(Play& play) {
    const Battle& battle = play.battle();
    const Battle& before = play.before();
    if (battle.units == before.units && battle.commands == before.commands)
        return;
    for (const Command& command : QList(battle.commands)) {
        if (strengthOf(battle, command.id).isHalved() && !strengthOf(before, command.id).isHalved()) {
            play.detail(msg("%1 is down to half strength", command));
            play.turningPoint();
        }
        // Only news is raised, so that an order which the players chose to leave is not raised again and again.
        const Command was = before.command(command.id);
        const bool isNews = highestOrder(battle, command) != highestOrder(before, was) ||
                            stepOf(battle, command.side) != stepOf(before, was.side);
        if (isNews && isTooHigh(battle, command))
            callForLowerOrder(play, command);
    }
}

QList<Procedure> orderProcedures() {
    return {{.id = commandId,
             .title = msg("Command roll"),
             .summary = msg("A commander's points, and what his temper does to his order."),
             .rules = {"P16", "P12", "P13"},
             .facts = {commandDie, temper, order.required(), halfStrength},
             .alone = [](Ruling& ruling) { rollForCommand(ruling, Order::Attack); },
             .inBattle = commandInBattle,
             .subject = Subject::Command,
             .who = msg("Which commander?"),
             .subjects = among(commandsInPlay)},
            {.id = ordersId,
             .title = msg("Change an order"),
             .summary = msg("The highest order that a command may take."),
             .rules = {"P9", "P10"},
             .facts = {army, brokenCommands, strengthNow, strengthAtStart, committed, order},
             .alone = ruleOnOrders,
             .inBattle = changeOrder,
             .subject = Subject::Command,
             .who = msg("Whose order?"),
             .subjects = among(commandsInPlay),
             .phases = {phase::command},
             .stillDue = [](const Battle& battle,
                            const Due& due) { return isTooHigh(battle, battle.command(CommandId(due.subject))); }},
            {.id = ProcedureId("plassey.commit"),
             .title = msg("Mir Jafar commits"),
             .summary = msg("To either side, at any moment, once."),
             .rules = {"P10"},
             .facts = {committed},
             .inBattle = commit,
             .subject = Subject::Command,
             .who = msg("Commander"),
             .subjects = among([](const Battle& battle) {
                 return commandsWhere(battle, [](const Command& command) {
                     return command.get(wavers) && command.get(committed) == Commitment::None;
                 });
             }),
             .always = true}};
}

} // namespace adjutant::plassey
