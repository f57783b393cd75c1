// A charge in a battle: led step by step (A5 to A14, A20), or just recorded as a contact.
#include "model/rules/adlg/play.h"

namespace adjutant::adlg {
namespace {

enum class Zone : std::uint8_t { None, Front, FlankOrRear };
enum class Sequel : std::uint8_t { NoContact, Caught, Another };

const UnitPick target{"target", msg("Whom does it charge?")};
const UnitPick newTarget{"new-target", msg("Whom does it contact?")};
const Choice<Zone> zone = Choice<Zone>{"zone",
                                       msg("Is it in an enemy's zone of control?"),
                                       {{"none", msg("No")},
                                        {"front", msg("Yes, by its front edge")},
                                        {"flank-or-rear", msg("Only by a flank or the rear")}}}
                              .withDefault(Zone::None);
const YesNo obeysZone = YesNo{"most-menacing", msg("Is the target that most menacing enemy?")}.withDefault(true);
const YesNo twoEnemies{"two-enemies", msg("Would the light infantry first touch two enemies, one of them heavy?")};
const YesNo evades{"evades", msg("Does the target evade?")};
const Choice<Sequel> sequel = Choice<Sequel>{"sequel",
                                             msg("How does the charge end?"),
                                             {{"no-contact", msg("With no contact")},
                                              {"caught", msg("It catches the evaders")},
                                              {"another", msg("It contacts another enemy")}}}
                                  .withDefault(Sequel::NoContact);
const UnitPicks displacedFriends{"displaced", msg("Friends displaced by conforming")};
const Count adjustment{"adjustment", msg("UD added to the move"), -1, 1};

std::optional<int> allowanceOf(Play& play, const Unit& unit) {
    if (!classOf(unit))
        return {};
    return chartFigure(play, chart::troops, idOf(troops, unit.get(troops)), "move");
}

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
    const int change = rollAdjustment(play, Dice::sum("move", label).rolledBy({unit.side}));
    const auto move = allowanceOf(play, unit);
    const Text news = move ? msg("%1 goes %2 UD", unit.tag, qMax(0, *move + change))
                           : msg("%1 goes %2", unit.tag, describeAdjustment(change));
    play.verdict(news);
    play.because(A26, news);
    play.detail(news);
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

bool obeysZones(Play& play) {
    play.stage(msg("Zones of control"));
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
    play.stage(msg("Light infantry"));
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
    // Our sources do not say who may evade, so anyone may; but only the nimble are stopped for.
    if (kind && !isLight(*kind) && kind != Class::Cavalry && kind != Class::Javelinmen)
        return play.assume(evades.labelled(msg("The target evades")));
    if (!mustEvade)
        play.stage(msg("Evading"));
    if (kind == Class::LightInfantry && isHeavy(charger))
        play.because(A12, msg("Light infantry that a heavy unit contacts in the open is destroyed in the melee phase"));
    return play.ask(evades.withDefault(mustEvade || (kind && isLight(*kind))));
}

/// Whom the charger contacts in the end, if anybody.
std::optional<Unit> chase(Play& play, const Unit& charger, const Unit& charged) {
    play.stage(msg("Evading"));
    play.detail(msg("%1 evades", charged.tag));
    provoke(play, charged);
    explainAdjustment(play);
    adjustedMove(play, charged, "evade", msg("Evade of %1", charged.tag));
    adjustedMove(play, charger, "charge", msg("Adjusted charge of %1", charger.tag));
    mustContinue(play, charger.get(impetuous));
    if (stopsBeforeZone(play)) {
        play.detail(msg("%1 stops before a zone of control", charger.tag));
        return {};
    }
    const Sequel end = play.ask(sequel);
    if (end == Sequel::NoContact)
        return {};
    return end == Sequel::Caught ? charged : askEnemy(play, charger, newTarget);
}

Edge conform(Play& play, const Unit& charger, Edge likely) {
    const Battle& battle = play.battle();
    play.stage(msg("Conforming"));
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
    }
    return edge;
}

void engage(Play& play, const Unit& charger, const Unit& charged, Edge edge, bool isUncontrolled) {
    const EngagementId fight = makeContact(play, charger, charged, edge, isUncontrolled);
    if (play.battle().now.phase == phase::melee && !play.battle().isDue(procedure::melee, fight))
        play.fallsDue(procedure::melee, fight, {});
}

void guidedCharge(Play& play) {
    const Battle& battle = play.battle();
    const Unit charger = play.unit();
    play.heading(msg("%1: a charge", battle.labelOf(charger.id)));
    if (charger.is(displaced) &&
        !play.allow(false, A14, msg("A friend displaced by conforming cannot move in its movement phase")))
        return;
    Unit charged = askEnemy(play, charger, target);
    play.heading(msg("%1: charge at %2", battle.labelOf(charger.id), battle.labelOf(charged.id)));
    reveal(play, charger);
    reveal(play, charged);

    play.stage(msg("Charge range"));
    if (!play.allow(isInChargeRange(play, allowanceOf(play, charger)), A7, msg("The target is out of charge range")))
        return;
    const bool isUncontrolled = charger.get(impetuous) && play.ask(uncontrolled);
    if (isUncontrolled && !play.allow(mayChargeUncontrolled(play), A10, msg("It would end in penalising terrain")))
        return;
    if (!obeysZones(play))
        return;
    if (classOf(charger) == Class::LightInfantry && touchesTwoInTheOpen(play) &&
        !mayLightInfantryFight(play, true, classOf(charged)))
        return;
    Edge likely = Edge::Front;
    if (targetEvades(play, charger, charged)) {
        const auto caught = chase(play, charger, charged);
        if (!caught)
            return;
        likely = caught->id == charged.id ? Edge::Rear : Edge::Front;
        charged = *caught;
        play.detail(msg("Contact with %1", battle.labelOf(charged.id)));
    }
    engage(play, charger, charged, conform(play, charger, likely), isUncontrolled);
}

void contact(Play& play) {
    const Battle& battle = play.battle();
    const Unit charger = play.unit();
    play.heading(msg("%1: contact", battle.labelOf(charger.id)));
    const Edge edge = play.assume(edgeFact());
    const bool isUncontrolled =
        charger.get(impetuous) && play.assume(uncontrolled.labelled(msg("An uncontrolled charge")));
    const Unit charged = askEnemy(play, charger, newTarget.keyed(target.key));
    play.heading(msg("%1: contact with %2", battle.labelOf(charger.id), battle.labelOf(charged.id)));
    const bool pursuing = battle.now.phase == phase::rout && !battle.engagementOf(charger.id);
    if (pursuing && isHeavy(charger) && classOf(charged) == Class::LightInfantry) {
        play.because(A12, msg("A heavy unit may destroy one more light infantry unit in pursuit"));
        if (play.ask(clearTerrain.withDefault(true))) {
            play.detail(msg("Caught in the open"));
            provoke(play, charged);
            routUnit(play, charged.id);
            return;
        }
    }
    engage(play, charger, charged, edge, isUncontrolled);
}

UnitIds likelyEvaders(const Battle& battle) {
    return battle.likelyFirst(battle.onTable(), [&](const Unit& unit) {
        const auto kind = classOf(unit);
        return unit.side != battle.now.side && !unit.is(status::hidden) && kind && isLight(*kind);
    });
}

} // namespace

