#pragma once

#include "model/rules/wab/troops.h"

/// Volleys, and the tests that follow them.
namespace adjutant::wab {

QList<Procedure> shootingProcedures();
bool mayShoot(const Battle& battle, const Unit& unit);

void shoot(Play& play, const Unit& shooter, const Unit& target, bool atChargers);
QList<Question> shootingFacts();
/// "long" and "cover" for quick entry, as facts under that prefix.
QList<OrderWord> shootingWords(const QString& prefix = {});

/// The tests that follow wounds from missiles.
void afterShooting(Play& play, const Unit& asItWas);
/// Takes those back, as far as models that return undo their cause.
void afterRegaining(Play& play, const Unit& asItWas);

} // namespace adjutant::wab
