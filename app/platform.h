#pragma once

#include <QString>

#include <cstdio>
#include <functional>
#include <future>

class QObject;

/// What the two programs must do differently on Windows and macOS.
namespace adjutant::platform {

/// Makes the standard streams carry UTF-8 and the same line ends as on every other system.
void prepareConsole();
/// A line from the window's program. Windows gives that no console, so there it is shown in a box, unless redirected.
void sayLastWords(const QString& words, std::FILE* stream);

/// Before a QGuiApplication that paints only into files.
void needNoDisplay();
/// Begins on another thread what Qt would do only once it has a display, and wait for: reading the system's font
/// settings, and connecting to the desktop's message bus. For the main thread, before its application is made.
std::future<void> prepareDesktop();
/// Those in the folder "fonts" beside the program, for a system that does not install them.
void loadCarriedFonts();
/// macOS hands a double-clicked file over as an event, and not as an argument.
void onFileOpened(QObject* receiver, const std::function<void(const QString&)>& open);

} // namespace adjutant::platform
