#pragma once

#include "model/army/army_face.h"
#include "model/army/army_lists.h"
#include "model/rules/adlg/adlg.h"

/// The army builder's side: costs, list limits and errata.
namespace adjutant::adlg {

/// An army, with what it takes to price it.
struct Roster {
    const Charts& charts;
    const Army& army;

    QList<Unit> unitsOf(const Command& corps) const;
    QList<Command> allies() const;
    Points pointsOf(const Unit& unit) const;
    Points points() const;
    /// With its commander.
    Points pointsOf(const Command& corps) const;
    /// A list's limit at this army's budget; nothing at a budget for which we do not know the scale.
    std::optional<int> scaled(int limit) const;
};

// costs.cpp
/// With the players' own cells in its charts of prices.
ArmyFace armyFace(const QMap<QString, Fields>& ownCells = {});

// lists.cpp
QList<Procedure> listProcedures();
std::shared_ptr<const ArmyLists> armyLists();
QStringList listsUsedBy(const Army& army);
QList<Warning> checkLimits(const Roster& roster);

// errata.cpp
QList<Warning> checkErrata(const Roster& roster);

} // namespace adjutant::adlg
