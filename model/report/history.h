#pragma once

#include "model/battle/display_face.h"
#include "model/battle/journal.h"
#include "model/battle/rule_set.h"

#include <array>

/// The course of a battle as it should have been entered: what was undone or corrected does not count.
namespace adjutant {

/// The entries that count, in the order of the story: a corrected ruling's replacement stands in its place, and a
/// note follows the entry that it is about. Corrections and stars themselves are left out.
QList<int> countedEntries(const Journal& journal);

/// Its strength while it is on the table or still to come, and otherwise 0.
int standingStrength(const Unit& unit);

struct UnitLoss {
    UnitId unit;
    int amount = 0; ///< a unit that leaves the table loses all that it had
};

/// Hidden units are in none of these figures but the rule set's own gauges.
struct SideRecord {
    int strength = 0;
    int lost = 0;
    QList<UnitLoss> losses; ///< the heaviest first
    QList<Gauge> gauges;    ///< those that have a number, and are not its strength again
};

struct TurnRecord {
    int turn = 0; ///< 0 for the start
    QList<int> entries;
    std::array<SideRecord, 2> sides; ///< at its end, in the order of Battle::sides
};

/// The start, and then each turn that was played.
QList<TurnRecord> turnsOf(const RuleSet& rules, const Journal& journal);

} // namespace adjutant
