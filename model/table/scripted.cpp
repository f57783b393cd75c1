#include "model/table/scripted.h"

#include "model/base/error.h"
#include "model/battle/correction.h"
#include "model/table/agenda.h"

namespace adjutant {
namespace {

Played rehearseReplacement(const Session& session, const Correction& correction, const ask::Amend::Changes& changes) {
    const Entry& old = session.journal().entry(correction.target);
    if (old.kind != EntryKind::Ruling)
        throw Error(msg("Entry %1 is not a ruling, so it can only be taken back", old.sequence));
    const Battle then = battleForReplacement(session.rules(), session.journal(), correction);
    Request request{old.procedure, old.subject, old.answers, old.due, old.sequence};
    if (!changes.subject.isEmpty() && changes.subject != old.subject) {
        request.subject = changes.subject;
        request.due = 0;
    }
    request.answers.facts.insert(changes.facts);
    request.answers.overrules = changes.overrules.value_or(old.answers.overrules);
    if (changes.newDice)
        request.answers.rolls.clear();
    Played played = playOut(session.rules(), then, request, {.dice = changes.dice.source});
    if (const Procedure* procedure = session.rules().findProcedure(old.procedure))
        checkScopes(session.rules(), *procedure, &then, changes.facts, played.outcome);
    if (changes.dice.check)
        changes.dice.check(played.outcome, request.answers);
    return played;
}

} // namespace

Reply carryOut(Session& session, const ask::Resolve& resolve) {
    const Request request = session.matched(resolve.request);
    const Played played = session.preview(request, {.dice = resolve.dice.source});
    if (resolve.dice.check)
        resolve.dice.check(played.outcome, request.answers);
    if (played.outcome.isDone())
        session.commit({played.entry}, withoutDraft(session.drafts(), request));
    return {played.outcome};
}

Reply carryOut(Session& session, const ask::Amend& amend) {
    Correction correction{amend.target, amend.alsoReverse.value_or(QList<int>())};
    Reply reply;
    for (const Dependent& later : dependentsOf(session.journal(), amend.target)) {
        if (correction.alsoReverse.contains(later.sequence))
            continue;
        const bool goesToo = later.bound || (later.caused && !amend.alsoReverse);
        (goesToo ? correction.alsoReverse : reply.kept) << later.sequence;
    }
    if (amend.changes) {
        const Played played = rehearseReplacement(session, correction, *amend.changes);
        reply.outcome = played.outcome;
        if (!played.outcome.isDone())
            return reply;
        const Entry& entry = played.entry;
        correction.replacement = Request{entry.procedure, entry.subject, entry.answers, entry.due, amend.target};
    }
    session.correct(correction);
    reply.reversed = correction.alsoReverse;
    return reply;
}

} // namespace adjutant
