#pragma once

#include "model/army/army_face.h"
#include "model/army/roster_lore.h"
#include "model/battle/rule_set.h"

#include <QHash>

namespace adjutant::roster {

const RosterLore& loreOf(const RuleSet& rules);

/// The stat line that roster programs call a profile, in its usual order. Most games have none.
QStringList profileKeys(const RuleSet& rules);
QList<Question> profileFields(const RuleSet& rules);
bool hasProfiles(const RuleSet& rules);
/// The key of each figure of the profile, by every folded heading that it goes by.
QHash<QString, QString> profileKeysByHeading(const RuleSet& rules);

enum class Role : std::uint8_t {
    Unused,
    Name,
    Tag,
    Command,
    Commander, ///< words about the commander of the row's command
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

/// Knows what the headings of a roster's columns mean, in English or French.
class HeadingReader {
public:
    explicit HeadingReader(const RuleSet& rules);

    QList<Column> recognise(const QStringList& headings) const;

private:
    struct Claim {
        Column column;
        qsizetype rank = 0;
    };

    Claim claimOf(const QString& heading) const;

    const RuleSet& rules_;
    QHash<QString, QString> stats_;
    QHash<QString, QString> fields_;
};

/// All that a player may say of a column, with its name.
QList<std::pair<Column, Text>> columnChoices(const RuleSet& rules);

/// Our own heading for each.
QStringList headingsOf(const QList<Column>& columns, const RuleSet& rules);

/// The fields that a unit of a roster may have besides its strength: the rule set's, then those that all share.
QList<Question> unitFieldsOf(const RuleSet& rules);

} // namespace adjutant::roster
