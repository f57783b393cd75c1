#include "widgets/table/table_body.h"

#include "widgets/common/speech.h"
#include "widgets/table/announcement_view.h"
#include "widgets/table/choice_list.h"
#include "widgets/table/phase_panel.h"
#include "widgets/table/quick_entry_bar.h"
#include "widgets/table/recent_log.h"
#include "widgets/table/slate_view.h"
#include "widgets/table/stacking.h"

namespace adjutant::ui {
namespace {

constexpr int bodyGap = 8;

/// Gives it the top of `room`; hides it for a height of 0.
void placeAtTop(QWidget* widget, QRect& room, int height) {
    widget->setVisible(height > 0);
    if (height <= 0)
        return;
    widget->setGeometry(room.left(), room.top(), room.width(), height);
    room.setTop(room.top() + height + bodyGap);
}

int withGap(int height) {
    return height > 0 ? height + bodyGap : 0;
}

void replace(QWidget*& place, QWidget* widget, QWidget* parent) {
    if (place == widget)
        return;
    if (widget) {
        if (widget->parentWidget() != parent)
            widget->setParent(parent);
        widget->show();
    }
    QWidget* old = std::exchange(place, widget);
    // Qt would pass the focus on, and a screen reader would name whatever came next.
    if (QWidget* focused = parent->window()->focusWidget();
        old && focused && (old == focused || old->isAncestorOf(focused)))
        focused->clearFocus();
    if (old)
        old->hide();
}

} // namespace

TableBody::TableBody(const Send& send, const ShowRule& showRule, const RuleSet& rules, QWidget* board)
    : send_(send), board_(board), passed_(paragraph({}, Type::Small, Ink::Muted)), announcement_(new AnnouncementView),
      announcementArea_(scrollingByHand(announcement_, this)), waitingCaption_(caption(words("Waiting##rulings"))),
      waiting_(new ChoiceList([this](int index) { send_(waitingActions_.value(index).command); })),
      phase_(new PhasePanel(send, showRule, rules)), log_(new RecentLog(send)), warning_(new WarningStrip(send)),
      quick_(new QuickEntryBar(send)) {
    setRole(passed_, QAccessible::Notification);
    passed_->setContentsMargins(px(6), 0, 0, 0);
    waiting_->setObjectName("waiting");
    for (QWidget* part :
         std::initializer_list<QWidget*>{board_, passed_, waitingCaption_, waiting_, phase_, log_, warning_, quick_})
        part->setParent(this);
}

void TableBody::cover(QWidget* page) {
    replace(page_, page, this);
    board_->setHidden(page != nullptr);
}

void TableBody::setPanel(QWidget* panel, bool takesAllTheHeight) {
    panelIsTall_ = takesAllTheHeight;
    replace(panel_, panel, this);
}

void TableBody::present(const view::View& view, bool steady) {
    steady_ = steady;
    hasPassed_ = passed_->accessibleName() != view.heading.passed && !view.heading.passed.isEmpty();
    passed_->setAccessibleName(view.heading.passed);
    passed_->setText(view.heading.passed.isEmpty() ? QString() : "✓ " + view.heading.passed);
    // A notification that appears is read out without being asked.
    hasPassed_ = hasPassed_ && passed_->isVisible();
    warnsAgain_ = view.warning && warning_->isVisible();
    hasNews_ = announcement_->present(view.announcement);
    if (hasNews_)
        bringIntoView(announcementArea_, {0, 0, 1, 1});
    waitingActions_ = view.prompt ? QList<view::Action>() : view.waiting;
    waiting_->present(choicesOf(waitingActions_));
    phase_->present(view, panel_ == nullptr);
    log_->present(view.log);
    warning_->present(view.warning);
    quick_->present(view.quickEntry);
    arrange();
}

void TableBody::speakNews() {
    if (std::exchange(hasPassed_, false))
        speak(passed_);
    if (std::exchange(hasNews_, false))
        speak(announcement_);
    if (std::exchange(warnsAgain_, false))
        speak(warning_);
}

bool TableBody::isTight() const {
    return width() < px(880) || height() < px(520);
}

int TableBody::leastForSlate(int width, int room) const {
    const auto* slate = dynamic_cast<const SlateView*>(panel_);
    if (!slate)
        return 0;
    const int roomy = slate->heightForWidth(width);
    return roomy <= room ? roomy : slate->leastHeight(width);
}

void TableBody::placeNews(QRect& room, int liked, int most) {
    const int top = room.top();
    placeAtTop(passed_, room, passed_->text().isEmpty() ? 0 : passed_->heightForWidth(room.width()));
    if (!passed_->isHidden())
        room.setTop(room.top() - bodyGap / 2);
    if (!steady_)
        announcement_->fitWithin({room.width(), qMin(liked - (room.top() - top), most)});
    const int wanted = announcement_->heightForWidth(room.width());
    // It is never hidden, or a screen reader would read it once as it appeared, and again as news.
    announcementArea_->setGeometry(room.left(), room.top(), room.width(), qMin(wanted, most));
    room.setTop(room.top() + withGap(announcementArea_->height()));
    const int wide = contentWidth(announcementArea_, wanted);
    announcement_->resize(wide, announcement_->heightForWidth(wide));
}

int TableBody::captionWidth() const {
    return waitingCaption_->sizeHint().width() + px(12);
}

TableBody::Column TableBody::shareColumn(const QRect& room, int quick) const {
    const int wide = room.width();
    const int warning = heightAt(warning_, wide);
    // A warning takes the log's room first, so that the slate stays as it is.
    const int leastLog = isTight() ? 0 : RecentLog::heightOf(2);
    const int foot = quick + withGap(warning);
    const int reserved = qMax(foot, QuickEntryBar::lineHeight() + (isTight() ? 0 : withGap(RecentLog::heightOf(1))));

    const int label = captionWidth();
    int waiting = waitingActions_.isEmpty() || panelIsTall_ ? 0 : waiting_->heightForWidth(wide - label);
    const int free = room.height() - reserved - bodyGap;
    const int wanted = !panel_        ? px(140)
                       : panelIsTall_ ? free
                       : steady_      ? panel_->height()
                                      : panel_->heightForWidth(wide);
    waiting = qMin(waiting, qMax(free - wanted - bodyGap, isTight() && panel_ ? 0 : targetSize()));
    waiting = waiting < targetSize() ? 0 : waiting_->heightWithin(waiting, wide - label);
    // A slate closes up its rows to leave the log a line, but takes that, and what waits, rather than scroll.
    const int whole = room.height() - foot - bodyGap;
    if (const int least = leastForSlate(wide, whole - withGap(waiting));
        least > whole - withGap(waiting) && least <= whole)
        waiting = 0;
    const int usual = free - withGap(waiting);
    const int utmost = whole - withGap(waiting);
    const int panel = panel_ ? qMin(wanted, qBound(usual, steady_ ? wanted : leastForSlate(wide, usual), utmost)) : 0;

    const int rest = room.height() - withGap(panel) - withGap(waiting) - foot;
    const int phaseRoom = rest - withGap(leastLog) - bodyGap;
    int phase =
        panel_ ? phase_->heightWithin(phaseRoom, wide) : qMax(px(60), qMin(phaseRoom, phase_->heightForWidth(wide)));
    int log = qMin(rest - withGap(phase) - bodyGap, RecentLog::heightOf(qMax<qsizetype>(2, log_->lineCount())));
    log = log < RecentLog::heightOf(1) ? 0 : log;
    const int spare = rest - withGap(phase) - withGap(log);
    if (phase > 0 && (!panel_ || phase == phase_->heightForWidth(wide)))
        phase += spare;
    else if (log > 0)
        log += spare;
    return {panel, waiting, phase, log, warning, foot};
}

void TableBody::placeColumn(QRect room) {
    const int quick = qMin(quick_->heightForWidth(room.width()), room.height() * 2 / 3);
    // What quick entry will do lies over the log and the reminders, so that nothing moves while a line is typed. Where
    // it would hide more than those, the rest makes way.
    Column column = shareColumn(room, QuickEntryBar::lineHeight());
    if (quick > QuickEntryBar::lineHeight() &&
        (column.warning > 0 || withGap(column.panel) + withGap(column.waiting) + quick > room.height()))
        column = shareColumn(room, quick);
    const auto [panel, waiting, phase, log, warning, foot] = column;
    const int label = captionWidth();
    if (panel_)
        placeAtTop(panel_, room, qMax(1, panel));
    waitingCaption_->setVisible(waiting > 0);
    waitingCaption_->setGeometry(room.left() + px(6), room.top(), label - px(6), targetSize());
    room.adjust(label, 0, 0, 0);
    placeAtTop(waiting_, room, waiting);
    room.adjust(-label, 0, 0, 0);
    placeAtTop(phase_, room, phase);
    room.setTop(room.bottom() + 1 - foot - withGap(log));
    const int logTop = room.top();
    placeAtTop(log_, room, log);
    placeAtTop(warning_, room, warning);
    // It leaves no sliver of the log above it.
    const int top = room.bottom() + 1 - quick;
    const bool cutsLog = log > 0 && top < room.top() && top > logTop && top - logTop < RecentLog::heightOf(1);
    room.setTop(cutsLog ? logTop : top);
    placeAtTop(quick_, room, room.height());
}

void TableBody::arrange() {
    QRect left = rect().marginsRemoved({10, bodyGap, 10, bodyGap});
    QWidget* onTheLeft = page_ ? page_ : board_;
    if (wide_) {
        for (QWidget* part : std::initializer_list<QWidget*>{passed_, panel_, waitingCaption_, waiting_, phase_, log_})
            if (part)
                part->hide();
        announcementArea_->resize(0, 0);
        const int warning = heightAt(warning_, left.width());
        placeAtTop(onTheLeft, left, left.height() - withGap(warning) - withGap(QuickEntryBar::lineHeight()));
        placeAtTop(warning_, left, warning);
        placeAtTop(quick_, left, QuickEntryBar::lineHeight());
        return;
    }
    QRect column = left;
    column.setLeft(column.right() + 1 -
                   (isTight() ? qMin(qBound(px(430), width() * 3 / 5, px(546)), width() * 7 / 10)
                              : qBound(px(500), width() * 2 / 5, px(640))));
    left.setRight(column.left() - 11);
    if (isTight()) {
        // The board keeps room for both sides of the open fight.
        const int most =
            qMax(left.height() / 4, qMin(left.height() - px(panel_ ? 165 : 120), left.height() * 55 / 100));
        placeNews(left, most, most);
    } else {
        const int most = column.height() * 30 / 100;
        const int free = column.height() - withGap(QuickEntryBar::lineHeight()) - bodyGap -
                         (waitingActions_.isEmpty() ? 0 : withGap(targetSize()));
        placeNews(column, free - leastForSlate(column.width(), free - most), most);
    }
    placeColumn(column);
    onTheLeft->setGeometry(left);
}

void TableBody::resizeEvent(QResizeEvent* /*event*/) {
    steady_ = false;
    if (onResized)
        onResized();
    arrange();
}

} // namespace adjutant::ui
