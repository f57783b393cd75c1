#include "tests/support/model/game.h"
#include "tests/support/model/typist.h"

#include <benchmark/benchmark.h>

namespace adjutant::test {
namespace {

/// Plassey with that many Indian units, each of which is shaken by any test that it fails.
Scenario crowdedPlassey(int units) {
    constexpr int worstMargin = 20;
    Scenario scenario = example("plassey");
    QList<Unit>& indians = scenario.armies.last().units;
    const QList<Unit> pattern = std::exchange(indians, {});
    for (int place = 0; place < units; ++place) {
        indians << pattern[place % pattern.size()];
        indians.last().id = {};
        indians.last().tag.clear();
    }
    for (int margin = 1; margin <= worstMargin; ++margin)
        scenario.chartCells["failed-test"].insert(cellKey(QString::number(margin), "steady"), "shaken");
    return scenario;
}

/// The redoubt falls, and "Roll the rest" and Enter settle every test that this brings. Nothing is drawn or saved.
void rollTheRest(benchmark::State& state) {
    Game fallen(crowdedPlassey(static_cast<int>(state.range(0))));
    fallen.play("plassey.redoubt");
    if (fallen.battle().dues.size() != state.range(0)) {
        state.SkipWithError("The redoubt's fall did not bring one test for each unit");
        return;
    }
    for ([[maybe_unused]] auto run : state) {
        Game game = fallen;
        Typist typist(game);
        while (const qsizetype due = game.battle().dues.size()) {
            typist.keys("{RollRest}\n");
            if (game.battle().dues.size() >= due) {
                state.SkipWithError(("Nothing was settled, at:\n" + typist.slate()).c_str());
                return;
            }
        }
    }
    state.counters["seconds_a_test"] =
        benchmark::Counter(static_cast<double>(state.range(0)),
                           benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}
BENCHMARK(rollTheRest)->Arg(35)->Arg(305)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace adjutant::test
