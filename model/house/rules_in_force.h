#pragma once

#include "model/rules/registry.h"

namespace adjutant {

/// The rules that a battle is played by: its rule set, with its scenario sheet if it has one.
std::shared_ptr<const RuleSet> rulesFor(const QString& id, const QJsonObject& sheet, const QList<Phase>& phases = {});
inline std::shared_ptr<const RuleSet> rulesOf(const Battle& battle) {
    return rulesFor(battle.rules, battle.sheet, battle.phases);
}

/// muster(), with the scenario's own rules.
Battle muster(const Scenario& scenario);

} // namespace adjutant
