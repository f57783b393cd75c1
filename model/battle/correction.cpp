#include "model/battle/correction.h"

#include "model/base/error.h"
#include "model/battle/contact.h"
#include "model/battle/ledger.h"
#include "model/battle/table_actions.h"

#include <algorithm>

namespace adjutant {
namespace {

QSet<int> duesRaisedBy(const Entry& entry) {
    QSet<int> ids;
    for (const Effect& change : entry.effects)
        if (const auto* add = std::get_if<effect::AddDue>(&change))
            ids << add->due.id;
    return ids;
}

/// What it changed, with the commands of those units: a loss bears on its command's later orders.
QSet<RecordId> changedBy(const Entry& entry, const Battle& battle) {
    QSet<RecordId> ids;
    for (const Effect& change : entry.effects) {
        const RecordId id = subjectOf(change);
        ids << id;
        if (const Unit* unit = battle.findUnit(id))
            ids << unit->command;
    }
    ids.remove({});
    return ids;
}

/// Whether a later entry that stands has set the field, so that what was added to it before no longer shows.
bool isOvertaken(const Journal& journal, const QList<int>& targets, int sequence, const effect::AddToField& add) {
    const auto sets = [&](const Effect& change) {
        const auto* set = std::get_if<effect::SetField>(&change);
        return set && set->record == add.record && set->key == add.key;
    };
    const QList<int>& inForce = journal.inForce();
    return std::any_of(std::ranges::upper_bound(inForce, sequence), inForce.end(), [&](int later) {
        const Entry& entry = journal.entry(later);
        return entry.kind != EntryKind::Correction && !targets.contains(later) && !journal.isCorrected(later) &&
               std::ranges::any_of(entry.effects, sets);
    });
}

/// Strengths are counted afresh, and inferred contacts belong to the old entry that listed their melee.
bool isReversible(const Effect& change) {
    if (const auto* add = std::get_if<effect::AddToField>(&change))
        return add->key != field::strength.key && add->key != field::startStrength.key;
    if (const auto* set = std::get_if<effect::SetField>(&change))
        return set->key != field::leftWhenRemoved.key;
    if (const auto* put = std::get_if<effect::PutContact>(&change))
        return !put->contact.inferred;
    const auto* mark = std::get_if<effect::SetStatus>(&change);
    return !mark || mark->id != status::destroyed;
}

void forgetInferredContacts(Play& play, const Engagement& fight) {
    for (const Contact& contact : Snapshot(play.battle().contacts))
        if (contact.inferred && fight.units.contains(contact.unit))
            part(play, contact.unit, contact.enemy);
}

void reverse(Play& play, const Journal& journal, const QList<int>& targets, int sequence) {
    const QList<Effect>& effects = journal.entry(sequence).effects;
    QList<Battle> before{journal.before(sequence)};
    for (const Effect& change : effects) {
        Battle next = before.last();
        applyEffect(next, change);
        before << next;
    }
    for (qsizetype index = effects.size() - 1; index >= 0; --index) {
        const Effect& change = effects[index];
        const auto* add = std::get_if<effect::AddToField>(&change);
        if (!isReversible(change) || (add && isOvertaken(journal, targets, sequence, *add)))
            continue;
        const auto inverse = inverseOf(change, before[index], play.battle());
        if (!inverse)
            continue;
        if (const auto* put = std::get_if<effect::PutEngagement>(&change))
            forgetInferredContacts(play, put->engagement);
        play.apply(*inverse);
    }
}

/// Gives each unit whose count has changed what it now comes to.
void restate(Play& play, const QMap<UnitId, Holding>& was, const QMap<UnitId, Holding>& is) {
    for (const Unit& unit : Snapshot(play.battle().units)) {
        const Holding holding = is.value(unit.id);
        const Unit* before = play.before().findUnit(unit.id);
        const bool sameMarks = before && before->is(status::merged) == unit.is(status::merged);
        if (!is.contains(unit.id) || (holding == was.value(unit.id) && sameMarks))
            continue;
        play.add(unit.id, field::startStrength, holding.start - unit.startStrength());
        play.setStrength(unit.id, holding.removed ? 0 : holding.strength);
        if (holding.removed)
            play.set(unit.id, field::leftWhenRemoved, holding.strength);
    }
}

/// The later splits and merges that involve a unit which the entry made.
QList<int> boundTo(const Journal& journal, int sequence) {
    QSet<RecordId> made;
    const auto note = [&made](const Entry& entry) {
        for (const Effect& change : entry.effects)
            if (const auto* add = std::get_if<effect::AddUnit>(&change))
                made << add->unit.id;
    };
    note(journal.entry(sequence));
    QList<int> bound;
    for (const int later : made.isEmpty() ? QList<int>() : journal.inForce()) {
        const Entry& entry = journal.entry(later);
        const bool regroups = entry.procedure == action::split || entry.procedure == action::merge;
        if (later > sequence && regroups && canCorrect(journal, later) && entry.involved().intersects(made)) {
            bound << later;
            note(entry);
        }
    }
    return bound;
}

QList<int> targetsOf(const Journal& journal, const Correction& correction) {
    QList<int> targets = correction.alsoReverse;
    targets << correction.target;
    for (const int target : QList(targets)) {
        if (!canCorrect(journal, target))
            throw Error(msg("Entry %1 cannot be corrected", target));
        targets << boundTo(journal, target);
    }
    std::ranges::sort(targets);
    targets.erase(std::unique(targets.begin(), targets.end()), targets.end());
    return targets;
}

/// A unit that joined a command after it changed sides goes back with it.
void followCommands(Play& play) {
    for (const Unit& unit : Snapshot(play.battle().units))
        play.setValue(unit.id, "side", play.battle().command(unit.command).side);
}

Played takeBack(const RuleSet& rules, const Journal& journal, const Correction& correction) {
    const QList<int> targets = targetsOf(journal, correction);
    Played reversal = playOut(rules, journal.battle(), EntryKind::Correction, [&](Play& play) {
        play.title(msg("Taken back: %1", journal.entry(correction.target).title));
        if (targets.size() > 1)
            play.detail(plural(targets.size() - 1, "With %n later ruling", "With %n later rulings"));
        std::for_each(targets.crbegin(), targets.crend(), [&](int target) { reverse(play, journal, targets, target); });
        followCommands(play);
        restate(play, recount(journal), recount(journal, targets));
    });
    reversal.entry.targets = targets;
    reversal.entry.side = journal.entry(correction.target).side;
    return reversal;
}

/// The replacement ran on the strengths of today, but counts at the place of the old entry.
void restateAfterReplacement(const RuleSet& rules, const Journal& journal, Corrected& corrected) {
    const QList<int> targets = corrected.entries.first().targets;
    QList<Entry> asRun = corrected.entries;
    asRun.last().targets.clear();
    const auto was = recount(journal, targets, asRun);
    const auto is = recount(journal, targets, corrected.entries);
    if (was == is)
        return;
    const Played restated = playOut(rules, corrected.battle, EntryKind::Correction, [&](Play& play) {
        play.title(msg("Strengths are counted again"));
        restate(play, was, is);
    });
    corrected.entries << restated.entry;
    corrected.battle = restated.battle;
}

/// Runs each due that the correction has raised with the answers of a reversed ruling of its kind.
void handOnDice(const RuleSet& rules, QList<Entry> spare, int lastOldDue, Corrected& corrected) {
    QSet<int> tried;
    const auto isNew = [&](const Due& due) { return due.id > lastOldDue && !tried.contains(due.id); };
    while (std::ranges::any_of(std::as_const(corrected.battle.dues), isNew)) {
        const Due due = *std::ranges::find_if(std::as_const(corrected.battle.dues), isNew);
        tried << due.id;
        const auto isLike = [&](const Entry& old) { return old.procedure == due.procedure; };
        auto old =
            std::ranges::find_if(spare, [&](const Entry& it) { return isLike(it) && it.subject == due.subject; });
        if (old == spare.end())
            old = std::ranges::find_if(spare, isLike);
        if (old == spare.end())
            continue;
        Request request = Request::forDue(due);
        // What was seen on the table belongs to the old subject; only the dice carry over to another.
        request.answers = old->subject == due.subject ? old->answers : Answers{.rolls = old->answers.rolls};
        spare.erase(old);
        const Played played = playOut(rules, corrected.battle, request, {.interactive = true});
        if (played.outcome.isDone()) {
            corrected.entries << played.entry;
            corrected.battle = played.battle;
        } else {
            corrected.drafts << request;
        }
    }
}

} // namespace

bool canCorrect(const Journal& journal, int sequence) {
    if (!journal.isInForce(sequence) || journal.isCorrected(sequence))
        return false;
    const EntryKind kind = journal.entry(sequence).kind;
    return kind == EntryKind::Ruling || kind == EntryKind::Note || kind == EntryKind::Skip;
}

QList<Dependent> dependentsOf(const Journal& journal, int sequence) {
    QSet<int> dues = duesRaisedBy(journal.entry(sequence));
    QSet<RecordId> changed = changedBy(journal.entry(sequence), journal.battle());
    const QList<int> bound = boundTo(journal, sequence);
    QList<Dependent> found;
    for (const int later : journal.inForce()) {
        if (later <= sequence || !canCorrect(journal, later))
            continue;
        const Entry& entry = journal.entry(later);
        if (dues.contains(entry.due) || bound.contains(later)) {
            found << Dependent{later, true, bound.contains(later)};
            dues += duesRaisedBy(entry);
            changed += changedBy(entry, journal.battle());
        } else if (entry.kind == EntryKind::Ruling && entry.involved().intersects(changed)) {
            found << Dependent{later, false};
        }
    }
    return found;
}

Correction usualCorrection(const Journal& journal, int sequence) {
    Correction correction{sequence};
    for (const Dependent& dependent : dependentsOf(journal, sequence))
        if (dependent.caused)
            correction.alsoReverse << dependent.sequence;
    return correction;
}

Request replacementFor(const RuleSet& rules, const Journal& journal, int sequence) {
    const Entry& entry = journal.entry(sequence);
    Request request{entry.procedure, entry.subject, entry.answers, entry.due, sequence};
    const Procedure* procedure = rules.findProcedure(entry.procedure);
    // As an answer, the subject can be changed like any other.
    if (entry.due == 0 && procedure && procedure->subject != Subject::None)
        request.answers.facts.insert(subjectKey, std::exchange(request.subject, {}));
    return request;
}

Battle battleForReplacement(const RuleSet& rules, const Journal& journal, const Correction& correction) {
    Battle then = takeBack(rules, journal, correction).battle;
    then.now = journal.entry(correction.target).moment;
    return then;
}

Corrected applyCorrection(const RuleSet& rules, const Journal& journal, const Correction& correction) {
    const Played reversal = takeBack(rules, journal, correction);
    Corrected corrected{{reversal.entry}, {}, reversal.battle};
    if (!correction.replacement)
        return corrected;

    Played replaced = playOut(rules, battleForReplacement(rules, journal, correction), *correction.replacement,
                              {.interactive = true});
    if (!replaced.outcome.isDone())
        throw Error(replaced.outcome.problem.isEmpty() ? msg("The corrected ruling is not complete")
                                                       : replaced.outcome.problem);
    replaced.entry.moment = corrected.battle.now;
    replaced.entry.targets = {correction.target};
    corrected.entries << replaced.entry;
    for (const Effect& change : std::as_const(replaced.entry.effects))
        applyEffect(corrected.battle, change);
    restateAfterReplacement(rules, journal, corrected);

    QList<Entry> spare;
    for (const int target : reversal.entry.targets)
        if (target != correction.target && journal.entry(target).kind == EntryKind::Ruling)
            spare << journal.entry(target);
    handOnDice(rules, spare, journal.battle().lastId, corrected);
    return corrected;
}

} // namespace adjutant
