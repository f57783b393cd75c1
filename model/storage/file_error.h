#pragma once

#include "model/base/error.h"

namespace adjutant {

/// What is wrong with a file, so that the window can offer the right way out.
enum class Fault : std::uint8_t {
    Missing,
    Exists,
    Foreign,  ///< junk, or another program's database
    Newer,    ///< written by a later version
    Damaged,  ///< offer to recover a battle, or to restore the library
    InUse,    ///< offer to look at it, or to play on in a copy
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

} // namespace adjutant
