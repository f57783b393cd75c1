// Leadership in a battle: panic, terror, flight and rallies.
#include "model/rules/wab/flows.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

const UnitPicks whoIsNear{"near", msg("Who is near?")};
const UnitPick brokenFriend{"broken", msg("Friends that broke")};
const Count inches{"inches", msg("Distance, in inches"), 0, 999};

const Unit* steadyWithRole(const Battle& battle, const SideId& side, Role role) {
    const auto found = std::ranges::find_if(battle.units, [&](const Unit& unit) {
        if (unit.side != side || !unit.onTable() || !isCharacter(unit) || unit.get(trait::role) != role)
            return false;
        const Unit* host = hostOf(battle, unit);
        return isSteady(host ? *host : unit);
    });
    return found == battle.units.end() ? nullptr : &*found;
}

bool isWith(const Unit& character, const Unit& unit) {
    return character.id == unit.id || character.get(field::joined) == unit.id;
}

/// Until the players say otherwise, a character is taken to be near the units of his own command.
bool likelyNear(const Unit& character, const Unit& unit, const UnitField<YesNo>& remembered) {
    return isWith(character, unit) || unit.get(remembered.withDefault(character.command == unit.command));
}

std::optional<int> ldOfGeneral(Play& play, const Unit& unit) {
    const Unit* general = steadyWithRole(play.battle(), unit.side, Role::General);
    return general ? std::optional(statOf(play, Unit(*general), stat::ld)) : std::nullopt;
}

void testOrFlee(Play& play, Cite cite, const Text& name) {
    const Unit unit = play.unit();
    play.heading(msg("%1: %2", unit, name));
    play.because(cite, isElephant(unit) ? msg("It stampedes if it fails") : msg("They flee if they fail"));
    if (leadershipTest(play, name, leadershipOf(play, unit))) {
        play.detail(msg("Passed"));
        return;
    }
    takeFlight(play, unit.id);
    // At the start of its own turn, a unit's flight comes with the compulsory moves.
    const bool movesSoon = play.battle().now.phase == phase::start && play.battle().now.side == unit.side;
    if (!movesSoon && !isElephant(unit))
        play.fallsDue(due::flight, unit.id, msg("Failed: %1", name));
}

void panic(Play& play) {
    testOrFlee(play, W33, msg("Panic test"));
}

void terror(Play& play) {
    testOrFlee(play, W27, msg("Terror test"));
}

void anyTest(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: %2", unit, msg("Leadership test")));
    play.detail(leadershipTest(play, msg("Leadership test"), leadershipOf(play, unit)) ? msg("Passed") : msg("Failed"));
}

UnitIds openToTerror(const Battle& battle, const SideId& side) {
    if (unitsInPlay(battle, battle.enemyOf(side), isElephant).isEmpty())
        return {};
    return unitsInPlay(battle, side, [&](const Unit& unit) {
        return isSteady(unit) && bearingOf(battle, unit).psychology() == Psychology::Terror;
    });
}

UnitIds askWhoIsNear(Play& play, const Text& question, const UnitIds& candidates) {
    const UnitPicks who = whoIsNear.labelled(question).among(play.battle().choices(candidates));
    UnitIds named = play.ask(who);
    play.detail(named.isEmpty() ? msg("Nobody is near enough") : msg("To test: %1", who.describe(who.write(named))));
    return named;
}

void terrorNearby(Play& play) {
    const int reach = play.chart(chart::distances, "terror").toInt();
    play.heading(msg("%1: terror of elephants", play.battle().nameOf(play.subject())));
    play.because(W27, msg("Troops in terror of elephants test if one is within %1\" as their turn starts", reach));
    for (const UnitId& id : askWhoIsNear(play, msg("Who is within %1\" of an enemy elephant?", reach),
                                         openToTerror(play.battle(), play.side().id)))
        play.fallsDue(due::terror, id, msg("An elephant is within %1\"", reach));
}

void panicNearby(Play& play) {
    const Battle& battle = play.battle();
    UnitIds runners;
    for (const Unit& unit : battle.unitsOf(play.subject()))
        if (unit.is(fleeing) || unit.is(status::destroyed))
            runners << unit.id;
    const UnitId broken = play.maybe(brokenFriend.among(battle.choices(runners))).value_or(UnitId());
    const int reach = play.chart(chart::distances, broken.isEmpty() ? "fleeing-friends" : "broken-friends").toInt();
    const Text friends = broken.isEmpty() ? Text() : battle.labelOf(broken);
    play.heading(msg("%1: does panic spread?", battle.nameOf(play.subject())));
    const Text why =
        broken.isEmpty() ? msg("Friends are fleeing within %1\"", reach) : msg("%1 broke within %2\"", friends, reach);
    const Text question = broken.isEmpty() ? msg("Who is within %1\" of fleeing friends?", reach)
                                           : msg("Who was within %1\" of %2?", reach, friends);
    play.because(W33, msg("Each of them takes a panic test"));
    const auto sameCommand = [&](const Unit& unit) { return unit.command == battle.unit(broken).command; };
    const UnitIds steady = unitsInPlay(battle, play.side().id, isSteady);
    for (const UnitId& id :
         askWhoIsNear(play, question, broken.isEmpty() ? steady : battle.likelyFirst(steady, sameCommand)))
        callForPanic(play, id, why);
}

