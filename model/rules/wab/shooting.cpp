#include "model/rules/wab/flows.h"
#include "model/rules/wab/wounds.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

const UnitPick targetUnit{"target", msg("At whom?")};
const YesNo moved{"moved", msg("Moved")};
const YesNo atFront = YesNo{"at-front", msg("At the phalanx's front")}.withDefault(true);
const Count shots{"shots", msg("Shots"), 0, 1000};
const Count longShots = Count{"hits", msg("How many hit?"), 0, 1000}.hinted(
    msg("They need more than 6. Your book says whether and how that is rolled."));
const Count hitOn{"hit-on", msg("Hits on"), -20, 40};
const UnitField<Count> shotOnTurn{"shot-on-turn", {}, 0, 9999};

bool hasMissiles(const Unit& unit) {
    return unit.get(trait::missile) != Missile::None;
}

/// Its row of the missile chart. A unit that shoots against its roster is taken to throw javelins.
QString missileOf(const Unit& unit) {
    return trait::missile.write(hasMissiles(unit) ? unit.get(trait::missile) : Missile::Javelin).toString();
}

int shotsOf(Play& play, const Unit& shooter, bool hasMoved) {
    if (isElephant(shooter))
        return crewmenLeft(shooter);
    if (isMount(shooter))
        return shooter.strength() * std::max(1, shooter.get(trait::crew));
    const int front = frontOf(play, shooter);
    return has(shooter, trait::persianVolleys) ? persianVolley(play, shooter.strength(), front, !hasMoved) : front;
}

int toHitWithMissiles(Play& play, const Unit& shooter, const Unit& target, bool hasMoved, bool atChargers) {
    const int skill =
        isElephant(shooter) ? play.chart(chart::crew, "crewman/bs").toInt() : statOf(play, shooter, stat::bs);
    int needs = play.figure(W28, play.chart(chart::shooting, "base").toInt() - skill, msg("BS %1 hits on", skill));
    const auto modify = [&](bool applies, const QString& cell, const Text& why) {
        if (applies)
            needs -= play.modifier(W28, play.chart(chart::shooting, cell).toInt(), why);
    };
    const bool sameAgain = shooter.get(field::lastTarget) == target.id;
    const Text beyond =
        msg("Long range (over %1\")", play.chart(chart::missiles, cellKey(missileOf(shooter), "range")).toDouble() / 2);
    const bool distant =
        play.assume(state::longRange.labelled(beyond).withDefault(sameAgain && shooter.get(state::longRange)));
    const Cover cover = play.assume(state::cover.withDefault(sameAgain ? shooter.get(state::cover) : Cover::None));
    play.set(shooter.id, state::longRange, distant);
    play.set(shooter.id, state::cover, cover);
    modify(hasMoved, "moved", moved.label);
    modify(distant, "long-range", state::longRange.label);
    modify(atChargers, "charging", msg("The target is charging"));
    modify(has(target, trait::skirmishers), "skirmishing", msg("The target is skirmishing"));
    modify(cover != Cover::None, state::cover.write(cover).toString(), state::cover.nameOf(cover));
    modify(isElephant(target), "large", msg("Large target"));
    if (isPhalanx(play, target) && play.assume(atFront))
        needs -= play.modifier(W34, play.chart(chart::troops, "phalanx-to-hit").toInt(), msg("The front of a phalanx"));
    return play.report(hitOn, std::max(1, needs - play.ownModifier()));
}

void rollVolley(Play& play, const Unit& shooter, const Unit& target, bool atChargers) {
    Targets targets;
    const Aim aim = addTargets(play, targets, target, true);
    const bool hasMoved = !atChargers && play.assume(moved);
    const int loosed =
        play.assume(shots.withDefault(std::min(shotsOf(play, shooter, hasMoved), static_cast<int>(shots.maximum))));
    const int needs = toHitWithMissiles(play, shooter, target, hasMoved, atChargers);
    if (needs >= impossible)
        play.because(W39, msg("These shots need %1", needs));
    const int hits =
        needs < impossible ? rollHits(play, loosed, needs, {shooter.side}) : play.ask(longShots.upTo(loosed));
    play.detail(plural(hits, "%n hit out of %1", "%n hits out of %1", loosed));
    const Blow blow{.strength = play.chart(chart::missiles, cellKey(missileOf(shooter), "strength")).toInt(),
                    .duel = duelOf(play.battle(), shooter, target)};
    const Wounds before(targets.size());
    Wounds lost = before;
    if (hits > 0)
        play.stage(plural(hits, "%1: %n hit", "%1: %n hits", target));
    resolveHits(play, targets, aim, hits, blow, before, lost, {shooter.side});
}

