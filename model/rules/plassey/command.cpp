// Command rolls (P12, P13, P16), and Mir Jafar's change of sides (P10).
#include "model/battle/permit.h"
#include "model/rules/plassey/plassey.h"

#include <algorithm>

namespace adjutant::plassey {
namespace {

constexpr int costOfLowering = 2;

const ProcedureId commandId{"plassey.command"};

const YesNo halfStrength{"half-strength", msg("At half strength or less")};
const CommandField<Count> changedSidesOnTurn{"changed-sides-on-turn", {}, 0, 999};
/// How version 1 of the battle format marked a command that had rolled.
const CommandField<Count> rolledOnTurn{"acted-on-turn", {}, 0, 999};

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
    const Order held = command.get(order);
    play.heading(msg("%1 rolls for command", command));
    play.because(P16, msg("On %1", order.nameOf(held)));
    play.know(commandDie, command.get(commandDie));
    play.know(temper, isCompany && command.get(temper) == Temper::Unreliable ? Temper::Steady : command.get(temper));
    play.know(order, held);
    play.know(halfStrength, strengthOf(battle, command.id).isHalved());
    play.row({.who = {.id = command.id, .note = withCommas({order.nameOf(held), temperOf(battle, command)})}});
    const Orders result =
        rollForCommand(play, command.get(committed) == Commitment::None ? Order::Attack : Order::Engage);
    const Text points = plural(result.points, "%1 has %n point", "%1 has %n points", command);
    play.title(points);
    play.announce(Gravity::Routine, points, command.id);
    play.set(command.id, order, result.order);
    play.set(command.id, commandPoints, result.points);
    const Text now = order.nameOf(result.order);
    if (result.order > held) {
        excuseRashOrder(play, command);
        play.detail(msg("Rashly goes up to %1", now));
        play.announce(Gravity::Notable, msg("%1 rashly goes up to %2", command, now), command.id);
    } else if (result.order < held) {
        play.set(command.id, loweredOnTurn, play.turn());
        play.detail(msg("Unreliable: drops to %1", now));
        play.announce(Gravity::Notable, msg("%1 drops to %2", command, now), command.id);
    }
}

std::optional<Bar> barToRolling(const Battle& battle, const RecordId& id) {
    if (battle.command(CommandId(id)).get(rolledOnTurn) == battle.now.turn)
        return Bar{P16, msg("That has been done already this turn")};
    return isInPlay(battle, CommandId(id)) ? std::nullopt
                                           : std::optional(Bar{P16, msg("He has no units on the table")});
}

/// A roll that was settled aloud is still the one that he has, should he change sides afterwards.
void passOverRoll(Play& play) {
    if (!play.command().get(wavers))
        return;
    markActed(play, play.subject(), commandId);
    play.unset(play.command().id, commandPoints);
}

void callForRoll(Play& play, const Command& command) {
    const Battle& battle = play.battle();
    if (isItsCommandPhase(battle, command) && isInPlay(battle, command.id) && !hasRolled(battle, command))
        play.fallsDue(commandId, command.id, {});
}

bool isUncommitted(const Command& command) {
    return command.get(wavers) && command.get(committed) == Commitment::None;
}

std::optional<Bar> barToCommitting(const Battle& battle, const RecordId& id) {
    const Command command = battle.command(CommandId(id));
    if (isUncommitted(command))
        return {};
    return Bar{P10.reading(), command.get(wavers) ? msg("Committing is final") : msg("%1 does not waver", command)};
}

void commit(Play& play) {
    const Battle& battle = play.battle();
    const Command command = play.command();
    play.heading(msg("%1 commits", command));
    play.allow(true, P10, {});
    play.because(P10, msg("Committed, he may Engage whatever the state of either army"));
    play.because(P10.reading(), msg("It is final, and his command counts for the side that he joins"));
    const QString chosen = play.ask(OneOf{committed.key, msg("To which side?"), committed.alternatives.mid(1)});
    const Commitment choice = committed.read(chosen);
    play.set(command.id, committed, choice);
    play.turningPoint();
    const SideId side = sideOf(battle, choice == Commitment::Company ? Nation::Company : Nation::Indian);
    if (side.isEmpty() || side == command.side) {
        play.title(msg("%1 stays loyal", command));
        play.announce(Gravity::Notable, msg("%1 stays loyal", command), command.id);
        return;
    }
    play.setValue(command.id, "side", QString(side));
    for (const Unit& unit : battle.unitsOf(command.id))
        play.setValue(unit.id, "side", QString(side));
    play.title(msg("%1 changes sides", command));
    play.detail(msg("Now with %1", battle.nameOf(side)));
    play.announce(Gravity::Grave, msg("%1 changes sides", command), command.id);
    play.instruct(msg("Now with %1", battle.nameOf(side)));
}

} // namespace

