#include "tests/support/model/game.h"

#include "model/dice/dice_source.h"

#include <QDir>

void PrintTo(const QString& string, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << '"' << string.toStdString() << '"';
}

namespace adjutant {

void PrintTo(const Value& value, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << (value.isNone() ? "(none)" : value.spelling().toStdString());
}

void PrintTo(const Text& text, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << text.toString().toStdString();
}

} // namespace adjutant

namespace adjutant::test {
namespace {

Scenario withOptions(Scenario scenario, const Fields& options) {
    scenario.options.insert(options);
    return scenario;
}

void requireDone(const QString& procedure, const Outcome& outcome, const GivenFaces& faces) {
    if (outcome.question)
        throw Error(Text::verbatim(procedure + " needs the fact " + outcome.question->key));
    if (outcome.dice)
        throw Error(Text::verbatim(procedure + " needs dice: " + outcome.dice->call().toString()));
    if (!outcome.isDone())
        throw Error(outcome.problem);
    faces.checkAllUsed();
}

} // namespace

Game::Game(const Scenario& scenario)
    : Session(rulesFor(scenario.rules, scenario.sheet, scenario.phases), Journal(muster(scenario))) {}

Game::Game(const QString& exampleId, const Fields& options) : Game(withOptions(example(exampleId), options)) {}

Outcome Game::play(const QString& procedure, const QString& subject, const Fields& facts, const QList<int>& dice) {
    GivenFaces faces(dice);
    Outcome outcome = resolve(matched(request(procedure, subject, facts)), {.dice = &faces});
    requireDone(procedure, outcome, faces);
    return outcome;
}

void Game::reach(int turn, const QString& phase, const QString& side) {
    while (battle().now.turn != turn || battle().now.phase != phase || (!side.isEmpty() && battle().now.side != side)) {
        if (battle().now.turn > turn)
            throw Error(Text::verbatim("that phase never came"));
        next(true);
    }
}

bool Game::has(const QString& unitId, const QString& status) const {
    if (!rules().findStatus(StatusId(status)))
        throw Error(Text::verbatim("there is no status " + status));
    return unit(unitId).is(StatusId(status));
}

QString Game::meleeOf(const QString& unitId) const {
    const Engagement* fight = battle().engagementOf(unit(unitId).id);
    return fight ? fight->id : EngagementId();
}

QStringList Game::due() const {
    QStringList lines;
    for (const Due& owed : battle().dues)
        lines << (owed.procedure + u' ' + owed.subject).trimmed();
    return lines;
}

std::string Game::lastLine() const {
    const Entry& entry = journal().entries().last();
    return battle().say(Text::sentences({entry.title, entry.details})).toStdString();
}

void keepDraft(Session& session, const Request& request) {
    if (!session.drafts().contains(request))
        session.commit({}, withoutDraft(session.drafts(), request) << request);
}

Request request(const QString& procedure, const QString& subject, const Fields& facts) {
    return {ProcedureId(procedure), RecordId(subject), {.facts = facts}};
}

Fields rule(const QString& procedure, const Fields& facts, const QList<int>& dice, const Fields& options) {
    const auto rules = ruleSetOfProcedure(procedure);
    GivenFaces faces(dice);
    const Outcome outcome = resolveAlone(*rules, *rules->findProcedure(ProcedureId(procedure)), options,
                                         chartsInForce(rules->info().charts), {.facts = facts}, {.dice = &faces});
    requireDone(procedure, outcome, faces);
    return outcome.resultFields();
}

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

QString fixture(const QString& name) {
    // ctest runs every test from the project's top folder.
    return QDir("tests/fixtures").absoluteFilePath(name);
}

} // namespace adjutant::test
