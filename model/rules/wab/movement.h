#pragma once

#include "model/rules/wab/troops.h"

/// Moves that change what the battle knows: a warband's surge, a new formation, a character joining or leaving.
namespace adjutant::wab {

QList<Procedure> movementProcedures();
/// The warbands that have yet to roll in this start of a turn.
QList<Offer> surgesToRoll(const Battle& battle);
std::optional<Bar> barToJoining(const Battle& battle, const Unit& character, const UnitId& host);

} // namespace adjutant::wab
