#include "app/cli/battle_play.h"
#include "model/base/json.h"
#include "model/base/limits.h"
#include "tests/app/cli.h"
#include "tests/support/model/game.h"
#include "tests/support/model/random_play.h"

#include <algorithm>

namespace adjutant::test {
namespace {

using testing::HasSubstr;

struct BattlePlay : testing::Test {
    Game game{"plassey"};
    Table table{game};

    QJsonObject done(const QByteArray& line) {
        QJsonObject reply = cli::playReply(table, line);
        EXPECT_EQ(reply.value("status").toString(), "done") << json::compact(reply).toStdString();
        return reply;
    }

    void expectNoChange(const QByteArray& line, const QString& status, const std::string& cause) {
        SCOPED_TRACE(line.left(200).toStdString());
        const int entries = game.journal().size();
        const QJsonObject reply = cli::playReply(table, line);
        EXPECT_EQ(reply["status"].toString(), status);
        EXPECT_THAT(json::compact(reply).toStdString(), HasSubstr(cause));
        EXPECT_EQ(reply["phase"].toString(), game.battle().now.phase);
        EXPECT_EQ(game.journal().size(), entries);
        EXPECT_TRUE(game.drafts().isEmpty());
    }

    /// Leaves a morale test due for the matchlockmen.
    QJsonObject maul() {
        return done(R"({"do": "resolve", "procedure": "table.lose", "unit": "M2", "facts": {"amount": 4}})");
    }
};

TEST_F(BattlePlay, NextWaitsForWhatIsDueUnlessItIsSkipped) {
    EXPECT_EQ(maul().value("due"), (QJsonArray{QJsonObject{{"procedure", "plassey.morale"}, {"unit", "m2"}}}));
    expectNoChange(R"({"do": "next"})", "needs", "1 thing is still due");
    EXPECT_EQ(done(R"({"do": "next", "skip": true})").value("due"), QJsonArray());
    EXPECT_EQ(game.journal().entry(2).kind, EntryKind::Skip);
}

TEST_F(BattlePlay, ARulingThatIsIncompleteOrWrongChangesNothing) {
    maul();
    const QByteArray morale = R"({"do": "resolve", "procedure": "plassey.morale", "unit": "m2", )";
    expectNoChange(morale + R"("dice": []})", "needs", R"("die":"d20")");
    expectNoChange(morale + R"("dice": [1, 1]})", "invalid", "1 die is left over");
    expectNoChange(morale + R"("dice": [21]})", "invalid", "21 is not a face");
    expectNoChange(morale + R"("facts": {"mood": 1}})", "invalid", "unknown fact “mood”");
    expectNoChange(R"({"do": "resolve", "procedure": "plassey.rocket", "unit": "m3"})", "needs", "question");
    expectNoChange(R"({"do": "resolve", "procedure": "plassey.morale", "unit": "z9"})", "invalid", "“z9”");
    EXPECT_EQ(done(morale + R"("dice": [1]})").value("due"), QJsonArray());
}

TEST_F(BattlePlay, ABadActionIsNamedAndChangesNothing) {
    expectNoChange(R"({"do": "dance"})", "invalid", "unknown action “dance”");
    expectNoChange(R"({"do": "undo"})", "invalid", "nothing to undo");
    expectNoChange(R"({"do": "next", "skip": "yes"})", "invalid", "skip: expected true or false");
    expectNoChange(R"({"do": "next", "skipp": true})", "invalid", "unknown field “skipp”");
    expectNoChange(R"({"do": "set", "unit": "k1", "field": "strength", "value": -1})", "invalid", "not -1");
    expectNoChange(R"({"do": "set", "unit": "k1", "field": "strength"})", "invalid", "“value” is missing");
    expectNoChange(R"({"do": "set", "unit": "k1", "field": "luck", "value": 1})", "invalid", "unknown field “luck”");
    expectNoChange(R"({"do": "skip"})", "invalid", "Nothing of that kind is due");
    expectNoChange(R"({"do": "star"})", "invalid", "nothing to star");
    expectNoChange(R"({"do": "correct", "entry": 1})", "invalid", "there is no entry 1");
    expectNoChange(R"({"do": "note", "text": ")" + QByteArray(limits::textLength + 1, 'x') + "\"}", "invalid", "10000");
}

TEST_F(BattlePlay, TakesACommandAsSubjectAndAnOverruledResult) {
    const QString command = game.unit("r1").command;
    done(json::compact({{"do", "resolve"}, {"procedure", "table.transfer-command"}, {"subject", command}}));
    EXPECT_EQ(game.unit("r1").side, "eic");

    done(R"({"do": "resolve", "procedure": "plassey.rocket", "unit": "m3", "facts": {"range": 4, "target": "K1"},
             "dice": [1], "overrules": {"hits": "target"}})");
    EXPECT_EQ(game.unit("k1").strength(), 14);
    EXPECT_EQ(game.unit("m3").strength(), 6);
}

TEST_F(BattlePlay, SkipsStarsAndComments) {
    maul();
    expectNoChange(R"({"do": "skip", "unit": "k1"})", "invalid", "Nothing of that kind");
    EXPECT_EQ(done(R"({"do": "skip", "unit": "M2"})").value("entry"), 2);
    done(R"({"do": "star"})");
    done(R"({"do": "note", "text": "Ouch", "entry": 1})");
    EXPECT_TRUE(game.journal().isStarred(2));
    EXPECT_EQ(game.journal().entry(4).targets, QList{1});
    EXPECT_TRUE(game.due().isEmpty());
}

