#include "model/rules/wab/charge.h"

#include "model/battle/aim.h"
#include "model/rules/wab/close_combat.h"
#include "model/rules/wab/elephants.h"
#include "model/rules/wab/flanks.h"
#include "model/rules/wab/handful.h"
#include "model/rules/wab/leadership.h"
#include "model/rules/wab/morale.h"
#include "model/rules/wab/shooting.h"
#include "model/rules/wab/wording.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

enum class Reaction : std::uint8_t { Hold, StandAndShoot, Flee, FireAndFlee, Countercharge, Lanes };
enum class Mettle : std::uint8_t { Steady, Afraid, Flees };

const UnitPick chargeTarget{targetKey, msg("Whom do they charge?")};
const Choice<Reaction> reaction{"reaction",
                                msg("Reaction"),
                                {{"hold", msg("Hold##reaction")},
                                 {"stand-and-shoot", msg("Stand and shoot")},
                                 {"flee", msg("Flee")},
                                 {"fire-and-flee", msg("Fire and flee")},
                                 {"countercharge", msg("Countercharge")},
                                 {"lanes", msg("Open lanes")}}};
const Choice<Edge> sideCharged = edgeFact().keyed("facing").labelled(msg("Side charged"));
const YesNo outnumbered{"outnumbered", msg("Outnumbered by the charger")};
const YesNo caught{"caught", msg("Do the chargers catch them?")};

std::optional<Threat> threatOf(const Unit& charger) {
    if (isElephant(charger))
        return Threat::Elephant;
    return has(charger, trait::scythed) ? std::optional(Threat::ScythedChariot) : std::nullopt;
}

bool passes(Play& play, const Unit& unit, const QString& key, const Text& name) {
    const auto scope = play.scope(key);
    const bool passed = passesTest(play, unit, name);
    play.detail(msg("%1: %2", name, passed ? msg("passes") : msg("fails")));
    return passed;
}

/// Horse that cannot stand, and have no other way to leave than plain flight, flee whatever their test says.
bool canOnlyFlee(Play& play, const Unit& target, Edge edge) {
    const Bearing bearing = bearingOf(play.battle(), target);
    return !bearing.mayStand() && target.get(trait::missile) == Missile::None && !has(target, trait::feignedFlight) &&
           !play.battle().engagementOf(target.id) &&
           !lanesBarred(play, Threat::Elephant, bearing, edge == Edge::Front).second.isEmpty();
}

Mettle faceElephant(Play& play, const Unit& elephant, const Unit& target) {
    const Bearing bearing = bearingOf(play.battle(), target);
    const Psychology psychology = facingElephants(play, bearing);
    if (psychology == Psychology::None)
        return Mettle::Steady;
    if (psychology == Psychology::Terror)
        return passes(play, target, "terror", msg("Terror test")) ? Mettle::Steady : Mettle::Flees;
    if (passes(play, target, "fear", msg("Fear test")))
        return Mettle::Steady;
    play.because(W27, msg("After a failed fear test they flee if outnumbered, and otherwise hit only on 6"));
    return play.assume(outnumbered.withDefault(elephant.strength() > target.strength())) ? Mettle::Flees
                                                                                         : Mettle::Afraid;
}

/// Every reaction, with the reason against each that is closed.
Choice<Reaction> reactionsOf(Play& play, const Unit& charger, const Unit& target, Edge edge, Mettle mettle) {
    const Bearing bearing = bearingOf(play.battle(), target);
    Choice<Reaction> open = reaction.labelled(msg("%1: which reaction?", target));
    const auto close = [&](bool barred, std::initializer_list<Reaction> reactions, const Text& why) {
        for (const Reaction each : barred ? reactions : std::initializer_list<Reaction>())
            open = open.closing(each, why);
    };
    const bool mustFlee = isElephant(charger) && !bearing.mayStand();
    close(!isCavalry(charger) || !isCavalry(target), {Reaction::Countercharge}, msg("Only cavalry against cavalry"));
    close(mustFlee, {Reaction::Hold, Reaction::StandAndShoot}, msg("Cavalry cannot stand against an elephant"));
    close(target.get(trait::missile) == Missile::None, {Reaction::StandAndShoot, Reaction::FireAndFlee},
          msg("They have no missiles"));
    open.alternatives[static_cast<int>(Reaction::StandAndShoot)].hint =
        msg("If the charger starts beyond half its charge");
    open.alternatives[static_cast<int>(Reaction::FireAndFlee)].hint = msg("They flee with one die fewer");
    const std::optional<Threat> threat = threatOf(charger);
    if (!threat) {
        open.alternatives.removeLast();
        return open.withDefault(Reaction::Hold);
    }
    const Text barred = mettle == Mettle::Afraid ? msg("They failed their fear test")
                                                 : lanesBarred(play, *threat, bearing, edge == Edge::Front).second;
    close(!barred.isEmpty(), {Reaction::Lanes}, barred);
    const Reaction otherwise = mustFlee ? Reaction::Flee : Reaction::Hold;
    return open.withDefault(barred.isEmpty() ? Reaction::Lanes : otherwise);
}

