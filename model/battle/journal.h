#pragma once

#include "model/battle/effect.h"
#include "model/procedure/outcome.h"

#include <QHash>

namespace adjutant {

enum class EntryKind : std::uint8_t {
    Phase,
    Ruling,
    Note,
    Skip,
    Correction, ///< takes back the entries in `targets`
    Star,       ///< stars its target, or unstars a starred one
    Undo,       ///< its target, or 0 for the start, is now the last entry in force
    Redo,       ///< the same
};

/// How much an entry matters at the table.
enum class Gravity : std::uint8_t {
    Quiet, ///< nothing happened, and the log leaves it out
    Routine,
    Notable, ///< losses, a failed test
    Grave,   ///< a rout, a stampede, a general's death
};

/// A result, as an instruction for the table.
struct Announcement {
    Gravity gravity = Gravity::Routine;
    Text headline;    ///< "Gauls break". The entry's title if empty.
    Text instruction; ///< "Remove 3. They flee 8 inches". Its details if this and the headline are empty.
    Text footnote;    ///< "Rome won the combat by 4"
    RecordId about;   ///< whom the headline is about, for its colour

    bool operator==(const Announcement&) const = default;
};

/// One action, with all that is needed to show it and to fold it, and nothing that needs a rule to read.
struct Entry {
    int sequence = 0; ///< from 1
    EntryKind kind = EntryKind::Ruling;
    qint64 time = 0; ///< milliseconds since 1970, UTC
    Moment moment;   ///< when it happened; for a phase, the one that begins
    SideId side;     ///< whose action it was, if anybody's

    ProcedureId procedure;
    RecordId subject;
    int due = 0; ///< the one that it settled

    Text title;
    Text details;
    Answers answers; ///< every fact and roll used, defaults included
    Fields results;
    QList<Reason> reasons;
    QList<Effect> effects;

    QList<int> targets;        ///< the entries that it is about
    bool joined = false;       ///< undone together with the entry before it
    bool turningPoint = false; ///< a rout, a stampede, the rain: for the report
    Announcement announcement;

    bool isMarker() const { return kind == EntryKind::Undo || kind == EntryKind::Redo; }
    /// Its subject and everything that it changed.
    QSet<RecordId> involved() const;
    bool operator==(const Entry&) const = default;
};

/// A battle's history: entries are only ever appended. Undo and redo are entries too.
class Journal {
public:
    explicit Journal(Battle start = {});

    /// Throws an Error, and changes nothing, for an entry out of sequence, a marker that points at nothing, or one
    /// entry too many.
    void append(const Entry& entry);

    const Battle& start() const { return start_; }
    const Battle& battle() const { return battle_; }
    const QList<Entry>& entries() const { return entries_; }
    const Entry& entry(int sequence) const { return entries_[sequence - 1]; }
    int size() const { return static_cast<int>(entries_.size()); }

    /// The battle as the players saw it just after that entry; 0 is the start. It folds at most 64 entries.
    Battle after(int sequence) const;
    Battle before(int sequence) const { return after(sequence - 1); }

    /// The entries that are not undone, in order. Markers are left out; corrected entries are not.
    const QList<int>& inForce() const { return inForce_; }
    bool isInForce(int sequence) const;
    bool isCorrected(int sequence) const { return marks_.value(sequence).corrections > 0; }
    bool isStarred(int sequence) const { return marks_.value(sequence).stars % 2 == 1; }

    /// The target of the marker that would undo or redo one action, if there is one to undo or redo.
    std::optional<int> undoTarget() const;
    std::optional<int> redoTarget() const;

private:
    struct Link {
        int parent = 0; ///< the last entry in force before it
        int head = 0;   ///< the last entry in force after it
    };
    struct Marks {
        int corrections = 0;
        int stars = 0;
    };

    int head() const { return inForce_.isEmpty() ? 0 : inForce_.last(); }
    void moveHead(const Entry& marker);
    void mark(const Entry& entry, int step);

    Battle start_;
    Battle battle_;
    QList<Entry> entries_;
    QList<Link> links_;
    QList<int> inForce_;
    QList<int> undone_; ///< the most recently undone last
    QHash<int, Marks> marks_;
    QHash<int, Battle> checkpoints_;
};

} // namespace adjutant
