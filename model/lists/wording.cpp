#include "model/lists/wording.h"

namespace adjutant::lists {
namespace {

Text yearText(int year) {
    return year < 0 ? msg("%1 BC", QString::number(-static_cast<qint64>(year))) : msg("AD %1", QString::number(year));
}

Text withCommas(const QList<Text>& parts) {
    Text whole;
    for (const Text& part : parts)
        whole = whole.isEmpty() ? part : msg("%1, %2", whole, part);
    return whole;
}

Text signedPoints(Points points) {
    return points < 0 ? toText(points) : msg("+%1", points);
}

Standing standingOfUnits(int taken, const Span& allowed) {
    if (allowed.isOpen() || (allowed.least == 0 && !allowed.most))
        return {Fill::Within, taken > 0 ? msg("%1 taken", taken) : Text()};
    if (taken < allowed.least.value_or(0))
        return {Fill::Short, msg("%1 of %2, needs %3 more", taken, describe(allowed), *allowed.least - taken)};
    if (!allowed.most)
        return {Fill::Within, msg("%1 taken", taken)};
    if (taken > *allowed.most)
        return {Fill::Over, msg("%1 of %2, %3 too many", taken, *allowed.most, taken - *allowed.most)};
    return {taken == *allowed.most ? Fill::Full : Fill::Within,
            msg("%1 of %2, %3 left", taken, *allowed.most, *allowed.most - taken)};
}

Standing standingOfShare(Points spent, const Limit& limit, Points whole) {
    const auto gap = [&](Share share, double (*round)(double)) {
        return round(std::abs(beyondShare(spent, share, whole).toDouble()) / share.of * 10) / 10;
    };
    const auto up = [](double points) { return std::ceil(points); };
    if (limit.leastShare && beyondShare(spent, *limit.leastShare, whole) < 0)
        return {Fill::Short, msg("%1 pts, needs %2 more", spent, gap(*limit.leastShare, up))};
    if (!limit.mostShare)
        return {Fill::Within, msg("%1 pts", spent)};
    if (beyondShare(spent, *limit.mostShare, whole) > 0)
        return {Fill::Over, msg("%1 pts, %2 too many", spent, gap(*limit.mostShare, up))};
    return {Fill::Within,
            msg("%1 pts, %2 left", spent, gap(*limit.mostShare, [](double points) { return std::floor(points); }))};
}

} // namespace

Points beyondShare(Points spent, Share share, Points whole) {
    return spent * share.of - whole * share.parts;
}

Text describe(const Span& span) {
    if (span.least && span.most)
        return span.least == span.most ? toText(*span.least) : msg("%1–%2", *span.least, *span.most);
    if (span.isOpen())
        return {};
    return span.least ? msg("at least %1", *span.least) : msg("at most %1", *span.most);
}

Text describeYears(const Span& years) {
    if (years.least && years.least == years.most)
        return yearText(*years.least);
    if (years.least && years.most)
        return msg("%1 to %2##years", yearText(*years.least), yearText(*years.most));
    if (years.isOpen())
        return {};
    return years.least ? msg("from %1##year", yearText(*years.least)) : msg("up to %1##year", yearText(*years.most));
}

QString nameIn(const ArmyList& list, const ListEntry* entry, const QString& id) {
    if (const ListOption* option = entry ? entry->findOption(id) : nullptr)
        return option->name;
    if (const Variant* variant = list.findVariant(id))
        return variant->name;
    if (const ListEntry* other = list.findEntry(id))
        return other->name;
    if (const ListCategory* category = list.findCategory(id))
        return category->name;
    for (const ListEntry& other : list.entries)
        for (const ListOption& option : other.options)
            if (option.kind() == id)
                return option.name;
    return id;
}

Text describe(const Condition& when, const ArmyList& list, const ListEntry* entry) {
    QList<Text> parts;
    for (const QString& id : when.all)
        parts << msg("with %1", nameIn(list, entry, id));
    Text either;
    for (const QString& id : when.any)
        either = either.isEmpty() ? toText(nameIn(list, entry, id)) : msg("%1 or %2", either, nameIn(list, entry, id));
    if (!either.isEmpty())
        parts << msg("with %1", either);
    for (const QString& id : when.none)
        parts << msg("without %1", nameIn(list, entry, id));
    if (!when.years.isOpen())
        parts << describeYears(when.years);
    if (!when.points.isOpen())
        parts << msg("in games of %1 points", describe(when.points));
    return withCommas(parts);
}

Standing standingOf(const Tally& tally, const QString& id, const QList<Limit>& limits) {
    const Limit limit = tally.allowance(limits);
    Standing units = standingOfUnits(tally.taken(id), limit.units);
    if (!limit.leastShare && !limit.mostShare)
        return units;
    Standing share = standingOfShare(tally.spent(id), limit, tally.whole());
    if (limit.units.isOpen())
        return share;
    return {share.fill == Fill::Within ? units.fill : share.fill, msg("%1 · %2", units.text, share.text)};
}

Text priceTag(const ListEntry& entry, const RuleSet& rules) {
    const Points price = basePrice(entry, rules);
    if (price == 0 && !entry.points)
        return {};
    return countsModels(rules) && muster(entry, rules, {}).strength() > 1 ? msg("%1 each", price) : toText(price);
}

Text priceTag(const ListOption& option, const Unit& unit, const ListEntry& entry, const RuleSet& rules) {
    const auto priceWith = [&](const Choices& choices) {
        Unit changed = unit;
        equip(changed, entry, rules, choices);
        return priceOf(changed, entry, rules);
    };
    Points once = option.points;
    if (entry.points) {
        for (const ListOption& inner : entry.options)
            once += inner.within == option.id ? inner.points * inner.least : Points();
    } else { // the rule set prices its traits
        const Choices with = choosing(entry, choicesOf(unit), option.id, qMax(1, option.least));
        once = priceWith(with) - priceWith(choosing(entry, with, option.id, 0)) -
               option.pointsEach * (countsModels(rules) ? unit.strength() : 1);
    }
    if ((option.forEach.isEmpty() && (!countsModels(rules) || unit.strength() == 1)) || option.pointsEach == 0) {
        once += option.pointsEach;
        return once == 0 ? msg("free##price") : signedPoints(once);
    }
    const Text each = msg("%1 each", signedPoints(option.pointsEach));
    return once == 0 ? each : msg("%1, %2", each, signedPoints(once));
}

} // namespace adjutant::lists