Reaction askReaction(Play& play, const Unit& charger, const Unit& target, Edge edge, Mettle mettle) {
    if (mettle == Mettle::Flees || target.is(fleeing))
        return Reaction::Flee;
    if (play.battle().engagementOf(target.id) || target.is(stampeding)) {
        play.because(W26, msg("A unit that is fighting or stampeding has no reaction"));
        return Reaction::Hold;
    }
    const Choice<Reaction> open = reactionsOf(play, charger, target, edge, mettle);
    // Troops usually hold, but against an elephant or scythes the choice is a real one.
    const bool usual = !isElephant(charger) && open.read(open.fallback) == Reaction::Hold;
    const auto isOpen = [](const Alternative& each) { return each.closedBecause.isEmpty(); };
    if (!usual)
        play.row(std::ranges::count_if(open.alternatives, isOpen) == 1
                     ? Row{.who = {.id = target.id, .note = open.alternatives.first().closedBecause},
                           .result = msg("must flee")}
                     : Row{.who = {target.id}});
    const Reaction chosen = usual ? play.assume(open) : play.ask(open);
    const Text closed = open.alternatives[static_cast<int>(chosen)].closedBecause;
    const Cite cite =
        chosen == Reaction::Lanes
            ? lanesBarred(play, *threatOf(charger), bearingOf(play.battle(), target), edge == Edge::Front).first
            : W26;
    return closed.isEmpty() || play.allow(false, cite, closed) ? chosen : open.read(open.fallback);
}

void joinCombat(Play& play, const Unit& charger, const Unit& target, Edge edge) {
    const Battle& battle = play.battle();
    const bool pinned = isLongEngaged(battle, target);
    chargeHome(play, charger.id, target.id, edge);
    if (pinned && edge != Edge::Front && canOutflank(battle, play.unit(charger.id))) {
        play.because(W33,
                     fromAnotherEdition(msg("Panic at a charge in flank or rear needs a fight from an earlier turn")));
        callForPanic(play, target.id, Alarm::Outflanked);
    }
    if (battle.now.phase == phase::combat)
        callForRound(play, EngagementId(battle.engagementOf(target.id)->id));
}

Meeting fleeFrom(Play& play, const Unit& charger, const Unit& target, int diceFewer, bool feigned) {
    if (feigned) {
        play.because(W44, msg("Feigned flight ends in a rally, and they may not charge in their next turn"));
        play.announce(Gravity::Notable, msg("%1 feign flight", target), target.id);
        play.set(target.id, state::restsOnTurn, nextTurnOf(play.battle(), target.side));
    } else {
        takeFlight(play, target.id);
    }
    if (isElephant(target))
        return Meeting::NoContact;
    const int run = rollRun(play, target, {"flight", msg("Flight"), diceFewer});
    play.detail(msg("Flight of %1\"", run));
    play.instruct(feigned ? msg("Move %1 %2\" and rally them", target, run) : msg("Move %1 %2\"", target, run));
    if (!play.unit(charger.id).onTable())
        return Meeting::NoContact;
    play.row({.who = {charger.id}});
    if (!play.ask(caught.hinted(msg("They flee %1\". A charge is a double move.", run))))
        return Meeting::NoContact;
    if (feigned)
        return Meeting::Contact;
    runDown(play, target.id);
    return Meeting::NoContact;
}

bool opensLanesFor(Play& play, const Unit& charger, const Unit& target) {
    const auto scope = play.scope("lanes");
    const bool opened = opensLanes(play, threatOf(charger).value_or(Threat::Elephant), leadershipOf(play, target),
                                   {target.id, target.side});
    play.detail(opened ? msg("Lanes open, and it passes through") : msg("The lanes fail to open"));
    play.announce(Gravity::Notable, opened ? msg("%1 open lanes", target) : msg("%1 fail to open lanes", target),
                  target.id);
    if (opened)
        play.instruct(msg("%1 passes through", charger));
    return opened;
}

