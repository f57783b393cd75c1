#pragma once

#include "model/battle/journal.h"

/// The stored form of a battle and its journal. It may gain fields, but what it has keeps its meaning.
namespace adjutant {

QJsonObject toJson(const Phase& phase);
QJsonObject toJson(const Battle& battle);
QJsonObject toJson(const Effect& change);
QJsonObject toJson(const Entry& entry);

/// These throw an Error that names the field at fault.
Phase phaseFromJson(const QJsonObject& json);
Battle battleFromJson(const QJsonObject& json);
Effect effectFromJson(const QJsonObject& json);
Entry entryFromJson(const QJsonObject& json);

QString idOf(EntryKind kind);

} // namespace adjutant
