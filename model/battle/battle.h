#pragma once

#include "model/army/army.h"
#include "model/base/chunked_list.h"
#include "model/base/snapshot.h"
#include "model/procedure/charts.h"

namespace adjutant {

enum class PhaseKind : std::uint8_t {
    Setup,    ///< before the first turn only
    Start,    ///< once a turn, before either side plays
    EachSide, ///< the first side plays all of these, then the second
    End,      ///< once a turn, after both
};

struct Phase {
    QString id;
    Text name;
    PhaseKind kind = PhaseKind::EachSide;

    bool operator==(const Phase&) const = default;
};

/// A place in the sequence of play.
struct Moment {
    int turn = 1;
    QString phase;
    SideId side; ///< empty in a phase that belongs to neither

    bool operator==(const Moment&) const = default;
};

/// Has its army's name and fields.
struct Side : Identified<SideId> {
    bool operator==(const Side&) const = default;
};

/// `Flank` is one that the players did not name. Left and right are the unit's own.
enum class Edge : std::uint8_t { Front, Flank, Rear, Left, Right };
inline constexpr std::array edgeIds{"front", "flank", "rear", "left", "right"};

constexpr bool isFlank(Edge edge) {
    return edge != Edge::Front && edge != Edge::Rear;
}

/// The front of `unit` against an edge of `enemy`. Two units have one contact at most.
struct Contact {
    UnitId unit; ///< the one that made it
    UnitId enemy;
    Edge edge = Edge::Front;
    Moment since{0};       ///< turn 0 if it is not known
    bool inferred = false; ///< from a melee that was stored as a list of units

    bool joins(const UnitId& one, const UnitId& other) const {
        return (unit == one && enemy == other) || (unit == other && enemy == one);
    }
    const UnitId& opponentOf(const UnitId& one) const { return one == unit ? enemy : unit; }
    /// The edge of that one of the two on which it is touched.
    Edge edgeOf(const UnitId& one) const { return one == enemy ? edge : Edge::Front; }
    bool operator==(const Contact&) const = default;
};

/// A melee: the units that contacts link together. It gives their rounds an id and fields.
struct Engagement : Identified<EngagementId> {
    UnitIds units;
    bool paired = true; ///< false for one from version 1 of the format, until its contacts have been inferred

    bool operator==(const Engagement&) const = default;
};

/// A ruling that the players owe.
struct Due {
    int id = 0;
    ProcedureId procedure;
    RecordId subject;
    Fields facts; ///< known to the ruling, such as the cause of a test
    Text why;

    bool operator==(const Due&) const = default;
};

namespace field {
inline const UnitField<Reference<UnitId>> lastTarget{"last-target", msg("Last target")};
/// The friend on its right in a line, as the board draws it.
inline const UnitField<Reference<UnitId>> beside{"beside", {}};
/// What a unit had when it was destroyed outright, and gets back if that mark is cleared.
inline const UnitField<Count> leftWhenRemoved{"left-when-removed", {}, 0, 9999};

inline const BattleField<Reference<SideId>> firstSide{"first-side", msg("Goes first")};
inline const BattleField<YesNo> dieByDie = YesNo{"die-by-die", msg("Die by die")}.hinted(
    msg("A box for each step of a handful of dice, and not only for its end."));
inline const BattleField<YesNo> callFaces =
    YesNo{"call-faces", msg("We call out faces")}.hinted(msg("A box for each die of a handful or a total."));
inline const BattleField<YesNo> rollForUs =
    YesNo{"roll-for-us", msg("Roll for us")}.hinted(msg("Enter on an empty dice field rolls. Off: your own dice."));
inline const BattleField<YesNo> showOdds = YesNo{"show-odds", msg("Show the odds")}.withDefault(true);
inline const BattleField<YesNo> clock{"clock", msg("A clock for each side")};
} // namespace field

/// The id under which a battle's own fields are set.
inline const BattleId wholeBattle{"battle"};

/// The whole state of a game at one moment, as a value. Its name is its title.
struct Battle : Identified<BattleId> {
    QString rules;
    Fields options;
    Charts charts;
    QList<Phase> phases;
    int lastTurn = 0;  ///< 0 if there is no limit
    QJsonObject sheet; ///< the players' scenario sheet, if any

    Moment now;
    QList<Side> sides;
    QList<Command> commands;
    ChunkedList<Unit> units;
    QList<Contact> contacts; ///< the oldest first
    QList<Engagement> engagements;
    ChunkedList<Due> dues;
    int lastId = 0; ///< of dues and engagements

    bool over = false;
    SideId winner; ///< a side, or empty for a draw or no verdict
    Text result;

    /// Null if there is none. A pointer lasts until the battle is next changed.
    const Record* find(const RecordId& recordId) const;
    const Unit* findUnit(const RecordId& recordId) const;
    const Engagement* findEngagement(const RecordId& recordId) const;
    const Due* findDue(int dueId) const;
    const Engagement* engagementOf(const UnitId& unitId) const;

    /// These throw an Error for an unknown id.
    Unit unit(const UnitId& unitId) const;
    Command command(const CommandId& commandId) const;
    Side side(const SideId& sideId) const;
    Engagement engagement(const EngagementId& engagementId) const;

    /// The side of a unit or command, a side itself, or empty.
    SideId sideOf(const RecordId& recordId) const;
    SideId enemyOf(const SideId& sideId) const;
    /// Of a side or a command, on the table or off it.
    QList<Unit> unitsOf(const RecordId& ownerId) const;
    QList<Command> commandsOf(const SideId& sideId) const;
    /// The units on the table that `wanted` accepts, in roster order.
    UnitIds onTable(const std::function<bool(const Unit&)>& wanted = {}) const;
    /// The same ids, with those that `likely` accepts in front.
    UnitIds likelyFirst(UnitIds unitIds, const std::function<bool(const Unit&)>& likely) const;
    /// Alternatives for a pick among units, commands, sides or engagements.
    QList<Alternative> choices(const RecordIds& ids) const;
    template <class IdType>
    QList<Alternative> choices(const QList<IdType>& ids) const {
        return choices(respelt<RecordId>(ids));
    }
    bool isDue(const ProcedureId& procedure, const RecordId& subject = {}) const;

    /// The phases of a turn, in order.
    QList<Moment> momentsOf(int turn) const;
    Moment momentAfter(const Moment& moment) const;
    Text phaseName(const QString& phaseId) const;
    /// "Turn 3 · Indian army · Firing".
    Text describe(const Moment& moment) const;
    Text nameOf(const RecordId& recordId) const;
    /// With its tag, for a unit.
    Text labelOf(const RecordId& recordId) const;

    QSet<QString> hiddenUnits() const;
    /// Words for the screen, with hidden units masked.
    QString say(const Text& text) const { return text.toString(hiddenUnits()); }

    template <class Q>
    typename Q::Type option(const Q& question) const {
        return question.in(options);
    }
    bool operator==(const Battle&) const = default;
};

} // namespace adjutant
