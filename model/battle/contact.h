#pragma once

#include "model/battle/play.h"

namespace adjutant {

/// Brings two units into contact, and makes one fight of any that either was in. Returns the engagement's id.
QString joinMelee(Play& play, const QString& charger, const QString& charged);

} // namespace adjutant
