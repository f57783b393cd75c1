#include "widgets/common/painting.h"

#include "model/army/army_face.h"
#include "widgets/common/text_cache.h"

#include <QPainterPath>
#include <QStyle>

#include <cmath>
#include <numbers>

namespace adjutant::ui {
namespace {

class Smooth {
public:
    explicit Smooth(QPainter& painter) : painter_(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    Smooth(const Smooth&) = delete;
    Smooth& operator=(const Smooth&) = delete;
    ~Smooth() { painter_.restore(); }

private:
    QPainter& painter_;
};

struct BoxLook {
    QColor fill;
    QColor edge;
    int edgeWidth = 0;
    int radius = 0;
};

void drawBox(QPainter& painter, const QRectF& box, const BoxLook& look) {
    const Smooth smooth(painter);
    const double inset = look.edgeWidth / 2.0;
    painter.setPen(look.edgeWidth > 0 ? QPen(look.edge, look.edgeWidth) : QPen(Qt::NoPen));
    painter.setBrush(look.fill.alpha() == 0 ? QBrush() : QBrush(look.fill));
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), look.radius - inset, look.radius - inset);
}

/// Smoothing a large outline is slow, so only the corners are smoothed, once, and the rest is plain rectangles.
void pieceTogether(QPainter& painter, const QRect& box, const BoxLook& look) {
    const int r = look.radius;
    const int e = look.edgeWidth;
    static QHash<std::pair<quint64, int>, QImage> kept;
    QImage& corners = kept[{(quint64(look.fill.rgba()) << 32) | look.edge.rgba(), (r * 16) + e}];
    if (corners.isNull()) {
        corners = QImage(2 * r, 2 * r, QImage::Format_ARGB32_Premultiplied);
        corners.fill(Qt::transparent);
        QPainter onCorners(&corners);
        drawBox(onCorners, corners.rect(), look);
    }
    const QRect inner = box.adjusted(r, r, -r, -r);
    for (const int x : {0, r})
        for (const int y : {0, r})
            painter.drawImage(box.left() + (x > 0 ? r + inner.width() : 0),
                              box.top() + (y > 0 ? r + inner.height() : 0), corners, x, y, r, r);
    const auto fill = [&painter](int x, int y, int width, int height, const QColor& colour) {
        if (width > 0 && height > 0 && colour.alpha() > 0)
            painter.fillRect(x, y, width, height, colour);
    };
    fill(box.left() + e, inner.top(), box.width() - (2 * e), inner.height(), look.fill);
    fill(inner.left(), box.top() + e, inner.width(), r - e, look.fill);
    fill(inner.left(), inner.bottom() + 1, inner.width(), r - e, look.fill);
    fill(inner.left(), box.top(), inner.width(), e, look.edge);
    fill(inner.left(), box.bottom() + 1 - e, inner.width(), e, look.edge);
    fill(box.left(), inner.top(), e, inner.height(), look.edge);
    fill(box.right() + 1 - e, inner.top(), e, inner.height(), look.edge);
}

QPolygonF regular(int corners, double outer, double inner) {
    QPolygonF shape;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        shape << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? outer : inner);
    }
    return shape;
}

void paintFace(QPainter& painter, const QRectF& square, int face) {
    painter.drawRoundedRect(square, square.width() / 5, square.width() / 5);
    // The nine places of a face, as bits from the top left.
    constexpr std::array places{0020, 0104, 0124, 0505, 0525, 0555};
    const double step = square.width() * 0.26;
    for (int place = 0; place < 9; ++place) {
        if ((places.at(face - 1) >> place & 1) == 0)
            continue;
        const int row = place / 3;
        QPainterPath pip;
        pip.addEllipse(square.center() + QPointF(place % 3 - 1, row - 1) * step, step * 0.36, step * 0.36);
        painter.fillPath(pip, colours().text);
    }
}

QString figureOf(const Roll& roll) {
    if (roll.source == RollSource::Waived)
        return "–";
    // Dice that are read one by one have no total, so it is their number that shows.
    const bool hasTotal = roll.dice.use == DiceUse::Sum || roll.dice.use == DiceUse::Successes || roll.dice.count == 1;
    return hasTotal ? QString::number(roll.value) : "×" + QString::number(roll.dice.count);
}

} // namespace

QPixmap blankPicture(QSize size, qreal scale, const QColor& fill) {
    QPixmap picture(size * scale);
    picture.setDevicePixelRatio(scale);
    picture.fill(fill);
    return picture;
}

void paintBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& edge, int edgeWidth, int radius) {
    const BoxLook look{fill, edge, edge.isValid() ? edgeWidth : 0,
                       radius < 0 ? px(6) : qMin(radius, qRound(box.height()) / 2)};
    const QRect whole = box.toRect();
    const bool isOnPixels = QRectF(whole) == box && painter.deviceTransform().type() <= QTransform::TxTranslate &&
                            painter.device()->devicePixelRatio() == 1;
    if (isOnPixels && look.radius >= qMax(1, look.edgeWidth) && qMin(whole.width(), whole.height()) >= 2 * look.radius)
        pieceTogether(painter, whole, look);
    else
        drawBox(painter, box, look);
}

