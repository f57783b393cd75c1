// Elephants in a battle: familiarity, the scare tactic, their tests and their stampedes.
#include "model/rules/wab/flows.h"
#include "model/rules/wab/wounds.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

const QString nothing = "nothing";
const QString tableEdge = "table-edge";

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

void familiarity(Play& play) {
    const SideId side = play.side().id;
    const Text army = play.battle().nameOf(side);
    play.heading(msg("%1: familiarity with elephants", army));
    if (!play.allow(hasFamiliarity(play.option(option::elephantRules)), W16,
                    msg("These elephant rules have no familiarity roll")))
        return;
    const Familiarity settled =
        settleFamiliarity(play, hasElephants(play.battle(), side), play.assume(list::familiarity));
    play.set(side, list::familiarity, settled);
    play.detail(list::familiarity.nameOf(settled));
}

bool canScareFrom(const Battle& battle, const Unit& unit) {
    if (unit.get(trait::troops) != Troops::Infantry)
        return false;
    if (battle.option(option::elephantRules) == Edition::FirstDraft)
        return !battle.engagementOf(unit.id);
    return has(unit, trait::standard) || has(unit, trait::musician) || unit.get(trait::role) == Role::ArmyStandard;
}

bool mayScareNow(Play& play, const Side& side) {
    const Battle& battle = play.battle();
    const bool anybody =
        !battle.onTable([&](const Unit& unit) { return unit.side == side.id && canScareFrom(battle, unit); }).isEmpty();
    return play.allow(battle.now.side == side.id, W17, msg("A scare tactic is used in the army's own turn")) &&
           play.allow(side.get(state::chargeTurn) != play.turn(), W17,
                      msg("The army has declared a charge this turn")) &&
           play.allow(anybody, W18, msg("The army has nobody on foot to measure it from"));
}

