#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QPainter;

namespace adjutant {

/// An <svg> element with no prologue, to stand in a page or in a file. Brushes are plain colours, and nothing is
/// clipped.
QString svgOf(QSize size, const std::function<void(QPainter&)>& draw);

} // namespace adjutant
