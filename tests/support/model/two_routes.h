#pragma once

#include "tests/support/model/game.h"
#include "tests/support/model/random_play.h"

namespace adjutant::test {

/// Strengths, statuses, contacts and what is due, a line each and in no order that play could change.
QStringList standingOf(const Battle& battle);

/// The same outcome as `guided`, typed on a session that stands where the ruling began. False if it cannot be typed.
using Typing = std::function<bool(Session& typed, const Played& guided)>;

/// Plays an example at random. Along the way it makes each ruling that is due, and one shot, both guided and by
/// `type`, and expects the same standing. Returns how often each procedure was compared.
QMap<QString, int> compareRoutes(const Scenario& scenario, std::uint64_t seed, const QString& shot, const Typing& type);

/// Types each loss that the ruling caused, with these further facts. Returns how many units lost anything.
int typeLosses(Session& typed, const Played& guided, const Fields& facts = {});
/// Skips the round that is due for any of these units.
void settleMeleeAloud(Session& typed, const UnitIds& units);

/// The scoped facts that random play is asked for, each with whether its procedure declares it.
QMap<QString, bool> scopedFactsAsked(const Scenario& scenario, std::uint64_t seed);

} // namespace adjutant::test
