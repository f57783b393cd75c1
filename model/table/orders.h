#pragma once

#include "model/table/quick_entry.h"

/// Lines of quick entry that start rulings. Each takes folded words, and gives nothing unless it understands them all.
namespace adjutant {

/// "r2 m1", "r8 e1 long cover", "p2 p1 e1..3 v - c1..3".
QuickReading readAttack(const RuleSet& rules, const Battle& battle, const QStringList& line);

/// What one of the procedure's own words, such as "holds", says of that fact.
std::optional<Value> answerByWord(const Procedure& procedure, const QString& key, const QString& typed);

/// "c1 join c4", "eic rally", "c1..3 rally".
QuickReading readNamedAction(const RuleSet& rules, const Battle& battle, const QStringList& line);

/// Stands two ranks side by side, each from left to right. An empty id is an empty place.
Request lineRequest(const UnitIds& rank, const UnitIds& facing);

} // namespace adjutant
