#include "widgets/common/flow_layout.h"

#include "widgets/common/theme.h"

namespace adjutant::ui {
namespace {

constexpr int narrowestColumn = 140;

} // namespace

void FlowLayout::setColumns(int columns) {
    if (std::exchange(columns_, columns) != columns)
        invalidate();
}

QSize FlowLayout::sizeHint() const {
    return {px(200), heightForWidth(qMax(geometry().width(), px(200)))};
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect& area, bool place) const {
    const int columns = qMin(columns_, qMax(1, area.width() / px(narrowestColumn)));
    QPoint at = area.topLeft();
    int lineHeight = 0;
    for (QLayoutItem* item : items_) {
        if (item->isEmpty())
            continue;
        QSize size = item->sizeHint();
        size.setWidth(columns > 0 ? (area.width() + spacing()) / columns - spacing()
                                  : qMin(size.width(), area.width()));
        if (item->hasHeightForWidth())
            size.setHeight(item->heightForWidth(size.width()));
        if (at.x() > area.left() && at.x() + size.width() > area.left() + area.width())
            at = {area.left(), at.y() + std::exchange(lineHeight, 0) + spacing()};
        if (place)
            item->setGeometry({at, size});
        at.rx() += size.width() + spacing();
        lineHeight = qMax(lineHeight, size.height());
    }
    return at.y() + lineHeight - area.top();
}

} // namespace adjutant::ui
