#pragma once

#include <QStaticText>

namespace adjutant::ui {

/// Text that is shaped and ready to draw, wrapped if `width` is given. Shaping is most of the cost of a repaint, and
/// nearly every word on the screen was there before the action, so it is kept. Draw it with the same font.
QStaticText shaped(const QString& text, const QFont& font, int width = -1);

QSize shapedSize(const QString& text, const QFont& font, int width = -1);

/// One line that fits `width`, shortened with "…" if it must be.
QStaticText shapedToFit(const QString& text, const QFont& font, int width);

} // namespace adjutant::ui
