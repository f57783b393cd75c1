#pragma once

#include "model/battle/rule_set.h"
#include "model/lists/army_list.h"

/// The army lists in a library.
namespace adjutant {

class Library;

struct KeptLists {
    QList<lists::ArmyList> lists; ///< by name
    QList<Text> unreadable;       ///< why each of the others was passed over; they are left as they are
};

KeptLists keptLists(const Library& library, const RuleSet& rules);
/// Gives it an id if it has none. With `before`, what another window has changed since is kept, and comes back in
/// `list`.
void keepList(Library& library, const RuleSet& rules, lists::ArmyList& list,
              const std::optional<lists::ArmyList>& before = {});
void removeList(Library& library, const lists::ArmyList& list);

} // namespace adjutant
