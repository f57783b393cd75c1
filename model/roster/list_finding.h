#pragma once

#include "model/battle/rule_set.h"
#include "model/lists/army_list.h"

/// What the window works out for a player who only points at a file.
namespace adjutant::roster {

/// By its name.
bool isCatalogueFile(const QString& path);
/// A catalogue, or a list that Adjutant wrote: no roster.
bool isArmyListFile(const QString& path);

/// As readList(), with any game system that lies beside a catalogue. The list is for `likely`, unless it is plainly
/// for one of `others`. It may run on any thread.
lists::ArmyList readListFiles(QStringList paths, const RuleSet& likely,
                              const QList<std::shared_ptr<const RuleSet>>& others);

} // namespace adjutant::roster
