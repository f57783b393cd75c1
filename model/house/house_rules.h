#pragma once

#include "model/battle/scenario.h"
#include "model/house/sheet.h"

namespace adjutant::house {

/// Their kind among the library's documents.
inline const QString documentKind = "house-rules";

struct OwnPhase {
    QString id;
    QString name; ///< empty keeps the rule set's, in the player's language
    PhaseKind kind = PhaseKind::EachSide;

    bool operator==(const OwnPhase&) const = default;
};

/// One club's or one scenario's changes to a rule set.
struct HouseRules {
    QString name;
    QString rules;
    QMap<QString, Fields> chartCells;
    QList<OwnPhase> phases; ///< all of them, in order; none keeps the rule set's
    Sheet sheet;

    bool operator==(const HouseRules&) const = default;
};

/// Reads the form alone, so that the library can keep work that is half done. Throws an Error that names the place.
HouseRules houseRulesFromJson(const QJsonObject& json);
QJsonObject toJson(const HouseRules& house);

/// Throws an Error that names the first thing that cannot be played, and its place.
void check(const HouseRules& house);

/// These check the rules too.
HouseRules readHouseRules(const QByteArray& bytes);
HouseRules readHouseRulesFile(const QString& path);
QByteArray writeHouseRules(const HouseRules& house);
/// Copies them into the scenario, over any chart cells that it has.
Scenario withHouseRules(Scenario scenario, const HouseRules& house);

QMap<QString, Fields> laidOver(QMap<QString, Fields> under, const QMap<QString, Fields>& over);

/// Their own, or else the rule set's.
QList<OwnPhase> ownPhasesOf(const HouseRules& house);
QList<Phase> phasesInForce(const HouseRules& house);
/// Whether the rule set's rulings depend on this phase, which may then be renamed and moved but not removed.
bool isNeeded(const RuleSet& rules, const QString& phase);

} // namespace adjutant::house
