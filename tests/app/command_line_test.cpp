#include "app/logging.h"
#include "model/base/json.h"
#include "model/base/limits.h"
#include "model/dice/dice_source.h"
#include "model/storage/battle_file.h"
#include "tests/app/cli.h"
#include "tests/support/model/files.h"
#include "tests/support/model/pattern.h"

#include <QDir>
#include <QRegularExpression>
#include <spdlog/spdlog.h>

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

void expectRefused(const QStringList& arguments, int status, const std::string& cause) {
    SCOPED_TRACE(arguments.join(u' ').toStdString());
    const Ran ran = runCli(arguments);
    EXPECT_EQ(ran.status, status);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr(cause));
}

TEST(CommandLine, EveryCommandHasHelpAndAVersion) {
    const Ran overview = runCli({"--help"});
    EXPECT_EQ(overview.status, 0);
    QStringList names{"battle"};
    const QRegularExpression usage("\n  adjutant-cli ([a-z -]*[a-z])");
    for (const auto& match : usage.globalMatch(QString::fromStdString(overview.out)))
        names << match.captured(1);
    EXPECT_THAT(names, testing::IsSupersetOf({"rules", "resolve", "batch", "battle new", "battle recover"}));
    for (const QString& name : std::as_const(names)) {
        const Ran help = runCli(name.split(u' ') << "--help");
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, HasSubstr("adjutant-cli " + name.toStdString()));
        EXPECT_THAT(runCli(name.split(u' ') << "--version").out, hasPattern(R"(^adjutant-cli [0-9.]+\n\z)"));
    }
}

TEST(CommandLine, WrongUsageExitsWithTwo) {
    expectRefused({}, 2, "a command is needed");
    expectRefused({"fight"}, 2, "unknown command “fight”");
    expectRefused({"battle", "lose"}, 2, "unknown command “battle lose”");
    expectRefused({"resolve"}, 2, "an argument is missing");
    expectRefused({"rules", "plassey", "more"}, 2, "unexpected argument “more”");
    expectRefused({"rules", "--colour"}, 2, "colour");
    expectRefused({"resolve", "plassey.rocket", "7"}, 2, "expected FACT=VALUE");
    expectRefused({"resolve", "plassey.rocket", "--dice", "1", "--seed", "1"}, 2, "not both");
    expectRefused({"battle", "new", "never-made"}, 2, "--example is missing");
}

TEST(CommandLine, BadInputExitsWithOneAndNamesTheCause) {
    expectRefused({"rules", "chess"}, 1, "unknown rule set “chess”");
    expectRefused({"resolve", "plassey.cannon"}, 1, "unknown procedure “plassey.cannon”");
    expectRefused({"resolve", "plassey.rocket"}, 1, "the fact range is needed");
    expectRefused({"resolve", "plassey.rocket", "rang=4"}, 1, "unknown fact “rang”");
    expectRefused({"resolve", "plassey.rocket", "range=far"}, 1, "range: expected a number");
    expectRefused({"resolve", "plassey.rocket", "range=4", "--option", "snow"}, 1, "unknown option “snow”");
    expectRefused({"resolve", "plassey.rocket", "range=4", "--dice", "7"}, 1, "7 is not a face of a D6");
    expectRefused({"resolve", "plassey.rocket", "range=4", "--dice", "1,1"}, 1, "1 die is left over");
    expectRefused({"resolve", "plassey.rocket", "range=4", "--dice", ""}, 1, "more dice are needed");
}

TEST(CommandLine, ResolvesForPeopleAndForPrograms) {
    const QStringList shot{"resolve", "plassey.rocket", "range=7,5", "--dice", "2"};
    EXPECT_THAT(runCli(shot).out, testing::AllOf(HasSubstr("P1  Published"), HasSubstr("Its nearest friend")));
    const QJsonObject reply = runCli(QStringList{"--json"} + shot).replies().value(0);
    EXPECT_EQ(reply["result"]["hits"].toString(), "nearest-friend");
    EXPECT_EQ(reply["reasons"][0]["origin"].toString(), "published");

    const QStringList seeded{"resolve", "plassey.rocket", "range=4", "--seed", "9", "--json"};
    EXPECT_EQ(runCli(seeded).replies().value(0).value("dice"), QJsonArray{Roller(9).face(Die::D6)});
}

TEST(CommandLine, ListsEveryRuleSetWithItsProceduresAndFacts) {
    EXPECT_EQ(runCli({"rules", "--json"}).replies().value(0).value("rule-sets").toArray().size(), ruleSetIds().size());
    EXPECT_THAT(runCli({"rules", "plassey"}).out,
                testing::AllOf(HasSubstr("plassey.rocket"), HasSubstr("range=0 to 999"), HasSubstr("table.lose")));
}

