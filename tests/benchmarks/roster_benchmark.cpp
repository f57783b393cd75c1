#include "model/army/army_face.h"
#include "model/roster/army_file.h"
#include "model/roster/list_file.h"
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
    for (const QString& key : roster::profileKeys(*ruleSet("wab")))
        stats += "<characteristic name='" + key.toUtf8() + "'>3</characteristic>";
    const QByteArray unit =
        "<selection name='Hoplites' type='unit'><profiles><profile name='Hoplite'><characteristics>" + stats +
        "</characteristics></profile></profiles><selections><selection name='Hoplite' type='model' "
        "number='24'><costs><cost name='pts' value='216'/></costs></selection></selections></selection>";
    return "<roster><forces><force><selections>" + unit.repeated(units) + "</selections></force></forces></roster>";
}

QByteArray forumList(qsizetype units) {
    return QByteArray("24 Hoplites (192)\n- large shields (24), musician (5)\n221 points\n").repeated(units);
}

QByteArray newRecruitRoster(qsizetype units) {
    const QByteArray unit = R"({"name": "Hoplites", "type": "unit", "selections": [{"name": "Hoplite", "type": "model",
        "number": 24, "costs": [{"name": "pts", "value": 216}]}]},)";
    return R"({"roster": {"forces": [{"selections": [)" + unit.repeated(units).chopped(1) + "]}]}}";
}

QByteArray flatOds(qsizetype units) {
    const auto row = [](const QByteArrayList& cells) -> QByteArray {
        return "<table-row><table-cell><p>" + cells.join("</p></table-cell><table-cell><p>") +
               "</p></table-cell></table-row>";
    };
    return "<document><body><spreadsheet><table>" + row({"Unit", "Models", "Points"}) +
           row({"Hoplites", "24", "216"}).repeated(units) + "</table></spreadsheet></body></document>";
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
BENCHMARK_CAPTURE(importRoster, text, forumList)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importRoster, newRecruit, newRecruitRoster)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importRoster, ods, flatOds)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importRoster, json, exportedArmy)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);

/// As players' catalogues are: most of the bulk is a modifier of the profile for each combination of options.
QByteArray catalogueUnit(const QByteArray& id) {
    const QByteArrayList kit{"Light armour", "Shield", "Throwing spear", "Javelins", "Musician"};
    QByteArray options;
    for (const QByteArray& name : kit)
        options += "<selectionEntry id='" + id + name + "' name='" + name +
                   "' type='upgrade'><constraints><constraint id='" + id + name +
                   "-max' type='max' field='selections' scope='parent' value='1'/></constraints><modifiers><modifier "
                   "type='increment' field='points' value='2'><repeats><repeat field='selections' scope='parent' "
                   "childId='model' value='1'/></repeats></modifier></modifiers></selectionEntry>\n";
    QByteArray modifiers;
    for (int taken = 1; taken < 1 << kit.size(); ++taken) {
        modifiers += "<modifier type='set' field='m' value='" + QByteArray::number(4 - taken % 2) + "'><conditions>";
        for (int option = 0; option < kit.size(); ++option)
            modifiers += "<condition field='selections' scope='" + id +
                         "' value='1' includeChildSelections='true' childId='" + id + kit[option] +
                         (taken >> option & 1 ? "' type='atLeast'/>\n" : "' type='lessThan'/>\n");
        modifiers += "</conditions></modifier>";
    }
    QByteArray stats;
    for (const QString& key : roster::profileKeys(*ruleSet("wab")))
        stats += "<characteristic name='" + key.toUtf8() + "' typeId='" + key.toUtf8() + "'>4</characteristic>";
    return "<selectionEntry id='" + id + "' name='Spearmen " + id + "' type='unit'><selectionEntries>" + options +
           "<selectionEntry id='" + id +
           "-man' name='Spearman' type='model'><costs><cost name='pts' typeId='points' "
           "value='6'/></costs><constraints><constraint id='" +
           id +
           "-min' type='min' field='selections' scope='parent' value='5'/>"
           "</constraints><profiles><profile name='Spearman'><characteristics>" +
           stats + "</characteristics><modifiers>" + modifiers +
           "</modifiers></profile></profiles></selectionEntry></selectionEntries></selectionEntry>";
}

/// The target is 2 s for 2.5 MB.
void loadCatalogue(benchmark::State& state) {
    QByteArray entries;
    qsizetype units = 0;
    while (entries.size() < 2500000)
        entries += catalogueUnit("u" + QByteArray::number(++units));
    const QList<roster::ListSource> sources{
        {"army.cat", "<catalogue id='c' name='Army' gameSystemId='g'><selectionEntries>" + entries +
                         "</selectionEntries></catalogue>"},
        {"game.gst", "<gameSystem id='g'/>"}};
    const auto rules = ruleSet("wab");
    while (state.KeepRunning())
        if (roster::readList(sources, *rules).entries.size() != units)
            state.SkipWithError("entries were lost");
}
BENCHMARK(loadCatalogue)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace adjutant
