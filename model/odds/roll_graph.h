#pragma once

#include "model/dice/dice_source.h"
#include "model/odds/branches.h"
#include "model/odds/odds.h"

#include <deque>
#include <limits>
#include <map>

namespace adjutant {

/// Every way through a ruling: forks where it rolls, and the legs between them. It is found by handing the ruling
/// chosen dice, and ways that the ruling has promised are alike share their forks and legs.
class RollGraph : private DiceSource {
public:
    static constexpr int none = -1;
    /// How rollAfresh() speaks through Ruling::dependsOnlyOn: this and what Matters, or this alone to take that back.
    static constexpr int aboutNextRoll = std::numeric_limits<int>::min();

    /// A value of a result, by their places in results().
    struct Report {
        int result = 0;
        int value = 0;
    };
    /// What a ruling does from one roll to the next, or to its end.
    struct Leg {
        bool walked = false;
        std::vector<Report> reports;
        int fork = none;
        int stop = none;
    };
    struct Turning {
        int fork = none;
        int branch = 0;
    };
    struct Fork {
        Branches branches;
        std::vector<int> legs; ///< one a branch
        Turning reachedBy;
    };

    RollGraph(const RulingRun& run, const OddsMode& mode);

    /// The ruling starts on the first. Those not walked lay beyond the limit.
    const std::vector<Leg>& legs() const { return legs_; }
    const std::deque<Fork>& forks() const { return forks_; }
    /// All that was seen, with no chances yet.
    const QList<ResultOdds>& results() const { return results_; }
    const QList<OddsStop>& stops() const { return stops_; }
    int runs() const { return runs_; }

private:
    using Place = std::pair<QString, std::vector<int>>;

    std::optional<Roll> next(const Dice& dice) override;
    bool goOnFrom(std::span<const int> state) override;

    void walk(const RulingRun& run, bool interactive, Turning last);
    int legAt(Turning turning) const;
    int legIntoScopeOf(const Dice& dice) const;
    int addFork(const Dice& dice, Branches branches);
    std::optional<Turning> turnAt(const Dice& dice);
    void record(const Outcome& outcome);
    Report reportOf(const Result& result);
    int stopOf(const Outcome& outcome);

    std::vector<Leg> legs_{1};
    std::deque<Fork> forks_;
    std::map<Place, int> sharedForks_;
    std::map<Place, std::map<int, int>> sharedLegs_; // by what was promised of the roll
    QList<ResultOdds> results_;
    QList<OddsStop> stops_;
    std::size_t branchesLeft_;
    int runs_ = 0;
    bool oneStep_;
    QString step_; // the scope to stay in, with its "/"

    // The run in hand.
    std::vector<Turning> route_;
    QStringList rolled_;
    std::optional<std::vector<int>> promised_;
    std::optional<Matters> promisedAhead_;
    OddsStop::Kind cutShort_ = OddsStop::Kind::Refusal; // unless we stop it ourselves
};

} // namespace adjutant
