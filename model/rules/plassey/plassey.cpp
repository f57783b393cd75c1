#include "model/rules/plassey/plassey.h"

#include "model/army/army_face.h"

namespace adjutant::plassey {
namespace {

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
                firingProcedures() + meleeProcedures() + commandProcedures() + moraleProcedures() + weatherProcedures(),
            .modifiable = {ProcedureId("plassey.morale")}};
}

void enterPhase(Play& play) {
    const QString now = play.battle().now.phase;
    if (now == phase::weather) {
        watchTheSky(play);
    } else if (now == phase::melee) {
        callForMelees(play);
    } else if (now == phase::command) {
        callForCommandRolls(play);
        callForRally(play);
    }
}

void settle(Play& play) {
    watchTurncoats(play);
    watchOrders(play);
}

void judge(Play& play) {
    play.endBattle({}, msg("Night falls on turn %1. The scenario leaves the verdict to the players.", play.turn()));
}

void suffer(Play& play, const UnitId& unit, const StatusId& status) {
    if (status == shaken || status == retiring || status == routed)
        typeFailure(play, unit, status);
    else if (status == wet)
        play.fallsDue(ProcedureId("plassey.wet-powder"), unit, msg("Caught in the rain"));
    else if (status == status::destroyed)
        typeDestruction(play, unit);
    else
        usual::suffer(play, unit, status);
}

Text idleBecause(const Battle& battle) {
    if (battle.now.phase == phase::weather)
        return msg("no rain roll");
    return battle.now.phase == phase::melee && battle.engagements.isEmpty() ? msg("no melees") : Text();
}

QList<BookNeed> bookNeeds(const Battle& battle) {
    QList<BookNeed> needs{{chart::failedTest}, {chart::charges}};
    if (battle.option(option::fixedFire))
        needs << fireFiguresFor(battle);
    return needs;
}

bool applies(const Unit& unit, const QString& key) {
    if (key == wet)
        return isBattery(unit);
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

QList<StatusKind> statuses() {
    return {
        {.id = routed, .name = msg("Routed"), .quickWords = msg("rout routs##quick entry"), .offTable = true},
        {.id = wet, .name = msg("Wet")},
        {.id = retiring, .name = msg("Retiring"), .quickWords = msg("retire retires##quick entry"), .rallies = true},
        {.id = shaken, .name = msg("Shaken"), .quickWords = msg("shake##quick entry"), .rallies = true}};
}

std::shared_ptr<const RuleSet> rules() {
    const PlayFace play{.enterPhase = enterPhase,
                        .leavePhase = endMeleePhase,
                        .settle = settle,
                        .judge = judge,
                        .lose = typeLoss,
                        .regain = typeRecovery,
                        .suffer = suffer,
                        .rally = rallyUnit,
                        .inferContacts = inferContacts,
                        .idleBecause = idleBecause,
                        .bookNeeds = bookNeeds};
    return std::make_shared<RuleSet>(describeRules(), play, displayFace(),
                                     ArmyFace{.applies = applies, .totals = totals, .check = check});
}

} // namespace adjutant::plassey
