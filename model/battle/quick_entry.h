#pragma once

#include "model/battle/request.h"

namespace adjutant {

/// One thing that a typed line could mean.
struct Suggestion {
    enum class Kind : std::uint8_t {
        Action,
        Unit, ///< only a unit so far, to be completed
        Note,
    };
    Kind kind = Kind::Note;
    Text label;
    QString completion; ///< the line that means just this
    Request request;
};

struct QuickReading {
    QList<Suggestion> suggestions;
    /// The first is what was meant. Otherwise the players must be asked.
    bool certain = false;
};

/// Reads "m2 -1", "gauls +2", "k1 =7", "t7 rout", "k3 not shaken", "k3 rally", or a note.
QuickReading readQuickEntry(const RuleSet& rules, const Battle& battle, const QString& typed);

} // namespace adjutant
