// Looking troops up in the charts.
#include "model/rules/adlg/play.h"

namespace adjutant::adlg {

int figureIn(const Charts& charts, const ChartId& chart, const QString& cell) {
    if (const Value own = charts.at(chart, cell); !own.isNone())
        return own.toInt();
    // A battle carries the charts that it began with, which may be older than this cell.
    static const Charts shipped = chartsInForce(loadCharts("adlg"));
    const Value figure = shipped.at(chart, cell);
    if (figure.isNone())
        Ruling::refuse(msg("This battle's chart “%1” has no figure for “%2”", chart, cell));
    return figure.toInt();
}

int chartFigure(Ruling& ruling, const ChartId& chart, const QString& row, const QString& column) {
    const QString cell = cellKey(row, column);
    return ruling.charts().isHouse(chart, cell) ? ruling.chart(chart, cell).toInt()
                                                : figureIn(ruling.charts(), chart, cell);
}

QString factorCell(const Unit& unit, Class enemy, bool firstRound) {
    const bool volley = firstRound && (classOf(unit) == Class::Bowmen || classOf(unit) == Class::Crossbowmen);
    return cellKey(volley ? "bows-first-round" : idOf(troops, unit.get(troops)), idOf(troopClass, enemy));
}

std::optional<int> moveOf(const Charts& charts, const Unit& unit) {
    if (!classOf(unit))
        return {};
    return figureIn(charts, chart::troops, cellKey(idOf(troops, unit.get(troops)), "move"));
}

int armourOf(const Charts& charts, const Unit& unit) {
    const QString cell = cellKey(idOf(troops, unit.get(troops)), "armour");
    return (classOf(unit) ? figureIn(charts, chart::troops, cell) : 0) + (has(unit, armour) ? 1 : 0);
}

} // namespace adjutant::adlg
