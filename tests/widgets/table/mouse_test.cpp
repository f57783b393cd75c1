// What a mouse or a finger can do with no key.
#include "model/battle/contact.h"
#include "tests/support/widgets/player.h"
#include "widgets/board/board_widget.h"

#include <QTableWidget>

namespace adjutant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr QPoint leftOfScreen(-1, 0);
constexpr QPoint rightOfScreen(1, 0);

class DragsAtLeuctra : public testing::Test {
protected:
    DragsAtLeuctra() { player.type("52\n{PgDown}{PgDown}666\n"); }

    /// "e1 e2 e3", from that unit rightwards.
    QString rankFrom(const char* first) {
        QStringList rank;
        for (UnitId unit(first); !unit.isEmpty(); unit = rightOf(player.battle(), unit))
            rank << unit;
        return rank.join(u' ');
    }

    Player player{example("leuctra")};
};

TEST_F(DragsAtLeuctra, TheEdgeOnWhichACounterIsDroppedIsTheOneThatItStrikes) {
    // The Spartans look up the screen and the Thebans down it, and left and right are the target's own.
    const QList<std::tuple<QString, QString, QPoint, Edge>> drags{{"e1", "d1", {}, Edge::Front},
                                                                  {"p5", "d3", leftOfScreen, Edge::Left},
                                                                  {"p6", "d4", rightOfScreen, Edge::Right},
                                                                  {"j5", "d5", {0, 1}, Edge::Rear},
                                                                  {"c6", "j1", leftOfScreen, Edge::Right},
                                                                  {"c7", "j2", {0, -1}, Edge::Rear}};
    for (const auto& [unit, enemy, where, edge] : drags) {
        player.drag(unit, enemy, where);
        const Contact* contact = contactBetween(player.battle(), UnitId(unit), UnitId(enemy));
        ASSERT_TRUE(contact) << unit.toStdString() << player.screenText();
        EXPECT_EQ(contact->edge, edge) << unit.toStdString();
    }
}

