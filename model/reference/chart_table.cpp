#include "model/reference/chart_table.h"

#include <algorithm>

namespace adjutant {

ChartTable tableOf(const Chart& chart, const Charts& inForce) {
    const auto has = [&](const Alternative& row, const Alternative& column) {
        return !inForce.at(chart.id, cellKey(row.id, column.id)).isNone();
    };
    QList<Alternative> columns = chart.columns.isEmpty() ? QList<Alternative>(1) : chart.columns;
    const qsizetype allCells = chart.rows.size() * columns.size();
    columns.removeIf([&](const Alternative& column) {
        return std::ranges::none_of(chart.rows, [&](const Alternative& row) { return has(row, column); });
    });

    // A chart that allows negative figures is not all modifiers, so none gets a plus sign.
    const Question figure{.alternatives = chart.cell.alternatives};
    ChartTable table;
    for (const Alternative& column : std::as_const(columns))
        if (!column.id.isEmpty())
            table.columns << column.label.toString();
    qsizetype filled = 0;
    bool anyHouse = false;
    bool anyUnconfirmed = false;
    for (const Alternative& row : chart.rows) {
        if (std::ranges::none_of(columns, [&](const Alternative& column) { return has(row, column); }))
            continue;
        QStringList cells{row.label.toString()};
        for (const Alternative& column : std::as_const(columns)) {
            const QString key = cellKey(row.id, column.id);
            const bool house = inForce.isHouse(chart.id, key);
            const bool unconfirmed = !house && chart.unconfirmed.contains(key);
            cells << figure.describe(inForce.at(chart.id, key)).toString() + (house ? "*" : unconfirmed ? "†" : "");
            filled += has(row, column) ? 1 : 0;
            anyHouse |= house;
            anyUnconfirmed |= unconfirmed;
        }
        table.rows << cells;
    }

    if (!chart.note.isEmpty())
        table.notes << chart.note.toString();
    if (anyUnconfirmed)
        table.notes << words("† No source of ours confirms this figure: check it in your book.");
    if (anyHouse)
        table.notes << words("* Your own figure.");
    if (chart.origin == Origin::Book && filled < allCells)
        table.notes << (filled == 0 ? words("We do not have this chart. A ruling asks for each figure from your book.")
                                    : words("These are the figures read from your book so far."));
    return table;
}

QString htmlOf(const ChartTable& table, const QString& lines, int padding) {
    if (table.rows.isEmpty())
        return {};
    const auto rowOf = [&](const QStringList& cells, bool heading) {
        QString html = "<tr>";
        for (qsizetype index = 0; index < cells.size(); ++index)
            html +=
                QString(
                    "<%1 align='%2' valign='middle' style='padding-right: 6px; border-bottom: 1px solid %3'>%4</%1>")
                    .arg(heading ? "th" : "td", index == 0 ? "left" : "center", lines, cells[index].toHtmlEscaped());
        return html + "</tr>";
    };
    QString html =
        QString("<table width='100%' cellspacing='0' cellpadding='%1' style='border-collapse: collapse'>").arg(padding);
    if (!table.columns.isEmpty())
        html += rowOf(QStringList{QString()} + table.columns, true);
    for (const QStringList& row : table.rows)
        html += rowOf(row, false);
    return html + "</table>";
}

} // namespace adjutant
