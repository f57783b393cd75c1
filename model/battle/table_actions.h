#pragma once

#include "model/battle/request.h"

/// What players can do in any game. They are procedures like any other, so the window needs no dialog for them.
namespace adjutant {

namespace action {
inline const ProcedureId lose{"table.lose"};       ///< fact `amount`
inline const ProcedureId recover{"table.recover"}; ///< fact `amount`
inline const ProcedureId mark{"table.status"};     ///< fact `status`
inline const ProcedureId unmark{"table.clear"};    ///< fact `status`
inline const ProcedureId rally{"table.rally"};
inline const ProcedureId set{"table.set"};
inline const ProcedureId arrive{"table.arrive"};
inline const ProcedureId reinforce{"table.reinforce"};
inline const ProcedureId reveal{"table.reveal"};
inline const ProcedureId split{"table.split"};
inline const ProcedureId merge{"table.merge"};
inline const ProcedureId join{"table.join"};
inline const ProcedureId transfer{"table.transfer"};
inline const ProcedureId transferCommand{"table.transfer-command"};
inline const ProcedureId disengage{"table.disengage"};
inline const ProcedureId line{"table.line"}; ///< facts `units` and `enemies`, from left to right, with "-" for a gap
inline const ProcedureId bookFigure{"table.book-figure"};
inline const ProcedureId goTo{"table.go-to"};
inline const ProcedureId end{"table.end"};
inline const ProcedureId resume{"table.resume"};
} // namespace action

const QList<Procedure>& tableActions();

Request goToRequest(const Moment& moment);

/// The request behind Session::set.
Request setRequest(const RuleSet& rules, const Battle& battle, const RecordId& record, const QString& key,
                   const Value& value);

} // namespace adjutant
