#pragma once

#include "model/roster/catalogue/allowances.h"

namespace adjutant::roster::catalogue {

/// `wanted`, or that with a number. It is added to `taken`.
QString freshId(const QString& wanted, QSet<QString>& taken);

/// Settles what each item of an entry becomes, and how many of it there may be. With `countsModels`, one kind of model
/// is the entry's body.
void shape(Item& entry, bool countsModels, const Context& context);

/// Null if the entry is itself the one model.
const Item* bodyOf(const Item& entry);

} // namespace adjutant::roster::catalogue
