// The exact chances of a round of close combat, from the plan and the rule functions that its dice go through.
#include "model/odds/distribution.h"
#include "model/rules/wab/handful.h"
#include "model/rules/wab/round.h"

#include <algorithm>
#include <map>

namespace adjutant::wab {
namespace {

/// Each way that the wounds can stand, with its chance.
using Standings = std::map<Wounds, double>;

/// Past this many standings, a brawl of several units is left without a forecast.
constexpr std::size_t mostStandings = 20000;

/// What one attack of a strike does.
struct Chances {
    double hit = 1;
    std::array<double, 3> unsaved{}; ///< of a hit, by Part
};

class Forecaster {
public:
    Forecaster(const Round& round, const Fields& options)
        : round_(round), ruling_(options, round.charts, noAnswers_, {.resultsOnly = true}) {}

    QList<Forecast> forecast() {
        Standings standings{{round_.unhurt(), 1}};
        for (auto first = round_.strikes.begin(); first != round_.strikes.end();) {
            const auto last = std::find_if(first, round_.strikes.end(),
                                           [&](const Strike& strike) { return strike.speed != first->speed; });
            standings = afterStrikes(standings, {first, last});
            if (standings.empty())
                return {};
            first = last;
        }
        return summarise(standings);
    }

private:
    Chances chancesOf(const Strike& strike) {
        Chances chances;
        if (!strike.impact)
            chances.hit = chanceOfAtLeast(toHit(ruling_, strike.blow, strike.targetWs));
        if (strike.blow.rerollsMisses)
            chances.hit += (1 - chances.hit) * chances.hit;
        for (std::size_t part = 0; part < chances.unsaved.size(); ++part) {
            if (strike.aim.targets.at(part) == nobody)
                continue;
            const Target& target = round_.targets[strike.aim.targets.at(part)];
            chances.unsaved.at(part) = chanceOfAtLeast(toWound(ruling_, strike.blow.strength, target.toughness)) *
                                       (1 - chanceOfAtLeast(toSave(ruling_, blowOn(target.part, strike.blow),
                                                                   target.save.value_or(impossible))));
        }
        return chances;
    }

    /// Strikes that fall together are all made by those who stood before any of them. Empty if there are too many ways.
    Standings afterStrikes(const Standings& standings, const QList<Strike>& together) {
        std::vector<Chances> chances;
        for (const Strike& strike : together)
            chances.push_back(chancesOf(strike));
        Standings after;
        for (const auto& [before, chance] : standings) {
            Standings ways{{before, chance}};
            for (int index = 0; index < together.size(); ++index)
                ways = afterStrike(ways, together[index], chances[index], before);
            for (const auto& [wounds, part] : ways)
                after[wounds] += part;
            if (ways.empty() || after.size() > mostStandings)
                return {};
        }
        return after;
    }

    Standings afterStrike(const Standings& ways, const Strike& strike, const Chances& chances,
                          const Wounds& before) const {
        const int attacks = round_.attacksOf(strike, before);
        if (attacks == 0)
            return ways;
        const Distribution tries = strike.impact ? Distribution::of(Dice::sum({}, {}, strike.models)) +
                                                       Distribution::certain(strike.extraAttacks)
                                                 : Distribution::certain(attacks);
        const ByPart faces = facesByPart(strike.aim.reaches(Part::Character, round_.targets, before),
                                         strike.aim.reaches(Part::Crew, round_.targets, before));
        std::array<double, 3> wounding{};
        for (std::size_t part = 0; part < wounding.size(); ++part)
            wounding.at(part) = chances.hit * faces.at(part) / 6 * chances.unsaved.at(part);
        std::vector<std::pair<ByPart, double>> results;
        for (int count = tries.lowest(); count <= tries.highest(); ++count)
            share(results, wounding, 0, count, 1, {}, tries.at(count));
        Standings after;
        for (const auto& [wounds, chance] : ways) {
            for (const auto& [dealt, part] : results)
                after[with(wounds, strike, dealt)] += chance * part;
            if (after.size() > mostStandings)
                return {};
        }
        return after;
    }

