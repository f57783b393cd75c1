#pragma once

#include "model/storage/battle_file.h"
#include "model/storage/database.h"

/// The tables of a battle file, described in docs/files.md. Callers hold the transaction.
namespace adjutant::tables {

const Format& battleFormat();

void fill(Database& database, const StoredBattle& battle);
void append(Database& database, const QList<Entry>& entries);
void putDrafts(Database& database, const QList<Request>& drafts);
/// Keeps its id, and drops what the camera noted in the image.
void putPhotograph(Database& database, const Photograph& photograph, const QByteArray& image);
/// Copies the photographs that can be read, whose entries are in `journal`, and that `to` lacks.
void copyPhotographs(const Database& from, Database& to, const Journal& journal);
/// Drops what the camera noted in those that version 0.1 added.
void stripPhotographs(Database& database);

QString revision(const Database& database);
/// Throws Fault::Replaced for any other.
void checkRevision(const Database& database, const QString& expected);

Scenario scenario(const Database& database);
Battle start(const Database& database);
QList<Request> drafts(const Database& database);
int entryCount(const Database& database);
BattleSummary summary(const Database& database);
/// At the start, or as soon after as there is one. It has no path, dates or count.
BattleSummary firstSummary(const Database& database);

QList<Entry> entries(const Database& database, int first, int last);
/// The pack that begins with that entry; nothing if there is none that can be read.
QList<Entry> pack(const Database& database, int first);

} // namespace adjutant::tables