bool daresCharge(Play& play, const Unit& charger, const Unit& target) {
    if (!isElephant(target) || isElephant(charger))
        return true;
    const Psychology psychology = facingElephants(play, bearingOf(play.battle(), charger));
    if (psychology == Psychology::None)
        return true;
    const bool terror = psychology == Psychology::Terror;
    const Text test = terror ? msg("Terror test") : msg("Fear test");
    if (terror)
        play.because(W47, msg("Charging a cause of terror is tested too"));
    else
        play.because(W27, msg("Troops that fear an elephant must pass a fear test to charge it"));
    if (passes(play, charger, "dare", test))
        return true;
    play.title(msg("%1: no charge against %2", charger, target));
    play.announce(Gravity::Notable,
                  plural(heads(charger), "%1 dares not charge %2", "%1 dare not charge %2", charger, target),
                  charger.id);
    if (terror)
        loseNerve(play, charger, test);
    return false;
}

void charge(Play& play) {
    const Battle& battle = play.battle();
    const Unit charger = play.unit();
    play.heading(msg("%1: charge", charger));
    const UnitIds enemies =
        battle.likelyFirst(unitsInPlay(battle, battle.enemyOf(charger.side)),
                           [&](const Unit& unit) { return unit.id == charger.get(field::lastTarget); });
    const Unit target = play.unit(play.assume(chargeTarget.among(battle.choices(enemies))));
    const int reach = 2 * (charger.get(stat::m) - burdenOf(battle.charts, charger));
    play.heading(msg("%1: charge against %2", charger, target),
                 reach > 0 ? msg("A charge reaches %1\"", reach) : Text());
    const Edge edge = play.assume(sideCharged);
    if (!play.allow(!bearingOf(battle, charger).cavalry || !isElephant(target), W1,
                    msg("Cavalry and chariots cannot charge an elephant")) ||
        !play.allow(!isCavalry(charger) || edge != Edge::Front || !isPhalanx(play, target), W34,
                    msg("Cavalry cannot charge the front of a phalanx")))
        return;
    if (battle.now.side == charger.side)
        play.set(charger.side, state::chargeTurn, play.turn());
    if (!daresCharge(play, charger, target))
        return;
    if (receiveCharge(play, charger, target, edge) != Meeting::Contact)
        return;
    play.announce(Gravity::Routine, plural(heads(charger), "%1 charges %2", "%1 charge %2", charger, target),
                  charger.id);
    const Text contact = edge == Edge::Front ? msg("In contact") : msg("In contact: %1", sideCharged.nameOf(edge));
    play.detail(contact);
    play.instruct(edge == Edge::Front ? msg("Move into contact, if it reaches")
                  : isFlank(edge)     ? msg("Move onto the flank, if it reaches")
                                      : msg("Move onto the rear, if it reaches"));
}

void fallShort(Play& play) {
    const Unit charger = play.unit();
    const UnitIds targets = enemiesTouching(play.battle(), charger.id);
    play.title(msg("%1: the charge falls short", charger));
    play.announce(Gravity::Notable, msg("%1: the charge falls short", charger), charger.id);
    withdraw(play, charger.id);
    for (const UnitId& id : targets) {
        if (!isOutflanked(play.battle(), play.unit(id)))
            callOffPanic(play, id, Alarm::Outflanked);
        if (!touchesElephant(play.battle(), play.unit(id)))
            play.unset(id, state::afraid);
    }
}

std::optional<Bar> barToFallingShort(const Battle& /*battle*/, const Unit& unit) {
    return unit.get(state::charging) ? std::nullopt : std::optional(Bar{W26, msg("%1: not charging", unit)});
}

QList<OrderWord> chargeWords() {
    const auto word = [](const Text& spellings, Reaction chosen) {
        return OrderWord{spellings, {{reaction.key, reaction.write(chosen)}}};
    };
    return edgeWords(sideCharged.key) + shootingWords("shoot/") +
           QList{word(msg("holds, hold##quick entry"), Reaction::Hold),
                 word(msg("shoots, stand and shoot##quick entry"), Reaction::StandAndShoot),
                 word(msg("flees, flee##quick entry"), Reaction::Flee),
                 word(msg("fire flee, fire and flee##quick entry"), Reaction::FireAndFlee),
                 word(msg("counter, countercharge##quick entry"), Reaction::Countercharge),
                 word(msg("lanes##quick entry"), Reaction::Lanes),
                 OrderWord{msg("caught##quick entry"), {{caught.key, true}}}};
}

} // namespace

