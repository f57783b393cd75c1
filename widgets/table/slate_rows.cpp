#include "widgets/table/slate_rows.h"

#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/speech.h"

#include <QPaintEvent>

namespace adjutant::ui {
namespace {

using view::Cell;

/// Around a box, for the cursor's glow.
int halo() {
    return px(3);
}

QString joined(QStringList parts, const QString& between) {
    parts.removeAll({});
    return parts.join(between);
}

QString nameOf(const view::Party& party) {
    return joined({party.tag, party.name}, " ");
}

QString spoken(const view::Row& row) {
    QStringList parts{nameOf(row.who),     row.who.note,     row.who.factor,
                      nameOf(row.against), row.against.note, row.against.factor};
    for (const auto& [heading, figure] : row.scores)
        parts << heading + u' ' + figure;
    return joined(parts << row.result << row.remark, ", ");
}

void paintBook(QPainter& painter, const QRect& box, const QColor& ink) {
    const QRect page(box.left(), box.center().y() - px(5), px(8), px(12));
    for (const int shift : {0, page.width() - 1})
        paintBox(painter, page.translated(shift, 0), colours().card, ink, 1, px(2));
}

} // namespace

class SlateBox : public QWidget {
public:
    SlateBox(const Send& send, QWidget* parent) : QWidget(parent), send_(send) {
        setObjectName("box");
        if (send_)
            setCursor(Qt::PointingHandCursor);
    }

    const Cell& cell() const { return cell_; }

    void present(const Cell& cell, const view::Row& row) {
        const bool isSecond = row.opposed && cell.side == row.against.side;
        const QString name = joined({nameOf(isSecond ? row.against : row.who), cell.label}, ": ");
        setRole(this, cell.kind == Cell::Kind::Choice ? QAccessible::ComboBox : QAccessible::EditableText);
        if (name != accessibleName()) {
            setAccessibleName(name);
            setToolTip(plainTip(name));
        }
        if (const QString about = spoken(row); about != accessibleDescription())
            setAccessibleDescription(about);
        setSpokenValue(this, cell.text);
        setFocusPolicy(cell.hasCursor && send_ ? Qt::TabFocus : Qt::NoFocus);
        if (cell != cell_ || row.passed != passed_)
            update();
        cell_ = cell;
        passed_ = row.passed;
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {
        if (send_)
            send_(ask::Focus{cell_.id});
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Colours& c = colours();
        const bool isBook = cell_.kind == Cell::Kind::Book;
        const bool isIdle = cell_.state == Box::State::Moot || (passed_ && !cell_.hasCursor);
        const bool isStale = cell_.state == Box::State::Stale;
        // The cursor passes over a usual answer, so its box must catch the eye by itself.
        const bool isUsual = cell_.state == Box::State::Suggested && cell_.kind == Cell::Kind::Choice;
        const bool isLit = cell_.hasCursor || cell_.state == Box::State::Filled || isUsual;
        QColor edge = cell_.side < 0 || isUsual ? c.accent : armyColour(cell_.side);
        if (isBook || isStale)
            edge = c.warning;
        else if (!isLit && cell_.initial.isEmpty())
            edge = c.field;
        const QRect box = rect().marginsRemoved({halo(), halo(), halo(), halo()});
        const int radius = px(isBook ? 2 : 6);
        if (cell_.hasCursor) {
            QColor glow = c.accent;
            glow.setAlpha(110);
            paintBox(painter, rect(), glow, {}, 0, radius + halo());
        }
        const QColor fill = isIdle                    ? c.window
                            : isBook || isStale       ? c.warningSoft
                            : cell_.rolled || isUsual ? c.accentSoft
                                                      : c.card;
        paintBox(painter, box, fill, isIdle ? c.border : edge, isLit && !isIdle ? px(2) : 1, radius);
        if (cell_.rolled)
            paintBox(painter, QRect(box.right() - px(9), box.top() + px(4), px(6), px(6)), c.accent, {}, 0, px(3));
        painter.setFont(sizedFont(9, QFont::Bold));
        painter.setPen(armyColour(cell_.side));
        paintLine(painter, {box.left() + px(4), box.top() + px(2), px(20), px(11)}, cell_.initial, Qt::AlignLeft);

        QRect room = box.adjusted(px(3), 0, -px(3), 0);
        const bool isWideBook = isBook && box.width() > px(60);
        const bool inWords = isWideBook || cell_.kind == Cell::Kind::Choice || cell_.kind == Cell::Kind::Words;
        if (isWideBook) {
            paintBook(painter, room.adjusted(px(6), 0, 0, 0), c.warning);
            room.adjust(px(24), 0, 0, 0);
        } else if (isBook && cell_.text.isEmpty() && !isIdle) {
            paintBook(painter, box.adjusted((box.width() - px(15)) / 2, 0, 0, 0), c.warning);
        } else if (cell_.kind == Cell::Kind::Choice) {
            room.adjust(0, 0, -px(16), 0);
            paintMark(painter, QRect(room.right(), room.top(), px(14), room.height()), Mark::Down, c.muted);
        }
        QString text = cell_.text;
        if (text.isEmpty())
            text = isIdle ? "–" : isWideBook ? words("Your book") : QString();
        const bool isFaint =
            isIdle || isStale || cell_.text.isEmpty() || (cell_.state == Box::State::Suggested && !isUsual);
        QFont face = inWords || text.size() > 3
                         ? ui::font(isFaint ? Type::Body : Type::Strong)
                         : sizedFont(text.size() > 2 ? 16 : 20, isFaint ? QFont::Normal : QFont::Bold);
        face.setStrikeOut(isStale);
        painter.setFont(face);
        painter.setPen(isFaint ? c.muted : c.text);
        paintLine(painter, room, text, Qt::AlignHCenter);
    }

private:
    const Send& send_;
    Cell cell_;
    bool passed_ = false;
};

/// Over the rows and their boxes.
class PinnedHeading : public QWidget {
public:
    using QWidget::QWidget;

