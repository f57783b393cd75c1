#pragma once

#include <QString>

namespace adjutant {

/// Sets right-to-left words apart with Unicode's isolates, so that they cannot turn round what stands beside them:
/// after a Hebrew name, "16 → 14" would read "14 → 16". Any other text is returned as it is.
QString isolated(const QString& typed);

} // namespace adjutant
