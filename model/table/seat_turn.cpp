// What a seat does with the phase, and with its own last entry.
#include "model/battle/correction.h"
#include "model/battle/permit.h"
#include "model/battle/signature.h"
#include "model/table/desk.h"
#include "model/table/seat_desk.h"
#include "model/table/telling.h"

#include <algorithm>

namespace adjutant {
namespace {

/// The seat's last entry in this phase that still stands, or the one by which it began the phase; else 0.
int lastEntryOf(const Journal& journal, const QString& seat) {
    const QList<int>& inForce = journal.inForce();
    for (auto sequence = inForce.crbegin(); sequence != inForce.crend(); ++sequence) {
        const Entry& entry = journal.entry(*sequence);
        if (isSignedBy(entry, seat) && entry.kind != EntryKind::Correction && !journal.isCorrected(*sequence))
            return *sequence;
        if (entry.kind == EntryKind::Phase)
            break;
    }
    return 0;
}

} // namespace

void SeatDesk::signedBySeat(const std::function<void(Session&)>& action) {
    Session copy = session_;
    copy.setStore({});
    action(copy);
    QList<Entry> entries = copy.journal().entries().mid(session_.journal().size());
    for (Entry& entry : entries)
        sign(entry.answers, {viewer_.id()});
    session_.commit(entries, copy.drafts());
}

QList<seat::Button> SeatDesk::phaseActions() {
    QList<seat::Button> buttons;
    for (const Procedure& procedure : rules().info().procedures) {
        const bool isOfPhase = procedure.always || procedure.phases.contains(battle().now.phase);
        // What a unit does is on its card.
        if (battle().over || !isOfPhase || !procedure.inBattle || procedure.subject == Subject::Unit ||
            !procedure.isOffered(battle()))
            continue;
        for (const RecordId& subject :
             procedure.subject == Subject::None ? RecordIds(1) : procedure.candidates(battle())) {
            const bool isOwn = subject.isEmpty() ? isToPlay() : viewer_.owns(battle(), subject);
            const Text label = describe(rules(), battle(), procedure.id, subject);
            if (isOwn && !barTo(procedure, battle(), subject) && !battle().isDue(procedure.id, subject) &&
                !mask_.isNamedIn(label))
                buttons << opening(say(label), {procedure.id, subject});
        }
    }
    return buttons;
}

std::optional<seat::Button> SeatDesk::offerNext() {
    if (battle().over || !isToPlay())
        return {};
    QStringList left;
    for (const Slate& slate : open_.now()) {
        const Slate::Ruling& ruling = slate.rulings.first();
        const bool isQuiet = ruling.outcome().isDone() && ruling.played.entry.announcement.gravity == Gravity::Quiet;
        if (ruling.request().due != 0 ? !isQuiet : ruling.business.isDraft)
            left << ruling.key;
    }
    const auto goOn = [this](const seat::Tap&) {
        signedBySeat([](Session& copy) { Desk(copy).take(ask::Next{true}); });
    };
    return seat::Button{offer(QStringList{"next", QString::number(phaseBegan_)} + left, goOn), words("Next phase"),
                        left.isEmpty() ? QString() : words("Something is still due or half done. Going on skips it."),
                        left.isEmpty()};
}

std::optional<seat::Button> SeatDesk::offerTakeBack() {
    const Journal& journal = session_.journal();
    const int sequence = lastEntryOf(journal, viewer_.id());
    if (sequence == 0)
        return {};
    const Entry& entry = journal.entry(sequence);
    // The laptop may have settled it with other rows, which are not this seat's to undo.
    bool isLatest = sequence == journal.inForce().last();
    for (int earlier = sequence; isLatest && journal.entry(earlier).joined; --earlier)
        isLatest = isSignedBy(journal.entry(earlier - 1), viewer_.id());
    // Nor is what others have begun since, or have built on it.
    const auto isBuiltOnIt = [&](const Request& draft) {
        const auto raisesIt = [&](const Effect& change) {
            const auto* add = std::get_if<effect::AddDue>(&change);
            return add && add->due.id == draft.due;
        };
        return entry.kind == EntryKind::Phase || std::ranges::any_of(entry.effects, raisesIt);
    };
    if (std::ranges::any_of(session_.drafts(), isBuiltOnIt) ||
        (!isLatest && (!canCorrect(journal, sequence) || !dependentsOf(journal, sequence).isEmpty())))
        return {};
    const Text title = viewer_.isStranger() ? mask_(entry).title : entry.title;
    return seat::Button{offer({"take back", QString::number(sequence), QString::number(phaseBegan_)},
                              [this, sequence, isLatest](const seat::Tap&) { takeBack(sequence, isLatest); }),
                        words("Take back “%1”", say(title))};
}

void SeatDesk::takeBack(int sequence, bool isLatest) {
    const Entry entry = session_.journal().entry(sequence);
    signedBySeat([&](Session& copy) {
        if (isLatest)
            copy.undo();
        else
            copy.correct({sequence});
        if (entry.kind != EntryKind::Ruling || entry.procedure.startsWith("table."))
            return;
        // The ruling is open again with all but this seat's last answer, so that nobody else rolls twice.
        std::optional<Request> typed = typedFor(rules(), copy.battle(), entry);
        if (!typed)
            return;
        for (const Signature& signature : signaturesOf(entry.answers))
            sign(typed->answers, signature);
        const Slate slate = runAlone(copy.battle(), *typed);
        if (const Slot* last = lastOwnAnswer(slate))
            emptySlot(*last, typed->answers);
        copy.commit({}, withDraft(copy.drafts(), *typed));
    });
}

QList<view::Said> SeatDesk::announcement() const {
    const Journal& journal = session_.journal();
    QList<view::Said> results = announcementOf(journal, viewer_);
    // Another combat's result must not take this seat's own away before it has been read.
    if (const int own = lastEntryOf(journal, viewer_.id());
        own > phaseBegan_ && journal.entry(own).kind == EntryKind::Ruling && isWorthShowing(journal.entry(own)))
        if (const view::Said said = saidOf(journal, own, viewer_); !results.contains(said))
            results << said;
    return results;
}

} // namespace adjutant
