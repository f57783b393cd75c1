#include "tests/support/model/game.h"

namespace adjutant::test {
namespace {

using testing::HasSubstr;

Fields scythes(const char* enemy, Fields facts) {
    facts.insert("enemy", enemy);
    return rule("adlg.scythed-chariot", facts);
}

Value allowed(const QString& procedure, const Fields& facts) {
    return rule(procedure, facts)["allowed"];
}

Value lightInfantryMay(const char* situation, const char* opponent) {
    return allowed("adlg.light-infantry-contact", {{"situation", situation}, {"final-opponent", opponent}});
}

Value campCosts(int budget, const char* camp, Fields more = {}) {
    more.insert({{"budget", budget}, {"camp", camp}, {"camp-lost", true}, {"units", 20}});
    return rule("adlg.demoralisation", more)["losses"];
}

TEST(AdlgRulings, A1TheSourcesFourFactorsAgainstScythes) {
    const auto factor = [](const char* enemy, bool javelin) {
        return scythes(enemy, {{"basic-factor", 1}, {"javelin", javelin}})["enemy-factor"];
    };
    EXPECT_EQ(factor("bowmen", false), Value(1));
    EXPECT_EQ(factor("crossbowmen", false), Value(1));
    EXPECT_EQ(factor("javelinmen", true), Value(2));
    EXPECT_EQ(factor("war-wagons", false), Value(1));
    EXPECT_EQ(factor("light-horse", true), Value(1));
    EXPECT_EQ(factor("heavy-infantry", false), Value(0));
}

TEST(AdlgRulings, A1SupportsAndImpactAreIgnoredOnTheFrontOnly) {
    Fields facts{{"basic-factor", 2}, {"impact", true}, {"supports", 2}};
    EXPECT_EQ(scythes("knights", facts)["enemy-supports"], Value(0));
    EXPECT_EQ(scythes("knights", facts)["enemy-impact"], Value(false));
    EXPECT_EQ(scythes("elephants", facts)["enemy-impact"], Value(true));
    facts.insert("frontal", false);
    const Fields fromTheFlank = scythes("knights", facts);
    EXPECT_EQ(fromTheFlank["enemy-factor"], Value(2));
    EXPECT_EQ(fromTheFlank["enemy-supports"], Value(2));
    EXPECT_EQ(fromTheFlank["enemy-impact"], Value(true));
    EXPECT_EQ(fromTheFlank["furious-charge"], Value(false));
}

TEST(AdlgRulings, A2ArmourRoughTerrainAndLaterRounds) {
    EXPECT_EQ(scythes("heavy-infantry", {{"armour", true}})["enemy-armour"], Value(false));
    EXPECT_EQ(scythes("cavalry", {{"armour", true}})["enemy-armour"], Value(true));
    const Fields rough = scythes("heavy-infantry", {{"armour", true}, {"rough", true}});
    EXPECT_EQ(rough["chariot-modifier"], Value(-2));
    EXPECT_EQ(rough["furious-charge"], Value(false));
    EXPECT_EQ(rough["enemy-armour"], Value(true));
    const Fields later = scythes("cavalry", {{"round", 2}, {"basic-factor", 1}, {"javelin", true}, {"supports", 2}});
    EXPECT_EQ(later["enemy-factor"], Value(1));
    EXPECT_EQ(later["enemy-supports"], Value(2));
}

TEST(AdlgRulings, A4TheSurchargeAddsToTheOthers) {
    EXPECT_EQ(rule("adlg.order-cost", {})["points"], Value(1));
    EXPECT_EQ(rule("adlg.order-cost", {{"commander-in-melee-at-start", true}})["points"], Value(2));
    EXPECT_EQ(rule("adlg.order-cost",
                   {{"commander-in-melee-at-start", true}, {"difficult", true}, {"out-of-range", true}})["points"],
              Value(4));
    EXPECT_EQ(rule("adlg.order-cost", {{"order", "hold"}})["points"], Value(3));
}

TEST(AdlgRulings, A5TheFrontComesBeforeANearerFlank) {
    EXPECT_EQ(rule("adlg.most-menacing", {{"front-distance", 0.9}, {"flank-distance", 0.1}})["enemy"], Value("front"));
    EXPECT_EQ(rule("adlg.most-menacing", {{"flank-distance", 0}})["enemy"], Value("flank-or-rear"));
    EXPECT_EQ(rule("adlg.most-menacing", {})["enemy"], Value("none"));
}

TEST(AdlgRulings, A6PenalisingTerrainCancelsAZone) {
    EXPECT_EQ(rule("adlg.zone-of-control", {})["exerted"], Value(true));
    EXPECT_EQ(rule("adlg.zone-of-control", {{"from-penalising-terrain", true}})["exerted"], Value(false));
    EXPECT_EQ(rule("adlg.zone-of-control", {{"into-penalising-terrain", true}})["exerted"], Value(false));
}

TEST(AdlgRulings, A7TurnsUseAllowanceAndSlidesDoNot) {
    const auto inRange = [](Fields facts) {
        facts.insert("allowance", 3);
        return rule("adlg.charge-range", facts)["in-range"];
    };
    EXPECT_EQ(inRange({{"distance", 3}, {"slide", 1}}), Value(true));
    EXPECT_EQ(inRange({{"distance", 3}, {"turn-cost", 0.5}}), Value(false));
    EXPECT_EQ(inRange({{"distance", 3.2}, {"advance", 3}, {"slide", 1}}), Value(false));
    EXPECT_EQ(rule("adlg.charge-range", {{"allowance", 0.3}, {"distance", 0.1}, {"turn-cost", 0.2}})["in-range"],
              Value(true));
}

TEST(AdlgRulings, A8OnlyTheImpetuousMustContinue) {
    EXPECT_EQ(rule("adlg.charge-duties", {{"impetuous", true}})["must-continue"], Value(true));
    EXPECT_EQ(rule("adlg.charge-duties", {})["must-continue"], Value(false));
}

TEST(AdlgRulings, A9EvenTheImpetuousStopBeforeAZone) {
    EXPECT_EQ(rule("adlg.charge-duties", {{"impetuous", true}, {"unreachable-zoc-ahead", true}})["stop-before-zoc"],
              Value(true));
    EXPECT_EQ(rule("adlg.charge-duties", {{"impetuous", true}})["stop-before-zoc"], Value(false));
}

TEST(AdlgRulings, A10NoUncontrolledChargeIntoPenalisingTerrain) {
    EXPECT_EQ(rule("adlg.charge-duties", {{"impetuous", true}})["uncontrolled-charge"], Value(true));
    EXPECT_EQ(
        rule("adlg.charge-duties", {{"impetuous", true}, {"ends-in-penalising-terrain", true}})["uncontrolled-charge"],
        Value(false));
}

TEST(AdlgRulings, A11StandingAndChargingHaveDifferentLists) {
    const QStringList stands{"light-infantry", "light-horse", "elephants", "scythed-chariots"};
    const QStringList charges{"light-infantry", "elephants", "war-wagons", "artillery", "camp"};
    for (const char* opponent :
         {"light-infantry", "bowmen", "crossbowmen", "javelinmen", "medium-infantry", "heavy-infantry", "war-wagons",
          "artillery", "light-horse", "cavalry", "knights", "elephants", "scythed-chariots", "camp"}) {
        EXPECT_EQ(lightInfantryMay("charged", opponent), Value(stands.contains(opponent))) << opponent;
        EXPECT_EQ(lightInfantryMay("charging", opponent), Value(charges.contains(opponent))) << opponent;
    }
    EXPECT_EQ(allowed("adlg.light-infantry-contact", {{"situation", "charging"}, {"supports-friend", true}}),
              Value(true));
}

TEST(AdlgRulings, A12OneIsDestroyedAndTheRestMoveAway) {
    Fields facts{{"contacted", 3}, {"clear-terrain", true}};
    EXPECT_EQ(rule("adlg.light-infantry-destroyed", facts), (Fields{{"destroyed", 1}, {"moved-away", 2}}));
    EXPECT_EQ(rule("adlg.light-infantry-destroyed", {{"clear-terrain", true}})["destroyed"], Value(0));
    facts.insert("already-in-melee", true);
    EXPECT_EQ(rule("adlg.light-infantry-destroyed", facts)["destroyed"], Value(0));
}

TEST(AdlgRulings, A17OnlyTheDefendersSideSectorsReachTheMiddle) {
    const auto may = [](const char* role, const char* sector, double back) {
        return allowed("adlg.ambush", {{"role", role}, {"sector", sector}, {"from-centre", back}});
    };
    EXPECT_EQ(may("defender", "side", 0), Value(true));
    EXPECT_EQ(may("defender", "centre", 4.9), Value(false));
    EXPECT_EQ(may("attacker", "side", 4.9), Value(false));
    EXPECT_EQ(may("attacker", "side", 5), Value(true));
}

TEST(AdlgRulings, A18TheCampAtEachBudget) {
    EXPECT_EQ(campCosts(200, "plain"), Value(4));
    EXPECT_EQ(campCosts(200, "fortified"), Value(6));
    EXPECT_EQ(campCosts(300, "fortified"), Value(9));
    EXPECT_EQ(campCosts(400, "fortified"), Value(12));
    for (const auto& unknown : {std::pair(100, "fortified"), std::pair(300, "plain"), std::pair(250, "fortified")}) {
        EXPECT_THAT(errorOf([&] { campCosts(unknown.first, unknown.second); }), HasSubstr("needs the fact camp-value"));
        EXPECT_EQ(campCosts(unknown.first, unknown.second, {{"camp-value", 7}}), Value(7));
    }
}

TEST(AdlgRulings, A21AnAllysLimitsAreHalvedAndRoundedUp) {
    EXPECT_EQ(rule("adlg.list-limits", {{"minimum", 1}, {"maximum", 3}, {"ally", true}}),
              (Fields{{"minimum", 1}, {"maximum", 2}}));
    EXPECT_THAT(errorOf([] {
                    rule("adlg.list-limits", {{"minimum", 4}, {"maximum", 3}});
                }),
                HasSubstr("more than the maximum"));
    EXPECT_EQ(allowed("adlg.two-allies", {{"budget", 200}, {"first", 60}, {"second", 60}}), Value(true));
    EXPECT_EQ(allowed("adlg.two-allies", {{"budget", 200}, {"first", 60.5}, {"second", 60}}), Value(false));
}

TEST(AdlgRulings, A23TheDifferenceInInitiativeIsAtMostFour) {
    EXPECT_EQ(rule("adlg.initiative", {{"a-value", 7}}, {1, 6})["winner"], Value("b"));
    EXPECT_EQ(rule("adlg.initiative", {{"a-value", 7}}, {1, 5})["winner"], Value("none"));
}

TEST(AdlgRulings, A24CommandPointsRoundUp) {
    EXPECT_EQ(rule("adlg.command-points", {{"commander", "ordinary"}}, {1})["points"], Value(1));
    EXPECT_EQ(rule("adlg.command-points", {{"commander", "strategist"}}, {6})["points"], Value(5));
}

TEST(AdlgRulings, A25QualityAndMargins) {
    const Fields round = rule("adlg.melee", {{"a-quality", "elite"}, {"b-quality", "mediocre"}}, {3, 4});
    EXPECT_EQ(round, (Fields{{"a-score", 4}, {"b-score", 3}, {"loser", "b"}, {"cohesion-lost", 1}}));
    constexpr std::array losses{0, 1, 1, 2, 2, 3, 3, 4, 4};
    for (int margin = 0; margin < std::ssize(losses); ++margin)
        EXPECT_EQ(rule("adlg.melee", {{"b-factor", margin}}, {2, 2})["cohesion-lost"], Value(losses.at(margin)));
}

TEST(AdlgRulings, A26AShotMustBeatTheTargetWithAtMostThreeHelping) {
    EXPECT_EQ(rule("adlg.shooting", {{"protection", 1}}, {4, 3})["hit"], Value(false));
    EXPECT_EQ(rule("adlg.shooting", {{"protection", 1}}, {5, 3})["hit"], Value(true));
    EXPECT_EQ(rule("adlg.shooting", {{"extra-shooters", 5}}, {1, 4})["hit"], Value(false));
    EXPECT_EQ(rule("adlg.evade", {}, {2})["adjustment"], Value(-1));
    EXPECT_EQ(rule("adlg.evade", {}, {4})["adjustment"], Value(0));
    EXPECT_EQ(rule("adlg.evade", {}, {5})["adjustment"], Value(1));
}

} // namespace
} // namespace adjutant::test
