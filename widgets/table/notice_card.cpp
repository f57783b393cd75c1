#include "widgets/table/notice_card.h"

#include "widgets/common/painting.h"
#include "widgets/common/speech.h"
#include "widgets/ruling/working_view.h"
#include "widgets/table/choice_list.h"
#include "widgets/table/lettering.h"
#include "widgets/table/stacking.h"

namespace adjutant::ui {
namespace {

constexpr int noticeGap = 6;

QMargins noticeMargins() {
    return {px(14), px(9), px(14), px(10)};
}

} // namespace

ButtonSet::Item buttonFor(const view::Action& action, const Send& send) {
    return {.title = action.label,
            .action = [send, command = action.command] { send(command); },
            .look = action.primary ? Button::Look::Primary : Button::Look::Plain,
            .detail = action.detail,
            .chosen = action.chosen,
            .tip = action.tip};
}

NoticeCard::NoticeCard(Send send, const ShowRule& showRule)
    : send_(std::move(send)), area_(scrollingByHand(new QWidget, this)), heading_(paragraph()), text_(paragraph()),
      working_(new WorkingView), listHeading_(paragraph({}, Type::Strong)),
      list_(new ChoiceList([this](int index) { send_(switches_.value(index).command); })),
      buttons_(new ButtonSet(px(4))) {
    setRole(this, QAccessible::Grouping);
    setFocusPolicy(Qt::StrongFocus);
    heading_->setFont(sizedFont(18, QFont::Bold));
    working_->onRule = showRule;
    for (QWidget* part : parts())
        part->setParent(area_->widget());
    buttons_->setParent(this);
}

QList<QWidget*> NoticeCard::parts() const {
    return {heading_, text_, working_, listHeading_, list_};
}

void NoticeCard::showButtons(const QList<view::Action>& actions) {
    QList<ButtonSet::Item> items;
    for (const view::Action& action : actions)
        items << buttonFor(action, send_);
    const auto closes = [](const view::Action& action) {
        const auto* press = std::get_if<ask::Press>(&action.command);
        return press && press->key == ask::Key::Escape;
    };
    if (std::ranges::none_of(actions, closes))
        items << buttonFor(
            {.label = words("Close"), .command = ask::Press{ask::Key::Escape}, .detail = words("Esc##key")}, send_);
    buttons_->setItems(items);
}

int NoticeCard::heightForWidth(int width) const {
    const QMargins edge = noticeMargins();
    const int wide = width - edge.left() - edge.right();
    return edge.top() + heightAt(parts(), wide, px(noticeGap)) + heightAt(buttons_, wide) + edge.bottom();
}

void NoticeCard::arrange() {
    const QRect room = rect().marginsRemoved(noticeMargins());
    const int foot = heightAt(buttons_, room.width());
    buttons_->setGeometry(room.adjusted(0, room.height() - foot, 0, 0));
    area_->setGeometry(room.adjusted(0, 0, 0, -foot - px(noticeGap)));
    QRect content(0, 0, contentWidth(area_, heightAt(parts(), room.width(), px(noticeGap)) - px(noticeGap)), 0);
    stack(parts(), content, px(noticeGap));
    area_->widget()->resize(content.width(), content.top() - px(noticeGap));
}

void NoticeCard::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void NoticeCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), colours().card, colours().accent, 2, px(8));
}

void NoticeCard::present(const view::Notice& notice, const QSet<QString>& hiddenUnits) {
    setAccessibleName(notice.heading);
    setAccessibleDescription(notice.text);
    showText(heading_, notice.heading);
    showText(text_, notice.text);
    showText(listHeading_, notice.listHeading);
    working_->setReasons(notice.working, hiddenUnits);
    switches_ = notice.list;
    view::Choices switches = choicesOf(notice.list);
    switches.several = true;
    list_->present(switches);
    showButtons(notice.buttons);
    arrange();
}

} // namespace adjutant::ui
