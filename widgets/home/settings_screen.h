#pragma once

#include "widgets/common/shell.h"

namespace adjutant::ui {

/// Keys of the library's settings.
namespace setting {
inline const QString dark = "dark";
inline const QString textSize = "text-size";
inline const QString language = "language";
inline const QString paper = "paper";
constexpr int textStep = 25;
} // namespace setting

/// Theme, text size, language, paper, and the library's backups. `apply` is called when the library has changed.
QWidget* settingsScreen(Shell& shell, const std::function<void()>& apply);

} // namespace adjutant::ui
