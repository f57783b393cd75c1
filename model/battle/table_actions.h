#pragma once

#include "model/battle/request.h"

/// What players can do in any game. They are procedures like any other, so the window needs no dialog for them.
namespace adjutant {

namespace action {
inline const QString lose = "table.lose";       ///< fact `amount`
inline const QString recover = "table.recover"; ///< fact `amount`
inline const QString mark = "table.status";     ///< fact `status`
inline const QString unmark = "table.clear";    ///< fact `status`
inline const QString rally = "table.rally";
inline const QString set = "table.set";
inline const QString arrive = "table.arrive";
inline const QString reinforce = "table.reinforce";
inline const QString reveal = "table.reveal";
inline const QString split = "table.split";
inline const QString merge = "table.merge";
inline const QString join = "table.join";
inline const QString transfer = "table.transfer";
inline const QString transferCommand = "table.transfer-command";
inline const QString disengage = "table.disengage";
inline const QString bookFigure = "table.book-figure";
inline const QString goTo = "table.go-to";
inline const QString end = "table.end";
inline const QString resume = "table.resume";
} // namespace action

const QList<Procedure>& tableActions();

Request goToRequest(const Moment& moment);

/// The request behind Session::set.
Request setRequest(const RuleSet& rules, const Battle& battle, const QString& record, const QString& key,
                   const Value& value);

} // namespace adjutant
