// A rule gives the same result by every route, and a figure from the book is asked once.
#include "model/army/army_face.h"
#include "model/battle/permit.h"
#include "tests/support/model/two_routes.h"

namespace adjutant::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

Fields at(const char* target, Fields more = {}) {
    more.insert({{"target", target}, {"hit-on", 4}});
    return more;
}

TEST(BfeRoutes, B1LeftAndRightAreTwoDirections) {
    Game game("sudan");
    game.play("bfe.fire", "b4", at("s1", {{"direction", "left"}, {"stands", 1}}), {1});
    EXPECT_EQ(game.play("bfe.fire", "b4", at("s2", {{"direction", "right"}})).result("allowed"), false);
    EXPECT_EQ(game.play("bfe.fire", "b4", at("s2", {{"direction", "left"}}), {1}).result("dice"), Value(1));
}

TEST(BfeRoutes, NoStandFiresTwiceInATurn) {
    Game game("sudan");
    game.play("bfe.fire", "s1", at("b1"), {1, 1, 1, 1});
    EXPECT_EQ(game.play("bfe.fire", "s1", at("b2")).result("allowed"), false);
    EXPECT_EQ(game.play("bfe.fire", "s1", at("b2", {{"stands", 4}})).result("allowed"), false);
    game.play("bfe.fire", "b4", at("s1"), {1, 1});
    EXPECT_EQ(game.play("bfe.fire", "b4", at("s2", {{"stands", 2}})).result("allowed"), false);
}

TEST(BfeRoutes, AUnitInMeleeIsNeitherTheDefaultFirerNorOfferedItsLastShot) {
    Game game("sudan");
    game.reach(1, "fire");
    game.play("bfe.fire", "s1", at("g1"), {1, 1, 1, 1});
    game.play("bfe.fire", "s2", at("g1"), {1, 1, 1, 1});
    game.play("bfe.charge", "b1", {{"target", "s1"}});
    game.reach(2, "fire");
    const Procedure& fire = *game.rules().findProcedure(ProcedureId("bfe.fire"));
    EXPECT_EQ(subjectChoices(fire, game.battle()).first().id, "s2");
    ASSERT_EQ(fire.offers(game.battle()).size(), 1);
    EXPECT_EQ(fire.offers(game.battle()).first().subject, "s2");
}

TEST(BfeRoutes, AUnitRollsConductAndChargesOnceATurnAndAMeleeIsFoughtOnceAPhase) {
    Game game("sudan");
    game.play("bfe.conduct", "s1", {{"conduct", "halts"}}, {1});
    EXPECT_EQ(game.play("bfe.conduct", "s1").result("allowed"), false);
    game.play("bfe.charge", "c3", {{"target", "b1"}});
    EXPECT_EQ(game.play("bfe.charge", "c3", {{"target", "b2"}}).result("allowed"), false);
    game.reach(1, "melee");
    game.skip({game.battle().dues.first().id});
    EXPECT_EQ(game.play("bfe.melee", game.meleeOf("c3")).result("allowed"), false);
}

TEST(BfeRoutes, B2ADeepMassIsAskedEachTurnWhetherItCanSpreadOut) {
    Game game("sudan", {{"deep-mass", true}});
    game.reach(1, "conduct", "native");
    game.play("bfe.narrow-gap", "b4", {{"gap", "terrain"}, {"width", 1}});
    game.reach(2, "conduct", "native");
    EXPECT_THAT(game.due(), Contains("bfe.spread-out b4"));
    game.play("bfe.spread-out", "b4", {{"room", false}});
    game.reach(3, "conduct", "native");
    game.play("bfe.spread-out", "b4", {{"room", true}});
    EXPECT_EQ(game.unit("b4").fields["formation"], Value("massed"));
    EXPECT_EQ(game.unit("b4").fields["mounted"], Value(true));
    EXPECT_FALSE(game.has("b4", "moved"));
}

