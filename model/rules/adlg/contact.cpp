// Making contact. Contact, Guided charge and New melee all end here (A10 to A14, A31, A33, A34).
#include "model/battle/permit.h"
#include "model/rules/adlg/fight.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

const UnitPick contactTarget{"target", msg("Whom does it contact?")};
/// Marks a unit that has lost its point of this sequence to A31.
const ProcedureId hitInFlank{"adlg.hit-in-flank"};

bool isPursuit(const Battle& battle, const Unit& unit) {
    return battle.now.phase == phase::rout && !battle.engagementOf(unit.id);
}

/// A11, where the contacts show that light infantry touches two enemies.
bool mayTouchAnother(Play& play, const Charge& charge) {
    const Battle& battle = play.battle();
    if (!touchesTwoEnemies(battle, charge.unit, charge.target) ||
        !play.assume(clearTerrain.withDefault(!charge.inRough)))
        return true;
    const Unit first = battle.unit(enemiesTouching(battle, charge.unit.id).first());
    play.know(supportsFriend, !fightLedBy(battle, charge.unit.id) || battle.engagementOf(charge.target.id) != nullptr);
    if (const auto faced = classOf(first))
        play.know(finalOpponent(), *faced);
    return mayLightInfantryFight(play, true, {});
}

bool destroysInPursuit(Play& play, const Charge& charge) {
    if (!isHeavy(charge.unit) || classOf(charge.target) != Class::LightInfantry)
        return false;
    play.because(A12, msg("A heavy unit may destroy one more light infantry unit in pursuit"));
    if (!play.assume(clearTerrain.withDefault(!charge.inRough)))
        return false;
    play.detail(msg("Caught in the open"));
    routUnit(play, charge.target.id);
    markActed(play, charge.unit.id, procedure::charge);
    return true;
}

bool shakesInFlank(const Battle& battle, const Charge& charge) {
    const auto kind = classOf(charge.unit);
    const bool formed = !kind || (!isLight(*kind) && kind != Class::Artillery && kind != Class::WarWagons);
    UnitIds others = enemiesTouching(battle, charge.target.id);
    others.removeAll(charge.unit.id);
    const Contact* known = contactBetween(battle, charge.unit.id, charge.target.id);
    return charge.edge != Edge::Front && (!known || known->edge == Edge::Front) && formed && !others.isEmpty() &&
           classOf(charge.target) != Class::WarWagons &&
           !hasActed(battle, charge.target.id, hitInFlank, Often::OnceASequence);
}

/// A unit fights one melee or supports one, so whoever cannot stay in its own leaves it.
void leaveOtherMelees(Play& play, const Charge& charge) {
    const Battle& battle = play.battle();
    if (contactBetween(battle, charge.unit.id, charge.target.id))
        return;
    const bool targetFights = fightLedBy(battle, charge.target.id) != nullptr;
    if (targetFights || !fightLedBy(battle, charge.unit.id))
        withdraw(play, charge.unit.id);
    if (!targetFights)
        withdraw(play, charge.target.id);
}

void tellOfContact(Play& play, const Charge& charge, const Engagement& melee) {
    const Battle& battle = play.battle();
    const QString& ours = charge.unit.tag;
    const QString& theirs = charge.target.tag;
    if (charge.edge == Edge::Front) {
        play.announce(Gravity::Routine, msg("%1 contacts %2", ours, theirs), charge.unit.id);
    } else {
        play.detail(isFlank(charge.edge) ? msg("In the flank") : msg("In the rear"));
        play.announce(Gravity::Routine,
                      isFlank(charge.edge) ? msg("%1 hits %2 in the flank", ours, theirs)
                                           : msg("%1 hits %2 in the rear", ours, theirs),
                      charge.unit.id);
    }
    const Contact main = *mainContact(battle, melee);
    for (const Unit* unit : {&charge.unit, &charge.target}) {
        const UnitId leader = battle.sideOf(main.unit) == unit->side ? main.unit : main.enemy;
        if (leader != unit->id)
            play.detail(msg("%1 supports %2", battle.labelOf(unit->id), battle.labelOf(leader)));
    }
    if (battle.now.phase == phase::movement && charge.unit.side != battle.now.side)
        play.instruct(msg("Out of turn: %1 is to move", battle.nameOf(battle.now.side)));
    // Counted orders have asked already. Our sources do not say what such a corps may do.
    if (!play.option(countingOption) && battle.now.phase == phase::movement &&
        battle.command(charge.unit.command).get(resolve) == Resolve::Hesitant)
        play.instruct(msg("The corps hesitates: your book says what it may still do"));
    const bool alone = melee.units.size() == 2;
    if (alone && !charge.inRough && isHeavy(charge.unit) && classOf(charge.target) == Class::LightInfantry)
        play.instruct(msg("In the open, %1 will be destroyed in the melee phase", theirs));
}

