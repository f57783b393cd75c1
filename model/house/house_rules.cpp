#include "model/house/house_rules.h"

#include "model/base/json.h"
#include "model/base/limits.h"
#include "model/rules/registry.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace adjutant::house {
namespace {

const QString format = "adjutant-house-rules";
constexpr int version = 2;
constexpr int mostPhases = 30;
constexpr std::array phaseKinds{"setup", "start", "each-side", "end"};

OwnPhase readPhase(const QJsonObject& json) {
    json::refuseOtherKeys(json, {"id", "name", "when"});
    return {json::string(json, "id"), json::string(json, "name", QString()),
            static_cast<PhaseKind>(json::indexOf(json, "when", phaseKinds))};
}

const Phase* standardPhase(const RuleSet& rules, const QString& id) {
    const QList<Phase>& phases = rules.info().phases;
    const auto found = std::ranges::find(phases, id, &Phase::id);
    return found == phases.end() ? nullptr : &*found;
}

void checkCells(const Chart& chart, const Fields& cells) {
    QSet<QString> keys;
    for (const Alternative& row : chart.rows)
        for (const Alternative& column : chart.columns.isEmpty() ? QList<Alternative>(1) : chart.columns)
            keys << cellKey(row.id, column.id);
    for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
        if (!keys.contains(cell.key()))
            throw Error(msg("Chart “%1” has no cell “%2”", chart.title, cell.key()));
        try {
            Question question = chart.cell;
            question.key = cell.key();
            question.checked(*cell);
        } catch (const Error& error) {
            throw Error(msg("Chart “%1”, cell %2", chart.title, error.text()));
        }
    }
}

void checkCharts(const RuleSet& rules, const QMap<QString, Fields>& cells) {
    const QList<Chart>& charts = rules.info().charts;
    for (auto own = cells.begin(); own != cells.end(); ++own) {
        const auto chart = std::ranges::find(charts, ChartId(own.key()), &Chart::id);
        if (chart == charts.end())
            throw Error(msg("%1 has no chart “%2”", rules.info().name, own.key()));
        checkCells(*chart, *own);
    }
}

void checkPhases(const RuleSet& rules, const QList<OwnPhase>& phases) {
    if (phases.size() > mostPhases)
        throw Error(msg("There are more than the limit of %1 phases", mostPhases));
    QSet<QString> ids;
    for (int number = 1; const OwnPhase& phase : phases) {
        const Phase* standard = standardPhase(rules, phase.id);
        if (phase.id.isEmpty() || ids.contains(phase.id.toLower()))
            throw Error(msg("Phase %1 needs an id of its own", number));
        if (!standard && phase.name.trimmed().isEmpty())
            throw Error(msg("Phase %1 needs a name", number));
        if (isNeeded(rules, phase.id) && standard->kind != phase.kind)
            throw Error(msg("Phase %1 must stay in its own part of the turn", number));
        ids << phase.id.toLower();
        ++number;
    }
    for (const Phase& phase : rules.info().phases)
        if (isNeeded(rules, phase.id) && std::ranges::count(phases, phase.id, &OwnPhase::id) == 0)
            throw Error(msg("The phase “%1” is missing, and these rules need it", phase.id));
    if (std::ranges::count(phases, PhaseKind::Setup, &OwnPhase::kind) == phases.size())
        throw Error(msg("A turn needs at least one phase"));
}

/// The oldest that holds them, so that the rest of a club can read them with an older Adjutant.
int versionFor(const Sheet& sheet) {
    static const QRegularExpression newerDice(R"re("(dice|amount)":"\d*D(3|8|1))re");
    return sheet.mechanics.isEmpty() && !newerDice.match(QString::fromUtf8(json::compact(toJson(sheet)))).hasMatch()
               ? 1
               : version;
}

/// Notepad may have saved it as UTF-16, with a byte order mark.
QByteArray asUtf8(const QByteArray& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes, u'{');
    if (!encoding || bytes.size() > limits::fileBytes)
        return bytes;
    QStringDecoder decoder(*encoding);
    const QString text = decoder(bytes);
    return decoder.hasError() ? bytes : text.toUtf8();
}

} // namespace

