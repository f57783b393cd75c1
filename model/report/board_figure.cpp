#include "model/report/board_figure.h"

#include "model/battle/contact.h"
#include "model/print/board_painter.h"
#include "model/report/plot.h"

#include <QPainter>

namespace adjutant {
namespace {

/// Two of them fit a page, with their turns' words.
constexpr QSize room(780, 440);

Board boardWithout(const RuleSet& rules, const Battle& then, const QSet<QString>& hidden) {
    Battle battle = paired(rules, then);
    battle.dues.clear();
    battle.contacts.removeIf([&](const Contact& c) { return hidden.contains(c.unit) || hidden.contains(c.enemy); });
    for (Engagement& melee : battle.engagements)
        melee.units.removeIf([&](const UnitId& unit) { return hidden.contains(unit); });
    for (Unit& unit : battle.units)
        if (hidden.contains(unit.id) || hidden.contains(unit.get(field::beside)))
            unit.fields.remove(field::beside.key);
    Board board = boardOf(rules, battle, hidden);
    for (BoardSide& side : board.sides)
        for (BoardCommand& command : side.commands)
            command.counters.removeIf([](const Counter& counter) { return counter.hidden; });
    for (Fight& fight : board.fights)
        fight.state = Fight::State::Waiting;
    return board;
}

} // namespace

QMap<int, Board> boardsByTurn(const RuleSet& rules, const Journal& journal) {
    QMap<int, int> lastEntries;
    int turn = journal.start().now.turn;
    for (const int sequence : journal.inForce()) {
        // A correction or a note has the moment of the entry that it is about.
        turn = std::max(turn, journal.entry(sequence).moment.turn);
        lastEntries.insert(turn, sequence);
    }
    const QSet<QString> hidden = journal.battle().hiddenUnits();
    QMap<int, Board> boards;
    for (auto last = lastEntries.cbegin(); last != lastEntries.cend(); ++last)
        boards.insert(last.key(), boardWithout(rules, journal.after(*last), hidden));
    return boards;
}

Text fightsOn(const Board& board) {
    QStringList fights;
    for (const Fight& fight : board.fights) {
        std::array<QList<Text>, 2> tags;
        for (const Fighter& fighter : fight.fighters)
            if (!fighter.overlaps)
                tags.at(static_cast<std::size_t>(fighter.counter.side)) << toText(fighter.counter.tag);
        fights << words("%1 against %2", Text::list(tags[0]), Text::list(tags[1]));
    }
    return fights.isEmpty() ? Text() : msg("Still fighting: %1.", fights.join("; "));
}

BoardFigure::BoardFigure(const Board& board) {
    style_.setFont(PlotStyle::paperFont());
    layout_ = layOut(board, {.size = room, .snug = true}, style_);
}

QSize BoardFigure::size() const {
    return {room.width(), layout_.height};
}

void BoardFigure::paint(QPainter& painter) const {
    style_.fillBox(painter, {{}, size()}, style_.paper, style_.track, 1, style_.px(8));
    paintBoard(painter, layout_, style_);
}

QImage BoardFigure::image(double scale) const {
    QImage picture(size() * scale, QImage::Format_RGB32);
    picture.fill(style_.paper);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    paint(painter);
    return picture;
}

} // namespace adjutant
