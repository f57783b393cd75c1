#pragma once

#include "model/battle/rule_set.h"
#include "model/lists/army_list.h"

/// An army carries its own copy of its list among its fields, and an allied command carries its own, so that they go
/// wherever the army goes.
namespace adjutant::lists {

using SharedList = std::shared_ptr<const ArmyList>;

/// Its value is the list's JSON, cut into pieces that are within the limit on a text.
inline const QString carriedKey = "army-list";
/// Of an army, in any rule set. BC is negative, and 0 is not stated.
inline const SideField<Measure> yearField = Measure{"year", msg("Year"), -4000, 2000}.withDefault(0);

/// The army's own copy, or else the list that it only names or that an earlier version's fields amount to.
/// Null if there is none. Throws an Error if a damaged file has left it unreadable.
SharedList listOf(const Army& army, const RuleSet& rules);
/// What a command is drawn from: an ally's list, or else the army's. Null for an ally whose list is only named.
SharedList listOf(const Army& army, const CommandId& command, const RuleSet& rules);

/// Whether it is drawn from another list than the army's.
bool hasOwnList(const Command& command, const RuleSet& rules);

/// Gives the list to the army or, as an ally's, to one command. No unit changes.
void carry(Army& army, const ArmyList& list, const RuleSet& rules, const CommandId& ally = {});
/// Its units keep their traits and their points.
void dropList(Army& army, const RuleSet& rules, const CommandId& ally = {});
/// Keeps an army that was just edited in step: a unit whose size was changed gets its price, and one command leads.
void followEdit(Army& army, const Army& before, const RuleSet& rules);
/// Makes each unit that fits an entry a unit of that entry, with the options that its traits show, at the list's price.
void priceByList(Army& army, const RuleSet& rules);

/// With the first of the rule set's own lists that holds all of it, or else as it is. For the examples.
Army withShippedList(const Army& army, const RuleSet& rules);

/// One of each set, in the list's order.
QList<Variant> variantsOf(const Record& army, const ArmyList& list);
void chooseVariant(Record& army, const ArmyList& list, const QString& variant);

} // namespace adjutant::lists
