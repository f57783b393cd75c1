#pragma once

#include "widgets/review/errand.h"

#include <QImage>

namespace adjutant::ui {

/// Reads those photographs of a battle on another thread, and gives each to `arrived`, in order and fitted within
/// `size`. One that cannot be read arrives null.
Errand* readThumbnails(QObject* parent, const QString& battle, const QList<int>& photographs, QSize size,
                       const std::function<void(int photograph, const QImage&)>& arrived);

} // namespace adjutant::ui
