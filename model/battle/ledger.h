#pragma once

#include "model/battle/journal.h"

namespace adjutant {

/// What a unit has, by the entries that count.
struct Holding {
    int strength = 0;
    int start = 0;
    bool removed = false; ///< taken off the table outright, so that `strength` is only what it would get back

    bool operator==(const Holding&) const = default;
};

/// Counts every unit's strength again from the start of the battle, since a loss cannot simply be added back: the
/// strength may since have been set, or the unit split, merged or removed. Corrected entries and `takenBack` are left
/// out. `later` are entries that are not yet in the journal. A replacement counts at the place of what it replaces.
QMap<UnitId, Holding> recount(const Journal& journal, const QList<int>& takenBack = {}, const QList<Entry>& later = {});

} // namespace adjutant
