#include "model/odds/roll_graph.h"

#include <algorithm>

namespace adjutant {
namespace {

/// Enough for a thousand attacks, whose branches share their legs.
constexpr std::size_t branchesForEachRun = 12;
/// A tie that is rolled again has no end.
constexpr std::size_t mostRollsInARow = 100;

} // namespace

RollGraph::RollGraph(const RulingRun& run, const OddsMode& mode)
    : branchesLeft_(branchesForEachRun * qMax(mode.mostRuns, 100)), oneStep_(mode.oneStep) {
    walk(run, mode.interactive, {});
    for (int fork = 0; fork < static_cast<int>(forks_.size()); ++fork) {
        for (int branch = 0; branch < forks_[fork].branches.size(); ++branch) {
            if (legs_[legAt({fork, branch})].walked)
                continue;
            if (runs_ >= mode.mostRuns || (mode.abandoned && mode.abandoned()))
                return;
            walk(run, mode.interactive, {fork, branch});
        }
    }
}

void RollGraph::walk(const RulingRun& run, bool interactive, Turning last) {
    route_.clear();
    for (Turning turning = last; turning.fork != none; turning = forks_[turning.fork].reachedBy)
        route_.push_back(turning);
    std::ranges::reverse(route_);
    rolled_.clear();
    promised_.reset();
    promisedAhead_.reset();
    cutShort_ = OddsStop::Kind::Refusal;
    ++runs_;
    record(run({.interactive = interactive, .dice = this, .resultsOnly = true}));
}

int RollGraph::legAt(Turning turning) const {
    return turning.fork == none ? 0 : forks_[turning.fork].legs[turning.branch];
}

bool RollGraph::goOnFrom(std::span<const int> state) {
    if (static_cast<std::size_t>(rolled_.size()) < route_.size())
        return true;
    // Ways are joined at the next roll, whose key tells one place in a procedure from another.
    if (state.empty() || state.front() != aboutNextRoll)
        promised_.emplace(state.begin(), state.end());
    else
        promisedAhead_ = state.size() > 1 ? std::optional(static_cast<Matters>(state[1])) : std::nullopt;
    return true;
}

std::optional<Roll> RollGraph::next(const Dice& dice) {
    if (static_cast<std::size_t>(rolled_.size()) == route_.size()) {
        const auto turning = turnAt(dice);
        if (!turning)
            return {};
        route_.push_back(*turning);
    }
    const Turning turning = route_[rolled_.size()];
    rolled_ << dice.key;
    promised_.reset();
    promisedAhead_.reset();
    return forks_[turning.fork].branches.roll(dice, turning.branch);
}

/// Joins the leg in hand to the fork for these dice. Nothing ends the run: what lies beyond is for another to find.
std::optional<RollGraph::Turning> RollGraph::turnAt(const Dice& dice) {
    const int leg = legAt(route_.empty() ? Turning() : route_.back());
    if (oneStep_ && forks_.empty())
        step_ = dice.key.left(dice.key.indexOf(u'/') + 1);
    if (!dice.key.startsWith(step_)) {
        cutShort_ = OddsStop::Kind::EndOfStep;
        return {};
    }
    const auto shared = promised_ ? sharedForks_.find({dice.key, *promised_}) : sharedForks_.end();
    if (shared != sharedForks_.end()) {
        legs_[leg].fork = shared->second;
        return {};
    }
    auto branches = route_.size() < mostRollsInARow ? Branches::of(dice, branchesLeft_) : std::nullopt;
    if (!branches) {
        cutShort_ = OddsStop::Kind::TooLarge;
        return {};
    }
    const int fork = addFork(dice, std::move(*branches));
    legs_[leg].fork = fork;
    for (int branch = 0; branch < forks_[fork].branches.size(); ++branch)
        if (!legs_[legAt({fork, branch})].walked)
            return Turning{fork, branch};
    return {};
}

/// It stands for all the dice that were rolled before that scope's first.
int RollGraph::legIntoScopeOf(const Dice& dice) const {
    const QString scope = dice.key.left(dice.key.lastIndexOf(u'/') + 1);
    const auto before =
        std::ranges::find_if(rolled_, [&](const QString& key) { return key.startsWith(scope); }) - rolled_.begin();
    return legAt(before == 0 ? Turning() : route_[before - 1]);
}

int RollGraph::addFork(const Dice& dice, Branches branches) {
    branchesLeft_ -= branches.size();
    const bool countsByValue = dice.use == DiceUse::Sum || dice.use == DiceUse::Successes;
    auto* shared = promisedAhead_ && countsByValue ? &sharedLegs_[{dice.key, {legIntoScopeOf(dice)}}] : nullptr;
    const bool byFailures = promisedAhead_ == Matters::Failures;
    std::vector<int> legs;
    legs.reserve(branches.size());
    for (int branch = 0; branch < branches.size(); ++branch) {
        const int fresh = static_cast<int>(legs_.size());
        const int value = branches.value(branch);
        legs.push_back(shared ? shared->try_emplace(byFailures ? dice.count - value : value, fresh).first->second
                              : fresh);
        if (legs.back() == fresh)
            legs_.emplace_back();
    }
    const int fork = static_cast<int>(forks_.size());
    forks_.push_back({std::move(branches), std::move(legs), route_.empty() ? Turning() : route_.back()});
    if (promised_)
        sharedForks_.emplace(Place{dice.key, *promised_}, fork);
    return fork;
}

void RollGraph::record(const Outcome& outcome) {
    // Rolls that the players gave lie among ours, and start no leg.
    auto result = outcome.results.begin();
    qsizetype rolls = 0;
    for (qsizetype taken = 0; taken <= rolled_.size(); ++taken, ++rolls) {
        while (rolls < outcome.rolls.size() &&
               (taken == rolled_.size() || outcome.rolls[rolls].dice.key != rolled_[taken]))
            ++rolls;
        const auto first = result;
        while (result != outcome.results.end() && result->afterRolls <= rolls)
            ++result;
        Leg& leg = legs_[legAt(taken == 0 ? Turning() : route_[taken - 1])];
        // Ruling::allow takes back its earlier result, so one run may show less of a leg than another.
        if (static_cast<std::size_t>(result - first) > leg.reports.size()) {
            leg.reports.clear();
            for (auto reported = first; reported != result; ++reported)
                leg.reports.push_back(reportOf(*reported));
        }
        leg.walked = true;
        if (taken == rolled_.size() && leg.fork == none && !outcome.isDone())
            leg.stop = stopOf(outcome);
    }
}

RollGraph::Report RollGraph::reportOf(const Result& result) {
    const auto sameKey = [&](const ResultOdds& seen) { return seen.question.key == result.question.key; };
    const auto field = std::ranges::find_if(results_, sameKey) - results_.begin();
    if (field == results_.size())
        results_ << ResultOdds{result.question};
    QList<Chance>& values = results_[field].chances;
    const auto value = std::ranges::find(values, result.value, &Chance::value) - values.begin();
    if (value == values.size())
        values << Chance{result.value};
    return {static_cast<int>(field), static_cast<int>(value)};
}

int RollGraph::stopOf(const Outcome& outcome) {
    OddsStop stop{cutShort_, {}, outcome.problem};
    if (outcome.question)
        stop = {OddsStop::Kind::Question, outcome.question,
                msg("The odds stop at what only you can say: %1", outcome.question->label)};
    else if (cutShort_ == OddsStop::Kind::EndOfStep)
        stop.why = msg("This ruling is long, so the odds go only to the end of this step");
    const auto same = [&](const OddsStop& seen) {
        return seen.kind == stop.kind &&
               (stop.question ? seen.question->key == stop.question->key : seen.why == stop.why);
    };
    const auto index = std::ranges::find_if(stops_, same) - stops_.begin();
    if (index == stops_.size())
        stops_ << stop;
    return static_cast<int>(index);
}

} // namespace adjutant
