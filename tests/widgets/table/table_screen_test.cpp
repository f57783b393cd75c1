#include "tests/support/model/files.h"
#include "tests/support/widgets/player.h"

#include "model/base/language.h"
#include "widgets/board/board_widget.h"
#include "widgets/home/settings_screen.h"
#include "widgets/table/ending_view.h"
#include "widgets/table/log_view.h"
#include "widgets/table/slate_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QScopeGuard>

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Scenario plasseyWith(const std::function<void(Scenario&)>& change) {
    Scenario scenario = example("plassey");
    change(scenario);
    return scenario;
}

class TheTable : public testing::Test {
protected:
    void testMorale(const QString& unit) { player.type(unit + " morale\n"); }
    int entries() { return player.session().journal().size(); }
    const Entry& last() { return player.session().journal().entries().last(); }

    Player player{example("plassey")};
};

TEST_F(TheTable, AResultIsAnnouncedUntilTheNext) {
    EXPECT_EQ(player.announcement(), "");
    testMorale("k1");
    player.type("4\n");
    EXPECT_THAT(player.announcement(), HasSubstr("39th Foot"));
    player.type("{PgDown}");
    EXPECT_THAT(player.announcement(), HasSubstr("39th Foot"));
    player.type("m1 shaken\n");
    EXPECT_THAT(player.announcement(), HasSubstr("Afghan horse"));
}

TEST_F(TheTable, WithOurOwnDiceADoubledEnterRollsNothing) {
    player.reach(1, "command");
    player.type("3\n\n\n");
    EXPECT_EQ(player.battle().dues.size(), 2);
    player.chooseInMenu("Roll for us");
    player.type("\n\n");
    EXPECT_THAT(player.battle().dues, IsEmpty());
    EXPECT_EQ(last().answers.rolls.value(0).source, RollSource::Program);
}

TEST_F(TheTable, UndoAndRedoSurviveARestartWithTheSameDice) {
    testMorale("k1");
    player.type("4\n");
    const Battle after = player.battle();
    const std::string announced = player.announcement();
    player.type("{Ctrl+Z}");
    EXPECT_THAT(player.announcement(), HasSubstr("Undone"));
    player.restart();
    player.type("{Ctrl+Y}");
    EXPECT_EQ(player.announcement(), announced);
    EXPECT_TRUE(player.battle() == after);
}

TEST_F(TheTable, AHalfFullSlateKeepsItsDiceOverARestart) {
    player.reach(1, "command");
    player.type("3{Ctrl+R}");
    const QList<view::Row> rows = player.view().slate.value().rows;
    ASSERT_TRUE(rows[1].cells[0].rolled);
    player.restart();
    EXPECT_TRUE(player.view().slate.value().rows == rows);
}

TEST_F(TheTable, AParkedRulingWaitsWhileAnotherOfItsKindIsPlayed) {
    testMorale("k1");
    player.type("4{Esc}");
    testMorale("k2");
    player.type("5\n");
    EXPECT_EQ(last().subject, "k2");
    player.click("Parked: K1 39th Foot: Morale");
    player.type("\n");
    EXPECT_EQ(last().answers.rolls.value(0).value, 4);
    EXPECT_THAT(player.session().drafts(), IsEmpty());
}

TEST_F(TheTable, AClickOnABoxTakesRowsInAnyOrderAndOneCanBeSkipped) {
    player.reach(1, "command");
    QTest::mouseClick(player.find("slate-rows").findChildren<QWidget*>("box").value(2), Qt::LeftButton);
    player.tap("4");
    player.click("Done");
    EXPECT_THAT(player.lastLine(), HasSubstr("Grant"));
    player.click("Other…");
    player.chooseInMenu("Skip");
    EXPECT_EQ(last().kind, EntryKind::Skip);
    player.type("{PgDown}");
    EXPECT_THAT(player.warning(), HasSubstr("1 thing is still due"));
    EXPECT_EQ(player.battle().now.phase, "command");
    player.click("Skip and go on");
    EXPECT_NE(player.battle().now.phase, "command");
}

TEST_F(TheTable, AModifierAndAnOverruleAreLoggedAndWhyShowsTheOrigins) {
    testMorale("k1");
    player.type("{Ctrl+M}-3\n");
    EXPECT_THAT(player.screenText(), HasSubstr("12 or less"));
    EXPECT_THAT(player.screenText(), Not(HasSubstr("House")));
    player.click("Why?");
    EXPECT_THAT(player.screenText(), HasSubstr("House"));
    player.type("{Ctrl+O}1\n");
    EXPECT_EQ(last().answers.overrules["passed"], Value(true));
    EXPECT_EQ(last().answers.rolls.first().source, RollSource::Waived);
}

