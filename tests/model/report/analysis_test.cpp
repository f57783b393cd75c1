#include "model/battle/play_face.h"
#include "model/battle/table_actions.h"
#include "model/report/campaign.h"
#include "model/report/figures.h"
#include "model/report/log_filter.h"
#include "model/report/sample.h"
#include "model/storage/army_record.h"
#include "tests/support/model/game.h"
#include "tests/support/model/pattern.h"

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void lose(Game& game, const QString& unit, int amount) {
    game.play(action::lose, unit, {{"amount", amount}});
}

/// K1 has a strength of 15, so it passes three tests in four.
void testMorale(Game& game, int face, RollSource source = RollSource::Typed, const QString& unit = "k1") {
    const Dice d20 = Dice::sum("morale", {}, 1, Die::D20);
    const Answers answers{{{"failure", "shaken"}}, {Roll::ofFaces(d20, {face}, source)}};
    ASSERT_TRUE(game.resolve({ProcedureId("plassey.morale"), UnitId(unit), answers}).isDone());
}

QList<int> strengthsOf(const Game& game, int side) {
    QList<int> strengths;
    for (const TurnRecord& turn : turnsOf(game.rules(), game.journal()))
        strengths << turn.sides.at(side).strength;
    return strengths;
}

/// A battle of one entry, in which these dice were thrown.
Journal journalOf(const QList<Roll>& rolls) {
    Journal journal(muster(example("plassey")));
    journal.append({.sequence = 1, .answers = {.rolls = rolls}});
    return journal;
}

TEST(History, CountsEachTurnsLossesAndARoutInFull) {
    Game game("plassey");
    lose(game, "k1", 2);
    game.reach(3, "firing");
    lose(game, "k2", 1);
    game.play(action::mark, "c2", {{"status", "routed"}});
    EXPECT_THAT(strengthsOf(game, 0), ElementsAre(152, 150, 150, 137));
    const SideRecord third = turnsOf(game.rules(), game.journal()).last().sides[0];
    EXPECT_EQ(third.lost, 13);
    EXPECT_EQ(third.losses.first().unit, "c2");
}

TEST(History, LeavesOutWhatWasUndoneAndPutsACorrectionInItsOwnTurn) {
    Game game("plassey");
    lose(game, "k1", 5);
    const int mistake = game.journal().size();
    game.reach(2, "firing");
    lose(game, "k2", 3);
    game.undo();
    game.reach(3, "firing");
    game.correct({mistake, {}, Request{action::lose, UnitId("k1"), {{{"amount", 1}, {"cause", "small-arms"}}}}});
    EXPECT_THAT(strengthsOf(game, 0), ElementsAre(152, 151, 151, 151));
}

TEST(History, SplittingAndChangingSidesAreNoLoss) {
    Game game("plassey");
    game.play(action::split, "k1", {{"amount", 5}});
    game.play("plassey.commit", "mir-jafar", {{"committed", "eic"}});
    const TurnRecord turn = turnsOf(game.rules(), game.journal()).last();
    EXPECT_EQ(turn.sides[0].lost, 0);
    EXPECT_EQ(turn.sides[1].lost, 0);
    EXPECT_EQ(turn.sides[0].strength, 152 + 64);
}

TEST(History, ATurnEnteredByMistakeIsNoTurn) {
    Game game("plassey");
    game.play(action::goTo, {}, {{"turn", 9}, {"phase", "weather"}});
    game.play(action::goTo, {}, {{"turn", 2}, {"phase", "weather"}});
    lose(game, "k1", 1);
    const QList<TurnRecord> turns = turnsOf(game.rules(), game.journal());
    EXPECT_EQ(turns.last().turn, 2);
    EXPECT_EQ(turns.last().sides[0].lost, 1);
}

