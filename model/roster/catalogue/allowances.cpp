#include "model/roster/catalogue/allowances.h"

#include <algorithm>

namespace adjutant::roster::catalogue {
namespace {

using lists::Condition;
using lists::Limit;

/// Files write a large number for no limit.
constexpr int asGoodAsOpen = 999;

bool isModified(const Constraint& constraint, const QList<Modifier>& modifiers) {
    return std::ranges::count(modifiers, constraint.id, &Modifier::field) > 0;
}

bool isWithinUnit(const Item* at) {
    return at && at->part != Part::Entry && at->part != Part::None;
}

/// "Not A, B or C" of five periods reads better as "D or E".
Condition plainer(Condition when, const QList<lists::Variant>& variants) {
    const auto first =
        std::ranges::find_if(variants, [&](const auto& variant) { return when.none.contains(variant.id); });
    if (first == variants.end() || !when.any.isEmpty())
        return when;
    for (const lists::Variant& variant : variants)
        if (variant.set == first->set && when.none.removeAll(variant.id) == 0)
            when.any << variant.id;
    return when;
}

void tighten(Limit& limit, const Constraint& constraint, double value) {
    if (constraint.isMost ? value >= (constraint.query.isPercent ? 100 : asGoodAsOpen) : value <= 0)
        return;
    if (constraint.query.isPercent) {
        auto& share = constraint.isMost ? limit.mostShare : limit.leastShare;
        if (!share || (value * share->of < 100.0 * share->parts) == constraint.isMost)
            share = lists::Share::ofPercent(value);
    } else if (const int units = qMin(static_cast<int>(value), asGoodAsOpen); constraint.isMost) {
        limit.units.most = qMin(limit.units.most.value_or(units), units);
    } else {
        limit.units.least = qMax(limit.units.least.value_or(units), units);
    }
}

/// "One for each 1,000 points" needs no cases.
std::optional<Limit> asRate(const QList<Constraint>& constraints, QList<Modifier> modifiers, const Tree& tree) {
    if (constraints.size() != 1 || constraints.first().query.value != 0 || constraints.first().query.isPercent)
        return {};
    modifiers.removeIf([&](const Modifier& modifier) { return modifier.field != constraints.first().id; });
    const Modifier only = modifiers.value(0);
    const Repeat repeat = only.repeats.value(0);
    const double units = only.value.toDouble() * repeat.times;
    if (modifiers.size() != 1 || only.type != u"increment" || !only.when.parts.isEmpty() || only.repeats.size() != 1 ||
        repeat.query.field != "limit::" + tree.points() || repeat.roundsUp || repeat.query.value < 1 ||
        repeat.query.value > 99999 || units < 1 || units >= asGoodAsOpen || units != std::floor(units))
        return {};
    Limit limit{.perPoints = static_cast<int>(repeat.query.value)};
    tighten(limit, constraints.first(), units);
    return limit;
}

/// A later row can replace a bound but not lift it, so only what every case bounds goes in the first.
QList<Limit> rowsOf(QList<Limit> cases) {
    const auto usual = std::ranges::find_if(cases, [](const Limit& limit) { return limit.units.most != 0; });
    Limit always = usual == cases.end() ? cases.first() : *usual;
    always.when = {};
    const auto share = [&](auto boundIn) {
        if (!std::ranges::all_of(cases, [&](Limit& limit) { return boundIn(limit)->has_value(); }))
            boundIn(always)->reset();
        for (Limit& limit : cases)
            if (*boundIn(limit) == *boundIn(always))
                boundIn(limit)->reset();
    };
    share([](Limit& limit) { return &limit.units.least; });
    share([](Limit& limit) { return &limit.units.most; });
    share([](Limit& limit) { return &limit.leastShare; });
    share([](Limit& limit) { return &limit.mostShare; });
    cases.prepend(always);
    cases.removeIf([](const Limit& limit) { return limit.units.isOpen() && !limit.leastShare && !limit.mostShare; });
    return cases;
}

std::optional<bool> isOffered(const Item& item, Situation& situation, const Tree& tree) {
    std::optional<bool> offered = true;
    const Item* end = isWithinUnit(&item) ? item.owner() : nullptr;
    for (const Item* outer = &item; outer != end; outer = outer->parent) {
        const auto hidden = situation.isHidden(outer->isHidden, outer->modifiers, outer);
        if (hidden == true)
            return false;
        offered = hidden ? offered : std::nullopt;
        for (const Constraint& constraint : constraintsOf(*outer, Bound::InUnit, tree)) {
            const qsizetype assumed = situation.assumed().size();
            if (constraint.isMost && situation.bound(constraint, outer->modifiers, outer) == 0 &&
                situation.assumed().size() == assumed)
                return false;
        }
    }
    return offered;
}

} // namespace

Bound boundOf(const Constraint& constraint, const QList<Modifier>& modifiers, const Item* at, const Tree& tree) {
    const Query& query = constraint.query;
    if ((constraint.isMost ? query.value < 0 : query.value <= 0) && !isModified(constraint, modifiers))
        return Bound::Idle;
    const Node* scope = tree.find(query.scope);
    const bool isOfArmy = query.scope == u"force" || query.scope == u"roster" || query.scope == u"primary-catalogue" ||
                          query.scope == u"primary-category" || (scope && scope->kind == NodeKind::Force) ||
                          (query.scope == u"parent" && !(at && at->owner()));
    const bool isOfUnit = !isOfArmy && isWithinUnit(at) && query.scope != u"self";
    const bool isPoints = query.field == tree.points() || query.field == "limit::" + tree.points();
    if (query.isPercent)
        return isOfArmy && isPoints && !isWithinUnit(at) ? Bound::InArmy : Bound::Other;
    if (query.field == u"selections")
        return isOfArmy ? Bound::InArmy : isOfUnit ? Bound::InUnit : Bound::Other;
    return isPoints && constraint.isMost && !isOfArmy && isWithinUnit(at) && at->isGroup() ? Bound::UnitPoints
                                                                                           : Bound::Other;
}

QList<Constraint> constraintsOf(const Item& item, Bound bound, const Tree& tree) {
    QList<Constraint> found;
    for (const Constraint& constraint : item.constraints)
        if (boundOf(constraint, item.modifiers, &item, tree) == bound)
            found << constraint;
    return found;
}

QList<Limit> limitsOf(const QList<Constraint>& constraints, const QList<Modifier>& modifiers, const Item* at,
                      const QString& place, const Context& context) {
    if (const auto rate = asRate(constraints, modifiers, context.tree()))
        return {*rate};
    bool isSure = true;
    const auto cases = casesOf(context.anyArmy(), [&](Situation& situation) {
        Limit limit;
        for (const Constraint& constraint : constraints) {
            const auto value = situation.bound(constraint, modifiers, at);
            if (value && situation.assumed().isEmpty())
                tighten(limit, constraint, *value);
            else
                isSure = false;
        }
        return limit;
    });
    if (!isSure || cases.isEmpty())
        context.omissions.add(Omission::Number, place);
    QList<Limit> limits;
    for (const auto& [when, limit] : cases)
        limits.emplace_back(limit).when = plainer(when, context.meanings.variants);
    return limits.isEmpty() ? limits : rowsOf(limits);
}

Offer offerOf(const Item& item, const Context& context) {
    Offer offer;
    const Situation start = isWithinUnit(&item) ? context.anyArmy().withOpenOptions().with(item) : context.anyArmy();
    const auto cases = casesOf(start, [&](Situation& situation) {
        const auto offered = isOffered(item, situation, context.tree());
        offer.isSure &= offered.has_value();
        return offered.value_or(true);
    });
    QList<Condition> whenSo;
    for (const auto& [when, offered] : cases)
        (offered ? whenSo : offer.whenNot) << when;
    offer.isSure &= !cases.isEmpty();
    offer.isEver = cases.isEmpty() || !whenSo.isEmpty();
    if (whenSo.size() == 1)
        offer.when = plainer(whenSo.first(), context.meanings.variants);
    else if (offer.whenNot.size() == 1 && offer.whenNot.first() == Condition{.none = offer.whenNot.first().none})
        offer.when = Condition{.any = offer.whenNot.first().none};
    else if (!offer.whenNot.isEmpty())
        offer.when.reset();
    return offer;
}

} // namespace adjutant::roster::catalogue
