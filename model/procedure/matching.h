#pragma once

#include "model/procedure/question.h"

namespace adjutant {

struct Matches {
    QList<Alternative> found; ///< the best first, and otherwise in the order given
    /// The first is the only one, or the only one that was named in full.
    bool certain = false;
};

/// Finds alternatives by tag (their id), or by parts of their label. A hidden unit is found by its tag alone.
Matches match(const QString& typed, const QList<Alternative>& among, const QSet<QString>& hiddenUnits = {});

} // namespace adjutant
