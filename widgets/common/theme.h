#pragma once

#include "model/army/army_face.h"
#include "model/procedure/outcome.h"

#include <QColor>
#include <QFont>

#include <array>

/// The look of every screen. When it changes the window builds its screens again, so read it where it is needed.
namespace adjutant::ui {

/// Each ink has a contrast of 4.5:1 or more on `window`, on `card` and on its own soft colour.
struct Colours {
    QColor window, card, border, field, track;
    QColor text, muted;
    QColor accent, accentSoft;
    QColor onStrong; ///< text on the accent or on a side's colour
    QColor good, goodSoft, warning, warningSoft, bad, badSoft;
    std::array<QColor, 2> sides;
};

enum class Ink : std::uint8_t { Text, Muted, Accent, Good, Warning, Bad };
enum class Type : std::uint8_t { Title, Heading, Strong, Body, Small, Caption };

const Colours& colours();
const Colours& colours(bool dark);
QColor colourOf(Ink ink);
/// The tint that goes behind that ink.
QColor softColourOf(Ink ink);
Ink inkOf(Tone tone);
QFont font(Type type = Type::Body);

/// A length that grows with the text size.
int px(int atNormalSize);
/// The least height of anything that is clicked.
inline int targetSize() {
    return px(32);
}

/// Sets the application's style, palette and font. `textPercent` is from 100 to 200.
void applyTheme(bool dark, int textPercent);
bool isDark();
int textPercent();

} // namespace adjutant::ui
