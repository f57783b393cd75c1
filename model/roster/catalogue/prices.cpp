#include "model/roster/catalogue/prices.h"

#include <algorithm>

namespace adjutant::roster::catalogue {
namespace {

constexpr double tolerance = 1e-4;
constexpr double dearest = 100000;
constexpr int largestProbe = 100;

/// Adds up a unit as BattleScribe would.
struct Till {
    const Item& entry;
    Meanings& meanings;
    bool isSure = true;

    /// `counted` are the options to take in, and `single` is taken once however many there must be.
    double total(const Item& item, Situation& situation, const QList<const Item*>& counted, const Item* single) {
        meanings.spend(1 + item.children.size() / 4);
        double sum = 0;
        if (!item.isGroup()) {
            const auto cost = situation.figure(item.cost, meanings.tree.points(), item.modifiers, &item);
            isSure &= cost.has_value();
            sum = cost.value_or(item.cost);
        }
        for (const Item* child : item.children) {
            if (child->part == Part::None || (child->part == Part::Option && !counted.contains(child)))
                continue;
            const int number = child->isGroup() || child == single ? 1 : situation.numberOf(*child);
            sum += number * total(*child, situation, counted, single);
        }
        return sum;
    }

    /// `before` lacks the option, and `after` has it.
    double added(const Item& item, Situation& before, Situation& after, QList<const Item*> counted = {}) {
        if (&item == &entry)
            return total(entry, after, {}, nullptr);
        for (const Item* outer = item.owner(); outer != &entry; outer = outer->owner())
            counted << outer;
        const double without = total(entry, before, counted, nullptr);
        counted << &item;
        return total(entry, after, counted, &item) - without;
    }
};

Situation hosting(const Situation& situation, const Item& item) {
    const Item* owner = item.part == Part::Entry ? nullptr : item.owner();
    return owner ? situation.with(*owner, qMax(1, owner->least)) : situation;
}

Situation taking(const Situation& situation, const Item& item) {
    return situation.with(item, qMax(1, item.least));
}

/// A price is a line: so much, and so much more for each of one thing. A few other sizes show whether it is.
Price fitted(const Item& entry, const Item& item, Situation& host, Meanings& meanings) {
    Till till{entry, meanings};
    Situation after = taking(host, item);
    Price price{till.added(item, host, after)};
    host.adopt(after);
    const double usual = price.once;
    for (const Item* varied : QList(after.assumed())) {
        const int from = after.numberOf(*varied);
        const auto rise = [&](int number) {
            Situation lacking = varied == &item ? host : host.with(*varied, number);
            Situation having = after.with(*varied, number);
            return till.added(item, lacking, having) - usual;
        };
        const double slope = from < varied->most ? rise(from + 1) : 0;
        for (const int number : {from + 2, from + 9, largestProbe})
            if (const int probe = qMin(number, varied->most); probe > from)
                price.isSure &= qAbs(rise(probe) - slope * (probe - from)) < tolerance;
        if (qAbs(slope) < tolerance)
            continue;
        if (!price.per && varied != &item && (varied->part == Part::Body || &item != &entry))
            price = {usual - slope * from, slope, varied, price.isSure};
        else if (price.per == nullptr || price.per->part != Part::Body || qAbs(slope - price.each) > tolerance)
            price.isSure = false; // or else the unit's other models pay as its body does, which is usual
    }
    price.isSure &= till.isSure && qAbs(price.once) <= dearest && qAbs(price.each) <= dearest;
    price.once = std::clamp(price.once, -dearest, dearest);
    price.each = std::clamp(price.each, -dearest, dearest);
    return price;
}

void gatherChildren(const Test& test, QSet<QString>& ids) {
    ids << test.query.child;
    for (const Test& part : test.parts)
        gatherChildren(part, ids);
}

} // namespace

Price priceOf(const Item& entry, const Item& item, const Context& context) {
    const auto run = [&](Situation& host) { return fitted(entry, item, host, context.meanings); };
    Situation usual = hosting(context.anyArmy().bare(), item);
    const auto cases = casesOf(usual, run);
    Price price = cases.isEmpty() ? run(usual) : cases.first().result;
    if (!price.isSure || cases.size() != 1)
        context.omissions.add(Omission::Price, item.place());
    return price;
}

void notePricesThatInteract(Item& entry, const Context& context) {
    QSet<QString> asked;
    QList<Item*> options = entry.flattened();
    for (const Item* item : std::as_const(options))
        for (const Modifier& modifier : item->modifiers)
            if (modifier.field == context.tree().points())
                gatherChildren(modifier.when, asked);
    asked.remove(QString());
    options.removeIf([](const Item* item) { return item->part != Part::Option; });
    const auto isAsked = [&](const Item* option) {
        return std::ranges::any_of(asked,
                                   [&](const QString& id) { return option->is(id) || option->parent->hasId(id); });
    };
    for (const Item* other : std::as_const(options)) {
        for (const Item* option : isAsked(other) ? options : QList<Item*>()) {
            const bool areRivals =
                option->parent == other->parent && option->parent->isGroup() && option->parent->most == 1;
            if (option == other || areRivals || option == other->owner() ||
                (option->modifiers.isEmpty() && !isAsked(option)))
                continue;
            Till till{entry, context.meanings};
            Situation alone = hosting(context.anyArmy().bare(), *option);
            Situation aloneAfter = taking(alone, *option);
            Situation both = taking(alone, *other);
            Situation bothAfter = taking(both, *option);
            if (qAbs(till.added(*option, alone, aloneAfter) - till.added(*option, both, bothAfter)) > tolerance)
                context.omissions.add(Omission::Price, option->place());
        }
    }
}

} // namespace adjutant::roster::catalogue
