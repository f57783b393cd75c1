#pragma once

#include "model/battle/journal.h"
#include "model/odds/distribution.h"

#include <QMap>

#include <array>

/// What the dice did, against what fair dice do. Waived rolls are not dice, and only entries that count are read.
namespace adjutant {

/// A total, with what chance would make of it.
struct Tally {
    int count = 0; ///< of dice, or of tests
    double total = 0;
    double expected = 0;
    double variance = 0;

    Tally& operator+=(const Tally& other);
    /// How often fair dice stray at least this far, either way. Nothing if the sample is too small to say.
    std::optional<double> chanceOfStraying() const;
};

/// What a spread counts: single faces, or totals where the players called out only those.
struct Thrown {
    Die die = Die::D6;
    int count = 1;

    Dice dice() const { return {.count = count, .die = die}; }
    auto operator<=>(const Thrown&) const = default;
};

struct Spread {
    QList<int> counts; ///< by the number shown
    Tally pips;
};

/// Each pair is of typed dice, then of those that the program rolled.
struct SideLuck {
    QMap<Thrown, std::array<Spread, 2>> spreads;
    std::array<Tally, 2> tests;    ///< passes of a total against a score; certain ones are left out
    std::array<Tally, 2> handfuls; ///< successes among dice that each need a score
    int waivedTests = 0;
};

struct UnlikelyRoll {
    int sequence = 0;
    Roll roll;
    double chance = 0; ///< of this outcome, or of one further still from the usual
};

class Luck {
public:
    explicit Luck(const Journal& journal);

    /// In the order of Battle::sides.
    std::array<SideLuck, 2> upTo(int sequence) const;
    /// The least likely first, one an entry, and none that was better than one in five.
    QList<UnlikelyRoll> leastLikely(int most) const { return unlikely_.mid(0, most); }

private:
    struct Sample {
        enum class Kind : std::uint8_t { Shown, Test, Handful, Waived };
        int sequence = 0;
        int side = 0;
        bool byProgram = false;
        Kind kind = Kind::Shown;
        Thrown thrown;
        Tally tally;
    };

    static void count(const Sample& sample, SideLuck& side);
    /// Returns the chance of its outcome.
    double read(const Roll& roll, int sequence, const Battle& battle);
    const Distribution& fair(Thrown thrown);

    QList<Sample> samples_;                        ///< by sequence
    QList<std::array<SideLuck, 2>> runningTotals_; ///< before every so many samples
    QList<UnlikelyRoll> unlikely_;
    QMap<Thrown, Distribution> fair_;
};

} // namespace adjutant
