#pragma once

#include <QString>

#include <cstdint>
#include <functional>

class QIODevice;

namespace adjutant {

/// What a battle and a library have in their SQLite headers.
constexpr std::int32_t battleApplicationId = 0x41444a42;  // "ADJB"
constexpr std::int32_t libraryApplicationId = 0x41444a4c; // "ADJL"

/// An export. Writes the whole file, on disk when it returns, or leaves the old one as it was. It never replaces a
/// battle or a library, and a pipe or a device is simply written to. Throws an Error that names the file and the cause.
void writeFile(const QString& path, const QByteArray& bytes);
/// The same, for what is too large to hold. `fill` need not check its writes, and may throw to give up.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& fill);

/// Waits until a file's contents, or the names in a folder, are on disk. False if the disk refuses.
bool syncToDisk(const QString& path);

} // namespace adjutant
