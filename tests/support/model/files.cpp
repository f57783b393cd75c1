#include "tests/support/model/files.h"

#include <QFile>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>

namespace adjutant::test {

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll();
}

void overwrite(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

void takeAway(const QString& path) {
    if (!QFile::remove(path))
        overwrite(path, {});
}

QStringList runSql(const QString& path, const QString& sql) {
    const auto tidy = qScopeGuard([] { QSqlDatabase::removeDatabase("outsider"); });
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "outsider");
    database.setDatabaseName(path);
    database.open();
    QSqlQuery query(database);
    if (!query.exec(sql))
        throw std::runtime_error(query.lastError().text().toStdString());
    QStringList column;
    while (query.next())
        column << query.value(0).toString();
    return column;
}

std::optional<Fault> faultOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const FileError& error) {
        return error.fault();
    }
    return {};
}

} // namespace adjutant::test
