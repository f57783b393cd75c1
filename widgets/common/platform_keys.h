#pragma once

#include <QList>

namespace adjutant::ui {

#ifdef Q_OS_MACOS
constexpr Qt::Key deleteKey = Qt::Key_Backspace;
/// With Option these begin an accented letter, and never reach the program.
inline const QList<Qt::Key> deadWithAlt{Qt::Key_E, Qt::Key_I, Qt::Key_N, Qt::Key_U};
#else
constexpr Qt::Key deleteKey = Qt::Key_Delete;
inline const QList<Qt::Key> deadWithAlt;
#endif

} // namespace adjutant::ui