HouseRules houseRulesFromJson(const QJsonObject& json) {
    static const QRegularExpression controlCharacters(R"(\p{Cc})");
    if (json["format"] != format)
        throw Error(msg("This is not a file of house rules: its “format” is not “%1”", format));
    if (const int found = json::integer(json, "version"); found < 1 || found > version)
        throw Error(msg("These house rules are in version %1 of the format, and this Adjutant reads up to version %2",
                        found, version));
    json::refuseOtherKeys(json, {"format", "version", "name", "rules", "charts", "phases", "sheet"});
    HouseRules house{.name = json::string(json, "name").replace(controlCharacters, " ").simplified(),
                     .rules = json::string(json, "rules"),
                     .chartCells = chartCellsFromJson(json::object(json, "charts")),
                     .phases = json::list(json, "phases", readPhase)};
    const QJsonObject sheet = json::object(json, "sheet");
    try {
        house.sheet = sheetFromJson(sheet);
    } catch (const Error& error) {
        throw error.within("sheet");
    }
    return house;
}

QJsonObject toJson(const HouseRules& house) {
    QJsonArray phases;
    for (const OwnPhase& phase : house.phases) {
        QJsonObject written{{"id", phase.id}, {"when", phaseKinds.at(static_cast<std::size_t>(phase.kind))}};
        json::put(written, "name", phase.name);
        phases << written;
    }
    QJsonObject json{
        {"format", format}, {"version", versionFor(house.sheet)}, {"name", house.name}, {"rules", house.rules}};
    json::put(json, "charts", adjutant::toJson(house.chartCells));
    json::put(json, "phases", phases);
    json::put(json, "sheet", toJson(house.sheet));
    return json;
}

void check(const HouseRules& house) {
    if (house.name.trimmed().isEmpty())
        throw Error(msg("House rules need a name"));
    const auto rules = ruleSet(house.rules);
    checkCharts(*rules, house.chartCells);
    checkPhases(*rules, ownPhasesOf(house));
    checkSheet(house.sheet, rules, phasesInForce(house));
}

HouseRules readHouseRules(const QByteArray& bytes) {
    HouseRules house = houseRulesFromJson(json::parseObject(asUtf8(bytes)));
    check(house);
    return house;
}

HouseRules readHouseRulesFile(const QString& path) {
    QFile file(path);
    try {
        if (!file.open(QIODevice::ReadOnly))
            throw Error(toText(file.errorString()));
        return readHouseRules(file.read(limits::fileBytes + 1));
    } catch (const Error& error) {
        throw error.within(QFileInfo(path).fileName());
    }
}

QByteArray writeHouseRules(const HouseRules& house) {
    check(house);
    return QJsonDocument(toJson(house)).toJson();
}

Scenario withHouseRules(Scenario scenario, const HouseRules& house) {
    try {
        check(house);
        if (house.rules != scenario.rules)
            throw Error(msg("These house rules are for %1, not %2", ruleSet(house.rules)->info().name,
                            ruleSet(scenario.rules)->info().name));
    } catch (const Error& error) {
        throw error.within(house.name);
    }
    scenario.chartCells = laidOver(scenario.chartCells, house.chartCells);
    scenario.phases = house.phases.isEmpty() ? QList<Phase>() : phasesInForce(house);
    scenario.sheet = toJson(house.sheet);
    if (house.sheet.lastTurn > 0)
        scenario.lastTurn = house.sheet.lastTurn;
    return scenario;
}

QMap<QString, Fields> laidOver(QMap<QString, Fields> under, const QMap<QString, Fields>& over) {
    for (auto chart = over.begin(); chart != over.end(); ++chart)
        under[chart.key()].insert(*chart);
    return under;
}

QList<OwnPhase> ownPhasesOf(const HouseRules& house) {
    QList<OwnPhase> phases = house.phases;
    if (phases.isEmpty())
        for (const Phase& phase : ruleSet(house.rules)->info().phases)
            phases << OwnPhase{phase.id, {}, phase.kind};
    std::ranges::stable_sort(phases, {}, &OwnPhase::kind);
    return phases;
}

QList<Phase> phasesInForce(const HouseRules& house) {
    const auto rules = ruleSet(house.rules);
    QList<Phase> phases;
    for (const OwnPhase& phase : ownPhasesOf(house)) {
        const Phase* standard = standardPhase(*rules, phase.id);
        const QString name = phase.name.trimmed();
        phases << Phase{phase.id, name.isEmpty() && standard ? standard->name : toText(name), phase.kind};
    }
    return phases;
}

bool isNeeded(const RuleSet& rules, const QString& phase) {
    return standardPhase(rules, phase) != nullptr && !rules.info().procedures.isEmpty();
}

} // namespace adjutant::house
