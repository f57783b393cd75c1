#include "widgets/table/choice_list.h"

#include "widgets/common/painting.h"
#include "widgets/table/lettering.h"
#include "widgets/table/stacking.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace adjutant::ui {

class OptionButton : public Button {
public:
    explicit OptionButton(std::function<void()> action) : Button({}, std::move(action)) {}

    void present(const view::Option& option, int number, bool isCurrent, bool hasTick, bool showsHint) {
        option_ = option;
        hint_ = showsHint ? option.hint : QString();
        number_ = number;
        isCurrent_ = isCurrent;
        hasTick_ = hasTick;
        setTitle(option.label);
        setChosen(hasTick ? option.ticked : isCurrent);
        setDetail((option.hint + u' ' + option.closedBecause).trimmed());
        setToolTip(plainTip(accessibleDescription()));
        update();
    }

    int naturalWidth() const {
        return indent() +
               qMax(textWidth(option_.label, Type::Body),
                    qMin(px(200), textWidth(hint_ + option_.closedBecause, Type::Small))) +
               px(10);
    }
    int heightForWidth(int width) const override { return qMax(targetSize(), lettering(width).height() + px(8)); }

protected:
    // The second click would answer whatever question comes next.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Colours& c = colours();
        const bool isMarked = isCurrent_ || hasFocus();
        paintBox(painter, rect(), isMarked || underMouse() ? c.accentSoft : c.card, isMarked ? c.accent : c.field,
                 isMarked ? 2 : 1);
        if (number_ > 0)
            paintText(painter, {px(10), 0, px(14), height()}, QString::number(number_), Type::Strong, c.accent);
        if (hasTick_) {
            const QRect tick(indent() - px(24), (height() - px(18)) / 2, px(18), px(18));
            paintBox(painter, tick, option_.ticked ? c.accent : c.card, option_.ticked ? c.accent : c.muted, 1, px(4));
            if (option_.ticked)
                paintMark(painter, tick, Mark::Tick, c.onStrong);
        }
        const Lettering words = lettering(width());
        painter.translate(QPoint(indent(), (height() - words.height()) / 2));
        words.paint(painter, rect());
    }

private:
    int indent() const { return px(10 + (number_ > 0 ? 16 : 0) + (hasTick_ ? 24 : 0)); }
    Lettering lettering(int width) const {
        const int room = qMax(px(30), width - indent() - px(8));
        const bool isClosed = !option_.closedBecause.isEmpty();
        Lettering words({{option_.label, ui::font(), isClosed ? colours().muted : colours().text}}, room);
        words.add({{hint_, sizedFont(12), colours().muted}}, room);
        words.add({{option_.closedBecause, sizedFont(12), colours().warning}}, room);
        return words;
    }

    view::Option option_;
    QString hint_;
    int number_ = 0;
    bool isCurrent_ = false;
    bool hasTick_ = false;
};

ChoiceList::ChoiceList(std::function<void(int)> choose)
    : choose_(std::move(choose)), area_(scrollingByHand(new QWidget, this)) {
    hide();
}

void ChoiceList::present(const view::Choices& choices, bool numbered) {
    setHidden(choices.options.isEmpty());
    if (choices == choices_ && numbered == numbered_)
        return;
    choices_ = choices;
    numbered_ = numbered;
    while (buttons_.size() < choices.options.size()) {
        buttons_ << new OptionButton([this, index = static_cast<int>(buttons_.size())] { choose_(index); });
        buttons_.last()->setParent(area_->widget());
    }
    for (int index = 0; index < buttons_.size(); ++index) {
        if (index < choices.options.size())
            buttons_[index]->present(choices.options[index], numbered && index < 9 ? index + 1 : 0,
                                     index == choices.current, choices.several, numbered);
        buttons_[index]->setVisible(index < choices.options.size());
    }
    arrange();
}

QWidget* ChoiceList::currentButton() const {
    return isHidden() ? nullptr : buttons_.value(choices_.current);
}

QList<QRect> ChoiceList::places(int width) const {
    const int gap = px(4);
    const auto count = static_cast<int>(choices_.options.size());
    QList<int> widths;
    for (int index = 0; index < count; ++index)
        widths << buttons_[index]->naturalWidth();
    // A few that fit on one line share it, however unlike their lengths.
    if (const int spare = width + gap - std::reduce(widths.cbegin(), widths.cend()) - (count * gap);
        count > 0 && spare >= 0 && *std::ranges::max_element(widths) + gap > (width + gap) / count) {
        int height = 0;
        for (int index = 0; index < count; ++index)
            height = qMax(height, buttons_[index]->heightForWidth(widths[index] += spare / count));
        QList<QRect> line;
        for (const int wide : std::as_const(widths))
            line << QRect(line.isEmpty() ? 0 : line.last().right() + 1 + gap, 0, wide, height);
        return line;
    }
    // In a long list the few longest wrap, and do not take a column from all the others.
    std::ranges::sort(widths);
    const int usual = qBound(px(90), widths.value(count - 1 - count / 6), count > 8 ? px(240) : qMax(px(90), width));
    const int columns = qBound(1, (width + gap) / (usual + gap), qBound(1, count, 5));
    const int wide = (width + gap) / columns - gap;
    QList<QRect> places;
    for (int first = 0, top = 0; first < count; first += columns) {
        const int end = qMin(count, first + columns);
        int height = 0;
        for (int index = first; index < end; ++index)
            height = qMax(height, buttons_[index]->heightForWidth(wide));
        for (int index = first; index < end; ++index)
            places << QRect((index - first) * (wide + gap), top, wide, height);
        top += height + gap;
    }
    return places;
}

int ChoiceList::heightForWidth(int width) const {
    return choices_.options.isEmpty() ? 0 : places(width).last().bottom() + 1;
}

int ChoiceList::heightWithin(int room, int width) const {
    if (const int whole = heightForWidth(width); whole <= room)
        return whole;
    int height = 0;
    for (const QRect& place : places(width - area_->verticalScrollBar()->sizeHint().width()))
        height = height == 0 || place.bottom() < room ? place.bottom() + 1 : height;
    return height;
}

void ChoiceList::arrange() {
    area_->setGeometry(rect());
    const int wide = contentWidth(area_, heightForWidth(width()));
    const QList<QRect> all = places(wide);
    for (qsizetype index = 0; index < all.size(); ++index)
        buttons_[index]->setGeometry(all[index]);
    area_->widget()->resize(wide, all.isEmpty() ? 0 : all.last().bottom() + 1);
    if (choices_.current >= 0 || !choices_.several)
        bringIntoView(area_, all.value(qMax(0, choices_.current)));
}

void ChoiceList::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

view::Choices choicesOf(const QList<view::Action>& actions) {
    view::Choices choices;
    for (const view::Action& action : actions)
        choices.options << view::Option{
            .label = action.detail.isEmpty() ? action.label : words("%1 · %2", action.label, action.detail),
            .hint = action.tip,
            .ticked = action.chosen};
    return choices;
}

} // namespace adjutant::ui
