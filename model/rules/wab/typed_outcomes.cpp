#include "model/rules/wab/typed_outcomes.h"

#include "model/battle/play_face.h"
#include "model/rules/wab/elephants.h"
#include "model/rules/wab/flanks.h"
#include "model/rules/wab/morale.h"
#include "model/rules/wab/shooting.h"
#include "model/rules/wab/wording.h"
#include "model/rules/wab/wounds.h"

#include <algorithm>

namespace adjutant::wab::typed {
namespace {

enum class Cause : std::uint8_t { Shooting, Combat, Other };

const Choice<Cause> cause{
    "cause",
    msg("Lost to what?"),
    {{"shooting", msg("Shooting")}, {"combat", msg("Close combat")}, {"other", msg("Something else")}}};
const auto struckPart =
    choice<Part>("part", msg("Who is wounded?"), {{"beast", msg("The beast")}, {"crew", msg("The crew")}});

bool isFightingNow(const Battle& battle, const Unit& body) {
    return battle.engagementOf(body.id) &&
           (battle.now.phase == phase::combat || battle.isDue(procedure::breakTest, body.id));
}

Cause causeOfLoss(Play& play, const Unit& body) {
    const Battle& battle = play.battle();
    const QString& now = battle.now.phase;
    const Engagement* fight = battle.engagementOf(body.id);
    // Nobody shoots in the compulsory moves or the combat phase, where such a loss is to a stampede or a pursuit.
    Cause usual = fight && now != phase::shooting && now != phase::charges ? Cause::Combat : Cause::Shooting;
    if (now == phase::compulsory || (now == phase::combat && !fight))
        usual = Cause::Other;
    const Cause why = play.assume(cause.withDefault(usual));
    if (why == Cause::Combat && fight)
        noteWhoIsOutflanked(play, Engagement(*fight));
    return why;
}

/// `body` was in a combat, and has fled from it or died.
void afterLeavingCombat(Play& play, const Unit& body) {
    if (isElephant(body))
        overcomeFear(play, play.battle().enemyOf(body.side));
    panicAtBroken(play, body);
}

void followLosses(Play& play, Cause why, const Unit& body, const UnitId& wounded, int wounds) {
    if (why == Cause::Shooting)
        afterShooting(play, body);
    if (why != Cause::Combat)
        return;
    play.add(wounded, state::woundsThisRound, wounds);
    if (!play.unit(body.id).onTable())
        afterLeavingCombat(play, body);
}

/// It stands for the test that the unit owes, if it owes one, and otherwise for its combat.
void run(Play& play, const Unit& body) {
    const Battle& battle = play.battle();
    const bool fighting = isFightingNow(battle, body);
    if (battle.isDue(procedure::terror, body.id)) {
        play.set(body.id, state::terrorTested, true);
        loseNerve(play, body, msg("Terror test"));
    } else if (battle.isDue(procedure::panic, body.id) || battle.isDue(procedure::elephantTest, body.id)) {
        if (isScared(battle, body.id))
            overcomeFear(play, battle.enemyOf(body.side));
        loseNerve(play, body, msg("Panic test"));
    } else {
        takeFlight(play, body.id, fighting ? plural(heads(body), "%1 breaks", "%1 break", body) : Text());
        if (fighting)
            afterLeavingCombat(play, body);
    }
}

void destroy(Play& play, const Unit& unit, const Unit& body) {
    const bool fighting = isFightingNow(play.battle(), body);
    announceDestroyed(play, unit);
    if (unit.is(fleeing))
        loseAllWith(play, unit);
    if (fighting)
        play.add(unit.id, state::woundsThisRound,
                 unit.strength() * std::max(1, unit.get(stat::w)) - unit.get(state::woundsTaken));
    play.give(unit.id, status::destroyed);
    if (fighting && unit.id == body.id)
        afterLeavingCombat(play, body);
}

} // namespace

void lose(Play& play, const UnitId& id, int amount) {
    const Unit unit = play.unit(id);
    if (!unit.onTable()) {
        usual::lose(play, id, amount);
        return;
    }
    const Unit body = bodyOf(play.battle(), id);
    Targets targets;
    const Aim aim = addTargets(play, targets, unit, Peril::Counted);
    const bool crewed = isElephant(unit) && aim.at(Part::Crew) != nobody;
    const Target& target = targets[aim.at(crewed ? play.assume(struckPart) : Part::Body)];
    const int wounds = std::min(amount, target.wounds);
    const Cause why = causeOfLoss(play, body);
    play.announce(Gravity::Notable, plural(wounds, "%1: %n wound", "%1: %n wounds", target.name), id);
    wound(play, target, wounds);
    followLosses(play, why, body, id, wounds);
}

void regain(Play& play, const UnitId& id, int amount) {
    const Unit unit = play.unit(id);
    const int healed = heal(play, unit, amount);
    const int models = play.unit(id).strength();
    if (healed == 0)
        play.detail(msg("Already at its starting strength"));
    else if (models != unit.strength() && !unit.is(status::hidden))
        play.detail(msg("%1 → %2", unit.strength(), models));
    play.add(id, state::woundsThisRound, -std::min(healed, unit.get(state::woundsThisRound)));
    if (healed > 0)
        afterRegaining(play, unit);
}

void suffer(Play& play, const UnitId& id, const StatusId& given) {
    const Unit unit = play.unit(id);
    const Unit body = bodyOf(play.battle(), id);
    if ((given == stampeding || given == mahoutDead) && !isElephant(body))
        Ruling::refuse(msg("%1: not an elephant", body));
    if (given == fleeing || given == stampeding) {
        run(play, body);
    } else if (given == mahoutDead) {
        if (body.is(mahoutDead))
            return;
        const Cause why = causeOfLoss(play, body);
        killMahout(play, body);
        followLosses(play, why, body, body.id, 1);
    } else if (given == leftTable && unit.onTable()) {
        leaveTable(play, unit);
    } else if (given == status::destroyed && unit.onTable()) {
        destroy(play, unit, body);
    } else {
        usual::suffer(play, id, given);
    }
}

void rally(Play& play, const UnitId& id) {
    const Unit body = bodyOf(play.battle(), id);
    if (body.is(stampeding))
        endStampede(play, body);
    if (body.is(fleeing))
        regainNerve(play, body);
}

QList<Question> facts() {
    return woundFacts() + profileFacts() + QList<Question>{cause, struckPart};
}

} // namespace adjutant::wab::typed
