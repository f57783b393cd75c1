#include "model/roster/list_grid.h"

#include "model/base/error.h"
#include "model/base/folding.h"
#include "model/lists/list_face.h"
#include "model/lists/wording.h"
#include "model/roster/cells.h"
#include "model/roster/columns.h"
#include "model/roster/list_terms.h"

#include <algorithm>

namespace adjutant::roster {
namespace {

struct GridScope : TermScope {
    lists::ListEntry* owner = nullptr; ///< of the options and groups
};

template <class Item>
struct GridCell : GridColumn {
    std::function<QString(const Item&, const GridScope&)> get;
    std::function<void(Item&, const GridScope&, const QString&)> set;
};

/// A column for one member, with its writer and its reader.
template <class Item, class Member, class Write, class Read>
GridCell<Item> memberCell(const GridColumn& column, Member Item::*member, Write write, Read read) {
    return {column,
            [=](const Item& item, const GridScope& scope) {
                if constexpr (std::is_invocable_v<Write, Member>)
                    return write(item.*member);
                else
                    return write(item.*member, scope);
            },
            [=](Item& item, const GridScope& scope, const QString& typed) {
                if constexpr (std::is_invocable_v<Read, QString>)
                    item.*member = read(typed);
                else
                    item.*member = read(typed, scope);
            }};
}

template <class Item>
GridCell<Item> textCell(const GridColumn& column, QString Item::*member) {
    const auto same = [](const QString& text) { return text; };
    return memberCell(column, member, same, same);
}

template <class Item>
GridCell<Item> switchCell(const Text& heading, const Text& hint, bool Item::*member) {
    return memberCell(
        {heading, hint, 5, true}, member, [](bool on) { return QString(on ? "1" : ""); },
        [](const QString& typed) { return !typed.isEmpty(); });
}

QString priceText(std::optional<Points> price) {
    return price ? toText(*price).toString() : QString();
}

std::optional<Points> readPrice(const QString& typed) {
    const auto number = readNumber(typed.startsWith(u'+') ? typed.mid(1) : typed);
    if (!typed.isEmpty() && (!number || std::abs(number->value) > field::statedPoints.maximum))
        throw Error(msg("expected a number of points"));
    return number ? std::optional(Points::fromDouble(number->value)) : std::nullopt;
}

template <class Item>
GridCell<Item> priceCell(const Text& heading, const Text& hint, Points Item::*member) {
    return memberCell(
        {heading, hint, 6}, member, [](Points price) { return price == 0 ? QString() : priceText(price); },
        [](const QString& typed) { return readPrice(typed).value_or(0); });
}

template <class Item>
GridCell<Item> conditionCell() {
    return memberCell(
        {msg("Only with"),
         msg("Names of periods, options or entries, and years: “Late, not Horse, Spear | Lance, -300..-200”"), 14},
        &Item::when, conditionText, readCondition);
}

template <class Item>
GridCell<Item> limitsCell(int width = 10) {
    return memberCell({msg("In an army"),
                       msg("Units or a share of the points, perhaps by period: “4-12”, “max 25%”, “50%+”, “0-3; Late: "
                           "1-4”, “max 1 per 1000”"),
                       width},
                      &Item::limits, limitsText, readLimits);
}

template <class Item>
GridCell<Item> withinCell(const Text& heading) {
    return memberCell(
        {heading,
         msg("A group, or the option that it comes with. A new name makes a group of which one may be chosen."), 12},
        &Item::within,
        [](const QString& id, const GridScope& scope) {
            const lists::OptionGroup* group = scope.owner->findGroup(id);
            return group ? group->name : lists::nameIn(scope.list, scope.owner, id);
        },
        [](const QString& typed, const GridScope& scope) {
            if (typed.isEmpty())
                return QString();
            for (const lists::OptionGroup& group : std::as_const(scope.owner->groups))
                if (folded(group.name) == folded(typed))
                    return group.id;
            for (const lists::ListOption& option : std::as_const(scope.owner->options))
                if (folded(option.name) == folded(typed))
                    return option.id;
            return scope.owner->groups.emplace_back(lists::OptionGroup{lists::freshId(), typed, {}, {0, 1}}).id;
        });
}

GridCell<lists::ListEntry> categoriesCell() {
    return memberCell(
        {msg("Category"), msg("A new name makes a category. Part several with commas."), 12},
        &lists::ListEntry::categories,
        [](QStringList ids, const GridScope& scope) {
            for (QString& id : ids)
                id = quotedName(lists::nameIn(scope.list, nullptr, id));
            return ids.join(", ");
        },
        [](const QString& typed, const GridScope& scope) {
            QStringList ids;
            QList<lists::ListCategory>& all = scope.list.categories;
            for (const QString& item : partedBy(u',', typed)) {
                const auto found = std::ranges::find(all, folded(unquotedName(item)),
                                                     [](const auto& each) { return folded(each.name); });
                ids << (found != all.end()
                            ? found->id
                            : all.emplace_back(lists::ListCategory{lists::freshId(), unquotedName(item)}).id);
            }
            return ids;
        });
}

GridCell<lists::ListEntry> profileCell(const RuleSet& rules) {
    const QList<Question> profile = profileFields(rules);
    QStringList labels;
    for (const Question& figure : profile)
        labels << figure.label.toString();
    return {{toText(labels.join(u' ')), msg("Its profile, with a space between the figures"), 17},
            [profile](const lists::ListEntry& entry, const GridScope&) {
                QStringList figures;
                for (const Question& figure : profile)
                    figures << entry.fields.value(figure.key, "-").spelling().remove(u' ');
                return figures.count("-") == figures.size() ? QString() : figures.join(u' ');
            },
            [profile](lists::ListEntry& entry, const GridScope&, const QString& typed) {
                const QStringList figures = typed.simplified().split(u' ', Qt::SkipEmptyParts);
                if (!figures.isEmpty() && figures.size() != profile.size())
                    throw Error(msg("it takes %1 figures, not %2", profile.size(), figures.size()));
                for (qsizetype place = 0; place < profile.size(); ++place) {
                    const QString figure = figures.value(place, "-");
                    entry.fields.remove(profile[place].key);
                    if (!isDash(figure))
                        entry.fields.insert(profile[place].key,
                                            readNumber(figure) ? profile[place].parse(figure) : figure);
                }
            }};
}

/// A name that is all traits, such as "Heavy armour", gives them.
void takeTraitsFromName(const QString& name, Fields& sets, const RuleSet& rules) {
    try {
        Fields adds;
        if (sets.isEmpty())
            readTraits(name, sets, adds, rules.info().unitFields, rules);
    } catch (const Error&) {
        return; // it is only a name
    }
}

QList<GridCell<lists::ListEntry>> entryCells(const RuleSet& rules) {
    using lists::ListEntry;
    const bool hasModels = lists::countsModels(rules);
    QList<Question> traits = rules.info().unitFields;
    traits.removeIf([profile = profileKeys(rules)](const Question& field) { return profile.contains(field.key); });
    traits << field::strength.labelled(rules.info().strengthName);
    QList<GridCell<ListEntry>> cells{textCell({msg("Name"), {}, 18}, &ListEntry::name), limitsCell<ListEntry>(8)};
    cells.first().set = [](ListEntry& entry, const GridScope& scope, const QString& typed) {
        entry.name = typed;
        if (entry.options.isEmpty())
            takeTraitsFromName(typed, entry.fields, scope.rules);
    };
    cells << memberCell({hasModels ? msg("A model") : msg("Points"),
                         msg("Its price. With none, the rule set prices the unit and its traits."), 6},
                        &ListEntry::points, priceText, readPrice);
    if (hasModels)
        cells << priceCell(msg("The unit"), msg("Points that it costs once, whatever its size"), &ListEntry::unitPoints)
              << memberCell({msg("Models"), msg("Such as 10-30, or 5+"), 6}, &ListEntry::models, spanText, readSpan)
              << profileCell(rules);
    cells << GridCell<ListEntry>{
        {msg("Troops and traits"), msg("What every such unit is and has, parted by commas"), 22},
        [traits](const ListEntry& entry, const GridScope&) { return traitsText(entry.fields, {}, traits); },
        [traits](ListEntry& entry, const GridScope& scope, const QString& typed) {
            Fields adds;
            readTraits(typed, entry.fields, adds, traits, scope.rules);
            entry.fields.insert(adds);
            entry.takesIn.clear();
        }};
    return cells << categoriesCell() << conditionCell<ListEntry>()
                 << switchCell(msg("Limits only"),
                               msg("You have not entered its options, so its traits are not checked"),
                               &ListEntry::limitsOnly)
                 << textCell({msg("Notes"), {}, 10}, &ListEntry::notes);
}

QList<GridCell<lists::ListOption>> optionCells(const RuleSet& rules) {
    using lists::ListOption;
    QList<GridCell<ListOption>> cells{textCell({msg("Option"), {}, 18}, &ListOption::name)};
    cells.first().set = [](ListOption& option, const GridScope& scope, const QString& typed) {
        option.name = typed;
        if (option.adds.isEmpty())
            takeTraitsFromName(typed, option.sets, scope.rules);
    };
    if (lists::countsModels(rules))
        cells << priceCell(msg("A model"), msg("Points for each model of the unit"), &ListOption::pointsEach);
    cells << priceCell(lists::countsModels(rules) ? msg("The unit") : msg("Points"),
                       msg("Points for the unit. Leave it empty where the rule set prices the traits."),
                       &ListOption::points)
          << withinCell<ListOption>(msg("Group"));
    cells << GridCell<ListOption>{
        {msg("Gives"), msg("Traits and figures, parted by commas: “Heavy armour, Warband: no, Ld +1”"), 22},
        [](const ListOption& option, const GridScope& scope) {
            return traitsText(option.sets, option.adds, scope.rules.info().unitFields);
        },
        [](ListOption& option, const GridScope& scope, const QString& typed) {
            readTraits(typed, option.sets, option.adds, scope.rules.info().unitFields, scope.rules);
        }};
    cells << GridCell<ListOption>{
        {msg("In a unit"), msg("How many times a unit takes it: 0-1, 0-3, or 1 if it always comes"), 6},
        [](const ListOption& option, const GridScope&) {
            return spanText({option.least, option.most});
        },
        [](ListOption& option, const GridScope&, const QString& typed) {
            const lists::Span times = typed.isEmpty() ? lists::Span{0, 1} : readSpan(typed);
            option.least = times.least.value_or(0);
            option.most = times.most.value_or(qMax(option.least, 99));
        }};
    return cells << limitsCell<ListOption>(8) << conditionCell<ListOption>()
                 << switchCell(msg("Preset"), msg("A new unit starts with it"), &ListOption::isPreset)
                 << textCell({msg("Notes"), {}, 10}, &ListOption::notes);
}

void requireUnnamed(const lists::ArmyList& list, const lists::ListEntry* owner, const QString& id) {
    const auto check = [&](const auto& item) {
        QList<lists::Condition> conditions;
        if constexpr (requires { item.when; })
            conditions << item.when;
        if constexpr (requires { item.limits; })
            for (const lists::Limit& limit : item.limits)
                conditions << limit.when;
        for (const lists::Condition& when : std::as_const(conditions))
            if ((when.all + when.any + when.none).contains(id))
                throw Error(msg("%1 still depends on it. Take it out of that row first.", item.name));
    };
    for (const lists::ListEntry& entry : list.entries) {
        if (owner && owner->id != entry.id)
            continue;
        check(entry);
        std::ranges::for_each(entry.options, check);
    }
    if (owner)
        return;
    std::ranges::for_each(list.categories, check);
    std::ranges::for_each(list.allies, check);
}

template <class Item, class Holder>
class ItemGrid : public ListGrid {
public:
    ItemGrid(QList<Item> Holder::*items, const QList<GridCell<Item>>& cells, const RuleSet& rules, QString entry = {})
        : items_(items), cells_(cells), rules_(rules), entry_(std::move(entry)) {}

