// What to remember in each phase, for just the troops in this battle.
#include "model/rules/adlg/play.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

/// Hidden units are left out, or a reminder would give them away.
bool anyInSight(const Battle& battle, const std::function<bool(const Unit&)>& wanted) {
    return !battle.onTable([&](const Unit& unit) { return !unit.is(status::hidden) && wanted(unit); }).isEmpty();
}

bool anyOf(const Battle& battle, Class kind) {
    return anyInSight(battle, [kind](const Unit& unit) { return classOf(unit) == kind; });
}

QList<Reminder> ofWeights(const Battle& battle) {
    if (!lacksWeights(battle))
        return {};
    return {{A19.rule, msg("Weighted demoralisation changes nothing until you give the weights, with “Weights”.")}};
}

QList<Reminder> ofDeployment() {
    return {{A16.rule, msg("Corps stand as left wing, centre and right wing, in rectangles that do not overlap."),
             diagram::deployment()},
            {A16.rule, msg("Every unit, ambushes too, is in its general's command range.")},
            {A16.rule, msg("Only the zones' order matters. Units stand anywhere in their own.")},
            {A17.rule, msg("Ambushes stay 5 UD from the middle, but the defender's may reach it in the side sectors."),
             diagram::ambushes()}};
}

QList<Reminder> ofMovement(const Battle& battle) {
    QList<Reminder> reminders;
    QList<Text> ranges;
    for (const Command& corps : battle.commandsOf(battle.now.side)) {
        if (corps.get(resolve) == Resolve::Hesitant)
            reminders << Reminder{A24.rule, msg("%1 hesitates until he rolls %2 or is attacked.", corps,
                                                battle.charts.at(chart::command, "commits").toInt())};
        if (corps.get(inMeleeAtStart))
            reminders << Reminder{A4.rule, msg("%1 began the phase in melee: each order costs 1 more.", corps)};
        if (!corps.get(commanderLost))
            ranges << msg("%1 %2 UD", corps,
                          battle.charts.at(chart::commanders, cellKey(idOf(rank, corps.get(rank)), "range")).toInt());
    }
    if (!ranges.isEmpty())
        reminders << Reminder{A24.rule, msg("Command range: %1.", Text::list(ranges))}
                  << Reminder{A3.rule, msg("Measure as if the general stood on a 1 UD square.")};
    if (anyInSight(battle, [&](const Unit& unit) { return unit.side == battle.now.side && unit.get(impetuous); }))
        reminders << Reminder{A10.rule, msg("No uncontrolled charge ends in penalising terrain.")};
    reminders << Reminder{A6.rule, msg("No zone of control in, into or from terrain that penalises the unit.")};
    if (anyOf(battle, Class::LightInfantry))
        reminders << Reminder{A12.rule, msg("Light infantry that a heavy unit contacts in the open is destroyed.")};
    return reminders;
}

QList<Reminder> ofShooting(const Battle& battle) {
    if (!anyInSight(battle, canShoot))
        return {};
    const auto range = [&](const char* row) { return figureIn(battle.charts, chart::shooting, row); };
    return {{A26.rule, msg("Ranges in UD: javelin %1, sling %2, light or mounted bow %3, foot bow %4.",
                           range("javelin"), range("sling"), range("light-bow"), range("foot-bow"))},
            {A32.rule,
             msg("Units with the same target shoot together: +1 for each extra one, or half if light, at most +%1.",
                 range("most-extra"))}};
}

QList<Reminder> ofMelee(const Battle& battle) {
    QList<Reminder> reminders;
    if (anyOf(battle, Class::ScythedChariots))
        reminders << Reminder{
            A1.rule,
            msg("In the first round, a scythed chariot's front cancels most enemies' factor, supports and impact.")};
    if (anyOf(battle, Class::Elephants))
        reminders << Reminder{A27.rule, msg("Elephants panic horses, and rampage when they rout.")};
    reminders << Reminder{
        A25.rule, msg("Overlaps and flanks follow from the line. Change anything else before you type the dice.")};
    return reminders;
}

QList<Reminder> ofRout(const Battle& battle) {
    QList<Reminder> reminders{
        {A15.rule, msg("A unit on a flank that cannot conform there may conform to the enemy's front.")},
        {A33.rule, msg("Only the side to play pursues, up to 1 UD. Record a pursuer's new enemy with “Contact”.")}};
    if (anyOf(battle, Class::LightInfantry))
        reminders << Reminder{A12.rule, msg("A heavy unit may destroy one more light infantry unit in pursuit.")};
    return reminders;
}

QList<Reminder> ofArmyCheck(const Battle& battle) {
    QList<Reminder> reminders;
    for (const Side& side : battle.sides) {
        const Gauge gauge = demoralisationGauge(battle, side.id);
        reminders << Reminder{A28.rule, msg("%1: %2 of %3 (%4).", side, gauge.value, gauge.limit, gauge.reading)};
    }
    if (battle.option(weightedOption))
        reminders << Reminder{A19.rule, msg("Each unit counts for its weight, and double once it is eliminated.")};
    return reminders + ofWeights(battle);
}

QList<Reminder> ofPhase(const Battle& battle) {
    const QString& now = battle.now.phase;
    if (now == phase::initiative)
        return {{A23.rule, msg("Scouting and the placing of terrain are in your book.")}};
    if (now == phase::deployment)
        return ofWeights(battle) + ofDeployment();
    if (now == phase::movement)
        return ofMovement(battle);
    if (now == phase::shooting)
        return ofShooting(battle);
    if (now == phase::melee)
        return ofMelee(battle);
    return now == phase::rout ? ofRout(battle) : ofArmyCheck(battle);
}

} // namespace

QList<Reminder> remindersFor(const Battle& battle) {
    QList<Reminder> reminders = ofPhase(battle);
    if (battle.over || battle.now.phase == phase::armyCheck)
        return reminders;
    for (const Side& side : battle.sides)
        if (const Gauge gauge = demoralisationGauge(battle, side.id); gauge.limit > 0 && gauge.value >= gauge.limit)
            reminders.prepend(
                {A28.rule,
                 msg("%1: broken. Finish this sequence's melees and routs: if the enemy breaks too, it is a draw.",
                     side)});
    return reminders;
}

} // namespace adjutant::adlg
