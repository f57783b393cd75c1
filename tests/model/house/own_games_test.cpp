// The three example games, against their pages.
#include "model/battle/correction.h"
#include "model/dice/dice_source.h"
#include "model/house/samples.h"
#include "model/odds/odds.h"
#include "model/table/unit_card.h"
#include "tests/support/model/game.h"
#include "tests/support/model/two_routes.h"
#include "tests/support/model/typist.h"

namespace adjutant::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Wells : public testing::Test {
protected:
    void mark(const QString& unit, const QString& status) { game.play("table.status", unit, {{"status", status}}); }
    void lose(const QString& unit, int amount) { game.play("table.lose", unit, {{"amount", amount}}); }
    void charge(const QString& unit, const QString& target) {
        game.play("sheet.make.contact", unit, {{"target", target}});
    }
    Fields fire(const QString& unit, const Fields& facts, const QList<int>& dice) {
        return game.play("sheet.fire", unit, facts, dice).resultFields();
    }

    Game game{"wells"};
};

TEST_F(Wells, FireFollowsThePage) {
    mark("b2", "square");
    mark("b3", "shaken");
    game.reach(1, "fire");
    EXPECT_EQ(fire("b1", {{"target", "t1"}, {"range", "long"}}, {1, 4, 5, 5, 6, 2}),
              (Fields{{"dice", 6}, {"needs", 5}, {"hits", 3}, {"lost", 1}}));
    EXPECT_EQ(fire("b2", {{"target", "t1"}}, {4, 4, 3}), (Fields{{"dice", 3}, {"needs", 4}, {"hits", 2}, {"lost", 1}}));
    EXPECT_EQ(fire("b3", {{"target", "t2"}, {"cover", true}}, {5, 5, 5, 6}),
              (Fields{{"dice", 4}, {"needs", 5}, {"hits", 4}, {"lost", 2}}));
    EXPECT_EQ(game.unit("t1").strength(), 6);
    EXPECT_EQ(fire("b1", {{"target", "t1"}}, {}), (Fields{{"allowed", false}}));

    game.reach(1, "fire", "tribes");
    EXPECT_EQ(fire("t3", {{"target", "b1"}, {"range", "long"}, {"cover", true}}, {}),
              (Fields{{"dice", 4}, {"needs", 7}, {"hits", 0}, {"lost", 0}}));
    EXPECT_EQ(fire("t1", {{"target", "b1"}}, {}), (Fields{{"allowed", false}}));
    game.reach(2, "move");
    charge("b1", "t4");
    game.reach(2, "fire");
    EXPECT_EQ(fire("b1", {{"target", "t1"}}, {}), (Fields{{"allowed", false}}));
}

TEST_F(Wells, EachPairFightsInBothSidesTurnsAndFanaticsOnlyGainInTheFirstRound) {
    game.reach(1, "move", "tribes");
    charge("t1", "b1");
    charge("t4", "b1");
    game.reach(1, "melee", "tribes");
    EXPECT_THAT(game.due(), ElementsAre("sheet.melee t1", "sheet.melee t4"));
    EXPECT_EQ(game.play("sheet.melee", "t1", {}, {1, 2}).resultFields(),
              (Fields{{"loser", "b1"}, {"lost", 2}})); // 7 to 12
    EXPECT_EQ(game.play("sheet.melee", "t4", {}, {10, 10}).resultFields(), (Fields{{"loser", "none"}, {"lost", 0}}));
    EXPECT_THAT(game.due(), IsEmpty());

    game.reach(2, "melee", "column");
    EXPECT_EQ(game.play("sheet.melee", "t1", {}, {6, 1}).resultFields(),
              (Fields{{"loser", "t1"}, {"lost", 1}})); // 10 to 9
    game.play("table.disengage", game.meleeOf("b1"));
    EXPECT_THAT(game.due(), IsEmpty());
    game.reach(2, "move", "tribes");
    charge("t1", "b1");
    game.reach(2, "melee", "tribes");
    EXPECT_EQ(game.play("sheet.melee", "t1", {}, {6, 1}).result("loser"), Value("none")); // 10 to 10
}

