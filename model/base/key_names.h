#pragma once

#include <QString>

namespace adjutant {

/// A message's wording, with the keys that it names written as they are on a Mac: "Ctrl+Z" is "⌘Z".
QString withMacKeys(const QByteArray& id, QString wording);

} // namespace adjutant
