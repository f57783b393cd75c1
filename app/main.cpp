#include "app/logging.h"
#include "app/platform.h"
#include "model/army/army_face.h"
#include "model/base/language.h"
#include "model/rules/registry.h"
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "widgets/table/lettering.h"
#include "widgets/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QFontDatabase>
#include <QMessageBox>
#include <QScreen>
#include <QStyleHints>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <future>
#include <span>

using namespace adjutant;

namespace {

/// The first frame need not wait for the icon to be read and scaled.
constexpr std::chrono::milliseconds iconDelay{200};

struct Arguments {
    QString file;
    QString example;
    QString library;
};

/// For last words, said before the window's application exists.
QString inUsersLanguage(const Text& text) {
    int count = 0;
    const QCoreApplication console(count, nullptr);
    useLanguage();
    return text.toString();
}

[[noreturn]] void stop(const Text& message, int status) {
    platform::sayLastWords("adjutant: " + inUsersLanguage(message), stderr);
    std::exit(status);
}

/// Before there is a window, so that --help and a wrong argument need no display.
Arguments readArguments(std::span<char*> given) {
    QStringList all;
    for (const char* argument : given)
        all << QString::fromLocal8Bit(argument);
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption("example", {}, "ID"), QCommandLineOption("library", {}, "PATH"),
                       QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    if (!parser.parse(all) || parser.positionalArguments().size() > 1)
        stop(parser.errorText().isEmpty() ? msg("one battle at a time") : Text::verbatim(parser.errorText()), 2);
    if (parser.isSet("help") || parser.isSet("version")) {
        const Text help = msg("Usage: adjutant [FILE.adjutant] [--example ID] [--library PATH]\n\n"
                              "A table-side assistant for historical miniature wargames.\n\n"
                              "  FILE.adjutant   go on with this battle\n"
                              "  --example ID    start an example battle; adjutant-cli rules lists them\n"
                              "  --library PATH  use this library of armies, and keep new battles beside it");
        platform::sayLastWords(parser.isSet("help") ? inUsersLanguage(help) : "adjutant " ADJUTANT_VERSION, stdout);
        std::exit(0);
    }
    return {parser.positionalArguments().value(0), parser.value("example"), parser.value("library")};
}

void fitToScreen(QWidget& window) {
    const QSize room = window.screen()->availableSize();
    window.resize(window.size().boundedTo(room));
    // Windows adds the title bar to that, and would leave the keypad behind the task bar.
    constexpr int frameHeight = 40;
    if (QApplication::platformName() == "windows" && window.height() + frameHeight > room.height())
        window.setWindowState(Qt::WindowMaximized);
}

int run(const Arguments& arguments) {
    ReadAhead ahead = arguments.file.isEmpty() ? ReadAhead() : ReadAhead(arguments.file, ui::loadTypefaces);
    const std::unique_ptr<Library> library = Library::openAnyhow(arguments.library);
    startLogging(QFileInfo(library->path()).absolutePath() + "/logs/adjutant.log");
    ui::MainWindow window(*library);
    fitToScreen(window);
    const auto begin = [&] {
        if (!arguments.file.isEmpty())
            window.openBattle(arguments.file, std::exchange(ahead, {}));
        else if (!arguments.example.isEmpty())
            window.startBattle(example(arguments.example));
    };
    // Home is not built on the way to a battle. If that fails, it is tried again over Home, which shows why.
    begin();
    if (!window.playing()) {
        window.showHome();
        begin();
    }
    window.show();
    platform::onFileOpened(&window, [&](const QString& path) { window.openBattle(path); });
    QTimer::singleShot(iconDelay, [] { QApplication::setWindowIcon(QIcon(":/icons/adjutant.png")); });
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    const Arguments arguments = readArguments({argv, static_cast<std::size_t>(argc)});
    try {
        if (!arguments.example.isEmpty())
            example(arguments.example);
    } catch (const Error& error) {
        stop(error.text(), 1);
    }
    [[maybe_unused]] const auto desktop = platform::prepareDesktop();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Adjutant");
    QApplication::setDesktopFileName("adjutant");
    QApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls); // macOS would skip buttons
    platform::loadCarriedFonts();
    // Listing the fonts takes as long as reading a battle, so the two go on together.
    [[maybe_unused]] const auto fonts = std::async(std::launch::async, [] { QFontDatabase::families(); });
    useLanguage();
    try {
        return run(arguments);
    } catch (const Error& error) {
        std::fprintf(stderr, "adjutant: %s\n", error.what());
        QMessageBox box(QMessageBox::Critical, "Adjutant", error.text().toString());
        box.setTextFormat(Qt::PlainText);
        if (QApplication::platformName() != "offscreen")
            box.exec();
        return 1;
    }
}
