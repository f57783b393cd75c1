#include "widgets/table/top_bar.h"

#include "model/battle/clock.h"
#include "widgets/common/painting.h"
#include "widgets/table/lettering.h"
#include "widgets/table/phase_bar.h"
#include "widgets/table/table_keys.h"

#include <QDateTime>
#include <QTimer>

namespace adjutant::ui {

TopBar::TopBar(const Journal& journal, const Send& send, const std::function<void()>& showMenu)
    : journal_(journal), turn_(label({}, Type::Title)), title_(label({}, Type::Small, Ink::Muted)),
      phases_(new PhaseBar(send)), undo_(new Button(words("Undo"), [send] { send(ask::Undo{}); })),
      redo_(new Button(words("Redo"), [send] { send(ask::Redo{}); })),
      next_(new Button(words("Next"), [send] { send(ask::Next{}); })), menu_(new Button(words("Menu"), showMenu)),
      tick_(new QTimer(this)) {
    line()->setContentsMargins(14, 6, 14, 7);
    line()->setSpacing(6);
    auto* heading = new QVBoxLayout;
    heading->setSpacing(0);
    turn_->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred); // the phases give way first
    heading->addWidget(turn_);
    heading->addWidget(title_);
    title_->setFont(sizedFont(12));
    line()->addLayout(heading);
    line()->addSpacing(10);
    line()->addWidget(phases_, 1);
    // Redo comes and goes on the left, so that Undo stays under the pointer.
    for (Button* button : {redo_, undo_, next_, menu_})
        line()->addWidget(button);
    undo_->setToolTip(plainTip(nameOf(shortcut::undo)));
    redo_->setToolTip(plainTip(nameOf(shortcut::redo)));
    next_->setToolTip(plainTip(words("PgDown##key")));
    tick_->setInterval(1000);
    connect(tick_, &QTimer::timeout, this, [this] { showClock(); });
}

void TopBar::present(const view::View& view) {
    next_->setEnabled(!view.over);
    if (std::exchange(heading_, view.heading) != view.heading) {
        turn_->setText(heading_.turn);
        phases_->present(heading_);
        undo_->setEnabled(heading_.canUndo);
        fitButtons();
    }
    showClock();
}

void TopBar::fitButtons() {
    // The phases' names matter more than those of the keys.
    const bool namesKeys = width() - phases_->tightWidth() >= px(heading_.canRedo ? 570 : 500);
    undo_->setDetail(namesKeys ? nameOf(shortcut::undo) : QString());
    next_->setDetail(namesKeys ? words("PgDown##key") : QString());
    redo_->setVisible(heading_.canRedo && width() >= px(880));
    turn_->setFont(ui::font(width() >= px(880) ? Type::Title : Type::Strong));
}

void TopBar::showClock() {
    const Battle& battle = journal_.battle();
    const bool hasClock = battle.get(field::clock);
    if (!hasClock || battle.over || !isVisible())
        tick_->stop();
    else if (!tick_->isActive())
        tick_->start();
    title_->setVisible(hasClock || width() >= px(880));
    title_->setMaximumWidth(px(hasClock ? 230 : 130));
    if (!hasClock) {
        title_->setText(heading_.title);
        return;
    }
    const auto taken = timeTaken(journal_, QDateTime::currentMSecsSinceEpoch());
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

void TopBar::resizeEvent(QResizeEvent* /*event*/) {
    fitButtons();
    showClock();
}

} // namespace adjutant::ui
