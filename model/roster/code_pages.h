#pragma once

#include <QString>

#include <optional>

namespace adjutant::roster {

/// Reads windows-1252, macintosh, IBM850 or ISO-8859-15, and nothing for any other name. Qt knows these only where it
/// was built with ICU.
std::optional<QString> fromCodePage(const QString& name, const QByteArray& bytes);

} // namespace adjutant::roster
