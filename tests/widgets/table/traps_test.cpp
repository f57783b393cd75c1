// Slips that were met in play, each through the real widgets.
#include "tests/support/widgets/player.h"

#include "widgets/common/painting.h"
#include "widgets/table/phase_bar.h"

#include <QApplication>

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// The scan code of the top row's 1; the other digits follow it.
#ifdef Q_OS_WIN
constexpr quint32 scanCodeOfOne = 2;
#else
constexpr quint32 scanCodeOfOne = 10;
#endif

void pressOnAzerty(Player& player, int digit, Qt::KeyboardModifiers modifiers = {}) {
    const QChar unshifted = QStringLiteral(u"&é\"'(-è_ç")[digit - 1];
    player.pressNatively(unshifted.toUpper().unicode(), unshifted, scanCodeOfOne + digit - 1, modifiers);
}

QStringList boxesOf(Player& player) {
    QStringList texts;
    for (const view::Row& row : player.view().slate.value_or(view::Slate()).rows)
        for (const view::Cell& cell : row.cells)
            texts << cell.text;
    return texts;
}

class Traps : public testing::Test {
protected:
    Traps() { player.reach(1, "command"); }

    int entries() { return player.session().journal().size(); }

    Player player{example("plassey")};
};

TEST_F(Traps, AzertysUnshiftedTopRowFillsBoxes) {
    for (const int digit : {1, 6, 2})
        pressOnAzerty(player, digit);
    EXPECT_THAT(boxesOf(player), ElementsAre("1", "6", "2"));
    EXPECT_FALSE(player.view().quickEntry.isOpen);
}

TEST_F(Traps, AzertysTopRowIsStillLettersInANote) {
    player.type("d");
    pressOnAzerty(player, 2);
    player.type("j");
    EXPECT_EQ(player.find<QLineEdit>("quick-entry").text(), "déj");
}

TEST_F(Traps, AzertysTopRowTypesANumberThatIsAskedForAndItsMinus) {
    player.type("k1 morale\n{Ctrl+M}");
    pressOnAzerty(player, 6);
    pressOnAzerty(player, 3);
    EXPECT_EQ(player.view().prompt.value().text, "-3");
}

TEST_F(Traps, AltAndATopRowKeyChangesAnAssumptionOnAnyLayout) {
    player.type("k1 morale\n");
    const std::string before = player.screenText();
    player.type("{Alt+1}");
    const std::string after = player.screenText();
    ASSERT_NE(after, before);

    Player french(example("plassey"));
    french.reach(1, "command");
    french.type("k1 morale\n");
    pressOnAzerty(french, 1, Qt::AltModifier);
    EXPECT_EQ(french.screenText(), after);
}

TEST_F(Traps, AHeldKeyCountsOnce) {
    player.chooseInMenu("Roll for us");
    player.type("3");
    player.pressNatively(Qt::Key_3, "3", 0, {}, true);
    EXPECT_THAT(boxesOf(player), ElementsAre("3", "", ""));
    const int before = entries();
    for (int repeat = 0; repeat < 5; ++repeat)
        player.pressNatively(Qt::Key_Return, "\r", 0, {}, true);
    EXPECT_EQ(entries(), before);
    player.type("45\n");
    EXPECT_GT(entries(), before);
}

TEST_F(Traps, WhatOpensTakesTheKeysWhateverWasLeftInQuickEntry) {
    player.type("hello{Ctrl+K}mora");
    ASSERT_TRUE(player.view().prompt);
    EXPECT_EQ(player.view().prompt->text, "mora");
    player.type("{Esc}");
    player.type("hello");
    player.clickCounter("k1");
    ASSERT_TRUE(player.view().card);
    player.type("+");
    EXPECT_THAT(player.screenText(), Not(HasSubstr("hello+")));
}

TEST_F(Traps, AHalfMadeShotDoesNotSwallowTheNextCommandDice) {
    player.reach(1, "firing", "indian");
    player.type("m2 k1\n");
    ASSERT_TRUE(player.view().slate);
    for (int presses = 0; player.battle().now.phase != "command" && presses < 6; ++presses)
        player.type("{PgDown}");
    player.type("352");
    EXPECT_THAT(boxesOf(player).mid(0, 3), ElementsAre("3", "5", "2"));
    EXPECT_EQ(player.unit("k1").strength(), player.unit("k1").startStrength());
}

