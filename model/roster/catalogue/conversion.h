#pragma once

#include "model/battle/rule_set.h"
#include "model/lists/army_list.h"
#include "model/roster/catalogue/document.h"

namespace adjutant::roster::catalogue {

/// An army's catalogue, with its game system and the catalogues that it links to, as a list. What a list cannot hold
/// is told in its `notRead`. Throws an Error if they do not belong together, hold no units, or are past a limit.
lists::ArmyList listOf(std::vector<Document> documents, const RuleSet& rules);

} // namespace adjutant::roster::catalogue