TEST_F(BattlePlay, ACorrectionMovesALossAndKeepsTheLaterDie) {
    maul();
    done(R"({"do": "resolve", "procedure": "plassey.morale", "dice": [2]})");
    expectNoChange(R"({"do": "correct", "entry": 1, "facts": {"amount": 0}})", "invalid", "amount");
    EXPECT_EQ(done(R"({"do": "correct", "entry": 1, "unit": "R2"})").value("reversed"), QJsonArray{2});
    EXPECT_EQ(game.unit("m2").strength(), 10);
    EXPECT_EQ(game.unit("r2").strength(), 6);
    const Entry& retest = game.journal().entries().last();
    EXPECT_EQ(retest.subject, "r2");
    EXPECT_EQ(retest.answers.rolls.value(0).faces, QList{2});
}

TEST_F(BattlePlay, AFactUnderAMistypedScopeIsInvalid) {
    expectNoChange(R"({"do": "resolve", "procedure": "plassey.morale", "unit": "k1", "facts": {"typo/modifier": -3}})",
                   "invalid", "typo/modifier");
    done(R"({"do": "resolve", "procedure": "table.lose", "unit": "k1", "facts": {"amount": 1}})");
    expectNoChange(R"({"do": "correct", "entry": 1, "facts": {"typo/amount": 3}})", "invalid", "typo/amount");
}

TEST_F(BattlePlay, ATypedLineIsAnnouncedAndOneThatGoesWrongLeavesNothing) {
    game.reach(1, "command");
    expectNoChange(R"({"do": "type", "text": "359"})", "invalid", "9 is not a face");
    expectNoChange(R"({"do": "type", "text": "europeans -1"})", "invalid", "K2 Bengal Europeans");
    EXPECT_EQ(done(R"({"do": "type", "text": "35"})")["due"].toArray().size(), 1);
    const QJsonObject reply = done(R"({"do": "type", "text": "2"})");
    EXPECT_THAT(reply["announcement"].toString().toStdString(), HasSubstr("Grant has 2 points"));
    EXPECT_TRUE(reply["slate"].isNull());
}

TEST_F(WithBattle, ShowGivesContactsAndEachSeatsTable) {
    runCli({"battle", "play", path}, R"({"do": "next"}
{"do": "type", "text": "k1 m1"}
{"do": "type", "text": "m2 hide"}
)");
    const QJsonObject state = runCli({"battle", "show", path, "--json"}).replies().first();
    EXPECT_EQ(state["engagements"][0]["contacts"][0],
              QJsonValue(QJsonObject{{"unit", "k1"}, {"enemy", "m1"}, {"edge", "front"}}));
    const auto seenBy = [this](const QString& seat) {
        return runCli({"battle", "show", path, "--table", "--seat", seat, "--json"});
    };
    EXPECT_THAT(seenBy("indian").out, HasSubstr("M2"));
    EXPECT_NE(seenBy("indian").replies().first()["board"], seenBy("eic").replies().first()["board"]);
    EXPECT_EQ(seenBy("eic").replies().first()["board"], seenBy("spectator").replies().first()["board"]);
    EXPECT_THAT(seenBy("france").err, HasSubstr("unknown seat"));
}

/// The line that gives the same answers as an entry; nothing if a total was called out in place of faces.
std::optional<QJsonObject> lineFor(const Entry& entry) {
    QList<int> faces;
    for (const Roll& roll : entry.answers.rolls) {
        if (roll.faces.isEmpty() || roll.source == RollSource::Waived)
            return {};
        faces << roll.faces;
    }
    return QJsonObject{{"do", "resolve"},
                       {"procedure", entry.procedure},
                       {"subject", entry.answers.facts.contains("record") ? RecordId() : entry.subject},
                       {"facts", toJson(entry.answers.facts)},
                       {"overrules", toJson(entry.answers.overrules)},
                       {"dice", json::arrayOf(faces)}};
}

TEST(BattlePlayProperty, TheSameAnswersWriteTheSameEntryAsWhenAskedOneByOne) {
    int compared = 0;
    for (const Scenario& scenario : examples())
        for (int seed = 0; seed < std::max(1, qEnvironmentVariableIntValue("ADJUTANT_SEEDS")); ++seed) {
            Game game(scenario);
            RandomPlayer player(game, seed);
            for (int moves = 0; moves < 200; ++moves) {
                Session typed = game;
                const Move move = player.move();
                if (move != Move::Due && move != Move::Procedure && move != Move::TableAction)
                    continue;
                Entry asked = game.journal().entries().last();
                const auto line = lineFor(asked);
                if (!line || typed.matched({asked.procedure, asked.subject}).due != asked.due)
                    continue;
                // The command line takes dice even for a roll whose result is certain, which the table does not ask.
                const auto lacking =
                    typed.preview({asked.procedure, asked.subject, asked.answers, asked.due}, {}).outcome.dice;
                if (lacking && (lacking->use == DiceUse::Successes
                                    ? lacking->lowest() == lacking->highest()
                                    : lacking->goal.isSet() && lacking->goal.metBy(lacking->lowest()) ==
                                                                   lacking->goal.metBy(lacking->highest())))
                    continue;
                SCOPED_TRACE(scenario.id.toStdString() + ": " + json::compact(*line).toStdString());
                Table table(typed);
                const QJsonObject reply = cli::playReply(table, json::compact(*line));
                ASSERT_EQ(reply["status"].toString(), "done") << json::compact(reply).toStdString();
                asked.time = typed.journal().entries().last().time;
                for (Roll& roll : asked.answers.rolls)
                    roll.source = RollSource::Typed;
                EXPECT_TRUE(typed.journal().entries().last() == asked);
                ++compared;
            }
        }
    EXPECT_GT(compared, 100);
}

} // namespace
} // namespace adjutant::test
