#include "widgets/table/whole_log.h"

#include "model/table/telling.h"
#include "widgets/table/log_view.h"

namespace adjutant::ui {

WholeLog::WholeLog(const Send& send, const std::function<void()>& review, const std::function<void()>& close)
    : list_(new LogView) {
    body()->setContentsMargins(14, 8, 10, 10);
    body()->setSpacing(4);
    body()->addLayout(row({label(words("Log"), Type::Heading), nullptr, link(words("Review the battle"), review),
                           (new Button(words("Close"), close))->setDetail(words("Esc##key"))}));
    body()->addWidget(list_, 1);
    list_->onOpen = [send](int sequence) { send(ask::ShowEntry{sequence}); };
}

void WholeLog::present(const Journal& journal) {
    if (std::exchange(shownTo_, journal.size()) == journal.size())
        return;
    QList<int> shown = journal.inForce();
    shown.removeIf([&](int sequence) { return !isWorthShowing(journal.entry(sequence)); });
    list_->present(journal, shown, journal.battle().hiddenUnits());
    list_->showLast();
}

int WholeLog::currentEntry() const {
    return list_->hasFocus() ? list_->currentEntry() : 0;
}

void WholeLog::takeFocus() {
    list_->setFocus();
    list_->setCurrentIndex(list_->model()->index(list_->model()->rowCount() - 1, 0));
}

} // namespace adjutant::ui
