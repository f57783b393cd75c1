#pragma once

#include <QDateTime>
#include <QList>

#include <functional>

namespace adjutant {

struct Backup {
    QString path;
    QDateTime time;       ///< by the clock of that day, which may have been wrong
    int number = 0;       ///< counts up as they are made
    bool givenUp = false; ///< of what a restore replaced
};

/// The backups of one file. They are known in the order of their making, so a wrong clock can cost none of them.
class BackupFolder {
public:
    /// `suffix` begins with its dot.
    BackupFolder(QString folder, QString suffix) : folder_(std::move(folder)), suffix_(std::move(suffix)) {}

    /// The latest first.
    QList<Backup> list() const;
    /// `write` makes the file at the path that it is given. Throws a FileError.
    Backup add(const std::function<void(const QString&)>& write, bool givenUp = false) const;
    void keepLatest(int count) const;

private:
    QString folder_;
    QString suffix_;
};

/// Its date and time, in the players' language.
QString whenMade(const Backup& backup);

} // namespace adjutant
