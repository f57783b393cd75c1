#pragma once

#include "model/lists/list_face.h"
#include "model/procedure/ruling.h"
#include "model/rules/wab/fields.h"

/// Points, and the limits of an army list.
namespace adjutant::wab {

constexpr int crewmanCost = 8;
constexpr int commandModelCost = 5;

/// What `models` of this unit cost. `halving` is whether the elephant rules know poorly trained elephants.
Points costOf(const Unit& unit, int models, bool halving);
ArmyFace armyFace();

/// The id of a category in listOfShares().
QString categoryOf(const Unit& unit);
/// A list with no entries, whose four categories have the shares that an army of version 0.1 holds in its fields.
lists::ArmyList listOfShares(const Fields& army);
QList<lists::ArmyList> exampleLists();

enum class ElephantState : std::uint8_t { Fighting, Stampeding, Dead, LeftTable };
Points elephantVictoryPoints(Points cost, ElephantState state);

QList<Procedure> pointsProcedures();

} // namespace adjutant::wab
