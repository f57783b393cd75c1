#include "model/army/army_edit.h"

#include "model/base/error.h"
#include "model/base/limits.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace adjutant {
namespace {

template <class Item>
qsizetype placeOf(const QList<Item>& items, const RecordId& id) {
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? -1 : found - items.begin();
}

/// The command that a record is or is in.
qsizetype commandOf(const Army& army, const RecordId& id) {
    const Unit* unit = findUnit(army, id);
    return placeOf(army.commands, unit ? RecordId(unit->command) : id);
}

void groupByCommand(Army& army) {
    QHash<QString, qsizetype> places;
    for (const Command& command : std::as_const(army.commands))
        places.insert(command.id, places.size());
    std::ranges::stable_sort(army.units, std::less(), [&](const Unit& unit) { return places.value(unit.command); });
}

void moveToCommand(Army& army, qsizetype unit, qsizetype command, bool first) {
    army.units[unit].command = army.commands[command].id;
    army.units.move(unit, first ? 0 : army.units.size() - 1);
    groupByCommand(army);
}

} // namespace

QList<Unit> unitsOf(const Army& army, const CommandId& command) {
    QList<Unit> found;
    for (const Unit& unit : army.units)
        if (unit.command == command)
            found << unit;
    return found;
}

Record* findRecord(Army& army, const RecordId& id) {
    army.units.detach();
    army.commands.detach();
    return const_cast<Record*>(findRecord(std::as_const(army), id));
}

const Record* findRecord(const Army& army, const RecordId& id) {
    if (id.isEmpty())
        return &army;
    if (const Unit* unit = findUnit(army, id))
        return unit;
    const qsizetype command = placeOf(army.commands, id);
    return command < 0 ? nullptr : &army.commands[command];
}

const Unit* findUnit(const Army& army, const RecordId& id) {
    const qsizetype place = placeOf(army.units, id);
    return place < 0 ? nullptr : &army.units[place];
}

const Unit* findHost(const Army& army, const Unit& character) {
    const UnitId id = character.get(field::joined);
    if (id.isEmpty())
        return nullptr;
    if (const Unit* host = findUnit(army, id))
        return host;
    const auto tagged = std::ranges::find(army.units, id.toUpper(), &Unit::tag);
    return tagged == army.units.end() ? nullptr : &*tagged;
}

UnitId addUnits(Army& army, Unit unit, int copies, const RecordId& place) {
    if (army.units.size() + copies > limits::unitsInArmy)
        throw Error(msg("more than the limit of %1 units an army", limits::unitsInArmy));
    const qsizetype command = commandOf(army, place);
    const qsizetype after = placeOf(army.units, place);
    const qsizetype at = after < 0 ? army.units.size() : after + 1;
    unit.id.clear();
    unit.tag.clear();
    unit.command = army.commands.value(command < 0 ? army.commands.size() - 1 : command).id;
    army.units.insert(at, copies, unit);
    army.tidy();
    UnitId last = army.units.value(at + copies - 1).id;
    groupByCommand(army);
    return last;
}

CommandId addCommand(Army& army, const QString& name, const Fields& fields) {
    army.commands << Command{{{name, fields}}};
    army.tidy();
    return army.commands.last().id;
}

void removeRecord(Army& army, const RecordId& id) {
    army.commands.removeIf([&](const Command& command) { return command.id == id; });
    QSet<QString> gone;
    for (const Unit& unit : std::as_const(army.units))
        if (unit.id == id || unit.command == id)
            gone << unit.id;
    army.units.removeIf([&](const Unit& unit) { return gone.contains(unit.id); });
    for (Unit& unit : army.units)
        if (gone.contains(unit.get(field::joined))) // or he would join the next unit to be given that id
            unit.fields.remove(field::joined.key);
}

void moveRecord(Army& army, const RecordId& id, const RecordId& target) {
    const qsizetype from = commandOf(army, id);
    const qsizetype to = commandOf(army, target);
    if (from < 0 || to < 0)
        return;
    groupByCommand(army);
    const qsizetype unit = placeOf(army.units, id);
    const qsizetype other = placeOf(army.units, target);
    if (unit < 0) {
        army.commands.move(from, to);
        groupByCommand(army);
    } else if (other < 0) {
        moveToCommand(army, unit, to, true);
    } else {
        army.units[unit].command = army.commands[to].id;
        army.units.move(unit, other);
    }
}

void nudgeRecord(Army& army, const RecordId& id, bool up) {
    groupByCommand(army);
    const qsizetype step = up ? -1 : 1;
    const qsizetype command = commandOf(army, id);
    const qsizetype unit = placeOf(army.units, id);
    if (unit >= 0 && army.units.value(unit + step).command == army.units[unit].command)
        army.units.move(unit, unit + step);
    else if (command < 0 || command + step < 0 || command + step >= army.commands.size())
        return;
    else if (unit >= 0)
        moveToCommand(army, unit, command + step, !up);
    else
        moveRecord(army, id, army.commands.value(command + step).id);
}

void setTag(Army& army, const UnitId& unit, const QString& tag) {
    static const QRegularExpression typable("^[A-Z][A-Z0-9]{0,5}$");
    const QString wanted = tag.trimmed().toUpper();
    if (!typable.match(wanted).hasMatch())
        throw Error(msg("A tag is a letter and up to five more letters or digits, such as T7"));
    for (const Unit& other : std::as_const(army.units))
        if (other.tag == wanted && other.id != unit)
            throw Error(msg("%1 already has the tag %2", other, wanted));
    if (const qsizetype place = placeOf(army.units, unit); place >= 0)
        army.units[place].tag = wanted;
}

void retag(Army& army) {
    groupByCommand(army);
    for (Unit& unit : army.units)
        unit.tag.clear();
    army.tidy();
}

} // namespace adjutant
