#include "widgets/common/plot_view.h"

#include "widgets/common/theme.h"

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
    QPainter painter(this);
    paintPlot(painter, rect(), plot_,
              {ui::font(Type::Small), c.card, c.text, c.muted, c.track, {c.sides[0], c.sides[1], c.accent, c.text}});
}

} // namespace adjutant::ui
