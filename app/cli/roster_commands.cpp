#include "app/cli/subcommand.h"
#include "model/army/army_face.h"
#include "model/lists/carried.h"
#include "model/lists/verdict.h"
#include "model/roster/army_file.h"
#include "model/roster/list_file.h"
#include "model/roster/printing.h"
#include "model/roster/roster_file.h"
#include "model/rules/registry.h"

#include <QFileInfo>
#include <QJsonArray>

namespace adjutant::cli {
namespace {

using namespace roster;

/// "--list a.cat b.gst" gives the flag one of them, and leaves the other among the arguments.
QStringList listPaths(const Call& call) {
    if (!call.has("list") && call.arguments.size() > 1)
        throw UsageError(msg("unexpected argument “%1”", call.arguments[1]));
    return call.flags.value("list") + call.arguments.mid(1);
}

Imported importedBy(const Call& call, const RuleSet& rules) {
    const QString& path = call.arguments.first();
    const QStringList list = listPaths(call);
    Imported imported;
    try {
        imported = importRoster(readRosterFile(path), rules, QFileInfo(path).completeBaseName());
    } catch (const Error& error) {
        throw error.within(path);
    }
    if (!list.isEmpty()) {
        lists::carry(imported.army, readList(listSources(list), rules), rules);
        lists::priceByList(imported.army, rules);
    }
    return imported;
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
    const lists::ArmyVerdict verdict = lists::verdictOn(army, *rules, rules->checkedOptions({}));
    const QList<Warning> checks = verdict.warnings();
    if (!call.wantsJson()) {
        for (const QString& line : forumText(army, *rules, HiddenUnits::Shown).trimmed().split(u'\n'))
            call.print(line);
        if (call.has("list"))
            call.print(toText(verdict.legality()).toString());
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
    const QStringList legalities{"legal", "not-legal", "not-checked"}; // in the order of Legality
    reply.insert("verdict", legalities[static_cast<int>(verdict.legality())]);
    if (imported.statedPoints)
        reply.insert("stated-points", imported.statedPoints->toDouble());
    call.printJson(reply);
}

void convert(const Call& call) {
    const QString format = call.value("format", {"json", "csv", "text", "forum", "pdf"});
    const QStringList printouts{"roster", "opponent", "labels", "tournament", "cards"}; // in the order of Printout
    if (call.has("pages") && format != "pdf")
        throw UsageError(msg("--pages goes with --format pdf"));
    call.choosePaper();
    const auto printout =
        static_cast<Printout>(call.has("pages") ? printouts.indexOf(call.value("pages", printouts)) : 0);
    const auto rules = ruleSet(call.value("rules"));
    Imported imported = importedBy(call, *rules);
    Army& army = imported.army;
    if (call.has("player"))
        army.set(field::player, call.value("player"));
    const HiddenUnits hidden = format == "text" || call.has("reveal") ? HiddenUnits::Shown : HiddenUnits::LeftOut;
    const QByteArray bytes = format == "json"  ? jsonOf(army)
                             : format == "csv" ? csvOf(army, *rules)
                             : format != "pdf" ? forumText(army, *rules, hidden).toUtf8()
                                               : pdfOf(army.name, pagesOf(army, *rules, printout));
    for (const Text& warning : imported.warnings)
        call.warn(words("Warning: %1", warning));
    call.deliver(bytes, call.arguments + call.flags.value("list"));
}

} // namespace

QList<Subcommand> rosterCommands() {
    const Flag rules{"rules", "SET", msg("The rule set that the army is for.")};
    const Flag list{"list", "FILE…", msg("Price and check it by this army list, or catalogue and game system.")};
    return {
        {.name = "roster show",
         .synopsis = "FILE --rules SET [--list FILE…]",
         .summary = msg("Read a roster (text, BattleScribe, New Recruit, a spreadsheet or our JSON) and show its "
                        "units and points."),
         .leastArguments = 1,
         .mostArguments = anyNumber,
         .flags = {rules, list},
         .run = showRoster},
        {.name = "roster convert",
         .synopsis = "FILE --rules SET --format json|csv|text|forum|pdf [--output PATH]",
         .summary = msg("Write a roster in another format."),
         .leastArguments = 1,
         .mostArguments = anyNumber,
         .flags = {rules,
                   list,
                   {"format", "FORMAT", msg("One of json, csv, text, forum (text without hidden units) and pdf.")},
                   {"pages", "KIND", msg("For a PDF: roster (the default), opponent, labels, tournament or cards.")},
                   {"player", "NAME", msg("For the tournament sheet.")},
                   {"reveal", {}, msg("Put hidden units in the text for a forum too.")},
                   paperFlag(),
                   {"output", "PATH", msg("Write to this file, and not to standard output.")}},
         .run = convert,
         .needsFonts = true}};
}

} // namespace adjutant::cli
