#include "app/logging.h"

#include <QFile>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace adjutant {
namespace {

constexpr std::size_t bytesInFile = 1 << 20;
constexpr std::size_t olderFiles = 3;

spdlog::level::level_enum levelOf(QtMsgType type) {
    switch (type) {
    case QtDebugMsg:
        return spdlog::level::debug;
    case QtInfoMsg:
        return spdlog::level::info;
    case QtWarningMsg:
        return spdlog::level::warn;
    case QtCriticalMsg:
        return spdlog::level::err;
    case QtFatalMsg:
        break;
    }
    return spdlog::level::critical;
}

void takeQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    spdlog::log(levelOf(type), "{}", message.toStdString());
}

} // namespace

bool startLogging(const QString& path) {
    // Why Qt gives up, as when there is no display, has to be seen without looking for a file.
    const auto terminal = std::make_shared<spdlog::sinks::stderr_sink_mt>();
    terminal->set_level(spdlog::level::critical);
    const auto logger = std::make_shared<spdlog::logger>("adjutant", terminal);
    logger->flush_on(spdlog::level::info); // no timer, and nothing lost in a crash
    spdlog::set_default_logger(logger);

    // Qt may still speak once spdlog's statics are gone, so this one, made after them, takes the handler off first.
    static const struct Handler {
        ~Handler() { qInstallMessageHandler(nullptr); }
    } handler;
    qInstallMessageHandler(takeQtMessage);

    try {
        logger->sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            QFile::encodeName(path).toStdString(), bytesInFile, olderFiles));
        return true;
    } catch (const spdlog::spdlog_ex& failure) {
        terminal->set_level(spdlog::level::warn);
        spdlog::warn("No diagnostics file: {}", failure.what());
        return false;
    }
}

} // namespace adjutant