TEST(Luck, KeepsTypedAndRolledApartAndCountsOnlyRealDice) {
    Game game("plassey");
    testMorale(game, 3);
    testMorale(game, 7, RollSource::Program);
    testMorale(game, 1, RollSource::Waived);
    testMorale(game, 4);
    game.undo();
    testMorale(game, 5);
    game.correct({game.journal().size()});
    testMorale(game, 16);

    const Luck luck(game.journal());
    const SideLuck company = luck.upTo(game.journal().size())[0];
    const auto spreads = company.spreads.value({Die::D20, 1});
    EXPECT_EQ(spreads[0].pips.count, 2);
    EXPECT_EQ(spreads[0].pips.total, 3 + 16);
    EXPECT_EQ(spreads[1].pips.total, 7);
    EXPECT_EQ(company.tests[0].total, 1);
    EXPECT_DOUBLE_EQ(company.tests[0].expected, 1.5);
    EXPECT_EQ(company.waivedTests, 1);
    EXPECT_EQ(luck.upTo(1)[0].tests[0].count, 1);
    EXPECT_TRUE(luck.upTo(game.journal().size())[1].spreads.isEmpty());
}

TEST(Luck, ReadsTotalsHandfulsAndADieForEachSide) {
    const Journal journal =
        journalOf({Roll::ofValue(Dice::sum("test", {}, 2).atMost(7).rolledBy({"eic"}), 9),
                   Roll::ofValue(Dice::successes("hits", {}, 10, 4).rolledBy({"eic"}), 10),
                   Roll::ofFaces(Dice::faces("melee", {}, 2).rolledBy({"eic", "indian"}), {6, 1}, RollSource::Typed)});
    const Luck luck(journal);
    const auto [company, indians] = luck.upTo(1);
    EXPECT_EQ(company.spreads.value({Die::D6, 2})[0].counts.value(9), 1);
    EXPECT_DOUBLE_EQ(company.tests[0].expected, 21.0 / 36);
    EXPECT_DOUBLE_EQ(company.handfuls[0].expected, 5);
    EXPECT_EQ(company.spreads.value({Die::D6, 1})[0].pips.total, 6);
    EXPECT_EQ(indians.spreads.value({Die::D6, 1})[0].pips.total, 1);
    ASSERT_EQ(luck.leastLikely(5).size(), 1);
    EXPECT_NEAR(luck.leastLikely(5).first().chance, 1.0 / 1024, 1e-12);
}

TEST(Luck, CountsEveryDieUpToAnyEntryOfALongBattle) {
    Journal journal(muster(example("plassey")));
    const Roll six = Roll::ofValue(Dice::sum("die", {}).rolledBy({"eic"}), 6);
    for (int sequence = 1; sequence <= 300; ++sequence)
        journal.append({.sequence = sequence, .answers = {.rolls = {six}}});
    const Luck luck(journal);
    for (int sequence = 0; sequence <= journal.size(); ++sequence)
        ASSERT_EQ(luck.upTo(sequence)[0].spreads.value({Die::D6, 1})[0].counts.value(6), sequence);
}

TEST(Luck, SaysNothingOfASmallSampleAndNamesTheOddsOfALargeOne) {
    const auto captionAfter = [](int passes, int failures) {
        const Dice even = Dice::sum("test", {}).atLeast(4).rolledBy({"eic"});
        const Journal journal =
            journalOf(QList<Roll>(passes, Roll::ofValue(even, 6)) + QList<Roll>(failures, Roll::ofValue(even, 1)));
        return Figures(*ruleSet("plassey"), journal).tests().first().caption.toStdString();
    };
    EXPECT_THAT(captionAfter(0, 8), HasSubstr("0 of 8, where 4 would be expected. That is too few"));
    EXPECT_THAT(captionAfter(17, 23), HasSubstr("ordinary"));
    // The exact chance of 12 or fewer, or 28 or more, in 40 is 1 in 60.
    EXPECT_THAT(captionAfter(12, 28), hasPattern("about one battle in (5[5-9]|6[0-5])\\."));
}

TEST(Figures, MoveWithTheTimeline) {
    const Journal journal = sampleBattle();
    const Figures figures(*ruleSet("plassey"), journal);
    EXPECT_EQ(figures.course(0).first().cursor, 0);
    EXPECT_EQ(figures.course(journal.size()).first().cursor, journal.battle().now.turn);
    EXPECT_THAT(figures.course(0).first().caption.toStdString(), HasSubstr("Indian army: 254, from 254"));
    EXPECT_EQ(figures.tests(0).first().series.first().values, QList<double>({0, 0}));
    EXPECT_GT(figures.tests(journal.size()).first().series.first().values.first(), 0);
    const Plot ladder = figures.course().last();
    EXPECT_EQ(ladder.levels.value(static_cast<int>(ladder.series.first().values.last())), "Retire");
}

