#include "model/report/tally.h"

#include "model/report/history.h"
#include "model/report/story.h"

#include <algorithm>

namespace adjutant {

Tally tallyOf(const RuleSet& rules, const Battle& battle) {
    Tally tally{.result = battle.say(resultOf(battle)),
                .when = words("%1 · %2", battle, msg("Turn %1", battle.now.turn))};
    for (std::size_t index = 0; index < tally.sides.size(); ++index) {
        const Side& side = battle.sides[static_cast<qsizetype>(index)];
        const auto put = [&](const QString& label, const Text& figure) {
            auto line = std::ranges::find(tally.lines, label, &Tally::Line::label);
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

Text namesOf(const Battle& battle, const UnitIds& units) {
    QStringList names;
    QHash<QString, QList<Text>> tags;
    for (const UnitId& id : units) {
        const Unit unit = battle.unit(id);
        if (!names.contains(unit.name))
            names << unit.name;
        tags[unit.name] << toText(unit.tag);
    }
    QList<Text> groups;
    for (const QString& name : std::as_const(names)) {
        const bool repeats = std::ranges::count_if(battle.units, [&](const Unit& unit) {
                                 return unit.name == name && !unit.is(status::hidden);
                             }) > 1;
        if (tags[name].size() > 1)
            groups << plural(tags[name].size(), "%n unit of %1 (%2)", "%n units of %1 (%2)", name,
                             Text::list(tags[name]));
        else
            groups << (repeats ? msg("%1 %2##tag and name", tags[name].first(), name) : toText(name));
    }
    return Text::list(groups);
}

} // namespace adjutant
