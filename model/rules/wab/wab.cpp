#include "model/rules/wab/army_list.h"
#include "model/rules/wab/fighting.h"
#include "model/rules/wab/psychology.h"

namespace adjutant::wab {
namespace {

RuleSetInfo describeRules() {
    return {.id = "wab",
            .name = msg("Warhammer Ancient Battles"),
            .summary = msg("Legions, phalanxes and warbands, with every elephant rule."),
            .source = msg("Elephants in WAB, a compilation of first-edition errata and Jervis Johnson's notes"),
            .strengthName = msg("Models"),
            .commandName = msg("Command"),
            .hasPoints = true,
            .phases = {{phase::deployment, msg("Deployment"), PhaseKind::Setup},
                       {phase::start, msg("Start##of a turn")},
                       {phase::charges, msg("Charges")},
                       {phase::rally, msg("Rally##phase")},
                       {phase::compulsory, msg("Compulsory##moves")},
                       {phase::chargers, msg("Move chargers")},
                       {phase::moves, msg("Moves")},
                       {phase::shooting, msg("Shooting")},
                       {phase::combat, msg("Combat")}},
            .options = options(),
            .statuses = {{.id = leftTable,
                          .name = msg("Off the table"),
                          .quickWords = msg("off gone left##quick entry"),
                          .offTable = true},
                         {.id = stampeding,
                          .name = msg("Stampeding"),
                          .quickWords = msg("stampede stampedes##quick entry"),
                          .rallies = true},
                         {.id = fleeing,
                          .name = msg("Fleeing"),
                          .quickWords = msg("flee flees broken rout##quick entry"),
                          .rallies = true},
                         {.id = mahoutDead, .name = msg("No mahout"), .quickWords = msg("mahout##quick entry")}},
            .armyFields = armyFields(),
            .unitFields = unitFields(),
            .sideState = {state::otherVictoryPoints, state::scareTurn, state::fearOvercome},
            .unitState = {state::woundsTaken, state::crewLost, state::ranksLost, state::charging, state::afraid,
                          state::facing},
            .setupFields = {list::familiarity.key},
            .procedures = psychologyProcedures() + fightingProcedures() + pointsProcedures()};
}

class Rules : public RuleSet {
public:
    Rules() : RuleSet(describeRules()) {}

    bool applies(const Unit& unit, const QString& key) const override { return fieldApplies(unit, key); }
    /// A roster knows no options, so the halving is taken on trust; check() warns where the rules do not allow it.
    Points cost(const Unit& unit, const Army& /*army*/) const override { return costOf(unit, unit.strength(), true); }
    QList<Text> totals(const Army& army) const override { return armyTotals(*this, army); }
    QList<Warning> check(const Army& army, const Fields& options) const override {
        return checkArmy(*this, army, options);
    }
};

} // namespace

std::shared_ptr<const RuleSet> rules() {
    return std::make_shared<Rules>();
}

} // namespace adjutant::wab
