#pragma once

#include "model/battle/journal.h"
#include "model/battle/rule_set.h"

#include <array>

class QIODevice;

namespace adjutant {

enum class ReportFormat : std::uint8_t { Html, Pdf, Markdown, Csv, Json };

/// In the order of ReportFormat.
inline constexpr std::array reportFormatIds{"html", "pdf", "markdown", "csv", "json"};
inline constexpr std::array reportSuffixes{"html", "pdf", "md", "csv", "json"};

struct ReportPhotograph {
    int entry = 0; ///< the moment that it shows; 0 for none
    QString caption;
    std::function<QByteArray()> image; ///< read only when it is wanted, since all together may not fit in memory
    int id = 0;
};

/// From a BattleFile, which this library does not link. The file must outlive them.
template <class File>
QList<ReportPhotograph> photographsIn(const File& file) {
    QList<ReportPhotograph> photographs;
    for (const auto& photograph : file.photographs())
        photographs << ReportPhotograph{photograph.entry, photograph.caption,
                                        [&file, id = photograph.id] { return file.image(id); }, photograph.id};
    return photographs;
}

struct ReportOptions {
    bool fullLog = false; ///< CSV and JSON always have it
    QList<ReportPhotograph> photographs;
    /// Before each photograph is put in a web page or a PDF, which is most of the work. It may throw an Error to stop.
    std::function<void()> onPhotograph;
    bool slip = false; ///< in place of the story, one page with the result, the tally and room to sign
};

/// A whole file. Units that are hidden at the journal's end are hidden throughout. HTML and PDF need a
/// QGuiApplication.
void writeReport(QIODevice& output, const RuleSet& rules, const Journal& journal, ReportFormat format,
                 const ReportOptions& options = {});
QByteArray reportOf(const RuleSet& rules, const Journal& journal, ReportFormat format,
                    const ReportOptions& options = {});

/// Writes each chart as NAME-ID.png for a `path` of NAME.png, and returns the paths. Throws an Error that names a file
/// that it cannot write.
QStringList writeChartImages(const RuleSet& rules, const Journal& journal, const QString& path);

} // namespace adjutant
