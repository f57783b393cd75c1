#include "app/platform.h"

#include <QDir>
#include <QFileOpenEvent>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QThread>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif
#ifdef Q_OS_LINUX
#include <dlfcn.h>
#endif
#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#endif

namespace adjutant::platform {
namespace {

class FileOpenFilter : public QObject {
public:
    FileOpenFilter(QObject* parent, std::function<void(const QString&)> open)
        : QObject(parent), open_(std::move(open)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen)
            return false;
        open_(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }

private:
    std::function<void(const QString&)> open_;
};

} // namespace

void prepareConsole() {
#ifdef Q_OS_WIN
    for (std::FILE* stream : {stdin, stdout, stderr})
        if (!_isatty(_fileno(stream))) // a console needs text mode, for Ctrl+Z
            _setmode(_fileno(stream), _O_BINARY);
    // The console outlives the program, so it gets its own code pages back.
    static const struct CodePages {
        UINT input = GetConsoleCP();
        UINT output = GetConsoleOutputCP();
        ~CodePages() {
            SetConsoleCP(input);
            SetConsoleOutputCP(output);
        }
    } earlier;
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
#endif
}

void sayLastWords(const QString& words, std::FILE* stream) {
#ifdef Q_OS_WIN
    if (GetFileType(GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, words.toStdWString().c_str(), L"Adjutant",
                    stream == stdout ? MB_ICONINFORMATION : MB_ICONERROR);
        return;
    }
#endif
    std::fprintf(stream, "%s\n", words.toLocal8Bit().constData());
}

void needNoDisplay() {
#ifndef Q_OS_WIN // which always has one, and whose fonts the offscreen platform cannot see
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
}

std::future<void> prepareDesktop() {
#ifdef Q_OS_LINUX
    QThread::currentThread(); // Qt takes the first thread that it meets for the main one
    return std::async(std::launch::async, [] {
#ifdef QT_DBUS_LIB
        QDBusConnection::sessionBus();
#endif
        // Qt has brought the library in, if it uses it at all.
        if (const auto readFontSettings = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "FcInit")))
            readFontSettings();
        dlopen("libsqlite3.so.0", RTLD_LAZY); // for Qt's driver, if it is the system's
    });
#else
    return {};
#endif
}

void loadCarriedFonts() {
    const QFileInfoList fonts = QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"Inter-*.otf"});
    for (const QFileInfo& font : fonts)
        QFontDatabase::addApplicationFont(font.filePath());
    if (!fonts.isEmpty()) // or the command line would print in the font of the system's dialogs
        QGuiApplication::setFont(QFont("Inter"));
}

void onFileOpened(QObject* receiver, const std::function<void(const QString&)>& open) {
    // Elsewhere the event never comes, and a filter on the application would slow every other.
    if (QGuiApplication::platformName() == "cocoa")
        QCoreApplication::instance()->installEventFilter(new FileOpenFilter(receiver, open));
}

} // namespace adjutant::platform
