#pragma once

#include "model/dice/dice.h"

namespace adjutant {

/// Reads what a player typed. One number is what is called out at a table: the total, or the successes in a handful.
/// Faces are set apart by spaces. Throws an Error that says what is wrong.
Roll readRoll(const Dice& dice, const QString& typed);

/// How a roll was read: "4 + 3 = 7", "5 of 12".
Text describe(const Roll& roll);

/// What may be typed, for an empty field.
Text typingHint(const Dice& dice);

} // namespace adjutant
