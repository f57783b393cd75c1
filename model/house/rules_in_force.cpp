#include "model/house/rules_in_force.h"

#include "model/house/sheet.h"

namespace adjutant {

std::shared_ptr<const RuleSet> rulesFor(const QString& id, const QJsonObject& sheet, const QList<Phase>& phases) {
    return sheet.isEmpty() ? ruleSet(id) : house::withSheet(ruleSet(id), house::sheetFromJson(sheet), phases);
}

Battle muster(const Scenario& scenario) {
    return muster(scenario, *rulesFor(scenario.rules, scenario.sheet, scenario.phases));
}

} // namespace adjutant
