#include "model/table/board.h"

#include "model/battle/contact.h"
#include "model/battle/permit.h"
#include "model/battle/scenario.h"
#include "model/battle/table_actions.h"
#include "model/rules/registry.h"
#include "model/table/board_json.h"
#include "tests/support/model/game.h"

#include <QJsonDocument>
#include <QRect>

#include <random>

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// An example's armies, with contacts and neighbours put straight in.
struct Ground {
    explicit Ground(const QString& id) : battle(muster(example(id))) {}

    Unit& unit(const QString& id) { return *std::ranges::find(battle.units, UnitId(id), &Unit::id); }
    void touch(const QString& one, const QString& other, Edge edge = Edge::Front) {
        battle.contacts << Contact{UnitId(one), UnitId(other), edge};
    }
    void line(const QString& tags) {
        const QStringList ids = tags.split(u' ');
        for (qsizetype at = 1; at < ids.size(); ++at)
            unit(ids[at - 1]).set(field::beside, UnitId(ids[at]));
    }
    Board board() const { return boardOf(*ruleSet(battle.rules), battle, battle.hiddenUnits()); }

    Battle battle;
};

std::vector<std::string> drawn(const Fight& fight) {
    QList<QStringList> rows(fight.rows, QStringList(fight.columns, "--"));
    for (const Fighter& fighter : fight.fighters)
        for (int cell = 0; cell < fighter.span; ++cell)
            rows[fighter.row][fighter.column + cell] = fighter.counter.tag;
    std::vector<std::string> lines;
    for (const QStringList& row : std::as_const(rows))
        lines.push_back(row.join(u' ').toStdString());
    return lines;
}

QStringList flagsOf(const Board& board, const QString& unit) {
    QStringList texts;
    for (const CounterFlag& flag : board.counter(UnitId(unit))->flags)
        texts << flag.text;
    return texts;
}

QStringList everybodyOn(const Board& board) {
    QStringList ids;
    const auto add = [&ids](const Counter& counter) {
        ids << counter.id;
        for (const UnitLabel& character : counter.characters)
            ids << character.id;
    };
    for (const Fight& fight : board.fights)
        for (const Fighter& fighter : fight.fighters)
            add(fighter.counter);
    for (const BoardCommand& command : board.sides[0].commands + board.sides[1].commands) {
        std::ranges::for_each(command.counters, add);
        for (const UnitLabel& lost : command.lost)
            ids << lost.id;
    }
    ids.sort();
    return ids;
}

TEST(Board, ALineStandsPlaceByPlaceWithItsOverlaps) {
    Ground ground("leuctra");
    ground.line("p2 p1 e1 e2 e3 e4");
    ground.line("c1 c2 c3");
    ground.line("c5 d2");
    for (const auto& [one, other] : {std::pair("p1", "c1"), {"c2", "e1"}, {"e2", "c3"}, {"e4", "c5"}})
        ground.touch(one, other);
    const Board board = ground.board();
    ASSERT_EQ(board.fights.size(), 1);
    EXPECT_THAT(drawn(board.fights[0]), ElementsAre("P2 P1 E1 E2 E3 E4 --", "-- C1 C2 C3 -- C5 D2"));
    for (const char* unit : {"p2", "e3", "d2"})
        EXPECT_THAT(flagsOf(board, unit), Contains("Overlaps")) << unit;
    EXPECT_THAT(flagsOf(board, "e1"), Not(Contains("Overlaps")));
}

TEST(Board, FlanksAreTheTargetsOwnLeftAndRight) {
    Ground ground("leuctra");
    ground.touch("e1", "c1");
    ground.touch("e2", "c1", Edge::Left);
    ground.touch("e3", "c1", Edge::Rear);
    ground.touch("c2", "e1", Edge::Left);
    const Fight fight = ground.board().fights.value(0);
    EXPECT_THAT(drawn(fight), ElementsAre("-- E1 C2", "E2 C1 --", "-- E3 --"));
    EXPECT_EQ(fight.fighters[0].facing, Facing::Right);
    EXPECT_THAT(fight.fighters[0].against, ElementsAre("C1 Hippeis, taken in the flank"));
}

