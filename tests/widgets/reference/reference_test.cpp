// The odds and the Rules screen, through the real window.
#include "tests/support/widgets/player.h"
#include "widgets/common/plot_view.h"
#include "widgets/reference/rules_screen.h"
#include "widgets/ruling/odds_line.h"

#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QSemaphore>
#include <QTextBrowser>
#include <QThread>
#include <QThreadPool>

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

void awaitOdds() {
    QThreadPool::globalInstance()->waitForDone();
    Player::settle();
}

std::string withOdds(Player& player) {
    Player::settle();
    awaitOdds();
    return player.screenText();
}

/// The Afghan horse, strength 12, are about to test morale.
void openTest(Player& player) {
    player.start("Morale");
    player.type("m1\n");
}

TEST(OddsInTheWindow, StandBesideWhatIsNeededAndFollowAModifier) {
    Player player(example("plassey"));
    openTest(player);
    EXPECT_THAT(withOdds(player), HasSubstr("60% pass"));
    player.press("Ctrl+M");
    player.type("-5\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Needs 7 or less"));
    EXPECT_THAT(withOdds(player), HasSubstr("35% pass"));
}

TEST(OddsInTheWindow, OpenIntoChartsThatSayWhereTheyStop) {
    Player player(example("plassey"));
    openTest(player);
    awaitOdds();
    EXPECT_THAT(player.screenText(), Not(HasSubstr("the odds stop")));
    player.press("Ctrl+B");
    awaitOdds();
    EXPECT_NO_THROW(player.find("No: 40%"));
    EXPECT_THAT(player.screenText(), HasSubstr("40% of the time, the odds stop at what only you can say"));
    player.type("3\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("stand firm"));
}

TEST(OddsInTheWindow, ForecastTheRain) {
    Player player(example("plassey"));
    player.reach(8, "weather");
    EXPECT_THAT(withOdds(player), HasSubstr("17% chance"));
    player.click("Why?");
    awaitOdds();
    player.click("17% chance");
    awaitOdds();
    EXPECT_NO_THROW(player.find("Turn 9: 28%"));
}

TEST(OddsInTheWindow, CanBeSwitchedOffForABattle) {
    Player player(example("plassey"));
    player.reach(8, "weather");
    EXPECT_THAT(withOdds(player), HasSubstr("17%"));
    player.chooseInMenu("Show the odds");
    EXPECT_THAT(player.screenText(), HasSubstr("Needs 6"));
    EXPECT_THAT(withOdds(player), Not(HasSubstr("17%")));
}

TEST(OddsInTheWindow, NeverHoldUpTheCardNorShowThoseOfAnEarlierRuling) {
    const auto gate = std::make_shared<QSemaphore>();
    const auto needing = [gate, window = QThread::currentThread()](int score) {
        return ui::RulingSource{.run = [=](const Answers&, RunMode) {
            if (QThread::currentThread() != window) {
                gate->acquire();
                gate->release();
            }
            return Outcome{.status = Outcome::Status::Needs, .dice = Dice::sum("test", {}, 1, Die::D20).atMost(score)};
        }};
    };
    ui::RulingCard card;
    const auto* line = dynamic_cast<ui::OddsLine*>(card.findChild<QWidget*>("odds"));
    card.present(needing(2), {});
    card.present(needing(7), {});
    ui::RulingCard().present(needing(9), {}); // closed while its odds are being worked out
    Player::settle();
    EXPECT_EQ(line->title(), "…");
    gate->release();
    awaitOdds();
    EXPECT_EQ(line->title(), "35% pass");
}

TEST(RulesScreen, ShowsEveryRuleOfEverySet) {
    Player player;
    player.click("Rules");
    for (const QString& id : ruleSetIds()) {
        for (const Rule& rule : ruleSet(id)->info().rules) {
            const std::string shown = player.screenText();
            for (const Text& part : {rule.text, rule.reading, meaningOf(rule.origin)})
                ASSERT_THAT(shown, HasSubstr(part.toString().toStdString())) << rule.id.toStdString();
            player.press("Down");
        }
    }
}

TEST(RulesScreen, SearchesAsYouTypeAndCites) {
    Player player;
    player.click("Rules");
    player.type("CONFORMING slide");
    EXPECT_THAT(player.screenText(), HasSubstr("· A13"));
    EXPECT_THAT(player.screenText(), HasSubstr("p. 52"));
    player.type(" <b>zeppelin");
    EXPECT_EQ(player.find<QListWidget>("rules").count(), 0);
    EXPECT_THAT(player.screenText(), HasSubstr("No rule has those words."));
    EXPECT_THAT(player.screenText(), Not(HasSubstr("· A13")));
}

TEST(RulesScreen, ChartsMarkUnconfirmedFiguresAndThePlayersOwn) {
    Player player;
    player.library().setChartCell("adlg", "troops", "pikemen/move", 9);
    player.window().showRules("adlg", "A25");
    const std::string troops = player.find<QTextBrowser>("Troop types").toPlainText().toStdString();
    EXPECT_THAT(troops, HasSubstr("Light infantry\n3†"));
    EXPECT_THAT(troops, HasSubstr("Pikemen\n9*"));
    EXPECT_THAT(player.screenText(), HasSubstr("† No source of ours confirms this figure"));
}

TEST(RulesScreen, IsReachedFromARulingAndGoesBackToItAsItWas) {
    Player player(example("plassey"));
    player.reach(8, "weather");
    player.type("6");
    player.press("Ctrl+I");
    EXPECT_THAT(player.screenText(), HasSubstr("· P14"));
    player.press("Esc");
    player.type("\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("Rain falls"));
}

TEST(RulesScreen, TriesARulingWithNoBattleAndWithItsOptions) {
    Player player;
    player.window().showRules("plassey", "P14");
    player.type("\n10\n");
    EXPECT_THAT(withOdds(player), HasSubstr("50% chance"));
    player.type("4\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Rain: Yes"));
    player.click("Rain");
    EXPECT_THAT(player.screenText(), HasSubstr("Rain: No"));
    player.click("Try again");
    EXPECT_THAT(player.screenText(), Not(HasSubstr("Rain: No")));
    EXPECT_TRUE(player.library().recentBattles().isEmpty());
}

TEST(RulesScreen, ChartsAHandfulOfAttacks) {
    Player player;
    player.window().showRules("wab", "W28");
    player.type("\n10\n3\n3\n3\n3\n");
    EXPECT_THAT(withOdds(player), HasSubstr("Unsaved wounds: 2.5 on average"));
    player.press("Ctrl+B");
    awaitOdds();
    EXPECT_NEAR(player.find<ui::PlotView>("Hits · 5 on average").plot().series.at(0).values.at(5), 252.0 / 1024, 1e-12);
}

TEST(RuleSheet, IsSavedFromTheTableAndAFailureIsTold) {
    Player player(example("plassey"));
    player.chooseFile(player.path("sheet.pdf"));
    player.chooseInMenu("Save the rules sheet…");
    QFile saved(player.path("sheet.pdf"));
    ASSERT_TRUE(saved.open(QIODevice::ReadOnly));
    EXPECT_EQ(saved.readAll().count("/Type /Page\n"), 1);

    player.chooseInMenu("Rules");
    player.chooseFile(player.path("no such folder/sheet.pdf"));
    player.click("Save the rules sheet…");
    EXPECT_THAT(player.screenText(), HasSubstr("could not be written"));
}

} // namespace
} // namespace adjutant::test
