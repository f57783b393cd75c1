#include "model/base/error.h"
#include "model/base/file_name.h"
#include "model/base/key_names.h"
#include "model/base/write_file.h"

#include <QDir>
#include <QTemporaryDir>
#include <gmock/gmock.h>

#include <thread>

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

TEST(Threads, AThreadsOwnVariablesLastUntilTheirDestructorsHaveRun) {
    static std::string seen;
    struct Witness {
        std::array<char, 8> word{"intact"};
        ~Witness() {
            const std::vector<std::string> litter(100, std::string(sizeof(Witness) * 2, 'x')); // takes what was freed
            seen.assign(word.data(), word.size() - 2);
        }
    };
    std::thread([] {
        thread_local const Witness witness;
        EXPECT_EQ(witness.word[0], 'i');
    }).join();
    EXPECT_EQ(seen, "intact");
}

TEST(KeyNames, AMacHasItsOwn) {
    EXPECT_EQ(withMacKeys("Ctrl+Z or Alt+Up", "Ctrl+Z ou Alt+Haut"), "⌘Z ou ⌥Haut");
    EXPECT_EQ(withMacKeys("PgDown##key", "Page suiv."), "fn+↓");
}

} // namespace
} // namespace adjutant
