#include "model/print/paper.h"

#include <QLocale>

#include <atomic>

namespace adjutant {
namespace {

std::atomic<QPageSize::PageSizeId> chosen = QPageSize::Custom; // reports are made on other threads

/// Qt does not read LC_PAPER.
QLocale paperLocale() {
    for (const char* variable : {"LC_ALL", "LC_PAPER"})
        if (const QString name = qEnvironmentVariable(variable); !name.isEmpty())
            return QLocale(name);
    return QLocale::system();
}

} // namespace

QStringList paperIds() {
    return {"a4", "letter"};
}

void choosePaper(const QString& id) {
    chosen = id == "a4" ? QPageSize::A4 : id == "letter" ? QPageSize::Letter : QPageSize::Custom;
}

std::optional<QPageSize> chosenPaper() {
    const QPageSize::PageSizeId id = chosen;
    return id == QPageSize::Custom ? std::nullopt : std::optional(QPageSize(id));
}

QPageSize paper() {
    return chosenPaper().value_or(usualPaperIn(paperLocale()));
}

QPageSize usualPaperIn(const QLocale& locale) {
    // As in Unicode's CLDR. The system of measures does not tell: most of these countries are metric.
    static const QStringList withLetter{"BZ", "CA", "CL", "CO", "CR", "GT", "MX",
                                        "NI", "PA", "PH", "PR", "SV", "US", "VE"};
    return {withLetter.contains(QLocale::territoryToCode(locale.territory())) ? QPageSize::Letter : QPageSize::A4};
}

} // namespace adjutant
