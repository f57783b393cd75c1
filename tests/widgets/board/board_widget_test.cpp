#include "widgets/board/board_widget.h"

#include "model/battle/scenario.h"
#include "model/battle/table_actions.h"
#include "model/print/board_painter.h"
#include "tests/support/model/game.h"
#include "widgets/board/unit_card_widget.h"

#include <QAccessible>
#include <QPainter>
#include <QScopeGuard>
#include <QScrollBar>
#include <QTest>

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr QSize asInTheSketch(790, 695);

Board boardOf(const Game& game, const Battle& battle) {
    return adjutant::boardOf(game.rules(), battle, battle.hiddenUnits());
}

/// The first so many of each army, face to face in one line or in fights of their own.
Battle engaged(Battle battle, int pairs, bool inLine) {
    const std::array armies{battle.unitsOf(battle.sides[0].id), battle.unitsOf(battle.sides[1].id)};
    for (int at = 0; at < pairs; ++at) {
        battle.contacts << Contact{armies[0][at].id, armies[1][at].id};
        if (inLine && at > 0)
            std::ranges::find(battle.units, armies[0][at - 1].id, &Unit::id)->set(field::beside, armies[0][at].id);
    }
    return battle;
}

struct Shown {
    explicit Shown(const Board& board, QSize size = asInTheSketch) {
        widget.onClick = [this](const RecordId& id) { calls << "click " + id; };
        widget.onCommand = [this](const TableCommand& command) {
            if (const auto* drag = std::get_if<ask::Drag>(&command))
                calls << drag->unit + " attacks " + drag->onto;
            else
                calls << "order " + respelt<QString>(std::get<ask::Arrange>(command).order).mid(0, 3).join(u' ');
        };
        widget.onStep = [this](const UnitId& id, int change) { calls << id + u' ' + QString::number(change); };
        widget.resize(size);
        widget.present(board);
        widget.show();
        QApplication::processEvents();
    }
    QRect at(const QString& id) const { return widget.placeOf(RecordId(id)); }
    void drag(const QString& from, const QString& to) {
        QTest::mousePress(&widget, Qt::LeftButton, {}, at(from).center());
        QTest::mouseMove(&widget, at(to).center());
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, at(to).center());
    }

    ui::BoardWidget widget;
    QStringList calls;
};

TEST(BoardWidget, AllOfMagnesiaIsInViewHoweverManyFight) {
    const Game game("magnesia");
    for (const bool inLine : {false, true}) {
        for (const int pairs : {0, 1, 6, 12, 13, 19, 25, 32}) {
            const Shown shown(boardOf(game, engaged(game.battle(), pairs, inLine)));
            QList<QRect> places;
            for (const Unit& unit : game.battle().units) {
                const QRect place = shown.at(unit.id);
                ASSERT_TRUE(shown.widget.rect().contains(place)) << pairs << " " << unit.tag.toStdString();
                ASSERT_GE(place.height(), 32);
                ASSERT_TRUE(std::ranges::none_of(places, [&](const QRect& other) { return other.intersects(place); }));
                places << place;
            }
            EXPECT_FALSE(shown.widget.findChild<QScrollBar*>()->isVisible()) << pairs;
        }
    }
}

TEST(BoardWidget, CountersGrowToFillTheRoom) {
    const Game few("zama");
    const Game many("magnesia");
    EXPECT_GT(Shown(boardOf(few, few.battle())).at("r2").width(), 130);
    EXPECT_LT(Shown(boardOf(many, many.battle())).at("a1").width(), 90);
}

TEST(BoardWidget, NoStatusIsEverShortened) {
    const Game game("magnesia");
    for (const QString status :
         {"Stampeding", "Arrives on turn 12", "Poudre mouillée jusqu'au tour 10", "Unmanoeuvrable"}) {
        Board board = boardOf(game, game.battle());
        board.sides[0].commands[0].counters[0].flags = {{status, Tone::Bad}};
        BoardStyle style;
        QStringList whole;
        style.write = [&](QPainter& painter, const QRect& box, const QString& line) {
            if (style.measure(line, painter.font()) <= box.width() && status.contains(line))
                whole << line;
        };
        QImage image(asInTheSketch, QImage::Format_RGB32);
        QPainter painter(&image);
        paintBoard(painter, layOut(board, {asInTheSketch}, style), style);
        EXPECT_EQ(whole.join(u' '), status);
    }
}

TEST(BoardWidget, AFormationStaysBesideTroubleAndALongNameGoesToInitials) {
    const auto written = [](const Board& board) {
        BoardStyle style;
        QStringList lines;
        style.write = [&](QPainter& /*painter*/, const QRect& /*box*/, const QString& line) { lines << line; };
        QImage image(asInTheSketch, QImage::Format_RGB32);
        QPainter painter(&image);
        paintBoard(painter, layOut(board, {asInTheSketch}, style), style);
        return lines;
    };
    Game sudan("sudan");
    const CounterFlag formation = boardOf(sudan, sudan.battle()).counter(UnitId("s1"))->flags.first();
    EXPECT_EQ(formation.tone, Tone::Good);
    const qsizetype before = written(boardOf(sudan, sudan.battle())).count(formation.text);
    sudan.play(action::mark, "s1", {{"status", "halted"}});
    EXPECT_THAT(written(boardOf(sudan, sudan.battle())), testing::Contains("Halted"));
    EXPECT_EQ(written(boardOf(sudan, sudan.battle())).count(formation.text), before);

    const Game leuctra("leuctra");
    Board board = boardOf(leuctra, leuctra.battle());
    board.sides[0].commands[0].counters[0].flags = {{"Elite"}};
    EXPECT_THAT(written(board), testing::Contains("T. hoplites"));
}

