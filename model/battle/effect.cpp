#include "model/battle/effect.h"

#include <algorithm>

namespace adjutant {
namespace {

using namespace effect;

template <class List, class Item = typename List::value_type>
Item* itemToChange(List& items, const RecordId& id) {
    // Looked up through the shared list, so that only the list that changes is copied.
    qsizetype place = 0;
    for (const Item& item : std::as_const(items)) {
        if (item.id == id)
            return &items[place];
        ++place;
    }
    return nullptr;
}

Record* recordIn(Battle& battle, const RecordId& id) {
    const std::initializer_list<Record*> found{itemToChange(battle.units, id), itemToChange(battle.commands, id),
                                               itemToChange(battle.sides, id), itemToChange(battle.engagements, id)};
    for (Record* record : found)
        if (record)
            return record;
    return id == wholeBattle ? &battle : nullptr;
}

QString* memberIn(Battle& battle, const RecordId& id, const QString& key) {
    if (key == u"name") {
        Record* record = recordIn(battle, id);
        return record ? &record->name : nullptr;
    }
    if (key != u"side" && key != u"command" && key != u"tag")
        return nullptr;
    if (Unit* unit = itemToChange(battle.units, id)) {
        if (key == u"tag")
            return &unit->tag;
        if (key == u"side")
            return &unit->side;
        return &unit->command;
    }
    Command* command = itemToChange(battle.commands, id);
    return command && key == u"side" ? &command->side : nullptr;
}

void put(Fields& fields, const QString& key, const Value& value) {
    if (value.isNone())
        fields.remove(key);
    else
        fields.insert(key, value);
}

void change(Battle& battle, const SetField& set) {
    if (QString* member = memberIn(battle, set.record, set.key))
        *member = set.value.toString();
    else if (Record* record = recordIn(battle, set.record))
        put(record->fields, set.key, set.value);
}

void change(Battle& battle, const AddToField& add) {
    if (Record* record = recordIn(battle, add.record))
        record->fields.insert(add.key, record->fields.value(add.key).toDouble() + add.amount);
}

void change(Battle& battle, const SetStatus& set) {
    Unit* unit = itemToChange(battle.units, set.unit);
    if (unit && set.status)
        unit->statuses.insert(set.id, *set.status);
    else if (unit)
        unit->statuses.remove(set.id);
}

void change(Battle& battle, const SetMoment& set) {
    battle.now = set.moment;
}

void change(Battle& battle, const AddUnit& add) {
    if (!battle.find(add.unit.id))
        battle.units << add.unit;
}

void change(Battle& battle, const RemoveUnit& remove) {
    battle.units.removeIf([&](const Unit& unit) { return unit.id == remove.id; });
}

void change(Battle& battle, const PutEngagement& put) {
    if (Engagement* earlier = itemToChange(battle.engagements, put.engagement.id)) {
        *earlier = put.engagement;
    } else {
        battle.engagements << put.engagement;
        battle.lastId = std::max(battle.lastId, put.engagement.id.section(u'-', -1).toInt());
    }
}

void change(Battle& battle, const ClearEngagement& clear) {
    battle.engagements.removeIf([&](const Engagement& fight) { return fight.id == clear.id; });
}

void change(Battle& battle, const AddDue& add) {
    if (!battle.findDue(add.due.id))
        battle.dues << add.due;
    battle.lastId = std::max(battle.lastId, add.due.id);
}

void change(Battle& battle, const ClearDue& clear) {
    battle.dues.removeIf([&](const Due& due) { return due.id == clear.id; });
}

void change(Battle& battle, const SetChartCell& set) {
    put(battle.charts.cells[set.chart], set.cell, set.value);
    if (battle.charts.cells.value(set.chart).isEmpty())
        battle.charts.cells.remove(set.chart);
}

void change(Battle& battle, const SetResult& set) {
    battle.over = set.over;
    battle.winner = set.winner;
    battle.result = set.result;
}

void change(Battle& battle, const PutContact& put) {
    for (Contact& earlier : battle.contacts)
        if (earlier.joins(put.contact.unit, put.contact.enemy)) {
            earlier = put.contact;
            return;
        }
    battle.contacts << put.contact;
}

void change(Battle& battle, const ClearContact& clear) {
    battle.contacts.removeIf([&](const Contact& contact) { return contact.joins(clear.one, clear.other); });
}

std::optional<Contact> contactIn(const Battle& battle, const UnitId& one, const UnitId& other) {
    for (const Contact& contact : battle.contacts)
        if (contact.joins(one, other))
            return contact;
    return {};
}

std::optional<Status> statusIn(const Battle& battle, const SetStatus& set) {
    const Unit* unit = battle.findUnit(set.unit);
    return unit && unit->is(set.id) ? std::optional(unit->statuses[set.id]) : std::nullopt;
}

struct Inverse {
    const Battle& before;
    const Battle& now;
    using Answer = std::optional<Effect>;