TEST(CommandLine, ABatchAnswersEachLineInOrderWhateverCameBefore) {
    const QByteArray rocket = R"({"resolve": "plassey.rocket", )";
    const QList<std::pair<QByteArray, std::string>> lines{
        {"\xef\xbb\xbf" + rocket + R"("facts": {"range": 12}, "dice": []})" + '\r', R"("allowed":false)"},
        {"\n{", "not JSON"},
        {"[1]", "expected a JSON object"},
        {"{}", "a request needs one of these fields"},
        {QByteArray(100, '['), "limit of 64"},
        {QByteArray(limits::fileBytes + 1, 'x'), "limit of 32 MB"},
        {rocket + R"("fact": {}})", "unknown field “fact”"},
        {rocket + R"("facts": {"range": "4"}})", "range: expected a number"},
        {rocket + R"("facts": {"range": 4}, "dice": [2.5]})", "dice: expected a whole number"},
        {rocket + R"("facts": {"range": 4}, "overrules": {"hit": "self"}})", "no result “hit”"},
        {rocket + R"("facts": {}})", R"("key":"range")"},
        {rocket + R"("facts": {"range": 4}, "dice": []})", R"("kind":"dice")"},
        {rocket + R"("facts": {"range": 4}})", R"("status":"done")"}};
    QByteArrayList input;
    for (const auto& line : lines)
        input << line.first;
    const Ran ran = runCli({"batch"}, input.join('\n'));
    EXPECT_EQ(ran.status, 0);
    const QList<QJsonObject> replies = ran.replies();
    ASSERT_EQ(replies.size(), lines.size());
    for (qsizetype index = 0; index < lines.size(); ++index)
        EXPECT_THAT(json::compact(replies[index]).toStdString(), HasSubstr(lines[index].second));
}

using BattleCommands = WithBattle;

TEST_F(BattleCommands, NewTakesOptionsAndNeverOverwrites) {
    const QString dry = folder.filePath("dry é.adjutant");
    EXPECT_EQ(runCli({"battle", "new", dry, "--example", "plassey", "--option", "rain=no"}).status, 0);
    expectRefused({"battle", "new", dry, "--example", "plassey"}, 1, "already exists");
    EXPECT_EQ(readBattle(dry).journal.battle().options.value("rain"), Value(false));

    const QString never = folder.filePath("never");
    expectRefused({"battle", "new", never, "--example", "waterloo"}, 1, "unknown example “waterloo”");
    expectRefused({"battle", "new", never, "--example", "plassey", "--option", "snow"}, 1, "unknown option");
    expectRefused({"battle", "show", never}, 1, "there is no such file");
    EXPECT_FALSE(QFile::exists(never));
}

TEST_F(BattleCommands, ShowIsTheSameAfterAnUndoInALaterRun) {
    const QStringList show{"battle", "show", path, "--json"};
    const std::string before = runCli(show).out;
    runCli({"battle", "play", path}, R"({"do": "set", "unit": "K1", "field": "strength", "value": 7})");
    const Ran changed = runCli(show);
    EXPECT_EQ(changed.replies().at(0)["units"][0]["strength"].toInt(), 7);
    EXPECT_EQ(runCli(show + QStringList{"--at", "0"}).out, before);

    runCli({"battle", "play", path}, R"({"do": "undo"})");
    EXPECT_EQ(runCli(show).out, before);
    EXPECT_EQ(runCli(show + QStringList{"--at", "1"}).out, changed.out);
    expectRefused(show + QStringList{"--at", "3"}, 1, "there is no entry 3");
}

TEST_F(BattleCommands, ShowsNamesAsTypedAndMasksHiddenUnits) {
    {
        OpenBattle open = openBattle(path);
        open.session.set(RecordId("k1"), "name", "<b>50%1 & {x}");
        open.session.set(RecordId("m1"), "name", "Ambushers");
        open.session.set(RecordId("m1"), "hidden", true);
        open.session.note("\x1b[2J");
    }
    for (const QStringList& flags : {QStringList(), QStringList{"--json"}}) {
        const QStringList show = QStringList{"battle", "show", path} + flags;
        EXPECT_THAT(runCli(show).out,
                    testing::AllOf(HasSubstr("<b>50%1 & {x}"), Not(HasSubstr("Ambushers")), Not(HasSubstr("\x1b"))));
        EXPECT_THAT(runCli(show + QStringList{"--reveal"}).out, HasSubstr("Ambushers"));
    }
}

TEST_F(BattleCommands, CopiesAndRecovers) {
    runCli({"battle", "play", path}, R"({"do": "note", "text": "first"}
                                        {"do": "note", "text": "second"})");
    EXPECT_EQ(runCli({"battle", "copy", path, folder.filePath("early"), "--at", "1"}).status, 0);
    EXPECT_EQ(readSummary(folder.filePath("early")).entries, 1);

    overwrite(path, bytesOf(path).replace("second", "secant"));
    expectRefused({"battle", "play", path}, 1, "this file is damaged");
    expectRefused({"battle", "copy", path, folder.filePath("copy")}, 1, "battle recover");
    const QJsonObject reply = runCli({"battle", "recover", path, folder.filePath("new"), "--json"}).replies().value(0);
    EXPECT_EQ(reply["recovered"].toInt(), 1);
    EXPECT_EQ(reply["lost"].toArray(), QJsonArray{2});
}

TEST(Logging, TakesQtsMessagesRotatesAndKeepsOffStandardOutput) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("logs/adjutant.log");
    testing::internal::CaptureStdout();
    EXPECT_TRUE(startLogging(path));
    for (int line = 0; line < 6000; ++line)
        spdlog::info(std::string(1000, '.'));
    qWarning("from Qt, with {braces}");
    qInstallMessageHandler(nullptr);
    EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
    EXPECT_TRUE(bytesOf(path).replace("\r\n", "\n").endsWith("[warning] from Qt, with {braces}\n"));
    EXPECT_EQ(QDir(folder.filePath("logs")).entryList(QDir::Files).size(), 4);
}

TEST(Logging, FallsBackToStandardErrorOnABadPath) {
    const QTemporaryDir folder;
    overwrite(folder.filePath("file"), "not a folder");
    testing::internal::CaptureStderr();
    EXPECT_FALSE(startLogging(folder.filePath("file/adjutant.log")));
    qWarning("still heard");
    qInstallMessageHandler(nullptr);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("still heard"));
}

} // namespace
} // namespace adjutant::test
