#pragma once

#include "model/lists/army_list.h"
#include "model/lists/verdict.h"

namespace adjutant {
namespace lists {

/// Commands that are counted together against one list: an ally, or all the rest.
struct Contingent {
    Text name;
    CommandId ally;       ///< empty for the main army
    QStringList variants; ///< that the rule set gives it, beside those that were chosen
    QString rule;         ///< to cite
};

} // namespace lists

/// What lists need to know of a rule set: see ArmyFace::lists. One that has none gets these defaults.
class ArmyLists {
public:
    QString rule;
    /// Fields of an army and of an allied command that name a list, if it has such.
    QString nameKey;
    QString allyNameKey;
    QString entryNameKey; ///< of a unit that was made without the list
    QString chiefKey;     ///< of the one command whose commander leads the army
    /// Of a unit: what it may have only if its entry offers it. So is whatever an option of the list gives.
    QStringList kitKeys;
    /// Of a unit: the figures of the rule set's own sum, which a list's price replaces.
    QStringList priceKeys;
    /// Of an army: limits as version 0.1 kept them, which `implied` reads.
    QStringList retiredKeys;

    std::function<QList<lists::ArmyList>()> shipped = [] { return QList<lists::ArmyList>(); };
    /// For an army, or an ally with a list of its own, that carries none.
    std::function<std::optional<lists::ArmyList>(const Army&, const Command* ally)> implied;
    /// Reads the rows that version 0.1 kept in the library under that name.
    std::function<lists::ArmyList(const QString& name, const QList<Fields>& rows)> ofRows;
    /// Whether two names mean one list. With none, their words are compared.
    std::function<bool(const QString&, const QString&)> isSameList;
    /// Applies published errata, before a list is used.
    std::function<void(lists::ArmyList&)> amend;
    /// An ally that may come whatever the dates of its own list.
    std::function<bool(const lists::ArmyList& list, const QString& ally)> ignoresDates;

    /// The main army first. With none, a command is an ally if it carries a list.
    std::function<QList<lists::Contingent>(const Army&)> contingents;
    /// A list's number of units, for this army. Nothing if the scale is not known.
    std::function<std::optional<int>(int units, const Army&, bool isAlly)> scaled = [](int units, const Army&, bool) {
        return units;
    };
    /// The id of the category of a unit that is in no entry.
    std::function<QString(const Unit&)> categoryOf;
    /// What the rules take off a list's price, where no option of the list has.
    std::function<Points(const Unit&, Points)> discounted;
    /// What a command costs beyond its units.
    std::function<Points(const Command&, const Army&)> commanderCost;
    std::function<bool(const Unit& character, const Unit& host)> mayJoin;
    /// Adds what an army must have before it is called legal.
    std::function<void(const Army&, lists::ArmyVerdict&)> review;
};

namespace lists {

const ArmyLists& faceOf(const RuleSet& rules);
/// Whether a unit's strength is its models, each with a price.
bool countsModels(const RuleSet& rules);
/// The army's field for the points agreed. Null if it has none.
const Question* budgetField(const RuleSet& rules);

} // namespace lists
} // namespace adjutant
