#include "model/print/board_layout.h"

#include "model/print/board_heading.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace adjutant {
namespace {

using Kind = BoardPiece::Kind;

// In pixels at the normal text size.
constexpr int margin = 10;
constexpr int gap = 4;
constexpr int fightGap = 14;
constexpr int labelWidth = 88;
constexpr int narrowest = 60;
constexpr int lowest = 33;
constexpr int lowestWithName = 44;
constexpr int highest = 92;
constexpr int highestOnPaper = 50;
constexpr int whenScrolling = 48;
constexpr int lowRow = 28;
constexpr int lostLine = 22;
constexpr int lostType = 12;
constexpr int captionLine = 17;
constexpr int middlePadding = 7;
constexpr double widest = 2.4; // for its height
constexpr double tallest = 0.85;

/// A fight, or as much of one as a line of the board holds.
struct Stretch {
    const Fight* fight = nullptr;
    int first = 0;
    int columns = 0;
};

struct Shelf {
    QList<Stretch> stretches;
    int width = 0;
    int above = 0; ///< rows behind the first army's front
    int below = 2; ///< and from that front down
};

QString chipOf(const UnitLabel& character) {
    return u'+' + character.tag;
}

class Arranger {
public:
    Arranger(const Board& board, const BoardRoom& room, const BoardStyle& style)
        : board_(board), room_(room), style_(style), left_(px(margin)), width_(room.size.width() - (2 * left_)) {
        for (const Fight& fight : board.fights)
            for (const Fighter& fighter : fight.fighters)
                makeRoomFor(fighter.counter);
        for (std::size_t side = 0; side < board.sides.size(); ++side) {
            headings_.at(side) = headingHeight(board.sides.at(side), width_, style);
            for (const BoardCommand& command : board.sides.at(side).commands) {
                commands_ << &command;
                for (const Counter& counter : command.counters)
                    makeRoomFor(counter);
            }
        }
    }

    BoardLayout layout() {
        const QSize cell = bestCell();
        layout_.sizes = CounterSizes(cell, style_);
        const int needed = heightWith(cell);
        const int spare = room_.snug ? 0 : std::max(0, room_.size.height() - needed);
        layout_.height = needed + spare;
        y_ = px(gap + 2);
        addHeading(0);
        // Each army's first command is the nearest to the enemy.
        std::for_each(board_.sides[0].commands.rbegin(), board_.sides[0].commands.rend(),
                      [this](const BoardCommand& command) { addCommand(command, 0); });
        y_ += spare / 2;
        addMiddle();
        y_ += spare - (spare / 2);
        for (const BoardCommand& command : board_.sides[1].commands)
            addCommand(command, 1);
        addHeading(1);
        return layout_;
    }

private:
    int px(int atNormalSize) const { return style_.px(atNormalSize); }
    int pitch(int length) const { return length + px(gap); }
    int rowWidth() const { return width_ - px(labelWidth); }
    int perRow(int cellWidth) const { return std::max(1, pitch(rowWidth()) / pitch(cellWidth)); }
    int chipWidth(const UnitLabel& character, int type) const {
        return style_.width(chipOf(character), type, true) + px(6);
    }

    void makeRoomFor(const Counter& counter) {
        const CounterSizes least({px(narrowest), px(lowest)}, style_);
        const auto widthOf = [&](const QString& line) {
            return style_.width(line, least.leastType, true) + (2 * least.padding);
        };
        int chips = 0;
        for (const UnitLabel& character : counter.characters)
            chips += chipWidth(character, least.flagType) + px(2);
        needsNames_ = needsNames_ || chips > 0;
        leastWidth_ = std::max(leastWidth_, chips + px(12));
        if (counter.flags.isEmpty())
            return;
        const int whole = widthOf(counter.flags.first().text);
        const auto [upper, lower] = halvesOf(counter.flags.first().text);
        leastWidth_ = std::max(leastWidth_, chips > 0 ? whole : std::max(widthOf(upper), widthOf(lower)));
        leastSquatWidth_ = std::max(leastSquatWidth_, whole);
    }

    /// The word that leads them, and each tag.
    QList<int> lostWidths(const BoardCommand& command) const {
        QList<int> widths;
        if (!command.lost.isEmpty())
            widths << style_.width(words("Lost:##board"), px(lostType)) + px(2);
        for (const UnitLabel& unit : command.lost)
            widths << style_.width(unit.tag, px(lostType)) + px(8);
        return widths;
    }

