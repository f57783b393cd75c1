#pragma once

#include "app/cli/subcommand.h"

namespace adjutant::cli {

/// Runs a command line, given without the program's name. Returns 0 when done, 1 for bad input or a failure, and 2
/// for wrong usage.
int run(const QStringList& arguments, Console console);

/// Whether it needs a QGuiApplication, which is slow to start.
bool needsFonts(const QStringList& arguments);

} // namespace adjutant::cli
