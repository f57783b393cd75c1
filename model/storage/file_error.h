#pragma once

#include "model/base/error.h"

namespace adjutant {

/// What is wrong with a file, so that the window can offer the right way out.
enum class Fault : std::uint8_t {
    Missing,
    Exists,
    Foreign,  ///< junk, or another program's database
    Newer,    ///< written by a later version
    Damaged,  ///< offer to recover a battle, or to go back to its backup
    InUse,    ///< offer to look at it, or to play on in a copy
    Locked,   ///< perhaps in use, where that cannot be checked: offer also to open it anyway
    Replaced, ///< deleted, moved or overwritten while it was open: offer to continue in a copy
    ReadOnly, ///< the same
    Full,     ///< the same
    Other,
};

/// Its text names the file and the cause.
class FileError : public Error {
public:
    FileError(Fault fault, const QString& path, const Text& cause) : Error(msg("%1: %2", path, cause)), fault_(fault) {}

    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

/// Whether the file's contents are gone or spoilt, so that a backup is worth offering.
inline bool isLost(const FileError& error) {
    return error.fault() == Fault::Missing || error.fault() == Fault::Foreign || error.fault() == Fault::Damaged;
}

inline FileError replaced(const QString& path) {
    return {Fault::Replaced, path, msg("this file was moved, deleted or replaced while it was open")};
}

inline FileError diskFull(const QString& path) {
    return {Fault::Full, path, msg("the disk is full, or refuses to take more")};
}

} // namespace adjutant
