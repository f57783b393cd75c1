#pragma once

#include "model/battle/rule_set.h"

namespace adjutant {

/// The rules that hold every word of `query`, whatever its case and accents, in their number, origin, wording, charts
/// or options. Those that it names by number or title come first. An empty query finds them all.
QList<Rule> findRules(const RuleSetInfo& rules, const QString& query);

/// Where a rule comes from, in a sentence.
Text citationOf(const RuleSetInfo& rules, const Rule& rule);

} // namespace adjutant
