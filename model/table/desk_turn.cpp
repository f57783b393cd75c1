// Going through the turn, and back.
#include "model/base/error.h"
#include "model/battle/play_face.h"
#include "model/battle/table_actions.h"
#include "model/table/desk.h"

#include <algorithm>

namespace adjutant {
namespace {

/// A ruling that was begun by choice belongs to its phase, or it would take the next one's dice.
bool lapsesWithPhase(const Request& draft) {
    return draft.due == 0 && draft.corrects == 0;
}

QList<Request> outlastingThePhase(QList<Request> drafts) {
    drafts.removeIf(lapsesWithPhase);
    return drafts;
}

/// Logs what is due and comes to nothing. With `unseen`, only what has no box that players might have wanted to fill.
QList<Entry> settleQuietly(const Session& session, Battle& battle, bool unseen) {
    QList<Entry> entries;
    for (const Due& due : Snapshot(battle.dues)) {
        const Request request = Request::forDue(due);
        const Played played = playOut(session.rules(), battle, unseen ? request : session.resumed(request), runAhead);
        const QList<Box>& boxes = played.outcome.boxes;
        const bool asksOnlyWho = !boxes.isEmpty() && std::ranges::all_of(boxes, [](const Box& box) {
            return box.state == Box::State::Suggested && box.value == Value(QStringList());
        });
        const Gravity most = asksOnlyWho ? Gravity::Routine : Gravity::Quiet;
        if (played.outcome.isDone() && played.entry.announcement.gravity <= most && (!unseen || boxes.isEmpty())) {
            entries << played.entry;
            battle = played.battle;
        }
    }
    return entries;
}

} // namespace

void Desk::on(const ask::Next& next) {
    Battle state = battle();
    QList<Entry> entries = settleQuietly(session_, state, false);
    const qsizetype due = state.dues.size();
    const qsizetype begun = std::ranges::count_if(session_.drafts(), lapsesWithPhase);
    if ((due > 0 || begun > 0) && !next.confirmed && !std::exchange(state_.warnedOfNext, true)) {
        warn(due > 0 ? plural(due, "%n thing is still due. Next again logs it as skipped.",
                              "%n things are still due. Next again logs them as skipped.")
                     : plural(begun, "%n ruling is half done. Next again drops it.",
                              "%n rulings are half done. Next again drops them."),
             view::Action{words("Skip and go on"), ask::Next{true}});
        return;
    }
    QList<Text> passed;
    entries << movedOn(rules(), state);
    for (qsizetype most = state.momentsOf(1).size(); most > 0 && !state.over; --most) {
        entries << settleQuietly(session_, state, true);
        const Text idle = state.dues.isEmpty() ? rules().play().idleBecause(state) : Text();
        if (idle.isEmpty())
            break;
        if (!passed.contains(idle))
            passed << idle;
        entries << movedOn(rules(), state);
    }
    const auto arrival = std::find_if(entries.rbegin(), entries.rend(),
                                      [](const Entry& entry) { return entry.kind == EntryKind::Phase; });
    if (arrival != entries.rend() && !passed.isEmpty())
        arrival->announcement.footnote = Text::list(passed);
    session_.commit(entries, outlastingThePhase(session_.drafts()));
    state_.warnedOfNext = false;
    closeAsides();
}

void Desk::on(const ask::Advance& advance) {
    session_.next(advance.skipWhatIsDue, outlastingThePhase(session_.drafts()));
}

void Desk::on(const ask::Skip& skip) {
    QList<int> dues;
    for (const Due& due : battle().dues)
        if ((skip.procedure.isEmpty() || due.procedure == skip.procedure) &&
            (skip.subject.isEmpty() || due.subject == skip.subject))
            dues << due.id;
    if (dues.isEmpty())
        throw Error(msg("Nothing of that kind is due"));
    session_.skip(dues);
}

void Desk::on(const ask::GoTo& go) {
    const Moment& now = battle().now;
    if (go.moment == now || battle().over)
        return;
    const QList<Moment> moments = battle().momentsOf(now.turn);
    const bool isBack = go.moment.turn == now.turn && moments.indexOf(go.moment) < moments.indexOf(now);
    if (isBack)
        on(ask::Order{{goToRequest(go.moment)}});
    else
        on(ask::Open{goToRequest(go.moment)});
}

void Desk::on(const ask::Undo& undo) {
    const Journal& journal = session_.journal();
    const auto target = journal.undoTarget();
    QList<Request> drafts = session_.drafts();
    drafts.removeIf([this](const Request& draft) { return state_.reopened.contains(keyOf(draft)); });
    QList<Request> reopened;
    const QList<int>& inForce = journal.inForce();
    for (auto sequence = target ? std::ranges::upper_bound(inForce, *target) : inForce.end(); sequence != inForce.end();
         ++sequence) {
        const Entry& entry = journal.entry(*sequence);
        if (entry.kind == EntryKind::Phase)
            drafts = outlastingThePhase(drafts);
        if (entry.kind == EntryKind::Correction)
            break;
        if (entry.kind != EntryKind::Ruling || entry.procedure.startsWith("table."))
            continue;
        if (const auto typed = typedFor(rules(), journal.before(*sequence), entry, undo.toChange))
            reopened << *typed;
    }
    for (const Request& request : std::as_const(reopened))
        drafts = withDraft(drafts, request);
    session_.undo(drafts);

    closeAsides();
    state_.ordered.clear();
    state_.reopened.clear();
    catchUp();
    if (reopened.isEmpty())
        return;
    on(ask::Open{{reopened.first().procedure, reopened.first().subject, {}, reopened.first().due}});
    for (const Request& request : std::as_const(reopened)) {
        state_.reopened << keyOf(request);
        state_.passed.remove(keyOf(request));
    }
    // The slip is most likely in the last thing typed.
    upToDate_ = false;
    catchUp();
    for (const Slot& slot : std::as_const(slate_.boxes))
        if (slot.state == Box::State::Filled && slot.takesDigits() && state_.reopened.contains(slot.id.ruling))
            state_.cursor = {Cursor::Place::At, slot.id};
    if (undo.toChange)
        on(ask::Change{});
}

void Desk::on(const ask::Redo& /*redo*/) {
    const Journal& journal = session_.journal();
    QList<Request> drafts = session_.drafts();
    // What is redone was reopened when it was undone.
    for (int sequence = journal.redoTarget().value_or(0); sequence > 0; --sequence) {
        const Entry& entry = journal.entry(sequence);
        drafts = withoutDraft(drafts, {entry.procedure, entry.subject, {}, entry.due});
        if (!entry.joined)
            break;
    }
    session_.redo(drafts);
    state_.reopened.clear();
    closeAsides();
}

} // namespace adjutant
