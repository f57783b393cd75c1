#pragma once

#include "model/battle/journal.h"

/// A run of entries in a compact form, several times quicker to read than their JSON, which remains the record.
namespace adjutant {

/// Part of a pack's name in a file. Raise it with any change of layout, and older packs are simply not found.
constexpr int packLayout = 2;
constexpr int entriesInPack = 64;

QByteArray packed(QList<Entry> entries);
/// Throws an Error for bytes that packed() did not write.
QList<Entry> unpacked(const QByteArray& bytes);

} // namespace adjutant
