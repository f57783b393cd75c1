// Shooting (A26, A32).
#include "model/battle/aim.h"
#include "model/battle/permit.h"
#include "model/rules/adlg/play.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

const UnitPick shotTarget{"target", msg("At whom?")};
const UnitPicks joinedBy{"with", msg("Shooting with it")};
const Count extraShooters{"extra-shooters", msg("Other units shooting with it"), 0, 9};
const UnitField<Count> protection = Count{"protection", msg("The target's protection"), 0, 6}.required();
const YesNo inCover{"cover", msg("The target is in cover")};
const Count lightPenalty{"light-penalty", msg("Modifier for light troops shooting"), -4, 0};
const Count disorderPenalty{"disorder-penalty", msg("Modifier for disordered shooters"), -4, 0};
const Count coverPenalty{"cover-penalty", msg("Modifier for a target in cover"), -4, 0};
const YesNo hit{"hit", msg("The target loses a point")};

// What a unit remembers of its last shot.
const UnitField<UnitPicks> lastJoinedBy = UnitPicks{"last-with", {}}.withDefault({});
const UnitField<Count> lastExtras{"last-extra-shooters", {}, 0, 9};
const UnitField<YesNo> lastCover{"last-cover", {}};
/// Marks a unit that has been a target in this phase.
const ProcedureId shotAt{"adlg.shot-at"};

struct Volley {
    Unit shooter;
    Unit victim;
    QList<Unit> helpers;
    int unnamed = 0; ///< further shooters, given as a number
    bool cover = false;
};

struct Shot {
    std::array<int, 2> scores{};
    bool struck = false;
};

Shot rollShot(Ruling& ruling, const Combatant& shooter, const Combatant& victim) {
    const auto scores = rollOpposed(ruling, "shot", A32, {shooter, victim});
    return {scores, ruling.report(hit, scores[0] > scores[1])};
}

int extraShootersBonus(Ruling& ruling, int extras) {
    const int counted = qMin(extras, chartFigure(ruling, chart::shooting, "most-extra"));
    return counted > 0 ? ruling.modifier(A26, counted, extraShooters.label) : 0;
}

void loneShot(Ruling& ruling) {
    const int cover = ruling.modifier(A26, ruling.ask(protection.withDefault(0)), protection.label);
    const int bonus = extraShootersBonus(ruling, ruling.ask(extraShooters));
    const Shot shot = rollShot(ruling, {.name = msg("The shooter"), .factor = bonus + ruling.ownModifier()},
                               {.name = msg("the target"), .factor = cover});
    ruling.verdict(shot.struck ? msg("the target loses a point (%1 to %2)", shot.scores[0], shot.scores[1])
                               : msg("no loss (%1 to %2)", shot.scores[0], shot.scores[1]),
                   shot.struck ? Tone::Good : Tone::Plain);
}

bool isLightUnit(const Unit& unit) {
    return classOf(unit) && isLight(*classOf(unit));
}

bool hasBows(const Unit& unit) {
    return classOf(unit) == Class::Bowmen || (unit.get(weapon) == Weapon::Bow && fieldApplies(unit, weapon.key));
}

std::optional<Bar> barToShooting(const Battle& battle, const Unit& unit) {
    if (hasActed(battle, unit.id, procedure::shooting, Often::OnceASequence))
        return Bar{A32, msg("%1 has shot already in this sequence", unit.tag)};
    if (battle.engagementOf(unit.id))
        return Bar{A32, fourthEdition(msg("%1 is in melee, and cannot shoot", unit.tag))};
    if (hasActed(battle, unit.id, procedure::charge, Often::OnceASequence) ||
        hasActed(battle, unit.id, procedure::evade, Often::OnceASequence))
        return Bar{A32, fourthEdition(msg("%1 has charged or evaded, and cannot shoot", unit.tag))};
    // A hidden unit is let through, or the reason would tell what it is.
    if (classOf(unit) && !canShoot(unit) && !unit.is(status::hidden))
        return Bar{A26, msg("%1 has nothing to shoot with", unit.tag)};
    return {};
}

