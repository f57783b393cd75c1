#pragma once

#include "model/battle/rule_set.h"

#include <array>

namespace adjutant {

/// How a battle stands or ended, side by side, in the game's own measure first. Hidden units are left out.
struct Tally {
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

    bool operator==(const Tally&) const = default;
};

Tally tallyOf(const RuleSet& rules, const Battle& battle);

/// "3 units of Hoplites (E1, E2 and E5) and Sacred Band": like units together, with their tags where others in the
/// battle share the name.
Text namesOf(const Battle& battle, const UnitIds& units);

} // namespace adjutant
