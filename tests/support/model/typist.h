#pragma once

#include "model/table/table.h"

namespace adjutant::test {

/// Plays keys on a Table with no screen, and counts them.
class Typist {
public:
    explicit Typist(Session& session) : table(session) {}

    /// "\n" is Enter, "\t" Tab and "\b" Backspace. Other keys go in braces: {Esc} {Left} {Right} {Up} {Down} {PgDown}
    /// {Undo} {Redo} {Change} {Modifier} {Overrule} {Discard} {Roll} {RollRest} {PassAll} {DieByDie}.
    /// Returns how many keys that was. An Error is let through.
    int keys(const QString& typed);

    view::View view() const { return table.view(); }
    /// The slate as text, or the prompt if one is open; "" if neither is.
    std::string slate() const;
    std::string announcement() const;
    std::string warning() const;

    Table table;
    int count = 0; ///< of all keys so far
};

} // namespace adjutant::test