std::optional<Bar> barToTarget(const Battle& battle, const UnitId& victim) {
    if (battle.engagementOf(victim))
        return Bar{A32, fourthEdition(msg("Nobody shoots into a melee"))};
    if (hasActed(battle, victim, shotAt, Often::OnceASequence))
        return Bar{A32, fourthEdition(msg("A target is shot at once in a phase, by all its shooters together"))};
    return {};
}

Volley gatherVolley(Play& play, const Unit& shooter) {
    const Battle& battle = play.battle();
    Volley volley{shooter, aimAt(play, shooter, shotTarget, enemiesOf(battle, shooter))};
    const bool again = volley.victim.id == shooter.get(field::lastTarget);
    const UnitIds friends = battle.likelyFirst(
        battle.onTable([&](const Unit& unit) { return unit.side == shooter.side && unit.id != shooter.id; }),
        [](const Unit& unit) { return canShoot(unit) && !unit.is(status::hidden); });
    UnitIds usual = again ? shooter.get(lastJoinedBy) : UnitIds();
    usual.removeIf([&](const UnitId& id) {
        return !friends.contains(id) || barToShooting(battle, battle.unit(id)) ||
               !battle.unit(id).get(field::lastTarget).isEmpty();
    });
    for (const UnitId& id : play.assume(joinedBy.among(battle.choices(friends)).withDefault(usual)))
        volley.helpers << battle.unit(id);
    volley.unnamed = play.assume(
        extraShooters.labelled(msg("Further shooters, by number")).withDefault(again ? shooter.get(lastExtras) : 0));
    volley.cover = play.assume(inCover.withDefault(again && shooter.get(lastCover)));
    return volley;
}

bool mayShoot(Play& play, const Volley& volley) {
    std::optional<Bar> bar = barToTarget(play.battle(), volley.victim.id);
    for (const Unit& helper : volley.helpers)
        bar = bar ? bar : barToShooting(play.battle(), play.unit(helper.id));
    return !bar || play.isCorrecting() || play.allow(false, bar->cite, bar->why);
}

/// A Book figure that is used once the players have given it, and never stops a shot.
void addIfRead(Play& play, Combatant& made, const Count& figure, const QString& row, const Text& what) {
    const bool known = !play.charts().at(chart::shootingPenalties, row).isNone();
    if (known || play.maybe(figure.required())) {
        made.factor += play.modifier(A32.as(Origin::Book), play.fromBook(figure, chart::shootingPenalties, row), what);
        made.notes << what;
    } else {
        play.because(A32.as(Origin::Book), msg("%1: not counted until it is read from your book", figure.label));
        made.notes << msg("%1: see book", what);
    }
}

Combatant shooterOf(Play& play, const Volley& volley) {
    const Unit& unit = volley.shooter;
    Combatant made{.name = toText(unit.tag), .side = unit.side, .quality = unit.get(quality)};
    made.notes << msg("shoots") << qualityNotes(unit);
    if (const auto range = rangeOf(play.charts(), unit))
        play.because(A26, msg("Its range is %1 UD", *range));
    else
        play.because(A26.as(Origin::Book), msg("Its range is in your book"));

    const auto light = static_cast<int>(std::ranges::count_if(volley.helpers, isLightUnit));
    if (light > 0)
        play.because(A32, fourthEdition(msg("Extra light shooters count half each, rounded up")));
    made.factor +=
        extraShootersBonus(play, static_cast<int>(volley.helpers.size()) - light + (light + 1) / 2 + volley.unnamed);
    for (const Unit& helper : volley.helpers)
        made.notes << msg("with %1", helper.tag);
    if (volley.unnamed > 0)
        made.notes << plural(volley.unnamed, "with %n more", "with %n more");

    const auto kind = kindOf(volley.victim);
    const auto add = [&](const char* row, const Text& what) {
        made.factor += play.modifier(A32, chartFigure(play, chart::shooting, row), what);
        made.notes << what;
    };
    if (hasBows(unit) && kind && isMounted(*kind))
        add("bows-at-mounted", msg("bows against mounted"));
    if (classOf(unit) == Class::Artillery && (kind == Class::Elephants || kind == Class::WarWagons))
        add("artillery", msg("artillery against a large target"));
    if (isLightUnit(unit))
        addIfRead(play, made, lightPenalty, "light", msg("light##shooters"));
    if (isDisordered(unit))
        addIfRead(play, made, disorderPenalty, "disordered", msg("disordered"));
    if (volley.cover) {
        made.factor +=
            play.modifier(A32.as(Origin::Book),
                          play.fromBook(coverPenalty.required(), chart::shootingPenalties, "cover"), inCover.label);
        made.notes << msg("into cover");
    }
    made.factor += play.ownModifier();
    return made;
}

