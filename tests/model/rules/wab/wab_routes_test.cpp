// One result, whichever way it is reached: guided or typed, and in any order.
#include "model/dice/dice_source.h"
#include "tests/model/rules/wab/wab_game.h"
#include "tests/support/model/random_play.h"

#include <random>

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class WabRoutes : public testing::Test {
protected:
    WabGame game{"zama"};
};

TEST_F(WabRoutes, AUnitChargesShootsRalliesAndFightsOnceAndOnlyInItsOwnTurn) {
    game.mark("r4", "fleeing");
    game.reach(1, "declare-charges", "rome");
    EXPECT_FALSE(game.allows("wab.charge", "m1", {{"target", "r2"}}));
    EXPECT_FALSE(game.allows("wab.shoot", "m3", {{"target", "r2"}}));
    game.charge("r3", "m1");
    game.play("wab.charge-falls-short", "r3");
    EXPECT_FALSE(game.allows("wab.charge", "r3", {{"target", "m2"}}));
    game.play("wab.rally", "r4", {}, fail);
    EXPECT_FALSE(game.allows("wab.rally", "r4"));
    game.shoot("r8", "m1", {{"wounds", 0}}, {});
    EXPECT_FALSE(game.allows("wab.shoot", "r8"));
    game.charge("r2", "c3");
    game.reach(1, "close-combat", "rome");
    game.fightByHand({{"r2", 0}, {"c3", 0}});
    EXPECT_FALSE(game.allows("wab.combat", game.meleeOf("r2")));
    game.charge("r5", "c3");
    EXPECT_THAT(game.due(), IsEmpty());
}

TEST_F(WabRoutes, FrontThenFlankIsTheSameAsFlankThenFront) {
    game.reach(1, "declare-charges", "rome");
    WabGame other("zama");
    other.reach(1, "declare-charges", "rome");
    game.charge("r5", "m1");
    game.charge("r3", "m1", {{"facing", "flank"}});
    other.charge("r3", "m1", {{"facing", "flank"}});
    other.charge("r5", "m1");
    EXPECT_THAT(game.due(), IsEmpty());
    EXPECT_THAT(other.strikes("m1"), testing::UnorderedElementsAreArray(game.strikes("m1")));
}

TEST_F(WabRoutes, AFacingThatIsSetMovesTheContact) {
    game.charge("r2", "c3");
    game.set("r2", "facing", "rear");
    EXPECT_EQ(game.battle().contacts.first().edge, Edge::Rear);
}

TEST_F(WabRoutes, ARoundThatIsSkippedCountsAndItsTypedWoundsBringTheBreakTest) {
    game.charge("r2", "m2");
    game.reach(1, "close-combat", "rome");
    game.lose("m2", 3);
    game.next(true);
    EXPECT_EQ(game.battle().engagements.first().fields["rounds-fought"], Value(1));
    EXPECT_THAT(game.due(), ElementsAre("wab.break-test m2"));
    EXPECT_EQ(game.play("wab.break-test", "m2", {}, fail + fail + pass).result("m2-tests/ld"), Value(8));
    EXPECT_THAT(game.due(), ElementsAre("wab.panic-nearby carthage"));
}

TEST_F(WabRoutes, TypedWoundsOfAUnitThatIsWipedOutStillScore) {
    game.charge("r8", "c3");
    game.charge("r2", "c3");
    game.reach(1, "close-combat", "rome");
    game.lose("r8", 10);
    EXPECT_EQ(game.slate("r2").result("a-score"), Value(14));
}

TEST_F(WabRoutes, RegainedLossesNeitherPanicNorScoreNorPassTheStartingStrength) {
    game.lose("r3", 4);
    game.regain("r3", 9);
    EXPECT_THAT(game.due(), IsEmpty());
    EXPECT_EQ(game.unit("r3").strength(), 16);
    game.regain("e1", 2);
    EXPECT_EQ(game.rules().display().remaining(game.battle(), game.unit("e1")).now, 5);
    game.lose("r1", 3);
    game.regain("r1", 1);
    EXPECT_THAT(game.due(), IsEmpty());
    game.charge("r2", "c3");
    game.reach(1, "close-combat", "rome");
    game.lose("c3", 3);
    game.regain("c3", 2);
    EXPECT_EQ(game.slate("r2").result("margin"), Value(1));
}

TEST_F(WabRoutes, TakingBackAnEarlyWoundBringsAnElephantBackToLife) {
    game.lose("e1", 2);
    game.lose("e1", 3);
    game.correct({.target = 1});
    EXPECT_TRUE(game.unit("e1").onTable());
    EXPECT_EQ(game.rules().display().remaining(game.battle(), game.unit("e1")).now, 2);
    game.correct({.target = 2});
    EXPECT_EQ(game.unit("e1").strength(), 1);
    EXPECT_EQ(game.rules().display().remaining(game.battle(), game.unit("e1")).now, 5);
}

TEST_F(WabRoutes, W7AnElephantCancelsOnlyTheRanksOfThoseItTouches) {
    game.charge("e1", "r2", {{"reaction", "hold"}});
    game.charge("c2", "r2");
    game.charge("r3", "c2", {{"facing", "flank"}});
    EXPECT_EQ(game.slate("r2").result("b-rank-bonus"), Value(3));
}

