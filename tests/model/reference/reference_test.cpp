#include "model/reference/chart_table.h"
#include "model/reference/rule_search.h"
#include "model/reference/rule_sheet.h"
#include "tests/support/model/game.h"

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

QStringList found(const RuleSetInfo& rules, const QString& query) {
    QStringList ids;
    for (const Rule& rule : findRules(rules, query))
        ids << rule.id;
    return ids;
}

std::string sheetOf(const Battle& battle) {
    return RuleSheet(*rulesOf(battle), battle).html().toStdString();
}

qsizetype pagesOf(const Battle& battle) {
    return RuleSheet(*rulesOf(battle), battle).pdf().count("/Type /Page\n");
}

TEST(RuleSearch, WantsEveryWordWhateverItsCaseOrAccents) {
    const RuleSetInfo rules{.rules = {{"R1", Origin::Published, msg("Charges"), msg("A rout ends the mêlée at −2.")},
                                      {"R2", Origin::Book, msg("Rout"), msg("Flee."), msg("Elephants too.")},
                                      {"R10", Origin::Base, msg("Rally"), msg("Stop.")}},
                            .charts = {{.title = msg("Distances"), .rule = "R10"}}};
    EXPECT_THAT(found(rules, " "), ElementsAre("R1", "R2", "R10"));
    EXPECT_THAT(found(rules, "ROUT"), ElementsAre("R2", "R1"));
    EXPECT_THAT(found(rules, "melee -2 rout"), ElementsAre("R1"));
    EXPECT_THAT(found(rules, "r1"), ElementsAre("R1"));
    EXPECT_THAT(found(ruleSet("adlg")->info(), "a22"), testing::IsSupersetOf({"A22", "A22.41"}));
    EXPECT_THAT(found(rules, "reading elephant"), ElementsAre("R2"));
    EXPECT_THAT(found(rules, "distances"), ElementsAre("R10"));
    EXPECT_THAT(found(rules, "rout .*("), ElementsAre());
}

TEST(RuleSearch, CitesTheSourceOnlyForWhatIsInIt) {
    const RuleSetInfo rules{.source = msg("The amendments")};
    EXPECT_EQ(citationOf(rules, {.origin = Origin::Published, .pages = "15"}).toString(),
              "Source: The amendments (rulebook p. 15)");
    EXPECT_TRUE(citationOf(rules, {.origin = Origin::Base}).isEmpty());
}

TEST(ChartTable, MarksUnconfirmedAndOwnFiguresAndLeavesOutWhatIsEmpty) {
    const Chart chart{.id = ChartId("move"),
                      .rows = {{"foot", Text::verbatim("<Foot>")}, {"horse", msg("Horse")}, {"ships", msg("Ships")}},
                      .columns = {{"open", msg("Open")}, {"wood", msg("Wood")}, {"sea", msg("Sea")}},
                      .cell = Count("move", {}, 0, 9),
                      .defaults = {{"foot/open", 3}, {"foot/wood", 2}, {"horse/open", 5}},
                      .unconfirmed = {"foot/wood", "horse/open"}};
    const ChartTable table = tableOf(chart, chartsInForce({chart}, {{"move", {{"horse/open", 6}}}}));
    EXPECT_THAT(table.columns, ElementsAre("Open", "Wood"));
    EXPECT_THAT(table.rows, ElementsAre(QStringList{"<Foot>", "3", "2†"}, QStringList{"Horse", "6*", ""}));
    EXPECT_EQ(table.notes.size(), 2);
    EXPECT_THAT(htmlOf(table, "grey", 1).toStdString(), HasSubstr("&lt;Foot&gt;"));
}

TEST(RuleSheet, HoldsOnlyThisBattlesTroopsAndOptions) {
    Battle battle = Game("plassey").battle();
    EXPECT_THAT(sheetOf(battle), HasSubstr("Rockets reach"));
    EXPECT_THAT(sheetOf(battle), HasSubstr("Rain is rolled for"));
    battle.units.removeIf([](const Unit& unit) { return unit.fields.value("troops") == Value("rockets"); });
    battle.options["rain"] = false;
    EXPECT_THAT(sheetOf(battle), Not(HasSubstr("Rockets reach")));
    EXPECT_THAT(sheetOf(battle), Not(HasSubstr("Rain is rolled for")));
}

TEST(RuleSheet, ChartsKeepOnlyTheRowsOfTroopsThatAreThere) {
    EXPECT_THAT(sheetOf(Game("magnesia").battle()), HasSubstr(">Cataphracts</td>"));
    EXPECT_THAT(sheetOf(Game("leuctra").battle()), Not(HasSubstr(">Cataphracts</td>")));
}

TEST(RuleSheet, KeepsNamesAsTextAndGivesNoHiddenUnitAway) {
    Battle battle = Game("plassey").battle();
    battle.units[0].name = "<b>50%1 & {x}";
    battle.units[1].name = "Ambushers";
    EXPECT_THAT(sheetOf(battle), HasSubstr("&lt;b&gt;50%1 &amp; {x}"));
    EXPECT_THAT(sheetOf(battle), HasSubstr("Ambushers"));
    battle.units[1].statuses.insert(status::hidden, {});
    EXPECT_THAT(sheetOf(battle), Not(HasSubstr("Ambushers")));
}

TEST(RuleSheet, HasTheBookFiguresReadSoFar) {
    Battle battle = Game("plassey").battle();
    EXPECT_THAT(sheetOf(battle), Not(HasSubstr("Failed by 3")));
    battle.charts.cells["failed-test"] = {{"3/steady", "retiring"}};
    EXPECT_THAT(sheetOf(battle), HasSubstr("Failed by 3"));
}

TEST(RuleSheet, IsOnePageForEveryExampleAndForAHugeArmy) {
    for (const Scenario& scenario : examples())
        EXPECT_EQ(pagesOf(muster(scenario)), 1) << scenario.id.toStdString();
    Battle battle = Game("plassey").battle();
    for (Unit& unit : battle.units)
        unit.name = (unit.tag + " word ").repeated(100);
    EXPECT_EQ(pagesOf(battle), 1);
}

} // namespace
} // namespace adjutant::test
