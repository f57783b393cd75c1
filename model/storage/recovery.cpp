#include "model/base/limits.h"
#include "model/house/rules_in_force.h"
#include "model/rules/registry.h"
#include "model/storage/battle_tables.h"
#include "model/storage/entry_pack.h"
#include "model/storage/loose_rows.h"

#include <QFileInfo>

#include <algorithm>

namespace adjutant {
namespace {

/// With no count to go by, this many unreadable entries in a row are taken for the end.
constexpr int longestGap = 1000;

template <class Read>
auto attempt(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error&) {
        return {};
    }
}

/// The table that a loose row is of, told by its columns. An id or a sequence is stored as the rowid, with a null.
QString tableOf(const QVariantList& row) {
    QByteArray shape;
    for (const QVariant& column : row)
        shape += !column.isValid()                          ? '-'
                 : column.typeId() == QMetaType::LongLong   ? 'n'
                 : column.typeId() == QMetaType::QByteArray ? 'b'
                                                            : 't';
    static const QHash<QByteArray, QString> tables{
        {"-tnn", "head"},     {"tnt", "parts"},        {"tnb", "parts"},       {"-nnt", "entries"},
        {"-nt", "summaries"}, {"-ntb", "photographs"}, {"--tb", "photographs"}};
    return tables.value(shape);
}

/// A sound database, with every row of the damaged one that is still somewhere in its file.
std::unique_ptr<Database> rowsLeftIn(const QString& path) {
    std::optional<FileError> foreign;
    try {
        // This takes back a half-written action, and refuses a newer file.
        const Database damaged(path, tables::battleFormat(), Database::Access::Salvage);
        damaged.run("SELECT 1 FROM sqlite_schema");
    } catch (const FileError& error) {
        if (error.fault() != Fault::Damaged && (error.fault() != Fault::Foreign || !QFileInfo(path).isFile()))
            throw;
        if (error.fault() == Fault::Foreign) // as a battle seems to be, without its first page
            foreign = error;
    }
    auto rows = Database::scratch(path, tables::battleFormat());
    rows->run("PRAGMA foreign_keys = OFF");
    rows->write([&] {
        forEachLooseRow(path, [&](qint64 rowid, QVariantList row) {
            const QString table = tableOf(row);
            if (!row.first().isValid())
                row.first() = rowid;
            if (!table.isEmpty())
                rows->run("INSERT OR IGNORE INTO " + table + " VALUES (" + QStringList(row.size(), "?").join(u',') +
                              ")",
                          row);
        });
    });
    if (foreign && !attempt([&] { return tables::firstSummary(*rows); }) &&
        !attempt([&] { return tables::start(*rows); }))
        throw FileError(*foreign);
    return rows;
}

/// One query an entry, so that a bad row costs only itself. A pack may hold it too.
QList<std::optional<Entry>> readableEntries(const Database& database) {
    const int stated =
        std::clamp(attempt([&] { return tables::entryCount(database); }).value_or(0), 0, limits::entriesInBattle);
    QList<std::optional<Entry>> entries;
    QList<Entry> pack;
    int last = stated;
    for (int sequence = 1; sequence <= std::min(last + longestGap, limits::entriesInBattle); ++sequence) {
        const int place = (sequence - 1) % entriesInPack;
        if (place == 0)
            pack = tables::pack(database, sequence);
        entries << attempt([&] { return tables::entries(database, sequence, sequence).first(); });
        if (!entries.last() && place < pack.size())
            entries.last() = pack.at(place);
        if (entries.last())
            last = std::max(last, sequence);
    }
    return entries.first(last);
}

struct Spare {
    std::unique_ptr<Database> database;
    StoredBattle battle;
};

/// The latest backup of this very battle: an earlier one may have had its name, or this one may have been forked.
std::optional<Spare> spareOf(const QString& path, const QList<std::optional<Entry>>& entries) {
    for (const Backup& backup : backupsOfBattle(path)) {
        const auto battle = attempt([&] { return readBattle(backup.path); });
        int agreeing = 0;
        int differing = 0;
        for (const Entry& entry : battle ? battle->journal.entries() : QList<Entry>())
            if (const std::optional<Entry> ours = entries.value(entry.sequence - 1))
                ++(*ours == entry ? agreeing : differing);
        if (agreeing > 0 && differing == 0)
            return Spare{std::make_unique<Database>(backup.path, tables::battleFormat(), Database::Access::Read),
                         *battle};
    }
    return {};
}

/// The start and the scenario can each stand in for the other.
std::optional<StoredBattle> beginning(const Database& database) {
    const auto scenario = attempt([&] { return tables::scenario(database); });
    const auto start = attempt([&] { return tables::start(database); });
    if (scenario)
        return StoredBattle{*scenario, Journal(start ? *start : muster(*scenario))};
    if (!start)
        return {};
    return StoredBattle{{.rules = start->rules,
                         .title = start->name,
                         .options = start->options,
                         .armies = {armyOf(*start, start->sides[0].id), armyOf(*start, start->sides[1].id)},
                         .sheet = start->sheet},
                        Journal(*start)};
}

/// With its armies lost: the example that it has the names of, or else two empty sides to hang the log on.
StoredBattle likeliestBeginning(const Database& database, Text& caveat) {
    const auto summary = attempt([&] { return tables::firstSummary(database); });
    if (!summary)
        throw database.damage(msg("its armies cannot be read, so nothing can be recovered"));
    Scenario bare{.rules = summary->rules, .title = summary->title, .lastTurn = summary->lastTurn};
    for (const SideSummary& side : summary->sides)
        bare.armies << Army{{{side.name}, SideId(side.id)}, summary->rules};
    for (const Scenario& example : examples()) {
        const auto sameArmy = [](const Army& army, const SideSummary& side) { return army.id == side.army; };
        if (example.rules != summary->rules || !std::ranges::equal(example.armies, summary->sides, sameArmy))
            continue;
        caveat = msg("Its armies and options could not be read, so they are those of the example “%1”.", example.title);
        Scenario scenario = example;
        scenario.title = summary->title;
        return StoredBattle::from(scenario);
    }
    caveat = msg("Its armies could not be read, so only its log is left.");
    return StoredBattle::from(bare);
}

/// Keeps the place of a lost entry, since later ones point at each other by sequence.
Entry standIn(const Journal& journal, bool joined) {
    return {.sequence = journal.size() + 1,
            .kind = EntryKind::Note,
            .time = journal.size() > 0 ? journal.entries().last().time : QDateTime::currentMSecsSinceEpoch(),
            .moment = journal.battle().now,
            .title = msg("Lost entry"),
            .details = msg("It could not be read from a damaged file. Check the armies against the table."),
            .joined = joined};
}

} // namespace

