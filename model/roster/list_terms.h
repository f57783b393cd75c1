#pragma once

#include "model/battle/rule_set.h"
#include "model/lists/army_list.h"

/// A list's terms as they are typed into a cell. Each reader takes what its writer gives, in any language, and throws
/// an Error that shows the form it wants.
namespace adjutant::roster {

/// "4–12", "4+", "≤ 12", "1".
QString spanText(const lists::Span& span);
lists::Span readSpan(const QString& typed);
/// "-500..-300", "1066..". "500 BC" is read too.
QString yearsText(const lists::Span& years);
lists::Span readYears(const QString& typed);

/// Items parted by a mark, outside quotation marks, which stay.
QStringList partedBy(QChar mark, const QString& typed);
/// In quotation marks if it holds anything that would part it.
QString quotedName(const QString& name);
QString unquotedName(const QString& typed);

/// The list that names in a cell refer to. `entry` is the one whose options they may mean.
struct TermScope {
    lists::ArmyList& list;
    const lists::ListEntry* entry;
    const RuleSet& rules;
};

/// "Horse, not Late, Spear | Lance, -300..-200, 2000..2999 pts".
QString conditionText(const lists::Condition& when, const TermScope& scope);
lists::Condition readCondition(const QString& typed, const TermScope& scope);
/// "0–3; ≤ 25%; Theban: 1–4; ≤ 1 per 1000".
QString limitsText(const QList<lists::Limit>& limits, const TermScope& scope);
QList<lists::Limit> readLimits(const QString& typed, const TermScope& scope);

/// "Heavy armour, Warband: no, Ld +1", of the fields `among`.
QString traitsText(const Fields& sets, const Fields& adds, const QList<Question>& among);
/// Replaces what `sets` and `adds` hold of those fields.
void readTraits(const QString& typed, Fields& sets, Fields& adds, const QList<Question>& among, const RuleSet& rules);

} // namespace adjutant::roster
