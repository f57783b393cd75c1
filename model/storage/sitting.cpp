#include "model/storage/sitting.h"

#include "model/storage/battle_tables.h"

#include <QDebug>
#include <QDir>

namespace adjutant {
namespace {

QString folderOf(const QString& battle) {
    const QFileInfo file(battle);
    return file.absoluteDir().filePath("adjutant-backups/" + file.fileName());
}

BackupFolder battleBackups(const QString& battle) {
    return {folderOf(battle), battleSuffix};
}

bool hasRevision(const Backup& backup, const QString& revision) {
    try {
        const Database database(backup.path, tables::battleFormat(), Database::Access::Read);
        database.check();
        return tables::revision(database) == revision;
    } catch (const FileError&) {
        return false;
    }
}

QString madeBackup(const QString& battle, const QString& revision) {
    const BackupFolder folder = battleBackups(battle);
    if (const Backup last = folder.list().value(0); hasRevision(last, revision))
        return last.path;
    // The battle's lock is held, so these were left by a program that was killed.
    for (const QFileInfo& part :
         QDir(folderOf(battle)).entryInfoList({".adjutant-*.part*"}, QDir::Files | QDir::Hidden))
        QFile::remove(part.filePath());
    const Database database(battle, tables::battleFormat(), Database::Access::Read);
    const Backup backup = folder.add([&](const QString& path) {
        database.copyTo(path, false, [&](const Database& copy) { tables::checkRevision(copy, revision); });
    });
    folder.keepLatest(Sitting::backupsKept);
    return backup.path;
}

} // namespace

void Sitting::backUp(const QString& revision) {
    awaitBackup();
    backingUp_ = std::async(std::launch::async, madeBackup, battle_, revision);
}

void Sitting::awaitBackup() {
    try {
        if (backingUp_.valid())
            backup_ = backingUp_.get();
    } catch (const Error& error) {
        qWarning() << "No backup of the battle:" << error.what();
    }
}

void Sitting::keepImage(int photograph, const QByteArray& image) {
    if (!images_)
        images_.emplace();
    QFile file(images_->filePath(QString::number(photograph)));
    if (!file.open(QIODevice::WriteOnly) || file.write(image) != image.size() || !file.flush()) {
        qWarning() << "No spare of a photograph:" << file.errorString();
        file.remove();
    }
}

QByteArray Sitting::spareImage(int photograph) {
    if (QFile file(images_ ? images_->filePath(QString::number(photograph)) : QString());
        file.exists() && file.open(QIODevice::ReadOnly))
        return file.readAll();
    awaitBackup();
    try {
        return BattleFile::openForReading(backup_)->image(photograph);
    } catch (const Error&) {
        return {};
    }
}

QList<Backup> backupsOfBattle(const QString& path) {
    return battleBackups(path).list();
}

std::optional<Backup> bestBackupOfBattle(const QString& path) {
    for (const Backup& backup : backupsOfBattle(path)) {
        try {
            readBattle(backup.path);
            return backup;
        } catch (const Error& error) {
            qWarning() << "A backup is passed over:" << error.what();
        }
    }
    return {};
}

} // namespace adjutant
