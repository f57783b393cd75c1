#include "model/base/write_file.h"
#include "tests/app/cli.h"

namespace adjutant::test {
namespace {

struct ListCommands : testing::Test {
    QTemporaryDir folder;
    QString catalogue = "tests/fixtures/lists/hill-tribes.cat";
    QString system = "tests/fixtures/lists/ancients.gst";
    QJsonObject shown = runCli({"list", "show", catalogue, system, "--rules", "wab", "--json"}).replies().value(0);
};

TEST_F(ListCommands, ShowGivesEntriesWithTheirLimitsAndOptions) {
    EXPECT_EQ(shown["name"].toString(), "Hill tribes");
    EXPECT_EQ(shown["not-read"], QJsonValue(QJsonArray()));
    const QJsonObject warriors = shown["entries"].toArray().at(1).toObject();
    EXPECT_EQ(warriors["points"].toDouble(), 5);
    EXPECT_EQ(warriors["minimum"].toInt(), 1);
    EXPECT_TRUE(warriors["maximum"].isNull());
    EXPECT_EQ(warriors["profile"]["ld"].toInt(), 5);
    EXPECT_EQ(warriors["options"][0]["name"].toString(), "Veterans");
    EXPECT_EQ(warriors["options"][0]["points"].toDouble(), 2);
}

TEST_F(ListCommands, WhatIsConvertedShowsTheSame) {
    for (const char* format : {"json", "csv"}) {
        const QString path = folder.filePath(format);
        ASSERT_EQ(runCli({"list", "convert", system, catalogue, "--rules", "wab", "--format", format, "--output", path})
                      .status,
                  0);
        EXPECT_EQ(runCli({"list", "show", path, "--rules", "wab", "--json"}).replies().value(0), shown);
        EXPECT_EQ(runCli({"list", "convert", path, "--rules", "wab", "--format", "csv", "--output", path}).status, 1);
        EXPECT_THAT(runCli({"list", "show", path, "--rules", "adlg"}).err,
                    testing::HasSubstr("for the rule set “wab”"));
    }
}

TEST_F(ListCommands, ARosterIsPricedAndCheckedByAList) {
    const QString army = folder.filePath("army.csv");
    writeFile(army, "Unit,Models,Equipment\nArmy General,1,\nWarriors,41,\"spear, musician\"\n");
    const QJsonObject checked =
        runCli({"roster", "show", army, "--rules", "wab", "--list", catalogue, system, "--json"}).replies().value(0);
    EXPECT_EQ(checked["points"].toDouble(), 120 + 41 * 6 + 5);
    EXPECT_EQ(checked["verdict"].toString(), "not-legal");
    EXPECT_THAT(checked["checks"][0]["text"].toString().toStdString(), testing::HasSubstr("not 41"));
    EXPECT_EQ(runCli({"roster", "show", army, catalogue, "--rules", "wab"}).status, 2);
}

TEST_F(ListCommands, TheForumsTextHasHiddenUnitsOnlyIfAsked) {
    const QString army = folder.filePath("army.csv");
    writeFile(army, "Unit,Models,Points,Starts hidden\nWarriors,20,100,no\nAmbushers,10,50,yes\n");
    const QStringList convert{"roster", "convert", army, "--rules", "wab", "--format"};
    EXPECT_THAT(runCli(convert + QStringList{"forum"}).out,
                testing::AllOf(testing::HasSubstr("Warriors"), testing::Not(testing::HasSubstr("Ambushers"))));
    EXPECT_THAT(runCli(convert + QStringList{"forum", "--reveal"}).out, testing::HasSubstr("Ambushers"));
    EXPECT_THAT(runCli(convert + QStringList{"text"}).out, testing::HasSubstr("Ambushers"));
}

} // namespace
} // namespace adjutant::test
