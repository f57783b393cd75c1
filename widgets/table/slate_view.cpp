#include "widgets/table/slate_view.h"

#include "widgets/common/painting.h"
#include "widgets/common/speech.h"
#include "widgets/table/slate_controls.h"
#include "widgets/table/slate_rows.h"
#include "widgets/table/stacking.h"
#include "widgets/table/why_panel.h"

#include <QScrollBar>

namespace adjutant::ui {
namespace {

constexpr int slateGap = 4;

QMargins slateMargins() {
    return {px(14), px(9), px(14), px(5)};
}

QString sentences(QStringList parts, const QString& between) {
    parts.removeAll({});
    return parts.join(between);
}

} // namespace

/// Each side's score in a combat, side by side.
class ScoreBoxes : public QWidget {
public:
    ScoreBoxes() { setRole(this, QAccessible::StaticText); }

    void present(const QList<view::Score>& scores) {
        setHidden(scores.isEmpty());
        if (std::exchange(scores_, scores) == scores)
            return;
        QStringList spoken;
        for (const view::Score& score : scores)
            spoken << sentences({words("%1: %2", score.name, score.score), score.parts}, ", ");
        setAccessibleName(spoken.join(u'\n'));
        update();
    }

    int heightForWidth(int width) const override {
        int height = px(34);
        for (const view::Score& score : scores_)
            height = qMax(height, lettering(score, width).height());
        return height + px(8);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QRect box(0, 0, boxWidth(width()), height());
        for (const view::Score& score : std::as_const(scores_)) {
            paintBox(painter, box, armyTint(score.side));
            const Lettering parts = lettering(score, width());
            Lettering all;
            all.place(parts, {box.left() + px(10), (height() - parts.height()) / 2});
            all.addLine({QString::number(score.score), sizedFont(26, QFont::Bold), armyColour(score.side)},
                        box.adjusted(0, 0, -px(9), 0), Qt::AlignRight);
            all.paint(painter, rect());
            box.translate(box.width() + px(8), 0);
        }
    }

private:
    int boxWidth(int width) const { return (width + px(8)) / qMax(1, static_cast<int>(scores_.size())) - px(8); }
    Lettering lettering(const view::Score& score, int width) const {
        const int room = qMax(px(40), boxWidth(width) - px(score.score > 9 ? 56 : 40));
        Lettering words({{score.name, sizedFont(13, QFont::DemiBold), colours().text}}, room);
        words.add({{score.parts, ui::font(Type::Small), colours().text}}, room);
        return words;
    }

