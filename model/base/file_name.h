#pragma once

#include "model/base/text.h"

namespace adjutant {

/// A title without what Linux, Windows or macOS would refuse in a file's name, since files are sent about. It may come
/// out empty.
QString portableFileName(QString title);

/// Why Windows would not make a file of this name, or would make something else; empty if it would.
Text faultOnWindows(const QString& fileName);
/// The same for the system that this runs on, and for a whole path.
Text faultOfFileName(const QString& path);

/// For a file whose name starts with a dot, which is not enough on Windows.
void hideDotFile(const QString& path);

} // namespace adjutant
