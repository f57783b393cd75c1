#pragma once

#include "model/print/board_layout.h"

#include <QRegion>

namespace adjutant {

/// How far an outline reaches beyond its piece, at the normal text size.
constexpr int outlineReach = 3;

/// All that painting it may touch.
QRect inkedBy(const BoardPiece& piece, const BoardStyle& style);

/// The pieces that touch `part`, or all if that is empty. The paper is left to the caller.
void paintBoard(QPainter& painter, const BoardLayout& layout, const BoardStyle& style, const QRegion& part = {});
void paintPiece(QPainter& painter, const BoardPiece& piece, const CounterSizes& sizes, const BoardStyle& style);

} // namespace adjutant
