#pragma once

#include "model/storage/battle_summary.h"
#include "model/storage/file_error.h"

#include <QVariant>

#include <memory>

namespace adjutant {

class Database;

struct Backup {
    QString path;
    QDateTime time;
};

/// What the players keep between battles: one SQLite file, which several programs may have open. It serves the thread
/// that opened it. Each change is on disk when it returns; a failure is an Error, and has changed nothing.
/// Saving replaces whatever has the same id or name, and removing what is not there does nothing.
class Library {
public:
    /// In the user's data folder.
    static QString defaultPath();

    /// An empty path is the default one. Makes the file if there is none, and backs it up once a day.
    explicit Library(const QString& path = {});
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();

    const QString& path() const { return path_; }
    /// Where new battles go: beside the library.
    QString battlesFolder() const;
    /// A file in that folder that does not exist yet, named after the title.
    QString newBattlePath(const QString& title) const;

    /// By name; of every rule set if `rules` is empty.
    QList<Army> armies(const QString& rules = {}) const;
    std::optional<Army> army(const QString& id) const;
    /// Tidies the army, and gives it an id if it has none. So clear the id to save a copy.
    void saveArmy(Army& army);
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
    void removeDocument(const QString& kind, const QString& rules, const QString& name);

    /// The players' own chart cells, as Scenario::chartCells takes them.
    QMap<QString, Fields> chartCells(const QString& rules) const;
    /// No value empties the cell.
    void setChartCell(const QString& rules, const QString& chart, const QString& cell, const Value& value);
    /// Replaces all of them.
    void setChartCells(const QString& rules, const QMap<QString, Fields>& cells);

    /// As they were last noted, the latest first. A file may have moved since.
    QList<BattleSummary> recentBattles() const;
    void noteBattle(const BattleSummary& summary);
    /// Takes it off the list, and leaves its file alone.
    void forgetBattle(const QString& path);

    Value setting(const QString& key, const Value& fallback = {}) const;
    /// No value removes it.
    void setSetting(const QString& key, const Value& value);

    /// Makes a backup now, and drops the oldest beyond the last `backupsKept`.
    Backup backUp();
    static constexpr int backupsKept = 10;
    /// The latest first.
    QList<Backup> backups() const { return backupsOf(path_); }
    /// What the library holds now is backed up first, so a restore can itself be taken back.
    void restore(const Backup& backup);

    /// For a library that is too damaged to open. A copy of its file is kept, ending in ".damaged".
    static QList<Backup> backupsOf(const QString& path);
    static void restoreDamaged(const QString& path, const Backup& backup);

private:
    QList<Army> armiesWhere(const QString& condition, const QString& argument) const;
    void change(const QString& sql, const QVariantList& arguments);
    Backup copyToBackups() const;
    void dropOldBackups() const;

    QString path_;
    std::unique_ptr<Database> database_;
};

} // namespace adjutant
