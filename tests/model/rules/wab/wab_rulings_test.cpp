#include "model/army/army_face.h"
#include "tests/support/model/game.h"

namespace adjutant::test {
namespace {

struct Row {
    const char* name;
    const char* procedure;
    const char* edition;
    Fields facts;
    QList<int> dice;
    Fields expected;
};

const Fields warband{{"ld", 5}, {"warband", true}, {"rank-bonus", 4}};
const Fields drilled{{"threat", "elephant"}, {"troops", "infantry"}, {"drilled", true}, {"ld", 7}};
const Fields blows{{"attacks", 2}, {"ws", 3}, {"target-ws", 3}, {"strength", 4}, {"toughness", 3}, {"save", 4}};

Fields with(Fields facts, const Fields& changes) {
    facts.insert(changes);
    return facts;
}

// clang-format off
const QList<Row> rows{
    {"WarbandRanksStopAtThree", "leadership-test", "standard", warband, {4, 4}, {{"ld", 8}, {"passed", true}}},
    {"LightWarbandRanksStopAtTwo", "leadership-test", "standard", with(warband, {{"light", true}}), {4, 4},
     {{"ld", 7}, {"passed", false}}},
    {"WarbandStopsAtTen", "leadership-test", "standard", with(warband, {{"general-ld", 9}, {"modifier", -1}}), {5, 5},
     {{"ld", 10}, {"passed", false}}},
    {"LostRanksAreLostForLeadership", "leadership-test", "standard", with(warband, {{"ranks-lost-to", "other"}}),
     {1, 1}, {{"ld", 5}}},
    {"ElephantIgnoresTheGeneral", "elephant-test", "standard", {{"mahout-alive", false}, {"general-ld", 9}}, {3, 2},
     {{"ld", 4}, {"stampede", true}}},
    {"FamiliarityOnOne", "familiarity", "updated", {}, {1},
     {{"familiarity", "never-met"}, {"scare-tactic", false}, {"fear-of-unknown", true}}},
    {"FamiliarityOnThree", "familiarity", "first-draft", {}, {3},
     {{"familiarity", "maybe"}, {"scare-tactic", true}, {"fear-of-unknown", false}}},
    {"FamiliarityInACampaign", "familiarity", "updated", {{"battles-fought", 7}}, {}, {{"familiarity", "used"}}},
    {"NoFamiliarityWhenRampaging", "familiarity", "rampaging", {}, {}, {{"allowed", false}}},
    {"IndianHorseStandButDoNotCharge", "facing-elephants", "standard", {{"troops", "cavalry"}, {"indian", true}}, {},
     {{"psychology", "fear"}, {"may-stand", true}, {"may-charge", false}}},
    {"FamiliarityNeedsItsEdition", "facing-elephants", "standard",
     {{"troops", "infantry"}, {"drilled", true}, {"familiarity", "used"}}, {}, {{"psychology", "fear"}}},
    {"FearThenLanes", "form-lanes", "standard", drilled, {3, 4, 3, 4}, {{"lanes", true}}},
    {"FailedFearEndsLanes", "form-lanes", "standard", drilled, {4, 4}, {{"allowed", true}, {"lanes", false}}},
    {"NoLanesOnTheFlank", "form-lanes", "standard", with(drilled, {{"frontal", false}}), {}, {{"allowed", false}}},
    {"FirstDraftScaresAll", "scare-tactic", "first-draft", {{"familiarity", "maybe"}}, {1, 2, 3},
     {{"range", 6}, {"affects", "all"}, {"measured-from", "unengaged-foot"}}},
    {"LoneCharacterIsHitOnFive", "randomise-hits", "standard", {{"hits", 3}, {"character", true}}, {4, 5, 6},
     {{"mount", 1}, {"crew", 0}, {"character", 2}}},
    {"HowdahAddsTwo", "mounted-character", "standard", {{"mount", "elephant"}, {"howdah", true}}, {},
     {{"save-bonus", 2}, {"melee-hits", "randomised"}}},
    {"StrengthWorsensTheSave", "attack", "standard", blows, {4, 6, 3, 3, 4, 5},
     {{"hit-on", 4}, {"wound-on", 3}, {"save-on", 5}, {"unsaved", 1}}},
    {"NoDiceForAnImpossibleWound", "attack", "standard", with(blows, {{"toughness", 8}}), {6, 6},
     {{"hits", 2}, {"wound-on", 7}, {"unsaved", 0}}},
    {"DoubleSkillIsNotMoreThanDouble", "attack", "standard", with(blows, {{"target-ws", 6}}), {1, 1}, {{"hit-on", 4}}},
    {"VolleyRoundsUp", "persian-volley", "standard", {{"models", 21}, {"files", 6}, {"stationary", true}}, {},
     {{"shots", 17}}},
    {"ElephantCancelsRanks", "combat-result", "standard", {{"a-wounds", 2}, {"a-elephant", true}, {"b-ranks", 3}}, {},
     {{"b-rank-bonus", 0}, {"winner", "a"}, {"margin", 2}}},
    {"HalfCostRoundsUp", "elephant-cost", "updated", {{"crew", 1}, {"poorly-trained", true}}, {}, {{"points", 67}}},
    {"NoHalvingInTheFirstDraft", "elephant-cost", "first-draft", {{"crew", 1}, {"poorly-trained", true}}, {},
     {{"points", 133}}},
    {"NoLimitUnlessChosen", "elephant-limit", "updated", {{"trained", 9}}, {}, {{"within-limit", true}}},
    {"HalvesAreKept", "elephant-victory-points", "standard", {{"points", 133}, {"state", "stampeding"}}, {},
     {{"victory-points", 66.5}}},
};
// clang-format on

class WabRuling : public testing::TestWithParam<int> {};

TEST_P(WabRuling, GivesItsResult) {
    const Row& row = rows[GetParam()];
    const Fields results =
        rule(QString("wab.") + row.procedure, row.facts, row.dice, {{"elephant-rules", row.edition}});
    for (const QString& key : row.expected.keys())
        EXPECT_EQ(results.value(key), row.expected[key]) << key.toStdString();
}

INSTANTIATE_TEST_SUITE_P(Alone, WabRuling, testing::Range(0, static_cast<int>(rows.size())),
                         [](const auto& row) { return rows[row.param].name; });

TEST(WabExamples, AreLegalArmiesOfAboutTwoThousandPoints) {
    const auto rules = ruleSet("wab");
    for (const char* id : {"heraclea", "zama", "hydaspes"}) {
        const Battle battle = muster(example(id));
        for (const Side& side : battle.sides) {
            const Army army = armyOf(battle, side.id);
            EXPECT_NEAR(rules->army().points(army).toDouble(), 1990, 10) << id;
            for (const Warning& warning : rules->army().check(army, battle.options))
                ADD_FAILURE() << id << ": " << warning.text.toString().toStdString();
        }
    }
}

} // namespace
} // namespace adjutant::test
