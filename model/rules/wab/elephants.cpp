#include "model/rules/wab/elephants.h"

#include "model/rules/wab/charge.h"
#include "model/rules/wab/handful.h"
#include "model/rules/wab/leadership.h"
#include "model/rules/wab/morale.h"
#include "model/rules/wab/wording.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

const Words tacticName = Words{"name", msg("What is your scare tactic?")}.withDefault({}).hinted(
    msg("Name it for the log, the more outlandish the better: flaming pigs, every trumpet at once…"));
const UnitPicks reached{"reached", msg("Which elephants does it reach?")};
const YesNo scared{"scared", msg("Scared by the enemy's tactic")};
const YesNo calmed = YesNo{"calmed", msg("The stampede is over")}.hinted(msg("Your book says how a stampede ends."));
const Pick obstacle{"meets", msg("What does it run into?")};
const Count stampedeRun{"distance", msg("Distance, in inches"), 0, 999};

bool facesPoorlyTrained(const Battle& battle, const SideId& side) {
    return std::ranges::any_of(battle.units,
                               [&](const Unit& unit) { return unit.side != side && isPoorlyTrained(battle, unit); });
}

bool needsFamiliarity(const Battle& battle, const SideId& side) {
    return hasFamiliarity(battle.option(option::elephantRules)) && hasElephants(battle, battle.enemyOf(side)) &&
           familiarityOf(battle, side) == Familiarity::Unknown;
}

QList<SideId> sidesThat(const Battle& battle, const std::function<bool(const SideId&)>& wanted) {
    QList<SideId> sides;
    for (const Side& side : battle.sides)
        if (wanted(side.id))
            sides.insert(side.id == battle.now.side ? 0 : sides.size(), side.id);
    return sides;
}

void rollFamiliarity(Play& play) {
    const SideId side = play.side().id;
    const Text army = play.battle().nameOf(side);
    play.heading(msg("%1: familiarity with elephants", army));
    if (!play.allow(hasFamiliarity(play.option(option::elephantRules)), W16,
                    msg("These elephant rules have no familiarity roll")))
        return;
    const Familiarity chosen = play.assume(list::familiarity);
    const bool rolled = chosen == Familiarity::Unknown && !hasElephants(play.battle(), side);
    if (!play.allow(!rolled || familiarityOf(play.battle(), side) == Familiarity::Unknown, W16,
                    msg("Its familiarity is settled already")))
        return;
    if (rolled)
        play.row({.who = {.id = side, .note = msg("1: never met them. 2–3: met them once. 4–6: used to them")}});
    const Familiarity settled = settleFamiliarity(play, hasElephants(play.battle(), side), chosen);
    play.set(side, list::familiarity, settled);
    play.announce(Gravity::Notable, msg("%1 and elephants: %2", army, list::familiarity.nameOf(settled)), side);
    if (fearsTheUnknown(play.battle(), side))
        play.instruct(msg("Fear of the unknown: elephants cause terror in all this army's infantry"));
    if (hasScareTactic(play.battle(), side))
        play.instruct(msg("Has a scare tactic"));
    play.detail(list::familiarity.nameOf(settled));
}

bool canScareFrom(const Battle& battle, const Unit& unit) {
    if (unit.get(trait::troops) != Troops::Infantry || isMount(bodyOf(battle, unit.id)))
        return false;
    if (battle.option(option::elephantRules) == Edition::FirstDraft)
        return !battle.engagementOf(bodyOf(battle, unit.id).id);
    return has(unit, trait::standard) || has(unit, trait::musician) || roleOf(unit) == Role::ArmyStandard;
}

std::optional<Bar> barToScare(const Battle& battle, const RecordId& subject) {
    const Side side = battle.side(SideId(subject));
    if (side.get(state::chargeTurn) == battle.now.turn)
        return Bar{W17, msg("The army has declared a charge this turn")};
    if (battle.onTable([&](const Unit& unit) { return unit.side == side.id && canScareFrom(battle, unit); }).isEmpty())
        return Bar{W18, msg("The army has nobody on foot to measure it from")};
    return {};
}

