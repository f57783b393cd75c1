#pragma once

#include "widgets/common/controls.h"

namespace adjutant::ui {

/// In the colour of the first army or the second, or with -1 of plain text.
inline QLabel* setSideInk(QLabel* text, int side) {
    QPalette palette = text->palette();
    palette.setColor(QPalette::WindowText,
                     side < 0 ? colours().text : colours().sides.at(static_cast<std::size_t>(side)));
    text->setPalette(palette);
    return text;
}

} // namespace adjutant::ui
