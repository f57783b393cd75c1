#pragma once

#include "model/battle/battle.h"

#include <QHash>

/// What an army takes on to the next battle of a campaign. No source gives a rule for this: it is a suggestion, which
/// the players can change unit by unit.
namespace adjutant {

/// How much of its losses an army gets back.
enum class Restoring : std::uint8_t { None, Half, All };

struct Survivors {
    QHash<QString, int> strengths; ///< by unit id; one at 0 stays behind
    Text rule;                     ///< what a loss and a recovery are in this game
    QList<Text> notes;             ///< what came back, and who did not. They tell nothing of a hidden unit.
};

/// That share of a number, rounded down.
int shareOf(int lost, Restoring share);

namespace usual {
/// A loss is a point of strength. Half is half of all that the army's surviving units lost, and a destroyed unit is
/// raised again only by All. Those that fled the table come back with what they had.
Survivors survivors(const Battle& fought, const SideId& side, Restoring share);
} // namespace usual

} // namespace adjutant
