#include "model/battle/table_actions.h"
#include "tests/support/model/files.h"
#include "tests/support/model/pictures.h"
#include "tests/support/model/random_play.h"
#include "tests/support/widgets/player.h"
#include "widgets/board/board_widget.h"
#include "widgets/common/plot_view.h"
#include "widgets/review/review_screen.h"
#include "widgets/table/log_view.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFile>
#include <QLineEdit>
#include <QProgressBar>
#include <QTest>
#include <QTextEdit>
#include <QThread>

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Review : public testing::Test, protected Player {
protected:
    ui::ReviewScreen& screen() { return find<ui::ReviewScreen>(); }
    Moment moment() { return screen().shown().now; }
    int logRows() { return find<ui::LogView>().model()->rowCount(); }

    /// Returns its path.
    QString keep(const Game& game, const QString& name = "game") {
        QString file = path(name + battleSuffix);
        library().noteBattle(BattleFile::create(file, {example("plassey"), game.journal()})->summary());
        return file;
    }
    QString review(const Game& game) {
        QString file = keep(game);
        window().showReview(file);
        settle();
        return file;
    }
    void typeIn(const QString& field, const QString& text) {
        find<QLineEdit>(field).setFocus();
        find<QLineEdit>(field).selectAll();
        type(text);
    }
    void choose(const QString& list, const QString& item) {
        find<QComboBox>(list).setCurrentText(item);
        settle();
    }
    void attachPhotograph() {
        QImage picture(40, 30, QImage::Format_RGB32);
        picture.fill(Qt::red);
        picture.save(path("table.png"));
        chooseFile(path("table.png"));
        click("Add a photograph");
    }
    void awaitErrands() {
        while (!window().findChildren<QThread*>().isEmpty())
            settle();
    }
    std::string exported(const QString& tile, const QString& name) {
        chooseFile(path(name));
        click(tile);
        awaitErrands();
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    }
};

/// A shot by each side, a test, and a loss that is undone; it stops in turn 2.
Game skirmish(const Scenario& scenario = example("plassey")) {
    Game game(scenario);
    game.reach(1, "firing");
    game.play("plassey.fire", "k4", {{"target", "m2"}, {"losses", 2}});
    game.play("plassey.morale", "m2", {}, {4});
    game.play(action::recover, "m2", {{"amount", 1}});
    game.undo();
    game.reach(2, "firing", "indian");
    game.play("plassey.fire", "m2", {{"target", "k1"}, {"losses", 1}});
    return game;
}

TEST_F(Review, TheSampleOpensFromHomeAndKeysStepByEntryPhaseAndTurn) {
    click("Review the sample battle");
    EXPECT_THAT(screenText(), HasSubstr("Victory for East India Company"));
    EXPECT_TRUE(screen().shown().over);
    press("Home");
    EXPECT_EQ(screen().position(), 0);
    press("Right");
    EXPECT_EQ(screen().position(), 1);
    press("Ctrl+Right");
    EXPECT_EQ(moment(), Moment({2, "weather"}));
    press("Shift+Right");
    press("Shift+Right");
    EXPECT_EQ(moment(), Moment({2, "firing", SideId("eic")}));
    press("Right");
    EXPECT_THAT(screenText(), HasSubstr("The fire die counts as 3 Published"));
    press("Shift+Left");
    EXPECT_EQ(screen().shown().unit(UnitId("s1")).strength(), 12);
    click("‹ Turn");
    EXPECT_EQ(moment(), Moment({2, "weather"}));
    click("Charts");
    EXPECT_THAT(find<ui::PlotView>().plot().caption.toStdString(), HasSubstr("East India Company: 151"));
    press("End");
    EXPECT_TRUE(screen().shown().over);
    EXPECT_TRUE(library().recentBattles().isEmpty()) << "the sample is nobody's battle";
}

TEST_F(Review, TheTimelineScrubsAndTheChartsFollow) {
    click("Review the sample battle");
    click("Charts");
    click("Tests");
    const double passedInAll = find<ui::PlotView>().plot().series.first().values.first();
    auto& timeline = find<ui::Timeline>();
    QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.rect().center());
    EXPECT_THAT(moment().turn, testing::AllOf(testing::Gt(4), testing::Lt(10)));
    EXPECT_LT(find<ui::PlotView>().plot().series.first().values.first(), passedInAll);
}