    /// Each attack wounds one part or none, so each part's count is binomial among the attacks that are left.
    static void share(std::vector<std::pair<ByPart, double>>& results, const std::array<double, 3>& wounding,
                      std::size_t part, int attacks, double chanceLeft, ByPart dealt, double chance) {
        if (part == wounding.size()) {
            results.emplace_back(dealt, chance);
            return;
        }
        const Distribution wounds =
            Distribution::binomial(attacks, chanceLeft > 0 ? wounding.at(part) / chanceLeft : 0);
        for (int count = wounds.lowest(); count <= wounds.highest(); ++count) {
            dealt.at(part) = count;
            share(results, wounding, part + 1, attacks - count, chanceLeft - wounding.at(part), dealt,
                  chance * wounds.at(count));
        }
    }

    Wounds with(Wounds wounds, const Strike& strike, const ByPart& dealt) const {
        round_.suffer(wounds, strike, dealt);
        return wounds;
    }

    double chanceToRun(const Fighter& loser, int margin, const Wounds& lost) const {
        const Ordeal ordeal = round_.ordealOf(loser, lost);
        const double fails = 1 - twoDice_.atMost(loser.ld - margin);
        const double failsEvery = loser.nearStandard ? fails * fails : fails;
        const double breaks = loser.stubborn || round_.fallsBack(loser.side, lost) ? 0 : failsEvery;
        if (ordeal == Ordeal::Tests)
            return breaks;
        const double reprieve =
            loser.mayTestAnyway ? chanceOfAtLeast(figureOf(round_.charts, chart::morale, "stubborn-roll")) : 0;
        return 1 - reprieve * (1 - breaks);
    }

    /// By how much the first side wins. All but the wounds depends only on who is left, which seldom differs.
    int leadOf(const Wounds& lost) {
        const std::array standing{round_.modelsOf(0, lost) > 0, round_.modelsOf(1, lost) > 0};
        if (!standing[0] || !standing[1])
            return int{standing[0]} - int{standing[1]};
        std::vector<bool> left;
        for (const Fighter& fighter : round_.fighters)
            left.push_back(round_.modelsOf(fighter, lost) > 0);
        if (!scored_.contains(left)) {
            const Tallies tallies = round_.talliesOf(lost);
            scored_[left] = {tallies, combatScores(ruling_, tallies, round_.spara)};
        }
        const auto& [tallies, base] = scored_[left];
        return marginOf(
            {base[0].total + round_.woundsCausedBy(0, lost), base[1].total + round_.woundsCausedBy(1, lost)}, tallies);
    }

    QList<Forecast> summarise(const Standings& standings) {
        QList<Fighter> units = round_.fighters;
        units.removeIf([](const Fighter& fighter) { return fighter.heirTo != nobody; });
        Forecast broken{msg("Broken or destroyed")};
        for (const Fighter& fighter : std::as_const(units))
            broken.chances.append({round_.targets[fighter.body].name, 0});
        std::array<double, 3> outcomes{}; // the first side wins, a draw, the second wins
        for (const auto& [lost, chance] : standings) {
            const int lead = leadOf(lost);
            outcomes.at(1 + int{lead < 0} - int{lead > 0}) += chance;
            for (int index = 0; index < units.size(); ++index) {
                const Fighter& fighter = units.at(index);
                const int margin = fighter.side == 0 ? -lead : lead;
                if (round_.modelsOf(fighter, lost) == 0)
                    broken.chances[index].second += chance;
                else if (margin > 0)
                    broken.chances[index].second += chance * chanceToRun(fighter, margin, lost);
            }
        }
        return {{msg("This round"),
                 {{msg("%1 wins", round_.ground[0].name), outcomes[0]},
                  {msg("A draw"), outcomes[1]},
                  {msg("%1 wins", round_.ground[1].name), outcomes[2]}}},
                broken};
    }

    std::map<std::vector<bool>, std::pair<Tallies, Scores>> scored_;
    const Round& round_;
    const Answers noAnswers_;
    Ruling ruling_;
    const Distribution twoDice_ = Distribution::of(Dice::sum({}, {}, 2));
};

} // namespace

QList<Forecast> forecastRound(const Round& round, const Fields& options) {
    return Forecaster(round, options).forecast();
}

} // namespace adjutant::wab
