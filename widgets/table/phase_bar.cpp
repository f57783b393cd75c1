#include "widgets/table/phase_bar.h"

#include "widgets/common/painting.h"
#include "widgets/common/speech.h"
#include "widgets/table/lettering.h"

#include <QMenu>

namespace adjutant::ui {
namespace {

using State = view::PhaseStep::State;

constexpr int phaseGap = 4;
constexpr int widestPadding = 12;
constexpr int tightestPadding = 6;

} // namespace

class PhaseChip : public Button {
public:
    explicit PhaseChip(std::function<void()> action) : Button({}, std::move(action)) {}

    void present(const view::PhaseStep& step) {
        state_ = step.state;
        setTitle(step.name);
        setDetail(state_ == State::Past ? words("Done##a phase") : state_ == State::Now ? words("Now") : QString());
        update();
    }
    int widthWith(int padding) const {
        return qMax(targetSize(), textWidth(title(), type()) + tick() + 2 * px(padding));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Colours& c = colours();
        const bool isNow = state_ == State::Now;
        paintBox(painter, rect(),
                 isNow          ? c.accent
                 : underMouse() ? c.accentSoft
                                : c.window,
                 hasFocus() ? c.text : QColor(), 2, height());
        const int left = qMax(px(4), (width() - textWidth(title(), type()) - tick()) / 2);
        if (tick() > 0)
            paintMark(painter, QRect(left, 0, px(10), height()), Mark::Tick, c.muted);
        paintText(painter, rect().adjusted(left + tick(), 0, -px(2), 0), title(), type(),
                  isNow                   ? c.onStrong
                  : state_ == State::Past ? c.muted
                                          : c.text);
    }

private:
    Type type() const { return state_ == State::Now ? Type::Strong : Type::Small; }
    int tick() const { return state_ == State::Past ? px(13) : 0; }

    State state_ = State::Ahead;
};

PhaseBar::PhaseBar(Send send) : send_(std::move(send)), rest_(link("…", [this] { showAll(); })) {
    setRole(this, QAccessible::ToolBar);
    setMinimumSize(px(90), targetSize());
    rest_->setAccessibleName(words("All the phases"));
    rest_->setToolTip(plainTip(rest_->accessibleName()));
    rest_->setParent(this);
}

void PhaseBar::present(const view::Heading& heading) {
    if (heading.phases == phases_ && heading.sideName == sideName_)
        return;
    phases_ = heading.phases;
    side_ = heading.side;
    sideName_ = heading.sideName;
    while (chips_.size() < phases_.size()) {
        chips_ << new PhaseChip([this, index = chips_.size()] {
            if (phases_[index].state != State::Now)
                send_(ask::GoTo{phases_[index].moment});
        });
        chips_.last()->setParent(this);
    }
    QStringList spoken{heading.turn, sideName_};
    for (qsizetype index = 0; index < phases_.size(); ++index) {
        chips_[index]->present(phases_[index]);
        if (phases_[index].state == State::Now)
            spoken << phases_[index].name;
    }
    spoken.removeAll({});
    setAccessibleName(spoken.join(" · "));
    arrange();
    update();
}

int PhaseBar::sideWidth() const {
    return sideName_.isEmpty() ? 0 : qMin(textWidth(sideName_, Type::Strong), qMin(px(150), width() / 3)) + px(20);
}

int PhaseBar::widthOf(qsizetype first, qsizetype end, int padding) const {
    int wide = sideWidth() + px(2);
    for (qsizetype index = first; index < end; ++index)
        wide += chips_[index]->widthWith(padding) + px(phaseGap);
    return wide;
}

int PhaseBar::tightWidth() const {
    return widthOf(0, phases_.size(), tightestPadding);
}

void PhaseBar::arrange() {
    int padding = widestPadding;
    while (padding > tightestPadding && widthOf(0, phases_.size(), padding) > width())
        --padding;
    const qsizetype now =
        std::ranges::find(std::as_const(phases_), State::Now, &view::PhaseStep::state) - phases_.cbegin();
    qsizetype first = 0;
    qsizetype end = phases_.size();
    const int room = width() - (tightWidth() > width() ? targetSize() : 0);
    while (end - first > 1 && widthOf(first, end, padding) > room) {
        if (now - first >= end - 1 - now)
            ++first;
        else
            --end;
    }
    const int top = (height() - targetSize()) / 2;
    int left = sideWidth() + px(sideName_.isEmpty() ? 0 : 6);
    for (qsizetype index = 0; index < chips_.size(); ++index) {
        const bool shows = index >= first && index < end;
        chips_[index]->setVisible(shows);
        if (shows) {
            chips_[index]->setGeometry(left, top, qMin(chips_[index]->widthWith(padding), room - left), targetSize());
            left += chips_[index]->width() + px(phaseGap);
        }
    }
    rest_->setGeometry(qMin(left, room), top, targetSize(), targetSize());
    rest_->setVisible(end - first < phases_.size());
}

void PhaseBar::showAll() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const view::PhaseStep& step : std::as_const(phases_)) {
        QAction* item = menu->addAction(QString(step.name).replace(u'&', "&&"));
        item->setCheckable(step.state == State::Past);
        item->setChecked(true);
        item->setEnabled(step.state != State::Now);
        connect(
            item, &QAction::triggered, this, [this, moment = step.moment] { send_(ask::GoTo{moment}); },
            Qt::QueuedConnection);
    }
    menu->popup(rest_->mapToGlobal(rest_->rect().bottomLeft()));
}

void PhaseBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PhaseBar::paintEvent(QPaintEvent* /*event*/) {
    if (sideName_.isEmpty())
        return;
    QPainter painter(this);
    const QRect pill(0, (height() - targetSize()) / 2, sideWidth(), targetSize());
    paintBox(painter, pill, armyColour(side_));
    paintText(painter, pill.adjusted(px(6), 0, -px(6), 0), sideName_, Type::Strong, colours().onStrong,
              Qt::AlignHCenter);
}

} // namespace adjutant::ui
