#include "model/table/book_form.h"

#include "model/base/error.h"
#include "model/battle/play_face.h"
#include "model/house/chart_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace adjutant {
namespace {

int widthOf(const Chart& chart) {
    return std::max(1, static_cast<int>(chart.columns.size()));
}

QStringList labelsOf(const QList<Alternative>& axis, const QString& ifNone = {}) {
    QStringList labels;
    for (const Alternative& item : axis)
        labels << item.label.toString();
    return labels.isEmpty() ? QStringList{ifNone} : labels;
}

bool hasNumberedRows(const Chart& chart) {
    const int first = chart.rows.value(0).id.toInt();
    for (int row = 0; row < chart.rows.size(); ++row)
        if (chart.rows[row].id != QString::number(first + row))
            return false;
    return chart.rows.size() > 2;
}

/// The rows in which that column gives that result: "1–3, 7+".
QString rangesOf(const Chart& chart, int column, const QString& result, const Fields& figures) {
    const auto gives = [&](int row) {
        return row < chart.rows.size() && figures.value(house::cellAt(chart, row, column)).toString() == result;
    };
    QStringList ranges;
    for (int row = 0; row < chart.rows.size(); ++row) {
        if (!gives(row))
            continue;
        const QString from = chart.rows[row].id;
        while (gives(row + 1))
            ++row;
        const QString to = chart.rows[row].id;
        ranges << (from == to ? from : row + 1 == chart.rows.size() ? from + u'+' : from + u'–' + to);
    }
    return ranges.join(", ");
}

/// Gives that result in the rows typed, and in no others of its column.
void putRanges(Fields& figures, const Chart& chart, int column, int result, const QString& typed) {
    static const QRegularExpression form(R"(^(\d{1,3})(?:\s*(?:(\+)|(?:-|–|−|\.\.)\s*(\d{1,3})))?$)");
    const Alternative& given = chart.cell.alternatives[result];
    const int first = chart.rows.first().id.toInt();
    const int last = chart.rows.last().id.toInt();
    for (int row = 0; row < chart.rows.size(); ++row)
        if (const QString cell = house::cellAt(chart, row, column); figures.value(cell).toString() == given.id)
            figures.insert(cell, {});
    for (const QString& range : typed.split(u',')) {
        if (QStringList{"", "-", "–"}.contains(range.trimmed()))
            continue;
        const auto match = form.match(range.trimmed());
        const int from = match.captured(1).toInt();
        const int to = match.hasCaptured(2) ? last : match.hasCaptured(3) ? match.captured(3).toInt() : from;
        if (!match.hasMatch() || from < first || to > last || from > to)
            throw Error(msg("%1: “%2” is not a range between %3 and %4, such as 1-3 or 4+", given.label,
                            range.trimmed().left(40), first, last));
        for (int number = from; number <= to; ++number)
            figures.insert(house::cellAt(chart, number - first, column), given.id);
    }
}

Chart cutDown(Chart chart, const QList<BookNeed>& needs) {
    const auto cut = [&](QList<Alternative>& axis, QStringList BookNeed::*ids) {
        axis.removeIf([&](const Alternative& item) {
            return std::ranges::none_of(needs, [&](const BookNeed& need) {
                return need.chart == chart.id && ((need.*ids).isEmpty() || (need.*ids).contains(item.id));
            });
        });
    };
    cut(chart.rows, &BookNeed::rows);
    cut(chart.columns, &BookNeed::columns);
    return chart;
}

} // namespace

BookForm::BookForm(Session& session) : session_(session) {
    const auto& needsOf = session.rules().play().bookNeeds;
    const QList<BookNeed> needs = needsOf ? needsOf(session.battle()) : QList<BookNeed>();
    for (const Chart& chart : session.rules().info().charts) {
        if (chart.origin != Origin::Book)
            continue;
        Part part{chart, needsOf ? cutDown(chart, needs) : chart,
                  chart.cell.kind == AnswerKind::Choice && hasNumberedRows(chart)};
        if (part.needed.rows.isEmpty() || part.needed.columns.isEmpty() != chart.columns.isEmpty())
            continue;
        if (part.inRanges)
            part.needed.rows = chart.rows;
        parts_ << part;
    }
}

