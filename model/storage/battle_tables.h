#pragma once

#include "model/storage/battle_file.h"
#include "model/storage/database.h"

/// The tables of a battle file, described in docs/files.md. Callers hold the transaction.
namespace adjutant::tables {

const Format& battleFormat();

void fill(Database& database, const StoredBattle& battle);
void append(Database& database, const QList<Entry>& entries);
void putDrafts(Database& database, const QList<Request>& drafts);
/// Copies the photographs that can be read and whose entries are in `journal`.
void copyPhotographs(const Database& from, Database& to, const Journal& journal);

Scenario scenario(const Database& database);
Battle start(const Database& database);
QList<Request> drafts(const Database& database);
int entryCount(const Database& database);
BattleSummary summary(const Database& database);

QList<Entry> entries(const Database& database, int first, int last);
/// The pack that begins with that entry; nothing if there is none that can be read.
QList<Entry> pack(const Database& database, int first);

} // namespace adjutant::tables
