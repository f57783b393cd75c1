#pragma once

#include "model/base/folding.h"
#include "model/battle/rule_set.h"

/// Between a record's fields and the words that players use for them, such as "Elite" or "Light armour".
namespace adjutant::roster {

struct Trait {
    QString field;
    Value value;
    QStringList names; ///< folded, the most usual first
};

/// One for each yes or no, and for each alternative of a choice.
QList<Trait> traitsOf(const QList<Question>& fields);

/// The value that a record has, or takes by default.
inline Value valueOf(const Record& record, const Question& field) {
    return record.fields.value(field.key, field.fallback);
}

/// What sets a record apart: those of `fields` that are not at their defaults.
QStringList describe(const Record& record, const QList<Question>& fields);
/// The same for a unit, without its profile and without what is private.
QStringList describe(const Unit& unit, const RuleSet& rules);
/// When it arrives, and whether it is hidden.
QStringList describeSecrets(const Unit& unit);

} // namespace adjutant::roster
