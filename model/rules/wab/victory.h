#pragma once

#include "model/battle/display_face.h"
#include "model/rules/wab/troops.h"

/// Victory points, the break point, and the gauges that show them.
namespace adjutant::wab {

QList<Procedure> victoryProcedures();
QList<Gauge> gaugesOf(const Battle& battle, const SideId& side);
void watchBreakPoints(Play& play);
void giveVerdict(Play& play);

} // namespace adjutant::wab
