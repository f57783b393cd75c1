#pragma once

#include "model/battle/request.h"

#include <memory>

namespace adjutant {

/// Where a session keeps its battle.
class JournalStore {
public:
    virtual ~JournalStore() = default;

    /// Appends `entries` and replaces the drafts, all or nothing, and returns once that is on disk.
    /// Throws an Error that names the cause.
    virtual void save(const QList<Entry>& entries, const QList<Request>& drafts) = 0;
};

/// What "Correct this" is to do.
struct Correction {
    int target = 0;
    QList<int> alsoReverse;             ///< later entries to take back with it
    std::optional<Request> replacement; ///< what should have been entered, if anything
};

/// A battle being played. Every action is in the store before the state changes: one that throws an Error, because
/// it is refused or cannot be written, has changed nothing.
class Session {
public:
    /// With no store it lives in memory only.
    Session(std::shared_ptr<const RuleSet> rules, Journal journal, QList<Request> drafts = {},
            std::shared_ptr<JournalStore> store = {});

    const RuleSet& rules() const { return *rules_; }
    const std::shared_ptr<const RuleSet>& sharedRules() const { return rules_; }
    const Journal& journal() const { return journal_; }
    const Battle& battle() const { return journal_.battle(); }
    /// For going on in a copy, which must already hold the journal and the drafts.
    void setStore(std::shared_ptr<JournalStore> store) { store_ = std::move(store); }

    /// Fills in the due that a request by procedure and subject would settle, and that due's subject.
    Request matched(Request request) const;
    /// Runs a request and keeps nothing.
    Played preview(const Request& request, RunMode mode) const;
    /// Runs it, and logs it if it is done.
    Outcome resolve(const Request& request, RunMode mode = {});
    /// Logs entries that were played in turn from the present battle as one action, and replaces the drafts.
    void commit(QList<Entry> entries, QList<Request> drafts);

    /// Throws while something is due, unless that is to be logged as skipped. `drafts` is as for undo().
    void next(bool skipWhatIsDue = false, const std::optional<QList<Request>>& drafts = {});
    void skip(const QList<int>& dues);
    /// `about` is an entry that it comments on.
    void note(const QString& text, int about = 0);
    /// Sets a field, a name, or a status by its id (true or false) of a unit, command or side, or of `wholeBattle`.
    void set(const RecordId& record, const QString& key, const Value& value);
    void toggleStar(int sequence);
    void correct(const Correction& correction);
    /// With `drafts`, those replace the present ones in the same write.
    void undo(const std::optional<QList<Request>>& drafts = {});
    void redo(const std::optional<QList<Request>>& drafts = {});

    /// Half-done rulings, with any dice already shown. There is one at most for a due, and one for any other procedure
    /// and subject.
    const QList<Request>& drafts() const { return drafts_; }
    /// Its draft, or itself if it has none.
    Request resumed(const Request& request) const;
    void dropDraft(const Request& request);

private:
    void moveHead(EntryKind kind, int target, const QList<Request>& drafts);

    std::shared_ptr<const RuleSet> rules_;
    Journal journal_;
    QList<Request> drafts_;
    std::shared_ptr<JournalStore> store_;
};

/// Logs each as skipped, and leaves `battle` as it then stands.
QList<Entry> skipped(const RuleSet& rules, Battle& battle, const QList<int>& dues);
/// The same for going on to the next phase, with whatever is due skipped.
QList<Entry> movedOn(const RuleSet& rules, Battle& battle);

/// Whether two requests are the same ruling, whatever their answers.
bool isSameRuling(const Request& one, const Request& other);
/// With that ruling's draft replaced where it stands, or dropped if nothing is answered.
QList<Request> withDraft(QList<Request> drafts, const Request& request);
QList<Request> withoutDraft(QList<Request> drafts, const Request& request);

} // namespace adjutant
