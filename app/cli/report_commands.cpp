#include "app/cli/subcommand.h"
#include "model/base/write_file.h"
#include "model/house/rules_in_force.h"
#include "model/report/report.h"
#include "model/report/sample.h"
#include "model/storage/battle_file.h"

#include <QJsonArray>

namespace adjutant::cli {
namespace {

void tellWritten(const Call& call, const QStringList& paths) {
    if (call.wantsJson())
        call.printJson({{"status", "done"}, {"files", QJsonArray::fromStringList(paths)}});
    else
        for (const QString& path : paths)
            call.warn(words("Written: %1", path));
}

void report(const Call& call) {
    const QStringList formats(reportFormatIds.begin(), reportFormatIds.end());
    const QString format = call.value("format", formats + QStringList{"png"});
    const QString output = call.has("output") || format == "png" ? call.value("output") : QString();
    call.choosePaper();
    const auto at = call.number("at");
    const auto file = BattleFile::openForReading(call.arguments[0]);
    const Journal journal = at ? file->load().upTo(*at).journal : file->load().journal;
    const auto rules = rulesOf(journal.battle());
    if (format == "png") {
        tellWritten(call, writeChartImages(*rules, journal, output));
        return;
    }
    ReportOptions options{call.has("full-log"), photographsIn(*file), {}, call.has("slip")};
    options.photographs.removeIf([&](const ReportPhotograph& photograph) { return photograph.entry > journal.size(); });
    const auto kind = static_cast<ReportFormat>(formats.indexOf(format));
    if (call.has("output")) {
        writeFile(output, [&](QIODevice& device) { writeReport(device, *rules, journal, kind, options); });
        tellWritten(call, {output});
    } else {
        call.write(reportOf(*rules, journal, kind, options));
    }
}

void sample(const Call& call) {
    BattleFile::create(call.arguments[0], {sampleScenario(), sampleBattle()});
    tellWritten(call, {call.arguments[0]});
}

} // namespace

QList<Subcommand> reportCommands() {
    return {{.name = "battle report",
             .synopsis = "FILE --format html|markdown|csv|json|pdf|png [--output PATH]",
             .summary = msg("Write the story of a battle, finished or not."),
             .leastArguments = 1,
             .mostArguments = 1,
             .flags = {{"format", "FORMAT", msg("CSV and JSON hold every entry. PNG is a file for each chart.")},
                       {"output", "PATH", msg("Write to this file, and not to standard output.")},
                       paperFlag(),
                       {"full-log", {}, msg("End the story with the full log.")},
                       {"slip", {}, msg("Only the result and the tally, on one page, with room to sign.")},
                       {"at", "ENTRY", msg("As it stood just after that entry; 0 is the start.")}},
             .run = report,
             .needsFonts = true},
            {.name = "battle sample",
             .synopsis = "FILE",
             .summary = msg("Make the finished sample battle in a new file."),
             .leastArguments = 1,
             .mostArguments = 1,
             .run = sample}};
}

} // namespace adjutant::cli
