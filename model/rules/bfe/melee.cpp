// Charges and melee. The scores and modifiers are the book's (B9); who counts as a column is published (B2, B4).
#include "model/battle/contact.h"
#include "model/battle/rounds.h"
#include "model/rules/bfe/bfe.h"

#include <algorithm>

namespace adjutant::bfe {
namespace {

const ProcedureId meleeId{"bfe.melee"};
const Rounds rounds(meleeId, phase::melee);

const Choice<Allegiance> fightingSide = allegiance.keyed("side").labelled(msg("Side")).required();
const Count inColumn = Count{"in-column", msg("Modifier on a column's own dice"), -6, 6}.required();
const Count againstColumn = Count{"against-column", msg("Modifier on dice rolled against a column"), -6, 6}.required();

int columnModifier(Ruling& ruling, Formation shape, const Count& question) {
    if (shape == Formation::DeepMassed)
        ruling.because(B2, msg("A deep mass suffers in melee as a column does"));
    else if (shape == Formation::SkirmishColumn)
        ruling.because(B4, msg("A skirmish column suffers in melee as a column does"));
    else if (shape != Formation::Column)
        return 0;
    return ruling.modifier(B9, bookFigure(ruling, question, chart::column, question.key), question.label);
}

/// One unit's dice.
Strike strikeOf(Ruling& ruling, int eligible, const Row& row) {
    Strike blows{.dice = ruling.figure(B7, eligible, stands.label), .row = row};
    blows.modifier = columnModifier(ruling, ruling.ask(formation), inColumn);
    const Formation enemyShape = ruling.ask(enemyFormation);
    blows.modifier += columnModifier(ruling, enemyShape, againstColumn);
    blows.modifier += bookModifiers(ruling, Fighting::Melee, enemyShape);
    const Alternative& army = fightingSide.alternatives[static_cast<int>(ruling.ask(fightingSide))];
    blows.score = scoreToHit(ruling, blows.dice, chart::melee, ruling.ask(rate.required()), army);
    return blows;
}

/// One of those that it touches, and usually the one to its front.
Unit opponentOf(Play& play, const UnitId& unit, const Engagement& fight) {
    UnitIds enemies = fight.units;
    enemies.removeIf([&](const UnitId& other) { return !contactBetween(play.battle(), unit, other); });
    std::stable_partition(enemies.begin(), enemies.end(), [&](const UnitId& other) {
        return contactBetween(play.battle(), unit, other)->edgeOf(unit) == Edge::Front;
    });
    const UnitPick whom = target.among(play.battle().choices(enemies)).withDefault(enemies.value(0));
    return play.unit(enemies.size() == 1 ? enemies.first() : play.assume(whom));
}

/// All that is known of a unit's dice before they are rolled.
Strike readyToStrike(Play& play, const UnitId& id, const Engagement& fight) {
    const auto scope = play.scope(id);
    const Unit unit = play.unit(id);
    const Unit enemy = opponentOf(play, id, fight);
    play.know(fightingSide, allegianceOf(play.battle(), unit));
    play.know(rate, unit.get(rate));
    play.know(formation, unit.get(formation));
    play.know(enemyFormation, enemy.get(formation));
    play.know(isShaken, unit.is(shaken));
    const Text note =
        withCommas({rateName(unit.get(rate)), describeFormation(unit), unit.is(shaken) ? msg("Shaken") : Text(),
                    Rounds::noteOnEdge(play.battle(), id, enemy.id), play.assume(cover) ? msg("at cover") : Text()});
    const int eligible = play.assume(stands.withDefault(usualStands(play, unit, Fighting::Melee)));
    return strikeOf(play, eligible, {.who = {.id = id, .note = note}, .against = {enemy.id}});
}

void melee(Play& play) {
    const Engagement fight = play.engagement();
    play.heading(play.battle().nameOf(fight.id), Rounds::nameOfNext(fight));
    const bool staying = play.assume(Rounds::goesOn());
    play.soFar(staying ? msg("They stay in contact") : msg("They break off"));
    // A slate has the book's figures first, so that none stands between two units' hits. A program is asked unit by
    // unit.
    const UnitIds strikers = Rounds::inOrderOfBoxes(play, fight);
    QMap<UnitId, Strike> ready;
    for (const UnitId& id : play.isAhead() ? strikers : UnitIds())
        ready.insert(id, readyToStrike(play, id, fight));
    // Every unit rolls before any hit takes effect.
    QMap<RecordId, int> hitsOn;
    for (const UnitId& id : strikers) {
        const Strike strike = ready.contains(id) ? ready[id] : readyToStrike(play, id, fight);
        const auto scope = play.scope(id);
        play.setSubject(id);
        hitsOn[strike.row.against.id] += rollToHit(play, strike);
    }
    play.setSubject(fight.id);
    play.awaitBoxes();
    for (const UnitId& id : fight.units) {
        const auto scope = play.scope(id);
        takeHits(play, id, hitsOn.value(id), Fighting::Melee, Rounds::filled(play.unit(id)));
    }
    const auto isLeft = [&](const UnitId& id) { return play.unit(id).onTable(); };
    if (std::ranges::none_of(fight.units, [&](const UnitId& id) {
            return isLeft(id) && std::ranges::any_of(enemiesTouching(play.battle(), id), isLeft);
        }))
        play.soFar(msg("The melee is over"));
    rounds.count(play, fight.id);
    play.footnote(Rounds::nameOfNext(fight));
    if (!staying)
        Rounds::breakOff(play, fight.id);
}

void charge(Play& play) {
    const Unit charger = play.unit();
    play.heading(msg("%1 charge", charger));
    if (!mayMove(play, charger))
        return;
    const UnitIds enemies = play.battle().onTable([&](const Unit& unit) { return unit.side != charger.side; });
    if (rounds.charge(play, enemies, B7))
        markMoved(play, charger.id);
}

} // namespace

void callForMelees(Play& play) {
    rounds.call(play);
}

void endMeleePhase(Play& play) {
    for (const Engagement& fight : rounds.unfought(play.battle()))
        rounds.count(play, fight.id);
    Rounds::forgetParts(play);
}

void typeKills(Play& play, const UnitId& unit, int amount) {
    rounds.fill(play, unit, takeKills(play, unit, amount));
}

QList<Procedure> meleeProcedures() {
    const QList<Question> eachUnits =
        QList<Question>{fightingSide, rate.required(), formation, enemyFormation, inColumn, againstColumn} + hitFacts();
    QStringList keys{Ruling::modifierFact().key};
    for (const Question& fact : eachUnits)
        keys << fact.key;
    return {{.id = ProcedureId("bfe.charge"),
             .title = msg("Charge"),
             .summary = msg("Starts a melee, which then falls due in every melee phase."),
             .rules = {"B7", "B8"},
             .facts = Rounds::chargeFacts(),
             .inBattle = charge,
             .subject = Subject::Unit,
             .who = msg("Who charges?"),
             .subjects = among([](const Battle& battle) {
                 return battle.likelyFirst(ownFirst(battle), [&](const Unit& unit) {
                     return unit.side == battle.now.side && !unit.is(halted) && !battle.engagementOf(unit.id);
                 });
             }),
             .permit = {.cite = B8, .often = Often::OnceATurn},
             .phases = {phase::conduct, phase::melee},
             .attack = {.kind = Attack::Kind::Contact, .phases = {phase::conduct, phase::melee}},
             .words = edgeWords(edgeFact().key)},
            {.id = meleeId,
             .title = msg("Melee"),
             .summary = msg("A die for each eligible stand, with a column or a deep mass at its disadvantage."),
             .rules = {"B7", "B2", "B4", "B9"},
             .facts = eachUnits + QList<Question>{Rounds::goesOn()},
             .scopes = {{"{unit}", keys}},
             .alone = [](Ruling& ruling) { rollToHit(ruling, strikeOf(ruling, ruling.ask(stands), {})); },
             .inBattle = melee,
             .subject = Subject::Engagement,
             .who = msg("Which melee?"),
             .permit = {.cite = B8, .often = Often::OnceAPhase},
             .whenSkipped = [](Play& play) { rounds.count(play, play.engagement().id); },
             .ownSlate = true}};
}

} // namespace adjutant::bfe
