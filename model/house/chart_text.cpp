#include "model/house/chart_text.h"

#include "model/base/error.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant::house {
namespace {

int placeOf(const QList<Alternative>& axis, const QString& heading) {
    const auto found = std::ranges::find_if(axis, [name = heading.simplified()](const Alternative& item) {
        return item.label.toString().simplified().compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == axis.end() ? -1 : static_cast<int>(found - axis.begin());
}

/// A heading such as "3" could as well be a figure, and is then read as one.
int headingPlace(const QList<Alternative>& axis, const QString& text) {
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter(); }) ? placeOf(axis, text) : -1;
}

Value typedChoice(const Question& cell, const QString& typed) {
    if (const auto exact = std::max<qsizetype>(cell.indexOf(typed), placeOf(cell.alternatives, typed)); exact >= 0)
        return cell.alternatives[exact].id;
    QStringList begun;
    QStringList names;
    for (const Alternative& choice : cell.alternatives) {
        names << choice.label.toString();
        if (names.last().startsWith(typed, Qt::CaseInsensitive))
            begun << choice.id;
    }
    if (begun.size() != 1)
        throw Error(msg("“%1” is not one of: %2", typed.left(40), names.join(" · ")));
    return begun.first();
}

QList<QStringList> gridOf(const Chart& chart, QString pasted) {
    static const QRegularExpression lineEnd("\r\n|[\r\n]");
    static const QRegularExpression cellEnd("[\t;|]");
    static const QRegularExpression spaces(",?\\s+");
    while (pasted.endsWith(u'\n') || pasted.endsWith(u'\r'))
        pasted.chop(1);
    const bool bySpaces = !pasted.contains(cellEnd) && chart.cell.kind != AnswerKind::Choice;
    QList<QStringList> grid;
    for (const QString& line : pasted.split(lineEnd))
        grid << (bySpaces ? line.trimmed().split(spaces) : line.split(cellEnd));
    return grid;
}

} // namespace

QString cellAt(const Chart& chart, int row, int column) {
    return cellKey(chart.rows.value(row).id, chart.columns.value(column).id);
}

Text cellName(const Chart& chart, int row, int column) {
    const Text name = chart.rows.value(row).label;
    return chart.columns.isEmpty() ? name : msg("%1 · %2", name, chart.columns.value(column).label);
}

Value typedCell(const Chart& chart, int row, int column, const QString& typed) {
    QString plain = typed.simplified();
    if (plain.isEmpty() || QStringList{"-", "–", "—", "−"}.contains(plain))
        return {};
    Question cell = chart.cell;
    cell.key = cellName(chart, row, column).toString();
    if (cell.kind != AnswerKind::Choice) {
        if (plain.endsWith(u'+'))
            plain.chop(1);
        return cell.parse(plain.replace(u'–', u'-'));
    }
    try {
        return typedChoice(cell, plain);
    } catch (const Error& error) {
        throw error.within(cell.key);
    }
}

Fields pastedCells(const Chart& chart, int row, int column, const QString& pasted) {
    QList<QStringList> grid = gridOf(chart, pasted);
    const auto isColumn = [&](const QString& text) { return headingPlace(chart.columns, text) >= 0; };
    QList<int> columns;
    if (grid.size() > 1 && std::ranges::any_of(grid.first(), isColumn)) {
        const QStringList headings = grid.takeFirst();
        // The first may be the corner, above the rows' names.
        for (const QString& heading : headings.mid(isColumn(headings.first()) ? 0 : 1)) {
            columns << placeOf(chart.columns, heading);
            if (columns.last() < 0)
                throw Error(msg("This chart has no column “%1”", heading.left(40)));
        }
    }
    const auto width = std::max<qsizetype>(1, chart.columns.size());
    Fields cells;
    for (QStringList line : grid) {
        const int named = line.size() > 1 ? headingPlace(chart.rows, line.first()) : -1;
        if (named >= 0) {
            row = named;
            line.removeFirst();
        }
        const int left = named >= 0 ? 0 : column;
        const auto room = columns.isEmpty() ? width - left : columns.size();
        while (line.size() > room && line.last().trimmed().isEmpty())
            line.removeLast();
        if (row >= chart.rows.size() || line.size() > room)
            throw Error(msg("That runs off the edge of the chart, which is %1 down and %2 across. Nothing was pasted.",
                            chart.rows.size(), width));
        for (int place = 0; place < line.size(); ++place) {
            const int at = columns.value(place, left + place);
            cells.insert(cellAt(chart, row, at), typedCell(chart, row, at, line[place]));
        }
        ++row;
    }
    return cells;
}

} // namespace adjutant::house
