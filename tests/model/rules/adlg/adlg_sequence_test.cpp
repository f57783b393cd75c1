#include "tests/model/rules/adlg/battlefield.h"
#include "tests/support/model/random_play.h"

#include <QJsonDocument>

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

class Sequence : public Battlefield {
protected:
    explicit Sequence(const Fields& options = {}) : Battlefield("magnesia", options) { game.reach(1, "movement"); }

    Outcome shoot(const QString& unit, const QString& target, const QList<int>& dice, Fields facts = {}) {
        facts.insert("target", target);
        return game.play("adlg.shooting", unit, facts, dice);
    }
    QStringList offered(const char* procedure) const {
        QStringList subjects;
        for (const Offer& offer : game.rules().findProcedure(ProcedureId(procedure))->offers(game.battle()))
            subjects << offer.subject;
        return subjects;
    }
};

TEST_F(Sequence, A33RoutsAndTheGeneralWaitForTheirPhase) {
    game.reach(1, "melee");
    rout({"a1", "p6", "s1"});
    EXPECT_THAT(game.due(), IsEmpty());
    game.next();
    EXPECT_THAT(game.due(), ElementsAre("adlg.rout a1", "adlg.commander-lost antiochus", "adlg.rampage p6"));
    game.play("table.recover", "a1");
    EXPECT_THAT(game.due(), ElementsAre("adlg.rampage p6"));
}

TEST_F(Sequence, A27ARoutIsCarriedOutOnceEvenIfEarly) {
    game.reach(1, "melee");
    rout({"p1"});
    game.play("adlg.rout", "p1", {{"behind", "p2"}});
    EXPECT_TRUE(isRefused(game.play("adlg.rout", "p1", {{"behind", "p2"}})));
    EXPECT_TRUE(isRefused(game.play("adlg.rout", "p3", {{"behind", "p2"}})));
    game.next();
    EXPECT_THAT(game.due(), IsEmpty());
    EXPECT_EQ(game.unit("p2").strength(), 3);
}

TEST_F(Sequence, A33RoutedLightInfantryHarmOnlyTheirLike) {
    rout({"p8"});
    game.play("adlg.rout", "p8", {{"behind", "p1 p9"}});
    EXPECT_EQ(game.unit("p1").strength(), 4);
    EXPECT_EQ(game.unit("p9").strength(), 1);
}

TEST_F(Sequence, A33WhoMustPursueAndWhoMay) {
    const QList<std::pair<QString, QString>> pairs{
        {"s6", "d1"}, {"s7", "m1"}, {"p6", "d2"}, {"p7", "l8"}, {"p1", "d3"}};
    for (const auto& [unit, enemy] : pairs)
        contact(unit, enemy);
    contact("p2", "d4");
    game.reach(1, "melee");
    rout({"d1", "m1", "d2", "l8", "d3", "p2"});
    game.next();
    for (const char* unit : {"s6", "p6"})
        EXPECT_THAT(badges(unit), ElementsAre("Must pursue")) << unit;
    for (const char* unit : {"s7", "p7", "p1"})
        EXPECT_THAT(badges(unit), ElementsAre("May pursue")) << unit;
    EXPECT_THAT(badges("d4"), IsEmpty());
    EXPECT_EQ(offered("adlg.pursuit").size(), 1);
    game.play("adlg.pursuit", {}, {{"pursuers", "p1"}});
    EXPECT_EQ(game.lastLine(), "P6, S6 and P1 pursue");
    EXPECT_THAT(offered("adlg.pursuit"), IsEmpty());
}

TEST_F(Sequence, A28AGeneralsDeathHasNoDefaultOnASlateAndHappensOnce) {
    rout({"a1"});
    const Outcome open =
        game.preview(request("adlg.commander-lost", "antiochus"), {.interactive = true, .ahead = true}).outcome;
    ASSERT_TRUE(open.question);
    EXPECT_TRUE(open.question->fallback.isNone());
    game.play("adlg.commander-lost", "antiochus");
    EXPECT_TRUE(isRefused(game.play("adlg.commander-lost", "antiochus")));
}

