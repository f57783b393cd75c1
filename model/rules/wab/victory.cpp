#include "model/rules/wab/victory.h"

#include "model/rules/wab/army_list.h"
#include "model/rules/wab/elephants.h"
#include "model/rules/wab/wording.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

const YesNo endsNow = YesNo{"end", msg("Does the battle end now?")}.withDefault(true);
const Count addedPoints = Count{"points", msg("Victory points to add"), -9999, 9999}.required().hinted(
    msg("For a slain general, captured standards, ground held: whatever your scenario gives."));

struct VictoryScore {
    Points total;
    QList<Reason> breakdown;

    void add(Cite cite, Points points, const Text& why) {
        total += points;
        if (points != 0)
            breakdown << Reason{cite.rule, cite.origin, why, toText(points)};
    }
};

Points worthOf(const Battle& battle, const Unit& unit) {
    return unit.fields.contains(field::statedPoints.key)
               ? Points::fromDouble(unit.get(field::statedPoints))
               : costOf(unit, unit.startStrength(), isPoorlyTrained(battle, unit));
}

bool isLost(const Unit& unit) {
    return unit.is(status::destroyed) || unit.is(leftTable);
}

void addTrophies(VictoryScore& score, const Battle& battle, const SideId& side) {
    const auto worth = [&](const char* cell) { return figureOf(battle.charts, chart::victory, cell); };
    for (const Unit& unit : battle.unitsOf(battle.enemyOf(side))) {
        if (roleOf(unit) == Role::General && unit.is(status::destroyed))
            score.add(W50, worth("general"), fromAnotherEdition(msg("The general is dead")));
        if (unit.get(state::standardTaken))
            score.add(W50, worth("standard"), fromAnotherEdition(msg("%1: standard captured", unit)));
    }
    score.add(W50, worth("quarter") * battle.side(side).get(state::quarters),
              fromAnotherEdition(state::quarters.label));
}

VictoryScore victoryScoreOf(const Battle& battle, const SideId& side) {
    VictoryScore score;
    for (const Unit& unit : battle.units) {
        const Unit* host = hostOf(battle, unit);
        const bool runs = unit.onTable() && (unit.is(fleeing) || (host && host->is(fleeing)));
        if (unit.side == side || !(isLost(unit) || runs || unit.is(stampeding)))
            continue;
        const Text lost = unit.is(leftTable) ? msg("%1: off the table", unit) : msg("%1: destroyed", unit);
        if (isElephant(unit))
            score.add(W10,
                      elephantVictoryPoints(worthOf(battle, unit),
                                            isLost(unit) ? ElephantState::Dead : ElephantState::Stampeding),
                      isLost(unit) ? lost : msg("%1: stampeding, half points", unit));
        else
            score.add(W36, worthOf(battle, unit), isLost(unit) ? lost : msg("%1: fleeing", unit));
        if (roleOf(unit) == Role::ArmyStandard && unit.is(status::destroyed))
            score.add(battle.charts.isHouse(chart::victory, "army-standard") ? W36.as(Origin::House) : W36,
                      figureOf(battle.charts, chart::victory, "army-standard"), msg("Army standard"));
    }
    if (battle.option(option::trophies))
        addTrophies(score, battle, side);
    score.add(playersOwn, battle.side(side).get(state::otherVictoryPoints), state::otherVictoryPoints.label);
    return score;
}

struct Muster {
    int left = 0;
    int start = 0;
    int breaksAt = 0;

    bool isBroken() const { return start > 0 && left <= breaksAt; }
};

Muster musterOf(const Battle& battle, const SideId& side) {
    Muster muster;
    for (const Unit& unit : battle.units) {
        muster.start += unit.side == side ? unit.startStrength() : 0;
        muster.left += unit.side == side && !isLost(unit) ? unit.strength() : 0;
    }
    muster.breaksAt = muster.start * figureOf(battle.charts, chart::victory, "break-percent") / 100;
    return muster;
}

Gauge modelsGauge(const Muster& muster) {
    return {.kind = Gauge::Kind::Meter,
            .label = msg("Models"),
            .value = static_cast<double>(muster.left),
            .limit = static_cast<double>(muster.start),
            .reading = muster.isBroken() ? msg("Broken") : msg("Breaks at %1", muster.breaksAt),
            .tone = muster.isBroken() ? Tone::Bad : Tone::Plain,
            .breakdown = {{W36.rule, W36.origin, msg("The army breaks when this many models are left"),
                           Text::number(muster.breaksAt)}}};
}

