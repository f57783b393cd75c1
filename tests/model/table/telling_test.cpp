// What the Table says of real games: announcements, odds, and the questions that it spares the players.
#include "model/table/unit_card.h"
#include "tests/support/model/game.h"
#include "tests/support/model/typist.h"

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

struct Told {
    explicit Told(const Scenario& scenario) : game(scenario) {}

    int keys(const QString& typed) { return typist.keys(typed); }
    view::Slate slate() const { return typist.view().slate.value(); }
    std::string lastLogged() const { return typist.view().log.last().text.toStdString(); }

    std::vector<std::string> headlines() const {
        std::vector<std::string> all;
        for (const view::Said& said : typist.view().announcement)
            all.push_back(said.headline.toStdString());
        return all;
    }

    std::string odds(int ruling) const {
        const view::OddsLine line = slate().rulings.at(ruling).line;
        return line ? line({}).toString().toStdString() : "";
    }

    QStringList statusesOffered(const char* unit) const {
        QStringList titles;
        for (const CardAction& action : unitCardOf(game.rules(), game.journal(), UnitId(unit), {}).actions)
            if (action.kind == CardAction::Kind::Status)
                titles << action.title;
        return titles;
    }

    Game game;
    Typist typist{game};
};

class TellingLeuctra : public testing::Test {
protected:
    TellingLeuctra() { told.keys("52\n{PgDown}{PgDown}666\n"); }

    Told told{example("leuctra")};
};

TEST_F(TellingLeuctra, LikeResultsAreOneLineAndSharedNamesHaveTheirTags) {
    told.keys("j1..3 d1..3\np1 c1\n{PgDown}{PgDown}");
    told.keys(told.slate().rows[0].who.tag == "P1" ? "15434334\n" : "43433415\n");
    EXPECT_THAT(told.headlines(), Contains("D1 and D2 are disordered"));
    EXPECT_THAT(told.headlines(), Contains("P1 and J3 are disordered"));
    EXPECT_THAT(told.typist.announcement(), HasSubstr("Mark 1 on D1 and D2"));
    EXPECT_THAT(told.typist.view().log.last().brief.toStdString(), HasSubstr("are disordered. Mark"));
    EXPECT_THAT(told.typist.view().log.last().brief.toStdString(), HasSubstr("Melee: "));
    told.keys("j4 -1\n");
    EXPECT_THAT(told.headlines(), ElementsAre("J4 Hoplites are disordered"));
    EXPECT_EQ(told.typist.view().log.last().brief, "") << "a short line is shown whole";
}

TEST_F(TellingLeuctra, AnOpposedRollHasOddsBeforeAndAfterItsFirstDie) {
    told.keys("j1 d1\nj2 d2 flank\n{PgDown}{PgDown}");
    EXPECT_EQ(told.odds(0), "42% to 42%");
    told.keys("5");
    EXPECT_EQ(told.odds(0), "67% to 17%");
    told.keys("\b6");
    EXPECT_EQ(told.odds(0), "J1 wins: 83%");
    told.keys("66");
    EXPECT_EQ(told.odds(1), "J2 wins on any die");
}

TEST_F(TellingLeuctra, TheOddsPutTheFirstArmyFirstWhoeverMadeContact) {
    told.keys("d1 j1 flank\n{PgDown}{PgDown}");
    EXPECT_EQ(told.odds(0), "17% to 72%");
}

TEST_F(TellingLeuctra, ARoutWithNobodyBehindIsAnnouncedAndLoggedByEnterOrNext) {
    for (const auto& [unit, key] : {std::pair("d1", "\n"), std::pair("d2", "{PgDown}")}) {
        told.keys(QString(unit) + " rout\n");
        EXPECT_EQ(told.slate().rows[0].cells[0].text, "Nobody");
        EXPECT_THAT(told.slate().call.toStdString(), HasSubstr("Click them on the board"));
        told.keys(key);
        EXPECT_EQ(told.typist.warning(), "");
        EXPECT_THAT(told.typist.announcement(),
                    HasSubstr("harm nobody. Remove " + QString(unit).toUpper().toStdString()));
        EXPECT_THAT(told.lastLogged(), HasSubstr("Nobody is in the way"));
    }
}

TEST_F(TellingLeuctra, AClickAnswersTheOneRowThatOffersThatUnit) {
    told.keys("e1..2 d1..2\n{PgDown}{PgDown}d1..2 rout\n{PgDown}");
    EXPECT_THAT(told.slate().call.toStdString(), HasSubstr("behind D1"));
    told.typist.table.send(ask::Point{RecordId("e2")});
    told.keys("\n");
    EXPECT_THAT(told.headlines(), ElementsAre("D1 and D2 run, and harm nobody", "E2 pursues"));
}

