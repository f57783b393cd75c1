#include "model/battle/battle_json.h"

#include "model/base/json.h"

namespace adjutant {
namespace {

using namespace effect;

constexpr std::array phaseKinds{"setup", "start", "each-side", "end"};
constexpr std::array entryKinds{"phase", "ruling", "note", "skip", "correction", "star", "undo", "redo"};
/// In the order of Effect's alternatives.
constexpr std::array effectKinds{"set",       "add",     "status",    "moment", "add-unit", "remove-unit", "engage",
                                 "disengage", "add-due", "clear-due", "chart",  "result",   "contact",     "part"};
constexpr std::array gravities{"quiet", "routine", "notable", "grave"};
static_assert(effectKinds.size() == std::variant_size_v<Effect>);

template <class IdType>
IdType readId(const QJsonObject& json, const char* key, const std::optional<QString>& fallback = {}) {
    return IdType(json::string(json, key, fallback));
}

QJsonObject write(const Moment& moment) {
    QJsonObject json{{"turn", moment.turn}, {"phase", moment.phase}};
    json::put(json, "side", moment.side);
    return json;
}

Moment readMoment(const QJsonObject& json) {
    return {json::integer(json, "turn"), json::string(json, "phase"), readId<SideId>(json, "side", QString())};
}

template <class IdType>
QJsonObject write(const Identified<IdType>& record) {
    return {{"id", record.id}, {"name", record.name}, {"fields", toJson(record.fields)}};
}

template <class IdType>
Identified<IdType> readRecord(const QJsonObject& json) {
    return {{json::string(json, "name"), json::fields(json, "fields")}, readId<IdType>(json, "id")};
}

QJsonObject write(const Engagement& fight) {
    QJsonObject json = write<EngagementId>(fight);
    json.insert("units", QJsonArray::fromStringList(respelt<QString>(fight.units)));
    json::put(json, "paired", fight.paired);
    return json;
}

Engagement readEngagement(const QJsonObject& json) {
    return {readRecord<EngagementId>(json), respelt<UnitId>(json::strings(json, "units")), json::flag(json, "paired")};
}

QJsonObject write(const Contact& contact) {
    QJsonObject json{{"unit", contact.unit},
                     {"enemy", contact.enemy},
                     {"edge", edgeIds.at(static_cast<std::size_t>(contact.edge))},
                     {"since", write(contact.since)}};
    json::put(json, "inferred", contact.inferred);
    return json;
}

Contact readContact(const QJsonObject& json) {
    return {readId<UnitId>(json, "unit"), readId<UnitId>(json, "enemy"),
            static_cast<Edge>(json::indexOf(json, "edge", edgeIds)), readMoment(json::object(json, "since")),
            json::flag(json, "inferred")};
}

QJsonObject write(const Announcement& said) {
    QJsonObject json;
    if (said.gravity != Gravity::Routine)
        json.insert("gravity", gravities.at(static_cast<std::size_t>(said.gravity)));
    json::put(json, "headline", said.headline.toJson());
    json::put(json, "instruction", said.instruction.toJson());
    json::put(json, "footnote", said.footnote.toJson());
    json::put(json, "about", said.about);
    return json;
}

Announcement readAnnouncement(const QJsonObject& json) {
    const bool weighed = json.contains(QLatin1String("gravity"));
    return {weighed ? static_cast<Gravity>(json::indexOf(json, "gravity", gravities)) : Gravity::Routine,
            json::text(json, "headline"), json::text(json, "instruction"), json::text(json, "footnote"),
            readId<RecordId>(json, "about", QString())};
}

QJsonObject write(const Due& due) {
    QJsonObject json{{"id", due.id}, {"procedure", due.procedure}};
    json::put(json, "subject", due.subject);
    json::put(json, "facts", toJson(due.facts));
    json::put(json, "why", due.why.toJson());
    return json;
}

Due readDue(const QJsonObject& json) {
    return {json::integer(json, "id"), readId<ProcedureId>(json, "procedure"),
            readId<RecordId>(json, "subject", QString()), json::fields(json, "facts"), json::text(json, "why")};
}

QJsonObject write(const SetResult& set) {
    return {{"over", set.over}, {"winner", set.winner}, {"result", set.result.toJson()}};
}

SetResult readResult(const QJsonObject& json) {
    return {json::flag(json, "over"), readId<SideId>(json, "winner", QString()), json::text(json, "result")};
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
    QJsonObject operator()(const PutContact& put) const { return write(put.contact); }
    QJsonObject operator()(const ClearContact& clear) const { return {{"unit", clear.one}, {"enemy", clear.other}}; }
};

Effect readStatus(const QJsonObject& json) {
    SetStatus set{readId<UnitId>(json, "on"), readId<StatusId>(json, "id")};
    if (json.contains(QLatin1String("through-turn")))
        set.status = Status{json::integer(json, "through-turn"), json::flag(json, "off-table")};
    return set;
}

using Json = const QJsonObject&;
const std::array<Effect (*)(Json), effectKinds.size()> effectReaders{
    [](Json json) -> Effect {
        return SetField{readId<RecordId>(json, "on"), json::string(json, "key"), Value::fromJson(json["value"])};
    },
    [](Json json) -> Effect {
        return AddToField{readId<RecordId>(json, "on"), json::string(json, "key"), json::integer(json, "amount")};
    },
    readStatus,
    [](Json json) -> Effect { return SetMoment{readMoment(json)}; },
    [](Json json) -> Effect { return AddUnit{unitFromJson(json)}; },
    [](Json json) -> Effect { return RemoveUnit{readId<UnitId>(json, "id")}; },
    [](Json json) -> Effect { return PutEngagement{readEngagement(json)}; },
    [](Json json) -> Effect { return ClearEngagement{readId<EngagementId>(json, "id")}; },
    [](Json json) -> Effect { return AddDue{readDue(json)}; },
    [](Json json) -> Effect { return ClearDue{json::integer(json, "id")}; },
    [](Json json) -> Effect {
        return SetChartCell{readId<ChartId>(json, "chart"), json::string(json, "cell"), Value::fromJson(json["value"])};
    },
    [](Json json) -> Effect { return readResult(json); },
    [](Json json) -> Effect { return PutContact{readContact(json)}; },
    [](Json json) -> Effect {
        return ClearContact{readId<UnitId>(json, "unit"), readId<UnitId>(json, "enemy")};
    },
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
    QJsonObject json = write<BattleId>(battle);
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
    json.insert("units", json::arrayOf(battle.units.toList()));
    json::put(json, "contacts", writeAll(battle.contacts));
    json::put(json, "engagements", writeAll(battle.engagements));
    json::put(json, "due", writeAll(battle.dues.toList()));
    json.insert("last-id", battle.lastId);
    json.insert("end", write(SetResult{battle.over, battle.winner, battle.result}));
    return json;
}

Battle battleFromJson(const QJsonObject& json) {
    Battle battle{readRecord<BattleId>(json)};
    battle.rules = json::string(json, "rules");
    battle.options = json::fields(json, "options");
    battle.charts = {chartCellsFromJson(json::object(json, "charts")), json::strings(json, "house-cells")};
    battle.phases = json::list(json, "phases", phaseFromJson);
    battle.lastTurn = json::integer(json, "last-turn");
    battle.sheet = json::object(json, "sheet");
    battle.now = readMoment(json::object(json, "now"));
    battle.sides = json::list(json, "sides", [](const QJsonObject& side) { return Side{readRecord<SideId>(side)}; });
    battle.commands = json::list(json, "commands", commandFromJson);
    battle.units = ChunkedList(json::list(json, "units", unitFromJson));
    battle.contacts = json::list(json, "contacts", readContact);
    battle.engagements = json::list(json, "engagements", readEngagement);
    battle.dues = ChunkedList(json::list(json, "due", readDue));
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
    json::put(json, "announcement", write(entry.announcement));
    return json;
}

Entry entryFromJson(const QJsonObject& json) {
    return {.sequence = json::integer(json, "sequence"),
            .kind = static_cast<EntryKind>(json::indexOf(json, "kind", entryKinds)),
            .time = json["time"].toInteger(),
            .moment = readMoment(json::object(json, "moment")),
            .side = readId<SideId>(json, "side", QString()),
            .procedure = readId<ProcedureId>(json, "procedure", QString()),
            .subject = readId<RecordId>(json, "subject", QString()),
            .due = json::integer(json, "due", 0),
            .title = json::text(json, "title"),
            .details = json::text(json, "details"),
            .answers = answersFromJson(json),
            .results = json::fields(json, "results"),
            .reasons = json::list(json, "reasons", reasonFromJson),
            .effects = json::list(json, "effects", effectFromJson),
            .targets = json::integers(json, "targets"),
            .joined = json::flag(json, "joined"),
            .turningPoint = json::flag(json, "turning-point"),
            .announcement = readAnnouncement(json::object(json, "announcement"))};
}

} // namespace adjutant