TEST_F(Wells, MoraleFallsDueOnlyForThoseThatThePageNames) {
    lose("t1", 2);
    mark("t3", "shaken");
    mark("b2", "shaken");
    game.reach(1, "morale");
    EXPECT_THAT(game.due(), ElementsAre("sheet.morale b2", "sheet.morale t1"));
    EXPECT_EQ(game.play("sheet.morale", "b2", {}, {4, 4}).resultFields(), (Fields{{"needs", 8}, {"passed", true}}));
    EXPECT_EQ(game.play("sheet.morale", "t1", {}, {4, 3}).resultFields(), (Fields{{"needs", 6}, {"passed", false}}));
    EXPECT_FALSE(game.has("b2", "shaken"));
    EXPECT_TRUE(game.has("t1", "shaken"));
    EXPECT_THAT(game.due(), IsEmpty());

    game.reach(1, "morale", "tribes");
    EXPECT_THAT(game.due(), ElementsAre("sheet.morale t1", "sheet.morale t3"));
    game.play("sheet.morale", "t1", {}, {6, 6});
    EXPECT_FALSE(game.unit("t1").onTable());
    EXPECT_FALSE(game.battle().over);
    game.play("sheet.morale", "t3", {}, {6, 1});
    EXPECT_EQ(game.battle().winner, SideId("column"));
    EXPECT_THAT(game.battle().result.toString().toStdString(), HasSubstr("The tribes: units lost, 2 of 2"));
    game.play("table.resume");
    EXPECT_FALSE(game.battle().over);
}

TEST_F(Wells, ALossAfterARecoveryOrASkippedTestCountsAfresh) {
    lose("t1", 2);
    game.reach(1, "morale");
    game.reach(1, "morale", "tribes");
    EXPECT_THAT(game.due(), IsEmpty());
    game.play("table.recover", "t1", {{"amount", 2}});
    lose("t1", 1);
    EXPECT_THAT(game.due(), ElementsAre("sheet.morale t1"));
}

TEST_F(Wells, ACorrectedShotBringsOnItsTestAndNoOldMeleeIsFoughtAgain) {
    charge("b2", "t2");
    game.reach(1, "fire");
    fire("b1", {{"target", "t1"}, {"hits", 1}}, {});
    const int shot = game.journal().entries().last().sequence;
    game.reach(1, "melee");
    game.play("sheet.melee", "b2", {}, {6, 1});
    const int round = game.journal().entries().last().sequence;
    game.reach(1, "morale");
    EXPECT_THAT(game.due(), IsEmpty());
    Request better = replacementFor(game.rules(), game.journal(), shot);
    better.answers.facts.insert("hits", 4);
    game.correct({.target = shot, .replacement = better});
    EXPECT_THAT(game.due(), ElementsAre("sheet.morale t1"));

    game.reach(1, "melee", "tribes");
    game.play("sheet.melee", "b2", {}, {4, 1});
    game.correct({.target = round, .replacement = replacementFor(game.rules(), game.journal(), round)});
    EXPECT_THAT(game.due(), IsEmpty());
}

TEST_F(Wells, AfterTurnEightThePlayersSayWhoHoldsTheWells) {
    game.reach(8, "morale", "tribes");
    game.next();
    EXPECT_EQ(game.battle().now, (Moment{8, "morale", SideId("tribes")}));
    Game drawn = game;
    game.play("sheet.last.question", {}, {{"winner", "tribes"}});
    EXPECT_EQ(game.battle().winner, SideId("tribes"));
    drawn.play("sheet.last.question", {}, {{"winner", "nobody"}});
    EXPECT_TRUE(drawn.battle().over);
    EXPECT_EQ(drawn.battle().result.toString(), "A draw");
}