    QList<GridColumn> columns() const override { return {cells_.begin(), cells_.end()}; }

    QList<QStringList> cells(const lists::ArmyList& list) const override {
        lists::ArmyList copy = list;
        const GridScope scope = scopeIn(copy);
        QList<QStringList> rows;
        for (const Item& item : itemsIn(scope) ? *itemsIn(scope) : QList<Item>()) {
            rows.emplace_back();
            for (const GridCell<Item>& cell : cells_)
                rows.last() << cell.get(item, scope);
        }
        return rows;
    }

    void set(lists::ArmyList& list, int row, int column, const QString& typed) const override {
        const GridScope scope = scopeIn(list);
        QList<Item>* items = itemsIn(scope);
        if (!items || row > items->size())
            return;
        if (row == items->size()) {
            items->emplace_back();
            if constexpr (requires { items->last().id; })
                items->last().id = lists::freshId();
        }
        Item item = items->at(row); // reading may add to the list that holds it
        try {
            cells_[column].set(item, scope, typed.trimmed());
        } catch (const Error& error) {
            throw error.within(cells_[column].heading.toString());
        }
        if constexpr (requires { item.name; })
            item.name = item.name.isEmpty() ? words("No name##of a row") : item.name;
        (*items)[row] = item;
    }

    void remove(lists::ArmyList& list, int row) const override {
        const GridScope scope = scopeIn(list);
        if (!itemsIn(scope) || row < 0 || row >= itemsIn(scope)->size())
            return;
        const Item gone = itemsIn(scope)->takeAt(row);
        if constexpr (requires { gone.within; }) {
            const auto lift = [&](auto& item) { item.within = item.within == gone.id ? gone.within : item.within; };
            std::ranges::for_each(scope.owner->options, lift);
            std::ranges::for_each(scope.owner->groups, lift);
        }
        if constexpr (std::is_same_v<Item, lists::ListCategory>)
            for (lists::ListEntry& entry : list.entries)
                entry.categories.removeAll(gone.id);
        if constexpr (requires { gone.id; })
            requireUnnamed(list, scope.owner, gone.id);
    }

