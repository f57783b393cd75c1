#pragma once

#include "model/rules/wab/troops.h"

/// What a unit tests on in a battle.
namespace adjutant::wab {

/// Lets the players say whether the general is near, and shows the working. An elephant follows W5.
/// `ranks` are those that it kept in the round that it has just lost.
Nerve leadershipOf(Play& play, const Unit& unit, std::optional<int> ranks = {});
/// The same by what the battle knows or remembers, with no working.
Nerve likelyNerve(Play& play, const Unit& unit, int ranks);
Nerve likelyNerve(const Battle& battle, const Unit& unit);
/// A test on leadershipOf(), as a row of the slate.
bool passesTest(Play& play, const Unit& unit, const Text& name);

/// Null if the side has none that is on the table and steady.
const Unit* steadyWithRole(const Battle& battle, const SideId& side, Role role);
/// The army standard's distance as last told, or a guess. Nothing if there is none to be near.
std::optional<bool> likelyNearStandard(const Battle& battle, const Unit& unit);

QList<Question> leadershipFacts();

} // namespace adjutant::wab
