// W1 to W23, each in a battle.
#include "model/army/army_face.h"
#include "model/battle/play_face.h"
#include "model/dice/dice_source.h"
#include "tests/model/rules/wab/wab_game.h"

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const Fields standardRules{{"elephant-rules", "standard"}};
const Fields firstDraft{{"elephant-rules", "first-draft"}};
const Fields holds{{"reaction", "hold"}};

TEST(WabBattle, W1CavalryNeitherChargeElephantsNorStandAgainstThem) {
    WabGame game("zama");
    EXPECT_EQ(game.charge("l1", "e1").result("allowed"), Value(false));
    const Outcome held = game.charge("e1", "l1", holds, pass + QList{3, 4});
    EXPECT_EQ(held.result("psychology"), Value("terror"));
    EXPECT_TRUE(game.has("l1", "fleeing"));
    EXPECT_THAT(game.battle().engagements, IsEmpty());
}

TEST(WabBattle, W1InfantryFearElephantsAndIndianHorseMayStand) {
    Scenario scenario = withBook("zama", standardRules);
    unitIn(scenario, "L1").fields["indian"] = true;
    WabGame game(scenario);
    EXPECT_EQ(game.charge("r2", "e1", {}, fail).result("psychology"), Value("fear"));
    EXPECT_THAT(game.battle().engagements, IsEmpty());
    EXPECT_EQ(game.charge("e2", "l1", {}, pass).result("psychology"), Value("fear"));
    EXPECT_EQ(game.meleeOf("l1"), game.meleeOf("e2"));
    EXPECT_NE(game.meleeOf("l1"), "");
}

TEST(WabBattle, W2DrilledInfantryTestForFearAndThenOpenLanes) {
    WabGame game("zama", standardRules);
    EXPECT_EQ(game.charge("e1", "r2", {}, pass + pass).result("lanes/lanes"), Value(true));
    EXPECT_EQ(game.meleeOf("r2"), "");
    game.charge("e2", "r3", {}, fail);
    EXPECT_EQ(game.unit("r3").fields["afraid"], Value(true));
    game.charge("e3", "r4", {{"facing", "flank"}}, pass);
    EXPECT_NE(game.meleeOf("r4"), "");
}

TEST(WabBattle, W2AStampedeGoesThroughLanesAndOnToTheNextUnit) {
    WabGame game("zama");
    game.mark("e1", "stampeding");
    game.reach(1, "compulsory-moves", "carthage");
    EXPECT_THAT(game.due(), ElementsAre("wab.stampede e1"));
    game.play("wab.stampede", "e1", {{"meets", "r2"}, {"past-r2/meets", "r5"}}, QList{4, 5} + pass + fail);
    EXPECT_EQ(game.meleeOf("r2"), "");
    EXPECT_EQ(game.meleeOf("r5"), game.meleeOf("e1"));
    EXPECT_NE(game.meleeOf("r5"), "");
}

TEST(WabBattle, W3UndrilledInfantryOpenLanesOnlyWithTheOption) {
    WabGame usual("zama");
    usual.charge("e1", "r8", {{"reaction", "lanes"}});
    EXPECT_NE(usual.meleeOf("r8"), "");
    WabGame lenient("zama", {{"undrilled-lanes", true}});
    EXPECT_EQ(lenient.charge("e1", "r8", {{"reaction", "lanes"}}, pass).result("lanes/lanes"), Value(true));
}

TEST(WabBattle, W4OnlyDrilledTroopsOpenLanesForScythedChariots) {
    Scenario scenario = withBook("hydaspes", {{"undrilled-lanes", true}});
    unitIn(scenario, "W1").fields["scythed"] = true;
    unitIn(scenario, "S1").fields["drilled"] = true;
    unitIn(scenario, "S2").fields["used-to-elephants"] = true;
    WabGame game(scenario);
    EXPECT_EQ(game.charge("w1", "s1", {}, pass).result("lanes/lanes"), Value(true));
    game.reach(1, "declare-charges", "paurava");
    EXPECT_EQ(game.charge("w1", "s2", {{"reaction", "lanes"}}).result("allowed"), Value(false));
    EXPECT_NE(game.meleeOf("s2"), "");
}

