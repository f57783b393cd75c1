#include "widgets/review/plot_pane.h"

#include "widgets/common/button_set.h"

#include <QPainter>

namespace adjutant::ui {

PlotView::PlotView() {
    setMinimumHeight(px(140));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlotView::setPlot(const Plot& plot) {
    plot_ = plot;
    setAccessibleName(plot.title);
    setAccessibleDescription(plot.caption);
    update();
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    const Colours& c = colours();
    QFont lettering = ui::font(Type::Small);
    lettering.setPixelSize(px(12));
    QPainter painter(this);
    paintPlot(painter, rect(), plot_, {lettering, c.card, c.text, c.muted, c.track, {c.sides[0], c.sides[1], c.accent, c.text}});
}

PlotPane::PlotPane() : topics_(new ButtonSet(4)) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(4);
    grid->setRowStretch(0, 1);
    for (int column = 0; column < 2; ++column) {
        views_.at(column) = new PlotView;
        captions_.at(column) = paragraph({}, Type::Small, Ink::Muted);
        captions_.at(column)->setAlignment(Qt::AlignTop);
        captions_.at(column)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        captions_.at(column)->setWordWrap(true);
        grid->addWidget(views_.at(column), 0, column);
        grid->addWidget(captions_.at(column), 1, column);
    }
    body()->setContentsMargins(16, 8, 16, 10);
    body()->addWidget(topics_);
    body()->addLayout(grid, 1);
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
    }
}

} // namespace adjutant::ui
