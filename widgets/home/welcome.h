#pragma once

#include "widgets/common/shell.h"

namespace adjutant::ui {

/// For a newcomer: a melee as the Table shows it, and a button that lets him throw its dice.
QWidget* welcomeCard(Shell& shell);

} // namespace adjutant::ui
