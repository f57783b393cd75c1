// A cohesion point won back (A26, A34).
#include "model/battle/permit.h"
#include "model/rules/adlg/play.h"

namespace adjutant::adlg {
namespace {

enum class Nearness : std::uint8_t { Far, Near, Melee };

const ProcedureId rallying{"adlg.rally"};
const Choice<Nearness> nearness = Choice<Nearness>{
    "enemy",
    msg("The nearest enemy"),
    {{"far", msg("Beyond 4 UD")},
     {"near", msg("Within 4 UD")},
     {"melee", msg("In melee")}}}.withDefault(Nearness::Near);
const Count needs{"needs", msg("Score needed"), -20, 30};
const YesNo rallied{"rallied", msg("It regains a point")};

int scoreToRally(Ruling& ruling, Nearness enemy) {
    const int basic =
        ruling.figure(A26, chartFigure(ruling, chart::rally, idOf(nearness, enemy)), nearness.nameOf(enemy));
    return ruling.report(needs, basic - ruling.ownModifier());
}

bool rollRally(Ruling& ruling, int score) {
    return ruling.report(rallied, ruling.test(Dice::sum("rally", msg("Rally")).atLeast(score)));
}

/// Nothing if its corps cannot pay for the attempt.
std::optional<Nearness> attempt(Play& play, const Unit& unit) {
    if (!unit.onTable() || !isDisordered(unit))
        Ruling::refuse(msg("%1: there is no cohesion to regain", unit));
    const Nearness enemy =
        play.assume(nearness.withDefault(play.battle().engagementOf(unit.id) ? Nearness::Melee : Nearness::Near));
    if (!payForRally(play, unit, idOf(nearness, enemy)))
        return {};
    markActed(play, unit.id, rallying);
    return enemy;
}

void rally(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: rally", play.battle().labelOf(unit.id)));
    const auto enemy = attempt(play, unit);
    if (!enemy)
        return;
    const int score = scoreToRally(play, *enemy);
    play.row({.who = {unit.id, {}, nearness.nameOf(*enemy)}, .scores = {{msg("Needs"), msg("%1+", score)}}});
    if (rollRally(play, score)) {
        regainCohesion(play, unit.id, 1);
    } else {
        play.detail(msg("No point is regained"));
        play.announce(Gravity::Routine, msg("%1 do not rally", unit), unit.id);
    }
}

UnitIds disorderedUnits(const Battle& battle) {
    return battle.likelyFirst(battle.onTable(isDisordered),
                              [&](const Unit& unit) { return unit.side == battle.now.side; });
}

} // namespace

void regainCohesion(Play& play, const UnitId& unit, int amount) {
    const Unit was = play.unit(unit);
    const int regained = play.restore(unit, amount);
    if (was.is(status::hidden))
        return;
    if (regained == 0) {
        play.detail(msg("Already at its starting strength"));
        return;
    }
    play.detail(msg("%1: %2 → %3", play.battle().labelOf(unit), was.strength(), was.strength() + regained));
    play.announce(Gravity::Routine, msg("%1 rally", was), unit);
    play.instruct(was.is(routed) ? msg("Put %1 on the table", was.tag)
                                 : plural(regained, "Take %n marker off %1", "Take %n markers off %1", was.tag));
}

void rallyAloud(Play& play, const UnitId& unit) {
    if (attempt(play, play.unit(unit)))
        regainCohesion(play, unit, 1);
}

QList<Question> rallyFacts() {
    return QList<Question>{nearness} + rallyOrderFacts();
}

QList<Procedure> rallyProcedures() {
    const auto word = [](const Text& spellings, Nearness enemy) {
        return OrderWord{spellings, {{nearness.key, nearness.write(enemy)}}};
    };
    return {{.id = rallying,
             .title = msg("Rally"),
             .summary = msg("A disordered unit tries to regain a cohesion point."),
             .rules = {"A26", "A34"},
             .facts = rallyFacts(),
             .alone = [](Ruling& ruling) { rollRally(ruling, scoreToRally(ruling, ruling.ask(nearness))); },
             .inBattle = rally,
             .subject = Subject::Unit,
             .who = msg("Who rallies?"),
             .subjects = among(disorderedUnits),
             .permit = {.cite = A23, .often = Often::OnceASequence, .bar = barOutOfTurn},
             .phases = {phase::movement},
             .words = {word(msg("far##quick entry"), Nearness::Far), word(msg("near##quick entry"), Nearness::Near)},
             .slateTitle = msg("Rallies")}};
}

} // namespace adjutant::adlg
