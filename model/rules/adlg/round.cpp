// A round of melee in a battle, by the dice or settled aloud, and light infantry that is ridden down (A12).
#include "model/battle/permit.h"
#include "model/rules/adlg/fight.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

const UnitPick opponent{"target", msg("Against whom?")};

struct RideDown {
    int light = 0;   ///< the place of the light infantry that fights
    UnitIds touched; ///< all the light infantry that the heavy unit touches
    bool alreadyInMelee = false;
};

/// Whether A12 bears on this fight.
std::optional<RideDown> rideDownIn(const Battle& battle, const Fight& fight) {
    const Engagement melee = battle.engagement(fight.id);
    for (int place = 0; place < 2; ++place) {
        const Fighter& light = fight.sides.at(place);
        const QList<Unit>& enemies = fight.sides.at(1 - place).members;
        if (light.kind != Class::LightInfantry || std::ranges::none_of(enemies, isHeavy))
            continue;
        RideDown ride{place};
        for (const Unit& member : light.members)
            if (classOf(member) == Class::LightInfantry)
                ride.touched << member.id;
        const auto isFresh = [&](const Unit& heavy) {
            const auto isLightFoot = [&](const UnitId& id) { return ride.touched.contains(id); };
            return isHeavy(heavy) && !melee.get(kept::veterans).contains(heavy.id) &&
                   !melee.get(kept::pair).split(u' ').contains(heavy.id) &&
                   std::ranges::all_of(enemiesTouching(battle, heavy.id), isLightFoot);
        };
        ride.alreadyInMelee = std::ranges::none_of(enemies, isFresh);
        return ride;
    }
    return {};
}

bool isCertain(const std::optional<RideDown>& ride, const Fight& fight) {
    return ride && !ride->alreadyInMelee && !fight.rough;
}

void moveAway(Play& play, const RideDown& ride) {
    for (const UnitId& unit : ride.touched.mid(1)) {
        withdraw(play, unit);
        leaveLine(play, unit);
        play.detail(msg("%1 is moved 1 UD away", play.battle().labelOf(unit)));
        play.instruct(msg("Move %1 away by 1 UD", play.unit(unit).tag));
    }
}

void dropDues(Play& play, const EngagementId& melee) {
    for (const Due& due : Snapshot(play.battle().dues))
        if (due.procedure == procedure::melee && due.subject == melee)
            play.apply(effect::ClearDue{due.id});
}

/// Every round comes through here, however it was settled.
void countRound(Play& play, const Fight& fight) {
    const Engagement melee = play.battle().engagement(fight.id);
    remember(play, fight);
    play.set(fight.id, kept::rounds, play.isCorrecting() ? qMax(fight.round, melee.get(kept::rounds)) : fight.round);
    play.set(fight.id, kept::veterans, melee.units);
    play.unset(fight.id, kept::aloud);
    for (const UnitId& unit : melee.units)
        markActed(play, unit, procedure::melee);
    dropDues(play, fight.id);
}

void countAloud(Play& play, const Fight& fight, bool mayStillBeRolled) {
    countRound(play, fight);
    if (mayStillBeRolled)
        play.set(fight.id, kept::aloud, true);
}

bool ridesDown(Play& play, const Fight& fight, const RideDown& ride) {
    play.know(alreadyInMelee, ride.alreadyInMelee);
    play.know(lightInfantryContacted, static_cast<int>(ride.touched.size()));
    const auto others = rideDownLightInfantry(play, !fight.rough);
    if (!others)
        return false;
    const Unit& light = fight.sides.at(ride.light).unit;
    play.row({{fight.sides[0].unit.id}, {fight.sides[1].unit.id}});
    play.verdict(msg("%1 routs", light.tag), Tone::Plain, msg("caught in the open"));
    countRound(play, fight);
    play.detail(msg("Caught in the open"));
    routUnit(play, light.id);
    moveAway(play, ride);
    if (const auto unnamed = *others - (ride.touched.size() - 1); unnamed > 0) {
        const Text moved = plural(unnamed, "%n more unit is moved 1 UD away", "%n more units are moved 1 UD away");
        play.detail(moved);
        play.instruct(moved);
    }
    return true;
}

void rollRound(Play& play, Fight fight) {
    const auto& [a, b] = fight.sides;
    gatherPosition(play, fight);
    const std::array combatants{combatantOf(play, fight, 0), combatantOf(play, fight, 1)};
    play.row({partyOf(a.unit, combatants[0]), partyOf(b.unit, combatants[1])});
    const Clash clash = rollMelee(play, combatants);
    countRound(play, fight);

    const Text scores = scoresInOrder(play.battle(), a.unit.side, clash.scores);
    play.detail(scores);
    play.footnote(msg("Melee: %1", scores));
    if (!clash.loser) {
        play.verdict(msg("No loss"), Tone::Plain, scores);
        play.detail(msg("No loss"));
        play.announce(Gravity::Routine, msg("%1 and %2 fight on", a.unit.tag, b.unit.tag));
        return;
    }
    const Unit& beaten = fight.sides.at(*clash.loser).unit;
    play.verdict(describeLoss(beaten, clash.outright ? beaten.strength() : clash.cohesionLost), Tone::Plain, scores);
    if (clash.outright)
        routUnit(play, beaten.id);
    else
        loseCohesion(play, beaten.id, clash.cohesionLost);
}

