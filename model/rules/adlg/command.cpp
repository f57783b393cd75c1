// Command points and hesitant corps (A24).
#include "model/rules/adlg/fight.h"

namespace adjutant::adlg {
namespace {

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

bool isOnTable(const Battle& battle, const Command& corps) {
    return !battle.onTable([&](const Unit& unit) { return unit.command == corps.id; }).isEmpty();
}

bool mayHesitate(const Battle& battle, const Command& corps) {
    return corps.get(unreliable) || isAllied(corps, battle.side(corps.side), battle.commandsOf(corps.side));
}

void testResolve(Play& play, const Command& corps, const CommandRoll& rolled) {
    const int face = rolled.face;
    const Text points = plural(rolled.points, "%n command point", "%n command points");
    if (corps.get(resolve) == Resolve::Untested) {
        const bool hesitates =
            mayHesitate(play.battle(), corps) && face <= chartFigure(play, chart::command, "hesitates");
        play.set(corps.id, resolve, hesitates ? Resolve::Hesitant : Resolve::Committed);
        if (hesitates) {
            play.verdict(msg("The corps hesitates"), Tone::Bad, points);
            play.detail(msg("The corps hesitates"));
            play.turningPoint();
            play.announce(Gravity::Notable, msg("%1 hesitates", corps), corps.id);
        }
    } else if (corps.get(resolve) == Resolve::Hesitant) {
        const bool commits = face >= chartFigure(play, chart::command, "commits");
        const Text news = commits ? msg("The corps hesitates no more") : msg("The corps still hesitates");
        play.verdict(news, commits ? Tone::Good : Tone::Bad, points);
        play.detail(news);
        play.announce(Gravity::Notable, commits ? msg("%1 hesitates no more", corps) : msg("%1 still hesitates", corps),
                      corps.id);
        if (commits)
            play.set(corps.id, resolve, Resolve::Committed);
    }
}

void grant(Play& play, const Command& corps, int points) {
    play.set(corps.id, commandPoints, points);
    play.set(corps.id, pointsRolled, points);
    const Text news = plural(points, "%1: %n command point", "%1: %n command points", corps);
    play.title(news);
    play.announce(Gravity::Routine, news, corps.id);
}

Text describeCommander(const Play& play, const Command& corps) {
    if (corps.get(commanderLost))
        return msg("lost##commander");
    QList<Text> notes{rank.nameOf(corps.get(rank))};
    if (corps.get(resolve) == Resolve::Hesitant)
        notes << msg("hesitant until he rolls %1", figureIn(play.charts(), chart::command, "commits"));
    else if (corps.get(resolve) == Resolve::Untested && mayHesitate(play.battle(), corps))
        notes << msg("hesitates on a %1", figureIn(play.charts(), chart::command, "hesitates"));
    return dotted(notes);
}

void commandRoll(Play& play) {
    const Command corps = play.command();
    play.heading(msg("%1: command points", corps));
    play.row({{corps.id, {}, describeCommander(play, corps)}});
    play.set(corps.id, freePoint, !corps.get(commanderLost));
    if (corps.get(commanderLost)) {
        play.because(A24.as(Origin::Book), msg("Your book gives the points of a corps that has lost its commander"));
        grant(play, corps, play.report(commandPoints, play.ask(commandPoints.required())));
        return;
    }
    if (corps.get(resolve) == Resolve::Hesitant)
        play.because(
            A24, msg("It hesitates until it rolls %1 or is attacked", chartFigure(play, chart::command, "commits")));
    else if (corps.get(resolve) == Resolve::Untested && mayHesitate(play.battle(), corps))
        play.because(A24, msg("An allied or unreliable corps hesitates on a first roll of %1",
                              chartFigure(play, chart::command, "hesitates")));
    const CommandRoll rolled = rollPoints(play, corps.get(rank));
    grant(play, corps, rolled.points);
    testResolve(play, corps, rolled);
}

} // namespace

void callForCommandRolls(Play& play) {
    const Battle& battle = play.battle();
    for (const Command& corps : Snapshot(battle.commands))
        play.unset(corps.id, pointsRolled);
    for (const Command& corps : battle.commandsOf(battle.now.side)) {
        if (const bool fighting = isCommanderInMelee(battle, corps.id); fighting != corps.get(inMeleeAtStart))
            play.set(corps.id, inMeleeAtStart, fighting);
        if (isOnTable(battle, corps))
            play.fallsDue(procedure::commandPoints, corps.id, {});
    }
}

void endMovement(Play& play) {
    const SideId side = play.battle().now.side;
    for (const Command& corps : play.battle().commandsOf(side)) {
        play.unset(corps.id, commandPoints);
        play.unset(corps.id, freePoint);
        // Its first roll was made aloud, so the next is not its first.
        if (corps.get(resolve) == Resolve::Untested && isOnTable(play.battle(), corps))
            play.set(corps.id, resolve, Resolve::Committed);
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
    play.announce(Gravity::Routine, msg("%1 hesitates no more", corps), corps.id);
}

std::optional<Bar> barOutOfTurn(const Battle& battle, const RecordId& subject) {
    const SideId side = battle.sideOf(subject);
    if (battle.now.side.isEmpty() || side == battle.now.side)
        return {};
    return Bar{A23, msg("It is not the turn of %1", battle.nameOf(side))};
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
             .permit = {.cite = A24, .often = Often::OnceASequence, .bar = barOutOfTurn},
             .slateTitle = msg("Command points")}};
}

} // namespace adjutant::adlg
