#pragma once

#include "model/army/army.h"

/// Changes to an army in the builder. Units and commands are named by id, and an unknown id changes nothing.
namespace adjutant {

QList<Unit> unitsOf(const Army& army, const CommandId& command);

/// A unit, a command or, for an empty id, the army. Null if there is none.
Record* findRecord(Army& army, const RecordId& id);
const Record* findRecord(const Army& army, const RecordId& id);
const Unit* findUnit(const Army& army, const RecordId& id);
/// The unit that a character is with, which a file may name by its tag. Null if there is none.
const Unit* findHost(const Army& army, const Unit& character);

/// Puts copies of `unit` after the unit `place`, or last in the command `place`, or else last of all. Each gets its own
/// id and tag. Returns the id of the last. Throws an Error past the limit on units.
UnitId addUnits(Army& army, Unit unit, int copies, const RecordId& place);
/// Returns its id.
CommandId addCommand(Army& army, const QString& name, const Fields& fields = {});

/// A command goes with its units.
void removeRecord(Army& army, const RecordId& id);

/// A unit takes the place of the unit `target`, or comes first in the command `target`.
/// A command takes the place of the command that `target` is or is in.
void moveRecord(Army& army, const RecordId& id, const RecordId& target);
/// One place up or down; a unit crosses into the next command.
void nudgeRecord(Army& army, const RecordId& id, bool up);

/// Throws an Error for a tag that another unit has, or that could not be typed at the table.
void setTag(Army& army, const UnitId& unit, const QString& tag);
/// Gives every unit a fresh tag, by its command and its place there.
void retag(Army& army);

} // namespace adjutant
