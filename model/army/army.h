#pragma once

#include "model/army/field.h"

namespace adjutant {

/// What units, commands, sides, engagements and battles share.
struct Record {
    QString name;
    Fields fields;

    bool operator==(const Record&) const = default;
};

template <class IdType>
struct Identified : Record {
    IdType id;

    template <FieldOf<IdType> F>
    typename F::Type get(const F& field) const {
        return field.in(fields);
    }
    template <FieldOf<IdType> F>
    void set(const F& field, const typename F::Type& value) {
        fields.insert(field.key, field.write(value));
    }
    bool operator==(const Identified&) const = default;
};

/// Fields that mean the same in every rule set.
namespace field {
/// Strength points, models, cohesion or stands.
inline const UnitField<Count> strength{"strength", msg("Strength"), 0, 9999};
inline const UnitField<Count> startStrength{"start-strength", msg("Starting strength"), 0, 9999};
/// The whole unit's cost as an imported roster states it, which then stands in for the rule set's own sum.
inline const UnitField<Measure> statedPoints{"stated-points", msg("Points as stated"), -1e6, 1e6};
inline const UnitField<Count> arrives =
    Count{"arrives", msg("Arrives on turn"), 0, 999}.hinted(msg("0: there from the start"));
inline const UnitField<YesNo> startsHidden{"hidden", msg("Starts hidden")};
inline const UnitField<Words> notes = Words{"notes", msg("Private notes")}.withDefault({});
/// On a character: the unit that he is with.
inline const UnitField<Reference<UnitId>> joined{"joined", msg("Is with")};
inline const SideField<Words> player = Words{"player", msg("Player")}.withDefault({});
} // namespace field

/// Statuses that mean the same in every rule set.
namespace status {
inline const StatusId hidden{"hidden"};
inline const StatusId reserve{"reserve"};
inline const StatusId merged{"merged"};
/// Held exactly while nothing is left.
inline const StatusId destroyed{"destroyed"};
} // namespace status

struct Status {
    int throughTurn = 0; ///< it lapses when this turn ends; 0 if it does not
    bool offTable = false;

    bool operator==(const Status&) const = default;
};

struct Unit : Identified<UnitId> {
    QString tag;
    QString type; ///< the troop type that it was made from, if any
    CommandId command;
    SideId side;                     ///< in a battle
    QMap<StatusId, Status> statuses; ///< in a battle

    int strength() const { return get(field::strength); }
    int startStrength() const { return get(field::startStrength); }
    bool is(const StatusId& status) const { return statuses.contains(status); }
    bool onTable() const;
    bool operator==(const Unit&) const = default;
};

/// A command or corps, named after its commander.
struct Command : Identified<CommandId> {
    SideId side; ///< in a battle

    bool operator==(const Command&) const = default;
};

struct Army : Identified<SideId> {
    QString rules;
    QList<Command> commands;
    QList<Unit> units;

    /// Gives an id to every command and unit, a command to every unit, and a tag to each unit whose own is missing or
    /// is in `takenTags`. A tag is a letter for the command and a number. Those given are added to `takenTags`.
    void tidy(QSet<QString>& takenTags);
    void tidy();
    bool operator==(const Army&) const = default;
};

/// Something to start a unit from. Its fields are copied into the unit.
struct TroopType {
    QString id;
    Text name;
    Fields fields;

    Unit muster() const;
};

/// Reads resources/troops/SET.json; nothing if there is no such file.
QList<TroopType> loadTroopTypes(const QString& ruleSet);

/// The first of "K1", "K2"… that is not taken.
QString freeTag(const QString& letters, const QSet<QString>& takenTags);

Text toText(const Record& record);
/// Masked while the unit is hidden.
Text toText(const Unit& unit);

QJsonObject toJson(const Unit& unit);
QJsonObject toJson(const Command& command);
QJsonObject toJson(const Army& army);
Unit unitFromJson(const QJsonObject& json);
Command commandFromJson(const QJsonObject& json);
Army armyFromJson(const QJsonObject& json);

} // namespace adjutant
