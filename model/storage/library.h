#pragma once

#include "model/storage/backups.h"
#include "model/storage/battle_summary.h"
#include "model/storage/file_error.h"

#include <QVariant>

#include <functional>
#include <memory>

namespace adjutant {

class Database;

/// What befell the library, for the players to be told.
struct Mishap {
    Text story;
    std::optional<Backup> backup; ///< the best one to offer
};

/// What the players keep between battles: one SQLite file, which several programs may have open. It serves the thread
/// that opened it. Each change is on disk when it returns; a failure is an Error, and has changed nothing.
/// Saving replaces whatever has the same id or name, and removing what is not there does nothing. What is edited bit by
/// bit is saved with what it was made from, so that another window's work on it is kept too.
/// Damage, whenever it is met, is mended: the file is set aside, and a new one takes all that can be read.
class Library {
public:
    /// In the user's data folder.
    static QString defaultPath();

    /// An empty path is the default one. Makes the file if there is none, and backs it up once a day. Throws for a
    /// file that is not a library, is newer than this program, or cannot be reached.
    explicit Library(const QString& path = {});
    /// Never fails: a library that cannot be used is left alone, and another stands in for it.
    static std::unique_ptr<Library> openAnyhow(const QString& path = {});
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();

    const QString& path() const { return path_; }
    /// What has befallen it since this was last asked.
    std::optional<Mishap> takeMishap() { return std::exchange(mishap_, {}); }
    /// There is one to take. It is called in the middle of a read or a write, so it must not use the library.
    std::function<void()> onMishap;

    /// Where new battles go: beside the library.
    QString battlesFolder() const;
    /// A file in that folder that does not exist yet, named after the title.
    QString newBattlePath(const QString& title) const;

    /// By name; of every rule set if `rules` is empty.
    QList<Army> armies(const QString& rules = {}) const;
    std::optional<Army> army(const QString& id) const;
    /// Tidies the army, and gives it an id if it has none. So clear the id to save a copy.
    /// With `before`, what another window has changed since is kept, and comes back in `army`.
    void saveArmy(Army& army, const std::optional<Army>& before = {});
    void removeArmy(const QString& id);

    /// The players' own, by name.
    QList<TroopType> troopTypes(const QString& rules) const;
    /// Gives it an id if it has none, and returns the id.
    QString saveTroopType(const QString& rules, const TroopType& type);
    void removeTroopType(const QString& rules, const QString& id);

    /// Sets of optional rules, by name.
    QMap<QString, Fields> optionSets(const QString& rules) const;
    void saveOptionSet(const QString& rules, const QString& name, const Fields& options);
    void removeOptionSet(const QString& rules, const QString& name);

    /// Set-ups that the players keep, by title.
    QList<Scenario> scenarios() const;
    void saveScenario(const Scenario& scenario);
    void removeScenario(const QString& rules, const QString& title);

    /// JSON whose format is defined elsewhere, by name. `kind` is a word such as "house-rules" or "army-list".
    QMap<QString, QJsonObject> documents(const QString& kind, const QString& rules) const;
    void saveDocument(const QString& kind, const QString& rules, const QString& name, const QJsonObject& document);
    /// Saves what `edit` makes of it, with no other window's write between. `edit` gets nothing if there is none.
    void editDocument(const QString& kind, const QString& rules, const QString& name,
                      const std::function<QJsonObject(const std::optional<QJsonObject>&)>& edit);
    void removeDocument(const QString& kind, const QString& rules, const QString& name);

    /// The players' own chart cells, as Scenario::chartCells takes them.
    QMap<QString, Fields> chartCells(const QString& rules) const;
    /// No value empties the cell.
    void setChartCell(const QString& rules, const QString& chart, const QString& cell, const Value& value);
    /// Replaces all of them or, with `before`, only those that differ from it.
    void setChartCells(const QString& rules, const QMap<QString, Fields>& cells,
                       const std::optional<QMap<QString, Fields>>& before = {});

    /// As they were last noted, the latest first. A file may have moved since.
    QList<BattleSummary> recentBattles() const;
    void noteBattle(const BattleSummary& summary);
    /// Takes it off the list, and leaves its file alone.
    void forgetBattle(const QString& path);

    Value setting(const QString& key, const Value& fallback = {}) const;
    /// No value removes it.
    void setSetting(const QString& key, const Value& value);

    /// Makes a backup now, of what reads whole, and drops the oldest beyond the last `backupsKept`.
    Backup backUp();
    static constexpr int backupsKept = 10;
    /// The latest first.
    QList<Backup> backups() const;
    /// What the library holds now is backed up first, so a restore can itself be taken back.
    void restore(const Backup& backup);

private:
    Library(QString path, std::unique_ptr<Database> database);

    /// These run again if the file had to be mended or had been replaced.
    void use(const std::function<void(Database&)>& queries) const;
    void write(const std::function<void(Database&)>& changes);
    void change(const QString& sql, const QVariantList& arguments);
    /// What `read` makes of each row.
    template <class Read>
    auto listed(const QString& sql, const QVariantList& arguments, Read read) const;

    void open() const;
    void mend() const;
    void report(const Text& story) const;
    Backup copyToBackups(bool givenUp) const;

    QString path_;
    mutable std::unique_ptr<Database> database_;
    mutable std::optional<Mishap> mishap_;
};

} // namespace adjutant
