#pragma once

#include "model/battle/rule_set.h"

namespace adjutant {

/// All that a battle starts from: an example, or a set-up that the players keep.
struct Scenario {
    QString id; ///< of an example
    QString rules;
    QString title;
    QString summary;
    Fields options;
    /// Two. An army's id becomes its side's, if it is a plain word that differs from the other's.
    QList<Army> armies;
    int firstArmy = 0;
    int lastTurn = 0; ///< 0 takes the rule set's
    Fields fields;    ///< the battle's own, such as field::rollForUs

    QMap<QString, Fields> chartCells; ///< the players' own, over the rule set's
    QList<Phase> phases;              ///< the players' own; none takes the rule set's
    QJsonObject sheet;

    bool operator==(const Scenario&) const = default;
};

/// The battle at its first phase, with whatever is due there. A unit's id is its tag in lower case.
/// Throws an Error for a scenario that cannot be played.
Battle muster(const Scenario& scenario, const RuleSet& rules);

/// One side as an army, as it stands in this battle: for points, and for the next battle of a campaign.
Army armyOf(const Battle& battle, const SideId& side);

/// A unit that names a troop `type` takes from `troopTypes` whatever it does not state, its name included.
Scenario scenarioFromJson(const QJsonObject& json, const QList<TroopType>& troopTypes = {});
QJsonObject toJson(const Scenario& scenario);

} // namespace adjutant
