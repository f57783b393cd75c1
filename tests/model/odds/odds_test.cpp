#include "model/odds/distribution.h"
#include "model/odds/summary.h"
#include "tests/support/model/game.h"

#include <cmath>

namespace adjutant::test {
namespace {

constexpr double rounding = 1e-12;

const Count first{"first", msg("First"), 0, 9999};
const Count second{"second", msg("Second"), 0, 9999};
const Count third{"third", msg("Third"), 0, 9999};

Odds alone(const QString& id, const Fields& facts, const OddsMode& mode = {}) {
    const auto rules = ruleSetOfProcedure(id);
    return oddsAlone(*rules, *rules->findProcedure(ProcedureId(id)), {}, chartsInForce(rules->info().charts), {facts},
                     mode);
}

RulingRun running(const std::function<void(Ruling&)>& step, const Answers& answers = {}) {
    return [=](RunMode mode) {
        const Fields options;
        const Charts charts;
        Ruling ruling(options, charts, answers, mode);
        return ruling.run({}, [&] { step(ruling); });
    };
}

enum class Promise : std::uint8_t { None, After, Before };

/// Three handfuls, each as many as the last one's successes.
std::function<void(Ruling&)> chain(int dice, Promise promise) {
    return [=](Ruling& ruling) {
        int left = dice;
        for (const Count& stage : {first, second, third}) {
            const auto roll = [&] { return ruling.roll(Dice::successes(stage.key, {}, left, 3)); };
            left = ruling.report(stage,
                                 promise == Promise::Before ? rollAfresh(ruling, Matters::Successes, roll) : roll());
            if (promise == Promise::After)
                ruling.dependsOnlyOn({left});
        }
    };
}

void expectSame(const ResultOdds* result, const Distribution& expected) {
    ASSERT_NE(result, nullptr);
    EXPECT_NEAR(result->total(), 1, rounding);
    for (int value = expected.lowest(); value <= expected.highest(); ++value)
        EXPECT_NEAR(result->of(value), expected.at(value), rounding) << value;
}

TEST(Distribution, CountsSuccessesAndTotals) {
    const Distribution heads = Distribution::binomial(4, 0.5);
    EXPECT_DOUBLE_EQ(heads.at(2), 6.0 / 16);
    EXPECT_DOUBLE_EQ(heads.atLeast(3), 5.0 / 16);
    EXPECT_DOUBLE_EQ(heads.atMost(0), 1.0 / 16);
    EXPECT_EQ(heads.at(5), 0);
    EXPECT_NEAR(chanceToPass(Dice::sum("test", {}, 2).atMost(7)), 21.0 / 36, rounding);
    EXPECT_NEAR(Distribution::of(Dice::sum("average", {}, 1, Die::Average)).at(3), 1.0 / 3, rounding);
    EXPECT_EQ(chanceOfAtLeast(7), 0);
}

TEST(Distribution, HoldsAThousandDice) {
    const Distribution many = Distribution::binomial(1000, 5.0 / 6);
    EXPECT_NEAR(many.atLeast(0), 1, rounding);
    EXPECT_NEAR(many.mean(), 5000.0 / 6, 1e-9);
}

TEST(Distribution, ThinsSumsAndSubtracts) {
    const Distribution thinned = Distribution::binomial(9, 0.5).thinned(0.25);
    const Distribution summed = Distribution::binomial(4, 0.125) + Distribution::binomial(5, 0.125);
    for (int count = 0; count <= 9; ++count) {
        EXPECT_NEAR(thinned.at(count), Distribution::binomial(9, 0.125).at(count), rounding);
        EXPECT_NEAR(summed.at(count), thinned.at(count), rounding);
    }
    const Distribution margin = Distribution::of(Dice::sum("a", {})) - Distribution::of(Dice::sum("b", {}, 1, Die::D4));
    EXPECT_EQ(margin.lowest(), -3);
    EXPECT_EQ(margin.highest(), 5);
    EXPECT_NEAR(margin.atLeast(1), 14.0 / 24, rounding);
    EXPECT_NEAR(margin.cappedAt(1).at(1), 14.0 / 24, rounding);
}

TEST(Odds, PromisesSpareRunsAndChangeNothing) {
    QList<int> runs;
    for (const Promise promise : {Promise::None, Promise::After, Promise::Before}) {
        const Odds odds = oddsOfStep(chain(12, promise));
        expectSame(odds.find(first.key), Distribution::binomial(12, 2.0 / 3));
        expectSame(odds.find(second.key), Distribution::binomial(12, 4.0 / 9));
        expectSame(odds.find(third.key), Distribution::binomial(12, 8.0 / 27));
        EXPECT_TRUE(odds.stops.isEmpty());
        runs << odds.runs;
    }
    EXPECT_EQ(runs[0], 455);
    EXPECT_LE(runs[1], 2 * 91);
    EXPECT_LE(runs[2], 3 * 13);
}

TEST(Odds, HundredsOfAttacksTakeAFewRunsEach) {
    const Odds odds = alone(
        "wab.attack", {{"attacks", 200}, {"ws", 4}, {"target-ws", 3}, {"strength", 3}, {"toughness", 3}, {"save", 5}});
    expectSame(odds.find("unsaved"), Distribution::binomial(200, 2.0 / 9));
    EXPECT_LE(odds.runs, 804);
}

TEST(Odds, RollingAfreshForgetsOnlyTheDiceOfItsOwnScope) {
    const Odds odds = oddsOfStep([](Ruling& ruling) {
        int total = 0;
        for (const char* side : {"a", "b"}) {
            const auto scope = ruling.scope(side);
            const int hits = ruling.roll(Dice::successes("hits", {}, 3, 4));
            const auto unsaved = [&] { return hits - ruling.roll(Dice::successes("saves", {}, hits, 5)); };
            total += rollAfresh(ruling, Matters::Failures, unsaved);
        }
        ruling.report(first, total);
    });
    expectSame(odds.find(first.key), Distribution::binomial(6, 1.0 / 3));
}

TEST(Odds, GoOnFromTheDiceAlreadyRolled) {
    Answers answers;
    answers.give(Roll::ofValue(Dice::successes(first.key, {}, 12, 3), 5));
    const Odds odds = oddsOf(running(chain(12, Promise::Before), answers));
    expectSame(odds.find(first.key), Distribution::certain(5));
    expectSame(odds.find(third.key), Distribution::binomial(5, 4.0 / 9));
}

TEST(Odds, BandsAndFacesKeepWhatEachDieShows) {
    const Odds odds = oddsOfStep([](Ruling& ruling) {
        ruling.report(first, ruling.rollInFull(Dice::bands("bands", {}, 5, {4, 5, 6})).bandCounts().at(1));
        ruling.dependsOnlyOn({});
        const QList<int> faces = ruling.rollInFull(Dice::faces("faces", {}, 2)).faces;
        ruling.report(second, faces[0] > faces[1] ? 1 : 0);
    });
    expectSame(odds.find(first.key), Distribution::binomial(5, 1.0 / 6));
    expectSame(odds.find(second.key), Distribution::binomial(1, 15.0 / 36));
}

TEST(Odds, AResultGivenTwiceCountsAsLastGiven) {
    const Odds odds = oddsOfStep([](Ruling& ruling) {
        ruling.report(first, 0);
        ruling.allow(true, playersOwn, {});
        if (ruling.roll(Dice::sum("die", {})) <= 2) {
            ruling.report(first, 1);
            ruling.allow(false, playersOwn, {});
        }
    });
    expectSame(odds.find(first.key), Distribution::binomial(1, 1.0 / 3));
    EXPECT_NEAR(odds.chanceOf("allowed", true), 2.0 / 3, rounding);
}

TEST(Odds, ATieThatIsRolledAgainComesToAnEnd) {
    const Odds odds = oddsOfStep([](Ruling& ruling) {
        int face = 1;
        for (int attempt = 0; face == 1; ++attempt)
            face = ruling.roll(Dice::sum(QString::number(attempt), {}));
        ruling.report(first, face);
    });
    EXPECT_TRUE(odds.stops.isEmpty());
    EXPECT_NEAR(odds.chanceOf(first.key, 6), 0.2, rounding);
}

TEST(Odds, ARulingThatIsTooLargeSaysSoAndKeepsOnlyWhatIsWhole) {
    const Odds odds = oddsOf(running(chain(60, Promise::None)), {.mostRuns = 500});
    EXPECT_EQ(odds.runs, 500);
    ASSERT_TRUE(odds.isTooLarge());
    EXPECT_EQ(odds.stops.last().why.toString(), "This ruling has too many outcomes to count them all");
    expectSame(odds.find(first.key), Distribution::binomial(60, 2.0 / 3));
    EXPECT_EQ(odds.find(third.key), nullptr);

    EXPECT_TRUE(oddsOfStep([](Ruling& ruling) { ruling.roll(Dice::faces("faces", {}, 1000)); }).isTooLarge());
    EXPECT_EQ(oddsOf(running(chain(60, Promise::None)), {.abandoned = [] { return true; }}).runs, 1);
}

TEST(Odds, BadFactsAreRefusedAndMissingOnesAsked) {
    EXPECT_THAT(alone("plassey.rain", {{"weather", 1}}).now.problem.toString().toStdString(),
                testing::HasSubstr("unknown fact “weather”"));
    const Odds odds = alone("plassey.rain", {});
    ASSERT_EQ(odds.stops.size(), 1);
    EXPECT_EQ(odds.stops[0].question->key, "turn");
    EXPECT_EQ(odds.stops[0].chance, 1);
}

TEST(Odds, StopAtABookChartUntilItIsKnown) {
    const Game game("plassey");
    Battle battle = game.battle();
    const Request test{ProcedureId("plassey.morale"), RecordId("m1")};
    const int strength = battle.unit(UnitId("m1")).strength();
    const Odds unknown = oddsInBattle(game.rules(), battle, test, {.interactive = true});
    EXPECT_NEAR(unknown.chanceOf("passed", true), strength / 20.0, rounding);
    EXPECT_EQ(unknown.find("failure"), nullptr);
    ASSERT_EQ(unknown.stops.size(), 1);
    EXPECT_EQ(unknown.stops[0].question->key, "failure");
    EXPECT_NEAR(unknown.stops[0].chance, 1 - strength / 20.0, rounding);

    battle.charts.cells["failed-test"] = {{"1/steady", "shaken"}, {"2/steady", "shaken"}};
    const Odds partly = oddsInBattle(game.rules(), battle, test, {.interactive = true});
    EXPECT_NEAR(partly.chanceOf("failure", "shaken"), 0.1, rounding);
    EXPECT_NEAR(partly.stops.at(0).chance, unknown.stops[0].chance - 0.1, rounding);
}

TEST(Odds, ForecastTheTurnOfTheRain) {
    const auto chances = alone("plassey.rain", {{"turn", 3}}).now.forecasts().at(0).chances;
    const QList<double> expected{1.0 / 6, 10.0 / 36, 60.0 / 216, 240.0 / 1296, 600.0 / 7776, 120.0 / 7776};
    ASSERT_EQ(chances.size(), expected.size());
    for (int later = 0; later < expected.size(); ++later) {
        EXPECT_EQ(chances[later].first.toString(), QString("Turn %1").arg(8 + later));
        EXPECT_NEAR(chances[later].second, expected[later], rounding);
    }
    EXPECT_NEAR(alone("plassey.rain", {{"turn", 12}}).now.forecasts().at(0).chances.at(1).second, 1.0 / 6, rounding);
    EXPECT_FALSE(alone("plassey.rain", {{"turn", 12}, {"already-rained", true}}).now.forecasts);
}

TEST(Odds, ForecastWhoLosesAMeleeAndHowMuch) {
    const OddsSummary summary = summarise(alone("adlg.melee", {{"a-factor", 2}, {"b-factor", 0}}));
    EXPECT_EQ(summary.line.toString(), "A wins: 72%");
    QMap<QString, int> inThirtySix;
    for (const auto& [outcome, chance] : summary.tables.at(1).chances)
        inThirtySix[outcome.toString()] = qRound(chance * 36);
    EXPECT_EQ(inThirtySix, (QMap<QString, int>{{"B loses 4 points", 1},
                                               {"B loses 3 points", 5},
                                               {"B loses 2 points", 9},
                                               {"B loses 1 point", 11},
                                               {"No loss", 4},
                                               {"A loses 1 point", 5},
                                               {"A loses 2 points", 1}}));
}

TEST(OddsSummary, SaysWhatMattersOfEachKindOfRoll) {
    const auto line = [](const QString& id, const Fields& facts) {
        return summarise(alone(id, facts)).line.toString();
    };
    EXPECT_EQ(line("plassey.morale", {{"strength", 7}}), "35% pass");
    EXPECT_EQ(line("plassey.rain", {{"turn", 9}}), "33% chance");
    EXPECT_EQ(line("plassey.rocket", {{"range", 8}}), "Strikes: The target (33%)");
    EXPECT_EQ(line("plassey.wet-powder", {{"turn", 9}}), "Shaken to the end of turn: 12.5 on average");
    EXPECT_EQ(line("wab.attack", {{"attacks", 10}, {"ws", 3}, {"target-ws", 3}, {"strength", 3}, {"toughness", 3}}),
              "Unsaved wounds: 2.5 on average");
    EXPECT_EQ(percent(0.001).toString(), "<1%");
    EXPECT_EQ(percent(0.999).toString(), ">99%");
    EXPECT_EQ(percent(1).toString(), "100%");
}

TEST(OddsSummary, ALongRulingIsGivenOneStepAtATime) {
    const auto blows = [](int dice) {
        return running([dice](Ruling& ruling) {
            for (const char* unit : {"k1-strikes", "m1-strikes", "m2-strikes"}) {
                const auto scope = ruling.scope(unit);
                chain(dice, Promise::None)(ruling);
            }
        });
    };
    const NameOf nameOf = [](const QString& id) { return Text::verbatim(id.toUpper()); };
    EXPECT_EQ(oddsAtTheTable(blows(1), Detail::Charts, nameOf).tables.size(), 9);
    const OddsSummary step = oddsAtTheTable(blows(6), Detail::Charts, nameOf);
    ASSERT_EQ(step.tables.size(), 3);
    EXPECT_EQ(step.tables[2].heading().toString(), "K1: Third · 1.8 on average");
    EXPECT_EQ(step.caveats.at(0).toString(), "This ruling is long, so the odds go only to the end of this step");
    EXPECT_EQ(oddsAtTheTable(blows(6), Detail::Line).line.toString(), "Third: 1.8 on average");
}

TEST(OddsSummary, DrawsThinTailsTogetherAndLosesNothing) {
    const OddsTable table = summarise(oddsOfStep(chain(60, Promise::Before))).tables.at(0);
    EXPECT_EQ(table.chances.first().first.toString(), "≤29");
    EXPECT_EQ(table.chances.last().first.toString(), "≥50");
    EXPECT_EQ(table.note.toString(), "40 on average");
    double total = 0;
    for (const auto& bar : table.chances)
        total += bar.second;
    EXPECT_NEAR(total, 1, rounding);
}

} // namespace
} // namespace adjutant::test
