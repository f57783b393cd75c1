#pragma once

#include "widgets/common/theme.h"

#include <QPainter>

/// The small drawings that screens share.
namespace adjutant::ui {

/// Drawn, because not every font has them.
enum class Mark : std::uint8_t { Tick, Down, Up, Right, Star, Minus, Plus };

/// For keeping what is slow to paint, with `scale` pixels to each of `size`.
QPixmap blankPicture(QSize size, qreal scale, const QColor& fill);

/// A rounded box. An invalid `edge` draws none; a negative radius is the usual one.
void paintBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge = {}, int edgeWidth = 1,
              int radius = -1);
void paintMark(QPainter& painter, const QRectF& box, Mark mark, const QColor& ink);
/// One line, shortened with "…" if it must be. Returns the width used.
int paintText(QPainter& painter, const QRect& box, const QString& text, Type type, const QColor& ink,
              Qt::Alignment alignment = Qt::AlignLeft);
/// These two use the painter's font and pen.
int paintLine(QPainter& painter, const QRect& box, const QString& text, Qt::Alignment alignment);
void paintParagraph(QPainter& painter, const QRect& box, const QString& text, Qt::Alignment alignment = Qt::AlignTop);
int textWidth(const QString& text, Type type);
/// When wrapped.
int textHeight(const QString& text, Type type, int width);

/// A badge, centred on the box's height. It needs pillWidth().
void paintPill(QPainter& painter, const QRect& box, const QString& text, Ink ink);
int pillWidth(const QString& text);
Ink inkOf(Origin origin);

/// `share` is from 0 to 1.
void paintBar(QPainter& painter, const QRect& box, double share, const QColor& ink, bool marksHalfway = false);

/// A roll in a square: pips for a D6, and the number for another die, a total or a handful.
/// A roll by the program is tinted and has a dot on its corner.
void paintRoll(QPainter& painter, const QRect& square, const Roll& roll);

} // namespace adjutant::ui
