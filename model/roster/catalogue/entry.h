#pragma once

#include "model/roster/catalogue/looks.h"

namespace adjutant::roster::catalogue {

/// What an option is counted as over the whole army.
QString kindOf(const Item& option, const Tree& tree);

/// An entry that has been shaped. A group of its options that has a limit in the army adds a category to `categories`.
lists::ListEntry entryOf(Item& entry, Looks& looks, QList<lists::ListCategory>& categories, const Context& context);

/// The id of the category that stands for a group, or nothing if the group has no limit in the army.
QString categoryFor(const Item& group, QList<lists::ListCategory>& categories, const Context& context);

} // namespace adjutant::roster::catalogue
