#include "model/battle/battle.h"

#include "model/base/error.h"

#include <algorithm>

namespace adjutant {
namespace {

template <class List, class Key, class Item = typename List::value_type>
const Item* withId(const List& items, const Key& id) {
    const auto found = std::ranges::find_if(items, [&](const Item& item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
}

/// The message is made only if it is needed, since this is called thousands of times for each key.
template <class Item, class Problem>
const Item& required(const Item* item, Problem problem) {
    if (!item)
        throw Error(problem());
    return *item;
}

const Unit& unitIn(const Battle& battle, const UnitId& id) {
    return required(withId(battle.units, id), [&] { return msg("there is no unit “%1” in this battle", id); });
}

} // namespace

const Record* Battle::find(const RecordId& recordId) const {
    const std::initializer_list<const Record*> found{withId(units, recordId), withId(commands, recordId),
                                                     withId(sides, recordId), withId(engagements, recordId)};
    for (const Record* record : found)
        if (record)
            return record;
    return recordId == wholeBattle ? this : nullptr;
}

const Unit* Battle::findUnit(const RecordId& recordId) const {
    return withId(units, recordId);
}

const Engagement* Battle::findEngagement(const RecordId& recordId) const {
    return withId(engagements, recordId);
}

const Due* Battle::findDue(int dueId) const {
    return withId(dues, dueId);
}

const Engagement* Battle::engagementOf(const UnitId& unitId) const {
    for (const Engagement& fight : engagements)
        if (fight.units.contains(unitId))
            return &fight;
    return nullptr;
}

Unit Battle::unit(const UnitId& unitId) const {
    return unitIn(*this, unitId);
}

Command Battle::command(const CommandId& commandId) const {
    return required(withId(commands, commandId),
                    [&] { return msg("there is no command “%1” in this battle", commandId); });
}

Side Battle::side(const SideId& sideId) const {
    return required(withId(sides, sideId), [&] { return msg("there is no side “%1” in this battle", sideId); });
}

Engagement Battle::engagement(const EngagementId& engagementId) const {
    return required(withId(engagements, engagementId),
                    [&] { return msg("there is no melee “%1” in this battle", engagementId); });
}

SideId Battle::sideOf(const RecordId& recordId) const {
    if (const Unit* found = withId(units, recordId))
        return found->side;
    if (const Command* found = withId(commands, recordId))
        return found->side;
    return withId(sides, recordId) ? SideId(recordId) : SideId();
}

SideId Battle::enemyOf(const SideId& sideId) const {
    for (const Side& other : sides)
        if (other.id != sideId)
            return other.id;
    return {};
}

QList<Unit> Battle::unitsOf(const RecordId& ownerId) const {
    QList<Unit> found;
    for (const Unit& member : units)
        if (member.side == ownerId || member.command == ownerId)
            found << member;
    return found;
}

QList<Command> Battle::commandsOf(const SideId& sideId) const {
    QList<Command> found = commands;
    found.removeIf([&](const Command& member) { return member.side != sideId; });
    return found;
}

UnitIds Battle::onTable(const std::function<bool(const Unit&)>& wanted) const {
    UnitIds ids;
    for (const Unit& member : units)
        if (member.onTable() && (!wanted || wanted(member)))
            ids << member.id;
    return ids;
}

UnitIds Battle::likelyFirst(UnitIds unitIds, const std::function<bool(const Unit&)>& likely) const {
    // They mostly come in the roster's order, so each is looked for from where the last one was.
    auto last = units.begin();
    std::stable_partition(unitIds.begin(), unitIds.end(), [&](const UnitId& unitId) {
        const auto isIt = [&](const Unit& member) { return member.id == unitId; };
        last = std::find_if(last, units.end(), isIt);
        if (last == units.end())
            last = std::ranges::find_if(units, isIt);
        return likely(last == units.end() ? unitIn(*this, unitId) : *last);
    });
    return unitIds;
}

QList<Alternative> Battle::choices(const RecordIds& ids) const {
    QList<Alternative> offered;
    for (const RecordId& recordId : ids) {
        const Unit* member = findUnit(recordId);
        offered << Alternative{recordId, labelOf(recordId), member ? nameOf(member->command) : Text()};
    }
    return offered;
}

bool Battle::isDue(const ProcedureId& procedure, const RecordId& subject) const {
    return std::ranges::any_of(dues, [&](const Due& due) {
        return due.procedure == procedure && (subject.isEmpty() || due.subject == subject);
    });
}

QList<Moment> Battle::momentsOf(int turn) const {
    QList<Moment> moments;
    const auto add = [&](PhaseKind kind, const SideId& sideId) {
        for (const Phase& phase : phases)
            if (phase.kind == kind)
                moments << Moment{turn, phase.id, sideId};
    };
    const SideId first = withId(sides, get(field::firstSide)) ? get(field::firstSide) : sides.value(0).id;
    if (turn == 1)
        add(PhaseKind::Setup, {});
    add(PhaseKind::Start, {});
    add(PhaseKind::EachSide, first);
    add(PhaseKind::EachSide, enemyOf(first));
    add(PhaseKind::End, {});
    return moments;
}

Moment Battle::momentAfter(const Moment& moment) const {
    const QList<Moment> moments = momentsOf(moment.turn);
    const auto next = moments.indexOf(moment) + 1;
    return next < moments.size() ? moments[next] : momentsOf(moment.turn + 1).value(0, {moment.turn + 1});
}

Text Battle::phaseName(const QString& phaseId) const {
    const Phase* phase = withId(phases, phaseId);
    return phase ? phase->name : Text::verbatim(phaseId);
}

Text Battle::describe(const Moment& moment) const {
    return moment.side.isEmpty() ? msg("Turn %1 · %2", moment.turn, phaseName(moment.phase))
                                 : msg("Turn %1 · %2 · %3", moment.turn, nameOf(moment.side), phaseName(moment.phase));
}

Text Battle::nameOf(const RecordId& recordId) const {
    if (const Unit* member = findUnit(recordId))
        return toText(*member);
    if (const Engagement* fight = withId(engagements, recordId)) {
        QList<Text> ours;
        QList<Text> theirs;
        for (const UnitId& unitId : fight->units)
            (sideOf(unitId) == sideOf(fight->units.first()) ? ours : theirs) << labelOf(unitId);
        return msg("%1 against %2", Text::list(ours), Text::list(theirs));
    }
    const Record* record = find(recordId);
    return Text::verbatim(record ? record->name : QString(recordId));
}

Text Battle::labelOf(const RecordId& recordId) const {
    const Unit* member = findUnit(recordId);
    return member ? msg("%1 %2", member->tag, *member) : nameOf(recordId);
}

QSet<QString> Battle::hiddenUnits() const {
    QSet<QString> ids;
    for (const Unit& member : units)
        if (member.is(status::hidden))
            ids << member.id;
    return ids;
}

} // namespace adjutant
