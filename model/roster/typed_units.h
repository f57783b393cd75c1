#pragma once

#include "model/lists/tally.h"

/// One line typed into the army builder. Words may be cut short.
///   "4 heavy sp elite"      four units; where units have profiles, a bare number counts models and "x4" counts units
///   "Spartans: 4 heavy sp"  with a name of their own
///   "/Pelopidas: brilliant" a command
namespace adjutant::roster {

struct Addition {
    Unit unit; ///< of a command, only the name and fields
    int copies = 1;
    bool isCommand = false;
    QStringList unknown;  ///< words that were not understood, which stay in its name or notes
    bool isGuess = false; ///< the words leave its troop type open
};

/// What the line may mean, the likeliest first. An empty line offers every troop type, and one that fits none is a
/// name. With a list, its entries and their options come first, and an empty line offers only those.
QList<Addition> readAdditions(const QString& line, const RuleSet& rules, const QList<TroopType>& troopTypes,
                              const lists::Tally* list = nullptr);

} // namespace adjutant::roster