/// Familiarity, fear of the unknown and the scare tactic, in one line. Nothing if none of them is in play.
std::optional<Gauge> elephantGauge(const Battle& battle, const SideId& side) {
    const Familiarity familiarity = familiarityOf(battle, side);
    const bool scares = hasScareTactic(battle, side);
    if (!hasElephants(battle, battle.enemyOf(side)) || (familiarity == Familiarity::Unknown && !scares))
        return {};
    const bool afraid = fearsTheUnknown(battle, side);
    Gauge gauge{.label = msg("Elephants"), .tone = afraid ? Tone::Bad : Tone::Plain};
    if (familiarity != Familiarity::Unknown) {
        gauge.reading = afraid ? msg("Fear of the unknown") : list::familiarity.nameOf(familiarity);
        gauge.breakdown << Reason{W16.rule, W16.origin, list::familiarity.nameOf(familiarity)};
    }
    if (afraid)
        gauge.breakdown << Reason{W19.rule, W19.origin,
                                  msg("Fear of the unknown: elephants cause terror in all this army's infantry")};
    if (scares) {
        const int turn = battle.side(side).get(state::scareTurn);
        const Text tactic = turn == 0 ? msg("Scare ready") : msg("Scare spent");
        gauge.reading = gauge.reading.isEmpty() ? tactic : msg("%1 · %2", gauge.reading, tactic);
        gauge.breakdown << Reason{W17.rule, W17.origin,
                                  turn == 0 ? msg("Has a scare tactic")
                                            : msg("Its scare tactic was used on turn %1", turn)};
    }
    return gauge;
}

void armyBreaks(Play& play) {
    const Muster muster = musterOf(play.battle(), play.side().id);
    play.heading(msg("%1: the army is broken", play.battle().nameOf(play.subject())));
    play.because(play.charts().isHouse(chart::victory, "break-percent") ? W36.as(Origin::House) : W36,
                 msg("%1 of its %2 models are left", muster.left, muster.start));
    if (play.ask(endsNow))
        giveVerdict(play);
    else
        play.announce(Gravity::Grave, msg("%1 is broken, but play goes on", play.side()), play.subject());
}

void addPoints(Play& play) {
    const int points = play.ask(addedPoints);
    play.add(play.side().id, state::otherVictoryPoints, points);
    play.title(msg("%1: %2 victory points", play.battle().nameOf(play.subject()), Text::signedNumber(points)));
}

} // namespace

QList<Gauge> gaugesOf(const Battle& battle, const SideId& side) {
    const VictoryScore score = victoryScoreOf(battle, side);
    QList<Gauge> gauges{{.kind = Gauge::Kind::Score,
                         .label = msg("Victory points"),
                         .value = score.total.toDouble(),
                         .breakdown = score.breakdown},
                        modelsGauge(musterOf(battle, side))};
    if (const std::optional<Gauge> elephants = elephantGauge(battle, side))
        gauges << *elephants;
    return gauges;
}

void watchBreakPoints(Play& play) {
    for (const Side& side : Snapshot(play.battle().sides)) {
        const bool broken = musterOf(play.battle(), side.id).isBroken();
        if (broken == side.get(state::armyBroken))
            continue;
        play.set(side.id, state::armyBroken, broken);
        if (broken)
            play.fallsDue(procedure::armyBroken, side.id, msg("Down to its break point"));
    }
}

void giveVerdict(Play& play) {
    const Battle& battle = play.battle();
    std::array sides{battle.sides[0].id, battle.sides[1].id};
    const auto standing = [&](const SideId& side) {
        return std::pair(!musterOf(battle, side).isBroken(), victoryScoreOf(battle, side).total);
    };
    std::ranges::sort(sides, std::greater(), standing);
    for (const SideId& side : sides)
        for (const Reason& line : victoryScoreOf(battle, side).breakdown)
            play.because(line.origin == Origin::House ? playersOwn
                         : line.rule == W10.rule      ? W10
                         : line.rule == W50.rule      ? W50
                                                      : W36,
                         msg("%1 scores %2. %3", battle.nameOf(side), line.amount, line.text));
    const auto [winnerStands, won] = standing(sides[0]);
    const auto [loserStands, lost] = standing(sides[1]);
    const Text winner = battle.nameOf(sides[0]);
    if (winnerStands != loserStands)
        play.endBattle(sides[0],
                       msg("Victory for %1: the enemy is broken. Victory points: %2 to %3", winner, won, lost));
    else if (won != lost)
        play.endBattle(sides[0], msg("Victory for %1, by %2 victory points to %3", winner, won, lost));
    else
        play.endBattle({}, msg("A draw, at %1 victory points each", won));
}

QList<Procedure> victoryProcedures() {
    return {{.id = procedure::armyBroken,
             .title = msg("Army broken"),
             .summary = msg("An army has fallen to its break point."),
             .rules = {"W36"},
             .facts = {endsNow},
             .inBattle = armyBreaks,
             .subject = Subject::Side,
             .who = msg("Which army?"),
             .offered = [](const Battle& battle) { return battle.isDue(procedure::armyBroken); },
             .stillDue = [](const Battle& battle,
                            const Due& owed) { return musterOf(battle, SideId(owed.subject)).isBroken(); }},
            {.id = ProcedureId("wab.add-victory-points"),
             .title = msg("Add victory points"),
             .summary = msg("Whatever your scenario gives."),
             .rules = {"W36"},
             .facts = {addedPoints},
             .inBattle = addPoints,
             .subject = Subject::Side,
             .who = msg("Which army?")}};
}

} // namespace adjutant::wab
