#include "model/roster/catalogue/situation.h"

#include "model/base/error.h"

#include <algorithm>
#include <cmath>

namespace adjutant::roster::catalogue {
namespace {

constexpr qint64 mostSteps = 20000000;
/// What grows with the points of the game is worked out step by step, as far as a game is likely to go.
constexpr int largestGame = 10000;
constexpr int mostRungs = 40;
/// In place of `enough`, for a count that must be one number.
constexpr double exactly = 1e18;

const Item* entryAround(const Item* item) {
    while (item && item->part != Part::Entry)
        item = item->parent;
    return item;
}

/// Empty if it holds for some numbers of the range and not for others.
std::optional<bool> compared(const QString& type, double least, double most, double value) {
    const auto either = [](bool always, bool never) { return always || never ? std::optional(always) : std::nullopt; };
    const bool isSame = least == value && most == value;
    const bool isOther = value < least || value > most;
    if (type == u"atLeast")
        return either(least >= value, most < value);
    if (type == u"lessThan")
        return either(most < value, least >= value);
    if (type == u"greaterThan")
        return either(least > value, most <= value);
    if (type == u"atMost")
        return either(most <= value, least > value);
    if (type == u"equalTo")
        return either(isSame, isOther);
    return type == u"notEqualTo" ? either(isOther, isSame) : std::nullopt;
}

std::optional<double> modified(std::optional<double> figure, const Modifier& modifier, double times) {
    bool isNumber = false;
    const double by = modifier.value.toDouble(&isNumber);
    if (!isNumber || !(qAbs(by) <= 1e9))
        return {};
    if (modifier.type == u"set")
        return by;
    if (figure && (modifier.type == u"increment" || modifier.type == u"decrement"))
        return *figure + (modifier.type == u"increment" ? by : -by) * times;
    if (figure && times == 1 && by != 0 && (modifier.type == u"multiply" || modifier.type == u"divide"))
        return modifier.type == u"multiply" ? *figure * by : *figure / by;
    return {};
}

} // namespace

void Meanings::spend(qsizetype work) {
    steps += work;
    if (steps > mostSteps)
        throw Error(msg("Its conditions are too many to work out")).within(tree.catalogue().name);
}

Situation Situation::with(const Item& item, int number) const {
    Situation copy = *this;
    copy.numbers_.insert(&item, number);
    for (const Item* outer = item.owner(); outer; outer = outer->owner())
        if (outer->least == 0 && !copy.numbers_.contains(outer))
            copy.numbers_.insert(outer, 1);
    return copy;
}

Situation Situation::withOpenOptions() const {
    Situation copy = *this;
    copy.options_ = Options::Open;
    return copy;
}

Situation Situation::bare() const {
    Situation copy = *this;
    copy.options_ = Options::Bare;
    return copy;
}

bool Situation::has(const QString& listId) {
    if (!has_.contains(listId) && !doubt_)
        doubt_ = Doubt{Doubt::Kind::Has, listId};
    return has_.value(listId);
}

bool Situation::reaches(double points) {
    const int wanted = static_cast<int>(std::ceil(std::clamp<double>(points, 0, countless)));
    if (wanted > points_.least.value_or(0) && wanted <= points_.most.value_or(countless) && !doubt_)
        doubt_ = Doubt{Doubt::Kind::Points, {}, wanted};
    return wanted <= points_.least.value_or(0);
}

QStringList Situation::variantsIn(const QString& set) const {
    meanings_->spend(meanings_->variants.size());
    QStringList ids;
    for (const lists::Variant& variant : std::as_const(meanings_->variants))
        if (variant.set == set)
            ids << variant.id;
    return ids;
}

bool Situation::isVariant(const QString& id) {
    if (!meanings_->variantOf.contains(id))
        return false;
    const lists::Variant& variant = meanings_->variants.at(meanings_->variantOf.value(id));
    if (variants_.contains(variant.set))
        return variants_.value(variant.set) == variant.id;
    if (!doubt_)
        doubt_ = Doubt{Doubt::Kind::Variant, variant.set};
    return variantsIn(variant.set).first() == variant.id;
}

QList<Situation> Situation::forks(const Doubt& doubt) const {
    const QStringList variants = doubt.kind == Doubt::Kind::Variant ? variantsIn(doubt.id) : QStringList();
    QList<Situation> copies(variants.isEmpty() ? 2 : variants.size(), *this);
    for (qsizetype answer = 0; answer < copies.size(); ++answer) {
        if (doubt.kind == Doubt::Kind::Has)
            copies[answer].has_.insert(doubt.id, answer == 1);
        else if (doubt.kind == Doubt::Kind::Variant)
            copies[answer].variants_.insert(doubt.id, variants[answer]);
        else if (answer == 0)
            copies[answer].points_.most = doubt.points - 1;
        else
            copies[answer].points_.least = doubt.points;
    }
    return copies;
}

void Situation::narrow(lists::Condition& when, const Doubt& doubt, const QList<qsizetype>& answers) const {
    if (doubt.kind == Doubt::Kind::Has) {
        (answers.first() == 1 ? when.all : when.none).prepend(doubt.id);
    } else if (doubt.kind == Doubt::Kind::Points) {
        // Any bound that it has was found within this one, and so is nearer.
        std::optional<int>& end = answers.first() == 1 ? when.points.least : when.points.most;
        end = end.value_or(answers.first() == 1 ? doubt.points : doubt.points - 1);
    } else if (const QStringList variants = variantsIn(doubt.id); answers.size() == 1) {
        when.all.prepend(variants[answers.first()]);
    } else {
        for (qsizetype answer = variants.size() - 1; answer >= 0; --answer)
            if (!answers.contains(answer))
                when.none.prepend(variants[answer]);
    }
}

/// Null if it is wider than the unit.
const Item* Situation::scopeOf(const Query& query, const Item* at) {
    const Item* entry = entryAround(at);
    if (!entry)
        return nullptr;
    if (query.scope == u"self")
        return at;
    if (query.scope == u"parent")
        return at == entry ? nullptr : at->owner();
    if (query.scope == u"ancestor" || query.scope == u"root-entry" || query.scope == u"model-or-unit")
        return entry;
    for (const Item* outer = at; outer != entry->parent; outer = outer->parent)
        if (outer->hasId(query.scope) || outer->node->type == query.scope)
            return outer;
    return nullptr;
}

bool Situation::isInstance(const Query& query, const Item* at) {
    const bool ofArmy = query.scope == u"force" || query.scope == u"roster" || query.scope == u"primary-catalogue";
    const Node* scope = meanings_->tree.find(query.scope);
    // Older files name the force or the entry in place of the scope.
    const QString& id = scope ? query.scope : query.child;
    if (at && query.scope == u"primary-category" && entryAround(at))
        return entryAround(at)->categories.value(0) == id;
    const Item* only = ofArmy || scope || query.scope == u"ancestor" ? nullptr : scopeOf(query, at);
    if (only)
        return only->is(id);
    if (meanings_->given.contains(id) || isVariant(id))
        return true;
    for (const Item* outer = ofArmy ? nullptr : at; outer; outer = outer->parent)
        if (outer->is(id) && (scope || outer != at))
            return true;
    return false;
}

int Situation::numberOf(const Item& item) {
    return static_cast<int>(rangeOf(item, true).least);
}

Situation::Range Situation::rangeOf(const Item& item, bool isExact) {
    const auto one = [](double number) { return Range{number, number}; };
    if (item.part == Part::None)
        return {};
    const bool isCounted = item.most > 1 && item.least != item.most;
    if (isCounted && isExact && !assumed_.contains(&item))
        assumed_ << &item;
    const int least = numbers_.value(&item, item.least);
    if (isExact && (isCounted || least > 0))
        return one(least);
    if (least > 0)
        return {static_cast<double>(least), static_cast<double>(isCounted ? item.most : least)};
    if (options_ == Options::Unknown)
        return {0, static_cast<double>(item.most)};
    return options_ == Options::Open && has(item.listId) ? Range{1, static_cast<double>(item.most)} : Range();
}

bool Situation::mentions(const Item& item, const Query& query) {
    meanings_->spend();
    return item.is(query.child) ||
           ((query.isDeep || item.isGroup()) &&
            std::ranges::any_of(item.children, [&](const Item* child) { return mentions(*child, query); }));
}

/// It stops once it has `enough`, so that it asks no more than it must.
Situation::Range Situation::countIn(const Item& scope, const Query& query, double enough, bool inMatch) {
    Range total;
    for (const Item* child : scope.children) {
        if (!inMatch && !mentions(*child, query))
            continue;
        if (total.least >= enough)
            return {total.least, countless};
        const bool matches = inMatch || child->is(query.child);
        const Range number = child->isGroup() ? Range{1, 1} : rangeOf(*child, enough == exactly);
        Range each;
        if (number.most > 0 && (child->isGroup() || query.isDeep))
            each = countIn(*child, query, enough, matches && child->isGroup());
        const int own = matches && !child->isGroup() ? 1 : 0;
        total = {total.least + number.least * (each.least + own), total.most + number.most * (each.most + own)};
    }
    return total;
}

Situation::Range Situation::countInArmy(const Query& query, const Item* at) {
    if (meanings_->given.contains(query.child) || isVariant(query.child))
        return {1, 1};
    if (static const QStringList types{"", "any", "unit", "model", "upgrade"}; types.contains(query.child))
        return query.field == u"forces" ? Range{1, 1} : Range{0, countless};
    const QStringList ids = meanings_->inList.value(query.child);
    // Whether it may be had cannot turn on whether it is had, and within another entry nothing is counted.
    const Node* scope = meanings_->tree.find(query.scope);
    if (!ids.isEmpty() && ((at && at->hasId(query.child)) || (scope && scope->kind != NodeKind::Force)))
        return {0, countless};
    for (const QString& id : ids)
        if (has(id))
            return {1, ids.size() == 1 && meanings_->single.contains(id) ? 1.0 : countless};
    return {};
}

Situation::Range Situation::count(const Query& query, const Item* at, double enough) {
    if (query.isPercent || (query.field != u"selections" && query.field != u"forces"))
        return {-countless, countless};
    const Item* scope = scopeOf(query, at);
    return scope ? countIn(*scope, query, enough) : countInArmy(query, at);
}

std::optional<bool> Situation::compare(const Test& test, const Item* at) {
    const double value = test.query.value;
    if (test.query.field == "limit::" + meanings_->tree.points()) {
        const bool atLeast = test.type == u"greaterThan" || test.type == u"atMost" || reaches(value);
        const bool isOver =
            atLeast && test.type != u"atLeast" && test.type != u"lessThan" && reaches(std::floor(value) + 1);
        const double standIn = value + (isOver ? 1 : atLeast ? 0 : -1);
        return compared(test.type, standIn, standIn, value);
    }
    const bool needsOnlyValue = test.type == u"atLeast" || test.type == u"lessThan";
    const Range range = count(test.query, at, needsOnlyValue ? value : value + 1);
    return compared(test.type, range.least, range.most, value);
}

std::optional<bool> Situation::holds(const Test& test, const Item* at) {
    meanings_->spend();
    if (test.type == u"instanceOf" || test.type == u"notInstanceOf")
        return isInstance(test.query, at) == (test.type == u"instanceOf");
    if (test.type != u"and" && test.type != u"or")
        return compare(test, at);
    const bool decisive = test.type == u"or" && !test.parts.isEmpty();
    std::optional<bool> answer = !decisive;
    for (const Test& part : test.parts) {
        const auto held = holds(part, at);
        if (held == decisive)
            return decisive;
        answer = held ? answer : std::nullopt;
    }
    return answer;
}

std::optional<double> Situation::timesOf(const Repeat& repeat, const Item* at) {
    const double step = repeat.query.value;
    if (step < 1)
        return {};
    if (repeat.query.field == "limit::" + meanings_->tree.points()) {
        int rungs = 0;
        while (reaches(repeat.roundsUp ? rungs * step + 1 : (rungs + 1) * step)) {
            ++rungs;
            if (rungs * step > largestGame)
                break;
            if (rungs > mostRungs)
                return {};
        }
        return rungs * repeat.times;
    }
    const Range range = count(repeat.query, at, exactly);
    if (range.least != range.most)
        return {};
    return (repeat.roundsUp ? std::ceil(range.least / step) : std::floor(range.least / step)) * repeat.times;
}

std::optional<double> Situation::figure(double start, const QString& field, const QList<Modifier>& modifiers,
                                        const Item* at) {
    meanings_->spend(1 + modifiers.size() / 8);
    std::optional<double> result = start;
    for (const Modifier& modifier : modifiers) {
        const auto held = modifier.field == field ? holds(modifier.when, at) : false;
        if (held == false)
            continue;
        std::optional<double> times = held ? std::optional(modifier.repeats.isEmpty() ? 1.0 : 0.0) : std::nullopt;
        for (const Repeat& repeat : modifier.repeats) {
            const auto more = timesOf(repeat, at);
            times = times && more ? std::optional(*times + *more) : std::nullopt;
        }
        if (times != 0)
            result = times ? modified(result, modifier, *times) : std::nullopt;
    }
    return result && qAbs(*result) <= 1e9 ? result : std::nullopt;
}

std::optional<bool> Situation::isHidden(bool start, const QList<Modifier>& modifiers, const Item* at) {
    meanings_->spend(1 + modifiers.size() / 8);
    std::optional<bool> hidden = start;
    for (const Modifier& modifier : modifiers) {
        const bool hides = modifier.value == u"true";
        if (modifier.field != u"hidden" || modifier.type != u"set" || hidden == hides)
            continue;
        if (const auto held = holds(modifier.when, at); held != false)
            hidden = held ? std::optional(hides) : std::nullopt;
    }
    return hidden;
}

std::optional<double> Situation::bound(const Constraint& constraint, const QList<Modifier>& modifiers, const Item* at) {
    const auto value = figure(constraint.query.value, constraint.id, modifiers, at);
    if (value && *value < 0)
        return constraint.isMost ? countless : 0;
    return value ? std::optional(qMin<double>(*value, countless)) : std::nullopt;
}

} // namespace adjutant::roster::catalogue
