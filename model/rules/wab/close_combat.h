#pragma once

#include "model/rules/wab/troops.h"

/// The ruling on a combat: one round, from the first blow to the pursuit.
namespace adjutant::wab {

QList<Procedure> combatProcedures();

/// Unless it has been fought in this player's turn already.
void callForRound(Play& play, const EngagementId& fight);
/// Counts the rounds that were not played here, as the combat phase is left.
void endCombatPhase(Play& play);
/// Keeps for the result the wounds that were typed for those who have since left a combat.
void keepWoundsOfTheFallen(Play& play);
/// Clears what units keep only while they are in a combat.
void forgetEndedCombats(Play& play);

} // namespace adjutant::wab
