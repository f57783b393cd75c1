#pragma once

#include "model/storage/file_error.h"

#include <QVariant>

#include <functional>
#include <memory>

class QSqlDatabase;
class QSqlError;
class QTemporaryDir;

namespace adjutant {

/// One kind of SQLite file.
struct Format {
    int applicationId = 0;
    /// Step N turns version N - 1 into version N. A step that has been released is never edited.
    QList<QStringList> steps;
    Text foreign; ///< what to say of a file that is something else

    int version() const { return static_cast<int>(steps.size()); }
};

/// A connection to one of our SQLite files, for the thread that opened it. Every failure is a FileError.
class Database {
public:
    enum class Access : std::uint8_t {
        Read,    ///< a file with older tables is migrated in a temporary copy
        Write,   ///< the file is checked; an older one is backed up beside itself, then migrated
        Salvage, ///< damage is put up with for as long as SQLite can
    };
    using Row = QVariantList;

    /// Never creates a file, and leaves one that it refuses untouched.
    Database(QString path, const Format& format, Access access);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    /// The file appears whole and on disk, with what `fill` put in it, or not at all.
    static void create(const QString& path, const Format& format, const std::function<void(Database&)>& fill = {},
                       bool overwrite = false);
    /// An empty one that is gone when it closes. Messages call it `name`.
    static std::unique_ptr<Database> scratch(const QString& name, const Format& format);

    const QString& path() const { return path_; }

    /// One statement, with a ? for each argument. Returns all its rows, so that no query is left holding a lock.
    QList<Row> run(const QString& sql, const QVariantList& arguments = {}) const;
    /// The first column of the first row; invalid if there is no row.
    QVariant value(const QString& sql, const QVariantList& arguments = {}) const;

    /// All or nothing, and on disk when it returns.
    void write(const std::function<void()>& changes);
    /// `queries` see one state of the file, whoever is writing to it.
    void read(const std::function<void()>& queries) const;

    /// A whole copy, which appears all at once. `amend` may first change it, or throw to give it up.
    void copyTo(const QString& path, bool overwrite = false, const std::function<void(Database&)>& amend = {}) const;

    /// Reads every page, and throws if the file is damaged.
    void check() const;
    /// The next query reads the file itself, and not what SQLite remembers of it.
    void forgetCache() const;
    /// For a row that SQLite can read and we cannot.
    FileError damage(const Text& detail) const;

private:
    explicit Database(QString path);

    void connect(const QString& file, const QString& mode);
    void disconnect();
    void configure();
    void initialise(const Format& format, const std::function<void(Database&)>& fill);
    int checkedVersion(const Format& format) const;
    void migrate(const Format& format);
    void transaction(const QString& begin, const std::function<void()>& body) const;
    FileError failure(const QSqlError& error) const;

    QString path_; ///< the one that messages name
    std::unique_ptr<QTemporaryDir> scratch_;
    std::unique_ptr<QSqlDatabase> connection_;
};

/// Throws if there is a file at `path`.
void checkAbsent(const QString& path);
/// Throws unless a file can be made at `path`.
void checkFolderOf(const QString& path);
/// With those above it, and on disk when it returns.
void makeFolder(const QString& folder);

} // namespace adjutant
