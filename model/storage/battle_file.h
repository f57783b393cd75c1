#pragma once

#include "model/battle/session.h"
#include "model/storage/backups.h"
#include "model/storage/battle_lock.h"
#include "model/storage/battle_summary.h"
#include "model/storage/file_error.h"

#include <future>

namespace adjutant {

class Database;
class Sitting;

inline const QString battleSuffix = ".adjutant";

/// All that a battle file holds, photographs apart.
struct StoredBattle {
    Scenario scenario; ///< what it was set up from; play needs only the journal
    Journal journal;
    QList<Request> drafts;

    /// A new battle. Throws an Error for a scenario that cannot be played.
    static StoredBattle from(const Scenario& scenario);
    /// As it stood just after that entry, for "play on from here".
    StoredBattle upTo(int sequence) const;
};

struct Photograph {
    int id = 0;
    int entry = 0; ///< the sequence of the entry that it belongs to; 0 is the start of the battle
    QString caption;

    bool operator==(const Photograph&) const = default;
};

/// One *.adjutant file, for the thread that opened it. A failure is a FileError, and has changed nothing.
class BattleFile : public JournalStore {
public:
    /// Makes the file and opens it for writing. It takes along those photographs of `copyOf` that belong to its
    /// entries, even if that file has been written over since it was opened for writing.
    static std::shared_ptr<BattleFile> create(const QString& path, const StoredBattle& battle,
                                              const BattleFile* copyOf = nullptr, bool overwrite = false);
    /// There is one writer to a file, for as long as it lives. A crashed one does not count.
    static std::shared_ptr<BattleFile> openForWriting(const QString& path,
                                                      DoubtfulLock doubtful = DoubtfulLock::Respect);
    /// Works while another has it for writing, and on a read-only file.
    static std::shared_ptr<BattleFile> openForReading(const QString& path);
    ~BattleFile() override;

    /// Absolute.
    const QString& path() const;
    /// Differs after every write.
    const QString& revision() const { return revision_; }
    /// Whether its path still leads to all that was written, and not to nothing or to what a sync program put there.
    bool isStillThere() const;
    /// Reads the whole journal, and runs no rule.
    StoredBattle load() const;
    /// Quick, however long the journal.
    BattleSummary summary() const;

    /// A sitting of play begins: the file is backed up as it now stands, on another thread.
    void beginSitting();
    /// Refuses if the file has been deleted, moved or replaced since it was opened.
    void save(const QList<Entry>& entries, const QList<Request>& drafts) override;
    /// A whole copy, at any moment. It never overwrites a battle that is being played, and a writer refuses if its
    /// file has been written over: OpenBattle::sendCopy() works even then.
    void sendCopy(const QString& path, bool overwrite = false) const;

    /// In the order of their entries.
    QList<Photograph> photographs() const;
    /// The bytes of the image file.
    QByteArray image(int photograph) const;
    /// Returns its id. What the camera noted in the file, such as the place, is not kept.
    int addPhotograph(int entry, const QByteArray& image, const QString& caption = {});
    void setCaption(int photograph, const QString& caption);
    void removePhotograph(int photograph);

private:
    BattleFile(const QString& path, std::unique_ptr<BattleLock> lock);

    void write(const std::function<void()>& changes);
    bool isWrittenOver() const;
    void copyPhotographsTo(Database& copy, const Journal& journal) const;

    std::unique_ptr<BattleLock> lock_; ///< null for a reader
    std::unique_ptr<Database> database_;
    QString revision_;
    std::unique_ptr<Sitting> sitting_; ///< null for a reader
};

/// A battle to play, with the file that its session saves to.
struct OpenBattle {
    std::shared_ptr<BattleFile> file;
    Scenario scenario;
    Session session;

    /// "Continue in a copy", after a failed save: writes all that the session holds to a new file, and saves there
    /// from now on.
    void continueIn(const QString& path);
    /// "Send a copy": the battle as it is on the screen, whatever has become of its file.
    void sendCopy(const QString& path, bool overwrite = false) const;
};

/// Reads a battle on another thread, while the window is made.
class ReadAhead {
public:
    ReadAhead() = default;
    /// `meanwhile` is work for the caller's own thread, done once the file is locked and before the reading is awaited.
    explicit ReadAhead(const QString& path, std::function<void()> meanwhile = {});

    /// What was read, if the file has not been written since. Otherwise it loads the file.
    StoredBattle load(const BattleFile& file);

private:
    std::future<std::pair<QString, StoredBattle>> read_;
    std::function<void()> meanwhile_;
};

OpenBattle openBattle(const QString& path, ReadAhead ahead = {}, DoubtfulLock doubtful = DoubtfulLock::Respect);
OpenBattle startBattle(const QString& path, const Scenario& scenario);

inline StoredBattle readBattle(const QString& path) {
    return BattleFile::openForReading(path)->load();
}
inline BattleSummary readSummary(const QString& path) {
    return BattleFile::openForReading(path)->summary();
}

/// From the starts of its last sittings, the latest first. The battle's own file need not exist.
QList<Backup> backupsOfBattle(const QString& path);
/// The latest of them that reads whole.
std::optional<Backup> bestBackupOfBattle(const QString& path);

struct Recovery {
    int entries = 0; ///< how many were read
    QList<int> lost; ///< the sequences of those that were not
    Text caveat;     ///< if its armies had to be taken from elsewhere, or are lost

    /// What to tell the players.
    Text describe() const;
};

/// Writes what can be read of a damaged battle to a new file, with a note in its log for each gap. Its backups fill
/// what gaps they can.
Recovery recoverBattle(const QString& damagedPath, const QString& newPath);

} // namespace adjutant
