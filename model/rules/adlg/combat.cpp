// The dice of a melee (A25), and scythed chariots by themselves (A1, A2).
#include "model/odds/odds.h"
#include "model/rules/adlg/play.h"

namespace adjutant::adlg {
namespace {

constexpr int wholeUnit = 4;

const Count firstFactor{"a-factor", msg("Factor of A, with its modifiers"), -20, 20};
const Count secondFactor{"b-factor", msg("Factor of B, with its modifiers"), -20, 20};
const Count score{"score", {}, -99, 99};
const OneOf loser{"loser", msg("Loser")};
const Count cohesionLost{"cohesion-lost", msg("Cohesion lost"), 0, wholeUnit};

const Count basicFactor{"basic-factor", msg("The enemy's basic factor, without javelins"), 0, 5};
const YesNo javelin{"javelin", msg("The enemy has javelins")};
const Count enemySupports{"supports", msg("The enemy's supports"), 0, 9};
const Count chariotRound = Count{"round", msg("Round"), 1, 99}.withDefault(1);
const YesNo rough{"rough", msg("In rough terrain")};
const YesNo onChariotFront = YesNo{"frontal", msg("The enemy is on the chariot's front")}.withDefault(true);
const Count enemyFactor{"enemy-factor", msg("The enemy's factor"), 0, 9};
const YesNo enemyImpact{"enemy-impact", msg("The enemy's impact counts")};
const YesNo enemyArmour{"enemy-armour", msg("The enemy's armour counts")};
const Count chariotModifier{"chariot-modifier", msg("The chariot's modifier"), -9, 9};

Choice<Class> enemyClass() {
    return troopClass.keyed("enemy").labelled(msg("The enemy"));
}

Choice<Quality> firstQuality() {
    return quality.keyed("a-quality").labelled(msg("Quality of A"));
}

Choice<Quality> secondQuality() {
    return quality.keyed("b-quality").labelled(msg("Quality of B"));
}

void scythedChariot(Ruling& ruling) {
    ScythedFight fight{ruling.ask(enemyClass())};
    fight.firstRound = ruling.ask(chariotRound) == 1;
    fight.frontal = !fight.firstRound || ruling.assume(onChariotFront);
    fight.rough = ruling.ask(rough);

    int factor = 0;
    if (fight.enemyKeepsFactor())
        factor += ruling.figure(fight.cutsThrough() ? A1 : A2, ruling.ask(basicFactor),
                                msg("The enemy keeps its basic factor"));
    else
        ruling.figure(A1, 0, msg("The scythes cancel the enemy's basic factor"));
    if (fight.firstRound && ruling.ask(javelin))
        factor += ruling.modifier(A1, 1, msg("Javelins still count"));
    ruling.report(enemyFactor, factor);
    if (fight.cutsThrough())
        ruling.because(A1, msg("The enemy's supports and impact are ignored, but for elephants' impact"));
    ruling.report(enemySupports.keyed("enemy-supports"), fight.cutsThrough() ? 0 : ruling.ask(enemySupports));
    ruling.report(enemyImpact, fight.enemyKeepsImpact() && ruling.ask(impact.labelled(msg("The enemy has impact"))));

    const bool armoured =
        fight.enemyKeepsArmour() && ruling.ask(armour.labelled(msg("The enemy has armour")).hinted({}));
    if (!fight.enemyKeepsArmour())
        ruling.because(A2, msg("The furious charge cancels the armour of foot"));
    else if (armoured && !isMounted(fight.enemy))
        ruling.because(A2.reading(), msg("With no furious charge, the armour of foot counts"));
    ruling.report(enemyArmour, armoured);
    ruling.report(chariotModifier,
                  fight.rough ? ruling.modifier(A2, scythesInRough, msg("The chariot is in rough terrain")) : 0);
    ruling.report(furiousCharge, fight.isFurious());
}

int adjustedDie(Ruling& ruling, Cite cite, const Combatant& unit, int face) {
    if (unit.quality == Quality::Elite && face <= chartFigure(ruling, chart::melee, "elite-up-to"))
        return face + ruling.modifier(cite, 1, msg("%1: elite, on a low die", unit.name));
    if (unit.quality == Quality::Mediocre && face >= chartFigure(ruling, chart::melee, "mediocre-from"))
        return face + ruling.modifier(cite, -1, msg("%1: mediocre, on a high die", unit.name));
    return face;
}

int lossFor(Ruling& ruling, int margin) {
    int lost = 0;
    while (lost < wholeUnit && margin >= chartFigure(ruling, chart::meleeLosses, QString::number(lost + 1)))
        ++lost;
    return lost;
}

/// Who loses and by how much, taken together, from the odds of rollMelee() itself.
QList<Forecast> meleeForecasts(const std::array<Combatant, 2>& pair, const Charts& charts) {
    const Count swing{"swing", {}, -wholeUnit, wholeUnit}; // below 0 when the first loses
    const auto fight = [&](Ruling& ruling) {
        const Clash clash = rollMelee(ruling, pair);
        ruling.report(swing, clash.loser == 0 ? -clash.cohesionLost : clash.cohesionLost);
    };
    const Odds odds = oddsOfStep(fight, {}, {}, charts);
    Forecast losses{msg("What the round costs")};
    for (int points = wholeUnit; points >= -wholeUnit; --points) {
        const Text& beaten = pair.at(points < 0 ? 0 : 1).name;
        const Text loss = plural(qAbs(points), "%1 loses %n point", "%1 loses %n points", beaten);
        if (const double chance = odds.chanceOf(swing.key, points); chance > 0)
            losses.chances.append({points == 0 ? msg("No loss") : loss, chance});
    }
    return {{msg("Who wins the round"),
             {{msg("%1 wins", pair[0].name), odds.chanceOf(loser.key, "b")},
              {msg("A draw"), odds.chanceOf(loser.key, "none")},
              {msg("%1 wins", pair[1].name), odds.chanceOf(loser.key, "a")}}},
            losses};
}

} // namespace

std::array<int, 2> rollOpposed(Ruling& ruling, const QString& key, Cite cite, const std::array<Combatant, 2>& pair) {
    const auto& [a, b] = pair;
    // A slate has its own order of dice, and shows the factors beside them.
    const Text label = ruling.isAhead() ? msg("%1 against %2", a.name, b.name)
                                        : msg("%1 (%2), then %3 (%4)", a.name, Text::signedNumber(a.factor), b.name,
                                              Text::signedNumber(b.factor));
    const Dice dice = Dice::faces(key, label, 2);
    const QList<int> faces = ruling.rollInFull(a.side.isEmpty() ? dice : dice.rolledBy({a.side, b.side})).faces;
    return {adjustedDie(ruling, cite, a, faces.value(0)) + a.factor,
            adjustedDie(ruling, cite, b, faces.value(1)) + b.factor};
}

Clash rollMelee(Ruling& ruling, const std::array<Combatant, 2>& pair) {
    const auto& [a, b] = pair;
    ruling.forecast([pair, charts = ruling.charts()] { return meleeForecasts(pair, charts); });
    std::array<int, 2> scores = rollOpposed(ruling, "melee", A25, pair);

    const int behind = scores[0] < scores[1] ? 0 : 1;
    if (scores[0] != scores[1]) {
        const Combatant& losing = pair.at(behind);
        const Combatant& winning = pair.at(1 - behind);
        if (!losing.ifLosing.isEmpty())
            scores.at(behind) +=
                ruling.modifier(A25, chartFigure(ruling, chart::melee, losing.ifLosing),
                                losing.ifLosing == armour.key ? msg("%1: losing, with better armour", losing.name)
                                                              : msg("%1: losing, with missile support", losing.name));
        if (winning.twoHanded)
            scores.at(1 - behind) += ruling.modifier(A25, chartFigure(ruling, chart::melee, twoHanded.key),
                                                     msg("%1: winning, with two-handed weapons", winning.name));
    }
    scores[0] = ruling.report(score.keyed("a-score").labelled(msg("Score of %1", a.name)), scores[0]);
    scores[1] = ruling.report(score.keyed("b-score").labelled(msg("Score of %1", b.name)), scores[1]);

    const OneOf who = loser.among({{"a", a.name}, {"b", b.name}, {"none", msg("Neither")}});
    const int lower = scores[0] < scores[1] ? 0 : 1;
    const auto place =
        static_cast<int>(who.indexOf(ruling.report(who, who.alternatives[scores[0] == scores[1] ? 2 : lower].id)));
    if (place == 2) {
        ruling.report(cohesionLost, 0);
        return {scores};
    }
    int lost = lossFor(ruling, qMax(1, qAbs(scores[0] - scores[1])));
    const bool beatenOutright = lost == wholeUnit;
    if (pair.at(1 - place).furious && !beatenOutright)
        lost += ruling.modifier(A25, chartFigure(ruling, chart::melee, furiousCharge.key),
                                msg("%1: a furious charge costs the loser more", pair.at(1 - place).name));
    lost = ruling.report(cohesionLost, qMin(lost, wholeUnit));
    return {scores, place, lost, beatenOutright && lost == wholeUnit};
}

QList<Question> loneMeleeFacts() {
    return {firstFactor, secondFactor, firstQuality(), secondQuality()};
}

void loneMelee(Ruling& ruling) {
    std::array<Combatant, 2> pair{{{.name = Text::verbatim("A")}, {.name = Text::verbatim("B")}}};
    pair[0].factor = ruling.modifier(A25, ruling.ask(firstFactor), firstFactor.label);
    pair[1].factor = ruling.modifier(A25, ruling.ask(secondFactor), secondFactor.label);
    pair[0].quality = ruling.assume(firstQuality());
    pair[1].quality = ruling.assume(secondQuality());
    const auto [scores, beaten, lost, outright] = rollMelee(ruling, pair);
    const Text& name = pair.at(beaten.value_or(0)).name;
    if (!beaten)
        ruling.verdict(msg("no loss (%1 to %2)", scores[0], scores[1]));
    else if (outright)
        ruling.verdict(msg("%3 routs (%1 to %2)", scores[0], scores[1], name));
    else
        ruling.verdict(
            plural(lost, "%3 loses %n point (%1 to %2)", "%3 loses %n points (%1 to %2)", scores[0], scores[1], name));
}

QList<Procedure> combatProcedures() {
    return {{.id = ProcedureId("adlg.scythed-chariot"),
             .title = msg("Scythed chariots"),
             .summary = msg("What their enemy keeps and loses, round by round."),
             .rules = {"A1", "A2"},
             .facts = {enemyClass(), basicFactor, javelin, impact, armour, enemySupports, chariotRound, rough,
                       onChariotFront},
             .alone = scythedChariot}};
}

} // namespace adjutant::adlg
