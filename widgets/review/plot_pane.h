#pragma once

#include "model/report/plot.h"
#include "widgets/common/controls.h"

namespace adjutant::ui {

class ButtonSet;
class PlotView;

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
    QGridLayout* grid_;
    std::array<PlotView*, 2> views_{};
    std::array<QLabel*, 2> captions_{};
};

} // namespace adjutant::ui
