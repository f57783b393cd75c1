// Players at their own phones, with the laptop beside them.
#include "model/battle/signature.h"
#include "tests/support/model/game.h"
#include "tests/support/model/tapper.h"
#include "tests/support/model/typist.h"

namespace adjutant::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Leuctra, with three melees due.
struct SeatsInMelee : testing::Test {
    Game game{"leuctra"};
    Typist laptop{game};
    Tapper thebans{laptop.table, "thebans"};
    Tapper spartans{laptop.table, game.battle().enemyOf(SideId("thebans"))};

    SeatsInMelee() {
        game.reach(1, "movement", "thebans");
        laptop.keys("e1 c1\ne2 c2\ne3 c3\n");
        game.reach(1, "melee", "thebans");
    }
    std::string lastLogLine() const { return laptop.view().log.last().text.toStdString(); }
    const Entry& last() const { return game.journal().entries().last(); }
};

TEST_F(SeatsInMelee, EachSideFillsItsOwnDieOfAnOpposedRoll) {
    ASSERT_EQ(thebans.owed().size(), 3);
    const int entries = game.journal().size();
    spartans.answer(2, "C2");
    EXPECT_EQ(spartans.owed().size(), 2);
    EXPECT_EQ(game.journal().size(), entries);
    thebans.answer(5, "E2");
    ASSERT_EQ(game.journal().size(), entries + 1);
    const Roll roll = last().answers.rolls.first();
    EXPECT_EQ(roll.faces.value(roll.dice.sides.indexOf("thebans")), 5);
    EXPECT_EQ(roll.value, 7);
    EXPECT_THAT(lastLogLine(), AllOf(HasSubstr("Entered by"), HasSubstr(game.battle().sides[0].name.toStdString()),
                                     HasSubstr(game.battle().sides[1].name.toStdString())));
    EXPECT_THAT(last().reasons, testing::Contains(testing::ResultOf(
                                    [](const Reason& reason) { return reason.text.toString().toStdString(); },
                                    HasSubstr("(5), entered by " + game.side("thebans").name.toStdString()))));
}

TEST_F(SeatsInMelee, ATokenServesOnceAndOnlyItsOwnSeat) {
    const QString token = thebans.task("E1").question->token;
    EXPECT_THAT(errorOf([&] { spartans.tap(token, 6); }), HasSubstr("nothing was entered"));
    EXPECT_THAT(errorOf([&] { Tapper(laptop.table, "spectator").tap(token, 6); }), HasSubstr("spectator"));
    for (const Value& wrong : {Value(7), Value(2.5), Value("3"), Value(), Value(1e300)})
        EXPECT_THAT(errorOf([&] { thebans.tap(token, wrong); }), HasSubstr("from 1 to 6"));
    EXPECT_TRUE(game.drafts().isEmpty());
    thebans.tap(token, 4);
    const QList<Request> drafts = game.drafts();
    EXPECT_THAT(errorOf([&] { thebans.tap(token, 1); }), HasSubstr("answered or changed"));
    EXPECT_EQ(game.drafts(), drafts);
    spartans.answer(4, "C1");
    EXPECT_THAT(errorOf([&] { thebans.tap(token, 1); }), HasSubstr("no longer open"));
    laptop.keys("{Undo}");
    EXPECT_THAT(errorOf([&] { thebans.tap(token, 1); }), HasSubstr("nothing was entered"));
}

TEST_F(SeatsInMelee, AnotherCombatLeavesATokenGood) {
    const QString token = thebans.task("E1").question->token;
    thebans.answer(3, "E3");
    spartans.answer(3, "C3");
    spartans.answer(3, "C1");
    EXPECT_EQ(errorOf([&] { thebans.tap(token, 3); }), "");
    EXPECT_EQ(thebans.owed().size(), 1);
}

