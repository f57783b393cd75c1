#pragma once

#include "model/battle/request.h"

namespace adjutant {

/// One thing that a typed line could mean.
struct Suggestion {
    enum class Kind : std::uint8_t {
        Action,
        Unit,   ///< only a unit so far, to be completed
        Card,   ///< a tag alone
        Answer, ///< to the slate's question
        Note,
    };
    Kind kind = Kind::Note;
    Text label;
    QString completion; ///< the line that means just this
    QList<Request> requests;
};

struct QuickReading {
    QList<Suggestion> suggestions;
    /// The first is what was meant. Otherwise the players must be asked.
    bool certain = false;
};

/// Reads outcomes ("m2 -1", "gauls +2", "k1 =7", "t7 rout k3 not shaken"), orders ("r2 m1 flank", "c1 join c4"), a tag,
/// or a note.
QuickReading readQuickEntry(const RuleSet& rules, const Battle& battle, const QString& typed);

} // namespace adjutant
