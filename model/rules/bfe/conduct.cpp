// The conduct roll (B8), whose chart is the book's (B9), and who has moved (B7).
#include "model/battle/permit.h"
#include "model/rules/bfe/bfe.h"

#include <algorithm>

namespace adjutant::bfe {
namespace {

enum class Conduct : std::uint8_t { Free, Halts, MustMove };

const ProcedureId conductId{"bfe.conduct"};
const ProcedureId movesId{"bfe.moves"};

const Choice<Conduct> conduct{
    "conduct",
    msg("Conduct"),
    {{"free", msg("Moves or stays, as you wish")}, {"halts", msg("May not move")}, {"must-move", msg("Must move")}}};
const Choice<bool> rallies{
    "rallies", msg("Rally"), {{"stays-shaken", msg("Stays Shaken")}, {"rallies", msg("Rallies")}}};
const UnitPicks movers{"units", msg("Who has moved?")};
const UnitPicks furtherMovers{"further-units", msg("Who else has moved?")};

/// The kept charts have a row for each face. A modified score beyond them is asked every time.
template <class Q>
typename Q::Type readChart(Play& play, const Q& question, const ChartId& chart, int score, const QString& column) {
    if (score < 1 || score > 6)
        return play.ask(question.hinted(msg("Read it from your book.")));
    return play.fromBook(question, chart, cellKey(QString::number(score), column));
}

void rollForConduct(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: conduct", unit));
    play.because(B8, unit.is(shaken) ? msg("The conduct chart decides its move, and whether it rallies")
                                     : msg("The conduct chart decides its move"));
    play.row({.who = {.id = unit.id, .note = unit.is(shaken) ? msg("Shaken") : Text()}});
    const int modifier = play.ownModifier();
    const int score = play.roll(Dice::sum("conduct", conduct.label)) + modifier;
    const Allegiance loyalty = allegianceOf(play.battle(), unit);
    const QString army = allegiance.write(loyalty).toString();
    const Text lookUp =
        withCommas({allegiance.nameOf(loyalty), unit.is(shaken) ? msg("Shaken") : Text(), msg("score %1", score)});

    const Conduct read = readChart(play, conduct.labelled(msg("Conduct: %1", lookUp)), chart::conduct, score,
                                   unit.is(shaken) ? army + "+shaken" : army);
    const Conduct result = play.report(conduct, read);
    play.because(B9, conduct.nameOf(result));
    play.verdict(conduct.nameOf(result), result == Conduct::Free ? Tone::Good : Tone::Plain);
    play.detail(conduct.nameOf(result));
    play.clear(unit.id, halted);
    if (result == Conduct::Halts) {
        halt(play, unit.id);
    } else if (result == Conduct::MustMove) {
        markMoved(play, unit.id);
        play.announce(Gravity::Notable, msg("%1 must move", unit), unit.id);
    } else {
        play.announce(Gravity::Routine, msg("%1 act as you wish", unit), unit.id);
    }

    if (!unit.is(shaken))
        return;
    const bool rallied =
        play.report(rallies, readChart(play, rallies.labelled(msg("Rally: %1", lookUp)), chart::rally, score, army));
    play.detail(rallies.nameOf(rallied));
    play.verdict(conduct.nameOf(result), rallied ? Tone::Good : Tone::Bad, rallies.nameOf(rallied));
    if (!rallied) {
        play.instruct(msg("%1 stays Shaken", unit.tag));
        return;
    }
    play.clear(unit.id, shaken);
    play.announce(Gravity::Notable, msg("%1 rally", unit), unit.id);
    play.instruct(msg("Take the Shaken marker off %1", unit.tag));
}

/// A program gives the whole list. A slate asks only for those that are not marked yet, so that it may be left alone.
UnitIds whoHasMoved(Play& play, const UnitIds& own, const UnitIds& already) {
    const Battle& battle = play.battle();
    UnitIds others = own;
    others.removeIf([&](const UnitId& id) { return already.contains(id); });
    const UnitPicks question =
        furtherMovers.among(battle.choices(others)).labelled(already.isEmpty() ? movers.label : furtherMovers.label);
    if (play.isAhead() && !play.maybe(movers.among(battle.choices(own))))
        return already + play.ask(question.withDefault({}));
    if (const auto further = others.isEmpty() ? std::nullopt : play.maybe(question))
        return already + *further;
    return play.ask(movers.among(battle.choices(own)).withDefault(already));
}

void recordMoves(Play& play) {
    const Battle& battle = play.battle();
    const auto isOwn = [&](const Unit& unit) { return unit.side == battle.now.side; };
    const UnitIds own = battle.onTable(isOwn);
    const UnitIds already = battle.onTable([&](const Unit& unit) { return isOwn(unit) && unit.is(moved); });
    play.because(B7, msg("A unit does not both move and fire"));
    play.row({.who = {battle.now.side}});
    const UnitIds picked = whoHasMoved(play, own, already);
    QList<Text> names;
    for (const UnitId& id : own) {
        const auto scope = play.scope(id);
        if (!picked.contains(id)) {
            play.clear(id, moved);
        } else if (already.contains(id) || mayMove(play, play.unit(id))) {
            markMoved(play, id);
            names << battle.nameOf(id);
        }
    }
    play.title(names.isEmpty() ? msg("Nobody moves") : plural(names.size(), "%n unit moves", "%n units move"));
    play.detail(Text::list(names));
    if (battle.units == play.before().units) {
        play.passQuietly();
        return;
    }
    play.announce(Gravity::Routine,
                  names.isEmpty() ? msg("Nobody moves") : plural(names.size(), "%n unit moves", "%n units move"),
                  battle.now.side);
    if (!names.isEmpty())
        play.instruct(msg("No fire this turn from %1", Text::list(names)));
}

} // namespace

bool mayMove(Play& play, const Unit& unit) {
    return play.allow(unit.get(firedOnTurn) != play.turn(), B7, msg("%1 have fired, and so may not move", unit)) &&
           play.allow(!unit.is(halted), B9, msg("%1 were halted by their conduct roll", unit));
}

void halt(Play& play, const UnitId& unit) {
    play.give(unit, halted, play.turn());
    play.announce(Gravity::Notable, msg("%1 may not move", play.unit(unit)), unit);
}

void markMoved(Play& play, const UnitId& unit) {
    play.clear(unit, halted);
    play.give(unit, moved, play.turn());
}

void callForConduct(Play& play) {
    const SideId side = play.battle().now.side;
    const UnitIds own = play.battle().onTable([&](const Unit& unit) { return unit.side == side; });
    for (const UnitId& id : own)
        if (!hasActed(play.battle(), id, conductId, Often::OnceATurn))
            play.fallsDue(conductId, id, {});
    callForSecondSteps(play);
    callForSpreading(play);
    if (!own.isEmpty())
        play.fallsDue(movesId, {}, {});
}

QList<Procedure> conductProcedures() {
    return {{.id = conductId,
             .title = msg("Conduct"),
             .summary = msg("A D6 for each unit. What your chart says for each score is asked once."),
             .rules = {"B8", "B9"},
             .facts = {conduct, rallies},
             .inBattle = rollForConduct,
             .subject = Subject::Unit,
             .who = msg("Which unit?"),
             .subjects = among([](const Battle& battle) { return ownFirst(battle); }),
             .permit = {.cite = B8, .often = Often::OnceATurn},
             .slateTitle = msg("Conduct rolls")},
            {.id = movesId,
             .title = msg("Moves"),
             .summary = msg("Mark the units that have moved. They will not fire this turn."),
             .rules = {"B7"},
             .facts = {movers, furtherMovers},
             .scopes = {{"{unit}", {}}},
             .inBattle = recordMoves,
             .phases = {phase::conduct}}};
}

} // namespace adjutant::bfe
