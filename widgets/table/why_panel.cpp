#include "widgets/table/why_panel.h"

#include "widgets/ruling/odds_line.h"
#include "widgets/ruling/working_view.h"
#include "widgets/table/table_keys.h"

namespace adjutant::ui {

WhyPanel::WhyPanel(const ShowRule& showRule)
    : diagram_(new QVBoxLayout), working_(new WorkingView),
      ruleLink_(link(words("Show the rule"), [this, showRule] { showRule(rule_); })), charts_(new QWidget),
      odds_(new OddsLine(charts_)) {
    working_->onRule = showRule;
    ruleLink_->setToolTip(plainTip(nameOf(shortcut::rule)));
    odds_->setShortcut({}); // the screen has that key, so that it works while this is closed
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, px(4), 0, 0);
    layout->setSpacing(2);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addLayout(diagram_);
    layout->addWidget(working_);
    layout->addLayout(row({ruleLink_, nullptr, odds_}));
    layout->addWidget(charts_);
}

void WhyPanel::present(const view::Slate& slate, const QSet<QString>& hiddenUnits) {
    setVisible(open_ || slate.diagram);
    if (isHidden() && !oddsVersion_)
        return;
    clear(diagram_);
    if (slate.diagram) {
        auto* diagram = new DiagramView(*slate.diagram);
        diagram_->addWidget(diagram);
        diagram->show();
    }
    working_->setReasons(open_ ? slate.working : QList<Reason>(), hiddenUnits);
    rule_ = slate.rule;
    ruleLink_->setVisible(open_ && !rule_.isEmpty());
    const view::RulingOdds odds = slate.rulings.value(slate.ruling);
    if (!open_ || !odds.run) {
        oddsVersion_.reset();
        odds_->withdraw();
    } else if (std::exchange(oddsVersion_, odds.version) != odds.version) {
        odds_->present(
            {.run = [run = odds.run](const Answers&, RunMode mode) { return run(mode); }, .hiddenUnits = hiddenUnits},
            {}, odds.run({.interactive = true}));
    }
}

void WhyPanel::chartTheOdds() {
    if (!odds_->isHidden())
        odds_->click();
}

bool WhyPanel::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::LayoutRequest && open_ && onReshaped)
        onReshaped();
    return handled;
}

} // namespace adjutant::ui
