#include "model/army/army.h"

#include "model/base/json.h"
#include "model/base/limits.h"

#include <QFile>
#include <QHash>

#include <algorithm>

namespace adjutant {
namespace {

template <class IdType>
QJsonObject recordToJson(const Identified<IdType>& record) {
    QJsonObject json{{"name", record.name}};
    json::put(json, "id", record.id);
    json::put(json, "fields", toJson(record.fields));
    return json;
}

template <class IdType>
Identified<IdType> recordFromJson(const QJsonObject& json) {
    return {{json::string(json, "name"), json::fields(json, "fields")}, IdType(json::string(json, "id", QString()))};
}

template <class Item>
void giveIds(QList<Item>& items, const QString& stem) {
    QSet<QString> taken;
    for (Item& item : items) {
        if (taken.contains(item.id))
            item.id.clear();
        taken << item.id;
    }
    int number = 0;
    for (Item& item : items)
        while (item.id.isEmpty())
            if (const QString id = stem + QString::number(++number); !taken.contains(id))
                item.id = decltype(item.id)(id);
}

QString lettersOf(const QString& tag) {
    QString letters = tag;
    letters.removeIf([](QChar character) { return character.isDigit(); });
    return letters.toUpper();
}

/// A letter from the commander's name if one is free, and else any.
QString freeLetter(const QString& name, const QSet<QString>& takenLetters) {
    for (const QChar letter : name.normalized(QString::NormalizationForm_D).toUpper() + "ABCDEFGHJKLMNPQRSTUVWXYZ")
        if (letter >= u'A' && letter <= u'Z' && letter != u'I' && letter != u'O' && !takenLetters.contains(letter))
            return letter;
    return "U";
}

} // namespace

bool Unit::onTable() const {
    return std::none_of(statuses.begin(), statuses.end(), [](const Status& status) { return status.offTable; });
}

void Army::tidy() {
    QSet<QString> takenTags;
    tidy(takenTags);
}

void Army::tidy(QSet<QString>& takenTags) {
    if (commands.isEmpty() && !units.isEmpty())
        commands << Command{{{words("Main body")}}};
    giveIds(commands, "command-");
    giveIds(units, "unit-");
    QHash<QString, QString> commandNames;
    for (const Command& command : std::as_const(commands))
        commandNames.insert(command.id, command.name);

    QHash<QString, QString> letters;
    for (Unit& unit : units) {
        if (!commandNames.contains(unit.command))
            unit.command = commands.first().id;
        unit.tag = unit.tag.toUpper().remove(u' ');
        if (takenTags.contains(unit.tag))
            unit.tag.clear();
        if (!unit.tag.isEmpty()) {
            takenTags << unit.tag;
            letters.insert(unit.command, lettersOf(unit.tag));
        }
    }
    QSet<QString> takenLetters;
    for (const QString& tag : std::as_const(takenTags))
        takenLetters << lettersOf(tag);
    QHash<QString, int> lastNumbers;
    for (Unit& unit : units) {
        if (!unit.tag.isEmpty())
            continue;
        QString& letter = letters[unit.command];
        if (letter.isEmpty())
            letter = freeLetter(commandNames[unit.command], takenLetters);
        takenLetters << letter;
        while (unit.tag.isEmpty() || takenTags.contains(unit.tag))
            unit.tag = letter + QString::number(++lastNumbers[letter]);
        takenTags << unit.tag;
    }
}

Unit TroopType::muster() const {
    Unit unit{{{name.toString(), fields}}};
    unit.type = id;
    return unit;
}

QList<TroopType> loadTroopTypes(const QString& ruleSet) {
    const QString path = ":/troops/" + ruleSet + ".json";
    if (!QFile::exists(path))
        return {};
    return json::list(json::readResource(path), "troops", [](const QJsonObject& type) {
        return TroopType{json::string(type, "id"), json::message(type, "name"), json::fields(type, "fields")};
    });
}

QString freeTag(const QString& letters, const QSet<QString>& takenTags) {
    int number = 1;
    while (takenTags.contains(lettersOf(letters) + QString::number(number)))
        ++number;
    return lettersOf(letters) + QString::number(number);
}

Text toText(const Record& record) {
    return Text::verbatim(record.name);
}

Text toText(const Unit& unit) {
    return Text::unitName(unit.id, unit.name);
}

QJsonObject toJson(const Unit& unit) {
    QJsonObject json = recordToJson(unit);
    json::put(json, "tag", unit.tag);
    json::put(json, "type", unit.type);
    json::put(json, "command", unit.command);
    json::put(json, "side", unit.side);
    QJsonObject statuses;
    for (auto status = unit.statuses.begin(); status != unit.statuses.end(); ++status)
        statuses.insert(status.key(),
                        QJsonObject{{"through-turn", status->throughTurn}, {"off-table", status->offTable}});
    json::put(json, "statuses", statuses);
    return json;
}

QJsonObject toJson(const Command& command) {
    QJsonObject json = recordToJson(command);
    json::put(json, "side", command.side);
    return json;
}

QJsonObject toJson(const Army& army) {
    QJsonObject json = recordToJson(army);
    json::put(json, "rules", army.rules);
    json.insert("commands", json::arrayOf(army.commands));
    json.insert("units", json::arrayOf(army.units));
    return json;
}

Unit unitFromJson(const QJsonObject& json) {
    Unit unit{recordFromJson<UnitId>(json), json::string(json, "tag", QString()), json::string(json, "type", QString()),
              CommandId(json::string(json, "command", QString())), SideId(json::string(json, "side", QString()))};
    const QJsonObject statuses = json::object(json, "statuses");
    for (auto status = statuses.begin(); status != statuses.end(); ++status) {
        const QJsonObject terms = json::asObject(status.value());
        unit.statuses.insert(StatusId(status.key()),
                             {json::integer(terms, "through-turn", 0), json::flag(terms, "off-table")});
    }
    return unit;
}

Command commandFromJson(const QJsonObject& json) {
    return {recordFromJson<CommandId>(json), SideId(json::string(json, "side", QString()))};
}

Army armyFromJson(const QJsonObject& json) {
    if (json::array(json, "units").size() > limits::unitsInArmy)
        throw Error(msg("more than the limit of %1 units an army", limits::unitsInArmy));
    return {recordFromJson<SideId>(json), json::string(json, "rules", QString()),
            json::list(json, "commands", commandFromJson), json::list(json, "units", unitFromJson)};
}

} // namespace adjutant
