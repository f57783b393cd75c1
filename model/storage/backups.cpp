#include "model/storage/backups.h"

#include "model/storage/database.h"

#include <QDir>
#include <QLocale>
#include <QTimeZone>

#include <algorithm>

namespace adjutant {
namespace {

const QString givenUpMark = "-before-restore";

} // namespace

QList<Backup> BackupFolder::list() const {
    QList<Backup> found;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({u'*' + suffix_}, QDir::Files)) {
        const QString stamp = file.baseName();
        const QDateTime time(QDate::fromString(stamp.left(8), "yyyyMMdd"),
                             QTime::fromString(stamp.mid(9, 9), "HHmmsszzz"), QTimeZone::utc());
        if (time.isValid()) // those of version 0.1 have no number
            found << Backup{file.absoluteFilePath(), time.toLocalTime(), stamp.section(u'-', 1, 1).toInt(),
                            stamp.endsWith(givenUpMark)};
    }
    std::ranges::sort(found, std::greater(),
                      [](const Backup& backup) { return std::pair(backup.number, backup.path); });
    return found;
}

Backup BackupFolder::add(const std::function<void(const QString&)>& write, bool givenUp) const {
    makeFolder(folder_);
    Backup backup{.time = QDateTime::currentDateTime(), .number = list().value(0).number + 1, .givenUp = givenUp};
    const QString stamp = backup.time.toUTC().toString("yyyyMMdd'T'HHmmsszzz'Z'");
    backup.path = QDir(folder_).absoluteFilePath(stamp + u'-' + QString::number(backup.number) +
                                                 (givenUp ? givenUpMark : QString()) + suffix_);
    write(backup.path);
    return backup;
}

void BackupFolder::keepLatest(int count) const {
    for (const Backup& old : list().mid(count))
        QFile::remove(old.path);
}

QString whenMade(const Backup& backup) {
    return QLocale().toString(backup.time.toLocalTime(), QLocale::ShortFormat);
}

} // namespace adjutant