    /// Each of lostWidths(), from the top left of the first counter: beside the last one if there is room, or below.
    QList<QRect> lostPlaces(const BoardCommand& command, QSize cell) const {
        const QList<int> widths = lostWidths(command);
        const auto count = static_cast<int>(command.counters.size());
        const int across = perRow(cell.width());
        const int rows = (count + across - 1) / across;
        const int used = count == 0 ? 0 : (((count - 1) % across) + 1) * pitch(cell.width());
        const bool beside = used + std::accumulate(widths.begin(), widths.end(), 0) <= rowWidth();
        QRect next(0, rows * pitch(cell.height()), 0, px(lostLine));
        if (beside)
            next = {used, std::max(0, rows - 1) * pitch(cell.height()), 0, count == 0 ? px(lowRow) : cell.height()};
        QList<QRect> places;
        for (const int width : widths) {
            if (next.left() > 0 && next.left() + width > rowWidth())
                next.moveTo(0, next.bottom() + 1);
            next.setWidth(width);
            places << next;
            next.translate(width, 0);
        }
        return places;
    }

    int rowsOf(const BoardCommand& command, int cellWidth) const {
        return (static_cast<int>(command.counters.size()) + perRow(cellWidth) - 1) / perRow(cellWidth);
    }

    int heightOf(const BoardCommand& command, QSize cell) const {
        const QList<QRect> lost = lostPlaces(command, cell);
        return std::max({rowsOf(command, cell.width()) * pitch(cell.height()), pitch(px(lowRow)),
                         lost.isEmpty() ? 0 : pitch(lost.last().bottom() + 1)});
    }

    QList<Shelf> shelvesFor(int cellWidth) const {
        const int room = width_ - (2 * px(middlePadding));
        const int across = std::max(1, pitch(room) / pitch(cellWidth));
        QList<Shelf> shelves;
        for (const Fight& fight : board_.fights) {
            const int parts = (fight.columns + across - 1) / across;
            const int each = (fight.columns + parts - 1) / parts;
            for (int first = 0; first < fight.columns; first += each) {
                const Stretch stretch{&fight, first, std::min(each, fight.columns - first)};
                const int width = (stretch.columns * pitch(cellWidth)) - px(gap);
                if (shelves.isEmpty() || shelves.last().width + px(fightGap) + width > room)
                    shelves << Shelf{.width = -px(fightGap)};
                Shelf& shelf = shelves.last();
                shelf.stretches << stretch;
                shelf.width += px(fightGap) + width;
                shelf.above = std::max(shelf.above, fight.frontRow);
                shelf.below = std::max(shelf.below, fight.rows - fight.frontRow);
            }
        }
        return shelves;
    }

    int middleHeight(QSize cell) const {
        int height = px(middlePadding);
        for (const Shelf& shelf : shelvesFor(cell.width()))
            height += ((shelf.above + shelf.below) * pitch(cell.height())) + px(captionLine) - px(gap);
        if (!board_.fights.isEmpty())
            return height;
        return room_.snug || scrolls_ ? 0 : cell.height();
    }

    int heightWith(QSize cell) const {
        int height = (2 * px(gap + 2)) + headings_[0] + headings_[1] + px(gap) + pitch(middleHeight(cell));
        for (const BoardCommand* command : commands_)
            height += heightOf(*command, cell);
        return height;
    }

    /// What it is worth, or 0 if it will not do.
    double merit(QSize cell) const {
        const bool squat = cell.height() < px(lowestWithName);
        if (cell.width() < leastWidth_ || (squat && (needsNames_ || cell.width() < leastSquatWidth_)) ||
            cell.width() > std::max(leastWidth_, rowWidth()) || heightWith(cell) > room_.size.height())
            return 0;
        const int across = pitch(width_ - (2 * px(middlePadding))) / pitch(cell.width());
        const bool cutsALine = std::ranges::any_of(board_.fights, [&](const Fight& f) { return f.columns > across; });
        const double useful = std::min<double>(cell.width(), cell.height() * widest);
        // A command is easiest to take in when it has one row.
        const auto wrapped = std::ranges::count_if(
            commands_, [&](const BoardCommand* command) { return rowsOf(*command, cell.width()) > 1; });
        return useful * cell.height() * (squat ? 0.3 : 1) * (cutsALine ? 0.5 : 1) * std::pow(0.78, wrapped);
    }

