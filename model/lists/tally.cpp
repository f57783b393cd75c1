#include "model/lists/tally.h"

#include <algorithm>

namespace adjutant::lists {
namespace {

SharedList withErrata(const SharedList& list, const RuleSet& rules) {
    if (!faceOf(rules).amend)
        return list;
    const auto amended = std::make_shared<ArmyList>(*list);
    faceOf(rules).amend(*amended);
    return amended;
}

} // namespace

Tally::Tally(const Army& army, const RuleSet& rules, Contingent part, const SharedList& list, const QList<Unit>& units)
    : army_(army), rules_(rules), part_(std::move(part)), list_(withErrata(list, rules)), fitting_(*list_, rules),
      variants_(part_.variants), years_(list_->years) {
    const auto ally = std::ranges::find(army.commands, part_.ally, &Command::id);
    const bool choosesItself = !part_.ally.isEmpty() && ally != army.commands.end() && hasOwnList(*ally, rules);
    Record chooser = choosesItself ? Record(*ally) : Record(army);
    chooser.fields.insert(yearField.key, army.get(yearField));
    for (const Variant& variant : variantsOf(chooser, *list_)) {
        variants_ << variant.id;
        years_ = variant.years.isOpen() ? years_ : variant.years;
    }
    if (const int year = Value(army.get(yearField)).toInt(); year != 0)
        years_ = {year, year};
    const Question* budget = budgetField(rules);
    whole_ = budget ? army.fields.value(budget->key, budget->fallback).toInt() : 0;
    isAgreed_ = whole_ > 0;
    whole_ = isAgreed_ ? whole_ : rules.army().points(army);

    QList<const ListEntry*> entries = onOffer();
    for (const ListEntry& entry : list_->entries)
        if (!entries.contains(&entry))
            entries << &entry;
    for (const Unit& unit : units) {
        Placed placed{unit, list_->findEntry(unit.get(entryField)), unit};
        if (!placed.entry) {
            placed.entry = fitting_.entryNamedBy(unit, entries);
            placed.asListed = placed.entry ? fitting_.fitted(unit, *placed.entry) : unit;
        }
        count(placed);
        units_ << placed;
    }
    lackedYear_ = false;
}

void Tally::count(const Placed& placed) {
    const Points points = rules_.army().points(placed.unit, army_);
    const auto add = [&](const QString& id, int times) {
        Sum& sum = sums_[id];
        sum = {sum.count + times, sum.points + points, placed.unit.id};
    };
    QStringList categories;
    if (placed.entry) {
        add(placed.entry->id, 1);
        categories = categoriesOf(*placed.entry);
        const Choices choices = choicesOf(placed.asListed);
        for (const ListOption& option : placed.entry->options) {
            if (!choices.contains(option.id))
                continue;
            add(option.kind(), choices[option.id]);
            categories << option.categories;
        }
    } else if (faceOf(rules_).categoryOf) {
        categories << faceOf(rules_).categoryOf(placed.unit);
    }
    categories.removeDuplicates();
    for (const QString& category : std::as_const(categories))
        add(category, 1);
}

bool Tally::holds(const Condition& when, const ListEntry* entry, const Choices& choices) const {
    const auto has = [&](const QString& id) {
        return entry && entry->findOption(id) ? choices.contains(id) : variants_.contains(id) || taken(id) > 0;
    };
    if (!std::ranges::all_of(when.all, has) || std::ranges::any_of(when.none, has) ||
        (!when.any.isEmpty() && std::ranges::none_of(when.any, has)) ||
        !when.points.holds(Value(whole_.toDouble()).toInt()))
        return false;
    const int from = years_.least.value_or(std::numeric_limits<int>::min());
    const int to = years_.most.value_or(std::numeric_limits<int>::max());
    if (to < when.years.least.value_or(to) || from > when.years.most.value_or(from))
        return false;
    lackedYear_ = lackedYear_ || !when.years.holds(from) || !when.years.holds(to);
    return true;
}

QList<const ListEntry*> Tally::onOffer() const {
    QList<const ListEntry*> entries;
    for (const ListEntry& entry : list_->entries)
        if (holds(entry.when))
            entries << &entry;
    return entries;
}

QStringList Tally::categoriesOf(const ListEntry& entry) const {
    for (const QString& variant : variants_)
        if (entry.categoriesIn.contains(variant))
            return entry.categoriesIn[variant];
    return entry.categories;
}

Unit Tally::newUnit(const ListEntry& entry, int models) const {
    const Choices usual = presetChoices(entry);
    ListEntry offered = entry;
    offered.options.removeIf([&](const ListOption& option) { return !holds(option.when, &entry, usual); });
    return muster(entry, rules_, presetChoices(offered), models);
}

Limit Tally::allowance(const QList<Limit>& limits) const {
    Limit inForce;
    for (Limit limit : limits) {
        if (!holds(limit.when))
            continue;
        for (std::optional<int>* bound : {&limit.units.least, &limit.units.most}) {
            if (*bound && limit.perPoints > 0)
                *bound = Value(**bound * std::floor(whole_.toDouble() / limit.perPoints)).toInt();
            else if (*bound)
                *bound = faceOf(rules_).scaled(**bound, army_, !part_.ally.isEmpty());
        }
        overlay(inForce, limit);
    }
    return inForce;
}

QList<Contingent> contingentsOf(const Army& army, const RuleSet& rules) {
    const ArmyLists& face = faceOf(rules);
    if (face.contingents)
        return face.contingents(army);
    QList<Contingent> parts{{.rule = face.rule}};
    for (const Command& command : army.commands)
        if (hasOwnList(command, rules))
            parts << Contingent{msg("%1, allied", command), command.id, {}, face.rule};
    return parts;
}

std::optional<Tally> tallyOf(const Army& army, const RuleSet& rules, const CommandId& command) {
    const QList<Contingent> parts = contingentsOf(army, rules);
    const auto partOf = [&](const CommandId& id) {
        const auto found = std::ranges::find(parts, id, &Contingent::ally);
        return found == parts.end() ? parts.begin() : found;
    };
    const auto part = partOf(command);
    const SharedList list = listOf(army, part->ally, rules);
    if (!list)
        return {};
    QList<Unit> units = army.units;
    units.removeIf([&](const Unit& unit) { return partOf(unit.command) != part; });
    return std::make_optional<Tally>(army, rules, *part, list, units);
}

} // namespace adjutant::lists