void scareTactic(Play& play) {
    const Battle& battle = play.battle();
    const Side side = play.side();
    play.heading(msg("%1: scare tactic", side));
    QString name;
    const std::optional<int> reach = scareRange(
        play, familiarityOf(battle, side.id), facesPoorlyTrained(battle, side.id), side.get(state::scareTurn) > 0, [&] {
            play.because(W17, msg("The army may neither charge nor march this turn"));
            name = play.ask(tacticName).trimmed();
            play.row({.who = {.id = side.id, .note = msg("Its reach, 3D6\"")}});
        });
    if (!reach)
        return;
    const bool all = battle.option(option::elephantRules) == Edition::FirstDraft;
    const UnitIds herd = unitsInPlay(battle, battle.enemyOf(side.id), [&](const Unit& unit) {
        return isElephant(unit) && isSteady(unit) && (all || isPoorlyTrained(battle, unit));
    });
    const UnitPicks who = reached.labelled(msg("Which elephants are within %1\"?", *reach)).among(battle.choices(herd));
    const UnitIds within = play.ask(who);
    if (!name.isEmpty())
        play.title(msg("%1: scare tactic, “%2”", side, name));
    play.detail(within.isEmpty() ? msg("It reaches %1\", and no elephant", *reach)
                                 : msg("It reaches %1\": %2", *reach, who.describe(who.write(within))));
    play.detail(msg("No charges or marches this turn"));
    play.announce(Gravity::Notable,
                  name.isEmpty() ? msg("%1: scare tactic", side) : msg("%1: scare tactic, “%2”", side, name), side.id);
    play.instruct(within.isEmpty() ? msg("It reaches %1\", and no elephant", *reach)
                                   : msg("To test: %1", who.describe(who.write(within))));
    play.instruct(msg("No charges or marches this turn"));
    play.set(side.id, state::scareTurn, play.turn());
    play.turningPoint();
    for (const UnitId& id : within)
        play.fallsDue(procedure::elephantTest, id, name.isEmpty() ? msg("Scare tactic") : msg("Scare tactic: %1", name),
                      {{scared.key, true}});
}

void elephantTest(Play& play) {
    const Unit elephant = play.unit();
    play.heading(msg("%1: does it stampede?", elephant));
    const bool wasScared = fearsTheUnknown(play.battle(), play.battle().enemyOf(elephant.side)) && play.assume(scared);
    const Nerve nerve = leadershipOf(play, elephant);
    const int ld = nerve.ld;
    if (!elephantStampedes(play, nerve, {elephant.id, elephant.side})) {
        play.announce(Gravity::Routine, plural(1, "%1 holds", "%1 hold", elephant), elephant.id);
        play.title(msg("%1 holds", elephant));
        play.detail(msg("Passed on Ld %1", ld));
        return;
    }
    play.verdict(msg("stampedes"), Tone::Bad);
    play.title(msg("%1 fails its test on Ld %2", elephant, ld));
    startStampede(play, elephant.id);
    if (wasScared)
        overcomeFear(play, play.battle().enemyOf(elephant.side));
}

QString askObstacle(Play& play, const UnitIds& passed) {
    const Battle& battle = play.battle();
    const UnitIds units = unitsInPlay(battle, {}, [&](const Unit& unit) { return !passed.contains(unit.id); });
    return play.ask(obstacle.labelled(passed.size() > 1 ? msg("What does it run into next?") : obstacle.label)
                        .among(openGround() + battle.choices(units))
                        .withDefault(nothing));
}

/// Its attacks on a friend.
void trample(Play& play, const Unit& elephant, const Unit& victim) {
    const auto scope = play.scope("trample");
    Targets targets;
    const Aim aim = addTargets(play, targets, victim, Peril::Blows);
    Handful handful{.who = {.id = elephant.id, .note = msg("tramples its friends")},
                    .against = {victim.id},
                    .side = elephant.side,
                    .aim = isElephant(victim) ? aim : Aim::onlyAt(aim.at(Part::Body)),
                    .blow = {.ws = statOf(play, elephant, stat::ws),
                             .strength = statOf(play, elephant, stat::s),
                             .duel = duelOf(play.battle(), elephant, victim)},
                    .dice = statOf(play, elephant, stat::a)};
    handful.hitOn = toHit(play, handful.blow, statOf(play, victim, stat::ws));
    if (strikeHome(play, handful, targets) == 0)
        play.instruct(msg("No losses"));
}

