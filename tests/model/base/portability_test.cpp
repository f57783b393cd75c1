#include "model/base/error.h"
#include "model/base/file_name.h"
#include "model/base/key_names.h"
#include "model/base/write_file.h"

#include <QDir>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace adjutant {
namespace {

TEST(FileNames, ATitleBecomesANameThatEverySystemTakes) {
    const QList<std::pair<QString, QString>> cases{{"Łódź: who won?", "Łódź who won"}, {"nul", "nul_"},
                                                   {"CON.1757", "CON_.1757"},          {"Com1 ", "Com1_"},
                                                   {"Conquest", "Conquest"},           {"..Zama..", "Zama"}};
    for (const auto& [title, name] : cases) {
        EXPECT_EQ(portableFileName(title), name);
        EXPECT_TRUE(faultOnWindows(name + ".adjutant").isEmpty());
    }
}

TEST(FileNames, WhatWindowsRefusesIsExplained) {
    EXPECT_EQ(faultOnWindows("aux.adjutant").toString(), "Windows keeps the name aux for a device");
    EXPECT_TRUE(faultOnWindows("who?.adjutant").toString().contains("none of"));
    EXPECT_TRUE(faultOnWindows("turn:2.pdf").toString().contains("none of"));
    EXPECT_TRUE(faultOnWindows("report.").toString().contains("no dot or space"));
}

TEST(FileNames, AnExportIsRefusedOnlyWhereTheSystemRefusesIt) {
    const QTemporaryDir folder;
#ifdef Q_OS_WIN
    EXPECT_THROW(writeFile(folder.filePath("nul.csv"), "a"), Error);
    EXPECT_THROW(writeFile(folder.filePath("turn:2.csv"), "a"), Error);
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
#else
    writeFile(folder.filePath("nul.csv"), "a");
    EXPECT_EQ(QFileInfo(folder.filePath("nul.csv")).size(), 1);
#endif
}

TEST(KeyNames, AMacHasItsOwn) {
    EXPECT_EQ(withMacKeys("Ctrl+Z or Alt+Up", "Ctrl+Z ou Alt+Haut"), "⌘Z ou ⌥Haut");
    EXPECT_EQ(withMacKeys("PgDown##key", "Page suiv."), "fn+↓");
}

} // namespace
} // namespace adjutant