    Lettering words;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), colours().card);
        painter.fillRect(0, height() - 1, width(), 1, colours().track);
        words.paint(painter, rect());
    }
};

SlateRows::SlateRows(Send send) : send_(std::move(send)), pinned_(new PinnedHeading(this)) {
    pinned_->hide();
    setObjectName("slate-rows");
    setRole(this, QAccessible::Grouping);
}

void SlateRows::present(const QList<view::Row>& rows, const QStringList& armies, const QHash<int, QString>& odds) {
    if (rows == rows_ && armies == armies_ && odds == odds_)
        return;
    rows_ = rows;
    armies_ = armies;
    odds_ = odds;
    for (auto& each : layouts_)
        each.first = -1;
    QStringList lines;
    for (const view::Row& row : rows) {
        const bool isFirst = &row == rows.constData() || (&row - 1)->ruling != row.ruling;
        lines << joined({spoken(row), isFirst ? odds.value(row.ruling) : QString()}, ", ");
    }
    setAccessibleDescription(lines.join(u'\n'));
}

const SlateLayout& SlateRows::layOut(bool dense, int width) const {
    auto& [madeFor, made] = layouts_.at(dense ? 1 : 0);
    if (std::exchange(madeFor, width) != width)
        made = layOutSlate(rows_, armies_, odds_, width, dense);
    return made;
}

void SlateRows::setDense(bool dense) {
    dense_ = dense;
}

int SlateRows::heightAs(bool dense, int width) const {
    const int height = layOut(dense, width).height;
    return height > 0 ? height + px(dense ? 2 : 1) : 0;
}

void SlateRows::fit(int width) {
    resize(width, heightForWidth(width));
    if (const SlateLayout before = std::exchange(fitted_, arrangement()); before.rules == fitted_.rules)
        update(fitted_.words.changesFrom(before.words));
    else
        update();
    while (boxes_.size() < arrangement().cells.size())
        boxes_ << new SlateBox(send_, this);
    for (qsizetype index = 0; index < boxes_.size(); ++index) {
        if (index < arrangement().cells.size()) {
            const SlateLayout::Place& place = arrangement().cells.at(index);
            boxes_[index]->present(place.cell, rows_.at(place.row));
            boxes_[index]->setGeometry(place.box.marginsAdded({halo(), halo(), halo(), halo()}));
        }
        // Else Qt would pass the focus on, and a screen reader would name whatever came next.
        if (index >= arrangement().cells.size())
            boxes_[index]->clearFocus();
        boxes_[index]->setVisible(index < arrangement().cells.size());
    }
}

const SlateLayout::Heading* SlateRows::headingAbove(int top) const {
    const auto found = std::ranges::find_if(arrangement().headings, [top](const SlateLayout::Heading& heading) {
        return heading.top < top && top < heading.end;
    });
    return found == arrangement().headings.cend() ? nullptr : &*found;
}

void SlateRows::scrolledTo(int top) {
    const SlateLayout::Heading* heading = headingAbove(top);
    pinned_->setVisible(heading != nullptr);
    if (!heading)
        return;
    const int height = heading->words.height() + px(2) + 1;
    pinned_->words = heading->words;
    pinned_->setGeometry(0, qMin(top, heading->end - height), width(), height);
    pinned_->raise();
    pinned_->update();
}

QWidget* SlateRows::cursorBox() const {
    const auto found =
        std::ranges::find_if(boxes_, [](const SlateBox* box) { return !box->isHidden() && box->cell().hasCursor; });
    return found == boxes_.end() ? nullptr : *found;
}

QRect SlateRows::partToShow() const {
    const QList<QRect>& rows = arrangement().rows;
    const bool isBegun = std::ranges::any_of(
        arrangement().cells, [](const SlateLayout::Place& place) { return place.cell.state == Box::State::Filled; });
    QRect part = rows.value(isBegun ? rows.size() - 1 : 0);
    for (const SlateLayout::Place& place : arrangement().cells) {
        if (!place.cell.hasCursor)
            continue;
        part = rows[place.row].united(rows.value(place.row + 1));
        part.setTop(qMax(part.top(), place.box.top() - px(24)));
    }
    if (const SlateLayout::Heading* heading = headingAbove(part.top()))
        part.setTop(part.top() - heading->words.height() - px(2));
    return part.adjusted(0, -halo(), 0, halo());
}

void SlateRows::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    for (const int rule : std::as_const(fitted_.rules))
        painter.fillRect(0, rule, width(), 1, colours().track);
    fitted_.words.paint(painter, event->region());
}

} // namespace adjutant::ui
