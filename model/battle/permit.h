#pragma once

#include "model/battle/play.h"

/// Who may act, in which phase and how often.
namespace adjutant {

/// What forbids this subject that procedure now, by its Permit.
std::optional<Bar> barTo(const Procedure& procedure, const Battle& battle, const RecordId& subject);

/// Its candidates for a picker: those that may act come first, and the others say why not.
QList<Alternative> subjectChoices(const Procedure& procedure, const Battle& battle);

/// Whether it has used the procedure in this phase, sequence, turn or battle. With no subject, whether anybody has.
bool hasActed(const Battle& battle, const RecordId& subject, const ProcedureId& procedure, Often span);
/// The runner does this for a procedure that is limited. Rules do it for another route to the same act.
void markActed(Play& play, const RecordId& subject, const ProcedureId& procedure);

} // namespace adjutant
