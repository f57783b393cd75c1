#include "model/storage/library_tables.h"

#include "model/base/json.h"
#include "model/base/write_file.h"
#include "model/storage/battle_summary.h"

#include <limits>

namespace adjutant::tables {
namespace {

using Row = Database::Row;

/// How to tell whether a table's row reads whole.
struct Table {
    QString name;
    int body = 0;  ///< the column that holds JSON
    int label = 0; ///< the one that the players know the row by
    void (*read)(const QJsonObject&) = [](const QJsonObject& json) { fieldsFromJson(json); };
    bool holdsOthers = false; ///< so it is kept even if its own figures are lost
};

const QList<Table>& everyTable() {
    static const QList<Table> all{{.name = "armies", .body = 3, .label = 2, .holdsOthers = true},
                                  {.name = "commands", .body = 4, .label = 3, .holdsOthers = true},
                                  {"units", 7, 4},
                                  {"troop_types", 3, 2},
                                  {"option_sets", 2, 1},
                                  {"scenarios", 2, 1, [](const QJsonObject& json) { scenarioFromJson(json); }},
                                  {"documents", 3, 2, [](const QJsonObject&) {}},
                                  {"chart_cells", 3, 2},
                                  {"recent_battles", 2, 1, [](const QJsonObject& json) { summaryFromJson(json); }},
                                  {"settings", 1, 0}};
    return all;
}

bool succeeds(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const FileError& error) {
        if (error.fault() == Fault::Full)
            throw;
        return false;
    } catch (const Error&) {
        return false;
    }
}

bool readsWhole(const Table& table, const Row& row) {
    return succeeds([&] { table.read(json::parseObject(row.value(table.body).toString().toUtf8())); });
}

void insert(Database& database, const Table& table, const Row& row) {
    database.run("INSERT INTO " + table.name + " VALUES (" + QStringList(row.size(), "?").join(u',') + ")", row);
}

/// A row at a time from each end, so that a bad page in the middle costs only what is on it.
QList<Row> readableRows(const Database& damaged, const Table& table, bool& sawAll) {
    if (QList<Row> all; succeeds([&] { all = damaged.run("SELECT * FROM " + table.name); }))
        return all;
    sawAll = false;
    QMap<qint64, Row> rows;
    for (const bool up : {true, false}) {
        const QString next =
            "SELECT rowid, * FROM " + table.name +
            (up ? " WHERE rowid > ? ORDER BY rowid LIMIT 1" : " WHERE rowid < ? ORDER BY rowid DESC LIMIT 1");
        qint64 last = up ? 0 : std::numeric_limits<qint64>::max();
        for (Row row; succeeds([&] { row = damaged.run(next, {last}).value(0); }) && !row.isEmpty();) {
            last = row.takeFirst().toLongLong();
            if (rows.contains(last))
                break;
            rows.insert(last, row);
        }
    }
    return rows.values();
}

/// Units whose army or command was lost get a new one.
void houseOrphans(Database& database) {
    const QString name = words("Recovered##army or command");
    database.run("INSERT INTO armies SELECT DISTINCT army, coalesce("
                 "(SELECT rules FROM armies WHERE id NOT IN (SELECT army FROM commands)), "
                 "(SELECT rules FROM armies GROUP BY rules ORDER BY count(*) DESC), 'blank'), ?, '{}' "
                 "FROM units WHERE army NOT IN (SELECT id FROM armies)",
                 {name});
    database.run("DELETE FROM commands WHERE army NOT IN (SELECT id FROM armies)");
    database.run("INSERT INTO commands SELECT DISTINCT army, command, (SELECT count(*) FROM commands), ?, '{}' "
                 "FROM units WHERE (army, command) NOT IN (SELECT army, id FROM commands)",
                 {name});
}

} // namespace