TEST(Figures, PlotEachRuleSetsOwnGaugeOnce) {
    const auto topicsOf = [](const QString& id) {
        const Game game(id);
        QStringList topics;
        for (const Plot& plot : Figures(game.rules(), game.journal()).course())
            topics << plot.topic + QString(":%1").arg(plot.series.size());
        return topics;
    };
    EXPECT_EQ(topicsOf("zama"), QStringList({"Models:2", "Victory points:2"}));
    EXPECT_EQ(topicsOf("leuctra"), QStringList({"Cohesion:2", "Demoralisation:4"}));
    EXPECT_EQ(topicsOf("plassey"), QStringList({"Strength:2", "Highest order:1", "Highest order:1"}));
}

TEST(Sample, IsAFinishedBattleWithItsTurningPointsAndNoInventedChart) {
    const Journal journal = sampleBattle();
    EXPECT_EQ(journal.battle().winner, "eic");
    EXPECT_EQ(journal.battle().command(CommandId("mir-jafar")).side, "eic");
    QStringList turningPoints;
    for (const int sequence : LogIndex(journal).select({.kind = LogFilter::Kind::TurningPoints}))
        turningPoints << journal.entry(sequence).procedure;
    EXPECT_THAT(turningPoints, testing::IsSupersetOf({"plassey.rain", "plassey.stampede", "plassey.redoubt"}));
    EXPECT_EQ(journal.battle().charts, journal.start().charts);
}

