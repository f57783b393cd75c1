// A game of the players' own, entered and played through the real window.
#include "model/battle/permit.h"
#include "model/house/samples.h"
#include "tests/support/model/random_play.h"
#include "tests/support/widgets/player.h"

#include <QApplication>
#include <QComboBox>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace adjutant::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class OwnGame : public testing::Test {
protected:
    /// A list is opened by one click and chosen from by another.
    void choose(const QString& name, const QString& text) {
        auto& box = player.find<QComboBox>(name);
        ASSERT_GE(box.findText(text), 0) << text.toStdString();
        box.setFocus();
        box.setCurrentIndex(box.findText(text));
        Player::settle();
        clicks += 2;
    }
    void click(const QString& title) {
        player.click(title);
        ++clicks;
    }
    void page(const QString& title) {
        player.clickRow(title);
        ++clicks;
    }
    void press(const QString& name) {
        QTest::mouseClick(&player.find<QAbstractButton>(name), Qt::LeftButton);
        Player::settle();
        ++clicks;
    }
    /// A double click, which selects the word that is there, and then the keys.
    void fill(const QString& name, const QString& keys) {
        auto& field = player.find<QLineEdit>(name);
        field.setFocus();
        field.selectAll();
        clicks += field.text().isEmpty() ? 1 : 2;
        type(keys);
    }
    void type(const QString& keys) {
        player.type(keys);
        shifts += static_cast<int>(
            std::ranges::count_if(keys, [](QChar key) { return key.isUpper() || key == u'+' || key == u'?'; }));
    }
    void openBlank() {
        click("House rules");
        choose("Rule set", "A game of your own");
    }
    house::HouseRules kept() {
        return house::houseRulesFromJson(player.library().documents(house::documentKind, "blank").first());
    }
    std::string sentences() { return player.find<QLabel>("sentences").text().toStdString(); }

    void enterUnits();
    void enterRolls();

    Player player;
    int clicks = 0;
    int shifts = 0;
};

void OwnGame::enterUnits() {
    page("Phases");
    press("Phase 1: Remove");
    fill("Phase 1: Name", "Move");
    fill("Phase 2: Name", "Fire");
    click("Add a phase");
    type("Morale");
    choose("Contact is declared in", "Move");

    page("Units");
    fill("Their strength is counted in", "Stands");
    fill("Another value", "Morale\n6 to 9");
    fill("Another value", "Weapon\nrifle, musket, gun, none");
    fill("Another value", "Fanatic\n");
    for (const char* unwanted : {"Status 5", "Status 4", "Status 2"})
        press(unwanted + QString(": Remove"));
    fill("Another status", "Square\n");

    page("Troop types");
    fill("First army: name", "The column\tThe tribes");
    for (const char* troops : {"Highlanders\n6\t9\t\t\t1", "Fusiliers\n5\t8\t\t\t1", "Screw gun\n2\t8\tg\t\t1",
                               "Spearmen\n8\t8\tn\t \t\t2", "Riflemen\n4\t\tm\t\t\t1", "Horsemen\n4\t7\tn\t\t\t1"})
        fill("Another troop type", troops);

    page("Questions");
    fill("Another question", "Range\nshort, long");
    click("Add a chart");
    type("Score\tweapon\trange\t4\t5\t5\t6\t3\t4");
}

void OwnGame::enterRolls() {
    click("Add a roll");
    type("Fire");
    choose("Phase", "Fire");
    choose("How often", "Once a turn");
    fill("Only if", "not in melee and weapon is not none");
    fill("How many dice", "4 if gun, otherwise stands\tscore");
    click("Add a modifier");
    type("half dice rounded up\td\tsquare");
    click("Add a modifier");
    type("+1\ts\t\tCover");
    click("Add a modifier");
    type("+1\ts\tshaken");
    click("Add an effect");
    type("\thits / 2");

    click("Add a roll");
    type("Melee\to");
    choose("Phase", "Melee");
    fill("Dice", "d10\tstands");
    for (const char* modifier : {"+2\tfanatic and first round", "+2\tsquare", "-2\tshaken"}) {
        click("Add a modifier");
        type(modifier);
    }
    click("Add an effect");
    type("\t2 if margin is at least 5, otherwise 1");

    click("Add a roll");
    type("Morale\tt");
    choose("Phase", "Morale");
    fill("Falls due if", "new losses or shaken and own turn\t2d6\tmorale - stands lost");
    choose("To succeed", "or less");
    for (const char* effect : {"b\ts\tfailed", "b\t\tfailed and shaken", "i\ts\tpassed"}) {
        click("Add an effect");
        type(effect);
    }

    page("Victory");
    click("Add a condition");
    type("units lost\thalf units rounded up");
    fill("Last turn (0 for the rule set's own)", "8\tWho holds the wells?");
}