TEST_F(SeatsInMelee, TheLaptopKeepsItsCursorItsLineAndItsCard) {
    const auto cursor = [&] {
        const view::Slate slate = laptop.view().slate.value();
        for (const view::Row& row : slate.rows)
            for (const view::Cell& cell : row.cells)
                if (cell.hasCursor)
                    return cell.id;
        return CellId();
    };
    laptop.keys("{Down}3");
    const CellId before = cursor();
    laptop.keys("half a no");
    thebans.answer(3, "E3");
    spartans.answer(3, "C3");
    EXPECT_EQ(cursor(), before);
    EXPECT_EQ(laptop.view().quickEntry.text, "half a no");
    laptop.keys("{Esc}e5\n");
    thebans.press("−1", "e4");
    EXPECT_TRUE(laptop.view().card);
    laptop.keys("{Esc}3\n");
    EXPECT_EQ(last().answers.rolls.value(0).faces, QList({3, 3}));
    EXPECT_THAT(lastLogLine(), Not(HasSubstr("Entered by")));
}

TEST_F(SeatsInMelee, TheLaptopsDigitsWaitWhenAPhoneTakesItsBox) {
    laptop.keys("3");
    (thebans.owed().size() == 3 ? thebans : spartans).answer(3, "E1");
    EXPECT_THAT(lastLogLine(), HasSubstr("Entered by"));
    EXPECT_THAT(laptop.warning(), HasSubstr("A phone has changed"));
    laptop.keys("4");
    EXPECT_TRUE(game.drafts().isEmpty());
    laptop.keys("\n4");
    EXPECT_EQ(game.drafts().size(), 1);
}

TEST_F(SeatsInMelee, ADieThatTheLaptopRetypesIsNoLongerTheSeats) {
    Tapper(laptop.table, game.battle().sides.first().id).answer(3, "E1");
    laptop.keys("\b44\n");
    EXPECT_TRUE(signaturesOf(last().answers).isEmpty());
    EXPECT_EQ(last().answers.rolls.value(0).faces, QList({4, 4}));
}

TEST_F(SeatsInMelee, ASeatTakesBackItsOwnDieAndNoOtherCombat) {
    const int strength = game.unit("e1").strength();
    spartans.answer(6, "C1");
    thebans.answer(1, "E1");
    ASSERT_LT(game.unit("e1").strength(), strength);
    const Tapper umpire(laptop.table, "umpire");
    EXPECT_FALSE(umpire.view().takeBack);
    umpire.press("−1", "c5");
    const int other = game.unit("c5").strength();
    thebans.press("Take back");
    EXPECT_EQ(game.unit("e1").strength(), strength);
    EXPECT_EQ(game.unit("c5").strength(), other);
    EXPECT_EQ(spartans.owed().size(), 2);
    thebans.answer(6, "E1");
    EXPECT_EQ(last().answers.rolls.value(0).faces, QList({6, 6}));
}

TEST_F(SeatsInMelee, TheProgramsDieCannotBeTakenBack) {
    thebans.press("Roll for me");
    EXPECT_EQ(thebans.owed().size(), 2);
    EXPECT_EQ(spartans.owed().size(), 3);
    EXPECT_THROW(thebans.press("Take back"), std::logic_error);
}

TEST_F(SeatsInMelee, AgainstAHiddenUnitASeatHasItsDieAndNothingElse) {
    game.set("e1", "hidden", true);
    EXPECT_FALSE(thebans.task("E1").working.isEmpty());
    EXPECT_EQ(Tapper(laptop.table, "spectator").view().tasks.size(), 2);
    const seat::Task task = spartans.task("hidden");
    EXPECT_TRUE(task.rows.isEmpty() && task.working.isEmpty() && task.assumptions.isEmpty() && task.scores.isEmpty());
    EXPECT_EQ(task.subtitle + task.remark, "");
    EXPECT_EQ(task.question->label, "Your die");
    spartans.tap(task.question->token, 3);
    thebans.answer(3, "E1");
    EXPECT_EQ(last().answers.rolls.value(0).faces, QList({3, 3}));
    EXPECT_EQ(spartans.view().log.last().dice, "");
}

TEST_F(SeatsInMelee, OnlyTheSideToPlayAndTheUmpireMoveOn) {
    EXPECT_FALSE(spartans.view().next);
    EXPECT_FALSE(Tapper(laptop.table, "spectator").view().next);
    EXPECT_TRUE(Tapper(laptop.table, "umpire").view().next);
    const seat::Button next = thebans.view().next.value();
    EXPECT_NE(next.warning, "");
    const Moment melee = game.battle().now;
    thebans.tap(next.token);
    const Moment after = game.battle().now;
    EXPECT_NE(after, melee);
    EXPECT_NE(errorOf([&] { thebans.tap(next.token); }), "");
    EXPECT_EQ(game.battle().now, after);
    thebans.press("Take back");
    EXPECT_EQ(game.battle().now, melee);
}

