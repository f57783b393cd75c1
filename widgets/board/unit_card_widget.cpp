#include "widgets/board/unit_card_widget.h"

#include "widgets/board/side_ink.h"
#include "widgets/common/painting.h"

#include <QGridLayout>
#include <QScrollBar>

namespace adjutant::ui {
namespace {

using Kind = CardAction::Kind;

QLayout* profileOf(const QList<CardFigure>& profile) {
    QLayout* columns = flow(px(2));
    for (const CardFigure& figure : profile) {
        auto* column = new QVBoxLayout;
        column->setSpacing(0);
        for (QLabel* text : {label(figure.label, Type::Caption, Ink::Muted), label(figure.value, Type::Heading)}) {
            text->setAlignment(Qt::AlignCenter);
            text->setFixedWidth(std::max({px(40), textWidth(figure.label, Type::Caption) + px(12),
                                          textWidth(figure.value, Type::Heading) + px(12)}));
            column->addWidget(text);
        }
        columns->addWidget(holding(column));
    }
    return columns;
}

/// A wrapped line, with a link after it if there is somewhere to go.
QLayout* lineWith(const QString& text, const QString& linkTitle, const std::function<void()>& follow) {
    auto* line = new QHBoxLayout;
    line->addWidget(paragraph(text, Type::Small), 1);
    if (follow)
        line->addWidget(link(linkTitle, follow));
    return line;
}

} // namespace

UnitCardWidget::UnitCardWidget() : heading_(new QVBoxLayout), content_(new QVBoxLayout) {
    setObjectName("unit-card");
    setProminent(true);
    body()->setSpacing(px(4));
    heading_->setSpacing(0);
    body()->addLayout(heading_);
    content_->setSpacing(px(6));
    area_ = scrolling(holding(content_));
    area_->setFocusPolicy(Qt::NoFocus);
    body()->addWidget(area_, 1);
}

void UnitCardWidget::present(const UnitCard& card) {
    if (card == card_)
        return;
    if (card.counter.id != card_.counter.id)
        area_->verticalScrollBar()->setValue(0);
    card_ = card;
    setAccessibleName(card.counter.spoken());
    clear(heading_);
    clear(content_);
    addHeading();
    addFigures();
    addActions({Kind::Strength, Kind::Ruling});
    addActions({Kind::Status});
    addRules();
    addActions({Kind::Change});
    addStory();
    content_->addStretch(1);
}

void UnitCardWidget::addHeading() {
    const Counter& counter = card_.counter;
    QLabel* tag = setSideInk(label(counter.tag, Type::Title), counter.side);
    QLabel* figure = label(counter.figure(), Type::Title);
    for (QLabel* whole : {tag, figure})
        whole->setFixedWidth(textWidth(whole == tag ? counter.tag : counter.figure(), Type::Title) + px(4));
    QHBoxLayout* line = row({tag});
    line->addWidget(label(counter.name, Type::Title), 1);
    line->addWidget(figure);
    if (onClose)
        line->addWidget((new Button(words("Close"), [this] { onClose(); }))->setDetail(words("Esc")));
    heading_->addWidget(holding(line));
    heading_->addWidget(
        paragraph(card_.strength.isEmpty() ? card_.belongsTo : words("%1 · %2", card_.belongsTo, card_.strength),
                  Type::Small, Ink::Muted));
    QStringList flags;
    for (const CounterFlag& flag : counter.flags)
        flags << flag.text;
    if (!flags.isEmpty())
        heading_->addWidget(paragraph(flags.join(" · "), Type::Strong,
                                      counter.flags.first().tone == Tone::Bad ? Ink::Bad : Ink::Warning));
}

void UnitCardWidget::addFigures() {
    if (!card_.profile.isEmpty())
        content_->addWidget(holding(profileOf(card_.profile)));
    auto* figures = new QGridLayout;
    figures->setHorizontalSpacing(px(12));
    figures->setVerticalSpacing(px(2));
    figures->setColumnStretch(0, 1);
    figures->setColumnStretch(1, 3);
    for (int at = 0; at < card_.figures.size(); ++at) {
        figures->addWidget(paragraph(card_.figures[at].label, Type::Body, Ink::Muted), at, 0, Qt::AlignTop);
        figures->addWidget(paragraph(card_.figures[at].value, Type::Strong), at, 1);
    }
    content_->addWidget(holding(figures));
}

void UnitCardWidget::addRules() {
    auto* lines = new QVBoxLayout;
    lines->setSpacing(px(2));
    for (const CardLine<UnitId>& other : card_.enemies + card_.company) {
        const QString text = card_.enemies.contains(other) ? words("Fighting %1", other.text) : other.text;
        lines->addWidget(onUnit ? holding(row({link(text, [this, id = other.place] { onUnit(id); }), nullptr}))
                                : paragraph(text));
    }
    for (const CardLine<QString>& rule : std::as_const(card_.specialRules)) {
        const auto open = [this, id = rule.place] { onRule(id); };
        lines->addLayout(
            lineWith(rule.text, rule.place, onRule && !rule.place.isEmpty() ? open : std::function<void()>()));
    }
    content_->addWidget(holding(lines));
}

void UnitCardWidget::addActions(std::initializer_list<CardAction::Kind> kinds) {
    if (!onRequest)
        return;
    QLayout* buttons = flow(px(*kinds.begin() == Kind::Change ? 0 : 4));
    for (const CardAction& action : std::as_const(card_.actions)) {
        if (std::ranges::find(kinds, action.kind) == kinds.end())
            continue;
        const auto look = action.kind == Kind::Status   ? Button::Look::Chip
                          : action.kind == Kind::Change ? Button::Look::Link
                                                        : Button::Look::Plain;
        auto* button = new Button(
            action.title, [this, request = action.request] { onRequest(request); }, look);
        if (action.kind == Kind::Status)
            button->setChosen(action.held);
        button->setToolTip(plainTip(action.hint));
        buttons->addWidget(button);
    }
    content_->addWidget(holding(buttons));
}

void UnitCardWidget::addStory() {
    auto* lines = new QVBoxLayout;
    lines->setSpacing(px(2));
    if (!card_.notes.isEmpty())
        lines->addWidget(caption(words("Notes")));
    for (const QString& note : std::as_const(card_.notes))
        lines->addWidget(paragraph(note, Type::Small));
    if (!card_.history.isEmpty())
        lines->addWidget(caption(words("What has happened to it")));
    for (const CardLine<int>& entry : std::as_const(card_.history)) {
        const auto open = [this, sequence = entry.place] { onEntry(sequence); };
        lines->addLayout(lineWith(entry.text, words("Why?"), onEntry ? open : std::function<void()>()));
    }
    content_->addWidget(holding(lines));
}

} // namespace adjutant::ui
