#include "model/battle/battle_json.h"

#include "model/base/json.h"

namespace adjutant {
namespace {

using namespace effect;

constexpr std::array phaseKinds{"setup", "start", "each-side", "end"};
constexpr std::array entryKinds{"phase", "ruling", "note", "skip", "correction", "star", "undo", "redo"};
/// In the order of Effect's alternatives.
constexpr std::array effectKinds{"set",    "add",       "status",  "moment",    "add-unit", "remove-unit",
                                 "engage", "disengage", "add-due", "clear-due", "chart",    "result"};
static_assert(effectKinds.size() == std::variant_size_v<Effect>);

QString optionalString(const QJsonObject& json, const char* key) {
    return json::string(json, key, QString());
}

QJsonObject write(const Moment& moment) {
    QJsonObject json{{"turn", moment.turn}, {"phase", moment.phase}};
    json::put(json, "side", moment.side);
    return json;
}

Moment readMoment(const QJsonObject& json) {
    return {json::integer(json, "turn"), json::string(json, "phase"), optionalString(json, "side")};
}

QJsonObject write(const Record& record) {
    return {{"id", record.id}, {"name", record.name}, {"fields", toJson(record.fields)}};
}

Record readRecord(const QJsonObject& json) {
    return {json::string(json, "id"), json::string(json, "name"), json::fields(json, "fields")};
}

QJsonObject write(const Engagement& fight) {
    QJsonObject json = write(static_cast<const Record&>(fight));
    json.insert("units", QJsonArray::fromStringList(fight.units));
    return json;
}

Engagement readEngagement(const QJsonObject& json) {
    return {readRecord(json), json::strings(json, "units")};
}

QJsonObject write(const Due& due) {
    QJsonObject json{{"id", due.id}, {"procedure", due.procedure}};
    json::put(json, "subject", due.subject);
    json::put(json, "facts", toJson(due.facts));
    json::put(json, "why", due.why.toJson());
    return json;
}

Due readDue(const QJsonObject& json) {
    return {json::integer(json, "id"), json::string(json, "procedure"), optionalString(json, "subject"),
            json::fields(json, "facts"), json::text(json, "why")};
}

QJsonObject write(const SetResult& set) {
    return {{"over", set.over}, {"winner", set.winner}, {"result", set.result.toJson()}};
}

SetResult readResult(const QJsonObject& json) {
    return {json::flag(json, "over"), optionalString(json, "winner"), json::text(json, "result")};
}

struct EffectWriter {
    QJsonObject operator()(const SetField& set) const {
        return {{"on", set.record}, {"key", set.key}, {"value", set.value.toJson()}};
    }
    QJsonObject operator()(const AddToField& add) const {
        return {{"on", add.record}, {"key", add.key}, {"amount", add.amount}};
    }
    QJsonObject operator()(const SetStatus& set) const {
        QJsonObject json{{"on", set.unit}, {"id", set.id}};
        if (set.status)
            json.insert("through-turn", set.status->throughTurn);
        json::put(json, "off-table", set.status && set.status->offTable);
        return json;
    }
    QJsonObject operator()(const SetMoment& set) const { return write(set.moment); }
    QJsonObject operator()(const AddUnit& add) const { return toJson(add.unit); }
    QJsonObject operator()(const RemoveUnit& remove) const { return {{"id", remove.id}}; }
    QJsonObject operator()(const PutEngagement& put) const { return write(put.engagement); }
    QJsonObject operator()(const ClearEngagement& clear) const { return {{"id", clear.id}}; }
    QJsonObject operator()(const AddDue& add) const { return write(add.due); }
    QJsonObject operator()(const ClearDue& clear) const { return {{"id", clear.id}}; }
    QJsonObject operator()(const SetChartCell& set) const {
        return {{"chart", set.chart}, {"cell", set.cell}, {"value", set.value.toJson()}};
    }
    QJsonObject operator()(const SetResult& set) const { return write(set); }
};

Effect readStatus(const QJsonObject& json) {
    SetStatus set{json::string(json, "on"), json::string(json, "id")};
    if (json.contains(QLatin1String("through-turn")))
        set.status = Status{json::integer(json, "through-turn"), json::flag(json, "off-table")};
    return set;
}

using Json = const QJsonObject&;
const std::array<Effect (*)(Json), effectKinds.size()> effectReaders{
    [](Json json) -> Effect {
        return SetField{json::string(json, "on"), json::string(json, "key"), Value::fromJson(json["value"])};
    },
    [](Json json) -> Effect {
        return AddToField{json::string(json, "on"), json::string(json, "key"), json::integer(json, "amount")};
    },
    readStatus,
    [](Json json) -> Effect { return SetMoment{readMoment(json)}; },
    [](Json json) -> Effect { return AddUnit{unitFromJson(json)}; },
    [](Json json) -> Effect { return RemoveUnit{json::string(json, "id")}; },
    [](Json json) -> Effect { return PutEngagement{readEngagement(json)}; },
    [](Json json) -> Effect { return ClearEngagement{json::string(json, "id")}; },
    [](Json json) -> Effect { return AddDue{readDue(json)}; },
    [](Json json) -> Effect { return ClearDue{json::integer(json, "id")}; },
    [](Json json) -> Effect {
        return SetChartCell{json::string(json, "chart"), json::string(json, "cell"), Value::fromJson(json["value"])};
    },
    [](Json json) -> Effect { return readResult(json); },
};

template <class Item>
QJsonArray writeAll(const QList<Item>& items) {
    QJsonArray array;
    for (const Item& item : items)
        array << write(item);
    return array;
}

} // namespace

QString idOf(EntryKind kind) {
    return entryKinds.at(static_cast<std::size_t>(kind));
}

QJsonObject toJson(const Phase& phase) {
    return {
        {"id", phase.id}, {"name", phase.name.toJson()}, {"kind", phaseKinds.at(static_cast<std::size_t>(phase.kind))}};
}

Phase phaseFromJson(const QJsonObject& json) {
    return {json::string(json, "id"), json::text(json, "name"),
            static_cast<PhaseKind>(json::indexOf(json, "kind", phaseKinds))};
}

QJsonObject toJson(const Battle& battle) {
    QJsonObject json = write(static_cast<const Record&>(battle));
    json.insert("rules", battle.rules);
    json::put(json, "options", toJson(battle.options));
    json::put(json, "charts", toJson(battle.charts.cells));
    json::put(json, "house-cells", QJsonArray::fromStringList(battle.charts.houseCells));
    json.insert("phases", json::arrayOf(battle.phases));
    json.insert("last-turn", battle.lastTurn);
    json::put(json, "sheet", battle.sheet);
    json.insert("now", write(battle.now));
    json.insert("sides", writeAll(battle.sides));
    json.insert("commands", json::arrayOf(battle.commands));
    json.insert("units", json::arrayOf(battle.units));
    json::put(json, "engagements", writeAll(battle.engagements));
    json::put(json, "due", writeAll(battle.dues));
    json.insert("last-id", battle.lastId);
    json.insert("end", write(SetResult{battle.over, battle.winner, battle.result}));
    return json;
}

Battle battleFromJson(const QJsonObject& json) {
    Battle battle{readRecord(json)};
    battle.rules = json::string(json, "rules");
    battle.options = json::fields(json, "options");
    battle.charts = {chartCellsFromJson(json::object(json, "charts")), json::strings(json, "house-cells")};
    battle.phases = json::list(json, "phases", phaseFromJson);
    battle.lastTurn = json::integer(json, "last-turn");
    battle.sheet = json::object(json, "sheet");
    battle.now = readMoment(json::object(json, "now"));
    battle.sides = json::list(json, "sides", [](const QJsonObject& side) { return Side{readRecord(side)}; });
    battle.commands = json::list(json, "commands", commandFromJson);
    battle.units = json::list(json, "units", unitFromJson);
    battle.engagements = json::list(json, "engagements", readEngagement);
    battle.dues = json::list(json, "due", readDue);
    battle.lastId = json::integer(json, "last-id");
    applyEffect(battle, readResult(json::object(json, "end")));
    if (battle.sides.size() != 2 || battle.phases.isEmpty())
        throw Error(msg("a battle needs two sides and at least one phase"));
    return battle;
}

QJsonObject toJson(const Effect& change) {
    QJsonObject json = std::visit(EffectWriter(), change);
    json.insert("do", effectKinds.at(change.index()));
    return json;
}

Effect effectFromJson(const QJsonObject& json) {
    return effectReaders.at(json::indexOf(json, "do", effectKinds))(json);
}

QJsonObject toJson(const Entry& entry) {
    QJsonObject json = toJson(entry.answers);
    json.insert("sequence", entry.sequence);
    json.insert("kind", idOf(entry.kind));
    json.insert("time", entry.time);
    json.insert("moment", write(entry.moment));
    json::put(json, "side", entry.side);
    json::put(json, "procedure", entry.procedure);
    json::put(json, "subject", entry.subject);
    if (entry.due != 0)
        json.insert("due", entry.due);
    json::put(json, "title", entry.title.toJson());
    json::put(json, "details", entry.details.toJson());
    json::put(json, "results", toJson(entry.results));
    json::put(json, "reasons", json::arrayOf(entry.reasons));
    QJsonArray effects; // json::arrayOf cannot see toJson for a variant of another namespace's types
    for (const Effect& change : entry.effects)
        effects << toJson(change);
    json::put(json, "effects", effects);
    json::put(json, "targets", json::arrayOf(entry.targets));
    json::put(json, "joined", entry.joined);
    json::put(json, "turning-point", entry.turningPoint);
    return json;
}

Entry entryFromJson(const QJsonObject& json) {
    return {.sequence = json::integer(json, "sequence"),
            .kind = static_cast<EntryKind>(json::indexOf(json, "kind", entryKinds)),
            .time = json["time"].toInteger(),
            .moment = readMoment(json::object(json, "moment")),
            .side = optionalString(json, "side"),
            .procedure = optionalString(json, "procedure"),
            .subject = optionalString(json, "subject"),
            .due = json::integer(json, "due", 0),
            .title = json::text(json, "title"),
            .details = json::text(json, "details"),
            .answers = answersFromJson(json),
            .results = json::fields(json, "results"),
            .reasons = json::list(json, "reasons", reasonFromJson),
            .effects = json::list(json, "effects", effectFromJson),
            .targets = json::integers(json, "targets"),
            .joined = json::flag(json, "joined"),
            .turningPoint = json::flag(json, "turning-point")};
}

} // namespace adjutant
