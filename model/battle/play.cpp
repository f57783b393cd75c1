#include "model/battle/play.h"

#include "model/battle/contact.h"
#include "model/battle/play_face.h"

#include <algorithm>

namespace adjutant {
namespace {

/// Whether it may change who is on the table, and with, against or beside whom. Something new that is due counts too,
/// since its subject may have gone.
bool movesAnybody(const Effect& change, const Battle& before) {
    if (const auto* set = std::get_if<effect::SetField>(&change))
        return set->key == u"side" || set->key == field::joined.key || set->key == field::beside.key;
    if (const auto* set = std::get_if<effect::SetStatus>(&change)) {
        const Unit* unit = before.findUnit(set->unit);
        return !unit || unit->statuses.value(set->id).offTable || (set->status && set->status->offTable);
    }
    return !std::holds_alternative<effect::AddToField>(change) && !std::holds_alternative<effect::ClearDue>(change) &&
           !std::holds_alternative<effect::SetChartCell>(change);
}

/// Makes the gravest thing that was said the headline, and the others its instruction.
void pickHeadline(Announcement& whole, const QList<Announcement>& things, const Battle& battle, bool isMelee) {
    const auto hasGone = [&](const Announcement& said) {
        const Unit* unit = battle.findUnit(said.about);
        return unit && !unit->onTable();
    };
    // Of a unit that is lost, the last word matters most: it broke, but then it was caught.
    const auto outranks = [&](const Announcement& later, const Announcement& earlier) {
        if (later.gravity != earlier.gravity)
            return later.gravity > earlier.gravity;
        return hasGone(later) && (later.about == earlier.about || !hasGone(earlier));
    };
    const Announcement* first = nullptr;
    for (const Announcement& said : things)
        if (said.gravity != Gravity::Quiet && (!first || outranks(said, *first)))
            first = &said;
    // A melee that is as bad for both sides names them both.
    const auto second = std::ranges::find_if(things, [&](const Announcement& said) {
        return first && isMelee && said.gravity == first->gravity && battle.findUnit(said.about) &&
               battle.findUnit(first->about) && battle.sideOf(said.about) != battle.sideOf(first->about);
    });
    const Announcement* also = second == things.end() ? nullptr : &*second;
    if (first) {
        whole.gravity = first->gravity;
        whole.headline = also ? Text::sentences({first->headline, also->headline}) : first->headline;
        whole.about = first->about;
    }
    QList<Text> instructions;
    for (const Announcement& said : things)
        if (&said != first && &said != also)
            instructions << said.headline;
    whole.instruction = Text::sentences(instructions);
}

} // namespace

Play::Play(const RuleSet& rules, const Battle& battle, const Answers& answers, RunMode mode)
    : WorkingBattle{battle}, Ruling(working.options, working.charts, answers, mode), rules_(rules),
      before_(paired(rules, battle)) {
    entry_.moment = battle.now;
    entry_.side = battle.now.side;
    for (const Effect& change : pairingsFor(rules, battle))
        apply(change);
}

void Play::setSubject(const RecordId& id) {
    entry_.subject = id;
    if (const SideId side = working.sideOf(id); !side.isEmpty())
        entry_.side = side;
}

void Play::apply(const Effect& change) {
    applyEffect(working, change);
    entry_.effects << change;
}

void Play::setValue(const RecordId& record, const QString& key, const Value& value) {
    if (!working.find(record))
        refuse(msg("there is nothing called “%1” in this battle", record));
    if (fieldOf(working, record, key) != value)
        apply(effect::SetField{record, key, value});
}

void Play::addToValue(const RecordId& record, const Count& count, int amount) {
    if (amount == 0)
        return;
    if (fieldOf(working, record, count.key).isNone())
        setValue(record, count.key, count.fallback.toInt() != 0 ? count.fallback : Value());
    apply(effect::AddToField{record, count.key, amount});
}

int Play::reduce(const UnitId& unit, int amount) {
    const Unit victim = working.unit(unit);
    const int lost = std::clamp(amount, 0, std::max(0, victim.strength()));
    if (lost == 0)
        return 0;
    const int left = victim.strength() - lost;
    add(unit, field::strength, -lost);
    if (victim.is(status::hidden))
        detail(msg("%1: %2 lost", victim, lost));
    else
        detail(msg("%1: %2 → %3", victim, victim.strength(), left));
    if (left == 0) {
        give(unit, status::destroyed);
        detail(msg("Destroyed"));
        turningPoint();
    }
    return lost;
}

int Play::restore(const UnitId& unit, int amount) {
    const Unit was = working.unit(unit);
    const int regained = std::clamp(amount, 0, std::max(0, was.startStrength() - was.strength()));
    if (regained > 0)
        setStrength(unit, was.strength() + regained);
    return regained;
}

void Play::setStrength(const UnitId& unit, int strength) {
    const Unit was = working.unit(unit);
    add(unit, field::strength, strength - was.strength());
    if (strength > 0)
        unset(unit, field::leftWhenRemoved);
    const bool destroyed = strength == 0 && !was.is(status::merged);
    setStatus(unit, status::destroyed, destroyed ? std::optional(Status{.offTable = true}) : std::nullopt);
}

void Play::setStatus(const UnitId& unit, const StatusId& status, const std::optional<Status>& terms) {
    const Unit holder = working.unit(unit);
    if (terms != (holder.is(status) ? std::optional(holder.statuses[status]) : std::nullopt))
        apply(effect::SetStatus{unit, status, terms});
}

void Play::give(const UnitId& unit, const StatusId& status, int throughTurn) {
    const StatusKind* kind = rules_.findStatus(status);
    if (!kind)
        refuse(msg("unknown status “%1”", status));
    const Unit was = working.unit(unit);
    if (status == status::destroyed && was.is(status::merged))
        return;
    if (status == status::destroyed && was.strength() > 0) {
        set(unit, field::leftWhenRemoved, was.strength());
        add(unit, field::strength, -was.strength());
    }
    setStatus(unit, status, Status{status == status::destroyed ? 0 : throughTurn, kind->offTable});
}

void Play::clear(const UnitId& unit, const StatusId& status) {
    if (!rules_.findStatus(status))
        refuse(msg("unknown status “%1”", status));
    const Unit was = working.unit(unit);
    if (!was.is(status))
        return;
    if (status == status::destroyed && was.strength() <= 0) {
        unset(unit, field::leftWhenRemoved);
        add(unit, field::strength, std::max(1, was.get(field::leftWhenRemoved)) - was.strength());
    }
    setStatus(unit, status, std::nullopt);
    if (status == status::merged && was.strength() <= 0)
        give(unit, status::destroyed);
}

void Play::fallsDue(const ProcedureId& procedure, const RecordId& subject, const Text& why, const Fields& facts) {
    if (!rules_.findProcedure(procedure))
        refuse(msg("unknown procedure “%1”", procedure));
    if (!subject.isEmpty() && !working.find(subject))
        refuse(msg("there is nothing called “%1” in this battle", subject));
    const bool already = std::ranges::any_of(std::as_const(working.dues), [&](const Due& due) {
        return due.procedure == procedure && due.subject == subject && due.facts == facts && due.why == why;
    });
    if (!already)
        apply(effect::AddDue{{working.lastId + 1, procedure, subject, facts, why}});
}

void Play::endBattle(const SideId& winner, const Text& result) {
    if (working.over && working.winner == winner && working.result == result)
        return;
    apply(effect::SetResult{true, winner, result});
    detail(result);
    turningPoint();
}

void Play::announce(Gravity gravity, const Text& headline, const RecordId& about) {
    said_ << Announcement{.gravity = std::max(gravity, Gravity::Routine), .headline = headline, .about = about};
}

void Play::settle() {
    // The rules see the contacts of units that have just left the table, so that a rider can take his mount's place.
    rules_.play().aftermath(*this);
    if (hasMovedAnybody())
        regroup(*this);
    dropLapsedDues();
    rules_.play().settle(*this);
    if (hasMovedAnybody()) {
        followHosts();
        regroup(*this);
    }
    dropLapsedDues();
}

bool Play::hasMovedAnybody() const {
    return std::ranges::any_of(entry_.effects, [this](const Effect& change) { return movesAnybody(change, before_); });
}

void Play::followHosts() {
    for (const Unit& character : Snapshot(working.units)) {
        const UnitId hostId = character.get(field::joined);
        if (hostId.isEmpty())
            continue;
        const auto waits = [](const Battle& battle, const UnitId& id) {
            return battle.findUnit(id) && battle.findUnit(id)->is(status::reserve);
        };
        if (waits(working, hostId) && character.onTable() && !waits(before_, character.id))
            give(character.id, status::reserve);
        else if (waits(before_, hostId) && working.findUnit(hostId) && !waits(working, hostId))
            clear(character.id, status::reserve);
        const Unit* host = working.findUnit(hostId);
        const bool together = host && host->side == character.side &&
                              ((host->onTable() && working.findUnit(character.id)->onTable()) ||
                               (waits(working, hostId) && waits(working, character.id)));
        if (!together)
            unset(character.id, field::joined);
    }
}

void Play::dropLapsedDues() {
    if (working.dues.isEmpty())
        return;
    const bool hasMoved = hasMovedAnybody();
    // A whole army's tests may be due, and searching it for each would cost its square.
    QHash<QStringView, bool> onTable;
    const ChunkedList<Unit> units = hasMoved ? working.units : ChunkedList<Unit>();
    onTable.reserve(units.size());
    for (const Unit& unit : units)
        onTable.insert(unit.id, unit.onTable());
    const auto stands = [&](const Due& due, const Procedure* procedure) {
        const bool exists =
            !hasMoved || due.subject.isEmpty() || onTable.contains(due.subject) || working.find(due.subject);
        if (procedure && procedure->stillDue)
            return exists && procedure->stillDue(working, due);
        return exists && onTable.value(due.subject, true);
    };
    const Procedure* procedure = nullptr;
    for (const Due& due : Snapshot(working.dues)) {
        if (!procedure || procedure->id != due.procedure)
            procedure = rules_.findProcedure(due.procedure);
        if (!stands(due, procedure) || working.over)
            apply(effect::ClearDue{due.id});
    }
}

Entry Play::entry() const {
    Entry made = entry_;
    made.details = Text::sentences(details_);
    pickHeadline(made.announcement, said_, working, before_.findEngagement(entry_.subject) != nullptr);
    return made;
}

void Play::keepBookFigure(const ChartId& chart, const QString& cell, const Value& value) {
    apply(effect::SetChartCell{chart, cell, value});
}

bool Play::goOnRegardless(const Text& warning) {
    const QString key = ++warnings_ == 1 ? "go-on" : "go-on-" + QString::number(warnings_);
    const bool goOn = ask(YesNo{key, msg("The rules do not allow this. Go on regardless?")}.hinted(warning));
    detail(goOn ? msg("Against the rules, by the players' leave") : msg("Not allowed: %1", warning));
    if (!goOn && !isScoped())
        drewBackAt_ = entry_.effects.size();
    return goOn;
}

} // namespace adjutant
