// Rockets (P1), and all other fire (P4, P6, P7, P11).
#include "model/battle/aim.h"
#include "model/battle/permit.h"
#include "model/rules/plassey/plassey.h"

namespace adjutant::plassey {
namespace {

enum class Struck : std::uint8_t { Self, NearestFriend, NearestToTarget, Target };

constexpr int rocketReach = 8;
constexpr int fixedFireDie = 3;

const ProcedureId fireId{"plassey.fire"};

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
const Count losses{"losses", msg("Strength points lost"), 0, strongest};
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

Unit aim(Play& play) {
    const Battle& battle = play.battle();
    const Unit firer = play.unit();
    play.heading(msg("%1: fire", battle.labelOf(firer.id)));
    const Unit aimedAt =
        aimAt(play, firer, target, battle.onTable([&](const Unit& unit) { return unit.side != firer.side; }));
    play.heading(msg("%1 fire at %2", firer, aimedAt));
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
    play.row({.who = {.id = battery.id, .note = msg("rockets, within %1\"", rocketReach)}, .against = {aimedAt.id}});
    if (!reaches(play, play.assume(range.withDefault(rocketReach))))
        return;
    const Struck struck = rocket(play);
    const Unit victim = whoIsStruck(play, struck, aimedAt);
    const Text story = struck == Struck::Self     ? msg("%1 blow up among their own crews", battery)
                       : struck == Struck::Target ? msg("%1 strike %2", battery, victim)
                                                  : msg("%1 veer into %2", battery, victim);
    play.title(story);
    play.announce(Gravity::Notable, story, victim.id);
    const int lost = play.report(casualties, 1);
    tellLoss(play, victim, lost);
    takeLoss(play, victim.id, lost);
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

Weapon columnWeapon(Weapon fired) {
    if (fired == Weapon::Jingals)
        return Weapon::LightArtillery;
    return fired == Weapon::OxenArtillery ? Weapon::HeavyArtillery : fired;
}

/// What the book's fire chart is read with.
struct Shot {
    Weapon firesAs = Weapon::SmallArms;
    bool close = false;
    bool covered = false;

    QString column() const {
        return weapon.write(firesAs).toString() + (close ? "+close" : "") + (covered ? "+cover" : "");
    }
    Text wording(bool isShaken) const {
        return withCommas({weapon.nameOf(firesAs), close ? msg("close") : Text(), covered ? msg("at cover") : Text(),
                           isShaken ? msg("shaken") : Text()});
    }
};

/// All but the die. Nothing if the shot is not allowed.
std::optional<Shot> takeAim(Ruling& ruling, bool close, bool covered) {
    const Weapon fired = ruling.ask(weapon.required());
    if (!mayFireOverhead(ruling, fired))
        return {};
    if (fired == Weapon::Jingals)
        ruling.because(P4, msg("Jingals fire as light artillery"));
    if (fired == Weapon::OxenArtillery)
        ruling.because(P6, msg("Oxen guns fire as heavy artillery, with no close-range modifier"));
    Shot shot{ruling.report(weapon.keyed("fires-as").labelled(msg("Fires as")), columnWeapon(fired))};
    const bool ignoresCover = fired == Weapon::SiegeArtillery && ruling.option(option::redoubt);
    if (covered && ignoresCover)
        ruling.because(P11, msg("The redoubt's guns ignore cover"));
    shot.close = ruling.report(closeRangeApplies, close && fired != Weapon::OxenArtillery);
    shot.covered = ruling.report(coverApplies, covered && !ignoresCover);
    return shot;
}

int fireDie(Ruling& ruling) {
    if (ruling.option(option::fixedFire))
        return ruling.report(fireRoll, ruling.figure(P7, fixedFireDie, msg("The fire die counts as")));
    const int face = ruling.roll(Dice::sum("fire", msg("Fire die")));
    return ruling.report(fireRoll, ruling.figure(P19, face, msg("Fire die")));
}

void fireAlone(Ruling& ruling) {
    ruling.ask(weapon.required());
    const bool close = ruling.assume(closeRange);
    if (takeAim(ruling, close, ruling.assume(cover)))
        fireDie(ruling);
}

void fireInBattle(Play& play) {
    const Unit firer = play.unit();
    const Unit victim = aim(play);
    const bool sameShot = firer.get(field::lastTarget) == victim.id;
    const bool close = play.assume(closeRange.withDefault(sameShot && firer.get(closeRange)));
    const bool covered = play.assume(cover.withDefault(sameShot && firer.get(cover)));
    play.know(weapon, firer.get(weapon));
    play.figure(P17, firer.strength(), msg("Strength"));
    if (firer.is(shaken))
        play.because(P19, msg("Shaken: see your book"));
    const auto shot = takeAim(play, close, covered);
    if (!shot)
        return;
    play.set(firer.id, closeRange, close);
    play.set(firer.id, cover, covered);
    const Text lookUp = shot->wording(firer.is(shaken));
    play.row({.who = {.id = firer.id, .note = lookUp},
              .against = {victim.id},
              .scores = {{msg("Strength"), toText(firer.strength())}}});
    const int die = fireDie(play);
    const Count question =
        losses.labelled(msg("Losses")).hinted(msg("%1, strength %2, die %3", lookUp, firer.strength(), die));
    // The chart that is kept holds for the fixed die and a steady unit only.
    const QString cell = cellKey(QString::number(firer.strength()), shot->column());
    const int lost = play.option(option::fixedFire) && !firer.is(shaken)
                         ? play.confirmFromBook(question, chart::fire, cell)
                         : play.ask(question.required());
    tellLoss(play, victim, lost);
    if (takeLoss(play, victim.id, lost) == 0) {
        play.detail(msg("No loss"));
        play.announce(Gravity::Routine, msg("%1 lose nothing", victim), victim.id);
    }
    considerTest(play, victim.id, causeOfFireBy(firer), msg("Under fire from %1", firer));
}

bool isRockets(const Unit& unit) {
    return unit.get(troops) == Troops::Rockets;
}

bool firedLately(const Battle& battle, const Unit& unit) {
    return unit.get(firedOnTurn) > 0 && unit.get(firedOnTurn) >= battle.now.turn - 1;
}

/// What both kinds of fire share: who may, who is likely to, and last turn's shots.
Procedure asShot(Procedure procedure, bool rockets) {
    const auto suits = [rockets](const Unit& unit) { return isRockets(unit) == rockets; };
    const auto bar = [suits, rockets](const Battle& battle, const RecordId& id) -> std::optional<Bar> {
        const Unit firer = battle.unit(UnitId(id));
        if (!suits(firer))
            return Bar{P1, rockets ? msg("%1 have no rockets", firer) : msg("Rockets roll on a table of their own")};
        return barToActingAgain(battle, firer, fireId);
    };
    procedure.subject = Subject::Unit;
    procedure.subjects = among([suits](const Battle& battle) {
        UnitIds ids = battle.onTable(suits);
        ids = battle.likelyFirst(ids, [](const Unit& unit) { return !unit.get(field::lastTarget).isEmpty(); });
        ids = battle.likelyFirst(ids, [&](const Unit& unit) { return !battle.engagementOf(unit.id); });
        return battle.likelyFirst(ids, [&](const Unit& unit) { return unit.side == battle.now.side; });
    });
    procedure.permit = {.cite = P18, .often = Often::OnceASequence, .countsAs = fireId, .bar = bar};
    procedure.phases = QStringList{phase::firing};
    procedure.attack = {.kind = Attack::Kind::Shot, .phases = {phase::firing}, .suits = suits};
    procedure.offers = [suits](const Battle& battle) {
        return shotsToRepeat(battle, [&](const Unit& unit) {
            return battle.now.phase == phase::firing && unit.side == battle.now.side && suits(unit) &&
                   firedLately(battle, unit) && !hasActed(battle, unit.id, fireId, Often::OnceATurn) &&
                   !battle.engagementOf(unit.id) && !battle.engagementOf(unit.get(field::lastTarget));
        });
    };
    return procedure;
}

} // namespace

Cause causeOfFireBy(const Unit& firer) {
    if (isRockets(firer))
        return Cause::Rockets;
    return firer.get(weapon) == Weapon::SmallArms ? Cause::SmallArms : Cause::Artillery;
}

std::optional<Cause> recentFireAt(const Battle& battle, const UnitId& victim) {
    QList<Cause> causes;
    for (const Unit& unit : battle.units)
        if (unit.onTable() && unit.get(field::lastTarget) == victim && firedLately(battle, unit) &&
            !causes.contains(causeOfFireBy(unit)))
            causes << causeOfFireBy(unit);
    return causes.size() == 1 ? std::optional(causes.first()) : std::nullopt;
}

BookNeed fireFiguresFor(const Battle& battle) {
    BookNeed need{chart::fire};
    int most = 1;
    for (const Unit& unit : battle.units) {
        if (isRockets(unit))
            continue;
        most = qMax(most, unit.startStrength());
        const Weapon fired = unit.get(weapon);
        const bool minds = fired != Weapon::SiegeArtillery || !battle.option(option::redoubt);
        for (const bool covered : {false, minds})
            for (const bool close : {false, fired != Weapon::OxenArtillery})
                need.columns << Shot{columnWeapon(fired), close, covered}.column();
    }
    need.columns.removeDuplicates();
    for (int row = 1; row <= qMin(most, strongest); ++row)
        need.rows << QString::number(row);
    return need;
}

QList<Procedure> firingProcedures() {
    return {asShot({.id = fireId,
                    .title = msg("Fire"),
                    .summary = msg("Musketry, guns and jingals. The losses come from your book."),
                    .rules = {"P7", "P4", "P6", "P11", "P19"},
                    .facts = {weapon.required(), closeRange, cover, overFriends, touchingFriends, bookAllows, losses,
                              target},
                    .alone = fireAlone,
                    .inBattle = fireInBattle,
                    .who = msg("Who fires?"),
                    .alwaysAsksWho = true,
                    .words = {{msg("close##quick entry"), {{closeRange.key, true}}},
                              {msg("long##quick entry"), {{closeRange.key, false}}},
                              {msg("cover##quick entry"), {{cover.key, true}}},
                              {msg("open##quick entry"), {{cover.key, false}}},
                              {msg("over, overhead##quick entry"), {{overFriends.key, true}}}},
                    .slateTitle = msg("Fire: each target's losses, from your book")},
                   false),
            asShot({.id = ProcedureId("plassey.rocket"),
                    .title = msg("Fire rockets"),
                    .summary = msg("One battery, never a group. Whoever is struck loses 1 and tests."),
                    .rules = {"P1", "P2"},
                    .facts = {range, target, struckUnit},
                    .alone = rocketAlone,
                    .inBattle = rocketInBattle,
                    .who = msg("Which rockets fire?"),
                    .slateWith = fireId},
                   true)};
}

} // namespace adjutant::plassey
