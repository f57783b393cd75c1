#include "model/lists/army_list.h"

#include "model/base/error.h"
#include "model/base/folding.h"
#include "model/base/limits.h"

#include <QHash>
#include <QRegularExpression>
#include <QUuid>

#include <algorithm>
#include <numeric>

namespace adjutant::lists {
namespace {

constexpr int largestCount = 99999;
constexpr int largestPrice = 1000000;

template <class Item>
const Item* itemWithId(const QList<Item>& items, const QString& id) {
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? nullptr : &*found;
}

Share inLowestTerms(int parts, int of) {
    const int divisor = std::gcd(parts, of);
    return {parts / divisor, of / divisor};
}

template <class... Items>
void nameTheNameless(QSet<QString> taken, QList<Items>&... lists) {
    const auto note = [&](const auto& items) {
        for (const auto& item : items)
            taken << item.id;
    };
    const auto name = [&](auto& items) {
        for (auto& item : items) {
            if (!item.id.isEmpty())
                continue;
            const QString stem = foldedWords(item.name).left(40).trimmed().replace(u' ', u'-');
            item.id = stem;
            for (int number = 2; item.id.isEmpty() || taken.contains(item.id); ++number)
                item.id = stem + u'-' + QString::number(number);
            taken << item.id;
        }
    };
    (note(lists), ...);
    (name(lists), ...);
}

template <class Item>
void claimIds(const QList<Item>& items, QSet<QString>& taken) {
    for (const Item& item : items) {
        if (item.id.isEmpty() || taken.contains(item.id))
            throw Error(msg("its id is missing, or is used twice")).within(item.name);
        taken << item.id;
    }
}

void requireCount(std::optional<int> count) {
    if (count && (*count < 0 || *count > largestCount))
        throw Error(msg("%1 is not a number from 0 to %2", *count, largestCount));
}

void requirePrice(Points price) {
    if (price > largestPrice || price < -largestPrice)
        throw Error(msg("%1 points is past the limit of %2", price, largestPrice));
}

void requireCounts(const QList<Limit>& limits) {
    for (const Limit& limit : limits)
        for (const std::optional<int> count : {limit.units.least, limit.units.most, std::optional(limit.perPoints)})
            requireCount(count);
}

void validateEntry(const ListEntry& entry) {
    QSet<QString> ids;
    claimIds(entry.groups, ids);
    claimIds(entry.options, ids);
    requireCount(entry.models.least);
    requireCount(entry.models.most);
    requireCounts(entry.limits);
    requirePrice(entry.points.value_or(0));
    requirePrice(entry.unitPoints);
    QHash<QString, QString> outer;
    for (const OptionGroup& group : entry.groups) {
        outer.insert(group.id, group.within);
        requireCount(group.choices.least);
        requireCount(group.choices.most);
    }
    for (const ListOption& option : entry.options) {
        outer.insert(option.id, option.within);
        for (const int count : {option.least, option.most, option.models})
            requireCount(count);
        requireCounts(option.limits);
        requirePrice(option.points);
        requirePrice(option.pointsEach);
    }
    const auto climb = [&](const auto& item) {
        int depth = 0;
        for (QString id = item.within; !id.isEmpty(); id = outer.value(id)) {
            if (!outer.contains(id))
                throw Error(msg("%1 is within “%2”, which is no group or option of this entry", item.name, id));
            if (++depth > limits::nesting)
                throw Error(msg("%1 is within itself, or is nested too deep", item.name));
        }
    };
    std::ranges::for_each(entry.groups, climb);
    std::ranges::for_each(entry.options, climb);
}

} // namespace

Share Share::ofPercent(double percent) {
    if (percent >= 33 && percent < 33.4)
        return {1, 3};
    if (percent >= 66 && percent <= 67)
        return {2, 3};
    return inLowestTerms(static_cast<int>(std::lround(std::clamp(percent, 0.0, 100.0) * 100)), 10000);
}

Share Share::parse(const QString& typed) {
    static const QRegularExpression form(R"(^(?:(\d{1,5}) ?/ ?(\d{1,5})|(\d{1,3}(?:[.,]\d+)?) ?%?)$)");
    const auto match = form.match(typed.simplified());
    if (const int of = match.captured(2).toInt(); of > 0 && match.captured(1).toInt() <= of)
        return inLowestTerms(match.captured(1).toInt(), of);
    if (const double percent = match.captured(3).replace(u',', u'.').toDouble();
        match.capturedLength(3) > 0 && percent <= 100)
        return ofPercent(percent);
    throw Error(msg("“%1” is not a share, such as 25% or 1/3", typed.left(40)));
}

QString Share::spelling() const {
    const double percent = 100.0 * parts / of;
    return ofPercent(percent) == *this && 10000 % of == 0 ? QString::number(percent) + u'%'
                                                          : QString::number(parts) + u'/' + QString::number(of);
}

const ListOption* ListEntry::findOption(const QString& option) const {
    return itemWithId(options, option);
}

const OptionGroup* ListEntry::findGroup(const QString& group) const {
    return itemWithId(groups, group);
}

const ListEntry* ArmyList::findEntry(const QString& entry) const {
    return itemWithId(entries, entry);
}

const ListCategory* ArmyList::findCategory(const QString& category) const {
    return itemWithId(categories, category);
}

const Variant* ArmyList::findVariant(const QString& variant) const {
    return itemWithId(variants, variant);
}

void ArmyList::giveIds() {
    nameTheNameless({}, entries, categories, variants);
    // A condition could not tell an option from a variant or an entry of the same id.
    QSet<QString> shared;
    claimIds(entries, shared);
    claimIds(categories, shared);
    claimIds(variants, shared);
    for (ListEntry& entry : entries)
        nameTheNameless(shared, entry.options, entry.groups);
}

void ArmyList::validate() const {
    QSet<QString> ids;
    claimIds(entries, ids);
    claimIds(categories, ids);
    claimIds(variants, ids);
    const auto inPlace = [](const QString& name, const auto& check) {
        try {
            check();
        } catch (const Error& error) {
            throw error.within(name);
        }
    };
    for (const ListCategory& category : categories)
        inPlace(category.name, [&] { requireCounts(category.limits); });
    for (const ListEntry& entry : entries)
        inPlace(entry.name, [&] { validateEntry(entry); });
}

QString freshId() {
    return QUuid::createUuid().toString(QUuid::Id128).left(12);
}

void overlay(Limit& limit, const Limit& later) {
    const auto replace = [](auto& bound, const auto& given) { bound = given ? given : bound; };
    replace(limit.units.least, later.units.least);
    replace(limit.units.most, later.units.most);
    replace(limit.leastShare, later.leastShare);
    replace(limit.mostShare, later.mostShare);
}

Limit usualLimit(const QList<Limit>& limits) {
    Limit usual;
    for (const Limit& limit : limits) {
        if (limit.when != Condition())
            continue;
        overlay(usual, limit);
        usual.perPoints = limit.units.isOpen() ? usual.perPoints : limit.perPoints;
    }
    return usual;
}

} // namespace adjutant::lists