TEST_F(Wells, TheSlateTellsFirstAndTakesAKeyForEachThingUnknown) {
    Typist typist(game);
    typist.keys("b2 t2\n{PgDown}b1 t1 long cover\n");
    EXPECT_THAT(typist.slate(), AllOf(HasSubstr("Long, Cover"), HasSubstr("6+")));
    typist.keys("3\n");
    EXPECT_THAT(typist.announcement(), HasSubstr("Spearmen lose 1"));
    typist.keys("{PgDown}");
    EXPECT_THAT(typist.slate(), AllOf(HasSubstr("+5"), HasSubstr("+10"), HasSubstr("fanatic and first round")));
    typist.keys("01\n{PgDown}");
    EXPECT_EQ(game.unit("t2").strength(), 7);
    typist.keys("87\n");
    EXPECT_THAT(typist.announcement(), HasSubstr("Spearmen: Shaken"));
    const UnitCard card = unitCardOf(game.rules(), game.journal(), UnitId("t2"), {}, false);
    QStringList figures;
    for (const CardFigure& figure : card.figures)
        figures << figure.label + " " + figure.value;
    EXPECT_THAT(figures,
                ElementsAre("Morale 8", "Weapon None", "Fanatic Yes", "Morale: the test Needs 7 or less on 2D6"));
}

/// Calls `each` for every way that the dice can fall, with its chance.
void everyThrow(int dice, int sides, const std::function<void(const QList<int>&, double)>& each) {
    QList<int> faces(dice, 1);
    for (qsizetype place = 0; place < dice;) {
        each(faces, std::pow(sides, -dice));
        for (place = 0; place < dice && ++faces[place] > sides; ++place)
            faces[place] = 1;
    }
}

void expectOdds(const Game& game, const Request& asked, const QString& key, const QMap<QString, double>& counted) {
    const Odds odds = oddsInBattle(game.rules(), game.battle(), asked);
    ASSERT_TRUE(odds.find(key)) << key.toStdString();
    EXPECT_EQ(odds.find(key)->chances.size(), counted.size());
    for (const Chance& one : odds.find(key)->chances)
        EXPECT_NEAR(one.chance, counted.value(one.value.spelling()), 1e-9) << one.value.spelling().toStdString();
}

// These count every throw from the words of each game, with none of the code that plays it.
TEST_F(Wells, ItsOddsAgreeWithACountOfEveryThrow) {
    charge("b2", "t2");
    lose("t1", 1);
    game.reach(1, "fire");
    QMap<QString, double> lost;
    everyThrow(6, 6, [&](const QList<int>& faces, double chance) {
        lost[QString::number(std::ranges::count_if(faces, [](int face) { return face >= 5; }) / 2)] += chance;
    });
    expectOdds(game, request("sheet.fire", "b1", {{"target", "t1"}, {"cover", true}}), "lost", lost);

    game.reach(1, "melee");
    QMap<QString, double> loser;
    lost.clear();
    everyThrow(2, 10, [&](const QList<int>& faces, double chance) {
        const int margin = (faces[0] + 5) - (faces[1] + 8 + 2);
        loser[margin == 0 ? "none" : margin > 0 ? "t2" : "b2"] += chance;
        lost[margin == 0 ? "0" : qAbs(margin) >= 5 ? "2" : "1"] += chance;
    });
    expectOdds(game, request("sheet.melee", "b2"), "loser", loser);
    expectOdds(game, request("sheet.melee", "b2"), "lost", lost);
    expectOdds(game, request("sheet.morale", "t1"), "passed", {{"true", 21.0 / 36}, {"false", 15.0 / 36}});
}

TEST(Hedgerows, ItsOddsAgreeWithACountOfEveryThrow) {
    Game game("hedgerows");
    game.play("table.lose", "p1");
    game.reach(1, "fire");
    QMap<QString, double> wounds;
    everyThrow(4, 10,
               [&](const QList<int>& faces, double chance) { // one figure with a carbine: two shots, each with its save
                   wounds[QString::number((faces[0] >= 5 && faces[1] < 7 ? 1 : 0) +
                                          (faces[2] >= 5 && faces[3] < 7 ? 1 : 0))] += chance;
               });
    expectOdds(game, request("sheet.fire", "p1", {{"target", "g2"}, {"ground", "hedge"}}), "lost", wounds);
    expectOdds(game, request("sheet.nerve", "p1"), "passed", {{"true", 10.0 / 12}, {"false", 2.0 / 12}});
}

