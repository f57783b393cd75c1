#pragma once

#include "model/storage/database.h"

/// The tables of the library, taken all together. Callers hold the transaction of whatever is written to.
namespace adjutant::tables {

const Format& libraryFormat();

/// Reads every record, and throws a FileError unless all are whole.
void checkLibrary(const Database& library);
/// Whether it has more than settings and a list of battles.
bool holdsWork(const Database& library);
/// Replaces all that `to` holds.
void copyLibrary(const Database& from, Database& to);

struct LibraryLosses {
    QStringList names;
    bool allNamed = true; ///< false if some records could not even be found
};

/// Fills an empty library with every record that can be read.
LibraryLosses salvageLibrary(const Database& damaged, Database& to);

} // namespace adjutant::tables
