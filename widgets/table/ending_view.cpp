#include "widgets/table/ending_view.h"

#include "widgets/board/side_ink.h"

#include <QGridLayout>

namespace adjutant::ui {
namespace {

QLayout* figuresOf(const FinalTally& tally) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(px(12));
    grid->setVerticalSpacing(px(7));
    for (int column = 0; column < 3; ++column)
        grid->setColumnStretch(column, 1);
    const auto addPair = [grid](int row, const std::array<QString, 2>& texts, bool coloured) {
        for (const int side : {0, 1}) {
            QLabel* text = paragraph(texts.at(static_cast<std::size_t>(side)), Type::Heading);
            grid->addWidget(setSideInk(text, coloured ? side : -1), row, side + 1);
        }
    };
    addPair(0, tally.sides, true);
    int row = 0;
    for (const FinalTally::Line& line : tally.lines) {
        grid->addWidget(divider(), ++row, 0, 1, 3);
        grid->addWidget(paragraph(line.label, Type::Body, Ink::Muted), ++row, 0);
        addPair(row, line.figures, false);
    }
    return grid;
}

} // namespace

EndingView::EndingView() : content_(new QVBoxLayout), foot_(new QVBoxLayout) {
    setObjectName("ending");
    setProminent(true);
    content_->setSpacing(px(8));
    body()->addWidget(scrolling(holding(content_)), 1);
    body()->addLayout(foot_);
}

void EndingView::present(const Session& session) {
    const FinalTally tally = tallyOf(session.rules(), session.battle());
    if (std::exchange(tally_, tally) == tally)
        return;
    setAccessibleName(tally.result);
    clear(content_);
    clear(foot_);
    content_->addWidget(setSideInk(paragraph(tally.result, Type::Title), tally.winner));
    content_->addWidget(paragraph(tally.when, Type::Small, Ink::Muted));
    content_->addWidget(holding(figuresOf(tally)));
    for (std::size_t side = 0; side < tally.fallen.size(); ++side)
        if (!tally.fallen.at(side).isEmpty())
            content_->addWidget(
                paragraph(words("Lost by %1: %2.", tally.sides.at(side), tally.fallen.at(side)), Type::Small));
    content_->addStretch(1);
    QLayout* buttons = flow();
    if (onReview)
        buttons->addWidget(new Button(
            words("Review the battle"), [this] { onReview(); }, Button::Look::Primary));
    if (onVerdict && tally.winner < 0)
        buttons->addWidget(new Button(words("Give a verdict…"), [this] { onVerdict(); }));
    if (onPlayOn)
        buttons->addWidget(new Button(words("Play on"), [this] { onPlayOn(); }));
    if (onHome)
        buttons->addWidget(new Button(words("Home"), [this] { onHome(); }));
    foot_->addWidget(holding(buttons));
}

} // namespace adjutant::ui
