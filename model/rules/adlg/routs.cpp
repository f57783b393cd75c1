// Lost cohesion and what follows from it: routs and rampages (A27, A33).
#include "model/battle/permit.h"
#include "model/rules/adlg/fight.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

enum class Direction : std::uint8_t { Ahead, Left, Right, Rear };

const UnitPicks behind{"behind", msg("Which friends are within 1 UD behind it?")};
const UnitPicks trampled{"trampled", msg("Who is within 1 UD that way, friend or foe?")};
const Choice<Direction> direction{"direction",
                                  msg("Direction"),
                                  {{"ahead", msg("Straight ahead")},
                                   {"left", msg("To the left")},
                                   {"right", msg("To the right")},
                                   {"rear", msg("To the rear")}}};

// On a routed unit.
/// Whom it was fighting, who are then straight ahead.
const UnitField<UnitPicks> lastEnemies = UnitPicks{"last-enemies", {}}.withDefault({});
/// Its rout is yet to fall due, and so is its commander's fate.
const UnitField<YesNo> routAwaited{"rout-awaited", {}};
const UnitField<YesNo> fateAwaited{"fate-awaited", {}};

bool rampages(const Unit& unit) {
    return classOf(unit) == Class::Elephants;
}

bool harmsNobody(const Unit& unit) {
    const auto kind = classOf(unit);
    return kind == Class::Artillery || kind == Class::WarWagons || kind == Class::ScythedChariots;
}

bool routsWait(const Battle& battle) {
    return phaseInHand(battle) == phase::shooting || phaseInHand(battle) == phase::melee;
}

/// Its own corps first, and those next to it in the roster before the rest, as they tend to stand together.
UnitIds nearestFirst(const Battle& battle, const Unit& unit, const std::function<bool(const Unit&)>& wanted) {
    QHash<UnitId, qsizetype> places;
    for (const Unit& each : battle.units)
        places.insert(each.id, places.size());
    UnitIds ids = battle.onTable(wanted);
    std::ranges::stable_sort(ids, {}, [&](const UnitId& id) {
        const Unit* other = battle.findUnit(id);
        return std::tuple(other->side != unit.side, other->command != unit.command,
                          qAbs(places.value(id) - places.value(unit.id)));
    });
    return ids;
}

void strike(Play& play, const UnitIds& victims, const Text& remark = {}) {
    QList<Text> losses;
    for (const UnitId& id : victims) {
        losses << describeLoss(play.unit(id), 1);
        loseCohesion(play, id, 1);
    }
    if (victims.isEmpty())
        play.detail(msg("Nobody is in the way"));
    else
        play.verdict(Text::list(losses), Tone::Bad, remark);
}

void beginRout(Play& play, const Unit& unit, const Text& note) {
    play.row({{unit.id, {}, note}});
    play.unset(unit.id, routAwaited);
    markActed(play, unit.id, procedure::rout);
}

