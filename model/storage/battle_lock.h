#pragma once

#include <QFile>
#include <QLockFile>

#include <cstdint>

namespace adjutant {

/// What to do about a lock whose holder cannot be asked, such as one that a sync program brought from another computer.
enum class DoubtfulLock : std::uint8_t { Respect, Break };

/// The right to write to a battle, for as long as this lives. A crashed holder on this computer does not count, whoever
/// its user was.
class BattleLock {
public:
    /// Throws a FileError: InUse if the holder is alive, and Locked if that cannot be known.
    explicit BattleLock(const QString& battle, DoubtfulLock doubtful = DoubtfulLock::Respect);

private:
    QLockFile lock_;
    QFile leftOver_; ///< another user's, which cannot be removed and so is held where it lies
};

} // namespace adjutant
