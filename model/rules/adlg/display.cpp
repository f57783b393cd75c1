// What the board shows: a corps's heading, a counter's badges and a unit's card.
#include "model/rules/adlg/fight.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

CommandSummary summary(const Battle& battle, const Command& corps) {
    CommandSummary sums = strengthSummary(battle, corps);
    if (corps.get(commanderLost))
        sums.note = msg("lost##commander");
    else if (corps.get(resolve) == Resolve::Hesitant)
        sums.note = msg("hesitant");
    else if (isAllied(corps, battle.side(corps.side), battle.commandsOf(corps.side)))
        sums.note = msg("ally");
    else if (corps.get(unreliable))
        sums.note = msg("unreliable");
    const bool spending = corps.fields.contains(commandPoints.key);
    const bool rolled = corps.fields.contains(pointsRolled.key);
    if (spending && rolled && corps.get(commandPoints) < corps.get(pointsRolled))
        sums.state = msg("%1 of %2 CP", corps.get(commandPoints), corps.get(pointsRolled));
    else if (spending || rolled)
        sums.state = msg("%1 CP", spending ? corps.get(commandPoints) : corps.get(pointsRolled));
    return sums;
}

QList<Badge> badges(const Battle& battle, const Unit& unit) {
    Unit marked = unit;
    marked.statuses.remove(disordered);
    QList<Badge> shown = statusBadges(ownStatuses(), marked);
    if (!unit.onTable() || unit.is(status::hidden))
        return shown;
    const Engagement* melee = battle.engagementOf(unit.id);
    const auto isOnFlank = [&](const Contact& contact) { return contact.edgeOf(unit.id) != Edge::Front; };
    if (melee && std::ranges::any_of(contactsOf(battle, unit.id), isOnFlank))
        shown << Badge{msg("Flanked"), Tone::Bad};
    if (const Pursuit duty = pursuitOf(battle, unit); duty != Pursuit::None)
        shown << Badge{duty == Pursuit::Must ? msg("Must pursue") : msg("May pursue")};
    if (overlaps(battle, unit.id))
        shown << Badge{msg("Overlaps")};
    if (unit.is(disordered))
        shown << Badge{msg("Disordered"), unit.strength() == 1 ? Tone::Bad : Tone::Plain};
    if (melee && !fightLedBy(battle, unit.id))
        shown << Badge{msg("Supports##badge")};
    if (melee && unit.get(quality) != Quality::Ordinary)
        shown << Badge{quality.nameOf(unit.get(quality))};
    return shown;
}

/// "+1, but +2 against bowmen and light horse", for just the enemies in this battle.
Text describeFactors(const Battle& battle, const Unit& unit) {
    QMap<Class, int> factors;
    for (const Unit& enemy : battle.units)
        if (enemy.side != unit.side && enemy.onTable() && !enemy.is(status::hidden) && kindOf(enemy))
            factors[*kindOf(enemy)] = figureIn(battle.charts, chart::factors, factorCell(unit, *kindOf(enemy)));
    QMap<int, QList<Text>> against;
    for (auto factor = factors.cbegin(); factor != factors.cend(); ++factor)
        against[*factor] << troopClass.nameOf(factor.key());
    if (against.size() <= 1)
        return against.isEmpty() ? Text() : Text::signedNumber(against.firstKey());
    const int usual = std::ranges::max(against.keys(), {}, [&](int factor) { return against[factor].size(); });
    QList<Text> parts{Text::signedNumber(usual)};
    for (auto group = against.cbegin(); group != against.cend(); ++group)
        if (group.key() != usual)
            parts << msg("%1 against %2", Text::signedNumber(group.key()), Text::list(*group));
    return dotted(parts);
}

