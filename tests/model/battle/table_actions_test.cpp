#include "tests/support/model/game.h"

#include "model/army/army_face.h"
#include "model/battle/clock.h"
#include "model/battle/correction.h"
#include "model/battle/display_face.h"
#include "model/battle/play.h"
#include "model/battle/play_face.h"
#include "model/table/quick_entry.h"

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using namespace std::chrono_literals;

class TableActions : public testing::Test {
protected:
    /// "certain: label" or "ask: label | label".
    std::string reads(const QString& typed) const {
        const QuickReading reading = readQuickEntry(game.rules(), game.battle(), typed);
        QStringList labels;
        for (const Suggestion& suggestion : reading.suggestions.mid(0, reading.certain ? 1 : 2))
            labels << game.battle().say(suggestion.label);
        return ((reading.certain ? "certain: " : "ask: ") + labels.join(" | ")).toStdString();
    }
    CommandSummary sums(const QString& command) const {
        return game.rules().display().summary(game.battle(), game.command(command));
    }
    static std::string working(const Outcome& outcome) {
        QList<Text> lines;
        for (const Reason& reason : outcome.reasons)
            lines << reason.text;
        return Text::sentences(lines).toString().toStdString();
    }

    Game game{"plassey"};
};

TEST_F(TableActions, QuickEntryIsCertainOnlyOfWhatHasOneMeaning) {
    const std::pair<const char*, const char*> cases[] = {
        {"m1 -3", "certain: M1 Afghan horse: 3 lost"},
        {"M1−3", "certain: M1 Afghan horse: 3 lost"},
        {"afghan + 2", "certain: M1 Afghan horse: 2 regained"},
        {"6-pounders =7", "certain: K4 6-pounders: set to 7"},
        {"french guns rout", "certain: S1 French guns: Routed"},
        {"k3 not shaken", "certain: K3 Madras Europeans: No longer marked “Shaken”"},
        {"k3 rally", "certain: K3 Madras Europeans: Rallied"},
        {"Clive is asleep in the lodge", "certain: Keep as a note"},
        {"europeans -1", "ask: K2 Bengal Europeans: 1 lost | K3 Madras Europeans: 1 lost"},
        {"k3 r", "ask: K3 Madras Europeans: Rallied | K3 Madras Europeans: Routed"},
        {"k3 ruot", "ask: K3 Madras Europeans: Rallied | K3 Madras Europeans: Routed"},
        {"zouaves -1", "ask: Keep as a note"},
        {"zouaves rout", "ask: Keep as a note"},
        {"redoubt", "ask: Redoubt falls | S2 Redoubt guns"},
        {"k1 -0", "ask: Keep as a note"},
        {"k1 -99999", "ask: K1 39th Foot: Rallied | K1 39th Foot: Routed"},
    };
    for (const auto& [typed, expected] : cases)
        EXPECT_EQ(reads(typed), expected) << typed;
}

TEST_F(TableActions, QuickEntryDoesNotFindAHiddenUnitByItsName) {
    game.play("table.status", "m1", {{"status", "hidden"}});
    EXPECT_EQ(reads("afghan -1"), "ask: Keep as a note");
    EXPECT_EQ(reads("m1 -1"), "certain: M1 Hidden unit: 1 lost");
}

TEST_F(TableActions, SplittingAndMergingMoveNoTotal) {
    game.set("k1", "strength", 12);
    const CommandSummary before = sums("kilpatrick");
    game.play("table.split", "k1", {{"amount", 4}});
    EXPECT_EQ(game.unit("k5").strength(), 4);
    EXPECT_EQ(game.unit("k1").strength(), 8);
    EXPECT_EQ(sums("kilpatrick").startStrength, before.startStrength);
    game.play("table.merge", "k5", {{"other", "k1"}});
    EXPECT_EQ(game.unit("k1").strength(), 12);
    EXPECT_EQ(game.unit("k1").startStrength(), 15);
    EXPECT_EQ(sums("kilpatrick").strength, before.strength);
}

TEST_F(TableActions, ATransferSaysWhatItDoesToTheHalfwayMarks) {
    const Outcome moved = game.play("table.transfer", "m1", {{"command", "coote"}});
    EXPECT_THAT(working(moved), HasSubstr("Coote: 48 of 48, halfway at 24 → 60 of 60, halfway at 30"));
    EXPECT_EQ(game.unit("m1").side, "eic");
    game.play("table.transfer-command", "st-frais");
    EXPECT_EQ(game.unit("s1").side, "eic");
}

