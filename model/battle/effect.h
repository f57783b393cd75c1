#pragma once

#include "model/battle/battle.h"

#include <variant>

namespace adjutant {

/// The whole vocabulary of change. A battle is the fold of these, so opening one never runs a rule.
namespace effect {

/// Besides fields proper, `key` may be "name", and for a unit or command "side", and for a unit "command" or "tag".
struct SetField {
    RecordId record;
    QString key;
    Value value; ///< none removes the field
    bool operator==(const SetField&) const = default;
};
/// Losses are sums and not settings, so that an old one can be taken back without disturbing later ones.
struct AddToField {
    RecordId record;
    QString key;
    int amount = 0;
    bool operator==(const AddToField&) const = default;
};
struct SetStatus {
    UnitId unit;
    StatusId id;
    std::optional<Status> status; ///< nothing clears it
    bool operator==(const SetStatus&) const = default;
};
struct SetMoment {
    Moment moment;
    bool operator==(const SetMoment&) const = default;
};
struct AddUnit {
    Unit unit;
    bool operator==(const AddUnit&) const = default;
};
struct RemoveUnit {
    UnitId id;
    bool operator==(const RemoveUnit&) const = default;
};
/// Adds it, or replaces the one with its id.
struct PutEngagement {
    Engagement engagement;
    bool operator==(const PutEngagement&) const = default;
};
struct ClearEngagement {
    EngagementId id;
    bool operator==(const ClearEngagement&) const = default;
};
struct AddDue {
    Due due;
    bool operator==(const AddDue&) const = default;
};
struct ClearDue {
    int id = 0;
    bool operator==(const ClearDue&) const = default;
};
struct SetChartCell {
    ChartId chart;
    QString cell;
    Value value; ///< none empties the cell
    bool operator==(const SetChartCell&) const = default;
};
struct SetResult {
    bool over = true;
    SideId winner;
    Text result;
    bool operator==(const SetResult&) const = default;
};
/// Adds it, or replaces the one between the same two units.
struct PutContact {
    Contact contact;
    bool operator==(const PutContact&) const = default;
};
struct ClearContact {
    UnitId one;
    UnitId other;
    bool operator==(const ClearContact&) const = default;
};

} // namespace effect

using Effect =
    std::variant<effect::SetField, effect::AddToField, effect::SetStatus, effect::SetMoment, effect::AddUnit,
                 effect::RemoveUnit, effect::PutEngagement, effect::ClearEngagement, effect::AddDue, effect::ClearDue,
                 effect::SetChartCell, effect::SetResult, effect::PutContact, effect::ClearContact>;

/// An effect on something that has left the battle does nothing, so a corrected history always folds.
void applyEffect(Battle& battle, const Effect& effect);

/// What takes `change` back. `before` is the battle that it was applied to, and `now` the one to be mended.
/// Nothing if later play has overtaken it.
std::optional<Effect> inverseOf(const Effect& change, const Battle& before, const Battle& now);

/// The unit, command, side or engagement that it bears on; empty for the moment, charts and the result.
RecordId subjectOf(const Effect& change);

/// What SetField would replace.
Value fieldOf(const Battle& battle, const RecordId& recordId, const QString& key);

} // namespace adjutant
