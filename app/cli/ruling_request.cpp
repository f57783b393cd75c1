#include "app/cli/ruling_request.h"

#include "model/base/json.h"
#include "model/procedure/ruling.h"
#include "model/rules/registry.h"

namespace adjutant::cli {
namespace {

RulingRequest forProcedure(const QString& id) {
    const auto rules = ruleSetOfProcedure(id);
    return {.rules = rules,
            .procedure = rules->findProcedure(ProcedureId(id)),
            .charts = chartsInForce(rules->info().charts)};
}

/// An unknown key keeps its text, so that the rules refuse it and list the known ones.
Value parsed(const QList<Question>& declared, const QString& key, const QString& typed) {
    const Question* question = findQuestion(declared, key.section(u'/', -1));
    return question ? question->parse(typed) : Value(typed);
}

QJsonObject describeDice(const Dice& dice, const QSet<QString>& hiddenUnits) {
    return {{"kind", "dice"},
            {"key", dice.key},
            {"count", dice.count},
            {"die", toJson(Roll{dice}).value("die")},
            {"text", dice.call().toString(hiddenUnits)}};
}

} // namespace

RulingRequest RulingRequest::of(const Call& call) {
    RulingRequest request = forProcedure(call.arguments.first());
    request.options = optionsOf(call, *request.rules);
    const QList<Question> declared = QList(request.procedure->facts) << Ruling::modifierFact();
    for (const QString& fact : call.arguments.mid(1)) {
        if (!fact.contains(u'='))
            throw UsageError(msg("expected FACT=VALUE, not “%1”", fact));
        const QString key = fact.section(u'=', 0, 0);
        request.answers.facts.insert(key, parsed(declared, key, fact.section(u'=', 1)));
    }
    return request;
}

RulingRequest RulingRequest::of(const QJsonObject& line, const char* verb) {
    json::refuseOtherKeys(line, {verb, "options", "facts", "dice", "seed", "overrules"});
    RulingRequest request = forProcedure(json::string(line, verb));
    request.options = json::fields(line, "options");
    request.answers = {.facts = json::fields(line, "facts"), .overrules = json::fields(line, "overrules")};
    return request;
}

Flag optionFlag() {
    return {"option", "ID[=VALUE]", msg("Use an optional rule. It may be given more than once.")};
}

Fields optionsOf(const Call& call, const RuleSet& rules) {
    QList<Question> declared;
    for (const Option& option : rules.info().options)
        declared << option.question;
    Fields options;
    for (const QString& option : call.flags.value(optionFlag().name)) {
        const QString key = option.section(u'=', 0, 0);
        options.insert(key, option.contains(u'=') ? parsed(declared, key, option.section(u'=', 1)) : Value(true));
    }
    return options;
}

RequestDice::RequestDice(const QJsonObject& line) {
    const auto has = [&](const char* key) { return !line[key].isUndefined() && !line[key].isNull(); };
    if (has("dice") && has("seed"))
        throw UsageError(msg("give either dice or a seed, not both"));
    if (has("dice"))
        given_.emplace(json::integers(line, "dice"));
    else if (has("seed"))
        roller_.emplace(json::integer(line, "seed"));
    else
        roller_.emplace();
}

DiceSource* RequestDice::source() {
    return given_ ? static_cast<DiceSource*>(&*given_) : &*roller_;
}

void RequestDice::check(const Outcome& outcome, const Answers& answers) const {
    if (outcome.status == Outcome::Status::Invalid)
        throw Error(outcome.problem);
    if (!outcome.isDone())
        return;
    if (given_)
        given_->checkAllUsed();
    const Fields results = outcome.resultFields();
    for (const QString& key : answers.overrules.keys())
        if (!results.contains(key))
            throw Error(msg("there is no result “%1” to overrule (known: %2)", key, results.keys().join(", ")));
}

QJsonObject describeQuestion(const Question& question, const QSet<QString>& hiddenUnits) {
    constexpr std::array kinds{"yes-no", "count", "measure", "choice", "text", "pick", "picks"};
    QJsonObject json{{"key", question.key},
                     {"kind", kinds.at(static_cast<std::size_t>(question.kind))},
                     {"text", question.label.toString(hiddenUnits)}};
    json::put(json, "hint", question.hint.toString(hiddenUnits));
    if (!question.fallback.isNone())
        json.insert("default", question.fallback.toJson());
    if (question.kind == AnswerKind::Count || question.kind == AnswerKind::Measure) {
        json.insert("minimum", question.minimum);
        json.insert("maximum", question.maximum);
    }
    QJsonArray choices;
    for (const Alternative& alternative : question.alternatives)
        choices << QJsonObject{{"id", alternative.id}, {"text", alternative.label.toString(hiddenUnits)}};
    json::put(json, "choices", choices);
    return json;
}

QString rangeOf(const Question& question) {
    if (question.kind == AnswerKind::YesNo)
        return "yes|no";
    if (question.kind == AnswerKind::Count || question.kind == AnswerKind::Measure)
        return words("%1 to %2", question.minimum, question.maximum);
    QStringList ids;
    for (const Alternative& alternative : question.alternatives)
        ids << alternative.id;
    if (ids.isEmpty())
        return question.kind == AnswerKind::Words ? "TEXT" : question.kind == AnswerKind::Picks ? "ID,ID…" : "ID";
    return ids.join(question.kind == AnswerKind::Picks ? u',' : u'|');
}

QJsonObject replyFor(const Outcome& outcome, const QSet<QString>& hiddenUnits) {
    if (outcome.status == Outcome::Status::Invalid)
        return invalidReply(Text::verbatim(outcome.problem.toString(hiddenUnits)));
    if (outcome.question)
        return {{"status", "needs"}, {"question", describeQuestion(*outcome.question, hiddenUnits)}};
    if (outcome.dice)
        return {{"status", "needs"}, {"question", describeDice(*outcome.dice, hiddenUnits)}};
    QJsonArray reasons;
    for (const Reason& reason : outcome.reasons) {
        QJsonObject line{
            {"rule", reason.rule}, {"origin", idOf(reason.origin)}, {"text", reason.text.toString(hiddenUnits)}};
        json::put(line, "amount", reason.amount.toString(hiddenUnits));
        reasons << line;
    }
    QList<int> faces;
    for (const Roll& roll : outcome.rolls)
        faces << roll.faces;
    return {{"status", "done"},
            {"result", toJson(outcome.resultFields())},
            {"reasons", reasons},
            {"dice", json::arrayOf(faces)}};
}

QJsonObject invalidReply(const Text& problem) {
    return {{"status", "invalid"}, {"message", problem.toString()}};
}

void requireDone(const Outcome& outcome) {
    if (outcome.question)
        throw Error(msg("the fact %1 is needed (%2): %3", outcome.question->key, rangeOf(*outcome.question),
                        outcome.question->label));
    if (outcome.dice)
        throw Error(msg("more dice are needed: %1", outcome.dice->call()));
    if (!outcome.isDone())
        throw Error(outcome.problem);
}

} // namespace adjutant::cli
