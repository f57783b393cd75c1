#pragma once

#include "model/roster/list_line.h"
#include "model/roster/list_words.h"
#include "model/roster/sheet.h"

namespace adjutant::roster {

/// What a line is, given those around it.
struct OutlinedLine : ListLine {
    RowKind kind = RowKind::Other;
    /// It comes before the units, and names the army or gives its size.
    bool isTitle = false;
    /// A rule, or a builder's signature: not worth a word.
    bool isTrim = false;
};

/// Of lines that are not blank.
QList<OutlinedLine> outline(const QList<ListLine>& lines, const ListWords& words, const LineCutter& cutter);

} // namespace adjutant::roster
