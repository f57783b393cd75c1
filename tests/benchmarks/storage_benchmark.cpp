#include "model/house/rules_in_force.h"
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "tests/support/model/random_play.h"

#include <QDir>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

#include <algorithm>

namespace adjutant {
namespace {

using test::Move;

/// Rulings and changes of phase, played at random. Past 500 they repeat, so that the armies last.
StoredBattle battleOf(const char* exampleId, int entries) {
    constexpr int different = 500;
    StoredBattle battle = StoredBattle::from(example(exampleId));
    Session session(rulesOf(battle.journal.battle()), battle.journal);
    test::RandomPlayer player(session, 1757);
    for (int step = 0; session.journal().size() < different && !session.battle().over; ++step)
        if (!player.attempt(Move::Due))
            player.attempt(step % 4 == 0 ? Move::Next : Move::Procedure);
    const QList<Entry>& played = session.journal().entries();
    while (battle.journal.size() < entries) {
        Entry entry = played[battle.journal.size() % played.size()];
        entry.sequence = battle.journal.size() + 1;
        battle.journal.append(entry);
    }
    return battle;
}

/// In the current folder, since the temporary one may be in memory, where a commit costs nothing.
struct OnDisk {
    QTemporaryDir folder{QDir::current().filePath("benchmark-XXXXXX")};
    QString path = folder.filePath("battle.adjutant");
};

void openBattleFile(benchmark::State& state, const char* exampleId) {
    const OnDisk disk;
    BattleFile::create(disk.path, battleOf(exampleId, static_cast<int>(state.range(0))));
    for ([[maybe_unused]] auto iteration : state) {
        std::optional<OpenBattle> open = openBattle(disk.path);
        state.PauseTiming(); // closing is not opening
        open.reset();
        state.ResumeTiming();
    }
    state.counters["MB"] = static_cast<double>(QFileInfo(disk.path).size()) / 1e6;
}

void durableCommit(benchmark::State& state) {
    const OnDisk disk;
    const StoredBattle battle = battleOf("plassey", static_cast<int>(state.range(0)));
    const auto file = BattleFile::create(disk.path, battle);
    QList<double> times;
    for ([[maybe_unused]] auto iteration : state) {
        Entry entry = battle.journal.entries()[times.size() % battle.journal.size()];
        entry.sequence = battle.journal.size() + static_cast<int>(times.size()) + 1;
        QElapsedTimer timer;
        timer.start();
        file->save({entry}, {});
        times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
}

void battleSummary(benchmark::State& state) {
    const OnDisk disk;
    BattleFile::create(disk.path, battleOf("plassey", 10000));
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(readSummary(disk.path));
}

void saveArmy(benchmark::State& state) {
    const OnDisk disk;
    Library library(disk.folder.filePath("library.sqlite"));
    Army army = example("plassey").armies[1];
    for ([[maybe_unused]] auto iteration : state)
        library.saveArmy(army);
}

void inMilliseconds(benchmark::internal::Benchmark* measured) {
    measured->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK_CAPTURE(openBattleFile, plassey, "plassey")->Arg(1000)->Arg(10000)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(openBattleFile, hydaspes, "hydaspes")->Arg(10000)->Apply(inMilliseconds);
BENCHMARK(durableCommit)->Arg(100)->Arg(10000)->Iterations(1000)->Apply(inMilliseconds);
BENCHMARK(battleSummary)->Apply(inMilliseconds);
BENCHMARK(saveArmy)->Apply(inMilliseconds);

} // namespace
} // namespace adjutant
