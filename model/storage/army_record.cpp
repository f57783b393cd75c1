#include "model/storage/army_record.h"

#include <QMap>

#include <algorithm>

namespace adjutant {

QList<ArmyRecord> recordsOf(const QList<BattleSummary>& battles) {
    QMap<std::pair<QString, QString>, ArmyRecord> byArmy;
    for (const BattleSummary& battle : battles) {
        if (!battle.over)
            continue;
        for (const SideSummary& side : battle.sides) {
            ArmyRecord& record = byArmy[{side.name, battle.rules}];
            record.name = side.name;
            record.rules = battle.rules;
            if (battle.winner.isEmpty())
                ++record.drawn;
            else
                ++(battle.winner == side.id ? record.won : record.lost);
        }
    }
    QList<ArmyRecord> records = byArmy.values();
    std::ranges::stable_sort(records, std::greater(), [](const ArmyRecord& record) {
        return std::pair(record.won + record.drawn + record.lost, record.won);
    });
    return records;
}

} // namespace adjutant
