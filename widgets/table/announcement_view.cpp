#include "widgets/table/announcement_view.h"

#include "model/table/telling.h"
#include "widgets/common/painting.h"
#include "widgets/common/speech.h"

#include <QPaintEvent>

namespace adjutant::ui {
namespace {

Lettering large(const view::Said& said, int width, bool compact) {
    const Colours& c = colours();
    const bool isNarrow = compact || width < px(300);
    const int headline = isNarrow ? 18 : said.headline.size() > 40 ? 20 : 24;
    Lettering words({{said.headline, sizedFont(headline, QFont::Bold), c.text}}, width);
    words.add(
        withBoldFigures({said.instruction, sizedFont(isNarrow || said.instruction.size() > 220 ? 14 : 16), c.text}),
        width, px(3));
    words.add({{compact ? QString() : said.footnote, sizedFont(12), c.muted}}, width, px(2));
    return words;
}

/// Its footnote is left out where it would take another line.
Lettering small(const view::Said& said, int width, bool compact) {
    const Colours& c = colours();
    const int size = compact || width < px(300) ? 14 : 16;
    const bool runsOn =
        !said.instruction.isEmpty() && !said.headline.isEmpty() && said.headline.back().isLetterOrNumber();
    const QList<Run> runs = QList<Run>{{said.headline + (runsOn ? "." : ""), sizedFont(size, QFont::Bold), c.text}} +
                            withBoldFigures({said.instruction, sizedFont(size), c.text});
    const Lettering bare(runs, width);
    const Lettering noted(
        runs + QList<Run>{{said.footnote.isEmpty() ? QString() : "· " + said.footnote, sizedFont(12), c.muted}}, width);
    return noted.height() > bare.height() ? bare : noted;
}

/// After the first, results that ask nothing of the players share a paragraph.
QList<view::Said> gathered(const QList<view::Said>& announcement) {
    const auto isSlight = [](const view::Said& said) {
        return said.gravity <= Gravity::Routine && said.instruction.isEmpty();
    };
    QList<view::Said> paragraphs;
    for (const view::Said& said : announcement) {
        if (paragraphs.size() < 2 || !isSlight(said) || !isSlight(paragraphs.last())) {
            paragraphs << said;
            continue;
        }
        view::Said& last = paragraphs.last();
        last = {.side = last.side == said.side ? last.side : -1, .headline = last.headline + " · " + said.headline};
    }
    return paragraphs;
}

} // namespace

AnnouncementView::AnnouncementView() {
    setObjectName("announcement");
    setRole(this, QAccessible::Notification);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

bool AnnouncementView::present(const QList<view::Said>& announcement) {
    if (std::exchange(whole_, announcement) == announcement)
        return false;
    said_ = gathered(announcement);
    laidOutFor_ = -1;
    setAccessibleName(spoken(announcement));
    updateGeometry();
    update();
    return !said_.isEmpty();
}

void AnnouncementView::fitWithin(QSize room) {
    const bool wasCompact = compact_;
    const auto setCompact = [this](bool compact) {
        if (std::exchange(compact_, compact) != compact)
            laidOutFor_ = -1;
    };
    setCompact(false);
    setCompact(heightForWidth(room.width()) > room.height());
    if (compact_ != wasCompact)
        update();
}

void AnnouncementView::layOut(int width) const {
    if (std::exchange(laidOutFor_, width) == width)
        return;
    words_ = {};
    tops_.clear();
    const int room = qMax(px(60), width - px(32));
    for (const view::Said& said : said_) {
        const bool isFirst = tops_.isEmpty();
        tops_ << (isFirst ? 0 : words_.height() + px(3));
        words_.place(isFirst ? large(said, room, compact_) : small(said, room, compact_),
                     {px(20), tops_.last() + px(isFirst ? 9 : 3)});
    }
}

int AnnouncementView::heightForWidth(int width) const {
    layOut(width);
    return said_.isEmpty() ? 0 : words_.height() + px(10);
}

QSize AnnouncementView::sizeHint() const {
    const int wide = laidOutFor_ > 0 ? laidOutFor_ : px(546);
    return {wide, heightForWidth(wide)};
}

void AnnouncementView::paintEvent(QPaintEvent* event) {
    if (said_.isEmpty())
        return;
    layOut(width());
    QPainter painter(this);
    const Colours& c = colours();
    paintBox(painter, rect(), said_.first().gravity == Gravity::Grave ? c.warningSoft : c.card, c.border, 1, px(8));
    for (qsizetype index = 0; index < said_.size(); ++index) {
        painter.setClipRect(0, tops_[index], px(7), tops_.value(index + 1, height()) - tops_[index]);
        paintBox(painter, QRect(0, 0, px(20), height()), armyColour(said_[index].side), {}, 0, px(8));
    }
    painter.setClipping(false);
    words_.paint(painter, event->region());
}

} // namespace adjutant::ui
