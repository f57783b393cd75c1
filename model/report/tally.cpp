#include "model/report/tally.h"

#include "model/report/history.h"
#include "model/report/prose.h"
#include "model/report/story.h"

#include <algorithm>

namespace adjutant {

FinalTally tallyOf(const RuleSet& rules, const Battle& battle) {
    FinalTally tally{.result = battle.say(resultOf(battle)),
                     .when = words("%1 · %2", battle, msg("Turn %1", battle.now.turn))};
    for (std::size_t index = 0; index < tally.sides.size(); ++index) {
        const Side& side = battle.sides[static_cast<qsizetype>(index)];
        const auto put = [&](const QString& label, const Text& figure) {
            auto line = std::ranges::find(tally.lines, label, &FinalTally::Line::label);
            if (line == tally.lines.end())
                line = tally.lines.insert(tally.lines.end(), {label, {"–", "–"}});
            line->figures.at(index) = battle.say(figure);
        };
        tally.sides.at(index) = sideWithPlayer(side).toString();
        if (battle.over && battle.winner == side.id)
            tally.winner = static_cast<int>(index);
        for (const Gauge& gauge : rules.display().gauges(battle, side.id))
            if (gauge.kind != Gauge::Kind::Fact && gauge.label != rules.info().strengthName)
                put(battle.say(gauge.label), gauge.figure());
        UnitIds fallen;
        int units = 0;
        int start = 0;
        int left = 0;
        for (const Unit& unit : battle.unitsOf(side.id)) {
            if (unit.is(status::hidden) || unit.is(status::merged))
                continue;
            ++units;
            start += unit.startStrength();
            left += standingStrength(unit);
            if (!unit.onTable() && !unit.is(status::reserve))
                fallen << unit.id;
        }
        put(words("Units lost"), msg("%1 of %2", fallen.size(), units));
        put(words("%1 left##strength", rules.info().strengthName), msg("%1 of %2", left, start));
        tally.fallen.at(index) = fallen.isEmpty() ? QString() : battle.say(namesOf(battle, fallen));
    }
    return tally;
}

} // namespace adjutant
