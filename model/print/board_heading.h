#pragma once

#include "model/print/board_style.h"
#include "model/table/board.h"

/// A side's name and gauges, on one line where they fit.
namespace adjutant {

int headingHeight(const SideLabel& side, int width, const BoardStyle& style);
void paintHeading(QPainter& painter, const QRect& box, const SideLabel& side, const QColor& colour,
                  const BoardStyle& style);

} // namespace adjutant
