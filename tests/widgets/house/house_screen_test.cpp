#include "model/house/house_rules.h"
#include "tests/support/widgets/player.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class HouseScreen : public testing::Test {
protected:
    void open(const QString& ruleSet) {
        player.click("House rules");
        choose("Rule set", ruleSet);
    }
    void fill(const QString& name, const QString& text) {
        auto& field = player.find<QLineEdit>(name);
        field.setFocus();
        field.selectAll();
        player.type(text);
    }
    /// With the arrow keys, so the focus has to survive each redrawing of the form.
    void choose(const QString& name, const QString& text) {
        auto& box = player.find<QComboBox>(name);
        const int steps = box.findText(text) - box.currentIndex();
        box.setFocus();
        for (int step = 0; step < qAbs(steps); ++step)
            player.press(steps > 0 ? "Down" : "Up");
        ASSERT_EQ(player.find<QComboBox>(name).currentText(), text);
    }
    void press(const QString& name) {
        QTest::mouseClick(&player.find<QAbstractButton>(name), Qt::LeftButton);
        Player::settle();
    }
    void startWithHouseRules(const QString& ruleSet, const QString& name) {
        player.click("Back");
        player.click("New battle");
        player.click(ruleSet);
        choose("House rules", name);
        player.click("Start the battle");
        player.leaveTheBook();
    }
    house::HouseRules kept(const QString& rules) {
        return house::houseRulesFromJson(player.library().documents(house::documentKind, rules).first());
    }

    void writeRain();
    void writeRockets();

    Player player;
};

void HouseScreen::writeRain() {
    player.click("Add an event");
    player.type("Rain\t8");
    player.click("Roll for it");
    fill("Needs at first", "6");
    fill("Easier each turn by", "1");
    fill("Words for the log", "Rain falls");
    player.click("Add an effect");
    choose("Effect 1: Effect", "Give a status");
    choose("Effect 1: Status", "Shaken");
    choose("Effect 1: Of which side", "First army");
    player.click("Add an effect");
    choose("Effect 2: Effect", "Give a status");
    choose("Effect 2: Status", "Shaken");
    fill("Effect 2: For further turns", "d6");
    choose("Effect 2: Of which side", "Second army");
    fill("Effect 2: Only units with the word", "battery");
}

void HouseScreen::writeRockets() {
    player.click("Add a dice table");
    player.type("Fire rockets");
    choose("Phase", "Firing");
    player.click("A unit rolls");
    fill("Only units with the word", "rockets");
    const QList<std::array<QString, 3>> rows{{"1", "Itself", "The unit that rolls"},
                                             {"2", "Its nearest friend", "One unit, picked then"},
                                             {"4", "Nearest the target", "One unit, picked then"},
                                             {"6", "The target", "A target, picked first"}};
    for (int number = 1; const auto& [to, result, whom] : rows) {
        const QString row = "Row " + QString::number(number) + ": ";
        if (number++ > 1) {
            EXPECT_THAT(player.screenText(), HasSubstr("there is a gap"));
            player.click("Add a row");
        }
        fill(row + "To", to);
        fill(row + "Result", result);
        press(row + "Add an effect");
        choose(row + "Effect 1: To whom", whom);
    }
    EXPECT_THAT(player.screenText(), Not(HasSubstr("not ready")));
}

void keepPlasseysArmiesAsBlankOnes(Library& library) {
    for (Army army : example("plassey").armies) {
        army.rules = "blank";
        army.fields.clear();
        for (Command& command : army.commands)
            command.fields.clear();
        for (Unit& unit : army.units) {
            const QString troops = unit.fields.value("troops").toString();
            const bool isBattery = troops == "guns" || troops == "rockets";
            unit.fields = {{"strength", unit.strength()}, {"traits", troops + (isBattery ? ", battery" : "")}};
        }
        library.saveArmy(army);
    }
}

