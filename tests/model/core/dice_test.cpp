#include "model/dice/dice_source.h"
#include "model/dice/dice_text.h"
#include "tests/support/model/game.h"

#include <algorithm>

namespace adjutant::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Dice twoDice = Dice::sum("test", msg("Test"), 2).atMost(7);
const Dice handful = Dice::successes("hits", msg("To hit"), 4, 4);
const Dice oneEach = Dice::faces("melee", msg("Melee"), 2);

TEST(Roller, ASeedGivesTheFacesThatTheStandardFixes) {
    // The standard gives mt19937_64's 10,000th number from this seed: 9981545732273789042.
    Roller roller(5489);
    for (int drawn = 1; drawn < 10000; ++drawn)
        roller.face(Die::D4);
    EXPECT_EQ(roller.face(Die::D20), 1 + (9981545732273789042ULL % 20));
    const Dice many = Dice::sum("many", {}, 40);
    EXPECT_EQ(Roller(7).roll(many), Roller(7).roll(many));
    EXPECT_NE(Roller(7).roll(many), Roller(8).roll(many));
    EXPECT_NE(Roller().roll(many), Roller().roll(many));
}

TEST(Roller, EachKindOfDieIsFair) {
    struct Kind {
        Die die;
        QMap<int, double> shares;
        double chiSquareLimit; // passed by chance once in a thousand seeds
    };
    const auto even = [](int sides) {
        QMap<int, double> shares;
        for (int face = 1; face <= sides; ++face)
            shares[face] = 1.0 / sides;
        return shares;
    };
    constexpr int throws = 60000;
    Roller roller(1757);
    for (const Kind& kind :
         {Kind{Die::D4, even(4), 16.27}, Kind{Die::D6, even(6), 20.52}, Kind{Die::D20, even(20), 43.82},
          Kind{Die::Average, {{2, 1.0 / 6}, {3, 1.0 / 3}, {4, 1.0 / 3}, {5, 1.0 / 6}}, 16.27}}) {
        QMap<int, int> seen;
        for (int thrown = 0; thrown < throws; ++thrown)
            ++seen[roller.face(kind.die)];
        ASSERT_EQ(seen.keys(), kind.shares.keys());
        double chiSquare = 0;
        for (const int face : seen.keys()) {
            const double expected = throws * kind.shares[face];
            chiSquare += (seen[face] - expected) * (seen[face] - expected) / expected;
        }
        EXPECT_LT(chiSquare, kind.chiSquareLimit) << seen.size() << " faces";
    }
}

TEST(Dice, SayWhatTheyNeed) {
    EXPECT_EQ(twoDice.call().toString(), "Needs 7 or less on 2D6");
    EXPECT_EQ(Dice::sum("rain", {}).atLeast(6).call().toString(), "Needs 6 on a D6");
    EXPECT_EQ(handful.call().toString(), "To hit: 4 dice, needing 4+");
    EXPECT_EQ(Dice::successes("none", {}, 4, 7).highest(), 0);
    EXPECT_EQ(Dice::successes("all", {}, 4, 1).lowest(), 4);
    EXPECT_EQ(errorOf([] { Dice::sum("many", {}, 1000); }), "");
    EXPECT_THAT(errorOf([] { Dice::sum("many", {}, 1001); }), HasSubstr("limit of 1000 dice"));
}

TEST(TypedDice, OneNumberIsWhatPlayersCallOut) {
    const auto read = [](const Dice& dice, const char* typed) { return describe(readRoll(dice, typed)).toString(); };
    EXPECT_EQ(read(twoDice, "12"), "Total 12");
    EXPECT_EQ(read(twoDice, "1 2"), "1 + 2 = 3");
    EXPECT_EQ(read(twoDice, " 4+3 "), "4 + 3 = 7");
    EXPECT_EQ(read(handful, "3"), "3 of 4");
    EXPECT_EQ(read(handful, "0"), "0 of 4");
    EXPECT_EQ(read(handful, "6,3,4,1"), "2 of 4");
    EXPECT_EQ(read(oneEach, "2 5"), "2 5");
    const Dice lone = Dice::successes("hit", {}, 1, 4);
    EXPECT_EQ(read(lone, "1"), "1 of 1");
    EXPECT_EQ(read(lone, "3"), "0 of 1");
    EXPECT_EQ(read(lone, "5"), "1 of 1");
}

TEST(TypedDice, WhatTheDiceCannotShowIsRefusedWithTheReason) {
    const auto refusal = [](const Dice& dice, const char* typed) { return errorOf([&] { readRoll(dice, typed); }); };
    EXPECT_EQ(refusal(twoDice, "13"), "2D6 cannot total 13, only 2 to 12");
    EXPECT_EQ(refusal(twoDice, "7 1"), "7 is not a face of a D6, which shows 1 to 6");
    EXPECT_EQ(refusal(twoDice, "1 2 3"), "2D6 is wanted, and 3 faces were given");
    EXPECT_EQ(refusal(twoDice, "six"), "“six” is not a number");
    EXPECT_EQ(refusal(twoDice, "99999999999"), "“99999999999” is not a number");
    EXPECT_THAT(refusal(twoDice, ""), HasSubstr("0 faces"));
    EXPECT_EQ(refusal(handful, "5"), "These dice give 0 to 4 successes, not 5");
    EXPECT_THAT(refusal(oneEach, "7"), HasSubstr("type all 2 faces"));
    EXPECT_THAT(refusal(Dice::sum("average", {}, 1, Die::Average), "6"), HasSubstr("shows 2 to 5"));
}

TEST(Roll, FitsChangedDiceOnlyIfItsFacesAreKnown) {
    const Dice harder = Dice::successes("hits", {}, 4, 5);
    EXPECT_EQ(readRoll(handful, "6 3 4 1").fittedTo(harder).value().value, 1);
    EXPECT_FALSE(readRoll(handful, "2").fittedTo(harder));
    EXPECT_FALSE(readRoll(handful, "6 3 4 1").fittedTo(Dice::successes("hits", {}, 5, 4)));
    EXPECT_EQ(readRoll(twoDice, "9").fittedTo(twoDice.atMost(10)).value().value, 9);
}

TEST(Roll, CountsBands) {
    EXPECT_THAT(readRoll(Dice::bands("hits", {}, 5, {4, 5, 6}), "1 4 6 4 6").bandCounts(), ElementsAre(3, 0, 2));
}

TEST(Roll, ComesBackFromJsonAsItWas) {
    for (const Roll& roll : {readRoll(twoDice, "9"), Roller(1).roll(handful.rolledBy({"rome"})), Roll::waived(twoDice),
                             Roller(2).roll(Dice::bands("hits", msg("Hits"), 3, {4, 6}))})
        EXPECT_EQ(rollFromJson(toJson(roll)), roll);
}

TEST(GivenFaces, AreTakenInOrderAndAllAccountedFor) {
    GivenFaces faces({1, 2, 3});
    EXPECT_THAT(faces.next(twoDice).value().faces, ElementsAre(1, 2));
    EXPECT_FALSE(faces.next(twoDice));
    EXPECT_EQ(errorOf([&] { faces.checkAllUsed(); }), "1 die is left over");
    EXPECT_THAT(errorOf([] { GivenFaces({9}).next(twoDice); }), HasSubstr("9 is not a face"));
}

} // namespace
} // namespace adjutant::test
