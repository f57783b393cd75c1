#pragma once

#include "model/army/army.h"

namespace adjutant {

/// `ours` and `theirs` were both made from `base`: this has the changes of each. Where both changed the same value,
/// ours stands; what one removed and the other changed is kept. Items of a list are known by their "id" if they have
/// one, and if both added the same id, ours gets another.
QJsonObject merged(const QJsonObject& base, const QJsonObject& ours, const QJsonObject& theirs);
Army merged(const Army& base, const Army& ours, const Army& theirs);

} // namespace adjutant