    QSize bestCell() {
        if (room_.settled && merit(room_.earlierCell) > 0)
            return room_.earlierCell;
        QSize best;
        double most = 0;
        const int top = px(room_.snug ? highestOnPaper : highest);
        const int inMiddle = width_ - (2 * px(middlePadding));
        for (int across = 1; (pitch(inMiddle) / across) - px(gap) >= leastWidth_; ++across) {
            for (const int room : {rowWidth(), inMiddle}) {
                const int width =
                    std::min((pitch(room) / across) - px(gap), std::max(leastWidth_, qRound(top * widest)));
                // The height needed grows with the counters', so the highest that fits is found by halving.
                int low = px(lowest);
                for (int high = std::min(top, qRound(width * tallest)); low < high;) {
                    const int height = (low + high + 1) / 2;
                    if (heightWith({width, height}) <= room_.size.height())
                        low = height;
                    else
                        high = height - 1;
                }
                const QSize cell(std::min(width, std::max({qRound(low * widest), leastWidth_, leastSquatWidth_})), low);
                if (const double worth = merit(cell); worth > most) {
                    most = worth;
                    best = cell;
                }
            }
        }
        if (most > 0)
            return room_.earlierCell.isValid() && merit(room_.earlierCell) >= 0.8 * most ? room_.earlierCell : best;
        scrolls_ = true;
        // Narrow enough, if the statuses allow, for a unit and those on its flanks to be seen together.
        int width = (pitch(rowWidth()) / perRow(leastWidth_)) - px(gap);
        const int mostAcross = std::max(1, pitch(inMiddle) / pitch(leastWidth_));
        for (const Fight& fight : board_.fights)
            width = std::min(width, (pitch(inMiddle) / std::min(fight.columns, mostAcross)) - px(gap));
        return {std::max(leastWidth_, width), px(whenScrolling)};
    }

    bool isOutlined(const RecordId& id) const { return !id.isEmpty() && room_.outlined.contains(id); }

    void addHeading(int side) {
        const auto index = static_cast<std::size_t>(side);
        const SideLabel& label = board_.sides.at(index);
        layout_.pieces << BoardPiece{Kind::Side, {left_, y_, width_, headings_.at(index)}, label.id, side, label};
        y_ += headings_.at(index) + (side == 0 ? px(gap) : 0);
    }

    void addCommand(const BoardCommand& command, int side) {
        const QSize cell = layout_.sizes.cell;
        const int height = heightOf(command, cell);
        const QRect label(left_, y_, px(labelWidth - gap), height - px(gap));
        layout_.pieces << BoardPiece{
            Kind::Command, label, command.id, side, static_cast<const CommandLabel&>(command), isOutlined(command.id)};
        const QPoint first(left_ + px(labelWidth), y_);
        const int across = perRow(cell.width());
        for (int at = 0; at < command.counters.size(); ++at) {
            const QPoint step((at % across) * pitch(cell.width()), (at / across) * pitch(cell.height()));
            addCounter({.counter = command.counters[at], .facing = side == 0 ? Facing::Down : Facing::Up},
                       {first + step, cell});
        }
        const QList<QRect> places = lostPlaces(command, cell);
        if (!places.isEmpty())
            layout_.pieces << BoardPiece{
                Kind::Caption, places.first().translated(first), {}, side, words("Lost:##board")};
        for (qsizetype at = 0; at < command.lost.size(); ++at) {
            const UnitLabel& unit = command.lost[at];
            layout_.pieces << BoardPiece{Kind::Lost, places[at + 1].translated(first), unit.id, side, unit};
        }
        y_ += height;
    }

    void addCounter(const Fighter& fighter, const QRect& box) {
        const Counter& counter = fighter.counter;
        const CounterSizes& sizes = layout_.sizes;
        const bool outlined =
            isOutlined(counter.id) || isOutlined(fighter.melee) ||
            std::ranges::any_of(counter.characters, [this](const auto& c) { return isOutlined(c.id); });
        const qsizetype at = layout_.pieces.size();
        layout_.pieces << BoardPiece{Kind::Counter, box, counter.id, counter.side, fighter, outlined};
        // One character has the foot of the counter, unless a status needs that.
        const bool alone = counter.characters.size() == 1 && counter.flags.isEmpty();
        for (const UnitLabel& character : counter.characters) {
            const int width = chipWidth(character, sizes.flagType);
            layout_.pieces[at].covered += alone ? 0 : width + px(2);
            const QRect chip(box.right() - layout_.pieces[at].covered, box.top() + sizes.tagLine, width,
                             sizes.nameLine);
            const QRect foot(box.left() + 1, box.bottom() - sizes.flagLine, box.width() - 2, sizes.flagLine);
            layout_.pieces << BoardPiece{Kind::Character, alone ? foot : chip, character.id, counter.side, character};
        }
    }

