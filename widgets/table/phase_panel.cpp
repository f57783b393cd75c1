#include "widgets/table/phase_panel.h"

#include "widgets/common/painting.h"
#include "widgets/common/speech.h"
#include "widgets/ruling/working_view.h"
#include "widgets/table/lettering.h"
#include "widgets/table/notice_card.h"
#include "widgets/table/stacking.h"
#include "widgets/table/table_keys.h"

#include <QScrollBar>

namespace adjutant::ui {
namespace {

constexpr int panelGap = 8;

QMargins panelMargins() {
    return {px(14), px(8), px(14), px(8)};
}

} // namespace

PhasePanel::PhasePanel(Send send, const ShowRule& showRule, const RuleSet& rules)
    : send_(std::move(send)), rules_(rules), keys_(actionKeys(rules)), area_(scrollingByHand(new QWidget, this)),
      heading_(paragraph()), idle_(paragraph({}, Type::Body)), actions_(new ButtonSet(px(5))),
      remember_(caption(words("Remember"))), reminders_(new WorkingView) {
    setRole(this, QAccessible::Grouping);
    setAccessibleName(words("In this phase"));
    heading_->setFont(sizedFont(18, QFont::Bold));
    idle_->setFont(sizedFont(16));
    reminders_->onRule = showRule;
    for (QWidget* part : parts())
        part->setParent(area_->widget());
    remember_->hide();
    reminders_->hide();
}

QList<QWidget*> PhasePanel::parts() const {
    return QList<QWidget*>{heading_, idle_, actions_, remember_, reminders_} + diagrams_;
}

void PhasePanel::present(const view::View& view, bool isIdle) {
    const QList<view::PhaseStep>& phases = view.heading.phases;
    const auto now = std::ranges::find(phases, view::PhaseStep::State::Now, &view::PhaseStep::state);
    QString heading;
    if (isIdle && now != phases.end())
        heading = view.heading.sideName.isEmpty() ? now->name : words("%1 · %2", view.heading.sideName, now->name);
    showText(heading_, heading);
    showText(idle_, isIdle ? view.idle : QString());
    showActions(view, isIdle);
    showReminders(view);
    arrange();
}

void PhasePanel::showActions(const view::View& view, bool isIdle) {
    offered_ = view.actions;
    QList<ButtonSet::Item> items;
    for (const view::Action& action : view.actions) {
        items << buttonFor(action, send_);
        if (keys_.contains(action.procedure) && action.detail.isEmpty())
            items.last().detail = nameOf(Qt::ALT | keys_[action.procedure]);
    }
    // It keeps its place when a button comes and goes with the last ruling.
    const auto ofThePhase = [](const view::Action& action) { return !action.procedure.isEmpty(); };
    if (isIdle)
        items.insert(
            std::ranges::count_if(view.actions, ofThePhase),
            buttonFor(
                {.label = words("Next phase"), .command = ask::Next{}, .detail = words("PgDown##key"), .primary = true},
                send_));
    actions_->setItems(items);
}

std::optional<TableCommand> PhasePanel::actionOn(int key) const {
    for (const view::Action& action : offered_)
        if (keys_.contains(action.procedure) && keys_[action.procedure] == key)
            return action.command;
    return {};
}

void PhasePanel::showReminders(const view::View& view) {
    QList<Reason> lines;
    for (const Reminder& reminder : view.reminders) {
        const Rule* rule = rules_.findRule(reminder.rule);
        lines << Reason{reminder.rule, rule ? rule->origin : Origin::House,
                        Text::verbatim(reminder.text.toString(view.hiddenUnits))};
    }
    if (std::exchange(shown_, lines) == lines)
        return;
    remember_->setHidden(lines.isEmpty());
    reminders_->setReasons(lines);
    qDeleteAll(std::exchange(diagrams_, {}));
    for (const Reminder& reminder : view.reminders) {
        if (!reminder.diagram)
            continue;
        diagrams_ << new DiagramView(*reminder.diagram);
        diagrams_.last()->setParent(area_->widget());
        diagrams_.last()->show();
    }
}

int PhasePanel::heightWithin(int room, int width) const {
    const QMargins edge = panelMargins();
    const int whole = heightForWidth(width);
    const int bare = edge.top() + heightAt(actions_, width - edge.left() - edge.right()) + edge.bottom();
    if (actions_->isHidden() && reminders_->isHidden())
        return 0;
    if (room >= whole || room >= bare + px(80))
        return qMin(room, whole);
    return room >= bare && !actions_->isHidden() ? bare : 0;
}

int PhasePanel::heightForWidth(int width) const {
    const QMargins edge = panelMargins();
    return edge.top() + heightAt(parts(), width - edge.left() - edge.right(), px(panelGap)) - px(panelGap) +
           edge.bottom();
}

void PhasePanel::arrange() {
    // The area is given its size once, since every change of size repaints all that is in it.
    QRect room = rect().marginsRemoved(panelMargins());
    const bool isBare = heading_->isHidden() && heightAt(actions_, room.width()) == room.height();
    const bool scrolls = !isBare && heightAt(parts(), room.width(), px(panelGap)) - px(panelGap) > room.height();
    QRect content(0, 0, room.width() - (scrolls ? area_->verticalScrollBar()->sizeHint().width() : 0), 0);
    stack(parts(), content, px(panelGap));
    area_->widget()->resize(content.width(), isBare ? room.height() : qMax(0, content.top() - px(panelGap)));
    // What must be scrolled to begins below a whole line, and not in the middle of one.
    int end = 0;
    for (const QWidget* part : scrolls ? parts() : QList<QWidget*>()) {
        const int left = room.height() - part->y();
        const int shown = part == reminders_ ? reminders_->heightWithin(left, content.width())
                                             : (part != remember_ && part->height() <= left ? part->height() : 0);
        end = part->isHidden() || shown == 0 ? end : part->y() + shown;
    }
    if (end > 0)
        room.setHeight(end);
    area_->setGeometry(room);
}

void PhasePanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PhasePanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), colours().card, colours().border, 1, px(8));
}

} // namespace adjutant::ui
