#pragma once

#include "widgets/common/shell.h"

namespace adjutant::ui {

/// Where players change charts and phases and write scenario sheets. Every change is in the library at once.
QWidget* houseRulesScreen(Shell& shell, const QString& ruleSet = {});

} // namespace adjutant::ui
