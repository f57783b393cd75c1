// What fresh players tripped over.
#include "tests/support/model/game.h"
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