void shooting(Play& play) {
    const Battle& battle = play.battle();
    const Unit shooter = play.unit();
    play.heading(msg("%1: shooting", shooter));
    if (!play.allow(hasMissiles(shooter), W28, msg("%1: no missiles in the roster", shooter)) ||
        !play.allow(isSteady(shooter) && !battle.engagementOf(shooter.id), W28,
                    msg("%1: fleeing or in combat", shooter)))
        return;
    const UnitIds enemies =
        battle.likelyFirst(battle.likelyFirst(unitsInPlay(battle, battle.enemyOf(shooter.side)),
                                              [&](const Unit& unit) { return !battle.engagementOf(unit.id); }),
                           [&](const Unit& unit) { return unit.id == shooter.get(field::lastTarget); });
    const Unit target =
        play.unit(play.ask(targetUnit.among(battle.choices(enemies)).withDefault(shooter.get(field::lastTarget))));
    play.heading(msg("%1: shooting at %2", shooter, target));
    shoot(play, shooter, target, false);
    play.set(shooter.id, shotOnTurn, play.turn());
}

} // namespace

void shoot(Play& play, const Unit& shooter, const Unit& target, bool atChargers) {
    const QList<Unit> aboard = charactersWith(play.battle(), target);
    if (play.assume(byHand)) {
        Targets targets;
        addTargets(play, targets, target, false);
        if (!isMount(target))
            targets.resize(1);
        Wounds lost(targets.size());
        askCasualties(play, targets, lost);
    } else {
        rollVolley(play, shooter, target, atChargers);
    }
    play.set(shooter.id, field::lastTarget, target.id);
    const auto isHurt = [&](const Unit& was) {
        const Unit now = play.unit(was.id);
        return now.strength() != was.strength() || now.get(state::woundsTaken) != was.get(state::woundsTaken) ||
               now.get(state::crewLost) != was.get(state::crewLost) || now.is(mahoutDead) != was.is(mahoutDead);
    };
    if (isHurt(target) || std::ranges::any_of(aboard, isHurt))
        afterShooting(play, target);
    else
        play.detail(msg("No losses"));
}

void afterShooting(Play& play, const Unit& asItWas) {
    const Unit unit = play.unit(asItWas.id);
    if (isElephant(unit)) {
        callForPanic(play, unit.id, msg("Wounded by shooting"));
        return;
    }
    // Volleys add up over a phase, and only the one that passes the mark brings a test.
    const int earlier = asItWas.get(state::shotDown);
    const int total = earlier + asItWas.strength() - unit.strength();
    const int percent = play.chart(chart::morale, "panic-percent").toInt();
    const auto isHeavy = [&](int losses) {
        return losses > 0 && 100 * losses >= percent * (asItWas.strength() + earlier);
    };
    play.add(unit.id, state::shotDown, total - earlier);
    if (isHeavy(total) && !isHeavy(earlier))
        callForPanic(play, unit.id, msg("%1% lost to shooting", percent));
}

QList<Question> shootingFacts() {
    return woundFacts() + QList<Question>{moved, state::longRange, state::cover, atFront, shots, longShots};
}

QList<Procedure> shootingProcedures() {
    return {{.id = ProcedureId("wab.shoot"),
             .title = msg("Shoot"),
             .summary = msg("Hits, wounds and saves, and the tests that follow."),
             .rules = {"W28", "W29", "W8", "W13"},
             .facts = QList<Question>{targetUnit} + shootingFacts() + profileFacts(),
             .scopes = woundScopes(),
             .inBattle = shooting,
             .subject = Subject::Unit,
             .who = msg("Who shoots?"),
             .subjects = among([](const Battle& battle) {
                 return likelyToAct(battle, {}, [&](const Unit& unit) {
                     return hasMissiles(unit) && isSteady(unit) && !battle.engagementOf(unit.id) &&
                            unit.get(shotOnTurn) != battle.now.turn;
                 });
             }),
             .phases = {phase::shooting},
             .repeats = true}};
}

} // namespace adjutant::wab
