#pragma once

#include "model/report/plot.h"

#include <QPixmap>
#include <QWidget>

namespace adjutant::ui {

/// A Plot in the theme's colours. A screen reader says its title and caption.
class PlotView : public QWidget {
public:
    explicit PlotView(Plot plot = {});

    const Plot& plot() const { return plot_; }
    void setPlot(Plot plot);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Plot plot_;
    /// While a review is scrubbed, mostly just the cursor moves.
    struct Picture {
        Plot plot;
        QPixmap pixels;
        QRectF field;
    } picture_;
};

} // namespace adjutant::ui