BookGrid BookForm::grid(int index) const {
    const Part& part = parts_[index];
    const Chart& chart = part.needed;
    const Fields figures = figuresOf(part);
    BookGrid grid{chart.title.toString(), chart.note.toString()};
    if (part.inRanges) {
        grid.note = Text::sentences({chart.note, msg("From “%1” to “%2”. Type ranges, such as 1-3 or 4+.",
                                                     chart.rows.first().label, chart.rows.last().label)})
                        .toString();
        grid.rows = labelsOf(chart.columns);
        grid.columns = labelsOf(chart.cell.alternatives);
    } else {
        grid.rows = labelsOf(chart.rows);
        grid.columns = labelsOf(chart.columns, words("Value"));
        if (chart.cell.kind == AnswerKind::YesNo)
            grid.options = {chart.cell.describe(true).toString(), chart.cell.describe(false).toString()};
        if (chart.cell.kind == AnswerKind::Choice)
            grid.options = labelsOf(chart.cell.alternatives);
        if (chart.cell.kind == AnswerKind::Choice)
            grid.note =
                Text::sentences({chart.note, msg("Type one of: %1.", labelsOf(chart.cell.alternatives).join(" · "))})
                    .toString();
    }
    grid.cells.resize(grid.rows.size());
    for (int row = 0; row < grid.rows.size(); ++row) {
        for (int column = 0; column < grid.columns.size(); ++column) {
            if (part.inRanges) {
                grid.cells[row] << rangesOf(chart, row, chart.cell.alternatives[column].id, figures);
                continue;
            }
            const Value figure = figures.value(house::cellAt(chart, row, column));
            grid.cells[row] << (figure.isNone() ? QString() : chart.cell.describe(figure).toString());
        }
    }
    return grid;
}

int BookForm::needed() const {
    int count = 0;
    for (const Part& part : parts_)
        count += static_cast<int>(part.needed.rows.size()) * widthOf(part.needed);
    return count;
}

int BookForm::missing() const {
    int count = 0;
    for (const Part& part : parts_) {
        const Fields figures = figuresOf(part);
        for (int row = 0; row < part.needed.rows.size(); ++row)
            for (int column = 0; column < widthOf(part.needed); ++column)
                count += figures.value(house::cellAt(part.needed, row, column)).isNone() ? 1 : 0;
    }
    return count;
}

void BookForm::type(int index, int row, int column, const QString& typed) {
    const Part& part = parts_[index];
    Fields figures = figuresOf(part);
    if (part.inRanges)
        putRanges(figures, part.needed, row, column, typed);
    else
        figures.insert(house::cellAt(part.needed, row, column), house::typedCell(part.needed, row, column, typed));
    enter(part, figures);
}

void BookForm::paste(int index, int row, int column, const QString& pasted) {
    if (pasted.trimmed().isEmpty())
        throw Error(msg("Copy some figures first, from a spreadsheet or a text."));
    const Part& part = parts_[index];
    static const QRegularExpression letter("\\p{L}");
    if (part.inRanges && !pasted.contains(letter)) {
        Fields figures = figuresOf(part);
        for (const QString& line : QString(pasted).remove(u'\r').split(u'\n', Qt::SkipEmptyParts)) {
            const QStringList ranges = line.split(u'\t');
            if (row >= widthOf(part.needed) || column + ranges.size() > part.needed.cell.alternatives.size())
                throw Error(
                    msg("That runs off the edge of the chart, which is %1 down and %2 across. Nothing was pasted.",
                        widthOf(part.needed), part.needed.cell.alternatives.size()));
            for (int place = 0; place < ranges.size(); ++place)
                putRanges(figures, part.needed, row, column + place, ranges[place]);
            ++row;
        }
        enter(part, figures);
        return;
    }
    // What is too large for the part that is shown may be the book's whole chart.
    Fields cells;
    try {
        cells = house::pastedCells(part.needed, part.inRanges ? 0 : row, part.inRanges ? row : column, pasted);
    } catch (const Error&) {
        const bool hasHeadings = pasted.contains(letter) && part.whole.cell.kind != AnswerKind::Choice;
        if (!hasHeadings && (row != 0 || column != 0))
            throw;
        cells = house::pastedCells(part.whole, 0, 0, pasted);
        if (!hasHeadings && cells.size() != part.whole.rows.size() * widthOf(part.whole))
            throw;
    }
    enter(part, cells);
}

void BookForm::enter(const Part& part, const Fields& cells) {
    const Fields known = figuresOf(part);
    QList<effect::SetChartCell> changes;
    for (auto cell = cells.begin(); cell != cells.end(); ++cell)
        if (known.value(cell.key()) != *cell)
            changes << effect::SetChartCell{part.whole.id, cell.key(), *cell};
    if (changes.isEmpty())
        return;
    const Played played = playOut(session_.rules(), session_.battle(), EntryKind::Ruling, [&](Play& play) {
        for (const effect::SetChartCell& change : std::as_const(changes))
            play.apply(change);
        play.title(msg("From the book: %1", part.whole.title));
        play.detail(plural(changes.size(), "%n figure", "%n figures"));
        play.passQuietly();
    });
    session_.commit({played.entry}, session_.drafts());
}

QMap<QString, Fields> changedBookFigures(const RuleSet& rules, const Charts& before, const Charts& now) {
    QMap<QString, Fields> changed;
    for (const Chart& chart : rules.info().charts) {
        if (chart.origin != Origin::Book)
            continue;
        for (const QString& cell : before.cells.value(chart.id).keys() + now.cells.value(chart.id).keys())
            if (before.at(chart.id, cell) != now.at(chart.id, cell))
                changed[chart.id].insert(cell, now.at(chart.id, cell));
    }
    return changed;
}

} // namespace adjutant
