#pragma once

#include "model/exchange/report/plot.h"
#include "widgets/common/controls.h"

namespace adjutant::ui {

class ButtonSet;

/// A chart in the theme's colours.
class PlotView : public QWidget {
public:
    PlotView();
    void setPlot(const Plot& plot);
    const Plot& plot() const { return plot_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Plot plot_;
};

/// A battle's charts, one topic at a time.
class PlotPane : public Card {
public:
    PlotPane();
    void present(const QList<Plot>& plots);

private:
    void showTopic(const QString& topic);

    QList<Plot> plots_;
    QString topic_;
    ButtonSet* topics_;
    std::array<PlotView*, 2> views_{};
    std::array<QLabel*, 2> captions_{};
};

} // namespace adjutant::ui
