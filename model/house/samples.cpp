#include "model/house/samples.h"

#include "model/base/limits.h"
#include "model/house/rulebook.h"
#include "model/rules/registry.h"

namespace adjutant::house {
namespace {

/// An army for which none are numbered gets one of each troop type.
Army sampleArmy(const HouseRules& house, const RuleSet& rules, std::size_t side) {
    const Mechanics& mechanics = house.sheet.mechanics;
    const QString given = mechanics.armies.at(side).simplified();
    const QString name = !given.isEmpty() ? given : side == 0 ? words("Red") : words("Blue");
    // Tags take their letter from the command's name, so "The column" must not give a T.
    const QString last = name.section(u' ', -1);
    Army army{{{name}}, house.rules, {Command{{{last.left(1).toUpper() + last.mid(1)}}}}};
    const bool areNumbered =
        std::ranges::any_of(mechanics.troops, [side](const OwnTroops& troops) { return troops.sample.at(side) > 0; });
    for (const TroopType& type : rules.info().troopTypes) {
        const OwnTroops* own = itemWithId(mechanics.troops, type.id);
        for (int count = !areNumbered ? 1
                         : own        ? own->sample.at(side)
                                      : 0;
             count > 0 && army.units.size() < limits::unitsInArmy; --count)
            army.units << type.muster();
    }
    return army;
}

} // namespace

QList<HouseRules> templates() {
    QList<HouseRules> found;
    for (const Scenario& scenario : examples()) {
        if (scenario.sheet.isEmpty())
            continue;
        HouseRules house{.name = scenario.title, .rules = scenario.rules, .sheet = sheetFromJson(scenario.sheet)};
        for (const Phase& phase : scenario.phases)
            house.phases << OwnPhase{phase.id, phase.name.toString(), phase.kind};
        found << house;
    }
    return found;
}

Scenario sampleBattle(const HouseRules& house) {
    check(house);
    const auto base = ruleSet(house.rules);
    Scenario scenario{.rules = house.rules};
    if (isBlank(*base)) {
        const auto rules = withOwnUnits(base, house.sheet.mechanics);
        scenario.armies = {sampleArmy(house, *rules, 0), sampleArmy(house, *rules, 1)};
    } else {
        const QList<Scenario> all = examples();
        if (const auto usual = std::ranges::find(all, house.rules, &Scenario::rules); usual != all.end())
            scenario = *usual;
    }
    scenario.id.clear();
    scenario.summary.clear();
    scenario.title = house.name;
    return withHouseRules(scenario, house);
}

} // namespace adjutant::house
