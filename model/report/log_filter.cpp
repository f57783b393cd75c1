#include "model/report/log_filter.h"

#include "model/base/folding.h"
#include "model/procedure/matching.h"
#include "model/table/concerns.h"

#include <algorithm>

namespace adjutant {
namespace {

bool isLoss(const Effect& change) {
    if (const auto* add = std::get_if<effect::AddToField>(&change))
        return add->key == field::strength.key && add->amount < 0;
    const auto* set = std::get_if<effect::SetStatus>(&change);
    return set && set->status && set->status->offTable && set->id != status::reserve && set->id != status::merged;
}

} // namespace

bool holdsEveryWord(const QString& foldedText, const QString& typed) {
    return std::ranges::all_of(folded(typed).split(u' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return foldedText.contains(word); });
}

LogIndex::LogIndex(const Journal& journal, QSet<int> photographed)
    : journal_(journal), hidden_(journal.battle().hiddenUnits()), photographed_(std::move(photographed)) {}

bool LogIndex::isOfKind(const Entry& entry, LogFilter::Kind kind) const {
    switch (kind) {
    case LogFilter::Kind::TurningPoints:
        return entry.turningPoint || journal_.isStarred(entry.sequence);
    case LogFilter::Kind::Starred:
        return journal_.isStarred(entry.sequence);
    case LogFilter::Kind::Dice:
        return std::ranges::any_of(entry.answers.rolls,
                                   [](const Roll& roll) { return roll.source != RollSource::Waived; });
    case LogFilter::Kind::Losses:
        return std::ranges::any_of(entry.effects, isLoss);
    case LogFilter::Kind::Notes:
        return entry.kind == EntryKind::Note || photographed_.contains(entry.sequence);
    case LogFilter::Kind::Mended:
        return entry.kind == EntryKind::Skip || entry.kind == EntryKind::Correction ||
               !entry.answers.overrules.isEmpty();
    case LogFilter::Kind::Any:
        break;
    }
    return true;
}

const QString& LogIndex::wordsOf(const Entry& entry) const {
    words_.resize(journal_.size());
    QString& said = words_[entry.sequence - 1];
    if (said.isEmpty())
        said = folded(entry.title.toString(hidden_) + u' ' + entry.details.toString(hidden_));
    return said;
}

QList<int> LogIndex::select(const LogFilter& filter) const {
    QSet<RecordId> ids{filter.record};
    for (const Unit& unit : journal_.battle().unitsOf(filter.record))
        ids << unit.id;
    for (const QString& id : hidden_)
        ids.remove(RecordId(id));
    QList<int> selected;
    for (const Entry& entry : journal_.entries()) {
        if (entry.isMarker() || entry.kind == EntryKind::Star)
            continue;
        const bool counts = journal_.isInForce(entry.sequence) && !journal_.isCorrected(entry.sequence);
        if ((counts || filter.takenBack) && (filter.side.isEmpty() || entry.side == filter.side) &&
            isOfKind(entry, filter.kind) && (filter.record.isEmpty() || concerns(entry, ids)) &&
            (filter.text.isEmpty() || holdsEveryWord(wordsOf(entry), filter.text)))
            selected << entry.sequence;
    }
    return selected;
}

} // namespace adjutant
