// Lists of our own for the example armies. The chart of costs prices them, so house rules reach them too.
#include "model/rules/adlg/lists.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

using lists::ArmyList;
using lists::ListEntry;
using lists::ListOption;

ListOption upgrade(const YesNo& trait, bool isPreset = false) {
    return {.id = trait.key, .name = trait.label.toString(), .isPreset = isPreset, .sets = {{trait.key, true}}};
}

/// With `most`, no more of the army's units may have it.
ListOption graded(Quality grade, std::optional<int> most = {}) {
    ListOption option{.id = idOf(quality, grade),
                      .name = quality.nameOf(grade).toString(),
                      .within = quality.key,
                      .sets = {{quality.key, quality.write(grade)}}};
    if (most)
        option.limits << lists::Limit{.units = {0, most}};
    return option;
}

void offer(ListEntry& entry, const QList<ListOption>& options) {
    for (ListOption option : options) {
        if (!option.limits.isEmpty())
            option.sameAs = entry.id + u'/' + option.id;
        if (option.within == quality.key && !entry.findGroup(quality.key))
            entry.groups << lists::OptionGroup{quality.key, quality.label.toString(), {}, {0, 1}};
        entry.options << option;
    }
}

ListEntry listed(const char* type, const Text& name, lists::Span units, const QList<ListOption>& options = {}) {
    static const QList<TroopType> types = loadTroopTypes("adlg");
    const TroopType& troopType = *std::ranges::find(types, QString(type), &TroopType::id);
    ListEntry entry{.id = type,
                    .name = (name.isEmpty() ? troopType.name : name).toString(),
                    .fields = troopType.fields,
                    .limits = {{.units = units}}};
    offer(entry, options);
    return entry;
}

ArmyList ourOwn(const QString& id, const Text& name, const QList<ListEntry>& entries) {
    return {.id = "example-" + id,
            .name = name.toString(),
            .rules = "adlg",
            .entries = entries,
            .notes = words("Adjutant's own list, made for an example. It is from no book.")};
}

/// A21's limits, with upgrades of our own.
ArmyList leuctra() {
    const ArmyList rows = publishedList("60").value_or(ArmyList());
    ArmyList list = ourOwn("leuctra", msg("60 Greeks at Leuctra"), rows.entries);
    list.variants = rows.variants;
    for (ListEntry& entry : list.entries) {
        entry.limitsOnly = entry.takesIn.isEmpty();
        if (entry.fields.value(troops.key) == troops.write(Troops::HeavySpearmen))
            offer(entry, {graded(Quality::Elite, 8), graded(Quality::Mediocre)});
        else if (entry.findGroup(troops.key))
            offer(entry, {graded(Quality::Mediocre)});
    }
    return list;
}

ArmyList seleucids() {
    return ourOwn(
        "seleucids", msg("Seleucids at Magnesia"),
        {listed("pikemen", msg("Phalanx"), {4, 12}, {graded(Quality::Elite, 2)}),
         listed("cataphracts", {}, {0, 4}, {graded(Quality::Elite, 2)}),
         listed("heavy-cavalry", msg("Companions"), {0, 2}, {graded(Quality::Elite), upgrade(impact, true)}),
         listed("medium-cavalry", {}, {0, 2}), listed("light-horse-bows", msg("Dahae"), {0, 2}),
         listed("light-horse-javelins", msg("Tarentines"), {0, 2}), listed("elephants", {}, {0, 2}),
         listed("scythed-chariots", {}, {0, 2}),
         listed("heavy-swordsmen", msg("Galatians"), {0, 4}, {upgrade(impetuous, true), upgrade(furiousCharge)}),
         listed("medium-spearmen", msg("Cappadocians"), {0, 4}), listed("javelinmen", {}, {0, 4}),
         listed("bowmen", {}, {0, 2}), listed("light-bows", msg("Archers"), {0, 4}),
         listed("light-slings", msg("Slingers"), {0, 2})});
}

ArmyList romans() {
    return ourOwn(
        "romans", msg("Romans at Magnesia"),
        {listed("heavy-swordsmen", msg("Legionaries"), {0, 12}, {upgrade(impact, true), upgrade(armour, true)}),
         listed("heavy-spearmen", msg("Triarii"), {0, 3}, {graded(Quality::Elite), upgrade(armour, true)}),
         listed("light-javelins", msg("Velites"), {0, 6}),
         listed("heavy-cavalry", msg("Equites"), {0, 4}, {graded(Quality::Mediocre), upgrade(impact)}),
         listed("elephants", {}, {0, 1}, {graded(Quality::Mediocre)}),
         listed("medium-spearmen", msg("Achaeans"), {0, 4}),
         listed("medium-swordsmen", msg("Thracians"), {0, 2}, {upgrade(twoHanded)}), listed("javelinmen", {}, {0, 4}),
         listed("light-bows", msg("Cretans"), {0, 4}, {graded(Quality::Elite)})});
}

} // namespace

QList<ArmyList> exampleLists() {
    return {leuctra(), seleucids(), romans()};
}

} // namespace adjutant::adlg
