#include "model/battle/correction.h"

#include "model/base/error.h"
#include "model/battle/play.h"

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
QSet<QString> changedBy(const Entry& entry, const Battle& battle) {
    QSet<QString> ids;
    for (const Effect& change : entry.effects) {
        const QString id = subjectOf(change);
        ids << id;
        if (const Unit* unit = battle.findUnit(id))
            ids << unit->command;
    }
    ids.remove({});
    return ids;
}

void reverse(Play& play, const Journal& journal, int sequence) {
    const QList<Effect>& effects = journal.entry(sequence).effects;
    QList<Battle> before{journal.before(sequence)};
    for (const Effect& change : effects) {
        Battle next = before.last();
        applyEffect(next, change);
        before << next;
    }
    for (qsizetype index = effects.size() - 1; index >= 0; --index) {
        auto inverse = inverseOf(effects[index], before[index], play.battle());
        if (!inverse)
            continue;
        // A unit that has since gone into another melee stays in that one.
        if (auto* restored = std::get_if<effect::PutEngagement>(&*inverse))
            restored->engagement.units.removeIf([&](const QString& unit) {
                const Engagement* fight = play.battle().engagementOf(unit);
                return fight && fight->id != restored->engagement.id;
            });
        play.apply(*inverse);
    }
}

/// A unit that joined a command after it changed sides goes back with it.
void followCommands(Play& play) {
    for (const Unit& unit : QList(play.battle().units))
        play.setValue(unit.id, "side", play.battle().command(unit.command).side);
}

/// Later losses that are kept may come to more than a unit turns out to have had.
void capLosses(const RuleSet& rules, Corrected& corrected) {
    const auto isOverdrawn = [](const Unit& unit) { return unit.strength() < 0; };
    if (std::ranges::none_of(std::as_const(corrected.battle.units), isOverdrawn))
        return;
    const Played capped = playOut(rules, corrected.battle, EntryKind::Correction, [&](Play& play) {
        for (const Unit& unit : play.before().units) {
            if (!isOverdrawn(unit))
                continue;
            play.add(unit.id, field::strength, -unit.strength());
            if (unit.onTable())
                play.give(unit.id, status::destroyed);
        }
    });
    corrected.entries.last().effects << capped.entry.effects;
    corrected.battle = capped.battle;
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
    QSet<QString> changed = changedBy(journal.entry(sequence), journal.battle());
    QList<Dependent> found;
    for (const int later : journal.inForce()) {
        if (later <= sequence || !canCorrect(journal, later))
            continue;
        const Entry& entry = journal.entry(later);
        if (dues.contains(entry.due)) {
            found << Dependent{later, true};
            dues += duesRaisedBy(entry);
            changed += changedBy(entry, journal.battle());
        } else if (entry.kind == EntryKind::Ruling && entry.involved().intersects(changed)) {
            found << Dependent{later, false};
        }
    }
    return found;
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

Corrected applyCorrection(const RuleSet& rules, const Journal& journal, const Correction& correction) {
    QList<int> targets = correction.alsoReverse;
    targets << correction.target;
    std::ranges::sort(targets);
    targets.erase(std::unique(targets.begin(), targets.end()), targets.end());
    for (const int target : std::as_const(targets))
        if (!canCorrect(journal, target))
            throw Error(msg("Entry %1 cannot be corrected", target));

    Played reversal = playOut(rules, journal.battle(), EntryKind::Correction, [&](Play& play) {
        play.title(msg("Taken back: %1", journal.entry(correction.target).title));
        if (targets.size() > 1)
            play.detail(plural(targets.size() - 1, "With %n later ruling", "With %n later rulings"));
        std::for_each(targets.crbegin(), targets.crend(), [&](int target) { reverse(play, journal, target); });
        followCommands(play);
    });
    reversal.entry.targets = targets;
    reversal.entry.side = journal.entry(correction.target).side;
    Corrected corrected{{reversal.entry}, {}, reversal.battle};
    if (!correction.replacement) {
        capLosses(rules, corrected);
        return corrected;
    }

    // The ruling is run at its own moment: a loss in the firing phase stays a loss to fire.
    Battle then = corrected.battle;
    then.now = journal.entry(correction.target).moment;
    Played replaced = playOut(rules, then, *correction.replacement, {.interactive = true});
    if (!replaced.outcome.isDone())
        throw Error(replaced.outcome.problem.isEmpty() ? msg("The corrected ruling is not complete")
                                                       : replaced.outcome.problem);
    replaced.entry.moment = corrected.battle.now;
    replaced.entry.targets = {correction.target};
    corrected.entries << replaced.entry;
    for (const Effect& change : std::as_const(replaced.entry.effects))
        applyEffect(corrected.battle, change);
    capLosses(rules, corrected);

    QList<Entry> spare;
    for (const int target : std::as_const(targets))
        if (target != correction.target && journal.entry(target).kind == EntryKind::Ruling)
            spare << journal.entry(target);
    handOnDice(rules, spare, journal.battle().lastId, corrected);
    return corrected;
}

} // namespace adjutant
