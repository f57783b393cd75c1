#pragma once

#include "model/roster/vocabulary.h"

namespace adjutant::roster {

/// One thing that a unit has, in a list's own words: "Light armour", "Ride a horse", "3 Crew".
struct KitWord {
    QString text;
    bool isOption = false;
};

/// Parted at commas, semicolons and line ends.
QList<KitWord> kitWordsIn(const QString& cell, bool areOptions);

/// Turns the words of an army list into a unit's traits.
class KitReader {
public:
    explicit KitReader(const RuleSet& rules);

    /// Later kit replaces earlier. `isAlone` if the unit is one model, who may then be a character.
    Fields traitsOf(const QString& name, const QList<KitWord>& kit, const QStringList& categories, bool isAlone) const;
    /// What an option must set to make one into the other.
    Fields changes(const Fields& before, const Fields& after) const;
    /// What one more of it adds to a unit's numbers, if its name is something counted, such as crew.
    Fields addedBy(const QString& name) const;
    bool understands(const KitWord& word) const { return !meaningOf(word, {}).isEmpty(); }
    /// Whether it is a troop type's name and no more.
    bool isTroopType(const QString& name) const;

private:
    Fields meaningOf(const KitWord& word, const Fields& unit) const;
    Fields readAsKit(const KitWord& word, const Fields& known) const;
    Fields readAsBase(const QString& text, const Fields& known) const;
    Fields loosely(const QString& text) const;

    const RuleSet& rules_;
    const RosterLore& lore_;
    Vocabulary vocabulary_;
    /// A list says the same few things hundreds of times.
    mutable QHash<QString, Fields> meanings_;
};

} // namespace adjutant::roster
