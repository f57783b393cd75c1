#include "model/print/board_style.h"

#include <QFontMetrics>
#include <QPainter>

namespace adjutant {
namespace {

int plainMeasure(const QString& line, const QFont& font) {
    return QFontMetrics(font).horizontalAdvance(line) + 1;
}

void plainWrite(QPainter& painter, const QRect& box, const QString& line) {
    const QFontMetrics metrics(painter.font());
    painter.drawText(QPoint(box.left(), box.top() + (box.height() - metrics.height()) / 2 + metrics.ascent()),
                     metrics.elidedText(line, Qt::ElideRight, box.width()));
}

void plainBox(QPainter& painter, const QRect& box, const QColor& fill, const QColor& edge, int edgeWidth, int radius) {
    const double inset = edge.isValid() ? edgeWidth / 2.0 : 0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.isValid() ? QPen(edge, edgeWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
    painter.drawRoundedRect(QRectF(box).adjusted(inset, inset, -inset, -inset), radius, radius);
}

} // namespace

BoardStyle::BoardStyle() : measure(plainMeasure), write(plainWrite), fillBox(plainBox) {}

void BoardStyle::setFont(const QFont& font) {
    font_ = font;
    sized_.clear();
}

QFont BoardStyle::font(int pixels, bool bold) const {
    const int key = bold ? -pixels : pixels;
    if (const auto found = sized_.constFind(key); found != sized_.cend())
        return *found;
    QFont made = font_;
    made.setPixelSize(qMax(1, pixels));
    made.setWeight(bold ? QFont::Bold : QFont::Normal);
    return *sized_.insert(key, made);
}

QColor BoardStyle::tint(const QColor& ink, float share) const {
    const auto mixed = [share](float over, float under) { return (over * share) + (under * (1 - share)); };
    return QColor::fromRgbF(mixed(ink.redF(), paper.redF()), mixed(ink.greenF(), paper.greenF()),
                            mixed(ink.blueF(), paper.blueF()));
}

int BoardStyle::say(QPainter& painter, const QRect& box, const QString& line, Type type, const QColor& ink,
                    Qt::Alignment alignment) const {
    const int used = line.isEmpty() ? 0 : qMin(box.width(), width(line, type.pixels, type.bold));
    if (used <= 0)
        return 0;
    const int spare = box.width() - used;
    const int indent = alignment == Qt::AlignRight ? spare : alignment == Qt::AlignHCenter ? spare / 2 : 0;
    painter.setFont(font(type.pixels, type.bold));
    painter.setPen(ink);
    write(painter, {box.left() + indent, box.top(), used, box.height()}, line);
    return used;
}

void BoardStyle::bar(QPainter& painter, const QRect& box, double share, const QColor& ink) const {
    fillBox(painter, box, track, {}, 0, box.height() / 2);
    if (const int filled = qRound(box.width() * qBound(0.0, share, 1.0)); filled > 0)
        fillBox(painter, {box.topLeft(), QSize(filled, box.height())}, ink, {}, 0, box.height() / 2);
}

std::pair<QString, QString> halvesOf(const QString& text) {
    qsizetype best = -1;
    for (qsizetype at = text.indexOf(u' '); at >= 0; at = text.indexOf(u' ', at + 1))
        if (best < 0 || qAbs((2 * at) - text.size()) < qAbs((2 * best) - text.size()))
            best = at;
    return best < 0 ? std::pair(text, QString()) : std::pair(text.left(best), text.mid(best + 1));
}

} // namespace adjutant
