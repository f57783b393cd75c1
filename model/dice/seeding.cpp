#include "model/dice/seeding.h"

#include <QRandomGenerator>

#include <random>

namespace adjutant {
namespace {

thread_local std::optional<std::mt19937_64> seeds;

} // namespace

void seedProgramsDice(std::optional<std::uint64_t> seed) {
    seeds.reset();
    if (seed)
        seeds.emplace(*seed);
}

std::uint64_t freshSeed() {
    return seeds ? (*seeds)() : QRandomGenerator::system()->generate64();
}

} // namespace adjutant
