#pragma once

#include "model/battle/journal.h"
#include "model/battle/rule_set.h"

#include <array>

namespace adjutant {

enum class ReportFormat : std::uint8_t { Html, Pdf, Markdown, Csv, Json };

/// In the order of ReportFormat.
inline constexpr std::array reportFormatIds{"html", "pdf", "markdown", "csv", "json"};
inline constexpr std::array reportSuffixes{"html", "pdf", "md", "csv", "json"};

struct ReportPhotograph {
    int entry = 0; ///< the moment that it shows; 0 for none
    QString caption;
    QByteArray image;
};

/// From a BattleFile, which this library does not link.
template <class File>
QList<ReportPhotograph> photographsIn(const File& file) {
    QList<ReportPhotograph> photographs;
    for (const auto& photograph : file.photographs())
        photographs << ReportPhotograph{photograph.entry, photograph.caption, file.image(photograph.id)};
    return photographs;
}

struct ReportOptions {
    bool fullLog = false; ///< CSV and JSON always have it
    QList<ReportPhotograph> photographs;
};

/// A whole file. Units that are hidden at the journal's end are hidden throughout. HTML and PDF need a
/// QGuiApplication.
QByteArray reportOf(const RuleSet& rules, const Journal& journal, ReportFormat format,
                    const ReportOptions& options = {});

/// writeFile(), but it refuses to write over the battle that the report is of, or any other.
void writeReport(const QString& path, const QByteArray& report, const QString& battlePath);

/// Writes each chart as NAME-ID.png for a `path` of NAME.png, and returns the paths. Throws an Error that names a file
/// that it cannot write.
QStringList writeChartImages(const RuleSet& rules, const Journal& journal, const QString& path);

} // namespace adjutant
