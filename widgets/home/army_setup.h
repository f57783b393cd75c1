#pragma once

#include "model/battle/rule_set.h"

#include <QTableWidget>

namespace adjutant::ui {

/// An army as it will start the battle: names, strengths, arrivals, hidden units, opening orders and the commands'
/// players can be changed. The library's army is not touched.
class ArmySetup : public QTableWidget {
public:
    /// `army` must outlive it. A value that is refused goes to `refused`.
    ArmySetup(const RuleSet& rules, Army& army, std::function<void()> changed,
              std::function<void(const Text&)> refused);

private:
    void addCommand(const RuleSet& rules, qsizetype index);
    QWidget* playerField(qsizetype index);
    void addUnit(qsizetype index);
    void take(QTableWidgetItem& item);

    Army& army_;
    std::function<void()> changed_;
    std::function<void(const Text&)> refused_;
};

} // namespace adjutant::ui