/// An overlap that turns onto a flank takes the one beside which it stood. Left and right are the target's own.
Edge edgeStruck(const Battle& battle, const Charge& charge) {
    const bool looksUp = charge.target.side != battle.sides.first().id;
    for (const Contact& contact :
         charge.edge == Edge::Flank ? contactsOf(battle, charge.target.id) : QList<Contact>()) {
        const UnitId& facing = contact.opponentOf(charge.target.id);
        const bool onLeft = leftOf(battle, facing) == charge.unit.id;
        if (contact.edge == Edge::Front && (onLeft || rightOf(battle, facing) == charge.unit.id))
            return onLeft == looksUp ? Edge::Left : Edge::Right;
    }
    return charge.edge;
}

/// A unit whose only enemy is on its flank or rear.
bool turnsToFace(Play& play, const Charge& charge) {
    const QList<Contact> contacts = contactsOf(play.battle(), charge.unit.id);
    if (charge.edge != Edge::Front || contacts.size() != 1 || contacts.first().unit != charge.target.id ||
        contacts.first().edge == Edge::Front)
        return false;
    Contact turned = contacts.first();
    turned.edge = Edge::Front;
    play.apply(effect::PutContact{turned});
    leaveLine(play, charge.unit.id);
    play.unset(EngagementId(play.battle().engagementOf(charge.unit.id)->id),
               kept::ofSide(kept::flanked, charge.unit.side));
    play.detail(msg("It turns to face"));
    play.announce(Gravity::Routine, msg("%1 turns to face %2", charge.unit.tag, charge.target.tag), charge.unit.id);
    return true;
}

void engage(Play& play, const Charge& charge) {
    const Battle& battle = play.battle();
    if (turnsToFace(play, charge))
        return;
    const Edge edge = edgeStruck(battle, charge);
    const bool shaken = shakesInFlank(battle, charge);
    leaveOtherMelees(play, charge);
    if (charge.edge != Edge::Front)
        leaveLine(play, charge.unit.id);
    const EngagementId id = touch(play, charge.unit.id, charge.target.id, edge, Listed::Last);
    play.unset(id, kept::ofSide(kept::flanked, charge.target.side));
    if (charge.isUncontrolled && fightLedBy(battle, charge.unit.id))
        play.set(id, kept::ofSide(kept::uncontrolled, charge.unit.side), true);
    tellOfContact(play, charge, battle.engagement(id));
    if (charge.inRough)
        play.set(id, kept::rough, true);
    if (phaseInHand(battle) == phase::melee)
        callForMelee(play, id);
    if (shaken) {
        play.because(A31,
                     fourthEdition(msg("A unit in melee that is hit in flank or rear loses a cohesion point at once")));
        markActed(play, charge.target.id, hitInFlank);
        loseCohesion(play, charge.target.id, 1);
    }
}

void contact(Play& play) {
    const Battle& battle = play.battle();
    const Unit unit = play.unit();
    play.heading(msg("%1: contact", battle.labelOf(unit.id)));
    const Unit enemy = askEnemy(play, unit, contactTarget);
    play.heading(msg("%1: contact with %2", battle.labelOf(unit.id), battle.labelOf(enemy.id)));
    std::optional<Charge> charge = assumeCharge(play, unit, enemy);
    if (!mayCharge(play, *charge))
        return;
    if (!battle.engagementOf(enemy.id) && play.assume(evades.labelled(msg("The target evades"))))
        charge = chase(play, *charge);
    if (charge)
        makeContact(play, *charge);
}

} // namespace

std::optional<Bar> barToCharging(const Battle& battle, const RecordId& id) {
    const Unit unit = battle.unit(UnitId(id));
    if (unit.is(displaced))
        return Bar{A14, msg("A friend displaced by conforming cannot move in its movement phase")};
    if (battle.engagementOf(unit.id))
        return {};
    if (hasActed(battle, id, procedure::charge, Often::OnceAPhase))
        return Bar{A23, msg("It has charged or pursued already")};
    if (battle.now.phase == phase::rout && unit.side != battle.now.side)
        return Bar{A33, fourthEdition(msg("Only the side to play pursues"))};
    if (battle.now.phase == phase::movement && !unit.is(status::hidden) && moveOf(battle.charts, unit) == 0)
        return Bar{A7, msg("It has no movement allowance")};
    return {};
}

