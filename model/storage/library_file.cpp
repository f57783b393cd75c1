// The library as a file: its format, its place, and its backups.
#include "model/storage/battle_file.h"
#include "model/storage/database.h"
#include "model/storage/library.h"

#include <QDebug>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace adjutant {
namespace {

const Format& libraryFormat() {
    static const Format format{
        .applicationId = 0x41444a4c, // "ADJL"
        // NOLINTBEGIN(bugprone-suspicious-missing-comma): a statement runs over several lines
        .steps = {{
            "CREATE TABLE armies (id TEXT NOT NULL PRIMARY KEY, rules TEXT NOT NULL, name TEXT NOT NULL, "
            "fields TEXT NOT NULL)",
            "CREATE TABLE commands (army TEXT NOT NULL REFERENCES armies ON DELETE CASCADE, id TEXT NOT NULL, "
            "position INTEGER NOT NULL, name TEXT NOT NULL, fields TEXT NOT NULL, PRIMARY KEY (army, id))",
            "CREATE TABLE units (army TEXT NOT NULL, id TEXT NOT NULL, command TEXT NOT NULL, "
            "position INTEGER NOT NULL, name TEXT NOT NULL, tag TEXT NOT NULL, type TEXT NOT NULL, "
            "fields TEXT NOT NULL, PRIMARY KEY (army, id), "
            "FOREIGN KEY (army, command) REFERENCES commands ON DELETE CASCADE)",
            "CREATE INDEX units_by_command ON units (army, command)",
            "CREATE TABLE troop_types (rules TEXT NOT NULL, id TEXT NOT NULL, name TEXT NOT NULL, "
            "fields TEXT NOT NULL, PRIMARY KEY (rules, id))",
            "CREATE TABLE option_sets (rules TEXT NOT NULL, name TEXT NOT NULL, options TEXT NOT NULL, "
            "PRIMARY KEY (rules, name))",
            "CREATE TABLE scenarios (rules TEXT NOT NULL, title TEXT NOT NULL, body TEXT NOT NULL, "
            "PRIMARY KEY (rules, title))",
            "CREATE TABLE documents (kind TEXT NOT NULL, rules TEXT NOT NULL, name TEXT NOT NULL, "
            "body TEXT NOT NULL, PRIMARY KEY (kind, rules, name))",
            "CREATE TABLE chart_cells (rules TEXT NOT NULL, chart TEXT NOT NULL, cell TEXT NOT NULL, "
            "value TEXT NOT NULL, PRIMARY KEY (rules, chart, cell))",
            "CREATE TABLE recent_battles (position INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, "
            "summary TEXT NOT NULL)",
            "CREATE TABLE settings (key TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL)",
        }},
        // NOLINTEND(bugprone-suspicious-missing-comma)
        .foreign = msg("this is not an Adjutant library")};
    return format;
}

const QString stampFormat = "yyyyMMdd'T'HHmmsszzz'Z'";

QString pathOrDefault(const QString& path) {
    return QFileInfo(path.isEmpty() ? Library::defaultPath() : path).absoluteFilePath();
}

QDir backupFolder(const QString& library) {
    return {library + ".backups"};
}

void makeFolder(const QString& folder) {
    if (!QDir().mkpath(folder))
        throw FileError(Fault::ReadOnly, folder, msg("this folder cannot be made"));
}

/// "stem.suffix", or "stem 2.suffix" if that is taken.
QString freePath(const QString& stem, const QString& suffix) {
    QString path = stem + suffix;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + u' ' + QString::number(number) + suffix;
    return path;
}

/// Without what Linux, Windows or macOS would refuse, since battles are sent about.
QString fileNameFor(QString title) {
    static const QRegularExpression refused(R"([<>:"/\\|?*\p{C}])");
    static const QRegularExpression edges(R"(^[. ]+|[. ]+$)");
    constexpr int longest = 60;
    title = title.replace(refused, " ").simplified();
    if (title.size() > longest)
        title.truncate(title[longest].isLowSurrogate() ? longest - 1 : longest);
    title.remove(edges);
    return title.isEmpty() ? words("Battle") : title;
}

