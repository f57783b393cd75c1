#include "tests/support/widgets/player.h"

#include "model/base/json.h"
#include "model/battle/battle_json.h"
#include "widgets/table/log_view.h"
#include "widgets/table/side_list.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QMenu>
#include <QTest>

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Scenario plasseyWith(const std::function<void(Scenario&)>& change) {
    Scenario scenario = example("plassey");
    change(scenario);
    return scenario;
}

void chooseFromMenu(Player& player, const QString& title) {
    player.press("F10");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_TRUE(menu);
    for (QAction* action : menu->actions())
        if (action->text() == title)
            menu->setActiveAction(action);
    player.type("\n");
}

class Table : public testing::Test {
protected:
    void testMorale(const QString& unit) {
        player.start("morale");
        player.type(unit + "\n");
    }
    int entries() { return player.session().journal().size(); }

    Player player{example("plassey")};
};

TEST_F(Table, WithOurOwnDiceADoubledEnterRollsNothing) {
    player.reach(1, "command");
    player.type("3\n\n\n");
    EXPECT_EQ(player.battle().dues.size(), 2);
    chooseFromMenu(player, "Roll for us");
    player.type("\n");
    EXPECT_EQ(player.battle().dues.size(), 1);
    EXPECT_EQ(player.session().journal().entries().last().answers.rolls.value(0).source, RollSource::Program);
}

TEST_F(Table, AnImpossibleDieIsNamedAndChangesNothing) {
    testMorale("k1");
    player.type("21\n");
    EXPECT_THAT(player.screenText(), HasSubstr("21 is not a face of a D20"));
    EXPECT_EQ(entries(), 0);
}

TEST_F(Table, UndoAndRedoSurviveARestartWithTheSameDice) {
    testMorale("k1");
    player.type("4\n");
    const Battle after = player.battle();
    player.press("Ctrl+Z");
    EXPECT_THAT(player.screenText(), Not(HasSubstr("stand firm")));
    player.restart();
    player.press("Ctrl+Y");
    EXPECT_THAT(player.screenText(), HasSubstr("39th Foot stand firm. Morale: 4"));
    EXPECT_TRUE(player.battle() == after);
}

TEST_F(Table, AHalfDoneRulingKeepsItsRolledDiceOverARestart) {
    player.start("stampede");
    player.type("m4\n");
    player.press("Ctrl+R");
    const std::string shown = player.screenText();
    ASSERT_THAT(shown, HasSubstr("Which units do they run into?"));
    player.restart();
    EXPECT_EQ(player.screenText(), shown);
}

TEST_F(Table, AParkedRulingWaitsWhileAnotherOfItsKindIsPlayed) {
    player.start("fire");
    player.type("k1\nm1\n");
    player.press("Esc");
    player.start("fire");
    player.type("k2\nm2\n1\n");
    player.click("Parked: K1 39th Foot: Fire");
    player.type("2\n");
    EXPECT_EQ(player.unit("m1").strength(), 10);
    EXPECT_EQ(player.unit("m2").strength(), 9);
    EXPECT_TRUE(player.session().drafts().isEmpty());
}

TEST_F(Table, DuesGoInAnyOrderAndCanBeSkipped) {
    player.reach(1, "command");
    player.click("Grant");
    player.type("4\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("Grant has 4 points"));
    player.press("Ctrl+Down");
    player.click("Skip");
    EXPECT_THAT(player.lastLine(), HasSubstr("Skipped: Coote"));
    player.press("PgDown");
    EXPECT_THAT(player.screenText(), HasSubstr("1 thing is still due"));
    EXPECT_EQ(player.battle().now.phase, "command");
}

TEST_F(Table, AModifierAndAnOverruleAreLogged) {
    testMorale("k1");
    player.click("+ Add a modifier");
    player.type("-3\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Needs 12 or less"));
    player.click("Overrule");
    player.type("y");
    const Entry& entry = player.session().journal().entries().last();
    EXPECT_EQ(entry.answers.overrules["passed"], Value(true));
    EXPECT_EQ(entry.answers.rolls.first().source, RollSource::Waived);
}

TEST_F(Table, BackspaceDropsTheLastAnswer) {
    player.start("fire");
    player.type("k1\nm1\n\bm2\n1\n");
    EXPECT_EQ(player.unit("m1").strength(), 12);
    EXPECT_EQ(player.unit("m2").strength(), 9);
}

TEST_F(Table, UnclearQuickEntryIsAskedAboutAndNeverGuessed) {
    player.type("sepoys -1\n");
    EXPECT_EQ(entries(), 0);
    EXPECT_THAT(player.screenText(), HasSubstr("Which do you mean?"));
    player.press("Down");
    player.press("Down");
    player.type("\n1");
    EXPECT_EQ(player.unit("c3").strength(), 11);
    player.type("afg\tsha\n");
    EXPECT_TRUE(player.unit("m1").is(StatusId("shaken")));
    player.type("Clive is asleep in the lodge\n");
    EXPECT_EQ(player.lastLine(), "Note. Clive is asleep in the lodge");
    player.type("*");
    EXPECT_TRUE(player.session().journal().isStarred(entries() - 1));
}