TEST(LogFilter, BySideUnitKindAndText) {
    Game game("plassey");
    game.play("plassey.fire", "k1", {{"target", "m6"}, {"losses", 0}});
    game.play("plassey.fire", "m2", {{"target", "k2"}, {"losses", 1}});
    game.note("Éléphants partout");
    testMorale(game, 2);
    game.undo();
    const LogIndex index(game.journal());
    EXPECT_THAT(index.select({}), ElementsAre(1, 2, 3));
    EXPECT_THAT(index.select({.takenBack = true}), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(index.select({.side = SideId("indian")}), ElementsAre(2));
    EXPECT_THAT(index.select({.record = RecordId("m6")}), ElementsAre(1));
    EXPECT_THAT(index.select({.record = RecordId("kilpatrick")}), ElementsAre(1, 2));
    EXPECT_THAT(index.select({.kind = LogFilter::Kind::Losses}), ElementsAre(2));
    EXPECT_THAT(index.select({.kind = LogFilter::Kind::Dice, .takenBack = true}), ElementsAre(4));
    EXPECT_THAT(index.select({.text = "PARTOUT elephants"}), ElementsAre(3));
    game.play(action::mark, "m6", {{"status", "hidden"}});
    EXPECT_THAT(LogIndex(game.journal()).select({.text = "Household"}), IsEmpty());
}

TEST(Campaign, SurvivorsCarryOverWithTheLossesThatThePlayersRestore) {
    Game game("plassey");
    lose(game, "k1", 5);
    lose(game, "k2", 14);
    game.play(action::mark, "k3", {{"status", "routed"}});
    game.set("coote", "order", "attack");
    game.set("coote", "points", 4);
    const auto next = [&](Restoring share) {
        return muster(nextBattle(game.rules(), game.journal(), recoveredStrengths(game.rules(), game.battle(), share),
                                 "Chinsurah"));
    };
    EXPECT_EQ(next(Restoring::None).unit(UnitId("k1")).startStrength(), 10);
    EXPECT_EQ(next(Restoring::Half).unit(UnitId("k1")).strength(), 12);
    EXPECT_EQ(next(Restoring::Half).findUnit(UnitId("k2")), nullptr);
    EXPECT_TRUE(next(Restoring::None).unit(UnitId("k3")).onTable());
    EXPECT_EQ(next(Restoring::All).units, game.journal().start().units);
    EXPECT_EQ(next(Restoring::All).commands, game.journal().start().commands);
    EXPECT_THAT(errorOf([&] {
                    nextBattle(game.rules(), game.journal(), {{"k1", 3}}, {});
                }),
                HasSubstr("Indian army has no unit left"));
}

TEST(Campaign, WhatPlayKeptTrackOfStaysBehind) {
    Battle battle = muster(example("plassey"));
    const Fields roster = battle.units[0].fields;
    battle.units[0].fields.insert(
        {{"acted/plassey.fire", "1"}, {"beside", "k2"}, {"last-target", "m1"}, {"left-when-removed", 3}});
    const Scenario next = nextBattle(*ruleSet("plassey"), Journal(battle),
                                     recoveredStrengths(*rulesOf(battle), battle, Restoring::All), "Chinsurah");
    EXPECT_EQ(muster(next).units[0].fields, roster);
}

TEST(Campaign, SmallLossesAddUpToSomethingToReturn) {
    Game game("sudan");
    for (const char* unit : {"s1", "s2", "c1"})
        game.set(unit, "strength", 3);
    const Survivors army = game.rules().play().survivors(game.battle(), game.unit("s1").side, Restoring::Half);
    EXPECT_EQ(army.strengths["s1"] + army.strengths["s2"] + army.strengths["c1"], 10);
    EXPECT_EQ(Text::sentences(army.notes).toString(), "Made good: 1 of the 3 lost.");
}

TEST(Campaign, InArtDeLaGuerreALossIsARoutedUnitAndALostGeneralHasASuccessor) {
    Game game("leuctra");
    for (const char* unit : {"e1", "e2", "e3", "e4", "e5"})
        game.set(unit, "strength", 0);
    game.set("p1", "strength", 1);
    game.set(game.unit("p1").command, "commander-lost", true);
    const auto next = [&](Restoring share) {
        return nextBattle(game.rules(), game.journal(), recoveredStrengths(game.rules(), game.battle(), share),
                          "Mantinea")
            .armies[0];
    };
    EXPECT_EQ(next(Restoring::None).units.size(), 21);
    EXPECT_EQ(next(Restoring::Half).units.size(), 23);
    EXPECT_EQ(next(Restoring::All).units.size(), 26);
    for (const Unit& unit : next(Restoring::Half).units)
        EXPECT_EQ(unit.strength(), game.unit(unit.id).startStrength()) << unit.tag.toStdString();
    EXPECT_EQ(next(Restoring::All).commands[1].name, "Successor to Pelopidas");
    const Survivors army = game.rules().play().survivors(game.battle(), game.unit("p1").side, Restoring::Half);
    EXPECT_THAT(Text::sentences(army.notes).toString().toStdString(), HasSubstr("2 of 5. Pelopidas was lost."));
}

TEST(Campaign, ACharacterWhoFellIsNamed) {
    Game game("zama");
    game.set("r1", "strength", 0);
    const Survivors army = game.rules().play().survivors(game.battle(), game.unit("r1").side, Restoring::Half);
    EXPECT_EQ(army.strengths["r1"], 0);
    EXPECT_EQ(army.notes.value(1).toString(), "Scipio fell, and does not return.");
}

TEST(Campaign, FamiliarityWithElephantsMovesOn) {
    Journal fought(muster(example("heraclea")));

    QStringList steps{fought.battle().side(SideId("rome")).fields.value("familiarity").toString()};
    for (int battle = 0; battle < 2; ++battle) {
        fought = Journal(muster(
            nextBattle(*ruleSet("wab"), fought,
                       recoveredStrengths(*rulesOf(fought.battle()), fought.battle(), Restoring::All), "Asculum")));
        steps << fought.battle().side(SideId("rome")).fields.value("familiarity").toString();
    }
    EXPECT_EQ(steps, QStringList({"never-met", "maybe", "used"}));
}

TEST(ArmyRecord, CountsFinishedBattlesByNameAndRules) {
    const QList<SideSummary> sides{{"a", "Rome"}, {"b", "Epirus"}};
    const auto battle = [&](const QString& rules, bool over, const QString& winner) {
        return BattleSummary{.rules = rules, .sides = sides, .over = over, .winner = winner};
    };
    EXPECT_EQ(recordsOf({battle("wab", true, "b"), battle("wab", true, "b"), battle("wab", true, {}),
                         battle("wab", false, {}), battle("adlg", true, "a")}),
              QList<ArmyRecord>({{"Epirus", "wab", 2, 1, 0},
                                 {"Rome", "wab", 0, 1, 2},
                                 {"Rome", "adlg", 1, 0, 0},
                                 {"Epirus", "adlg", 0, 0, 1}}));
}

} // namespace
} // namespace adjutant::test
