#include "widgets/board/board_widget.h"

#include "model/print/board_painter.h"
#include "widgets/board/board_access.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/text_cache.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

namespace adjutant::ui {
namespace {

constexpr int cardRadius = 8;
constexpr int rim = 3; // of the card, which scrolling leaves alone

BoardStyle screenStyle() {
    const Colours& c = colours();
    BoardStyle style;
    style.scale = textPercent() / 100.0;
    style.setFont(font());
    style.paper = c.card;
    style.middle = style.tint(c.window, isDark() ? 1 : 0.7F);
    style.track = c.track;
    style.text = c.text;
    style.muted = c.muted;
    style.accent = c.accent;
    style.good = c.good;
    style.bad = c.bad;
    style.sides = c.sides;
    if (isDark()) {
        style.warning = c.warning;
        style.warningSoft = c.warningSoft;
    }
    style.measure = [](const QString& line, const QFont& font) { return shapedSize(line, font).width(); };
    style.write = [](QPainter& painter, const QRect& box, const QString& line) {
        paintLine(painter, box, line, Qt::AlignLeft);
    };
    style.fillBox = paintBox;
    return style;
}

QList<qsizetype> shapeOf(const Board& board) {
    QList<qsizetype> sizes;
    for (const BoardSide& side : board.sides)
        for (const BoardCommand& command : side.commands)
            sizes << command.counters.size();
    for (const Fight& fight : board.fights)
        sizes << fight.columns << fight.rows;
    return sizes;
}

QPoint directionOf(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

} // namespace

BoardWidget::BoardWidget() : style_(screenStyle()), bar_(new QScrollBar(Qt::Vertical, this)) {
    describeBoardsToReaders();
    setObjectName("board");
    setAccessibleName(words("Board"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(qMin(px(260), 400), 160);
    bar_->hide();
    bar_->setRange(0, 0);
    connect(bar_, &QScrollBar::valueChanged, this, [this] { update(); });
}

QSize BoardWidget::sizeHint() const {
    return {px(400), px(300)};
}

void BoardWidget::present(const Board& board, const RecordIds& outlined) {
    if (board == board_ && outlined == outlined_)
        return;
    const Board earlier = board_;
    board_ = board;
    const bool follows = std::exchange(outlined_, outlined) != outlined;
    if (!isVisible() && !testAttribute(Qt::WA_Resized))
        return; // it has no size yet
    const BoardLayout before = layout_;
    arrange(before.pieces.isEmpty() ? nullptr : &earlier);
    if (before.sizes != layout_.sizes)
        update();
    QRect changes;
    RecordIds changed;
    const auto repaint = [this](const BoardPiece& piece) {
        if (hasFocus() && piece.id == current_)
            touchUp(piece.box);
        update(inkedBy(piece, style_).translated(origin()));
    };
    // Most pieces are where they were in the list.
    const auto isIn = [](const BoardLayout& other, const BoardLayout& own, const BoardPiece& piece) {
        const qsizetype place = &piece - own.pieces.constData();
        return (place < other.pieces.size() && other.pieces[place] == piece) || other.pieces.contains(piece);
    };
    for (const BoardPiece& piece : before.pieces)
        if (!isIn(layout_, before, piece))
            repaint(piece);
    for (const BoardPiece& piece : std::as_const(layout_.pieces)) {
        if (isIn(before, layout_, piece))
            continue;
        repaint(piece);
        if (const BoardPiece* was = before.find(piece.id); was && was->content != piece.content) {
            changed << piece.id;
            changes = piece.kind == BoardPiece::Kind::Counter && changes.isNull() ? piece.box : changes;
        }
    }
    bringIntoView(changes);
    if (follows || !changed.isEmpty())
        followOutline();
    tellReadersOfChange(*this, changed);
}

void BoardWidget::followOutline() {
    QRect all;
    for (const BoardPiece& piece : std::as_const(layout_.pieces))
        if (piece.outlined && (all | piece.box).height() < height())
            all |= piece.box;
    bringIntoView(all);
}

void BoardWidget::arrange(const Board* earlier) {
    if (board_.sides[0].id.isEmpty())
        return;
    BoardRoom room{size(), outlined_, earlier ? layout_.sizes.cell : QSize(),
                   dropsOn ? words("Drag a counter onto an enemy, or type their two tags") : QString(),
                   earlier && shapeOf(*earlier) == shapeOf(board_)};
    layout_ = layOut(board_, room, style_);
    const bool scrolls = layout_.height > height();
    const int barWidth = bar_->sizeHint().width();
    if (scrolls) {
        room.size.rwidth() -= barWidth - rim;
        layout_ = layOut(board_, room, style_);
    }
    bar_->setGeometry(width() - barWidth - rim, cardRadius, barWidth, height() - (2 * cardRadius));
    bar_->setRange(0, qMax(0, layout_.height - height()));
    bar_->setPageStep(height());
    bar_->setSingleStep(layout_.sizes.cell.height() / 2);
    bar_->setVisible(scrolls);
}

QPoint BoardWidget::origin() const {
    return {0, -bar_->value()};
}

void BoardWidget::bringIntoView(const QRect& place) {
    const int edge = qBound(0, (height() - place.height()) / 2, style_.px(20));
    if (!place.isNull())
        bar_->setValue(qMin(place.top() - edge, qMax(bar_->value(), place.bottom() + edge - height())));
}

void BoardWidget::touchUp(const QRect& place) {
    const int reach = style_.px(outlineReach) + 1;
    if (!place.isNull())
        update(place.translated(origin()).adjusted(-reach, -reach, reach, reach));
}

QRect BoardWidget::placeOf(const RecordId& record) const {
    const BoardPiece* piece = layout_.find(record);
    return piece ? piece->box.translated(origin()) : QRect();
}

RecordId BoardWidget::recordAt(const QPoint& point) const {
    const BoardPiece* piece = layout_.at(point - origin());
    return piece ? piece->id : RecordId();
}

bool BoardWidget::isOutlined(const RecordId& record) const {
    const BoardPiece* piece = layout_.find(record);
    return piece && piece->outlined;
}

void BoardWidget::setCurrent(const RecordId& record) {
    const BoardPiece* piece = layout_.find(record);
    if (!piece)
        return;
    touchUp(placeOf(current_).translated(-origin()));
    current_ = record;
    bringIntoView(piece->box);
    touchUp(piece->box);
    tellReadersOfFocus(*this);
}

bool BoardWidget::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const BoardPiece* piece = layout_.at(help->pos() - origin()))
        QToolTip::showText(help->globalPos(), plainTip(piece->spoken()), this, piece->box.translated(origin()));
    return true;
}

void BoardWidget::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const QRect inside = rect().adjusted(rim, rim, -rim, -rim);
    if (!inside.contains(event->rect()))
        for (const int x : {0, width() - cardRadius})
            for (const int y : {0, height() - cardRadius})
                painter.fillRect(x, y, cardRadius, cardRadius, colours().window);
    paintBox(painter, rect(), colours().card, colours().border, 1, cardRadius);
    if (bar_->maximum() > 0)
        painter.setClipRect(inside);
    painter.translate(origin());
    paintBoard(painter, layout_, style_, event->region().translated(-origin()));
    if (hasFocus())
        ring(painter, current_);
    if (drag_ && drag_->moving && !drag_->from.isEmpty())
        paintDrag(painter);
}

void BoardWidget::ring(QPainter& painter, const RecordId& record) const {
    const int reach = style_.px(outlineReach);
    if (const BoardPiece* piece = layout_.find(record))
        paintBox(painter, piece->box.adjusted(-reach, -reach, reach, reach), Qt::transparent, colours().text, reach - 1,
                 reach);
}

void BoardWidget::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
    followOutline();
}

