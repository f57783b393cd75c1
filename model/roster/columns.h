#pragma once

#include "model/army/army_face.h"
#include "model/battle/rule_set.h"

namespace adjutant::roster {

/// The key of the field in which rule sets keep a unit's kind of troops.
inline const QString troopsKey = "troops";

/// The keys of the stat line that roster programs call a profile, in its usual order.
inline const QStringList profileKeys{"m", "ws", "bs", "s", "t", "w", "i", "a", "ld"};
bool hasProfiles(const RuleSet& rules);
/// "ld" for "Ld", "Leadership" or "Cd"; nothing for a heading that is no part of a profile.
QString profileKeyOf(const QString& heading);
/// Empty unless it hasProfiles().
QList<Question> profileFields(const RuleSet& rules);

enum class Role : std::uint8_t {
    Unused,
    Name,
    Tag,
    Command,
    TroopType,
    Strength,
    Copies,     ///< how many such units
    Points,     ///< of the whole row
    PointsEach, ///< of one model, or of one of the copies
    Traits,     ///< a list in which the rule set's own traits are looked for
    Notes,
    Field,
    // These are only in the tables that we write.
    Kind,
    Id,
    Rules,
    Computed,
    OtherFields,
};

/// What a column of a roster holds.
struct Column {
    Role role = Role::Unused;
    QString field; ///< its key, for Role::Field

    bool operator==(const Column&) const = default;
};

/// What each heading means, in English or French.
QList<Column> recognise(const QStringList& headings, const RuleSet& rules);

/// All that a player may say of a column, with its name.
QList<std::pair<Column, Text>> columnChoices(const RuleSet& rules);

/// The fields that a unit of a roster may have besides its strength: the rule set's, then those that all share.
QList<Question> unitFieldsOf(const RuleSet& rules);

} // namespace adjutant::roster
