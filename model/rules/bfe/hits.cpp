// What fire and melee share: a die a stand (B7), and the book's score to hit, modifiers and effect of hits (B9).
#include "model/battle/rounds.h"
#include "model/rules/bfe/bfe.h"

#include <algorithm>

namespace adjutant::bfe {
namespace {

const Count hitsScored{"hits", msg("Hits"), 0, 12};
const Count totalModifier{"modifier", msg("Modifier on each die"), -99, 99};
const Count killsTaken{"kills-taken", msg("Kills"), 0, standsInUnit};
const Choice<bool> shakenByHits{"shaken", msg("Shaken"), {{"steady", msg("Not Shaken")}, {"shaken", msg("Shaken")}}};

const Count whenShaken = Count{"when-shaken", msg("Modifier on a Shaken unit's dice"), -6, 6}.required();
const Count againstCover = Count{"against-cover", msg("Modifier on dice rolled against cover"), -6, 6}.required();
const Count againstSquare = Count{"against-square", msg("Modifier on dice rolled against a square"), -6, 6}.required();
const Count squareDice = Count{"square-dice", msg("Eligible stands of a square"), 0, 12}.required();
const Count gunDice = Count{"artillery-dice", msg("Dice of an artillery unit"), 0, 12}.required();

/// A counter for each turn: nothing has to be cleared, and correcting an old Kill leaves this turn's alone.
UnitField<Count> killsInTurn(int turn) {
    return {"kills-in-turn-" + QString::number(turn), {}, 0, 9999};
}

Count namingPhase(const Count& question, Fighting how) {
    return question.labelled(how == Fighting::Fire ? msg("%1, in fire", question.label)
                                                   : msg("%1, in melee", question.label));
}

QString columnOf(Fighting how) {
    return how == Fighting::Fire ? "fire" : "melee";
}

int bookModifier(Ruling& ruling, const Count& question, Fighting how) {
    const int amount =
        bookFigure(ruling, namingPhase(question, how), chart::modifiers, cellKey(question.key, columnOf(how)));
    return ruling.modifier(B9, amount, question.label);
}

} // namespace

Kills killsOf(const Unit& unit, int turn) {
    const int all = std::max(0, unit.startStrength() - unit.strength());
    const int fresh = std::clamp(unit.get(killsInTurn(turn)), 0, all);
    return {all - fresh, fresh};
}

int takeKills(Play& play, const UnitId& id, int amount) {
    const int taken = play.reduce(id, amount);
    play.add(id, killsInTurn(play.turn()), taken);
    const Unit unit = play.unit(id);
    if (taken > 0 && unit.is(status::destroyed)) {
        announceDestruction(play, unit);
    } else if (taken > 0) {
        play.announce(Gravity::Notable, plural(taken, "%1 take %n Kill", "%1 take %n Kills", unit), id);
        play.instruct(plural(taken, "Put %n Kill marker on %1", "Put %n Kill markers on %1", unit.tag));
    }
    return taken;
}

void regainKills(Play& play, const UnitId& id, int amount) {
    const Unit was = play.unit(id);
    usual::regain(play, id, amount);
    // The newest Kills are the ones that are taken back.
    const int regained = play.unit(id).strength() - was.strength();
    play.add(id, killsInTurn(play.turn()), -std::min(regained, killsOf(was, play.turn()).thisTurn));
    Rounds::unfill(play, id, regained);
}

void shake(Play& play, const UnitId& id, bool afterKills) {
    const Unit unit = play.unit(id);
    play.give(id, shaken);
    if (!afterKills)
        play.announce(Gravity::Notable, msg("%1 are Shaken", unit), id);
    play.instruct(msg("Mark %1 Shaken", unit.tag));
}

int bookFigure(Ruling& ruling, const Count& question, const ChartId& id, const QString& cell) {
    if (ruling.charts().at(id, cell).isNone())
        ruling.row({.who = {.name = msg("From your book"), .note = question.label}});
    return ruling.fromBook(question, id, cell);
}

int usualStands(Play& play, const Unit& unit, Fighting how) {
    if (isArtillery(unit) || unit.get(formation) == Formation::Square) {
        const Count& question = isArtillery(unit) ? gunDice : squareDice;
        return bookFigure(play, namingPhase(question, how), chart::dice, cellKey(question.key, columnOf(how)));
    }
    return std::min(unit.startStrength(),
                    play.chart(chart::stands, formation.write(unit.get(formation)).toString()).toInt());
}

int bookModifiers(Ruling& ruling, Fighting how, Formation enemyShape) {
    int total = 0;
    if (ruling.assume(isShaken)) {
        // A program that knows nothing of this figure is not stopped for it.
        const bool isKnown = !ruling.charts().at(chart::modifiers, cellKey(whenShaken.key, columnOf(how))).isNone();
        if (isKnown || ruling.isAhead() || ruling.maybe(whenShaken))
            total += bookModifier(ruling, whenShaken, how);
        else
            ruling.because(B9, msg("Shaken: see your book"));
    }
    if (ruling.assume(cover))
        total += bookModifier(ruling, againstCover, how);
    return total + (enemyShape == Formation::Square ? bookModifier(ruling, againstSquare, how) : 0);
}

Text rateName(int rated) {
    return QList{msg("1st Rate"), msg("2nd Rate"), msg("3rd Rate")}.value(rated - 1);
}

int scoreToHit(Ruling& ruling, int dice, const ChartId& id, int rated, const Alternative& column) {
    if (dice == 0)
        return 0;
    const Text who = id == chart::artillery ? msg("%1 artillery", rateName(rated)) : rateName(rated);
    const Count question = hitOn.labelled(msg("Score to hit (%1, %2)", who, column.label));
    return ruling.figure(B9, bookFigure(ruling, question, id, cellKey(QString::number(rated), column.id)),
                         question.label);
}

int rollToHit(Ruling& ruling, const Strike& strike) {
    const int total = ruling.report(totalModifier, strike.modifier + ruling.ownModifier());
    if (strike.dice == 0) {
        ruling.row(strike.row);
        ruling.verdict(msg("no dice"));
        return ruling.report(hitsScored, 0);
    }
    const Dice dice = Dice::successes("to-hit", msg("To hit"), strike.dice, std::max(1, strike.score - total));
    Row row = strike.row;
    row.scores = {{msg("Dice"), toText(dice.count)},
                  {msg("Hit"), dice.highest() == 0 ? msg("cannot") : msg("%1+", dice.goal.score)}};
    if (total != 0)
        row.who.note = withCommas({row.who.note, Text::signedNumber(total)});
    ruling.row(row);
    // One die is always its face.
    const int rolled = dice.count == 1
                           ? ruling.roll(dice)
                           : ruling.handful(hitsScored.upTo(dice.highest()), [&] { return ruling.roll(dice); });
    const int hits = ruling.report(hitsScored, rolled);
    // On a slate, none may only be standing in for a box that is still empty.
    if (hits > 0)
        ruling.verdict(plural(hits, "%n hit", "%n hits"), Tone::Good);
    else if (!ruling.isAhead())
        ruling.verdict(msg("no hits"));
    return hits;
}

void takeHits(Play& play, const UnitId& unit, int hits, Fighting how, int typed) {
    const Unit victim = play.unit(unit);
    if (hits == 0) {
        play.detail(msg("No hits on %1", victim));
        play.announce(Gravity::Routine, msg("No hits on %1", victim), unit);
        return;
    }
    const Text blow = plural(hits, "%n hit on %1", "%n hits on %1", victim);
    const Text lookUp = how == Fighting::Fire ? plural(hits, "%n hit by fire", "%n hits by fire")
                                              : plural(hits, "%n hit in melee", "%n hits in melee");
    const QString cell = cellKey(QString::number(hits), columnOf(how));
    play.detail(blow);
    const bool isRead = !play.charts().at(chart::kills, cell).isNone() &&
                        (victim.is(shaken) || !play.charts().at(chart::shaken, cell).isNone());
    if (how == Fighting::Melee || !isRead)
        play.row({.who = {.id = unit, .note = lookUp}});
    const bool shakes =
        !victim.is(shaken) && play.fromBook(shakenByHits.labelled(msg("%1: Shaken?", lookUp)), chart::shaken, cell);
    const Count question = killsTaken.labelled(msg("%1: how many Kills?", lookUp));
    const int kills = typed > 0 ? play.assume(question.withDefault(std::min(typed, standsInUnit)))
                                : play.fromBook(question, chart::kills, cell);
    takeKills(play, unit, kills - typed);
    const bool survives = play.unit(unit).onTable();
    if (shakes && survives) {
        shake(play, unit, kills > typed);
        play.detail(msg("Shaken"));
    }
    const Text effect =
        withCommas({kills > 0 ? plural(kills, "%n Kill", "%n Kills") : Text(), shakes ? msg("Shaken") : Text()});
    if (kills <= typed && !shakes)
        play.announce(Gravity::Routine, msg("%1, to no further effect", blow), unit);
    play.verdict(!survives          ? msg("%1 is destroyed", victim.tag)
                 : effect.isEmpty() ? msg("no effect")
                                    : effect,
                 effect.isEmpty() ? Tone::Plain : Tone::Bad, plural(hits, "%n hit", "%n hits"));
}

QList<Question> hitFacts() {
    return {stands, hitOn,      target,       killsTaken,    shakenByHits, hitsScored, isShaken,
            cover,  whenShaken, againstCover, againstSquare, squareDice,   gunDice};
}

QList<OrderWord> coverWords() {
    return {{msg("cover##quick entry"), {{cover.key, true}}}, {msg("open##quick entry"), {{cover.key, false}}}};
}

UnitIds ownFirst(const Battle& battle, const std::function<bool(const Unit&)>& wanted) {
    return battle.likelyFirst(battle.onTable(wanted), [&](const Unit& unit) { return unit.side == battle.now.side; });
}

} // namespace adjutant::bfe
