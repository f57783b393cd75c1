#include "widgets/table/top_bar.h"

#include "model/battle/clock.h"
#include "widgets/common/painting.h"
#include "widgets/table/roster_view.h"

#include <QDateTime>
#include <QMouseEvent>
#include <QTimer>
#include <QToolTip>

namespace adjutant::ui {

/// The side to play, and its phases. Those far from the present one shrink to their number when there is no room.
class PhaseBar : public QWidget {
public:
    explicit PhaseBar(std::function<void(const Moment&)> goTo) : goTo_(std::move(goTo)) {
        setMinimumSize(px(90), px(36));
        setCursor(Qt::PointingHandCursor);
    }

    void present(const Battle& battle) {
        const QString reading = battle.describe(battle.now).toString();
        if (std::exchange(over_, battle.over) == battle.over && reading == accessibleName())
            return;
        const QList<Moment> moments = battle.momentsOf(battle.now.turn);
        const qsizetype now = moments.indexOf(battle.now);
        // In a phase that belongs to neither, the side shown is the one that plays next, or played last.
        SideId side;
        for (qsizetype index = 0; index < moments.size(); ++index)
            if (!moments[index].side.isEmpty() && (index <= now || side.isEmpty()))
                side = moments[index].side;
        steps_.clear();
        for (const Moment& moment : moments) {
            if (moment == battle.now)
                current_ = battle.over ? moments.size() : steps_.size();
            if (moment.side.isEmpty() || moment.side == side)
                steps_ << Step{moment, battle.phaseName(moment.phase).toString()};
        }
        side_ = battle.now.side.isEmpty() || battle.over ? QString() : battle.side(side).name;
        colour_ = sideColour(battle, side);
        setAccessibleName(reading);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Colours& c = colours();
        const int sideWidth = side_.isEmpty() ? 0 : qMin(textWidth(side_, Type::Strong) + px(26), width() * 2 / 5);
        if (sideWidth > 0) {
            const QRect pill(0, (height() - px(28)) / 2, sideWidth, px(28));
            paintBox(painter, pill, colour_, {}, 0, px(6));
            paintText(painter, pill.adjusted(px(8), 0, -px(8), 0), side_, Type::Strong, c.onStrong, Qt::AlignHCenter);
        }
        layOut(sideWidth + px(10));
        for (qsizetype index = 0; index < steps_.size(); ++index) {
            const Step& step = steps_[index];
            if (step.box.isEmpty())
                continue;
            const bool isNow = index == current_;
            paintBox(painter, step.box, isNow ? c.accent : c.window, {}, 0, px(18));
            QRect room = step.box.adjusted(px(4), 0, -px(4), 0);
            if (index < current_) {
                paintMark(painter, step.named ? QRect(room.left() + px(4), room.top(), px(14), room.height()) : room,
                          Mark::Tick, c.muted);
                room.adjust(px(16), 0, 0, 0);
            }
            if (step.named || index > current_)
                paintText(painter, room, step.named ? step.name : QString::number(index + 1),
                          isNow ? Type::Strong : Type::Body,
                          isNow              ? c.onStrong
                          : index < current_ ? c.muted
                                             : c.text,
                          Qt::AlignHCenter);
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        for (const Step& step : QList(steps_))
            if (step.box.contains(event->pos()))
                goTo_(step.moment);
    }

    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip)
            return QWidget::event(event);
        const auto* help = static_cast<QHelpEvent*>(event);
        for (const Step& step : std::as_const(steps_))
            if (step.box.contains(help->pos()))
                QToolTip::showText(help->globalPos(), plainTip(step.name));
        return true;
    }

private:
    struct Step {
        Moment moment;
        QString name;
        QRect box;
        bool named = false;
    };

