#pragma once

#include "model/battle/journal.h"
#include "model/battle/scenario.h"

#include <QHash>

/// From one battle of a campaign to the next.
namespace adjutant {

/// How much of its losses a unit gets back. Those that fled the table come back with what they had.
enum class Restoring : std::uint8_t { None, Half, All };

/// By unit id. Half is rounded down, and a destroyed unit is raised again only by All.
QHash<QString, int> recoveredStrengths(const Battle& fought, Restoring share);

/// The same armies and rules, with these strengths by unit id. A unit with none is left out. Orders, formations and
/// statuses are as they were before the battle, and the rule set then moves each army on.
Scenario nextBattle(const RuleSet& rules, const Journal& fought, const QHash<QString, int>& strengths,
                    const QString& title);

} // namespace adjutant
