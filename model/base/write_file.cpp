#include "model/base/write_file.h"

#include "model/base/error.h"
#include "model/base/file_name.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QtEndian>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <fcntl.h>
#include <unistd.h>
#else
#include <io.h>
#endif

namespace adjutant {
namespace {

/// Keeps the first failure, which Qt forgets at the next write that succeeds.
class CheckedOutput : public QIODevice {
public:
    explicit CheckedOutput(QFileDevice& file) : file_(file) { open(WriteOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    const QString& failure() const { return failure_; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        if (failure_.isEmpty() && file_.write(data, size) != size)
            failure_ = file_.errorString();
        return size;
    }

private:
    QFileDevice& file_;
    QString failure_;
};

Error notWritten(const QString& path, const QString& cause) {
    return Error(msg("%1 could not be written: %2", path, cause));
}

bool syncHandle(int handle) {
#ifdef Q_OS_MACOS
    if (fcntl(handle, F_FULLFSYNC) == 0) // its fsync stops at the drive's cache
        return true;
#endif
#ifdef Q_OS_UNIX
    return fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP; // some file systems have no such thing
#else
    return _commit(handle) == 0;
#endif
}

std::int32_t applicationIdOf(const QString& path) {
    constexpr int place = 68;
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(place + 4) : QByteArray();
    const bool isSqlite = header.size() == place + 4 && header.startsWith("SQLite format 3");
    return isSqlite ? qFromBigEndian<std::int32_t>(header.constData() + place) : 0;
}

void refuseOurOwn(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile())
        return;
    // By its name too, since a damaged battle may yet be recovered.
    const bool namedAsBattle = file.canonicalFilePath().endsWith(".adjutant", Qt::CaseInsensitive);
    const std::int32_t id = namedAsBattle ? battleApplicationId : applicationIdOf(path);
    if (id == battleApplicationId)
        throw Error(msg("%1 is a battle, so nothing is written over it", path));
    if (id == libraryApplicationId)
        throw Error(msg("%1 is a library, so nothing is written over it", path));
}

/// What cannot be replaced by renaming. /dev/stdout counts even when the shell has sent it to a file.
bool isStream(const QString& path) {
    const QFileInfo file(path);
    return path == "/dev/stdout" || path == "/dev/stderr" || path.startsWith("/dev/fd/") ||
           (file.exists() && !file.isFile() && !file.isDir());
}

void pour(QFileDevice& file, QIODevice::OpenMode mode, const std::function<void(QIODevice&)>& fill) {
    if (!file.open(mode))
        throw notWritten(file.fileName(), file.errorString());
    CheckedOutput output(file);
    fill(output);
    if (!output.failure().isEmpty())
        throw notWritten(file.fileName(), output.failure());
    if (!file.flush()) // QSaveFile::commit() would ignore that, before Qt 6.8.2
        throw notWritten(file.fileName(), file.errorString());
}

} // namespace

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [&](QIODevice& output) { output.write(bytes); });
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& fill) {
    if (const Text fault = faultOfFileName(path); !fault.isEmpty())
        throw notWritten(path, fault.toString());
    refuseOurOwn(path);
    if (isStream(path)) {
        QFile stream(path);
        pour(stream, QIODevice::WriteOnly | QIODevice::Append, fill);
        return;
    }
    QSaveFile file(path);
    pour(file, QIODevice::WriteOnly, fill);
    if (file.handle() >= 0 && !syncHandle(file.handle())) // a network's disk may say only now that it is full
        throw notWritten(path, qt_error_string());
    if (!file.commit())
        throw notWritten(path, file.errorString());
    syncToDisk(QFileInfo(path).canonicalPath());
}

bool syncToDisk(const QString& path) {
#ifdef Q_OS_UNIX
    const int handle = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    if (handle < 0)
        return errno == EACCES; // a folder that may be written to and not listed
    const bool synced = syncHandle(handle);
    ::close(handle);
    return synced;
#else
    QFile file(path); // Windows cannot be asked about a folder
    return QFileInfo(path).isDir() || (file.open(QIODevice::ReadWrite) && syncHandle(file.handle()));
#endif
}

} // namespace adjutant