    Answer operator()(const SetField& set) const {
        if (fieldOf(now, set.record, set.key) != set.value)
            return {};
        return SetField{set.record, set.key, fieldOf(before, set.record, set.key)};
    }
    Answer operator()(const AddToField& add) const { return AddToField{add.record, add.key, -add.amount}; }
    Answer operator()(const SetStatus& set) const {
        return statusIn(now, set) == set.status ? Answer(SetStatus{set.unit, set.id, statusIn(before, set)}) : Answer();
    }
    Answer operator()(const SetMoment& /*set*/) const { return {}; }
    Answer operator()(const AddUnit& add) const { return RemoveUnit{add.unit.id}; }
    Answer operator()(const RemoveUnit& remove) const {
        return before.findUnit(remove.id) ? Answer(AddUnit{before.unit(remove.id)}) : Answer();
    }
    Answer operator()(const PutEngagement& put) const {
        const EngagementId& id = put.engagement.id;
        if (!now.find(id) || put.engagement.paired) // such a one follows its contacts
            return {};
        return before.find(id) ? Answer(PutEngagement{before.engagement(id)}) : Answer(ClearEngagement{id});
    }
    Answer operator()(const ClearEngagement& clear) const {
        return before.find(clear.id) ? Answer(PutEngagement{before.engagement(clear.id)}) : Answer();
    }
    Answer operator()(const PutContact& put) const {
        const Contact& made = put.contact;
        if (contactIn(now, made.unit, made.enemy) != made)
            return {};
        const auto earlier = contactIn(before, made.unit, made.enemy);
        return earlier ? Answer(PutContact{*earlier}) : Answer(ClearContact{made.unit, made.enemy});
    }
    Answer operator()(const ClearContact& clear) const {
        // A unit that has since gone into another melee stays in that one.
        const auto isNewer = [&](const Contact& contact) {
            const UnitIds pair{clear.one, clear.other};
            return (pair.contains(contact.unit) || pair.contains(contact.enemy)) &&
                   !contactIn(before, contact.unit, contact.enemy);
        };
        const auto earlier = contactIn(before, clear.one, clear.other);
        return earlier && std::ranges::none_of(now.contacts, isNewer) ? Answer(PutContact{*earlier}) : Answer();
    }
    Answer operator()(const AddDue& add) const {
        return now.findDue(add.due.id) ? Answer(ClearDue{add.due.id}) : Answer();
    }
    Answer operator()(const ClearDue& clear) const {
        const Due* due = before.findDue(clear.id);
        return due ? Answer(AddDue{*due}) : Answer();
    }
    Answer operator()(const SetChartCell& set) const {
        if (now.charts.at(set.chart, set.cell) != set.value)
            return {};
        return SetChartCell{set.chart, set.cell, before.charts.at(set.chart, set.cell)};
    }
    Answer operator()(const SetResult& /*set*/) const { return SetResult{before.over, before.winner, before.result}; }
};

} // namespace

void applyEffect(Battle& battle, const Effect& effect) {
    std::visit([&battle](const auto& kind) { change(battle, kind); }, effect);
}

std::optional<Effect> inverseOf(const Effect& change, const Battle& before, const Battle& now) {
    return std::visit(Inverse{before, now}, change);
}

RecordId subjectOf(const Effect& change) {
    if (const auto* set = std::get_if<SetField>(&change))
        return set->record;
    if (const auto* add = std::get_if<AddToField>(&change))
        return add->record;
    if (const auto* set = std::get_if<SetStatus>(&change))
        return set->unit;
    if (const auto* add = std::get_if<AddUnit>(&change))
        return add->unit.id;
    if (const auto* put = std::get_if<PutEngagement>(&change))
        return put->engagement.id;
    if (const auto* put = std::get_if<PutContact>(&change))
        return put->contact.unit;
    return {};
}

Value fieldOf(const Battle& battle, const RecordId& recordId, const QString& key) {
    if (key == u"name" || key == u"side" || key == u"command" || key == u"tag") {
        Battle copy = battle;
        if (const QString* member = memberIn(copy, recordId, key))
            return *member;
    }
    const Record* record = battle.find(recordId);
    return record ? record->fields.value(key) : Value();
}

} // namespace adjutant
