#pragma once

#include "model/battle/play.h"

/// Moving through the turn.
namespace adjutant {

/// Leaves this phase for the next, or ends the battle after its last turn.
void advance(Play& play);

/// Begins a phase. With `newTurn`, statuses lapse and reinforcements fall due first.
void arriveAt(Play& play, const Moment& moment, bool newTurn);

/// Clears a due, and says so in the log.
void skipDue(Play& play, const Due& due);

} // namespace adjutant
