#include "model/report/demonstration.h"

#include "model/base/json.h"
#include "model/house/rules_in_force.h"
#include "model/rules/registry.h"
#include "model/table/table.h"

namespace adjutant {
namespace {

QJsonObject demonstrationScript() {
    return json::readResource(":/samples/demonstration.json");
}

} // namespace

Scenario demonstrationScenario() {
    return example(json::string(demonstrationScript(), "example"));
}

Session demonstration() {
    const Scenario scenario = demonstrationScenario();
    Session session(ruleSet(scenario.rules), Journal(muster(scenario)));
    for (const auto& value : json::array(demonstrationScript(), "steps")) {
        const QJsonObject step = json::asObject(value);
        const Moment moment{json::integer(step, "turn"), json::string(step, "phase"),
                            SideId(json::string(step, "side"))};
        while (session.battle().now != moment)
            session.next(true);
        Table table(session);
        for (const auto& line : json::array(step, "typed")) {
            table.send(ask::EditLine{json::asString(line)});
            table.send(ask::Press{ask::Key::Enter});
        }
    }
    return session;
}

} // namespace adjutant
