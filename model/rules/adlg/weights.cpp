// Weights for the optional demoralisation (A19), given to a whole troop type at once.
#include "model/rules/adlg/play.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

/// Hidden units are left out, or their troop type would give them away.
QMap<Troops, QList<Unit>> unitsByType(const Battle& battle) {
    QMap<Troops, QList<Unit>> types;
    for (const Unit& unit : battle.units)
        if (!isExpendable(unit) && !unit.is(status::hidden))
            types[unit.get(troops)] << unit;
    return types;
}

void weigh(Play& play) {
    play.heading(msg("Weights by troop type"), msg("What each unit counts for, from your book"));
    play.because(A19, msg("Each unit counts for its weight, and double once it is eliminated."));
    const auto types = unitsByType(play.battle());
    for (auto type = types.begin(); type != types.end(); ++type) {
        const auto scope = play.scope(idOf(troops, type.key()));
        const int usual = type->first().get(weight);
        play.row({{{}, troops.nameOf(type.key()), plural(type->size(), "%n unit", "%n units")}});
        const int given = play.ask(weight.withDefault(usual).hinted({}));
        if (given == usual)
            continue;
        play.detail(msg("%1: %2", troops.nameOf(type.key()), given));
        for (const Unit& unit : Snapshot(play.battle().units))
            if (unit.get(troops) == type.key() && !isExpendable(unit))
                play.set(unit.id, weight, given);
    }
    play.announce(Gravity::Routine, msg("The units are weighted"));
    play.instruct(demoralisationSoFar(play.battle()));
}

} // namespace

bool lacksWeights(const Battle& battle) {
    return battle.option(weightedOption) &&
           std::ranges::all_of(battle.units, [](const Unit& unit) { return unit.get(weight) == 1; });
}

QList<Procedure> weightProcedures() {
    QList<FactScope> scopes;
    for (const Alternative& type : troops.alternatives)
        scopes << FactScope{type.id, {weight.key}};
    return {{.id = ProcedureId("adlg.weights"),
             .title = msg("Weights"),
             .summary = msg("Give every unit of a troop type its weight, for weighted demoralisation."),
             .rules = {"A19"},
             .facts = {weight},
             .scopes = scopes,
             .inBattle = weigh,
             .phases = {phase::initiative, phase::deployment},
             .offered = [](const Battle& battle) { return battle.option(weightedOption); },
             .offers =
                 [](const Battle& battle) {
                     return QList<Offer>(battle.now.phase == phase::deployment && lacksWeights(battle) ? 1 : 0);
                 },
             .ownSlate = true}};
}

} // namespace adjutant::adlg
