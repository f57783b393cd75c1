// One of the players' own rolls as a ruling: who makes it, and what is said of it.
#include "model/battle/contact.h"
#include "model/house/rolling.h"
#include "model/house/triggers.h"

namespace adjutant::house {
namespace {

UnitId opponentIn(Play& play, const OwnRoll& rule, const Unit& unit) {
    const Battle& battle = play.battle();
    if (rule.who == OwnRoll::Who::Unit)
        return {};
    if (rule.who == OwnRoll::Who::AtTarget)
        return aimAt(play, unit, rollTarget, battle.onTable([&](const Unit& other) { return other.side != unit.side; }))
            .id;
    const UnitIds touching = enemiesTouching(battle, unit.id);
    const UnitPick among = rollTarget.among(battle.choices(touching));
    return play.assume(touching.size() == 1 ? among.withDefault(touching.first()) : among);
}

} // namespace

void rollAlone(Ruling& ruling, const Rulebook& book, const ReadRoll& roll) {
    Situation situation(book, nullptr, &ruling, roll.rule.id);
    situation.isMutual = roll.rule.isMutual();
    if (roll.rule.who != OwnRoll::Who::Pair && !situation.holds(roll.only))
        ruling.because(roll.cite(), msg("Only if %1", roll.only.shown()));
    workThrough(ruling, nullptr, book, roll, situation);
}

void rollInBattle(Play& play, const Rulebook& book, const ReadRoll& roll) {
    const OwnRoll& rule = roll.rule;
    const Unit unit = play.unit();
    play.heading(msg("%1: %2", unit, rule.name));
    const UnitId other = opponentIn(play, rule, unit);
    if (!other.isEmpty())
        play.heading(msg("%1: %2 against %3", rule.name, unit, play.unit(other)),
                     rule.who == OwnRoll::Who::Pair ? msg("Round %1", unit.get(kept::rounds(other)) + 1) : Text());
    Situation situation(book, &play.battle(), &play, rule.id, unit.id, other);
    situation.isMutual = rule.isMutual();
    if (const auto bar = barOnceAimed(play, roll, situation); bar && !play.allow(false, bar->cite, bar->why))
        return;
    const auto [deeds, told] = workThrough(play, &play, book, roll, situation);
    for (const Text& line : told)
        play.detail(line);
    play.footnote(msg("%1: %2", rule.name, Text::sentences(told)));
    if (deeds.isEmpty() && rule.kind == OwnRoll::Kind::Test && other.isEmpty())
        play.announce(Gravity::Routine,
                      situation.actors[0].shown.value(Term::Source::Passed) != 0 ? msg("%1 pass the test", unit)
                                                                                 : msg("%1 fail the test", unit),
                      unit.id);
    else if (deeds.isEmpty())
        play.announce(
            Gravity::Routine,
            msg("%1: no effect", other.isEmpty() ? toText(unit) : msg("%1 against %2", unit, play.unit(other))),
            unit.id);
    carryOut(play, book, roll, situation, deeds);
    noteAsRolled(play, roll, situation);
}

} // namespace adjutant::house
