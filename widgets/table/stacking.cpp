#include "widgets/table/stacking.h"

#include "widgets/common/controls.h"

#include <QScrollBar>

namespace adjutant::ui {

int heightAt(const QWidget* widget, int width) {
    if (!widget || widget->isHidden())
        return 0;
    const int height = widget->heightForWidth(width);
    return height >= 0 ? height : qMax(widget->minimumHeight(), widget->sizeHint().height());
}

int heightAt(const QList<QWidget*>& widgets, int width, int gap) {
    int total = 0;
    for (const QWidget* widget : widgets)
        if (const int height = heightAt(widget, width); height > 0)
            total += height + gap;
    return total;
}

void stack(const QList<QWidget*>& widgets, QRect& room, int gap) {
    for (QWidget* widget : widgets) {
        if (!widget || widget->isHidden())
            continue;
        const int height = heightAt(widget, room.width());
        widget->setGeometry(room.left(), room.top(), room.width(), height);
        room.setTop(room.top() + (height > 0 ? height + gap : 0));
    }
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QScrollArea* scrollingByHand(QWidget* content, QWidget* parent) {
    QScrollArea* area = scrolling(content);
    area->setWidgetResizable(false);
    area->setParent(parent);
    return area;
}

int contentWidth(const QScrollArea* area, int contentHeight) {
    return area->width() - (contentHeight > area->height() ? area->verticalScrollBar()->sizeHint().width() : 0);
}

void bringIntoView(QScrollArea* area, const QRect& part) {
    QScrollBar* bar = area->verticalScrollBar();
    // Qt would set the range only when it next lays the area out.
    bar->setRange(0, qMax(0, area->widget()->height() - area->height()));
    bar->setValue(qMin(part.top(), qMax(bar->value(), part.bottom() + 1 - area->height())));
}

} // namespace adjutant::ui
