// The exact chances of a round of close combat, from the plan and the rule functions that its dice go through.
#include "model/odds/distribution.h"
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
    Forecaster(const Round& round, const Fields& options, const Charts& charts)
        : round_(round), ruling_(options, charts, noAnswers_, {.resultsOnly = true}) {}

    QList<Forecast> forecast() {
        Standings standings{{Wounds(round_.targets.size()), 1}};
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
        for (std::size_t part = 0; part < chances.unsaved.size(); ++part) {
            if (strike.aim.targets.at(part) == Aim::nobody)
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
                after[with(wounds, strike.aim, dealt)] += chance * part;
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

    Wounds with(Wounds wounds, const Aim& aim, const ByPart& dealt) const {
        for (std::size_t part = 0; part < dealt.size(); ++part)
            if (const int place = aim.targets.at(part); dealt.at(part) > 0)
                wounds[place] = std::min(wounds[place] + dealt.at(part), round_.targets[place].wounds);
        return wounds;
    }

    double chanceToRun(const Fighter& loser, int ld, int margin, const Wounds& lost) const {
        if (round_.ordealOf(loser, lost) != Ordeal::Tests)
            return 1;
        if (round_.fallsBack(loser.side, lost))
            return 0;
        const double fails = 1 - twoDice_.atMost(ld - margin);
        return loser.nearStandard ? fails * fails : fails;
    }

    QList<Forecast> summarise(const Standings& standings) {
        const std::array base = combatScores(ruling_, round_.tallies, round_.spara);
        std::vector<int> lds;
        for (const Fighter& fighter : round_.fighters)
            lds.push_back(leadership(ruling_, fighter.leadership));
        std::array<double, 3> outcomes{}; // the first side wins, a draw, the second wins
        std::vector<double> breaks(lds.size());
        for (const auto& [lost, chance] : standings) {
            const std::array standing{round_.modelsOf(0, lost) > 0, round_.modelsOf(1, lost) > 0};
            const bool fights = standing[0] && standing[1];
            const int lead =
                fights ? marginOf({base[0] + round_.woundsCausedBy(0, lost), base[1] + round_.woundsCausedBy(1, lost)},
                                  round_.tallies)
                       : int{standing[0]} - int{standing[1]};
            outcomes.at(1 + int{lead < 0} - int{lead > 0}) += chance;
            for (std::size_t index = 0; index < lds.size(); ++index) {
                const Fighter& fighter = round_.fighters[static_cast<int>(index)];
                const int margin = fighter.side == 0 ? -lead : lead;
                if (round_.modelsOf(fighter, lost) == 0)
                    breaks[index] += chance;
                else if (margin > 0)
                    breaks[index] += chance * chanceToRun(fighter, lds[index], margin, lost);
            }
        }
        Forecast result{msg("This round"),
                        {{msg("%1 wins", round_.tallies[0].name), outcomes[0]},
                         {msg("A draw"), outcomes[1]},
                         {msg("%1 wins", round_.tallies[1].name), outcomes[2]}}};
        Forecast broken{msg("Broken or destroyed")};
        for (std::size_t index = 0; index < breaks.size(); ++index)
            broken.chances.append({round_.targets[round_.fighters[static_cast<int>(index)].body].name, breaks[index]});
        return {result, broken};
    }

    const Round& round_;
    const Answers noAnswers_;
    Ruling ruling_;
    const Distribution twoDice_ = Distribution::of(Dice::sum({}, {}, 2));
};

} // namespace

QList<Forecast> forecastRound(const Round& round, const Fields& options, const Charts& charts) {
    return Forecaster(round, options, charts).forecast();
}

} // namespace adjutant::wab
