#pragma once

#include "model/army/points.h"
#include "model/base/value.h"

#include <optional>

/// An army list: a document that players bring, for any rule set. Its names are the players' own words.
/// Ids are unique among a list's entries, categories and variants, and among one entry's options and groups.
namespace adjutant::lists {

/// An exact part of the points.
struct Share {
    int parts = 0;
    int of = 1;

    /// Lists print a third as 33 and two thirds as 66 or 67, and mean the fraction.
    static Share ofPercent(double percent);
    /// Reads "25", "25%" or "1/3". Throws an Error for anything else.
    static Share parse(const QString& typed);
    /// "25%", or "1/3" where no percentage is exact.
    QString spelling() const;
    bool operator==(const Share&) const = default;
};

/// From one number to another, both included. Either end may be open.
struct Span {
    std::optional<int> least;
    std::optional<int> most;

    bool isOpen() const { return !least && !most; }
    bool holds(int number) const { return number >= least.value_or(number) && number <= most.value_or(number); }
    bool operator==(const Span&) const = default;
};

/// When something is on offer, or a limit applies. An empty one always holds.
/// An id among the options of the unit's own entry holds if that unit has the option. Any other holds if it is a
/// chosen variant, or an entry, a category or an option (by ListOption::kind) of which the army has any.
struct Condition {
    QStringList all;
    QStringList any;
    QStringList none;
    Span years;  ///< BC is negative
    Span points; ///< of the game, as agreed

    bool operator==(const Condition&) const = default;
};

/// What an army may have of an entry, a category or an option. Of a row of limits, each whose condition holds replaces
/// the bounds that it gives. A rule set may scale the units, as L'Art de la Guerre does by budget and for allies.
struct Limit {
    Span units;
    std::optional<Share> leastShare;
    std::optional<Share> mostShare;
    int perPoints = 0; ///< if not 0, `units` is for each full so many points of the game
    Condition when;

    bool operator==(const Limit&) const = default;
};

/// Options that are chosen among. With `choices.most` at 1 they exclude each other.
struct OptionGroup {
    QString id;
    QString name;
    QString within; ///< the group that it is part of, or the option that it comes with; empty at the top
    Span choices;   ///< those of the groups within it count too
    std::optional<Points> mostPoints;

    bool operator==(const OptionGroup&) const = default;
};

struct ListOption {
    QString id;
    QString name;
    QString within;        ///< its group, or the option that it comes with; empty at the top
    Points pointsEach;     ///< for each model of the unit
    Points points;         ///< for the unit, each time that it is taken
    int least = 0;         ///< 1 for what always comes with the unit, or with the option that it is within
    int most = 1;          ///< more for what is counted, such as crew
    bool isPreset = false; ///< a new unit starts with it
    /// Of the unit's strength, each time: a champion who is added, and is not also paid for at the entry's price.
    int models = 0;
    Fields sets; ///< the unit's fields, by the rule set's keys
    Fields adds; ///< to its numbers, each time, after all that is set
    Condition when;
    /// Another option, such as crew: `pointsEach` is then for each of those, and not for each model.
    QString forEach;
    QList<Limit> limits;    ///< over the whole army, which counts all options of this kind
    QString sameAs;         ///< what makes options of several entries one kind, if their ids differ
    QStringList categories; ///< that the unit is also in, with this option
    QString notes;          ///< such as the profile of a mount

    const QString& kind() const { return sameAs.isEmpty() ? id : sameAs; }
    bool operator==(const ListOption&) const = default;
};

struct ListEntry {
    QString id;
    QString name;
    QStringList categories; ///< it is shown under the first
    /// By variant: what it is in instead, in an army of that variant.
    QMap<QString, QStringList> categoriesIn;
    /// Its profile and traits, and the strength that a new unit starts with.
    Fields fields;
    /// For a model; for the unit where strength is not models. With none, the rule set prices the unit and its traits.
    std::optional<Points> points;
    Points unitPoints; ///< once, whatever its size
    Span models;
    QList<Limit> limits;
    Condition when;
    QList<OptionGroup> groups;
    QList<ListOption> options; ///< in the order in which they are shown
    /// Only its limits are known, so a trait that it does not offer is not checked, rather than not legal.
    bool limitsOnly = false;
    /// Units made without the list count here, whatever their names, if each of these fields has one of its values.
    QMap<QString, QStringList> takesIn;
    QString notes;

    /// Null if there is none.
    const ListOption* findOption(const QString& option) const;
    const OptionGroup* findGroup(const QString& group) const;
    bool operator==(const ListEntry&) const = default;
};

struct ListCategory {
    QString id;
    QString name;
    QList<Limit> limits;

    bool operator==(const ListCategory&) const = default;
};

/// A period, a nation or an army composition. An army is of one variant from each set: the first, until it chooses.
struct Variant {
    QString id;
    QString name;
    QString set; ///< "Period"
    Span years;

    bool operator==(const Variant&) const = default;
};

/// The set of variants that are not chosen: the rule set gives each contingent the one of its commander.
inline const QString originSet = "origin";

/// Another list, from which a command may be drawn.
struct Ally {
    QString name; ///< with its number first, if it has one
    Condition when;

    bool operator==(const Ally&) const = default;
};

struct ArmyList {
    QString id;   ///< in the library, which gives it
    QString name; ///< with its number first, if it has one: "60 Classical Greek"
    QString rules;
    Span years;
    QList<Variant> variants;
    QList<ListCategory> categories;
    QList<ListEntry> entries;
    QList<Ally> allies;
    /// The values that fields of the army may have, such as its terrains.
    QMap<QString, QStringList> allows;
    /// Sentences on what its source holds and it does not. With any, it is only partly checked.
    QStringList notRead;
    QString notes;

    bool isPartlyChecked() const { return !notRead.isEmpty(); }
    /// Null if there is none.
    const ListEntry* findEntry(const QString& entry) const;
    const ListCategory* findCategory(const QString& category) const;
    const Variant* findVariant(const QString& variant) const;
    /// Gives an id, made from its name, to whatever has none.
    void giveIds();
    /// Throws an Error that names the place of an id that is missing or used twice, of a `within` that leads nowhere
    /// or in a circle, or of a figure out of range.
    void validate() const;
    bool operator==(const ArmyList&) const = default;
};

/// For whatever a player adds, so that no two windows give the same.
QString freshId();

/// The bounds of those limits that have no condition.
Limit usualLimit(const QList<Limit>& limits);
/// Replaces the bounds that `later` gives.
void overlay(Limit& limit, const Limit& later);

} // namespace adjutant::lists
