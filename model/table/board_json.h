#pragma once

#include "model/table/board.h"
#include "model/table/unit_card.h"

namespace adjutant {

QJsonObject toJson(const Board& board);
QJsonObject toJson(const UnitCard& card);

} // namespace adjutant
