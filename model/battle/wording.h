#pragma once

#include "model/battle/play.h"

/// What several games say in the same way.
namespace adjutant {

/// "Small arms, close, shaken": the assumptions of a row. Empty ones are left out.
Text withCommas(const QList<Text>& notes);

void announceDestruction(Play& play, const Unit& unit);
/// Takes it off and announces it. Returns what was lost.
int takeLoss(Play& play, const UnitId& id, int amount);
/// Gives it and announces it.
void takeStatus(Play& play, const UnitId& id, const StatusId& status);

} // namespace adjutant