bool touchesTwoEnemies(const Battle& battle, const Unit& unit, const Unit& another) {
    UnitIds enemies = enemiesTouching(battle, unit.id);
    if (classOf(unit) != Class::LightInfantry || enemies.isEmpty() || enemies.contains(another.id))
        return false;
    return std::ranges::any_of(enemies << another.id, [&](const UnitId& id) { return isHeavy(battle.unit(id)); });
}

QList<Question> assumedChargeFacts() {
    return QList<Question>{edgeFact(),    kept::uncontrolled, clearTerrain,
                           endsInTerrain, supportsFriend,     finalOpponent()} +
           chargeOrderFacts();
}

Charge assumeCharge(Play& play, const Unit& unit, const Unit& enemy) {
    return {unit, enemy, play.assume(edgeFact()),
            has(unit, impetuous) && play.assume(kept::uncontrolled.labelled(msg("An uncontrolled charge"))),
            play.assume(kept::rough)};
}

bool mayCharge(Play& play, const Charge& charge) {
    const Engagement* ours = fightLedBy(play.battle(), charge.unit.id);
    const Engagement* theirs = fightLedBy(play.battle(), charge.target.id);
    if (ours && theirs && ours != theirs &&
        !play.allow(false, A30, msg("Each of the two is fighting a melee of its own")))
        return false;
    if (charge.isUncontrolled && !mayChargeUncontrolled(play, play.assume(endsInTerrain)) &&
        !play.allow(false, A10, msg("It would end in penalising terrain")))
        return false;
    return mayTouchAnother(play, charge) && payForCharge(play, charge);
}

void makeContact(Play& play, const Charge& charge) {
    const bool pursues = isPursuit(play.battle(), charge.unit);
    reveal(play, charge.unit);
    reveal(play, charge.target);
    provoke(play, charge.target);
    if (pursues)
        pursue(play, charge.unit.id);
    if (!pursues || !destroysInPursuit(play, charge))
        engage(play, charge);
}

Unit askEnemy(Play& play, const Unit& unit, const UnitPick& question) {
    return play.unit(play.assume(question.among(play.battle().choices(enemiesOf(play.battle(), unit)))));
}

UnitIds enemiesOf(const Battle& battle, const Unit& unit) {
    return battle.likelyFirst(battle.onTable([&](const Unit& other) { return other.side != unit.side; }),
                              [&](const Unit& other) { return !battle.engagementOf(other.id); });
}

UnitIds freeToCharge(const Battle& battle) {
    const UnitIds units = battle.likelyFirst(battle.onTable(), [&](const Unit& unit) {
        return !battle.engagementOf(unit.id) && classOf(unit) != Class::Artillery;
    });
    return battle.likelyFirst(units, [&](const Unit& unit) { return unit.side == battle.now.side; });
}

void reveal(Play& play, const Unit& unit) {
    if (!play.unit(unit.id).is(status::hidden))
        return;
    play.clear(unit.id, status::hidden);
    play.detail(msg("Out of ambush: %1", unit));
    play.instruct(msg("Put %1 on the table", play.battle().labelOf(unit.id)));
    play.turningPoint();
}

QList<Procedure> contactProcedures() {
    const QList<OrderWord> words{{msg("uncontrolled##quick entry"), {{kept::uncontrolled.key, true}}},
                                 {msg("rough##quick entry"), {{kept::rough.key, true}}},
                                 {msg("evades, evade##quick entry"), {{evades.key, true}}}};
    return {{.id = ProcedureId("adlg.contact"),
             .title = msg("Contact"),
             .summary = msg("A charge or pursuit that you settled yourselves. The melee will fall due."),
             .rules = {"A13", "A12", "A10", "A11", "A14", "A31"},
             .facts = QList<Question>{contactTarget, kept::rough} + assumedChargeFacts() + chaseFacts(),
             .inBattle = contact,
             .subject = Subject::Unit,
             .who = msg("Who makes contact?"),
             .subjects = among(freeToCharge),
             .permit = {.bar = barToCharging},
             .phases = {phase::movement, phase::rout},
             .alwaysAsksWho = true,
             .attack = {.kind = Attack::Kind::Contact, .phases = {phase::movement, phase::melee, phase::rout}},
             .words = edgeWords(edgeFact().key) + words + chargeOrderWords()}};
}

} // namespace adjutant::adlg
