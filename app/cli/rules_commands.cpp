#include "app/cli/ruling_request.h"
#include "model/base/json.h"
#include "model/battle/table_actions.h"
#include "model/rules/registry.h"

namespace adjutant::cli {
namespace {

QList<Scenario> examplesOf(const RuleSetInfo& info, QList<Scenario> all) {
    all.removeIf([&](const Scenario& scenario) { return scenario.rules != info.id; });
    return all;
}

template <class Item, class Describe>
QJsonArray described(const QList<Item>& items, Describe describe) {
    QJsonArray array;
    for (const Item& item : items)
        array << describe(item);
    return array;
}

QJsonObject describeProcedure(const Procedure& procedure) {
    constexpr std::array subjects{"none", "unit", "command", "side", "engagement"};
    return {{"id", procedure.id},
            {"title", procedure.title.toString()},
            {"summary", procedure.summary.toString()},
            {"rules", QJsonArray::fromStringList(procedure.rules)},
            {"subject", subjects.at(static_cast<std::size_t>(procedure.subject))},
            {"needs-battle", !procedure.alone},
            {"facts", described(procedure.facts, [](const Question& fact) { return describeQuestion(fact); })}};
}

QJsonObject describeRule(const Rule& rule) {
    QJsonObject json{{"id", rule.id},
                     {"origin", idOf(rule.origin)},
                     {"title", rule.title.toString()},
                     {"text", rule.text.toString()}};
    json::put(json, "reading", rule.reading.toString());
    json::put(json, "pages", rule.pages);
    return json;
}

QJsonObject describeSet(const RuleSetInfo& info, const QList<Scenario>& battles) {
    const auto named = [](const auto& item) { return QJsonObject{{"id", item.id}, {"name", item.name.toString()}}; };
    return {
        {"id", info.id},
        {"name", info.name.toString()},
        {"summary", info.summary.toString()},
        {"source", info.source.toString()},
        {"phases", described(info.phases, named)},
        {"statuses", described(info.statuses, named)},
        {"options", described(info.options, [](const Option& option) { return describeQuestion(option.question); })},
        {"procedures", described(info.procedures, describeProcedure)},
        {"table-actions", described(tableActions(), describeProcedure)},
        {"rules", described(info.rules, describeRule)},
        {"examples", described(battles, [](const Scenario& battle) {
             return QJsonObject{{"id", battle.id}, {"title", battle.title}, {"summary", battle.summary}};
         })}};
}

QString usageOfFact(const Question& question) {
    const QString fallback = question.fallback.spelling();
    const bool obvious = fallback.isEmpty() || fallback == "false" || fallback == "0";
    return question.key + u'=' + rangeOf(question) + (obvious ? QString() : " [" + fallback + u']');
}

/// A long list of choices gets a line to itself, so that it does not push the other labels aside.
void printQuestions(const Call& call, const QList<Question>& questions, int indent) {
    constexpr int widest = 40;
    QList<QStringList> rows;
    for (const Question& question : questions) {
        if (usageOfFact(question).size() > widest)
            rows << QStringList{usageOfFact(question)} << QStringList{"  ", question.label.toString()};
        else
            rows << QStringList{usageOfFact(question), question.label.toString()};
    }
    call.printTable(rows, indent);
}

void printProcedures(const Call& call, const QList<Procedure>& procedures, bool withFacts) {
    QList<QStringList> rows;
    for (const Procedure& procedure : procedures) {
        const QStringList row{procedure.id, procedure.alone ? procedure.title.toString()
                                                            : words("%1 (in a battle only)", procedure.title)};
        if (!withFacts) {
            rows << row;
            continue;
        }
        call.print();
        call.printTable({row}, 4);
        call.printTable({{procedure.summary.toString()}}, 6);
        printQuestions(call, procedure.facts, 8);
    }
    call.printTable(rows, 4);
}

void printSet(const Call& call, const RuleSetInfo& info, const QList<Scenario>& battles, bool inFull) {
    call.printTable({{info.id, info.name.toString()}}, 0);
    call.print("  " + info.summary.toString());
    call.print();
    call.print("  " + words("Examples"));
    QList<QStringList> rows;
    for (const Scenario& battle : battles)
        rows << QStringList{battle.id, battle.title};
    call.printTable(rows, 4);
    call.print("  " + words("Optional rules"));
    QList<Question> options;
    for (const Option& option : info.options)
        options << option.question;
    printQuestions(call, options, 4);
    call.print("  " + words("Procedures"));
    printProcedures(call, inFull ? info.procedures + tableActions() : info.procedures, inFull);
}

void listRules(const Call& call) {
    const bool one = !call.arguments.isEmpty();
    const QList<Scenario> battles = examples();
    QJsonArray sets;
    for (const QString& id : one ? call.arguments : ruleSetIds()) {
        const auto rules = ruleSet(id);
        if (call.wantsJson()) {
            sets << describeSet(rules->info(), examplesOf(rules->info(), battles));
        } else {
            printSet(call, rules->info(), examplesOf(rules->info(), battles), one);
            call.print();
        }
    }
    if (call.wantsJson())
        call.printJson({{"rule-sets", sets}});
    else if (!one)
        call.print(words("Name a rule set to see the facts that each procedure takes."));
}

} // namespace

QList<Subcommand> rulesCommands() {
    return {{.name = "rules",
             .synopsis = "[SET]",
             .summary = msg("List the rule sets, with their options, procedures, facts and examples."),
             .mostArguments = 1,
             .run = listRules}};
}

} // namespace adjutant::cli
