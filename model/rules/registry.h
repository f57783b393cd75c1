#pragma once

#include "model/battle/scenario.h"

#include <memory>

namespace adjutant {

QStringList ruleSetIds();

/// Built when first asked for. Throws an Error for an unknown id.
std::shared_ptr<const RuleSet> ruleSet(const QString& id);

/// The rule set that a procedure such as "plassey.rain" belongs to. Throws an Error if it has no such procedure.
std::shared_ptr<const RuleSet> ruleSetOfProcedure(const QString& procedure);

/// The battles in resources/examples/, in the order of their rule sets.
QList<Scenario> examples();
/// Throws an Error for an unknown id.
Scenario example(const QString& id);

} // namespace adjutant