TEST_F(Sequence, A24ACorpsRollsOnceInItsOwnTurnAndASkippedRollWasItsFirst) {
    game.play("adlg.command-points", "philip", {}, {4});
    EXPECT_TRUE(isRefused(game.play("adlg.command-points", "philip")));
    EXPECT_TRUE(isRefused(game.play("adlg.command-points", "scipio")));
    EXPECT_TRUE(isRefused(game.play("adlg.initiative")));
    game.reach(1, "melee");
    EXPECT_EQ(game.rules().display().summary(game.battle(), game.command("philip")).state.toString(), "3 CP");
    game.reach(2, "movement");
    game.play("adlg.command-points", "zeuxis", {}, {1});
    EXPECT_EQ(of("zeuxis", "hesitation"), Value("committed"));
}

TEST_F(Sequence, A32ShotsCombineAndAreOfferedAgain) {
    game.reach(1, "shooting");
    const Fields together{{"with", "p8 p9 z7"}};
    EXPECT_EQ(shoot("z5", "e1", {2, 3}, together).result("hit"), Value(false));
    EXPECT_TRUE(isRefused(shoot("z8", "e1", {})));
    EXPECT_TRUE(isRefused(shoot("p9", "e2", {})));
    EXPECT_TRUE(isRefused(shoot("z8", "e2", {}, {{"with", "z5"}})));
    EXPECT_THAT(offered("adlg.shooting"), IsEmpty());
    game.reach(1, "shooting", "romans");
    EXPECT_THAT(offered("adlg.shooting"), ElementsAre("z5"));
    EXPECT_EQ(game.play("adlg.shooting", "z5", {}, {3, 3}).result("hit"), Value(true));
}

TEST_F(Sequence, A32NobodyShootsIntoOrOutOfAMeleeOrWithNoWeapon) {
    contact("z5", "d1");
    game.reach(1, "shooting");
    EXPECT_TRUE(isRefused(shoot("z5", "d2", {})));
    EXPECT_TRUE(isRefused(shoot("p8", "d1", {})));
    EXPECT_TRUE(isRefused(shoot("p1", "d2", {})));
}

TEST_F(Sequence, A32QualityBowsAndBookPenalties) {
    game.reach(1, "shooting");
    EXPECT_EQ(shoot("z5", "m1", {4, 3}).result("hit"), Value(true));
    EXPECT_EQ(shoot("e8", "p1", {3, 2}).result("hit"), Value(true));
    EXPECT_EQ(shoot("e9", "p2", {3, 2}, {{"light-penalty", -1}}).result("hit"), Value(false));
    EXPECT_EQ(shoot("p8", "e1", {5, 3}).result("hit"), Value(false));
    EXPECT_EQ(shoot("z3", "e2", {5, 3}, {{"cover", true}, {"cover-penalty", -1}}).result("hit"), Value(false));
}

class Counting : public Sequence {
protected:
    Counting() : Sequence({{"count-command-points", true}}) { game.play("adlg.command-points", "philip", {}, {4}); }
};

TEST_F(Counting, A34ContactsChargesAndRalliesSpendPoints) {
    contact("p1", "d1");
    contact("p2", "d2", {{"group", true}});
    contact("p3", "d3", {{"own-zone", true}});
    EXPECT_EQ(game.rules().display().summary(game.battle(), game.command("philip")).state.toString(), "2 of 3 CP");
    game.play("adlg.charge", "p4", {{"target", "d4"}, {"distance", 1}});
    game.play("table.lose", "p5", {{"amount", 2}});
    game.play("adlg.rally", "p5", {}, {1});
    EXPECT_EQ(of("philip", "points"), Value(0));
    game.play("table.rally", "p5");
    EXPECT_EQ(of("philip", "free-point"), Value(false));
    EXPECT_TRUE(isRefused(contact("p6", "l1")));
}

TEST_F(Sequence, A34NothingIsSpentUnlessPointsAreCounted) {
    game.play("adlg.command-points", "philip", {}, {4});
    contact("p1", "d1");
    EXPECT_EQ(of("philip", "points"), Value(3));
}

