#include "model/table/slot.h"

#include "model/base/error.h"

#include <gtest/gtest.h>

namespace adjutant {
namespace {

/// The roll that these keys make in a box for those dice, if they fill it with the last of them.
std::optional<Roll> rollKeyed(int count, Die die, const QString& keys) {
    const Dice dice = Dice::sum("roll", {}, count, die);
    Answers answers;
    const Slot slot = slotsOf({.dice = dice}, answers, Battle()).first();
    for (const QChar key : keys) {
        EXPECT_TRUE(answers.rolls.isEmpty()) << "filled before the last of " << keys.toStdString();
        keyInto(slot, key, {}, answers);
    }
    return answers.rolls.isEmpty() ? std::nullopt : std::optional(answers.rolls.first());
}

int valueKeyed(int count, Die die, const QString& keys) {
    return rollKeyed(count, die, keys).value_or(Roll{.value = -1}).value;
}

TEST(DiceKeys, ADieOfUpToTenSidesTakesOneKey) {
    EXPECT_EQ(valueKeyed(1, Die::D3, "3"), 3);
    EXPECT_EQ(valueKeyed(1, Die::D8, "8"), 8);
    EXPECT_EQ(valueKeyed(1, Die::D10, "1"), 1);
    EXPECT_EQ(valueKeyed(1, Die::D10, "0"), 10);
    EXPECT_THROW(rollKeyed(1, Die::D3, "4"), Error);
    EXPECT_THROW(rollKeyed(1, Die::D8, "0"), Error);
}

TEST(DiceKeys, ALargerDieWaitsForItsSecondDigit) {
    EXPECT_EQ(valueKeyed(1, Die::D12, "1"), -1);
    EXPECT_EQ(valueKeyed(1, Die::D12, "1 "), 1);
    EXPECT_EQ(valueKeyed(1, Die::D12, "12"), 12);
    EXPECT_EQ(valueKeyed(1, Die::D12, "2"), 2);
    EXPECT_THROW(rollKeyed(1, Die::D12, "13"), Error);
    EXPECT_EQ(valueKeyed(1, Die::D100, "07"), 7);
    EXPECT_EQ(valueKeyed(1, Die::D100, "7 "), 7);
    EXPECT_EQ(valueKeyed(1, Die::D100, "73"), 73);
    EXPECT_EQ(valueKeyed(1, Die::D100, "00"), 100);
}

TEST(DiceKeys, TheFacesOfATotalAreTypedAsSingleDiceAre) {
    EXPECT_EQ(rollKeyed(2, Die::D10, "1+0").value().faces, QList({1, 10}));
    EXPECT_EQ(rollKeyed(2, Die::D10, "01").value().faces, QList({10, 1}));
    EXPECT_EQ(rollKeyed(2, Die::D12, "1+11").value().faces, QList({1, 11}));
    EXPECT_EQ(rollKeyed(2, Die::D12, "1+1 ").value().faces, QList({1, 1}));
    EXPECT_EQ(valueKeyed(2, Die::D10, "17"), 17);
}

TEST(DiceKeys, EveryDieIsStoredAndReadBack) {
    for (const auto& [die, sides] :
         {std::pair{Die::D3, 3}, {Die::D8, 8}, {Die::D10, 10}, {Die::D12, 12}, {Die::D100, 100}}) {
        EXPECT_EQ(std::ssize(facesOf(die)), sides);
        const Roll roll = Roll::ofFaces(Dice::sum("roll", {}, 2, die), {1, sides}, RollSource::Typed);
        EXPECT_EQ(rollFromJson(toJson(roll)), roll);
    }
}

} // namespace
} // namespace adjutant
