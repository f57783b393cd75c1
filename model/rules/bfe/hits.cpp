// What fire and melee share: a die a stand (B7), and the book's score to hit and effect of hits (B9).
#include "model/rules/bfe/bfe.h"

#include <algorithm>

namespace adjutant::bfe {
namespace {

const Count hitsScored{"hits", msg("Hits"), 0, 12};
const Count totalModifier{"modifier", msg("Modifier on each die"), -99, 99};
const Count killsTaken{"kills-taken", msg("Kills"), 0, standsInUnit};
const Choice<bool> shakenByHits{"shaken", msg("Shaken"), {{"steady", msg("Not Shaken")}, {"shaken", msg("Shaken")}}};

/// A counter for each turn: nothing has to be cleared, and correcting an old Kill leaves this turn's alone.
UnitField<Count> killsInTurn(int turn) {
    return {"kills-in-turn-" + QString::number(turn), {}, 0, 9999};
}

} // namespace

Kills killsOf(const Unit& unit, int turn) {
    const int all = std::max(0, unit.startStrength() - unit.strength());
    const int fresh = std::clamp(unit.get(killsInTurn(turn)), 0, all);
    return {all - fresh, fresh};
}

void takeKills(Play& play, const UnitId& unit, int amount) {
    play.add(unit, killsInTurn(play.turn()), play.reduce(unit, amount));
}

int usualStands(Play& play, const Unit& unit) {
    return std::min(unit.startStrength(),
                    play.chart(chart::stands, formation.write(unit.get(formation)).toString()).toInt());
}

int rollToHit(Ruling& ruling, int dice, int modifier, const ChartId& chart, int rated, const Alternative& column) {
    const int total = ruling.report(totalModifier, modifier + ruling.ownModifier());
    if (dice == 0)
        return ruling.report(hitsScored, 0);
    const Text rateName = QList{msg("1st Rate"), msg("2nd Rate"), msg("3rd Rate")}.value(rated - 1);
    const Count question = hitOn.labelled(msg("Score to hit (%1, %2)", rateName, column.label));
    const QString cell = cellKey(QString::number(rated), column.id);
    const int score = ruling.figure(B9, ruling.fromBook(question, chart, cell), question.label);
    const int rolled = ruling.roll(Dice::successes("to-hit", msg("To hit"), dice, std::max(1, score - total)));
    const int hits = ruling.report(hitsScored, rolled);
    ruling.verdict(hits == 0 ? msg("no hits") : plural(hits, "%n hit", "%n hits"), hits > 0 ? Tone::Good : Tone::Plain);
    return hits;
}

void takeHits(Play& play, const UnitId& unit, int hits, const QString& cause) {
    const Unit victim = play.unit(unit);
    if (hits == 0) {
        play.detail(msg("No hits on %1", victim));
        return;
    }
    const Text blow = plural(hits, "%n hit on %1", "%n hits on %1", victim);
    const QString cell = cellKey(QString::number(hits), cause);
    play.detail(blow);
    const bool shakes =
        !victim.is(shaken) && play.fromBook(shakenByHits.labelled(msg("%1: Shaken?", blow)), chart::shaken, cell);
    takeKills(play, unit,
              play.confirmFromBook(killsTaken.labelled(msg("%1: how many Kills?", blow)), chart::kills, cell));
    if (shakes && play.unit(unit).onTable()) {
        play.give(unit, shaken);
        play.detail(msg("Shaken"));
    }
}

QList<Question> hitFacts() {
    return {stands, hitOn, target, killsTaken, shakenByHits};
}

UnitIds ownFirst(const Battle& battle, const std::function<bool(const Unit&)>& wanted) {
    return battle.likelyFirst(battle.onTable(wanted), [&](const Unit& unit) { return unit.side == battle.now.side; });
}

} // namespace adjutant::bfe
