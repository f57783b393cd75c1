// Losses, whether a ruling gave them or the players typed them.
#include "model/battle/rounds.h"
#include "model/rules/plassey/plassey.h"

namespace adjutant::plassey {
namespace {

/// Asked wherever it decides whether there is a test, or at what. Recent shots only suggest the answer.
Cause causeOfLoss(Play& play, const Unit& unit) {
    const Battle& battle = play.battle();
    Choice<Cause> question = cause.labelled(msg("Lost to what?"));
    question.alternatives.resize(static_cast<int>(Cause::Melee) + 1);
    if (battle.now.phase == phase::melee)
        return play.assume(question.withDefault(Cause::Melee));
    question = question.withDefault(recentFireAt(battle, unit.id).value_or(Cause::SmallArms));
    const auto isFired = [&](Cause kind) {
        // Rockets strike friends as well.
        return !battle
                    .onTable([&](const Unit& firer) {
                        return causeOfFireBy(firer) == kind && (firer.side != unit.side || kind == Cause::Rockets);
                    })
                    .isEmpty();
    };
    const bool fearsRockets = isMounted(unit) || unit.get(irregular);
    const bool matters = unit.strength() > weakAt ? isFired(Cause::Artillery) || isFired(Cause::Rockets)
                                                  : fearsRockets && isFired(Cause::Rockets);
    return matters ? play.ask(question) : play.assume(question);
}

} // namespace

void tellLoss(Play& play, const Unit& unit, int amount, int typed) {
    const int left = unit.strength() - amount;
    if (amount + typed == 0)
        return;
    if (left <= 0)
        play.verdict(msg("%1 is destroyed", unit.tag), Tone::Bad);
    else
        play.verdict(msg("%1 loses %2", unit.tag, amount + typed), Tone::Bad,
                     unit.is(status::hidden) ? Text() : msg("%1 left", left));
}

void typeLoss(Play& play, const UnitId& id, int amount) {
    const int lost = takeLoss(play, id, amount);
    const Unit unit = play.unit(id);
    if (lost == 0)
        return;
    if (!unit.onTable()) {
        typeMeleeLoss(play, id, lost);
        return;
    }
    const Cause why = causeOfLoss(play, unit);
    if (why == Cause::Melee)
        typeMeleeLoss(play, id, lost);
    considerTest(play, id, why, why == Cause::Melee ? msg("Losses in melee") : msg("Losses: %1", cause.nameOf(why)));
}

void typeRecovery(Play& play, const UnitId& id, int amount) {
    const int had = play.unit(id).strength();
    usual::regain(play, id, amount);
    Rounds::unfill(play, id, play.unit(id).strength() - had);
}

void typeDestruction(Play& play, const UnitId& id) {
    const Unit unit = play.unit(id);
    play.give(id, status::destroyed);
    announceDestruction(play, unit);
    typeMeleeLoss(play, id, unit.strength());
}

} // namespace adjutant::plassey
