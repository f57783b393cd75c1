#include "model/storage/library.h"

#include "model/base/json.h"
#include "model/storage/database.h"
#include "model/storage/merge.h"

#include <QFileInfo>
#include <QUuid>

#include <algorithm>

namespace adjutant {
namespace {

QString newId(const QString& stem) {
    return stem + QUuid::createUuid().toString(QUuid::Id128).right(12);
}

QString checkedName(const QString& name) {
    return field::notes.keyed("name").checked(name).toString();
}

/// Whatever could not be read back is refused now, so that it cannot spoil a whole list later.
template <class Read>
QString written(const QJsonObject& object, Read read) {
    const QByteArray bytes = json::compact(object);
    read(json::parseObject(bytes));
    return QString::fromUtf8(bytes);
}

template <class Read>
auto decoded(const Database& database, const QVariant& column, Read read) {
    try {
        return read(json::parseObject(column.toString().toUtf8()));
    } catch (const Error& error) {
        throw database.damage(error.text());
    }
}

QString written(const Fields& fields) {
    return written(toJson(fields), fieldsFromJson);
}

QString written(const Value& value) {
    return written(Fields{{"value", value}});
}

Value valueIn(const Database& database, const QVariant& column) {
    return decoded(database, column, fieldsFromJson).value("value");
}

/// From a row that begins with an id, a name and fields.
template <class IdType>
Identified<IdType> recordIn(const Database& database, const Database::Row& row) {
    return {{row[1].toString(), decoded(database, row[2], fieldsFromJson)}, IdType(row[0].toString())};
}

template <class IdType>
Database::Row columnsOf(const Identified<IdType>& record) {
    return {QString(record.id), record.name, written(record.fields)};
}

Scenario readScenario(const QJsonObject& json) {
    return scenarioFromJson(json);
}

void putChartCell(Database& database, const Database::Row& place, const Value& value) {
    if (value.isNone())
        database.run("DELETE FROM chart_cells WHERE rules = ? AND chart = ? AND cell = ?", place);
    else
        database.run("REPLACE INTO chart_cells VALUES (?, ?, ?, ?)", Database::Row(place) << written(value));
}

QList<Army> armiesWhere(const Database& database, const QString& condition, const QString& argument) {
    QList<Army> found;
    for (const Database::Row& row : database.run("SELECT id, name, fields, rules FROM armies WHERE " + condition +
                                                     " ORDER BY name COLLATE NOCASE, id",
                                                 {argument})) {
        Army army{recordIn<SideId>(database, row), row[3].toString()};
        for (const Database::Row& command :
             database.run("SELECT id, name, fields FROM commands WHERE army = ? ORDER BY position", {army.id}))
            army.commands << Command{recordIn<CommandId>(database, command)};
        for (const Database::Row& unit : database.run(
                 "SELECT id, name, fields, tag, type, command FROM units WHERE army = ? ORDER BY position", {army.id}))
            army.units << Unit{recordIn<UnitId>(database, unit), unit[3].toString(), unit[4].toString(),
                               CommandId(unit[5].toString())};
        found << army;
    }
    return found;
}

void putArmy(Database& database, const Army& army) {
    database.run("DELETE FROM armies WHERE id = ?", {army.id});
    database.run("INSERT INTO armies (id, name, fields, rules) VALUES (?, ?, ?, ?)", columnsOf(army) << army.rules);
    int position = 0;
    for (const Command& command : army.commands)
        database.run("INSERT INTO commands (id, name, fields, army, position) VALUES (?, ?, ?, ?, ?)",
                     columnsOf(command) << army.id << position++);
    position = 0;
    for (const Unit& unit : army.units)
        database.run("INSERT INTO units (id, name, fields, army, position, tag, type, command) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     columnsOf(unit) << army.id << position++ << unit.tag << unit.type << unit.command);
}

template <class Item>
QMap<QString, Item> byName(const QList<std::pair<QString, Item>>& items) {
    QMap<QString, Item> named;
    for (const auto& [name, item] : items)
        named.insert(name, item);
    return named;
}

} // namespace

void Library::write(const std::function<void(Database&)>& changes) {
    use([&](Database& database) { database.write([&] { changes(database); }); });
}

void Library::change(const QString& sql, const QVariantList& arguments) {
    write([&](Database& database) { database.run(sql, arguments); });
}

template <class Read>
auto Library::listed(const QString& sql, const QVariantList& arguments, Read read) const {
    QList<decltype(read(Database::Row()))> found;
    use([&](const Database& database) {
        found.clear();
        for (const Database::Row& row : database.run(sql, arguments))
            found << read(row);
    });
    return found;
}

QList<Army> Library::armies(const QString& rules) const {
    QList<Army> found;
    use([&](const Database& database) {
        database.read([&] { found = armiesWhere(database, "? IN ('', rules)", rules); });
    });
    return found;
}

std::optional<Army> Library::army(const QString& id) const {
    QList<Army> found;
    use([&](const Database& database) { database.read([&] { found = armiesWhere(database, "id = ?", id); }); });
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

void Library::saveArmy(Army& army, const std::optional<Army>& before) {
    Army ours = army;
    ours.tidy();
    if (ours.id.isEmpty())
        ours.id = SideId(newId("army-"));
    armyFromJson(toJson(ours)); // enforces the limits
    Army kept;
    write([&](Database& database) {
        const QList<Army> theirs = before ? armiesWhere(database, "id = ?", ours.id) : QList<Army>();
        kept = theirs.isEmpty() ? ours : merged(*before, ours, theirs.first());
        putArmy(database, kept);
    });
    if (kept != army) // or the caller's references into it would go stale for nothing
        army = kept;
}

void Library::removeArmy(const QString& id) {
    change("DELETE FROM armies WHERE id = ?", {id});
}

QList<TroopType> Library::troopTypes(const QString& rules) const {
    return listed("SELECT id, name, fields FROM troop_types WHERE rules = ? ORDER BY name COLLATE NOCASE, id", {rules},
                  [this](const Database::Row& row) {
                      const auto record = recordIn<QString>(*database_, row);
                      return TroopType{record.id, toText(record), record.fields};
                  });
}

QString Library::saveTroopType(const QString& rules, const TroopType& type) {
    QString id = type.id.isEmpty() ? newId("own-") : type.id;
    change("REPLACE INTO troop_types (id, name, fields, rules) VALUES (?, ?, ?, ?)",
           columnsOf<QString>({{checkedName(type.name.toString()), type.fields}, id}) << rules);
    return id;
}

void Library::removeTroopType(const QString& rules, const QString& id) {
    change("DELETE FROM troop_types WHERE rules = ? AND id = ?", {rules, id});
}

QMap<QString, Fields> Library::optionSets(const QString& rules) const {
    return byName(
        listed("SELECT name, options FROM option_sets WHERE rules = ?", {rules}, [this](const Database::Row& row) {
            return std::pair(row[0].toString(), decoded(*database_, row[1], fieldsFromJson));
        }));
}

void Library::saveOptionSet(const QString& rules, const QString& name, const Fields& options) {
    change("REPLACE INTO option_sets VALUES (?, ?, ?)", {rules, checkedName(name), written(options)});
}

void Library::removeOptionSet(const QString& rules, const QString& name) {
    change("DELETE FROM option_sets WHERE rules = ? AND name = ?", {rules, name});
}

QList<Scenario> Library::scenarios() const {
    return listed("SELECT body FROM scenarios ORDER BY title COLLATE NOCASE, rules", {},
                  [this](const Database::Row& row) { return decoded(*database_, row[0], readScenario); });
}

void Library::saveScenario(const Scenario& scenario) {
    change("REPLACE INTO scenarios VALUES (?, ?, ?)",
           {scenario.rules, scenario.title, written(toJson(scenario), readScenario)});
}

void Library::removeScenario(const QString& rules, const QString& title) {
    change("DELETE FROM scenarios WHERE rules = ? AND title = ?", {rules, title});
}

QMap<QString, QJsonObject> Library::documents(const QString& kind, const QString& rules) const {
    return byName(listed("SELECT name, body FROM documents WHERE kind = ? AND rules = ?", {kind, rules},
                         [this](const Database::Row& row) {
                             return std::pair(row[0].toString(), decoded(*database_, row[1], json::asObject));
                         }));
}

void Library::saveDocument(const QString& kind, const QString& rules, const QString& name,
                           const QJsonObject& document) {
    editDocument(kind, rules, name, [&](const std::optional<QJsonObject>&) { return document; });
}

void Library::editDocument(const QString& kind, const QString& rules, const QString& name,
                           const std::function<QJsonObject(const std::optional<QJsonObject>&)>& edit) {
    const Database::Row place{kind, rules, checkedName(name)};
    write([&](Database& database) {
        const QVariant body =
            database.value("SELECT body FROM documents WHERE kind = ? AND rules = ? AND name = ?", place);
        const QJsonObject edited =
            edit(body.isValid() ? std::optional(decoded(database, body, json::asObject)) : std::nullopt);
        database.run("REPLACE INTO documents VALUES (?, ?, ?, ?)", Database::Row(place)
                                                                       << written(edited, json::asObject));
    });
}

void Library::removeDocument(const QString& kind, const QString& rules, const QString& name) {
    change("DELETE FROM documents WHERE kind = ? AND rules = ? AND name = ?", {kind, rules, name});
}

QMap<QString, Fields> Library::chartCells(const QString& rules) const {
    const auto cells = listed("SELECT chart, cell, value FROM chart_cells WHERE rules = ?", {rules},
                              [this](const Database::Row& row) { return std::pair(row, valueIn(*database_, row[2])); });
    QMap<QString, Fields> found;
    for (const auto& [row, value] : cells)
        found[row[0].toString()].insert(row[1].toString(), value);
    return found;
}

void Library::setChartCell(const QString& rules, const QString& chart, const QString& cell, const Value& value) {
    write([&](Database& database) { putChartCell(database, {rules, chart, cell}, value); });
}

void Library::setChartCells(const QString& rules, const QMap<QString, Fields>& cells,
                            const std::optional<QMap<QString, Fields>>& before) {
    const QMap<QString, Fields> was = before.value_or(QMap<QString, Fields>());
    write([&](Database& database) {
        if (!before)
            database.run("DELETE FROM chart_cells WHERE rules = ?", {rules});
        for (const QMap<QString, Fields>& charts : {was, cells})
            for (auto chart = charts.begin(); chart != charts.end(); ++chart)
                for (const QString& cell : chart->keys())
                    if (const Value now = cells[chart.key()].value(cell); now != was[chart.key()].value(cell))
                        putChartCell(database, {rules, chart.key(), cell}, now);
    });
}

QList<BattleSummary> Library::recentBattles() const {
    return listed("SELECT path, summary FROM recent_battles ORDER BY position DESC", {},
                  [this](const Database::Row& row) {
                      BattleSummary summary = decoded(*database_, row[1], summaryFromJson);
                      summary.path = row[0].toString();
                      return summary;
                  });
}

void Library::noteBattle(const BattleSummary& summary) {
    const Database::Row row{QFileInfo(summary.path).absoluteFilePath(), written(toJson(summary), summaryFromJson)};
    // Resuming the last battle need not wait for the disk.
    const QList<Database::Row> last = listed("SELECT path, summary FROM recent_battles ORDER BY position DESC LIMIT 1",
                                             {}, [](const Database::Row& found) { return found; });
    if (last.value(0) != row)
        change("REPLACE INTO recent_battles (path, summary) VALUES (?, ?)", row);
}

void Library::forgetBattle(const QString& path) {
    change("DELETE FROM recent_battles WHERE path = ?", {QFileInfo(path).absoluteFilePath()});
}

Value Library::setting(const QString& key, const Value& fallback) const {
    const auto read = [this](const Database::Row& row) { return valueIn(*database_, row[0]); };
    return listed("SELECT value FROM settings WHERE key = ?", {key}, read).value(0, fallback);
}

void Library::setSetting(const QString& key, const Value& value) {
    if (value.isNone())
        change("DELETE FROM settings WHERE key = ?", {key});
    else
        change("REPLACE INTO settings VALUES (?, ?)", {key, written(value)});
}

} // namespace adjutant