TEST(AdlgWeights, A19AWholeTroopTypeIsWeightedAtOnce) {
    Game game("leuctra", {{"weighted-demoralisation", true}});
    game.play("adlg.weights", {}, {{"heavy-spearmen/weight", 3}});
    EXPECT_EQ(game.rules().display().gauges(game.battle(), SideId("thebans")).first().limit, 26 + 2 * 13);
}

TEST_F(Sequence, ACardTellsWhatTheUnitCanDo) {
    const UnitFacts card = game.rules().display().facts(game.battle(), game.unit("z7"));
    QStringList profile;
    for (const auto& [heading, figure] : card.profile)
        profile << heading.toString() + u' ' + figure.toString();
    EXPECT_THAT(profile, ElementsAre("Move 3 UD", "Protection 1", "Range 2 UD"));
    EXPECT_THAT(card.specialRules, Not(IsEmpty()));
}

/// All that later play can tell of a battle.
QStringList stateOf(const Game& game) {
    QStringList lines = game.due();
    for (Unit unit : game.battle().units) {
        unit.fields.remove(field::leftWhenRemoved.key);
        lines << QJsonDocument(toJson(unit)).toJson(QJsonDocument::Compact);
    }
    for (const Command& corps : game.battle().commands)
        lines << QJsonDocument(toJson(corps)).toJson(QJsonDocument::Compact);
    for (const Engagement& melee : game.battle().engagements)
        lines << respelt<QString>(melee.units).join(u' ') + melee.fields["rounds"].spelling();
    return lines;
}

TEST(AdlgRoutes, ARoundRolledAndTheSameLossTypedLeaveTheSameBattle) {
    int losses = 0;
    for (const char* id : {"leuctra", "magnesia"}) {
        for (std::uint64_t seed = 1; seed <= 2; ++seed) {
            SCOPED_TRACE(testing::Message() << id << ' ' << seed);
            Roller dice(seed);
            std::mt19937_64 engine(seed);
            std::array games{Game(id), Game(id)};
            auto& [guided, typed] = games;
            const auto anyOf = [&](int side) {
                const UnitIds units =
                    guided.battle().onTable([&](const Unit& it) { return it.side == guided.battle().sides[side].id; });
                return units[static_cast<qsizetype>(engine() % units.size())];
            };
            for (int step = 0; step < 17 && !guided.battle().over; ++step) {
                for (int charge = 0; charge < 6 && guided.battle().now.phase == "movement"; ++charge) {
                    const Fields facts{{"target", anyOf(1)}, {"edge", engine() % 4 == 0 ? "flank" : "front"}};
                    const UnitId unit = anyOf(0);
                    for (Game& game : games)
                        game.play("adlg.contact", unit, facts);
                }
                for (const Due& due : Snapshot(guided.battle().dues)) {
                    if (due.procedure != "adlg.melee" || guided.battle().over)
                        continue;
                    const Battle before = guided.battle();
                    ASSERT_TRUE(guided.resolve(Request::forDue(due), {.dice = &dice}).isDone());
                    for (const UnitId& unit : before.engagement(EngagementId(due.subject)).units) {
                        if (const int lost = before.unit(unit).strength() - guided.unit(unit).strength(); lost > 0) {
                            typed.play("table.lose", unit, {{"amount", lost}});
                            ++losses;
                        }
                    }
                    typed.skip({due.id});
                }
                ASSERT_EQ(stateOf(typed), stateOf(guided));
                for (Game& game : games)
                    game.next(true);
            }
        }
    }
    EXPECT_GT(losses, 30);
}

TEST(AdlgRoutes, EveryScopedFactOfRandomPlayIsDeclared) {
    int scoped = 0;
    for (const char* id : {"leuctra", "magnesia"}) {
        Game game(id, {{"weighted-demoralisation", true}, {"count-command-points", true}});
        RandomPlayer(game, 5).play(150);
        for (const Entry& entry : game.journal().entries()) {
            for (const QString& key : entry.answers.facts.keys()) {
                scoped += key.contains(u'/') ? 1 : 0;
                EXPECT_TRUE(isInScope(game.rules(), *game.rules().findProcedure(entry.procedure), &game.battle(), key))
                    << key.toStdString();
            }
        }
    }
    EXPECT_GT(scoped, 20);
}

} // namespace
} // namespace adjutant::test
