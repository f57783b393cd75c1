// A sheet's stored form.
#include "model/house/sheet.h"

#include "model/base/json.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::house {
namespace {

constexpr std::array dieSpellings{"D4", "D6", "DAV", "D20"};
constexpr std::array kindIds{"lose", "regain", "mark", "unmark", "roll-on-table", "count", "end-battle"};
constexpr std::array whomIds{"unit", "target", "pick", "picks", "all"};
constexpr std::array sideIds{"any", "first", "second", "own", "enemy"};

template <class Enum>
const char* idIn(std::span<const char* const> ids, Enum value) {
    return ids[static_cast<std::size_t>(value)];
}

int number(const QJsonObject& json, const char* key, int lowest, std::optional<int> fallback = {}) {
    return Count(key, {}, lowest, highestNumber).checked(json::integer(json, key, fallback)).toInt();
}

QString optionalText(const QJsonObject& json, const char* key) {
    return json::string(json, key, QString());
}

std::optional<Amount> amountIn(const QJsonObject& json, const char* key) {
    try {
        const Value value = Value::fromJson(json[key]);
        return value.isNone() ? std::nullopt : std::optional(Amount::parse(value.spelling()));
    } catch (const Error& error) {
        throw error.within(key);
    }
}

template <class Read>
auto listIn(const QJsonObject& json, const char* key, Read read) {
    if (json::array(json, key).size() > mostItems)
        throw Error(msg("more than the limit of %1 items", mostItems)).within(key);
    return json::list(json, key, read);
}

template <class Element>
void putList(QJsonObject& json, const char* key, const QList<Element>& elements, QJsonObject (*write)(const Element&)) {
    QJsonArray written;
    for (const Element& element : elements)
        written << write(element);
    json::put(json, key, written);
}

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

Item readItem(const QJsonObject& json, const QStringList& otherKeys) {
    json::refuseOtherKeys(json, QStringList{"id", "name"} + otherKeys);
    return {json::string(json, "id"), json::string(json, "name")};
}

QJsonObject writeItem(const Item& item, QJsonObject others) {
    others.insert("id", item.id);
    others.insert("name", item.name);
    return others;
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

Amount Amount::parse(const QString& typed) {
    static const QRegularExpression form(R"(^(?:(\d{0,2})(D4|D6|DAV|D20)([+-]\d{1,3})?|([+-]?\d{1,3}))$)");
    const auto match = form.match(typed.simplified().remove(u' ').replace(u'−', u'-').toUpper());
    Amount amount{.plus = (match.captured(3) + match.captured(4)).toInt()};
    const bool rolled = !match.captured(2).isEmpty();
    if (rolled) {
        amount.dice = match.captured(1).isEmpty() ? 1 : match.captured(1).toInt();
        amount.die = static_cast<Die>(QStringList(dieSpellings.begin(), dieSpellings.end()).indexOf(match.captured(2)));
    }
    if (!match.hasMatch() || (rolled && (amount.dice < 1 || amount.dice > mostDice)))
        throw Error(
            msg("“%1” is not a number or dice. Write 2, D6 or 2D6+1, with up to %2 of D4, D6, D20 or DAV (average).",
                typed.left(40), mostDice));
    return amount;
}

QString Amount::spelling() const {
    if (dice == 0)
        return QString::number(plus);
    return (dice > 1 ? QString::number(dice) : QString()) + idIn(dieSpellings, die) +
           (plus == 0 ? QString() : QString::asprintf("%+d", plus));
}

QList<Item> Sheet::items() const {
    QList<Item> all(tables.begin(), tables.end());
    return all << QList<Item>(events.begin(), events.end()) << QList<Item>(actions.begin(), actions.end())
               << QList<Item>(counters.begin(), counters.end());
}

QString Sheet::freeId(const QString& stem) const {
    const QList<Item> taken = items();
    for (int count = 1;; ++count)
        if (const QString id = stem + u'-' + QString::number(count); std::ranges::count(taken, id, &Item::id) == 0)
            return id;
}

Sheet sheetFromJson(const QJsonObject& json) {
    json::refuseOtherKeys(json, {"last-turn", "reminders", "tables", "events", "actions", "counters"});
    return {number(json, "last-turn", 0, 0),     listIn(json, "reminders", readReminder),
            listIn(json, "tables", readTable),   listIn(json, "events", readEvent),
            listIn(json, "actions", readAction), listIn(json, "counters", readCounter)};
}

QJsonObject toJson(const Sheet& sheet) {
    QJsonObject json;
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
