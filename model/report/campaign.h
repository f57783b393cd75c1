#pragma once

#include "model/battle/journal.h"
#include "model/battle/scenario.h"
#include "model/battle/survivors.h"

#include <QHash>

/// From one battle of a campaign to the next.
namespace adjutant {

/// For both armies, by unit id, as the rule set counts them.
QHash<QString, int> recoveredStrengths(const RuleSet& rules, const Battle& fought, Restoring share);

/// The same armies and rules, with these strengths by unit id. A unit with none is left out. Orders, formations and
/// statuses are as they were before the battle, and the rule set then moves each army on.
Scenario nextBattle(const RuleSet& rules, const Journal& fought, const QHash<QString, int>& strengths,
                    const QString& title);

} // namespace adjutant
