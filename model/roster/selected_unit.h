#pragma once

#include "model/roster/selections.h"
#include "model/roster/vocabulary.h"

namespace adjutant::roster {

/// A selection that stands for a unit, with all that is below it.
class SelectedUnit {
public:
    SelectedUnit(const Selection& top, const RuleSet& rules, const Vocabulary& vocabulary);

    bool hasFigures() const;
    qint64 models() const;
    /// Crew and machine, or rider and mount, may both have been counted.
    bool countIsDoubtful() const;
    /// That of the rank and file, and not of their mounts or their champion. Null if there is none.
    const Profile* mainProfile() const;
    /// Its upgrades, linked profiles and rules, after what the file shows without saying it.
    QString kit(const Profile* main) const;
    /// What has no column: the name in the army list, the player's notes, and the other profiles.
    QString notes(const Profile* shown) const;

private:
    void findSquad();
    bool isOtherModel(const Selection& part) const;

    const Selection& top_;
    const RuleSet& rules_;
    const RosterLore& lore_;
    const Vocabulary& vocabulary_;
    QList<const Selection*> all_;
    /// The first few that differ.
    QList<StatLine> lines_;
    /// Rank and file that are typed as upgrades.
    QString squadName_;
    qint64 squad_ = 0;
};

/// With `rolledUp`, a selection's own cost takes in all below it.
Points costOf(const Selection& selection, const QString& kind, bool rolledUp);

} // namespace adjutant::roster
