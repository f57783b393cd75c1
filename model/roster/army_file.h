#pragma once

#include "model/roster/preview.h"

/// Our own JSON and CSV, both of which bring an army back unchanged. docs/armies.md describes them.
namespace adjutant::roster {

QByteArray jsonOf(const Army& army);
/// Throws an Error for other JSON, for a newer version, and for a field of the wrong type.
Army armyOfJson(const QByteArray& bytes);

QByteArray csvOf(const Army& army, const RuleSet& rules);

/// A row for the army, one for each command and one for each unit: what csvOf() writes.
Preview previewOf(const Army& army, const RuleSet& rules);

bool isOurHeading(const QStringList& cells);
/// The first row is the one that isOurHeading().
Preview previewOfOurSheet(const QList<Row>& rows, bool endsMidLine);

} // namespace adjutant::roster