TEST(Hedgerows, BothSidesStrikeAtOnceAndNervesGoWithFriends) {
    Game game("hedgerows");
    game.play("sheet.make.contact", "p4", {{"target", "g4"}});
    game.reach(1, "assault");
    // Four dice for the charge, then two; each hit is rolled again to wound.
    game.play("sheet.assault", "p4", {}, {8, 5, 4, 1, 4, 8, 5, 1, 7});
    EXPECT_FALSE(game.unit("g4").onTable());
    EXPECT_EQ(game.unit("p4").strength(), 1);
    EXPECT_THAT(game.due(), ElementsAre("sheet.friends.nearby outpost"));
    game.play("sheet.friends.nearby", "outpost", {{"units", QStringList{"g2", "g3"}}});
    EXPECT_THAT(game.due(), ElementsAre("sheet.nerve g2", "sheet.nerve g3"));
    game.play("sheet.nerve", "g2", {}, {5, 3, 2});
    EXPECT_THAT(game.lastLine(), HasSubstr("falls back, in inches: 5"));
    game.play("sheet.nerve", "g3", {}, {2});
    EXPECT_TRUE(game.has("g3", "routed"));
    EXPECT_THAT(game.due(), ElementsAre("sheet.friends.nearby outpost"));
    game.play("table.status", "p2", {{"status", "running"}});
    game.reach(2, "move");
    EXPECT_FALSE(game.has("p2", "running"));
    game.play("table.end", {}, {{"verdict", "as-it-stands"}});
    EXPECT_EQ(game.battle().result.toString(), "Victory for The patrol. Enemy figures lost: 6 to 1");
}

TEST(RiverFord, ItsOddsAgreeWithACountOfEveryThrow) {
    Game game("ford");
    game.play("sheet.make.contact", "k2", {{"target", "r2"}});
    game.reach(1, "shooting");
    expectOdds(game, request("sheet.shooting", "k5", {{"target", "r1"}}), "result",
               {{"wasted", 0.5}, {"galled", 0.4}, {"shot-down", 0.1}});
    game.reach(1, "combat");
    QMap<QString, double> result;
    everyThrow(2, 6, [&](const QList<int>& faces, double chance) { // spears, who are overlapped, and a warband
        const auto [lower, higher] = std::minmax({faces[0] + 4 - 1, faces[1] + 3});
        if (lower != higher)
            result[higher >= 2 * lower ? "slain" : "recoils"] += chance;
    });
    expectOdds(game, request("sheet.combat", "k2", {{"k2/overlapped", true}}), "result", result);
}

TEST(RiverFord, AnOverruledChartDecidesTheEffectsAndAGeneralsDeathEndsIt) {
    Game game("ford");
    game.play("sheet.make.contact", "k2", {{"target", "r2"}});
    game.play("sheet.make.contact", "k3", {{"target", "r1"}});
    game.reach(1, "combat");
    EXPECT_EQ(game.play("sheet.combat", "k2", {}, {1, 4}).result("result"), Value("recoils"));
    EXPECT_THAT(game.lastLine(), HasSubstr("Shieldwall: recoils a base depth"));
    EXPECT_EQ(game.meleeOf("k2"), "");
    Request overruled = game.matched(request("sheet.combat", "k3"));
    overruled.answers.overrules.insert("result", "slain");
    GivenFaces faces({3, 1});
    game.resolve(overruled, {.dice = &faces});
    EXPECT_EQ(game.battle().winner, SideId("kingdom"));
}

TEST(Templates, AreReadyToPlayAndTheirSampleArmiesAreTheExamples) {
    const QList<house::HouseRules> games = house::templates();
    ASSERT_EQ(games.size(), 3);
    for (const Scenario& scenario : examples()) {
        const auto game = std::ranges::find(games, scenario.title, &house::HouseRules::name);
        if (game == games.end())
            continue;
        EXPECT_EQ(house::readHouseRules(house::writeHouseRules(*game)), *game);
        const auto unitsOf = [](const Scenario& of) {
            QList<Record> units;
            for (const Unit& unit : muster(of).units)
                units << unit;
            return units;
        };
        EXPECT_TRUE(unitsOf(house::sampleBattle(*game)) == unitsOf(scenario)) << scenario.id.toStdString();
        EXPECT_THAT(scopedFactsAsked(scenario, 3).keys(false), IsEmpty());
    }
}

} // namespace
} // namespace adjutant::test
