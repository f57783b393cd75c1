#pragma once

#include "model/rules/wab/round.h"

/// What follows a lost round: the break test, flight or falling back, and pursuit.
namespace adjutant::wab {

struct Defeat {
    UnitId unit;
    int margin = 0;
    int ranks = 0; ///< that it had in the round, for a warband's Leadership
    Ordeal ordeal = Ordeal::Tests;
    bool numerous = false; ///< so that a failure only makes it fall back
};

/// Returns those that gave way.
UnitIds sufferDefeats(Play& play, const QList<Defeat>& defeats);
/// For a round that was settled aloud: the same, as a ruling that is due.
void callForBreakTest(Play& play, const Defeat& defeat);
/// Brings those who pursued into an enemy into contact with it, as chargers.
void endPursuits(Play& play);

Procedure breakTestProcedure();
QList<Question> defeatFacts();
QList<FactScope> defeatScopes();

} // namespace adjutant::wab
