#include "model/house/house_rules.h"

#include "model/base/json.h"
#include "model/battle/display_face.h"
#include "model/house/chart_text.h"
#include "model/storage/battle_file.h"
#include "model/storage/library.h"
#include "tests/support/model/game.h"
#include "tests/support/model/random_play.h"
#include "tests/support/model/two_routes.h"
#include "tests/support/model/typist.h"

#include <QFile>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <algorithm>

namespace adjutant::test {
namespace {

using namespace house;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const QString clubFile = "house-rules/version-1.json";

HouseRules clubNight() {
    return readHouseRulesFile(fixture(clubFile));
}

QByteArray clubBytes() {
    QFile file(fixture(clubFile));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool saysHouse(const Outcome& outcome) {
    return std::ranges::count(outcome.reasons, Origin::House, &Reason::origin) > 0;
}

TEST(HouseRulesFile, Version1OpensAndComesBackUnchanged) {
    const HouseRules house = clubNight();
    EXPECT_EQ(house.name, "Défilé club night");
    EXPECT_EQ(house.chartCells["fire"]["2/effective"], Value(5));
    EXPECT_EQ(house.sheet.tables.first().rows.last().effects.last().amount, Amount{.plus = -1});
    EXPECT_EQ(house.sheet.items().size(), 6);
    EXPECT_EQ(readHouseRules(writeHouseRules(house)), house);
}

TEST(HouseRulesFile, ReadsAsNotepadSavesIt) {
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
        EXPECT_EQ(readHouseRules(encoder(QString::fromUtf8(clubBytes()).replace("\n", "\r\n"))), clubNight());
    }
}

TEST(HouseRulesFile, ABadOneIsRefusedWithItsPlaceNamed) {
    const QList<std::array<const char*, 3>> faults{
        {R"("from": 3)", R"("from": 4)", "Table “Sniping”: there is a gap: no row covers a score of 3"},
        {R"("to": 12)", R"("to": 11)", "no row covers a score of 12"},
        {R"("to": 9)", R"("to": 10)", "Table “Sniping”: two rows overlap at a score of 10"},
        {R"("text": "Wide")", R"("txet": "Wide")", "sheet: tables[1]: rows[2]: unknown field “txet”"},
        {R"("2D6")", R"("2D7")", "sheet: tables[1]: dice: “2D7” is not a number or dice"},
        {R"("version": 1)", R"("version": 3)", "version 3"},
        {"adjutant-house-rules", "roster", "not a file of house rules"},
        {R"("rules": "bfe")", R"("rules": "dba")", "unknown rule set “dba”"},
        {R"("skirmish": 3)", R"("skirmish": 30)", "Chart “Eligible stands”, cell skirmish: expected a whole number"},
        {"1/effective", "4/effective", "has no cell “4/effective”"},
        {R"("stands")", R"("stand")", "has no chart “stand”"},
        {R"("id": "melee",)", R"("id": "brawl", "name": "Brawl",)", "The phase “melee” is missing"},
        {R"("phase": "conduct")", R"("phase": "lunch")", "Reminder 1: there is no phase “lunch”"},
        {"troops=regular-cavalry", "troops=tanks", "no trait “troops=tanks”"},
        {R"("what": "shaken", "amount")", R"("what": "cross", "amount")", "row 1: effect 1: unknown status “cross”"},
        {R"("what": "thirst")", R"("what": "hunger")", "Event “Noon”: effect 1: it needs one of this sheet's counters"},
        {R"("whom": "pick",)", R"("whom": "unit",)", "Action “A stirring speech”: effect 2: no unit rolls here"},
        {R"("id": "noon")", R"("id": "mist")", "is used twice"},
        {R"("turn": 3)", R"("turn": "3")", "sheet: events[2]: turn: expected a whole number"},
        {R"("start": 2)", R"("start": 0)", "Counter “Resolve”: it starts on its threshold"}};
    for (const auto& fault : faults)
        EXPECT_THAT(errorOf([&] { readHouseRules(clubBytes().replace(fault[0], fault[1])); }), HasSubstr(fault[2]));
    EXPECT_THAT(errorOf([] { readHouseRules(clubBytes().left(300)); }), HasSubstr("not JSON"));
    EXPECT_THAT(errorOf([] { withHouseRules(example("plassey"), clubNight()); }),
                HasSubstr("are for Battles for Empire"));
}

TEST(HouseRulesFile, ChangingAChartChangesNoSavedBattle) {
    const QTemporaryDir folder;
    Library library(folder.filePath("library.sqlite"));
    HouseRules house = clubNight();
    const auto keepAndStart = [&](const QString& name) {
        library.saveDocument(documentKind, "bfe", house.name, toJson(house));
        const HouseRules kept = houseRulesFromJson(library.documents(documentKind, "bfe").first());
        startBattle(folder.filePath(name), withHouseRules(example("frontier"), kept));
    };
    const auto standsIn = [&](const QString& name) {
        const Session session = openBattle(folder.filePath(name)).session;
        return session.preview(request("bfe.fire", "a1", {{"target", "h1"}}), {}).outcome.result("dice");
    };
    keepAndStart("before.adjutant");
    house.chartCells["stands"]["skirmish"] = 2;
    keepAndStart("after.adjutant");
    library.removeDocument(documentKind, "bfe", house.name);
    EXPECT_EQ(standsIn("before.adjutant"), Value(3));
    EXPECT_EQ(standsIn("after.adjutant"), Value(2));
}

class ClubNight : public testing::Test {
protected:
    QStringList reminders() const {
        QStringList lines;
        for (const Reminder& reminder : game.rules().display().reminders(game.battle()))
            lines << reminder.text.toString();
        return lines;
    }
    bool offers(const char* procedure) const {
        return game.rules().findProcedure(ProcedureId(procedure))->isOffered(game.battle());
    }

