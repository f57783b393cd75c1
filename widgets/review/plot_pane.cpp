#include "widgets/review/plot_pane.h"

#include "widgets/common/button_set.h"
#include "widgets/common/plot_view.h"

#include <algorithm>

namespace adjutant::ui {

PlotPane::PlotPane() : topics_(new ButtonSet(4)), grid_(new QGridLayout) {
    grid_->setHorizontalSpacing(18);
    grid_->setVerticalSpacing(4);
    grid_->setRowStretch(0, 1);
    for (int column = 0; column < 2; ++column) {
        views_.at(column) = new PlotView;
        views_.at(column)->setMinimumHeight(px(140));
        captions_.at(column) = paragraph({}, Type::Small, Ink::Muted);
        captions_.at(column)->setAlignment(Qt::AlignTop);
        QSizePolicy even = captions_.at(column)->sizePolicy();
        even.setHorizontalPolicy(QSizePolicy::Ignored);
        captions_.at(column)->setSizePolicy(even);
        grid_->addWidget(views_.at(column), 0, column);
        grid_->addWidget(captions_.at(column), 1, column);
    }
    body()->setContentsMargins(16, 8, 16, 10);
    body()->addWidget(topics_);
    body()->addLayout(grid_, 1);
}

void PlotPane::present(const QList<Plot>& plots) {
    plots_ = plots;
    const bool stillThere = std::ranges::find(plots, topic_, &Plot::topic) != plots.end();
    showTopic(stillThere ? topic_ : plots.value(0).topic);
}

void PlotPane::showTopic(const QString& topic) {
    topic_ = topic;
    QList<ButtonSet::Item> items;
    QList<Plot> shown;
    for (const Plot& plot : std::as_const(plots_)) {
        if (plot.topic == topic_)
            shown << plot;
        if (std::ranges::find(items, plot.topic, &ButtonSet::Item::title) == items.end())
            items << ButtonSet::Item{.title = plot.topic,
                                     .action = [this, other = plot.topic] { showTopic(other); },
                                     .look = Button::Look::Chip,
                                     .chosen = plot.topic == topic_};
    }
    topics_->setItems(items);
    for (int column = 0; column < 2; ++column) {
        views_.at(column)->setPlot(shown.value(column));
        captions_.at(column)->setText(shown.value(column).caption);
        views_.at(column)->setVisible(column < shown.size());
        captions_.at(column)->setVisible(column < shown.size());
        grid_->setColumnStretch(column, column < shown.size() ? 1 : 0);
    }
}

} // namespace adjutant::ui