TEST(WabBattle, W5AnElephantTestsOnItsMahoutAndThenOnItself) {
    WabGame game("zama");
    game.play("table.transfer", "e1", {{"command", "hannibal"}});
    EXPECT_EQ(game.play("wab.elephant-test", "e1", {}, {3, 4}).result("ld"), Value(7));
    game.shoot("r8", "e1", {{"crew/mahout", true}}, QList{6} + all(9, 1) + QList{5, 6});
    EXPECT_TRUE(game.has("e1", "mahout-dead"));
    EXPECT_THAT(game.due(), ElementsAre("wab.elephant-test e1"));
    EXPECT_EQ(game.play("wab.elephant-test", "e1", {}, {3, 2}).result("ld"), Value(4));
    EXPECT_TRUE(game.has("e1", "stampeding"));
}

TEST(WabBattle, W6AWarbandAddsItsRanksUnlessItHasLostThem) {
    WabGame game("zama");
    EXPECT_EQ(game.play("wab.panic", "m1", {}, pass).result("ld"), Value(8));
    EXPECT_EQ(game.play("wab.panic", "m1", {{"near-general", true}}, pass).result("ld"), Value(9));
    game.set("c1", "warband", true);
    EXPECT_EQ(game.play("wab.panic", "m1", {}, pass).result("ld"), Value(10));
    game.charge("l1", "m2", {{"facing", "flank"}});
    EXPECT_EQ(game.play("wab.panic", "m2", {}, pass).result("ld"), Value(5));
}

TEST(WabBattle, W7AnElephantCancelsRanksForTheResultAlone) {
    Scenario scenario = withBook("hydaspes");
    unitIn(scenario, "S3").fields.insert({{"warband", true}, {"ld", 5}, {"used-to-elephants", true}});
    WabGame game(scenario);
    game.charge("p3", "s3");
    EXPECT_EQ(game.peek("wab.combat", game.meleeOf("s3"), {}).result("p3-strikes/hit-on"), Value(4));
    const Outcome round = game.fightByHand({{"p3", 0}, {"s3", 3}}, {}, pass);
    EXPECT_EQ(round.result("b-rank-bonus"), Value(0));
    EXPECT_EQ(round.result("margin"), Value(2));
    EXPECT_EQ(round.result("s3-tests/ld"), Value(8));
}

TEST(WabBattle, W8HitsAreSharedBetweenBeastCrewAndCharacter) {
    WabGame game("hydaspes");
    // Three hits; who is hit; then the beast's wound and save, and the same for the crew and the king.
    game.shoot("a4", "p2", {}, all(3, 6) + all(11, 1) + QList{4, 5, 6, 6, 1, 6, 1, 6, 1});
    EXPECT_EQ(game.unit("p2").fields["wounds-taken"], Value(1));
    EXPECT_EQ(game.unit("p2").fields["crew-lost"], Value(1));
    EXPECT_EQ(game.unit("p1").fields["wounds-taken"], Value(1));
    EXPECT_FALSE(game.has("p2", "mahout-dead"));
}

TEST(WabBattle, W8InCombatTheEnemyChoosesBetweenAChariotAndItsCharacter) {
    Scenario scenario = withBook("hydaspes");
    unitIn(scenario, "P1").set(field::joined, UnitId("W1"));
    WabGame game(scenario);
    game.charge("s1", "w1");
    const Outcome round = game.peek("wab.combat", game.meleeOf("s1"), {{"s1/in-contact", 3}, {"s1/p1/diverted", 3}});
    EXPECT_EQ(round.dice->key, "s1-at-p1-strikes/to-hit");
    EXPECT_EQ(round.dice->count, 3);
}

