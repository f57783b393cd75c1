#include "model/battle/session.h"
#include "model/house/rules_in_force.h"
#include "model/odds/distribution.h"
#include "model/odds/summary.h"

#include <benchmark/benchmark.h>

namespace adjutant::test {
namespace {

void oddsWithNoBattle(benchmark::State& state, const char* id, const Fields& facts) {
    const auto rules = ruleSetOfProcedure(id);
    const Charts charts = chartsInForce(rules->info().charts);
    for ([[maybe_unused]] auto each : state) {
        const Odds odds = oddsAlone(*rules, *rules->findProcedure(ProcedureId(id)), {}, charts, {facts});
        if (!odds.now.dice || !odds.stops.isEmpty())
            state.SkipWithError("The odds are not whole");
        state.counters["runs"] = odds.runs;
        benchmark::DoNotOptimize(summarise(odds));
    }
}
BENCHMARK_CAPTURE(oddsWithNoBattle, sixtyAttacks, "wab.attack",
                  Fields{{"attacks", 60}, {"ws", 2}, {"target-ws", 3}, {"strength", 6}, {"toughness", 5}, {"save", 3}});
BENCHMARK_CAPTURE(oddsWithNoBattle, thirtyHitsShared, "wab.randomise-hits",
                  Fields{{"hits", 30}, {"character", true}, {"other-crew", true}});
BENCHMARK_CAPTURE(oddsWithNoBattle, melee, "adlg.melee", Fields{{"a-factor", 2}, {"b-factor", 1}});
BENCHMARK_CAPTURE(oddsWithNoBattle, rain, "plassey.rain", Fields{{"turn", 8}});

/// The line beside the open dice, once every question before them has its default.
void timeLine(benchmark::State& state, const Session& session, Request request) {
    const RulingRun run = [&](RunMode mode) { return session.preview(request, mode).outcome; };
    for (Outcome now = run({.interactive = true}); !now.dice; now = run({.interactive = true})) {
        if (!now.question || now.question->fallback.isNone()) {
            state.SkipWithError("The ruling does not come to its dice");
            return;
        }
        request.answers.facts.insert(now.question->key, now.question->fallback);
    }
    for ([[maybe_unused]] auto each : state)
        benchmark::DoNotOptimize(oddsAtTheTable(run, Detail::Line));
}

void oddsOfRocketsInABattle(benchmark::State& state) {
    const Session session(ruleSet("plassey"), Journal(muster(example("plassey"))));
    timeLine(state, session, {ProcedureId("plassey.rocket"), UnitId("m3"), {{{"target", "k1"}}}});
}
BENCHMARK(oddsOfRocketsInABattle);

/// Twenty against twenty, all striking, after the first roll to hit.
void oddsInTheMiddleOfACombat(benchmark::State& state) {
    Scenario scenario = example("zama");
    scenario.chartCells["weapons"] = {{"pilum", 1}, {"leader", 1}};
    Session session(ruleSet("wab"), Journal(muster(scenario)));
    for (const char* unit : {"r2", "c4"})
        for (const char* key : {"strength", "files"})
            session.set(UnitId(unit), key, 20);
    session.resolve({ProcedureId("wab.charge"), RecordId("r2"), {.facts = {{"target", "c4"}}}});
    Request request{ProcedureId("wab.combat")};
    // No hits end the first unit's blows, and leave all of the second's to come.
    request.answers.give(Roll::ofValue(session.preview(request, {}).outcome.dice.value(), 0));
    timeLine(state, session, request);
}
BENCHMARK(oddsInTheMiddleOfACombat);

/// The arithmetic of a round with none of its rules: twenty strike, the survivors of twenty strike back.
void distributionOfTwentyAgainstTwenty(benchmark::State& state) {
    const auto wounds = [](int attacks) { return Distribution::binomial(attacks, 0.5).thinned(0.5).thinned(2.0 / 3); };
    for ([[maybe_unused]] auto each : state)
        benchmark::DoNotOptimize(
            wounds(20).then([&](int fallen) { return Distribution::certain(fallen) - wounds(20 - fallen); }));
}
BENCHMARK(distributionOfTwentyAgainstTwenty);

} // namespace
} // namespace adjutant::test
