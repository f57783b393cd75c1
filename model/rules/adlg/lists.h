#pragma once

#include "model/army/army_lists.h"
#include "model/rules/adlg/adlg.h"

/// The army builder's side: costs, list limits and errata.
namespace adjutant::adlg {

/// An army, with what it takes to price it.
struct Roster {
    const RuleSet& rules;
    const Charts& charts;
    const Army& army;

    QList<Unit> unitsOf(const Command& corps) const;
    QList<Command> allies() const;
    /// With its commander.
    Points pointsOf(const Command& corps) const;
    /// A list's limit at this army's budget; nothing at a budget for which we do not know the scale.
    std::optional<int> scaled(int limit) const;
};

// costs.cpp
Points unitCost(const Unit& unit, const Charts& charts);
Points commandersAndCampCost(const Army& army, const Charts& charts);
QList<Text> armyTotals(const Roster& roster);
QList<Warning> checkArmy(const Roster& roster, const Fields& options);

// lists.cpp
QList<Procedure> listProcedures();
ListForm listForm();
QStringList listsUsedBy(const Army& army);
Text describeList(const QString& list);
Text describeListRow(const Fields& row);
QList<Fields> shippedRows(const QString& list);
QList<Warning> checkLimits(const Roster& roster);

// errata.cpp
QList<Warning> checkErrata(const Roster& roster);

} // namespace adjutant::adlg
