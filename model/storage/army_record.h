#pragma once

#include "model/storage/battle_summary.h"

namespace adjutant {

/// How an army has fared. It is known by its name and its rule set.
struct ArmyRecord {
    QString name;
    QString rules;
    int won = 0;
    int drawn = 0; ///< or ended with no verdict
    int lost = 0;

    bool operator==(const ArmyRecord&) const = default;
};

/// Over the finished battles, the army that has played most first.
QList<ArmyRecord> recordsOf(const QList<BattleSummary>& battles);

} // namespace adjutant
