#pragma once

#include "model/rules/wab/troops.h"

/// A charge, from its declaration to contact or flight.
namespace adjutant::wab {

QList<Procedure> chargeProcedures();
/// What keeps a unit from declaring a charge now, besides having declared one.
std::optional<Bar> barToCharge(const Battle& battle, const Unit& unit);

enum class Meeting : std::uint8_t { Contact, PassesThrough, NoContact };
/// The target's tests and reaction. Enemies that meet are then in a combat.
Meeting receiveCharge(Play& play, const Unit& charger, const Unit& target, Edge edge);
QList<Question> reactionFacts();
QList<FactScope> reactionScopes();

} // namespace adjutant::wab