Combatant targetOf(Play& play, const Unit& unit) {
    Combatant made{.name = toText(unit.tag), .side = unit.side, .quality = unit.get(quality)};
    made.notes << qualityNotes(unit);
    const Text label = msg("%1: protection", unit.tag);
    if (!classOf(unit)) {
        const Count asked = protection.hinted(msg("Read it from your book. It is remembered."));
        const int read = unit.fields.contains(protection.key) ? play.assume(asked.withDefault(unit.get(protection)))
                                                              : play.ask(asked);
        play.set(unit.id, protection, read);
        made.factor = play.modifier(A26.as(Origin::Book), read, label);
        return made;
    }
    made.factor =
        play.modifier(A26, chartFigure(play, chart::troops, idOf(troops, unit.get(troops)), "protection"), label);
    if (has(unit, armour)) {
        made.factor += play.modifier(A26, chartFigure(play, chart::shooting, "armour"), msg("%1: armour", unit.tag));
        made.notes << msg("armour");
    }
    if (has(unit, pavise)) {
        play.because(A26.as(Origin::Book), msg("For its pavises, see your book and add your own modifier"));
        made.notes << msg("%1: see book", pavise.label);
    }
    return made;
}

/// One unit leads the shot at a target, so that it is offered again as one row.
void rememberVolley(Play& play, const Volley& volley) {
    const UnitId& shooter = volley.shooter.id;
    UnitIds helpers;
    for (const Unit& helper : volley.helpers) {
        helpers << helper.id;
        markActed(play, helper.id, procedure::shooting);
    }
    for (const Unit& other : play.battle().unitsOf(volley.shooter.side))
        if (other.id != shooter && (helpers.contains(other.id) || other.get(field::lastTarget) == volley.victim.id))
            play.unset(other.id, field::lastTarget);
    helpers.isEmpty() ? play.unset(shooter, lastJoinedBy) : play.set(shooter, lastJoinedBy, helpers);
    volley.unnamed == 0 ? play.unset(shooter, lastExtras) : play.set(shooter, lastExtras, volley.unnamed);
    volley.cover ? play.set(shooter, lastCover, true) : play.unset(shooter, lastCover);
    markActed(play, shooter, procedure::shooting);
    markActed(play, volley.victim.id, shotAt);
}