/// Each unit's strength, and until when it is shaken.
QStringList stateOf(const Battle& battle) {
    QStringList lines;
    for (const Unit& unit : battle.units)
        lines << QString("%1 %2 %3")
                     .arg(unit.id)
                     .arg(unit.strength())
                     .arg(unit.statuses.value(StatusId("shaken"), {-1}).throughTurn);
    return lines;
}

TEST_F(HouseScreen, PlasseysRainAndRocketsAsASheetGiveTheSameOutcomesForTheSameDice) {
    keepPlasseysArmiesAsBlankOnes(player.library());
    open("A game of your own");
    writeRain();
    player.clickRow("Overview");
    writeRockets();
    startWithHouseRules("A game of your own", "Our house rules");
    Game plassey("plassey");

    player.reach(1, "firing", "indian");
    for (int face = 1; face <= 6; ++face) {
        const QString struck = face == 2 ? "m1" : face == 3 || face == 4 ? "k2" : "";
        plassey.play("plassey.rocket", "m3", {{"target", "k1"}, {"struck", struck}, {"go-on", true}}, {face});
        player.click("Fire rockets");
        player.type("m3\nk1\n" + QString::number(face) + "\n" + (struck.isEmpty() ? "" : struck + "\n"));
        if (player.view().slate && player.view().slate->isReady)
            player.type("\n");
        ASSERT_EQ(stateOf(player.battle()), stateOf(plassey.battle())) << face << player.screenText();
    }
    EXPECT_EQ(player.unit("k1").strength(), 13);

    for (const auto& [turn, face] : {std::pair(8, 5), std::pair(9, 4), std::pair(10, 4)}) {
        plassey.reach(turn, "weather");
        player.reach(turn, "start");
        const bool rains = plassey.play("plassey.rain", {}, {}, {face}).result("rain").toBool();
        EXPECT_EQ(rains, turn == 10);
        player.type(QString::number(face) + "\n");
        for (int wet = 0; !plassey.due().isEmpty(); ++wet) {
            plassey.play("plassey.wet-powder", {}, {}, {wet % 6 + 1});
            player.type(QString::number(wet % 6 + 1) + "\n");
        }
        ASSERT_EQ(stateOf(player.battle()), stateOf(plassey.battle())) << turn << player.screenText();
    }
    EXPECT_EQ(player.unit("m3").statuses[StatusId("shaken")].throughTurn, 11);
    plassey.reach(12, "weather");
    player.reach(12, "start");
    EXPECT_EQ(stateOf(player.battle()), stateOf(plassey.battle()));
    EXPECT_THAT(player.battle().dues, IsEmpty());
}

TEST_F(HouseScreen, ATypedFigureIsKeptAndUsedAndChangesNoBattleAlreadyBegun) {
    open("Battles for Empire");
    player.clickRow("Eligible stands");
    EXPECT_THAT(player.screenText(), HasSubstr("4 ?"));
    const QAbstractItemModelTester tester(player.find<QTableView>().model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    player.find<QTableView>().setFocus();
    player.type("30\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Line: expected a whole number from 0 to 12"));
    player.type("3\n");
    EXPECT_THAT(player.screenText(), HasSubstr("3 (was 4)"));
    startWithHouseRules("Battles for Empire", "Our house rules");

    player.window().showHouseRules("bfe");
    Player::settle();
    player.clickRow("Eligible stands");
    player.click("Restore the defaults");
    EXPECT_THAT(kept("bfe").chartCells, IsEmpty());
    player.restart();
    player.reach(1, "fire");
    player.type("m1 h1\n{Alt+W}");
    EXPECT_THAT(player.screenText(), HasSubstr("A figure from your own chart"));
}

