#pragma once

#include "widgets/common/shell.h"

namespace adjutant::ui {

/// Which of the library's house rules a new battle takes. `chosen` is their name, or empty, and must outlive it.
QWidget* houseRulesChoice(Shell& shell, const Scenario& scenario, QString& chosen);

/// The scenario with those house rules, as they stand now. Throws an Error if they cannot be played.
Scenario withChosenHouseRules(const Library& library, const Scenario& scenario, const QString& chosen);

} // namespace adjutant::ui
