#include "model/rules/wab/leadership.h"

#include "model/rules/wab/flanks.h"
#include "model/rules/wab/wording.h"

#include <algorithm>

namespace adjutant::wab {
namespace {

using LdReader = std::function<int(const Unit&)>;

bool isWith(const Unit& character, const Unit& body) {
    return character.id == body.id || character.get(field::joined) == body.id;
}

/// Until the players say otherwise, a character is taken to be near the units of his own command.
bool likelyNear(const Unit& character, const Unit& body, const UnitField<YesNo>& remembered) {
    return isWith(character, body) || body.get(remembered.withDefault(character.command == body.command));
}

/// The general, if he may lend his Leadership to this unit from a distance.
std::optional<Unit> distantGeneral(const Battle& battle, const Unit& body) {
    const Unit* general = steadyWithRole(battle, body.side, Role::General);
    return general && !isWith(*general, body) && !has(body, trait::skirmishers) ? std::optional(*general)
                                                                                : std::nullopt;
}

/// A character counts the ranks of the unit that he is with, and it may use his Leadership.
Leadership gather(const Battle& battle, const Unit& unit, const LdReader& ldOf, std::optional<int> ranksKept) {
    const Unit body = bodyOf(battle, unit.id);
    Leadership facts{.own = ldOf(unit),
                     .warband = isWarband(battle, unit),
                     .ranks = ranksOf(body),
                     .light = has(body, trait::light),
                     .ranksLostTo = ranksLostTo(battle, body)};
    if (ranksKept == 0) {
        facts.ranksLostTo = RanksLostTo::Other;
    } else if (ranksKept) {
        facts.ranks = *ranksKept;
        facts.ranksLostTo = touchesElephant(battle, body) ? RanksLostTo::Elephant : RanksLostTo::None;
    }
    QList<Unit> leaders = charactersWith(battle, body);
    if (const auto general = distantGeneral(battle, body); general && likelyNear(*general, body, state::nearGeneral))
        leaders << *general;
    for (const Unit& leader : std::as_const(leaders))
        if (leader.id != unit.id)
            facts.lenders << Lender{ldOf(leader), isWarband(battle, leader) && isWarband(battle, body), toText(leader)};
    return facts;
}

LdReader asking(Play& play) {
    return [&play](const Unit& unit) { return statOf(play, unit, stat::ld); };
}

Nerve elephantNerve(Ruling& ruling, const Unit& elephant, const LdReader& ldOf) {
    return elephant.is(mahoutDead) ? elephantLeadership(ruling, ldOf(elephant), std::nullopt)
                                   : elephantLeadership(ruling, 0, elephant.get(trait::mahoutLd));
}

} // namespace

Nerve leadershipOf(Play& play, const Unit& unit, std::optional<int> ranks) {
    const Battle& battle = play.battle();
    if (isElephant(unit))
        return elephantNerve(play, play.unit(unit.id), asking(play));
    Unit body = bodyOf(battle, unit.id);
    const bool warband = isWarband(battle, unit);
    if (warband)
        body = withFrontage(play, body);
    const auto general = distantGeneral(battle, body);
    if (general && statOf(play, *general, stat::ld) > statOf(play, unit, stat::ld)) {
        const Text label = msg("%1: general within %2\"", body.tag, figureOf(play, chart::distances, "general"));
        play.set(body.id, state::nearGeneral,
                 play.assume(
                     state::nearGeneral.labelled(label).withDefault(likelyNear(*general, body, state::nearGeneral))));
    } else if (has(body, trait::skirmishers) && steadyWithRole(battle, body.side, Role::General)) {
        play.because(W25, fromAnotherEdition(msg("Skirmishers do not use the general's Leadership")));
    }
    Leadership facts = gather(battle, unit, asking(play), ranks);
    if (warband && !ranks && facts.ranks > 0 && facts.ranksLostTo != RanksLostTo::Other &&
        play.assume(state::ranksLost.labelled(msg("%1 loses its ranks", body.tag))))
        facts.ranksLostTo = RanksLostTo::Other;
    if (warband && facts.ranks > 0 && isIndian(battle, unit))
        play.because(W14, msg("Indian foot and horse add their ranks to Ld, as a warband does"));
    return leadership(play, facts);
}

Nerve likelyNerve(Play& play, const Unit& unit, int ranks) {
    return nerveOf(gather(play.battle(), unit, asking(play), ranks));
}

Nerve likelyNerve(const Battle& battle, const Unit& unit) {
    const LdReader stated = [](const Unit& whose) { return whose.get(stat::ld); };
    if (!isElephant(unit))
        return nerveOf(gather(battle, unit, stated, {}));
    const Answers none;
    Ruling unseen(battle.options, battle.charts, none, {.resultsOnly = true});
    return elephantNerve(unseen, unit, stated);
}

bool passesTest(Play& play, const Unit& unit, const Text& name) {
    return leadershipTest(play, name, leadershipOf(play, unit), {unit.id, unit.side});
}

const Unit* steadyWithRole(const Battle& battle, const SideId& side, Role role) {
    const auto found = std::ranges::find_if(battle.units, [&](const Unit& unit) {
        return unit.side == side && roleOf(unit) == role && unit.onTable() && isSteady(bodyOf(battle, unit.id));
    });
    return found == battle.units.end() ? nullptr : &*found;
}

std::optional<bool> likelyNearStandard(const Battle& battle, const Unit& unit) {
    const Unit* bearer =
        has(unit, trait::skirmishers) ? nullptr : steadyWithRole(battle, unit.side, Role::ArmyStandard);
    return bearer ? std::optional(likelyNear(*bearer, unit, state::nearStandard)) : std::nullopt;
}

QList<Question> leadershipFacts() {
    return profileFacts() << state::nearGeneral << state::ranksLost;
}

} // namespace adjutant::wab