TEST_F(HouseScreen, ABookChartIsPastedOverTheLibrarysFiguresAndThePasteCanBeUndone) {
    player.library().setChartCell("bfe", "fire", "3/beyond", 6);
    open("Battles for Empire");
    player.clickRow("Score to hit with fire");
    EXPECT_THAT(player.screenText(), HasSubstr("6 †"));
    QApplication::clipboard()->setText("3+\t4+\n4+\t5+\n");
    player.find<QTableView>().setFocus();
    player.press("Ctrl+V");
    EXPECT_EQ(kept("bfe").chartCells["fire"]["2/effective"], Value(5));
    player.click("Undo");
    EXPECT_THAT(kept("bfe").chartCells, IsEmpty());

    player.clickRow("Rallying");
    player.find<QTableView>().setFocus();
    player.type("r\n");
    EXPECT_EQ(kept("bfe").chartCells["rally"]["1/imperial"], Value("rallies"));

    choose("Which house rules", "Book figures for every battle");
    player.click("Empty the chart");
    EXPECT_THAT(player.library().chartCells("bfe"), IsEmpty());
}

TEST_F(HouseScreen, PhasesAreRenamedAndMoved) {
    open("Battles for Empire");
    player.clickRow("Phases");
    fill("Phase 2: Name", "<b>Volleys & %1");
    press("Phase 2: Earlier");
    player.click("Add a phase");
    player.type("Tea");
    choose("Phase 4: When", "Once, as the turn ends");
    startWithHouseRules("Battles for Empire", "Our house rules");
    QStringList names;
    for (const Phase& phase : player.battle().phases)
        names << phase.name.toString();
    EXPECT_THAT(names, ElementsAre("<b>Volleys & %1", "Conduct and movement", "Melee", "Tea"));
    EXPECT_EQ(player.battle().phases.last().kind, PhaseKind::End);
}

TEST_F(HouseScreen, ImportsRenamesDeletesAndExports) {
    const QString club = fixture("house-rules/version-1.json");
    player.click("House rules");
    player.chooseFile(fixture("../CMakeLists.txt"));
    player.click("Import");
    EXPECT_THAT(player.screenText(), HasSubstr("CMakeLists.txt: not JSON"));
    player.chooseFile(club);
    player.click("Import");
    EXPECT_EQ(kept("bfe"), house::readHouseRulesFile(club));

    player.click("Duplicate");
    fill("Name", "Défilé club night\n");
    EXPECT_THAT(player.screenText(), HasSubstr("You have house rules called"));
    fill("Name", "Spare\n");
    player.click("Delete");
    EXPECT_THAT(player.library().documents(house::documentKind, "bfe").keys(), ElementsAre("Défilé club night"));
    player.click("Undo");
    player.chooseFile(player.path("spare.json"));
    player.click("Export");
    const house::HouseRules exported = house::readHouseRulesFile(player.path("spare.json"));
    EXPECT_EQ(exported.name, "Spare");
    EXPECT_EQ(exported.sheet, house::readHouseRulesFile(club).sheet);
}

TEST_F(HouseScreen, HalfDoneRulesAreKeptButStartNoBattle) {
    open("Plassey, 1757");
    player.click("Add a counter");
    player.type("Powder\t3");
    EXPECT_EQ(kept("plassey").sheet.counters.first().start, 3);
    startWithHouseRules("Plassey, 1757", "Our house rules");
    EXPECT_FALSE(player.window().playing());
    EXPECT_THAT(player.screenText(), HasSubstr("Counter “Powder”: it starts on its threshold"));
}

TEST_F(HouseScreen, AnotherWindowsChangesAreKeptWithOurs) {
    open("Plassey, 1757");
    player.click("Add an event");
    house::HouseRules theirs = kept("plassey");
    theirs.sheet.events << theirs.sheet.events.first();
    theirs.sheet.events.last().id = "fog";
    theirs.sheet.events.last().name = "Fog";
    theirs.sheet.lastTurn = 7;
    Library(player.library().path()).saveDocument(house::documentKind, "plassey", theirs.name, toJson(theirs));

    player.type("R");
    EXPECT_THAT(player.screenText(), testing::AllOf(HasSubstr("Fog"), HasSubstr("Both changes are kept")));
    const house::Sheet both = kept("plassey").sheet;
    EXPECT_EQ(both.lastTurn, 7);
    ASSERT_EQ(both.events.size(), 2);
    EXPECT_EQ(both.events[0].name, "R");
    EXPECT_EQ(both.events[1].name, "Fog");
}

} // namespace
} // namespace adjutant::test
