#pragma once

#include "model/army/army.h"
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
    QString side; ///< empty in a phase that belongs to neither

    bool operator==(const Moment&) const = default;
};

/// Has its army's name and fields.
struct Side : Record {
    bool operator==(const Side&) const = default;
};

/// Units that fight each other. The round, flanks and supports are the rule set's fields.
struct Engagement : Record {
    QStringList units;

    bool operator==(const Engagement&) const = default;
};

/// A ruling that the players owe.
struct Due {
    int id = 0;
    QString procedure;
    QString subject;
    Fields facts; ///< known to the ruling, such as the cause of a test
    Text why;

    bool operator==(const Due&) const = default;
};

/// Settings of a battle, among its own fields.
namespace field {
inline const Words firstSide = Words{"first-side", msg("Goes first")}.withDefault({});
inline const YesNo rollForUs =
    YesNo{"roll-for-us", msg("Roll for us")}.hinted(msg("Enter on an empty dice field rolls. Off: your own dice."));
inline const YesNo showOdds = YesNo{"show-odds", msg("Show the odds")}.withDefault(true);
inline const YesNo clock{"clock", msg("A clock for each side")};
} // namespace field

/// The id under which a battle's own fields are set.
inline const QString wholeBattle = "battle";

/// The whole state of a game at one moment, as a value. Its name is its title.
struct Battle : Record {
    QString rules;
    Fields options;
    Charts charts;
    QList<Phase> phases;
    int lastTurn = 0;  ///< 0 if there is no limit
    QJsonObject sheet; ///< the players' scenario sheet, if any

    Moment now;
    QList<Side> sides;
    QList<Command> commands;
    QList<Unit> units;
    QList<Engagement> engagements;
    QList<Due> dues;
    int lastId = 0; ///< of dues and engagements

    bool over = false;
    QString winner; ///< a side, or empty for a draw or no verdict
    Text result;

    /// Null if there is none. A pointer lasts until the battle is next changed.
    const Record* find(const QString& recordId) const;
    const Unit* findUnit(const QString& unitId) const;
    const Due* findDue(int dueId) const;
    const Engagement* engagementOf(const QString& unitId) const;

    /// These throw an Error for an unknown id.
    Unit unit(const QString& unitId) const;
    Command command(const QString& commandId) const;
    Side side(const QString& sideId) const;
    Engagement engagement(const QString& engagementId) const;

    /// The side of a unit or command, a side itself, or empty.
    QString sideOf(const QString& recordId) const;
    QString enemyOf(const QString& sideId) const;
    /// Of a side or a command, on the table or off it.
    QList<Unit> unitsOf(const QString& ownerId) const;
    QList<Command> commandsOf(const QString& sideId) const;
    /// Ids of the units on the table that `wanted` accepts, in roster order.
    QStringList onTable(const std::function<bool(const Unit&)>& wanted = {}) const;
    /// The same ids, with those that `likely` accepts in front.
    QStringList likelyFirst(QStringList unitIds, const std::function<bool(const Unit&)>& likely) const;
    /// Alternatives for a Pick among units, commands, sides or engagements.
    QList<Alternative> choices(const QStringList& ids) const;
    bool isDue(const QString& procedure, const QString& subject = {}) const;

    /// The phases of a turn, in order.
    QList<Moment> momentsOf(int turn) const;
    Moment momentAfter(const Moment& moment) const;
    Text phaseName(const QString& phaseId) const;
    /// "Turn 3 · Indian army · Firing".
    Text describe(const Moment& moment) const;
    Text nameOf(const QString& recordId) const;
    /// With its tag, for a unit.
    Text labelOf(const QString& recordId) const;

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