TEST(BfeRoutes, B2NobodyMountsOrDismountsForNothingBySpreadingOut) {
    for (const bool riding : {true, false}) {
        Game game("sudan", {{"deep-mass", true}});
        game.set("b4", "mounted", riding);
        game.play("bfe.narrow-gap", "b4", {{"gap", "terrain"}, {"width", 1}});
        const Outcome change = game.play("bfe.change-formation", "b4", {{"to", riding ? "massed" : "mounted-massed"}});
        EXPECT_EQ(change.result("turns"), Value(riding ? 0 : 1));
        EXPECT_EQ(game.unit("b4").fields["mounted"], Value(true));
    }
}

TEST(BfeRoutes, B2OnlyANativeMassNarrows) {
    Game game("frontier");
    EXPECT_EQ(game.play("bfe.narrow-gap", "m1", {{"gap", "terrain"}, {"width", 1}}).result("allowed"), false);
}

TEST(BfeRoutes, B4TheBattleAndTheBuilderBothKeepNativesOutOfSkirmishColumn) {
    Scenario frontier = example("frontier");
    frontier.armies[1].units[0].fields["formation"] = "skirmish";
    EXPECT_EQ(Game(frontier).play("bfe.change-formation", "h1", {{"to", "skirmish-column"}}).result("allowed"), false);
    frontier.armies[1].units[0].fields["formation"] = "skirmish-column";
    EXPECT_EQ(ruleSet("bfe")->army().check(frontier.armies[1], frontier.options).first().rule, "B4");
}

TEST(BfeRoutes, B6AKillThatIsGivenBackLeavesTheEarlierOneCounting) {
    Game game("frontier");
    game.play("table.lose", "m1");
    game.reach(2, "fire");
    game.play("table.lose", "m1");
    game.play("table.recover", "m1");
    EXPECT_EQ(game.play("bfe.fire", "m1", at("h1"), {1, 1, 1, 1}).result("modifier"), Value(-1));
}

TEST(BfeRoutes, AUnitStrikesOnlyAnEnemyThatItTouches) {
    Game game("sudan");
    game.play("bfe.charge", "b1", {{"target", "s1"}});
    game.play("bfe.charge", "b2", {{"target", "s1"}});
    game.play("bfe.charge", "s2", {{"target", "b2"}});
    const Fields book{{"s2/hit-on", 4}, {"b2/hit-on", 4},        {"s1/hit-on", 4},
                      {"b1/hit-on", 4}, {"s1/shaken", "steady"}, {"s1/kills-taken", 1}};
    game.play("bfe.melee", game.meleeOf("s1"), book, {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 6});
    EXPECT_EQ(game.unit("s1").strength(), 3);
    EXPECT_EQ(game.unit("s2").strength(), 4);
}

TEST(BfeRoutes, ATypedKillIsItsUnitsPartOfTheRound) {
    Game game("sudan");
    game.play("bfe.charge", "b1", {{"target", "s1"}});
    game.reach(1, "melee");
    game.play("table.lose", "b1");
    game.play("bfe.melee", {}, {{"b1/hit-on", 4}, {"s1/hit-on", 4}, {"b1/shaken", "steady"}}, {1, 1, 6, 6, 1, 1});
    EXPECT_EQ(game.unit("b1").strength(), 3);
}

TEST(BfeBook, CoverAndBeingShakenAreModifiersThatAreAskedOnce) {
    Game game("sudan");
    const QList<int> misses{1, 1, 1, 1};
    game.play("table.status", "s1", {{"status", "shaken"}});
    game.play("table.status", "s2", {{"status", "shaken"}});
    const Outcome slate =
        game.preview(request("bfe.fire", "s1", at("b1")), {.interactive = true, .ahead = true}).outcome;
    EXPECT_EQ(slate.question->key, "when-shaken");
    EXPECT_THAT(errorOf([&] { game.play("bfe.fire", "s1", at("b1", {{"cover", true}})); }), HasSubstr("against-cover"));
    game.play("bfe.fire", "s1", at("b1", {{"cover", true}, {"against-cover", -2}, {"when-shaken", -1}}), misses);
    EXPECT_EQ(game.play("bfe.fire", "s2", at("b1", {{"cover", true}}), misses).result("modifier"), Value(-3));
}

