#pragma once

#include "model/battle/rule_set.h"

/// A record's fields in the words that players use for them, such as "Elite" or "Light armour".
namespace adjutant::roster {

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