TEST_F(Table, MinusAndPlusOnARowRaiseTheSameTests) {
    auto& list = player.find<ui::SideList>("Indian army");
    const QRect row = list.visualRect(list.model()->index(3, 0));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, ui::SideList::stepBox(row, -1).center());
    player.click("Small arms");
    EXPECT_EQ(player.unit("m3").strength(), 5);
    EXPECT_TRUE(player.battle().isDue(ProcedureId("plassey.morale"), RecordId("m3")));
    player.clickRow("M3 Rockets");
    player.type("+");
    EXPECT_EQ(player.unit("m3").strength(), 6);
}

TEST_F(Table, PageDownInTheLogScrollsAndDoesNotEndThePhase) {
    player.type("k1 shaken\n");
    player.press("F3");
    player.press("PgDown");
    EXPECT_EQ(player.battle().now.phase, "weather");
    player.press("Esc");
    player.press("PgDown");
    EXPECT_EQ(player.battle().now.phase, "charge-reactions");
}

TEST_F(Table, AnActionKeyOfAnotherPhaseTypesNothing) {
    player.press("Alt+F");
    player.type("k1 -8\n");
    player.press("Alt+F");
    player.type("3\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("39th Foot stand firm"));
}

TEST_F(Table, SetAValueGoToAndEndNow) {
    player.press("Ctrl+E");
    player.type("k1\nstrength\n3\n");
    EXPECT_EQ(player.unit("k1").strength(), 3);
    player.press("Ctrl+G");
    player.type("9\n1");
    EXPECT_EQ(player.battle().now.turn, 9);
    EXPECT_THAT(player.screenText(), HasSubstr("Does it rain?"));
    player.start("end now");
    player.type("1y");
    EXPECT_EQ(player.battle().winner, "eic");
    EXPECT_THAT(player.screenText(), HasSubstr("Victory for East India Company, by concession"));
}

TEST_F(Table, AnOldLossOnTheWrongUnitIsCorrectedWithNoRollTypedAgain) {
    player.type("s1 dead\nr4 dead\nr3 dead\n\n");
    // Meant for Y2. On R2 it brings a test, a rout, Rai Durlabh's halfway mark, and lower orders for the army.
    player.type("s2 dead\n");
    player.type("r2 -2\n1");
    player.type("20\n3");
    player.type("r1\n");
    while (!player.battle().dues.isEmpty())
        player.type(player.battle().dues.first().procedure == "plassey.morale" ? "2\n" : "\n");
    ASSERT_EQ(player.battle().command(CommandId("mir-madan")).fields["order"], Value("hold"));
    for (int later = 0; later < 30; ++later)
        player.session().note("Later");
    player.restart();
    testMorale("k1");
    player.type("6\n");

    player.clickRow("Durlabh's foot: 2 lost");
    player.click("Correct this");
    EXPECT_THAT(player.screenText(), HasSubstr("Durlabh's foot rout Reverse"));
    EXPECT_THAT(player.screenText(), HasSubstr("Mir Madan: Hold Reverse"));
    player.click("Change it…");
    player.click("Which unit?");
    player.type("y2\n");
    player.click("Log the correction");

    EXPECT_EQ(player.unit("r2").strength(), 10);
    EXPECT_TRUE(player.unit("r2").onTable());
    EXPECT_EQ(player.battle().command(CommandId("mir-madan")).fields["order"], Value("engage"));
    EXPECT_EQ(player.unit("y2").strength(), 8);
    // The test's 20 has gone to the right unit, and the roll that had nothing to do with it still stands.
    EXPECT_THAT(player.screenText(), HasSubstr("Failed by 12. What does your book give?"));
    EXPECT_THAT(player.screenText(), HasSubstr("39th Foot stand firm. Morale: 6"));
}

TEST_F(Table, AFailedWriteChangesNothingAndOffersACopy) {
    player.type("k1 shaken\n");
    QFile::remove(player.window().playing()->file->path());
    player.type("k2 shaken\n");
    EXPECT_FALSE(player.unit("k2").is(StatusId("shaken")));
    EXPECT_THAT(player.screenText(), HasSubstr("That was not saved"));
    player.chooseFile(player.path("elsewhere"));
    player.click("Continue in a copy…");
    player.type("\n");
    const Battle stored = readBattle(player.path("elsewhere.adjutant")).journal.battle();
    EXPECT_TRUE(stored.unit(UnitId("k1")).is(StatusId("shaken")));
    EXPECT_TRUE(stored.unit(UnitId("k2")).is(StatusId("shaken")));
}

TEST_F(Table, SendsACopyShowsTheKeysTheClockAndTheScoreboard) {
    testMorale("k1");
    player.type("4\n");
    player.chooseFile(player.path("sent.adjutant"));
    chooseFromMenu(player, "Send a copy…");
    EXPECT_TRUE(readBattle(player.path("sent.adjutant")).journal.battle() == player.battle());
    player.type("?");
    EXPECT_THAT(player.screenText(), HasSubstr("Hold to peek at hidden units"));
    player.press("Esc");
    chooseFromMenu(player, "A clock for each side");
    EXPECT_THAT(player.screenText(), HasSubstr("Indian 0:00"));
    chooseFromMenu(player, "Scoreboard for a second screen");
    EXPECT_EQ(player.find("tv").accessibleName(), "Turn 1 · Weather. 39th Foot stand firm");
}

TEST_F(Table, BookFiguresCanBeKeptForTheNextBattle) {
    testMorale("k1");
    player.type("17\n1");
    player.click("Keep book figures");
    player.window().startBattle(example("plassey"));
    EXPECT_EQ(player.battle().charts.at(ChartId("failed-test"), "2/steady"), Value("shaken"));
}

TEST_F(Table, ItsListsAreSoundModels) {
    const QAbstractItemModelTester roster(player.find<ui::SideList>().model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    const QAbstractItemModelTester log(player.find<ui::LogView>().model(),
                                       QAbstractItemModelTester::FailureReportingMode::Fatal);
    player.type("c1 shaken\ng1 shaken\n");
    player.clickRow("Coote");
    player.press("Ctrl+Z");
    EXPECT_EQ(log.model()->rowCount(), 1);
}

TEST(TableScreen, AUnitsNameIsShownAsTyped) {
    const QString name = "<b>50%1 & {x}";
    Player player(plasseyWith([&](Scenario& scenario) { scenario.armies[0].units[0].name = name; }));
    player.type("k1 -8\n");
    const std::string shown = player.screenText();
    EXPECT_THAT(shown, HasSubstr("K1 <b>50%1 & {x}, 7/15"));
    EXPECT_THAT(shown, HasSubstr("<b>50%1 & {x} test morale"));
    EXPECT_THAT(shown, HasSubstr("K1 <b>50%1 & {x}: Morale"));
    for (QWidget* widget : player.showing()) {
        const auto* label = qobject_cast<QLabel*>(widget);
        EXPECT_TRUE(!label || label->textFormat() == Qt::PlainText);
        EXPECT_FALSE(widget->toolTip().contains("<b>"));
    }
}

TEST(TableScreen, AHiddenUnitIsMaskedUntilRevealedAndReinforcementsFallDue) {
    Player player(plasseyWith([](Scenario& scenario) {
        scenario.armies[1].units[0].set(field::startsHidden, true);
        scenario.armies[0].units[1].set(field::arrives, 2);
    }));
    player.type("m1 -1\n2");
    EXPECT_THAT(player.screenText(), Not(HasSubstr("Afghan")));
    player.type("3\n");
    player.start("fire");
    player.type("k1\n");
    EXPECT_THAT(player.screenText(), HasSubstr("M1 Hidden unit"));
    EXPECT_THAT(player.screenText(), Not(HasSubstr("Afghan")));
    QTest::keyPress(QApplication::focusWidget(), Qt::Key_F8);
    EXPECT_THAT(player.screenText(), HasSubstr("M1 Afghan horse, 11/12"));
    QTest::keyRelease(QApplication::focusWidget(), Qt::Key_F8);
    EXPECT_THAT(player.screenText(), Not(HasSubstr("Afghan")));
    player.click("Cancel");
    player.type("m1 reveal\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Afghan horse: 1 lost"));

    player.reach(2, "weather");
    EXPECT_FALSE(player.unit("k2").onTable());
    player.type("\n");
    EXPECT_TRUE(player.unit("k2").onTable());
}

/// Seeded answers are typed at the window, and given as facts and dice to a battle with no window.
TEST(TableScreen, WritesTheSameEntriesAsTheCommandLine) {
    Player player(example("plassey"));
    Game game("plassey");
    std::mt19937 random(1757); // NOLINT(bugprone-random-generator-seed): the same keys each run
    const auto any = [&](const QStringList& ids) { return ids[static_cast<qsizetype>(random() % ids.size())]; };
    for (const QString firer : {"k1", "k4", "c4", "g4", "c2", "g1"}) {
        const QString target = any({"m1", "m2", "r1", "y3", "j1"});
        const int losses = static_cast<int>(random() % 2);
        player.start("fire");
        player.type(QString("%1\n%2\n%3\n").arg(firer, target, QString::number(losses)));
        game.play("plassey.fire", firer, {{"target", target}, {"losses", losses}});
        if (game.due().isEmpty())
            continue;
        const int die = static_cast<int>(random() % 20) + 1;
        player.type(QString::number(die) + "\n");
        if (!player.battle().dues.isEmpty())
            player.type("1");
        game.play("plassey.morale", target, {{"failure", "shaken"}}, {die});
    }
    ASSERT_EQ(player.session().journal().size(), game.journal().size());
    for (Entry entry : game.journal().entries()) {
        const Entry& typed = player.session().journal().entry(entry.sequence);
        entry.time = typed.time;
        EXPECT_EQ(QString(json::compact(toJson(typed))), QString(json::compact(toJson(entry))));
    }
}

} // namespace
} // namespace adjutant::test
