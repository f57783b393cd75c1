#include "model/battle/contact.h"
#include "model/battle/table_actions.h"
#include "tests/support/model/game.h"

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

static_assert(!std::is_convertible_v<QString, UnitId> && !std::is_convertible_v<const char*, StatusId>);
static_assert(!std::is_convertible_v<UnitId, ProcedureId> && !std::is_convertible_v<RecordId, UnitId>);
static_assert(std::is_convertible_v<UnitId, RecordId> && !std::equality_comparable_with<UnitId, SideId>);
static_assert(FieldOf<UnitField<Count>, UnitId> && !FieldOf<UnitField<Count>, SideId> && !FieldOf<Count, UnitId>);

struct Contacts : testing::Test {
    Game game{"plassey"};

    void act(const std::function<void(Play&)>& action) {
        game.commit({playOut(game.rules(), game.battle(), EntryKind::Ruling, action).entry}, {});
    }
    void meet(const char* unit, const char* enemy, Edge edge = Edge::Front) {
        act([&](Play& play) { touch(play, UnitId(unit), UnitId(enemy), edge); });
    }
    UnitIds melee(const char* unit) const { return game.battle().engagement(EngagementId(game.meleeOf(unit))).units; }
};

TEST_F(Contacts, AMeleeFallsInTwoWhenTheUnitThatLinkedItIsLostAndBothPartsAreStillOwed) {
    meet("k1", "m1");
    meet("k2", "m2");
    meet("k1", "m6");
    meet("k2", "m6", Edge::Rear);
    EXPECT_THAT(melee("m1"), UnorderedElementsAre("k1", "k2", "m1", "m2", "m6"));
    game.reach(1, "melee");
    game.set("m6", "strength", 0);
    EXPECT_THAT(melee("m1"), UnorderedElementsAre("k1", "m1"));
    EXPECT_THAT(melee("m2"), UnorderedElementsAre("k2", "m2"));
    EXPECT_THAT(game.due(),
                testing::IsSupersetOf({"plassey.melee " + game.meleeOf("k1"), "plassey.melee " + game.meleeOf("k2")}));
}

TEST_F(Contacts, TakingBackOneContactLeavesThoseMadeSince) {
    meet("k1", "m1");
    meet("k2", "m1", Edge::Left);
    game.correct({1});
    EXPECT_THAT(enemiesTouching(game.battle(), UnitId("m1")), ElementsAre("k2"));
    EXPECT_EQ(game.meleeOf("k1"), "");
    EXPECT_EQ(game.battle().contacts.first().edgeOf(UnitId("m1")), Edge::Left);
}

TEST_F(Contacts, ALineLastsWhileSomebodyInItFights) {
    meet("k2", "m1");
    game.play(action::line, {}, {{"units", "k1 k2 k3"}});
    game.play(action::line, {}, {{"units", "k3 k1"}});
    EXPECT_EQ(leftOf(game.battle(), UnitId("k1")), "k3");
    EXPECT_EQ(rightOf(game.battle(), UnitId("k2")), "") << "a line is never a ring";
    game.play(action::disengage, game.meleeOf("k2"));
    EXPECT_THAT(battleLineOf(game.battle(), UnitId("k1")), ElementsAre("k1"));
}

TEST_F(Contacts, WhatIsNotInTheBattleFailsLoudly) {
    EXPECT_THAT(errorOf([&] { act([](Play& play) { play.set(UnitId("k99"), field::arrives, 2); }); }),
                testing::HasSubstr("k99"));
    EXPECT_THAT(errorOf([&] { act([](Play& play) { play.clear(UnitId("k1"), StatusId("shakn")); }); }),
                testing::HasSubstr("shakn"));
    EXPECT_THAT(errorOf([&] { act([](Play& play) { play.fallsDue(ProcedureId("k1"), {}, {}); }); }),
                testing::HasSubstr("k1"));
    EXPECT_THAT(errorOf([&] { game.rules().chart(ChartId("fire")).row("typo"); }), testing::HasSubstr("typo"));
    EXPECT_THAT(game.journal().entries(), IsEmpty());
}

struct Strengths : testing::Test {
    Game game{"zama"};

    void lose(const char* unit, int amount) { game.play(action::lose, unit, {{"amount", amount}}); }
    int of(const char* unit) const { return game.unit(unit).strength(); }
};

TEST_F(Strengths, RegainingStopsAtTheStart) {
    lose("r2", 2);
    game.play(action::recover, "r2", {{"amount", 9}});
    EXPECT_EQ(of("r2"), 16);
}

TEST_F(Strengths, AUnitMarkedDestroyedHasNothingUntilTheMarkIsCleared) {
    lose("r2", 3);
    game.play(action::mark, "r2", {{"status", "destroyed"}});
    EXPECT_EQ(of("r2"), 0);
    game.correct({1});
    EXPECT_TRUE(game.has("r2", "destroyed"));
    game.play(action::unmark, "r2", {{"status", "destroyed"}});
    EXPECT_EQ(of("r2"), 16);
}

TEST_F(Strengths, ASetValueOutlastsTheChangeOfAnEarlierLossAndThenGivesWayToIt) {
    lose("r2", 3);
    game.set("r2", "strength", 10);
    game.correct({.target = 1, .replacement = Request{action::lose, UnitId("r2"), {.facts = {{"amount", 2}}}, 0, 1}});
    EXPECT_EQ(of("r2"), 10);
    game.correct({2});
    EXPECT_EQ(of("r2"), 14);
}

TEST_F(Strengths, TakingBackASplitKeepsItsPartsLossesAndFreesItsCharacter) {
    game.play(action::split, "r2", {{"amount", 8}});
    lose("r10", 1);
    game.play(action::join, "r1", {{"other", "r10"}, {"leaves", false}});
    game.correct({1});
    EXPECT_EQ(of("r2"), 15);
    EXPECT_EQ(game.unit("r2").startStrength(), 16);
    EXPECT_EQ(game.unit("r1").get(field::joined), "");
}

} // namespace
} // namespace adjutant::test