void stampede(Play& play) {
    const Unit elephant = play.unit();
    play.heading(msg("%1: stampede", elephant));
    if (play.assume(calmed.labelled(msg("%1: %2", elephant.tag, calmed.label)))) {
        play.because(W35.as(Origin::Book), calmed.hint);
        play.title(msg("%1: the stampede is over", elephant));
        endStampede(play, elephant);
        return;
    }
    // Its end may be called at any time, so only the run is limited.
    if (hasActed(play.battle(), elephant.id, procedure::stampede, Often::OnceASequence) && !play.isCorrecting() &&
        !play.allow(false, W35, msg("That has been done already this turn")))
        return;
    markActed(play, elephant.id, procedure::stampede);
    play.because(W35, msg("It runs in a random direction, by your scatter die, and attacks friend or foe"));
    const int dice = figureOf(play, chart::flight, "stampede-dice");
    play.row({.who = {.id = elephant.id, .note = msg("Turn it by the scatter die. It runs %1D6\"", dice)}});
    const int run = play.report(stampedeRun, play.roll(Dice::sum("run", msg("Stampede"), dice)));
    play.title(msg("%1 stampedes %2\"", elephant, run));
    play.announce(Gravity::Grave, msg("%1 stampedes %2\"", elephant, run), elephant.id);
    play.give(elephant.id, stampeding);
    withdraw(play, elephant.id);
    UnitIds passed{elephant.id};
    for (Meeting meeting = Meeting::PassesThrough; meeting == Meeting::PassesThrough;) {
        std::optional<Ruling::Scope> further;
        if (passed.size() > 1)
            further.emplace(play, "past-" + passed.last());
        const UnitId met(askObstacle(play, passed));
        if (met == tableEdge) {
            play.detail(msg("It leaves the table"));
            leaveTable(play, elephant);
        }
        if (met == nothing || met == tableEdge)
            return;
        passed << met;
        play.detail(msg("It runs into %1", play.unit(met)));
        play.instruct(msg("It runs into %1", play.unit(met)));
        meeting = receiveCharge(play, play.unit(), play.unit(met), Edge::Front);
        if (meeting == Meeting::Contact && play.unit(met).side == elephant.side)
            trample(play, play.unit(), play.unit(met));
    }
}

Procedure forElephant(Procedure procedure, bool stampedes) {
    const auto fits = [stampedes](const Unit& unit) { return isElephant(unit) && unit.is(stampeding) == stampedes; };
    procedure.subject = Subject::Unit;
    procedure.who = msg("Which elephant?");
    procedure.subjects = among([fits](const Battle& battle) { return battle.onTable(fits); });
    procedure.permit.bar = forUnits([stampedes](const Battle& /*battle*/, const Unit& unit) -> std::optional<Bar> {
        if (!isElephant(unit))
            return Bar{W35, msg("%1: not an elephant", unit)};
        return unit.is(stampeding) && !stampedes ? std::optional(Bar{W35, msg("%1: already running", unit)})
                                                 : std::nullopt;
    });
    procedure.stillDue = [fits](const Battle& battle, const Due& owed) {
        return battle.unit(UnitId(owed.subject)).onTable() && fits(battle.unit(UnitId(owed.subject)));
    };
    return procedure;
}

} // namespace

void callForFamiliarity(Play& play) {
    for (const SideId& side : sidesThat(play.battle(), std::bind_front(needsFamiliarity, std::cref(play.battle()))))
        play.fallsDue(procedure::familiarity, side, msg("The enemy has elephants"));
}

