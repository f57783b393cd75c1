#include "widgets/table/recent_log.h"

#include "widgets/common/painting.h"
#include "widgets/common/speech.h"

#include <QMouseEvent>

namespace adjutant::ui {
namespace {

constexpr int lineHeight = 21;
constexpr int logMargin = 6;

} // namespace

RecentLog::RecentLog(Send send) : send_(std::move(send)) {
    setObjectName("recent-log");
    setRole(this, QAccessible::StaticText);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(words("Log"));
}

void RecentLog::present(const QList<view::LogLine>& lines) {
    if (std::exchange(lines_, lines) == lines)
        return;
    QStringList spoken{words("Log")};
    for (const view::LogLine& line : lines)
        spoken << (line.dice.isEmpty() ? line.text : words("%1 · %2", line.dice, line.text));
    setAccessibleName(spoken.join(u'\n'));
    update();
}

int RecentLog::heightOf(qsizetype lines) {
    return 2 * px(logMargin) + static_cast<int>(lines) * px(lineHeight);
}

QRect RecentLog::placeOf(qsizetype line) const {
    const qsizetype shown = qMin<qsizetype>(lines_.size(), (height() - 2 * px(logMargin)) / px(lineHeight));
    const auto place = static_cast<int>(line - (lines_.size() - shown));
    return place < 0 ? QRect()
                     : QRect(px(14), px(logMargin) + place * px(lineHeight), width() - px(28), px(lineHeight));
}

void RecentLog::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Colours& c = colours();
    paintBox(painter, rect(), c.card, c.border, 1, px(8));
    if (lines_.isEmpty()) {
        painter.setFont(ui::font(Type::Small));
        painter.setPen(c.muted);
        paintParagraph(painter, rect().adjusted(px(14), px(logMargin + 2), -px(14), 0),
                       words("Every ruling and roll will be here, saved as you play. Press ? for the keys."));
    }
    for (qsizetype index = 0; index < lines_.size(); ++index) {
        const view::LogLine& line = lines_.at(index);
        QRect room = placeOf(index);
        if (room.isEmpty())
            continue;
        if (line.starred) {
            room.adjust(0, 0, -px(20), 0);
            paintMark(painter, QRect(room.right(), room.top(), px(20), room.height()), Mark::Star, c.warning);
        }
        const QColor ink = line.corrected ? c.muted : c.text;
        if (!line.dice.isEmpty())
            room.adjust(
                paintText(painter, room.adjusted(0, 0, -room.width() * 2 / 3, 0), line.dice, Type::Strong, ink) + px(8),
                0, 0, 0);
        QFont face = ui::font(Type::Small);
        face.setStrikeOut(line.corrected);
        painter.setFont(face);
        painter.setPen(ink);
        const bool isWhole = line.brief.isEmpty() || textWidth(line.text, Type::Small) <= room.width();
        paintLine(painter, room, isWhole ? line.text : line.brief, Qt::AlignLeft);
    }
}

void RecentLog::mouseReleaseEvent(QMouseEvent* event) {
    for (qsizetype index = 0; index < lines_.size(); ++index) {
        if (placeOf(index).contains(event->pos())) {
            send_(ask::ShowEntry{lines_.at(index).sequence});
            return;
        }
    }
}

} // namespace adjutant::ui
