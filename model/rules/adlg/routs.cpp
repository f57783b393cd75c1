// Lost cohesion and what follows from it: routs and rampages (A27).
#include "model/rules/adlg/play.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

enum class Direction : std::uint8_t { Ahead, Left, Right, Rear };

const UnitPicks behind{"behind", msg("Which friends are within 1 UD behind it?")};
const UnitPicks trampled{"trampled", msg("Who is within 1 UD that way, friend or foe?")};
/// On routed elephants: whom they were fighting, who are then straight ahead.
const UnitField<UnitPicks> lastEnemies = UnitPicks{"last-enemies", {}}.withDefault({});
const Choice<Direction> direction{"direction",
                                  msg("Direction"),
                                  {{"ahead", msg("Straight ahead")},
                                   {"left", msg("To the left")},
                                   {"right", msg("To the right")},
                                   {"rear", msg("To the rear")}}};

/// Its own corps first, and those next to it in the roster before the rest, as they tend to stand together.
UnitIds nearestFirst(const Battle& battle, const Unit& unit, const std::function<bool(const Unit&)>& wanted) {
    const auto placeOf = [&](const UnitId& id) { return battle.findUnit(id) - battle.units.constData(); };
    UnitIds ids = battle.onTable(wanted);
    std::ranges::stable_sort(ids, {}, [&](const UnitId& id) {
        const Unit* other = battle.findUnit(id);
        return std::tuple(other->side != unit.side, other->command != unit.command,
                          qAbs(placeOf(id) - placeOf(unit.id)));
    });
    return ids;
}

void strike(Play& play, const UnitIds& victims) {
    if (victims.isEmpty())
        play.detail(msg("Nobody is in the way"));
    for (const UnitId& id : victims)
        loseCohesion(play, id, 1);
}

void rout(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: rout", play.battle().labelOf(unit.id)));
    play.because(A27, msg("Each friend within 1 UD behind loses a cohesion point"));
    play.show(diagram::rout());
    const UnitIds friends =
        nearestFirst(play.battle(), unit, [&](const Unit& other) { return other.side == unit.side; });
    strike(play, play.ask(behind.among(play.battle().choices(friends)).withDefault({})));
}

Direction rollDirection(Ruling& ruling) {
    ruling.because(A27, msg("All but light infantry within 1 UD that way lose a cohesion point"));
    ruling.show(diagram::rampage());
    const int face = ruling.roll(Dice::sum("direction", msg("Direction")));
    const Direction way = ruling.report(direction, static_cast<Direction>(qMin(face, 4) - 1));
    ruling.verdict(direction.nameOf(way));
    ruling.show(diagram::rampage(static_cast<int>(way)));
    return way;
}

void rampage(Play& play) {
    const Unit elephants = play.unit();
    play.heading(msg("%1: rampage", play.battle().labelOf(elephants.id)));
    const Direction way = rollDirection(play);
    play.detail(direction.nameOf(way));
    UnitIds exposed = nearestFirst(play.battle(), elephants, [&](const Unit& other) {
        return other.id != elephants.id && classOf(other) != Class::LightInfantry;
    });
    if (way == Direction::Ahead)
        exposed = play.battle().likelyFirst(
            exposed, [&](const Unit& other) { return elephants.get(lastEnemies).contains(other.id); });
    strike(play, play.ask(trampled.among(play.battle().choices(exposed)).withDefault({})));
}

bool hasRouted(const Battle& battle, const Due& due) {
    return battle.unit(UnitId(due.subject)).is(routed);
}

UnitIds routedUnits(const Battle& battle, bool elephants) {
    UnitIds ids;
    for (const Unit& unit : battle.units)
        if (unit.is(routed) && (classOf(unit) == Class::Elephants) == elephants)
            ids << unit.id;
    return ids;
}

} // namespace

void loseCohesion(Play& play, const UnitId& unit, int amount) {
    const Unit victim = play.unit(unit);
    if (amount <= 0 || victim.is(routed))
        return;
    if (amount >= victim.strength()) {
        routUnit(play, unit);
        return;
    }
    // A dozen units may share a name, so the log gives the tag too.
    const Text label = play.battle().labelOf(unit);
    play.add(unit, field::strength, -amount);
    play.detail(victim.is(status::hidden) ? msg("%1: %2 lost", label, amount)
                                          : msg("%1: %2 → %3", label, victim.strength(), victim.strength() - amount));
}

void routUnit(Play& play, const UnitId& unit) {
    const Unit victim = play.unit(unit);
    if (victim.is(routed))
        return;
    const bool withCommander = isCommanderWith(play.battle(), victim);
    reveal(play, victim);
    play.add(unit, field::strength, -victim.strength());
    play.give(unit, routed);
    play.detail(msg("%1: routed", play.battle().labelOf(unit)));
    play.turningPoint();
    if (!victim.onTable())
        return;
    if (classOf(victim) == Class::Elephants) {
        if (const Engagement* fight = play.battle().engagementOf(unit)) {
            UnitIds enemies = fight->units;
            enemies.removeIf([&](const UnitId& id) { return play.battle().sideOf(id) == victim.side; });
            play.set(unit, lastEnemies, enemies);
        }
        play.fallsDue(procedure::rampage, unit, msg("Routed elephants rampage"));
    } else {
        play.fallsDue(procedure::rout, unit, msg("Its rout may sweep friends along"));
    }
    if (withCommander)
        play.fallsDue(procedure::commanderLost, victim.command, msg("He was with %1", victim));
}

QList<Procedure> routProcedures() {
    return {{.id = procedure::rout,
             .title = msg("Rout##noun"),
             .summary = msg("Friends within 1 UD behind lose a cohesion point."),
             .rules = {"A27"},
             .facts = {behind},
             .inBattle = rout,
             .subject = Subject::Unit,
             .who = msg("Who has routed?"),
             .subjects = among([](const Battle& battle) { return routedUnits(battle, false); }),
             .permit = {.offTable = true},
             .stillDue = hasRouted},
            {.id = procedure::rampage,
             .title = msg("Rampage"),
             .summary = msg("Where routed elephants run, and whom they trample."),
             .rules = {"A27"},
             .facts = {trampled},
             .alone = rollDirection,
             .inBattle = rampage,
             .subject = Subject::Unit,
             .who = msg("Which elephants?"),
             .subjects = among([](const Battle& battle) { return routedUnits(battle, true); }),
             .permit = {.offTable = true},
             .stillDue = hasRouted}};
}

} // namespace adjutant::adlg
