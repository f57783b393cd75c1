#include "model/storage/battle_tables.h"

#include "model/base/json.h"
#include "model/base/write_file.h"
#include "model/battle/battle_json.h"
#include "model/storage/entry_pack.h"
#include "model/storage/photograph_file.h"

#include <QDebug>

namespace adjutant::tables {
namespace {

/// 32-bit FNV-1a. SQLite checks how a file is built, but not what its rows hold.
qint64 checksum(const QByteArray& bytes) {
    std::uint32_t hash = 2166136261U;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619U;
    return hash;
}

/// A row that begins with a body and its checksum.
QByteArray verified(const Database::Row& row) {
    QByteArray body = row.value(0).toByteArray();
    if (row.isEmpty() || checksum(body) != row[1].toLongLong())
        throw Error(msg("it is not as it was written"));
    return body;
}

/// Whatever could not be read back is refused now, while there is still somebody to tell.
template <class Read>
QVariantList sealed(const QJsonObject& object, Read read) {
    const QByteArray body = json::compact(object);
    read(json::parseObject(body));
    return {body, checksum(body)};
}

template <class Read>
void putPart(Database& database, const QString& name, const QJsonObject& object, Read read) {
    database.run("REPLACE INTO parts (body, checksum, name) VALUES (CAST(? AS TEXT), ?, ?)", sealed(object, read)
                                                                                                 << name);
}

template <class Read>
auto decodedRows(const Database& database, const QString& place, const QList<Database::Row>& rows, Read read) {
    try {
        return read(json::parseObject(verified(rows.value(0))));
    } catch (const Error& error) {
        throw database.damage(error.within(place).text());
    }
}

QList<Database::Row> partRows(const Database& database, const QString& name) {
    return database.run("SELECT CAST(body AS BLOB), checksum FROM parts WHERE name = ?", {name});
}

template <class Read>
auto part(const Database& database, const QString& name, Read read) {
    return decodedRows(database, name, partRows(database, name), read);
}

QString packName(int first) {
    return QString("pack-%1/%2").arg(packLayout).arg(first, 6, 10, QChar(u'0'));
}

/// Of the entries that end with `last`, when they fill a pack.
void putPack(Database& database, int last) {
    const int first = last - entriesInPack + 1;
    QList<Entry> run;
    try {
        run = entries(database, first, last);
    } catch (const FileError& error) { // an old entry gone bad is no reason to refuse a new one
        if (error.fault() != Fault::Damaged)
            throw;
        qWarning() << error.what();
        return;
    }
    if (const QByteArray body = packed(run); unpacked(body) == run)
        database.run("REPLACE INTO parts (body, checksum, name) VALUES (?, ?, ?)",
                     {body, checksum(body), packName(first)});
}

Scenario readBattleScenario(const QJsonObject& json) {
    return scenarioFromJson(json);
}

QList<Request> readDrafts(const QJsonObject& json) {
    return json::list(json, "drafts", requestFromJson);
}

BattleSummary summaryAfter(const Database& database, int sequence) {
    return decodedRows(database, "summaries",
                       database.run("SELECT CAST(body AS BLOB), checksum FROM summaries WHERE sequence <= ? "
                                    "ORDER BY sequence DESC LIMIT 1",
                                    {sequence}),
                       summaryFromJson);
}

void putSummary(Database& database, int sequence, const BattleSummary& summary) {
    database.run("INSERT INTO summaries (body, checksum, sequence) VALUES (CAST(? AS TEXT), ?, ?)",
                 sealed(toJson(summary), summaryFromJson) << sequence);
}

QDateTime timeOf(const Database& database, int sequence) {
    return QDateTime::fromMSecsSinceEpoch(
        database.value("SELECT coalesce((SELECT time FROM entries WHERE sequence = ?), created) FROM head", {sequence})
            .toLongLong());
}

/// Runs a query on a file that may be damaged or gone.
QList<Database::Row> whatIsLeft(const Database& database, const QString& sql, const QVariantList& arguments = {}) {
    try {
        return database.run(sql, arguments);
    } catch (const FileError& error) {
        qWarning() << "Photographs left behind:" << error.what();
        return {};
    }
}

} // namespace

const Format& battleFormat() {
    static const Format format{
        .applicationId = battleApplicationId,
        // NOLINTBEGIN(bugprone-suspicious-missing-comma): a statement runs over several lines
        .steps =
            {{
                 "CREATE TABLE head (id INTEGER PRIMARY KEY CHECK (id = 1), revision TEXT NOT NULL, "
                 "entries INTEGER NOT NULL, created INTEGER NOT NULL)",
                 "CREATE TABLE parts (name TEXT PRIMARY KEY, checksum INTEGER NOT NULL, body TEXT NOT NULL)",
                 "CREATE TABLE entries (sequence INTEGER PRIMARY KEY, time INTEGER NOT NULL, checksum INTEGER NOT "
                 "NULL, "
                 "body TEXT NOT NULL)",
                 "CREATE TABLE summaries (sequence INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, body TEXT NOT NULL)",
                 "CREATE TABLE photographs (id INTEGER PRIMARY KEY AUTOINCREMENT, entry INTEGER REFERENCES entries, "
                 "caption TEXT NOT NULL, image BLOB NOT NULL)",
             },
             // Entries may hold contacts, which version 1 cannot read. The tables are as they were.
             {}},
        // NOLINTEND(bugprone-suspicious-missing-comma)
        .foreign = msg("this is not an Adjutant battle")};
    return format;
}

void fill(Database& database, const StoredBattle& battle) {
    database.run("INSERT INTO head VALUES (1, hex(randomblob(16)), 0, ?)", {QDateTime::currentMSecsSinceEpoch()});
    putPart(database, "start", toJson(battle.journal.start()), battleFromJson);
    putPart(database, "scenario", toJson(battle.scenario), readBattleScenario);
    // A table's rows move to the end of the file when it first outgrows a page. This has that happen now, so that a
    // file that is cut short keeps its armies.
    database.run("INSERT INTO parts VALUES ('padding', 0, zeroblob(4000))");
    putDrafts(database, battle.drafts);
    putSummary(database, 0, BattleSummary::of(battle.scenario, battle.journal.start()));
    append(database, battle.journal.entries());
}

void append(Database& database, const QList<Entry>& entries) {
    int count = entryCount(database);
    BattleSummary last = summaryAfter(database, count);
    for (const Entry& entry : entries) {
        if (entry.sequence != ++count)
            throw Error(msg("entry %1 is missing", count));
        database.run("INSERT INTO entries (body, checksum, sequence, time) VALUES (CAST(? AS TEXT), ?, ?, ?)",
                     sealed(toJson(entry), entryFromJson) << entry.sequence << entry.time);
        BattleSummary now = entry.isMarker() ? summaryAfter(database, entry.targets.value(0)) : last;
        now.apply(entry);
        if (now != last)
            putSummary(database, count, now);
        last = now;
        if (count % entriesInPack == 0)
            putPack(database, count);
    }
    database.run("UPDATE head SET entries = ?", {count});
}

void putDrafts(Database& database, const QList<Request>& drafts) {
    putPart(database, "drafts", {{"drafts", json::arrayOf(drafts)}}, readDrafts);
}

void putPhotograph(Database& database, const Photograph& photograph, const QByteArray& image) {
    database.run("INSERT OR IGNORE INTO photographs VALUES (?, nullif(?, 0), ?, ?)",
                 {photograph.id, photograph.entry, photograph.caption, withoutCameraNotes(image)});
}

void copyPhotographs(const Database& from, Database& to, const Journal& journal) {
    const QString listing = "SELECT id, entry, caption, time FROM photographs LEFT JOIN entries ON sequence = entry";
    for (const Database::Row& row : whatIsLeft(from, listing)) {
        // The time tells our entry from that of another battle, written over the file.
        const int entry = row[1].toInt();
        if (entry < 0 || entry > journal.size() || (entry > 0 && journal.entry(entry).time != row[3].toLongLong()))
            continue;
        for (const Database::Row& image : whatIsLeft(from, "SELECT image FROM photographs WHERE id = ?", {row[0]}))
            putPhotograph(to, {row[0].toInt(), entry, row[2].toString()}, image[0].toByteArray());
    }
}

void stripPhotographs(Database& database) {
    for (const Database::Row& id : database.run("SELECT id FROM photographs")) {
        const QByteArray image = database.value("SELECT image FROM photographs WHERE id = ?", id).toByteArray();
        if (const QByteArray stripped = withoutCameraNotes(image); stripped != image)
            database.run("UPDATE photographs SET image = ? WHERE id = ?", {stripped, id[0]});
    }
}

QString revision(const Database& database) {
    return database.value("SELECT revision FROM head").toString();
}

void checkRevision(const Database& database, const QString& expected) {
    if (revision(database) != expected)
        throw replaced(database.path());
}

Scenario scenario(const Database& database) {
    return part(database, "scenario", readBattleScenario);
}

Battle start(const Database& database) {
    return part(database, "start", battleFromJson);
}

QList<Request> drafts(const Database& database) {
    return part(database, "drafts", readDrafts);
}

int entryCount(const Database& database) {
    const QVariant count = database.value("SELECT entries FROM head");
    if (!count.isValid())
        throw database.damage(msg("“%1” is missing", QString("head")));
    return count.toInt();
}

BattleSummary summary(const Database& database) {
    const int count = entryCount(database);
    BattleSummary summary = summaryAfter(database, count);
    summary.path = database.path();
    summary.entries = count;
    summary.started = timeOf(database, 1);
    summary.lastPlayed = timeOf(database, count);
    return summary;
}

BattleSummary firstSummary(const Database& database) {
    return summaryAfter(database, database.value("SELECT min(sequence) FROM summaries").toInt());
}

QList<Entry> entries(const Database& database, int first, int last) {
    const auto rows = database.run(
        "SELECT CAST(body AS BLOB), checksum, sequence FROM entries WHERE sequence BETWEEN ? AND ? ORDER BY sequence",
        {first, last});
    QList<Entry> read;
    for (int sequence = first; sequence <= last; ++sequence) {
        const Database::Row row = rows.value(sequence - first);
        if (row.value(2).toInt() != sequence)
            throw database.damage(msg("entry %1 is missing", sequence));
        try {
            read << entryFromJson(json::parseObject(verified(row)));
        } catch (const Error& error) {
            throw database.damage(msg("entry %1: %2", sequence, error.text()));
        }
    }
    return read;
}

QList<Entry> pack(const Database& database, int first) {
    try {
        const QList<Database::Row> rows = partRows(database, packName(first));
        return rows.isEmpty() ? QList<Entry>() : unpacked(verified(rows.first()));
    } catch (const Error& error) {
        qWarning() << "A pack is passed over:" << error.what();
        return {};
    }
}

} // namespace adjutant::tables
