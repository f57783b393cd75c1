#include "model/battle/journal.h"

#include "model/base/error.h"
#include "model/base/limits.h"

#include <algorithm>

namespace adjutant {
namespace {

constexpr int checkpointSpacing = 64;

void fold(Battle& battle, const Entry& entry) {
    for (const Effect& change : entry.effects)
        applyEffect(battle, change);
}

} // namespace

QSet<RecordId> Entry::involved() const {
    QSet<RecordId> ids{subject};
    for (const Effect& change : effects)
        ids << subjectOf(change);
    ids.remove({});
    return ids;
}

Journal::Journal(Battle start) : start_(std::move(start)), battle_(start_) {}

void Journal::append(const Entry& entry) {
    if (size() >= limits::entriesInBattle)
        throw Error(msg("This battle has reached the limit of %1 entries", limits::entriesInBattle));
    if (entry.sequence != size() + 1)
        throw Error(msg("entry %1 is missing", size() + 1));
    if (std::ranges::any_of(entry.targets, [&](int target) { return target < 0 || target > size(); }))
        throw Error(msg("entry %1 points at an entry that does not exist", entry.sequence));
    const int parent = head();
    if (entry.isMarker()) {
        moveHead(entry);
    } else {
        inForce_ << entry.sequence;
        undone_.clear();
        mark(entry, 1);
    }
    entries_ << entry;
    links_ << Link{parent, head()};
    if (entry.isMarker()) {
        battle_ = after(entry.sequence);
        return;
    }
    fold(battle_, entry);
    if (inForce_.size() % checkpointSpacing == 0)
        checkpoints_.insert(entry.sequence, battle_);
}

void Journal::moveHead(const Entry& marker) {
    const bool undo = marker.kind == EntryKind::Undo;
    const int target = marker.targets.value(0, -1);
    if (target != (undo ? undoTarget() : redoTarget()))
        throw Error(msg("entry %1 undoes or redoes something that is not there", marker.sequence));
    while (head() != target) {
        const int moved = (undo ? inForce_ : undone_).takeLast();
        (undo ? undone_ : inForce_) << moved;
        mark(entry(moved), undo ? -1 : 1);
    }
}

void Journal::mark(const Entry& entry, int step) {
    for (const int target : entry.targets) {
        if (entry.kind == EntryKind::Correction)
            marks_[target].corrections += step;
        else if (entry.kind == EntryKind::Star)
            marks_[target].stars += step;
    }
}

Battle Journal::after(int sequence) const {
    if (sequence < 0 || sequence > size())
        throw Error(msg("there is no entry %1: this battle has %2", sequence, size()));
    QList<int> path;
    int at = sequence == 0 ? 0 : links_[sequence - 1].head;
    for (; at != 0 && !checkpoints_.contains(at); at = links_[at - 1].parent)
        path.prepend(at);
    Battle battle = checkpoints_.value(at, start_);
    for (const int step : std::as_const(path))
        fold(battle, entry(step));
    return battle;
}

bool Journal::isInForce(int sequence) const {
    return std::ranges::binary_search(inForce_, sequence);
}

std::optional<int> Journal::undoTarget() const {
    if (inForce_.isEmpty())
        return {};
    qsizetype first = inForce_.size() - 1;
    while (first > 0 && entry(inForce_[first]).joined)
        --first;
    return inForce_.value(first - 1, 0);
}

std::optional<int> Journal::redoTarget() const {
    if (undone_.isEmpty())
        return {};
    qsizetype last = undone_.size() - 1;
    while (last > 0 && entry(undone_[last - 1]).joined)
        --last;
    return undone_[last];
}

} // namespace adjutant