const Format& libraryFormat() {
    static const Format format{
        .applicationId = libraryApplicationId,
        // NOLINTBEGIN(bugprone-suspicious-missing-comma): a statement runs over several lines
        .steps = {{
            "CREATE TABLE armies (id TEXT NOT NULL PRIMARY KEY, rules TEXT NOT NULL, name TEXT NOT NULL, "
            "fields TEXT NOT NULL)",
            "CREATE TABLE commands (army TEXT NOT NULL REFERENCES armies ON DELETE CASCADE, id TEXT NOT NULL, "
            "position INTEGER NOT NULL, name TEXT NOT NULL, fields TEXT NOT NULL, PRIMARY KEY (army, id))",
            "CREATE TABLE units (army TEXT NOT NULL, id TEXT NOT NULL, command TEXT NOT NULL, "
            "position INTEGER NOT NULL, name TEXT NOT NULL, tag TEXT NOT NULL, type TEXT NOT NULL, "
            "fields TEXT NOT NULL, PRIMARY KEY (army, id), "
            "FOREIGN KEY (army, command) REFERENCES commands ON DELETE CASCADE)",
            "CREATE INDEX units_by_command ON units (army, command)",
            "CREATE TABLE troop_types (rules TEXT NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, "
            "fields TEXT NOT NULL, PRIMARY KEY (rules, id))",
            "CREATE TABLE option_sets (rules TEXT NOT NULL, name TEXT NOT NULL, options TEXT NOT NULL, "
            "PRIMARY KEY (rules, name))",
            "CREATE TABLE scenarios (rules TEXT NOT NULL, title TEXT NOT NULL, body TEXT NOT NULL, "
            "PRIMARY KEY (rules, title))",
            "CREATE TABLE documents (kind TEXT NOT NULL, rules TEXT NOT NULL, name TEXT NOT NULL, "
            "body TEXT NOT NULL, PRIMARY KEY (kind, rules, name))",
            "CREATE TABLE chart_cells (rules TEXT NOT NULL, chart TEXT NOT NULL, cell TEXT NOT NULL, "
            "value TEXT NOT NULL, PRIMARY KEY (rules, chart, cell))",
            "CREATE TABLE recent_battles (position INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, "
            "summary TEXT NOT NULL)",
            "CREATE TABLE settings (key TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL)",
        }},
        // NOLINTEND(bugprone-suspicious-missing-comma)
        .foreign = msg("this is not an Adjutant library")};
    return format;
}

void checkLibrary(const Database& library) {
    library.forgetCache();
    library.read([&] {
        const QString layout =
            "SELECT sql FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name";
        if (library.run(layout) != Database::scratch(library.path(), libraryFormat())->run(layout))
            throw library.damage(msg("it is not as it was written"));
        // Unlike the quick check, these compare the rows with their indexes and with each other.
        if (library.value("PRAGMA integrity_check(1)") != "ok" || !library.run("PRAGMA foreign_key_check").isEmpty())
            throw library.damage(msg("it is not as it was written"));
        for (const Table& table : everyTable())
            for (const Row& row : library.run("SELECT * FROM " + table.name))
                if (!readsWhole(table, row))
                    throw library.damage(msg("it is not as it was written"));
    });
}

bool holdsWork(const Database& library) {
    return std::ranges::any_of(everyTable(), [&](const Table& table) {
        return table.name != "settings" && table.name != "recent_battles" &&
               library.value("SELECT 1 FROM " + table.name + " LIMIT 1").isValid();
    });
}

void copyLibrary(const Database& from, Database& to) {
    for (const Table& table : everyTable())
        to.run("DELETE FROM " + table.name);
    for (const Table& table : everyTable())
        for (const Row& row : from.run("SELECT * FROM " + table.name))
            insert(to, table, row);
}

LibraryLosses salvageLibrary(const Database& damaged, Database& to) {
    LibraryLosses losses;
    to.run("PRAGMA defer_foreign_keys = ON");
    for (const Table& table : everyTable()) {
        for (Row row : readableRows(damaged, table, losses.allNamed)) {
            const bool whole = readsWhole(table, row);
            if (!whole && table.holdsOthers && table.body < row.size())
                row[table.body] = "{}";
            const bool kept = (whole || table.holdsOthers) && succeeds([&] { insert(to, table, row); });
            if (!whole || !kept)
                losses.names << row.value(table.label).toString();
        }
    }
    houseOrphans(to);
    return losses;
}

} // namespace adjutant::tables
