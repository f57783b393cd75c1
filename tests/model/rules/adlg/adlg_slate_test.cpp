#include "tests/support/model/game.h"
#include "tests/support/model/typist.h"

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class LeuctraSlates : public testing::Test {
protected:
    explicit LeuctraSlates(const Fields& options = {}) : game("leuctra", options) {
        typist.keys("52\n{PgDown}{PgDown}352\n");
    }

    Game game;
    Typist typist{game};
};

TEST_F(LeuctraSlates, ALineOfMeleesTellsItsFactorsAndOverlapsBeforeTheDice) {
    typist.keys("e4 c5\np2 e1..3 v - c2 c3\n{PgDown}{PgDown}");
    EXPECT_THAT(typist.slate(), HasSubstr("E1 Theban hoplites +2 (overlap P2)"));
    EXPECT_THAT(typist.slate(), HasSubstr("C3 Spartiates +1 (elite)"));
    typist.keys("336134");
    EXPECT_THAT(typist.slate(), HasSubstr("C3 loses 3 · 8 to 3"));
    typist.keys("\n");
    EXPECT_THAT(typist.announcement(), HasSubstr("Spartiates are disordered. Mark 3 on C3"));
}

TEST_F(LeuctraSlates, TheFirstArmysDieComesFirstWhoeverCharged) {
    typist.keys("d1 e1\n{PgDown}{PgDown}52\n");
    EXPECT_EQ(game.unit("d1").strength(), 2);
}

TEST_F(LeuctraSlates, ARowShowsNoOddsOnceOneOfItsDiceIsKnown) {
    typist.keys("e1..2 d1..2\n{PgDown}{PgDown}6");
    EXPECT_FALSE(typist.view().slate->rulings[0].run);
    EXPECT_TRUE(typist.view().slate->rulings[1].run);
}

TEST_F(LeuctraSlates, AGuidedChargeShowsTheDiagramOfItsOpenStep) {
    typist.keys("e1 guided charge\nd1\n1\n");
    EXPECT_EQ(typist.view().slate->subtitle, "Zones of control");
    EXPECT_TRUE(typist.view().slate->diagram);
    typist.keys("\n\n");
    EXPECT_EQ(game.battle().contacts.size(), 1);
}

TEST_F(LeuctraSlates, EnterAloneNeverKillsAGeneral) {
    typist.keys("e1..2 c1..2\n{PgDown}{PgDown}c1 rout c2 rout\n{PgDown}");
    EXPECT_THAT(typist.slate(), HasSubstr("Routs and pursuits"));
    typist.keys("\n\n\n\n\n\n");
    EXPECT_FALSE(game.command("cleombrotus").fields.contains("commander-lost"));
    EXPECT_THAT(game.due(), Contains("adlg.commander-lost cleombrotus"));
}

TEST_F(LeuctraSlates, ASequenceWithNoMeleeIsPassed) {
    typist.keys("{PgDown}{PgDown}");
    EXPECT_EQ(game.battle().now, (Moment{1, "movement", SideId("spartans")}));
    EXPECT_THAT(typist.warning(), IsEmpty());
}

class CountedSlates : public LeuctraSlates {
protected:
    CountedSlates() : LeuctraSlates({{"count-command-points", true}}) {}
};

TEST_F(CountedSlates, A34ALineIsOneOrderForEachCorpsInIt) {
    typist.keys("p2 p3 e1..4 d1..6\n");
    EXPECT_EQ(game.battle().contacts.size(), 6);
    EXPECT_EQ(game.command("epaminondas").fields["points"], Value(2));
    EXPECT_EQ(game.command("pelopidas").fields["points"], Value(3));
}

} // namespace
} // namespace adjutant::test