TEST(Telling, AnAverageIsNotShownAsOdds) {
    Told told(example("sudan"));
    EXPECT_EQ(told.odds(0), "");
}

TEST(Telling, ABookFigureIsAskedOnceOnASlateAndConductIsToldByKind) {
    Told told(example("sudan"));
    told.keys("31333");
    const auto asked = [&] {
        return std::ranges::count_if(
            told.slate().rows, [](const view::Row& row) { return row.cells.value(0).kind == view::Cell::Kind::Book; });
    };
    EXPECT_EQ(asked(), 2);
    told.typist.table.send(ask::Focus{told.slate().rows[5].cells[0].id});
    EXPECT_TRUE(told.slate().rows[5].cells[0].hasCursor);
    told.keys("moves\nmay not\n");
    EXPECT_EQ(asked(), 2);
    told.keys("\n");
    EXPECT_THAT(told.headlines(), ElementsAre("Sudanese battalion may not move", "S1, C1, C2 and C3 act as you wish"));
}

TEST(Telling, AFigureThatIsOnlyOfferedKeepsItsBoxInEveryRow) {
    Told told(example("plassey"));
    told.game.reach(1, "firing");
    told.keys("c1 c2 v m1 m2\n");
    ASSERT_EQ(told.slate().rows.size(), 2);
    EXPECT_EQ(told.slate().rows[1].cells.size(), 1);
}

TEST(Telling, AChangeOfFormationSaysHowLongItTakes) {
    Told told(example("sudan"));
    told.keys("{Esc}c1 change formation\n");
    EXPECT_THAT(told.typist.slate(), HasSubstr("Line · 2 turns"));
    told.keys("line\n\n");
    EXPECT_THAT(told.typist.announcement(), HasSubstr("Line takes two turns"));
}

TEST(Telling, AMeleeNamesBothSidesLossesAndBreakingOff) {
    Told told(example("plassey"));
    told.game.play("plassey.charge", "g2", {{"target", "y1"}});
    told.game.reach(1, "melee");
    EXPECT_THAT(told.typist.slate(), HasSubstr("stays in contact"));
    told.game.play("plassey.melee", told.game.meleeOf("g2"), {{"g2/losses", 1}, {"y1/losses", 2}, {"goes-on", false}});
    EXPECT_THAT(told.headlines(), ElementsAre(testing::AllOf(HasSubstr("lose 1"), HasSubstr("lose 2"))));
    EXPECT_THAT(told.typist.announcement(), HasSubstr("They break off. Move them apart"));
    EXPECT_THAT(told.lastLogged(), HasSubstr("They break off"));
}

TEST(Telling, AUnitThatIsCaughtIsTheHeadlineAndAPassedTestIsLoggedAsOne) {
    Scenario zama = example("zama");
    zama.chartCells["weapons"]["leader"] = 1;
    Told told(zama);
    told.game.reach(1, "declare-charges", "rome");
    told.keys("r2 m2\n");
    told.game.reach(1, "close-combat", "rome");
    told.keys("31958\n");
    EXPECT_THAT(told.headlines(), ElementsAre("Ligurians are caught and destroyed"));
    told.game.reach(1, "start", "carthage");
    told.keys("4\n");
    EXPECT_EQ(told.lastLogged(), "Gauls stay in hand");
}

TEST(Telling, ACardOffersOnlyStatusesThatCanApply) {
    const Told zama(example("zama"));
    EXPECT_THAT(zama.statusesOffered("e1"), testing::AllOf(Contains("Stampeding"), Not(Contains("Fleeing"))));
    EXPECT_THAT(zama.statusesOffered("r2"), testing::AllOf(Contains("Fleeing"), Not(Contains("Stampeding"))));

    Told plassey(example("plassey"));
    EXPECT_THAT(plassey.statusesOffered("m3"), Contains("Wet"));
    EXPECT_THAT(plassey.statusesOffered("k1"), testing::AllOf(Contains("Hidden"), Not(Contains("Wet"))));
    plassey.game.play("plassey.charge", "k1", {{"target", "m1"}});
    EXPECT_THAT(plassey.statusesOffered("k1"), Not(Contains(testing::AnyOf("Hidden", "In reserve"))));
    plassey.keys("k2 rout\n");
    EXPECT_THAT(plassey.statusesOffered("k2"), ElementsAre("Routed"));
}

} // namespace
} // namespace adjutant::test