void rout(Play& play) {
    const Unit unit = play.unit();
    const Battle& battle = play.battle();
    play.heading(msg("%1: rout", battle.labelOf(unit.id)));
    beginRout(play, unit, {});
    play.because(A27, msg("Each friend within 1 UD behind loses a cohesion point"));
    play.show(diagram::rout());
    play.verdict(msg("Remove %1", unit.tag));
    if (harmsNobody(unit)) {
        play.because(A33, fourthEdition(msg("Routed artillery, wagons and scythed chariots harm nobody")));
        play.announce(Gravity::Routine, msg("%1 run, and harm nobody", unit), unit.id);
        play.instruct(msg("Remove %1", unit.tag));
        return;
    }
    const bool skirmishers = classOf(unit) == Class::LightInfantry;
    const Text onlyTheirLike = fourthEdition(msg("Routed light infantry harm only light infantry"));
    if (skirmishers)
        play.because(A33, onlyTheirLike);
    const auto isHarmed = [&](const Unit& other) { return !skirmishers || classOf(other) == Class::LightInfantry; };
    const UnitIds friends = nearestFirst(battle, unit, [&](const Unit& other) { return other.side == unit.side; });
    QList<Alternative> offered = battle.choices(battle.likelyFirst(friends, isHarmed));
    for (Alternative& choice : offered)
        if (!isHarmed(battle.unit(UnitId(choice.id))))
            choice.closedBecause = onlyTheirLike;
    UnitIds victims =
        play.ask(behind.labelled(msg("Friends within 1 UD behind %1", unit.tag)).among(offered).withDefault({}));
    const bool sparesSome = victims.removeIf([&](const UnitId& id) { return !isHarmed(battle.unit(id)); }) > 0;
    if (sparesSome)
        play.detail(onlyTheirLike);
    if (!sparesSome || !victims.isEmpty())
        strike(play, victims);
    if (victims.isEmpty())
        play.announce(Gravity::Routine, msg("%1 run, and harm nobody", unit), unit.id);
    play.instruct(msg("Remove %1", unit.tag));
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

Text describeRampage(const Unit& elephants, Direction way) {
    const std::array news{msg("%1 rampage straight ahead", elephants), msg("%1 rampage to their left", elephants),
                          msg("%1 rampage to their right", elephants), msg("%1 rampage to their rear", elephants)};
    return news.at(static_cast<std::size_t>(way));
}

void rampage(Play& play) {
    const Unit elephants = play.unit();
    play.heading(msg("%1: rampage", play.battle().labelOf(elephants.id)));
    beginRout(play, elephants, msg("1 ahead · 2 left · 3 right · 4–6 rear"));
    const Direction way = rollDirection(play);
    play.detail(direction.nameOf(way));
    play.announce(Gravity::Grave, describeRampage(elephants, way), elephants.id);
    UnitIds exposed = nearestFirst(play.battle(), elephants, [&](const Unit& other) {
        return other.id != elephants.id && classOf(other) != Class::LightInfantry;
    });
    if (way == Direction::Ahead)
        exposed = play.battle().likelyFirst(
            exposed, [&](const Unit& other) { return elephants.get(lastEnemies).contains(other.id); });
    strike(play, play.ask(trampled.among(play.battle().choices(exposed)).withDefault({})), direction.nameOf(way));
    play.instruct(msg("Remove %1", elephants.tag));
}

bool hasRouted(const Battle& battle, const Due& due) {
    return battle.unit(UnitId(due.subject)).is(routed);
}

Procedure ofRouted(bool elephants, Procedure made) {
    made.subject = Subject::Unit;
    made.subjects = [elephants](const Battle& battle) {
        RecordIds ids;
        for (const Unit& unit : battle.units)
            if (unit.is(routed) && rampages(unit) == elephants)
                ids << unit.id;
        return ids;
    };
    const auto bar = [elephants](const Battle& battle, const RecordId& id) -> std::optional<Bar> {
        const Unit unit = battle.unit(UnitId(id));
        if (!unit.is(routed))
            return Bar{A27, msg("It has not routed")};
        if (rampages(unit) != elephants)
            return Bar{A27, msg("Elephants rampage, and all others rout")};
        if (!unit.get(routAwaited) && hasActed(battle, id, procedure::rout, Often::OnceABattle))
            return Bar{A27, msg("Its rout has been carried out")};
        return {};
    };
    made.permit = {.offTable = true, .bar = bar};
    made.stillDue = hasRouted;
    return made;
}

/// `outright` keeps the cohesion that it had, in case the players take the rout back.
void breakUnit(Play& play, const UnitId& unit, bool outright) {
    const Battle& battle = play.battle();
    const Unit victim = play.unit(unit);
    if (victim.is(routed) || victim.is(status::merged))
        return;
    reveal(play, victim);
    if (victim.onTable()) {
        if (isCommanderWith(battle, victim))
            play.set(unit, fateAwaited, true);
        if (rampages(victim))
            play.set(unit, lastEnemies, enemiesTouching(battle, unit));
        if (!harmsNobody(victim))
            play.set(unit, routAwaited, true);
        noteVictory(play, unit);
    }
    if (!outright)
        play.add(unit, field::strength, -victim.strength());
    play.give(unit, routed);
    play.detail(msg("%1: routed", battle.labelOf(unit)));
    play.turningPoint();
    play.announce(Gravity::Grave, msg("%1 rout", victim), unit);
    if (!victim.onTable() || harmsNobody(victim))
        play.instruct(msg("Remove %1", victim.tag));
    else if (routsWait(battle))
        play.instruct(msg("Turn %1 about until the rout phase", victim.tag));
    else
        play.instruct(rampages(victim) ? msg("Roll for the rampage of %1", victim.tag)
                                       : msg("See who is behind %1, and remove it", victim.tag));
}

} // namespace

