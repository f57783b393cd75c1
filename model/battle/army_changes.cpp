#include "model/battle/army_changes.h"

#include "model/battle/display_face.h"
#include "model/battle/play_face.h"
#include "model/battle/table_actions.h"

namespace adjutant {
namespace {

const YesNo arrivesNow = YesNo{"arrives", msg("Does it arrive now?")}.withDefault(true);
const OneOf troopType{"type", msg("What troops?")};
const Words newName{"name", msg("Its name")};
const Count newStrength{"strength", msg("Its strength"), 1, 9999};
const Count detached{"amount", msg("How many are detached?"), 1, 9999};
const UnitPick otherUnit{"other", msg("Which unit?")};
const PickOf<CommandId> toCommand{"command", msg("To which command?")};
const YesNo confirmed = YesNo{"confirm", msg("Go ahead?")}.withDefault(true);

Text reading(const Gauge& gauge) {
    return gauge.kind == Gauge::Kind::Fact ? gauge.reading : gauge.figure();
}

Text reading(const CommandSummary& sums) {
    return sums.marksHalfway ? msg("%1 of %2, halfway at %3", sums.strength, sums.startStrength, sums.startStrength / 2)
                             : msg("%1 of %2", sums.strength, sums.startStrength);
}

/// Says what the change does to halfway marks and break points, and lets the players draw back.
void confirmConsequences(Play& play) {
    const DisplayFace& rules = play.rules().display();
    const auto compare = [&](const Text& what, const Text& was, const Text& is) {
        if (was != is)
            play.because(playersOwn, msg("%1: %2 → %3", what, was, is));
    };
    for (const Command& command : play.battle().commands)
        compare(toText(command), reading(rules.summary(play.before(), play.before().command(command.id))),
                reading(rules.summary(play.battle(), command)));
    for (const Side& side : play.battle().sides) {
        const QList<Gauge> was = rules.gauges(play.before(), side.id);
        const QList<Gauge> is = rules.gauges(play.battle(), side.id);
        for (qsizetype index = 0; index < qMin(was.size(), is.size()); ++index)
            compare(msg("%1, %2", side, is[index].label), reading(was[index]), reading(is[index]));
    }
    if (!play.ask(confirmed))
        Ruling::refuse(msg("Nothing was changed"));
}

Unit withFreeTag(const Battle& battle, Unit unit) {
    QSet<QString> taken;
    for (const Unit& other : battle.units) {
        taken << other.tag << other.id.toUpper();
        if (unit.tag.isEmpty() && other.command == unit.command)
            unit.tag = other.tag;
    }
    unit.tag = freeTag(unit.tag.isEmpty() ? "U" : unit.tag, taken);
    unit.id = UnitId(unit.tag.toLower());
    return unit;
}

CommandId askCommand(Play& play, const CommandId& except) {
    QList<Alternative> offered;
    for (const Command& command : play.battle().commands)
        if (command.id != except)
            offered << Alternative{command.id, toText(command), play.battle().nameOf(command.side)};
    return play.ask(toCommand.among(offered));
}

Unit askFriend(Play& play, const Text& question) {
    const Unit unit = play.unit();
    const Battle& battle = play.battle();
    const UnitIds friends = battle.likelyFirst(
        battle.onTable([&](const Unit& other) { return other.side == unit.side && other.id != unit.id; }),
        [&](const Unit& other) { return other.command == unit.command; });
    return play.unit(play.ask(otherUnit.labelled(question).among(battle.choices(friends))));
}

void arrive(Play& play) {
    play.heading(msg("%1: arrival", play.unit()));
    if (!play.ask(arrivesNow)) {
        play.title(msg("%1: delayed", play.unit()));
        return;
    }
    play.clear(play.unit().id, status::reserve);
    play.title(msg("%1: arrival on the table", play.unit()));
    play.turningPoint();
}

void reinforce(Play& play) {
    const Command command = play.command();
    const QList<TroopType>& types = play.rules().info().troopTypes;
    QList<Alternative> offered;
    for (const TroopType& type : types)
        offered << Alternative{type.id, type.name};
    Unit unit{{{words("Reinforcements")}}};
    if (!types.isEmpty()) {
        const OneOf question = troopType.among(offered);
        unit = types[question.indexOf(play.ask(question))].muster();
    }
    unit.name = play.ask(newName.withDefault(unit.name));
    const int strength = play.ask(newStrength.withDefault(qMax(1, unit.strength())));
    unit.set(field::strength, strength);
    unit.set(field::startStrength, strength);
    unit.command = command.id;
    unit.side = command.side;
    unit = withFreeTag(play.battle(), unit);
    play.apply(effect::AddUnit{unit});
    play.title(msg("%1 %2: arrival with %3", unit.tag, unit, command));
    confirmConsequences(play);
}

void split(Play& play) {
    const Unit whole = play.unit();
    const int amount = play.ask(detached.upTo(qMax(1, whole.strength() - 1)));
    if (amount >= whole.strength())
        Ruling::refuse(msg("%1: too small to split", whole));
    // The part takes its share of the losses and the cost, so that no total moves.
    const int startShare = amount * whole.startStrength() / whole.strength();
    Unit part = withFreeTag(play.battle(), whole);
    part.fields.remove(field::beside.key);
    part.set(field::strength, amount);
    part.set(field::startStrength, startShare);
    if (whole.fields.contains(field::statedPoints.key)) {
        part.set(field::statedPoints, whole.get(field::statedPoints) * amount / whole.strength());
        play.set(whole.id, field::statedPoints, whole.get(field::statedPoints) - part.get(field::statedPoints));
    }
    play.add(whole.id, field::strength, -amount);
    play.add(whole.id, field::startStrength, -startShare);
    play.apply(effect::AddUnit{part});
    play.title(msg("%1: %2 detached as %3", whole, amount, part.tag));
    confirmConsequences(play);
}

void merge(Play& play) {
    const Unit part = play.unit();
    const Unit whole = askFriend(play, msg("Into which unit?"));
    for (const UnitField<Count>& count : {field::strength, field::startStrength}) {
        play.add(whole.id, count, part.get(count));
        play.add(part.id, count, -part.get(count));
    }
    for (const Unit& character : Snapshot(play.battle().units))
        if (character.get(field::joined) == part.id && character.id != whole.id)
            play.set(character.id, field::joined, whole.id);
    play.give(part.id, status::merged);
    play.title(msg("%1: merged into %2", part, whole));
    confirmConsequences(play);
}

bool mayJoin(Play& play, const Unit& character, const UnitId& host) {
    const auto& barToJoining = play.rules().play().barToJoining;
    const auto bar = barToJoining ? barToJoining(play.battle(), character, host) : std::nullopt;
    return !bar || play.allow(false, bar->cite, bar->why);
}

void join(Play& play) {
    const Unit character = play.unit();
    const UnitId host = character.get(field::joined);
    // To join another he must leave the first, so that is checked either way.
    if (!host.isEmpty() && !mayJoin(play, character, {}))
        return;
    if (!host.isEmpty() &&
        play.ask(confirmed.keyed("leaves").labelled(msg("Leave %1?", play.battle().labelOf(host))))) {
        play.unset(character.id, field::joined);
        play.title(msg("%1 leaves %2", character, play.battle().nameOf(host)));
        return;
    }
    const Unit joined = askFriend(play, msg("Joins which unit?"));
    if (!mayJoin(play, character, joined.id))
        return;
    play.set(character.id, field::joined, joined.id);
    play.title(msg("%1 joins %2", character, joined));
}

void transfer(Play& play) {
    const Unit unit = play.unit();
    const Command command = play.battle().command(askCommand(play, unit.command));
    play.setValue(unit.id, "command", command.id);
    play.setValue(unit.id, "side", command.side);
    play.title(msg("%1: now under %2", unit, command));
    confirmConsequences(play);
}

void changeSides(Play& play) {
    const Command command = play.command();
    const SideId side = play.battle().enemyOf(command.side);
    play.setValue(command.id, "side", side);
    for (const Unit& unit : play.battle().unitsOf(command.id))
        play.setValue(unit.id, "side", side);
    play.title(msg("%1 goes over to %2", command, play.battle().nameOf(side)));
    play.turningPoint();
    confirmConsequences(play);
}

void reveal(Play& play) {
    play.clear(play.unit().id, status::hidden);
    play.title(msg("%1: revealed", play.unit()));
    play.turningPoint();
}

auto unitsThatAre(const StatusId& status) {
    return [status](const Battle& battle) {
        RecordIds ids;
        for (const Unit& unit : battle.units)
            if (unit.is(status))
                ids << unit.id;
        return ids;
    };
}

std::optional<Bar> barToTheLost(const Battle& battle, const RecordId& subject) {
    const Unit* unit = battle.findUnit(subject);
    const auto isLost = [](const Unit& lost) {
        return lost.is(status::destroyed) || lost.is(status::merged) || (!lost.onTable() && !lost.is(status::reserve));
    };
    return unit && isLost(*unit) ? std::optional(Bar{playersOwn, msg("%1: not on the table", *unit)}) : std::nullopt;
}

Procedure armyChange(const ProcedureId& id, const Text& title, const Text& summary, const QList<Question>& facts,
                     void (*inBattle)(Play&), Subject subject = Subject::Unit) {
    return {
        .id = id,
        .title = title,
        .summary = summary,
        .facts = facts + QList<Question>{confirmed},
        .inBattle = inBattle,
        .subject = subject,
        .who = subject == Subject::Unit ? msg("Which unit?") : msg("Which command?"),
        .permit = {.offTable = true, .bar = id == action::transfer || id == action::reveal ? nullptr : barToTheLost}};
}

} // namespace

QList<Procedure> armyChanges() {
    Procedure arrival =
        armyChange(action::arrive, msg("Arrive"), msg("Bring a unit on from reserve."), {arrivesNow}, arrive);
    arrival.subjects = unitsThatAre(status::reserve);
    arrival.stillDue = [](const Battle& battle, const Due& due) {
        return battle.unit(UnitId(due.subject)).is(status::reserve);
    };
    Procedure revealing = armyChange(action::reveal, msg("Reveal"), msg("Show a hidden unit."), {}, reveal);
    revealing.subjects = unitsThatAre(status::hidden);
    revealing.always = true;
    return {arrival,
            revealing,
            armyChange(action::reinforce, msg("Add a unit"), msg("Bring on a unit that was not in the roster."),
                       {troopType, newName, newStrength}, reinforce, Subject::Command),
            armyChange(action::split, msg("Split a unit"), msg("Detach part of a unit under a new tag."), {detached},
                       split),
            armyChange(action::merge, msg("Merge units"), msg("Fold one unit into another."), {otherUnit}, merge),
            armyChange(action::join, msg("Join or leave a unit"), msg("A character goes with a unit, or leaves it."),
                       {otherUnit, confirmed.keyed("leaves")}, join),
            armyChange(action::transfer, msg("Transfer a unit"), msg("Move a unit to another command, on either side."),
                       {toCommand}, transfer),
            armyChange(action::transferCommand, msg("Change sides"), msg("A whole command goes over to the enemy."), {},
                       changeSides, Subject::Command)};
}

} // namespace adjutant
