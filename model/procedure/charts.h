#pragma once

#include "model/procedure/question.h"
#include "model/procedure/reason.h"

namespace adjutant {

/// The numbers in force. Each battle has its own copy.
struct Charts {
    QMap<QString, Fields> cells; ///< by chart, then by cellKey()
    QStringList houseCells;      ///< "chart:cell" for each Base cell that the players changed

    Value at(const ChartId& chart, const QString& cell) const { return cells.value(chart).value(cell); }
    bool isHouse(const ChartId& chart, const QString& cell) const { return houseCells.contains(chart + u':' + cell); }
    bool operator==(const Charts&) const = default;
};

/// "row/column", or "row" in a chart of one column.
QString cellKey(const QString& row, const QString& column = {});

/// A Base chart with its numbers, or a Book chart with none, as resources/charts/ describes it.
struct Chart {
    ChartId id;
    Text title;
    Text note;
    QString rule;
    Origin origin = Origin::Base;
    QList<Alternative> rows;
    QList<Alternative> columns; ///< none for a single column
    Question cell;              ///< what a cell may hold
    Fields defaults;
    QStringList unconfirmed; ///< cells that no source of ours confirms

    /// Throws an Error if there is no such row.
    const Alternative& row(const QString& rowId) const;
};

/// Reads resources/charts/SET.json; nothing if there is no such file. The format is in docs/adding-a-rule-set.md.
QList<Chart> loadCharts(const QString& ruleSet);

/// The defaults, with the players' own cells laid over them.
Charts chartsInForce(const QList<Chart>& charts, const QMap<QString, Fields>& ownCells = {});

QMap<QString, Fields> chartCellsFromJson(const QJsonObject& json);
QJsonObject toJson(const QMap<QString, Fields>& cells);

} // namespace adjutant
