#pragma once

#include "model/army/army.h"

/// Words that slates, announcements and cards share.
namespace adjutant::wab {

/// "A · B · C" and "A, B, C", without those that are empty.
Text dotted(const QList<Text>& items);
Text withCommas(const QList<Text>& items);
/// In place of a score that cannot be rolled.
Text dash();
/// "4+", or a dash.
Text scoreText(int needs);
/// Marks a Base rule that we found only for the second edition or the parent game.
Text fromAnotherEdition(const Text& rule);
/// For plural(), so that a verb agrees with a unit: Gauls break, and Scipio breaks.
int heads(const Unit& unit);

} // namespace adjutant::wab
