#pragma once

#include "model/print/board_style.h"
#include "model/table/board.h"

#include <variant>

/// Where everything on the board goes, for the screen and for the report. It needs a QGuiApplication, for its fonts.
namespace adjutant {

/// The sizes of a counter's parts, which follow its own.
struct CounterSizes {
    CounterSizes() = default;
    CounterSizes(QSize counter, const BoardStyle& style);

    QSize cell;
    int padding = 0;
    int tagType = 0;
    int nameType = 0;
    int flagType = 0;
    int leastType = 0;
    int tagLine = 0; ///< its foot, from the counter's top
    int nameLine = 0;
    int flagLine = 0;
    bool squat = false; ///< a flag takes the place of the name

    bool operator==(const CounterSizes&) const = default;
};

/// One thing that is painted, with all that decides how it looks.
struct BoardPiece {
    enum class Kind : std::uint8_t { Middle, Caption, Side, Command, Counter, Character, Lost };

    Kind kind = Kind::Caption;
    QRect box;
    RecordId id; ///< empty for what is only to be read
    int side = 0;
    std::variant<QString, SideLabel, CommandLabel, Fighter, UnitLabel> content;
    bool outlined = false; ///< a caption is bold
    int covered = 0;       ///< of a counter's name, by its characters

    QString spoken() const;
    bool operator==(const BoardPiece&) const = default;
};

struct BoardLayout {
    QList<BoardPiece> pieces; ///< in the order of reading, and of painting
    CounterSizes sizes;
    int height = 0; ///< more than the room's if it must scroll

    const BoardPiece* find(const RecordId& id) const;
    const BoardPiece* at(const QPoint& point) const;
};

struct BoardRoom {
    QSize size;
    RecordIds outlined;
    QSize earlierCell;    ///< kept while it is nearly the best, so that the counters do not change size at every move
    QString hint;         ///< for the middle, while nobody fights
    bool settled = false; ///< no unit has changed places, so `earlierCell` is kept if it fits at all
    bool snug = false;    ///< no higher than it need be, as on paper
};

/// Counters are as large as the room allows, and never too narrow for a status.
BoardLayout layOut(const Board& board, const BoardRoom& room, const BoardStyle& style);

} // namespace adjutant
