#pragma once

#include "model/battle/rule_set.h"
#include "model/print/paging.h"

/// The printouts that leave a player's hands. Neither has his notes. Use pagesOf().
namespace adjutant::roster {

/// For the organiser: every unit, command by command with like units on one line, but not which are hidden.
QList<PageBlock> tournamentSheet(const Army& army, const RuleSet& rules);

/// To cut out: what the Table's card shows of each unit as a battle begins.
QList<PageBlock> unitCards(const Army& army, const RuleSet& rules);

} // namespace adjutant::roster
