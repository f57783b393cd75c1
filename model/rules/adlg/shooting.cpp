// A cohesion point lost to missiles, or won back by a rally (A26).
#include "model/rules/adlg/play.h"

namespace adjutant::adlg {
namespace {

enum class Nearness : std::uint8_t { Far, Near, Melee };

const UnitPick target{"target", msg("At whom?")};
const Count extraShooters{"extra-shooters", msg("Other units shooting with it"), 0, 9};
const UnitField<Count> protection = Count{"protection", msg("The target's protection"), 0, 6}.required();
const YesNo hit{"hit", msg("The target loses a point")};
const Choice<Nearness> nearness = Choice<Nearness>{
    "enemy",
    msg("The nearest enemy"),
    {{"far", msg("Beyond 4 UD")},
     {"near", msg("Within 4 UD")},
     {"melee", msg("In melee")}}}.withDefault(Nearness::Near);
const Count needs{"needs", msg("Score needed"), -20, 30};
const YesNo rallied{"rallied", msg("It regains a point")};

// What a unit remembers.
const UnitField<Count> lastExtras{"last-extra-shooters", {}, 0, 9};
const UnitField<Words> shotIn = Words{"shot-in", {}}.withDefault({});

/// Both armies shoot in each side's sequence.
QString sequenceNow(const Battle& battle) {
    return QString::number(battle.now.turn) + u'/' + battle.now.side;
}

int shootingBonus(Ruling& ruling, int extras) {
    const int counted = qMin(extras, chartFigure(ruling, chart::shooting, "most-extra"));
    const int bonus = counted > 0 ? ruling.modifier(A26, counted, extraShooters.label) : 0;
    return bonus + ruling.ownModifier();
}

bool rollShot(Ruling& ruling, const Dice& dice, int bonus, int cover) {
    const QList<int> faces = ruling.rollInFull(dice).faces;
    const int shot = faces.value(0) + bonus;
    const int save = faces.value(1) + cover;
    const bool struck = ruling.report(hit, shot > save);
    ruling.verdict(struck ? msg("the target loses a point (%1 to %2)", shot, save)
                          : msg("no loss (%1 to %2)", shot, save),
                   struck ? Tone::Good : Tone::Plain);
    return struck;
}

void loneShot(Ruling& ruling) {
    const int cover = ruling.modifier(A26, ruling.ask(protection.withDefault(0)), protection.label);
    const int bonus = shootingBonus(ruling, ruling.ask(extraShooters));
    rollShot(ruling, Dice::faces("shot", msg("The shooter, then the target"), 2), bonus, cover);
}

/// A row of the shooting chart; empty where the range is Book.
QString rangeRow(const Unit& unit) {
    const auto kind = classOf(unit);
    if (hasJavelins(unit))
        return "javelin";
    if (kind == Class::Bowmen)
        return "foot-bow";
    if (kind && unit.get(weapon) == Weapon::Bow)
        return isLight(*kind) || isMounted(*kind) ? "light-bow" : "foot-bow";
    return {};
}

int protectionOf(Play& play, const Unit& unit) {
    const Text label = msg("%1: protection", unit.tag);
    if (!classOf(unit)) {
        const Count asked = protection.hinted(msg("Read it from your book. It is kept for this battle."));
        const int read = unit.fields.contains(protection.key) ? play.assume(asked.withDefault(unit.get(protection)))
                                                              : play.ask(asked);
        play.set(unit.id, protection, read);
        return play.modifier(A26.as(Origin::Book), read, label);
    }
    int cover =
        play.modifier(A26, chartFigure(play, chart::troops, idOf(troops, unit.get(troops)), "protection"), label);
    if (unit.get(armour))
        cover += play.modifier(A26, chartFigure(play, chart::shooting, "armour"), msg("%1: armour", unit.tag));
    if (unit.get(pavise))
        play.because(A26.as(Origin::Book), msg("For its pavises, see your book and add your own modifier"));
    return cover;
}

void shoot(Play& play) {
    const Unit shooter = play.unit();
    const Battle& battle = play.battle();
    play.heading(msg("%1: shooting", battle.labelOf(shooter.id)));
    const Unit victim = askEnemy(play, shooter, target.withDefault(shooter.get(field::lastTarget)));
    play.heading(msg("%1: shot at %2", battle.labelOf(shooter.id), battle.labelOf(victim.id)));
    reveal(play, shooter);
    reveal(play, victim);
    if (const QString row = rangeRow(shooter); !row.isEmpty())
        play.because(A26, msg("Its range is %1 UD", chartFigure(play, chart::shooting, row)));
    else
        play.because(A26.as(Origin::Book), msg("Its range is in your book"));
    const int cover = protectionOf(play, victim);
    const int extras = play.assume(
        extraShooters.withDefault(victim.id == shooter.get(field::lastTarget) ? shooter.get(lastExtras) : 0));
    const int bonus = shootingBonus(play, extras);
    const Text call =
        msg("%1 (%2), then %3 (%4)", shooter.tag, Text::signedNumber(bonus), victim.tag, Text::signedNumber(cover));
    if (rollShot(play, Dice::faces("shot", call, 2).rolledBy({shooter.side, victim.side}), bonus, cover))
        loseCohesion(play, victim.id, 1);
    else
        play.detail(msg("No loss"));
    provoke(play, victim);
    play.set(shooter.id, field::lastTarget, victim.id);
    play.set(shooter.id, shotIn, sequenceNow(battle));
    if (extras != shooter.get(lastExtras))
        play.set(shooter.id, lastExtras, extras);
}

UnitIds shooters(const Battle& battle) {
    UnitIds ids =
        battle.likelyFirst(battle.onTable(), [](const Unit& unit) { return !unit.get(field::lastTarget).isEmpty(); });
    ids = battle.likelyFirst(ids, [&](const Unit& unit) { return unit.side == battle.now.side; });
    // A hidden unit's place in the list would tell what it is.
    return battle.likelyFirst(ids, [&](const Unit& unit) {
        return canShoot(unit) && !unit.is(status::hidden) && !battle.engagementOf(unit.id) &&
               unit.get(shotIn) != sequenceNow(battle);
    });
}

bool rollRally(Ruling& ruling, Nearness enemy) {
    const int basic =
        ruling.figure(A26, chartFigure(ruling, chart::rally, idOf(nearness, enemy)), nearness.nameOf(enemy));
    const int score = ruling.report(needs, basic - ruling.ownModifier());
    return ruling.report(rallied, ruling.test(Dice::sum("rally", msg("Rally")).atLeast(score)));
}

void rally(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: rally", play.battle().labelOf(unit.id)));
    if (unit.strength() >= unit.startStrength())
        Ruling::refuse(msg("%1: there is no cohesion to regain", unit));
    if (rollRally(play, play.assume(nearness.withDefault(play.battle().engagementOf(unit.id) ? Nearness::Melee
                                                                                             : Nearness::Near))))
        regainCohesion(play, unit.id);
    else
        play.detail(msg("No point is regained"));
}

UnitIds disorderedUnits(const Battle& battle) {
    return battle.likelyFirst(battle.onTable([](const Unit& unit) { return unit.strength() < unit.startStrength(); }),
                              [&](const Unit& unit) { return unit.side == battle.now.side; });
}

} // namespace

void regainCohesion(Play& play, const UnitId& unit) {
    const Unit shaken = play.unit(unit);
    if (!shaken.onTable() || shaken.strength() >= shaken.startStrength())
        Ruling::refuse(msg("%1: there is no cohesion to regain", shaken));
    play.add(unit, field::strength, 1);
    if (!shaken.is(status::hidden))
        play.detail(msg("%1: %2 → %3", play.battle().labelOf(unit), shaken.strength(), shaken.strength() + 1));
}

QList<Procedure> shootingProcedures() {
    return {{.id = ProcedureId("adlg.shooting"),
             .title = msg("Shoot"),
             .summary = msg("Beat the target's die and protection to take a cohesion point."),
             .rules = {"A26"},
             .facts = {target, extraShooters, protection},
             .alone = loneShot,
             .inBattle = shoot,
             .subject = Subject::Unit,
             .who = msg("Who shoots?"),
             .subjects = among(shooters),
             .phases = {phase::shooting},
             .repeats = true},
            {.id = ProcedureId("adlg.rally"),
             .title = msg("Rally"),
             .summary = msg("A disordered unit tries to regain a cohesion point."),
             .rules = {"A26"},
             .facts = {nearness},
             .alone = [](Ruling& ruling) { rollRally(ruling, ruling.ask(nearness)); },
             .inBattle = rally,
             .subject = Subject::Unit,
             .who = msg("Who rallies?"),
             .subjects = among(disorderedUnits),
             .phases = {phase::movement}}};
}

} // namespace adjutant::adlg
