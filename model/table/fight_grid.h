#pragma once

#include "model/table/board.h"

namespace adjutant {

/// What the board knows of who touches whom and who stands beside whom, among the units that have counters.
struct Touching {
    QList<Contact> contacts;
    QHash<UnitId, UnitId> onRight;
};

/// Gives each of `counters`, which are one fight in the board's order, a cell of its own. A contact that the cells
/// cannot show is flagged in words.
Fight fightOf(const QList<Counter>& counters, const Touching& touching);

/// "M1 Gauls, in its flank", as `unit` sees that contact.
QString describeEnemy(const Contact& contact, const UnitId& unit, const QString& enemy);

} // namespace adjutant
