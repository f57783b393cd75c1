#pragma once

#include "model/battle/display_face.h"

/// What the board, a unit's card and the reminders show.
namespace adjutant::wab {

DisplayFace displayFace(const QList<StatusKind>& statuses);
/// What to bear in mind in this phase, for only the troops and options on the table.
QList<Reminder> remindersFor(const Battle& battle);

} // namespace adjutant::wab
