#include "model/base/write_file.h"

#include "model/base/error.h"

#include <QSaveFile>

namespace adjutant {

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        throw Error(msg("%1 could not be written: %2", path, file.errorString()));
}

} // namespace adjutant
