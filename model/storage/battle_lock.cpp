#include "model/storage/battle_lock.h"

#include "model/base/file_name.h"
#include "model/storage/database.h"

#include <QDir>
#include <QSysInfo>

#ifdef Q_OS_UNIX
#include <sys/file.h>
#endif

namespace adjutant {
namespace {

QString lockPathOf(const QString& battle) {
    const QFileInfo file(battle);
    const QFileInfo real(file.exists() ? file.canonicalFilePath() : battle);
    checkFolderOf(real.filePath());
    return real.dir().filePath(u'.' + real.fileName() + ".lock");
}

/// Its name, unless the lock was made on this computer. A laptop's name can change with its network, but not its id.
QString otherComputerOf(const QString& lockPath) {
    constexpr int longest = 1000;
    QFile file(lockPath);
    const QList<QByteArray> lines = (file.open(QIODevice::ReadOnly) ? file.read(longest) : QByteArray()).split('\n');
    const QString name = QString::fromUtf8(lines.value(2));
    const QByteArray id = lines.value(3);
    const QByteArray ownId = QSysInfo::machineUniqueId();
    const bool ours = id.isEmpty() || ownId.isEmpty()
                          ? name.compare(QSysInfo::machineHostName(), Qt::CaseInsensitive) == 0
                          : id == ownId;
    return ours ? QString() : name;
}

/// Takes the system's lock on a file that is open only for reading. It is free if its holder has died.
bool hold([[maybe_unused]] QFile& file) {
#ifdef Q_OS_UNIX
    return flock(file.handle(), LOCK_EX | LOCK_NB) == 0;
#else
    return false;
#endif
}

} // namespace

BattleLock::BattleLock(const QString& battle, DoubtfulLock doubtful)
    : lock_(lockPathOf(battle)), leftOver_(lock_.fileName()) {
    if (const QString computer = otherComputerOf(lock_.fileName());
        !computer.isEmpty() && doubtful == DoubtfulLock::Respect)
        throw FileError(Fault::Locked, battle, msg("this battle is, or was left, open on the computer “%1”", computer));
    lock_.setStaleLockTime(0);
    // A lock's file cannot be removed while its holder lives, so whatever can be is left over from a crash.
    if (lock_.tryLock() || (lock_.removeStaleLockFile() && lock_.tryLock())) {
        hideDotFile(lock_.fileName());
        return;
    }
    if (lock_.error() == QLockFile::PermissionError)
        throw FileError(Fault::ReadOnly, battle, msg("its folder is read-only"));
    if (lock_.error() != QLockFile::LockFailedError)
        throw diskFull(battle);

    if (leftOver_.open(QIODevice::ReadOnly)) {
        if (!hold(leftOver_))
            throw FileError(Fault::InUse, battle, msg("this battle is open in another window or program"));
    } else if (doubtful == DoubtfulLock::Respect) {
        throw FileError(Fault::Locked, battle, msg("this battle is, or was left, open by another user"));
    }
    // Where this fails too, the battle's revision still keeps two writers from mixing their entries.
    if (QFile::remove(lock_.fileName()) && !lock_.tryLock())
        throw FileError(Fault::InUse, battle, msg("this battle is open in another window or program"));
}

} // namespace adjutant
