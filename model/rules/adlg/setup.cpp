// Before the first move: initiative (A23) and ambushes (A17).
#include "model/rules/adlg/play.h"

namespace adjutant::adlg {
namespace {

enum class Sector : std::uint8_t { Centre, Side };

constexpr double ambushLine = 5;

const Count firstValue{"a-value", msg("Initiative value of the first army"), 0, 20};
const Count secondValue{"b-value", msg("Initiative value of the second army"), 0, 20};
const OneOf winner{"winner", msg("Wins the initiative")};
const OneOf attacker{"attacker", msg("Who attacks?")};
const OneOf movesFirst{"first", msg("Moves first")};
const Choice<Sector> sector{
    "sector", msg("In which sector?"), {{"centre", msg("The centre")}, {"side", msg("A side sector")}}};
const Measure fromCentre{"from-centre", msg("How many UD back from the middle of the table?"), 0, 100};
const UnitPicks ambushers{"units", msg("Which units lie in ambush?")};

int initiativeBonus(Ruling& ruling, int ours, int theirs) {
    return qBound(0, ours - theirs, chartFigure(ruling, chart::command, "most-initiative"));
}

/// The place in `armies` of the winner, or 2 for a tie.
qsizetype rollInitiative(Ruling& ruling, const QList<Alternative>& armies, std::array<int, 2> values, Dice dice) {
    const int ahead = values[0] >= values[1] ? 0 : 1;
    const int bonus = initiativeBonus(ruling, values.at(ahead), values.at(1 - ahead));
    if (bonus > 0)
        ruling.modifier(A23, bonus, msg("%1 adds the difference", armies[ahead].label));
    dice.label = ruling.isAhead() ? msg("Initiative") : msg("%1, then %2", armies[0].label, armies[1].label);
    QList<int> scores = ruling.rollInFull(dice).faces;
    scores.resize(2);
    scores[ahead] += bonus;
    const OneOf question = winner.among(armies + QList<Alternative>{{"none", msg("Neither: roll again")}});
    const int higher = scores[0] > scores[1] ? 0 : 1;
    const auto won =
        question.indexOf(ruling.report(question, question.alternatives[scores[0] == scores[1] ? 2 : higher].id));
    ruling.verdict(won == 2 ? msg("a tie: roll again (%1 to %2)", scores[0], scores[1])
                            : msg("initiative to %3 (%1 to %2)", scores[0], scores[1], armies[won].label));
    return won;
}

void loneInitiative(Ruling& ruling) {
    const int first = ruling.ask(firstValue);
    const int second = ruling.ask(secondValue);
    rollInitiative(ruling, {{"a", msg("The first army")}, {"b", msg("The second army")}}, {first, second},
                   Dice::faces("initiative", {}, 2));
}

struct Generalship {
    int halfTheValues = 0;
    bool hasStrategist = false;
};

Generalship generalshipOf(const QList<Command>& allCorps, const std::function<int(const QString& rankId)>& valueOf) {
    int sum = 0;
    bool hasStrategist = false;
    for (const Command& corps : allCorps) {
        sum += valueOf(idOf(rank, corps.get(rank)));
        hasStrategist = hasStrategist || corps.get(rank) == Rank::Strategist;
    }
    return {sum / 2, hasStrategist};
}

int armyValue(Play& play, const Side& side) {
    const auto [half, hasStrategist] = generalshipOf(play.battle().commandsOf(side.id), [&](const QString& rankId) {
        return chartFigure(play, chart::commanders, rankId, "value");
    });
    int value = play.figure(A23, half, msg("%1: half the commanders' values, rounded down", side));
    if (hasStrategist)
        value += play.modifier(A23, chartFigure(play, chart::command, "strategist"), msg("%1: a strategist", side));
    const auto scope = play.scope(side.id);
    const Text scouts = msg("%1: scouting", side);
    if (const int bonus = play.assume(scouting.labelled(scouts).withDefault(side.get(scouting))); bonus > 0)
        value += play.modifier(A23.as(Origin::Book), bonus, scouts);
    return value;
}

void initiative(Play& play) {
    const QList<Side> sides = play.battle().sides;
    const QList<SideId> ids{sides[0].id, sides[1].id};
    const QList<Alternative> armies = play.battle().choices(ids);
    const int first = armyValue(play, sides[0]);
    const int second = armyValue(play, sides[1]);
    const auto armyAt = [&](int place, int ours, int theirs) {
        return Party{
            ids[place], {}, msg("initiative %1", ours), Text::signedNumber(initiativeBonus(play, ours, theirs))};
    };
    play.row({armyAt(0, first, second), armyAt(1, second, first)});
    const auto won =
        rollInitiative(play, armies, {first, second}, Dice::faces("initiative", {}, 2).rolledBy(respelt<QString>(ids)));
    if (won == 2) {
        play.title(msg("Initiative is tied"));
        play.announce(Gravity::Routine, msg("A tie: roll again"));
        play.fallsDue(procedure::initiative, {}, msg("A tie: roll again"));
        return;
    }
    play.title(msg("%1: initiative won", sides[won]));
    const SideId attacking(play.ask(attacker.among(armies).withDefault(ids[won])));
    play.set(attacking, role, Role::Attacker);
    play.set(play.battle().enemyOf(attacking), role, Role::Defender);
    play.detail(msg("Attacker: %1", play.battle().nameOf(attacking)));
    const SideId leading(play.assume(movesFirst.among(armies).withDefault(attacking)));
    play.set(wholeBattle, field::firstSide, leading);
    play.announce(Gravity::Routine, msg("%1: initiative won", sides[won]), ids[won]);
    play.instruct(msg("Attacker: %1", play.battle().nameOf(attacking)));
    play.instruct(msg("First to move: %1", play.battle().nameOf(leading)));
}

std::optional<Bar> barToInitiative(const Battle& battle, const RecordId& /*subject*/) {
    if (!battle.now.side.isEmpty() || battle.sides.first().fields.contains(role.key))
        return Bar{A23, msg("The initiative is rolled for once, before the battle")};
    return {};
}

bool mayAmbush(Ruling& ruling) {
    ruling.show(diagram::ambushes());
    const bool reachesMiddle = ruling.ask(role) == Role::Defender && ruling.ask(sector) == Sector::Side;
    if (reachesMiddle)
        ruling.because(A17, msg("In a side sector the defender's ambushes may reach the middle of the table"));
    const bool allowed = reachesMiddle || ruling.ask(fromCentre) >= ambushLine;
    if (allowed && !reachesMiddle)
        ruling.because(A17, msg("It is 5 UD or more from the middle of the table"));
    return ruling.allow(allowed, A17, msg("This ambush must be 5 UD or more from the middle of the table"));
}

void ambush(Play& play) {
    const Battle& battle = play.battle();
    const Side side = play.side();
    play.heading(msg("%1: an ambush", side));
    if (side.fields.contains(role.key))
        play.know(role, side.get(role));
    if (!mayAmbush(play))
        return;
    play.because(A16, msg("Units in ambush must be in their general's command range too"));
    const UnitIds hidden = play.ask(ambushers.among(battle.choices(
        battle.onTable([&](const Unit& unit) { return unit.side == side.id && !unit.is(status::hidden); }))));
    if (hidden.isEmpty())
        play.detail(msg("Nobody is hidden"));
    else
        play.detail(plural(hidden.size(), "%n unit is hidden", "%n units are hidden"));
    for (const UnitId& unit : hidden)
        play.give(unit, status::hidden);
}

} // namespace

int initiativeOf(const Army& army, const Charts& charts) {
    const auto [half, hasStrategist] = generalshipOf(army.commands, [&](const QString& rankId) {
        return figureIn(charts, chart::commanders, cellKey(rankId, "value"));
    });
    return half + (hasStrategist ? figureIn(charts, chart::command, "strategist") : 0) + army.get(scouting);
}

QList<Procedure> setupProcedures() {
    return {{.id = procedure::initiative,
             .title = msg("Initiative"),
             .summary = msg("A die each. The army with the higher value adds the difference."),
             .rules = {"A23"},
             .facts = {firstValue, secondValue, scouting, attacker, movesFirst},
             .scopes = {{"{side}", {scouting.key}}},
             .alone = loneInitiative,
             .inBattle = initiative,
             .permit = {.bar = barToInitiative},
             .phases = {phase::initiative},
             .offered = [](const Battle& battle) { return battle.now.side.isEmpty(); }},
            {.id = ProcedureId("adlg.ambush"),
             .title = msg("Lay an ambush"),
             .summary = msg("Checks the place, and hides the units until they act or are revealed."),
             .rules = {"A17", "A16"},
             .facts = {role, sector, fromCentre, ambushers},
             .alone = mayAmbush,
             .inBattle = ambush,
             .subject = Subject::Side,
             .who = msg("Whose ambush?"),
             .permit = {.cite = A17, .phases = {phase::initiative, phase::deployment}},
             .phases = {phase::deployment}}};
}

} // namespace adjutant::adlg