void startStampede(Play& play, const UnitId& elephant) {
    if (!play.unit(elephant).is(stampeding)) {
        play.detail(msg("%1 stampedes", play.unit(elephant)));
        play.turningPoint();
    }
    play.announce(Gravity::Grave, plural(1, "%1 stampedes", "%1 stampede", play.unit(elephant)), elephant);
    play.instruct(msg("Turn the elephant by the scatter die. It runs in its next compulsory moves"));
    play.give(elephant, stampeding);
    withdraw(play, elephant);
}

void endStampede(Play& play, const Unit& elephant) {
    play.clear(elephant.id, stampeding);
    play.announce(Gravity::Notable, msg("%1: the stampede is over", elephant), elephant.id);
}

bool isScared(const Battle& battle, const UnitId& elephant) {
    return std::ranges::any_of(battle.dues, [&](const Due& owed) {
        return owed.procedure == procedure::elephantTest && owed.subject == elephant && scared.in(owed.facts);
    });
}

QList<Alternative> openGround() {
    return {{nothing, msg("Nothing")}, {tableEdge, msg("The table's edge")}};
}

void overcomeFear(Play& play, const SideId& side) {
    if (!fearsTheUnknown(play.battle(), side))
        return;
    const Text news = msg("%1: fear of the unknown is over", play.battle().nameOf(side));
    play.because(W19, news);
    play.detail(news);
    play.instruct(news);
    play.set(side, state::fearOvercome, true);
    play.turningPoint();
}

bool hasScareTactic(const Battle& battle, const SideId& side) {
    return hasElephants(battle, battle.enemyOf(side)) &&
           hasScareTactic(battle.option(option::elephantRules), familiarityOf(battle, side),
                          facesPoorlyTrained(battle, side));
}

bool isWatchingScare(const Battle& battle, const SideId& side) {
    return battle.side(side).get(state::scareTurn) == battle.now.turn;
}

QList<Procedure> elephantProcedures() {
    const auto mayScare = [](const Battle& battle) {
        return sidesThat(battle, [&](const SideId& side) {
            return hasScareTactic(battle, side) && battle.side(side).get(state::scareTurn) == 0;
        });
    };
    const auto mayRoll = [](const Battle& battle) {
        return sidesThat(battle, [&](const SideId& side) {
            return hasFamiliarity(battle.option(option::elephantRules)) && !hasElephants(battle, side) &&
                   hasElephants(battle, battle.enemyOf(side));
        });
    };
    const QList<FactScope> meeting = reactionScopes() + within("trample", keysOf(handfulFacts()), handfulScopes());
    return {{.id = procedure::familiarity,
             .facts = {list::familiarity},
             .inBattle = rollFamiliarity,
             .subject = Subject::Side,
             .who = msg("Which army?"),
             .subjects = among(mayRoll),
             .phases = {phase::deployment},
             .stillDue = [](const Battle& battle,
                            const Due& owed) { return needsFamiliarity(battle, SideId(owed.subject)); }},
            {.id = ProcedureId("wab.scare-tactic"),
             .facts = {tacticName, reached},
             .inBattle = scareTactic,
             .subject = Subject::Side,
             .who = msg("Which army?"),
             .subjects = among(mayScare),
             .permit = {.cite = W17, .phases = {phase::start, phase::charges}, .ownTurn = true, .bar = barToScare},
             .phases = {phase::charges},
             .offered = [mayScare](const Battle& battle) { return mayScare(battle).contains(battle.now.side); }},
            forElephant({.id = procedure::elephantTest,
                         .facts = {scared, stat::ld},
                         .scopes = profileScopes(),
                         .inBattle = elephantTest,
                         .slateTitle = msg("Elephant tests")},
                        false),
            forElephant({.id = procedure::stampede,
                         .title = msg("Stampede"),
                         .summary = msg("Where a stampeding elephant runs, and what it meets."),
                         .rules = {"W35", "W2"},
                         .facts = reactionFacts() << calmed << obstacle,
                         .scopes = meeting + within("past-{unit}", keysOf(reactionFacts() << obstacle), meeting),
                         .inBattle = stampede,
                         .ownSlate = true},
                        true)};
}

} // namespace adjutant::wab