QList<Reminder> specialRules(const Charts& charts, const Unit& unit) {
    QList<Reminder> rules;
    const auto add = [&](bool applies, Cite cite, const Text& text) {
        if (applies)
            rules << Reminder{cite.rule, text};
    };
    const auto kind = classOf(unit);
    add(unit.get(quality) == Quality::Elite, A25, msg("Elite: adds 1 to a low die."));
    add(unit.get(quality) == Quality::Mediocre, A25, msg("Mediocre: takes 1 off a high die."));
    add(has(unit, includesCommander), A25, msg("Its commander fights with it, and is at risk if it routs."));
    add(kind == Class::ScythedChariots, A1,
        msg("In the first round, a scythed chariot's front cancels most enemies' factor, supports and impact."));
    add(kind == Class::Elephants, A27, msg("Elephants panic horses, and rampage when they rout."));
    add(ridesCamels(unit), A2.reading(), msg("Camels panic horses."));
    add(hasImpact(unit), A25, msg("Impact: a bonus in the first round."));
    add(hasJavelins(unit) && !hasImpact(unit), A25, msg("Javelins: a bonus in the first round."));
    add(hasSpears(unit), A35, msg("Has impact against mounted troops that charge its front, and cancels theirs."));
    add(kind == Class::Cavalry && !hasImpact(unit), A35, msg("A bonus in the first round against medium foot."));
    add(hasFuriousCharge(unit), A35, msg("Furious charge: a first round that it wins costs the loser more."));
    add(has(unit, impetuous), A8, msg("Impetuous: must continue its charge, and usually must pursue."));
    add(armourOf(charts, unit) > 0, A25, msg("Armour: helps it when it loses to an enemy with less."));
    add(has(unit, twoHanded), A25, msg("Two-handed weapons: cancel armour, and add to a win."));
    add(has(unit, missileSupport), A25, msg("Missile support: helps it when it loses the first round."));
    add(kind && mayEvade(unit), A35, msg("May evade a charge."));
    add(kind == Class::LightInfantry, A12, msg("Light infantry that a heavy unit contacts in the open is destroyed."));
    add(isExpendable(unit), A28, msg("Expendable: counts for nothing in demoralisation."));
    return rules;
}

UnitFacts cardOf(const Battle& battle, const Unit& unit) {
    UnitFacts card{.figures = {{troops.label, troops.nameOf(unit.get(troops))}},
                   .specialRules = specialRules(battle.charts, unit)};
    const auto figure = [&](const ChartId& id, const QString& cell) { return figureIn(battle.charts, id, cell); };
    if (const auto move = moveOf(battle.charts, unit)) {
        const int cover = figure(chart::troops, cellKey(idOf(troops, unit.get(troops)), "protection")) +
                          (has(unit, armour) ? figure(chart::shooting, "armour") : 0);
        card.profile = {{msg("Move"), msg("%1 UD", *move)}, {msg("Protection"), Text::number(cover)}};
    }
    if (canShoot(unit)) {
        const auto range = rangeOf(battle.charts, unit);
        card.profile.append({msg("Range"), range ? msg("%1 UD", *range) : msg("see book")});
    }
    if (classOf(unit) && classOf(unit) != Class::ScythedChariots)
        if (const Text factors = describeFactors(battle, unit); !factors.isEmpty())
            card.figures.append({kept::bookFactor.label, factors});
    if (unit.onTable() && isDisordered(unit))
        card.figures.append({msg("Rallies on"), battle.engagementOf(unit.id)
                                                    ? msg("%1+, in melee", figure(chart::rally, "melee"))
                                                    : msg("%1+ within 4 UD of the enemy, %2+ beyond",
                                                          figure(chart::rally, "near"), figure(chart::rally, "far"))});
    if (battle.option(weightedOption) && !isExpendable(unit))
        card.figures.append({weight.label, Text::number(unit.get(weight))});
    return card;
}

} // namespace

QList<StatusKind> ownStatuses() {
    return {{.id = routed,
             .name = msg("Routed"),
             .quickWords = msg("rout routs dead destroyed##quick entry"),
             .offTable = true},
            {.id = fled, .name = msg("Fled"), .quickWords = msg("flee flees##quick entry"), .offTable = true},
            {.id = displaced, .name = msg("Displaced")},
            {.id = disordered, .name = msg("Disordered"), .quickWords = msg("disorder##quick entry")}};
}

Text dotted(const QList<Text>& parts) {
    Text joined;
    for (const Text& part : parts)
        joined = joined.isEmpty() ? part : msg("%1 · %2", joined, part);
    return joined;
}

Text fourthEdition(const Text& reason) {
    return msg("%1 (‡ fourth edition)", reason);
}

Text unconfirmed(const Text& reason) {
    return msg("%1 († unconfirmed)", reason);
}

Party partyOf(const Unit& unit, const Combatant& combatant) {
    return {unit.id, {}, dotted(combatant.notes), Text::signedNumber(combatant.factor)};
}

QList<Text> qualityNotes(const Unit& unit) {
    if (unit.get(quality) == Quality::Ordinary)
        return {};
    return {unit.get(quality) == Quality::Elite ? msg("elite") : msg("mediocre")};
}

Text scoresInOrder(const Battle& battle, const SideId& first, std::array<int, 2> scores) {
    if (first != battle.sides.first().id)
        std::swap(scores[0], scores[1]);
    return msg("%1 to %2##scores", scores[0], scores[1]);
}

DisplayFace displayFace() {
    return {.gauges = [](const Battle& battle, const SideId& side) { return QList{demoralisationGauge(battle, side)}; },
            .summary = summary,
            .badges = badges,
            .reminders = remindersFor,
            .facts = cardOf};
}

} // namespace adjutant::adlg
