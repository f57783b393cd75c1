#include "model/report/sample.h"

#include "model/base/json.h"
#include "model/battle/session.h"
#include "model/dice/dice_source.h"
#include "model/house/rules_in_force.h"

namespace adjutant {
namespace {

const QString scriptPath = ":/samples/plassey.json";

void require(const Outcome& outcome, const QString& procedure) {
    if (!outcome.isDone())
        throw Error(outcome.problem.isEmpty() ? msg("“%1” is not complete", procedure) : outcome.problem);
}

/// What the story does not care about, such as command rolls, is rolled by the program on the way.
void reach(Session& session, Roller& roller, const Moment& moment) {
    while (session.battle().now != moment) {
        if (session.battle().dues.isEmpty()) {
            session.next();
            continue;
        }
        const Request request = Request::forDue(session.battle().dues.first());
        require(session.resolve(request, {.dice = &roller}), request.procedure);
    }
}

void perform(Session& session, Roller& roller, const QJsonObject& step) {
    if (step.contains(QLatin1String("turn")))
        reach(
            session, roller,
            {json::integer(step, "turn"), json::string(step, "phase"), SideId(json::string(step, "side", QString()))});
    if (step.contains(QLatin1String("do"))) {
        GivenFaces faces(json::integers(step, "dice"));
        const Request request{ProcedureId(json::string(step, "do")),
                              RecordId(json::string(step, "on", QString())),
                              {json::fields(step, "facts")}};
        require(session.resolve(session.matched(request), {.dice = &faces}), request.procedure);
        faces.checkAllUsed();
    }
    const int last = session.journal().size();
    if (json::flag(step, "star"))
        session.toggleStar(last);
    if (step.contains(QLatin1String("note")))
        session.note(json::message(step, "note").toString());
}

} // namespace

Scenario sampleScenario() {
    const QJsonObject script = json::readResource(scriptPath);
    Scenario scenario = example(json::string(script, "example"));
    scenario.title = json::message(script, "title").toString();
    return scenario;
}

Journal sampleBattle() {
    const QJsonObject script = json::readResource(scriptPath);
    const Scenario scenario = sampleScenario();
    Session session(ruleSet(scenario.rules), Journal(muster(scenario)));
    Roller roller(json::integer(script, "seed"));
    json::list(script, "steps", [&](const QJsonObject& step) {
        perform(session, roller, step);
        return true;
    });

    // Its losses are made up, so they must not be offered as the book's figures to whoever plays on from it.
    Journal journal(session.journal().start());
    for (Entry entry : session.journal().entries()) {
        entry.effects.removeIf(
            [](const Effect& change) { return std::holds_alternative<effect::SetChartCell>(change); });
        journal.append(entry);
    }
    return journal;
}

} // namespace adjutant
