#include "model/base/write_file.h"
#include "tests/app/cli.h"

#include <QJsonDocument>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

struct RosterCommands : testing::Test {
    RosterCommands() {
        writeFile(typed, "Unit;Figs;Pts;M;WS;BS;S;T;W;I;A;Ld\n=1+1;9;49,5;5;3;4;3;3;1;3;D3;6\nTotal;9;50\n");
    }

    static QJsonObject shown(const QString& path) {
        return runCli({"roster", "show", path, "--rules", "wab", "--json"}).replies().value(0);
    }

    QTemporaryDir folder;
    QString typed = folder.filePath("Cretans.csv");
};

TEST_F(RosterCommands, ShowGivesUnitsPointsAndWarnings) {
    const QJsonObject army = shown(typed);
    EXPECT_EQ(army["name"].toString(), "Cretans");
    EXPECT_EQ(army["points"].toDouble(), 49.5);
    EXPECT_EQ(army["stated-points"].toDouble(), 50);
    EXPECT_THAT(army["warnings"].toArray().last().toString().toStdString(), HasSubstr("states a total of 50"));
    EXPECT_EQ(QJsonDocument(army["units"][0].toObject()).toJson(QJsonDocument::Compact).toStdString(),
              R"({"command":"Main body","models":9,"name":"=1+1","points":49.5,)"
              R"("profile":{"a":"D3","bs":4,"i":3,"ld":6,"m":5,"s":3,"t":3,"w":1,"ws":3},"tag":"M1"})");
}

TEST_F(RosterCommands, WhatIsConvertedShowsTheSameUnits) {
    for (const char* format : {"json", "csv"}) {
        const QString written = folder.filePath(format);
        ASSERT_EQ(
            runCli({"roster", "convert", typed, "--rules", "wab", "--format", format, "--output", written}).status, 0);
        EXPECT_EQ(shown(written)["units"].toArray(), shown(typed)["units"].toArray());
    }
    EXPECT_THAT(runCli({"roster", "convert", typed, "--rules", "wab", "--format", "pdf"}).out,
                testing::StartsWith("%PDF"));
}

TEST_F(RosterCommands, ThePaperCanBeChosen) {
    const QStringList pdf{"roster", "convert", typed, "--rules", "wab", "--format", "pdf", "--paper"};
    EXPECT_THAT(runCli(pdf + QStringList{"letter"}).out, HasSubstr("/MediaBox [0 0 612"));
    EXPECT_THAT(runCli(pdf + QStringList{"a4"}).out, HasSubstr("/MediaBox [0 0 595"));
    EXPECT_EQ(runCli(pdf + QStringList{"foolscap"}).status, 2);
}

TEST_F(RosterCommands, FailuresNameTheCause) {
    const Ran ontoItself =
        runCli({"roster", "convert", typed, "--rules", "wab", "--format", "text", "--output", typed});
    EXPECT_EQ(ontoItself.status, 1);
    EXPECT_EQ(shown(typed)["points"].toDouble(), 49.5);
    EXPECT_EQ(runCli({"roster", "show", typed}).status, 2);
    writeFile(typed, "Unit,Models\nCretans,some\n");
    const Ran bad = runCli({"roster", "show", typed, "--rules", "wab"});
    EXPECT_EQ(bad.status, 1);
    EXPECT_THAT(bad.err, HasSubstr("Cretans.csv: Row 2, under “Models”"));
}

} // namespace
} // namespace adjutant::test
