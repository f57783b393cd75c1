#include "model/storage/library.h"

#include "model/base/json.h"
#include "model/storage/database.h"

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

} // namespace

void Library::change(const QString& sql, const QVariantList& arguments) {
    database_->write([&] { database_->run(sql, arguments); });
}

QList<Army> Library::armiesWhere(const QString& condition, const QString& argument) const {
    const Database& database = *database_;
    QList<Army> found;
    database.read([&] {
        for (const Database::Row& row : database.run("SELECT id, name, fields, rules FROM armies WHERE " + condition +
                                                         " ORDER BY name COLLATE NOCASE, id",
                                                     {argument})) {
            Army army{recordIn<SideId>(database, row), row[3].toString()};
            for (const Database::Row& command :
                 database.run("SELECT id, name, fields FROM commands WHERE army = ? ORDER BY position", {army.id}))
                army.commands << Command{recordIn<CommandId>(database, command)};
            for (const Database::Row& unit :
                 database.run("SELECT id, name, fields, tag, type, command FROM units WHERE army = ? ORDER BY position",
                              {army.id}))
                army.units << Unit{recordIn<UnitId>(database, unit), unit[3].toString(), unit[4].toString(),
                                   CommandId(unit[5].toString())};
            found << army;
        }
    });
    return found;
}

QList<Army> Library::armies(const QString& rules) const {
    return armiesWhere("? IN ('', rules)", rules);
}

