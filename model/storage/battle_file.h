#pragma once

#include "model/battle/session.h"
#include "model/storage/battle_summary.h"
#include "model/storage/file_error.h"

#include <future>

class QLockFile;

namespace adjutant {

class Database;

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
    /// Makes the file and opens it for writing. Never overwrites. It takes along those photographs of `copyOf` that
    /// belong to its entries and can still be read.
    static std::shared_ptr<BattleFile> create(const QString& path, const StoredBattle& battle,
                                              const BattleFile* copyOf = nullptr);
    /// There is one writer to a file, for as long as it lives. A crashed one does not count.
    static std::shared_ptr<BattleFile> openForWriting(const QString& path);
    /// Works while another has it for writing, and on a read-only file.
    static std::shared_ptr<BattleFile> openForReading(const QString& path);
    ~BattleFile() override;

    /// Absolute.
    const QString& path() const;
    /// Differs after every write.
    const QString& revision() const { return revision_; }
    /// Reads the whole journal, and runs no rule.
    StoredBattle load() const;
    /// Quick, however long the journal.
    BattleSummary summary() const;

    /// Refuses if the file has been deleted, moved or replaced since it was opened.
    void save(const QList<Entry>& entries, const QList<Request>& drafts) override;
    /// "Send a copy": a whole one, at any moment. It never overwrites a battle that is being played.
    void sendCopy(const QString& path, bool overwrite = false) const;

    /// In the order of their entries.
    QList<Photograph> photographs() const;
    /// The bytes of the image file, as they were added.
    QByteArray image(int photograph) const;
    /// Returns its id.
    int addPhotograph(int entry, const QByteArray& image, const QString& caption = {});
    void setCaption(int photograph, const QString& caption);
    void removePhotograph(int photograph);

private:
    BattleFile(const QString& path, std::unique_ptr<QLockFile> lock);

    void write(const std::function<void()>& changes);

    std::unique_ptr<QLockFile> lock_; ///< null for a reader
    std::unique_ptr<Database> database_;
    QString revision_;
};

/// A battle to play, with the file that its session saves to.
struct OpenBattle {
    std::shared_ptr<BattleFile> file;
    Scenario scenario;
    Session session;

    /// "Continue in a copy", after a failed save: writes all that the session holds to a new file, and saves there
    /// from now on.
    void continueIn(const QString& path);
};

/// Reads a battle on another thread, while the window is made.
class ReadAhead {
public:
    ReadAhead() = default;
    explicit ReadAhead(const QString& path);

    /// What was read, if the file has not been written since. Otherwise it loads the file.
    StoredBattle load(const BattleFile& file);

private:
    std::future<std::pair<QString, StoredBattle>> read_;
};

OpenBattle openBattle(const QString& path, ReadAhead ahead = {});
OpenBattle startBattle(const QString& path, const Scenario& scenario);

inline StoredBattle readBattle(const QString& path) {
    return BattleFile::openForReading(path)->load();
}
inline BattleSummary readSummary(const QString& path) {
    return BattleFile::openForReading(path)->summary();
}

struct Recovery {
    int entries = 0; ///< how many were read
    QList<int> lost; ///< the sequences of those that were not

    /// What to tell the players.
    Text describe() const;
};

/// Writes what can be read of a damaged battle to a new file, with a note in its log for each gap.
Recovery recoverBattle(const QString& damagedPath, const QString& newPath);

} // namespace adjutant
