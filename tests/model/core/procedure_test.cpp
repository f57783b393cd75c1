#include "model/dice/dice_source.h"
#include "model/procedure/ruling.h"
#include "tests/support/model/game.h"

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Status = Outcome::Status;

enum class Ground : std::uint8_t { Open, Wood };

constexpr Cite cite{"T1", Origin::Published};
const Count nerve{"nerve", msg("Nerve"), 2, 10};
const YesNo shaken{"shaken", msg("Shaken")};
const Measure range{"range", msg("Range"), 0, 48};
const Choice<Ground> ground{"ground", msg("Ground"), {{"open", msg("In the open")}, {"wood", msg("In a wood")}}};
const Picks friends = Picks{"friends", msg("Friends")}.among({{"k1", msg("Foot")}, {"k2", msg("Guns")}});
const YesNo passed{"passed", msg("Passed")};
const Count fled{"fled", msg("Flees"), 0, 6};
const Dice testDice = Dice::sum("test", msg("Test"), 2);

void testNerve(Ruling& ruling) {
    int score = ruling.figure(cite, ruling.ask(nerve), nerve.label);
    if (ruling.assume(shaken))
        score += ruling.modifier(cite.reading(), -1, shaken.label);
    score += ruling.ownModifier();
    if (!ruling.report(passed, ruling.test(testDice.atMost(score))))
        ruling.report(fled, ruling.roll(Dice::sum("flight", msg("Flight"))));
}

Outcome run(const Answers& answers, RunMode mode = {}, const std::function<void(Ruling&)>& procedure = testNerve,
            const Charts& charts = {}) {
    const Fields options;
    Ruling ruling(options, charts, answers, mode);
    return ruling.run({nerve, shaken, range, ground, friends}, [&] { procedure(ruling); });
}

TEST(Question, ReadsTypedAnswers) {
    EXPECT_EQ(shaken.parse(" Yes "), Value(true));
    EXPECT_EQ(shaken.parse("off"), Value(false));
    EXPECT_EQ(range.parse("7,5"), Value(7.5));
    EXPECT_EQ(Ruling::modifierFact().parse("−2"), Value(-2));
    EXPECT_EQ(ground.parse("WOOD"), Value("wood"));
    EXPECT_EQ(friends.parse("K2, k1 k2"), Value(QStringList{"k2", "k1"}));
}

TEST(Question, RefusesByNameWhatDoesNotFit) {
    EXPECT_EQ(errorOf([] { nerve.checked(11); }), "nerve: expected a whole number from 2 to 10, not 11");
    EXPECT_THAT(errorOf([] { nerve.checked(2.5); }), HasSubstr("not 2.5"));
    EXPECT_THAT(errorOf([] { nerve.checked("7"); }), HasSubstr("not “7”"));
    EXPECT_THAT(errorOf([] { range.parse("nan"); }), HasSubstr("range: expected a number from 0 to 48"));
    EXPECT_EQ(errorOf([] { shaken.checked(1); }), "shaken: expected true or false, not 1");
    EXPECT_EQ(errorOf([] { ground.parse("marsh"); }), "ground: expected one of open, wood, not “marsh”");
    EXPECT_THAT(errorOf([] { friends.parse("k1 k9"); }), HasSubstr("not “k9”"));
    EXPECT_THAT(errorOf([] { Words("name", {}).checked(QString(10001, u'x')); }), HasSubstr("limit of 10000"));
}

TEST(Question, DescribesAnswersAndFallsBackOnDefaults) {
    EXPECT_EQ(ground.describe("wood").toString(), "In a wood");
    EXPECT_EQ(friends.describe(QStringList{"k1", "k2"}).toString(), "Foot and Guns");
    EXPECT_EQ(Ruling::modifierFact().describe(2).toString(), "+2");
    EXPECT_TRUE(nerve.fallback.isNone());
    EXPECT_EQ(ground.withDefault(Ground::Wood).in({}), Ground::Wood);
    EXPECT_EQ(ground.withDefault(Ground::Wood).in({{"ground", "open"}}), Ground::Open);
}

TEST(Ruling, StopsAtEachThingThatItNeedsThenShowsItsWorking) {
    Answers answers;
    EXPECT_EQ(run(answers).question.value().key, "nerve");
    answers.facts = {{"nerve", 8}, {"shaken", true}, {"modifier", -2}};
    const Dice asked = run(answers).dice.value();
    EXPECT_EQ(asked, testDice.atMost(5));
    answers.give(Roll::ofValue(asked, 9));
    const Outcome failed = run(answers);
    EXPECT_EQ(failed.verdicts.last().text.toString(), "fails by 4");
    answers.give(Roll::ofValue(failed.dice.value(), 3));

    const Outcome done = run(answers);
    EXPECT_TRUE(done.isDone());
    EXPECT_EQ(done.resultFields(), (Fields{{"passed", false}, {"fled", 3}}));
    EXPECT_THAT(done.answered, ElementsAre("nerve", "shaken", "modifier", "test", "flight"));
    EXPECT_THAT(done.reasons, ElementsAre(Reason{"T1", Origin::Published, nerve.label, Text::number(8)},
                                          Reason{"T1", Origin::Reading, shaken.label, Text::number(-1)},
                                          testing::Field(&Reason::origin, Origin::House)));
    EXPECT_EQ(answersFromJson(toJson(answers)), answers);

    answers.forget("test");
    EXPECT_EQ(run(answers).dice.value().key, "test");
}

