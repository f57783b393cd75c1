// Who is in contact with whom. A melee has one unit a side that fights; any others in it are its supports.
#include "model/rules/adlg/play.h"

#include <algorithm>

namespace adjutant::adlg {

const Choice<Edge> contactEdge = Choice<Edge>{"edge",
                                              msg("Which edge of the enemy?"),
                                              {{"front", msg("Front")}, {"flank", msg("Flank")}, {"rear", msg("Rear")}}}
                                     .withDefault(Edge::Front);
const YesNo flanked{"flanked", msg("Attacked in flank or rear")};
const YesNo uncontrolled{"uncontrolled", msg("Is the charge uncontrolled?")};
const YesNo commanderFights{"commander", msg("The commander fights")};

namespace {

/// The melee in which this unit is the one that fights for its side.
const Engagement* fightLedBy(const Battle& battle, const Unit& unit) {
    const Engagement* fight = battle.engagementOf(unit.id);
    return fight && membersOf(battle, *fight, unit.side).first().id == unit.id ? fight : nullptr;
}

void withdraw(Play& play, const Unit& unit) {
    if (const Engagement* earlier = play.battle().engagementOf(unit.id)) {
        Engagement thinned = *earlier;
        thinned.units.removeAll(unit.id);
        play.apply(effect::PutEngagement{thinned});
    }
}

QString join(Play& play, Engagement fight, const Unit& unit) {
    if (!fight.units.contains(unit.id)) {
        withdraw(play, unit);
        fight.units << unit.id;
        play.apply(effect::PutEngagement{fight});
        play.detail(msg("%1 supports %2", play.battle().labelOf(unit.id),
                        play.battle().labelOf(membersOf(play.battle(), fight, unit.side).first().id)));
    }
    return fight.id;
}

} // namespace

QList<Unit> membersOf(const Battle& battle, const Engagement& fight, const QString& side) {
    QList<Unit> members;
    for (const QString& id : fight.units)
        if (const Unit* unit = battle.findUnit(id); unit && unit->side == side)
            members << *unit;
    return members;
}

bool isCommanderWith(const Battle& battle, const Unit& unit) {
    if (battle.command(unit.command).get(commanderLost))
        return false;
    const Engagement* fight = fightLedBy(battle, unit);
    return unit.get(includesCommander) || (fight && fight->get(ofSide(commanderFights, unit.side)));
}

bool isCommanderInMelee(const Battle& battle, const QString& corps) {
    return std::ranges::any_of(battle.unitsOf(corps), [&](const Unit& unit) {
        return battle.engagementOf(unit.id) && isCommanderWith(battle, unit);
    });
}

Unit askEnemy(Play& play, const Unit& unit, const Pick& question) {
    const Battle& battle = play.battle();
    const QStringList enemies =
        battle.likelyFirst(battle.onTable([&](const Unit& other) { return other.side != unit.side; }),
                           [&](const Unit& other) { return !battle.engagementOf(other.id); });
    return play.unit(play.ask(question.among(battle.choices(enemies))));
}

QStringList freeToCharge(const Battle& battle) {
    const QStringList units = battle.likelyFirst(battle.onTable(), [&](const Unit& unit) {
        return !battle.engagementOf(unit.id) && !unit.is(displaced) && classOf(unit) != Class::Artillery;
    });
    return battle.likelyFirst(units, [&](const Unit& unit) { return unit.side == battle.now.side; });
}

void reveal(Play& play, const Unit& unit) {
    if (!play.unit(unit.id).is(status::hidden))
        return;
    play.clear(unit.id, status::hidden);
    play.detail(msg("Out of ambush: %1", unit));
    play.turningPoint();
}

QString makeContact(Play& play, const Unit& charger, const Unit& target, Edge edge, bool isUncontrolled) {
    const Battle& battle = play.battle();
    reveal(play, charger);
    reveal(play, target);
    provoke(play, target);
    QString id;
    if (const Engagement* theirs = fightLedBy(battle, target)) {
        id = join(play, *theirs, charger);
    } else if (const Engagement* ours = fightLedBy(battle, charger)) {
        // The newcomer is only a support there, so its own flank counts for nothing.
        return join(play, *ours, target);
    } else {
        withdraw(play, charger);
        withdraw(play, target);
        id = play.engage({charger.id, target.id});
        if (isUncontrolled)
            play.set(id, ofSide(uncontrolled, charger.side), true);
    }
    if (edge != Edge::Front) {
        play.set(id, ofSide(flanked, target.side), true);
        play.detail(edge == Edge::Flank ? msg("In the flank") : msg("In the rear"));
    }
    return id;
}

} // namespace adjutant::adlg
