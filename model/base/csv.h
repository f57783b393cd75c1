#pragma once

#include "model/base/value.h"

namespace adjutant {

/// Starts a CSV file, so that spreadsheets read it as UTF-8.
inline const QByteArray csvStart = "\xEF\xBB\xBF";

/// One line of CSV. A text that a spreadsheet would run as a formula gets an apostrophe before it; numbers stay
/// numbers.
QByteArray csvRow(const QList<Value>& cells);
/// A cell without the apostrophe that csvRow() may have put before it.
QString withoutFormulaGuard(const QString& cell);

} // namespace adjutant
