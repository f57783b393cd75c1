// Rockets (P1), and all other fire (P4, P6, P7, P11).
#include "model/rules/plassey/plassey.h"

namespace adjutant::plassey {
namespace {

enum class Struck : std::uint8_t { Self, NearestFriend, NearestToTarget, Target };

constexpr int rocketReach = 8;
constexpr int fixedFireDie = 3;

const Measure range{"range", msg("Range in inches"), 0, 999};
const Choice<Struck> hits{"hits",
                          msg("Strikes"),
                          {{"self", msg("The battery itself")},
                           {"nearest-friend", msg("Its nearest friend")},
                           {"nearest-to-target", msg("The unit nearest the target")},
                           {"target", msg("The target")}}};
const Count casualties{"casualties", msg("Strength points lost"), 0, 18};
const UnitPick target{"target", msg("Target")};
const UnitPick struckUnit{"struck", msg("Which unit is struck?")};

const UnitField<YesNo> closeRange{"close-range", msg("Close range")};
const UnitField<YesNo> cover{"cover", msg("In cover")};
const YesNo overFriends{"over-friends", msg("Over friends")};
const YesNo touchingFriends{"touching-friends", msg("Is it in base contact with the unit in front?")};
const YesNo bookAllows = YesNo{"book-allows", msg("Does your book allow this overhead fire?")}.required();
const Count losses{"losses", msg("Strength points lost"), 0, 18};
const Count fireRoll{"roll", msg("Fire die"), 1, 6};
const YesNo closeRangeApplies{"close-range-applies", msg("Close range counts")};
const YesNo coverApplies{"cover-applies", msg("Cover counts")};
const UnitField<Count> firedOnTurn{"fired-on-turn", msg("Last fired on turn"), 0, 999};

Struck rocket(Ruling& ruling) {
    const int face = ruling.roll(Dice::sum("rocket", msg("Where it lands")));
    constexpr std::array table{Struck::Self,   Struck::NearestFriend, Struck::NearestToTarget, Struck::NearestToTarget,
                               Struck::Target, Struck::Target};
    const Struck struck = ruling.report(hits, table.at(face - 1));
    ruling.verdict(hits.nameOf(struck), struck == Struck::Target           ? Tone::Good
                                        : struck < Struck::NearestToTarget ? Tone::Bad
                                                                           : Tone::Plain);
    return struck;
}

bool reaches(Ruling& ruling, double inches) {
    ruling.because(P1, msg("1 itself, 2 its nearest friend, 3–4 the unit nearest the target, 5–6 the target"));
    return ruling.allow(inches <= rocketReach, P1, msg("Rockets reach only %1\"", rocketReach));
}

void rocketAlone(Ruling& ruling) {
    if (!reaches(ruling, ruling.ask(range)))
        return;
    rocket(ruling);
    ruling.report(casualties, 1);
}

/// Last turn's target is taken without asking.
Unit aim(Play& play) {
    const Battle& battle = play.battle();
    const Unit firer = play.unit();
    const UnitIds enemies = battle.onTable([&](const Unit& unit) { return unit.side != firer.side; });
    const UnitId last = firer.get(field::lastTarget);
    const UnitPick question = target.among(battle.choices(enemies));
    play.heading(msg("%1: fire", battle.labelOf(firer.id)));
    const Unit aimedAt =
        play.unit(enemies.contains(last) ? play.assume(question.withDefault(last)) : play.ask(question));
    play.heading(msg("%1 fire at %2", firer, aimedAt));
    play.set(firer.id, field::lastTarget, aimedAt.id);
    play.set(firer.id, firedOnTurn, play.turn());
    return aimedAt;
}

Unit whoIsStruck(Play& play, Struck struck, const Unit& aimedAt) {
    const Battle& battle = play.battle();
    const Unit battery = play.unit();
    if (struck == Struck::Self || struck == Struck::Target)
        return struck == Struck::Self ? battery : aimedAt;
    const bool isFriend = struck == Struck::NearestFriend;
    const Unit& near = isFriend ? battery : aimedAt;
    const UnitIds others = battle.likelyFirst(battle.onTable([&](const Unit& unit) {
        return unit.id != near.id && (!isFriend || unit.side == battery.side);
    }),
                                              [&](const Unit& unit) { return unit.command == near.command; });
    if (others.isEmpty())
        return near;
    const Text question =
        isFriend ? msg("Which friend is nearest to %1?", near) : msg("Which unit is nearest to %1?", near);
    return play.unit(play.ask(struckUnit.labelled(question).among(battle.choices(others))));
}

void rocketInBattle(Play& play) {
    const Unit battery = play.unit();
    const Unit aimedAt = aim(play);
    if (!reaches(play, play.assume(range.withDefault(rocketReach))))
        return;
    const Struck struck = rocket(play);
    const Unit victim = whoIsStruck(play, struck, aimedAt);
    if (struck == Struck::Self)
        play.title(msg("%1 blow up among their own crews", battery));
    else
        play.title(struck == Struck::Target ? msg("%1 strike %2", battery, victim)
                                            : msg("%1 veer into %2", battery, victim));
    play.reduce(victim.id, play.report(casualties, 1));
    considerTest(play, victim.id, Cause::Rockets,
                 victim.side == battery.side ? msg("Struck by their own side's rockets") : msg("Struck by rockets"));
}

bool mayFireOverhead(Ruling& ruling, Weapon fired) {
    if (!ruling.assume(overFriends))
        return ruling.allow(true, P4, {});
    if (fired == Weapon::Jingals)
        return ruling.allow(ruling.ask(touchingFriends), P4,
                            msg("Jingals fire only over a unit that the elephants touch"));
    return ruling.allow(ruling.ask(bookAllows), P4.as(Origin::Book),
                        msg("Your book does not allow this overhead fire"));
}

Weapon firesAs(Ruling& ruling, Weapon fired) {
    if (fired == Weapon::Jingals) {
        ruling.because(P4, msg("Jingals fire as light artillery"));
        return Weapon::LightArtillery;
    }
    if (fired == Weapon::OxenArtillery) {
        ruling.because(P6, msg("Oxen guns fire as heavy artillery, with no close-range modifier"));
        return Weapon::HeavyArtillery;
    }
    return fired;
}

/// Returns the column of the book's fire chart, or nothing if the shot is not allowed.
std::optional<QString> fire(Ruling& ruling, bool wasClose, bool wasInCover) {
    const Weapon fired = ruling.ask(weapon.required());
    const bool close = ruling.assume(closeRange.withDefault(wasClose));
    const bool covered = ruling.assume(cover.withDefault(wasInCover));
    if (!mayFireOverhead(ruling, fired))
        return {};
    const Weapon as = ruling.report(weapon.keyed("fires-as").labelled(msg("Fires as")), firesAs(ruling, fired));
    const bool ignoresCover = fired == Weapon::SiegeArtillery && ruling.option(option::redoubt);
    if (covered && ignoresCover)
        ruling.because(P11, msg("The redoubt's guns ignore cover"));
    const bool closeCounts = ruling.report(closeRangeApplies, close && fired != Weapon::OxenArtillery);
    const bool coverCounts = ruling.report(coverApplies, covered && !ignoresCover);
    ruling.report(fireRoll, ruling.option(option::fixedFire)
                                ? ruling.figure(P7, fixedFireDie, msg("The fire die counts as"))
                                : ruling.figure(P19, ruling.roll(Dice::sum("fire", msg("Fire die"))), msg("Fire die")));
    return weapon.write(as).toString() + (closeCounts ? "+close" : "") + (coverCounts ? "+cover" : "");
}

Cause causeOfFireBy(const Unit& firer) {
    if (firer.get(troops) == Troops::Rockets)
        return Cause::Rockets;
    return firer.get(weapon) == Weapon::SmallArms ? Cause::SmallArms : Cause::Artillery;
}

void fireInBattle(Play& play) {
    const Unit firer = play.unit();
    const Unit victim = aim(play);
    const bool sameShot = firer.get(field::lastTarget) == victim.id;
    const bool wasClose = sameShot && firer.get(closeRange);
    const bool wasInCover = sameShot && firer.get(cover);
    play.know(weapon, firer.get(weapon));
    play.figure(P17, firer.strength(), msg("Strength"));
    if (firer.is(shaken))
        play.because(P19, msg("Shaken: see your book"));
    const auto column = fire(play, wasClose, wasInCover);
    if (!column)
        return;
    play.set(firer.id, closeRange, play.assume(closeRange.withDefault(wasClose)));
    play.set(firer.id, cover, play.assume(cover.withDefault(wasInCover)));
    const Count question = losses.labelled(msg("Strength points lost by %1", victim));
    // The chart that is kept holds for the fixed die and a steady unit only.
    const int lost =
        play.option(option::fixedFire) && !firer.is(shaken)
            ? play.confirmFromBook(question, chart::fire, cellKey(QString::number(firer.strength()), *column))
            : play.ask(question.required().hinted(msg("Read it from your book.")));
    if (play.reduce(victim.id, lost) == 0)
        play.detail(msg("No loss"));
    considerTest(play, victim.id, causeOfFireBy(firer), msg("Under fire from %1", firer));
}

/// Those of the side to play that have yet to fire come first, and of them those that fired before.
UnitIds firers(const Battle& battle, bool rockets) {
    UnitIds ids = battle.onTable([&](const Unit& unit) { return (unit.get(troops) == Troops::Rockets) == rockets; });
    ids = battle.likelyFirst(ids, [](const Unit& unit) { return !unit.get(field::lastTarget).isEmpty(); });
    ids = battle.likelyFirst(ids, [&](const Unit& unit) { return unit.get(firedOnTurn) != battle.now.turn; });
    return battle.likelyFirst(ids, [&](const Unit& unit) { return unit.side == battle.now.side; });
}

} // namespace

std::optional<Cause> likelyFire(const Battle& battle, const UnitId& victim) {
    QList<Cause> causes;
    for (const Unit& unit : battle.units)
        if (unit.onTable() && unit.get(field::lastTarget) == victim && !causes.contains(causeOfFireBy(unit)))
            causes << causeOfFireBy(unit);
    return causes.size() == 1 ? std::optional(causes.first()) : std::nullopt;
}

QList<Procedure> firingProcedures() {
    return {{.id = ProcedureId("plassey.fire"),
             .title = msg("Fire"),
             .summary = msg("Musketry, guns and jingals. The losses come from your book."),
             .rules = {"P7", "P4", "P6", "P11", "P19"},
             .facts = {weapon.required(), closeRange, cover, overFriends, touchingFriends, bookAllows, losses, target},
             .alone = [](Ruling& ruling) { fire(ruling, false, false); },
             .inBattle = fireInBattle,
             .subject = Subject::Unit,
             .who = msg("Who fires?"),
             .subjects = among([](const Battle& battle) { return firers(battle, false); }),
             .phases = {phase::firing},
             .repeats = true},
            {.id = ProcedureId("plassey.rocket"),
             .title = msg("Fire rockets"),
             .summary = msg("One battery, never a group. Whoever is struck loses 1 and tests."),
             .rules = {"P1", "P2"},
             .facts = {range, target, struckUnit},
             .alone = rocketAlone,
             .inBattle = rocketInBattle,
             .subject = Subject::Unit,
             .who = msg("Which rockets fire?"),
             .subjects = among([](const Battle& battle) { return firers(battle, true); }),
             .phases = {phase::firing}}};
}

} // namespace adjutant::plassey
