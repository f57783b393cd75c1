#include "model/report/luck.h"

#include "model/report/history.h"
#include "model/table/mask.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace adjutant {
namespace {

constexpr double certain = 1 - 1e-9;
constexpr qsizetype samplesBetweenTotals = 128;

Tally tallyOfShown(Thrown thrown, int shown) {
    const auto faces = facesOf(thrown.die);
    const auto sides = static_cast<double>(faces.size());
    const double mean = std::accumulate(faces.begin(), faces.end(), 0) / sides;
    const double meanSquare = std::inner_product(faces.begin(), faces.end(), faces.begin(), 0) / sides;
    return {1, static_cast<double>(shown), mean * thrown.count, (meanSquare - mean * mean) * thrown.count};
}

Tally tallyOfTrials(int trials, int successes, double chance) {
    return {trials, static_cast<double>(successes), trials * chance, trials * chance * (1 - chance)};
}

double tailOf(const Distribution& spread, int shown) {
    return std::min(spread.atMost(shown), spread.atLeast(shown));
}

bool isInDoubt(double chance) {
    return chance > 0 && chance < certain;
}

} // namespace

Tally& Tally::operator+=(const Tally& other) {
    *this = {count + other.count, total + other.total, expected + other.expected, variance + other.variance};
    return *this;
}

std::optional<double> Tally::chanceOfStraying() const {
    // Below these the bell curve is a poor guide, and a run of luck means little anyway.
    constexpr int fewestDice = 20;
    constexpr double leastVariance = 3;
    if (count < fewestDice || variance < leastVariance)
        return {};
    return std::erfc(std::max(0.0, std::abs(total - expected) - 0.5) / std::sqrt(2 * variance));
}

Luck::Luck(const Journal& journal) {
    constexpr double unlikely = 0.2 + 1e-9;
    constexpr qsizetype mostKept = 50;
    const Mask mask(journal.battle());
    QList<int> counted = countedEntries(journal);
    std::ranges::sort(counted);
    QList<UnlikelyRoll> found;
    for (const int sequence : std::as_const(counted)) {
        const Entry& entry = journal.entry(sequence);
        if (mask.hides(entry.subject))
            continue;
        const Roll* oddest = nullptr;
        double least = unlikely;
        for (const Roll& roll : entry.answers.rolls)
            if (const double chance = read(roll, sequence, journal.start()); chance < least) {
                oddest = &roll;
                least = chance;
            }
        if (oddest)
            found << UnlikelyRoll{sequence, *oddest, least};
    }
    std::array<SideLuck, 2> sides;
    runningTotals_ << sides;
    for (qsizetype at = 0; at < samples_.size(); ++at) {
        count(samples_.at(at), sides.at(samples_.at(at).side));
        if ((at + 1) % samplesBetweenTotals == 0)
            runningTotals_ << sides;
    }
    std::ranges::stable_sort(found, {}, &UnlikelyRoll::chance);
    for (const UnlikelyRoll& roll : std::as_const(found))
        if (unlikely_.size() < mostKept && !mask.isSecret(journal.entry(roll.sequence)))
            unlikely_ << roll;
}

const Distribution& Luck::fair(Thrown thrown) {
    if (!fair_.contains(thrown))
        fair_.insert(thrown, Distribution::of(thrown.dice()));
    return fair_[thrown];
}

double Luck::read(const Roll& roll, int sequence, const Battle& battle) {
    const Dice& dice = roll.dice;
    const auto add = [&](qsizetype die, Sample::Kind kind, Thrown thrown, const Tally& tally) {
        const QString side = dice.sides.value(dice.sides.size() > 1 ? die : 0);
        if (side == battle.sides[0].id || side == battle.sides[1].id)
            samples_ << Sample{
                sequence, side == battle.sides[0].id ? 0 : 1, roll.source == RollSource::Program, kind, thrown, tally};
    };
    const bool isTest = dice.use == DiceUse::Sum && dice.goal.isSet();
    if (roll.source == RollSource::Waived) {
        if (isTest)
            add(0, Sample::Kind::Waived, {}, {});
        return 1;
    }
    if (dice.count == 0 || roll.value < dice.lowest() || roll.value > dice.highest())
        return 1;
    const Thrown one{dice.die, 1};
    const Thrown all{dice.die, dice.count};
    for (qsizetype die = 0; die < roll.faces.size(); ++die)
        add(die, Sample::Kind::Shown, one, tallyOfShown(one, roll.faces[die]));
    if (roll.faces.isEmpty() && dice.use == DiceUse::Sum)
        add(0, Sample::Kind::Shown, all, tallyOfShown(all, roll.value));

    if (dice.use == DiceUse::Successes) {
        const double each = chanceOfFace(dice.die, dice.goal);
        if (!isInDoubt(each))
            return 1;
        add(0, Sample::Kind::Handful, one, tallyOfTrials(dice.count, roll.value, each));
        return tailOf(Distribution::binomial(dice.count, each), roll.value);
    }
    if (!isTest)
        return dice.use == DiceUse::Sum && dice.count > 1 ? tailOf(fair(all), roll.value) : 1;
    const double pass =
        dice.goal.kind == Goal::Kind::AtMost ? fair(all).atMost(dice.goal.score) : fair(all).atLeast(dice.goal.score);
    if (!isInDoubt(pass))
        return 1;
    const bool passed = dice.goal.metBy(roll.value);
    add(0, Sample::Kind::Test, all, tallyOfTrials(1, passed ? 1 : 0, pass));
    return passed ? pass : 1 - pass;
}

void Luck::count(const Sample& sample, SideLuck& side) {
    const std::size_t source = sample.byProgram ? 1 : 0;
    if (sample.kind == Sample::Kind::Waived) {
        ++side.waivedTests;
    } else if (sample.kind == Sample::Kind::Shown) {
        Spread& spread = side.spreads[sample.thrown].at(source);
        const auto shown = static_cast<qsizetype>(sample.tally.total);
        if (shown >= spread.counts.size())
            spread.counts.resize(shown + 1);
        ++spread.counts[shown];
        spread.pips += sample.tally;
    } else {
        (sample.kind == Sample::Kind::Test ? side.tests : side.handfuls).at(source) += sample.tally;
    }
}

std::array<SideLuck, 2> Luck::upTo(int sequence) const {
    const qsizetype end = std::ranges::upper_bound(samples_, sequence, {}, &Sample::sequence) - samples_.begin();
    std::array<SideLuck, 2> sides = runningTotals_[end / samplesBetweenTotals];
    for (qsizetype at = end - end % samplesBetweenTotals; at < end; ++at)
        count(samples_[at], sides.at(samples_[at].side));
    return sides;
}

} // namespace adjutant