TEST(BoardWidget, WithLargeTextItScrollsAndFollowsThePlay) {
    ui::applyTheme(false, 200);
    const auto restore = qScopeGuard([] { ui::applyTheme(false, 100); });
    const Game game("magnesia");
    Shown shown(boardOf(game, game.battle()));
    const UnitId last = game.battle().units.last().id;
    EXPECT_FALSE(shown.widget.rect().contains(shown.at(last)));
    shown.widget.present(shown.widget.board(), {last});
    EXPECT_TRUE(shown.widget.rect().contains(shown.at(last)));
    EXPECT_TRUE(shown.widget.isOutlined(last));
}

TEST(BoardWidget, ClicksDragsAndKeysAskForWhatTheyMean) {
    const Game game("leuctra");
    Shown shown(boardOf(game, game.battle()));
    shown.widget.dropsOn = [&](const UnitId& held, const UnitId& onto) {
        return dropsOf(game.rules(), game.battle(), shown.widget.board(), held, onto);
    };
    QTest::mouseClick(&shown.widget, Qt::LeftButton, {}, shown.at("e2").center());
    shown.drag("e1", "c1");
    shown.drag("e1", "e3");
    shown.drag("e1", "p1");
    shown.widget.setCurrent(UnitId("e1"));
    QTest::keyClick(&shown.widget, Qt::Key_Right);
    QTest::keyClick(&shown.widget, Qt::Key_Return);
    QTest::keyClick(&shown.widget, Qt::Key_Minus);
    QTest::keyClick(&shown.widget, Qt::Key_Left, Qt::ShiftModifier);
    EXPECT_THAT(shown.calls,
                ElementsAre("click e2", "e1 attacks c1", "order e2 e3 e1", "click e2", "e2 -1", "order e2 e1 e3"));
}

TEST(BoardWidget, ALossRepaintsOnlyWhatItChanged) {
    struct Watcher : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::Paint)
                painted += static_cast<QPaintEvent*>(event)->region();
            return false;
        }
        QRegion painted;
    } watcher;
    Game game("magnesia");
    Shown shown(boardOf(game, game.battle()));
    shown.widget.installEventFilter(&watcher);
    game.play(action::lose, "a5", {{"amount", 1}});
    shown.widget.present(boardOf(game, game.battle()));
    QApplication::processEvents();
    QStringList repainted;
    for (const Unit& unit : game.battle().units)
        if (watcher.painted.contains(shown.at(unit.id).center()))
            repainted << unit.tag;
    EXPECT_THAT(repainted, ElementsAre("A5"));
}

TEST(BoardWidget, AScreenReaderFindsAndPressesEachCounter) {
    const Game game("leuctra");
    Shown shown(boardOf(game, engaged(game.battle(), 1, false)));
    const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&shown.widget);
    ASSERT_EQ(board->childCount(), game.battle().units.size() + game.battle().commands.size() + 2);
    const QPoint point = shown.widget.mapToGlobal(shown.at("c1").center());
    QAccessibleInterface* counter = board->childAt(point.x(), point.y());
    EXPECT_EQ(counter->role(), QAccessible::Button);
    EXPECT_EQ(board->child(board->indexOfChild(counter)), counter);
    EXPECT_THAT(counter->text(QAccessible::Name).toStdString(), HasSubstr("C1 Hippeis, 4 of 4"));
    EXPECT_THAT(counter->text(QAccessible::Name).toStdString(), HasSubstr("Fighting E1"));
    counter->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    EXPECT_THAT(shown.calls, ElementsAre("click c1"));
}

TEST(UnitCardWidget, ALossOrAStatusIsOneClickAway) {
    Game game("plassey");
    ui::UnitCardWidget card;
    const auto present = [&] { card.present(unitCardOf(game.rules(), game.journal(), UnitId("k1"), {})); };
    card.onRequest = [&](const Request& request) {
        game.resolve(request);
        present();
    };
    present();
    card.show();
    for (const QString title : {"−2", "Shaken"}) {
        QApplication::processEvents();
        for (QPushButton* button : card.findChildren<QPushButton*>())
            if (button->isVisible() && static_cast<ui::Button*>(button)->title() == title)
                button->click();
    }
    EXPECT_EQ(game.unit("k1").strength(), 13);
    EXPECT_THAT(card.accessibleName().toStdString(), HasSubstr("13, Shaken"));
}

} // namespace
} // namespace adjutant::test
