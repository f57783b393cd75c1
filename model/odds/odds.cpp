#include "model/odds/odds.h"

#include "model/odds/roll_graph.h"

#include <algorithm>

namespace adjutant {
namespace {

/// Less than rounding leaves in a sum of chances.
constexpr double negligible = 1e-12;

using Leg = RollGraph::Leg;

/// Works out the chances along a graph's ways.
class Tally {
public:
    explicit Tally(const RollGraph& graph) : graph_(graph), visited_(graph.forks().size()) {
        visit(graph.legs().front().fork);
        spread();
    }

    ResultOdds result(int index) const {
        // A result that is reported twice counts as last given.
        std::vector<double> againAfter(graph_.forks().size());
        const auto againBeyond = [&](const Leg& leg) { return leg.fork == RollGraph::none ? 0 : againAfter[leg.fork]; };
        for (const int fork : lastForksFirst_)
            forEachBranch(fork, [&](int leg, double chance) {
                const Leg& taken = graph_.legs()[leg];
                againAfter[fork] += chance * (valueOn(taken, index) ? 1 : againBeyond(taken));
            });
        ResultOdds odds = graph_.results()[index];
        for (std::size_t leg = 0; leg < reached_.size(); ++leg) {
            const Leg& taken = graph_.legs()[leg];
            if (const auto value = valueOn(taken, index); value && 1 - againBeyond(taken) > negligible)
                odds.chances[*value].chance += reached_[leg] * (1 - againBeyond(taken));
        }
        odds.chances.removeIf([](const Chance& one) { return one.chance <= 0; });
        return odds;
    }

    /// The last is of the kind TooLarge, perhaps with no chance.
    QList<OddsStop> stops() const {
        QList<OddsStop> stops = graph_.stops();
        OddsStop beyond{OddsStop::Kind::TooLarge, {}, msg("This ruling has too many outcomes to count them all")};
        for (std::size_t index = 0; index < reached_.size(); ++index) {
            const Leg& leg = graph_.legs()[index];
            if (!leg.walked)
                beyond.chance += reached_[index];
            else if (leg.stop != RollGraph::none)
                (stops[leg.stop].kind == beyond.kind ? beyond : stops[leg.stop]).chance += reached_[index];
        }
        stops.removeIf([](const OddsStop& stop) { return stop.chance <= 0; });
        return stops << beyond;
    }

private:
    static std::optional<int> valueOn(const Leg& leg, int result) {
        std::optional<int> value;
        for (const RollGraph::Report& report : leg.reports)
            if (report.result == result)
                value = report.value;
        return value;
    }

    template <class Action>
    void forEachBranch(int index, Action action) const {
        const RollGraph::Fork& fork = graph_.forks()[index];
        for (int branch = 0; branch < fork.branches.size(); ++branch)
            action(fork.legs[branch], fork.branches.chance(branch));
    }

    void visit(int fork) {
        if (fork == RollGraph::none || visited_[fork])
            return;
        visited_[fork] = true;
        for (const int leg : graph_.forks()[fork].legs)
            visit(graph_.legs()[leg].fork);
        lastForksFirst_.push_back(fork);
    }

    void spread() {
        reached_.resize(graph_.legs().size());
        std::vector<double> atFork(graph_.forks().size());
        const auto arrive = [&](int leg, double chance) {
            reached_[leg] += chance;
            if (const int onward = graph_.legs()[leg].fork; onward != RollGraph::none)
                atFork[onward] += chance;
        };
        arrive(0, 1);
        for (auto fork = lastForksFirst_.rbegin(); fork != lastForksFirst_.rend(); ++fork)
            forEachBranch(*fork, [&](int leg, double chance) { arrive(leg, atFork[*fork] * chance); });
    }

    const RollGraph& graph_;
    std::vector<bool> visited_;
    std::vector<int> lastForksFirst_;
    std::vector<double> reached_; // the chance of each leg
};

void sortValues(ResultOdds& odds) {
    const auto rank = [&](const Chance& one) {
        return std::tuple(one.value.toDouble(), odds.question.indexOf(one.value.toString()), one.value.toString());
    };
    std::ranges::sort(odds.chances, {}, rank);
}

} // namespace

double ResultOdds::of(const Value& value) const {
    const auto found = std::ranges::find(chances, value, &Chance::value);
    return found == chances.end() ? 0 : found->chance;
}

double ResultOdds::total() const {
    double sum = 0;
    for (const Chance& one : chances)
        sum += one.chance;
    return sum;
}

double ResultOdds::mean() const {
    double sum = 0;
    for (const Chance& one : chances)
        sum += one.value.toDouble() * one.chance;
    return sum;
}

bool ResultOdds::varies() const {
    return chances.size() > 1 || total() < 1 - negligible;
}

const ResultOdds* Odds::find(const QString& key) const {
    for (const ResultOdds& result : results)
        if (result.question.key == key)
            return &result;
    return nullptr;
}

double Odds::chanceOf(const QString& key, const Value& value) const {
    const ResultOdds* result = find(key);
    return result ? result->of(value) : 0;
}

bool Odds::isTooLarge() const {
    return !stops.isEmpty() && stops.last().kind == OddsStop::Kind::TooLarge;
}

Odds oddsOf(const RulingRun& run, const OddsMode& mode) {
    Odds odds{run({.interactive = mode.interactive})};
    if (odds.now.status == Outcome::Status::Invalid)
        return odds;
    const RollGraph graph(run, mode);
    const Tally tally(graph);
    odds.runs = graph.runs();
    odds.stops = tally.stops();
    if (odds.stops.last().chance < negligible)
        odds.stops.removeLast();
    for (int index = 0; index < graph.results().size(); ++index) {
        ResultOdds result = tally.result(index);
        sortValues(result);
        if (!result.chances.isEmpty() && (!odds.isTooLarge() || result.total() > 1 - negligible))
            odds.results << std::move(result);
    }
    if (odds.isTooLarge()) // the other stops' chances are then only in part
        odds.stops = {odds.stops.last()};
    return odds;
}

Odds oddsAlone(const RuleSet& rules, const Procedure& procedure, const Fields& options, const Charts& charts,
               const Answers& answers, const OddsMode& mode) {
    Fields checked; // once, and not on every run
    return oddsOf(
        [&](RunMode run) {
            if (run.resultsOnly) {
                Ruling ruling(checked, charts, answers, run);
                return ruling.run({}, [&] { procedure.alone(ruling); });
            }
            Outcome outcome = resolveAlone(rules, procedure, options, charts, answers, run);
            if (outcome.status != Outcome::Status::Invalid)
                checked = rules.checkedOptions(options);
            return outcome;
        },
        mode);
}

Odds oddsInBattle(const RuleSet& rules, const Battle& battle, const Request& request, const OddsMode& mode) {
    return oddsOf([&](RunMode run) { return playOut(rules, battle, request, run).outcome; }, mode);
}

Odds oddsOfStep(const std::function<void(Ruling&)>& step, const Fields& facts, const Fields& options,
                const Charts& charts) {
    const Answers none;
    return oddsOf([&](RunMode run) {
        Ruling ruling(options, charts, none, run);
        ruling.know(facts);
        return ruling.run({}, [&] { step(ruling); });
    });
}

int rollAfresh(Ruling& ruling, Matters matters, const std::function<int()>& step) {
    ruling.dependsOnlyOn({RollGraph::aboutNextRoll, static_cast<int>(matters)});
    const int result = step();
    ruling.dependsOnlyOn({RollGraph::aboutNextRoll});
    return result;
}

} // namespace adjutant