void rally(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: rally test", unit));
    if (!play.allow(
            !isTooFew(play.battle(), unit), W31,
            msg("A unit of fewer than %1 models cannot rally", play.chart(chart::morale, "fewest-models").toInt())))
        return;
    const bool rallied = leadershipTest(play, msg("Rally test"), leadershipOf(play, unit));
    if (rallied)
        play.clear(unit.id, fleeing);
    play.detail(rallied ? msg("Rallied") : msg("Still fleeing"));
}

void flight(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: flight", unit));
    play.title(msg("%1: flight of %2\"", unit, rollRun(play, unit, "flight", msg("Flight"))));
}

void leaveTable(Play& play) {
    play.title(msg("%1: off the table", play.unit()));
    play.give(play.unit().id, leftTable);
    play.turningPoint();
}

bool isFleeing(const Unit& unit) {
    return unit.is(fleeing);
}

/// A test or a move of one unit, which lapses when the unit is no longer in the state that called for it.
Procedure forUnit(const ProcedureId& id, const Text& title, const Text& summary, const QStringList& rules,
                  void (*inBattle)(Play&), bool (*state)(const Unit&), const QStringList& phases = {}) {
    return {.id = id,
            .title = title,
            .summary = summary,
            .rules = rules,
            .facts = moraleFacts(),
            .scopes = profileScopes(),
            .inBattle = inBattle,
            .subject = Subject::Unit,
            .who = msg("Which unit?"),
            .subjects = among([state](const Battle& battle) { return likelyToAct(battle, state, isRankAndFile); }),
            .phases = phases,
            .stillDue = [state](const Battle& battle, const Due& owed) {
                const Unit unit = battle.unit(UnitId(owed.subject));
                return unit.onTable() && state(unit);
            }};
}

Procedure forSide(const ProcedureId& id, const Text& title, const Text& summary, const QString& rule,
                  void (*inBattle)(Play&)) {
    return {.id = id,
            .title = title,
            .summary = summary,
            .rules = {rule},
            .facts = {whoIsNear, brokenFriend},
            .inBattle = inBattle,
            .subject = Subject::Side,
            .who = msg("Which army?")};
}

} // namespace

QList<Question> moraleFacts() {
    return profileFacts() << state::nearGeneral << state::ranksLost;
}

Leadership leadershipFacts(Play& play, const Unit& unit) {
    const Battle& battle = play.battle();
    Leadership facts{.own = statOf(play, unit, stat::ld)};
    const std::optional<int> generals = ldOfGeneral(play, unit);
    if (generals && likelyNear(*steadyWithRole(battle, unit.side, Role::General), unit, state::nearGeneral))
        facts.general = generals;
    facts.warband = isFormed(unit) && (unit.get(trait::warband) || isIndian(battle, unit));
    if (facts.warband) {
        facts.ranks = ranksOf(play, unit);
        facts.light = unit.get(trait::light);
        facts.ranksLostTo = ranksLostTo(battle, unit);
    }
    return facts;
}

int leadershipOf(Play& play, const Unit& unit, Leadership facts) {
    const std::optional<int> generals = ldOfGeneral(play, unit);
    if (generals > facts.own && !isWith(*steadyWithRole(play.battle(), unit.side, Role::General), unit)) {
        const Text label = msg("General within %1\"", play.chart(chart::distances, "general").toInt());
        const bool nearby = play.assume(state::nearGeneral.labelled(label).withDefault(facts.general.has_value()));
        play.set(unit.id, state::nearGeneral, nearby);
        facts.general = nearby ? generals : std::nullopt;
    }
    if (facts.warband && facts.ranks > 0 && isIndian(play.battle(), unit))
        play.because(W14, msg("Indian foot and horse add their ranks to Ld, as a warband does"));
    return leadership(play, facts);
}

int leadershipOf(Play& play, const Unit& unit) {
    if (isElephant(unit))
        return elephantLeadership(play, unit);
    Leadership facts = leadershipFacts(play, unit);
    if (facts.ranks > 0 && facts.ranksLostTo != RanksLostTo::Other && play.assume(state::ranksLost))
        facts.ranksLostTo = RanksLostTo::Other;
    return leadershipOf(play, unit, facts);
}

std::optional<bool> likelyNearStandard(const Battle& battle, const Unit& unit) {
    const Unit* bearer = steadyWithRole(battle, unit.side, Role::ArmyStandard);
    return bearer ? std::optional(likelyNear(*bearer, unit, state::nearStandard)) : std::nullopt;
}