void scareTactic(Play& play) {
    const Battle& battle = play.battle();
    const Side side = play.side();
    play.heading(msg("%1: scare tactic", side));
    if (!mayScareNow(play, side))
        return;
    QString name;
    const std::optional<int> reach = scareRange(
        play, familiarityOf(battle, side.id), facesPoorlyTrained(battle, side.id), side.get(state::scareTurn) > 0, [&] {
            play.because(W17, msg("The army may neither charge nor march this turn"));
            name = play.ask(tacticName).trimmed();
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
    play.set(side.id, state::scareTurn, play.turn());
    play.turningPoint();
    for (const UnitId& id : within)
        play.fallsDue(due::elephantTest, id, name.isEmpty() ? msg("Scare tactic") : msg("Scare tactic: %1", name),
                      {{scared.key, true}});
}

void elephantTest(Play& play) {
    const Unit elephant = play.unit();
    play.heading(msg("%1: does it stampede?", elephant));
    const bool wasScared = fearsTheUnknown(play.battle(), play.battle().enemyOf(elephant.side)) && play.assume(scared);
    const int ld = elephantLeadership(play, elephant);
    if (!elephantStampedes(play, ld)) {
        play.title(msg("%1 holds", elephant));
        play.detail(msg("Passed on Ld %1", ld));
        return;
    }
    play.title(msg("%1 fails its test on Ld %2", elephant, ld));
    startStampede(play, elephant.id);
    if (wasScared)
        overcomeFear(play, play.battle().enemyOf(elephant.side));
}

QString askObstacle(Play& play, const UnitIds& passed) {
    const Battle& battle = play.battle();
    const QList<Alternative> open{{nothing, msg("Nothing")}, {tableEdge, msg("The table's edge")}};
    const UnitIds units = unitsInPlay(battle, {}, [&](const Unit& unit) { return !passed.contains(unit.id); });
    return play.ask(obstacle.labelled(passed.size() > 1 ? msg("What does it run into next?") : obstacle.label)
                        .among(open + battle.choices(units))
                        .withDefault(nothing));
}

void stampede(Play& play) {
    const Unit elephant = play.unit();
    play.heading(msg("%1: stampede", elephant));
    if (play.assume(calmed)) {
        play.because(W35.as(Origin::Book), calmed.hint);
        play.title(msg("%1: the stampede is over", elephant));
        play.clear(elephant.id, stampeding);
        return;
    }
    play.because(W35, msg("It runs in a random direction, by your scatter die, and attacks friend or foe"));
    const int run = play.report(
        stampedeRun, play.roll(Dice::sum("run", msg("Stampede"), play.chart(chart::flight, "stampede-dice").toInt())));
    play.verdict(msg("runs %1\"", run));
    play.title(msg("%1 stampedes %2\"", elephant, run));
    startStampede(play, elephant.id);
    UnitIds passed{elephant.id};
    for (Meeting meeting = Meeting::PassesThrough; meeting == Meeting::PassesThrough;) {
        std::optional<Ruling::Scope> further;
        if (passed.size() > 1)
            further.emplace(play, "past-" + passed.last());
        const UnitId met(askObstacle(play, passed));
        if (met == tableEdge) {
            play.give(elephant.id, leftTable);
            play.detail(msg("It leaves the table"));
        }
        if (met == nothing || met == tableEdge)
            return;
        passed << met;
        play.detail(msg("It runs into %1", play.unit(met)));
        meeting = receiveCharge(play, play.unit(), play.unit(met), Facing::Front);
        if (meeting == Meeting::Contact && play.unit(met).side == elephant.side)
            trample(play, elephant, play.unit(met));
    }
}

Procedure forElephant(Procedure procedure, bool stampedes) {
    const auto fits = [stampedes](const Unit& unit) { return isElephant(unit) && unit.is(stampeding) == stampedes; };
    procedure.subject = Subject::Unit;
    procedure.who = msg("Which elephant?");
    procedure.subjects = among([fits](const Battle& battle) { return battle.onTable(fits); });
    procedure.stillDue = [fits](const Battle& battle, const Due& owed) {
        return battle.unit(UnitId(owed.subject)).onTable() && fits(battle.unit(UnitId(owed.subject)));
    };
    return procedure;
}

} // namespace

void callForFamiliarity(Play& play) {
    for (const SideId& side : sidesThat(play.battle(), std::bind_front(needsFamiliarity, std::cref(play.battle()))))
        play.fallsDue(due::familiarity, side, msg("The enemy has elephants"));
}

int elephantLeadership(Play& play, const Unit& elephant) {
    if (play.unit(elephant.id).is(mahoutDead))
        return elephantLeadership(play, statOf(play, elephant, stat::ld), std::nullopt);
    return elephantLeadership(play, 0, elephant.get(trait::mahoutLd));
}

void startStampede(Play& play, const UnitId& elephant) {
    if (!play.unit(elephant).is(stampeding)) {
        play.detail(msg("%1 stampedes", play.unit(elephant)));
        play.turningPoint();
    }
    play.give(elephant, stampeding);
    withdraw(play, elephant);
}

void overcomeFear(Play& play, const SideId& side) {
    if (!fearsTheUnknown(play.battle(), side))
        return;
    const Text news = msg("%1: fear of the unknown is over", play.battle().nameOf(side));
    play.because(W19, news);
    play.detail(news);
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
    const QList<FactScope> meeting = reactionScopes() + within("trample", keysOf(woundFacts()), woundScopes());
    return {
        {.id = due::familiarity,
         .facts = {list::familiarity},
         .inBattle = familiarity,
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
         .phases = {phase::charges}},
        forElephant(
            {.id = due::elephantTest, .facts = {scared, stat::ld}, .scopes = profileScopes(), .inBattle = elephantTest},
            false),
        forElephant({.id = due::stampede,
                     .title = msg("Stampede"),
                     .summary = msg("Where a stampeding elephant runs, and what it meets."),
                     .rules = {"W35", "W2"},
                     .facts = reactionFacts() << calmed << obstacle,
                     .scopes = meeting + within("past-{unit}", keysOf(reactionFacts() << obstacle), meeting),
                     .inBattle = stampede},
                    true)};
}

} // namespace adjutant::wab
