#include <QApplication>
#include <gtest/gtest.h>
#include <spdlog/spdlog.h>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "en_GB.UTF-8");
    qputenv("LANGUAGE", "en_GB");
    qputenv("ADJUTANT_LOOPBACK_ONLY", "1");
    spdlog::set_level(spdlog::level::off);
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
