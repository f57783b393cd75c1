#pragma once

#include "model/procedure/charts.h"

namespace adjutant {

/// A chart with the figures in force, ready to be read. Rows and columns that hold no figure are left out.
struct ChartTable {
    QStringList columns;     ///< none for a single column
    QList<QStringList> rows; ///< each its heading, then its cells
    QStringList notes;       ///< the chart's own, what its marks mean, and what is left to the book
};

ChartTable tableOf(const Chart& chart, const Charts& inForce);

/// In Qt's rich text, with its words escaped. `lines` is the colour of the rules between rows.
QString htmlOf(const ChartTable& table, const QString& lines, int padding);

} // namespace adjutant
