// The conduct roll (B8), whose chart is the book's (B9), and who has moved (B7).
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
    const int modifier = play.ownModifier();
    const int score = play.roll(Dice::sum("conduct", conduct.label)) + modifier;
    const QString army = allegiance.write(allegianceOf(play.battle(), unit)).toString();

    const Conduct read = readChart(play, conduct.labelled(msg("What does your conduct chart say for a %1?", score)),
                                   chart::conduct, score, unit.is(shaken) ? army + "+shaken" : army);
    const Conduct result = play.report(conduct, read);
    play.because(B9, conduct.nameOf(result));
    play.verdict(conduct.nameOf(result), result == Conduct::Free ? Tone::Good : Tone::Plain);
    play.detail(conduct.nameOf(result));
    play.clear(unit.id, halted);
    if (result == Conduct::Halts)
        play.give(unit.id, halted, play.turn());
    else if (result == Conduct::MustMove)
        markMoved(play, unit.id);

    if (!unit.is(shaken))
        return;
    const bool rallied = play.report(
        rallies, readChart(play, rallies.labelled(msg("Does it rally on a %1?", score)), chart::rally, score, army));
    play.detail(rallies.nameOf(rallied));
    if (rallied)
        play.clear(unit.id, shaken);
}

void recordMoves(Play& play) {
    const Battle& battle = play.battle();
    const auto isOwn = [&](const Unit& unit) { return unit.side == battle.now.side; };
    const UnitIds own = battle.onTable(isOwn);
    const UnitIds already = battle.onTable([&](const Unit& unit) { return isOwn(unit) && unit.is(moved); });
    play.because(B7, msg("A unit does not both move and fire"));
    const UnitIds picked = play.ask(movers.among(battle.choices(own)).withDefault(already));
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
}

} // namespace

bool mayMove(Play& play, const Unit& unit) {
    return play.allow(unit.get(firedOnTurn) != play.turn(), B7, msg("%1 have fired, and so may not move", unit)) &&
           play.allow(!unit.is(halted), B9, msg("%1 were halted by their conduct roll", unit));
}

void markMoved(Play& play, const UnitId& unit) {
    play.clear(unit, halted);
    play.give(unit, moved, play.turn());
}

void callForConduct(Play& play) {
    const SideId side = play.battle().now.side;
    const UnitIds own = play.battle().onTable([&](const Unit& unit) { return unit.side == side; });
    for (const UnitId& id : own)
        play.fallsDue(conductId, id, {});
    callForSecondSteps(play);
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
             .subjects = among([](const Battle& battle) { return ownFirst(battle); })},
            {.id = movesId,
             .title = msg("Moves"),
             .summary = msg("Mark the units that have moved. They will not fire this turn."),
             .rules = {"B7"},
             .facts = {movers},
             .scopes = {{"{unit}", {}}},
             .inBattle = recordMoves,
             .phases = {phase::conduct}}};
}

} // namespace adjutant::bfe