    QList<view::Score> scores_;
};

SlateView::SlateView(const Send& send, const ShowRule& showRule)
    : odds_([this] { showOdds(); }), title_(paragraph()), subtitle_(paragraph({}, Type::Small, Ink::Muted)),
      area_(scrollingByHand(new QWidget, this)), rows_(new SlateRows(send)), why_(new WhyPanel(showRule)),
      scores_(new ScoreBoxes), soFar_(paragraph()), problem_(paragraph({}, Type::Strong, Ink::Bad)),
      call_(paragraph({}, Type::Strong, Ink::Accent)) {
    setObjectName("slate");
    setRole(this, QAccessible::Grouping);
    setFocusPolicy(send ? Qt::ClickFocus : Qt::NoFocus);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    title_->setFont(sizedFont(18, QFont::Bold));
    subtitle_->setFont(sizedFont(12));
    rows_->setParent(area_->widget());
    why_->setParent(area_->widget());
    connect(area_->verticalScrollBar(), &QScrollBar::valueChanged, rows_, &SlateRows::scrolledTo);
    why_->onReshaped = [this] { reshape(); };
    for (QWidget* part : head() + foot())
        part->setParent(this);
    if (send) {
        controls_ = new SlateControls(send, showRule, [this] { toggleWhy(); });
        controls_->setParent(this);
    }
}

QList<QWidget*> SlateView::head() const {
    return {title_, subtitle_};
}

QList<QWidget*> SlateView::foot() const {
    return {scores_, soFar_, problem_, call_};
}

void SlateView::present(const view::View& view, bool withKeypad) {
    if (!view.slate)
        return;
    if (view.slate->title != slate_.title)
        why_->setOpen(false);
    const auto hasBox = [](const view::Slate& slate, const auto& isIt) {
        return std::ranges::any_of(slate.rows,
                                   [&](const view::Row& row) { return std::ranges::any_of(row.cells, isIt); });
    };
    cursorWasInView_ = hasBox(*view.slate, [&](const view::Cell& now) {
        return now.hasCursor && hasBox(slate_, [&](const view::Cell& before) { return before.id == now.id; });
    });
    slate_ = *view.slate;
    withKeypad_ = withKeypad;
    hiddenUnits_ = view.hiddenUnits;
    armies_.clear();
    for (const auto& army : view.board.sides)
        armies_ << army.name;
    setAccessibleName(slate_.title);
    showText(title_, slate_.title);
    showText(subtitle_, slate_.subtitle);
    odds_.follow(slate_.rulings, hiddenUnits_);
    oddsShown_ = odds_.lines();
    rows_->present(slate_.rows, armies_, oddsShown_);
    why_->present(slate_, hiddenUnits_);
    scores_->present(slate_.scores);
    showText(soFar_, slate_.soFar);
    showText(problem_, slate_.problem);
    if (controls_)
        controls_->present(slate_, why_->isOpen(), withKeypad_);
    arrange();
    updateGeometry();
}

void SlateView::showCall() {
    // The odds are those of the next dice, which are not what the box at the end of a handful counts.
    const bool hasNoOdds = rows_->showsOddsOf(slate_.ruling) || slate_.choices || slate_.dieByDie == false;
    const QString odds = hasNoOdds ? QString() : oddsShown_.value(slate_.ruling);
    const QString call =
        slate_.choices ? sentences({slate_.choices->question, slate_.choices->hint}, " · ") : slate_.call;
    // Kept when it is empty, so that the keypad does not jump as the last box fills.
    const bool hasBoxes = std::ranges::any_of(slate_.rows, [](const view::Row& row) { return !row.cells.isEmpty(); });
    call_->setText(sentences({call, odds}, " · "));
    call_->setVisible(!call_->text().isEmpty() || (hasBoxes && controls_ && withKeypad_ && slate_.soFar.isEmpty()));
}

void SlateView::showOdds() {
    if (const auto lines = odds_.lines(); std::exchange(oddsShown_, lines) == lines)
        return;
    rows_->present(slate_.rows, armies_, oddsShown_);
    reshape();
}

void SlateView::toggleWhy(bool andOdds) {
    why_->setOpen(andOdds || !why_->isOpen());
    why_->present(slate_, hiddenUnits_);
    if (andOdds)
        why_->chartTheOdds();
    if (controls_)
        controls_->present(slate_, why_->isOpen(), withKeypad_);
    reshape();
}

void SlateView::reshape() {
    arrange();
    updateGeometry();
    if (onReshaped)
        onReshaped();
}

QWidget* SlateView::keyTaker() {
    QWidget* box = rows_->cursorBox();
    return box ? box : this;
}

bool SlateView::mustStayStill() const {
    return controls_ && controls_->isBeingTapped() && !slate_.choices &&
           (cursorWasInView_ || leastHeight(width()) <= height());
}

int SlateView::heightAround(int width) const {
    const QMargins edge = slateMargins();
    const int wide = width - edge.left() - edge.right();
    return edge.top() + heightAt(head(), wide, 0) + heightAt(why_, wide) + 2 * px(slateGap) +
           heightAt(foot(), wide, px(slateGap)) + heightAt(controls_, wide) + edge.bottom() + px(3);
}

int SlateView::leastHeight(int width) const {
    return heightAround(width) + rows_->heightAs(true, width - slateMargins().left() - slateMargins().right());
}

int SlateView::heightForWidth(int width) const {
    return heightAround(width) + rows_->heightAs(false, width - slateMargins().left() - slateMargins().right());
}

QSize SlateView::sizeHint() const {
    return {px(546), heightForWidth(isVisible() ? width() : px(546))};
}

void SlateView::arrange() {
    QRect room = rect().marginsRemoved(slateMargins()).adjusted(0, 0, 0, -px(3));
    const int wide = room.width();
    rows_->setDense(false);
    heightAt(rows_, wide); // which finds where the odds have room
    showCall();
    rows_->setDense(heightForWidth(width()) > height());
    // With large text the rows need the room more than the scores do, which then scroll with them.
    const int lacking = heightAround(width()) + heightAt(rows_, wide) - height();
    const bool isCramped = lacking > 0 && heightAt({rows_, why_}, wide, 0) - lacking < px(170);
    QList<QWidget*> pinned = foot();
    QList<QWidget*> scrolled{why_};
    for (QWidget* part : std::initializer_list<QWidget*>{soFar_, scores_}) {
        if (QWidget* home = isCramped ? area_->widget() : this; part->parentWidget() != home) {
            const bool hidden = part->isHidden();
            part->setParent(home);
            part->setHidden(hidden);
        }
        if (isCramped && pinned.removeOne(part))
            scrolled.prepend(part);
    }
    const int content = heightAt(rows_, wide) + heightAt(scrolled, wide, 0);
    stack(head(), room, 0);
    room.setTop(room.top() + px(slateGap));
    const int footHeight = heightAt(pinned, wide, px(slateGap)) + px(slateGap);
    if (controls_) {
        const int spare = room.height() - footHeight - qMin(content, px(100));
        const int height = controls_->heightWithin(spare, wide);
        controls_->setGeometry(room.left(), room.bottom() + 1 - height, wide, height);
        room.setBottom(room.bottom() - height);
    }
    area_->setGeometry(room.left(), room.top(), wide, qMax(0, room.height() - footHeight));
    room.setTop(room.top() + area_->height() + px(slateGap));
    stack(pinned, room, px(slateGap));

    rows_->fit(contentWidth(area_, content));
    QRect below(0, rows_->height(), rows_->width(), 0);
    stack(scrolled, below, 0);
    area_->widget()->resize(rows_->width(), below.top());
    QRect wanted = rows_->partToShow();
    if (!rows_->cursorBox() && isCramped && wanted.top() > rows_->height() / 2)
        wanted = {0, below.top() - 1, 1, 1};
    // The working begins under the last row, or under the one that is being typed if that is near enough.
    if (const int top = wanted.top(); why_->isOpen()) {
        wanted = why_->geometry().adjusted(0, -px(44), 0, 0);
        if (rows_->cursorBox() && why_->y() - top < area_->height() * 2 / 3)
            wanted.setTop(qMin(top, wanted.top()));
    }
    bringIntoView(area_, wanted);
    rows_->scrolledTo(area_->verticalScrollBar()->value());
}

void SlateView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void SlateView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), colours().card, colours().accent, 2, px(8));
}

} // namespace adjutant::ui
