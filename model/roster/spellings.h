#pragma once

#include "model/base/text.h"

#include <QStringList>

namespace adjutant::roster {

/// A label in every language that we have, since a list need not be in the language of the window.
QStringList spellingsOf(const Text& label);

} // namespace adjutant::roster
