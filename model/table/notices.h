#pragma once

#include "model/table/view.h"
#include "model/table/viewer.h"

namespace adjutant {

/// An old entry, with its dice and working.
view::Notice noticeOfEntry(const Journal& journal, int sequence, const Viewer& viewer);
/// What a correction would take back, for the players to change.
view::Notice noticeOfCorrection(const Session& session, const Correction& correction, const Viewer& viewer);
view::Notice noticeOfGauges(const RuleSet& rules, const Battle& battle, const SideId& side, const Viewer& viewer);

} // namespace adjutant
