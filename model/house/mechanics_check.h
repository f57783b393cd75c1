#pragma once

#include "model/house/rulebook.h"

namespace adjutant::house {

/// The first thing in one part of a game that cannot be played.
struct Fault {
    enum class Part : std::uint8_t { Phases, Units, Questions, Troops, Chart, Roll, Modifiers, Victory };

    Part part = Part::Units;
    qsizetype index = 0; ///< of the chart or roll
    Text text;           ///< with its place, as the House rules screen names it
};

QList<Fault> faultsOf(const Rulebook& book, const RuleSet& base, const QList<Phase>& phases);

/// What can be chosen for such a roll.
QList<Modifier::To> modifiableIn(const OwnRoll& roll);
QList<Upshot::Whom> affectedBy(const OwnRoll& roll);

} // namespace adjutant::house
