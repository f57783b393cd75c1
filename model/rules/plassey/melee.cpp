// Charges and melee. The losses are the book's (P19); what elephants do is published (P3).
#include "model/battle/contact.h"
#include "model/rules/plassey/plassey.h"

namespace adjutant::plassey {
namespace {

enum class Enemy : std::uint8_t { Mounted, Foot };
enum class FightsAs : std::uint8_t { Gallopers, Others };

const ProcedureId meleeId{"plassey.melee"};

const Choice<Enemy> enemy{"enemy", msg("The enemy"), {{"mounted", msg("Mounted")}, {"foot", msg("Foot")}}};
const EngagementField<Count> roundsFought{"rounds-fought", msg("Rounds fought"), 0, 99};
const Choice<FightsAs> fightsAs{
    "fights-as", msg("Fights as"), {{"gallopers", msg("Gallopers")}, {"others", msg("Others")}}};
const YesNo enemyShaken{"enemy-shaken", msg("The enemy is shaken")};
const UnitPick target{"target", msg("Whom do they charge?")};
const Count losses{"losses", msg("Strength points lost"), 0, 18};
const YesNo goesOn = YesNo{"goes-on", msg("They stay in contact")}.withDefault(true);

void elephantsFight(Ruling& ruling) {
    const bool mounted = ruling.ask(enemy) == Enemy::Mounted;
    ruling.because(P3, mounted ? msg("Elephants fight mounted troops as gallopers")
                               : msg("Elephants fight foot as “others”"));
    ruling.report(fightsAs, mounted ? FightsAs::Gallopers : FightsAs::Others);
}

void elephantMelee(Ruling& ruling) {
    elephantsFight(ruling);
    if (ruling.report(enemyShaken, ruling.ask(roundsFought) >= 1))
        ruling.because(P3, msg("After a round, all in contact with elephants are shaken"));
}

void charge(Play& play) {
    const Battle& battle = play.battle();
    const Unit charger = play.unit();
    play.heading(msg("%1 charge", charger));
    const UnitIds enemies =
        battle.likelyFirst(battle.onTable([&](const Unit& unit) { return unit.side != charger.side; }),
                           [&](const Unit& unit) { return unit.id == charger.get(field::lastTarget); });
    const Unit charged = play.unit(play.ask(target.among(battle.choices(enemies))));
    play.title(msg("%1 charge %2", charger, charged));
    const EngagementId fight = touch(play, charger.id, charged.id);
    considerTest(play, charged.id, Cause::Charged, msg("Charged by %1", charger));
    if (battle.now.phase == phase::melee)
        play.fallsDue(meleeId, fight, {});
}

/// The enemies of any elephants in the fight.
QList<Unit> facingElephants(const Battle& battle, const Engagement& fight) {
    QSet<SideId> sidesWithElephants;
    for (const UnitId& id : fight.units)
        if (battle.unit(id).get(troops) == Troops::Elephants)
            sidesWithElephants << battle.sideOf(id);
    QList<Unit> facing;
    for (const UnitId& id : fight.units)
        if (sidesWithElephants.contains(battle.enemyOf(battle.sideOf(id))))
            facing << battle.unit(id);
    return facing;
}

void melee(Play& play) {
    const Engagement fight = play.engagement();
    const QList<Unit> facing = facingElephants(play.battle(), fight);
    play.heading(play.battle().nameOf(fight.id), msg("Melee, round %1", fight.get(roundsFought) + 1));
    for (const Unit& unit : facing) {
        const auto scope = play.scope(unit.id);
        play.know(enemy, isMounted(unit) ? Enemy::Mounted : Enemy::Foot);
        elephantsFight(play);
    }
    play.because(P19, msg("The losses are in your book"));
    const bool staying = play.assume(goesOn);
    for (const UnitId& id : fight.units) {
        const auto scope = play.scope(id);
        if (play.reduce(id, play.ask(losses.labelled(msg("Strength points lost by %1", play.battle().labelOf(id))))) >
            0)
            considerTest(play, id, Cause::Melee, msg("Losses in melee"));
    }
    for (const Unit& unit : facing) {
        play.because(P3, msg("After a round, all in contact with elephants are shaken"));
        play.give(unit.id, shaken);
        play.detail(msg("%1 are shaken by the elephants", unit));
    }
    play.add(fight.id, roundsFought, 1);
    if (!staying)
        disengage(play, fight.id);
}

} // namespace

QList<Procedure> meleeProcedures() {
    return {{.id = ProcedureId("plassey.elephant-melee"),
             .title = msg("Elephants in melee"),
             .summary = msg("How they fight, and when their enemy is shaken."),
             .rules = {"P3"},
             .facts = {enemy, roundsFought},
             .alone = elephantMelee},
            {.id = ProcedureId("plassey.charge"),
             .title = msg("Charge"),
             .summary = msg("Starts a melee, which then falls due in every melee phase."),
             .rules = {"P8", "P18"},
             .facts = {target},
             .inBattle = charge,
             .subject = Subject::Unit,
             .who = msg("Who charges?"),
             .subjects = among([](const Battle& battle) {
                 return battle.likelyFirst(battle.onTable(), [&](const Unit& unit) {
                     return unit.side == battle.now.side && !isBattery(unit) && !battle.engagementOf(unit.id);
                 });
             }),
             .phases = {phase::charges, phase::melee, phase::command}},
            {.id = meleeId,
             .title = msg("Melee"),
             .summary = msg("One round. The losses come from your book."),
             .rules = {"P19", "P3"},
             .facts = {losses, goesOn},
             .scopes = {{"{unit}", {losses.key, enemy.key, "strength", "mounted", irregular.key, skirmishers.key}}},
             .inBattle = melee,
             .subject = Subject::Engagement,
             .who = msg("Which melee?")}};
}

} // namespace adjutant::plassey
