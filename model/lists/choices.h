#pragma once

#include "model/battle/rule_set.h"
#include "model/lists/army_list.h"

/// A unit that is made from an entry. It holds the entry's id, its options, the traits that they give and, as its
/// stated points, their price. So it plays, prints and scores with no list at hand, and its points move only when
/// asked.
namespace adjutant::lists {

inline const UnitField<Words> entryField = Words{"list-entry", msg("Entry in the list")}.withDefault({});

/// How many times each option is taken, by its id.
using Choices = QMap<QString, int>;

Choices choicesOf(const Unit& unit);
/// With what must come with them, and the preset or else the cheapest of each group that calls for a choice; without
/// what is within an option that is not taken.
Choices completed(const ListEntry& entry, Choices choices);
/// What a new unit starts with.
Choices presetChoices(const ListEntry& entry);
/// Takes an option so many times, or gives it up with 0. What it is within comes too, and what it excludes goes.
Choices choosing(const ListEntry& entry, Choices choices, const QString& option, int times = 1);

/// The options that count as a group's choices: its own, and those of the groups within it.
QList<const ListOption*> membersOf(const ListEntry& entry, const QString& group);
/// The option that something comes with, through any groups. Null at the top.
const ListOption* hostOf(const ListEntry& entry, const QString& within);
/// What is taken within a group or an option costs this, for a unit of so many models.
Points spentWithin(const ListEntry& entry, const Choices& choices, const QString& within, int models);
/// Its models, less those that its options add. 1 where strength is not models.
int paidModels(const Unit& unit, const ListEntry& entry, const RuleSet& rules);

/// With 0 models, of the entry's usual size. The choices are completed.
Unit muster(const ListEntry& entry, const RuleSet& rules, const Choices& choices, int models = 0);
/// Gives a unit these choices, with their traits and their price. Its name, place, notes and size are kept.
void equip(Unit& unit, const ListEntry& entry, const RuleSet& rules, const Choices& choices);

/// Sets its stated points to priceOf(), or leaves it to the rule set if the list has nothing to add.
void reprice(Unit& unit, const ListEntry& entry, const RuleSet& rules);
/// It keeps its traits and its points.
void detach(Unit& unit);

/// By the list, at its present strength and with its choices.
Points priceOf(const Unit& unit, const ListEntry& entry, const RuleSet& rules);
/// One model or base, before any optional choice.
Points basePrice(const ListEntry& entry, const RuleSet& rules);
/// The names of the options that were chosen, and not those that always come: "Shields", "Crew × 3".
QStringList chosenNames(const Unit& unit, const ListEntry& entry);

} // namespace adjutant::lists
