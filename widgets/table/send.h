#pragma once

#include "model/table/view.h"

namespace adjutant::ui {

/// Gives a command to the Table. Every part of the screen has been presented again by the time it returns.
using Send = std::function<void(const TableCommand&)>;
using ShowRule = std::function<void(const QString& rule)>;

} // namespace adjutant::ui
