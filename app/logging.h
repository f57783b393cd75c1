#pragma once

#include <QString>

namespace adjutant {

/// Sends spdlog's messages and Qt's to a rotating file, and never to standard output. If that file cannot be written,
/// it returns false, and warnings go to standard error. These are diagnostics, not the battle's log.
bool startLogging(const QString& path);

} // namespace adjutant
