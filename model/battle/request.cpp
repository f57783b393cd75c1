#include "model/battle/request.h"

#include "model/base/json.h"
#include "model/battle/play.h"

#include <algorithm>

namespace adjutant {
namespace {

void checkKind(const Battle& battle, Subject kind, const QString& id) {
    if (kind == Subject::Unit || (kind == Subject::None && !battle.find(id)))
        battle.unit(id);
    else if (kind == Subject::Command)
        battle.command(id);
    else if (kind == Subject::Side)
        battle.side(id);
    else if (kind == Subject::Engagement)
        battle.engagement(id);
}

QString subjectFor(Play& play, const Procedure& procedure, const QString& given) {
    if (!given.isEmpty()) {
        checkKind(play.battle(), procedure.subject, given);
        return given;
    }
    if (procedure.subject == Subject::None)
        return {};
    const QStringList candidates = procedure.candidates(play.battle());
    const Pick who = Pick{subjectKey, procedure.who.isEmpty() ? msg("Who?") : procedure.who}.among(
        play.battle().choices(candidates));
    return candidates.size() == 1 && !procedure.repeats ? play.assume(who.withDefault(candidates.first()))
                                                        : play.ask(who);
}

/// Warnings in a battle are asked as "go-on", "go-on-2"…
QList<Question> declaredFacts(const RuleSet& rules, const Procedure& procedure, const Answers& answers) {
    QList<Question> declared = procedure.facts;
    if (procedure.id.startsWith("table."))
        declared << rules.info().quickFacts;
    if (procedure.subject != Subject::None)
        declared << Pick{subjectKey, {}};
    for (const QString& key : answers.facts.keys())
        if (const QString own = key.section(u'/', -1); own.startsWith("go-on"))
            declared << YesNo{own, {}};
    return declared;
}

void record(const Outcome& outcome, Entry& entry) {
    for (const Step& step : outcome.steps)
        if (step.question.key != subjectKey && !step.value.isNone())
            entry.answers.facts.insert(step.question.key, step.value);
    for (const Result& result : outcome.results)
        if (result.overruled)
            entry.answers.overrules.insert(result.question.key, result.value);
    entry.answers.rolls = outcome.rolls;
    entry.results = outcome.resultFields();
    entry.reasons = outcome.reasons;
    if (entry.title.isEmpty())
        entry.title = outcome.heading;
}

} // namespace

Played playOut(const RuleSet& rules, const Battle& battle, const Request& request, RunMode mode) {
    const Procedure* procedure = rules.findProcedure(request.procedure);
    if (!procedure)
        return {{.status = Outcome::Status::Invalid, .problem = msg("unknown procedure “%1”", request.procedure)}};
    Play play(rules, battle, request.answers, mode);
    const Outcome outcome = play.run(declaredFacts(rules, *procedure, request.answers), [&] {
        play.heading(procedure->title, procedure->summary);
        if (request.due != 0) {
            const Due* due = battle.findDue(request.due);
            if (!due)
                Ruling::refuse(msg("That is no longer due"));
            play.heading(procedure->title, due->why);
            play.know(due->facts);
            play.apply(effect::ClearDue{due->id});
        }
        play.setSubject(subjectFor(play, *procedure, request.subject));
        if (procedure->inBattle)
            procedure->inBattle(play);
        else
            procedure->alone(play);
        if (!mode.resultsOnly)
            play.settle();
    });
    Entry entry = play.entry();
    entry.procedure = procedure->id;
    entry.due = request.due;
    record(outcome, entry);
    return {outcome, entry, play.battle()};
}

Played playOut(const RuleSet& rules, const Battle& battle, EntryKind kind, const std::function<void(Play&)>& action) {
    const Answers none;
    Play play(rules, battle, none, {});
    const Outcome outcome = play.run({}, [&] {
        action(play);
        play.settle();
    });
    if (!outcome.isDone())
        throw Error(outcome.problem.isEmpty() ? msg("A rule asked a question where none can be put") : outcome.problem);
    Entry entry = play.entry();
    entry.kind = kind;
    record(outcome, entry);
    return {outcome, entry, play.battle()};
}

Text describe(const RuleSet& rules, const Battle& battle, const QString& procedure, const QString& subject) {
    const Procedure* found = rules.findProcedure(procedure);
    const Text title = found ? found->title : Text::verbatim(procedure);
    return subject.isEmpty() ? title : msg("%1: %2", battle.labelOf(subject), title);
}

QJsonObject toJson(const Request& request) {
    QJsonObject json = toJson(request.answers);
    json.insert("procedure", request.procedure);
    json.insert("subject", request.subject);
    json.insert("due", request.due);
    json.insert("corrects", request.corrects);
    return json;
}

Request requestFromJson(const QJsonObject& json) {
    return {json::string(json, "procedure"), json::string(json, "subject", QString()), answersFromJson(json),
            json::integer(json, "due", 0), json::integer(json, "corrects", 0)};
}

} // namespace adjutant
