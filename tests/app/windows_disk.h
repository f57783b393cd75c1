// Windows has no limit on a file's size, and wine heeds no folder's permissions. So these stand between the system and
// its two callers, Qt and SQLite, and refuse as it would.
#pragma once

#include <QScopeGuard>
#include <QString>

#include <functional>

namespace adjutant::test {

#ifdef Q_OS_WIN

using UntilItGoes = QScopeGuard<std::function<void()>>;

/// A full disk: no file may grow past `bytes`.
[[nodiscard]] UntilItGoes limitFilesTo(qint64 bytes);
/// A read-only folder: no file may be made in it.
[[nodiscard]] UntilItGoes refuseNewFilesIn(const QString& folder);

#endif

} // namespace adjutant::test