TEST(Ruling, ADefaultIsOfferedAtTheTableAndTakenElsewhere) {
    const auto asksGround = [](Ruling& ruling) { ruling.report(ground, ruling.ask(ground.withDefault(Ground::Wood))); };
    EXPECT_EQ(run({}, {}, asksGround).result("ground"), Value("wood"));
    EXPECT_EQ(run({}, {.interactive = true}, asksGround).question.value().fallback, Value("wood"));
}

TEST(Ruling, BadFactsAreInvalidOnTheCommandLineAndAskedAgainAtTheTable) {
    EXPECT_THAT(run({{{"nerv", 8}}}).problem.toString().toStdString(), HasSubstr("unknown fact “nerv” (known: nerve,"));
    EXPECT_EQ(run({{{"nerve", 8}, {"range", 99}}}).status, Status::Invalid);
    EXPECT_EQ(run({{{"nerve", 11}}}, {.interactive = true}).question.value().key, "nerve");
}

TEST(Ruling, WhatIsKnownIsNotAskedButAnAnswerWins) {
    const auto knowing = [](Ruling& ruling) {
        ruling.know(nerve, 6);
        testNerve(ruling);
    };
    EXPECT_EQ(run({}, {.interactive = true}, knowing).dice.value().goal.score, 6);
    EXPECT_EQ(run({{{"nerve", 9}}}, {.interactive = true}, knowing).dice.value().goal.score, 9);
}

TEST(Ruling, GoesOnFromAnOverruledResult) {
    Answers answers{{{"nerve", 8}}, {Roll::ofValue(testDice, 12)}, {{"passed", true}}};
    const Outcome outcome = run(answers);
    EXPECT_TRUE(outcome.isDone());
    EXPECT_TRUE(outcome.results.at(0).overruled);
    EXPECT_EQ(outcome.reasons.last().text.toString(), "Overruled. Passed: Yes");
    EXPECT_EQ(outcome.reasons.last().origin, Origin::House);
    answers.overrules["passed"] = 3;
    EXPECT_EQ(run(answers).status, Status::Invalid);
}

TEST(Ruling, AWaivedTestPassesWhateverItNeeded) {
    EXPECT_EQ(run({{{"nerve", 2}, {"shaken", true}}, {Roll::waived(testDice)}}).result("passed"), Value(true));
}

TEST(Ruling, ScopesKeepARepeatedStepApart) {
    GivenFaces faces({1, 1, 6, 6, 2});
    const Outcome outcome = run({{{"a/nerve", 5}, {"b/nerve", 5}}}, {.dice = &faces}, [](Ruling& ruling) {
        for (const char* side : {"a", "b"}) {
            const auto scope = ruling.scope(side);
            testNerve(ruling);
        }
        ruling.report(fled, ruling.roll(Dice::sum("no dice", {}, 0)));
    });
    EXPECT_EQ(outcome.resultFields(), (Fields{{"a/passed", true}, {"b/passed", false}, {"b/fled", 2}, {"fled", 0}}));
}

Chart chartOf(const QString& id, Origin origin, const Fields& defaults) {
    return {.id = ChartId(id), .origin = origin, .cell = fled, .defaults = defaults};
}

const QList<Chart> charts{chartOf("base", Origin::Base, {{"foot", 2}, {"horse", 3}}),
                          chartOf("book", Origin::Book, {})};

TEST(Charts, ARulingSaysWhenItUsesAChangedFigure) {
    const Charts own = chartsInForce(charts, {{"base", {{"foot", 2}, {"horse", 5}}}, {"book", {{"foot", 1}}}});
    EXPECT_THAT(own.houseCells, ElementsAre("base:horse"));
    const auto reading = [&](const char* row) {
        return run(
            {}, {}, [row](Ruling& ruling) { ruling.report(fled, ruling.chart(ChartId("base"), row).toInt()); }, own);
    };
    EXPECT_TRUE(reading("foot").reasons.isEmpty());
    EXPECT_EQ(reading("horse").result("fled"), Value(5));
    EXPECT_EQ(reading("horse").reasons.at(0).origin, Origin::House);
    EXPECT_THAT(reading("ships").problem.toString().toStdString(), HasSubstr("no figure for “ships”"));
    EXPECT_THAT(errorOf([] { chartsInForce(charts, {{"base", {{"foot", 7}}}}); }), HasSubstr("from 0 to 6"));
}

TEST(Charts, ABookFigureIsAskedForAndNeverMadeUp) {
    const auto reading = [](Ruling& ruling) { ruling.report(fled, ruling.fromBook(fled, ChartId("book"), "foot")); };
    const Outcome unknown = run({}, {}, reading, chartsInForce(charts));
    EXPECT_EQ(unknown.status, Status::Needs);
    EXPECT_TRUE(unknown.question.value().fallback.isNone());
    const Charts entered = chartsInForce(charts, {{"book", {{"foot", 4}}}});
    EXPECT_EQ(run({}, {.interactive = true}, reading, entered).result("fled"), Value(4));
}

} // namespace
} // namespace adjutant::test
