#include "model/table/book_form.h"

#include "model/army/army_face.h"
#include "model/battle/display_face.h"
#include "model/battle/play_face.h"
#include "model/battle/scenario.h"
#include "tests/support/model/game.h"

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const ChartId fire{"fire"};
const ChartId failedTest{"failed-test"};

/// Plassey, needing two rows and one column of its chart of fire, and all that of failed tests.
Session needing() {
    const auto plassey = ruleSet("plassey");
    PlayFace play = plassey->play();
    play.bookNeeds = [](const Battle&) {
        return QList<BookNeed>{{fire, {"10"}, {"small-arms"}}, {fire, {"12"}, {"small-arms"}}, {failedTest}};
    };
    return {std::make_shared<RuleSet>(plassey->info(), play, plassey->display(), plassey->army()),
            Journal(muster(example("plassey")))};
}

TEST(BookForm, ShowsOnlyWhatTheArmiesCanNeedAndLogsWhatIsTyped) {
    Session session = needing();
    BookForm form(session);
    ASSERT_EQ(form.size(), 2);
    EXPECT_THAT(form.grid(0).rows, ElementsAre("Strength 10", "Strength 12"));
    EXPECT_THAT(form.grid(0).columns, ElementsAre("Small arms"));
    const int missing = form.missing();
    form.type(0, 1, 0, "2");
    EXPECT_EQ(session.battle().charts.at(fire, "12/small-arms"), Value(2));
    EXPECT_EQ(form.missing(), missing - 1);
    EXPECT_THAT(errorOf([&] { form.type(0, 0, 0, "lots"); }), HasSubstr("Strength 10"));
    session.undo();
    EXPECT_EQ(form.missing(), missing);
}

TEST(BookForm, MarginsGoInAsRanges) {
    Session session = needing();
    BookForm form(session);
    form.type(1, 0, 0, "1-4");
    form.type(1, 0, 1, "4..6");
    form.type(1, 0, 2, "7+");
    EXPECT_THAT(form.grid(1).cells[0], ElementsAre("1–3", "4–6", "7+"));
    EXPECT_EQ(session.battle().charts.at(failedTest, "21/steady"), Value("routed"));
    for (const char* slip : {"0-2", "5-3", "1-99", "x", "2 3"})
        EXPECT_THAT(errorOf([&] { form.type(1, 0, 0, slip); }), HasSubstr("is not a range between 1 and 21")) << slip;
    form.type(1, 0, 1, "");
    EXPECT_THAT(form.grid(1).cells[0], ElementsAre("1–3", "", "7+"));
}

TEST(BookForm, TakesAPasteWholeOrNotAtAll) {
    Session session = needing();
    BookForm form(session);
    form.paste(0, 0, 0, "1\n3\n");
    form.paste(1, 0, 0, "1-3\t4-6\t7+\r\n-\t1\t2+\r\n");
    EXPECT_EQ(form.missing(), 0);
    EXPECT_THAT(errorOf([&] { form.paste(0, 0, 0, "2\n2\n2"); }), HasSubstr("runs off the edge"));
    EXPECT_THAT(errorOf([&] { form.paste(1, 1, 0, "1\n2"); }), HasSubstr("runs off the edge"));
    EXPECT_THAT(form.grid(0).cells, ElementsAre(QStringList{"1"}, QStringList{"3"}));
    form.paste(0, 0, 0, "Strength 11\t4\nStrength 12\t5");
    EXPECT_EQ(session.battle().charts.at(fire, "11/small-arms"), Value(4)) << "rows that are not needed are kept too";
}

} // namespace
} // namespace adjutant::test
