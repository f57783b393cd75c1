#include "model/odds/distribution.h"

#include <algorithm>
#include <numeric>

namespace adjutant {

Distribution Distribution::certain(int value) {
    Distribution result;
    result.add(value, 1);
    return result;
}

Distribution Distribution::binomial(int trials, double chance) {
    if (trials <= 0 || chance <= 0)
        return certain(0);
    if (chance >= 1)
        return certain(trials);
    // Outwards from the likeliest count, because the chance of none among a thousand dice is too small for a double.
    Distribution result;
    result.cover(0, trials);
    std::vector<double>& terms = result.chances_;
    const double ratio = chance / (1 - chance);
    const int likeliest = std::min(trials, static_cast<int>((trials + 1) * chance));
    terms[likeliest] = 1;
    for (int count = likeliest; count < trials; ++count)
        terms[count + 1] = terms[count] * ratio * (trials - count) / (count + 1);
    for (int count = likeliest; count > 0; --count)
        terms[count - 1] = terms[count] / ratio * count / (trials - count + 1);
    const double total = std::accumulate(terms.begin(), terms.end(), 0.0);
    for (double& term : terms)
        term /= total;
    return result;
}

Distribution Distribution::of(const Dice& dice) {
    if (dice.use == DiceUse::Successes)
        return binomial(dice.count, chanceOfFace(dice.die, dice.goal));
    const auto faces = facesOf(dice.die);
    Distribution one;
    for (const int face : faces)
        one.add(face, 1.0 / static_cast<double>(faces.size()));
    Distribution total = certain(0);
    for (int rolled = 0; rolled < dice.count; ++rolled)
        total = total + one;
    return total;
}

Distribution Distribution::thinned(double chance) const {
    return then([chance](int count) { return binomial(count, chance); });
}

Distribution Distribution::mapped(const std::function<int(int)>& change) const {
    Distribution result;
    for (int value = lowest(); value <= highest(); ++value)
        if (at(value) > 0)
            result.add(change(value), at(value));
    return result;
}

Distribution Distribution::cappedAt(int most) const {
    return mapped([most](int value) { return std::min(value, most); });
}

Distribution Distribution::then(const std::function<Distribution(int)>& next) const {
    Distribution result;
    for (int value = highest(); value >= lowest(); --value)
        if (at(value) > 0)
            result.add(next(value), at(value));
    return result;
}

Distribution Distribution::operator+(const Distribution& other) const {
    Distribution result;
    if (chances_.empty() || other.chances_.empty())
        return result;
    result.cover(lowest() + other.lowest(), highest() + other.highest());
    for (std::size_t mine = 0; mine < chances_.size(); ++mine)
        for (std::size_t theirs = 0; theirs < other.chances_.size(); ++theirs)
            result.chances_[mine + theirs] += chances_[mine] * other.chances_[theirs];
    return result;
}

Distribution Distribution::operator-(const Distribution& other) const {
    Distribution negated = other;
    negated.lowest_ = -other.highest();
    std::ranges::reverse(negated.chances_);
    return *this + negated;
}

void Distribution::add(int value, double chance) {
    cover(value, value);
    chances_[value - lowest_] += chance;
}

void Distribution::add(const Distribution& other, double weight) {
    if (other.chances_.empty())
        return;
    cover(other.lowest(), other.highest());
    for (std::size_t index = 0; index < other.chances_.size(); ++index)
        chances_[other.lowest_ - lowest_ + index] += other.chances_[index] * weight;
}

double Distribution::at(int value) const {
    return value < lowest() || value > highest() ? 0 : chances_[value - lowest_];
}

double Distribution::atLeast(int value) const {
    double total = 0;
    for (int counted = std::max(value, lowest()); counted <= highest(); ++counted)
        total += at(counted);
    return total;
}

double Distribution::atMost(int value) const {
    double total = 0;
    for (int counted = std::min(value, highest()); counted >= lowest(); --counted)
        total += at(counted);
    return total;
}

double Distribution::mean() const {
    double total = 0;
    for (int value = lowest(); value <= highest(); ++value)
        total += value * at(value);
    return total;
}

void Distribution::cover(int from, int to) {
    if (chances_.empty())
        lowest_ = from;
    if (from < lowest_) {
        chances_.insert(chances_.begin(), lowest_ - from, 0);
        lowest_ = from;
    }
    if (to > highest())
        chances_.resize(to - lowest_ + 1);
}

double chanceOfFace(Die die, Goal goal) {
    const auto faces = facesOf(die);
    const auto meeting = std::ranges::count_if(faces, [goal](int face) { return goal.metBy(face); });
    return static_cast<double>(meeting) / static_cast<double>(faces.size());
}

double chanceOfAtLeast(int score) {
    return chanceOfFace(Die::D6, {Goal::Kind::AtLeast, score});
}

double chanceToPass(const Dice& test) {
    const Distribution totals = Distribution::of(test);
    return test.goal.kind == Goal::Kind::AtMost ? totals.atMost(test.goal.score) : totals.atLeast(test.goal.score);
}

} // namespace adjutant
