#pragma once

#include <QColor>
#include <QFont>
#include <QHash>
#include <QRect>

#include <array>
#include <functional>

class QPainter;

namespace adjutant {

/// How the board looks. The defaults are for paper.
class BoardStyle {
public:
    struct Type {
        int pixels = 0;
        bool bold = false;
    };

    BoardStyle();

    double scale = 1;
    QColor paper{0xffffff};
    QColor middle{0xf7f6f1};
    QColor track{0xe4e1d8};
    QColor text{0x21252b};
    QColor muted{0x5b6270};
    QColor accent{0x1f4e79};
    QColor good{0x276841};
    QColor warning{0x5f3b00};
    QColor warningSoft{0xf6dc9c};
    QColor bad{0xa62f29};
    std::array<QColor, 2> sides{QColor(0xa62f29), QColor(0x2b6e46)};

    /// A screen puts quicker ones in the place of these.
    std::function<int(const QString& line, const QFont& font)> measure;
    /// In the painter's font and pen, from the left of the box and halfway down it, with "…" if it is too long.
    std::function<void(QPainter&, const QRect& box, const QString& line)> write;
    /// An invalid `edge` is none.
    std::function<void(QPainter&, const QRect& box, const QColor& fill, const QColor& edge, int edgeWidth, int radius)>
        fillBox;

    void setFont(const QFont& font);
    QFont font(int pixels, bool bold = false) const;
    int width(const QString& line, int pixels, bool bold = false) const { return measure(line, font(pixels, bold)); }
    int px(int atNormalSize) const { return qRound(atNormalSize * scale); }
    /// That much of `ink` over the paper.
    QColor tint(const QColor& ink, float share) const;

    /// One line, shortened if it must be. Returns the width used.
    int say(QPainter& painter, const QRect& box, const QString& line, Type type, const QColor& ink,
            Qt::Alignment alignment = Qt::AlignLeft) const;
    /// `share` is from 0 to 1.
    void bar(QPainter& painter, const QRect& box, double share, const QColor& ink) const;

private:
    QFont font_;
    mutable QHash<int, QFont> sized_;
};

/// Two lines as nearly equal as its spaces allow; the second is empty if it has none.
std::pair<QString, QString> halvesOf(const QString& text);

} // namespace adjutant
