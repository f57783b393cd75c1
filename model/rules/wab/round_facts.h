#pragma once

#include "model/rules/wab/round.h"

/// Gathers all that a round of close combat needs, from the battle and the players, before its first die.
namespace adjutant::wab {

enum class Blows : std::uint8_t {
    Rolled,
    Typed,   ///< the players will type the casualties
    Settled, ///< they have typed them and passed on, so nothing may be asked
};

Round gatherRound(Play& play, const Engagement& fight, Blows blows);

QList<Question> roundFacts();
QList<FactScope> roundScopes();

} // namespace adjutant::wab
