#pragma once

#include "model/battle/rule_set.h"

/// Units and commanders as a story names them.
namespace adjutant {

/// "three units of Hoplites (E1, E2 and E5) and Sacred Band": like units together, and a tag wherever a name repeats.
Text namesOf(const Battle& battle, const UnitIds& units);

/// The same words, with its tag before each unit whose name another in the battle has too.
Text withTags(const Battle& battle, const Text& text);

/// "five units of Hoplites (E1 to E5; Heavy spearmen, 4 each) and …", for the list of forces.
Text rollCallOf(const RuleSet& rules, const QList<Unit>& units);

/// "Epaminondas (Brilliant, Commander-in-chief)".
Text commanderOf(const RuleSet& rules, const Command& command);

} // namespace adjutant
