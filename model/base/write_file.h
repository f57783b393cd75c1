#pragma once

#include <QString>

namespace adjutant {

/// Writes the whole file or leaves the old one as it was. Throws an Error that names the file and the cause.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace adjutant
