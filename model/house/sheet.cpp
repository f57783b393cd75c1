// A sheet's stored form.
#include "model/house/sheet.h"

#include <algorithm>

namespace adjutant::house {
namespace {

using namespace stored;

constexpr std::array kindIds{"lose", "regain", "mark", "unmark", "roll-on-table", "count", "end-battle"};
constexpr std::array whomIds{"unit", "target", "pick", "picks", "all"};
constexpr std::array sideIds{"any", "first", "second", "own", "enemy"};

Troops readTroops(const QJsonObject& json) {
    return {optionalText(json, "trait"), optionalText(json, "word")};
}

void putTroops(QJsonObject& json, const Troops& troops) {
    json::put(json, "trait", troops.trait);
    json::put(json, "word", troops.word);
}

Consequence readEffect(const QJsonObject& json) {
    json::refuseOtherKeys(json, {"do", "whom", "side", "trait", "word", "question", "what", "amount"});
    Consequence effect{.kind = static_cast<Consequence::Kind>(json::indexOf(json, "do", kindIds)),
                       .troops = readTroops(json),
                       .question = optionalText(json, "question"),
                       .what = optionalText(json, "what"),
                       .amount = amountIn(json, "amount")};
    if (json.contains("whom"))
        effect.whom = static_cast<Consequence::Whom>(json::indexOf(json, "whom", whomIds));
    if (json.contains("side"))
        effect.side = static_cast<Sides>(json::indexOf(json, "side", sideIds));
    return effect;
}

QJsonObject writeEffect(const Consequence& effect) {
    QJsonObject json{{"do", idIn(kindIds, effect.kind)}};
    if (effect.isOnUnits())
        json.insert("whom", idIn(whomIds, effect.whom));
    if (effect.side != Sides::Any)
        json.insert("side", idIn(sideIds, effect.side));
    putTroops(json, effect.troops);
    json::put(json, "question", effect.question);
    json::put(json, "what", effect.what);
    if (effect.amount)
        json.insert("amount", effect.amount->dice > 0 ? QJsonValue(effect.amount->spelling()) : effect.amount->plus);
    return json;
}

Happening readHappening(const QJsonObject& json) {
    return {optionalText(json, "text"), listIn(json, "effects", readEffect)};
}

QJsonObject withHappening(QJsonObject json, const Happening& happening) {
    json::put(json, "text", happening.text);
    putList(json, "effects", happening.effects, writeEffect);
    return json;
}

SheetReminder readReminder(const QJsonObject& json) {
    json::refuseOtherKeys(json, {"text", "phase", "trait", "word"});
    return {json::string(json, "text"), optionalText(json, "phase"), readTroops(json)};
}

QJsonObject writeReminder(const SheetReminder& reminder) {
    QJsonObject json{{"text", reminder.text}};
    json::put(json, "phase", reminder.phase);
    putTroops(json, reminder.troops);
    return json;
}

TableRow readRow(const QJsonObject& json) {
    json::refuseOtherKeys(json, {"from", "to", "text", "effects"});
    const int from = number(json, "from", -highestNumber);
    return {readHappening(json), from, number(json, "to", -highestNumber, from)};
}

QJsonObject writeRow(const TableRow& row) {
    return withHappening({{"from", row.from}, {"to", row.to}}, row);
}

Table readTable(const QJsonObject& json) {
    return {readItem(json, {"dice", "phase", "for-a-unit", "trait", "word", "falls-due", "rows"}),
            amountIn(json, "dice").value_or(Amount{1}),
            optionalText(json, "phase"),
            json::flag(json, "for-a-unit"),
            readTroops(json),
            json::flag(json, "falls-due"),
            listIn(json, "rows", readRow)};
}

QJsonObject writeTable(const Table& table) {
    QJsonObject json = writeItem(table, {{"dice", table.dice.spelling()}});
    json::put(json, "phase", table.phase);
    json::put(json, "for-a-unit", table.forUnit);
    putTroops(json, table.troops);
    json::put(json, "falls-due", table.fallsDue);
    putList(json, "rows", table.rows, writeRow);
    return json;
}

Event readEvent(const QJsonObject& json) {
    Event event{readItem(json, {"turn", "phase", "dice", "needs", "eases", "text", "effects"}), readHappening(json),
                number(json, "turn", 1), optionalText(json, "phase"), amountIn(json, "dice")};
    if (event.dice) {
        event.needs = number(json, "needs", -highestNumber);
        event.eases = number(json, "eases", 0, 0);
    } else if (json.contains("needs") || json.contains("eases")) {
        throw Error(msg("“%1” is missing", QString("dice")));
    }
    return event;
}

QJsonObject writeEvent(const Event& event) {
    QJsonObject json{{"turn", event.turn}};
    if (event.dice)
        json = {{"turn", event.turn}, {"dice", event.dice->spelling()}, {"needs", event.needs}, {"eases", event.eases}};
    json::put(json, "phase", event.phase);
    return withHappening(writeItem(event, json), event);
}

Action readAction(const QJsonObject& json) {
    return {readItem(json, {"each-side", "text", "effects"}), readHappening(json), json::flag(json, "each-side")};
}

QJsonObject writeAction(const Action& action) {
    return withHappening(writeItem(action, {{"each-side", action.eachSide}}), action);
}

Counter readCounter(const QJsonObject& json) {
    return {readItem(json, {"each-side", "start", "threshold", "text", "effects"}), readHappening(json),
            json::flag(json, "each-side"), number(json, "start", 0, 0), number(json, "threshold", 0)};
}

QJsonObject writeCounter(const Counter& counter) {
    const QJsonObject json{{"each-side", counter.eachSide}, {"start", counter.start}, {"threshold", counter.threshold}};
    return withHappening(writeItem(counter, json), counter);
}

} // namespace

QList<Item> Sheet::items() const {
    QList<Item> all(tables.begin(), tables.end());
    return all << QList<Item>(events.begin(), events.end()) << QList<Item>(actions.begin(), actions.end())
               << QList<Item>(counters.begin(), counters.end());
}

QString Sheet::freeId(const QString& stem) const {
    const QStringList taken = idsOf(items()) + idsOf(mechanics.rolls);
    for (int count = 1;; ++count)
        if (const QString id = stem + u'-' + QString::number(count); !taken.contains(id))
            return id;
}

Sheet sheetFromJson(const QJsonObject& json) {
    json::refuseOtherKeys(json, QStringList{"last-turn", "reminders", "tables", "events", "actions", "counters"} +
                                    mechanicsKeys());
    return {number(json, "last-turn", 0, 0),
            listIn(json, "reminders", readReminder),
            listIn(json, "tables", readTable),
            listIn(json, "events", readEvent),
            listIn(json, "actions", readAction),
            listIn(json, "counters", readCounter),
            mechanicsFromJson(json)};
}

QJsonObject toJson(const Sheet& sheet) {
    QJsonObject json = toJson(sheet.mechanics);
    if (sheet.lastTurn > 0)
        json.insert("last-turn", sheet.lastTurn);
    putList(json, "reminders", sheet.reminders, writeReminder);
    putList(json, "tables", sheet.tables, writeTable);
    putList(json, "events", sheet.events, writeEvent);
    putList(json, "actions", sheet.actions, writeAction);
    putList(json, "counters", sheet.counters, writeCounter);
    return json;
}

} // namespace adjutant::house
