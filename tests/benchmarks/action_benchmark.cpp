#include "tests/benchmarks/measuring.h"
#include "tests/support/widgets/player.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <benchmark/benchmark.h>

namespace adjutant::test {
namespace {

constexpr int actions = 600;

/// Magnesia has 67 counters.
StoredBattle longMagnesia(int entries) {
    const Scenario scenario = example("magnesia");
    Game game(scenario);
    game.reach(1, "movement");
    const QList<Unit> units = game.battle().units.toList();
    for (int next = 0; game.journal().size() < entries; ++next) {
        const Unit& unit = units[next % units.size()];
        if (unit.strength() < 2)
            continue;
        game.play("table.lose", unit.id, {{"amount", 1}});
        game.play("table.recover", unit.id, {{"amount", 1}});
    }
    return {scenario, game.journal(), {}};
}

template <class Work>
double millisecondsOf(Work work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// From Enter until the entry is on disk and the real window is repainted. Turn about with that, the same entry is
/// committed to a copy of the file, with no window.
void keyToSavedAndRepainted(benchmark::State& state) {
    const QStringList typed{"a4 -1", "d1 -1", "a4 +1", "d1 +1"};
    Player player;
    const StoredBattle battle = longMagnesia(static_cast<int>(state.range(0)) - actions / 2);
    BattleFile::create(player.path("long.adjutant"), battle);
    const auto copy = BattleFile::create(player.path("copy.adjutant"), battle);
    player.window().openBattle(player.path("long.adjutant"));
    Player::settle();

    QList<double> whole;
    QList<double> commits;
    for ([[maybe_unused]] auto action : state) {
        player.type(typed[whole.size() % typed.size()]);
        const int before = player.session().journal().size();
        whole << millisecondsOf([&] { player.type("\n"); });
        state.SetIterationTime(whole.last() / 1e3);
        const QList<Entry> logged = player.session().journal().entries().mid(before);
        if (logged.isEmpty()) {
            state.SkipWithError(("Enter logged nothing, at:\n" + player.screenText()).c_str());
            return;
        }
        commits << millisecondsOf([&] { copy->save(logged, {}); });
    }
    state.counters["median_ms"] = percentile(whole, 0.5);
    state.counters["p99_ms"] = percentile(whole, 0.99);
    state.counters["commit_ms"] = percentile(commits, 0.5);
    state.counters["ratio"] = percentile(whole, 0.5) / percentile(commits, 0.5);
}
BENCHMARK(keyToSavedAndRepainted)
    ->Arg(1'000)
    ->Arg(10'000)
    ->Iterations(actions)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// The 24 dice of twelve melees are typed, and then rubbed out untimed, over and over.
void digitIntoTwelveRows(benchmark::State& state) {
    constexpr int rows = 12;
    Player player(example("magnesia"));
    player.reach(1, "movement");
    player.type("p1..5 d1..5\nz1..4 l1..4\na1..3 m1..3\n");
    player.reach(1, "melee");
    if (!player.view().slate || player.view().slate->rows.size() != rows) {
        state.SkipWithError(("There is no slate of 12 rows, at:\n" + player.screenText()).c_str());
        return;
    }
    QList<double> times;
    for ([[maybe_unused]] auto digit : state) {
        const QList<Request> before = player.session().drafts();
        times << millisecondsOf([&] { player.type(QString::number(3 + times.size() % 2)); });
        state.SetIterationTime(times.last() / 1e3);
        if (player.session().drafts() == before) {
            state.SkipWithError(("A digit was not saved, at:\n" + player.screenText()).c_str());
            return;
        }
        if (times.size() % (2 * rows) == 0)
            player.type(QString(2 * rows, u'\b'));
        QThreadPool::globalInstance()->waitForDone();
        Player::settle();
    }
    state.counters["median_ms"] = percentile(times, 0.5);
    state.counters["p99_ms"] = percentile(times, 0.99);
}
BENCHMARK(digitIntoTwelveRows)->Iterations(480)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace adjutant::test