void fightRound(Play& play, const EngagementId& id) {
    const Battle& battle = play.battle();
    if (!mainContact(battle, battle.engagement(id)))
        Ruling::refuse(msg("Nobody in that melee is in contact"));
    Fight fight = fightOf(battle, battle.engagement(id));
    // In the order of the dice and the scores, whoever made contact.
    const int first = fight.sides[0].unit.side == battle.sides.first().id ? 0 : 1;
    play.heading(msg("%1 against %2", battle.labelOf(fight.sides.at(first).unit.id),
                     battle.labelOf(fight.sides.at(1 - first).unit.id)),
                 msg("Melee, round %1", fight.round));
    gatherGround(play, fight);
    if (const auto ride = rideDownIn(battle, fight); !ride || !ridesDown(play, fight, *ride))
        rollRound(play, fight);
    if (play.isAhead())
        play.soFar(demoralisationSoFar(battle));
}

bool hasFought(const Battle& battle, const Engagement& melee) {
    const auto main = mainContact(battle, melee);
    return main && (hasActed(battle, main->unit, procedure::melee, Often::OnceASequence) ||
                    hasActed(battle, main->enemy, procedure::melee, Often::OnceASequence));
}

/// A round that was settled aloud may still be rolled, in case the loss came from something else.
std::optional<Bar> barToFighting(const Battle& battle, const RecordId& id) {
    const Engagement* melee = battle.findEngagement(id);
    if (!melee || !hasFought(battle, *melee) || melee->get(kept::aloud))
        return {};
    return Bar{A23, msg("A unit fights one round in each sequence")};
}

void skipRound(Play& play) {
    const Engagement* melee = play.battle().findEngagement(play.subject());
    if (!melee || !mainContact(play.battle(), *melee))
        return;
    // Had that round been played, the light infantry would be gone.
    if (const Fight fight = fightOf(play.battle(), *melee); !isCertain(rideDownIn(play.battle(), fight), fight))
        countAloud(play, fight, true);
}

void newMelee(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: a new melee", play.battle().labelOf(unit.id)));
    const Unit enemy = askEnemy(play, unit, opponent);
    if (!contactBetween(play.battle(), unit.id, enemy.id)) {
        const Charge charge = assumeCharge(play, unit, enemy);
        if (!mayCharge(play, charge))
            return;
        makeContact(play, charge);
    }
    const Engagement* melee = play.battle().engagementOf(unit.id);
    if (!melee)
        return;
    const EngagementId id = melee->id;
    if (const auto bar = barToFighting(play.battle(), id); !bar || play.allow(false, bar->cite, bar->why))
        fightRound(play, id);
}

} // namespace

void callForMelee(Play& play, const EngagementId& melee) {
    const Battle& battle = play.battle();
    if (!battle.isDue(procedure::melee, melee) && !hasFought(battle, battle.engagement(melee)))
        play.fallsDue(procedure::melee, melee, {});
}

void callForMelees(Play& play) {
    for (const Engagement& melee : Snapshot(play.battle().engagements))
        callForMelee(play, melee.id);
}

void endMelees(Play& play) {
    for (const Engagement& melee : Snapshot(play.battle().engagements))
        play.unset(melee.id, kept::aloud);
}

void settleAloud(Play& play, const UnitId& loser, bool routs) {
    const Battle& battle = play.battle();
    const Engagement* melee = fightLedBy(battle, loser);
    if (!melee || !battle.isDue(procedure::melee, melee->id))
        return;
    const Fight fight = fightOf(battle, *melee);
    const auto ride = rideDownIn(battle, fight);
    if (isCertain(ride, fight) && !routs)
        return;
    countAloud(play, fight, !routs);
    play.because(A25, msg("That is the result of its melee"));
    if (isCertain(ride, fight) && ride->touched.first() == loser)
        moveAway(play, *ride);
}

QList<Procedure> meleeProcedures() {
    const QList<Question> facts = gatheredFacts() + QList<Question>{lightInfantryContacted, alreadyInMelee};
    const QStringList rules{"A25", "A1", "A2", "A12", "A30", "A35"};
    return {{.id = procedure::melee,
             .title = msg("Melee"),
             .summary = msg("A die each, with factors and modifiers. The loser loses cohesion."),
             .rules = rules,
             .facts = loneMeleeFacts() + facts,
             .scopes = gatheredScopes(),
             .alone = loneMelee,
             .inBattle = [](Play& play) { fightRound(play, play.engagement().id); },
             .subject = Subject::Engagement,
             .who = msg("Which melee?"),
             .permit = {.bar = barToFighting},
             .whenSkipped = skipRound,
             .slateTitle = msg("Melees, left to right")},
            {.id = ProcedureId("adlg.new-melee"),
             .title = msg("New melee"),
             .summary = msg("Name the two units and roll. The melee is then remembered."),
             .rules = rules,
             .facts = QList<Question>{opponent} + facts + assumedChargeFacts(),
             .scopes = gatheredScopes(),
             .inBattle = newMelee,
             .subject = Subject::Unit,
             .who = msg("Who fights?"),
             .subjects = among(freeToCharge),
             .permit = {.bar = barToCharging},
             .phases = {phase::melee},
             .words = edgeWords(edgeFact().key)}};
}

} // namespace adjutant::adlg
