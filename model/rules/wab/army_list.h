#pragma once

#include "model/army/army_face.h"
#include "model/procedure/ruling.h"
#include "model/rules/wab/fields.h"

/// Points, and the limits of an army list.
namespace adjutant::wab {

/// What `models` of this unit cost. `halving` is whether the elephant rules know poorly trained elephants.
Points costOf(const Unit& unit, int models, bool halving);
ArmyFace armyFace();

enum class ElephantState : std::uint8_t { Fighting, Stampeding, Dead, LeftTable };
Points elephantVictoryPoints(Points cost, ElephantState state);

QList<Procedure> pointsProcedures();

} // namespace adjutant::wab