std::optional<Army> Library::army(const QString& id) const {
    const QList<Army> found = armiesWhere("id = ?", id);
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

void Library::saveArmy(Army& army) {
    Army kept = army;
    kept.tidy();
    if (kept.id.isEmpty())
        kept.id = SideId(newId("army-"));
    armyFromJson(toJson(kept)); // enforces the limits
    database_->write([&] {
        database_->run("DELETE FROM armies WHERE id = ?", {kept.id});
        database_->run("INSERT INTO armies (id, name, fields, rules) VALUES (?, ?, ?, ?)", columnsOf(kept)
                                                                                               << kept.rules);
        int position = 0;
        for (const Command& command : std::as_const(kept.commands))
            database_->run("INSERT INTO commands (id, name, fields, army, position) VALUES (?, ?, ?, ?, ?)",
                           columnsOf(command) << kept.id << position++);
        position = 0;
        for (const Unit& unit : std::as_const(kept.units))
            database_->run("INSERT INTO units (id, name, fields, army, position, tag, type, command) "
                           "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                           columnsOf(unit) << kept.id << position++ << unit.tag << unit.type << unit.command);
    });
    if (kept != army) // or the caller's references into it would go stale for nothing
        army = kept;
}

void Library::removeArmy(const QString& id) {
    change("DELETE FROM armies WHERE id = ?", {id});
}

QList<TroopType> Library::troopTypes(const QString& rules) const {
    QList<TroopType> found;
    for (const Database::Row& row : database_->run(
             "SELECT id, name, fields FROM troop_types WHERE rules = ? ORDER BY name COLLATE NOCASE, id", {rules})) {
        const auto record = recordIn<QString>(*database_, row);
        found << TroopType{record.id, toText(record), record.fields};
    }
    return found;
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
    QMap<QString, Fields> found;
    for (const Database::Row& row : database_->run("SELECT name, options FROM option_sets WHERE rules = ?", {rules}))
        found.insert(row[0].toString(), decoded(*database_, row[1], fieldsFromJson));
    return found;
}

void Library::saveOptionSet(const QString& rules, const QString& name, const Fields& options) {
    change("REPLACE INTO option_sets VALUES (?, ?, ?)", {rules, checkedName(name), written(options)});
}

void Library::removeOptionSet(const QString& rules, const QString& name) {
    change("DELETE FROM option_sets WHERE rules = ? AND name = ?", {rules, name});
}

QList<Scenario> Library::scenarios() const {
    QList<Scenario> found;
    for (const Database::Row& row : database_->run("SELECT body FROM scenarios ORDER BY title COLLATE NOCASE, rules"))
        found << decoded(*database_, row[0], readScenario);
    return found;
}

void Library::saveScenario(const Scenario& scenario) {
    change("REPLACE INTO scenarios VALUES (?, ?, ?)",
           {scenario.rules, scenario.title, written(toJson(scenario), readScenario)});
}

void Library::removeScenario(const QString& rules, const QString& title) {
    change("DELETE FROM scenarios WHERE rules = ? AND title = ?", {rules, title});
}

QMap<QString, QJsonObject> Library::documents(const QString& kind, const QString& rules) const {
    QMap<QString, QJsonObject> found;
    for (const Database::Row& row :
         database_->run("SELECT name, body FROM documents WHERE kind = ? AND rules = ?", {kind, rules}))
        found.insert(row[0].toString(), decoded(*database_, row[1], json::asObject));
    return found;
}

void Library::saveDocument(const QString& kind, const QString& rules, const QString& name,
                           const QJsonObject& document) {
    change("REPLACE INTO documents VALUES (?, ?, ?, ?)",
           {kind, rules, checkedName(name), written(document, json::asObject)});
}

void Library::removeDocument(const QString& kind, const QString& rules, const QString& name) {
    change("DELETE FROM documents WHERE kind = ? AND rules = ? AND name = ?", {kind, rules, name});
}

QMap<QString, Fields> Library::chartCells(const QString& rules) const {
    QMap<QString, Fields> found;
    for (const Database::Row& row :
         database_->run("SELECT chart, cell, value FROM chart_cells WHERE rules = ?", {rules}))
        found[row[0].toString()].insert(row[1].toString(), valueIn(*database_, row[2]));
    return found;
}

void Library::setChartCell(const QString& rules, const QString& chart, const QString& cell, const Value& value) {
    database_->write([&] { putChartCell(*database_, {rules, chart, cell}, value); });
}

void Library::setChartCells(const QString& rules, const QMap<QString, Fields>& cells) {
    database_->write([&] {
        database_->run("DELETE FROM chart_cells WHERE rules = ?", {rules});
        for (auto chart = cells.begin(); chart != cells.end(); ++chart)
            for (auto cell = chart->begin(); cell != chart->end(); ++cell)
                putChartCell(*database_, {rules, chart.key(), cell.key()}, *cell);
    });
}

QList<BattleSummary> Library::recentBattles() const {
    QList<BattleSummary> found;
    for (const Database::Row& row : database_->run("SELECT path, summary FROM recent_battles ORDER BY position DESC")) {
        found << decoded(*database_, row[1], summaryFromJson);
        found.last().path = row[0].toString();
    }
    return found;
}

void Library::noteBattle(const BattleSummary& summary) {
    const QVariantList row{QFileInfo(summary.path).absoluteFilePath(), written(toJson(summary), summaryFromJson)};
    // Resuming the last battle need not wait for the disk.
    if (database_->run("SELECT path, summary FROM recent_battles ORDER BY position DESC LIMIT 1").value(0) != row)
        change("REPLACE INTO recent_battles (path, summary) VALUES (?, ?)", row);
}

void Library::forgetBattle(const QString& path) {
    change("DELETE FROM recent_battles WHERE path = ?", {QFileInfo(path).absoluteFilePath()});
}

Value Library::setting(const QString& key, const Value& fallback) const {
    const QVariant column = database_->value("SELECT value FROM settings WHERE key = ?", {key});
    return column.isValid() ? valueIn(*database_, column) : fallback;
}

void Library::setSetting(const QString& key, const Value& value) {
    if (value.isNone())
        change("DELETE FROM settings WHERE key = ?", {key});
    else
        change("REPLACE INTO settings VALUES (?, ?)", {key, written(value)});
}

} // namespace adjutant
