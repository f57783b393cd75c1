// A charge in a battle: led step by step (A5 to A14, A20), and evading (A26, A35).
#include "model/battle/permit.h"
#include "model/rules/adlg/fight.h"

namespace adjutant::adlg {

const YesNo evades{"evades", msg("Does the target evade?")};

namespace {

enum class Zone : std::uint8_t { None, Front, FlankOrRear };
enum class Sequel : std::uint8_t { NoContact, Caught, Another };

const UnitPick chargeTarget{"target", msg("Whom does it charge?")};
const UnitPick newTarget{"new-target", msg("Whom does it contact?")};
const Choice<Zone> zone = Choice<Zone>{"zone",
                                       msg("Is it in an enemy's zone of control?"),
                                       {{"none", msg("No")},
                                        {"front", msg("Yes, by its front edge")},
                                        {"flank-or-rear", msg("Only by a flank or the rear")}}}
                              .withDefault(Zone::None);
const YesNo obeysZone = YesNo{"most-menacing", msg("Is the target that most menacing enemy?")}.withDefault(true);
const YesNo twoEnemies{"two-enemies", msg("Would the light infantry first touch two enemies, one of them heavy?")};
const Choice<Sequel> sequel = Choice<Sequel>{"sequel",
                                             msg("How does the charge end?"),
                                             {{"no-contact", msg("With no contact")},
                                              {"caught", msg("It catches the evaders")},
                                              {"another", msg("It contacts another enemy")}}}
                                  .withDefault(Sequel::NoContact);
const UnitPicks displacedFriends{"displaced", msg("Friends displaced by conforming")};
const Count adjustment{"adjustment", msg("UD added to the move"), -1, 1};

int rollAdjustment(Ruling& ruling, const Dice& dice) {
    const int face = ruling.roll(dice);
    const int longer = face >= chartFigure(ruling, chart::evade, "long-from") ? 1 : 0;
    return ruling.report(adjustment, face <= chartFigure(ruling, chart::evade, "short-up-to") ? -1 : longer);
}

Text describeAdjustment(int change) {
    if (change == 0)
        return msg("its normal move");
    return change < 0 ? msg("1 UD less than its move") : msg("1 UD more than its move");
}

void explainAdjustment(Ruling& ruling) {
    ruling.because(A26, msg("A die up to %1 takes 1 UD off the move, and one from %2 adds 1 UD",
                            chartFigure(ruling, chart::evade, "short-up-to"),
                            chartFigure(ruling, chart::evade, "long-from")));
}

void adjustedMove(Play& play, const Unit& unit, const QString& name, const Text& label) {
    const auto scope = play.scope(name);
    play.row({{unit.id, {}, label}});
    const int change = rollAdjustment(play, Dice::sum("move", label).rolledBy({unit.side}));
    const auto move = moveOf(play.charts(), unit);
    const Text news = move ? msg("%1 goes %2 UD", unit.tag, qMax(0, *move + change))
                           : msg("%1 goes %2", unit.tag, describeAdjustment(change));
    play.verdict(news);
    play.because(A26, news);
    play.detail(news);
    play.announce(Gravity::Routine, news, unit.id);
    markActed(play, unit.id, procedure::evade);
    leaveLine(play, unit.id);
}

void loneEvade(Ruling& ruling) {
    explainAdjustment(ruling);
    ruling.verdict(describeAdjustment(rollAdjustment(ruling, Dice::sum("move", msg("Evade or adjusted charge")))));
}

void evade(Play& play) {
    const Unit unit = play.unit();
    play.heading(msg("%1: evade or adjusted charge", play.battle().labelOf(unit.id)));
    reveal(play, unit);
    explainAdjustment(play);
    adjustedMove(play, unit, "evade", msg("Evade or adjusted charge"));
}

/// It waits for the step before, so that the working and the diagram are those of the open question.
void nextStep(Play& play, const Text& name) {
    play.awaitBoxes();
    play.stage(name);
}

bool obeysZones(Play& play) {
    nextStep(play, msg("Zones of control"));
    play.show(diagram::mostMenacing());
    play.because(A7, msg("A charge obeys zones of control"));
    const Zone covered = play.ask(zone);
    if (covered == Zone::None || !isZoneExerted(play))
        return true;
    explainMenace(play, covered == Zone::Front);
    return play.allow(play.ask(obeysZone), A5, msg("The charger must answer to its most menacing enemy"));
}

/// Whether A11 bears on this contact.
bool touchesTwoInTheOpen(Play& play) {
    nextStep(play, msg("Light infantry"));
    play.show(diagram::lightInfantryContact());
    return play.assume(clearTerrain.withDefault(true)) && play.ask(twoEnemies);
}

bool targetEvades(Play& play, const Unit& charger, const Unit& charged) {
    if (play.battle().engagementOf(charged.id))
        return false;
    const auto kind = classOf(charged);
    bool mustEvade = false;
    if (kind == Class::LightInfantry) {
        const auto scope = play.scope("target");
        mustEvade = touchesTwoInTheOpen(play) && !mayLightInfantryFight(play, false, classOf(charger));
    }
    if (!mayEvade(charged))
        return play.assume(evades.labelled(msg("The target evades")));
    if (!mustEvade)
        nextStep(play, msg("Evading"));
    if (kind == Class::LightInfantry && isHeavy(charger))
        play.because(A12, msg("Light infantry that a heavy unit contacts in the open is destroyed in the melee phase"));
    return play.ask(evades.withDefault(mustEvade || (kind && isLight(*kind))));
}

Edge conform(Play& play, const Unit& charger, Edge likely) {
    const Battle& battle = play.battle();
    nextStep(play, msg("Conforming"));
    play.row({{charger.id, {}, msg("Conforming")}});
    play.show(diagram::conforming());
    play.because(A13, msg("Line up on a front corner, or a rear one from behind, as far as the table allows. Entering "
                          "penalising terrain is optional"));
    play.because(A14, msg("A friend displaced by conforming cannot move in its movement phase"));
    play.because(A20, msg("To touch another enemy by a corner or slide along one, see page 36 as amended"));
    const UnitIds friends = battle.likelyFirst(
        battle.onTable([&](const Unit& unit) { return unit.side == charger.side && unit.id != charger.id; }),
        [&](const Unit& unit) { return unit.command == charger.command; });
    const UnitIds moved = play.assume(displacedFriends.among(battle.choices(friends)).withDefault({}));
    const Edge edge = play.ask(edgeFact().withDefault(likely));
    for (const UnitId& id : moved) {
        play.give(id, displaced);
        play.detail(msg("%1: displaced", battle.labelOf(id)));
        play.instruct(msg("%1 is displaced, and cannot move", battle.unit(id).tag));
    }
    return edge;
}

void guidedCharge(Play& play) {
    const Battle& battle = play.battle();
    const Unit charger = play.unit();
    play.heading(msg("%1: a charge", battle.labelOf(charger.id)));
    const Unit charged = askEnemy(play, charger, chargeTarget);
    play.heading(msg("%1: charge at %2", battle.labelOf(charger.id), battle.labelOf(charged.id)));
    reveal(play, charger);
    reveal(play, charged);

    nextStep(play, msg("Charge range"));
    if (!play.allow(isInChargeRange(play, moveOf(play.charts(), charger)), A7,
                    msg("The target is out of charge range")))
        return;
    std::optional charge = Charge{.unit = charger,
                                  .target = charged,
                                  .isUncontrolled = has(charger, impetuous) && play.ask(kept::uncontrolled),
                                  .inRough = play.assume(kept::rough)};
    if (charge->isUncontrolled)
        play.ask(endsInTerrain);
    if (!mayCharge(play, *charge) || !obeysZones(play))
        return;
    if (classOf(charger) == Class::LightInfantry && !touchesTwoEnemies(battle, charger, charged) &&
        touchesTwoInTheOpen(play) && !mayLightInfantryFight(play, true, classOf(charged)))
        return;
    if (targetEvades(play, charger, charged))
        charge = chase(play, *charge);
    if (!charge)
        return;
    charge->edge = conform(play, charger, charge->edge);
    makeContact(play, *charge);
}

std::optional<Bar> barToEvading(const Battle& battle, const RecordId& id) {
    if (battle.engagementOf(UnitId(id)))
        return Bar{A35.reading(), msg("A unit in melee neither evades nor charges")};
    return {};
}

UnitIds likelyEvaders(const Battle& battle) {
    return battle.likelyFirst(battle.onTable(), [&](const Unit& unit) {
        const auto kind = classOf(unit);
        return unit.side != battle.now.side && !unit.is(status::hidden) && kind && isLight(*kind);
    });
}

} // namespace

std::optional<Charge> chase(Play& play, Charge charge) {
    const Unit& charger = charge.unit;
    const Unit charged = charge.target;
    if (!mayEvade(charged) &&
        !play.allow(false, A35, fourthEdition(msg("%1 is not of the troops that may evade", charged.tag))))
        return {};
    nextStep(play, msg("Evading"));
    reveal(play, charger);
    reveal(play, charged);
    play.detail(msg("%1 evades", charged.tag));
    play.announce(Gravity::Routine, msg("%1 evade", charged), charged.id);
    provoke(play, charged);
    explainAdjustment(play);
    adjustedMove(play, charged, "evade", msg("Evade of %1", charged.tag));
    adjustedMove(play, charger, "charge", msg("Adjusted charge of %1", charger.tag));
    if (mustContinue(play, has(charger, impetuous)))
        play.instruct(msg("%1 must continue its charge", charger.tag));
    play.row({{charger.id, {}, msg("Zones of control")}});
    const bool stops = stopsBeforeZone(play);
    if (stops) {
        play.detail(msg("%1 stops before a zone of control", charger.tag));
        play.instruct(msg("%1 stops before a zone of control", charger.tag));
    }
    play.awaitBoxes();
    if (!stops)
        play.row({{charger.id, {}, msg("Contact")}});
    const Sequel end = stops ? Sequel::NoContact : play.ask(sequel);
    if (end == Sequel::NoContact) {
        markActed(play, charger.id, procedure::charge);
        return {};
    }
    charge.target = end == Sequel::Caught ? charged : askEnemy(play, charger, newTarget);
    charge.edge = charge.target.id == charged.id ? Edge::Rear : Edge::Front;
    play.detail(msg("Contact with %1", play.battle().labelOf(charge.target.id)));
    return charge;
}

QList<Question> chaseFacts() {
    return {evades, zoneAhead, sequel, newTarget};
}

QList<Procedure> chargeProcedures() {
    return {{.id = procedure::charge,
             .title = msg("Guided charge"),
             .summary = msg("Range, zones of control, evading and conforming, a step at a time."),
             .rules = {"A7", "A5", "A6", "A8", "A9", "A10", "A11", "A12", "A13", "A14", "A20", "A31", "A35"},
             .facts = QList<Question>{chargeTarget, newTarget, kept::uncontrolled, kept::rough, zone, obeysZone,
                                      twoEnemies, evades, sequel, displacedFriends, edgeFact()} +
                      chargeStepFacts() + chargeOrderFacts(),
             .scopes = {{"target", {clearTerrain.key, twoEnemies.key, supportsFriend.key, finalOpponent().key}}},
             .inBattle = guidedCharge,
             .subject = Subject::Unit,
             .who = msg("Who charges?"),
             .subjects = among(freeToCharge),
             .permit = {.bar = barToCharging},
             .phases = {phase::movement}},
            {.id = procedure::evade,
             .title = msg("Evade"),
             .summary = msg("How far an evade or an adjusted charge goes."),
             .rules = {"A26"},
             .alone = loneEvade,
             .inBattle = evade,
             .subject = Subject::Unit,
             .who = msg("Who rolls?"),
             .subjects = among(likelyEvaders),
             .permit = {.bar = barToEvading},
             .phases = {phase::movement}}};
}

} // namespace adjutant::adlg