void shoot(Play& play) {
    const Battle& battle = play.battle();
    play.heading(msg("%1: shooting", battle.labelOf(play.subject())));
    const Volley volley = gatherVolley(play, play.unit());
    const Unit& shooter = volley.shooter;
    const Unit& victim = volley.victim;
    play.heading(msg("%1: shot at %2", battle.labelOf(shooter.id), battle.labelOf(victim.id)));
    if (!mayShoot(play, volley))
        return;
    for (const Unit& unit : QList{shooter, victim} + volley.helpers)
        reveal(play, unit);
    for (const Unit& helper : volley.helpers)
        play.detail(msg("%1 supports %2", battle.labelOf(helper.id), shooter.tag));
    const Combatant shooting = shooterOf(play, volley);
    const Combatant saving = targetOf(play, victim);
    play.row({partyOf(shooter, shooting), partyOf(victim, saving)});
    const Shot shot = rollShot(play, shooting, saving);
    play.verdict(describeLoss(victim, shot.struck ? 1 : 0), Tone::Plain,
                 scoresInOrder(battle, shooter.side, shot.scores));
    play.footnote(msg("Shooting: %1 against %2", shot.scores[0], shot.scores[1]));
    rememberVolley(play, volley);
    if (shot.struck) {
        loseCohesion(play, victim.id, 1);
    } else {
        play.detail(msg("No loss"));
        play.announce(Gravity::Routine, msg("%1 does %2 no harm", shooter.tag, victim.tag), shooter.id);
    }
    provoke(play, victim);
}

UnitIds shooters(const Battle& battle) {
    UnitIds ids =
        battle.likelyFirst(battle.onTable(), [](const Unit& unit) { return !unit.get(field::lastTarget).isEmpty(); });
    ids = battle.likelyFirst(ids, [&](const Unit& unit) { return unit.side == battle.now.side; });
    // A hidden unit's place in the list would tell what it is.
    return battle.likelyFirst(ids, [&](const Unit& unit) {
        return canShoot(unit) && !unit.is(status::hidden) && !barToShooting(battle, unit);
    });
}

QList<Offer> shotsAgain(const Battle& battle) {
    if (battle.now.phase != phase::shooting)
        return {};
    UnitIds aimedAt;
    return shotsToRepeat(battle, [&](const Unit& unit) {
        const UnitId victim = unit.get(field::lastTarget);
        if (barToShooting(battle, unit) || barToTarget(battle, victim) || aimedAt.contains(victim))
            return false;
        aimedAt << victim;
        return true;
    });
}

} // namespace

std::optional<int> rangeOf(const Charts& charts, const Unit& unit) {
    const auto kind = classOf(unit);
    if (hasJavelins(unit))
        return figureIn(charts, chart::shooting, "javelin");
    if (kind && hasBows(unit))
        return figureIn(charts, chart::shooting, isLight(*kind) || isMounted(*kind) ? "light-bow" : "foot-bow");
    if (unit.get(weapon) == Weapon::Sling && fieldApplies(unit, weapon.key))
        return figureIn(charts, chart::shooting, "sling");
    return {};
}

bool anybodyMayShoot(const Battle& battle) {
    const auto may = [&](const Unit& unit) {
        return unit.is(status::hidden) || ((canShoot(unit) || !classOf(unit)) && !barToShooting(battle, unit));
    };
    return !battle.onTable(may).isEmpty();
}

QList<Procedure> shootingProcedures() {
    const auto bar = [](const Battle& battle, const RecordId& id) {
        return barToShooting(battle, battle.unit(UnitId(id)));
    };
    return {{.id = procedure::shooting,
             .title = msg("Shoot"),
             .summary = msg("Beat the target's die and protection to take a cohesion point."),
             .rules = {"A26", "A32"},
             .facts = {shotTarget, joinedBy, extraShooters, protection, inCover, lightPenalty, disorderPenalty,
                       coverPenalty},
             .alone = loneShot,
             .inBattle = shoot,
             .subject = Subject::Unit,
             .who = msg("Who shoots?"),
             .subjects = among(shooters),
             .permit = {.cite = A32, .bar = bar},
             .phases = {phase::shooting},
             .alwaysAsksWho = true,
             .attack = {.kind = Attack::Kind::Shot, .phases = {phase::shooting}, .helpersFact = joinedBy.key},
             .words = {{msg("cover##quick entry"), {{inCover.key, true}}}},
             .offers = shotsAgain,
             .slateTitle = msg("Shots")}};
}

} // namespace adjutant::adlg
