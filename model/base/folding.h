#pragma once

#include <QString>

namespace adjutant {

/// For comparing what players type: lower case, single spaces, plain dashes and apostrophes, and no accents, so that
/// "elephant" finds "Éléphants".
QString folded(const QString& text);

/// folded(), with a space in place of any punctuation.
QString foldedWords(const QString& text);

} // namespace adjutant
