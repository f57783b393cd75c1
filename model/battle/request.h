#pragma once

#include "model/battle/journal.h"
#include "model/battle/rule_set.h"

namespace adjutant {

/// A ruling that the players ask for, with their answers so far. Left half done, it is kept on disk as a draft.
struct Request {
    ProcedureId procedure;
    RecordId subject; ///< if empty and one is needed, it is asked for as the fact `unit`
    Answers answers;
    int due = 0;      ///< the due that it settles, if any
    int corrects = 0; ///< the entry that it replaces, if any

    static Request forDue(const Due& due) { return {due.procedure, due.subject, {}, due.id}; }
    /// Its subject, whether it was given or has been answered.
    RecordId namedSubject() const;
    bool operator==(const Request&) const = default;
};

/// The key under which a subject is asked for.
inline const QString subjectKey = "unit";

/// A request, run against a battle.
struct Played {
    Outcome outcome;
    Entry entry;   ///< whole only when the outcome is done, and then without its sequence and time
    Battle battle; ///< with the entry's effects
};

/// Pure: the same arguments give the same entry, from the window or the command line.
Played playOut(const RuleSet& rules, const Battle& battle, const Request& request, RunMode mode);

/// Runs something that asks nothing, such as a change of phase. Throws an Error if it is refused.
Played playOut(const RuleSet& rules, const Battle& battle, EntryKind kind, const std::function<void(Play&)>& action);

/// "M1 Afghan horse: Morale".
Text describe(const RuleSet& rules, const Battle& battle, const ProcedureId& procedure, const RecordId& subject);

QJsonObject toJson(const Request& request);
Request requestFromJson(const QJsonObject& json);

} // namespace adjutant
