#pragma once

#include "model/battle/rule_set.h"

#include <array>

namespace adjutant {

/// How a battle stands or ended, side by side, in the game's own measure first. Hidden units are left out.
struct FinalTally {
    struct Line {
        QString label;
        std::array<QString, 2> figures;

        bool operator==(const Line&) const = default;
    };

    QString result;
    QString when;
    int winner = -1;
    std::array<QString, 2> sides; ///< with their players
    QList<Line> lines;
    std::array<QString, 2> fallen; ///< the units lost, by name

    bool operator==(const FinalTally&) const = default;
};

FinalTally tallyOf(const RuleSet& rules, const Battle& battle);

} // namespace adjutant
