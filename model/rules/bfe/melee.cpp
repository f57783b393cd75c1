// Charges and melee. The scores and modifiers are the book's (B9); who counts as a column is published (B2, B4).
#include "model/battle/contact.h"
#include "model/rules/bfe/bfe.h"

namespace adjutant::bfe {
namespace {

const ProcedureId meleeId{"bfe.melee"};

const Choice<Allegiance> side = allegiance.keyed("side").labelled(msg("Side")).required();
const Choice<Formation> enemyFormation = formation.keyed("enemy-formation").labelled(msg("The enemy's formation"));
const Count inColumn = Count{"in-column", msg("Modifier on a column's own dice"), -6, 6}.required();
const Count againstColumn = Count{"against-column", msg("Modifier on dice rolled against a column"), -6, 6}.required();
const EngagementField<Count> roundsFought{"rounds-fought", msg("Rounds fought"), 0, 999};
const YesNo goesOn = YesNo{"goes-on", msg("They stay in contact")}.withDefault(true);

int columnModifier(Ruling& ruling, Formation shape, const Count& question) {
    if (shape == Formation::DeepMassed)
        ruling.because(B2, msg("A deep mass suffers in melee as a column does"));
    else if (shape == Formation::SkirmishColumn)
        ruling.because(B4, msg("A skirmish column suffers in melee as a column does"));
    else if (shape != Formation::Column)
        return 0;
    return ruling.modifier(B9, ruling.fromBook(question, chart::column, question.key), question.label);
}

/// One unit's dice.
int strike(Ruling& ruling, int eligible) {
    const int dice = ruling.figure(B7, eligible, stands.label);
    int modifier = columnModifier(ruling, ruling.ask(formation), inColumn);
    modifier += columnModifier(ruling, ruling.ask(enemyFormation), againstColumn);
    const Alternative& army = side.alternatives[static_cast<int>(ruling.ask(side))];
    return rollToHit(ruling, dice, modifier, chart::melee, ruling.ask(rate.required()), army);
}

void melee(Play& play) {
    const Battle& battle = play.battle();
    const Engagement fight = play.engagement();
    play.heading(battle.nameOf(fight.id), msg("Melee, round %1", fight.get(roundsFought) + 1));
    const bool staying = play.assume(goesOn);
    // Every unit rolls before any hit takes effect.
    QMap<UnitId, int> hitsOn;
    for (const UnitId& id : fight.units) {
        const Unit unit = play.unit(id);
        const auto scope = play.scope(id);
        play.stage(msg("The dice of %1", battle.labelOf(id)));
        play.setSubject(id);
        UnitIds enemies = fight.units;
        enemies.removeIf([&](const UnitId& other) { return battle.sideOf(other) == unit.side; });
        const UnitPick whom = target.among(battle.choices(enemies)).withDefault(enemies.value(0));
        const Unit enemy = play.unit(enemies.size() == 1 ? enemies.first() : play.assume(whom));
        play.know(side, allegianceOf(battle, unit));
        play.know(rate, unit.get(rate));
        play.know(formation, unit.get(formation));
        play.know(enemyFormation, enemy.get(formation));
        hitsOn[enemy.id] += strike(play, play.assume(stands.withDefault(usualStands(play, unit))));
    }
    play.setSubject(fight.id);
    play.stage(msg("What the hits do"));
    for (const UnitId& id : fight.units) {
        const auto scope = play.scope(id);
        takeHits(play, id, hitsOn.value(id), phase::melee);
    }
    play.add(fight.id, roundsFought, 1);
    if (!staying)
        disengage(play, fight.id);
}

void charge(Play& play) {
    const Battle& battle = play.battle();
    const Unit charger = play.unit();
    play.heading(msg("%1 charge", charger));
    if (!mayMove(play, charger))
        return;
    const UnitIds enemies = battle.onTable([&](const Unit& unit) { return unit.side != charger.side; });
    const Unit charged =
        play.unit(play.ask(target.labelled(msg("Whom do they charge?")).among(battle.choices(enemies))));
    play.title(msg("%1 charge %2", charger, charged));
    markMoved(play, charger.id);
    const EngagementId fight = touch(play, charger.id, charged.id);
    if (battle.now.phase == phase::melee)
        play.fallsDue(meleeId, fight, {});
}

} // namespace

void callForMelees(Play& play) {
    for (const Engagement& fight : play.battle().engagements)
        play.fallsDue(meleeId, fight.id, {});
}

QList<Procedure> meleeProcedures() {
    return {
        {.id = ProcedureId("bfe.charge"),
         .title = msg("Charge"),
         .summary = msg("Starts a melee, which then falls due in every melee phase."),
         .rules = {"B7", "B8"},
         .facts = {target},
         .inBattle = charge,
         .subject = Subject::Unit,
         .who = msg("Who charges?"),
         .subjects = among([](const Battle& battle) { return ownFirst(battle); }),
         .phases = {phase::conduct, phase::melee}},
        {.id = meleeId,
         .title = msg("Melee"),
         .summary = msg("A die for each eligible stand, with a column or a deep mass at its disadvantage."),
         .rules = {"B7", "B2", "B4", "B9"},
         .facts = QList<Question>{side, rate.required(), formation, enemyFormation, inColumn, againstColumn, goesOn} +
                  hitFacts(),
         .scopes = {{"{unit}",
                     {side.key, rate.key, formation.key, enemyFormation.key, inColumn.key, againstColumn.key,
                      stands.key, hitOn.key, target.key, "kills-taken", "shaken", "modifier"}}},
         .alone = [](Ruling& ruling) { strike(ruling, ruling.ask(stands)); },
         .inBattle = melee,
         .subject = Subject::Engagement,
         .who = msg("Which melee?")}};
}

} // namespace adjutant::bfe
