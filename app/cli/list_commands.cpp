#include "app/cli/subcommand.h"
#include "model/lists/list_json.h"
#include "model/lists/wording.h"
#include "model/roster/columns.h"
#include "model/roster/list_file.h"
#include "model/rules/registry.h"

#include <QJsonArray>

namespace adjutant::cli {
namespace {

using namespace lists;

QJsonValue orNull(std::optional<int> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonArray categoryNames(const QStringList& ids, const ArmyList& list) {
    QJsonArray names;
    for (const QString& id : ids)
        names << nameIn(list, nullptr, id);
    return names;
}

/// A limit for each so many points is no one number.
Limit fixedLimit(const QList<Limit>& limits) {
    Limit usual = usualLimit(limits);
    usual.units = usual.perPoints > 0 ? Span() : usual.units;
    return usual;
}

QJsonObject describeEntry(const ListEntry& entry, const ArmyList& list, const RuleSet& rules) {
    const Unit unit = muster(entry, rules, presetChoices(entry));
    QJsonObject profile;
    for (const QString& key : roster::profileKeys(rules))
        if (unit.fields.contains(key))
            profile.insert(key, unit.fields[key].toJson());
    QJsonArray options;
    for (const ListOption& option : entry.options)
        options << QJsonObject{{"name", option.name},
                               {"points", (option.points + option.pointsEach).toDouble()},
                               {"points-each", option.pointsEach.toDouble()},
                               {"within", option.within.isEmpty() ? QJsonValue() : nameIn(list, &entry, option.within)},
                               {"sets", toJson(option.sets)}};
    const Span units = fixedLimit(entry.limits).units;
    return {{"name", entry.name},
            {"points", basePrice(entry, rules).toDouble()},
            {"minimum", orNull(units.least)},
            {"maximum", orNull(units.most)},
            {"minimum-models", orNull(entry.models.least)},
            {"maximum-models", orNull(entry.models.most)},
            {"categories", categoryNames(entry.categories, list)},
            {"when", entry.when == Condition() ? QJsonValue() : describe(entry.when, list).toString()},
            {"profile", profile},
            {"fields", toJson(entry.fields)},
            {"options", options}};
}

QString limitText(const Limit& limit, const ArmyList& list) {
    QStringList parts;
    if (!limit.units.isOpen())
        parts << (limit.perPoints > 0 ? words("%1 for each %2 points", describe(limit.units), limit.perPoints)
                                      : describe(limit.units).toString());
    if (limit.leastShare)
        parts << words("at least %1", limit.leastShare->spelling());
    if (limit.mostShare)
        parts << words("at most %1", limit.mostShare->spelling());
    return parts.join(", ") +
           (limit.when == Condition() ? QString() : " (" + describe(limit.when, list).toString() + u')');
}

QStringList limitTexts(const QList<Limit>& limits, const ArmyList& list) {
    QStringList texts;
    for (const Limit& limit : limits)
        texts << limitText(limit, list);
    return texts;
}

void printList(const Call& call, const ArmyList& list, const RuleSet& rules) {
    call.print(list.isPartlyChecked() ? words("%1 (partly checked)", list.name) : list.name);
    QList<QStringList> rows;
    for (const Variant& variant : list.variants)
        rows << QStringList{variant.set, variant.name};
    call.printSection(words("Periods and variants"), std::exchange(rows, {}));
    for (const ListCategory& category : list.categories) {
        const QStringList limits = limitTexts(category.limits, list);
        for (qsizetype row = 0; row < limits.size(); ++row)
            rows << QStringList{row == 0 ? category.name : QString(), limits[row]};
    }
    call.printSection(words("Categories"), std::exchange(rows, {}));
    for (const ListEntry& entry : list.entries) {
        QStringList terms = limitTexts(entry.limits, list);
        if (!entry.models.isOpen() && entry.models.most != 1)
            terms.prepend(words("%1: %2", rules.info().strengthName, describe(entry.models)));
        if (entry.when != Condition())
            terms << describe(entry.when, list).toString();
        rows << QStringList{entry.name, priceTag(entry, rules).toString(), terms.join("; ")};
        const Unit unit = muster(entry, rules, presetChoices(entry));
        for (const ListOption& option : entry.options)
            rows << QStringList{"  + " + option.name, priceTag(option, unit, entry, rules).toString(),
                                limitTexts(option.limits, list).join("; ")};
    }
    call.printSection(words("Entries"), rows);
    for (const QString& line : list.notes.isEmpty() ? QStringList() : (u'\n' + list.notes).split(u'\n'))
        call.print(line);
}

void warnOfWhatWasNotRead(const Call& call, const ArmyList& list) {
    for (const QString& sentence : list.notRead)
        call.warn(words("Not read: %1", sentence));
}

void showList(const Call& call) {
    const auto rules = ruleSet(call.value("rules"));
    const ArmyList list = roster::readList(roster::listSources(call.arguments), *rules);
    if (!call.wantsJson()) {
        printList(call, list, *rules);
        warnOfWhatWasNotRead(call, list);
        return;
    }
    QJsonArray entries;
    for (const ListEntry& entry : list.entries)
        entries << describeEntry(entry, list, *rules);
    QJsonArray variants;
    for (const Variant& variant : list.variants)
        variants << QJsonObject{{"name", variant.name},
                                {"set", variant.set},
                                {"from", orNull(variant.years.least)},
                                {"to", orNull(variant.years.most)}};
    QJsonArray categories;
    for (const ListCategory& category : list.categories)
        categories << QJsonObject{{"name", category.name},
                                  {"limits", QJsonArray::fromStringList(limitTexts(category.limits, list))}};
    call.printJson({{"name", list.name},
                    {"rules", list.rules},
                    {"partly-checked", list.isPartlyChecked()},
                    {"not-read", QJsonArray::fromStringList(list.notRead)},
                    {"notes", list.notes},
                    {"variants", variants},
                    {"categories", categories},
                    {"entries", entries}});
}

void convertList(const Call& call) {
    const QString format = call.value("format", {"json", "csv"});
    const auto rules = ruleSet(call.value("rules"));
    const ArmyList list = roster::readList(roster::listSources(call.arguments), *rules);
    warnOfWhatWasNotRead(call, list);
    call.deliver(format == u"json" ? fileOf(list) : roster::csvOf(list, *rules), call.arguments);
}

} // namespace

QList<Subcommand> listCommands() {
    const Flag rules{"rules", "SET", msg("The rule set that the list is for.")};
    return {{.name = "list show",
             .synopsis = "FILE… --rules SET",
             .summary = msg("Read an army list (ours, a spreadsheet, or a BattleScribe catalogue with its game system) "
                            "and show its entries, options and limits."),
             .leastArguments = 1,
             .mostArguments = anyNumber,
             .flags = {rules},
             .run = showList},
            {.name = "list convert",
             .synopsis = "FILE… --rules SET --format json|csv [--output PATH]",
             .summary = msg("Write an army list as a file to share, or for a spreadsheet."),
             .leastArguments = 1,
             .mostArguments = anyNumber,
             .flags = {rules,
                       {"format", "FORMAT", msg("One of json and csv.")},
                       {"output", "PATH", msg("Write to this file, and not to standard output.")}},
             .run = convertList}};
}

} // namespace adjutant::cli
