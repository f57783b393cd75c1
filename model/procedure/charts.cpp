#include "model/procedure/charts.h"

#include "model/base/json.h"

#include <QFile>

namespace adjutant {
namespace {

/// A list of {"id", "label"}, or {"from": 1, "to": 18, "label": "Strength %1"} for a run of numbers.
QList<Alternative> axis(const QJsonObject& chart, const char* key) {
    if (!chart.value(key).isObject())
        return json::list(chart, key, [](const QJsonObject& item) {
            return Alternative{json::string(item, "id"), json::message(item, "label")};
        });
    const QJsonObject run = json::object(chart, key);
    QList<Alternative> items;
    for (int number = json::integer(run, "from"); number <= json::integer(run, "to"); ++number)
        items << Alternative{QString::number(number),
                             Text::message(json::string(run, "label").toUtf8(), {Text::number(number)})};
    return items;
}

Question cellOf(const QJsonObject& chart) {
    const QString id = json::string(chart, "id");
    const Text title = json::message(chart, "title");
    if (chart.contains("choices"))
        return OneOf(id, title, axis(chart, "choices"));
    if (json::flag(chart, "fractions"))
        return Measure(id, title, json::number(chart, "minimum"), json::number(chart, "maximum"));
    return Count(id, title, json::integer(chart, "minimum"), json::integer(chart, "maximum")).required();
}

Chart chartFromJson(const QJsonObject& json) {
    Chart chart{.id = ChartId(json::string(json, "id")),
                .title = json::message(json, "title"),
                .note = json::message(json, "note"),
                .rule = json::string(json, "rule"),
                .origin = static_cast<Origin>(json::indexOf(json, "origin", originIds)),
                .rows = axis(json, "rows"),
                .columns = axis(json, "columns"),
                .cell = cellOf(json),
                .unconfirmed = json::strings(json, "unconfirmed")};
    // A row is one value, or a list of values in the order of the columns.
    const QJsonObject cells = json::object(json, "cells");
    for (auto row = cells.begin(); row != cells.end(); ++row) {
        const QJsonArray values = row->isArray() ? row->toArray() : QJsonArray{row.value()};
        for (qsizetype column = 0; column < values.size(); ++column)
            if (!values[column].isNull())
                chart.defaults.insert(cellKey(row.key(), chart.columns.value(column).id),
                                      chart.cell.checked(Value::fromJson(values[column])));
    }
    return chart;
}

} // namespace

const Alternative& Chart::row(const QString& rowId) const {
    for (const Alternative& found : rows)
        if (found.id == rowId)
            return found;
    throw Error(msg("Chart “%1” has no cell “%2”", title, rowId));
}

QString cellKey(const QString& row, const QString& column) {
    return column.isEmpty() ? row : row + u'/' + column;
}

QList<Chart> loadCharts(const QString& ruleSet) {
    const QString path = ":/charts/" + ruleSet + ".json";
    return QFile::exists(path) ? json::list(json::readResource(path), "charts", chartFromJson) : QList<Chart>();
}

Charts chartsInForce(const QList<Chart>& charts, const QMap<QString, Fields>& ownCells) {
    Charts inForce;
    for (const Chart& chart : charts) {
        Fields cells = chart.defaults;
        const Fields own = ownCells.value(chart.id);
        for (auto cell = own.begin(); cell != own.end(); ++cell) {
            if (chart.origin != Origin::Book && cells.value(cell.key()) != *cell)
                inForce.houseCells << chart.id + u':' + cell.key();
            cells.insert(cell.key(), chart.cell.checked(*cell));
        }
        if (!cells.isEmpty())
            inForce.cells.insert(chart.id, cells);
    }
    return inForce;
}

QMap<QString, Fields> chartCellsFromJson(const QJsonObject& json) {
    QMap<QString, Fields> cells;
    for (const QString& chart : json.keys())
        cells.insert(chart, json::fields(json, chart.toUtf8().constData()));
    return cells;
}

QJsonObject toJson(const QMap<QString, Fields>& cells) {
    QJsonObject json;
    for (auto chart = cells.begin(); chart != cells.end(); ++chart)
        json.insert(chart.key(), toJson(*chart));
    return json;
}

} // namespace adjutant
