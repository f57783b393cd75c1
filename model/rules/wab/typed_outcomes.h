#pragma once

#include "model/rules/wab/troops.h"

/// Outcomes that the players settled aloud. Each raises what the guided ruling would have raised.
namespace adjutant::wab::typed {

/// The amounts are in wounds, which for most troops are models.
void lose(Play& play, const UnitId& id, int amount);
void regain(Play& play, const UnitId& id, int amount);
void suffer(Play& play, const UnitId& id, const StatusId& given);
void rally(Play& play, const UnitId& id);

QList<Question> facts();

} // namespace adjutant::wab::typed
