#pragma once

#include "model/roster/columns.h"

#include <vector>

/// The tree that BattleScribe and New Recruit save, whether as XML or as JSON.
namespace adjutant::roster {

/// By the folded name of each kind of cost.
using Costs = QMap<QString, Points>;

struct Profile {
    QString name;
    QMap<QString, QString> stats; ///< by profile key, if it has them all
    bool ofModel = false;         ///< in any game, and not of a weapon or a spell

    StatLine line() const;
};

struct Selection {
    QString name;
    QString customName;
    QString notes;
    QString type;
    QString category;
    int number = 1;
    Costs costs;
    QList<Profile> profiles;
    QStringList rules;
    std::vector<Selection> children;

    const QString& shownName() const { return customName.isEmpty() ? name : customName; }
    bool hasOwnStats() const;
    /// Itself and all below it, in the file's order.
    QList<const Selection*> flattened() const;
};

struct Force {
    QString name;
    std::vector<Selection> selections;
};

struct SelectionTree {
    QString name;
    QString notes;
    Costs stated;
    Costs limits;
    QStringList costNames;
    std::vector<Force> forces;
};

class Xml;
/// These throw an Error for what is no roster, or is past a limit.
SelectionTree readSelections(Xml& xml, const RuleSet& rules);
SelectionTree readSelections(const QJsonObject& roster, const RuleSet& rules);

} // namespace adjutant::roster
