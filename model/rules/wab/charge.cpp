// A charge, from its declaration to contact or flight.
#include "model/rules/wab/flows.h"
#include "model/rules/wab/wounds.h"

namespace adjutant::wab {
namespace {

enum class Reaction : std::uint8_t { Hold, StandAndShoot, Flee, FireAndFlee, Countercharge, Lanes };
enum class Nerve : std::uint8_t { Steady, Afraid, Flees };

const UnitPick chargeTarget{"target", msg("Whom do they charge?")};
const Choice<Reaction> reaction{"reaction",
                                msg("Reaction"),
                                {{"hold", msg("Hold##reaction")},
                                 {"stand-and-shoot", msg("Stand and shoot")},
                                 {"flee", msg("Flee")},
                                 {"fire-and-flee", msg("Fire and flee")},
                                 {"countercharge", msg("Countercharge")},
                                 {"lanes", msg("Open lanes")}}};
const YesNo outnumbered{"outnumbered", msg("Outnumbered by the charger")};
const YesNo caught{"caught", msg("Do the chargers catch them?")};

bool isCavalry(const Unit& unit) {
    return unit.get(trait::troops) == Troops::Cavalry;
}

std::optional<Threat> threatOf(const Unit& charger) {
    if (isElephant(charger))
        return Threat::Elephant;
    return has(charger, trait::scythed) ? std::optional(Threat::ScythedChariot) : std::nullopt;
}

bool passes(Play& play, const Unit& unit, const QString& key, const Text& name) {
    const auto scope = play.scope(key);

    const int ld = leadershipOf(play, unit);
    const bool passed = leadershipTest(play, name, ld, unit.side);
    play.detail(msg("%1: %2", name, passed ? msg("passes") : msg("fails")));
    return passed;
}

Nerve faceElephant(Play& play, const Unit& elephant, const Unit& target) {
    const Bearing bearing = bearingOf(play.battle(), target);
    if (bearing.psychology() != Psychology::None)
        play.stage(
            msg("%1: %2", target, bearing.psychology() == Psychology::Terror ? msg("Terror test") : msg("Fear test")));
    const Psychology psychology = facingElephants(play, bearing);
    if (psychology == Psychology::None)
        return Nerve::Steady;
    if (psychology == Psychology::Terror)
        return passes(play, target, "terror", msg("Terror test")) ? Nerve::Steady : Nerve::Flees;
    if (passes(play, target, "fear", msg("Fear test")))
        return Nerve::Steady;
    play.because(W27, msg("After a failed fear test they flee if outnumbered, and otherwise hit only on 6"));
    return play.assume(outnumbered.withDefault(elephant.strength() > target.strength())) ? Nerve::Flees : Nerve::Afraid;
}

/// Every reaction, with the reason against each that is closed.
Choice<Reaction> reactionsOf(Play& play, const Unit& charger, const Unit& target, Facing facing, Nerve nerve) {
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
    const Text barred = nerve == Nerve::Afraid ? msg("They failed their fear test")
                                               : lanesBarred(play, *threat, bearing, facing == Facing::Front).second;
    close(!barred.isEmpty(), {Reaction::Lanes}, barred);
    const Reaction otherwise = mustFlee ? Reaction::Flee : Reaction::Hold;
    return open.withDefault(barred.isEmpty() ? Reaction::Lanes : otherwise);
}

Reaction askReaction(Play& play, const Unit& charger, const Unit& target, Facing facing, Nerve nerve) {
    if (nerve == Nerve::Flees || target.is(fleeing))
        return Reaction::Flee;
    if (play.battle().engagementOf(target.id) || target.is(stampeding)) {
        play.because(W26, msg("A unit that is fighting or stampeding has no reaction"));
        return Reaction::Hold;
    }
    const Choice<Reaction> open = reactionsOf(play, charger, target, facing, nerve);
    const Reaction chosen = play.ask(open);
    const Text closed = open.alternatives[static_cast<int>(chosen)].closedBecause;
    const Cite cite =
        chosen == Reaction::Lanes
            ? lanesBarred(play, *threatOf(charger), bearingOf(play.battle(), target), facing == Facing::Front).first
            : W26;
    return closed.isEmpty() || play.allow(false, cite, closed) ? chosen : open.read(open.fallback);
}

void fleeFrom(Play& play, const Unit& charger, const Unit& target, int diceFewer) {
    takeFlight(play, target.id);
    if (isElephant(target))
        return;
    const int run = rollRun(play, target, "flight", msg("Flight"), diceFewer);
    play.detail(msg("Flight of %1\"", run));
    if (play.unit(charger.id).onTable() &&
        play.ask(caught.hinted(msg("They flee %1\". A charge is a double move.", run))))
        runDown(play, target.id);
}

void joinCombat(Play& play, const Unit& charger, const Unit& target, Facing facing) {
    const Battle& battle = play.battle();
    const bool wasFighting = battle.engagementOf(target.id) != nullptr;
    withdraw(play, charger.id);
    touch(play, charger.id, target.id, static_cast<Edge>(facing), Listed::Last);
    if (!wasFighting)
        play.set(target.id, state::opponent, charger.id);
    play.set(charger.id, state::opponent, target.id);
    play.set(charger.id, state::facing, facing);
    play.set(charger.id, state::charging, true);
    if (wasFighting && facing != Facing::Front)
        callForPanic(play, target.id, msg("Charged in flank or rear while fighting"));
    if (battle.now.phase == phase::combat)
        play.fallsDue(due::combat, battle.engagementOf(target.id)->id, {});
}

bool mayDeclare(Play& play, const Unit& charger) {
    return play.allow(!isWatchingScare(play.battle(), charger.side), W17,
                      msg("An army declares no charge in the turn of its scare tactic")) &&
           play.allow(isSteady(charger) && !play.battle().engagementOf(charger.id), W26,
                      msg("%1: fleeing or in combat", charger));
}

bool daresCharge(Play& play, const Unit& charger, const Unit& target, Facing facing) {
    const Bearing bearing = bearingOf(play.battle(), charger);
    if (!play.allow(!bearing.cavalry || !isElephant(target), W1,
                    msg("Cavalry and chariots cannot charge an elephant")) ||
        !play.allow(!isCavalry(charger) || facing != Facing::Front || !isPhalanx(play, target), W34,
                    msg("Cavalry cannot charge the front of a phalanx")))
        return false;
    if (!isElephant(target) || isElephant(charger) || facingElephants(play, bearing) == Psychology::None)
        return true;

    play.heading(msg("%1: charge against %2", charger, target), msg("%1: %2", charger, msg("Fear test")));
    play.because(W27, msg("Troops that fear an elephant must pass a fear test to charge it"));
    if (passes(play, charger, "dare", msg("Fear test")))
        return true;
    play.title(msg("%1: no charge against %2", charger, target));
    return false;
}

void charge(Play& play) {
    const Battle& battle = play.battle();
    const Unit charger = play.unit();
    play.heading(msg("%1: charge", charger));
    if (!mayDeclare(play, charger))
        return;
    const UnitIds enemies =
        battle.likelyFirst(unitsInPlay(battle, battle.enemyOf(charger.side)),
                           [&](const Unit& unit) { return unit.id == charger.get(field::lastTarget); });
    const Unit target = play.unit(play.ask(chargeTarget.among(battle.choices(enemies))));
    play.heading(msg("%1: charge against %2", charger, target));
    // A target that is fighting has no reaction to stop at, and is seldom charged from the front.
    const Choice<Facing> where = state::facing.labelled(msg("Side charged"));
    const Facing facing =
        battle.engagementOf(target.id) ? play.ask(where.labelled(msg("Where is it charged?"))) : play.assume(where);
    if (!daresCharge(play, charger, target, facing))
        return;
    play.set(charger.side, state::chargeTurn, play.turn());
    if (receiveCharge(play, charger, target, facing) == Meeting::Contact)
        play.detail(facing == Facing::Front ? msg("In contact") : msg("In contact: %1", where.nameOf(facing)));
}

void fallShort(Play& play) {
    play.title(msg("%1: the charge falls short", play.unit()));
    withdraw(play, play.unit().id);
}

} // namespace

Meeting receiveCharge(Play& play, const Unit& charger, const Unit& target, Facing facing) {
    play.stage(msg("%1: reaction", target));
    const bool tests = isElephant(charger) && !isElephant(target) && isSteady(target);
    const Nerve nerve = tests ? faceElephant(play, charger, target) : Nerve::Steady;

    const Reaction chosen = askReaction(play, charger, target, facing, nerve);
    if (chosen == Reaction::Lanes) {
        const auto scope = play.scope("lanes");
        play.stage(msg("%1: %2", target, reaction.nameOf(chosen)));
        const int ld = leadershipOf(play, target);
        const bool opened = opensLanes(play, *threatOf(charger), ld, target.side);
        play.detail(opened ? msg("Lanes open, and it passes through") : msg("The lanes fail to open"));
        if (opened)
            return Meeting::PassesThrough;
    } else if (chosen == Reaction::StandAndShoot || chosen == Reaction::FireAndFlee) {
        const auto scope = play.scope("shoot");
        play.stage(reaction.nameOf(chosen));
        play.detail(reaction.nameOf(chosen));
        shoot(play, target, charger, true);
    }
    if (chosen == Reaction::Flee || chosen == Reaction::FireAndFlee) {
        fleeFrom(play, charger, target, chosen == Reaction::FireAndFlee ? 1 : 0);
        return Meeting::NoContact;
    }
    if (!play.unit(charger.id).onTable())
        return Meeting::NoContact;
    if (charger.side != target.side)
        joinCombat(play, charger, target, facing);
    if (nerve == Nerve::Afraid)
        play.set(target.id, state::afraid, true);
    if (chosen == Reaction::Countercharge) {
        play.set(target.id, state::charging, true);
        play.detail(reaction.nameOf(chosen));
    }
    return Meeting::Contact;
}

QList<Question> reactionFacts() {
    return QList<Question>{reaction, outnumbered, caught} + shootingFacts() + moraleFacts();
}

QList<FactScope> reactionScopes() {
    QList<FactScope> scopes = profileScopes() + within("shoot", keysOf(shootingFacts()), woundScopes());
    for (const char* test : {"dare", "fear", "terror", "lanes"})
        scopes << within(test, keysOf(moraleFacts()), profileScopes());
    return scopes;
}

QList<Procedure> chargeProcedures() {
    return {{.id = ProcedureId("wab.charge"),
             .title = msg("Charge"),
             .summary = msg("Fear, reactions, lanes and flight."),
             .rules = {"W26", "W27", "W1", "W2", "W3", "W4", "W34"},
             .facts = QList<Question>{chargeTarget, state::facing} + reactionFacts(),
             .scopes = reactionScopes(),
             .inBattle = charge,
             .subject = Subject::Unit,
             .who = msg("Who charges?"),
             .subjects = among([](const Battle& battle) {
                 return likelyToAct(battle, {}, [&](const Unit& unit) {
                     return isSteady(unit) && !isCharacter(unit) && !battle.engagementOf(unit.id);
                 });
             }),
             .phases = {phase::charges, phase::combat},
             .repeats = true},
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
             .phases = {phase::chargers}}};
}

} // namespace adjutant::wab
