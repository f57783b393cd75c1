#pragma once

#include "model/base/error.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <functional>
#include <iosfwd>
#include <optional>

namespace adjutant::cli {

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

/// Exits with 2, where any other Error exits with 1.
class UsageError : public Error {
public:
    using Error::Error;
};

/// One run of a subcommand.
struct Call {
    QStringList arguments;            ///< those that are not flags
    QMap<QString, QStringList> flags; ///< those that were given, with their values
    Console console;

    bool has(const QString& flag) const { return flags.contains(flag); }
    bool wantsJson() const { return has("json"); }
    /// Throws a UsageError if the flag was not given, or, with `allowed`, holds something else.
    QString value(const QString& flag, const QStringList& allowed = {}) const;
    /// A whole number from 0, if the flag was given.
    std::optional<int> number(const QString& flag) const;

    /// As paperFlag() says, or else the usual one.
    void choosePaper() const;

    /// A line for people, without any control characters that users' text may hold.
    void print(const QString& line = {}) const;
    /// Rows for people, with their columns lined up.
    void printTable(const QList<QStringList>& rows, int indent = 2) const;
    /// A blank line, the title and the table; nothing if there are no rows.
    void printSection(const QString& title, const QList<QStringList>& rows) const;
    /// One line, flushed.
    void printJson(const QJsonObject& object) const;
    /// Just these bytes.
    void write(const QByteArray& bytes) const;
    /// To the file that --output names, which may not be one of `sources`, or else as write().
    void deliver(const QByteArray& bytes, const QStringList& sources) const;
    /// To standard error.
    void warn(const QString& line) const;

    /// Reads JSON Lines and prints a reply to each but the blank ones, at once.
    void answerLines(const std::function<QJsonObject(const QByteArray&)>& replyTo) const;
};

struct Flag {
    QString name;  ///< without its dashes
    QString value; ///< "PATH", or empty for a switch
    Text help;
};

Flag paperFlag();

/// --json, --help and --version need not be listed.
struct Subcommand {
    QString name;     ///< "battle new"
    QString synopsis; ///< "FILE --example ID"
    Text summary;
    int leastArguments = 0;
    int mostArguments = 0;
    QList<Flag> flags;
    void (*run)(const Call&) = nullptr;
    bool needsFonts = false; ///< it may paint or lay out text, as for a PDF
};

constexpr int anyNumber = 1 << 20;

} // namespace adjutant::cli
