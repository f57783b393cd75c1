#include "model/storage/database.h"

#include "model/base/file_name.h"
#include "model/base/write_file.h"

#include <QDir>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QStorageInfo>
#include <QTemporaryDir>
#include <QUrl>
#include <QUuid>

#include <filesystem>

namespace adjutant {
namespace {

/// SQLite's result codes, which Qt hands over as text.
namespace sqlite {
constexpr int generic = 1;
constexpr int denied = 3;
constexpr int busy = 5;
constexpr int readOnly = 8;
constexpr int inputOutput = 10;
constexpr int corrupt = 11;
constexpr int full = 13;
constexpr int cannotOpen = 14;
constexpr int notADatabase = 26;
constexpr int writeFailed = inputOutput | (3 << 8);
constexpr int moved = readOnly | (4 << 8);
} // namespace sqlite

QString uniqueName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

/// Even the slashes are escaped, or SQLite would refuse the server of a shared folder as a host.
QString uriOf(const QString& file) {
    QString path = QDir::toNativeSeparators(QFileInfo(file).absoluteFilePath());
#ifdef Q_OS_WIN
    constexpr int longestPlainPath = 250; // with room for "-journal"
    if (path.size() > longestPlainPath)
        path = path.startsWith(R"(\\)") ? R"(\\?\UNC)" + path.mid(1) : R"(\\?\)" + path;
#endif
    return "file:" + QString::fromLatin1(QUrl::toPercentEncoding(path));
}

bool mayBeWrittenBeside(const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
#ifdef Q_OS_WIN
    // Only trying tells: Qt reads no permissions there, and Explorer marks Documents "read-only" to give it an icon.
    QFile trial(folder.filePath(".adjutant-" + uniqueName() + ".part"));
    const bool made = trial.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A full disk must be found before QLockFile finds it, which would then keep its file open for ever.
    constexpr int lockSize = 512;
    const bool full =
        made ? trial.write(QByteArray(lockSize, ' ')) != lockSize : QStorageInfo(folder).bytesAvailable() == 0;
    trial.remove();
    if (full)
        throw diskFull(path);
    return made;
#else
    return QFileInfo(folder.path()).isWritable();
#endif
}

void syncFolderOf(const QString& path) {
    if (!syncToDisk(QFileInfo(path).absolutePath()))
        throw diskFull(path);
}

/// Has `make` write a file under a temporary name, then gives it its own.
void publish(const QString& path, bool overwrite, const std::function<void(const QString&)>& make) {
    if (!overwrite)
        checkAbsent(path);
    checkFolderOf(path);
    const QString part = QFileInfo(path).absoluteDir().filePath(".adjutant-" + uniqueName() + ".part");
    const auto tidy = qScopeGuard([&] {
        QFile::remove(part);
        QFile::remove(part + "-journal");
    });
    make(part);
    if (!syncToDisk(part))
        throw diskFull(path);
    if (!overwrite)
        checkAbsent(path);
    // SQLite would play a journal left by an earlier file of this name into the new one.
    if (QFile::remove(path + "-journal"))
        syncFolderOf(path);
    if (overwrite) {
        std::error_code failure;
        std::filesystem::rename(part.toStdU16String(), path.toStdU16String(), failure);
        if (failure == std::errc::permission_denied) // how Windows says that it replaces no file that is open
            throw FileError(Fault::InUse, path, msg("another program is using this file"));
        if (failure)
            throw FileError(Fault::Other, path, Text::verbatim(QString::fromStdString(failure.message())));
    } else if (QFile file(part); !file.rename(path)) {
        throw FileError(Fault::Other, path, Text::verbatim(file.errorString()));
    }
    syncFolderOf(path);
}

} // namespace

void checkAbsent(const QString& path) {
    if (QFileInfo::exists(path))
        throw FileError(Fault::Exists, path, msg("this file already exists, and was left as it is"));
}

void checkFolderOf(const QString& path) {
    if (const Text fault = faultOfFileName(path); !fault.isEmpty())
        throw FileError(Fault::Other, path, fault);
    const QFileInfo folder(QFileInfo(path).absolutePath());
    if (!folder.isDir())
        throw FileError(Fault::Missing, path, msg("there is no such folder"));
    if (!mayBeWrittenBeside(path))
        throw FileError(Fault::ReadOnly, path, msg("its folder is read-only"));
}

void makeFolder(const QString& folder) {
    const QFileInfo wanted(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    if (wanted.isDir())
        return;
    if (wanted.path() != wanted.filePath())
        makeFolder(wanted.path());
    if (!QDir().mkpath(folder))
        throw FileError(Fault::ReadOnly, folder, msg("this folder cannot be made"));
    syncFolderOf(wanted.filePath());
}

Database::Database(QString path) : path_(std::move(path)) {}

Database::Database(QString path, const Format& format, Access access) : Database(std::move(path)) {
    const QFileInfo file(path_);
    if (!file.exists())
        throw FileError(Fault::Missing, path_, msg("there is no such file"));
    if (!file.isFile())
        throw FileError(Fault::Foreign, path_, format.foreign);

    // An ordinary connection may tidy another program's file, so the first look takes no lock and reads no journal.
    connect(path_, "mode=ro&immutable=1");
    run("PRAGMA writable_schema = ON"); // reads the header even of a file that is cut short, or is being written
    checkedVersion(format);

    // A reader too must be able to roll back what a crashed writer left. SQLite falls back to reading only.
    connect(path_, "mode=rw");
    if (access == Access::Salvage) {
        run("PRAGMA trusted_schema = OFF");
        run("PRAGMA writable_schema = ON");
        return;
    }
    configure();
    const int version = checkedVersion(format);
    if (access == Access::Write) {
        check();
        run("PRAGMA journal_mode = DELETE");
    }
    const bool sameTables = std::ranges::all_of(format.steps.mid(version), &QStringList::isEmpty);
    if (version == format.version() || (access == Access::Read && sameTables))
        return;
    if (access == Access::Write) {
        copyTo(path_ + ".v" + QString::number(version) + ".backup", true);
    } else {
        scratch_ = std::make_unique<QTemporaryDir>();
        if (!scratch_->isValid())
            throw FileError(Fault::Other, path_, Text::verbatim(scratch_->errorString()));
        copyTo(scratch_->filePath("migrated"));
        connect(scratch_->filePath("migrated"), "mode=rw");
        configure();
    }
    write([&] { migrate(format); });
}

Database::~Database() {
    disconnect();
}

void Database::create(const QString& path, const Format& format, const std::function<void(Database&)>& fill,
                      bool overwrite) {
    publish(path, overwrite, [&](const QString& part) {
        Database database(path);
        database.connect(part, "mode=rwc");
        database.initialise(format, fill);
    });
}

std::unique_ptr<Database> Database::scratch(const QString& name, const Format& format) {
    std::unique_ptr<Database> database(new Database(name));
    database->connect({}, {}); // SQLite keeps one with no name in memory, until it grows large
    database->initialise(format, {});
    return database;
}

void Database::initialise(const Format& format, const std::function<void(Database&)>& fill) {
    configure();
    write([&] {
        run("PRAGMA application_id = " + QString::number(format.applicationId));
        migrate(format);
        if (fill)
            fill(*this);
    });
}

void Database::connect(const QString& file, const QString& mode) {
    disconnect();
    connection_ = std::make_unique<QSqlDatabase>(QSqlDatabase::addDatabase("QSQLITE", uniqueName()));
    connection_->setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=5000");
    connection_->setDatabaseName(file.isEmpty() ? "file:" : uriOf(file) + u'?' + mode);
    if (!connection_->open())
        throw failure(connection_->lastError());
}

void Database::disconnect() {
    if (!connection_)
        return;
    const QString name = connection_->connectionName();
    connection_.reset();
    QSqlDatabase::removeDatabase(name);
}

void Database::configure() {
    const QList<std::pair<QString, int>> pragmas{
        {"trusted_schema", 0}, {"foreign_keys", 1}, {"synchronous", 3}, {"fullfsync", 1}, {"secure_delete", 1}};
    for (const auto& [name, setting] : pragmas) {
        run("PRAGMA " + name + " = " + QString::number(setting));
        if (value("PRAGMA " + name) != setting)
            throw FileError(Fault::Other, path_, msg("SQLite does not accept the setting %1", name));
    }
}

int Database::checkedVersion(const Format& format) const {
    try {
        if (value("PRAGMA application_id") != format.applicationId)
            throw FileError(Fault::Foreign, path_, {});
    } catch (const FileError& error) {
        if (error.fault() != Fault::Foreign)
            throw;
        throw FileError(Fault::Foreign, path_, format.foreign);
    }
    const int version = value("PRAGMA user_version").toInt();
    if (version < 1)
        throw damage(msg("it has no format version"));
    if (version > format.version())
        throw FileError(Fault::Newer, path_,
                        msg("a newer version of Adjutant wrote this file (format %1; this version reads up to %2)",
                            version, format.version()));
    return version;
}

void Database::migrate(const Format& format) {
    // Read inside the transaction, since another program may have got there first.
    for (const QStringList& step : format.steps.mid(value("PRAGMA user_version").toInt()))
        for (const QString& statement : step)
            run(statement);
    run("PRAGMA user_version = " + QString::number(format.version()));
}

QList<Database::Row> Database::run(const QString& sql, const QVariantList& arguments) const {
    QSqlQuery query(*connection_);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw failure(query.lastError());
    for (const QVariant& argument : arguments) {
        const bool nullText = argument.typeId() == QMetaType::QString && argument.toString().isNull();
        query.addBindValue(nullText ? QVariant(QString("")) : argument); // Qt would bind NULL
    }
    if (!query.exec())
        throw failure(query.lastError());
    const int columns = query.record().count();
    QList<Row> rows;
    while (query.next()) {
        Row& row = rows.emplace_back(columns);
        for (int column = 0; column < columns; ++column)
            row[column] = query.value(column);
    }
    if (query.lastError().isValid()) // next() is false on an error as at the end
        throw failure(query.lastError());
    return rows;
}

QVariant Database::value(const QString& sql, const QVariantList& arguments) const {
    return run(sql, arguments).value(0).value(0);
}

void Database::write(const std::function<void()>& changes) {
    forgetCache();
    transaction("BEGIN IMMEDIATE", changes);
}

void Database::forgetCache() const {
    // SQLite trusts its cache while a counter in the file is the same, as it can be in another copy written over ours.
    run("PRAGMA shrink_memory");
}

void Database::read(const std::function<void()>& queries) const {
    transaction("BEGIN", queries);
}

void Database::transaction(const QString& begin, const std::function<void()>& body) const {
    run(begin);
    // After some failures SQLite has rolled back by itself, and then this one fails harmlessly.
    auto rollBack = qScopeGuard([this] { QSqlQuery(*connection_).exec("ROLLBACK"); });
    body();
    run("COMMIT");
    rollBack.dismiss();
}

void Database::copyTo(const QString& path, bool overwrite, const std::function<void(Database&)>& amend) const {
    forgetCache();
    publish(path, overwrite, [&](const QString& part) {
        try {
            run("VACUUM INTO ?", {uriOf(part)});
        } catch (const FileError& error) {
            if (error.fault() != Fault::Full)
                throw;
            throw diskFull(path);
        }
        if (!amend)
            return;
        Database copy(path);
        copy.connect(part, "mode=rw");
        copy.configure();
        copy.write([&] { amend(copy); });
    });
}

void Database::check() const {
    if (const QString verdict = value("PRAGMA quick_check(1)").toString(); verdict != "ok")
        throw damage(Text::verbatim(verdict.section(u'\n', -1)));
}

FileError Database::damage(const Text& detail) const {
    return {Fault::Damaged, path_, msg("this file is damaged (%1)", detail)};
}

FileError Database::failure(const QSqlError& error) const {
    const int code = error.nativeErrorCode().toInt();
    // Windows lets nobody move an open file, but its stick can be pulled out.
    const bool hasGone = (code & 0xff) == sqlite::inputOutput && !QFileInfo(path_).dir().exists();
    if (code == sqlite::moved || hasGone)
        return replaced(path_);
    if (code == sqlite::full || code == sqlite::writeFailed)
        return diskFull(path_);
    switch (code & 0xff) {
    case sqlite::notADatabase:
        return {Fault::Foreign, path_, msg("this is not one of Adjutant's files")};
    case sqlite::generic: // our statements are fixed, so a table or a column has gone
    case sqlite::corrupt:
        return damage(Text::verbatim(error.databaseText()));
    case sqlite::busy:
        return {Fault::InUse, path_, msg("another program is using this file")};
    case sqlite::denied:
    case sqlite::readOnly:
        return {Fault::ReadOnly, path_, msg("this file or its folder is read-only")};
    case sqlite::cannotOpen:
        return {Fault::Other, path_, msg("this file cannot be opened; check its permissions and its folder's")};
    default:
        return {Fault::Other, path_, Text::verbatim(error.text())};
    }
}

} // namespace adjutant