TEST_F(TheTable, UnclearQuickEntryIsAskedAboutAndNeverGuessed) {
    player.type("sepoys -1\n");
    EXPECT_EQ(entries(), 0);
    EXPECT_THAT(player.warning(), HasSubstr("Which do you mean?"));
    player.type("{Esc}afg\tsha");
    EXPECT_THAT(player.screenText(), HasSubstr("Afghan horse: Shaken"));
    player.type("\n");
    EXPECT_TRUE(player.has("m1", "shaken"));
    player.type("Clive is asleep in the lodge{Home}Lord {End}?\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("Lord Clive is asleep in the lodge?"));
    player.type("*");
    EXPECT_TRUE(player.session().journal().isStarred(entries() - 1));
}

TEST_F(TheTable, ADragAttacksAndAClickOpensTheCard) {
    player.reach(1, "firing");
    player.drag("k1", "m1");
    player.tap("2");
    player.click("Done");
    EXPECT_EQ(player.unit("m1").strength(), 10) << player.screenText();
    player.clickCounter("m1");
    player.type("+");
    EXPECT_EQ(player.unit("m1").strength(), 11);
}

TEST_F(TheTable, PageDownInTheLogScrollsAndDoesNotEndThePhase) {
    player.type("k1 shaken\n{Ctrl+L}{PgDown}");
    EXPECT_EQ(player.battle().now.phase, "weather");
    player.type("{Esc}{PgDown}");
    EXPECT_NE(player.battle().now.phase, "weather");
}

TEST_F(TheTable, TheWholeLogOpensAtItsLastEntry) {
    player.type("k1 shaken\nk2 shaken\n{Ctrl+L}\n");
    EXPECT_THAT(player.view().notice.value().heading.toStdString(), HasSubstr("Bengal Europeans"));
}

TEST_F(TheTable, AnActionsKeyWorksInItsPhaseAndTypesNothingInAnother) {
    player.type("{Alt+F}");
    EXPECT_FALSE(player.view().quickEntry.isOpen);
    EXPECT_FALSE(player.view().slate);
    player.reach(1, "firing");
    EXPECT_THAT(player.screenText(), HasSubstr("Fire Alt+F"));
    player.type("{Alt+F}");
    EXPECT_TRUE(player.view().slate);
}

TEST_F(TheTable, SetAValueAndEndNow) {
    player.type("{Ctrl+E}k1\nstrength\n3\n\n");
    EXPECT_EQ(player.unit("k1").strength(), 3) << player.screenText();
    player.type("{Esc}");
    player.start("end now");
    player.click("East India Company");
    player.click("Yes");
    player.click("Done");
    EXPECT_EQ(player.battle().winner, "eic") << player.screenText();
    EXPECT_NO_THROW(player.find<ui::EndingView>());
    player.click("Play on");
    EXPECT_FALSE(player.battle().over);
}

TEST_F(TheTable, AnOldTestOnTheWrongUnitIsCorrectedWithNoRollTypedAgain) {
    testMorale("k1");
    player.type("6\n");
    for (int later = 0; later < 30; ++later)
        player.session().note("Later");
    player.restart();
    player.type("{Ctrl+L}");
    player.clickRow("39th Foot");
    player.click("Correct this");
    player.click("Change it…");
    QTest::mouseClick(player.find("slate-rows").findChild<QWidget*>("box"), Qt::LeftButton);
    player.clickCounter("k2");
    player.click("Log the correction");
    EXPECT_TRUE(player.session().journal().isCorrected(1));
    EXPECT_EQ(last().subject, "k2") << player.screenText();
    EXPECT_EQ(last().answers.rolls.value(0).value, 6);
}

TEST_F(TheTable, AFailedWriteChangesNothingAndOffersACopy) {
    player.type("k1 shaken\n");
    takeAway(player.window().playing()->file->path());
    player.type("k2 shaken\n");
    EXPECT_FALSE(player.has("k2", "shaken"));
    EXPECT_THAT(player.screenText(), HasSubstr("That was not saved"));
    player.chooseFile(player.path("elsewhere"));
    player.click("Continue in a copy…");
    player.type("\n");
    const Battle stored = readBattle(player.path("elsewhere.adjutant")).journal.battle();
    EXPECT_TRUE(stored.unit(UnitId("k1")).is(StatusId("shaken")));
    EXPECT_TRUE(stored.unit(UnitId("k2")).is(StatusId("shaken")));
}

TEST_F(TheTable, SendsACopyAndShowsTheKeysTheGaugesAndTheClock) {
    testMorale("k1");
    player.type("4\n");
    player.chooseFile(player.path("sent.adjutant"));
    player.chooseInMenu("Send a copy…");
    EXPECT_TRUE(readBattle(player.path("sent.adjutant")).journal.battle() == player.battle());
    player.type("?");
    EXPECT_THAT(player.screenText(), HasSubstr("Hold to peek at hidden units"));
    player.type("{Esc}{F5}");
    EXPECT_EQ(player.view().notice.value().heading, "East India Company");
    player.chooseInMenu("A clock for each side");
    EXPECT_THAT(player.screenText(), HasSubstr("Indian 0:00"));
}

TEST_F(TheTable, TheWholeLogIsASoundModel) {
    player.type("{Ctrl+L}");
    const QAbstractItemModelTester log(player.find<ui::LogView>().model(),
                                       QAbstractItemModelTester::FailureReportingMode::Fatal);
    player.type("c1 shaken\ng1 shaken\n{Ctrl+Z}");
    EXPECT_EQ(log.model()->rowCount(), 1);
}

TEST_F(TheTable, ALongSlateFollowsTheCursor) {
    player.start("redoubt");
    player.type("\n");
    ASSERT_GT(player.view().slate.value().rows.size(), 20);
    for (int row = 0; row < 20; ++row) {
        player.type("3");
        const QWidget* box = QApplication::focusWidget();
        ASSERT_EQ(box->parentWidget()->objectName(), "slate-rows");
        EXPECT_EQ(box->visibleRegion().boundingRect(), box->rect()) << row;
    }
}

TEST(TableScreen, TheBookPageComesBeforePlayAndNoKeyGetsPastIt) {
    Player player;
    player.window().startBattle(example("plassey"));
    Player::settle();
    EXPECT_THAT(player.screenText(), Not(HasSubstr("Turn 1")));
    player.click("To the table");
    player.type("k1 shaken\n");
    EXPECT_TRUE(player.has("k1", "shaken"));
}

TEST(TableScreen, AtTwiceTheSizeInFrenchEachBoxAndDoneStayInView) {
    const auto backToEnglish = qScopeGuard([] { useLanguage(); });
    Player player(example("leuctra"));
    player.library().setSetting(ui::setting::language, "fr");
    player.library().setSetting(ui::setting::textSize, 200);
    player.restart();
    player.reach(1, "movement");
    player.type("e1..5 d1..5\n");
    player.reach(1, "melee");
    for (int die = 0; die < 10; ++die) {
        const QWidget* box = QApplication::focusWidget();
        ASSERT_EQ(box->parentWidget()->objectName(), "slate-rows") << player.screenText();
        EXPECT_EQ(box->visibleRegion(), QRegion(box->rect())) << die;
        player.tap("3");
    }
    EXPECT_EQ(player.find("done").visibleRegion(), QRegion(player.find("done").rect()));
}

TEST(TableScreen, TheBoardFollowsAChangeOfLanguageAtOnce) {
    const auto backToEnglish = qScopeGuard([] { useLanguage(); });
    Player player(example("leuctra"));
    player.type("e1 -1\n");
    const auto flag = [&] { return player.view().board.counter(RecordId("e1"))->flags.first().text.toStdString(); };
    ASSERT_EQ(flag(), "Disordered");
    player.library().setSetting(ui::setting::language, "fr");
    player.press("Ctrl++");
    EXPECT_THAT(flag(), HasSubstr("désordre"));
}

TEST(TableScreen, AUnitsNameIsShownAsTyped) {
    const QString name = "<b>50%1 & {x}";
    Player player(plasseyWith([&](Scenario& scenario) { scenario.armies[0].units[0].name = name; }));
    player.type("k1 shaken\nk1 morale\n");
    EXPECT_THAT(player.announcement(), HasSubstr("<b>50%1 & {x}"));
    EXPECT_THAT(QApplication::focusWidget()->accessibleName().toStdString(), HasSubstr("K1 <b>50%1 & {x}"));
    for (QWidget* widget : player.showing()) {
        const auto* label = qobject_cast<QLabel*>(widget);
        EXPECT_TRUE(!label || label->textFormat() == Qt::PlainText);
        EXPECT_FALSE(widget->toolTip().contains("<b>"));
    }
}

TEST(TableScreen, AHiddenUnitIsMaskedButForAPeekUntilItIsRevealed) {
    Player player(plasseyWith([](Scenario& scenario) { scenario.armies[1].units[0].set(field::startsHidden, true); }));
    const auto onTheBoard = [&] { return player.find<ui::BoardWidget>().board().counter(RecordId("m1"))->name; };
    player.type("m1 shaken\nm1 morale\n");
    EXPECT_THAT(player.screenText(), Not(HasSubstr("Afghan")));
    QTest::keyPress(QApplication::focusWidget(), Qt::Key_F8);
    EXPECT_EQ(onTheBoard(), "Afghan horse");
    QTest::keyRelease(QApplication::focusWidget(), Qt::Key_F8);
    EXPECT_NE(onTheBoard(), "Afghan horse");
    player.click("Peek");
    EXPECT_EQ(onTheBoard(), "Afghan horse");
    player.click("Hide");
    EXPECT_THAT(player.screenText(), Not(HasSubstr("Afghan")));
    player.type("m1 reveal\n");
    EXPECT_EQ(onTheBoard(), "Afghan horse");
}

} // namespace
} // namespace adjutant::test
