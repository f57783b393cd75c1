// Changes of formation (B4, B5).
#include "model/rules/bfe/bfe.h"

namespace adjutant::bfe {
namespace {

/// A formation on foot, in Formation's order, or one in the saddle.
enum class Stance : std::uint8_t {
    Line,
    Column,
    Skirmish,
    SkirmishColumn,
    Massed,
    DeepMassed,
    Square,
    MountedLine,
    MountedColumn,
    MountedMass,
};
const ProcedureId secondStepId{"bfe.complete-formation"};

const Choice<Stance> from{"from", msg("Present formation"),
                          formation.alternatives + QList<Alternative>{{"mounted-line", msg("Mounted line")},
                                                                      {"mounted-column", msg("Mounted column")},
                                                                      {"mounted-massed", msg("Mounted mass")}}};
const Choice<Stance> to = from.keyed("to").labelled(msg("New formation"));
const Count turns{"turns", msg("Turns"), 0, 2};
const YesNo countsAsMove = YesNo{"counts-as-move", msg("Counts as moving")}.withDefault(true);
const YesNo goesAhead = YesNo{"goes-ahead", msg("Do they complete the change?")}.withDefault(true);
const UnitField<Choice<Stance>> forming = from.keyed("forming");
const UnitField<Count> changedOnTurn{"changed-on-turn", {}, 0, 999};

bool inSaddle(Stance stance) {
    return stance >= Stance::MountedLine;
}

bool isCloseOrder(Stance stance) {
    return stance == Stance::Line || stance == Stance::Column || stance == Stance::Square;
}

Formation formationIn(Stance stance) {
    constexpr std::array ridden{Formation::Line, Formation::Column, Formation::Massed};
    return inSaddle(stance) ? ridden.at(static_cast<int>(stance) - static_cast<int>(Stance::MountedLine))
                            : static_cast<Formation>(stance);
}

Stance stanceOf(const Unit& unit) {
    const Formation shape = unit.get(formation);
    if (!isMounted(unit) || shape == Formation::DeepMassed)
        return static_cast<Stance>(shape);
    if (shape == Formation::Massed)
        return Stance::MountedMass;
    return shape == Formation::Column || shape == Formation::SkirmishColumn ? Stance::MountedColumn
                                                                            : Stance::MountedLine;
}

bool isForming(const Unit& unit) {
    return unit.fields.contains(forming.key) && stanceOf(unit) == Stance::Skirmish;
}

/// How long a change takes and why, or why there is no such change.
struct Change {
    Cite cite;
    Text why;
    std::optional<int> turnsTaken;
};

/// Who is changing formation.
struct Body {
    Troops kind = Troops::Infantry;
    Allegiance army = Allegiance::Imperial;
    Fields options;
};

std::optional<Change> barToStanding(const Body& body, Stance stance) {
    const auto& [kind, army, options] = body;
    if (stance == Stance::DeepMassed)
        return Change{B2, msg("A deep mass is never formed by choice, only in a narrow gap")};
    if (inSaddle(stance) && !hasMounts(kind))
        return Change{B7, msg("They have no mounts")};
    if (stance == Stance::SkirmishColumn && army == Allegiance::Native)
        return Change{B4, msg("Only Imperial units form a skirmish column")};
    if (stance == Stance::SkirmishColumn && !option::skirmishColumn.in(options))
        return Change{B4, msg("Skirmishers may not form column: that option is off")};
    if (isCloseOrder(stance) && (kind == Troops::IrregularCavalry || kind == Troops::IrregularInfantry))
        return Change{B5, msg("Volunteers and irregulars never take close order on foot")};
    if (isCloseOrder(stance) && kind == Troops::RegularCavalry && !option::closeOrder.in(options))
        return Change{B5, msg("Dismounted cavalry keep to skirmish order: that option is off")};
    return {};
}

Change changeOf(const Body& body, Stance before, Stance after) {
    const Troops kind = body.kind;
    if (kind == Troops::Artillery)
        return {B9, msg("For limbering and the like, see your book")};
    if (before == after)
        return {B7, msg("They are in that formation already")};
    if (const auto bar = barToStanding(body, after))
        return *bar;
    if (isMass(formationIn(before)) != isMass(formationIn(after)))
        return {B7, msg("A unit fights either as a mass or in Imperial formations")};
    if (before == Stance::DeepMassed)
        return {B2, msg("The mass spreads out again on its lead stand, at no cost"), 0};
    if (after == Stance::SkirmishColumn && formationIn(before) == Formation::Line)
        return {B4.reading(), msg("Two turns, by way of skirmish order"), 2};
    if (after == Stance::SkirmishColumn)
        return {B4, msg("One turn, straight into a skirmish column"), 1};
    const Cite closeOrder = kind == Troops::MountedInfantry ? B5.reading() : B5;
    if (isCloseOrder(after) && inSaddle(before))
        return {closeOrder, msg("Two turns: one to dismount into skirmish order, and one to form"), 2};
    if (isCloseOrder(after) && hasMounts(kind))
        return {closeOrder, msg("One turn, and they then act as formed infantry"), 1};
    if (isCloseOrder(before) && inSaddle(after))
        return {B5, msg("One turn, straight back into the saddle"), 1};
    return {B4.reading(), msg("One turn"), 1};
}

Body bodyOf(const Ruling& ruling, Troops kind, Allegiance army) {
    return {kind,
            army,
            {{option::skirmishColumn.key, ruling.option(option::skirmishColumn)},
             {option::closeOrder.key, ruling.option(option::closeOrder)}}};
}

Text lengthOf(int turnsTaken) {
    return turnsTaken == 0 ? msg("at no cost") : plural(turnsTaken, "%n turn", "%n turns");
}

/// Each formation of this kind of unit is shown, with how long it takes or why it is closed.
Stance askStance(Ruling& ruling, const Body& body, Stance before) {
    OneOf question{to.key, to.label};
    for (Alternative alternative : to.alternatives) {
        const Stance after = to.read(alternative.id);
        if (isMass(formationIn(after)) != isMass(formationIn(before)) || (inSaddle(after) && !hasMounts(body.kind)))
            continue;
        const Change change = changeOf(body, before, after);
        (change.turnsTaken ? alternative.hint : alternative.closedBecause) = change.why;
        if (change.turnsTaken && ruling.isAhead())
            alternative.label = msg("%1 · %2", alternative.label, lengthOf(*change.turnsTaken));
        question.alternatives << alternative;
    }
    return to.read(ruling.ask(question));
}

std::optional<int> turnsToChange(Ruling& ruling, const Body& body, Stance before, Stance after) {
    const Change change = changeOf(body, before, after);
    if (!ruling.allow(change.turnsTaken.has_value(), change.cite, change.why))
        return {};
    if (change.turnsTaken)
        ruling.because(change.cite, change.why);
    return ruling.report(turns, change.turnsTaken.value_or(1));
}

void changeAlone(Ruling& ruling) {
    const Troops kind = ruling.ask(troops.required());
    const Stance before = ruling.ask(from);
    turnsToChange(ruling, bodyOf(ruling, kind, Allegiance::Imperial), before, ruling.ask(to));
}

void takeStance(Play& play, Stance stance) {
    const Unit unit = play.unit();
    play.set(unit.id, formation, formationIn(stance));
    play.set(unit.id, mounted, stance == Stance::DeepMassed ? isMounted(unit) : inSaddle(stance));
    play.unset(unit.id, forming);
    play.title(unit.is(status::hidden) ? msg("%1: change of formation", unit) : msg("%1: %2", unit, to.nameOf(stance)));
    if (unit.is(status::hidden))
        return;
    play.verdict(to.nameOf(stance));
    play.announce(Gravity::Routine, msg("%1: %2", unit, to.nameOf(stance)), unit.id);
}

/// False if the unit has no turn to spend on it.
bool spendTurn(Play& play, bool moving) {
    const Unit unit = play.unit();
    if (!play.allow(unit.get(changedOnTurn) != play.turn(), B4.reading(),
                    msg("They have changed formation once this turn")) ||
        (moving && !mayMove(play, unit)))
        return false;
    play.set(unit.id, changedOnTurn, play.turn());
    if (moving) {
        markMoved(play, unit.id);
        play.footnote(msg("It counts as moving, so they do not fire this turn"));
    }
    return true;
}

void changeInBattle(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: change of formation", unit));
    const bool moving = play.assume(countsAsMove);
    const Body body = bodyOf(play, unit.get(troops), allegianceOf(play.battle(), unit));
    play.row({.who = {.id = unit.id, .note = describeFormation(unit)}});
    Stance before = stanceOf(unit);
    Stance after = askStance(play, body, before);
    // Spreading out is free, but nobody mounts or dismounts by it.
    if (before == Stance::DeepMassed && after == Stance::Massed && isMounted(unit))
        after = Stance::MountedMass;
    else if (before == Stance::DeepMassed && after == Stance::MountedMass && !isMounted(unit))
        before = Stance::Massed;
    const auto taken = turnsToChange(play, body, before, after);
    if (!taken || (*taken > 0 && !spendTurn(play, moving)))
        return;
    takeStance(play, *taken > 1 ? Stance::Skirmish : after);
    if (*taken > 1) {
        play.set(unit.id, forming, after);
        play.detail(msg("They complete the change next turn"));
    }
    if (unit.is(status::hidden) || *taken == 0)
        return;
    play.instruct(*taken > 1 ? msg("%1 takes two turns: they complete the change next turn", to.nameOf(after))
                             : msg("It takes this turn"));
}

void completeChange(Play& play) {
    const Unit unit = play.unit();
    if (!isForming(unit))
        Ruling::refuse(msg("%1 are not changing formation", unit));
    const Stance after = unit.get(forming);
    play.heading(msg("%1: change of formation", unit), to.nameOf(after));
    play.because(after == Stance::SkirmishColumn ? B4.reading() : B5, msg("The second of two turns"));
    const bool moving = play.assume(countsAsMove);
    play.row({.who = {.id = unit.id, .note = msg("Forming: %1", to.nameOf(after))}});
    if (!play.assume(goesAhead))
        takeStance(play, Stance::Skirmish);
    else if (spendTurn(play, moving))
        takeStance(play, after);
}

} // namespace

void callForSecondSteps(Play& play) {
    const SideId side = play.battle().now.side;
    const auto isReady = [&](const Unit& unit) {
        return unit.side == side && isForming(unit) && unit.get(changedOnTurn) < play.turn();
    };
    for (const UnitId& id : play.battle().onTable(isReady))
        play.fallsDue(secondStepId, id, {});
}

Badge formationBadge(const Unit& unit) {
    if (isArtillery(unit))
        return {msg("Artillery"), Tone::Good};
    if (isForming(unit))
        return {msg("Forming"), Tone::Good};
    if (stanceOf(unit) == Stance::Skirmish)
        return {msg("Skirmish##formation"), Tone::Good};
    return {inSaddle(stanceOf(unit)) ? msg("Mounted") : to.nameOf(stanceOf(unit)), Tone::Good};
}

Text describeFormation(const Unit& unit) {
    if (isArtillery(unit))
        return msg("Artillery");
    if (isForming(unit))
        return msg("Forming: %1", to.nameOf(unit.get(forming)));
    const bool ridesDeep = isMounted(unit) && stanceOf(unit) == Stance::DeepMassed;
    return ridesDeep ? msg("Mounted deep mass") : to.nameOf(stanceOf(unit));
}

std::optional<Warning> formationFault(const Unit& unit, Allegiance army, const Fields& options) {
    const auto bar =
        isArtillery(unit) ? std::nullopt : barToStanding({unit.get(troops), army, options}, stanceOf(unit));
    return bar ? std::optional(Warning{bar->cite.rule, msg("%1: %2", unit, bar->why), unit.id}) : std::nullopt;
}

QList<Procedure> formationProcedures() {
    const auto word = [](const Text& spellings, Stance stance) {
        return OrderWord{spellings, {{to.key, to.write(stance)}}};
    };
    return {{.id = ProcedureId("bfe.change-formation"),
             .title = msg("Change formation"),
             .summary = msg("Also to mount or dismount, or to spread out after a gap."),
             .rules = {"B4", "B5", "B2"},
             .facts = {troops.required(), from, to, countsAsMove},
             .alone = changeAlone,
             .inBattle = changeInBattle,
             .subject = Subject::Unit,
             .who = msg("Which unit?"),
             .subjects = among([](const Battle& battle) { return ownFirst(battle); }),
             .phases = {phase::conduct},
             .words = {word(msg("line##quick entry"), Stance::Line), word(msg("column##quick entry"), Stance::Column),
                       word(msg("skirmish##quick entry"), Stance::Skirmish),
                       word(msg("skirmish column##quick entry"), Stance::SkirmishColumn),
                       word(msg("square##quick entry"), Stance::Square), word(msg("mass##quick entry"), Stance::Massed),
                       word(msg("mounted line##quick entry"), Stance::MountedLine),
                       word(msg("mounted column##quick entry"), Stance::MountedColumn),
                       word(msg("mounted mass##quick entry"), Stance::MountedMass)}},
            {.id = secondStepId,
             .title = msg("Complete the change"),
             .summary = msg("The second turn of a change of formation."),
             .rules = {"B5", "B4"},
             .facts = {goesAhead, countsAsMove},
             .inBattle = completeChange,
             .subject = Subject::Unit,
             .who = msg("Which unit?"),
             .subjects = among([](const Battle& battle) { return battle.onTable(isForming); }),
             .stillDue = [](const Battle& battle, const Due& due) {
                 return battle.onTable(isForming).contains(UnitId(due.subject));
             }}};
}

} // namespace adjutant::bfe
