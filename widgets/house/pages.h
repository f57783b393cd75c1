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
};

/// A page for each reminder, table, event, action and counter.
QList<HousePage> sheetPages(HouseDesk& desk);
/// The turn limit, and a tile for each thing that can be added. `added` gets the new page's id.
void offerSheetItems(HouseForm& form, const std::function<void(const QString&)>& added);

HousePage phasesPage();
HousePage chartPage(const Chart& chart);

} // namespace adjutant::ui
