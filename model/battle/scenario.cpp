#include "model/battle/scenario.h"

#include "model/base/json.h"
#include "model/battle/battle_json.h"
#include "model/battle/play_face.h"
#include "model/battle/request.h"
#include "model/battle/sequence.h"

#include <QRegularExpression>

namespace adjutant {
namespace {

QString freeId(const QString& wanted, const QString& fallback, QSet<QString>& taken) {
    static const QRegularExpression plainWord("^[a-z][a-z0-9-]{0,39}$");
    const QString stem = plainWord.match(wanted).hasMatch() && !wanted.startsWith("melee-") ? wanted : fallback;
    QString id = stem;
    for (int number = 2; taken.contains(id); ++number)
        id = stem + u'-' + QString::number(number);
    taken << id;
    return id;
}

void enlist(Battle& battle, const Army& army, const QString& fallbackSide, QSet<QString>& takenIds) {
    const SideId side(freeId(army.id, fallbackSide, takenIds));
    battle.sides << Side{{{army.name, army.fields}, side}};
    QHash<CommandId, CommandId> commandIds;
    for (Command command : army.commands) {
        const CommandId id(freeId(command.id, "command", takenIds));
        commandIds.insert(std::exchange(command.id, id), id);
        command.side = side;
        battle.commands << command;
    }
    QHash<UnitId, UnitId> unitIds;
    for (const Unit& unit : army.units)
        unitIds.insert(unit.id, UnitId(unit.tag.toLower()));
    for (Unit unit : army.units) {
        unit.id = unitIds[unit.id];
        unit.side = side;
        unit.command = commandIds[unit.command];
        unit.statuses.clear();
        if (!unit.get(field::joined).isEmpty())
            unit.set(field::joined, unitIds.value(unit.get(field::joined), UnitId(unit.get(field::joined).toLower())));
        unit.set(field::strength, unit.strength());
        unit.set(field::startStrength, unit.strength());
        if (unit.get(field::startsHidden))
            unit.statuses.insert(status::hidden, {});
        if (unit.get(field::arrives) > 0)
            unit.statuses.insert(status::reserve, {.offTable = true});
        battle.units << unit;
    }
}

QJsonObject withTroopType(QJsonObject unit, const QList<TroopType>& troopTypes) {
    const QString typeId = json::string(unit, "type", QString());
    for (const TroopType& type : troopTypes) {
        if (type.id != typeId)
            continue;
        Fields fields = type.fields;
        fields.insert(json::fields(unit, "fields"));
        unit.insert("fields", toJson(fields));
        unit.insert("name", json::string(unit, "name", type.name.toString()));
    }
    return unit;
}

} // namespace

Battle muster(const Scenario& scenario, const RuleSet& rules) {
    if (scenario.armies.size() != 2)
        throw Error(msg("A battle needs two armies, and this one has %1", scenario.armies.size()));
    const RuleSetInfo& info = rules.info();
    Battle battle{{{scenario.title, scenario.fields}, wholeBattle}};
    battle.rules = info.id;
    battle.options = rules.checkedOptions(scenario.options);
    battle.charts = chartsInForce(info.charts, scenario.chartCells);
    battle.phases = scenario.phases.isEmpty() ? info.phases : scenario.phases;
    battle.lastTurn = scenario.lastTurn > 0 ? scenario.lastTurn : info.lastTurn;
    battle.sheet = scenario.sheet;
    if (battle.momentsOf(2).isEmpty())
        throw Error(msg("A turn needs at least one phase"));

    QList<Army> armies = scenario.armies;
    QSet<QString> takenTags{wholeBattle.toUpper()};
    for (Army& army : armies)
        army.tidy(takenTags);
    QSet<QString> takenIds;
    for (const QString& tag : std::as_const(takenTags))
        takenIds << tag.toLower();
    enlist(battle, armies[0], "first", takenIds);
    enlist(battle, armies[1], "second", takenIds);
    battle.set(field::firstSide, battle.sides[scenario.firstArmy == 1 ? 1 : 0].id);
    battle.now = battle.momentsOf(1).first();

    return playOut(rules, battle, EntryKind::Phase,
                   [&rules](Play& play) {
                       rules.play().begin(play);
                       arriveAt(play, play.battle().momentsOf(1).first(), true);
                   })
        .battle;
}

Army armyOf(const Battle& battle, const SideId& side) {
    return {static_cast<Identified<SideId>>(battle.side(side)), battle.rules, battle.commandsOf(side),
            battle.unitsOf(side)};
}

Scenario scenarioFromJson(const QJsonObject& json, const QList<TroopType>& troopTypes) {
    const QString rules = json::string(json, "rules");
    const auto readArmy = [&](QJsonObject army) {
        QJsonArray units;
        for (const auto& unit : json::array(army, "units"))
            units << withTroopType(json::asObject(unit), troopTypes);
        army.insert("units", units);
        army.insert("rules", json::string(army, "rules", rules));
        return armyFromJson(army);
    };
    return {.id = json::string(json, "id", QString()),
            .rules = rules,
            .title = json::string(json, "title"),
            .summary = json::string(json, "summary", QString()),
            .options = json::fields(json, "options"),
            .armies = json::list(json, "armies", readArmy),
            .firstArmy = json::integer(json, "first-army", 0),
            .lastTurn = json::integer(json, "last-turn", 0),
            .fields = json::fields(json, "fields"),
            .chartCells = chartCellsFromJson(json::object(json, "charts")),
            .phases = json::list(json, "phases", phaseFromJson),
            .sheet = json::object(json, "sheet")};
}

QJsonObject toJson(const Scenario& scenario) {
    QJsonObject json{{"rules", scenario.rules},
                     {"title", scenario.title},
                     {"armies", json::arrayOf(scenario.armies)},
                     {"first-army", scenario.firstArmy},
                     {"last-turn", scenario.lastTurn}};
    json::put(json, "id", scenario.id);
    json::put(json, "summary", scenario.summary);
    json::put(json, "options", toJson(scenario.options));
    json::put(json, "fields", toJson(scenario.fields));
    json::put(json, "charts", toJson(scenario.chartCells));
    json::put(json, "phases", json::arrayOf(scenario.phases));
    json::put(json, "sheet", scenario.sheet);
    return json;
}

} // namespace adjutant
