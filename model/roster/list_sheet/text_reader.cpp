// A list that was pasted or saved as text.
#include "model/base/error.h"
#include "model/roster/list_line.h"
#include "model/roster/list_sheet/table_reader.h"

#include <QRegularExpression>

namespace adjutant::roster::list_sheet {
namespace {

/// Takes what the pattern finds out of the line, and returns its first group.
QString takeFrom(QString& line, const QRegularExpression& pattern) {
    const auto found = pattern.match(line);
    if (found.hasMatch())
        line.replace(found.capturedStart(), found.capturedLength(), u',');
    return found.captured(1);
}

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Name, traits, points, size, least, most, limit and options.
QStringList cellsOfLine(QString line, int number) {
    static const auto bullet = anyCase(R"(^[-•*] +|^```.*)");
    static const auto options = anyCase(R"(\boptions? ?: ?(.*)$)");
    static const auto points = anyCase(R"((?<![\d.])(?<!\d,)(\d[\d.,]*) ?(?:pts?|points?)\b\.?(?: each)?)");
    static const auto size = anyCase(R"(\b(\d{1,3} ?(?:[-–] ?\d{1,3}|\+)) ?(?:models|figures|figs|figurines)\b)");
    static const auto least = anyCase(R"(\b(?:min(?:imum)?\.?|at least|au moins) (\d{1,3}(?:/\d| ?%)?))");
    static const auto most = anyCase(R"(\b(?:max(?:imum)?\.?|at most|up to|au plus) (\d{1,3}(?:/\d| ?%)?))");
    static const auto limit = anyCase(R"(\b(\d{1,2} ?[-–] ?\d{1,2})\b(?: units?\b)?)");
    static const auto breaks = anyCase(R"([,;:()]|\s[-–—](?=\s|,|$))");
    static const auto counted = anyCase(R"(^\d+ ?x? )");
    line = line.simplified().remove(bullet);
    if (line.startsWith(u'+'))
        return {{}, {}, {}, {}, {}, {}, {}, line.mid(1)};
    const QString offered = takeFrom(line, options);
    QStringList cells;
    for (const QRegularExpression* pattern : {&points, &size, &least, &most, &limit})
        cells << takeFrom(line, *pattern);
    QStringList words;
    for (const QString& part : line.split(breaks))
        if (!part.trimmed().isEmpty())
            words << part.trimmed();
    if (!cells.first().isEmpty() && words.value(0).contains(counted))
        throw Error(msg(
            "Line %1 counts its troops, as an army does. A list gives the points of one model, and no count", number));
    return QStringList{words.value(0), words.mid(1).join(", ")} + cells + QStringList{offered};
}

} // namespace

lists::ArmyList listOfText(QString text, const RuleSet& rules) {
    static const QRegularExpression declaration(R"re(^"?sep=[,;|\t]"?)re");
    text.remove(declaration);
    QChar best;
    qsizetype mostKnown = 0;
    for (const QChar separator : QString("\t;,|")) {
        const Headings found = findListHeadings(readDelimited(text, separator, true).rows, rules);
        if (found.row >= 0 && found.known > mostKnown) {
            mostKnown = found.known;
            best = separator;
        }
    }
    if (!best.isNull()) {
        const Sheet sheet = readDelimited(text, best);
        return listOfSheet(sheet, findListHeadings(sheet.rows, rules), rules);
    }
    Headings headings;
    for (const Holds holds : {Holds::Name, Holds::Traits, Holds::Points, Holds::Size, Holds::Least, Holds::Most,
                              Holds::Limit, Holds::Options})
        headings.columns << Heading{holds, headingOf(holds), {}, true};
    Sheet sheet;
    bool hasFigures = false;
    int number = 0;
    for (const QString& line : text.contains(u'\t') && !text.contains("pts") ? QStringList() : linesOf(text)) {
        const QStringList cells = cellsOfLine(line, ++number);
        hasFigures |= !cells.mid(2, 5).join(QString()).isEmpty();
        sheet.add(number, cells);
    }
    if (!hasFigures)
        throw Error(msg("This is not an army list. A table needs headings such as “Name”, “Points”, “Min” and “Max”, "
                        "and text needs lines such as “Hoplites, 8 pts, 4-12”"));
    // With no headings to stand above, a first line with no figures is the title.
    headings.row = sheet.rows.first().cells.mid(2).join(QString()).isEmpty() ? 1 : 0;
    sheet.rows.insert(headings.row, Row());
    return listOfSheet(sheet, headings, rules);
}

} // namespace adjutant::roster::list_sheet
