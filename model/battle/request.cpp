#include "model/battle/request.h"

#include "model/base/json.h"
#include "model/battle/permit.h"
#include "model/battle/signature.h"

#include <algorithm>

namespace adjutant {
namespace {

void checkKind(const Battle& battle, Subject kind, const RecordId& id) {
    if (kind == Subject::Unit || (kind == Subject::None && !battle.find(id)))
        battle.unit(UnitId(id));
    else if (kind == Subject::Command)
        battle.command(CommandId(id));
    else if (kind == Subject::Side)
        battle.side(SideId(id));
    else if (kind == Subject::Engagement)
        battle.engagement(EngagementId(id));
}

RecordId subjectFor(Play& play, const Procedure& procedure, const RecordId& given) {
    if (!given.isEmpty()) {
        checkKind(play.battle(), procedure.subject, given);
        return given;
    }
    if (procedure.subject == Subject::None)
        return {};
    const auto who = PickOf<RecordId>{subjectKey, procedure.who.isEmpty() ? msg("Who?") : procedure.who}.among(
        subjectChoices(procedure, play.battle()));
    return who.alternatives.size() == 1 && !procedure.alwaysAsksWho
               ? play.assume(who.withDefault(RecordId(who.alternatives.first().id)))
               : play.ask(who);
}

/// What the rules raised themselves is never barred, and a correction mends what was once let through.
void carryOut(Play& play, const Procedure& procedure, const Request& request) {
    const RecordId actor = procedure.subject == Subject::None ? RecordId() : play.subject();
    if (request.corrects != 0)
        play.beginCorrecting();
    const bool owed = request.due != 0 || request.corrects != 0;
    if (const auto bar = owed ? std::nullopt : barTo(procedure, play.battle(), actor))
        if (!play.allow(false, bar->cite, bar->why))
            return;
    if (procedure.inBattle)
        procedure.inBattle(play);
    else
        procedure.alone(play);
    const Permit& permit = procedure.permit;
    if (permit.often != Often::Freely && !play.isVoid())
        markActed(play, actor, permit.countsAs.isEmpty() ? procedure.id : permit.countsAs);
}

/// Of a ruling that the players drew back from, only the figures that they read from the book are kept.
void makeVoid(Played& played, const Battle& before) {
    played.entry.effects.removeIf([&](const Effect& change) {
        const auto* settled = std::get_if<effect::ClearDue>(&change);
        const bool isItsDue = settled && settled->id == played.entry.due;
        return !std::holds_alternative<effect::SetChartCell>(change) && !isItsDue;
    });
    played.entry.turningPoint = false;
    played.entry.announcement = {};
    played.battle = before;
    for (const Effect& change : std::as_const(played.entry.effects))
        applyEffect(played.battle, change);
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

RecordId Request::namedSubject() const {
    return subject.isEmpty() ? RecordId(answers.facts.value(subjectKey).toString()) : subject;
}

Played playOut(const RuleSet& rules, const Battle& battle, const Request& request, RunMode mode) {
    const Procedure* procedure = rules.findProcedure(request.procedure);
    if (!procedure)
        return {{.status = Outcome::Status::Invalid, .problem = msg("unknown procedure “%1”", request.procedure)}};
    const Answers answers = withoutSignatures(request.answers);
    Play play(rules, battle, answers, mode);
    bool isVoid = false;
    Outcome outcome = play.run(declaredFacts(rules, *procedure, answers), [&] {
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
        carryOut(play, *procedure, request);
        isVoid = play.isVoid();
        if (!mode.resultsOnly)
            play.settle();
    });
    if (!mode.interactive && !mode.resultsOnly && request.corrects == 0)
        checkScopes(rules, *procedure, &battle, answers.facts, outcome);
    Played played{std::move(outcome), play.entry(), play.battle()};
    played.entry.procedure = procedure->id;
    played.entry.due = request.due;
    record(played.outcome, played.entry);
    // A correction is the laptop's doing, whoever entered what it mends.
    if (request.corrects == 0 && !mode.resultsOnly)
        handOnSignatures(request.answers, played.outcome, battle, played.entry);
    if (isVoid && played.outcome.result("allowed") != Value(true))
        makeVoid(played, battle);
    return played;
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

Text describe(const RuleSet& rules, const Battle& battle, const ProcedureId& procedure, const RecordId& subject) {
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
    return {ProcedureId(json::string(json, "procedure")), RecordId(json::string(json, "subject", QString())),
            answersFromJson(json), json::integer(json, "due", 0), json::integer(json, "corrects", 0)};
}

} // namespace adjutant