std::optional<Bar> barToCharge(const Battle& battle, const Unit& unit) {
    if (isWatchingScare(battle, unit.side))
        return Bar{W17, msg("An army declares no charge in the turn of its scare tactic")};
    if (const Unit* host = hostOf(battle, unit))
        return Bar{W8, msg("%1 charges only with %2", unit, *host)};
    if (const std::optional<Bar> busy = barUnlessFree(battle, unit, W26))
        return busy;
    if (unit.get(state::restsOnTurn) == battle.now.turn)
        return Bar{W44, msg("%1: no charge in the turn after falling back or leaving the table", unit)};
    return barOutOfTurn(battle, unit, W24);
}

Meeting receiveCharge(Play& play, const Unit& charger, const Unit& target, Edge edge) {
    const bool tests = isElephant(charger) && !isElephant(target) && isSteady(target);
    const bool isMoot = tests && play.isAhead() && canOnlyFlee(play, target, edge);
    const Mettle mettle = tests && !isMoot ? faceElephant(play, charger, target) : Mettle::Steady;
    const Reaction chosen = askReaction(play, charger, target, edge, mettle);
    if (chosen == Reaction::Lanes && opensLanesFor(play, charger, target))
        return Meeting::PassesThrough;
    if (chosen == Reaction::StandAndShoot || chosen == Reaction::FireAndFlee) {
        const auto scope = play.scope("shoot");
        play.detail(reaction.nameOf(chosen));
        shoot(play, target, charger, true);
    }
    if (chosen == Reaction::Flee || chosen == Reaction::FireAndFlee) {
        const bool feigned = has(target, trait::feignedFlight) && mettle != Mettle::Flees && isSteady(target);
        if (fleeFrom(play, charger, target, chosen == Reaction::FireAndFlee ? 1 : 0, feigned) == Meeting::NoContact)
            return Meeting::NoContact;
    }
    if (!play.unit(charger.id).onTable())
        return Meeting::NoContact;
    if (charger.side != target.side)
        joinCombat(play, charger, target, edge);
    if (mettle == Mettle::Afraid) {
        play.set(target.id, state::afraid, true);
        play.announce(Gravity::Notable, msg("%1: afraid, and hitting only on 6", target), target.id);
    }
    if (chosen == Reaction::Countercharge) {
        play.set(target.id, state::charging, true);
        play.detail(reaction.nameOf(chosen));
        play.instruct(plural(heads(target), "%1 countercharges", "%1 countercharge", target));
    }
    return Meeting::Contact;
}

QList<Question> reactionFacts() {
    return QList<Question>{reaction, outnumbered, caught} + shootingFacts() + leadershipFacts();
}

QList<FactScope> reactionScopes() {
    QList<FactScope> scopes = profileScopes() + within("shoot", keysOf(shootingFacts()), handfulScopes());
    for (const char* test : {"dare", "fear", "terror", "lanes"})
        scopes << within(test, keysOf(leadershipFacts()), profileScopes());
    return scopes;
}

QList<Procedure> chargeProcedures() {
    return {{.id = procedure::charge,
             .title = msg("Charge"),
             .summary = msg("Fear, reactions, lanes and flight."),
             .rules = {"W26", "W27", "W1", "W2", "W3", "W4", "W34", "W44", "W47"},
             .facts = QList<Question>{chargeTarget, sideCharged} + reactionFacts(),
             .scopes = reactionScopes(),
             .inBattle = charge,
             .subject = Subject::Unit,
             .who = msg("Who charges?"),
             .subjects = among([](const Battle& battle) { return likelyToAct(battle, {}, std::not_fn(isCharacter)); }),
             .permit = {.cite = W26, .often = Often::OnceASequence, .bar = forUnits(barToCharge)},
             .phases = {phase::charges, phase::combat},
             .alwaysAsksWho = true,
             .attack = {.kind = Attack::Kind::Contact, .phases = {phase::start, phase::charges, phase::combat}},
             .words = chargeWords()},
            {.id = ProcedureId("wab.charge-falls-short"),
             .title = msg("A charge falls short"),
             .summary = msg("The chargers do not reach their target."),
             .rules = {"W26"},
             .inBattle = fallShort,
             .subject = Subject::Unit,
             .who = msg("Whose charge?"),
             .subjects = among([](const Battle& battle) {
                 return battle.onTable([](const Unit& unit) { return unit.get(state::charging); });
             }),
             .permit = {.bar = forUnits(barToFallingShort)},
             .phases = {phase::chargers}}};
}

} // namespace adjutant::wab