TEST(BfeBook, ASquaresStandsAndTheModifierAgainstItAreAskedOnce) {
    Game game("sudan");
    for (const char* unit : {"s1", "s2"})
        EXPECT_EQ(game.play("bfe.change-formation", unit, {{"to", "square"}}).result("turns"), Value(1));
    EXPECT_EQ(game.play("bfe.change-formation", "c3", {{"to", "square"}}).result("allowed"), false);
    game.reach(2, "fire");
    game.play("bfe.fire", "s1", at("b1", {{"square-dice", 1}, {"direction", "left"}, {"book-allows", true}}), {1});
    EXPECT_EQ(game.play("bfe.fire", "s2", at("b1", {{"direction", "right"}}), {1}).result("dice"), Value(1));
    game.play("bfe.fire", "b3", at("s1", {{"against-square", 1}}), {1, 1});
    EXPECT_EQ(game.play("bfe.fire", "b4", at("s2"), {1, 1}).result("modifier"), Value(1));
}

TEST(BfeBook, ArtilleryHasItsOwnDiceAndScores) {
    Game game("sudan");
    game.play("table.reinforce", "square", {{"type", "artillery"}});
    const UnitId guns = game.battle().units.last().id;
    game.play("bfe.fire", "s2", at("b1"), {1, 1, 1, 1});
    EXPECT_THAT(errorOf([&] {
                    game.play("bfe.fire", guns, {{"target", "b1"}, {"artillery-dice", 3}});
                }),
                HasSubstr("hit-on"));
    game.play("bfe.fire", guns, {{"target", "b1"}, {"artillery-dice", 3}, {"hit-on", 3}}, {1, 1, 1});
    game.reach(2, "fire");
    EXPECT_EQ(game.play("bfe.fire", guns, {{"shaken", "steady"}, {"kills-taken", 1}}, {3, 3, 2}).result("hits"),
              Value(2));
}

bool typeTheSame(Session& typed, const Played& guided) {
    const Entry& entry = guided.entry;
    const Battle before = typed.battle();
    const bool isMelee = entry.procedure == "bfe.melee" && entry.answers.facts["goes-on"] != false;
    if (!isMelee && entry.procedure != "bfe.fire" && entry.procedure != "bfe.conduct")
        return false;
    typeLosses(typed, guided);
    for (const Unit& unit : guided.battle.units) {
        for (const StatusId& status : before.unit(unit.id).statuses.keys())
            if (!unit.is(status))
                typed.resolve(request("table.clear", unit.id, {{"status", QString(status)}}));
        for (const StatusId& status : unit.statuses.keys())
            if (const Unit now = typed.battle().unit(unit.id);
                !now.is(status) || now.statuses[status] != unit.statuses[status])
                typed.resolve(request("table.status", unit.id, {{"status", QString(status)}, {"go-on", true}}));
    }
    if (isMelee)
        settleMeleeAloud(typed, before.engagement(EngagementId(entry.subject)).units);
    else
        typed.skip({entry.due});
    return true;
}

TEST(BfeProperty, AnOutcomeThatIsTypedLeavesWhatTheGuidedRulingDoes) {
    QSet<QString> compared;
    for (const char* id : {"frontier", "sudan"})
        for (const QString& procedure : compareRoutes(example(id), 1, "bfe.fire", typeTheSame).keys())
            compared << procedure;
    EXPECT_EQ(compared, (QSet<QString>{"bfe.conduct", "bfe.fire", "bfe.melee"}));
}

TEST(BfeProperty, EveryScopedFactThatIsAskedIsDeclared) {
    QMap<QString, bool> asked = scopedFactsAsked(example("frontier"), 1);
    asked.insert(scopedFactsAsked(example("sudan"), 2));
    EXPECT_FALSE(asked.isEmpty());
    EXPECT_THAT(asked.keys(false), IsEmpty());
}

} // namespace
} // namespace adjutant::test
