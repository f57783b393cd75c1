#pragma once

#include "model/lists/carried.h"
#include "model/lists/fitting.h"
#include "model/lists/list_face.h"

namespace adjutant::lists {

/// What one contingent has taken from its list, and what it may. The builder shows it, and the verdict judges it.
class Tally {
public:
    struct Placed {
        Unit unit;                        ///< as the army has it
        const ListEntry* entry = nullptr; ///< null if it is in none
        Unit asListed;                    ///< the same, or as fitted to the entry if it was made without the list
    };

    /// `rules` must outlast it.
    Tally(const Army& army, const RuleSet& rules, Contingent part, const SharedList& list, const QList<Unit>& units);

    const Contingent& part() const { return part_; }
    /// With its errata.
    const ArmyList& list() const { return *list_; }
    const RuleSet& rules() const { return rules_; }
    const Fitting& fitting() const { return fitting_; }
    const QList<Placed>& units() const { return units_; }

    /// For a unit of that entry with those choices, if they are given. Dates hold while the year is not known.
    bool holds(const Condition& when, const ListEntry* entry = nullptr, const Choices& choices = {}) const;
    /// Whether anything asked so far turned on a year that is not known.
    bool lackedYear() const { return lackedYear_; }
    QList<const ListEntry*> onOffer() const;
    /// In an army of these variants.
    QStringList categoriesOf(const ListEntry& entry) const;
    /// With the options that are preset and on offer.
    Unit newUnit(const ListEntry& entry, int models = 0) const;

    /// As it stands for this army.
    Limit allowance(const QList<Limit>& limits) const;
    /// These take an entry, a category or a kind of option.
    int taken(const QString& id) const { return sums_.value(id).count; }
    Points spent(const QString& id) const { return sums_.value(id).points; }
    UnitId lastWith(const QString& id) const { return sums_.value(id).last; }
    /// What shares are of: the points agreed, or else the army's own total.
    Points whole() const { return whole_; }
    bool isAgreed() const { return isAgreed_; }

private:
    struct Sum {
        int count = 0;
        Points points;
        UnitId last;
    };

    void count(const Placed& placed);

    Army army_;
    const RuleSet& rules_;
    Contingent part_;
    SharedList list_;
    Fitting fitting_;
    QStringList variants_;
    Span years_;
    Points whole_;
    bool isAgreed_ = false;
    QList<Placed> units_;
    QHash<QString, Sum> sums_;
    mutable bool lackedYear_ = false;
};

QList<Contingent> contingentsOf(const Army& army, const RuleSet& rules);
/// Of the contingent that a command is in; with none, of the main army. Nothing if it has no list. Throws as listOf().
std::optional<Tally> tallyOf(const Army& army, const RuleSet& rules, const CommandId& command = {});

} // namespace adjutant::lists
