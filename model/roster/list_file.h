#pragma once

#include "model/battle/rule_set.h"
#include "model/lists/army_list.h"

/// Army lists in the forms that players bring. docs/army-lists.md describes them.
namespace adjutant::roster {

struct ListSource {
    QString name; ///< of its file, for messages and for a list that has no name; empty for what was pasted
    QByteArray bytes;
};

/// Throws an Error that names a file which cannot be read or is over the limit.
QList<ListSource> listSources(const QStringList& paths);

/// One list: our own file, a spreadsheet, pasted text, or a BattleScribe catalogue with its game system and any
/// catalogues that it links to, in any order. Goes by content, never by a file's name. It may run on any thread.
/// Throws an Error that names the file, the place and the cause, also for a list that is for another rule set.
lists::ArmyList readList(const QList<ListSource>& sources, const RuleSet& rules);

/// For a spreadsheet. readList() brings the list back unchanged.
QByteArray csvOf(const lists::ArmyList& list, const RuleSet& rules);

} // namespace adjutant::roster
