#pragma once

#include <QPageSize>

#include <optional>

class QLocale;

namespace adjutant {

/// "a4" and "letter".
QStringList paperIds();
/// For all that is printed or made into a PDF from now on. Any other id means what is usual where the user lives.
void choosePaper(const QString& id);
/// Nothing if the user has not chosen, in which case a printer knows best what it holds.
std::optional<QPageSize> chosenPaper();
/// The chosen one, or else the usual one.
QPageSize paper();
QPageSize usualPaperIn(const QLocale& locale);

} // namespace adjutant