TEST(WabBattle, W9ARiderSavesBetterAndOutlivesHisMountOnlyWithAFootModel) {
    WabGame game("hydaspes");
    const Outcome shot = game.shoot("a4", "p2", {}, QList{6} + all(13, 1) + QList{6, 6, 5});
    EXPECT_EQ(shot.result("character/save-on"), Value(5));
    game.play("table.lose", "p2", {{"amount", 6}});
    EXPECT_TRUE(game.unit("p1").onTable());
    EXPECT_EQ(game.unit("p1").get(field::joined), "");
    game.undo();
    game.set("p1", "foot-model", false);
    game.play("table.lose", "p2", {{"amount", 6}});
    EXPECT_TRUE(game.unit("p1").is(status::destroyed));
}

TEST(WabBattle, W10AStampedingElephantGivesHalfItsPointsUntilItIsGone) {
    WabGame game("zama");
    game.mark("e1", "stampeding");
    EXPECT_EQ(game.victoryPoints("rome"), 33.5);
    game.play("wab.stampede", "e1", {{"meets", "table-edge"}}, fail);
    EXPECT_EQ(game.victoryPoints("rome"), 67);
    game.mark("e2", "stampeding");
    game.play("table.end", {}, {{"verdict", "as-it-stands"}});
    EXPECT_EQ(game.battle().winner, "rome");
    EXPECT_THAT(game.lastLine(), HasSubstr("100.5"));
}

TEST(WabBattle, W11ARomanElephantIsWorth125And8ForEachCrewman) {
    WabGame game("zama");
    game.play("table.reinforce", "scipio", {{"type", "roman-elephant"}});
    game.mark(game.battle().units.last().id, "destroyed");
    EXPECT_EQ(game.victoryPoints("carthage"), 141);
}

TEST(WabBattle, W12DrilledTroopsAreRemindedThatTheyMayReformAndMarch) {
    WabGame game("zama");
    game.reach(1, "remaining-moves", "rome");
    EXPECT_THAT(game.remindedRules(), Contains("W12"));
    game.reach(1, "remaining-moves", "carthage");
    EXPECT_THAT(game.remindedRules(), Not(Contains("W12")));
}

TEST(WabBattle, W13PersiansShootInDepthAndTheirSparaCancelsAllRanks) {
    Scenario scenario = withBook("hydaspes");
    unitIn(scenario, "F1").fields.insert({{"spara", true}, {"persian-volleys", true}});
    WabGame game(scenario);
    EXPECT_EQ(game.peek("wab.shoot", "f1", {{"target", "s1"}}).dice->count, 15);
    EXPECT_EQ(game.peek("wab.shoot", "f1", {{"target", "s1"}, {"moved", true}}).dice->count, 5);
    game.charge("s1", "f1");
    const Outcome round = game.fightByHand({{"f1", 0}, {"s1", 0}});
    EXPECT_EQ(round.result("a-rank-bonus"), Value(0));
    EXPECT_EQ(round.result("b-rank-bonus"), Value(0));
}

TEST(WabBattle, W14IndiansAddTheirRanksButAreNotImpetuous) {
    Scenario scenario = withBook("hydaspes");
    unitIn(scenario, "F1").fields.remove("warband");
    WabGame game(scenario);
    EXPECT_EQ(game.play("wab.panic", "f1", {}, pass).result("ld"), Value(8));
    game.reach(1, "start", "paurava");
    EXPECT_THAT(game.remindedRules(), ElementsAre("W14"));
}

TEST(WabBattle, W15APoorlyTrainedElephantIsHalfPriceOnlyWhereTheRulesHaveThem) {
    for (const auto& [edition, worth] : {std::pair{"rampaging", 67}, {"updated", 67}, {"first-draft", 133}}) {
        WabGame game("zama", {{"elephant-rules", edition}});
        game.mark("e1", "destroyed");
        EXPECT_EQ(game.victoryPoints("rome"), worth) << edition;
        EXPECT_EQ(std::ranges::count(game.warnings("carthage"), "W15", &Warning::rule), worth == 67 ? 0 : 4);
    }
}

