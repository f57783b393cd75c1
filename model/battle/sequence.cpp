#include "model/battle/sequence.h"

#include "model/battle/play_face.h"
#include "model/battle/request.h"
#include "model/battle/table_actions.h"

namespace adjutant {
namespace {

void beginTurn(Play& play) {
    for (const Unit& unit : Snapshot(play.battle().units)) {
        for (auto held = unit.statuses.begin(); held != unit.statuses.end(); ++held)
            if (held->throughTurn > 0 && held->throughTurn < play.turn())
                play.clear(unit.id, held.key());
        const int arrives = unit.get(field::arrives);
        if (unit.is(status::reserve) && arrives > 0 && arrives <= play.turn())
            play.fallsDue(action::arrive, unit.id, msg("Expected on turn %1", arrives));
    }
}

} // namespace

void advance(Play& play) {
    const Battle& battle = play.battle();
    if (battle.over)
        Ruling::refuse(msg("The battle is over"));
    play.rules().play().leavePhase(play);
    const Moment next = battle.momentAfter(battle.now);
    const bool newTurn = next.turn != battle.now.turn;
    if (!battle.over && newTurn && battle.lastTurn > 0 && battle.now.turn >= battle.lastTurn)
        play.rules().play().judge(play);
    if (battle.over)
        play.title(msg("The battle is over"));
    else
        arriveAt(play, next, newTurn);
}

void arriveAt(Play& play, const Moment& moment, bool newTurn) {
    play.apply(effect::SetMoment{moment});
    play.title(play.battle().describe(moment));
    if (newTurn)
        beginTurn(play);
    play.rules().play().enterPhase(play);
}

void skipDue(Play& play, const Due& due) {
    play.title(msg("Skipped: %1", describe(play.rules(), play.battle(), due.procedure, due.subject)));
    play.setSubject(due.subject);
    play.apply(effect::ClearDue{due.id});
    if (const Procedure* procedure = play.rules().findProcedure(due.procedure); procedure && procedure->whenSkipped)
        procedure->whenSkipped(play);
}

} // namespace adjutant