TEST_F(Review, ShowsEveryMomentOfAnyGameAsItWas) {
    for (const QString id : {"plassey", "zama", "leuctra", "sudan"}) {
        Game game(id);
        RandomPlayer player(game, 3);
        QMap<int, Battle> live;
        for (int move = 0; move < 40; ++move) {
            player.move();
            live.insert(game.journal().size(), game.battle());
        }
        window().showReview(keep(game, id));
        for (auto then = live.cbegin(); then != live.cend(); ++then) {
            screen().goTo(then.key());
            Battle expected = *then;
            for (const QString& unit : game.battle().hiddenUnits())
                applyEffect(expected, effect::SetStatus{UnitId(unit), status::hidden, Status()});
            ASSERT_TRUE(screen().shown() == expected) << id.toStdString() << " at " << then.key();
            ASSERT_TRUE(find<ui::BoardWidget>().board() == boardOf(game.rules(), expected, expected.hiddenUnits()));
        }
        window().back();
    }
}

TEST_F(Review, TheLogFiltersAndAUnitsStoryIsOneClick) {
    review(skirmish());
    const QAbstractItemModelTester tester(find<ui::LogView>().model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    const int whole = logRows();
    auto& board = find<ui::BoardWidget>();
    QTest::mouseClick(&board, Qt::LeftButton, {}, board.placeOf(UnitId("m2")).center());
    EXPECT_TRUE(board.isOutlined(UnitId("m2")));
    EXPECT_EQ(logRows(), 3);
    find<ui::Timeline>().setFocus();
    press("Left");
    EXPECT_THAT(screenText(), HasSubstr("Needs 8 or less on a D20: 4"));
    choose("Side", "East India Company");
    EXPECT_EQ(logRows(), 1);
    click("Show all");
    EXPECT_EQ(logRows(), whole);
    choose("Kind of entry", "Losses");
    EXPECT_EQ(logRows(), 2);
    click("Show all");
    press("Ctrl+F");
    type("regained");
    EXPECT_THAT(screenText(), HasSubstr("No entry fits"));
    click("Undone and corrected");
    clickRow("regained");
    EXPECT_THAT(screenText(), HasSubstr("This was undone"));
    EXPECT_EQ(screen().shown().unit(UnitId("m2")).strength(), skirmish().unit("m2").strength() + 1);
}

TEST_F(Review, ABattleIsRenamedInItsFileAndInTheList) {
    const QString file = review(skirmish());
    click("Rename");
    type("Club night\n");
    EXPECT_THAT(screenText(), HasSubstr("Club night"));
    EXPECT_EQ(readBattle(file).journal.battle().name, "Club night");
    EXPECT_EQ(library().recentBattles().value(0).title, "Club night");
}

TEST_F(Review, PlayOnFromHereMakesANewFileAndLeavesTheOld) {
    const Game game = skirmish();
    const QString file = review(game);
    press("Ctrl+Left");
    const Battle then = screen().shown();
    click("Play on from here");
    ASSERT_TRUE(window().playing());
    EXPECT_NE(window().playing()->file->path(), file);
    EXPECT_EQ(battle().name, "Plassey, 1757, from turn 2");
    EXPECT_EQ(battle().units, then.units);
    EXPECT_EQ(battle().now, then.now);
    EXPECT_EQ(readBattle(file).journal.entries(), game.journal().entries());
}

TEST_F(Review, NotesStarsAndPhotographsAttachToAClosedBattleAndReachItsReport) {
    const Game game = skirmish();
    const QString file = review(game);
    clickRow("6-pounders fire");
    typeIn("Add a note to this moment", "<b>50%1 & {x}\n");
    click("Star");
    attachPhotograph();
    typeIn("Caption", "The grove\n");
    EXPECT_THAT(screenText(), HasSubstr("“<b>50%1 & {x}”"));
    EXPECT_EQ(openBattle(file).session.battle(), game.battle()) << "the file is free, and the battle as it was";

    press("Ctrl+E");
    EXPECT_THAT(find<QTextEdit>().toPlainText().toStdString(), HasSubstr("“<b>50%1 & {x}”"));
    const std::string page = exported("Web page", "story.html");
    EXPECT_THAT(page, HasSubstr("★</span> <b>6-pounders fire at Matchlockmen."));
    EXPECT_THAT(page, HasSubstr("<img alt=\"The grove\""));
    EXPECT_THAT(exported("PDF", "story.pdf"), testing::StartsWith("%PDF"));
    EXPECT_THAT(exported("Result slip", "slip.pdf"), HasSubstr("/Count 1\n"));
    exported("Charts as pictures", "story.png");
    EXPECT_TRUE(QFile::exists(path("story-strength.png")));
    chooseFile(file);
    click("CSV");
    EXPECT_THAT(screenText(), HasSubstr("is a battle"));

    press("Esc");
    find<QAbstractButton>("Remove this note").click();
    settle();
    find<QAbstractButton>("Remove this photograph").click();
    settle();
    EXPECT_THAT(screenText(), Not(HasSubstr("“<b>50%1")));
    EXPECT_TRUE(BattleFile::openForReading(file)->photographs().isEmpty());
    click("Put it back");
    EXPECT_EQ(BattleFile::openForReading(file)->photographs().value(0).caption, "The grove");
}

TEST_F(Review, NotesAndPhotographsAttachWhileTheTableHasTheBattleOpen) {
    const QString file = keep(skirmish());
    window().openBattle(file);
    settle();
    chooseInMenu("Review the battle");
    typeIn("Add a note to this moment", "From the review\n");
    attachPhotograph();
    click("Back");
    EXPECT_THAT(screenText(), HasSubstr("From the review"));
    session().note("And play goes on");
    EXPECT_EQ(readBattle(file).journal.entries(), session().journal().entries());
    EXPECT_EQ(BattleFile::openForReading(file)->photographs().size(), 1);
}

TEST_F(Review, PhotographsComeIntoThePreviewAndTheReportBehindProgressBars) {
    const QString file = keep(skirmish());
    for (int shade = 0; shade < 6; ++shade)
        BattleFile::openForWriting(file)->addPhotograph(2, phonePhotograph({40, 30}, shade));
    window().showReview(file);
    const auto showsPhotograph = [this] {
        const QVariant shown =
            find<QTextEdit>().document()->resource(QTextDocument::ImageResource, QUrl("photograph:6"));
        const QImage picture = shown.value<QPixmap>().toImage();
        return picture.pixelColor(20, picture.height() - 5).green() < 100;
    };
    settle();
    find<QAbstractButton>("Report").click(); // with no time for events
    EXPECT_EQ(find<QProgressBar>("Reading the photographs").maximum(), 6);
    EXPECT_FALSE(showsPhotograph());
    awaitErrands();
    EXPECT_TRUE(showsPhotograph());
    EXPECT_THAT(screenText(), Not(HasSubstr("Reading the photographs")));

    chooseFile(path("report.html"));
    find<QAbstractButton>("Web page").click();
    EXPECT_THAT(screenText(), HasSubstr("Writing the report"));
    window().back(); // which does not stop it
    awaitErrands();
    EXPECT_THAT(screenText(), HasSubstr("The report is in"));
    EXPECT_EQ(bytesOf(path("report.html")).count("data:image/jpeg"), 6);
}

TEST_F(Review, SaysWhyAndLosesNothingWhenItCannotAttach) {
    const QString file = review(skirmish());
    QFile junk(path("junk.jpg"));
    ASSERT_TRUE(junk.open(QIODevice::WriteOnly) && junk.write("no picture") > 0 && junk.flush());
    chooseFile(junk.fileName());
    click("Add a photograph");
    EXPECT_THAT(screenText(), HasSubstr("junk.jpg is not a picture"));
    const auto elsewhere = BattleFile::openForWriting(file);
    typeIn("Add a note to this moment", "Keep me\n");
    EXPECT_THAT(screenText(), HasSubstr("open in another window"));
    EXPECT_EQ(find<QLineEdit>("Add a note to this moment").text(), "Keep me");
}

TEST_F(Review, AUnitThatIsHiddenNowIsHiddenAtEveryMoment) {
    Scenario scenario = example("plassey");
    scenario.armies[1].units[1].name = "Zanzibar guard";
    Game game = skirmish(scenario);
    game.play(action::mark, "m2", {{"status", "hidden"}});
    review(game);
    for (int sequence = 0; sequence <= game.journal().size(); ++sequence) {
        screen().goTo(sequence);
        ASSERT_THAT(screenText(), Not(HasSubstr("Zanzibar"))) << sequence;
        ASSERT_THAT(screenText(), Not(HasSubstr("Needs 8"))) << sequence;
        ASSERT_TRUE(find<ui::BoardWidget>().board().counter(UnitId("m2"))->hidden) << sequence;
    }
    click("Next battle of the campaign");
    EXPECT_THAT(screenText(), Not(HasSubstr("Zanzibar")));
}

TEST_F(Review, TheNextBattleStartsWithTheStrengthsThatThePlayersChose) {
    review(skirmish());
    click("Next battle of the campaign");
    click("Survivors only");
    typeIn("K2 Bengal Europeans: Strength", "0");
    typeIn("K3 Madras Europeans: Strength", "9");
    click("Keep both armies in the library");
    EXPECT_EQ(library().armies("plassey").value(0).name, "East India Company, after Plassey, 1757");
    click("Set up the next battle");
    click("Start the battle");
    ASSERT_TRUE(window().playing());
    EXPECT_EQ(unit("m2").startStrength(), 8);
    EXPECT_EQ(unit("k3").strength(), 9);
    EXPECT_EQ(battle().findUnit(UnitId("k2")), nullptr);
    EXPECT_EQ(battle().now.turn, 1);
}

TEST_F(Review, TheListSearchesAndKeepsEachArmysRecord) {
    Game won = skirmish();
    won.set("eic", "player", "Élodie");
    won.play(action::end, {}, {{"verdict", "eic"}});
    keep(won, "won");
    keep(Game("zama"), "begun");
    click("All battles");
    EXPECT_THAT(screenText(), HasSubstr("Unfinished, on turn 1"));
    EXPECT_THAT(screenText(), HasSubstr("East India Company\nPlassey, 1757\n1\n0\n0"));
    type("elodie");
    EXPECT_THAT(screenText(), Not(HasSubstr("Zama")));
    type("\n");
    EXPECT_EQ(screen().shown(), won.battle());
    click("Back");
    QFile::remove(path("won" + battleSuffix));
    click("Review");
    EXPECT_THAT(screenText(), HasSubstr("won.adjutant"));
    click("Take off the list");
    EXPECT_EQ(library().recentBattles().size(), 1);
}

TEST_F(Review, EveryPaneIsInReachAndNamedAtTwiceTheTextSize) {
    review(skirmish());
    for (int step = 0; step < 10 && ui::textPercent() < 200; ++step)
        press("Ctrl++");
    ASSERT_EQ(ui::textPercent(), 200);
    click("Board");
    EXPECT_TRUE(find<ui::BoardWidget>().board().counter(UnitId("k1")));
    for (const auto& [tab, sign] : {std::pair("Charts", "at the end of each turn"),
                                    {"Moment", "The fire die counts as"},
                                    {"Log", "6-pounders fire"}}) {
        click(tab);
        EXPECT_THAT(screenText(), HasSubstr(sign));
        for (QWidget* widget : showing()) {
            if (!qobject_cast<QAbstractButton*>(widget) && !qobject_cast<QLineEdit*>(widget) &&
                !qobject_cast<QComboBox*>(widget))
                continue;
            EXPECT_FALSE(widget->accessibleName().isEmpty());
            EXPECT_TRUE(window().rect().contains(QRect(widget->mapTo(&window(), QPoint()), widget->size())))
                << widget->accessibleName().toStdString();
        }
    }
}

} // namespace
} // namespace adjutant::test
