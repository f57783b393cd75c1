// Lists of our own for the example armies, priced from W37 and W51.
#include "model/rules/wab/army_list.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

using lists::ArmyList;
using lists::ListEntry;
using lists::ListOption;

ListOption switchFor(const YesNo& trait, Points each, Points once = 0, bool isPreset = false) {
    return {.id = trait.key,
            .name = trait.label.toString(),
            .pointsEach = each,
            .points = once,
            .isPreset = isPreset,
            .sets = {{trait.key, true}}};
}

/// Kit of one kind excludes the rest of that kind.
template <class Enum>
void offerKit(ListEntry& entry, const Choice<Enum>& kind, const QList<std::pair<Enum, int>>& prices) {
    const QString group = prices.size() > 1 ? kind.key + "-group" : QString();
    if (!group.isEmpty())
        entry.groups << lists::OptionGroup{group, kind.label.toString(), {}, {0, 1}};
    for (const auto& [item, price] : prices)
        entry.options << ListOption{.id = kind.key + u'-' + kind.write(item).toString(),
                                    .name = kind.nameOf(item).toString(),
                                    .within = group,
                                    .pointsEach = price,
                                    .sets = {{kind.key, kind.write(item)}}};
}

void offerToMen(ListEntry& entry, int commandPrice) {
    // W51 prices heavy armour only for a character. These lists ask the same of anybody.
    if (!entry.fields.contains(trait::armour.key) && !trait::skirmishers.in(entry.fields))
        offerKit(entry, trait::armour, {{Armour::Light, 2}, {Armour::Heavy, 4}});
    if (!entry.fields.contains(trait::shield.key) && !entry.fields.contains(trait::missile.key))
        offerKit(entry, trait::shield, {{Shield::Plain, 1}, {Shield::Large, 2}});
    if (entry.id == "principes")
        offerKit(entry, trait::weapon, {{Weapon::Pilum, 1}});
    if (entry.fields.contains(trait::upgradesEach.key) && entry.fields.take(trait::drilled.key).toBool())
        entry.options << switchFor(trait::drilled, 2, 0, true) << switchFor(trait::stubborn, 3);
    for (const YesNo* model : {&trait::leader, &trait::standard, &trait::musician})
        if (entry.fields.take(model->key).toBool())
            entry.options << switchFor(*model, 0, commandPrice, true);
}

void offerToElephant(ListEntry& entry) {
    entry.fields.remove(trait::crew.key);
    entry.options << ListOption{.id = trait::crew.key,
                                .name = trait::crew.label.toString(),
                                .points = crewmanCost,
                                .least = 1,
                                .most = 3,
                                .adds = {{trait::crew.key, 1}}}
                  << switchFor(trait::howdah, 0, 15);
    offerKit(entry, trait::missile, {{Missile::Javelin, 1}});
}

struct Listing {
    const char* type;
    Text name; ///< if not the troop type's
    std::optional<Category> category;
};

ListEntry entryOf(const Listing& listing, int commandPrice) {
    static const QList<TroopType> types = loadTroopTypes("wab");
    const TroopType& type = *std::ranges::find(types, QString(listing.type), &TroopType::id);
    Unit unit = type.muster();
    if (listing.category)
        unit.set(trait::category, *listing.category);
    ListEntry entry{.id = type.id,
                    .name = listing.name.isEmpty() ? unit.name : listing.name.toString(),
                    .categories = {categoryOf(unit)},
                    .fields = unit.fields,
                    .points = Points::fromDouble(unit.get(trait::pointsEach))};
    if (unit.strength() == 1)
        entry.models = {1, 1};
    if (unit.get(trait::role) == Role::General) {
        entry.limits << lists::Limit{.units = {1, 1}};
        offerKit(entry, trait::armour, {{Armour::Light, 3}, {Armour::Heavy, 4}});
        offerKit(entry, trait::shield, {{Shield::Plain, 2}, {Shield::Large, 3}});
    } else if (unit.get(trait::troops) == Troops::Elephant) {
        offerToElephant(entry);
    } else if (unit.get(trait::troops) != Troops::Chariot) {
        offerToMen(entry, commandPrice);
    }
    for (const QString& key : {trait::pointsEach.key, trait::upgradesEach.key, trait::category.key})
        entry.fields.remove(key);
    return entry;
}

ListEntry standardBearer(const ListEntry& general, int price) {
    ListEntry entry = general;
    entry.id = "army-standard-bearer";
    entry.name = words("Army standard bearer");
    entry.points = price;
    entry.limits = {{.units = {0, 1}}};
    entry.fields.insert({{"ws", 4}, {"bs", 4}, {"w", 2}, {"i", 5}, {"ld", 8}});
    entry.fields.insert(trait::role.key, trait::role.write(Role::ArmyStandard));
    return entry;
}

ArmyList ourList(const QString& id, const Text& name, int commandPrice, const QList<Listing>& listings,
                 const Fields& shares = {}) {
    ArmyList list = listOfShares(shares);
    list.id = "example-" + id;
    list.name = name.toString();
    list.notes = words("Adjutant's own list, made for an example. It is from no book.");
    for (const Listing& listing : listings)
        list.entries << entryOf(listing, commandPrice);
    return list;
}

} // namespace

QList<ArmyList> exampleLists() {
    ArmyList rome = ourList("rome", msg("Rome at Heraclea and Zama"), 0,
                            {{"roman-general"},
                             {"hastati"},
                             {"principes"},
                             {"triarii"},
                             {"velites"},
                             {"roman-cavalry"},
                             {"roman-elephant"},
                             {"numidian-horse", {}, Category::Allies}});
    rome.entries.insert(1, standardBearer(rome.entries.first(), 80));
    for (ListEntry& entry : rome.entries) // only the maniples have theirs free
        for (ListOption& option : entry.options)
            option.points = entry.id == "roman-cavalry" && option.isPreset ? commandModelCost : option.points;

    ArmyList carthage =
        ourList("carthage", msg("Carthage at Zama"), commandModelCost,
                {{"carthaginian-general"},
                 {"punic-citizens"},
                 {"african-spearmen"},
                 {"gauls"},
                 {"balearic-slingers"},
                 {"numidian-horse"},
                 {"punic-veterans", {}, Category::Uncommon},
                 {"african-elephant"}},
                {{list::charactersAtMost.key, 25}, {list::commonAtLeast.key, 50}, {list::uncommonAtMost.key, 33}});
    carthage.entries.insert(1, standardBearer(carthage.entries.first(), 75));

    ArmyList macedon = ourList("macedon", msg("Alexander and Pyrrhus"), 0,
                               {{"carthaginian-general", msg("General")},
                                {"phalanx"},
                                {"veteran-phalanx"},
                                {"hypaspists"},
                                {"companions"},
                                {"velites", msg("Agrianians")},
                                {"indian-elephant"}});
    macedon.entries.first().options << ListOption{
        .id = "horse",
        .name = words("On horseback"),
        .sets = {{trait::troops.key, trait::troops.write(Troops::Cavalry)}, {stat::m.key, 8}}};

    return {
        rome, carthage, macedon,
        ourList(
            "india", msg("India at the Hydaspes"), 0,
            {{"indian-general"}, {"indian-longbowmen"}, {"indian-cavalry"}, {"indian-chariot"}, {"indian-elephant"}})};
}

} // namespace adjutant::wab
