#pragma once

#include "model/table/board.h"
#include "model/table/command.h"

/// What a counter does when it is let go on another.
namespace adjutant {

struct Drop {
    std::optional<Facing> side; ///< of the other counter, as the board draws it; nothing for its middle
    QString label;              ///< "Left flank"
    TableCommand command;
    /// Where the counter would come to stand, seen from the other. Nothing if it would not stand against it.
    std::optional<Facing> stands;
};

/// On an enemy: an attack, on the edge where it is dropped. On a friend: a place beside it in its line, joining it, or
/// taking its place on the board. `held` may be a character who is with another. The drop for the middle comes first.
QList<Drop> dropsOf(const RuleSet& rules, const Battle& battle, const Board& board, const UnitId& held,
                    const UnitId& onto);

} // namespace adjutant
