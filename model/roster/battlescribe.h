#pragma once

#include "model/roster/preview.h"

namespace adjutant::roster {

/// The XML that BattleScribe and New Recruit save, with a row for each selection at the top of a force.
/// Throws an Error for any other XML.
Preview previewOfRosterXml(const QString& text, const RuleSet& rules);

} // namespace adjutant::roster
