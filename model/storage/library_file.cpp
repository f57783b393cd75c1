// The library as a file: its place, its backups, and its mending.
#include "model/base/file_name.h"
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "model/storage/library_tables.h"

#include <QDebug>
#include <QDir>
#include <QStandardPaths>

namespace adjutant {
namespace {

using Access = Database::Access;
using tables::libraryFormat;

QString pathOrDefault(const QString& path) {
    return QFileInfo(path.isEmpty() ? Library::defaultPath() : path).absoluteFilePath();
}

BackupFolder backupFolder(const QString& library) {
    return {library + ".backups", ".sqlite"};
}

/// "stem.suffix", or "stem 2.suffix" if that is taken.
QString freePath(const QString& stem, const QString& suffix) {
    QString path = stem + suffix;
    // The name of a battle that has vanished is still the way to its backups.
    for (int number = 2; QFileInfo::exists(path) || !backupsOfBattle(path).isEmpty(); ++number)
        path = stem + u' ' + QString::number(number) + suffix;
    return path;
}

void create(const QString& path) {
    makeFolder(QFileInfo(path).absolutePath());
    try {
        Database::create(path, libraryFormat());
    } catch (const FileError&) {
        if (!QFileInfo::exists(path)) // else another program has just made it
            throw;
    }
}

/// Without its first page a library looks like any other file, and a file named by mistake must be left alone.
bool isDamagedLibrary(const QString& path, const FileError& error) {
    const QFileInfo file(path);
    return error.fault() == Fault::Damaged ||
           (error.fault() == Fault::Foreign && file.isFile() &&
            (file.size() == 0 || path == pathOrDefault({}) || !backupFolder(path).list().isEmpty()));
}

/// The latest that reads whole, and if possible is neither empty nor what the players gave up for another.
std::optional<Backup> bestBackupOf(const QString& library) {
    std::optional<Backup> poor;
    for (const Backup& backup : backupFolder(library).list()) {
        try {
            const Database database(backup.path, libraryFormat(), Access::Read);
            tables::checkLibrary(database);
            if (tables::holdsWork(database) && !backup.givenUp)
                return backup;
            poor = poor.value_or(backup);
        } catch (const FileError& error) {
            qWarning() << "A backup is passed over:" << error.what();
        }
    }
    return poor;
}

Text describe(const tables::LibraryLosses& losses) {
    constexpr qsizetype mostNamed = 5;
    if (!losses.allNamed || losses.names.size() > mostNamed)
        return msg("The library was damaged, and part of it could not be read.");
    if (losses.names.isEmpty())
        return msg("The library was damaged, and has been mended. Check your armies.");
    QList<Text> names;
    for (const QString& name : losses.names)
        names << msg("“%1”", name);
    return msg("The library was damaged. All of it could be read but %1.", Text::list(names));
}

} // namespace

QString Library::defaultPath() {
    // Not AppDataLocation, which would differ between the two programs.
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/adjutant/library.sqlite";
}

Library::Library(const QString& path) : path_(pathOrDefault(path)) {
    const bool existed = QFileInfo::exists(path_);
    open();
    const QList<Backup> earlier = backups();
    if (!existed || earlier.value(0).time.date() == QDate::currentDate())
        return;
    try {
        bool worthIt = earlier.isEmpty(); // days of an empty library must not push out the backups of a full one
        use([&](const Database& database) { worthIt = worthIt || tables::holdsWork(database); });
        if (worthIt && !mishap_)
            backUp();
    } catch (const FileError& error) { // a full disk must not keep the players from their armies
        qWarning() << "No backup of the library:" << error.what();
    }
}

Library::Library(QString path, std::unique_ptr<Database> database)
    : path_(std::move(path)), database_(std::move(database)) {}

Library::~Library() = default;

std::unique_ptr<Library> Library::openAnyhow(const QString& path) {
    const QString wanted = pathOrDefault(path);
    Text refusal;
    for (const QString& place : {wanted, wanted + ".stand-in", pathOrDefault({}) + ".stand-in"}) {
        try {
            auto library = std::make_unique<Library>(place);
            if (place != wanted)
                library->mishap_ = {
                    Text::sentences({refusal, msg("Until that is put right, the library is %1", place)}),
                    library->armies().isEmpty() ? bestBackupOf(wanted) : std::nullopt};
            return library;
        } catch (const Error& error) {
            if (place == wanted)
                refusal = error.text();
        }
    }
    std::unique_ptr<Library> library(new Library(wanted, Database::scratch(wanted, libraryFormat())));
    library->mishap_ = {Text::sentences({refusal, msg("Armies and settings will not be kept after you quit.")})};
    return library;
}

void Library::open() const {
    if (!QFileInfo::exists(path_)) {
        create(path_);
        if (database_ || !backups().isEmpty())
            report(msg("The library %1 was missing, so an empty one has been made.", path_));
    }
    try {
        database_ = std::make_unique<Database>(path_, libraryFormat(), Access::Write);
    } catch (const FileError& error) {
        if (!isDamagedLibrary(path_, error))
            throw;
        mend();
    }
}

void Library::use(const std::function<void(Database&)>& queries) const {
    if (!database_) // it could not be mended the last time
        open();
    try {
        queries(*database_);
        return;
    } catch (const FileError& error) {
        if (error.fault() == Fault::Replaced) // by a sync program, or by another window that mended it
            open();
        else if (isDamagedLibrary(path_, error))
            mend();
        else
            throw;
    }
    queries(*database_);
}

void Library::mend() const {
    try {
        // The file that is there now need not be the one that failed.
        auto present = std::make_unique<Database>(path_, libraryFormat(), Access::Write);
        tables::checkLibrary(*present);
        database_ = std::move(present);
        return;
    } catch (const FileError& error) {
        if (!isDamagedLibrary(path_, error))
            throw;
    }
    const QString keptAs = freePath(path_, ".damaged");
    if (QFile damaged(path_); !damaged.copy(keptAs))
        throw FileError(Fault::Other, keptAs, Text::verbatim(damaged.errorString()));
    database_.reset(); // Windows replaces no file that is open
    std::optional<tables::LibraryLosses> losses;
    const auto salvage = [&](Database& mended) {
        std::optional<Database> damaged;
        try {
            damaged.emplace(keptAs, libraryFormat(), Access::Salvage);
        } catch (const FileError&) {
            return;
        }
        losses = tables::salvageLibrary(*damaged, mended);
    };
    try {
        Database::create(path_, libraryFormat(), salvage, true);
    } catch (const FileError&) {
        QFile::remove(keptAs);
        throw;
    }
    database_ = std::make_unique<Database>(path_, libraryFormat(), Access::Write);
    report(Text::sentences(
        {losses ? describe(*losses) : msg("The library could not be read, so an empty one has been made."),
         msg("The damaged file is kept as %1.", QFileInfo(keptAs).fileName())}));
}

void Library::report(const Text& story) const {
    qWarning().noquote() << story.toString();
    mishap_ = {story, bestBackupOf(path_)};
    if (onMishap)
        onMishap();
}

QString Library::battlesFolder() const {
    return QFileInfo(path_).dir().filePath("battles");
}

QString Library::newBattlePath(const QString& title) const {
    makeFolder(battlesFolder());
    const QString name = portableFileName(title);
    return freePath(battlesFolder() + u'/' + (name.isEmpty() ? words("Battle") : name), battleSuffix);
}

QList<Backup> Library::backups() const {
    return backupFolder(path_).list();
}

Backup Library::backUp() {
    Backup backup = copyToBackups(false);
    backupFolder(path_).keepLatest(backupsKept);
    return backup;
}

Backup Library::copyToBackups(bool givenUp) const {
    use(tables::checkLibrary);
    return backupFolder(path_).add([this](const QString& path) { database_->copyTo(path); }, givenUp);
}

void Library::restore(const Backup& backup) {
    const Database source(backup.path, libraryFormat(), Access::Read);
    tables::checkLibrary(source);
    copyToBackups(true);
    // Row by row and not by swapping files, so that it is one transaction, which other programs see too.
    write([&](Database& database) { tables::copyLibrary(source, database); });
    backupFolder(path_).keepLatest(backupsKept);
}

} // namespace adjutant
