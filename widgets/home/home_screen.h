#pragma once

#include "widgets/common/shell.h"

namespace adjutant::ui {

/// Continue, recent battles, the examples, and the way to everything else.
QWidget* homeScreen(Shell& shell);

} // namespace adjutant::ui
