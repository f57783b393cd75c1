#pragma once

#include "model/storage/file_error.h"

#include <functional>
#include <optional>

namespace adjutant::test {

QByteArray bytesOf(const QString& path);
/// In place, as `cp` does: a program that has the file open sees the new bytes.
void overwrite(const QString& path, const QByteArray& bytes);
/// Deletes a file that is open. Windows refuses that, so there it is emptied.
void takeAway(const QString& path);

/// Runs a statement on any SQLite file, made if need be, as another program would. Returns the first column.
QStringList runSql(const QString& path, const QString& sql);

/// The fault of the FileError that `action` throws, if it throws one.
std::optional<Fault> faultOf(const std::function<void()>& action);

} // namespace adjutant::test