TEST_F(WabRoutes, W6AWarbandCharacterCountsHisUnitsRanksAndLendsThem) {
    game.set("c1", "ld", 6);
    game.join("c1", "m1");
    EXPECT_EQ(game.play("wab.panic", "m1", {}, pass).result("ld"), Value(8));
    game.set("c1", "warband", true);
    EXPECT_EQ(game.play("wab.leadership-test", "c1", {}, pass).result("ld"), Value(9));
    EXPECT_EQ(game.play("wab.panic", "m1", {}, pass).result("ld"), Value(9));
}

TEST(WabRiders, W9ARiderKeepsHisMountUntilItDiesAndThenTakesItsPlace) {
    for (const bool typed : {false, true}) {
        WabGame game("hydaspes");
        game.charge("p2", "s2", {}, pass);
        game.reach(1, "close-combat", "macedon");
        EXPECT_FALSE(game.allows("table.join", "p1", {{"leaves", true}}));
        if (typed)
            game.lose("p2", 6);
        const Outcome round = game.fightByHand({{"s2", 0}, {"p2", 6}}, {}, fail + fail + pass);
        EXPECT_EQ(round.result("margin"), Value(10)) << typed;
        EXPECT_TRUE(game.has("p1", "fleeing")) << typed;
    }
}

TEST(WabSpara, W13ThoseWhoChargeLeaveTheirBarricadeBehind) {
    WabGame game("hydaspes");
    game.set("f1", "spara", true);
    game.charge("f1", "s3");
    game.reach(2, "close-combat", "macedon");
    EXPECT_EQ(game.slate("f1").result("a-rank-bonus"), Value(3));
}

TEST_F(WabRoutes, W17TheScareTacticNeedsItsPhaseAndNoChargeDeclared) {
    game.set("r5", "drilled", false);
    game.reach(1, "declare-charges", "rome");
    game.charge("r5", "e1", {}, fail);
    EXPECT_FALSE(game.allows("wab.scare-tactic", "rome"));
    game.reach(2, "declare-charges", "rome");
    EXPECT_TRUE(game.allows("wab.scare-tactic", "rome"));
    game.reach(2, "shooting", "rome");
    EXPECT_FALSE(game.allows("wab.scare-tactic", "rome"));
}

TEST_F(WabRoutes, W19OnlyAScaredElephantsTypedStampedeEndsTheFear) {
    game.set("rome", "familiarity", "maybe");
    game.reach(1, "declare-charges", "rome");
    game.play("wab.scare-tactic", "rome", {{"reached", "e1"}}, all(3, 6));
    game.mark("e2", "stampeding");
    EXPECT_EQ(game.gauge("rome", 2).tone, Tone::Bad);
    game.mark("e1", "stampeding");
    EXPECT_EQ(game.gauge("rome", 2).tone, Tone::Plain);
}

TEST_F(WabRoutes, AnAssumptionBelongsToTheRowWhoseScoresItMakes) {
    game.charge("r2", "c3");
    const Outcome slate = game.slate("r2");
    const auto attacks =
        std::ranges::find(slate.steps, "c3-strikes/attacks", [](const Step& step) { return step.question.key; });
    ASSERT_NE(attacks, slate.steps.end());
    EXPECT_EQ(slate.rows.value(attacks->row).who.id, "c3");
}

TEST(WabBuilder, AgreesWithTheBattleThatAnElephantIsNoGeneral) {
    Scenario scenario = withBook("zama");
    unitIn(scenario, "E1").fields["role"] = "general";
    WabGame game(scenario);
    EXPECT_THAT(game.warnings("carthage"), IsEmpty());
    game.mark("e1", "destroyed");
    EXPECT_THAT(game.due(), IsEmpty());
}

/// What players can see of a battle, and what is due.
QStringList stateOf(const WabGame& game) {
    QStringList lines = game.due();
    for (const Unit& unit : game.battle().units) {
        lines << unit.id + u' ' + respelt<QString>(unit.statuses.keys()).join(u' ') +
                     (game.meleeOf(unit.id).isEmpty() ? "" : " fighting");
        for (const char* key : {"strength", "wounds-taken", "crew-lost", "shot-down", "charging", "joined",
                                "terror-tested", "stubborn-spent"})
            if (const Value value = unit.fields.value(key); value.toBool() || !value.toString().isEmpty())
                lines.last() += QString(" %1=%2").arg(key, value.spelling());
    }
    for (const Side& side : game.battle().sides)
        lines << side.id + side.fields.value("fear-overcome").spelling();
    for (const Engagement& fight : game.battle().engagements)
        lines << fight.id + u' ' + fight.fields.value("rounds-fought").spelling();
    lines.sort();
    return lines;
}

/// Two games that differ only in how an outcome is entered.
class Twins {
public:
    Twins(const char* example, std::uint64_t seed)
        : guided(withBaseWeapons(example)), typed(withBaseWeapons(example)), engine_(seed), seed_(seed) {}

