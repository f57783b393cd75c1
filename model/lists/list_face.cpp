#include "model/lists/list_face.h"

#include "model/army/roster_lore.h"

namespace adjutant::lists {

const ArmyLists& faceOf(const RuleSet& rules) {
    static const ArmyLists plain;
    return rules.army().lists ? *rules.army().lists : plain;
}

bool countsModels(const RuleSet& rules) {
    return rules.army().lore && !rules.army().lore->profile.isEmpty();
}

const Question* budgetField(const RuleSet& rules) {
    return rules.army().lore ? findQuestion(rules.info().armyFields, rules.army().lore->pointsLimitKey) : nullptr;
}

} // namespace adjutant::lists
