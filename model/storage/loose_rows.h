#pragma once

#include <QVariant>

#include <functional>

namespace adjutant {

/// Calls `found` with the rowid and the columns of each whole row on each page of an SQLite file, whichever table it
/// is of. It needs no header, schema or index, so it reads what SQLite can no longer find its way to. Text comes as a
/// QString and a blob as a QByteArray. Throws a FileError if the file cannot be read at all.
void forEachLooseRow(const QString& path, const std::function<void(qint64, const QVariantList&)>& found);

} // namespace adjutant