/// All that bears on play, with units and phases by their places, since their tags and ids are not typed.
QStringList standingOf(const Battle& battle) {
    const auto placeOf = [&](const RecordId& id) {
        return QString::number(
            std::distance(battle.units.begin(), std::ranges::find(battle.units, UnitId(id), &Unit::id)));
    };
    QStringList lines{QString("turn %1, moment %2, over %3, winner %4")
                          .arg(battle.now.turn)
                          .arg(battle.momentsOf(battle.now.turn).indexOf(battle.now))
                          .arg(battle.over)
                          .arg(battle.winner.isEmpty() ? QString() : battle.nameOf(battle.winner).toString())};
    for (const Unit& unit : battle.units)
        lines << unit.name + u' ' + QString::number(unit.strength()) + u' ' +
                     respelt<QString>(unit.statuses.keys()).join(u' ');
    for (const Contact& contact : battle.contacts)
        lines << placeOf(contact.unit) + " touches " + placeOf(contact.enemy);
    for (const Due& due : battle.dues)
        lines << due.procedure + u' ' + placeOf(due.subject);
    return lines;
}

TEST_F(OwnGame, SandAndSteelIsEnteredFromNothingInUnder900KeysAndPlaysAsTheExampleDoes) {
    openBlank();
    fill("Name", "Sand and Steel\n");
    enterUnits();
    enterRolls();
    ASSERT_THAT(player.screenText(), Not(HasSubstr("not ready")));
    click("Play");
    ASSERT_TRUE(player.window().playing());
    RecordProperty("keys", player.keys());
    RecordProperty("clicks", clicks);
    RecordProperty("shifts", shifts);
    EXPECT_LT(player.keys() + clicks + shifts, 900);

    QSet<QString> rolled;
    for (int seed = 0; seed < 3; ++seed) {
        Game entered(house::sampleBattle(kept()));
        Game shipped("wells");
        RandomPlayer one(entered, seed);
        RandomPlayer other(shipped, seed);
        for (int step = 0; step < 400 && !shipped.battle().over; ++step) {
            const Move move = !shipped.battle().dues.isEmpty() ? Move::Due
                              : step % 4 == 0                  ? Move::Next
                                                               : Move::Procedure;
            ASSERT_EQ(one.attempt(move), other.attempt(move));
            ASSERT_EQ(standingOf(entered.battle()), standingOf(shipped.battle())) << seed << " " << step;
        }
        for (const Entry& entry : shipped.journal().entries())
            if (!entry.answers.rolls.isEmpty())
                rolled << entry.procedure;
    }
    EXPECT_EQ(rolled, QSet<QString>({"sheet.fire", "sheet.melee", "sheet.morale"}));
}

TEST_F(OwnGame, AMistakeIsNamedWhereItIsAndTheSentencesAndTheTrialFollowWhatIsTyped) {
    openBlank();
    click("Sand and Steel");
    page("Morale");
    EXPECT_THAT(sentences(), HasSubstr("It rolls 2D6, and passes on morale − stands lost or less."));
    EXPECT_THAT(player.screenText(), HasSubstr("Needs 9 or less on 2D6"));
    fill("Score needed", "moral - 2");
    EXPECT_THAT(player.screenText(),
                AllOf(HasSubstr("Score needed: “moral” is not known. Did you mean “morale”?"),
                      HasSubstr("Morale (not ready)"), HasSubstr("You can write: "), Not(HasSubstr("TRY IT"))));
    click("Play");
    EXPECT_FALSE(player.window().playing());
    fill("Score needed", "morale - 2");
    EXPECT_THAT(player.screenText(), AllOf(HasSubstr("Needs 7 or less on 2D6"), Not(HasSubstr("not ready"))));

    page("Units");
    fill("Value 1: Name", "Pluck");
    fill("Value 2: Can be", "rifle\n");
    EXPECT_THAT(player.screenText(), HasSubstr("Can be: write a range"));
    fill("Another value", "Hits\n");
    EXPECT_THAT(player.screenText(), HasSubstr("“Hits” means something else already"));
    press("Status 3: Remove");
    EXPECT_THAT(player.screenText(), HasSubstr("Fire (not ready)"));
    click("Undo");
    page("Morale");
    EXPECT_EQ(player.find<QLineEdit>("Score needed").text(), "pluck − 2");

    page("Overview");
    player.chooseFile(player.path("reference.pdf"));
    click("Save as PDF");
    EXPECT_GT(QFile(player.path("reference.pdf")).size(), 1000);
}

