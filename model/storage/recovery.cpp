#include "model/base/limits.h"
#include "model/house/rules_in_force.h"
#include "model/storage/battle_tables.h"
#include "model/storage/entry_pack.h"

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

/// The start and the scenario can each stand in for the other.
StoredBattle beginning(const Database& database) {
    const auto scenario = attempt([&] { return tables::scenario(database); });
    const auto start = attempt([&] { return tables::start(database); });
    if (scenario)
        return {*scenario, Journal(start ? *start : muster(*scenario))};
    if (!start)
        throw database.damage(msg("its armies cannot be read, so nothing can be recovered"));
    return {{.rules = start->rules,
             .title = start->name,
             .options = start->options,
             .armies = {armyOf(*start, start->sides[0].id), armyOf(*start, start->sides[1].id)},
             .sheet = start->sheet},
            Journal(*start)};
}

/// One query an entry, so that a bad page costs only the entries on it. A pack may hold those too.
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
    Text saved = plural(entries, "%n entry was recovered.", "%n entries were recovered.");
    if (lost.isEmpty())
        return saved;
    return Text::sentences({saved,
                            plural(lost.size(), "%n could not be read, at entry %1.",
                                   "%n could not be read, the first at entry %1.", lost.first()),
                            msg("Check the armies against the table.")});
}

Recovery recoverBattle(const QString& damagedPath, const QString& newPath) {
    const Database damaged(damagedPath, tables::battleFormat(), Database::Access::Salvage);
    StoredBattle battle = beginning(damaged);
    Recovery recovery;
    for (const std::optional<Entry>& entry : readableEntries(damaged)) {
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
    battle.drafts = attempt([&] { return tables::drafts(damaged); }).value_or(QList<Request>());
    battle.drafts.removeIf([&](const Request& draft) {
        return draft.corrects == 0 && draft.due != 0 && !battle.journal.battle().findDue(draft.due);
    });
    Database::create(QFileInfo(newPath).absoluteFilePath(), tables::battleFormat(), [&](Database& database) {
        tables::fill(database, battle);
        tables::copyPhotographs(damaged, database, battle.journal);
    });
    return recovery;
}

} // namespace adjutant
