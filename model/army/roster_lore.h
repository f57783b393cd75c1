#pragma once

#include "model/army/army.h"

#include <functional>

namespace adjutant {

/// Words that players write, and the fields that they set. A key with a slash in it is a clue, which
/// RosterLore::settle turns into fields. An empty value stands for the number beside the words: "3 crew".
struct Term {
    /// Parted by commas, in every language. Case, accents, punctuation and plurals in -s do not matter.
    QString phrases;
    Fields meaning;
};

/// One figure of a stat line.
struct Stat {
    QString key;
    QString headings; ///< folded, and parted by commas
};

/// A model's figures by their keys, with 0 for what is no number.
using StatLine = QMap<QString, double>;

/// What an importer needs to know of a game beyond its fields, whose labels it reads in any case.
/// Whatever does not apply is left empty.
struct RosterLore {
    /// In its usual order.
    QList<Stat> profile;
    /// A count is of units, and a unit's name is likely to be its troop type and traits run together.
    bool unitIsOneBase = false;

    /// Of a unit. The keys of the clues to these two begin with them.
    QString troopsKey = "troops";
    QString roleKey;
    QString woundsKey;      ///< of a unit: how much a lone model can take
    QString moveKey;        ///< of a unit: the figure that a rider takes from his mount
    QString leaderKey;      ///< of a unit: its commander is in it
    QString commanderKey;   ///< of a command: how good he is
    QString extraCostKey;   ///< of a command: added to what he costs
    QString pointsLimitKey; ///< of an army
    QString campKey;        ///< of an army

    /// Of a unit: traits that are bought once, and not for each model.
    QStringList onceKeys;

    QList<Term> unitTerms;
    QList<Term> commandTerms;
    QList<Term> armyTerms;
    /// Headings under which a list groups its units, and labels of its figures that are no units. As Term::phrases.
    QString sections;
    QString asides;

    /// Turns the clues among what was said into fields. Returns what it had to guess.
    std::function<QList<Text>(Fields& said)> settle;
    /// Fills in what a list shows without saying it, from the words in a unit's name and in the heading above it.
    std::function<void(Unit& unit, const Fields& named, const Fields& section)> guess;

    /// Whether one of a unit's stat lines is a beast's rather than a man's.
    std::function<bool(const StatLine& line, const QList<StatLine>& all)> isBeast;
    /// The word for troops who have `other` beside their own stat line, if that tells anything: "Cavalry".
    std::function<Text(const StatLine& own, const StatLine& other)> troopsWith;
    /// False for crew and machine, which are not counted alike.
    std::function<bool(const StatLine& one, const StatLine& other)> areAlike;
    /// Whether the rules work out for themselves what a trait does to a figure, so that a list must not as well.
    std::function<bool(const QString& trait, const QString& stat)> worksOut;
};

} // namespace adjutant
