#pragma once

#include "model/lists/choices.h"

#include <QHash>

/// Setting a unit beside an entry: what it has that the entry does not give, and which options its traits show.
namespace adjutant::lists {

class Fitting {
public:
    Fitting(const ArmyList& list, const RuleSet& rules);

    /// Whether the list decides this field of a unit of that entry, and not the player.
    bool decides(const ListEntry& entry, const QString& key) const;
    /// The fields in which a unit is not what its entry and its options make it.
    QList<Question> differences(const Unit& unit, const ListEntry& entry) const;
    /// As a unit of that entry, with the options that its traits and notes show, at the list's price. It gains what
    /// the entry always has, and keeps whatever else it had.
    Unit fitted(const Unit& unit, const ListEntry& entry) const;
    /// The one that its name or its troops fit best. Null if there is none.
    const ListEntry* entryNamedBy(const Unit& unit, const QList<const ListEntry*>& among) const;
    /// That one, or else the first that could make such a unit.
    const ListEntry* entryFor(const Unit& unit, const QList<const ListEntry*>& among) const;

private:
    QList<Question> differences(const Unit& unit, const ListEntry& entry, const Choices& choices) const;
    Choices choicesShownBy(const Unit& unit, const ListEntry& entry) const;

    const RuleSet& rules_;
    QSet<QString> decided_;
    mutable QHash<QString, QString> stems_;
};

/// So that an entry "Hoplites" takes in "Spartan hoplite guard".
QString stemOfName(const QString& name);

} // namespace adjutant::lists
