#pragma once

#include "model/lists/army_list.h"

namespace adjutant::lists {

QJsonObject toJson(const ArmyList& list);
/// Strict: throws an Error that names the place. What has no id is given one.
ArmyList listFromJson(const QJsonObject& json);

/// A file to share: {"format": "adjutant-list", "version": 1, "list": {…}}.
QByteArray fileOf(const ArmyList& list);
/// Whether the bytes are meant as such a file, sound or not.
bool isListFile(const QByteArray& bytes);
/// Throws an Error for another kind of file, or a newer version.
ArmyList listOfFile(const QByteArray& bytes);

} // namespace adjutant::lists
