#pragma once

#include "model/procedure/ruling.h"
#include "model/rules/wab/fields.h"

#include <array>

/// Who wins a round of close combat, and by how much. This needs no battle.
namespace adjutant::wab {

/// What one side brings to the combat result.
struct Tally {
    Text name;
    int wounds = 0; ///< caused
    int ranks = 0;  ///< behind the first
    bool light = false;
    bool standard = false;
    bool facesElephant = false; ///< the unit whose ranks these are
    bool highGround = false;
    bool flank = false;
    bool rear = false;
    bool musician = false;
    bool outflanked = false; ///< only to say why it has no ranks
};
using Tallies = std::array<Tally, 2>;

struct Score {
    int total = 0;
    Text parts; ///< "3 wounds, 3 ranks, standard"
};
using Scores = std::array<Score, 2>;

int rankBonus(const Charts& charts, int ranks, bool light);
Scores combatScores(Ruling& ruling, const Tallies& sides, bool spara);
/// By how much the first side wins; negative if it loses.
int marginOf(const std::array<int, 2>& scores, const Tallies& sides);
/// The same, reported.
int combatResult(Ruling& ruling, const Scores& scores, const Tallies& sides);

QList<Procedure> resultProcedures();

} // namespace adjutant::wab
