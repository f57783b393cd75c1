#include "tests/benchmarks/measuring.h"
#include "tests/support/widgets/player.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

namespace adjutant::test {
namespace {

constexpr int actions = 600;

/// From Enter until the entry is on disk and the real window is repainted. The actions are a loss that brings a morale
/// test, the die for that test, and the strength given back.
void keyToSavedAndRepainted(benchmark::State& state) {
    const QStringList typed{"/k1 -1", "1", "/k1 +1"};
    Player player;
    writeLongBattle(player.path("long.adjutant"), static_cast<int>(state.range(0)) - actions / 2);
    player.window().openBattle(player.path("long.adjutant"));
    player.session().set(RecordId("k1"), "strength", 8); // weak enough to test after any loss
    Player::settle();

    QList<double> milliseconds;
    for ([[maybe_unused]] auto action : state) {
        player.type(typed[milliseconds.size() % typed.size()]);
        const int before = player.session().journal().size();
        QElapsedTimer clock;
        clock.start();
        player.type("\n");
        milliseconds << static_cast<double>(clock.nsecsElapsed()) / 1e6;
        state.SetIterationTime(milliseconds.last() / 1e3);
        if (player.session().journal().size() == before) {
            state.SkipWithError(("Enter logged nothing, at:\n" + player.screenText()).c_str());
            return;
        }
    }
    state.counters["median_ms"] = percentile(milliseconds, 0.5);
    state.counters["p99_ms"] = percentile(milliseconds, 0.99);
}
BENCHMARK(keyToSavedAndRepainted)
    ->Arg(1'000)
    ->Arg(10'000)
    ->Iterations(actions)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace adjutant::test
