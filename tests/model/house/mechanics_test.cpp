// Mechanics on a built-in rule set, their file, and what is refused.
#include "model/army/army_face.h"
#include "model/house/prices.h"
#include "model/house/samples.h"
#include "model/house/sentences.h"
#include "model/roster/roster_file.h"
#include "tests/support/model/game.h"
#include "tests/support/model/random_play.h"

namespace adjutant::test {
namespace {

using house::HouseRules;
using house::Mechanics;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

HouseRules heatRules() {
    return house::readHouseRulesFile(fixture("house-rules/version-2.json"));
}

HouseRules sandAndSteel() {
    const QList<HouseRules> games = house::templates();
    return *std::ranges::find(games, "Sand and Steel", &HouseRules::name);
}

TEST(HouseRulesFile, IsWrittenInTheOldestVersionThatHoldsIt) {
    HouseRules old = house::readHouseRulesFile(fixture("house-rules/version-1.json"));
    EXPECT_EQ(toJson(old)["version"], 1);
    old.sheet.tables.first().dice.die = Die::D3;
    EXPECT_EQ(toJson(old)["version"], 2);
    EXPECT_EQ(toJson(heatRules())["version"], 2);
    EXPECT_EQ(house::readHouseRules(house::writeHouseRules(heatRules())), heatRules());
}

TEST(AddedMechanics, ModifiersJoinTheRuleSetsOwnRoll) {
    Game plain("plassey");
    Game hot(house::withHouseRules(example("plassey"), heatRules()));
    const auto needs = [](Game& game, const Fields& facts) {
        return game.preview(request("plassey.morale", "m1", facts), {}).outcome.result("needs").toInt();
    };
    const int usual = needs(plain, {{"go-on", true}});
    ASSERT_GT(usual, 0);
    EXPECT_EQ(needs(hot, {{"go-on", true}}), usual);
    hot.set("m1", "veteran", true);
    hot.play("table.status", "m1", {{"status", "parched"}});
    EXPECT_EQ(needs(hot, {{"go-on", true}}), usual + 1);
    EXPECT_EQ(needs(hot, {{"go-on", true}, {"colours-flying", true}, {"modifier", 1}}), usual + 3);
}

TEST(AddedMechanics, EveryRulingThatIsListedAsModifiableTakesOne) {
    for (const QString& id : ruleSetIds())
        for (const ProcedureId& ruling : ruleSet(id)->info().modifiable) {
            HouseRules rules{"Luck", id};
            rules.sheet.mechanics.modifiers << house::AddedModifier{{{{}, "Lucky"}, {}, "+1", "always"}, ruling};
            Game game(house::sampleBattle(rules));
            game.set(game.battle().units.first().id, "strength", 1); // so that somebody has something to rally from
            RandomPlayer player(game, 5);
            bool taken = false;
            for (int tries = 0; tries < 200 && !taken; ++tries) {
                const UnitId unit = game.battle().units[tries % game.battle().units.size()].id;
                const auto asked = player.answered(request(ruling, unit, {{"go-on", true}, {"go-on-2", true}}));
                taken = asked && std::ranges::count(game.preview(*asked, {.interactive = true}).outcome.reasons,
                                                    toText(QString("Lucky")), &Reason::text) == 1;
            }
            EXPECT_TRUE(taken) << ruling.toStdString();
        }
}

TEST(AddedMechanics, ATestOfTheirOwnFallsDueAndLeadsToAnother) {
    Game game(house::withHouseRules(example("plassey"), heatRules()));
    game.play("table.lose", "m1", {{"amount", 2}});
    ASSERT_THAT(game.due(), Contains("sheet.thirst m1"));
    EXPECT_EQ(game.play("sheet.thirst", "m1", {{"shelter", "shade"}, {"near-the-tank", true}}, {5}).result("needs"),
              Value(4));
    EXPECT_TRUE(game.has("m1", "parched"));
    const int before = game.unit("m1").strength();
    game.play("sheet.drink", "m1", {}, {2});
    EXPECT_EQ(game.unit("m1").strength(), before + 1);
    EXPECT_EQ(game.side("indian").fields["sheet.water"], Value(2));
    game.play("table.lose", "m1");
    EXPECT_THAT(game.due(), Not(Contains("sheet.thirst m1"))) << "once a turn";
    EXPECT_EQ(errorOf([&] { RandomPlayer(game, 1).play(150); }), "");
}

TEST(Mechanics, EachRuleReadsAsSentences) {
    const HouseRules game = sandAndSteel();
    const house::Rulebook book(house::withOwnUnits(ruleSet("blank"), game.sheet.mechanics), game.sheet);
    QStringList lines;
    for (const Text& sentence : sentencesOf(book, book.rolls[1], phasesInForce(game)))
        lines << sentence.toString();
    EXPECT_THAT(lines, ElementsAre("In the Melee phase, it falls due for each pair in contact",
                                   "Each side rolls D10 + stands, and the higher total wins",
                                   "+2 to the roll, if fanatic and first round", "+2 to the roll, if square",
                                   "−2 to the roll, if shaken",
                                   "The loser loses stands: 2 if margin at least 5, otherwise 1"));
}

TEST(Mechanics, WhatCannotBePlayedIsRefusedWithItsPlace) {
    using house::Upshot;
    const QList<std::pair<std::function<void(Mechanics&)>, const char*>> mistakes{
        {[](Mechanics& game) { game.rolls[0].pool = "500"; }, "Roll “Fire”: 500 dice is outside the limit of 200"},
        {[](Mechanics& game) { game.rolls[0].upshots[0].amount = "2 / hits"; },
         "Roll “Fire”: effect 1: Amount: it divides by something"},
        {[](Mechanics& game) { game.rolls[0].needs = "hits"; }, "Score needed: “hits” cannot be known here"},
        {[](Mechanics& game) {
             game.rolls[2].modifiers << house::Modifier{{}, {}, "1"};
         },
         "modifier 1: it needs a condition, or a name"},
        {[](Mechanics& game) { game.rolls[2].upshots << Upshot{.kind = Upshot::Kind::Roll, .what = "morale"}; },
         "the loop would never end"},
        {[](Mechanics& game) { game.rolls[1].phase.clear(); }, "Roll “Melee”: it needs a phase"},
        {[](Mechanics& game) { game.charts[0].rows.by = "score"; }, "Chart “Score”: rows: that could make a loop"},
        {[](Mechanics& game) {
             game.charts[0].rows = {"morale", "6, 8+"};
         },
         "no row covers a score of 7"},
        {[](Mechanics& game) { game.charts[0].write("gun/long", "miss"); }, "all numbers or all words"},
        {[](Mechanics& game) { game.statuses.removeLast(); }, "modifier 1: If: “square” is not a value"},
        {[](Mechanics& game) {
             game.values << house::OwnValue{{"hits", "Hits"}};
         },
         "Value “Hits”: “hits” means something else"},
        {[](Mechanics& game) { game.troops[0].fields["morale"] = 12; },
         "“Highlanders”: Morale: expected a whole number from 6 to 9"},
        {[](Mechanics& game) { game.endings[0].amount = "morale"; },
         "Victory: condition 1: When: “morale” cannot be known here"}};
    for (const auto& [make, refusal] : mistakes) {
        HouseRules game = sandAndSteel();
        make(game.sheet.mechanics);
        EXPECT_THAT(errorOf([&] { check(game); }), HasSubstr(refusal));
    }
}

TEST(Mechanics, APoolThatGrowsTooLargeOrAnEmptyCellIsRefusedInPlay) {
    HouseRules rules = sandAndSteel();
    rules.sheet.mechanics.rolls[0].pool = "stands * 40";
    rules.sheet.mechanics.charts[0].write("gun/long", "");
    Game game(house::withHouseRules(example("wells"), rules));
    game.reach(1, "fire");
    EXPECT_THAT(errorOf([&] {
                    game.play("sheet.fire", "b1", {{"target", "t1"}});
                }),
                HasSubstr("Fire: 240 dice is more than the limit of 200"));
    EXPECT_THAT(errorOf([&] {
                    game.play("sheet.fire", "b3", {{"target", "t1"}, {"range", "long"}});
                }),
                HasSubstr("The chart “Score” has nothing for Gun and Long"));
}

TEST(OwnUnits, ReachTheImporter) {
    const auto rules = forArmies(ruleSet("blank"), example("wells").sheet);
    for (const char* list : {"Name,Stands,Morale,Weapon,Fanatic\nGhazis,7,9,musket,yes\nSikhs,5,8,rifle,no\n",
                             "7 Ghazis, musket, fanatic, morale 9\n5 Sikhs, rifle, morale 8\n"}) {
        const Army army = roster::importRoster(list, *rules, "Host").army;
        ASSERT_EQ(army.units.size(), 2) << list;
        const Fields& fields = army.units[0].fields;
        EXPECT_THAT((QList{fields["strength"], fields["morale"], fields["weapon"], fields["fanatic"]}),
                    ElementsAre(Value(7), Value(9), Value("musket"), Value(true)))
            << list;
        EXPECT_TRUE(roster::fitsBetter(list, *rules, *ruleSet(roster::likeliestRules(list, "plassey")))) << list;
    }
}

} // namespace
} // namespace adjutant::test