Text describeLoss(const Unit& unit, int amount) {
    if (amount <= 0)
        return msg("No loss");
    return amount >= unit.strength() ? msg("%1 routs", unit.tag) : msg("%1 loses %2##cohesion", unit.tag, amount);
}

void loseCohesion(Play& play, const UnitId& unit, int amount) {
    const Unit victim = play.unit(unit);
    if (amount <= 0 || victim.is(routed))
        return;
    if (amount >= victim.strength()) {
        breakUnit(play, unit, false);
        return;
    }
    // A dozen units may share a name, so the log gives the tag too.
    const Text label = play.battle().labelOf(unit);
    play.add(unit, field::strength, -amount);
    const bool unseen = victim.is(status::hidden);
    play.detail(unseen ? msg("%1: %2 lost", label, amount)
                       : msg("%1: %2 → %3", label, victim.strength(), victim.strength() - amount));
    play.announce(Gravity::Notable,
                  unseen || isDisordered(victim) ? msg("%1 lose cohesion", victim) : msg("%1 are disordered", victim),
                  unit);
    play.instruct(msg("Mark %1 on %2", amount, victim.tag));
}

void routUnit(Play& play, const UnitId& unit) {
    breakUnit(play, unit, true);
}

void callForRouts(Play& play) {
    const bool wait = routsWait(play.battle());
    for (const Unit& unit : Snapshot(play.battle().units)) {
        const bool calledFor = unit.is(routed);
        if ((wait && calledFor) || (!unit.get(routAwaited) && !unit.get(fateAwaited)))
            continue;
        if (calledFor && unit.get(routAwaited))
            play.fallsDue(rampages(unit) ? procedure::rampage : procedure::rout, unit.id,
                          rampages(unit) ? msg("Routed elephants rampage") : msg("Its rout may sweep friends along"));
        if (calledFor && unit.get(fateAwaited) && !play.battle().isDue(procedure::commanderLost, unit.command))
            play.fallsDue(procedure::commanderLost, unit.command, msg("He was with %1", unit),
                          {{fellWith.key, unit.id}});
        play.unset(unit.id, routAwaited);
        play.unset(unit.id, fateAwaited);
    }
}

void settleFate(Play& play, const CommandId& corps) {
    for (const Unit& unit : play.battle().unitsOf(corps))
        play.unset(unit.id, fateAwaited);
}

bool routsMayHarm(const Battle& battle, const SideId& side) {
    if (!routsWait(battle) && phaseInHand(battle) != phase::rout)
        return battle.isDue(procedure::rampage);
    return std::ranges::any_of(battle.units, [&](const Unit& unit) {
        const bool runs = unit.get(routAwaited) || battle.isDue(procedure::rout, unit.id) ||
                          battle.isDue(procedure::rampage, unit.id);
        const bool general = unit.get(fateAwaited) || battle.isDue(procedure::commanderLost, unit.command);
        return unit.is(routed) && ((runs && rampages(unit)) || (unit.side == side && (runs || general)));
    });
}

QList<Procedure> routProcedures() {
    return {ofRouted(false, {.id = procedure::rout,
                             .title = msg("Rout##noun"),
                             .summary = msg("Friends within 1 UD behind lose a cohesion point."),
                             .rules = {"A27", "A33"},
                             .facts = {behind},
                             .inBattle = rout,
                             .who = msg("Who has routed?"),
                             .slateTitle = msg("Routs and pursuits")}),
            ofRouted(true, {.id = procedure::rampage,
                            .title = msg("Rampage"),
                            .summary = msg("Where routed elephants run, and whom they trample."),
                            .rules = {"A27"},
                            .facts = {trampled},
                            .alone = rollDirection,
                            .inBattle = rampage,
                            .who = msg("Which elephants?"),
                            .slateWith = procedure::rout})};
}

} // namespace adjutant::adlg
