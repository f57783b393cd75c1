// Clicks and drags on the board. Where a counter is let go on another decides what it does.
#include "model/print/board_painter.h"
#include "widgets/board/board_widget.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace adjutant::ui {
namespace {

/// A unit's own, or the one that a character lies on; null for anything else.
const BoardPiece* counterUnder(const BoardLayout& layout, const RecordId& record) {
    const BoardPiece* piece = layout.find(record);
    while (piece && piece->kind == BoardPiece::Kind::Character)
        --piece;
    return piece && piece->kind == BoardPiece::Kind::Counter ? piece : nullptr;
}

/// It straddles that side, so that a finger finds it on a small counter, but never covers the next one's middle.
QRect zoneOf(const QRect& counter, Facing side) {
    const bool isBeside = side == Facing::Left || side == Facing::Right;
    const int length = isBeside ? counter.width() : counter.height();
    const int inside = qMin(length / 4, px(36));
    const int depth = inside + qBound(px(6), targetSize() - inside, qMax(px(6), length * 2 / 5));
    if (isBeside)
        return {side == Facing::Left ? counter.left() + inside - depth : counter.right() + 1 - inside, counter.top(),
                depth, counter.height()};
    const int corner = qMin(counter.width() / 4, px(36));
    return {counter.left() + corner,
            side == Facing::Up ? counter.top() + inside - depth : counter.bottom() + 1 - inside,
            counter.width() - (2 * corner), depth};
}

void paintZone(QPainter& painter, const QRect& zone, Facing side, bool isChosen) {
    const Colours& c = colours();
    paintBox(painter, zone, isChosen ? c.accent : c.accentSoft, c.accent, 1, px(4));
    const double half = px(6);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(zone).center());
    painter.rotate(90 * static_cast<int>(side));
    painter.setPen(Qt::NoPen);
    painter.setBrush(isChosen ? c.onStrong : c.accent);
    painter.drawPolygon(QPolygonF({{-half, half}, {half, half}, {0, -half}}));
    painter.restore();
}

} // namespace

void BoardWidget::aimAt(const QPoint& point) {
    drag_->at = point;
    if (const Drop* drop = dropInHand(); drop && drop->side)
        return;
    const auto holdOver = [this](const BoardPiece* counter) {
        const UnitId over(counter ? counter->id : RecordId());
        if (std::exchange(drag_->over, over) != over)
            drag_->drops = over.isEmpty() ? QList<Drop>() : dropsOn(UnitId(drag_->from), over);
    };
    const BoardPiece* under = counterUnder(layout_, recordAt(point));
    // A hand that comes from behind or beside a counter reaches a zone before it reaches the counter.
    for (const BoardPiece& piece : under ? QList<BoardPiece>() : layout_.pieces) {
        const auto holdsPoint = [&](Facing side) { return zoneOf(piece.box, side).contains(point - origin()); };
        if (piece.kind != BoardPiece::Kind::Counter ||
            std::ranges::none_of(std::array{Facing::Up, Facing::Right, Facing::Down, Facing::Left}, holdsPoint))
            continue;
        holdOver(&piece);
        if (dropInHand())
            return;
    }
    holdOver(under);
}

const Drop* BoardWidget::dropInHand() const {
    const QRect target = placeOf(drag_->over);
    const Drop* found = nullptr;
    for (const Drop& drop : drag_->drops)
        if ((drop.side ? zoneOf(target, *drop.side) : target).contains(drag_->at))
            found = &drop;
    return found;
}

void BoardWidget::paintDrag(QPainter& painter) const {
    const BoardPiece* held = counterUnder(layout_, drag_->from);
    if (!held)
        return;
    BoardPiece moved = *held;
    moved.outlined = false;
    moved.box.translate(drag_->at - drag_->start + QPoint(0, bar_->value() - drag_->scrolled));
    const Drop* chosen = dropInHand();
    const QRect target = placeOf(drag_->over).translated(-origin());
    if (chosen) {
        // It stands against its target, which it would otherwise hide.
        const QPoint way = ahead(chosen->stands.value_or(held->side == 0 ? Facing::Up : Facing::Down));
        moved.box.moveCenter(target.center() + QPoint(way.x() * (target.width() + moved.box.width() + px(8)) / 2,
                                                      way.y() * (target.height() + px(4))));
        moved.box.moveLeft(qBound(0, moved.box.left(), qMax(0, width() - moved.box.width())));
    }
    painter.setOpacity(0.9);
    paintPiece(painter, moved, layout_.sizes, style_);
    if (!chosen)
        return;
    ring(painter, drag_->over);
    for (const Drop& drop : drag_->drops)
        if (drop.side)
            paintZone(painter, zoneOf(target, *drop.side), *drop.side, drop.side == chosen->side);
    painter.setOpacity(1);
    // Above them both, where the hand does not hide it.
    QRect label(0, 0, textWidth(chosen->label, Type::Strong) + px(20), px(26));
    label.moveTo(qBound(0, target.center().x() - (label.width() / 2), qMax(0, width() - label.width())),
                 qMax(bar_->value(), qMin(zoneOf(target, Facing::Up).top(), moved.box.top()) - label.height() - px(3)));
    paintBox(painter, label, colours().accent, {}, 0, px(6));
    paintText(painter, label, chosen->label, Type::Strong, colours().onStrong, Qt::AlignHCenter);
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || (!onClick && !dropsOn && bar_->maximum() == 0)) {
        event->ignore();
        return;
    }
    drag_ = Drag{recordAt(event->pos()), event->pos(), event->pos(), bar_->value()};
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_ ||
        (!drag_->moving && (event->pos() - drag_->start).manhattanLength() < QApplication::startDragDistance()))
        return;
    if (!std::exchange(drag_->moving, true) && (!dropsOn || !counterUnder(layout_, drag_->from)))
        drag_->from.clear();
    if (drag_->from.isEmpty()) {
        bar_->setValue(drag_->scrolled + drag_->start.y() - event->pos().y());
    } else {
        bringIntoView(QRect(event->pos() - origin(), QSize(1, 1)));
        aimAt(event->pos());
    }
    update();
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || event->button() != Qt::LeftButton)
        return;
    if (drag_->moving && !drag_->from.isEmpty())
        aimAt(event->pos());
    const Drop* chosen = dropInHand();
    const std::optional<Drop> drop = chosen ? std::optional(*chosen) : std::nullopt;
    const Drag ended = *std::exchange(drag_, std::nullopt);
    if (ended.moving)
        update();
    // A finger that wanders a little has still only touched.
    if (drop)
        onCommand(drop->command);
    else if (!ended.from.isEmpty() && recordAt(event->pos()) == ended.from && onClick)
        onClick(ended.from);
}

} // namespace adjutant::ui
