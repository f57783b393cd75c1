#include "model/rules/wab/shooting.h"

#include "model/battle/aim.h"
#include "model/rules/wab/flanks.h"
#include "model/rules/wab/handful.h"
#include "model/rules/wab/morale.h"
#include "model/rules/wab/wording.h"

#include <algorithm>
#include <numeric>

namespace adjutant::wab {
namespace {

constexpr int highestFace = 6;

const UnitPick targetUnit{targetKey, msg("At whom?")};
const YesNo moved{"moved", msg("Moved")};
const YesNo slingsTwice{"close", msg("Close enough to sling twice")};
const YesNo atFront = YesNo{"at-front", msg("At the phalanx's front")}.withDefault(true);
const Count volleyShots{"shots", msg("Shots"), 0, 1000};
const Count longShots = Count{"hits", msg("How many hit?"), 0, 1000}.hinted(
    msg("For shots that need more than 6, if your book rolls them otherwise."));
const Count shotsHitOn{"hit-on", msg("Hits on"), -20, 40};

/// All that bears on a volley.
struct Volley {
    Missile missile = Missile::Javelin;
    int skill = 0;
    bool moved = false;
    bool distant = false;
    bool close = false;
    Cover cover = Cover::None;
    bool atChargers = false;
    bool atSkirmishers = false;
    bool atElephant = false;
    bool atPhalanx = false;
};

bool hasMissiles(const Unit& unit) {
    return unit.get(trait::missile) != Missile::None;
}

/// A unit that shoots against its roster is taken to throw javelins.
Missile missileOf(const Unit& unit) {
    return hasMissiles(unit) ? unit.get(trait::missile) : Missile::Javelin;
}

QString cellOf(Missile missile, const char* column) {
    return cellKey(trait::missile.write(missile).toString(), column);
}

Volley gatherVolley(Play& play, const Unit& shooter, const Unit& target, bool atChargers) {
    const auto own = [&](const auto& question, const Text& label) {
        return play.assume(question.labelled(msg("%1: %2", shooter.tag, label)));
    };
    Volley volley{.missile = missileOf(shooter),
                  .skill =
                      isElephant(shooter) ? figureOf(play, chart::crew, "crewman/bs") : statOf(play, shooter, stat::bs),
                  .atChargers = atChargers,
                  .atSkirmishers = has(target, trait::skirmishers),
                  .atElephant = isElephant(target)};
    const bool sameAgain = shooter.get(field::lastTarget) == target.id;
    volley.moved = !atChargers && own(moved, moved.label);
    const Text beyond =
        msg("Long range (over %1\")", figureOf(play, chart::missiles, cellOf(volley.missile, "range")) / 2.0);
    volley.distant = own(state::longRange.withDefault(sameAgain && shooter.get(state::longRange)), beyond);
    volley.close = volley.missile == Missile::Sling && !volley.moved && !volley.distant &&
                   own(slingsTwice, msg("Within %1\", for two shots each", figureOf(play, chart::distances, "slings")));
    volley.cover =
        own(state::cover.withDefault(sameAgain ? shooter.get(state::cover) : Cover::None), state::cover.label);
    volley.atPhalanx = isPhalanx(play, target) && own(atFront, atFront.label);
    play.set(shooter.id, state::longRange, volley.distant);
    play.set(shooter.id, state::cover, volley.cover);
    return volley;
}

int shootersOf(Play& play, const Unit& shooter, const Volley& volley) {
    if (isElephant(shooter))
        return crewmenLeft(shooter);
    if (isMount(shooter))
        return shooter.strength() * std::max(1, shooter.get(trait::crew));
    const int front = frontOf(withFrontage(play, shooter));
    return has(shooter, trait::persianVolleys) ? persianVolley(play, shooter.strength(), front, !volley.moved) : front;
}

int toHitWithMissiles(Play& play, const Volley& volley, QList<Text>& notes) {
    int needs =
        play.figure(W28, figureOf(play, chart::shooting, "base") - volley.skill, msg("BS %1 hits on", volley.skill));
    const auto modify = [&](bool applies, const QString& cell, const Text& why) {
        if (!applies)
            return;
        needs -= play.modifier(W28, figureOf(play, chart::shooting, cell), why);
        notes << why;
    };
    const bool thrown = volley.missile == Missile::Javelin;
    if (thrown && (volley.moved || volley.distant)) {
        play.because(W28, fromAnotherEdition(msg("Javelins ignore moving and range")));
        notes << msg("Javelins ignore moving and range");
    }
    modify(volley.moved && !thrown, "moved", moved.label);
    modify(volley.distant && !thrown, "long-range", state::longRange.label);
    modify(volley.atChargers, "charging", msg("The target is charging"));
    modify(volley.atSkirmishers, "skirmishing", msg("The target is skirmishing"));
    modify(volley.cover != Cover::None, state::cover.write(volley.cover).toString(), state::cover.nameOf(volley.cover));
    modify(volley.atElephant, "large", msg("Large target"));
    if (volley.atPhalanx) {
        needs -= play.modifier(W34, figureOf(play, chart::troops, "phalanx-to-hit"), msg("The front of a phalanx"));
        notes << msg("The front of a phalanx");
    }
    return play.report(shotsHitOn, std::max(1, needs - play.ownModifier()));
}

/// Returns the wounds taken.
int rollVolley(Play& play, const Unit& shooter, const Unit& target, bool atChargers) {
    Targets targets;
    const Aim aim = addTargets(play, targets, target, Peril::Missiles);
    const Volley volley = gatherVolley(play, shooter, target, atChargers);
    QList<Text> notes;
    int usual = shootersOf(play, shooter, volley);
    if (volley.close) {
        usual += play.modifier(W28, usual, msg("Slings shoot twice"));
        notes << msg("Slings shoot twice");
    }
    Handful handful{.against = {target.id},
                    .side = shooter.side,
                    .aim = aim,
                    .blow = {.strength = figureOf(play, chart::missiles, cellOf(volley.missile, "strength")),
                             .duel = duelOf(play.battle(), shooter, target)},
                    .dice = play.assume(volleyShots.labelled(msg("%1: %2", shooter.tag, volleyShots.label))
                                            .withDefault(std::min(usual, static_cast<int>(volleyShots.maximum)))),
                    .hitOn = toHitWithMissiles(play, volley, notes)};
    if (const int beyond = handful.hitOn - highestFace; beyond > 0) {
        if (const std::optional<int> hits = play.maybe(longShots.upTo(handful.dice).required())) {
            play.because(W39, msg("These shots need %1", handful.hitOn));
            handful.hits = [hits] { return *hits; };
        } else {
            handful.blow.strength +=
                play.modifier(W28, -beyond, msg("Shots that need %1 hit on 6, with less Strength", handful.hitOn));
            notes << msg("%1 S", Text::signedNumber(-beyond));
            handful.dice = handful.blow.strength > 0 ? handful.dice : 0;
        }
        handful.hitOn = highestFace;
    }
    handful.who = {.id = shooter.id, .note = dotted(notes)};
    return strikeHome(play, handful, targets);
}

int typeCasualties(Play& play, const Unit& target) {
    Targets targets;
    addTargets(play, targets, target, Peril::Counted);
    if (!isMount(target))
        targets.resize(1);
    const Wounds lost = askCasualties(play, targets);
    play.awaitBoxes();
    takeCasualties(play, targets, lost);
    return std::accumulate(lost.begin(), lost.end(), 0);
}

void shooting(Play& play) {
    const Battle& battle = play.battle();
    const Unit shooter = play.unit();
    play.heading(msg("%1: shooting", shooter));
    reportAllowed(play);
    const UnitIds enemies = battle.likelyFirst(unitsInPlay(battle, battle.enemyOf(shooter.side)),
                                               [&](const Unit& unit) { return !battle.engagementOf(unit.id); });
    const Unit target = aimAt(play, shooter, targetUnit, enemies);
    const Missile missile = missileOf(shooter);
    play.heading(
        msg("%1: shooting at %2", shooter, target),
        msg("%1 %2\"", trait::missile.nameOf(missile), figureOf(play, chart::missiles, cellOf(missile, "range"))));
    shoot(play, shooter, target, false);
}

std::optional<Bar> barToShoot(const Battle& battle, const Unit& unit) {
    if (!hasMissiles(unit))
        return Bar{W28, msg("%1: no missiles in the roster", unit)};
    if (isElephant(unit) && crewmenLeft(unit) == 0)
        return Bar{W28, msg("%1: no crew left to shoot", unit)};
    const std::optional<Bar> busy = barUnlessFree(battle, unit, W28);
    return busy ? busy : barOutOfTurn(battle, unit, W24);
}

QList<Offer> lastTurnsShots(const Battle& battle) {
    return shotsToRepeat(battle, [&](const Unit& unit) {
        return battle.now.phase == phase::shooting && mayShoot(battle, unit) &&
               !battle.engagementOf(unit.get(field::lastTarget));
    });
}

bool isHeavyLoss(const Battle& battle, const Unit& unit) {
    const int losses = unit.get(state::shotDown);
    return losses > 0 &&
           100 * losses >= figureOf(battle.charts, chart::morale, "panic-percent") * (unit.strength() + losses);
}

} // namespace

bool mayShoot(const Battle& battle, const Unit& unit) {
    return unit.onTable() && !barToShoot(battle, unit) &&
           !hasActed(battle, unit.id, procedure::shoot, Often::OnceASequence);
}

void shoot(Play& play, const Unit& shooter, const Unit& target, bool atChargers) {
    const bool typed = play.assume(byHand.labelled(msg("%1: %2", shooter.tag, byHand.label)));
    const int wounds = typed ? typeCasualties(play, target) : rollVolley(play, shooter, target, atChargers);
    play.set(shooter.id, field::lastTarget, target.id);
    if (wounds == 0) {
        play.detail(msg("No losses"));
        play.announce(Gravity::Routine, msg("%1: no harm to %2", shooter, target), shooter.id);
        return;
    }
    play.announce(Gravity::Notable, plural(wounds, "%1: %n wound on %2", "%1: %n wounds on %2", shooter, target),
                  target.id);
    afterShooting(play, target);
}

void afterShooting(Play& play, const Unit& asItWas) {
    if (!isElephant(asItWas))
        play.add(asItWas.id, state::shotDown, asItWas.strength() - play.unit(asItWas.id).strength());
    // Volleys add up over a phase, and only the one that passes the mark brings a test.
    if (isElephant(asItWas) ||
        (isHeavyLoss(play.battle(), play.unit(asItWas.id)) && !isHeavyLoss(play.battle(), asItWas)))
        callForPanic(play, asItWas.id, Alarm::Shot);
}

void afterRegaining(Play& play, const Unit& asItWas) {
    const int returned = play.unit(asItWas.id).strength() - asItWas.strength();
    play.add(asItWas.id, state::shotDown, -std::min(returned, asItWas.get(state::shotDown)));
    const Unit unit = play.unit(asItWas.id);
    const bool hurt = unit.get(state::woundsTaken) > 0 || unit.get(state::crewLost) > 0 || unit.is(mahoutDead);
    if (isElephant(unit) ? !hurt : !isHeavyLoss(play.battle(), unit))
        callOffPanic(play, unit.id, Alarm::Shot);
}

QList<Question> shootingFacts() {
    return handfulFacts() +
           QList<Question>{moved, state::longRange, state::cover, atFront, volleyShots, longShots, slingsTwice};
}

QList<OrderWord> shootingWords(const QString& prefix) {
    return {
        {msg("long, long range##quick entry"), {{prefix + state::longRange.key, true}}},
        {msg("short, short range##quick entry"), {{prefix + state::longRange.key, false}}},
        {msg("close, twice##quick entry"), {{prefix + state::longRange.key, false}, {prefix + slingsTwice.key, true}}},
        {msg("cover, soft, soft cover##quick entry"), {{prefix + state::cover.key, state::cover.write(Cover::Soft)}}},
        {msg("hard, hard cover##quick entry"), {{prefix + state::cover.key, state::cover.write(Cover::Hard)}}},
        {msg("open##quick entry"), {{prefix + state::cover.key, state::cover.write(Cover::None)}}}};
}

QList<Procedure> shootingProcedures() {
    return {{.id = procedure::shoot,
             .title = msg("Shoot"),
             .summary = msg("Hits, wounds and saves, and the tests that follow."),
             .rules = {"W28", "W29", "W8", "W13", "W49"},
             .facts = QList<Question>{targetUnit} + shootingFacts() + profileFacts(),
             .scopes = handfulScopes(),
             .inBattle = shooting,
             .subject = Subject::Unit,
             .who = msg("Who shoots?"),
             .subjects = among([](const Battle& battle) {
                 return likelyToAct(battle, {}, std::bind_front(mayShoot, std::cref(battle)));
             }),
             .permit = {.cite = W24, .often = Often::OnceASequence, .bar = forUnits(barToShoot)},
             .phases = {phase::shooting},
             .alwaysAsksWho = true,
             .attack = {.kind = Attack::Kind::Shot, .phases = {phase::shooting}},
             .words = shootingWords() << OrderWord{msg("moved##quick entry"), {{moved.key, true}}},
             .offers = lastTurnsShots,
             .slateTitle = msg("Shooting")}};
}

} // namespace adjutant::wab