TEST(WabBattle, W16FamiliarityIsRolledOrChosenByTheArmyWithoutElephants) {
    WabGame game("hydaspes");
    EXPECT_THAT(game.due(), ElementsAre("wab.familiarity macedon"));
    game.play("wab.familiarity", "macedon", {}, {3});
    EXPECT_EQ(game.gauge("macedon", 2).reading.toString(), "Met them once · Scare ready");
    game.play("wab.familiarity", "macedon", {{"familiarity", "never-met"}});
    EXPECT_EQ(game.gauge("macedon", 2).reading.toString(), "Never met them");
    EXPECT_THAT(WabGame("zama").due(), IsEmpty());
    EXPECT_THAT(WabGame("hydaspes", standardRules).due(), IsEmpty());
}

TEST(WabBattle, W16ACampaignMovesFamiliarityOn) {
    Scenario scenario = example("heraclea");
    for (const char* expected : {"maybe", "used", "used"}) {
        const Battle fought = muster(scenario);
        ruleSet("wab")->play().campaign(scenario.armies[1], fought);
        EXPECT_EQ(scenario.armies[1].fields["familiarity"], Value(expected));
    }
    Army epirus = scenario.armies[0];
    ruleSet("wab")->play().campaign(epirus, muster(scenario));
    EXPECT_EQ(epirus, scenario.armies[0]);
}

TEST(WabBattle, W17TheScareTacticIsNamedUsedOnceAndBarsChargesThatTurn) {
    WabGame game("zama");
    game.reach(1, "declare-charges", "rome");
    game.play("wab.scare-tactic", "rome", {{"name", "Flaming pigs"}, {"reached", "e1 e2"}}, {3, 4, 5});
    EXPECT_THAT(game.lastLine(), HasSubstr("“Flaming pigs”"));
    EXPECT_THAT(game.due(), ElementsAre("wab.elephant-test e1", "wab.elephant-test e2"));
    EXPECT_FALSE(game.rules().findProcedure(ProcedureId("wab.scare-tactic"))->isOffered(game.battle()));
    EXPECT_EQ(game.charge("r2", "m1").result("allowed"), Value(false));
    game.reach(1, "remaining-moves", "rome");
    EXPECT_THAT(game.remindedRules(), ElementsAre("W17"));
    game.reach(2, "declare-charges", "rome");
    EXPECT_EQ(game.play("wab.scare-tactic", "rome").result("allowed"), Value(false));
    EXPECT_EQ(game.charge("r2", "m1").result("allowed"), Value(true));
}

TEST(WabBattle, W17AChargeAlreadyDeclaredBarsTheScareTactic) {
    WabGame game("zama");
    game.reach(1, "declare-charges", "rome");
    game.charge("r2", "m1");
    EXPECT_EQ(game.play("wab.scare-tactic", "rome").result("allowed"), Value(false));
}

TEST(WabBattle, W18OnlyTheFirstDraftScaresTrainedElephants) {
    for (const auto& [edition, reaches] : {std::pair{"rampaging", false}, {"updated", false}, {"first-draft", true}}) {
        WabGame game("zama", {{"elephant-rules", edition}});
        game.set("e4", "poorly-trained", false);
        game.reach(1, "declare-charges", "rome");
        GivenFaces dice({1, 2, 3});
        const Request request = test::request("wab.scare-tactic", "rome", {{"name", ""}});
        const Outcome asking = game.preview(request, {.interactive = true, .dice = &dice}).outcome;
        EXPECT_EQ(asking.question->alternatives.size(), reaches ? 4 : 3) << edition;
        EXPECT_EQ(asking.question->label.toString(), "Which elephants are within 6\"?");
    }
}

