#pragma once

#include "model/print/board_layout.h"
#include "model/table/drops.h"

#include <QWidget>

#include <functional>

class QScrollBar;

namespace adjutant::ui {

/// The board on a card of its own. With no callback it is only to be looked at. A click does not take the focus, and
/// keys that it has no use for go on to its parent.
class BoardWidget : public QWidget {
public:
    BoardWidget();

    /// Repaints only what differs. `outlined` are the units, commands or melees of the open ruling, which are brought
    /// into view.
    void present(const Board& board, const RecordIds& outlined = {});

    /// A click, or Enter or Space, on a unit, a command or a side.
    std::function<void(const RecordId& record)> onClick;
    /// What a counter that is dragged can do to the one under it. It needs `onCommand`.
    std::function<QList<Drop>(const UnitId& held, const UnitId& onto)> dropsOn;
    /// A counter was let go on another, or moved with Shift and an arrow.
    std::function<void(const TableCommand& command)> onCommand;
    /// − or + on the counter that has the focus.
    std::function<void(const UnitId& unit, int change)> onStep;

    const Board& board() const { return board_; }
    const BoardLayout& arrangement() const { return layout_; }
    /// Where a unit, command or side is in the widget; null if it is not on the board.
    QRect placeOf(const RecordId& record) const;
    RecordId recordAt(const QPoint& point) const;
    bool isOutlined(const RecordId& record) const;
    /// The one that the arrows have reached.
    const RecordId& current() const { return current_; }
    void setCurrent(const RecordId& record);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Drag {
        RecordId from; ///< empty on bare board, which scrolls
        QPoint start;
        QPoint at;
        int scrolled = 0;
        bool moving = false;
        UnitId over;
        QList<Drop> drops; ///< on that one
    };

    /// With no `earlier` board, the counters are sized afresh.
    void arrange(const Board* earlier = nullptr);
    void followOutline();
    void bringIntoView(const QRect& place);
    void touchUp(const QRect& place);
    QPoint origin() const;
    RecordId nextTo(const RecordId& record, int arrowKey) const;
    /// The zones around a counter keep the pointer, although they lie over its neighbours.
    void aimAt(const QPoint& point);
    /// What letting go would do; null if nothing.
    const Drop* dropInHand() const;
    void paintDrag(QPainter& painter) const;
    void ring(QPainter& painter, const RecordId& record) const;

    Board board_;
    RecordIds outlined_;
    BoardStyle style_;
    BoardLayout layout_;
    QScrollBar* bar_;
    RecordId current_;
    std::optional<Drag> drag_;
};

} // namespace adjutant::ui
