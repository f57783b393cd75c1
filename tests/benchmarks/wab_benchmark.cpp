#include "model/battle/session.h"
#include "model/house/rules_in_force.h"

#include <benchmark/benchmark.h>

namespace adjutant::test {
namespace {

/// Twenty hastati against twenty veterans, in one rank each so that all forty strike. They strike in turn after a
/// charge, and together without one.
void wabCombatRoundForecast(benchmark::State& state) {
    Scenario scenario = example("zama");
    scenario.chartCells["weapons"] = {{"pilum", 1}, {"leader", 1}};
    Session session(ruleSet("wab"), Journal(muster(scenario)));
    for (const char* unit : {"r2", "c4"})
        for (const auto& [key, value] : {std::pair{"strength", 20}, {"files", 20}, {"i", 3}})
            session.set(UnitId(unit), key, value);
    session.resolve({ProcedureId("wab.charge"), UnitId("r2"), {.facts = {{"target", "c4"}}}});
    session.set(UnitId("r2"), "charging", state.range(0) != 0);
    const Outcome round = session.preview({ProcedureId("wab.combat")}, {}).outcome;
    if (!round.forecasts || round.forecasts().isEmpty()) {
        state.SkipWithError("The round has no forecast");
        return;
    }
    for ([[maybe_unused]] auto each : state)
        benchmark::DoNotOptimize(round.forecasts());
}
BENCHMARK(wabCombatRoundForecast)->ArgName("charge")->Arg(1)->Arg(0)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace adjutant::test
