#pragma once

#include "model/roster/vocabulary.h"

#include <QSet>

/// The words by which a row or line shows that it is no unit.
namespace adjutant::roster {

struct CommandLabel {
    QString name; ///< "Corps II", "1er corps", "Left wing"
    QString rest;
};

/// If the text begins with one.
std::optional<CommandLabel> commandLabelIn(const QString& text);

class ListWords {
public:
    explicit ListWords(const RuleSet& rules);

    const RosterLore& lore() const { return lore_; }
    const Vocabulary& ofUnits() const { return units_; }
    const Vocabulary& ofCommands() const { return commands_; }
    const Vocabulary& ofArmies() const { return armies_; }

    /// "Characters", "Core units", "Unités spéciales".
    bool isSection(const QString& text) const;
    /// What such a heading says of the units below it.
    Fields sectionSays(const QString& text) const;
    /// "Brilliant commander", where commanders are no units.
    bool isCommander(const QString& text) const;
    /// "Fortified camp", "Terrain: plains".
    bool isAboutArmy(const QString& text) const;
    /// "Player", "Break point": the label of something that a list states and an army does not keep.
    bool isAside(const QString& label) const;
    /// Where a unit is one base, whether the words say what kind it is.
    bool givesTroops(const QString& text) const;

    /// "Corps 1: competent, 4 HC, two LH" as a line for each, with its count in figures. Any other line stays whole.
    QStringList splitAtTroops(const QString& line) const;

private:
    const RosterLore& lore_;
    Vocabulary units_;
    Vocabulary commands_;
    Vocabulary armies_;
    QSet<QString> sections_;
    QSet<QString> asides_;
};

/// Sets the points agreed, if the game has such a field and it can be that.
void setPointsLimit(Fields& army, double limit, const RuleSet& rules);

} // namespace adjutant::roster
