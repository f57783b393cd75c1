// What fresh players tripped over.
#include "tests/support/model/game.h"
#include "tests/support/model/pattern.h"
#include "tests/support/model/typist.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

TEST(RealGames, AWordOfAnOrderAlsoAnswersItsQuestion) {
    Game game("zama");
    game.reach(1, "declare-charges", "carthage");
    Typist typist(game);
    typist.keys("e1 r2\nholds");
    EXPECT_THAT(typist.view().quickEntry.meanings.options.value(0).label.toStdString(), HasSubstr("→ Hold"));
}

TEST(RealGames, EveryEdgeMakesAChargeThoughLeftIsAlsoAnOutcome) {
    for (const Edge edge : {Edge::Left, Edge::Right, Edge::Rear}) {
        Game game("zama");
        game.reach(1, "declare-charges", "rome");
        Typist typist(game);
        typist.table.send(ask::Drag{.unit = UnitId("l1"), .onto = UnitId("m1"), .edge = edge});
        EXPECT_TRUE(game.unit("l1").onTable() && game.unit("m1").onTable()) << game.lastLine();
        EXPECT_THAT(game.lastLine() + typist.slate(), hasPattern("[Cc]harge"));
    }
}

TEST(RealGames, TicksStayWhenTheCursorGoesToAnotherBox) {
    Game game("leuctra");
    game.reach(1, "movement", "thebans");
    Typist typist(game);
    typist.keys("e1 c1\nc1=1\n");
    game.reach(1, "melee", "thebans");
    typist.keys("61\n{PgDown}");
    QList<CellId> picks;
    const view::View shown = typist.view();
    for (const view::Row& row : shown.slate.value().rows)
        for (const view::Cell& cell : row.cells)
            picks << cell.id;
    ASSERT_GE(picks.size(), 2) << typist.slate();
    typist.table.send(ask::Focus{picks.first()});
    typist.table.send(ask::Point{UnitId("c4")});
    typist.table.send(ask::Focus{picks.last()});
    ASSERT_EQ(game.drafts().size(), 1) << typist.slate();
    EXPECT_THAT(game.drafts().first().answers.facts.values(), testing::Contains(Value(QStringList{"c4"})));
}

TEST(RealGames, ASecondShooterDraggedOntoATargetJoinsTheOpenShot) {
    Game game("leuctra");
    game.reach(1, "shooting", "thebans");
    Typist typist(game);
    typist.table.send(ask::Drag{UnitId("e6"), UnitId("c8")});
    typist.table.send(ask::Drag{UnitId("e7"), UnitId("c8")});
    EXPECT_EQ(game.drafts().size(), 1);
    EXPECT_THAT(typist.slate(), testing::AllOf(HasSubstr("E6"), HasSubstr("with E7")));
}

} // namespace
} // namespace adjutant::test
