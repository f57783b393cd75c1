#include "model/base/error.h"
#include "model/base/value.h"
#include "model/roster/archive.h"
#include "model/roster/workbook.h"

#include <QDate>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace adjutant::roster {
namespace {

struct Link {
    QString type;
    QString path;
};

/// Where the parts that `part` refers to are, by their ids. The package's own name is empty.
QMap<QString, Link> linksOf(Archive& archive, const QString& part) {
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    QMap<QString, Link> links;
    Xml xml(archive.read(folder + "_rels/" + part.mid(folder.size()) + ".rels"));
    xml.eachChild([&] {
        const QString target = xml.attribute("Target").replace(u'\\', u'/');
        const QString path = QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target);
        links.insert(xml.attribute("Id"), {xml.attribute("Type").section(u'/', -1),
                                           archive.has(path) ? path : QUrl::fromPercentEncoding(path.toUtf8())});
    });
    return links;
}

QString mainPartOf(Archive& archive) {
    for (const Link& link : archive.has("_rels/.rels") ? linksOf(archive, {}) : QMap<QString, Link>())
        if (link.type == "officeDocument")
            return link.path;
    return "xl/workbook.xml";
}

/// A string is plain or in runs of formatting. Its phonetic guide is no part of it.
QString readString(Xml& xml) {
    QString text;
    xml.eachChild([&] {
        if (xml.is("t"))
            text += xml.text();
        else if (xml.is("r"))
            xml.eachChild("t", [&] { text += xml.text(); });
    });
    static const QRegularExpression escaped("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype from = 0;
    for (const auto& match : escaped.globalMatch(text)) {
        plain += text.mid(from, match.capturedStart() - from) + QChar(match.captured(1).toUShort(nullptr, 16));
        from = match.capturedEnd();
    }
    return plain + text.mid(from);
}

/// 0 for "A7", 26 for "AA7", and -1 if it names no column.
qsizetype columnOf(const QString& place) {
    qsizetype column = 0;
    for (const QChar letter : place.left(3))
        if (letter >= u'A' && letter <= u'Z')
            column = column * 26 + letter.unicode() - u'A' + 1;
    return column - 1;
}

/// For each style of cell, whether it shows a number as a date or a time.
QList<bool> readDateStyles(Xml xml) {
    static const QRegularExpression literal(R"("[^"]*+"?|\\.|\[[^\]]*+\]?|[_*].|General)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression part("[dmyh]", QRegularExpression::CaseInsensitiveOption);
    QHash<int, bool> formats;
    QList<bool> styles;
    xml.eachChild([&] {
        if (xml.is("numFmts"))
            xml.eachChild([&] {
                const QString code = xml.attribute("formatCode").remove(literal);
                formats.insert(xml.attribute("numFmtId").toInt(),
                               code.contains(part) && !code.contains(u'#') && !code.startsWith(u'0'));
            });
        else if (xml.is("cellXfs"))
            xml.eachChild([&] {
                const int id = xml.attribute("numFmtId").toInt();
                styles << formats.value(id, (id >= 14 && id <= 22) || (id >= 45 && id <= 47)); // those built in
            });
    });
    return styles;
}

class BookReader {
public:
    explicit BookReader(Archive& archive) : archive_(archive) {}

    QList<Sheet> read() {
        const QString main = mainPartOf(archive_);
        if (main.endsWith(".bin"))
            throw Error(msg("This is a binary workbook: save it as .xlsx or CSV"));
        Xml book(archive_.read(main));
        if (!book.is("workbook"))
            throw Error(msg("This is an Office file but no workbook: copy the list from it, and paste that"));
        const auto links = linksOf(archive_, main);
        for (const Link& link : links) {
            if (link.type == "sharedStrings" && strings_.isEmpty()) {
                Xml shared(archive_.read(link.path));
                shared.eachChild("si", [&] { strings_ << readString(shared); });
            } else if (link.type == "styles" && archive_.has(link.path)) {
                dateStyles_ = readDateStyles(Xml(archive_.read(link.path)));
            }
        }
        QList<Sheet> sheets;
        book.eachChild([&] {
            if (book.is("workbookPr") && QStringList{"1", "true"}.contains(book.attribute("date1904")))
                dayZero_ = QDate(1904, 1, 1);
            if (!book.is("sheets"))
                return;
            book.eachChild("sheet", [&] {
                if (!book.attribute("state").contains("hidden", Qt::CaseInsensitive))
                    sheets << readSheet(book.attribute("name"), links.value(book.attribute("id")).path);
            });
        });
        return sheets;
    }

private:
    Sheet readSheet(const QString& name, const QString& path) {
        SheetBuilder sheet(name, budget_);
        Xml xml(archive_.read(path));
        int number = 0;
        xml.eachChild("sheetData", [&] {
            xml.eachChild("row", [&] {
                number = qMax(number + 1, qMin(xml.attribute("r").toInt(), 1 << 30));
                const bool hidden = QStringList{"1", "true"}.contains(xml.attribute("hidden"));
                qsizetype column = -1;
                xml.eachChild("c", [&] {
                    const qsizetype stated = columnOf(xml.attribute("r"));
                    column = stated >= 0 ? stated : column + 1;
                    sheet.put(column, readCell(xml));
                });
                sheet.endRow(number, hidden);
            });
        });
        return sheet.finished();
    }

    SheetCell readCell(Xml& xml) const {
        const QString type = xml.attribute("t");
        const QString place = xml.attribute("r");
        const bool isDate = dateStyles_.value(xml.attribute("s").toInt());
        SheetCell cell;
        xml.eachChild([&] {
            if (xml.is("v"))
                cell.text = xml.text();
            else if (xml.is("is"))
                cell.text = readString(xml);
            else if (xml.is("f"))
                cell.formula = u'=' + xml.text();
        });
        bool isNumber = false;
        const double number = cell.text.toDouble(&isNumber);
        if (cell.text.isEmpty()) {
            cell.text = type == "str" ? cell.text : cell.formula; // never worked out, and not to be taken for a blank
        } else if (type == "b") {
            cell.text = Value(cell.text != "0").spelling();
        } else if (type == "s") {
            if (!isNumber || qIsNaN(number) || number < 0 || number >= static_cast<double>(strings_.size()))
                throw Error(msg("The workbook is damaged: the text of cell %1 is missing", place));
            cell.text = strings_[static_cast<qsizetype>(number)];
        } else if (isNumber && (type.isEmpty() || type == "n")) {
            cell.text = isDate && number > 0 && number < lastDay
                            ? dayZero_.addDays(static_cast<qint64>(number)).toString(Qt::ISODate)
                            : Value(number).spelling();
        }
        return cell;
    }

    static constexpr double lastDay = 2.9e6;

    Archive& archive_;
    QStringList strings_;
    QList<bool> dateStyles_;
    QDate dayZero_{1899, 12, 30};
    CellBudget budget_;
};

} // namespace

bool isXlsx(const Archive& archive) {
    return archive.has("_rels/.rels") || archive.has("xl/workbook.xml");
}

QList<Sheet> readXlsx(Archive& archive) {
    return BookReader(archive).read();
}

} // namespace adjutant::roster
