#include "tests/app/cli.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

TEST(OddsCommand, PrintsEachResultAndForecastForPeople) {
    const Ran ran = runCli({"odds", "plassey.rain", "turn=9"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("Needs 5 or more on a D6 · 33% chance"));
    EXPECT_THAT(ran.out, testing::ContainsRegex("Turn 11 +22.2%"));
}

TEST(OddsCommand, NamesAMissingFactAndTheLimit) {
    const Ran missing = runCli({"odds", "plassey.rain"});
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.err, HasSubstr("the fact turn is needed"));
    const Ran huge = runCli({"odds", "wab.randomise-hits", "hits=900", "character=yes", "other-crew=yes", "--json"});
    EXPECT_EQ(huge.status, 1);
    EXPECT_EQ(huge.replies().at(0)["status"], "invalid");
    EXPECT_THAT(huge.err, HasSubstr("the limit is 100000 runs"));
}

TEST(OddsCommand, AnswersInABatchFromTheDiceSoFar) {
    const QByteArray attack =
        R"({"odds": "wab.attack", "facts": {"attacks": 2, "ws": 3, "target-ws": 3, "strength": 3, "toughness": 3})";
    const auto replies = runCli({"batch"}, R"({"odds": "plassey.rain", "facts": {"turn": 10}})"
                                           "\n"
                                           R"({"odds": "plassey.rain"})"
                                           "\n" +
                                               attack + R"(, "dice": [6, 1]})" + "\n" + attack + R"(, "dice": [6]})")
                             .replies();
    ASSERT_EQ(replies.size(), 4);
    EXPECT_EQ(replies[0]["status"], "done");
    EXPECT_EQ(replies[0]["odds"]["needs"]["4"], 1);
    EXPECT_NEAR(replies[0]["odds"]["rain"]["true"].toDouble(), 0.5, 1e-12);
    EXPECT_EQ(replies[1]["status"], "needs");
    EXPECT_EQ(replies[1]["question"]["key"], "turn");
    EXPECT_NEAR(replies[2]["odds"]["unsaved"]["1"].toDouble(), 0.5, 1e-12);
    EXPECT_EQ(replies[3]["message"], "1 die is left over");
}

} // namespace
} // namespace adjutant::test