TEST(Board, OneAgainstTwoIsAsWideAsBoth) {
    Ground ground("zama");
    ground.touch("r2", "m1");
    ground.touch("r3", "m1");
    ground.touch("r4", "m1", Edge::Flank);
    EXPECT_THAT(drawn(ground.board().fights.value(0)), ElementsAre("R2 R3 --", "M1 M1 R4"));
}

TEST(Board, AContactThatThereIsNoRoomToDrawIsSaid) {
    Ground ground("leuctra");
    ground.line("c1 c2 c3");
    ground.touch("e1", "c2");
    ground.touch("e2", "c2", Edge::Flank);
    EXPECT_THAT(flagsOf(ground.board(), "e2"), Contains("C2 flank"));
}

TEST(Board, AnyTangleGivesEachUnitOnePlaceAndNoPlaceTwice) {
    std::mt19937 dice(14); // NOLINT(bugprone-random-generator-seed)
    const Ground start("magnesia");
    const QStringList all = everybodyOn(start.board());
    ASSERT_EQ(all.size(), 67);
    for (int round = 0; round < 60; ++round) {
        Ground ground = start;
        const auto anyOf = [&](qsizetype side) {
            return ground.battle.unitsOf(ground.battle.sides[side].id)[static_cast<int>(dice() % 9)].id;
        };
        for (int link = 0; link < round % 20; ++link) {
            const int side = link % 2;
            const UnitId one = anyOf(side);
            const UnitId other = anyOf(1 - side);
            ground.touch(one, other, static_cast<Edge>(dice() % 2 == 0 ? 0 : dice() % 5));
            if (dice() % 3 == 0)
                ground.unit(one).set(field::beside, anyOf(side));
        }
        const Board board = ground.board();
        ASSERT_EQ(everybodyOn(board), all) << round;
        for (const Fight& fight : board.fights) {
            QList<QRect> taken;
            for (const Fighter& fighter : fight.fighters) {
                const QRect cells(fighter.column, fighter.row, fighter.span, 1);
                ASSERT_TRUE(QRect(0, 0, fight.columns, fight.rows).contains(cells)) << round;
                ASSERT_TRUE(std::ranges::none_of(taken, [&](const QRect& r) { return r.intersects(cells); })) << round;
                taken << cells;
            }
        }
    }
}

TEST(Board, CharactersGoWithTheirUnitAndTheLostShrinkToTags) {
    Game game("zama");
    game.play(action::lose, "r8", {{"amount", game.unit("r8").strength()}});
    Battle battle = game.battle();
    battle.units[0].set(field::joined, UnitId("r5"));
    const Board board = boardOf(game.rules(), battle, {});
    EXPECT_EQ(board.counter(UnitId("r1")), nullptr);
    EXPECT_THAT(board.counter(UnitId("r5"))->spoken().toStdString(), HasSubstr("With R1 Scipio"));
    EXPECT_EQ(board.sides[0].commands[0].lost.value(0).tag, "R8");
    EXPECT_EQ(everybodyOn(board).size(), battle.units.size());
}

TEST(Board, ACommandShowsItsOrderAndItsPlayer) {
    Game game("plassey");
    game.set("coote", "order", "attack");
    game.set("coote", "player", "Anna");
    const BoardCommand coote = boardOf(game.rules(), game.battle(), {}).sides[0].commands[1];
    EXPECT_THAT(coote.state.toStdString(), HasSubstr("Attack"));
    EXPECT_EQ(coote.player, "Anna");
}

TEST(Board, AMeleeOfTheReleaseStandsFaceToFace) {
    Ground ground("zama");
    Engagement melee{.units = {UnitId("r2"), UnitId("m1")}, .paired = false};
    melee.id = EngagementId("melee-1");
    ground.battle.engagements << melee;
    EXPECT_THAT(drawn(ground.board().fights.value(0)), ElementsAre("R2", "M1"));
}

