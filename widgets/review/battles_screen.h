#pragma once

#include "widgets/common/shell.h"

namespace adjutant::ui {

/// Every battle that the library knows, to search and to review, with each army's record.
QWidget* battlesScreen(Shell& shell);

/// Opens the finished sample battle in the Review screen, or says why it cannot.
void reviewSample(Shell& shell);

} // namespace adjutant::ui
