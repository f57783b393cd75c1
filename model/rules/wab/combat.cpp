// A round of close combat, from the first blow to the pursuit.
#include "model/base/limits.h"
#include "model/rules/wab/flows.h"
#include "model/rules/wab/round.h"

#include <algorithm>
#include <utility>

namespace adjutant::wab {
namespace {

enum class Ending : std::uint8_t { Holds, FallsBack, Breaks };

const Count attacks{"attacks", msg("Attacks"), 0, limits::diceInRoll};
const YesNo stubbornHolds = YesNo{"stubborn", msg("Stubborn: no test this time")}.hinted(
    msg("Your book says when stubborn troops are spared a test."));
const YesNo givesGround = YesNo{"fall-back", msg("They hold. Do they choose to fall back in good order?")};
const YesNo pursues = YesNo{"pursues", msg("Do they pursue?")}.withDefault(true);
const Choice<Ending> ending{
    "ending",
    msg("The losers"),
    {{"holds", msg("Hold##reaction")}, {"falls-back", msg("Fall back in good order")}, {"breaks", msg("Break")}}};

/// Whose dice these are goes in the heading, where it can be read from across the table.
void headline(Play& play, const Text& now) {
    play.heading(now, play.before().nameOf(play.subject()));
}

int hitsOf(Play& play, const Strike& strike, int usual) {
    if (strike.impact) {
        play.because(W34, msg("Scythes: %1D6+%2 impact hits", strike.models, strike.extraAttacks));
        return play.roll(Dice::sum("impact", msg("Impact hits"), strike.models).rolledBy(strike.rolledBy)) +
               strike.extraAttacks;
    }
    const int dice = play.assume(attacks.withDefault(usual));
    return rollHits(play, dice, toHit(play, strike.blow, strike.targetWs), strike.rolledBy);
}

void exchangeBlows(Play& play, const Round& round, Wounds& lost) {
    Wounds before = lost;
    int speed = -1;
    for (const Strike& strike : round.strikes) {
        if (std::exchange(speed, strike.speed) != strike.speed)
            before = lost;
        const int usual = round.attacksOf(strike, before);
        if (usual == 0)
            continue;
        const auto scope = play.scope(strike.key + "-strikes");
        play.stage({});
        headline(play, msg("%1: attacks on %2", strike.name, round.targets[strike.aim.at(Part::Body)].name));
        play.because(W38, strike.order);
        for (const auto& [what, figure] : strike.fromBook)
            play.modifier(W39, figure, what);
        const int hits = hitsOf(play, strike, usual);
        play.forecast({});
        resolveHits(play, round.targets, strike.aim, hits, strike.blow, before, lost, strike.rolledBy);
    }
}

bool passesBreakTest(Play& play, const Unit& unit, const Fighter& fighter, int margin) {
    if (has(unit, trait::stubborn) && play.assume(stubbornHolds)) {
        play.because(W39, stubbornHolds.hint);
        return true;
    }
    const int needs = leadershipOf(play, unit, fighter.leadership) +
                      play.modifier(W31, -margin, msg("Lost the combat by %1", margin));
    if (leadershipTest(play, msg("Break test"), needs, unit.side))
        return true;
    if (!likelyNearStandard(play.battle(), unit))
        return false;
    const Text question =
        msg("Is the army standard within %1\"?", play.chart(chart::distances, "army-standard").toInt());
    const bool nearby = play.ask(state::nearStandard.labelled(question).withDefault(fighter.nearStandard));
    play.set(unit.id, state::nearStandard, nearby);
    if (!nearby)
        return false;
    const int own = play.assume(Ruling::modifierFact());
    const auto scope = play.scope("again");
    play.because(W25, msg("The army standard gives a second roll"));
    return leadershipTest(play, msg("Break test, again"), needs + own, unit.side);
}

Ending endingOf(Play& play, const Round& round, const Fighter& loser, const Wounds& lost, int margin) {
    const Unit unit = play.unit(loser.unit);
    switch (round.ordealOf(loser, lost)) {
    case Ordeal::Stampedes:
        play.because(W35, msg("An elephant that loses a combat stampedes, and is not pursued"));
        return Ending::Breaks;
    case Ordeal::TooFew:
        play.because(W31, msg("With fewer than %1 models, they break without a test", round.fewestModels));
        return Ending::Breaks;
    case Ordeal::Tests:
        break;
    }
    const bool numerous = round.fallsBack(loser.side, lost);
    if (numerous)
        play.because(W31, msg("They outnumber the enemy by more than %1 to 1, so a failure only makes them fall back",
                              round.fallBackRatio));
    if (!passesBreakTest(play, unit, loser, margin))
        return numerous ? Ending::FallsBack : Ending::Breaks;
    const bool nimble =
        has(unit, trait::drilled) || has(unit, trait::skirmishers) || unit.get(trait::troops) == Troops::Cavalry;
    return nimble && play.ask(givesGround) ? Ending::FallsBack : Ending::Holds;
}

/// Returns those that fled and may be pursued.
QList<Unit> testLosers(Play& play, const Round& round, const Wounds& lost, int losers, int margin) {
    // No new stage: the combat result stays in view, since the test depends on it.

    QList<Unit> broken;
    for (const Fighter& fighter : round.fighters) {
        const Unit unit = play.unit(fighter.unit);
        if (fighter.side != losers || !unit.onTable())
            continue;
        const auto scope = play.scope(unit.id + "-tests");
        headline(play, msg("%1: %2", unit, msg("Break test")));
        const Ending end = play.report(ending.labelled(toText(unit)), endingOf(play, round, fighter, lost, margin));
        if (end == Ending::Holds) {
            play.detail(msg("%1: holding", unit));
        } else if (end == Ending::FallsBack) {
            play.detail(msg("%1: falling back in good order", unit));
            withdraw(play, unit.id);
        } else {
            takeFlight(play, unit.id);
            if (!fighter.elephant)
                broken << unit;
        }
    }
    return broken;
}

void pursue(Play& play, const Round& round, const QList<Unit>& broken) {
    for (const Unit& quarry : broken) {
        const auto scope = play.scope(quarry.id + "-flees");
        play.stage({});
        headline(play, msg("%1: flight and pursuit", quarry));
        const int flight = rollRun(play, quarry, "flight", msg("Flight"));
        play.detail(msg("Flight of %1\"", flight));
        for (const Fighter& fighter : round.fighters) {
            const Unit hunter = play.unit(fighter.unit);
            const auto isOpponent = [&](const Unit& unit) { return unit.id == hunter.get(state::opponent); };
            const auto chased = std::ranges::find_if(broken, isOpponent);
            const bool isFree = hunter.side != quarry.side && hunter.onTable() && isSteady(hunter) &&
                                enemiesInCombat(play.battle(), hunter).isEmpty();
            if (!isFree || (chased == broken.end() ? broken.first() : *chased).id != quarry.id ||
                !play.unit(quarry.id).onTable())
                continue;
            const auto inner = play.scope(hunter.id);
            if (!play.ask(pursues.labelled(msg("%1: do they pursue?", hunter))))
                continue;
            const int needs = flight + (play.option(option::equalRollCatches) ? 0 : 1);
            play.because(W32, msg("They catch the fleeing unit on %1 or more", needs));
            const int run = rollRun(play, hunter, "pursuit", msg("Pursuit"));
            play.verdict(run >= needs ? msg("caught") : msg("they get away"));
            play.detail(msg("%1: pursuit of %2\"", hunter, run));
            if (run >= needs)
                runDown(play, quarry.id);
        }
    }
}

/// By how much the first side wins. A side with nobody left has lost, and has nobody to test.
int judgeRound(Play& play, const Round& round, const Wounds& lost) {
    const std::array standing{round.modelsOf(0, lost) > 0, round.modelsOf(1, lost) > 0};
    Tallies tallies = round.tallies;
    if (!standing[0] || !standing[1]) {
        if (standing[0] || standing[1])
            play.detail(msg("%1 wins", tallies.at(standing[0] ? 0 : 1).name));
        return 0;
    }
    play.stage(msg("Combat result"));
    for (int side = 0; side < 2; ++side)
        tallies.at(side).wounds += round.woundsCausedBy(side, lost);
    const int lead = combatResult(play, tallies, round.spara);
    play.detail(lead == 0 ? msg("A draw") : msg("%1 wins by %2", tallies.at(lead > 0 ? 0 : 1).name, std::abs(lead)));
    return lead;
}

/// W19: to have stood through a round against an elephant.
void noteWhoStood(Play& play, const Round& round) {
    for (const Fighter& fighter : round.fighters)
        if (round.tallies.at(1 - fighter.side).elephant && play.unit(fighter.unit).onTable() &&
            play.battle().engagementOf(fighter.unit))
            overcomeFear(play, round.sides[fighter.side]);
}

void combat(Play& play) {
    const Battle& battle = play.battle();
    const Engagement fight = play.engagement();
    play.heading(battle.nameOf(fight.id), msg("Close combat, round %1", fight.get(state::roundsFought) + 1));
    play.title(battle.nameOf(fight.id));
    const bool begunByHand = std::ranges::any_of(
        fight.units, [&](const UnitId& id) { return play.unit(id).get(state::woundsThisRound) > 0; });
    const bool typed = play.assume(byHand.withDefault(begunByHand));
    const Round round = planRound(play, fight, !typed);
    Wounds lost(round.targets.size());
    if (typed) {
        askCasualties(play, round.targets, lost);
    } else {
        play.forecast([round, options = battle.options, charts = battle.charts] {
            return forecastRound(round, options, charts);
        });
        exchangeBlows(play, round, lost);
    }
    const int lead = judgeRound(play, round, lost);
    const QList<Unit> broken =
        lead == 0 ? QList<Unit>() : testLosers(play, round, lost, lead > 0 ? 1 : 0, std::abs(lead));
    noteWhoStood(play, round);
    pursue(play, round, broken);
    for (const Fighter& fighter : round.fighters) {
        const Unit unit = play.unit(fighter.unit);
        if (!fighter.elephant && (!unit.onTable() || unit.is(fleeing)))
            panicAtBroken(play, unit);
        endRoundFor(play, unit);
    }
    play.add(fight.id, state::roundsFought, 1);
}

QList<FactScope> combatScopes() {
    QList<FactScope> scopes = woundScopes() + roundScopes();
    for (const char* strike : {"", "-at-{unit}", "-impact", "-crewman", "-mahout"})
        scopes << within(QString("{unit}%1-strikes").arg(strike), keysOf(woundFacts() << attacks), woundScopes());
    const QList<Question> tests = moraleFacts() << stubbornHolds << state::nearStandard << givesGround;
    return scopes + within("{unit}-tests", keysOf(tests), profileScopes() << FactScope{"again", keysOf({})}) +
           within("{unit}-flees", {}, profileScopes() + within("{unit}", {pursues.key}, profileScopes()));
}

} // namespace

void endRoundFor(Play& play, const Unit& unit) {
    for (const Unit& member : charactersWith(play.battle(), unit) + QList{unit})
        for (const QString& key : {state::charging.key, state::afraid.key, state::woundsThisRound.key})
            if (member.fields.contains(key))
                play.setValue(member.id, key, {});
}

void trample(Play& play, const Unit& elephant, const Unit& victim) {
    const auto scope = play.scope("trample");
    play.stage(msg("%1: attacks on %2", elephant, victim));
    Targets targets;
    Aim aim = addTargets(play, targets, victim, true);
    if (!isElephant(victim))
        aim = {{aim.at(Part::Body), Aim::nobody, Aim::nobody}};
    const Blow blow{.ws = statOf(play, elephant, stat::ws),
                    .strength = statOf(play, elephant, stat::s),
                    .duel = duelOf(play.battle(), elephant, victim)};
    const int dice = statOf(play, elephant, stat::a);
    const int hits = rollHits(play, dice, toHit(play, blow, statOf(play, victim, stat::ws)));
    const Wounds before(targets.size());
    Wounds lost = before;
    resolveHits(play, targets, aim, hits, blow, before, lost);
}

QList<Procedure> combatProcedures() {
    return {{.id = due::combat,
             .title = msg("Combat"),
             .summary = msg("One round, from the first blow to the pursuit."),
             .rules = {"W30", "W38", "W28", "W29", "W31", "W32", "W7", "W8", "W21", "W22"},
             .facts = woundFacts() + roundFacts() + moraleFacts() +
                      QList<Question>{attacks, stubbornHolds, state::nearStandard, givesGround, pursues},
             .scopes = combatScopes(),
             .inBattle = combat,
             .subject = Subject::Engagement,
             .who = msg("Which combat?")}};
}

} // namespace adjutant::wab
