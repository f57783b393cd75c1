#pragma once

#include "model/roster/catalogue/allowances.h"

/// A catalogue has three ways to choose a period or a composition: kinds of force, entries that are only switches, and
/// entries that hold all the units of one period. Each becomes a set of variants.
namespace adjutant::roster::catalogue {

/// The years in a name: "1400 - 800 BC", "From 800 BC", "Before 200 AD". Open if it has none.
lists::Span yearsIn(const QString& name);

/// Returns those that an army may be. Where the rule set scales its limits from `usualPoints`, and the forces are
/// sizes of game, that is only the one of that size.
QList<const Node*> addForces(int usualPoints, const Context& context);
/// Entries at the top with no models and no price.
void addSwitches(const QList<Item*>& switches, const QList<const Node*>& forces, const Context& context);
void addPeriods(const QList<Item*>& containers, const Context& context);

/// A category's constraints in one force, with all the modifiers that may change them.
std::pair<QList<Constraint>, QList<Modifier>> boundsIn(const Node* force, const Node& category);

} // namespace adjutant::roster::catalogue
