#include "widgets/common/theme.h"

#include "widgets/common/flat_style.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

namespace adjutant::ui {
namespace {

bool darkNow = false;
int percentNow = 100;

QPalette paletteOf(const Colours& scheme) {
    QPalette palette(scheme.card, scheme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.muted);
    }
    palette.setColor(QPalette::Base, scheme.card);
    palette.setColor(QPalette::ToolTipBase, scheme.card);
    palette.setColor(QPalette::AlternateBase, scheme.window);
    palette.setColor(QPalette::PlaceholderText, scheme.muted);
    palette.setColor(QPalette::Highlight, scheme.accentSoft);
    palette.setColor(QPalette::Link, scheme.accent);
    palette.setColor(QPalette::Mid, scheme.border);
    return palette;
}

} // namespace

const Colours& colours(bool dark) {
    static const Colours lightScheme{.window = 0xf3f1eb,
                                     .card = 0xffffff,
                                     .border = 0xdbd7cd,
                                     .field = 0xb5b0a3,
                                     .track = 0xe4e1d8,
                                     .text = 0x21252b,
                                     .muted = 0x5b6270,
                                     .accent = 0x1f4e79,
                                     .accentSoft = 0xdfeaf6,
                                     .onStrong = 0xffffff,
                                     .good = 0x276841,
                                     .goodSoft = 0xe0f0e5,
                                     .warning = 0x855200,
                                     .warningSoft = 0xfcefd2,
                                     .bad = 0xa62f29,
                                     .badSoft = 0xfbe5e2,
                                     .sides = {0xa62f29, 0x2b6e46}};
    static const Colours darkScheme{.window = 0x16191e,
                                    .card = 0x20242b,
                                    .border = 0x363c46,
                                    .field = 0x5c6573,
                                    .track = 0x3a404b,
                                    .text = 0xe9ebef,
                                    .muted = 0xa9b1bf,
                                    .accent = 0x8dbdf0,
                                    .accentSoft = 0x273b53,
                                    .onStrong = 0x10141a,
                                    .good = 0x7fcf9d,
                                    .goodSoft = 0x1f3a2a,
                                    .warning = 0xf0c069,
                                    .warningSoft = 0x42351a,
                                    .bad = 0xf5978f,
                                    .badSoft = 0x482624,
                                    .sides = {0xee867d, 0x72c492}};
    return dark ? darkScheme : lightScheme;
}

const Colours& colours() {
    return colours(darkNow);
}

QColor colourOf(Ink ink) {
    const Colours& c = colours();
    return std::array{c.text, c.muted, c.accent, c.good, c.warning, c.bad}.at(static_cast<std::size_t>(ink));
}

QColor softColourOf(Ink ink) {
    const Colours& c = colours();
    return std::array{c.window, c.window, c.accentSoft, c.goodSoft, c.warningSoft, c.badSoft}.at(
        static_cast<std::size_t>(ink));
}

Ink inkOf(Tone tone) {
    return std::array{Ink::Text, Ink::Good, Ink::Bad}.at(static_cast<std::size_t>(tone));
}

QFont font(Type type) {
    constexpr std::array sizes{21, 17, 14, 14, 13, 11};
    constexpr std::array weights{QFont::Bold,   QFont::DemiBold, QFont::DemiBold,
                                 QFont::Normal, QFont::Normal,   QFont::DemiBold};
    static std::array<QFont, sizes.size()> fonts;
    const auto index = static_cast<std::size_t>(type);
    QFont& chosen = fonts.at(index);
    if (chosen.pixelSize() != px(sizes.at(index))) {
        chosen.setFamilies({"Inter", "Segoe UI", "Helvetica Neue", "DejaVu Sans"});
        chosen.setPixelSize(px(sizes.at(index)));
        chosen.setWeight(weights.at(index));
        chosen.setStyleStrategy(QFont::NoSubpixelAntialias); // quicker to draw, and right on a TV too
    }
    return chosen;
}

int px(int atNormalSize) {
    return (atNormalSize * percentNow + 50) / 100;
}

void applyTheme(bool dark, int textPercent) {
    darkNow = dark;
    percentNow = qBound(100, textPercent, 200);
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteOf(colours()));
    QApplication::setFont(font());
    QToolTip::setPalette(QApplication::palette());
    // A blinking cursor is a timer, and the laptop runs on its battery.
    QApplication::setCursorFlashTime(0);
}

bool isDark() {
    return darkNow;
}

int textPercent() {
    return percentNow;
}

} // namespace adjutant::ui