Text temperOf(const Battle& battle, const Command& command) {
    if (isUncommitted(command))
        return msg("uncommitted");
    if (command.get(temper) == Temper::Rash && battle.option(option::rash))
        return msg("rash");
    return command.get(temper) == Temper::Unreliable && battle.option(option::unreliable) ? msg("unreliable") : Text();
}

bool hasRolled(const Battle& battle, const Command& command) {
    return hasActed(battle, command.id, commandId, Often::OnceATurn) || command.get(rolledOnTurn) == battle.now.turn;
}

bool isItsCommandPhase(const Battle& battle, const Command& command) {
    if (battle.now.phase != phase::command)
        return false;
    if (command.get(changedSidesOnTurn) != battle.now.turn)
        return command.side == battle.now.side;
    if (hasActed(battle, command.id, commandId, Often::OnceATurn))
        return hasActed(battle, command.id, commandId, Often::OnceASequence);
    const QList<Moment> moments = battle.momentsOf(battle.now.turn);
    return moments.indexOf(Moment{battle.now.turn, phase::command, command.side}) <= moments.indexOf(battle.now);
}

std::optional<Bar> barToActingAgain(const Battle& battle, const Unit& unit, const ProcedureId& procedure) {
    if (battle.command(unit.command).get(changedSidesOnTurn) != battle.now.turn ||
        !hasActed(battle, unit.id, procedure, Often::OnceATurn))
        return {};
    return Bar{P10.reading(), msg("A command acts once in the turn that it changes sides")};
}

void callForCommandRolls(Play& play) {
    for (const Command& command : Snapshot(play.battle().commands)) {
        if (isItsCommandPhase(play.battle(), command))
            callForLowerOrder(play, command);
        callForRoll(play, command);
    }
}

void watchTurncoats(Play& play) {
    for (const Command& command : Snapshot(play.battle().commands)) {
        const Command was = play.before().command(command.id);
        // Where the mark has changed already, a change of sides is being taken back.
        if (command.side == was.side || command.get(changedSidesOnTurn) != was.get(changedSidesOnTurn))
            continue;
        play.set(command.id, changedSidesOnTurn, play.turn());
        callForRoll(play, play.battle().command(command.id));
    }
}

QList<Procedure> commandProcedures() {
    return {{.id = commandId,
             .title = msg("Command roll"),
             .summary = msg("A commander's points, and what his temper does to his order."),
             .rules = {"P16", "P12", "P13"},
             .facts = {commandDie, temper, order.required(), halfStrength},
             .alone = [](Ruling& ruling) { rollForCommand(ruling, Order::Attack); },
             .inBattle = commandInBattle,
             .subject = Subject::Command,
             .who = msg("Which commander?"),
             .subjects = among(commandsInPlay),
             .permit = {.cite = P16, .often = Often::OnceATurn, .bar = barToRolling},
             .whenSkipped = passOverRoll,
             .slateTitle = msg("Command rolls")},
            ordersProcedure(),
            {.id = ProcedureId("plassey.commit"),
             .title = msg("Mir Jafar commits"),
             .summary = msg("To either side, at any moment, once."),
             .rules = {"P10"},
             .facts = {committed},
             .inBattle = commit,
             .subject = Subject::Command,
             .who = msg("Commander"),
             .subjects =
                 [](const Battle& battle) {
                     RecordIds ids;
                     for (const Command& command : battle.commands)
                         if (isUncommitted(command))
                             ids << command.id;
                     return ids;
                 },
             .permit = {.bar = barToCommitting},
             .always = true}};
}

} // namespace adjutant::plassey
