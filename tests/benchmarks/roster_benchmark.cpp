#include "model/army/army_face.h"
#include "model/roster/army_file.h"
#include "model/roster/roster_file.h"
#include "model/rules/registry.h"

#include <benchmark/benchmark.h>

namespace adjutant {
namespace {

QByteArray typedRoster(qsizetype units) {
    return "Unit,Models,Points,M,WS,BS,S,T,W,I,A,Ld\n" +
           QByteArray("Hoplites,24,216.5,4,3,3,3,3,1,3,1,7\n").repeated(units);
}

QByteArray battleScribeRoster(qsizetype units) {
    QByteArray stats;
    for (const QString& key : roster::profileKeys)
        stats += "<characteristic name='" + key.toUtf8() + "'>3</characteristic>";
    const QByteArray unit =
        "<selection name='Hoplites' type='unit'><profiles><profile name='Hoplite'><characteristics>" + stats +
        "</characteristics></profile></profiles><selections><selection name='Hoplite' type='model' "
        "number='24'><costs><cost name='pts' value='216'/></costs></selection></selections></selection>";
    return "<roster><forces><force><selections>" + unit.repeated(units) + "</selections></force></forces></roster>";
}

QByteArray exportedArmy(qsizetype units) {
    return roster::jsonOf(roster::importRoster(typedRoster(units), *ruleSet("wab")).army);
}

/// 2,000 units should cost about ten times what 200 do.
void importRoster(benchmark::State& state, QByteArray (*make)(qsizetype)) {
    const auto rules = ruleSet("wab");
    const QByteArray bytes = make(state.range(0));
    while (state.KeepRunning())
        if (roster::importRoster(bytes, *rules).army.units.size() != state.range(0))
            state.SkipWithError("units were lost");
}
BENCHMARK_CAPTURE(importRoster, csv, typedRoster)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importRoster, ros, battleScribeRoster)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importRoster, json, exportedArmy)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace adjutant