QList<Procedure> chargeProcedures() {
    return {{.id = ProcedureId("adlg.contact"),
             .title = msg("Contact"),
             .summary = msg("A charge or pursuit that you settled yourselves. The melee will fall due."),
             .rules = {"A13", "A12"},
             .facts = {target, edgeFact(), uncontrolled, clearTerrain},
             .inBattle = contact,
             .subject = Subject::Unit,
             .who = msg("Who makes contact?"),
             .subjects = among(freeToCharge),
             .phases = {phase::movement, phase::rout},
             .repeats = true},
            {.id = ProcedureId("adlg.charge"),
             .title = msg("Guided charge"),
             .summary = msg("Range, zones of control, evading and conforming, a step at a time."),
             .rules = {"A7", "A5", "A6", "A8", "A9", "A10", "A11", "A12", "A13", "A14", "A20"},
             .facts = QList<Question>{target, newTarget, uncontrolled, zone, obeysZone, twoEnemies, evades, sequel,
                                      displacedFriends, edgeFact()} +
                      chargeStepFacts(),
             .scopes = {{"target", {clearTerrain.key, twoEnemies.key, "supports-friend", "final-opponent"}}},
             .inBattle = guidedCharge,
             .subject = Subject::Unit,
             .who = msg("Who charges?"),
             .subjects = among(freeToCharge),
             .phases = {phase::movement}},
            {.id = ProcedureId("adlg.evade"),
             .title = msg("Evade"),
             .summary = msg("How far an evade or an adjusted charge goes."),
             .rules = {"A26"},
             .alone = loneEvade,
             .inBattle = evade,
             .subject = Subject::Unit,
             .who = msg("Who rolls?"),
             .subjects = among(likelyEvaders),
             .phases = {phase::movement}}};
}

} // namespace adjutant::adlg
