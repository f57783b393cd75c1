#include "widgets/table/notice_card.h"

#include "widgets/ruling/working_view.h"

namespace adjutant::ui {

NoticeCard::NoticeCard(std::function<void(const QString& rule)> onRule)
    : heading_(paragraph({}, Type::Title)), text_(paragraph({}, Type::Body, Ink::Muted)), working_(new WorkingView),
      listHeading_(paragraph({}, Type::Strong)), list_(new ButtonSet(2)), buttons_(new ButtonSet(8)) {
    body()->setContentsMargins(20, 14, 20, 16);
    working_->onRule = std::move(onRule);
    for (QWidget* part : std::initializer_list<QWidget*>{heading_, text_, working_, listHeading_, list_, buttons_})
        body()->addWidget(part);
}

void NoticeCard::present(const Notice& notice, const QSet<QString>& hiddenUnits) {
    for (const auto& [shown, text] : {std::pair(heading_, notice.heading), std::pair(text_, notice.text),
                                      std::pair(listHeading_, notice.listHeading)}) {
        shown->setText(text.toString(hiddenUnits));
        shown->setHidden(text.isEmpty());
    }
    working_->setReasons(notice.working, hiddenUnits);
    list_->setItems(notice.list, 1);
    buttons_->setItems(notice.buttons);
}

void NoticeCard::takeFocus() {
    if (!list_->isAncestorOf(window()->focusWidget()) && buttons_->at(0))
        buttons_->at(0)->setFocus();
}

} // namespace adjutant::ui
