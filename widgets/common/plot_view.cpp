#include "widgets/common/plot_view.h"

#include "widgets/common/painting.h"

#include <QPainter>

namespace adjutant::ui {

PlotView::PlotView(Plot plot) {
    setPlot(std::move(plot));
}

void PlotView::setPlot(Plot plot) {
    plot_ = std::move(plot);
    setAccessibleName(plot_.title);
    setAccessibleDescription(plot_.caption);
    update();
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    const Colours& c = colours();
    const PlotStyle style{
        ui::font(Type::Small), c.card, c.text, c.muted, c.track, {c.sides[0], c.sides[1], c.accent, c.text}};
    Plot still = plot_;
    still.cursor.reset();
    still.caption.clear();
    if (picture_.pixels.size() != size() * devicePixelRatio() || picture_.plot != still) {
        picture_ = {still, blankPicture(size(), devicePixelRatio(), style.paper)};
        QPainter onPicture(&picture_.pixels);
        picture_.field = paintPlot(onPicture, rect(), still, style);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_.pixels);
    paintCursor(painter, picture_.field, plot_, style);
}

} // namespace adjutant::ui
