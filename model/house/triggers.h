#pragma once

#include "model/house/situation.h"

/// When the players' own rolls fall due, and who may make them.
namespace adjutant::house {

/// "Who was near?", for the rolls that a friend's rout nearby brings on.
Procedure nearbyProcedure(const std::shared_ptr<const Rulebook>& book);

std::optional<Bar> barToRolling(const Rulebook& book, const ReadRoll& roll, const Battle& battle, const UnitId& unit);
/// What can be known only once the other unit is named.
std::optional<Bar> barOnceAimed(const Play& play, const ReadRoll& roll, Situation& situation);
bool isStillDue(const Rulebook& book, const ReadRoll& roll, const Battle& battle, const Due& due);

/// The roll has been made, or settled aloud.
void noteAsRolled(Play& play, const ReadRoll& roll, const Situation& situation);
void noteAsSkipped(Play& play, const Rulebook& book, const ReadRoll& roll);

/// These serve the play face's hooks.
void notePhase(Play& play, const Rulebook& book);
void noteRecovery(Play& play, const Rulebook& book, const UnitId& unit);
void callForOwnRolls(Play& play, const Rulebook& book);

} // namespace adjutant::house
