#pragma once

#include "widgets/house/form.h"

namespace adjutant::ui {

/// One line of the House rules screen's contents, and the form that it opens.
struct HousePage {
    QString id;
    QString title;
    QString group;
    std::function<void(HouseForm&)> fill;
    bool fillsHeight = false;
    Text fault;
    std::function<QList<Text>()> sentences; ///< its rules, to be read beside the form
    std::function<QString()> tried;         ///< the roll to try beside it; empty while that is not ready
};

/// What the first page asks of the screen. Each may throw an Error.
struct OverviewActions {
    std::function<void(const QString& name)> rename;
    std::function<void(const house::HouseRules&)> add;
    std::function<void()> remove;
    std::function<void(const QString& page)> open;
};
HousePage overviewPage(const OverviewActions& actions);

inline QString ownRulesGroup(const HouseDesk& desk) {
    return house::isBlank(*desk.book->rules) ? words("Your game") : words("Your own rules");
}
QList<HousePage> unitPages(HouseDesk& desk);
QList<HousePage> ownChartPages(HouseDesk& desk);
/// A page for each roll, then those for modifiers and victory.
QList<HousePage> rollPages(HouseDesk& desk);
/// These return the new page's id.
QString addOwnChart(HouseDesk& desk);
QString addOwnRoll(HouseDesk& desk);

/// A page for each reminder, table, event, action and counter.
QList<HousePage> sheetPages(HouseDesk& desk);
/// A tile for each thing that can be added. `added` gets the new page's id.
void offerSheetItems(HouseForm& form, const std::function<void(const QString&)>& added);

HousePage phasesPage(const HouseDesk& desk);
HousePage chartPage(const Chart& chart);

} // namespace adjutant::ui
