#pragma once

#include "model/rules/wab/troops.h"

/// Elephants in a battle: familiarity, the scare tactic, their tests and their stampedes.
namespace adjutant::wab {

QList<Procedure> elephantProcedures();

void callForFamiliarity(Play& play);
void startStampede(Play& play, const UnitId& elephant);
void endStampede(Play& play, const Unit& elephant);
/// Whether the test that it owes comes from the enemy's scare tactic.
bool isScared(const Battle& battle, const UnitId& elephant);
void overcomeFear(Play& play, const SideId& side);
bool hasScareTactic(const Battle& battle, const SideId& side);
/// Whether its scare tactic bars its charges and marches now.
bool isWatchingScare(const Battle& battle, const SideId& side);

/// What a stampede or a pursuit can end in, besides a unit.
inline const QString nothing = "nothing";
inline const QString tableEdge = "table-edge";
QList<Alternative> openGround();

} // namespace adjutant::wab