void takeFlight(Play& play, const UnitId& unit) {
    if (isElephant(play.unit(unit))) {
        startStampede(play, unit);
        return;
    }
    if (!play.unit(unit).is(fleeing)) {
        play.detail(msg("%1: fleeing", play.unit(unit)));
        play.turningPoint();
    }
    play.give(unit, fleeing);
    withdraw(play, unit);
}

int rollRun(Play& play, const Unit& unit, const QString& key, const Text& label, int diceFewer) {
    const int move = statOf(play, unit, stat::m);
    const bool fast = move > play.chart(chart::flight, "fast-above").toInt();
    const int dice = std::max(1, play.chart(chart::flight, fast ? "fast-dice" : "dice").toInt() - diceFewer);
    play.because(W32, msg("%1, with M %2, runs %3D6\"", unit, move, dice));
    const int run = play.roll(Dice::sum(key, label, dice).rolledBy({unit.side}));
    return play.report(inches.keyed(key).labelled(label), run);
}

void runDown(Play& play, const UnitId& unit) {
    play.detail(msg("Caught"));
    for (const Unit& member : QList{play.unit(unit)} + charactersWith(play.battle(), play.unit(unit)))
        play.reduce(member.id, member.strength());
}

bool isTooFew(const Battle& battle, const Unit& unit) {
    return isRankAndFile(unit) && unit.strength() < figureOf(battle, chart::morale, "fewest-models");
}

void callForPanic(Play& play, const UnitId& unit, const Text& why) {
    const Unit shaken = play.unit(unit);
    if (shaken.onTable() && isSteady(shaken))
        play.fallsDue(isElephant(shaken) ? due::elephantTest : due::panic, unit, why);
}

void panicAtBroken(Play& play, const Unit& broken) {
    if (!unitsInPlay(play.battle(), broken.side, isSteady).isEmpty())
        play.fallsDue(due::panicNearby, broken.side, msg("%1 broke", broken), {{brokenFriend.key, broken.id}});
}

void callForStartOfTurn(Play& play) {
    const Battle& battle = play.battle();
    const SideId side = battle.now.side;
    // Nobody deploys that close to the enemy.
    const bool opening = play.turn() == 1 && side == battle.get(field::firstSide);
    if (!opening && !openToTerror(battle, side).isEmpty())
        play.fallsDue(due::terrorNearby, side, msg("The enemy has elephants on the table"));
    if (!unitsInPlay(battle, side, isFleeing).isEmpty() && !unitsInPlay(battle, side, isSteady).isEmpty())
        play.fallsDue(due::panicNearby, side, msg("Friends are fleeing"), {{brokenFriend.key, ""}});
}

void callForRallies(Play& play) {
    for (const UnitId& id : unitsInPlay(play.battle(), play.battle().now.side, isFleeing))
        if (!isTooFew(play.battle(), play.unit(id)))
            play.fallsDue(due::rally, id, msg("Fleeing"));
}

void callForCompulsoryMoves(Play& play) {
    for (const UnitId& id : unitsInPlay(play.battle(), play.battle().now.side, std::not_fn(isSteady))) {
        if (play.unit(id).is(stampeding))
            play.fallsDue(due::stampede, id, msg("Still stampeding"));
        else
            play.fallsDue(due::flight, id, msg("Still fleeing"));
    }
}

QList<Procedure> moraleProcedures() {
    const auto any = [](const Unit& /*unit*/) { return true; };
    const auto running = [](const Unit& unit) { return !isSteady(unit); };
    return {forUnit(ProcedureId("wab.leadership-test"), {}, {}, {}, anyTest, any, {phase::start, phase::moves}),
            forUnit(due::panic, msg("Panic test"), msg("A unit that fails flees."), {"W33", "W25", "W6"}, panic,
                    isSteady, {phase::start, phase::shooting, phase::combat}),
            forUnit(due::terror, msg("Terror test"), msg("A unit that fails flees."), {"W27", "W1", "W19"}, terror,
                    isSteady),
            forUnit(due::rally, msg("Rally test"), msg("A fleeing unit that passes stops."), {"W31", "W25"}, rally,
                    isFleeing, {phase::rally}),
            forUnit(due::flight, msg("Flight"), msg("How far a fleeing unit runs."), {"W32"}, flight, isFleeing),
            forUnit(ProcedureId("wab.leave-table"), msg("Leaves the table"), msg("The enemy scores its points."),
                    {"W36", "W10"}, leaveTable, running, {phase::compulsory}),
            forSide(due::terrorNearby, msg("Terror nearby"), msg("Who starts the turn near an elephant."), "W27",
                    terrorNearby),
            forSide(due::panicNearby, msg("Panic nearby"), msg("Who is near friends that flee or break."), "W33",
                    panicNearby)};
}

} // namespace adjutant::wab
