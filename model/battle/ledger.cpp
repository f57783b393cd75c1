#include "model/battle/ledger.h"

#include "model/battle/table_actions.h"

#include <algorithm>

namespace adjutant {
namespace {

const Unit* unitAddedBy(const Entry& entry) {
    for (const Effect& change : entry.effects)
        if (const auto* add = std::get_if<effect::AddUnit>(&change))
            return &add->unit;
    return nullptr;
}

class Ledger {
public:
    explicit Ledger(const Battle& start) {
        for (const Unit& unit : start.units)
            held_.insert(unit.id, {unit.strength(), unit.startStrength()});
    }

    const QMap<UnitId, Holding>& held() const { return held_; }

    void count(const Entry& entry) {
        const Unit* added = unitAddedBy(entry);
        if (added) {
            heirs_.remove(added->id);
            held_.insert(added->id, {added->strength(), added->startStrength()});
        }
        const Fields& facts = entry.answers.facts;
        if (entry.procedure == action::split && added)
            split(entry.subject, added->id);
        else if (entry.procedure == action::merge && entry.results.value("allowed") != Value(false))
            merge(entry.subject, facts.value("other").toString());
        else if (entry.procedure == action::set && facts.value("field") == Value(field::strength.key))
            set(entry.subject, facts.value("number").toInt());
        else
            countEffects(entry);
    }

    /// What the part of a split went on to lose was lost by the whole.
    void passOver(const Entry& entry) {
        if (const Unit* part = unitAddedBy(entry); part && entry.procedure == action::split)
            heirs_.insert(part->id, idNow(entry.subject));
    }

private:
    UnitId idNow(const QString& id) const { return heirs_.value(UnitId(id), UnitId(id)); }
    Holding* find(const QString& id) {
        const auto found = held_.find(idNow(id));
        return found == held_.end() ? nullptr : &*found;
    }

    void split(const RecordId& wholeId, const UnitId& partId) {
        Holding* whole = find(wholeId);
        Holding& part = held_[partId];
        part.strength = whole ? std::min(part.strength, whole->strength) : 0;
        part.start = whole ? std::min(part.start, whole->start) : 0;
        if (whole) {
            whole->strength -= part.strength;
            whole->start -= part.start;
        }
    }

    void merge(const RecordId& partId, const QString& wholeId) {
        Holding* part = find(partId);
        Holding* whole = find(wholeId);
        if (!part || !whole || part == whole)
            return;
        whole->strength += part->removed ? 0 : part->strength;
        whole->start += part->start;
        *part = {};
    }

    void set(const RecordId& unit, int strength) {
        if (Holding* holding = heirs_.contains(UnitId(unit)) ? nullptr : find(unit))
            *holding = {strength, holding->start};
    }

    /// An entry that marks a unit destroyed, or clears that mark, without any loss or gain of the ordinary kind.
    static bool isOutright(const Entry& entry, const UnitId& unit) {
        bool counted = false;
        for (const Effect& change : entry.effects) {
            if (const auto* set = std::get_if<effect::SetField>(&change);
                set && set->record == unit && set->key == field::leftWhenRemoved.key)
                return true;
            const auto* add = std::get_if<effect::AddToField>(&change);
            counted |= add && add->record == unit && add->key == field::strength.key;
        }
        return !counted;
    }

    void countEffects(const Entry& entry) {
        QSet<RecordId> outright; // its next change of strength only follows the mark
        for (const Effect& change : entry.effects) {
            Holding* holding = find(subjectOf(change));
            if (!holding)
                continue;
            if (const auto* add = std::get_if<effect::AddToField>(&change))
                countSum(*holding, *add, outright);
            else if (const auto* set = std::get_if<effect::SetField>(&change))
                countSetting(*holding, *set, outright);
            else if (const auto* mark = std::get_if<effect::SetStatus>(&change);
                     mark && mark->id == status::destroyed && !heirs_.contains(mark->unit))
                holding->removed = mark->status && isOutright(entry, mark->unit);
        }
    }

    void countSum(Holding& holding, const effect::AddToField& add, QSet<RecordId>& outright) const {
        if (add.key != field::strength.key || (outright.remove(add.record) && !heirs_.contains(UnitId(add.record))))
            return;
        holding.strength = std::clamp(holding.strength + add.amount, 0, std::max(holding.strength, holding.start));
    }

    void countSetting(Holding& holding, const effect::SetField& set, QSet<RecordId>& outright) const {
        if (set.key == field::leftWhenRemoved.key)
            outright << set.record;
        else if (heirs_.contains(UnitId(set.record)))
            return;
        else if (set.key == field::strength.key)
            holding.strength = set.value.toInt();
        else if (set.key == field::startStrength.key)
            holding.start = set.value.toInt();
    }

    QMap<UnitId, Holding> held_;
    QMap<UnitId, UnitId> heirs_;
};

} // namespace

QMap<UnitId, Holding> recount(const Journal& journal, const QList<int>& takenBack, const QList<Entry>& later) {
    struct Line {
        int place = 0;
        const Entry* entry = nullptr;
        bool counts = true;
    };
    QHash<int, int> places;
    const auto placeOf = [&](const Entry& entry, int own) {
        const int replaced = entry.targets.value(0);
        return replaced > 0 ? places.value(replaced, replaced) : own;
    };
    const auto isPlay = [](const Entry& entry) {
        return entry.kind != EntryKind::Correction && !entry.effects.isEmpty();
    };
    QList<Line> lines;
    for (const int sequence : journal.inForce()) {
        const Entry& entry = journal.entry(sequence);
        if (!entry.targets.isEmpty())
            places.insert(sequence, placeOf(entry, sequence));
        if (isPlay(entry))
            lines << Line{placeOf(entry, sequence), &entry,
                          !journal.isCorrected(sequence) && !takenBack.contains(sequence)};
    }
    for (const Entry& entry : later)
        if (isPlay(entry))
            lines << Line{placeOf(entry, journal.size() + 1), &entry};
    std::ranges::stable_sort(lines, {}, &Line::place);

    Ledger ledger(journal.start());
    for (const Line& line : std::as_const(lines))
        line.counts ? ledger.count(*line.entry) : ledger.passOver(*line.entry);
    return ledger.held();
}

} // namespace adjutant