TEST_F(DragsAtLeuctra, TheRearIsReachedFromBehindWithoutCrossingTheCounter) {
    player.drag("e1", "c1");
    auto& board = player.find<ui::BoardWidget>();
    const QRect target = board.placeOf(RecordId("c1"));
    const QPoint behind(target.center().x(), target.bottom() + 4);
    ASSERT_EQ(board.recordAt(behind), "");
    QTest::mousePress(&board, Qt::LeftButton, {}, board.placeOf(RecordId("p5")).center());
    QMouseEvent move(QEvent::MouseMove, behind, board.mapToGlobal(behind), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(&board, &move);
    QTest::mouseRelease(&board, Qt::LeftButton, {}, behind);
    const Contact* contact = contactBetween(player.battle(), UnitId("p5"), UnitId("c1"));
    ASSERT_TRUE(contact) << player.screenText();
    EXPECT_EQ(contact->edge, Edge::Rear);
}

TEST_F(DragsAtLeuctra, AMeleeIsLoggedInTheOrderOfItsDiceWhoeverMadeContact) {
    player.drag("c1", "e1");
    player.reach(1, "melee");
    player.tap("61");
    player.click("Done");
    EXPECT_THAT(player.view().log.last().dice.toStdString(), "6 1");
    EXPECT_THAT(player.lastLine(), testing::StartsWith("E1 "));
}

TEST_F(DragsAtLeuctra, AnOverlapTurnsOntoItsOwnFlankAndAFlankedUnitTurnsToFace) {
    player.type("p1 e1 e2 v - c1 c2\np1 c1 flank\n");
    EXPECT_EQ(contactBetween(player.battle(), UnitId("p1"), UnitId("c1"))->edge, Edge::Left);
    player.drag("j5", "d5", {0, 1});
    player.reach(1, "movement", "spartans");
    player.drag("d5", "j5");
    EXPECT_THAT(player.announcement(), HasSubstr("D5 turns to face J5"));
    EXPECT_EQ(contactBetween(player.battle(), UnitId("d5"), UnitId("j5"))->edge, Edge::Front);
    player.drag("j2", "d2");
    EXPECT_THAT(player.announcement(), HasSubstr("Out of turn"));
}

TEST_F(DragsAtLeuctra, AUnitBehindARoutGoesToTheRowThatListsItFirst) {
    player.type("e1 c8\nj3 d3\n");
    player.reach(1, "melee");
    player.type("c8 rout d3 rout\n");
    player.reach(1, "rout");
    player.type("d4\n\n");
    EXPECT_EQ(player.unit("d4").strength(), 3) << player.screenText();
}

TEST_F(DragsAtLeuctra, AShotHasNoEdge) {
    player.press("PgDown");
    player.drag("e6", "d1", leftOfScreen);
    player.tap("61");
    player.click("Done");
    EXPECT_EQ(player.unit("d1").strength(), 3);
    EXPECT_TRUE(player.battle().contacts.isEmpty());
}

TEST_F(DragsAtLeuctra, ALineWithOverlapsIsBuiltInEitherOrder) {
    player.drag("e2", "c2");
    player.drag("e3", "e2");
    player.drag("e3", "c3");
    player.drag("e1", "c1");
    player.drag("e1", "e2", leftOfScreen);
    player.drag("p2", "e1");
    EXPECT_THAT(player.announcement(), HasSubstr("P2 stands beside E1"));
    player.drag("c4", "c3", rightOfScreen);
    EXPECT_EQ(rankFrom("p2"), "p2 e1 e2 e3");
    EXPECT_EQ(rankFrom("c1"), "c1 c2 c3 c4");
    player.type("{PgDown}{PgDown}");
    EXPECT_THAT(player.screenText(), HasSubstr("overlap P2"));
    EXPECT_THAT(player.screenText(), HasSubstr("overlap C4"));
}

TEST_F(DragsAtLeuctra, AUnitThatIsMovedAlongItsLineTakesItsEnemyWithIt) {
    player.type("e1..3 c1..3\nj1..2 d1..2\n");
    player.drag("e1", "e3", rightOfScreen);
    EXPECT_EQ(rankFrom("e2"), "e2 e3 e1");
    EXPECT_EQ(rankFrom("c2"), "c2 c3 c1");
    player.drag("j1", "e1", rightOfScreen);
    EXPECT_EQ(rankFrom("c2"), "c2 c3 c1 d1 d2");
    player.drag("e4", "e2", rightOfScreen);
    EXPECT_EQ(rankFrom("e2"), "e2 e4 e3 e1 j1 j2");
    EXPECT_EQ(rankFrom("c2"), "c2");
}

TEST(ByMouse, ACharacterIsDraggedIntoAUnitAndOntoAnElephantOnlyAtDeployment) {
    Player player(example("zama"));
    player.drag("r1", "r5");
    EXPECT_EQ(player.unit("r1").get(field::joined), "r5");
    player.drag("r1", "r6");
    EXPECT_EQ(player.unit("r1").get(field::joined), "r6");
    player.drag("r2", "r3");
    EXPECT_EQ(player.unit("r2").get(field::joined), "");
    player.drag("c1", "e1");
    EXPECT_EQ(player.unit("c1").get(field::joined), "e1");
    player.click("Undo");
    player.click("Next phase");
    player.drag("c1", "e1");
    EXPECT_EQ(player.unit("c1").get(field::joined), "");
}

TEST(ByMouse, TheKeypadPassesARowAndGivesWayToTheKeyboard) {
    Player player(example("plassey"));
    player.reach(1, "command");
    player.click("Pass");
    player.tap("4");
    EXPECT_TRUE(player.view().slate->rows[0].passed);
    EXPECT_EQ(player.view().slate->rows[1].cells[0].text, "4");
    player.type("\b");
    EXPECT_NO_THROW(player.find("keypad"));
    player.type("4");
    EXPECT_ANY_THROW(player.find("keypad"));
    player.click("Keypad");
    EXPECT_NO_THROW(player.find("keypad"));
}

TEST(ByMouse, AnArmyThatIsWipedOutIsOfferedTheEndAndADrawAVerdict) {
    Player player(example("sudan"));
    for (const Unit& unit : player.battle().unitsOf(player.battle().sides.last().id))
        player.type(unit.id + " destroyed\n");
    player.reach(1, "fire");
    EXPECT_THAT(player.screenText(), HasSubstr("nobody is left on the table"));
    player.click("End now");
    player.click("A draw");
    player.click("Done");
    ASSERT_TRUE(player.battle().over);
    player.click("Give a verdict");
    player.click("Desert column");
    player.click("Done");
    EXPECT_EQ(player.battle().winner, player.battle().sides.first().id);
    EXPECT_THAT(player.screenText(), Not(HasSubstr("Give a verdict")));
}

TEST(ByMouse, AChargeThatWasDraggedIsReopenedForAnotherReaction) {
    Player player(example("zama"));
    player.click("Next");
    player.drag("r3", "m3");
    player.click("Change that");
    EXPECT_TRUE(player.battle().contacts.isEmpty());
    player.click("which reaction");
    player.click("Flee");
    EXPECT_THAT(player.screenText(), HasSubstr("Flight"));
}

TEST(ByMouse, ASlateGrowsForTheRowsThatItsKeypadBrings) {
    Player player(example("sudan"));
    player.type("{Esc}");
    player.reach(1, "conduct", player.battle().sides.last().id);
    player.type("b2 s2\nb4 s2 flank\n");
    player.reach(1, "melee", player.battle().sides.last().id);
    player.tap("4");
    player.click("Give it");
    player.tap("4");
    const auto& rows = player.find("slate-rows");
    EXPECT_LE(rows.height(), rows.parentWidget()->parentWidget()->height()) << player.screenText();
    const QList<view::Row> strikes = player.view().slate->rows.last(3);
    EXPECT_EQ(strikes[0].who.tag + strikes[0].against.tag, "S2B2") << "the first army first, and to its front";
    EXPECT_THAT(player.screenText(), HasSubstr("on its flank"));
    player.click("Change…");
    const QList<view::Option> options = player.view().prompt->choices.options;
    const auto isModifierOf = [](const view::Option& option) {
        return option.label.startsWith("Your own modifier") && option.hint.startsWith("S2");
    };
    EXPECT_EQ(std::ranges::count_if(options, isModifierOf), 1);
}

TEST(ByMouse, TheBookPageIsFilledFromItsKeypad) {
    Player player;
    player.window().startBattle(example("sudan"));
    Player::settle();
    const auto figure = [&](const char* chart, const char* cell) {
        return player.battle().charts.at(ChartId(chart), cell);
    };
    auto& melee = player.find<QTableWidget>("Score to hit in melee");
    QTest::mouseClick(melee.viewport(), Qt::LeftButton, {}, melee.visualItemRect(melee.item(0, 0)).center());
    player.tap("3");
    player.click("OK");
    player.tap("99");
    player.click("OK");
    EXPECT_THAT(player.screenText(), Not(HasSubstr("Turn 1")));
    EXPECT_TRUE(figure("melee", "2/imperial").isNone());
    player.tap("5←4");
    player.click("To the table");
    EXPECT_EQ(figure("melee", "1/imperial"), Value(3));
    EXPECT_EQ(figure("melee", "2/imperial"), Value(4));
}

} // namespace
} // namespace adjutant::test
