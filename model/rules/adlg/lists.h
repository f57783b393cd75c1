#pragma once

#include "model/army/army_face.h"
#include "model/lists/list_face.h"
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
    Points commanderPoints(const Command& corps) const;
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
ArmyLists armyLists(const Charts& charts);
QStringList listsUsedBy(const Army& army);
QList<Warning> checkAllies(const Roster& roster);

// list_rows.cpp
lists::ArmyList listOfRows(const QString& key, const QList<Fields>& rows);
/// Nothing unless A21 gives its rows.
std::optional<lists::ArmyList> publishedList(const QString& key);
/// From the rows that the army has carried since version 0.1, or else the published ones.
std::optional<lists::ArmyList> listNamed(const Army& army, const QString& key);

// example_lists.cpp
QList<lists::ArmyList> exampleLists();

// errata.cpp
QList<Warning> checkErrata(const Roster& roster);
void applyErrata(lists::ArmyList& list);
bool comesAtAnyDate(const lists::ArmyList& list, const QString& ally);

} // namespace adjutant::adlg