    void move(lists::ArmyList& list, int from, int to) const override {
        QList<Item>* items = itemsIn(scopeIn(list));
        if (items && qMin(from, to) >= 0 && qMax(from, to) < items->size())
            items->move(from, to);
    }

private:
    GridScope scopeIn(lists::ArmyList& list) const {
        const auto found = std::ranges::find(list.entries, entry_, &lists::ListEntry::id);
        lists::ListEntry* owner = found == list.entries.end() ? nullptr : &*found;
        return {{list, owner, rules_}, owner};
    }
    QList<Item>* itemsIn(const GridScope& scope) const {
        if constexpr (std::is_same_v<Holder, lists::ArmyList>)
            return &(scope.list.*items_);
        else
            return scope.owner ? &(scope.owner->*items_) : nullptr;
    }

    QList<Item> Holder::*items_;
    QList<GridCell<Item>> cells_;
    const RuleSet& rules_;
    QString entry_;
};

template <class Item, class Holder>
std::shared_ptr<const ListGrid> gridOver(QList<Item> Holder::*items, const QList<GridCell<Item>>& cells,
                                         const RuleSet& rules, const QString& entry = {}) {
    return std::make_shared<ItemGrid<Item, Holder>>(items, cells, rules, entry);
}

} // namespace

std::shared_ptr<const ListGrid> ListGrid::of(ListPart part, const RuleSet& rules, const QString& entry) {
    using namespace lists;
    const GridColumn name{msg("Name"), {}, 24};
    switch (part) {
    case ListPart::Entries:
        return gridOver(&ArmyList::entries, entryCells(rules), rules);
    case ListPart::Categories:
        return gridOver(&ArmyList::categories, {textCell(name, &ListCategory::name), limitsCell<ListCategory>(60)},
                        rules);
    case ListPart::Variants:
        return gridOver(
            &ArmyList::variants,
            {textCell(name, &Variant::name),
             textCell({msg("Set##of variants"), msg("An army chooses one from each set, such as “Period”"), 24},
                      &Variant::set),
             memberCell({msg("Years"), msg("Such as 500 BC..20 or 1066.."), 24}, &Variant::years, yearsText,
                        readYears)},
            rules);
    case ListPart::Allies:
        return gridOver(
            &ArmyList::allies,
            {textCell({msg("Ally's list"), msg("Its name, with its number first if it has one"), 24}, &Ally::name),
             conditionCell<Ally>()},
            rules);
    case ListPart::Options:
        return gridOver(&ListEntry::options, optionCells(rules), rules, entry);
    case ListPart::Groups:
        return gridOver(
            &ListEntry::groups,
            {textCell({msg("Group"), {}, 24}, &OptionGroup::name),
             memberCell({msg("Choices"), msg("How many of its options a unit takes: 0-1, or 1 if it must choose"), 12},
                        &OptionGroup::choices, spanText, readSpan),
             memberCell({msg("Points at most"), {}, 12}, &OptionGroup::mostPoints, priceText, readPrice),
             withinCell<OptionGroup>(msg("Part of"))},
            rules, entry);
    case ListPart::NotRead:
        break;
    }
    return gridOver(&ArmyList::notRead,
                    {{{msg("Left out##of a list"),
                       msg("Remove a row once you have entered it, or if it does not matter to you"), 60},
                      [](const QString& sentence, const GridScope&) { return sentence; },
                      [](QString& sentence, const GridScope&, const QString& typed) { sentence = typed; }}},
                    rules);
}

QString allowedText(const lists::ArmyList& list, const RuleSet& rules) {
    QStringList names;
    for (const Question& field : rules.info().armyFields + rules.info().commandFields)
        for (const QString& value : list.allows.value(field.key))
            names << field.describe(value).toString();
    return names.join(", ");
}

void readAllowed(lists::ArmyList& list, const RuleSet& rules, const QString& typed) {
    list.allows.clear();
    for (const QString& item : partedBy(u',', typed)) {
        bool isKnown = false;
        for (const Question& field : rules.info().armyFields + rules.info().commandFields) {
            for (const Alternative& each : field.alternatives) {
                if (folded(each.label.toString()) == folded(item) && !std::exchange(isKnown, true))
                    list.allows[field.key] << each.id;
            }
        }
        if (!isKnown)
            throw Error(msg("Not understood: %1", item));
    }
}

} // namespace adjutant::roster
