#pragma once

#include "model/battle/journal.h"
#include "model/battle/scenario.h"

#include <QDateTime>

namespace adjutant {

struct SideSummary {
    QString id;
    QString name;
    QString player;
    QString army; ///< the id of its army in the scenario: the library's, if it came from there

    bool operator==(const SideSummary&) const = default;
};

/// What a list shows of a battle.
struct BattleSummary {
    QString path;
    QString title;
    QString rules;
    QList<SideSummary> sides;
    QDateTime started;    ///< its first entry; with none, when its file was made
    QDateTime lastPlayed; ///< its last entry, likewise
    int entries = 0;
    int turn = 1;
    int lastTurn = 0; ///< 0 if there is no limit
    bool over = false;
    QString winner; ///< a side's id, or empty
    Text result;

    /// Without the path, the dates and the count of entries.
    static BattleSummary of(const Scenario& scenario, const Battle& battle);
    /// Follows an entry's effects without the battle at hand.
    void apply(const Entry& entry);
    bool operator==(const BattleSummary&) const = default;
};

/// The path is left out.
QJsonObject toJson(const BattleSummary& summary);
BattleSummary summaryFromJson(const QJsonObject& json);

} // namespace adjutant