    void addStretch(const Stretch& stretch, QPoint front, int captionTop) {
        const QSize cell = layout_.sizes.cell;
        const Fight& fight = *stretch.fight;
        const int end = stretch.first + stretch.columns;
        const qsizetype firstPiece = layout_.pieces.size();
        for (const Fighter& fighter : fight.fighters)
            if (fighter.column >= stretch.first && fighter.column < end)
                addCounter(fighter, {front.x() + ((fighter.column - stretch.first) * pitch(cell.width())),
                                     front.y() + ((fighter.row - fight.frontRow) * pitch(cell.height())),
                                     (std::min(fighter.span, end - fighter.column) * pitch(cell.width())) - px(gap),
                                     cell.height()});
        QRect open; // a line has several melees, and only one is being fought
        for (const BoardPiece& piece : layout_.pieces.sliced(firstPiece))
            open |= piece.outlined && fight.state == Fight::State::ToFight ? piece.box : QRect();
        const bool now = !open.isNull();
        QString caption;
        if (now)
            caption = words("Now##fight");
        else if (end < fight.columns)
            caption = words("The line goes on below");
        else if (fight.state == Fight::State::Fought)
            caption = words("Fought");
        else if (fight.state == Fight::State::ToFight)
            caption = words("To fight");
        const QRect under(now ? open.left() - px(gap) : front.x() - px(gap), captionTop,
                          pitch(now ? pitch(open.width()) : stretch.columns * pitch(cell.width())),
                          px(captionLine - 3));
        if (!caption.isEmpty())
            layout_.pieces << BoardPiece{Kind::Caption, under, {}, 0, caption, now};
    }

    void addMiddle() {
        const QSize cell = layout_.sizes.cell;
        const QRect middle(left_, y_, width_, middleHeight(cell));
        if (!middle.isEmpty())
            layout_.pieces << BoardPiece{Kind::Middle, middle, {}, 0, board_.fights.isEmpty() ? room_.hint : QString()};
        int top = y_ + px(middlePadding);
        for (const Shelf& shelf : shelvesFor(cell.width())) {
            QPoint front(left_ + ((width_ - shelf.width) / 2), top + (shelf.above * pitch(cell.height())));
            top = front.y() + (shelf.below * pitch(cell.height())) - px(gap);
            for (const Stretch& stretch : shelf.stretches) {
                addStretch(stretch, front, top + px(3));
                front.rx() += (stretch.columns * pitch(cell.width())) - px(gap) + px(fightGap);
            }
            top += px(captionLine);
        }
        y_ += pitch(middle.height());
    }

    const Board& board_;
    const BoardRoom& room_;
    const BoardStyle& style_;
    int left_;
    int width_;
    int leastWidth_ = px(narrowest);
    int leastSquatWidth_ = 0;
    bool needsNames_ = false;
    bool scrolls_ = false;
    std::array<int, 2> headings_{};
    QList<const BoardCommand*> commands_;
    BoardLayout layout_;
    int y_ = 0;
};

} // namespace

CounterSizes::CounterSizes(QSize counter, const BoardStyle& style) : cell(counter) {
    const auto typeOf = [&](double ofHeight, double ofWidth, int least) {
        return std::max(style.px(least), qRound(std::min(cell.height() * ofHeight, cell.width() * ofWidth)));
    };
    tagType = typeOf(0.26, 0.205, 12);
    nameType = typeOf(0.22, 0.165, 11);
    flagType = typeOf(0.19, 0.155, 10);
    leastType = style.px(9);
    padding = std::max(style.px(3), std::min(cell.width() / 18, cell.height() / 10));
    tagLine = qRound(tagType * 1.42);
    nameLine = qRound(nameType * 1.24);
    flagLine = qRound(flagType * 1.35) + (cell.height() / 40);
    squat = cell.height() < style.px(lowestWithName);
}

QString BoardPiece::spoken() const {
    switch (kind) {
    case Kind::Side:
        return std::get<SideLabel>(content).spoken();
    case Kind::Command:
        return std::get<CommandLabel>(content).spoken();
    case Kind::Counter: {
        const auto& fighter = std::get<Fighter>(content);
        return fighter.against.isEmpty()
                   ? fighter.counter.spoken()
                   : words("%1. Fighting %2", fighter.counter.spoken(), fighter.against.join("; "));
    }
    case Kind::Character:
        return std::get<UnitLabel>(content).full();
    case Kind::Lost:
        return words("%1, lost##unit", std::get<UnitLabel>(content).full());
    case Kind::Middle:
    case Kind::Caption:
        break;
    }
    return std::get<QString>(content);
}

const BoardPiece* BoardLayout::find(const RecordId& id) const {
    const auto found = std::ranges::find(pieces, id, &BoardPiece::id);
    return id.isEmpty() || found == pieces.end() ? nullptr : &*found;
}

const BoardPiece* BoardLayout::at(const QPoint& point) const {
    const auto found = std::find_if(pieces.rbegin(), pieces.rend(), [&](const BoardPiece& piece) {
        return !piece.id.isEmpty() && piece.box.contains(point);
    });
    return found == pieces.rend() ? nullptr : &*found;
}

BoardLayout layOut(const Board& board, const BoardRoom& room, const BoardStyle& style) {
    return Arranger(board, room, style).layout();
}

} // namespace adjutant
