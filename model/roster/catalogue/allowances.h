#pragma once

#include "model/roster/catalogue/situation.h"

/// A catalogue's constraints and its hiding, as a list's limits and conditions.
namespace adjutant::roster::catalogue {

struct Context {
    Meanings& meanings;
    Omissions& omissions;

    const Tree& tree() const { return meanings.tree; }
    Situation anyArmy() const { return Situation(meanings); }
};

enum class Bound : std::uint8_t {
    Idle,       ///< it can forbid nothing
    InUnit,     ///< how many, in whatever the item is in
    InArmy,     ///< how many units, or their share of the points
    UnitPoints, ///< what a part of a unit may cost
    Other,
};

/// `at` is null for a category.
Bound boundOf(const Constraint& constraint, const QList<Modifier>& modifiers, const Item* at, const Tree& tree);
QList<Constraint> constraintsOf(const Item& item, Bound bound, const Tree& tree);

/// `place` names it if something is left out.
QList<lists::Limit> limitsOf(const QList<Constraint>& constraints, const QList<Modifier>& modifiers, const Item* at,
                             const QString& place, const Context& context);

struct Offer {
    bool isEver = true;
    /// Empty if one condition cannot say it.
    std::optional<lists::Condition> when = lists::Condition();
    QList<lists::Condition> whenNot;
    bool isSure = true;
};

/// Whether an item may be taken: neither it nor a group around it is hidden, or has a maximum of none.
Offer offerOf(const Item& item, const Context& context);

} // namespace adjutant::roster::catalogue
