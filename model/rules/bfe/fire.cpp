// Fire, from the saddle (B1), in a deep mass (B2), with few rifles (B3) and on the Frontier (B6).
#include "model/battle/aim.h"
#include "model/rules/bfe/bfe.h"

#include <algorithm>

namespace adjutant::bfe {
namespace {

/// `Flank` is one that the players did not name.
enum class Direction : std::uint8_t { Front, Rear, Flank, Left, Right };
enum class Range : std::uint8_t { Effective, Beyond, Closer };

constexpr int standsOfMountedMass = 2;

const Choice<Allegiance> firingSide = allegiance.keyed("side").labelled(msg("Side")).required();
const Choice<Direction> direction = Choice<Direction>("direction", msg("Direction"),
                                                      {{"front", msg("To the front")},
                                                       {"rear", msg("To the rear")},
                                                       {"flank", msg("To a flank")},
                                                       {"left", msg("To the left")},
                                                       {"right", msg("To the right")}})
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
const YesNo isGun{"artillery", msg("Artillery")};
const Count fireDice{"dice", msg("Fire dice"), 0, 12};
const UnitField<Choice<Direction>> lastDirection = direction.keyed("last-direction");
const UnitField<Count> lastStands{"last-stands", {}, 0, 12};

/// What a battle has settled before the rule is applied.
struct Usual {
    Direction facing = Direction::Front;
    Range band = Range::Effective;
    std::optional<int> eligible;
    Row row;
};

bool isFlank(Direction facing) {
    return facing >= Direction::Flank;
}

/// A flank that was not named may have been either.
bool mayBeSame(Direction one, Direction other) {
    return one == other || (isFlank(one) && isFlank(other) && (one == Direction::Flank || other == Direction::Flank));
}

bool mayFireMounted(Ruling& ruling, Direction facing, bool beyond) {
    return ruling.allow(ruling.option(option::mountedFire), B1, msg("Nobody fires mounted: that option is off")) &&
           ruling.allow(ruling.ask(firesMounted), B1, msg("These riders are not used to firing from the saddle")) &&
           ruling.allow(!beyond, B1, msg("Mounted fire reaches only to effective range")) &&
           ruling.allow(!isFlank(facing) || ruling.ask(formation.required()) == Formation::Massed, B1,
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

/// The hits, or nothing if the shot is not allowed.
std::optional<int> fire(Ruling& ruling, const Usual& usual) {
    const Direction facing = ruling.assume(direction.withDefault(usual.facing));
    const bool beyond = ruling.assume(beyondEffective);
    if (!mayFire(ruling, facing, beyond))
        return {};
    const int dice = diceFor(ruling, usual.eligible ? *usual.eligible : ruling.ask(stands));

    int rated = ruling.ask(rate.required());
    int modifier = 0;
    if (ruling.assume(mounted)) {
        ruling.because(B1, msg("Mounted units fire as 3rd Rate"));
        if (std::exchange(rated, worstRate) == worstRate)
            modifier += ruling.modifier(B1, -1, msg("Mounted, and 3rd Rate already"));
    }
    rated = ruling.report(rate, rated);
    if (ruling.option(option::frontierFirepower) && ruling.ask(firingSide) == Allegiance::Imperial)
        if (const int carried = ruling.ask(earlierKills); carried > 0)
            modifier += ruling.modifier(B6, -carried, earlierKills.label);

    modifier += bookModifiers(ruling, Fighting::Fire, ruling.assume(enemyFormation));

    const Alternative& band = range.alternatives[static_cast<int>(beyond ? Range::Beyond : usual.band)];
    const int score = scoreToHit(ruling, dice, ruling.assume(isGun) ? chart::artillery : chart::fire, rated, band);
    return rollToHit(ruling, {dice, modifier, score, usual.row});
}

bool hasFired(const Battle& battle, const Unit& unit) {
    return unit.get(firedOnTurn) == battle.now.turn;
}

/// A second shot in a turn is the rest of the unit's stands at another target, so it has to face the same way.
bool mayFireAgain(Play& play, const Unit& firer, Direction facing, int eligible, int usual) {
    int most = isArtillery(firer) ? usual : std::max(usual, firer.startStrength());
    if (firer.get(formation) == Formation::DeepMassed)
        most = 1;
    else if (firer.get(formation) == Formation::Massed && isMounted(firer))
        most = standsOfMountedMass;
    play.because(B7, msg("It has fired this turn: count only the stands that have not"));
    return play.allow(mayBeSame(facing, firer.get(lastDirection)), B1,
                      msg("A unit fires in only one direction a turn")) &&
           play.allow(eligible > 0 && firer.get(lastStands) + eligible <= most, B7,
                      msg("Those stands have fired this turn"));
}

void tellWhatIsKnown(Play& play, const Unit& firer, const Unit& victim) {
    play.know(firingSide, allegianceOf(play.battle(), firer));
    play.know(rate, firer.get(rate));
    play.know(formation, isArtillery(firer) ? Formation::Line : firer.get(formation));
    play.know(mounted, isMounted(firer));
    play.know(firesMounted, firer.get(firesMounted));
    play.know(hasMoved, firer.is(moved));
    play.know(mixed, !isArtillery(firer) && firer.get(weapons) == Weapons::Mixed);
    play.know(earlierKills, killsOf(firer, play.turn()).earlier);
    play.know(isShaken, firer.is(shaken));
    play.know(isGun, isArtillery(firer));
    play.know(enemyFormation, victim.get(formation));
}

/// Whether foot may fire that way is read from the book once for each formation.
void consultArcs(Play& play, const Unit& firer, Direction facing) {
    if (facing == Direction::Front || isMounted(firer) || isArtillery(firer))
        return;
    const QString cell = cellKey(formation.write(firer.get(formation)).toString(), isFlank(facing) ? "flank" : "rear");
    const Value kept = play.charts().at(chart::arcs, cell);
    const bool allowed =
        kept.isNone() ? play.ask(bookAllows) : play.assume(bookAllows.withDefault(kept == Value("allowed")));
    if (const Value read(allowed ? "allowed" : "forbidden"); read != kept)
        play.apply(effect::SetChartCell{chart::arcs, cell, read});
    play.know(bookAllows, allowed);
}

Unit targetOf(Play& play, const Unit& firer) {
    const UnitIds enemies = play.battle().onTable([&](const Unit& unit) { return unit.side != firer.side; });
    // Its other stands are firing at somebody else, so the last target is no guide.
    Unit aiming = firer;
    if (hasFired(play.battle(), firer))
        aiming.set(field::lastTarget, {});
    return aimAt(play, aiming, target, enemies);
}

Text noteOn(const Unit& firer, Range band, Direction facing, bool inCover) {
    return withCommas({isMounted(firer) ? msg("from the saddle") : rateName(firer.get(rate)), range.nameOf(band),
                       facing == Direction::Front ? Text() : direction.nameOf(facing),
                       inCover ? msg("at cover") : Text(), firer.is(shaken) ? msg("Shaken") : Text()});
}

void fireInBattle(Play& play) {
    const Unit firer = play.unit();
    play.heading(msg("%1: fire", play.battle().labelOf(firer.id)));
    const Unit victim = targetOf(play, firer);
    play.heading(msg("%1 fire at %2", firer, victim));

    const bool again = hasFired(play.battle(), firer);
    const bool sameShot = victim.id == firer.get(field::lastTarget);
    const Range band = play.assume(range.withDefault(firer.get(range)));
    const Direction facing =
        play.assume(direction.withDefault(sameShot || again ? firer.get(lastDirection) : Direction::Front));
    const bool inCover = play.assume(cover.withDefault(sameShot && firer.get(cover)));
    const int fired = again ? firer.get(lastStands) : 0;
    const int usual = usualStands(play, firer, Fighting::Fire);
    const int eligible = play.assume(stands.withDefault(std::max(0, usual - fired)));
    tellWhatIsKnown(play, firer, victim);
    play.know(beyondEffective, band == Range::Beyond);
    play.know(cover, inCover);
    if (again && !mayFireAgain(play, firer, facing, eligible, usual))
        return;
    consultArcs(play, firer, facing);
    const Row row{.who = {.id = firer.id, .note = noteOn(firer, band, facing, inCover)}, .against = {victim.id}};
    const auto hits = fire(play, {facing, band, eligible, row});
    if (!hits)
        return;
    play.set(firer.id, range, band);
    play.set(firer.id, cover, inCover);
    if (!again || facing != Direction::Flank)
        play.set(firer.id, lastDirection, facing);
    play.set(firer.id, lastStands, std::min(fired + eligible, static_cast<int>(lastStands.maximum)));
    play.set(firer.id, firedOnTurn, play.turn());
    play.awaitBoxes();
    takeHits(play, victim.id, *hits, Fighting::Fire);
}

bool isReady(const Battle& battle, const Unit& unit) {
    const bool saddleFire = battle.option(option::mountedFire) && unit.get(firesMounted);
    return unit.side == battle.now.side && hasFirearms(unit) && !unit.is(moved) && !hasFired(battle, unit) &&
           !battle.engagementOf(unit.id) && (!isMounted(unit) || saddleFire) &&
           (unit.get(weapons) != Weapons::Mixed || battle.option(option::mixedRifles));
}

UnitIds firers(const Battle& battle) {
    const UnitIds free = battle.likelyFirst(ownFirst(battle, hasFirearms),
                                            [&](const Unit& unit) { return !battle.engagementOf(unit.id); });
    return battle.likelyFirst(free, [&](const Unit& unit) { return isReady(battle, unit); });
}

std::optional<Bar> barToFiring(const Battle& battle, const RecordId& id) {
    return hasFirearms(battle.unit(UnitId(id))) ? std::nullopt : std::optional(Bar{B3, msg("This unit has no rifles")});
}

QList<Offer> lastTurnsShots(const Battle& battle) {
    return shotsToRepeat(battle, [&](const Unit& unit) {
        return battle.now.phase == phase::fire && isReady(battle, unit) &&
               unit.get(firedOnTurn) == battle.now.turn - 1 && !battle.engagementOf(unit.get(field::lastTarget));
    });
}

QList<OrderWord> fireWords() {
    const auto word = [](const Text& spellings, const auto& question, auto answer) {
        return OrderWord{spellings, {{question.key, question.write(answer)}}};
    };
    return coverWords() << word(msg("long##quick entry"), range, Range::Beyond)
                        << word(msg("effective##quick entry"), range, Range::Effective)
                        << word(msg("close##quick entry"), range, Range::Closer)
                        << word(msg("front##quick entry"), direction, Direction::Front)
                        << word(msg("rear##quick entry"), direction, Direction::Rear)
                        << word(msg("flank##quick entry"), direction, Direction::Flank)
                        << word(msg("left, left flank##quick entry"), direction, Direction::Left)
                        << word(msg("right, right flank##quick entry"), direction, Direction::Right);
}

} // namespace

BookNeed fireFiguresFor(const Battle& battle, bool artillery) {
    BookNeed need{artillery ? chart::artillery : chart::fire};
    for (int rated = 1; rated <= worstRate; ++rated)
        if (std::ranges::any_of(battle.units, [&](const Unit& unit) {
                const bool fromSaddle =
                    rated == worstRate && unit.get(firesMounted) && battle.option(option::mountedFire);
                return hasFirearms(unit) && isArtillery(unit) == artillery && (unit.get(rate) == rated || fromSaddle);
            }))
            need.rows << QString::number(rated);
    return need;
}

Procedure fireProcedure() {
    return {.id = ProcedureId("bfe.fire"),
            .title = msg("Fire"),
            .summary = msg("A die for each eligible stand. The score to hit comes from your book."),
            .rules = {"B7", "B1", "B2", "B3", "B6", "B9"},
            .facts = QList<Question>{firingSide, rate.required(), formation.required(), mounted, firesMounted,
                                     direction, beyondEffective, hasMoved, mixed, earlierKills, bookAllows, range,
                                     isGun, enemyFormation} +
                     hitFacts(),
            .alone = [](Ruling& ruling) { fire(ruling, {}); },
            .inBattle = fireInBattle,
            .subject = Subject::Unit,
            .who = msg("Who fires?"),
            .subjects = among(firers),
            .permit = {.bar = barToFiring},
            .phases = {phase::fire},
            .alwaysAsksWho = true,
            .attack = {.kind = Attack::Kind::Shot, .phases = {phase::fire}},
            .words = fireWords(),
            .offers = lastTurnsShots};
}

} // namespace adjutant::bfe
