#pragma once

#include "model/battle/display_face.h"

#include <QPoint>

#include <array>

/// Both armies as the players are shown them: a diagram of who touches whom, which measures nothing. Its words are in
/// the reader's language, and it holds nothing of a hidden unit but its id and tag.
namespace adjutant {

namespace field {
/// The order of the fights, and of the counters in a command. Units that it leaves out follow in roster order.
inline const BattleField<UnitPicks> boardOrder{"board-order", msg("Order on the board")};
} // namespace field

struct CounterFlag {
    QString text;
    Tone tone = Tone::Plain;

    bool operator==(const CounterFlag&) const = default;
};

struct UnitLabel {
    UnitId id;
    QString tag;
    QString name;

    /// "R1 Scipio".
    QString full() const { return (tag + u' ' + name).trimmed(); }
    bool operator==(const UnitLabel&) const = default;
};

struct Counter : UnitLabel {
    int side = 0; ///< 0 for the first army
    bool hidden = false;
    bool inReserve = false;
    int left = 0;
    int outOf = 0; ///< 0 where only `left` is shown
    bool pips = false;
    QList<CounterFlag> flags;    ///< the worst first, which is the one that is painted
    QList<UnitLabel> characters; ///< who are with it, and have no counter of their own

    /// "16", "3/5", or "?" while it is hidden.
    QString figure() const;
    /// All of it, for a screen reader or a tooltip.
    QString spoken() const;
    bool operator==(const Counter&) const = default;
};

struct CommandLabel {
    CommandId id;
    QString name;
    QString state; ///< its order and points
    QString note;
    QString player;
    int strength = 0;
    int startStrength = 0;
    bool marksHalfway = false;

    QString spoken() const;
    bool operator==(const CommandLabel&) const = default;
};

struct BoardCommand : CommandLabel {
    QList<Counter> counters; ///< those that are not in a fight
    QList<UnitLabel> lost;

    bool operator==(const BoardCommand&) const = default;
};

struct BoardGauge {
    Gauge::Kind kind = Gauge::Kind::Fact;
    QString label;
    QString figure;
    QString reading;
    QStringList steps;
    double value = 0;
    double limit = 0;
    Tone tone = Tone::Plain;

    QString spoken() const;
    bool operator==(const BoardGauge&) const = default;
};

struct SideLabel {
    SideId id;
    QString name;
    QString player;
    QList<BoardGauge> gauges;

    QString spoken() const;
    bool operator==(const SideLabel&) const = default;
};

struct BoardSide : SideLabel {
    QList<BoardCommand> commands;

    bool operator==(const BoardSide&) const = default;
};

/// On the screen, where the first army looks down at the second.
enum class Facing : std::uint8_t { Down, Left, Up, Right };

/// By so many quarter turns.
Facing turned(Facing facing, int clockwise);
/// One cell that way.
QPoint ahead(Facing facing);

struct Fighter {
    Counter counter;
    int column = 0;
    int row = 0;
    int span = 1; ///< in columns: more when several enemies are on its front
    Facing facing = Facing::Down;
    bool overlaps = false; ///< it stands in the line, and touches no enemy
    QStringList against;   ///< "M1 Gauls, in its flank", for each enemy that it touches
    EngagementId melee;

    bool operator==(const Fighter&) const = default;
};

/// Units that contacts and neighbours link together, on a grid of their own.
struct Fight {
    enum class State : std::uint8_t { Waiting, ToFight, Fought }; ///< in this phase

    QList<Fighter> fighters; ///< by column, then by row
    QList<EngagementId> melees;
    int columns = 0;
    int rows = 0;
    int frontRow = 0; ///< the first army's; the second's is the next
    State state = State::Waiting;

    bool holds(const RecordId& unitOrMelee) const;
    bool operator==(const Fight&) const = default;
};

struct Board {
    std::array<BoardSide, 2> sides;
    QList<Fight> fights; ///< from left to right
    UnitIds order;       ///< of every unit

    /// Null for a unit that is lost, or is a character with another.
    const Counter* counter(const RecordId& unit) const;
    bool operator==(const Board&) const = default;
};

/// With no `hiddenUnits` it is the umpire's view.
Board boardOf(const RuleSet& rules, const Battle& battle, const QSet<QString>& hiddenUnits);
/// One unit's counter, whether or not the board has one for it.
Counter counterOf(const RuleSet& rules, const Battle& battle, const Unit& unit, const QSet<QString>& hiddenUnits);

/// The value of field::boardOrder after `moved` is dropped on `target`: it takes that counter's place in their command
/// or fight, or its fight takes the place of the other's. Empty if the two stand apart, as in different commands.
UnitIds rearranged(const Board& board, const UnitId& moved, const UnitId& target);

} // namespace adjutant
