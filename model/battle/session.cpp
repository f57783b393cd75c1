#include "model/battle/session.h"

#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/battle/correction.h"
#include "model/battle/sequence.h"
#include "model/battle/table_actions.h"

#include <QDateTime>

namespace adjutant {
QList<Entry> skipped(const RuleSet& rules, Battle& battle, const QList<int>& dues) {
    QList<Entry> entries;
    for (const int id : dues) {
        if (!battle.findDue(id))
            continue;
        const Due due = *battle.findDue(id);
        Played played = playOut(rules, battle, EntryKind::Skip, [&due](Play& play) { skipDue(play, due); });
        played.entry.procedure = due.procedure;
        played.entry.due = id;
        entries << played.entry;
        battle = played.battle;
    }
    return entries;
}

QList<Entry> movedOn(const RuleSet& rules, Battle& battle) {
    QList<int> dues;
    for (const Due& due : std::as_const(battle.dues))
        dues << due.id;
    QList<Entry> entries = skipped(rules, battle, dues);
    // The rules may have been waiting only for what was due before they ended the battle.
    if (battle.over && !entries.isEmpty())
        return entries;
    Played played = playOut(rules, battle, EntryKind::Phase, advance);
    battle = played.battle;
    played.entry.moment = battle.now;
    played.entry.side = battle.now.side;
    return entries << played.entry;
}

bool isSameRuling(const Request& one, const Request& other) {
    return one.procedure == other.procedure && one.subject == other.subject && one.due == other.due &&
           one.corrects == other.corrects;
}

QList<Request> withDraft(QList<Request> drafts, const Request& request) {
    if (request.answers.isEmpty())
        return withoutDraft(drafts, request);
    const auto earlier =
        std::ranges::find_if(drafts, [&](const Request& draft) { return isSameRuling(draft, request); });
    if (earlier == drafts.end())
        drafts << request;
    else
        *earlier = request;
    return drafts;
}

QList<Request> withoutDraft(QList<Request> drafts, const Request& request) {
    drafts.removeIf([&](const Request& draft) { return isSameRuling(draft, request); });
    return drafts;
}

Session::Session(std::shared_ptr<const RuleSet> rules, Journal journal, QList<Request> drafts,
                 std::shared_ptr<JournalStore> store)
    : rules_(std::move(rules)), journal_(std::move(journal)), drafts_(std::move(drafts)), store_(std::move(store)) {}

Request Session::matched(Request request) const {
    if (request.due != 0)
        return request;
    const RecordId subject = request.namedSubject();
    for (const Due& due : battle().dues) {
        if (due.procedure == request.procedure && (subject.isEmpty() || due.subject == subject)) {
            request.due = due.id;
            request.subject = due.subject;
            break;
        }
    }
    return request;
}

Played Session::preview(const Request& request, RunMode mode) const {
    return playOut(*rules_, battle(), request, mode);
}

Outcome Session::resolve(const Request& request, RunMode mode) {
    const Played played = preview(request, mode);
    if (played.outcome.isDone())
        commit({played.entry}, withoutDraft(drafts_, request));
    return played.outcome;
}

void Session::next(bool skipWhatIsDue, const std::optional<QList<Request>>& drafts) {
    Battle state = battle();
    if (!skipWhatIsDue && !state.dues.isEmpty())
        throw Error(plural(state.dues.size(), "%n thing is still due", "%n things are still due"));
    commit(movedOn(*rules_, state), drafts.value_or(drafts_));
}

void Session::skip(const QList<int>& dues) {
    Battle state = battle();
    commit(skipped(*rules_, state, dues), drafts_);
}

void Session::note(const QString& text, int about) {
    if (text.trimmed().isEmpty())
        throw Error(msg("A note needs some text"));
    field::notes.keyed("text").checked(text);
    Entry entry{.kind = EntryKind::Note, .moment = battle().now, .title = msg("Note"), .details = Text::verbatim(text)};
    if (about > 0 && about <= journal_.size()) {
        entry.targets << about;
        entry.moment = journal_.entry(about).moment;
    }
    commit({entry}, drafts_);
}

void Session::set(const RecordId& record, const QString& key, const Value& value) {
    const Outcome outcome = resolve(setRequest(*rules_, battle(), record, key, value));
    if (!outcome.isDone())
        throw Error(outcome.problem.isEmpty() ? msg("“%1” is missing", QString("value")) : outcome.problem);
}

void Session::toggleStar(int sequence) {
    if (!journal_.isInForce(sequence))
        throw Error(msg("There is nothing to star"));
    commit({{.kind = EntryKind::Star,
             .moment = battle().now,
             .title = journal_.isStarred(sequence) ? msg("Star taken off") : msg("Starred"),
             .details = journal_.entry(sequence).title,
             .targets = {sequence}}},
           drafts_);
}

void Session::correct(const Correction& correction) {
    const Corrected corrected = applyCorrection(*rules_, journal_, correction);
    QList<Request> drafts = drafts_;
    drafts.removeIf([&](const Request& draft) { return draft.corrects == correction.target; });
    commit(corrected.entries, drafts + corrected.drafts);
}

void Session::undo(const std::optional<QList<Request>>& drafts) {
    const auto target = journal_.undoTarget();
    if (!target)
        throw Error(msg("There is nothing to undo"));
    moveHead(EntryKind::Undo, *target, drafts.value_or(drafts_));
}

void Session::redo(const std::optional<QList<Request>>& drafts) {
    const auto target = journal_.redoTarget();
    if (!target)
        throw Error(msg("There is nothing to redo"));
    moveHead(EntryKind::Redo, *target, drafts.value_or(drafts_));
}

void Session::moveHead(EntryKind kind, int target, const QList<Request>& drafts) {
    const bool undoing = kind == EntryKind::Undo;
    commit({{.kind = kind,
             .moment = battle().now,
             .title = undoing ? msg("Undo") : msg("Redo"),
             .details = journal_.entry(undoing ? journal_.inForce().last() : target).title,
             .targets = {target}}},
           drafts);
}

Request Session::resumed(const Request& request) const {
    for (const Request& draft : drafts_)
        if (isSameRuling(draft, request))
            return draft;
    return request;
}

void Session::dropDraft(const Request& request) {
    if (const QList<Request> drafts = withoutDraft(drafts_, request); drafts != drafts_)
        commit({}, drafts);
}

void Session::commit(QList<Entry> entries, QList<Request> drafts) {
    if (journal_.size() + entries.size() > limits::entriesInBattle)
        throw Error(msg("This battle has reached the limit of %1 entries", limits::entriesInBattle));
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    Battle state = battle();
    int sequence = journal_.size();
    for (Entry& entry : entries) {
        entry.joined = sequence > journal_.size();
        entry.sequence = ++sequence;
        entry.time = now;
        if (entry.isMarker())
            state = journal_.after(entry.targets.first());
        for (const Effect& change : std::as_const(entry.effects))
            applyEffect(state, change);
    }
    // A due's id may be given out again after an undo, so its draft must go when it does.
    drafts.removeIf(
        [&](const Request& draft) { return draft.due != 0 && draft.corrects == 0 && !state.findDue(draft.due); });
    if (store_)
        store_->save(entries, drafts);
    for (const Entry& entry : std::as_const(entries))
        journal_.append(entry);
    drafts_ = std::move(drafts);
}

} // namespace adjutant
