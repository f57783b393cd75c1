#include "widgets/common/button_set.h"

#include "widgets/common/flow_layout.h"

namespace adjutant::ui {
namespace {

bool looksAlike(const ButtonSet::Item& one, const ButtonSet::Item& other) {
    const auto looksOf = [](const ButtonSet::Item& item) {
        return std::tie(item.title, item.look, item.detail, item.key, item.chosen, item.tip);
    };
    return looksOf(one) == looksOf(other);
}

} // namespace

ButtonSet::ButtonSet(int spacing) {
    setLayout(flow(spacing));
}

void ButtonSet::setItems(const QList<Item>& items, int columns) {
    while (buttons_.size() < items.size()) {
        auto* button = new Button({});
        layout()->addWidget(button);
        // Left alone, a new button would come last in the whole window's tab order.
        setTabOrder(buttons_.isEmpty() ? previousInFocusChain() : buttons_.last(), button);
        buttons_ << button;
    }
    for (qsizetype index = 0; index < buttons_.size(); ++index) {
        Button* button = buttons_[index];
        const Item item = items.value(index);
        if (index < items.size() && (index >= shown_.size() || !looksAlike(item, shown_.at(index)))) {
            button->setTitle(item.title);
            button->setLook(item.look);
            button->setChosen(item.chosen);
            if (!item.key.isEmpty())
                button->setKey(item.key);
            else
                button->setShortcut({});
            if (!item.detail.isEmpty() || item.key.isEmpty() || item.look == Button::Look::Chip ||
                item.look == Button::Look::Link)
                button->setDetail(item.detail);
            button->setToolTip(plainTip((item.tip + u' ' + item.key.toString(QKeySequence::NativeText)).trimmed()));
        }
        button->setAction(item.action);
        button->setVisible(index < items.size());
    }
    shown_ = items;
    static_cast<FlowLayout*>(layout())->setColumns(columns);
    setHidden(items.isEmpty());
}

} // namespace adjutant::ui