Text Recovery::describe() const {
    const Text saved = plural(entries, "%n entry was recovered.", "%n entries were recovered.");
    if (lost.isEmpty())
        return Text::sentences({saved, caveat});
    return Text::sentences({saved,
                            plural(lost.size(), "%n could not be read, at entry %1.",
                                   "%n could not be read, the first at entry %1.", lost.first()),
                            caveat, msg("Check the armies against the table.")});
}

Recovery recoverBattle(const QString& damagedPath, const QString& newPath) {
    checkAbsent(newPath);
    const std::unique_ptr<Database> damaged = rowsLeftIn(damagedPath);
    QList<std::optional<Entry>> entries = readableEntries(*damaged);
    std::optional<StoredBattle> begun = beginning(*damaged);
    const std::optional<Spare> spare = spareOf(damagedPath, entries);
    if (spare) {
        begun = spare->battle.upTo(0);
        entries.resize(std::max<qsizetype>(entries.size(), spare->battle.journal.size()));
        std::ranges::copy(spare->battle.journal.entries(), entries.begin());
    }
    Recovery recovery;
    StoredBattle battle = begun ? *begun : likeliestBeginning(*damaged, recovery.caveat);
    for (const std::optional<Entry>& entry : std::as_const(entries)) {
        // An undo of something lost no longer fits, and is lost with it.
        const auto append = [&] {
            battle.journal.append(*entry);
            return true;
        };
        if (entry && attempt(append)) {
            ++recovery.entries;
            continue;
        }
        const bool sameGap = recovery.lost.endsWith(battle.journal.size());
        battle.journal.append(standIn(battle.journal, sameGap));
        recovery.lost << battle.journal.size();
    }
    battle.drafts = attempt([&] { return tables::drafts(*damaged); }).value_or(QList<Request>());
    battle.drafts.removeIf([&](const Request& draft) {
        return draft.corrects == 0 && draft.due != 0 && !battle.journal.battle().findDue(draft.due);
    });
    Database::create(QFileInfo(newPath).absoluteFilePath(), tables::battleFormat(), [&](Database& database) {
        tables::fill(database, battle);
        tables::copyPhotographs(*damaged, database, battle.journal);
        if (spare)
            tables::copyPhotographs(*spare->database, database, battle.journal);
    });
    return recovery;
}

} // namespace adjutant
