#pragma once

/// Past these, input is refused with a message that names the limit.
namespace adjutant::limits {

constexpr long long fileBytes = 32LL * 1024 * 1024;
constexpr int nesting = 64;
constexpr int unitsInArmy = 2000;
constexpr int diceInRoll = 1000;
constexpr int textLength = 10000;
constexpr int entriesInBattle = 200000;

} // namespace adjutant::limits
