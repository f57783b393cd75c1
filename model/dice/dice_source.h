#pragma once

#include "model/dice/dice.h"

#include <random>

namespace adjutant {

/// Where a ruling gets the dice that its answers do not hold.
class DiceSource {
public:
    virtual ~DiceSource() = default;

    /// Nothing means that the ruling has to stop and ask.
    virtual std::optional<Roll> next(const Dice& dice) = 0;
    /// See Ruling::dependsOnlyOn. False ends the run, because what follows is already known.
    virtual bool goOnFrom(std::span<const int> /*state*/) { return true; }
};

/// Fair dice. A seed gives the same faces with every compiler and library.
class Roller : public DiceSource {
public:
    Roller();
    explicit Roller(std::uint64_t seed) : engine_(seed) {}

    int face(Die die);
    Roll roll(const Dice& dice);
    std::optional<Roll> next(const Dice& dice) override { return roll(dice); }

private:
    std::mt19937_64 engine_;
};

/// Faces given beforehand, taken in order.
class GivenFaces : public DiceSource {
public:
    explicit GivenFaces(QList<int> faces) : faces_(std::move(faces)) {}

    std::optional<Roll> next(const Dice& dice) override;
    /// Throws an Error if the ruling did not take them all.
    void checkAllUsed() const;

private:
    QList<int> faces_;
};

} // namespace adjutant