    void layOut(int left) {
        const int gap = px(4);
        const auto widthOf = [this](qsizetype index) {
            return textWidth(steps_[index].name, index == current_ ? Type::Strong : Type::Body) +
                   px(index < current_ ? 38 : 24);
        };
        int spare = width() - left - static_cast<int>(steps_.size()) * (targetSize() + gap);
        const bool onlyCurrent = current_ < steps_.size() && spare < widthOf(current_) - targetSize();
        // The present phase is named first, then those to come, then those that are past.
        for (qsizetype turn = 0; turn < steps_.size(); ++turn) {
            const qsizetype index = current_ + turn < steps_.size() ? current_ + turn : steps_.size() - 1 - turn;
            spare -= widthOf(index) - targetSize();
            steps_[index].named = spare >= 0 || index == current_;
        }
        for (qsizetype index = 0; index < steps_.size(); ++index) {
            Step& step = steps_[index];
            const int wide =
                onlyCurrent && index != current_ ? 0 : qMin(step.named ? widthOf(index) : targetSize(), width() - left);
            step.box = {left, (height() - px(34)) / 2, wide, px(34)};
            left += wide > 0 ? wide + gap : 0;
        }
    }

    std::function<void(const Moment&)> goTo_;
    QList<Step> steps_;
    qsizetype current_ = 0;
    bool over_ = false;
    QString side_;
    QColor colour_;
};

Text turnOf(const Battle& battle) {
    return battle.lastTurn > 0 ? msg("Turn %1 of %2", battle.now.turn, battle.lastTurn)
                               : msg("Turn %1", battle.now.turn);
}

TopBar::TopBar(const Table& table, const Actions& actions)
    : table_(table), turn_(label({}, Type::Title)), title_(label({}, Type::Small, Ink::Muted)),
      phases_(new PhaseBar(actions.goTo)), undo_(new Button(words("Undo"), actions.undo)),
      redo_(new Button(words("Redo"), actions.redo)), next_(new Button(words("Next phase"), actions.next)),
      menu_(new Button(words("Menu"), actions.menu)), tick_(new QTimer(this)) {
    auto* heading = new QVBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(turn_);
    heading->addWidget(title_);
    title_->setMaximumWidth(px(230));
    line()->addLayout(heading);
    line()->addSpacing(8);
    line()->addWidget(phases_, 1);
    for (Button* button : {undo_, redo_, next_, menu_})
        line()->addWidget(button);
    redo_->setToolTip(plainTip(QKeySequence(Qt::CTRL | Qt::Key_Y).toString(QKeySequence::NativeText)));
    tick_->setInterval(1000);
    connect(tick_, &QTimer::timeout, this, [this] { showClock(); });
}

void TopBar::present() {
    const Battle& battle = table_.battle();
    const Journal& journal = table_.session.journal();
    const bool roomy = isRoomy(this);
    turn_->setText((roomy ? turnOf(battle) : msg("Turn %1", battle.now.turn)).toString());
    title_->setVisible(roomy || battle.get(field::clock));
    phases_->present(battle);
    undo_->setEnabled(journal.undoTarget().has_value());
    undo_->setDetail(roomy ? QKeySequence(Qt::CTRL | Qt::Key_Z).toString(QKeySequence::NativeText) : QString());
    undo_->setToolTip(undo_->isEnabled()
                          ? plainTip(battle.say(msg("Undo: %1", journal.entry(journal.inForce().last()).title)))
                          : QString());
    redo_->setVisible(roomy && journal.redoTarget().has_value());
    next_->setEnabled(!battle.over);
    next_->setTitle(roomy ? words("Next phase") : words("Next"));
    next_->setDetail(roomy ? words("PgDown##key") : QString());
    showClock();
}

void TopBar::showClock() {
    const Battle& battle = table_.battle();
    if (!battle.get(field::clock) || battle.over)
        tick_->stop();
    else if (!tick_->isActive())
        tick_->start();
    if (!battle.get(field::clock)) {
        title_->setText(battle.name);
        return;
    }
    const auto taken = timeTaken(table_.session.journal(), QDateTime::currentMSecsSinceEpoch());
    QStringList times;
    for (const Side& side : battle.sides) {
        const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(taken.value(side.id)).count();
        const QString who = side.get(field::player).isEmpty() ? side.name : side.get(field::player);
        times << QString("%1 %2:%3")
                     .arg(who.section(u' ', 0, 0).left(9), QString::number(seconds / 60),
                          QString::number(seconds % 60).rightJustified(2, u'0'));
    }
    title_->setText(times.join(" · "));
}

void TopBar::hideEvent(QHideEvent* /*event*/) {
    tick_->stop();
}

} // namespace adjutant::ui
