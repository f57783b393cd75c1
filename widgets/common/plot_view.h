#pragma once

#include "model/exchange/report/plot.h"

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
};

} // namespace adjutant::ui