TEST(WabBattle, W19FearOfTheUnknownEndsWhenAUnitStandsThroughARound) {
    WabGame game("heraclea");
    game.reach(1, "start", "rome");
    game.play("wab.terror-nearby", "rome", {{"near", "r3"}});
    EXPECT_THAT(game.due(), ElementsAre("wab.terror r3"));
    game.reach(2, "declare-charges", "epirus");
    EXPECT_EQ(game.charge("e1", "r2", holds, pass).result("psychology"), Value("terror"));
    game.fightByHand({{"e1", 0}, {"r2", 3}}, {}, fail);
    EXPECT_THAT(game.lastLine(), HasSubstr("falling back"));
    EXPECT_EQ(game.gauge("rome", 2).reading.toString(), "Fear of the unknown");
    game.charge("e2", "r4", holds, pass);
    game.fightByHand({{"e2", 0}, {"r4", 3}}, {}, pass);
    EXPECT_EQ(game.gauge("rome", 2).reading.toString(), "Never met them");
    game.reach(3, "declare-charges", "epirus");
    EXPECT_EQ(game.charge("e1", "r5", holds, pass).result("psychology"), Value("fear"));
}

TEST(WabBattle, W19AStampedeEndsItOnlyIfTheScareTacticCausedIt) {
    WabGame game("zama");
    game.set("rome", "familiarity", "maybe");
    game.play("wab.elephant-test", "e2", {}, fail);
    EXPECT_EQ(game.gauge("rome", 2).tone, Tone::Bad);
    game.reach(1, "declare-charges", "rome");
    game.play("wab.scare-tactic", "rome", {{"reached", "e1"}}, all(3, 6));
    game.play("wab.elephant-test", "e1", {}, fail);
    EXPECT_EQ(game.gauge("rome", 2).reading.toString(), "Met them once · Scare spent");
}

TEST(WabBattle, W20AnArmyThatIsUsedToElephantsSparesItsDrilledAndLightFoot) {
    WabGame game("zama");
    game.set("r5", "drilled", false);
    EXPECT_EQ(game.charge("e1", "r2", holds).result("psychology"), Value("none"));
    EXPECT_EQ(game.charge("e2", "r8", holds).result("psychology"), Value("none"));
    EXPECT_EQ(game.charge("e3", "r5", holds, pass).result("psychology"), Value("fear"));
}

TEST(WabBattle, W21TheBeastNeedsSixesAgainstPractisedSkirmishersButItsCrewDoNot) {
    WabGame game("zama");
    game.charge("e1", "r8");
    const Outcome round = game.fight("e1", {}, all(4, 5) + all(2, 1) + all(3, 1));
    EXPECT_EQ(round.result("e1-strikes/hit-on"), Value(6));
    EXPECT_EQ(round.result("e1-crewman-strikes/hit-on"), Value(4));
}

TEST(WabBattle, W22PractisedSkirmishersIgnoreItsSaveOnlyInTheUpdatedRules) {
    const QList<int> oneWound = QList{6} + all(9, 1) + QList{1, 6};
    EXPECT_EQ(WabGame("zama").shoot("r8", "e1", {}, oneWound).result("mount/save-on"), Value(7));
    EXPECT_EQ(WabGame("zama", firstDraft).shoot("r8", "e1", {}, oneWound + QList{5}).result("mount/save-on"), Value(5));
}

TEST(WabBattle, W23TheLimitWarnsAnArmyThatHasTooManyElephants) {
    EXPECT_THAT(WabGame("zama").warnings("carthage"), IsEmpty());
    Scenario scenario = withBook("zama", {{"elephant-limit", true}});
    EXPECT_THAT(WabGame(scenario).warnings("carthage"), Contains(Field(&Warning::rule, "W23")));
    scenario.armies[1].units.remove(0, 2);
    EXPECT_THAT(WabGame(scenario).warnings("carthage"), IsEmpty());
    unitIn(scenario, "E3").fields["poorly-trained"] = false;
    EXPECT_THAT(WabGame(scenario).warnings("carthage"), Contains(Field(&Warning::rule, "W23")));
}

} // namespace
} // namespace adjutant::test