void createIfMissing(const QString& path) {
    if (QFileInfo::exists(path))
        return;
    makeFolder(QFileInfo(path).absolutePath());
    try {
        Database::create(path, libraryFormat());
    } catch (const FileError&) {
        if (!QFileInfo::exists(path)) // else another program has just made it
            throw;
    }
}

} // namespace

QString Library::defaultPath() {
    // Not AppDataLocation, which would differ between the two programs.
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/adjutant/library.sqlite";
}

Library::Library(const QString& path) : path_(pathOrDefault(path)) {
    const bool existed = QFileInfo::exists(path_);
    createIfMissing(path_);
    database_ = std::make_unique<Database>(path_, libraryFormat(), Database::Access::Write);
    const QList<Backup> earlier = backups();
    if (!existed || (!earlier.isEmpty() && earlier.first().time.date() == QDate::currentDate()))
        return;
    try {
        backUp();
    } catch (const FileError& error) { // a full disk must not keep the players from their armies
        qWarning() << "No backup of the library:" << error.what();
    }
}

Library::~Library() = default;

QString Library::battlesFolder() const {
    return QFileInfo(path_).dir().filePath("battles");
}

QString Library::newBattlePath(const QString& title) const {
    makeFolder(battlesFolder());
    return freePath(battlesFolder() + u'/' + fileNameFor(title), battleSuffix);
}

Backup Library::backUp() {
    Backup backup = copyToBackups();
    dropOldBackups();
    return backup;
}

Backup Library::copyToBackups() const {
    const QDir folder = backupFolder(path_);
    makeFolder(folder.path());
    Backup backup{.time = QDateTime::currentDateTime()};
    // Later than all the others even if the clock has been put back, or it would be the first to be dropped.
    if (const QList<Backup> earlier = backups(); !earlier.isEmpty() && earlier.first().time >= backup.time)
        backup.time = earlier.first().time.addMSecs(1);
    backup.path = folder.filePath(backup.time.toUTC().toString(stampFormat) + ".sqlite");
    database_->copyTo(backup.path);
    return backup;
}

void Library::dropOldBackups() const {
    for (const Backup& old : backups().mid(backupsKept))
        QFile::remove(old.path);
}

QList<Backup> Library::backupsOf(const QString& path) {
    QList<Backup> found;
    const QDir folder = backupFolder(pathOrDefault(path));
    for (const QFileInfo& file : folder.entryInfoList({"*.sqlite"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString stamp = file.baseName();
        const QDateTime time(QDate::fromString(stamp.left(8), "yyyyMMdd"),
                             QTime::fromString(stamp.mid(9, 9), "HHmmsszzz"), Qt::UTC);
        if (time.isValid())
            found << Backup{file.absoluteFilePath(), time.toLocalTime()};
    }
    return found;
}

void Library::restore(const Backup& backup) {
    const Database source(backup.path, libraryFormat(), Database::Access::Read);
    source.check();
    copyToBackups();
    // Row by row and not by swapping files, so that it is one transaction, which other programs see too.
    database_->write([&] {
        database_->run("PRAGMA defer_foreign_keys = ON");
        const auto tables = database_->run("SELECT name FROM sqlite_schema WHERE type = 'table'");
        for (const Database::Row& table : tables)
            database_->run("DELETE FROM " + table[0].toString());
        for (const Database::Row& table : tables) {
            const QString name = table[0].toString();
            for (const Database::Row& row : source.run("SELECT * FROM " + name))
                database_->run("INSERT INTO " + name + " VALUES (" + QStringList(row.size(), "?").join(u',') + ")",
                               row);
        }
    });
    dropOldBackups();
}

void Library::restoreDamaged(const QString& path, const Backup& backup) {
    const QString library = pathOrDefault(path);
    const Database source(backup.path, libraryFormat(), Database::Access::Read);
    source.check();
    if (QFile damaged(library); damaged.exists() && !damaged.copy(freePath(library, ".damaged")))
        throw FileError(Fault::Other, library, Text::verbatim(damaged.errorString()));
    source.copyTo(library, true);
}

} // namespace adjutant