    /// A unit with no character in it.
    QString anyOf(int side, const std::function<bool(const Unit&)>& wanted = {}) {
        const Battle& battle = guided.battle();
        const UnitIds units = battle.onTable([&](const Unit& unit) {
            const auto isWithIt = [&](const Unit& other) { return other.get(field::joined) == unit.id; };
            return unit.side == battle.sides[side].id && !unit.fields.contains("role") &&
                   std::ranges::none_of(battle.units, isWithIt) && (!wanted || wanted(unit));
        });
        return units[below(static_cast<int>(units.size()))];
    }
    int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }
    /// With the same dice in either game.
    void roll(WabGame& game, const QString& procedure, const QString& subject, const Fields& facts = {}) const {
        Roller dice(seed_);
        ASSERT_TRUE(game.resolve(game.matched(request(procedure, subject, facts)), {.dice = &dice}).isDone());
    }
    void reach(const char* phase) {
        for (WabGame* game : {&guided, &typed})
            game->reach(1, phase, game->battle().get(field::firstSide));
    }

    WabGame guided;
    WabGame typed;

private:
    std::mt19937_64 engine_;
    std::uint64_t seed_;
};

void forEachSeed(const std::function<void(Twins&)>& check) {
    for (const char* example : {"zama", "heraclea", "hydaspes"}) {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            SCOPED_TRACE(std::string(example) + " " + std::to_string(seed));
            Twins twins(example, seed);
            check(twins);
            EXPECT_EQ(stateOf(twins.typed), stateOf(twins.guided));
        }
    }
}

TEST(WabGuidedOrTyped, AVolleyAndItsTest) {
    int tests = 0;
    forEachSeed([&](Twins& twins) {
        twins.reach("shooting");
        const QString shooter = twins.anyOf(0, [](const Unit& unit) { return unit.fields.contains("missile"); });
        const QString target = twins.anyOf(1);
        const int wounds = 1 + twins.below(4);
        twins.guided.shoot(
            shooter, target,
            {{twins.guided.unit(target).fields["troops"] == Value("elephant") ? "mount/wounds" : "wounds", wounds}},
            {});
        twins.typed.lose(target, wounds);
        EXPECT_EQ(stateOf(twins.typed), stateOf(twins.guided));
        for (const Due& due : Snapshot(twins.guided.battle().dues)) {
            if (due.subject != target)
                continue;
            twins.guided.play(due.procedure, target, {}, fail);
            twins.typed.mark(target, "fleeing");
            ++tests;
        }
    });
    EXPECT_GT(tests, 3);
}

TEST(WabGuidedOrTyped, ARoundWhetherItIsSettledOrSkipped) {
    int rounds = 0;
    forEachSeed([&](Twins& twins) {
        twins.reach("declare-charges");
        const QString charger = twins.anyOf(0);
        const QString target = twins.anyOf(1);
        for (WabGame* game : {&twins.guided, &twins.typed})
            twins.roll(*game, "wab.charge", charger, {{"target", target}, {"reaction", "hold"}});
        twins.reach("close-combat");
        const QString melee = twins.guided.meleeOf(charger);
        if (melee.isEmpty())
            return;
        ++rounds;
        Fields facts{{"by-hand", true}};
        for (const QString& unit : {charger, target}) {
            const int wounds = 1 + twins.below(twins.guided.unit(unit).strength() > 1 ? 5 : 2);
            facts.insert(unit + "/casualties", wounds);
            twins.typed.lose(unit, wounds);
        }
        twins.roll(twins.guided, "wab.combat", melee, facts);
        if (!twins.typed.battle().isDue(ProcedureId("wab.combat")))
            return;
        if (twins.below(3) == 0) {
            twins.roll(twins.typed, "wab.combat", melee);
            return;
        }
        twins.typed.skip({twins.typed.battle().dues.first().id});
        if (twins.typed.battle().isDue(ProcedureId("wab.break-test")))
            twins.roll(twins.typed, "wab.break-test", {});
    });
    EXPECT_GT(rounds, 10);
}

TEST(WabScopes, HoldEveryKeyThatRandomPlayIsAsked) {
    int scoped = 0;
    for (const char* id : {"zama", "heraclea", "hydaspes"}) {
        WabGame game(example(id));
        RandomPlayer player(game, 11);
        for (int move = 0; move < 20; ++move) {
            const Request charge = request("wab.charge");
            if (const auto answered = player.answered(charge); answered && move % 2 == 0)
                game.resolve(*answered, {.interactive = true});
            if (const auto round = player.answered(request("wab.combat")))
                game.resolve(*round, {.interactive = true});
            player.move();
        }
        for (const Entry& entry : game.journal().entries()) {
            const Procedure* procedure = game.rules().findProcedure(entry.procedure);
            const Battle before = game.journal().before(entry.sequence);
            for (const QString& key : procedure ? entry.answers.facts.keys().filter("/") : QStringList()) {
                EXPECT_TRUE(isInScope(game.rules(), *procedure, &before, key)) << key.toStdString();
                ++scoped;
            }
        }
    }
    EXPECT_GT(scoped, 20);
}

} // namespace
} // namespace adjutant::test
