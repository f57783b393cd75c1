#pragma once

#include "widgets/common/shell.h"

namespace adjutant::ui {

/// Which of the library's house rules apply. `chosen` is their name, or empty. `changed` is also called whenever the
/// choice comes into view, since they may have been edited or deleted.
QWidget* houseRulesChoice(Shell& shell, const Scenario& scenario, const QString& chosen,
                          const std::function<void(const QString&)>& changed);

/// The rule set, with the prices and units of the scenario and of those house rules, if the library still has them.
std::shared_ptr<const RuleSet> pricedUnder(const Library& library, const Scenario& scenario, const QString& chosen);

/// House rules that give units values or troop types of their own, and so bear on how a roster is read.
struct OwnUnitRules {
    QString name;
    std::shared_ptr<const RuleSet> rules;
};
QList<OwnUnitRules> ownUnitRulesIn(const Library& library);

/// The scenario with those house rules, as they stand now. Throws an Error if they cannot be played.
Scenario withChosenHouseRules(const Library& library, const Scenario& scenario, const QString& chosen);

} // namespace adjutant::ui
