#include "model/rules/wab/close_combat.h"

#include "model/base/limits.h"
#include "model/rules/wab/break_test.h"
#include "model/rules/wab/elephants.h"
#include "model/rules/wab/flanks.h"
#include "model/rules/wab/handful.h"
#include "model/rules/wab/morale.h"
#include "model/rules/wab/round_facts.h"
#include "model/rules/wab/wording.h"

#include <algorithm>
#include <utility>

namespace adjutant::wab {
namespace {

constexpr int lowestTest = 2;

const Count attacksMade{"attacks", msg("Attacks"), 0, limits::diceInRoll};

QString strikeScope(const Strike& strike) {
    return strike.key + "-strikes";
}

Party strikerOf(const Round& round, const Strike& strike, const Wounds& before) {
    const auto isElsewhere = [&](const Strike& other) {
        return other.striker == strike.striker && other.aim.targets != strike.aim.targets;
    };
    const int fallen = round.fallenOf(strike, before);
    const Text who = fallen > 0 && !strike.who.isEmpty() ? msg("%1 − %2 fallen", strike.who, fallen) : strike.who;
    return {.id = strike.unit,
            .name = std::ranges::any_of(round.strikes, isElsewhere)
                        ? msg("%1 at %2", strike.name, round.targets[strike.aim.at(Part::Body)].name)
                        : strike.name,
            .note = dotted(QList{who} + strike.notes)};
}

ByPart rollStrike(Play& play, const Round& round, const Strike& strike, const Wounds& before) {
    const auto scope = play.scope(strikeScope(strike));
    Handful handful{.who = strikerOf(round, strike, before),
                    .side = round.targets[strike.striker].side,
                    .aim = strike.aim,
                    .blow = strike.blow,
                    .dice = round.attacksOf(strike, before)};
    // On a slate the row stays, so that no box vanishes under the players' fingers.
    if (handful.dice == 0 && !play.isAhead())
        return {};
    for (const Clause& clause : strike.working) {
        if (clause.amount == 0)
            play.because(clause.cite, clause.text);
        else
            play.modifier(clause.cite, clause.amount, clause.text);
    }
    if (strike.impact) {
        const Dice scythes = Dice::sum("impact", msg("Impact hits"), strike.models).rolledBy({handful.side});
        play.because(W34, msg("Scythes: %1D6+%2 impact hits", strike.models, strike.extraAttacks));
        handful.dice = scythes.highest() + strike.extraAttacks;
        handful.hits = [&play, scythes, &strike] { return play.roll(scythes) + strike.extraAttacks; };
        handful.hitsText = msg("%1+%2", scythes.name(), strike.extraAttacks);
    } else {
        if (handful.dice > 0)
            handful.dice =
                play.assume(attacksMade.labelled(msg("%1: attacks", handful.who.name)).withDefault(handful.dice));
        handful.hitOn = toHit(play, strike.blow, strike.targetWs);
    }
    return rollHandful(play, handful, round.targets, before);
}

/// Gives what each strike dealt, and takes nothing off yet.
QList<ByPart> exchangeBlows(Play& play, const Round& round, Wounds& lost) {
    QList<ByPart> dealt;
    Wounds before = lost;
    std::optional<int> speed;
    for (const Strike& strike : round.strikes) {
        if (std::exchange(speed, strike.speed) != strike.speed)
            before = lost;
        dealt << rollStrike(play, round, strike, before);
        round.suffer(lost, strike, dealt.last());
        if (!play.isAhead())
            play.forecast({});
    }
    return dealt;
}

void removeCasualties(Play& play, const Round& round, const QList<ByPart>& dealt, const Wounds& lost) {
    // Whether the mahout is among the fallen is asked of each strike at a crew.
    for (int index = 0; index < dealt.size(); ++index) {
        const Strike& strike = round.strikes[index];
        const auto scope = play.scope(strikeScope(strike));
        const int beast = strike.aim.at(Part::Body);
        if (lost[beast] < round.targets[beast].wounds)
            takeWounds(play, round.targets, strike.aim, Part::Crew,
                       dealt[index].at(static_cast<std::size_t>(Part::Crew)));
    }
    for (int place = 0; place < round.targets.size(); ++place)
        if (round.targets[place].part != Part::Crew)
            wound(play, round.targets[place], lost[place]);
}

QList<Defeat> defeatsOf(const Round& round, const Wounds& lost, int lead) {
    QList<Defeat> defeats;
    const int losers = lead > 0 ? 1 : 0;
    for (const Fighter& fighter : round.fighters) {
        const auto isTouched = [&](const Fighter& foe) { return round.touches(fighter, foe, lost); };
        if (lead != 0 && fighter.side == losers && std::ranges::any_of(round.fighters, isTouched))
            defeats << Defeat{fighter.unit, std::abs(lead), fighter.ranks, round.ordealOf(fighter, lost),
                              round.fallsBack(losers, lost)};
    }
    return defeats;
}

Text prospectOf(const Play& play, const Round& round, const Wounds& lost, int lead) {
    const QList<Defeat> defeats = defeatsOf(round, lost, lead);
    if (lead == 0)
        return msg("As it stands it is a draw");
    if (defeats.size() != 1)
        return msg("As it stands %1 wins by %2", round.ground.at(lead > 0 ? 0 : 1).name, std::abs(lead));
    const Defeat& defeat = defeats.first();
    const Unit loser = play.unit(defeat.unit);
    const Text loses =
        plural(heads(loser), "As it stands %1 loses by %2", "As it stands %1 lose by %2", loser, defeat.margin);
    const int needs = std::ranges::find(round.fighters, defeat.unit, &Fighter::unit)->ld - defeat.margin;
    if (defeat.ordeal != Ordeal::Tests)
        return defeat.ordeal == Ordeal::Stampedes ? msg("%1, and stampedes", loses)
                                                  : msg("%1: a break with no test", loses);
    return needs < lowestTest ? msg("%1, and cannot pass the break test", loses)
                              : msg("%1: a break test on %2 or less", loses, needs);
}

/// By how much the first side wins. A side with nobody left has lost, and has nobody to test.
int judgeRound(Play& play, const Round& round, const Wounds& lost) {
    const std::array standing{round.modelsOf(0, lost) > 0, round.modelsOf(1, lost) > 0};
    Tallies tallies = round.talliesOf(lost);
    if (!standing[0] || !standing[1]) {
        const Text news =
            standing[0] || standing[1] ? msg("%1 wins", tallies.at(standing[0] ? 0 : 1).name) : msg("A draw");
        play.soFar(news);
        play.footnote(news);
        return 0;
    }
    for (int side = 0; side < 2; ++side)
        tallies.at(side).wounds += round.woundsCausedBy(side, lost);
    const Scores scores = combatScores(play, tallies, round.spara);
    for (int side = 0; side < 2; ++side)
        play.score({round.sides[side], scores.at(side).total, scores.at(side).parts});
    const int lead = combatResult(play, scores, tallies);
    if (play.isAhead())
        play.soFar(prospectOf(play, round, lost, lead));
    const Text winner = tallies.at(lead > 0 ? 0 : 1).name;
    play.detail(lead == 0 ? msg("A draw") : msg("%1 wins by %2", winner, std::abs(lead)));
    if (lead != 0)
        play.footnote(msg("%1 won the combat by %2", winner, std::abs(lead)));
    return lead;
}

/// W19: to have stood through a round against an elephant.
void noteWhoStood(Play& play, const Round& round, const UnitIds& gaveWay) {
    for (const Fighter& fighter : round.fighters) {
        const auto isElephantFoe = [&](const Fighter& foe) { return foe.elephant && fighter.foes.contains(foe.body); };
        if (fighter.heirTo == nobody && std::ranges::any_of(round.fighters, isElephantFoe) &&
            play.unit(fighter.unit).onTable() && !gaveWay.contains(fighter.unit))
            overcomeFear(play, round.sides[fighter.side]);
    }
}

void closeRound(Play& play, const Engagement& fight, const Round& round) {
    for (const Target& target : round.targets)
        for (const QString& key : {state::charging.key, state::afraid.key, state::woundsThisRound.key})
            play.setValue(target.unit, key, {});
    for (const SideId& side : round.sides)
        play.unset(fight.id, state::woundsOfTheFallen(side));
    play.add(fight.id, state::roundsFought, 1);
    markActed(play, fight.id, procedure::combat);
}

bool hasTypedWounds(const Battle& battle, const Engagement& fight) {
    const auto isHurt = [&](const Unit& unit) {
        return unit.get(state::woundsThisRound) > 0 && fight.units.contains(bodyOf(battle, unit.id).id);
    };
    return std::ranges::any_of(battle.units, isHurt) || std::ranges::any_of(battle.sides, [&](const Side& side) {
               return fight.get(state::woundsOfTheFallen(side.id)) > 0;
           });
}

Text titleOf(const Battle& battle, const Engagement& fight) {
    std::array<QList<Text>, 2> names;
    for (const UnitId& id : fight.units)
        names.at(battle.sideOf(id) == battle.sideOf(fight.units.first()) ? 0 : 1) << battle.nameOf(id);
    return msg("%1 against %2", Text::list(names[0]), Text::list(names[1]));
}

void combat(Play& play) {
    const Battle& battle = play.battle();
    const Engagement fight = play.engagement();
    const Text title = titleOf(battle, fight);
    const bool charged =
        std::ranges::any_of(fight.units, [&](const UnitId& id) { return play.unit(id).get(state::charging); });
    play.heading(title, dotted({msg("Round %1", fight.get(state::roundsFought) + 1),
                                charged ? msg("after a charge") : msg("by Initiative")}));
    play.title(battle.nameOf(fight.id));

    const bool typed = play.assume(byHand.withDefault(hasTypedWounds(battle, fight)));
    const Round round = gatherRound(play, fight, typed ? Blows::Typed : Blows::Rolled);
    Wounds lost = round.unhurt();
    QList<ByPart> dealt;
    if (typed) {
        lost = askCasualties(play, round.targets);
    } else {
        play.forecast([round, options = battle.options] { return forecastRound(round, options); });
        dealt = exchangeBlows(play, round, lost);
    }
    const int lead = judgeRound(play, round, lost);
    play.awaitBoxes();
    play.forecast({});

    if (typed)
        takeCasualties(play, round.targets, lost);
    else
        removeCasualties(play, round, dealt, lost);
    settleCharacters(play);
    const QList<Defeat> defeats = defeatsOf(round, lost, lead);
    if (lead == 0 && round.modelsOf(0, lost) > 0 && round.modelsOf(1, lost) > 0)
        play.announce(Gravity::Notable, msg("%1: a draw", title));
    noteWhoStood(play, round, sufferDefeats(play, defeats));
    for (const Fighter& fighter : round.fighters)
        if (fighter.heirTo == nobody && round.modelsOf(fighter, lost) == 0)
            panicAtBroken(play, play.unit(fighter.unit));
    closeRound(play, fight, round);
}

/// The players have passed on. The round counts, and any wounds that they typed decide it.
void settleAloud(Play& play, const Engagement& fight) {
    const bool scored = hasTypedWounds(play.battle(), fight);
    const Round round = gatherRound(play, fight, Blows::Settled);
    UnitIds undecided;
    for (const Defeat& defeat :
         scored ? defeatsOf(round, round.unhurt(), judgeRound(play, round, round.unhurt())) : QList<Defeat>()) {
        undecided << defeat.unit;
        if (defeat.ordeal == Ordeal::Stampedes)
            startStampede(play, defeat.unit);
        else
            callForBreakTest(play, defeat);
    }
    noteWhoStood(play, round, undecided);
    closeRound(play, fight, round);
}

bool isFought(const Battle& battle, const EngagementId& fight) {
    return hasActed(battle, fight, procedure::combat, Often::OnceASequence);
}

QList<FactScope> combatScopes() {
    QList<FactScope> scopes = woundScopes() + roundScopes() + defeatScopes();
    for (const char* strike : {"", "-at-{unit}", "-impact", "-crewman", "-mahout"})
        scopes << within(QString("{unit}%1-strikes").arg(strike), keysOf(handfulFacts() << attacksMade),
                         handfulScopes());
    return scopes;
}

} // namespace

void callForRound(Play& play, const EngagementId& fight) {
    if (!isFought(play.battle(), fight))
        play.fallsDue(procedure::combat, fight, {});
}

void endCombatPhase(Play& play) {
    for (const Engagement& fight : Snapshot(play.battle().engagements))
        if (!isFought(play.battle(), fight.id) && !fight.units.isEmpty())
            settleAloud(play, fight);
    // Wounds that were typed after their round must not count in the next.
    for (const Unit& unit : Snapshot(play.battle().units))
        play.unset(unit.id, state::woundsThisRound);
    for (const Engagement& fight : Snapshot(play.battle().engagements))
        for (const Side& side : Snapshot(play.battle().sides))
            play.unset(fight.id, state::woundsOfTheFallen(side.id));
}

void keepWoundsOfTheFallen(Play& play) {
    for (const Unit& unit : Snapshot(play.battle().units)) {
        const int wounds = unit.get(state::woundsThisRound);
        if (wounds <= 0 || !play.before().findUnit(unit.id) ||
            (unit.onTable() && !enemiesTouching(play.battle(), bodyOf(play.battle(), unit.id).id).isEmpty()))
            continue;
        const Engagement* fight = play.before().engagementOf(bodyOf(play.before(), unit.id).id);
        if (fight && play.battle().findEngagement(fight->id))
            play.add(fight->id, state::woundsOfTheFallen(unit.side), wounds);
        play.unset(unit.id, state::woundsThisRound);
    }
}

void forgetEndedCombats(Play& play) {
    using namespace state;
    for (const Unit& unit : Snapshot(play.battle().units))
        for (const QString* key : {&charging.key, &afraid.key, &facing.key, &inContact.key, &woundsThisRound.key,
                                   &ranksBroken.key, &leftSpara.key})
            if (unit.fields.contains(*key) && !play.battle().engagementOf(bodyOf(play.battle(), unit.id).id))
                play.setValue(unit.id, *key, {});
}

QList<Procedure> combatProcedures() {
    return {{.id = procedure::combat,
             .title = msg("Combat"),
             .summary = msg("One round, from the first blow to the pursuit."),
             .rules = {"W30", "W38", "W28", "W29", "W31", "W32", "W7", "W8", "W21", "W22", "W40", "W41", "W42", "W43",
                       "W44", "W45", "W46", "W48"},
             .facts = handfulFacts() + roundFacts() + defeatFacts() << attacksMade,
             .scopes = combatScopes(),
             .inBattle = combat,
             .subject = Subject::Engagement,
             .who = msg("Which combat?"),
             .permit = {.cite = W24, .often = Often::OnceASequence},
             .whenSkipped = [](Play& play) { settleAloud(play, play.engagement()); },
             .ownSlate = true},
            breakTestProcedure()};
}

} // namespace adjutant::wab
