#include "model/base/json.h"
#include "tests/app/cli.h"

#include <QFile>

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

struct ReportCommand : WithBattle {};

TEST_F(ReportCommand, WritesTheSampleInEveryFormatWithNoDisplay) {
    const QString sample = folder.filePath("sample.adjutant");
    ASSERT_EQ(runCli({"battle", "sample", sample}).status, 0);
    for (const auto& [format, start] : {std::pair("html", "<!DOCTYPE html>"),
                                        {"markdown", "# Plassey"},
                                        {"pdf", "%PDF"},
                                        {"csv", "\xEF\xBB\xBF"
                                                "entry,time"},
                                        {"json", "{"}}) {
        const Ran ran = runCli({"battle", "report", sample, "--format", format});
        EXPECT_EQ(ran.status, 0) << ran.err;
        EXPECT_THAT(ran.out, StartsWith(start));
    }
    EXPECT_EQ(runCli({"battle", "report", sample, "--format", "png", "--output", folder.filePath("a.png")}).status, 0);
    EXPECT_TRUE(QFile::exists(folder.filePath("a-tests.png")));
    const Ran early = runCli({"battle", "report", sample, "--format", "json", "--at", "12"});
    EXPECT_EQ(json::parseObject(early.out.c_str())["entries"].toArray().size(), 12);
}

TEST_F(ReportCommand, RefusesAnUnknownFormatAndToWriteOverTheBattle) {
    EXPECT_EQ(runCli({"battle", "report", path, "--format", "docx"}).status, 2);
    const Ran over = runCli({"battle", "report", path, "--format", "html", "--output", path});
    EXPECT_EQ(over.status, 1);
    EXPECT_THAT(over.err, HasSubstr("is a battle"));
    EXPECT_THAT(runCli({"battle", "report", path, "--format", "markdown"}).out, HasSubstr("Unfinished: Turn 1"));
}

} // namespace
} // namespace adjutant::test