void paintMark(QPainter& painter, const QRectF& box, Mark mark, const QColor& ink) {
    const Smooth smooth(painter);
    painter.translate(box.center());
    painter.scale(px(100) / 100.0, px(100) / 100.0);
    painter.setPen(QPen(ink, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    switch (mark) {
    case Mark::Tick:
        painter.drawPolyline(QPolygonF({{-4, 0.5}, {-1.3, 3.3}, {4.2, -3.3}}));
        break;
    case Mark::Plus:
        painter.drawLine(QPointF(0, -5), QPointF(0, 5));
        [[fallthrough]];
    case Mark::Minus:
        painter.drawLine(QPointF(-5, 0), QPointF(5, 0));
        break;
    case Mark::Star:
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(regular(10, 8, 3.4));
        break;
    case Mark::Down:
    case Mark::Up:
    case Mark::Right:
        painter.rotate(mark == Mark::Up ? 180 : mark == Mark::Right ? -90 : 0);
        painter.drawPolyline(QPolygonF({{-3.5, -1.7}, {0, 1.8}, {3.5, -1.7}}));
        break;
    }
}

int paintText(QPainter& painter, const QRect& box, const QString& text, Type type, const QColor& ink,
              Qt::Alignment alignment) {
    painter.setFont(font(type));
    painter.setPen(ink);
    return paintLine(painter, box, text, alignment);
}

int paintLine(QPainter& painter, const QRect& box, const QString& text, Qt::Alignment alignment) {
    if (text.isEmpty() || box.width() <= 0)
        return 0;
    const QStaticText line = shapedToFit(text, painter.font(), box.width());
    const QSize size = line.size().toSize();
    painter.drawStaticText(QStyle::alignedRect(Qt::LeftToRight, alignment | Qt::AlignVCenter, size, box).topLeft(),
                           line);
    return size.width();
}

void paintParagraph(QPainter& painter, const QRect& box, const QString& text, Qt::Alignment alignment) {
    if (text.isEmpty())
        return;
    const QStaticText lines = shaped(text, painter.font(), box.width());
    const QSize size = lines.size().toSize();
    painter.save();
    if (size.height() > box.height() + 1)
        painter.setClipRect(box, Qt::IntersectClip);
    painter.drawStaticText(QStyle::alignedRect(Qt::LeftToRight, alignment, size.boundedTo(box.size()), box).topLeft(),
                           lines);
    painter.restore();
}

int textWidth(const QString& text, Type type) {
    return shapedSize(text, font(type)).width();
}

int textHeight(const QString& text, Type type, int width) {
    return shapedSize(text, font(type), qMax(1, width)).height();
}

void paintPill(QPainter& painter, const QRect& box, const QString& text, Ink ink) {
    const QRect pill(box.left(), box.center().y() - px(9), box.width(), px(20));
    paintBox(painter, pill, softColourOf(ink), {}, 0, px(10));
    paintText(painter, pill.adjusted(px(4), 0, -px(4), 0), text, Type::Caption, colourOf(ink), Qt::AlignHCenter);
}

int pillWidth(const QString& text) {
    return textWidth(text, Type::Caption) + px(14);
}

Ink inkOf(Origin origin) {
    return std::array{Ink::Accent, Ink::Warning, Ink::Muted, Ink::Good, Ink::Bad}.at(static_cast<std::size_t>(origin));
}

void paintBar(QPainter& painter, const QRect& box, double share, const QColor& ink, bool marksHalfway) {
    QRectF bar(box.left(), box.center().y() - px(3), box.width(), px(8));
    paintBox(painter, bar, colours().track, {}, 0, px(4));
    bar.setWidth(box.width() * qBound(0.0, share, 1.0));
    if (bar.width() > 0)
        paintBox(painter, bar, ink, {}, 0, px(4));
    if (marksHalfway)
        painter.fillRect(QRect(box.center().x(), box.center().y() - px(6), px(2), px(14)), colours().text);
}

void paintRoll(QPainter& painter, const QRect& square, const Roll& roll) {
    const Smooth smooth(painter);
    const QRectF box = QRectF(square).adjusted(1, 1, -1, -1);
    const bool byProgram = roll.source == RollSource::Program;
    painter.setPen(QPen(colours().text, 1.3));
    painter.setBrush(byProgram ? colours().accentSoft : colours().card);
    const bool hasPips = roll.dice.die == Die::D6 || roll.dice.die == Die::Average || roll.dice.die == Die::D3;
    const bool asFaces =
        hasPips && roll.source != RollSource::Waived && !roll.faces.isEmpty() && roll.faces.size() <= 2;
    if (asFaces && roll.faces.size() == 1) {
        paintFace(painter, box, roll.faces.first());
    } else if (asFaces) {
        const QSizeF small = box.size() * 0.62;
        paintFace(painter, QRectF(box.topLeft() - QPointF(2, 2), small), roll.faces[0]);
        paintFace(painter, QRectF(box.bottomRight() + QPointF(2 - small.width(), 2 - small.height()), small),
                  roll.faces[1]);
    } else {
        if (hasPips)
            painter.drawRoundedRect(box, box.width() / 5, box.width() / 5);
        else if (roll.dice.die == Die::D4)
            painter.drawPolygon(regular(3, box.width() * 0.66, box.width() * 0.66)
                                    .translated(box.center() + QPointF(0, box.width() * 0.1)));
        else
            painter.drawPolygon(regular(6, box.width() * 0.58, box.width() * 0.58).translated(box.center()));
        const QString figure = figureOf(roll);
        paintText(painter, square.translated(0, roll.dice.die == Die::D4 ? px(2) : 0), figure,
                  figure.size() > 2 || roll.dice.die == Die::D4 ? Type::Caption : Type::Strong, colours().text,
                  Qt::AlignHCenter);
    }
    if (byProgram) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours().accent);
        painter.drawEllipse(box.topRight(), px(3), px(3));
    }
}

} // namespace adjutant::ui
