#pragma once

#include "widgets/house/pages.h"

namespace adjutant::ui {

/// A page's rules as sentences, and its roll to try. Both follow what is typed.
QWidget* readingPane(HouseDesk& desk, const HousePage& page);

} // namespace adjutant::ui
