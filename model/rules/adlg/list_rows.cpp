// Lists that are only rows of limits: those of A21, and those that players entered in version 0.1.
#include "model/base/json.h"
#include "model/lists/fitting.h"
#include "model/rules/adlg/lists.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

/// Troops that a row takes in, where one troop type is too narrow or too wide.
struct RowTroops {
    QString id;
    Text name;
    QList<Troops> types;
    QList<Weapon> weapons; ///< any, if empty
};

RowTroops troopsOfRow(const QString& id) {
    static const QList<RowTroops> groups{
        {"cavalry", msg("Medium or heavy cavalry"), {Troops::MediumCavalry, Troops::HeavyCavalry}},
        {"knights", msg("Medium or heavy knights"), {Troops::MediumKnights, Troops::HeavyKnights}},
        {"light-javelins", msg("Light infantry with javelins"), {Troops::LightInfantry}, {Weapon::Javelin}},
        {"light-bows", msg("Light infantry with bows"), {Troops::LightInfantry}, {Weapon::Bow}},
        {"light-slings", msg("Light infantry with slings"), {Troops::LightInfantry}, {Weapon::Sling}},
        {"light-bows-or-slings",
         msg("Light infantry with bows or slings"),
         {Troops::LightInfantry},
         {Weapon::Bow, Weapon::Sling}}};
    if (const auto found = std::ranges::find(groups, id, &RowTroops::id); found != groups.end())
        return *found;
    if (const Troops type = troops.read(id); type != Troops::Other)
        return {id, troops.nameOf(type), {type}};
    return {id, msg("A row with no name")};
}

template <class Enum>
void offerAmong(lists::ListEntry& entry, const Choice<Enum>& field, const QList<Enum>& values) {
    for (const Enum value : values) {
        entry.takesIn[field.key] << idOf(field, value);
        if (values.size() == 1)
            entry.fields.insert(field.key, field.write(value));
        else
            entry.options << lists::ListOption{.id = idOf(field, value),
                                               .name = field.nameOf(value).toString(),
                                               .within = field.key,
                                               .sets = {{field.key, field.write(value)}}};
    }
    if (values.size() > 1)
        entry.groups << lists::OptionGroup{field.key, field.label.toString(), {}, {1, 1}};
}

lists::ListEntry entryOfRow(const Fields& row) {
    const RowTroops takes = troopsOfRow(row.value("troops").toString());
    const QString name = row.value("name").spelling().trimmed();
    const auto bound = [&](const char* key) { return qBound(0, row.value(key).toInt(), 999); };
    lists::ListEntry entry{.name = name.isEmpty() ? takes.name.toString() : name,
                           .limits = {{.units = {bound("minimum"), bound("maximum")}}},
                           .limitsOnly = true};
    offerAmong(entry, troops, takes.types);
    offerAmong(entry, weapon, takes.weapons);
    return entry;
}

/// A national row replaces the common row of the same name; it is not added to it.
void addNationalRow(lists::ArmyList& list, lists::ListEntry national, Homeland origin) {
    const QString id = idOf(homeland, origin);
    if (!list.findVariant(id))
        list.variants << lists::Variant{id, homeland.nameOf(origin).toString(), lists::originSet};
    bool isMerged = false;
    for (lists::ListEntry& common : list.entries) {
        if (!common.when.all.isEmpty() || lists::stemOfName(common.name) != lists::stemOfName(national.name))
            continue;
        if (common.takesIn == national.takesIn && !std::exchange(isMerged, true))
            common.limits << lists::Limit{.units = national.limits.first().units, .when = {.all = {id}}};
        else
            common.when.none << id;
    }
    national.when.all << id;
    if (!isMerged)
        list.entries << national;
}

Fields limitRow(const Text& name, const char* takes, int least, int most, Homeland origin = Homeland::None) {
    return {{"name", name.toString()},
            {"troops", takes},
            {"minimum", least},
            {"maximum", most},
            {homeland.key, homeland.write(origin)}};
}

QList<Fields> publishedRows(const QString& key) {
    if (key == "60")
        return {limitRow(msg("Hoplites"), "heavy-spearmen", 8, 24),
                limitRow(msg("Cavalry"), "cavalry", 0, 3),
                limitRow(msg("Thracians"), "by-name", 0, 2),
                limitRow(msg("Peltasts"), "javelinmen", 0, 4),
                limitRow(msg("Slingers"), "light-slings", 0, 6),
                limitRow(msg("Archers"), "light-bows", 0, 6),
                limitRow(msg("Cavalry"), "cavalry", 1, 4, Homeland::Theban),
                limitRow(msg("Cavalry"), "cavalry", 2, 8, Homeland::Thessalian),
                limitRow(msg("Peltasts"), "javelinmen", 4, 8, Homeland::Thessalian)};
    if (key == "61")
        return {limitRow(msg("Cavalry"), "cavalry", 1, 3), limitRow(msg("Thureophoroi"), "medium-spearmen", 6, 24),
                limitRow(msg("Light infantry with bows or slings"), "light-bows-or-slings", 2, 4)};
    return {};
}

} // namespace

lists::ArmyList listOfRows(const QString& key, const QList<Fields>& rows) {
    const QString title = listTitle(key).toString();
    lists::ArmyList list{.id = key,
                         .name = key.toInt() == 0 && !title.isEmpty() ? title : (key + u' ' + title).trimmed(),
                         .rules = "adlg"};
    for (const Fields& row : rows)
        if (homeland.in(row) == Homeland::None)
            list.entries << entryOfRow(row);
    for (const Fields& row : rows)
        if (homeland.in(row) != Homeland::None)
            addNationalRow(list, entryOfRow(row), homeland.in(row));
    list.giveIds();
    return list;
}

std::optional<lists::ArmyList> publishedList(const QString& key) {
    const QList<Fields> rows = publishedRows(key);
    if (rows.isEmpty())
        return {};
    lists::ArmyList list = listOfRows(key, rows);
    if (key == "61")
        list.notRead << words("Its other rows are in your book.");
    return list;
}

std::optional<lists::ArmyList> listNamed(const Army& army, const QString& key) {
    const QString field = "list-rows/" + key;
    const Value stored = army.fields.value(field);
    QList<Fields> rows;
    try {
        for (const QString& row : stored.toList())
            rows << fieldsFromJson(json::parseObject(row.toUtf8()));
    } catch (const Error& error) {
        throw error.within(field);
    }
    return rows.isEmpty() ? publishedList(key) : listOfRows(key, rows);
}

} // namespace adjutant::adlg
