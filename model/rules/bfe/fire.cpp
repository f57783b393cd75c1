// Fire, from the saddle (B1), in a deep mass (B2), with few rifles (B3) and on the Frontier (B6).
#include "model/rules/bfe/bfe.h"

#include <algorithm>

namespace adjutant::bfe {
namespace {

enum class Direction : std::uint8_t { Front, Rear, Flank };
enum class Range : std::uint8_t { Effective, Beyond, Closer };

constexpr int standsOfMountedMass = 2;

const Choice<Allegiance> side = allegiance.keyed("side").labelled(msg("Side")).required();
const Choice<Direction> direction =
    Choice<Direction>("direction", msg("Direction"),
                      {{"front", msg("To the front")}, {"rear", msg("To the rear")}, {"flank", msg("To a flank")}})
        .withDefault(Direction::Front);
const UnitField<Choice<Range>> range = Choice<Range>("range", msg("Range"),
                                                     {{"effective", msg("Effective range")},
                                                      {"beyond", msg("Beyond effective range")},
                                                      {"closer", msg("A closer band"), msg("If your book has one.")}})
                                           .withDefault(Range::Effective);
const YesNo beyondEffective{"beyond-effective-range", msg("Beyond effective range")};
const YesNo hasMoved{"moved", msg("It has moved")};
const YesNo mixed{"mixed", msg("Mixed rifles and melee weapons")};
const Count earlierKills{"kills", msg("Kills from earlier turns"), 0, 12};
const YesNo bookAllows = YesNo{"book-allows", msg("Does your book let it fire that way on foot?")}.required();
const Count fireDice{"dice", msg("Fire dice"), 0, 12};
const UnitField<Choice<Direction>> lastDirection = direction.keyed("last-direction");
const UnitField<Count> lastStands{"last-stands", {}, 0, 12};

/// What was so at the unit's last shot, and is taken to be so still.
struct Usual {
    Direction facing = Direction::Front;
    Range band = Range::Effective;
    std::optional<int> eligible;
};

struct Shot {
    Direction facing = Direction::Front;
    int eligible = 0;
    int hits = 0;
};

bool mayFireMounted(Ruling& ruling, Direction facing, bool beyond) {
    return ruling.allow(ruling.option(option::mountedFire), B1, msg("Nobody fires mounted: that option is off")) &&
           ruling.allow(ruling.ask(firesMounted), B1, msg("These riders are not used to firing from the saddle")) &&
           ruling.allow(!beyond, B1, msg("Mounted fire reaches only to effective range")) &&
           ruling.allow(facing != Direction::Flank || ruling.ask(formation.required()) == Formation::Massed, B1,
                        msg("Only a mass may fire to a flank from the saddle"));
}

bool mayFire(Ruling& ruling, Direction facing, bool beyond) {
    if (!ruling.allow(!ruling.assume(hasMoved), B7, msg("A unit does not both move and fire")) ||
        !ruling.allow(!ruling.assume(mixed) || ruling.option(option::mixedRifles), B3.reading(),
                      msg("A unit with only a few rifles cannot fire: that option is off")))
        return false;
    if (ruling.assume(mounted))
        return mayFireMounted(ruling, facing, beyond);
    return facing == Direction::Front ||
           ruling.allow(ruling.ask(bookAllows), B1.as(Origin::Book), msg("Your book does not allow fire that way"));
}

int diceFor(Ruling& ruling, int eligible) {
    int dice = ruling.figure(B7, eligible, stands.label);
    const Formation shape = ruling.ask(formation.required());
    if (shape == Formation::DeepMassed)
        dice = ruling.figure(B2, std::min(dice, 1), msg("A deep mass fires with its front stand only"));
    else if (shape == Formation::Massed && ruling.assume(mounted) && dice > standsOfMountedMass)
        dice = ruling.figure(B1.reading(), standsOfMountedMass, msg("A mounted mass fires with two stands at most"));
    if (ruling.assume(mixed))
        dice = ruling.figure(B3, dice / 2, msg("Few rifles: half the stands, rounded down"));
    return ruling.report(fireDice, dice);
}

std::optional<Shot> fire(Ruling& ruling, const Usual& usual) {
    Shot shot{ruling.assume(direction.withDefault(usual.facing))};
    const bool beyond = ruling.assume(beyondEffective);
    if (!mayFire(ruling, shot.facing, beyond))
        return {};
    shot.eligible = usual.eligible ? ruling.assume(stands.withDefault(*usual.eligible)) : ruling.ask(stands);
    const int dice = diceFor(ruling, shot.eligible);

    int rated = ruling.ask(rate.required());
    int modifier = 0;
    if (ruling.assume(mounted)) {
        ruling.because(B1, msg("Mounted units fire as 3rd Rate"));
        if (std::exchange(rated, worstRate) == worstRate)
            modifier += ruling.modifier(B1, -1, msg("Mounted, and 3rd Rate already"));
    }
    rated = ruling.report(rate, rated);
    if (ruling.option(option::frontierFirepower) && ruling.ask(side) == Allegiance::Imperial)
        if (const int carried = ruling.ask(earlierKills); carried > 0)
            modifier += ruling.modifier(B6, -carried, earlierKills.label);

    const Alternative& band = range.alternatives[static_cast<int>(beyond ? Range::Beyond : usual.band)];
    shot.hits = rollToHit(ruling, dice, modifier, chart::fire, rated, band);
    return shot;
}

/// A second shot in a turn is the rest of the unit's stands at another target, so it has to face the same way.
bool mayFireAgain(Play& play, const Unit& firer, Direction facing) {
    if (firer.get(firedOnTurn) != play.turn())
        return true;
    play.because(B7, msg("It has fired this turn: count only the stands that have not"));
    return play.allow(facing == firer.get(lastDirection), B1, msg("A unit fires in only one direction a turn"));
}

void tellWhatIsKnown(Play& play, const Unit& firer) {
    play.know(side, allegianceOf(play.battle(), firer));
    play.know(rate, firer.get(rate));
    play.know(formation, firer.get(formation));
    play.know(mounted, isMounted(firer));
    play.know(firesMounted, firer.get(firesMounted));
    play.know(hasMoved, firer.is(moved));
    play.know(mixed, firer.get(weapons) == Weapons::Mixed);
    play.know(earlierKills, killsOf(firer, play.turn()).earlier);
}

void fireInBattle(Play& play) {
    const Battle& battle = play.battle();
    const Unit firer = play.unit();
    play.heading(msg("%1: fire", battle.labelOf(firer.id)));
    if (!play.allow(firer.get(weapons) != Weapons::Melee, B3, msg("This unit has no rifles")))
        return;
    const UnitPick whom =
        target.among(battle.choices(battle.onTable([&](const Unit& unit) { return unit.side != firer.side; })));
    const UnitId last = firer.get(field::lastTarget);
    const bool again = firer.get(firedOnTurn) == play.turn();
    const Unit victim =
        play.unit(whom.indexOf(last) >= 0 && !again ? play.assume(whom.withDefault(last)) : play.ask(whom));
    play.heading(msg("%1 fire at %2", firer, victim));

    const bool sameShot = victim.id == last;
    const Choice<Range> howFar = range.withDefault(firer.get(range));
    const Range band = sameShot ? play.assume(howFar) : play.ask(howFar);
    const int fired = again ? firer.get(lastStands) : 0;
    const Usual usual{sameShot || again ? firer.get(lastDirection) : Direction::Front, band,
                      std::max(0, usualStands(play, firer) - fired)};
    tellWhatIsKnown(play, firer);
    play.know(beyondEffective, band == Range::Beyond);
    if (!mayFireAgain(play, firer, play.assume(direction.withDefault(usual.facing))))
        return;
    if (firer.is(shaken))
        play.because(B9, msg("Shaken: see your book"));
    const auto shot = fire(play, usual);
    if (!shot)
        return;
    play.set(firer.id, field::lastTarget, victim.id);
    play.set(firer.id, range, band);
    play.set(firer.id, lastDirection, shot->facing);
    play.set(firer.id, lastStands, std::min(fired + shot->eligible, static_cast<int>(lastStands.maximum)));
    play.set(firer.id, firedOnTurn, play.turn());
    takeHits(play, victim.id, shot->hits, phase::fire);
}

UnitIds firers(const Battle& battle) {
    const auto isReady = [&](const Unit& unit) {
        const bool saddleFire = battle.option(option::mountedFire) && unit.get(firesMounted);
        return unit.side == battle.now.side && !unit.is(moved) && unit.get(firedOnTurn) != battle.now.turn &&
               (!isMounted(unit) || saddleFire);
    };
    return battle.likelyFirst(ownFirst(battle, [](const Unit& unit) { return unit.get(weapons) != Weapons::Melee; }),
                              isReady);
}

} // namespace

Procedure fireProcedure() {
    return {.id = ProcedureId("bfe.fire"),
            .title = msg("Fire"),
            .summary = msg("A die for each eligible stand. The score to hit comes from your book."),
            .rules = {"B7", "B1", "B2", "B3", "B6", "B9"},
            .facts = QList<Question>{side, rate.required(), formation.required(), mounted, firesMounted, direction,
                                     beyondEffective, hasMoved, mixed, earlierKills, bookAllows, range} +
                     hitFacts(),
            .alone = [](Ruling& ruling) { fire(ruling, {}); },
            .inBattle = fireInBattle,
            .subject = Subject::Unit,
            .who = msg("Who fires?"),
            .subjects = among(firers),
            .phases = {phase::fire},
            .repeats = true};
}

} // namespace adjutant::bfe
