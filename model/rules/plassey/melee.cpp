// Charges and melee. The losses are the book's (P19); what elephants do is published (P3).
#include "model/battle/contact.h"
#include "model/battle/rounds.h"
#include "model/rules/plassey/plassey.h"

#include <algorithm>

namespace adjutant::plassey {
namespace {

enum class Enemy : std::uint8_t { Mounted, Foot };
enum class FightsAs : std::uint8_t { Gallopers, Others };

const ProcedureId chargeId{"plassey.charge"};
const ProcedureId meleeId{"plassey.melee"};
const Rounds rounds(meleeId, phase::melee);

const Choice<Enemy> enemy{"enemy", msg("The enemy"), {{"mounted", msg("Mounted")}, {"foot", msg("Foot")}}};
const Choice<FightsAs> fightsAs{
    "fights-as", msg("Fights as"), {{"gallopers", msg("Gallopers")}, {"others", msg("Others")}}};
const YesNo enemyShaken{"enemy-shaken", msg("The enemy is shaken")};
const Count meleeLosses{"losses", msg("Strength points lost"), 0, strongest};

FightsAs elephantsFight(Ruling& ruling) {
    const bool mounted = ruling.ask(enemy) == Enemy::Mounted;
    ruling.because(P3, mounted ? msg("Elephants fight mounted troops as gallopers")
                               : msg("Elephants fight foot as “others”"));
    return ruling.report(fightsAs, mounted ? FightsAs::Gallopers : FightsAs::Others);
}

void elephantMelee(Ruling& ruling) {
    elephantsFight(ruling);
    if (ruling.report(enemyShaken, ruling.ask(Rounds::fought()) >= 1))
        ruling.because(P3, msg("After a round, all in contact with elephants are shaken"));
}

std::optional<Bar> barToCharging(const Battle& battle, const RecordId& id) {
    const Unit unit = battle.unit(UnitId(id));
    if (unit.is(shaken))
        return Bar{P16.reading(), msg("A shaken unit does not charge")};
    const Order held = battle.command(unit.command).get(order);
    const Text forbidden = msg("A command on %1 does not charge", order.nameOf(held));
    if (held == Order::Retire)
        return Bar{P16.reading(), forbidden};
    if (battle.charts.at(chart::charges, order.write(held).toString()) == Value("forbidden"))
        return Bar{P19, forbidden};
    return barToActingAgain(battle, unit, chargeId);
}

void charge(Play& play) {
    const Battle& battle = play.battle();
    const Unit charger = play.unit();
    play.heading(msg("%1 charge", charger));
    const UnitIds enemies =
        battle.likelyFirst(battle.onTable([&](const Unit& unit) { return unit.side != charger.side; }),
                           [&](const Unit& unit) { return unit.id == charger.get(field::lastTarget); });
    if (const auto charged = rounds.charge(play, enemies, P18))
        considerTest(play, *charged, Cause::Charged, msg("Charged by %1", charger));
}

bool touchesElephants(const Battle& battle, const UnitId& unit) {
    return std::ranges::any_of(enemiesTouching(battle, unit), [&](const UnitId& other) {
        return battle.unit(other).get(troops) == Troops::Elephants;
    });
}

void shakeThoseTouchingElephants(Play& play, const Engagement& fight) {
    for (const UnitId& id : fight.units) {
        const Unit unit = play.unit(id);
        if (!unit.onTable() || !touchesElephants(play.battle(), id))
            continue;
        play.because(P3, msg("After a round, all in contact with elephants are shaken"));
        play.give(id, shaken);
        if (unit.is(shaken))
            continue;
        play.detail(msg("%1 are shaken by the elephants", unit));
        play.announce(Gravity::Notable, msg("%1 are shaken by the elephants", unit), id);
    }
}

void endRound(Play& play, const Engagement& fight) {
    shakeThoseTouchingElephants(play, fight);
    rounds.count(play, fight.id);
}

/// A unit's row, with all that the look-up in the book needs. Returns its loss, less what was typed for it.
int lossInRound(Play& play, const Unit& unit, const Text& contact) {
    const Battle& battle = play.battle();
    const auto scope = play.scope(unit.id);
    const int typed = Rounds::filled(unit);
    QList<Text> notes{troops.nameOf(unit.get(troops))};
    if (unit.is(shaken))
        notes << msg("shaken");
    QList<Text> foes;
    for (const UnitId& other : enemiesTouching(battle, unit.id))
        foes << toText(battle.unit(other).tag);
    notes << msg("against %1", Text::list(foes));
    if (touchesElephants(battle, unit.id)) {
        play.know(enemy, isMounted(unit) ? Enemy::Mounted : Enemy::Foot);
        notes << (elephantsFight(play) == FightsAs::Gallopers ? msg("elephants count as gallopers")
                                                              : msg("elephants count as “others”"));
    }
    for (const Contact& contact : contactsOf(battle, unit.id))
        if (const Edge edge = contact.edgeOf(unit.id); edge != Edge::Front)
            notes << (edge == Edge::Rear ? msg("struck in the rear") : msg("struck in the flank"));
    play.row({.who = {.id = unit.id, .note = withCommas(notes << contact)},
              .scores = {{msg("Strength"), toText(unit.strength() + typed)}}});
    const Count question = meleeLosses.labelled(msg("Losses"));
    const int lost = typed > 0 ? play.assume(question.withDefault(std::min(typed, strongest))) : play.ask(question);
    tellLoss(play, unit, std::max(0, lost - typed), typed);
    return lost - typed;
}

void melee(Play& play) {
    const Engagement fight = play.engagement();
    play.heading(play.battle().nameOf(fight.id), Rounds::nameOfNext(fight));
    play.because(P19, msg("The losses are in your book"));
    const bool staying = play.assume(Rounds::goesOn());
    QMap<UnitId, int> lost;
    const UnitIds inOrder = Rounds::inOrderOfBoxes(play, fight);
    for (const UnitId& id : inOrder)
        lost[id] = lossInRound(play, play.unit(id), id == inOrder.first() ? Rounds::noteOnContact(staying) : Text());
    play.awaitBoxes();
    for (const UnitId& id : fight.units) {
        const auto scope = play.scope(id);
        if (takeLoss(play, id, lost[id]) > 0)
            considerTest(play, id, Cause::Melee, msg("Losses in melee"));
    }
    endRound(play, fight);
    if (std::ranges::all_of(lost, [](int amount) { return amount <= 0; }))
        play.announce(Gravity::Routine, msg("%1: the round is over", play.battle().nameOf(fight.id)));
    play.footnote(Rounds::nameOfNext(fight));
    if (!staying)
        Rounds::breakOff(play, fight.id);
}

} // namespace

void callForMelees(Play& play) {
    rounds.call(play);
}

void endMeleePhase(Play& play) {
    for (const Engagement& fight : rounds.unfought(play.battle()))
        endRound(play, fight);
    Rounds::forgetParts(play);
}

void typeMeleeLoss(Play& play, const UnitId& unit, int lost) {
    // The elephants shake at once, because a test that is rolled before the round is closed must find it so.
    if (rounds.fill(play, unit, lost))
        shakeThoseTouchingElephants(play, Engagement(*play.battle().engagementOf(unit)));
}

QList<Contact> inferContacts(const Battle& battle, const Engagement& fight) {
    // Each charge put its pair at the head of the list, so a unit was fighting the nearest enemy before it.
    QList<Contact> contacts;
    for (qsizetype place = 0; place < fight.units.size(); ++place) {
        const UnitId& unit = fight.units[place];
        UnitIds nearestFirst = fight.units.first(place);
        std::ranges::reverse(nearestFirst);
        nearestFirst << fight.units.sliced(place);
        nearestFirst.removeIf([&](const UnitId& other) { return battle.sideOf(other) == battle.sideOf(unit); });
        if (!nearestFirst.isEmpty())
            contacts << Contact{unit, nearestFirst.first()};
    }
    return contacts;
}

QList<Procedure> meleeProcedures() {
    return {{.id = ProcedureId("plassey.elephant-melee"),
             .title = msg("Elephants in melee"),
             .summary = msg("How they fight, and when their enemy is shaken."),
             .rules = {"P3"},
             .facts = {enemy, Rounds::fought()},
             .alone = elephantMelee},
            {.id = chargeId,
             .title = msg("Charge"),
             .summary = msg("Starts a melee, which then falls due in every melee phase."),
             .rules = {"P8", "P18", "P16"},
             .facts = Rounds::chargeFacts(),
             .inBattle = charge,
             .subject = Subject::Unit,
             .who = msg("Who charges?"),
             .subjects = among([](const Battle& battle) {
                 return battle.likelyFirst(battle.onTable(), [&](const Unit& unit) {
                     return unit.side == battle.now.side && !isBattery(unit) && !battle.engagementOf(unit.id);
                 });
             }),
             .permit = {.cite = P18, .often = Often::OnceASequence, .bar = barToCharging},
             .phases = {phase::charges, phase::melee, phase::command},
             .attack = {.kind = Attack::Kind::Contact, .phases = {phase::charges, phase::melee, phase::command}},
             .words = edgeWords(edgeFact().key)},
            {.id = meleeId,
             .title = msg("Melee"),
             .summary = msg("One round. The losses come from your book."),
             .rules = {"P19", "P3"},
             .facts = {meleeLosses, Rounds::goesOn()},
             .scopes = {{"{unit}", {meleeLosses.key}}},
             .inBattle = melee,
             .subject = Subject::Engagement,
             .who = msg("Which melee?"),
             .permit = {.cite = P18, .often = Often::OnceAPhase},
             .whenSkipped = [](Play& play) { endRound(play, play.engagement()); },
             .slateTitle = msg("Melees: each unit's losses, from your book")}};
}

} // namespace adjutant::plassey