TEST(Board, AFightIsToFightWhileItIsDueAndFoughtAfterwards) {
    Game game("zama");
    Battle battle = game.battle();
    const auto stateAfter = [&](const std::function<void(Play&)>& action) {
        battle = playOut(game.rules(), battle, EntryKind::Ruling, action).battle;
        return boardOf(game.rules(), battle, {}).fights.value(0).state;
    };
    const ProcedureId combat =
        std::ranges::find(game.rules().info().procedures, Subject::Engagement, &Procedure::subject)->id;
    EngagementId melee;
    EXPECT_EQ(stateAfter([&](Play& play) { melee = touch(play, UnitId("r2"), UnitId("m1")); }), Fight::State::Waiting);
    battle.dues << Due{99, combat, melee};
    EXPECT_EQ(boardOf(game.rules(), battle, {}).fights.value(0).state, Fight::State::ToFight);
    battle.dues.clear();
    EXPECT_EQ(stateAfter([&](Play& play) { markActed(play, melee, combat); }), Fight::State::Fought);
}

TEST(Board, ADragReordersCountersAndFights) {
    Ground ground("leuctra");
    for (const QString number : {"1", "2", "3"})
        ground.touch("e" + number, "c" + number);
    const auto drop = [&](const char* moved, const char* target) {
        ground.battle.set(field::boardOrder, rearranged(ground.board(), UnitId(moved), UnitId(target)));
        const Board board = ground.board();
        QStringList tags;
        for (const Fight& fight : board.fights)
            tags << fight.fighters[0].counter.tag;
        for (const Counter& counter : board.sides[0].commands[0].counters)
            tags << counter.tag;
        return tags.join(u' ').toStdString();
    };
    EXPECT_EQ(drop("e4", "e6"), "E1 E2 E3 E5 E6 E4 E7 E8");
    EXPECT_EQ(drop("c1", "c2"), "E2 E1 E3 E5 E6 E4 E7 E8");
    EXPECT_EQ(drop("e3", "e2"), "E3 E2 E1 E5 E6 E4 E7 E8");
    EXPECT_TRUE(rearranged(ground.board(), UnitId("e5"), UnitId("p1")).isEmpty());
    EXPECT_TRUE(rearranged(ground.board(), UnitId("e5"), UnitId("e1")).isEmpty());
}

TEST(Board, NothingOfAHiddenUnitIsOnItOrOnItsCard) {
    Scenario scenario = example("zama");
    Unit& secret = scenario.armies[0].units[1];
    secret.name = "Ambushers";
    secret.set(field::strength, 731);
    secret.set(field::startsHidden, true);
    secret.set(field::notes, "In the wood");
    const Game game(scenario);
    const auto shown = [&](const QSet<QString>& hidden) {
        const QJsonObject both{{"board", toJson(boardOf(game.rules(), game.battle(), hidden))},
                               {"card", toJson(unitCardOf(game.rules(), game.journal(), UnitId("r2"), hidden, true))}};
        return QJsonDocument(both).toJson().toStdString();
    };
    for (const char* fact : {"Ambushers", "731", "In the wood"}) {
        EXPECT_THAT(shown({}), HasSubstr(fact));
        EXPECT_THAT(shown(game.battle().hiddenUnits()), Not(HasSubstr(fact)));
    }
}

TEST(UnitCard, TellsWhatHappenedAndItsButtonsAreWholeRequests) {
    Game game("plassey");
    const auto card = [&] { return unitCardOf(game.rules(), game.journal(), UnitId("k1"), {}); };
    const auto press = [&](const QString& title) {
        const QList<CardAction> actions = card().actions;
        const auto action = std::ranges::find(actions, title, &CardAction::title);
        ASSERT_NE(action, actions.end()) << title.toStdString();
        ASSERT_TRUE(game.resolve(action->request).isDone());
    };
    EXPECT_FALSE(card().figures.isEmpty());
    press("−2");
    press("Shaken");
    game.note("K1 holds the grove");
    game.note("K10 is somebody else");
    EXPECT_EQ(card().strength, "Strength: 13 of 15");
    EXPECT_EQ(card().counter.flags.value(0).text, "Shaken");
    ASSERT_EQ(card().history.size(), 2);
    EXPECT_THAT(card().history[1].text.toStdString(), HasSubstr("2 lost"));
    EXPECT_THAT(card().notes, ElementsAre("K1 holds the grove"));
    press("Shaken");
    EXPECT_FALSE(game.has("k1", "shaken"));
}

} // namespace
} // namespace adjutant::test
