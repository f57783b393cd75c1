// What the board and a unit's card show.
#include "model/rules/plassey/plassey.h"

namespace adjutant::plassey {
namespace {

CommandSummary summary(const Battle& battle, const Command& command) {
    CommandSummary sums = strengthSummary(battle, command);
    sums.marksHalfway = true;
    sums.state = order.nameOf(command.get(order));
    if (hasRolled(battle, command) && command.get(commandPoints) > 0)
        sums.state = msg("%1 · %2 CP", sums.state, command.get(commandPoints));
    sums.note = temperOf(battle, command);
    return sums;
}

QList<Badge> badges(const Battle& /*battle*/, const Unit& unit) {
    if (!unit.onTable() || unit.is(status::hidden))
        return statusBadges(statuses(), unit);
    // Wet and retiring units are shaken too, which need not be said twice.
    QList<Badge> shown;
    if (unit.is(retiring))
        shown << Badge{msg("Retiring"), Tone::Bad};
    if (unit.is(wet))
        shown << Badge{msg("Wet"), Tone::Bad};
    if (unit.is(shaken) && shown.isEmpty())
        shown << Badge{msg("Shaken"), Tone::Bad};
    return shown;
}

QList<Reminder> specialRulesOf(const Battle& battle, const Unit& unit) {
    QList<Reminder> rules;
    const auto add = [&](bool applies, Cite cite, const Text& text) {
        if (applies)
            rules << Reminder{cite.rule, text};
    };
    const bool elephants = unit.get(troops) == Troops::Elephants;
    add(unit.get(troops) == Troops::Rockets, P1, msg("Rockets reach 8\", and never fire in a group."));
    add(unit.get(troops) == Troops::Rockets, P1, msg("Rockets move as skirmishers."));
    add(elephants, P3, msg("Elephants fight mounted as gallopers and foot as “others”, and shake both."));
    add(elephants, P5, msg("If they retire or rout, they stampede."));
    add(unit.get(weapon) == Weapon::Jingals, P4, msg("Jingals may fire over a unit that the elephants touch."));
    add(unit.get(weapon) == Weapon::OxenArtillery, P6,
        msg("Oxen guns have no close-range modifier, and may move 3 and fire."));
    add(unit.get(weapon) == Weapon::SiegeArtillery && battle.option(option::redoubt), P11,
        msg("The redoubt's siege guns ignore cover."));
    add(isMounted(unit) || unit.get(irregular), P2, msg("Struck by rockets, they test at −2."));
    add(unit.get(skirmishers), P5, msg("Skirmishers get out of a stampede's way."));
    return rules;
}

UnitFacts facts(const Battle& battle, const Unit& unit) {
    UnitFacts card{.specialRules = specialRulesOf(battle, unit)};
    const Text kind = troops.nameOf(unit.get(troops));
    card.figures.emplace_back(troops.label, unit.get(irregular) ? msg("%1, irregular", kind) : kind);
    if (unit.get(troops) != Troops::Rockets)
        card.figures.emplace_back(weapon.label, weapon.nameOf(unit.get(weapon)));
    card.figures.emplace_back(order.label, order.nameOf(battle.command(unit.command).get(order)));
    card.figures.emplace_back(msg("Tests on"), msg("%1 or less on a D20, its strength", unit.strength()));
    card.figures.emplace_back(msg("Must test"), unit.strength() <= weakAt ? msg("for any fire, loss or charge")
                                                                          : msg("under artillery or rockets"));
    if (unit.is(wet))
        card.figures.emplace_back(msg("Wet"), msg("shaken to the end of turn %1", unit.statuses[wet].throughTurn));
    if (const Unit* aimedAt = battle.findUnit(unit.get(field::lastTarget)))
        card.figures.emplace_back(field::lastTarget.label, battle.labelOf(aimedAt->id));
    return card;
}

} // namespace

DisplayFace displayFace() {
    return {.gauges = [](const Battle& battle, const SideId& side) { return QList{ladder(battle, side)}; },
            .summary = summary,
            .badges = badges,
            .reminders = remindersFor,
            .facts = facts};
}

} // namespace adjutant::plassey
