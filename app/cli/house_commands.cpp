#include "app/cli/subcommand.h"
#include "model/house/house_rules.h"
#include "model/rules/registry.h"

namespace adjutant::cli {
namespace {

void check(const Call& call) {
    const house::HouseRules read = house::readHouseRulesFile(call.arguments[0]);
    if (call.wantsJson())
        call.printJson(toJson(read));
    else
        call.print(words("“%1” is ready to play with %2.", read.name, ruleSet(read.rules)->info().name));
}

} // namespace

QList<Subcommand> houseCommands() {
    return {{"house-rules check", "FILE", msg("Check a file of house rules, and name any fault."), 1, 1, {}, check}};
}

} // namespace adjutant::cli
