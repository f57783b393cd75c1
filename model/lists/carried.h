#pragma once

#include "model/battle/rule_set.h"
#include "model/lists/army_list.h"

/// An army carries its own copy of its list among its fields, and an allied command carries its own, so that they go
/// wherever the army goes.
namespace adjutant::lists {

using SharedList = std::shared_ptr<const ArmyList>;

/// The army's own copy, or else the list that it only names or that an earlier version's fields amount to.
/// Null if there is none. Throws an Error if a damaged file has left it unreadable.
SharedList listOf(const Army& army, const RuleSet& rules);
/// What a command is drawn from: an ally's list, or else the army's.
SharedList listOf(const Army& army, const CommandId& command, const RuleSet& rules);

/// Gives the list to the army or, as an ally's, to one command. No unit changes.
void carry(Army& army, const ArmyList& list, const RuleSet& rules, const CommandId& ally = {});
/// Makes each unit that fits an entry a unit of that entry, with the options that its traits show, at the list's price.
void priceByList(Army& army, const RuleSet& rules);

/// One of each set, in the list's order.
QList<Variant> variantsOf(const Record& army, const ArmyList& list);
void chooseVariant(Record& army, const ArmyList& list, const QString& variant);

} // namespace adjutant::lists
