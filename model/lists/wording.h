#pragma once

#include "model/lists/tally.h"

/// A list's terms, as the builder and the verdict say them.
namespace adjutant::lists {

/// "4–12", "at least 4", "at most 12".
Text describe(const Span& span);
/// "500 BC to AD 20".
Text describeYears(const Span& years);
/// "with Horse, not Late period".
Text describe(const Condition& when, const ArmyList& list, const ListEntry* entry = nullptr);
/// The name of whatever has that id in a condition.
QString nameIn(const ArmyList& list, const ListEntry* entry, const QString& id);

enum class Fill : std::uint8_t { Within, Short, Full, Over };

/// How an entry, a category or a kind of option stands against its limits.
struct Standing {
    Fill fill = Fill::Within;
    Text text; ///< "2 of 4–12, needs 2 more"; empty if it has no limit and none is taken
};
Standing standingOf(const Tally& tally, const QString& id, const QList<Limit>& limits);

/// "9 each", or "145" for a single model or a base.
Text priceTag(const ListEntry& entry, const RuleSet& rules);
/// What an option adds to this unit: "+2 each", "+5", "free".
Text priceTag(const ListOption& option, const Unit& unit, const ListEntry& entry, const RuleSet& rules);

/// Below 0, 0 or above 0, as `spent` is less than, just or more than that share of `whole`.
Points beyondShare(Points spent, Share share, Points whole);

} // namespace adjutant::lists
