#pragma once

#include "model/battle/play.h"
#include "model/house/sheet.h"

/// What a sheet does to a battle.
namespace adjutant::house {

/// Kept on the battle, or on each side.
template <class Q>
using OwnedField = Field<Q, RecordId, BattleId, SideId>;

template <class Q>
typename Q::Type valueOf(const Battle& battle, const RecordId& owner, const OwnedField<Q>& field) {
    const Record* record = battle.find(owner);
    return field.in(record ? record->fields : Fields());
}

ProcedureId procedureOf(const QString& itemId);
OwnedField<Count> fieldOf(const Counter& counter);
RecordIds ownersOf(const Battle& battle, bool eachSide);

bool isOfKind(const RuleSet& rules, const Battle& battle, const Unit& unit, const Troops& troops);

/// Asks for the target, if any of these has an effect on it: before the dice, as at the table.
UnitId aim(Play& play, const QList<Happening>& happenings);
/// Logs the words and applies the effects, with the consequences that the rule set gives them.
void carryOut(Play& play, const Sheet& sheet, const Happening& happening);
void moveCounter(Play& play, const Counter& counter, const RecordId& owner, int step);
/// All that aim() and carryOut() may ask, besides the rule set's quick facts.
QList<Question> consequenceFacts();
QList<FactScope> consequenceScopes(const RuleSetInfo& rules);

} // namespace adjutant::house
