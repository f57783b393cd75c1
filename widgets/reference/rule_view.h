#pragma once

#include "widgets/reference/try_panel.h"

namespace adjutant::ui {

/// One rule in full: its wording, origin, our reading, citation, options and charts.
Card* ruleView(const RulesInForce& inForce, const Rule& rule, const std::function<void()>& editCharts);

} // namespace adjutant::ui