TEST_F(Traps, UndoReopensTheSlateWithItsDice) {
    player.type("352\n{Ctrl+Z}");
    EXPECT_THAT(boxesOf(player), ElementsAre("3", "5", "2"));
    player.type("\b4\n");
    EXPECT_THAT(player.lastLine(), HasSubstr("4 points"));
    EXPECT_THAT(player.battle().dues, IsEmpty());
}

TEST_F(Traps, AfterARefusedDigitTheNextOnesWait) {
    player.type("39");
    EXPECT_THAT(player.warning(), HasSubstr("9"));
    player.type("2");
    EXPECT_THAT(boxesOf(player), ElementsAre("3", "", ""));
    player.type("\b");
    EXPECT_EQ(player.warning(), "");
}

TEST_F(Traps, FinishedPhasesKeepTheirNamesAndAClickGoesBack) {
    player.type("352\n");
    const auto chips = player.find<ui::PhaseBar>().findChildren<ui::Button*>();
    for (const view::PhaseStep& step : player.view().heading.phases) {
        const auto chip = std::ranges::find(chips, step.name, &ui::Button::title);
        ASSERT_NE(chip, chips.end());
        EXPECT_TRUE((*chip)->isVisible());
        EXPECT_GT((*chip)->width(), ui::textWidth(step.name, ui::Type::Small));
    }
    player.click("Firing");
    EXPECT_EQ(player.battle().now.phase, "firing") << player.screenText();
}

TEST_F(Traps, ALongListLeavesNothingForAnotherPage) {
    player.type("{Ctrl+K}");
    const std::string shown = player.screenText();
    ASSERT_GT(player.view().prompt->choices.options.size(), 15);
    for (const view::Option& option : player.view().prompt->choices.options)
        EXPECT_THAT(shown, HasSubstr(option.label.toStdString()));
}

TEST(TrapsOfOpposedDice, TheFirstArmysDieComesFirstWhoeverMadeContact) {
    for (const auto& [side, contact] : {std::pair("thebans", "e1 d1\n"), std::pair("spartans", "d1 e1\n")}) {
        Player player(example("leuctra"));
        player.reach(1, "movement", side);
        player.type(contact);
        player.reach(1, "melee", side);
        player.type("52\n");
        EXPECT_EQ(player.unit("e1").strength(), 4) << player.screenText();
        EXPECT_LT(player.unit("d1").strength(), 4);
    }
}

TEST(TrapsOfRouts, EnterAfterEnterNeverKillsAGeneral) {
    Player player(example("leuctra"));
    player.reach(1, "movement", "thebans");
    player.type("e1..2 c1..2\n");
    player.reach(1, "melee", "thebans");
    player.type("c1 rout c2 rout\n{PgDown}\n\n\n\n\n\n");
    EXPECT_FALSE(player.battle().command(CommandId("cleombrotus")).fields.contains("commander-lost"));
    EXPECT_THAT(player.warning(), HasSubstr("no usual answer")) << player.screenText();
}

class TrapsOfShooting : public testing::Test {
protected:
    TrapsOfShooting() {
        player.send(ask::Set{wholeBattle, field::dieByDie.key, true});
        player.reach(1, "shooting", "rome");
    }

    Player player{example("zama")};
};

TEST_F(TrapsOfShooting, OneDieIsItsFaceSoAOneMissesAndAFourHits) {
    player.type("r8 =1\n{Esc}r8 m1\n");
    ASSERT_THAT(player.screenText(), HasSubstr("Hit 4+"));
    player.type("1");
    EXPECT_TRUE(player.view().slate.value().isReady) << player.screenText();
    player.type("\b4");
    EXPECT_FALSE(player.view().slate.value().isReady) << "the wound is still to be rolled";
}

TEST_F(TrapsOfShooting, NoBoxWantsASevenOrASaveThatIsIgnored) {
    for (const char* shot : {"r8 e1\n", "r9 m3 hard cover\n"}) {
        player.type(shot);
        ASSERT_TRUE(player.view().slate) << player.screenText();
        for (int die = 0; !player.view().slate->keys.isEmpty() && die < 20; ++die) {
            const std::string wanted = QApplication::focusWidget()->accessibleName().toStdString();
            EXPECT_THAT(wanted, Not(HasSubstr("7+")));
            EXPECT_THAT(wanted, Not(HasSubstr("ave")));
            player.type(player.view().slate->keys.contains(u'6') ? "6" : "1");
        }
        player.type("{Ctrl+D}");
    }
}

} // namespace
} // namespace adjutant::test
