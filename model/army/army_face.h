#pragma once

#include "model/army/army.h"
#include "model/army/points.h"

#include <functional>
#include <memory>

namespace adjutant {

class ArmyLists;
struct RosterLore;

/// About an army. It never blocks.
struct Warning {
    QString rule;
    Text text;
    RecordId record;       ///< the unit or command at fault, if it is one
    bool isAdvice = false; ///< something to know, such as an erratum, and no fault
};

/// How a rule set builds armies.
struct ArmyFace {
    /// Whether one of its unit fields means anything for this unit, so that forms and rosters can leave it out.
    std::function<bool(const Unit&, const QString& field)> applies = [](const Unit&, const QString&) { return true; };
    /// Use points(), which lets a cost stated by an imported roster stand.
    std::function<Points(const Unit&, const Army&)> cost = [](const Unit&, const Army&) { return Points(); };
    /// Commanders, a camp: whatever is not a unit.
    std::function<Points(const Army&)> otherCosts = [](const Army&) { return Points(); };
    /// For the army builder: "Break point: 23", "Characters: 18% of the army's 2,000 points".
    std::function<QList<Text>(const Army&)> totals = [](const Army&) { return QList<Text>(); };
    std::function<QList<Warning>(const Army&, const Fields& options)> check = [](const Army&, const Fields&) {
        return QList<Warning>();
    };

    /// Null unless its armies are drawn from lists that players may enter.
    std::shared_ptr<const ArmyLists> lists;
    /// Empty unless its costs and limits are charts, which house rules may change.
    std::function<ArmyFace(const QMap<QString, Fields>& ownCells)> withCells;
    /// Null if an importer needs to know no more of it than its fields.
    std::shared_ptr<const RosterLore> lore;

    Points points(const Unit& unit, const Army& army) const;
    Points points(const Army& army) const;
};

} // namespace adjutant
