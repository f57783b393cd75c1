#include "widgets/review/timeline.h"

#include "widgets/common/painting.h"

#include <QMouseEvent>
#include <QStyle>

#include <algorithm>

namespace adjutant::ui {

Timeline::Timeline() {
    setOrientation(Qt::Horizontal);
    setAccessibleName(words("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(px(44));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QAbstractSlider::valueChanged, this, [this](int stop) {
        if (onMove)
            onMove(stops_.at(stop).sequence);
    });
}

void Timeline::present(const ReviewedBattle& battle) {
    const Journal& journal = battle.journal();
    stops_ = {{0, journal.start().now}};
    for (const int sequence : journal.inForce()) {
        const Entry& entry = journal.entry(sequence);
        const bool isRemark =
            entry.kind == EntryKind::Star || (entry.kind == EntryKind::Note && !entry.targets.isEmpty());
        Moment moment = stops_.last().moment;
        for (const Effect& change : entry.effects)
            if (const auto* set = std::get_if<effect::SetMoment>(&change))
                moment = set->moment;
        if (!isRemark)
            stops_ << Stop{sequence, moment, journal.isStarred(sequence),
                           entry.turningPoint && !journal.isCorrected(sequence)};
    }
    const QSignalBlocker quiet(this);
    setRange(0, static_cast<int>(stops_.size()) - 1);
    setPageStep(std::max(1, maximum() / 20));
    marks_ = {};
    update();
}

int Timeline::stopOf(int sequence) const {
    return static_cast<int>(std::ranges::upper_bound(stops_, sequence, {}, &Stop::sequence) - stops_.begin()) - 1;
}

void Timeline::showEntry(int sequence) {
    const QSignalBlocker quiet(this);
    setValue(stopOf(sequence));
}

int Timeline::stepFrom(int sequence, Stride stride, int direction) const {
    const auto begins = [&](int stop) {
        const Moment& before = stops_[stop - 1].moment;
        const Moment& moment = stops_[stop].moment;
        return stride == Stride::Entry || (stride == Stride::Phase && moment != before) ||
               (stride == Stride::Turn && moment.turn != before.turn);
    };
    int stop = stopOf(sequence);
    // From an undone entry, the stop before it is already one step back.
    if (direction > 0 || stops_[stop].sequence == sequence)
        stop += direction;
    while (stop > 0 && stop < maximum() && !begins(stop))
        stop += direction;
    return stops_[std::clamp(stop, 0, maximum())].sequence;
}

QRect Timeline::track() const {
    return {px(10), px(17), width() - px(20), px(6)};
}

int Timeline::xOf(qsizetype stop) const {
    return track().left() + QStyle::sliderPositionFromValue(0, maximum(), static_cast<int>(stop), track().width());
}

void Timeline::paintMarks(QPainter& painter) const {
    const Colours& c = colours();
    const QRect bar = track();
    int labelsEnd = -width();
    int marksEnd = -width();
    int starsEnd = -width();
    for (qsizetype stop = 0; stop < stops_.size(); ++stop) {
        const Stop& here = stops_.at(stop);
        const bool beginsTurn = stop == 0 || here.moment.turn != stops_.at(stop - 1).moment.turn;
        if (!beginsTurn && !here.starred && !here.marked)
            continue;
        const int x = xOf(stop);
        if (beginsTurn && x > labelsEnd) {
            painter.fillRect(x, bar.bottom() + px(3), 1, px(14), c.field);
            const QRect box(x + px(4), bar.bottom() + px(3), px(60), px(16));
            labelsEnd = x + px(16) + paintText(painter, box, QString::number(here.moment.turn), Type::Caption, c.muted);
        }
        if (here.starred && x > starsEnd) {
            paintMark(painter, QRect(x - px(8), 0, px(16), px(16)), Mark::Star, c.warning);
            marksEnd = x + px(7);
            starsEnd = x + px(12);
        } else if (here.marked && x > marksEnd) {
            painter.fillRect(x - px(1), px(8), px(2), px(6), c.muted);
            marksEnd = x + px(3);
        }
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    if (marks_.size() != size() * devicePixelRatio()) {
        marks_ = blankPicture(size(), devicePixelRatio(), Qt::transparent);
        QPainter onMarks(&marks_);
        paintMarks(onMarks);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, marks_);
    const Colours& c = colours();
    const QRect bar = track();
    const int handle = xOf(value());
    paintBox(painter, bar, c.track, {}, 0, px(3));
    paintBox(painter, QRect(bar.topLeft(), QPoint(handle, bar.bottom())), c.accent, {}, 0, px(3));
    const int radius = px(hasFocus() ? 9 : 7);
    paintBox(painter, QRect(handle - radius, bar.center().y() + 1 - radius, 2 * radius, 2 * radius), c.card, c.accent,
             px(hasFocus() ? 4 : 2), radius);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        setValue(QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - track().left(), track().width()));
}

} // namespace adjutant::ui
