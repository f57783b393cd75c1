#include "model/base/error.h"
#include "model/base/value.h"
#include "model/roster/archive.h"
#include "model/roster/sheet.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

namespace adjutant::roster {
namespace {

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

QString readCell(Xml& xml, const QStringList& strings) {
    const QString type = xml.attribute("t");
    const QString place = xml.attribute("r");
    QString value;
    QString formula;
    xml.eachChild([&] {
        if (xml.is("v"))
            value = xml.text();
        else if (xml.is("is"))
            value = readString(xml);
        else if (xml.is("f"))
            formula = u'=' + xml.text();
    });
    if (value.isEmpty())
        return type == "str" ? value : formula; // never worked out: shown as it is, so that it is not taken for a blank
    if (type == "b")
        return Value(value != "0").spelling();
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (type != "s")
        return isNumber && (type.isEmpty() || type == "n") ? Value(number).spelling() : value;
    if (!isNumber || number < 0 || number >= static_cast<double>(strings.size()))
        throw Error(msg("The workbook is damaged: the text of cell %1 is missing", place));
    return strings[static_cast<qsizetype>(number)];
}

/// 0 for "A7", 26 for "AA7", and -1 if it names no column.
qsizetype columnOf(const QString& place) {
    qsizetype column = 0;
    for (const QChar letter : place.left(3))
        if (letter >= u'A' && letter <= u'Z')
            column = column * 26 + letter.unicode() - u'A' + 1;
    return column - 1;
}

void readRows(Xml& xml, const QStringList& strings, Sheet& sheet) {
    int number = 0;
    xml.eachChild("row", [&] {
        number = qMax(number + 1, qMin(xml.attribute("r").toInt(), 1 << 30));
        QStringList cells;
        qsizetype column = -1;
        xml.eachChild("c", [&] {
            const qsizetype stated = columnOf(xml.attribute("r"));
            column = stated >= 0 ? stated : column + 1;
            if (const QString cell = readCell(xml, strings); !cell.isEmpty()) {
                cells.resize(qMax(cells.size(), column + 1));
                cells[column] = cell;
            }
        });
        sheet.add(number, cells);
    });
}

} // namespace

QList<Sheet> readWorkbook(Archive& archive) {
    QHash<QString, QString> paths;
    QStringList strings;
    Xml links(archive.read("xl/_rels/workbook.xml.rels"));
    links.eachChild([&] {
        const QString target = links.attribute("Target");
        const QString path = target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
        paths.insert(links.attribute("Id"), path);
        if (links.attribute("Type").endsWith("/sharedStrings")) {
            Xml shared(archive.read(path));
            shared.eachChild("si", [&] { strings << readString(shared); });
        }
    });

    QList<Sheet> sheets;
    Xml book(archive.read("xl/workbook.xml"));
    book.eachChild("sheets", [&] {
        book.eachChild("sheet", [&] {
            if (book.attribute("state").contains("hidden", Qt::CaseInsensitive))
                return;
            Sheet sheet{book.attribute("name")};
            Xml xml(archive.read(paths.value(book.attribute("id"))));
            xml.eachChild("sheetData", [&] { readRows(xml, strings, sheet); });
            if (!sheet.rows.isEmpty())
                sheets << sheet;
        });
    });
    return sheets;
}

} // namespace adjutant::roster