TEST(Seats, APlayerHasOnlyHisOwnCommands) {
    Game game("zama");
    game.set(game.unit("m1").command, "player", "Ann");
    Table table(game);
    const Tapper ann(table, "carthage:Ann");
    EXPECT_EQ(ann.view().commands, game.command(game.unit("m1").command).name);
    EXPECT_FALSE(ann.view("m1").card->losses.isEmpty());
    EXPECT_TRUE(ann.view("e1").card->losses.isEmpty());
    EXPECT_TRUE(ann.view("r2").card->losses.isEmpty());
    EXPECT_FALSE(Tapper(table, "carthage").view("e1").card->losses.isEmpty());
    ann.press("−2", "m1");
    EXPECT_EQ(game.unit("m1").strength(), game.unit("m1").startStrength() - 2);
    EXPECT_THAT(table.view().log.last().text.toStdString(), HasSubstr("Entered by Carthage · Ann"));
}

TEST(Seats, AChargeWaitsForItsAssumptionsAndLeavesTheLaptopAlone) {
    Game game("zama");
    game.reach(1, "declare-charges", "rome");
    Table table(game);
    const Tapper rome(table, "rome");
    const Tapper carthage(table, "carthage");
    rome.press("harge", "r5");
    rome.answer("M1");
    EXPECT_FALSE(table.view().slate);
    const QList<seat::Question> assumed = carthage.view().tasks.value(0).assumptions;
    EXPECT_EQ(std::ranges::count(assumed, "M1 Gauls", &seat::Question::answer), 0);
    const auto reaction = std::ranges::find(assumed, "Hold", &seat::Question::answer);
    ASSERT_NE(reaction, assumed.end());
    const auto flee = std::ranges::find(reaction->options, "Flee", &view::Option::label);
    carthage.tap(reaction->token, static_cast<int>(flee - reaction->options.begin()));
    EXPECT_TRUE(rome.owed().isEmpty());
    EXPECT_EQ(carthage.task().question->highest, 12);
}

TEST(Seats, NotesAreForAllOrForTheSideAlone) {
    Game game("zama");
    Table table(game);
    const Tapper rome(table, "rome");
    rome.tap(rome.view("r2").card->note, "holds the hill", "r2");
    rome.tap(rome.view("r2").card->privateNote, "a feint", "r2");
    EXPECT_THAT(rome.view("r2").card->unit.notes, testing::ElementsAre("a feint", "R2: holds the hill"));
    EXPECT_THAT(Tapper(table, "carthage").view("r2").card->unit.notes, testing::ElementsAre("R2: holds the hill"));
    EXPECT_EQ(Tapper(table, "carthage").view("r2").card->privateNote, "");
}

TEST(Seats, TwoSidesPlayEveryExampleWithNoLaptop) {
    for (const Scenario& scenario : examples()) {
        SCOPED_TRACE(scenario.id.toStdString());
        Game game(scenario);
        Table table(game);
        const std::array sides{Tapper(table, game.battle().sides[0].id), Tapper(table, game.battle().sides[1].id)};
        std::mt19937_64 engine(1 + qEnvironmentVariableIntValue("ADJUTANT_SEED"));
        for (int taps = 0; taps < 400 && game.battle().now.turn < 2 && !game.battle().over; ++taps) {
            if (sides[0].playOwed(engine) || sides[1].playOwed(engine))
                continue;
            const seat::Button next = sides[sides[0].view().next ? 0 : 1].view().next.value();
            // Whatever is due has been some seat's to do.
            ASSERT_EQ(next.warning, "") << game.due().join(", ").toStdString();
            sides[sides[0].view().next ? 0 : 1].tap(next.token);
        }
        EXPECT_EQ(game.battle().now.turn, 2);
    }
}

} // namespace
} // namespace adjutant::test