    Game game{withHouseRules(example("frontier"), clubNight())};
};

TEST_F(ClubNight, ARulingThatUsedAChangedChartSaysSo) {
    EXPECT_TRUE(saysHouse(game.play("bfe.fire", "a1", {{"target", "h1"}}, {1, 2, 3})));
    EXPECT_FALSE(saysHouse(game.play("bfe.fire", "m1", {{"target", "h1"}}, {1, 2, 3, 3})));
}

TEST_F(ClubNight, PhasesAreRenamedAndReorderedAndTheBattleEndsOnItsLastTurn) {
    QStringList names;
    for (const Moment& moment : game.battle().momentsOf(1).mid(0, 4))
        names << game.battle().phaseName(moment.phase).toString();
    EXPECT_THAT(names, ElementsAre("Dawn", "Volleys", "Conduct and movement", "Melee"));
    game.reach(1, "conduct");
    EXPECT_THAT(game.due(), Contains("bfe.conduct a1"));
    game.reach(6, "melee", "native");
    game.next(true);
    EXPECT_TRUE(game.battle().over);
}

TEST_F(ClubNight, AReminderNeedsItsPhaseAndItsTroops) {
    const QString horses = "Horses cannot climb the heights.";
    EXPECT_THAT(reminders(), Not(Contains(horses)));
    game.reach(1, "conduct");
    EXPECT_THAT(reminders(), Contains(horses));
    game.reach(1, "conduct", "native");
    EXPECT_THAT(reminders(), Not(Contains(horses)));
}

TEST_F(ClubNight, ATableFallsDueForItsTroopsAndAppliesItsRow) {
    game.reach(1, "fire", "native");
    EXPECT_THAT(game.due(), ElementsAre("sheet.sniping h1"));
    EXPECT_TRUE(saysHouse(game.play("sheet.sniping", {}, {{"target", "m1"}}, {5, 5})));
    EXPECT_EQ(game.lastLine(),
              "Afridi marksmen: Sniping. An officer falls. Highlanders: 4 → 3. Frontier column · Resolve: 2 → 1");
    EXPECT_EQ(game.play("sheet.sniping", "h1", {{"target", "m1"}, {"modifier", -5}}, {1, 2}).result("result"),
              Value("2"));
    game.reach(2, "melee");
    EXPECT_TRUE(game.has("h1", "shaken"));
    game.reach(3, "dawn");
    EXPECT_FALSE(game.has("h1", "shaken"));
}

TEST_F(ClubNight, AnEventsScoreEasesEachTurnAndItHappensOnce) {
    game.reach(2, "fire");
    EXPECT_EQ(game.play("sheet.mist", {}, {}, {4}).result("happens"), Value(false));
    EXPECT_EQ(game.play("sheet.mist").result("allowed"), Value(false));
    game.reach(2, "fire", "native");
    EXPECT_THAT(game.due(), Not(Contains("sheet.mist")));
    game.reach(3, "fire");
    EXPECT_EQ(game.play("sheet.mist", {}, {}, {3}).result("needs"), Value(3));
    EXPECT_THAT(game.due(), ElementsAre("sheet.sniping p4"));
    game.reach(4, "fire");
    EXPECT_THAT(game.due(), IsEmpty());
}

TEST_F(ClubNight, ACounterAnnouncesItsThresholdOnceAndTakesItBackIfItFalls) {
    game.reach(3, "dawn");
    EXPECT_THAT(game.due(), ElementsAre("sheet.noon"));
    game.play("sheet.noon", {}, {}, {4});
    EXPECT_THAT(game.due(), ElementsAre("sheet.thirst.threshold"));
    game.play("sheet.thirst", {}, {{"step", -1}});
    EXPECT_THAT(game.due(), IsEmpty());
    EXPECT_THAT(reminders(), Contains("Thirst stands at 3. Its threshold is 4."));
    game.play("sheet.thirst");
    game.play("sheet.thirst.threshold");
    game.play("sheet.thirst");
    EXPECT_THAT(game.due(), IsEmpty());
}

TEST_F(ClubNight, ASidesCounterCanEndTheBattle) {
    game.play("sheet.resolve", "native", {{"step", -2}});
    EXPECT_EQ(game.rules().display().gauges(game.battle(), SideId("imperial")).last().value, 2);
    game.play("sheet.resolve.threshold");
    EXPECT_EQ(game.battle().winner, "imperial");
}

TEST_F(ClubNight, AnActionHasOneUseForEachSideAndUndoGivesItBack) {
    game.play("table.status", "m1", {{"status", "shaken"}});
    game.play("table.lose", "m2");
    game.play("sheet.speech", "imperial", {{"effect-1/units", "m1"}, {"effect-2/picked", "m2"}});
    EXPECT_FALSE(game.has("m1", "shaken"));
    EXPECT_EQ(game.unit("m2").strength(), 4);
    EXPECT_EQ(game.play("sheet.speech", "imperial").result("allowed"), Value(false));
    game.play("sheet.speech", {}, {{"effect-2/picked", "h1"}});
    EXPECT_FALSE(offers("sheet.speech"));
    game.undo();
    EXPECT_TRUE(offers("sheet.speech"));
}

TEST_F(ClubNight, RandomPlayReachesEveryItemAndUndoesToTheStart) {
    RandomPlayer(game, 7).play(600);
    QSet<QString> played;
    for (const Entry& entry : game.journal().entries())
        played << entry.procedure;
    for (const Item& item : clubNight().sheet.items())
        EXPECT_TRUE(played.contains("sheet." + item.id)) << item.id.toStdString();
    while (game.journal().undoTarget())
        game.undo();
    EXPECT_EQ(game.battle(), game.journal().start());
}

TEST_F(ClubNight, NothingHappensEarlyOrToTheWrongTroops) {
    for (const auto& [procedure, subject] :
         {std::pair("sheet.noon", ""), {"sheet.thirst.threshold", ""}, {"sheet.sniping", "m1"}})
        EXPECT_EQ(game.play(procedure, subject).result("allowed"), Value(false)) << procedure;
    EXPECT_EQ(game.battle(), game.journal().start());
}

TEST_F(ClubNight, ATableIsOneRowOfASlateAndItsResultIsAnnounced) {
    game.reach(1, "fire", "native");
    Typist typist(game);
    typist.keys("m1\n11");
    EXPECT_THAT(typist.slate(), HasSubstr("H1 Afridi marksmen [2D6 total: 11] M1 Highlanders An officer falls"));
    typist.keys("\n");
    EXPECT_THAT(typist.announcement(),
                testing::StartsWith("Afridi marksmen: An officer falls. Highlanders take 1 Kill."));
    EXPECT_THAT(typist.announcement(), HasSubstr("Resolve: 2 → 1"));
}

TEST_F(ClubNight, AnEventAndAThresholdAreAnnounced) {
    game.reach(3, "dawn");
    Typist typist(game);
    typist.keys("4\n");
    EXPECT_EQ(typist.announcement(), "Noon. Thirst: 0 → 4.");
    typist.keys("\n");
    EXPECT_EQ(typist.announcement(), "Thirst reaches 4. The water is gone.");
}

TEST(ScenarioSheet, NextStopsInAnIdlePhaseForWhichTheSheetHasSomething) {
    HouseRules house{"Dust", "plassey"};
    house.sheet.reminders << SheetReminder{"Move the dust clouds.", "weather"};
    for (const bool withSheet : {true, false}) {
        Game game(withSheet ? withHouseRules(example("plassey"), house) : example("plassey"));
        game.reach(1, "command", "indian");
        Typist(game).keys("{PgDown}{PgDown}");
        EXPECT_EQ(game.battle().now.phase, withSheet ? "weather" : "charge-reactions");
    }
}

TEST(ScenarioSheet, EveryScopedFactThatIsAskedIsDeclared) {
    const auto asked = scopedFactsAsked(withHouseRules(example("frontier"), clubNight()), 7);
    EXPECT_FALSE(asked.isEmpty());
    EXPECT_THAT(asked.keys(false), IsEmpty());
}

TEST(ScenarioSheet, SitsOnEveryExampleAndItsLossesAreTheRuleSetsOwn) {
    for (const Scenario& scenario : examples()) {
        HouseRules house{"Ambush", scenario.rules};
        const Consequence loss{.whom = Consequence::Whom::Target, .amount = Amount{.plus = 1}};
        house.sheet.actions << Action{{"ambush", "Ambush"}, {{}, {loss}}};
        if (!scenario.sheet.isEmpty()) // which this one would replace
            continue;
        Game plain(scenario);
        Game withSheet(withHouseRules(scenario, house));
        const UnitId victim = std::ranges::max(plain.battle().units, {}, &Unit::strength).id;
        const Played quick = plain.preview(request("table.lose", victim), {});
        const Played sprung = withSheet.preview(request("sheet.ambush", {}, {{"target", victim}}), {});
        EXPECT_EQ(sprung.outcome.status, quick.outcome.status) << scenario.id.toStdString();
        EXPECT_EQ(sprung.battle.unit(victim).strength(), plain.unit(victim).strength() - 1);
        EXPECT_EQ(sprung.battle.units, quick.battle.units);
        EXPECT_EQ(sprung.battle.dues, quick.battle.dues);
    }
}

TEST(OwnCharts, ATallyThatUsedOneSaysSo) {
    const auto rules = ruleSet("adlg");
    const auto tally = [&](const QMap<QString, Fields>& cells) {
        return resolveAlone(*rules, *rules->findProcedure(ProcedureId("adlg.demoralisation")), {},
                            chartsInForce(rules->info().charts, cells), {.facts = {{"units", 20}, {"routed", 2}}}, {});
    };
    EXPECT_FALSE(saysHouse(tally({})));
    const Outcome changed = tally({{"demoralisation", {{"routed", 3}}}});
    EXPECT_EQ(changed.result("losses"), Value(6));
    EXPECT_TRUE(saysHouse(changed));
}

TEST(OwnPhases, EveryRuleSetPlaysWithItsPhasesReversedAndEndsOnTheLastTurn) {
    for (const Scenario& scenario : examples()) {
        HouseRules house{.name = "Backwards", .rules = scenario.rules, .sheet = {.lastTurn = 2}};
        house.phases = ownPhasesOf(house);
        std::ranges::reverse(house.phases);
        Game game(withHouseRules(scenario, house));
        EXPECT_NE(game.battle().momentsOf(2), muster(scenario).momentsOf(2));
        for (int phases = 0; phases < 100 && !game.battle().over; ++phases)
            game.next(true);
        EXPECT_TRUE(game.battle().over) << scenario.id.toStdString();
        EXPECT_EQ(game.battle().now.turn, 2) << scenario.id.toStdString();
    }
}

Chart bfeChart(const QString& id) {
    return *std::ranges::find(ruleSet("bfe")->info().charts, id, &Chart::id);
}

TEST(ChartText, PastedCellsReadAsPlayersWriteThem) {
    const Fields wanted{{"1/closer", 3}, {"1/effective", 4}, {"2/closer", 4}, {"2/effective", 5}};
    for (const char* pasted :
         {"3\t4\r\n4\t5\r\n", "3+ 4+\n 4+  5+", "3;4\n4;5", "3, 4\n4, 5", "2nd rate\t4\t5\n1st Rate\t3\t4",
          "\tEffective range\tA closer band\n1st Rate\t4\t3\n2nd Rate\t5\t4"})
        EXPECT_EQ(pastedCells(bfeChart("fire"), 0, 0, pasted), wanted) << pasted;
    EXPECT_EQ(pastedCells(bfeChart("rally"), 5, 0, "rallies\tStays"),
              (Fields{{"6/imperial", "rallies"}, {"6/native", "stays-shaken"}}));
    EXPECT_EQ(pastedCells(bfeChart("column"), 0, 0, "−1\n-"), (Fields{{"in-column", -1}, {"against-column", {}}}));
}

TEST(ChartText, WhatDoesNotFitOrReadIsRefusedByName) {
    EXPECT_THAT(errorOf([] { pastedCells(bfeChart("fire"), 0, 2, "3\t4"); }), HasSubstr("runs off the edge"));
    EXPECT_THAT(errorOf([] { pastedCells(bfeChart("fire"), 2, 0, "3\n4"); }), HasSubstr("runs off the edge"));
    EXPECT_THAT(errorOf([] { pastedCells(bfeChart("fire"), 0, 0, "3\t4\n4\tx"); }),
                HasSubstr("2nd Rate · Effective range: expected a whole number from 1 to 9"));
    EXPECT_THAT(errorOf([] { typedCell(bfeChart("conduct"), 0, 0, "m"); }), HasSubstr("“m” is not one of"));
}

} // namespace
} // namespace adjutant::test
