#include "app/cli/subcommand.h"
#include "model/army/army_face.h"
#include "model/base/write_file.h"
#include "model/lists/verdict.h"
#include "model/roster/army_file.h"
#include "model/roster/printing.h"
#include "model/roster/roster_file.h"
#include "model/rules/registry.h"

#include <QFileInfo>
#include <QJsonArray>

namespace adjutant::cli {
namespace {

using namespace roster;

Imported importedBy(const Call& call, const RuleSet& rules) {
    const QString& path = call.arguments.first();
    try {
        return importRoster(readRosterFile(path), rules, QFileInfo(path).completeBaseName());
    } catch (const Error& error) {
        throw error.within(path);
    }
}

QJsonObject describeUnit(const Unit& unit, const Army& army, const RuleSet& rules) {
    QJsonObject profile;
    for (const QString& key : profileKeys(rules))
        if (unit.fields.contains(key))
            profile.insert(key, unit.fields[key].toJson());
    return {{"name", unit.name},
            {"tag", unit.tag},
            {"command", std::ranges::find(army.commands, unit.command, &Command::id)->name},
            {"models", unit.strength()},
            {"points", rules.army().points(unit, army).toDouble()},
            {"profile", profile}};
}

void showRoster(const Call& call) {
    const auto rules = ruleSet(call.value("rules"));
    const Imported imported = importedBy(call, *rules);
    const Army& army = imported.army;
    const QList<Warning> checks = lists::verdictOn(army, *rules, rules->checkedOptions({})).warnings();
    if (!call.wantsJson()) {
        for (const QString& line : forumText(army, *rules).trimmed().split(u'\n'))
            call.print(line);
        for (const Text& warning : imported.warnings)
            call.warn(words("Warning: %1", warning));
        for (const Warning& check : checks)
            call.warn(words("%1: %2", check.rule, check.text));
        return;
    }
    QJsonArray units;
    for (const Unit& unit : army.units)
        units << describeUnit(unit, army, *rules);
    QJsonArray warnings;
    for (const Text& warning : imported.warnings)
        warnings << warning.toString();
    QJsonArray checked;
    for (const Warning& check : checks)
        checked << QJsonObject{{"rule", check.rule}, {"text", check.text.toString()}, {"advice", check.isAdvice}};
    QJsonObject reply{{"name", army.name},    {"rules", army.rules}, {"points", rules->army().points(army).toDouble()},
                      {"warnings", warnings}, {"checks", checked},   {"units", units}};
    if (imported.statedPoints)
        reply.insert("stated-points", imported.statedPoints->toDouble());
    call.printJson(reply);
}

void convert(const Call& call) {
    const QString format = call.value("format", {"json", "csv", "text", "pdf"});
    const QStringList printouts{"roster", "opponent", "labels"}; // in the order of Printout
    if (call.has("pages") && format != "pdf")
        throw UsageError(msg("--pages goes with --format pdf"));
    call.choosePaper();
    const auto printout =
        static_cast<Printout>(call.has("pages") ? printouts.indexOf(call.value("pages", printouts)) : 0);
    const auto rules = ruleSet(call.value("rules"));
    const Imported imported = importedBy(call, *rules);
    const Army& army = imported.army;
    const QByteArray bytes = format == "json"   ? jsonOf(army)
                             : format == "csv"  ? csvOf(army, *rules)
                             : format == "text" ? forumText(army, *rules).toUtf8()
                                                : pdfOf(army.name, pagesOf(army, *rules, printout));
    for (const Text& warning : imported.warnings)
        call.warn(words("Warning: %1", warning));
    if (!call.has("output"))
        call.write(bytes);
    else if (QFileInfo(call.value("output")) == QFileInfo(call.arguments.first()))
        throw Error(msg("%1 is the roster being read: write to another file", call.value("output")));
    else
        writeFile(call.value("output"), bytes);
}

} // namespace

QList<Subcommand> rosterCommands() {
    const Flag rules{"rules", "SET", msg("The rule set that the army is for.")};
    return {{.name = "roster show",
             .synopsis = "FILE --rules SET",
             .summary = msg("Read a roster (text, BattleScribe, New Recruit, a spreadsheet or our JSON) and show its "
                            "units and points."),
             .leastArguments = 1,
             .mostArguments = 1,
             .flags = {rules},
             .run = showRoster},
            {.name = "roster convert",
             .synopsis = "FILE --rules SET --format json|csv|text|pdf [--output PATH]",
             .summary = msg("Write a roster in another format."),
             .leastArguments = 1,
             .mostArguments = 1,
             .flags = {rules,
                       {"format", "FORMAT", msg("One of json, csv, text and pdf.")},
                       {"pages", "KIND", msg("For a PDF: roster (the default), opponent or labels.")},
                       paperFlag(),
                       {"output", "PATH", msg("Write to this file, and not to standard output.")}},
             .run = convert,
             .needsFonts = true}};
}

} // namespace adjutant::cli
