#pragma once

#include <cstdint>
#include <optional>

namespace adjutant {

/// From now on, every Roller on this thread that is given no seed draws one from this, so that a whole run of the
/// window can be repeated. Nothing goes back to the system's randomness.
void seedProgramsDice(std::optional<std::uint64_t> seed);
std::uint64_t freshSeed();

} // namespace adjutant
