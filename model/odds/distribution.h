#pragma once

#include "model/dice/dice.h"

#include <functional>
#include <vector>

namespace adjutant {

/// The chance of each whole number, for a rule that works out a Forecast. Those that are combined are independent.
class Distribution {
public:
    /// No chance of anything: something to add() to.
    Distribution() = default;

    static Distribution certain(int value);
    /// The successes among `trials`.
    static Distribution binomial(int trials, double chance);
    /// The total of these dice, or their successes.
    static Distribution of(const Dice& dice);

    /// Each of the things counted goes on with this chance, as hits become wounds.
    Distribution thinned(double chance) const;
    Distribution mapped(const std::function<int(int)>& change) const;
    Distribution cappedAt(int most) const;
    /// What comes of a second step that depends on this one's value.
    Distribution then(const std::function<Distribution(int)>& next) const;
    Distribution operator+(const Distribution& other) const;
    Distribution operator-(const Distribution& other) const;

    void add(int value, double chance);
    void add(const Distribution& other, double weight);

    /// With no chance of anything, highest() is below lowest().
    int lowest() const { return lowest_; }
    int highest() const { return lowest_ + static_cast<int>(chances_.size()) - 1; }
    double at(int value) const;
    double atLeast(int value) const;
    double atMost(int value) const;
    double mean() const;

private:
    void cover(int from, int to);

    int lowest_ = 0;
    std::vector<double> chances_;
};

/// That one die meets the goal.
double chanceOfFace(Die die, Goal goal);
/// That a D6 shows `score` or more: 0 for 7.
double chanceOfAtLeast(int score);
/// That a test's total meets its goal.
double chanceToPass(const Dice& test);

} // namespace adjutant
