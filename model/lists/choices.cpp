#include "model/lists/choices.h"

#include "model/army/roster_lore.h"
#include "model/base/error.h"
#include "model/base/limits.h"
#include "model/lists/list_face.h"

#include <algorithm>

namespace adjutant::lists {
namespace {

/// Each is a count and an id: "2 crew".
const QString choicesKey = "list-options";
constexpr int mostTimes = 9999;

/// The groups around something, from the nearest outwards, as far as the option that they come with.
QList<const OptionGroup*> groupsAround(const ListEntry& entry, const QString& within) {
    QList<const OptionGroup*> groups;
    for (const OptionGroup* group = within.isEmpty() ? nullptr : entry.findGroup(within);
         group && groups.size() < limits::nesting; group = entry.findGroup(group->within))
        groups << group;
    return groups;
}

bool isReached(const ListEntry& entry, const Choices& choices, const QString& within) {
    const auto groups = groupsAround(entry, within);
    const QString& host = groups.isEmpty() ? within : groups.last()->within;
    return host.isEmpty() || choices.contains(host);
}

/// With all that always comes with it.
Points leastCostOf(const ListEntry& entry, const ListOption& option, int depth = 0) {
    Points cost = option.points + option.pointsEach;
    for (const ListOption& inner : entry.options)
        if (inner.within == option.id && inner.least > 0 && depth < limits::nesting)
            cost += leastCostOf(entry, inner, depth + 1) * inner.least;
    return cost;
}

void fillGroup(const ListEntry& entry, const OptionGroup& group, Choices& choices) {
    QList<const ListOption*> members = membersOf(entry, group.id);
    int wanted = group.choices.least.value_or(0);
    for (const ListOption* member : std::as_const(members))
        wanted -= choices.value(member->id);
    if (wanted <= 0)
        return;
    std::ranges::stable_sort(members, std::less(), [&](const ListOption* member) {
        return std::tuple(!member->isPreset, member->when != Condition(), leastCostOf(entry, *member));
    });
    for (const ListOption* member : std::as_const(members)) {
        if (const int more = qMin(wanted, member->most - choices.value(member->id)); more > 0) {
            choices[member->id] += more;
            wanted -= more;
        }
    }
}

int addedModels(const ListEntry& entry, const Choices& choices) {
    qint64 models = 0;
    for (const ListOption& option : entry.options)
        models += static_cast<qint64>(option.models) * choices.value(option.id);
    return static_cast<int>(qMin<qint64>(models, mostTimes));
}

Points costOfOption(const ListOption& option, int times, int models) {
    return (option.points + option.pointsEach * models) * times;
}

/// A list is anybody's file, so it sets only what a roster could hold.
void setTrait(Unit& unit, const QString& key, const Value& value, const RuleSet& rules) {
    static const QStringList ours{field::statedPoints.key, field::startStrength.key, field::joined.key, entryField.key,
                                  choicesKey};
    if (ours.contains(key) || findQuestion(rules.info().unitState, key))
        return;
    const Question* question =
        key == field::strength.key ? &field::strength : findQuestion(rules.info().unitFields, key);
    const auto& lore = rules.army().lore;
    const bool isFigure = lore && std::ranges::count(lore->profile, key, &Stat::key) > 0; // may be text, such as 2D6
    try {
        unit.fields.insert(key, question && !isFigure ? question->checked(value) : value);
    } catch (const Error&) {
        unit.fields.remove(key);
    }
}

/// Where a unit is one base, its troops tell how much it can take.
void takeUsualStrength(Unit& unit, const RuleSet& rules) {
    const QString key = rules.army().lore ? rules.army().lore->troopsKey : QString();
    for (const TroopType& type : rules.info().troopTypes)
        if (unit.strength() < 1 && unit.fields.contains(key) && type.fields.value(key) == unit.fields[key])
            unit.set(field::strength, field::strength.in(type.fields));
    unit.set(field::strength, qMax(1, unit.strength()));
}

void giveTraits(Unit& unit, const ListEntry& entry, const RuleSet& rules, const Choices& choices) {
    const Choices earlier = choicesOf(unit);
    for (const ListOption& option : entry.options)
        if (earlier.contains(option.id) || choices.contains(option.id))
            for (const QString& key : option.sets.keys() + option.adds.keys())
                unit.fields.remove(key);
    for (auto given = entry.fields.begin(); given != entry.fields.end(); ++given)
        if (!unit.fields.contains(given.key()))
            setTrait(unit, given.key(), *given, rules);
    for (const ListOption& option : entry.options)
        for (auto given = option.sets.begin(); given != option.sets.end() && choices.contains(option.id); ++given)
            setTrait(unit, given.key(), *given, rules);
    for (const ListOption& option : entry.options) {
        for (auto added = option.adds.begin(); added != option.adds.end() && choices.contains(option.id); ++added) {
            const Question* question = findQuestion(rules.info().unitFields, added.key());
            const Value now = unit.fields.value(added.key(), question ? question->fallback : Value());
            const double sum = now.toDouble() + added->toDouble() * choices[option.id];
            if (now.type() != Value::Type::String && std::isfinite(sum))
                setTrait(unit, added.key(), question ? qBound(question->minimum, sum, question->maximum) : sum, rules);
        }
    }
}

Points extrasOf(const Unit& unit, const ListEntry& entry, const RuleSet& rules) {
    return entry.unitPoints + spentWithin(entry, choicesOf(unit), {}, countsModels(rules) ? unit.strength() : 1);
}

} // namespace

Choices choicesOf(const Unit& unit) {
    Choices choices;
    const Value stored = unit.fields.value(choicesKey);
    for (const QString& item : stored.toList())
        if (const qsizetype space = item.indexOf(u' '); space > 0 && item.left(space).toInt() > 0)
            choices.insert(item.mid(space + 1), qMin(item.left(space).toInt(), mostTimes));
    return choices;
}

QList<const ListOption*> membersOf(const ListEntry& entry, const QString& group) {
    QSet<QString> groups{group};
    for (qsizetype known = 0; known != groups.size();) {
        known = groups.size();
        for (const OptionGroup& inner : entry.groups)
            if (groups.contains(inner.within))
                groups << inner.id;
    }
    QList<const ListOption*> members;
    for (const ListOption& option : entry.options)
        if (groups.contains(option.within))
            members << &option;
    return members;
}

const ListOption* hostOf(const ListEntry& entry, const QString& within) {
    const auto groups = groupsAround(entry, within);
    const QString& host = groups.isEmpty() ? within : groups.last()->within;
    return host.isEmpty() ? nullptr : entry.findOption(host);
}

Points spentWithin(const ListEntry& entry, const Choices& choices, const QString& within, int models) {
    const auto isInside = [&](const ListOption* option) {
        for (int depth = 0; option && depth < limits::nesting; ++depth, option = hostOf(entry, option->within))
            if (option->within == within ||
                std::ranges::count(groupsAround(entry, option->within), within, &OptionGroup::id) > 0)
                return true;
        return false;
    };
    Points spent;
    for (const ListOption& option : entry.options)
        if (const int times = choices.value(option.id); times > 0 && (within.isEmpty() || isInside(&option)))
            spent +=
                qBound(Points(-1000000),
                       costOfOption(option, times, option.forEach.isEmpty() ? models : choices.value(option.forEach)),
                       Points(1000000));
    return spent;
}

int paidModels(const Unit& unit, const ListEntry& entry, const RuleSet& rules) {
    return countsModels(rules) ? qMax(0, unit.strength() - addedModels(entry, choicesOf(unit))) : 1;
}

Choices completed(const ListEntry& entry, Choices choices) {
    choices.removeIf([&](const Choices::iterator& choice) { return *choice < 1 || !entry.findOption(choice.key()); });
    // Each pass settles one more level.
    for (int pass = 0; pass <= limits::nesting; ++pass) {
        const Choices before = choices;
        for (const ListOption& option : entry.options) {
            if (option.least < 1 && !choices.contains(option.id))
                continue;
            if (isReached(entry, choices, option.within))
                choices[option.id] = qMin(qMax(option.least, choices.value(option.id)), mostTimes);
            else
                choices.remove(option.id);
        }
        for (const OptionGroup& group : entry.groups)
            if (group.choices.least > 0 && isReached(entry, choices, group.within))
                fillGroup(entry, group, choices);
        if (choices == before)
            break;
    }
    return choices;
}

Choices presetChoices(const ListEntry& entry) {
    Choices choices;
    for (int pass = 0; pass <= limits::nesting; ++pass) {
        const Choices before = choices;
        for (const ListOption& option : entry.options)
            if (option.isPreset && isReached(entry, before, option.within))
                choices.insert(option.id, qMax(1, option.least));
        choices = completed(entry, choices);
        if (choices == before)
            break;
    }
    return choices;
}

Choices choosing(const ListEntry& entry, Choices choices, const QString& option, int times) {
    const bool isNew = !choices.contains(option);
    choices.insert(option, times);
    const ListOption* taken = times > 0 ? entry.findOption(option) : nullptr;
    for (const ListOption& inner : entry.options)
        if (taken && isNew && inner.isPreset && hostOf(entry, inner.within) == taken)
            choices.insert(inner.id, qMax(1, inner.least));
    for (int depth = 0; taken && depth < limits::nesting; ++depth, taken = hostOf(entry, taken->within)) {
        choices[taken->id] = qMax(1, choices.value(taken->id));
        for (const OptionGroup* group : groupsAround(entry, taken->within))
            for (const ListOption* rival :
                 group->choices.most == 1 ? membersOf(entry, group->id) : QList<const ListOption*>())
                if (rival != taken)
                    choices.remove(rival->id);
    }
    return completed(entry, choices);
}

Unit muster(const ListEntry& entry, const RuleSet& rules, const Choices& choices, int models) {
    Unit unit{{{entry.name}}};
    if (countsModels(rules)) {
        const int usual = qMax(field::strength.in(entry.fields), entry.models.least.value_or(1));
        unit.set(field::strength, models > 0 ? models : qMax(1, qMin(usual, entry.models.most.value_or(usual))));
    }
    equip(unit, entry, rules, choices);
    return unit;
}

void equip(Unit& unit, const ListEntry& entry, const RuleSet& rules, const Choices& choices) {
    const Choices whole = completed(entry, choices);
    const int models = paidModels(unit, entry, rules);
    if (rules.army().lore && rules.army().lore->unitIsOneBase)
        unit.fields.remove(field::strength.key);
    giveTraits(unit, entry, rules, whole);
    if (countsModels(rules))
        unit.set(field::strength, qMin(models + addedModels(entry, whole), static_cast<int>(field::strength.maximum)));
    takeUsualStrength(unit, rules);
    QStringList stored;
    for (auto choice = whole.begin(); choice != whole.end(); ++choice)
        stored << QString::number(*choice) + u' ' + choice.key();
    detach(unit);
    unit.set(entryField, entry.id);
    if (!stored.isEmpty())
        unit.fields.insert(choicesKey, stored);
    reprice(unit, entry, rules);
}

void reprice(Unit& unit, const ListEntry& entry, const RuleSet& rules) {
    if (entry.points || extrasOf(unit, entry, rules) != 0)
        unit.set(field::statedPoints, priceOf(unit, entry, rules).toDouble());
    else
        unit.fields.remove(field::statedPoints.key);
}

void detach(Unit& unit) {
    unit.fields.remove(entryField.key);
    unit.fields.remove(choicesKey);
}

Points priceOf(const Unit& unit, const ListEntry& entry, const RuleSet& rules) {
    Points price = extrasOf(unit, entry, rules) +
                   (entry.points ? *entry.points * paidModels(unit, entry, rules) : rules.army().cost(unit, {}));
    const Choices choices = choicesOf(unit);
    const bool hasRebate = std::ranges::any_of(entry.options, [&](const ListOption& option) {
        return choices.contains(option.id) && costOfOption(option, 1, 1) < 0;
    });
    if (const auto& discounted = faceOf(rules).discounted; discounted && entry.points && !hasRebate)
        price = discounted(unit, price);
    return qBound(Points::fromDouble(field::statedPoints.minimum), price,
                  Points::fromDouble(field::statedPoints.maximum));
}

Points basePrice(const ListEntry& entry, const RuleSet& rules) {
    const Points one = priceOf(muster(entry, rules, {}, 1), entry, rules);
    if (!countsModels(rules) || entry.models.most == 1)
        return one;
    const Points another = priceOf(muster(entry, rules, {}, 2), entry, rules) - one;
    return another == 0 ? one : another;
}

QStringList chosenNames(const Unit& unit, const ListEntry& entry) {
    const Choices choices = choicesOf(unit);
    QStringList names;
    for (const ListOption& option : entry.options)
        if (const int times = choices.value(option.id); times > option.least)
            names << (times == 1 ? option.name : option.name + " × " + QString::number(times));
    return names;
}

} // namespace adjutant::lists
