#pragma once

#include "model/rules/wab/troops.h"

/// What follows from who touches whom, on which edge and since when.
namespace adjutant::wab {

Facing facingOf(Edge edge);
/// Those on its front come first, and otherwise the earliest.
QList<Unit> foesOf(const Battle& battle, const Unit& unit);
/// Where `unit` is touched by that foe.
Edge edgeTouched(const Battle& battle, const UnitId& unit, const UnitId& foe);
bool touchesElephant(const Battle& battle, const Unit& unit);
/// Whether it has been in its combat since an earlier turn.
bool isLongEngaged(const Battle& battle, const Unit& unit);

/// Enough formed models to break ranks, or to cause panic, from a flank or the rear.
bool canOutflank(const Battle& battle, const Unit& unit);
/// By such a unit, now or earlier in this combat.
bool isOutflanked(const Battle& battle, const Unit& unit);
/// Makes that last for the rest of the combat.
void noteWhoIsOutflanked(Play& play, const Engagement& fight);

/// Whether one of its units has a barricade, did not charge out of it, and is attacked in front.
bool hasSpara(const Battle& battle, const Engagement& fight);
/// The same, unless the players have said that the fight is not across it.
bool isAcrossSpara(const Battle& battle, const Engagement& fight);
RanksLostTo ranksLostTo(const Battle& battle, const Unit& unit);
bool isPhalanx(Play& play, const Unit& unit);

/// Brings a charger against that edge of its target.
void chargeHome(Play& play, const UnitId& charger, const UnitId& target, Edge edge);
/// Moves the contact of a unit whose `facing` the players have set.
void followFacings(Play& play);
/// For a combat that release 0.1.0 stored, in which each unit named one opponent.
QList<Contact> inferContacts(const Battle& battle, const Engagement& fight);

} // namespace adjutant::wab