RecordId BoardWidget::nextTo(const RecordId& record, int arrowKey) const {
    const BoardPiece* from = layout_.find(record);
    const QPoint way = directionOf(arrowKey);
    RecordId nearest;
    int least = std::numeric_limits<int>::max();
    for (const BoardPiece& piece : layout_.pieces) {
        if (!from || piece.id.isEmpty())
            continue;
        const QPoint step = piece.box.topLeft() - from->box.topLeft();
        const int along = QPoint::dotProduct(step, way);
        // A heading is as wide as the board, so it is straight above or below anything.
        const int aside =
            piece.kind == BoardPiece::Kind::Side && way.x() == 0 ? 0 : (step - way * along).manhattanLength();
        const int distance = way.x() == 0 ? (along * 20) + aside : along + (aside * 20);
        if (along > 0 && distance < least && (way.x() == 0 || aside < layout_.sizes.cell.height())) {
            least = distance;
            nearest = piece.id;
        }
    }
    return nearest;
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const RecordId record = current_;
    const bool isArrow = !directionOf(key).isNull();
    const bool isStep = key == Qt::Key_Minus || key == Qt::Key_Plus || key == Qt::Key_Equal;
    const Counter* counter = board_.counter(record);
    if (isArrow && event->modifiers().testFlag(Qt::ShiftModifier)) {
        if (const UnitIds order = rearranged(board_, UnitId(record), UnitId(nextTo(record, key)));
            !order.isEmpty() && onCommand)
            onCommand(ask::Arrange{order});
    } else if (isArrow && (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier) {
        setCurrent(nextTo(record, key));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && onClick &&
               layout_.find(record)) {
        onClick(record);
    } else if (isStep && onStep && counter && !counter->hidden) {
        onStep(UnitId(record), key == Qt::Key_Minus ? -1 : 1);
    } else {
        event->ignore();
    }
}

void BoardWidget::focusInEvent(QFocusEvent* /*event*/) {
    const auto first = std::ranges::find(std::as_const(layout_.pieces), BoardPiece::Kind::Counter, &BoardPiece::kind);
    setCurrent(layout_.find(current_) || first == layout_.pieces.cend() ? RecordId(current_) : first->id);
}

void BoardWidget::focusOutEvent(QFocusEvent* /*event*/) {
    touchUp(placeOf(current_).translated(-origin()));
}

void BoardWidget::wheelEvent(QWheelEvent* event) {
    if (bar_->maximum() > 0)
        bar_->setValue(bar_->value() - (event->angleDelta().y() * layout_.sizes.cell.height() / 120));
    else
        event->ignore();
}

} // namespace adjutant::ui