TEST_F(TableActions, AUnitCanBeAddedAndACharacterCanJoinAndLeave) {
    game.play("table.reinforce", "grant", {{"type", "sepoys"}, {"name", "Clive"}, {"strength", 1}});
    game.play("table.join", "g5", {{"other", "k1"}});
    EXPECT_EQ(game.unit("g5").get(field::joined), "k1");
    game.play("table.join", "g5");
    EXPECT_EQ(game.unit("g5").get(field::joined), "");
}

TEST_F(TableActions, GoingForwardLetsStatusesLapseAndOwesOnlyTheLastPhase) {
    game.play("table.status", "k1", {{"status", "retiring"}});
    game.play("table.go-to", {}, {{"turn", 9}, {"phase", "eic:firing"}});
    EXPECT_FALSE(game.unit("k1").is(StatusId("retiring")));
    EXPECT_THAT(game.due(), IsEmpty());
    game.play("table.go-to", {}, {{"turn", 8}, {"phase", "weather"}});
    EXPECT_THAT(game.due(), ElementsAre("plassey.rain"));
}

TEST_F(TableActions, BadInputNamesItsCauseAndChangesNothing) {
    EXPECT_THAT(errorOf([&] { game.set("k1", "morale", 3); }), HasSubstr("unknown field “morale”"));
    EXPECT_THAT(errorOf([&] { game.set("k1", "strength", "lots"); }), HasSubstr("strength: expected a whole number"));
    EXPECT_THAT(errorOf([&] { game.set("q9", "strength", 3); }), HasSubstr("no unit “q9”"));
    EXPECT_THAT(errorOf([&] {
                    game.play("plassey.morale", "k1", {{"mood", 1}}, {3});
                }),
                HasSubstr("unknown fact “mood”"));
    EXPECT_EQ(game.journal().size(), 0);
}

TEST_F(TableActions, TakingBackAnOldLossKeepsLaterOnesAndCanBeUndone) {
    game.play("table.lose", "k1", {{"amount", 2}});
    game.play("table.lose", "k1", {{"amount", 3}});
    ASSERT_EQ(dependentsOf(game.journal(), 1).size(), 1);
    EXPECT_FALSE(dependentsOf(game.journal(), 1).first().caused);
    game.correct({1});
    EXPECT_EQ(game.unit("k1").strength(), 12);
    EXPECT_THAT(errorOf([&] { game.correct({1}); }), HasSubstr("cannot be corrected"));
    game.undo();
    EXPECT_EQ(game.unit("k1").strength(), 10);
    EXPECT_FALSE(game.journal().isCorrected(1));
}

TEST(Clock, ChargesEachWaitToTheSideThatHadTheTurnAndLeavesOutBreaks) {
    Journal journal(muster(example("plassey")));
    const auto at = [&](std::chrono::milliseconds time, EntryKind kind, const QString& side) {
        const Moment moment{1, "firing", SideId(side)};
        journal.append({.sequence = journal.size() + 1,
                        .kind = kind,
                        .time = time.count(),
                        .moment = moment,
                        .effects = {effect::SetMoment{moment}}});
    };
    at(0min, EntryKind::Phase, "eic");
    at(2min, EntryKind::Ruling, "eic");
    at(3min, EntryKind::Phase, "indian");
    at(90min, EntryKind::Ruling, "indian");
    const auto taken = timeTaken(journal, std::chrono::milliseconds(94min).count());
    EXPECT_EQ(taken[SideId("eic")].count(), std::chrono::milliseconds(3min).count());
    EXPECT_EQ(taken[SideId("indian")].count(), std::chrono::milliseconds(4min).count());
}

TEST(NextPhase, StopsIfSkippingWhatIsDueEndsTheBattle) {
    const PlayFace endsWhenNothingIsDue{
        .begin = [](Play& play) { play.fallsDue(ProcedureId("plassey.morale"), UnitId("k1"), {}); },
        .settle =
            [](Play& play) {
                if (play.battle().dues.isEmpty())
                    play.endBattle(SideId("eic"), {});
            }};
    const auto rules =
        std::make_shared<RuleSet>(ruleSet("plassey")->info(), endsWhenNothingIsDue, DisplayFace(), ArmyFace());
    Session session(rules, Journal(muster(example("plassey"), *rules)));
    session.next(true);
    EXPECT_EQ(session.battle().winner, "eic");
    EXPECT_EQ(session.battle().now, session.journal().start().now);
}

} // namespace
} // namespace adjutant::test
