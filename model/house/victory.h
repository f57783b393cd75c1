#pragma once

#include "model/battle/display_face.h"
#include "model/battle/play_face.h"
#include "model/house/rulebook.h"

namespace adjutant::house {

/// Adds the players' own ways to win to a rule set that is being made.
void addVictory(const std::shared_ptr<const Rulebook>& book, RuleSetInfo& info, PlayFace& play, DisplayFace& display);

} // namespace adjutant::house
