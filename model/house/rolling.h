#pragma once

#include "model/battle/aim.h"
#include "model/house/situation.h"

/// One of the players' own rolls, from its dice to its effects.
namespace adjutant::house {

inline const UnitPick rollTarget{"target", msg("Target")};

/// Names the units: the subject, and its target or opponent.
void rollInBattle(Play& play, const Rulebook& book, const ReadRoll& roll);
void rollAlone(Ruling& ruling, const Rulebook& book, const ReadRoll& roll);
/// The facts that both may ask, besides those of a unit.
QList<Question> factsOf(const Rulebook& book, const ReadRoll& roll);

/// An effect whose condition holds, with its amount worked out.
struct Deed {
    Upshot upshot;
    int actor = 0; ///< whom it affects
    int amount = 0;
    int number = 0; ///< among the roll's effects, from 1
};

struct Rolled {
    QList<Deed> deeds;
    QList<Text> told; ///< how the dice fell, for the log
};

/// Asks, rolls and reports, and changes nothing. `play` is null with no battle.
Rolled workThrough(Ruling& ruling, Play* play, const Rulebook& book, const ReadRoll& roll, Situation& situation);

/// "2 lost", "Shaken": for a slate's row.
Text wordingOf(const Rulebook& book, const Deed& deed);
/// With the consequences that the rule set gives them.
void carryOut(Play& play, const Rulebook& book, const ReadRoll& roll, const Situation& situation,
              const QList<Deed>& deeds);

} // namespace adjutant::house
