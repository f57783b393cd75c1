#include "app/cli/subcommand.h"

#include "model/base/json.h"
#include "model/base/limits.h"
#include "model/base/write_file.h"
#include "model/print/paper.h"

#include <QFileInfo>

#include <algorithm>
#include <istream>
#include <ostream>

namespace adjutant::cli {
namespace {

QString printable(QString text) {
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control)
            character = u' ';
    return text;
}

/// Keeps one byte more than the limit, which is enough for the line to be refused.
std::optional<QByteArray> readLine(std::istream& in) {
    QByteArray line;
    for (char byte = 0; in.get(byte);) {
        if (byte == '\n')
            return line;
        if (line.size() <= limits::fileBytes)
            line += byte;
    }
    return line.isEmpty() ? std::nullopt : std::optional(line);
}

} // namespace

QString Call::value(const QString& flag, const QStringList& allowed) const {
    if (!has(flag))
        throw UsageError(msg("--%1 is missing", flag));
    QString given = flags[flag].last();
    if (!allowed.isEmpty() && !allowed.contains(given))
        throw UsageError(msg("--%1: “%2” is not one of: %3", flag, given, allowed.join(", ")));
    return given;
}

std::optional<int> Call::number(const QString& flag) const {
    if (!has(flag))
        return {};
    bool isNumber = false;
    const int given = value(flag).toInt(&isNumber);
    if (!isNumber || given < 0)
        throw UsageError(msg("--%1: expected a whole number from 0, not “%2”", flag, value(flag)));
    return given;
}

void Call::choosePaper() const {
    adjutant::choosePaper(has("paper") ? value("paper", paperIds()) : QString());
}

Flag paperFlag() {
    return {"paper", "SIZE", msg("For a PDF: a4 or letter. The default is what is usual in your country.")};
}

void Call::print(const QString& line) const {
    console.out << printable(line).toStdString() << '\n';
}

void Call::printTable(const QList<QStringList>& rows, int indent) const {
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList& row : rows) {
        QString line(indent, u' ');
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] == 0 ? 0 : widths[column] + 2);
        while (line.endsWith(u' '))
            line.chop(1);
        print(line);
    }
}

void Call::printSection(const QString& title, const QList<QStringList>& rows) const {
    if (rows.isEmpty())
        return;
    print();
    print(title);
    printTable(rows);
}

void Call::printJson(const QJsonObject& object) const {
    write(json::compact(object) + '\n');
}

void Call::write(const QByteArray& bytes) const {
    if (!console.out.write(bytes.constData(), bytes.size()).flush())
        throw Error(msg("the output cannot be written"));
}

void Call::deliver(const QByteArray& bytes, const QStringList& sources) const {
    if (!has("output")) {
        write(bytes);
        return;
    }
    for (const QString& source : sources)
        if (QFileInfo(value("output")) == QFileInfo(source))
            throw Error(msg("%1 is the roster being read: write to another file", value("output")));
    writeFile(value("output"), bytes);
}

void Call::warn(const QString& line) const {
    console.err << printable(line).toStdString() << '\n';
}

void Call::answerLines(const std::function<QJsonObject(const QByteArray&)>& replyTo) const {
    while (auto line = readLine(console.in)) {
        if (line->startsWith("\xef\xbb\xbf")) // a byte order mark
            line->remove(0, 3);
        if (!line->trimmed().isEmpty())
            printJson(replyTo(*line));
    }
}

} // namespace adjutant::cli
