#include "model/report/report.h"

#include "model/base/csv.h"
#include "model/base/json.h"
#include "model/base/write_file.h"
#include "model/battle/battle_json.h"
#include "model/battle/display_face.h"
#include "model/print/paging.h"
#include "model/report/figures.h"
#include "model/report/pages.h"
#include "model/table/mask.h"

#include <QBuffer>
#include <QDateTime>
#include <QJsonDocument>

namespace adjutant {
namespace {

constexpr int jsonVersion = 1;

QString standingOf(const Journal& journal, const Entry& entry) {
    if (entry.isMarker())
        return "marker";
    if (!journal.isInForce(entry.sequence))
        return "undone";
    return journal.isCorrected(entry.sequence) ? "corrected" : "in-force";
}

QString timeOf(const Entry& entry) {
    return QDateTime::fromMSecsSinceEpoch(entry.time).toUTC().toString(Qt::ISODate);
}

QString workingOf(const Entry& entry) {
    QStringList lines;
    for (const Reason& reason : entry.reasons)
        lines << (reason.amount.isEmpty() ? reason.text.toString() : words("%1: %2", reason.text, reason.amount));
    return lines.join("; ");
}

QByteArray csvOf(const Journal& journal) {
    const Battle& battle = journal.battle();
    const Mask mask(battle);
    QByteArray csv = csvStart + csvRow({"entry", "time", "turn", "phase", "side", "kind", "standing", "starred",
                                        "procedure", "subject", "title", "details", "dice", "working"});
    for (const Entry& whole : journal.entries()) {
        const Entry entry = mask(whole);
        // A melee that is over has no name any more.
        const QString subject =
            battle.sideOf(entry.subject).isEmpty() ? QString() : mask.say(battle.labelOf(entry.subject));
        csv += csvRow({entry.sequence, timeOf(entry), entry.moment.turn,
                       battle.phaseName(entry.moment.phase).toString(), battle.nameOf(entry.side).toString(),
                       idOf(entry.kind), standingOf(journal, entry), journal.isStarred(entry.sequence), entry.procedure,
                       subject, mask.say(entry.title), mask.say(entry.details), diceOf(entry), workingOf(entry)});
    }
    return csv;
}

/// The stored form, with its messages put into words.
QJsonObject entryJson(const Journal& journal, const Entry& entry) {
    QJsonObject json = toJson(entry);
    json.insert("time", timeOf(entry));
    json.insert("standing", standingOf(journal, entry));
    json.insert("title", entry.title.toString());
    json.insert("details", entry.details.toString());
    json::put(json, "starred", journal.isStarred(entry.sequence));
    const auto putInWords = [&json](const char* list, std::initializer_list<const char*> keys) {
        QJsonArray items;
        for (const auto& stored : json::array(json, list)) {
            QJsonObject item = stored.toObject();
            for (const char* key : keys)
                if (item.contains(QLatin1String(key)))
                    item.insert(key, json::text(item, key).toString());
            items << item;
        }
        json.insert(list, items);
    };
    putInWords("rolls", {"label"});
    putInWords("reasons", {"text", "amount"});
    putInWords("effects", {"why", "result"});
    return json;
}

QJsonObject tallyJson(const std::array<Tally, 2>& sources) {
    const auto one = [](const Tally& tally) {
        return QJsonObject{{"count", tally.count}, {"total", tally.total}, {"expected", tally.expected}};
    };
    return {{"typed", one(sources[0])}, {"program", one(sources[1])}};
}

QJsonObject sideJson(const Battle& battle, const Figures& figures, const SideLuck& luck, int index) {
    const Side& side = battle.sides[index];
    QJsonArray turns;
    for (const TurnRecord& turn : figures.turns()) {
        const SideRecord& record = turn.sides.at(index);
        QJsonArray gauges;
        for (const Gauge& gauge : record.gauges)

            gauges << QJsonObject{{"label", battle.say(gauge.label)}, {"value", gauge.value}, {"limit", gauge.limit}};
        turns << QJsonObject{
            {"turn", turn.turn}, {"strength", record.strength}, {"lost", record.lost}, {"gauges", gauges}};
    }
    QJsonArray commands;
    for (const Command& command : battle.commandsOf(side.id))
        commands << QJsonObject{{"id", command.id}, {"name", command.name}};
    QJsonArray units;
    int hidden = 0;
    for (const Unit& unit : battle.unitsOf(side.id)) {
        if (unit.is(status::hidden))
            ++hidden;
        else
            units << QJsonObject{{"id", unit.id},
                                 {"tag", unit.tag},
                                 {"name", unit.name},
                                 {"command", unit.command},
                                 {"start-strength", unit.startStrength()},
                                 {"strength", unit.strength()},
                                 {"statuses", QJsonArray::fromStringList(respelt<QString>(unit.statuses.keys()))}};
    }
    return {{"id", side.id},
            {"name", side.name},
            {"player", side.get(field::player)},
            {"commands", commands},
            {"units", units},
            {"hidden-units", hidden},
            {"turns", turns},
            {"tests", tallyJson(luck.tests)},
            {"handfuls", tallyJson(luck.handfuls)}};
}

QByteArray jsonOf(const RuleSet& rules, const Journal& journal, const ReportOptions& options) {
    const Battle& battle = journal.battle();
    const Mask mask(battle);
    const Figures figures(rules, journal);
    const std::array<SideLuck, 2> luck = figures.luck().upTo(journal.size());
    QJsonArray entries;
    for (const Entry& entry : journal.entries())
        entries << entryJson(journal, mask(entry));
    QJsonArray photographs;
    for (const ReportPhotograph& photograph : options.photographs)
        photographs << QJsonObject{{"entry", photograph.entry}, {"caption", photograph.caption}};
    return QJsonDocument(QJsonObject{{"format", "adjutant-report"},
                                     {"version", jsonVersion},
                                     {"title", battle.name},
                                     {"rules", battle.rules},
                                     {"options", toJson(battle.options)},
                                     {"turn", battle.now.turn},
                                     {"over", battle.over},
                                     {"winner", battle.winner},
                                     {"result", mask.say(battle.result)},
                                     {"sides", QJsonArray{sideJson(battle, figures, luck[0], 0),
                                                          sideJson(battle, figures, luck[1], 1)}},
                                     {"photographs", photographs},
                                     {"entries", entries}})
        .toJson();
}

} // namespace

void writeReport(QIODevice& output, const RuleSet& rules, const Journal& journal, ReportFormat format,
                 const ReportOptions& options) {
    switch (format) {
    case ReportFormat::Html:
        writeHtml(output, storyOf(rules, journal, options), options.onPhotograph);
        break;
    case ReportFormat::Pdf:
        writePdf(output, storyOf(rules, journal, options), options.onPhotograph);
        break;
    case ReportFormat::Markdown:
        output.write(markdownOf(storyOf(rules, journal, options)));
        break;
    case ReportFormat::Csv:
        output.write(csvOf(journal));
        break;
    case ReportFormat::Json:
        output.write(jsonOf(rules, journal, options));
        break;
    }
}

QByteArray reportOf(const RuleSet& rules, const Journal& journal, ReportFormat format, const ReportOptions& options) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeReport(buffer, rules, journal, format, options);
    return buffer.data();
}

QStringList writeChartImages(const RuleSet& rules, const Journal& journal, const QString& path) {
    QStringList paths;
    const QString stem = path.endsWith(".png", Qt::CaseInsensitive) ? path.chopped(4) : path;
    for (const Plot& plot : Figures(rules, journal).all()) {
        QBuffer png;
        plotImage(plot, {720, 360}).save(&png, "PNG");
        paths << stem + u'-' + plot.id + ".png";
        writeFile(paths.last(), png.data());
    }
    return paths;
}

} // namespace adjutant