TEST_F(OwnGame, AModifierIsAddedToABuiltInRoll) {
    click("House rules");
    page("Modifiers");
    click("Add a modifier");
    type("\t+2\t\tColours");
    EXPECT_THAT(sentences(), HasSubstr("+2 in the unit's favour for “Colours”"));
    click("Play");
    player.leaveTheBook();
    player.type("m1 morale colours\n");
    if (player.screenText().find("regardless") != std::string::npos)
        player.click("Yes");
    player.type("{Alt+W}");
    EXPECT_THAT(player.screenText(), HasSubstr("Colours"));
}

TEST_F(OwnGame, ItsValuesReachTheImporterAndTheArmyBuilder) {
    openBlank();
    click("Sand and Steel");
    click("Back");
    click("Armies");
    QFile list(player.path("host.csv"));
    ASSERT_TRUE(list.open(QIODevice::WriteOnly));
    list.write("Name,Stands,Morale,Weapon,Fanatic\nGhazis,7,9,musket,yes\n");
    list.close();
    player.chooseFile(list.fileName());
    player.press("Ctrl+O");
    EXPECT_EQ(player.find<QComboBox>("Rule set").currentText(), "Sand and Steel");
    click("Add to the library");
    player.type("screw\n");
    const Army army = player.library().armies("blank").first();
    ASSERT_EQ(army.units.size(), 2);
    EXPECT_EQ(army.units[0].fields["weapon"], Value("musket"));
    EXPECT_EQ(army.units[1].fields["weapon"], Value("gun"));
    EXPECT_THAT(player.screenText(), HasSubstr("Fanatic"));
}

/// By keys alone: every unit that can charges or shoots, and the program rolls the dice.
void playWholeGame(Player& player, const QString& shot) {
    const auto settleSlates = [&] {
        for (int most = 60; most > 0 && player.view().slate && !player.battle().over; --most) {
            const Battle before = player.battle();
            if (!before.dues.isEmpty() && before.dues.first().procedure == QString("sheet.last.question")) {
                player.click("Nobody");
            } else {
                for (int boxes = 0; boxes < 40 && player.view().slate && player.view().slate->canRoll; ++boxes)
                    player.press("Ctrl+R");
            }
            if (!player.battle().over)
                player.type("\n");
        }
    };
    for (int phases = 0; phases < 200 && !player.battle().over; ++phases) {
        const Moment now = player.battle().now;
        for (const Unit& unit : player.battle().unitsOf(now.side)) {
            const Battle& battle = player.battle();
            const UnitIds enemies = battle.onTable([&](const Unit& other) { return other.side != unit.side; });
            const bool isFree =
                !battle.over && battle.unit(unit.id).onTable() && !battle.engagementOf(unit.id) && !enemies.isEmpty();
            const bool shoots = !barTo(*player.session().rules().findProcedure(ProcedureId(shot)), battle, unit.id);
            if (isFree && (shoots || (now.phase == u"move" && unit.tag.back().digitValue() <= now.turn - 1)))
                player.type(unit.id + u' ' + enemies[(phases + unit.tag.back().digitValue()) % enemies.size()] + u'\n');
            settleSlates();
        }
        settleSlates();
        if (!player.battle().over)
            player.press("PgDown");
        settleSlates();
    }
}

class WholeOwnGame : public testing::TestWithParam<std::pair<const char*, const char*>> {};

TEST_P(WholeOwnGame, IsPlayedToAnEndInTheWindow) {
    Player player(example(GetParam().first));
    playWholeGame(player, GetParam().second);
    ASSERT_TRUE(player.battle().over) << player.screenText();
    EXPECT_THAT(player.screenText(), testing::AnyOf(HasSubstr("Victory for"), HasSubstr("A draw")));
    const QList<Entry>& entries = player.session().journal().entries();
    EXPECT_EQ(std::ranges::count(entries, EntryKind::Skip, &Entry::kind), 0);
    EXPECT_GT(std::ranges::count(entries, ProcedureId(GetParam().second), &Entry::procedure), 0);
    const Battle ended = player.battle();
    player.restart();
    EXPECT_EQ(player.battle(), ended);
}

INSTANTIATE_TEST_SUITE_P(Templates, WholeOwnGame,
                         testing::Values(std::pair("wells", "sheet.fire"), std::pair("hedgerows", "sheet.fire"),
                                         std::pair("ford", "sheet.shooting")));

} // namespace
} // namespace adjutant::test
