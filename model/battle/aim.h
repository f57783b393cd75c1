#pragma once

#include "model/battle/play.h"

namespace adjutant {

/// The fact that names whom an attack is made on.
inline const QString targetKey = "target";
/// If an attack has this fact, quick entry sets it for each contact of a line that follows one of the same command.
inline const QString groupKey = "group";

/// Asks a shooter's target, and remembers it as field::lastTarget. The last one is taken without asking while it is
/// among `enemies`.
Unit aimAt(Play& play, const Unit& shooter, const UnitPick& question, const UnitIds& enemies);

/// Last time's shots, for the units that may shoot now and whose targets are still on the table.
QList<Offer> shotsToRepeat(const Battle& battle, const std::function<bool(const Unit&)>& shoots);

} // namespace adjutant
