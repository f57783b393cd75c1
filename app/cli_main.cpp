#include "app/cli/program.h"
#include "app/platform.h"
#include "model/base/language.h"

#include <QGuiApplication>

#include <iostream>
#include <memory>

int main(int argc, char** argv) {
    using namespace adjutant;
    platform::prepareConsole();
    QStringList arguments;
    for (int index = 1; index < argc; ++index)
        arguments << QString::fromLocal8Bit(argv[index]);

    int ownCount = 1; // Qt would take arguments such as --style for itself
    std::unique_ptr<QCoreApplication> application;
    if (cli::needsFonts(arguments)) {
        platform::needNoDisplay();
        application = std::make_unique<QGuiApplication>(ownCount, argv);
        platform::loadCarriedFonts();
    } else {
        application = std::make_unique<QCoreApplication>(ownCount, argv);
    }
    QCoreApplication::setApplicationVersion(ADJUTANT_VERSION);
    useLanguage();
    std::ios::sync_with_stdio(false);
    return cli::run(arguments, {std::cin, std::cout, std::cerr});
}
