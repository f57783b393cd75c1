#include "model/rules/plassey/plassey.h"

#include "model/army/army_face.h"
#include "model/battle/play_face.h"

namespace adjutant::plassey {
namespace {

constexpr int strongest = 18;

QList<StatusKind> statuses() {
    return {
        {.id = routed, .name = msg("Routed"), .quickWords = msg("rout routs##quick entry"), .offTable = true},
        {.id = wet, .name = msg("Wet")},
        {.id = retiring, .name = msg("Retiring"), .quickWords = msg("retire retires##quick entry"), .rallies = true},
        {.id = shaken, .name = msg("Shaken"), .quickWords = msg("shake##quick entry"), .rallies = true}};
}

RuleSetInfo describeRules() {
    return {.id = "plassey",
            .name = msg("Plassey, 1757"),
            .summary = msg("Clive against Siraj ud-Daulah, with rockets, elephants, rain and treachery."),
            .source = msg("Rule amendments for Plassey, a club's scenario for what appears to be Principles of War"),
            .strengthName = msg("Strength"),
            .commandName = msg("Command"),
            .lastTurn = 22,
            .phases = {{phase::weather, msg("Weather"), PhaseKind::Start},
                       {phase::charges, msg("Charge reactions")},
                       {phase::firing, msg("Firing")},
                       {phase::melee, msg("Melee")},
                       {phase::command, msg("Command and movement")}},
            .options = {{option::rain, {"P14", "P15"}},
                        {option::unreliable, {"P12"}},
                        {option::rash, {"P13"}},
                        {option::redoubt, {"P11"}},
                        {option::fixedFire, {"P7"}}},
            .statuses = statuses(),
            .armyFields = {nation},
            .commandFields = {commandDie, temper, order, wavers},
            .unitFields = {troops, weapon, irregular, skirmishers},
            .commandState = {commandPoints, committed},
            .setupFields = {order.key},
            .quickFacts = {cause},
            .procedures =
                firingProcedures() + meleeProcedures() + orderProcedures() + moraleProcedures() + weatherProcedures()};
}

/// Asked only where it decides whether there is a test, and the last shots do not tell.
Cause causeOfLoss(Play& play, const UnitId& unit) {
    Choice<Cause> question = cause.labelled(msg("Lost to what?")).withDefault(Cause::SmallArms);
    question.alternatives.resize(static_cast<int>(Cause::Melee) + 1);
    if (play.battle().now.phase == phase::melee)
        return play.assume(question.withDefault(Cause::Melee));
    if (const auto likely = likelyFire(play.battle(), unit))
        return play.assume(question.withDefault(*likely));
    const bool testsAnyway = play.unit(unit).strength() <= weakAt;
    const bool fearsRockets = isMounted(play.unit(unit)) || play.unit(unit).get(irregular);
    return testsAnyway && !fearsRockets ? play.assume(question) : play.ask(question);
}

void enterPhase(Play& play) {
    const QString now = play.battle().now.phase;
    if (now == phase::weather)
        watchTheSky(play);
    else if (now == phase::command)
        callForCommandRolls(play);
    else if (now == phase::melee)
        for (const Engagement& fight : play.battle().engagements)
            play.fallsDue(ProcedureId("plassey.melee"), fight.id, {});
}

void judge(Play& play) {
    play.endBattle({}, msg("Night falls on turn %1. The scenario leaves the verdict to the players.", play.turn()));
}

void lose(Play& play, const UnitId& unit, int amount) {
    play.reduce(unit, amount);
    if (!play.unit(unit).onTable())
        return;
    const Cause why = causeOfLoss(play, unit);
    considerTest(play, unit, why, msg("Losses: %1", cause.nameOf(why)));
}

void suffer(Play& play, const UnitId& unit, const StatusId& status) {
    if (status == shaken || status == retiring || status == routed)
        breakMorale(play, unit, status);
    else if (status == wet)
        play.fallsDue(ProcedureId("plassey.wet-powder"), unit, msg("Caught in the rain"));
    else
        usual::suffer(play, unit, status);
}

QList<Gauge> gauges(const Battle& battle, const SideId& side) {
    return {ladder(battle, side)};
}

CommandSummary summary(const Battle& battle, const Command& command) {
    CommandSummary sums = strengthSummary(battle, command);
    sums.marksHalfway = true;
    sums.state = order.nameOf(command.get(order));
    if (command.get(wavers) && command.get(committed) == Commitment::None)
        sums.note = msg("uncommitted");
    else if (command.get(temper) == Temper::Rash && battle.option(option::rash))
        sums.note = msg("rash");
    else if (command.get(temper) == Temper::Unreliable && battle.option(option::unreliable))
        sums.note = msg("unreliable");
    return sums;
}

QList<Badge> badges(const Battle& /*battle*/, const Unit& unit) {
    // Wet and retiring units are shaken too, which need not be said twice.
    Unit shown = unit;
    if (unit.is(wet) || unit.is(retiring))
        shown.statuses.remove(shaken);
    if (unit.is(retiring))
        shown.statuses[retiring].throughTurn = 0;
    return statusBadges(statuses(), shown);
}

bool applies(const Unit& unit, const QString& key) {
    return key != weapon.key || unit.get(troops) != Troops::Rockets;
}

QList<Text> totals(const Army& army) {
    QList<Text> lines;
    for (const Command& command : army.commands) {
        int strength = 0;
        for (const Unit& unit : army.units)
            strength += unit.command == command.id ? unit.strength() : 0;
        lines << msg("%1: strength %2, at half on %3", command, strength, strength / 2);
    }
    return lines;
}

QList<Warning> check(const Army& army, const Fields& options) {
    QList<Warning> warnings;
    const bool company = army.get(nation) == Nation::Company;
    for (const Unit& unit : army.units)
        if (unit.strength() < 1 || unit.strength() > strongest)
            warnings << Warning{P17.rule, msg("%1: strength runs from 1 to %2", unit, strongest), unit.id};
    for (const Command& command : army.commands) {
        const auto warn = [&](bool atFault, Cite cite, const Text& text) {
            if (atFault)
                warnings << Warning{cite.rule, msg("%1: %2", command, text), command.id};
        };
        const bool unreliable = command.get(temper) == Temper::Unreliable;
        warn(unreliable && company, P12, msg("only Indian commanders are unreliable"));
        warn(unreliable && command.get(commandDie) != CommandDie::D6, P12, msg("his die has no 6, so he never wavers"));
        warn(unreliable && !option::unreliable.in(options), P12, msg("unreliable commanders are switched off"));
        warn(command.get(temper) == Temper::Rash && !option::rash.in(options), P13,
             msg("rash commanders are switched off"));
        warn(!company && command.get(order) == Order::Attack, P9, msg("the Indian army starts on Engage at most"));
        warn(company && command.get(wavers), P10, msg("only an Indian commander may change sides"));
    }
    return warnings;
}

} // namespace

std::shared_ptr<const RuleSet> rules() {
    return std::make_shared<RuleSet>(
        describeRules(),
        PlayFace{.enterPhase = enterPhase,
                 .settle = watchOrders,
                 .judge = judge,
                 .lose = lose,
                 .suffer = suffer,
                 .rally = rallyUnit},
        DisplayFace{.gauges = gauges, .summary = summary, .badges = badges, .reminders = remindersFor},
        ArmyFace{.applies = applies, .totals = totals, .check = check});
}

} // namespace adjutant::plassey
