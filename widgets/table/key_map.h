#pragma once

#include <QWidget>

#include <functional>

namespace adjutant::ui {

/// Every key of the Table screen.
QWidget* keyMap(const std::function<void()>& close);

} // namespace adjutant::ui
