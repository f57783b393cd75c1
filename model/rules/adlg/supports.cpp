// Overlaps and supporters on a flank or the rear (A30).
#include "model/battle/permit.h"
#include "model/rules/adlg/fight.h"

#include <algorithm>

namespace adjutant::adlg {
namespace {

/// Beside a melee, as the board draws it.
enum class Place : std::uint8_t { Left, Right, Behind };

struct Candidate {
    Supporter supporter;
    std::optional<Place> place; ///< nothing if either flank will do
};

std::optional<Place> placeAt(const Battle& battle, const Unit& enemy, Edge edge) {
    if (edge == Edge::Rear)
        return Place::Behind;
    if (edge != Edge::Left && edge != Edge::Right)
        return {};
    // The first army is drawn at the top, facing down, so that its own left is the board's right.
    return (edge == Edge::Left) == (enemy.side == battle.sides.first().id) ? Place::Right : Place::Left;
}

int worthOf(const Battle& battle, const Supporter& supporter, const Fighter& them) {
    if (supporter.edge == Edge::Front)
        return 0;
    const bool known = classOf(supporter.unit) && them.kind;
    return 1 + (known ? figureIn(battle.charts, chart::factors, factorCell(supporter.unit, *them.kind)) : 0);
}

/// The best first.
QList<Candidate> candidatesOf(const Battle& battle, const Fighter& us, const Fighter& them) {
    QList<Candidate> candidates;
    for (const Unit& member : us.members.mid(1)) {
        const Edge edge = contactBetween(battle, member.id, them.unit.id)->edgeOf(them.unit.id);
        candidates << Candidate{{member, edge, true}, placeAt(battle, them.unit, edge)};
    }
    for (const Place place : {Place::Left, Place::Right}) {
        const UnitId beside = (place == Place::Left ? leftOf : rightOf)(battle, us.unit.id);
        if (isFreeToOverlap(battle, beside))
            candidates << Candidate{{battle.unit(beside)}, place};
    }
    std::ranges::stable_sort(candidates, std::greater(),
                             [&](const Candidate& it) { return worthOf(battle, it.supporter, them); });
    return candidates;
}

} // namespace

QList<Supporter> supportersOf(const Battle& battle, const Fighter& us, const Fighter& them) {
    QList<Supporter> counted;
    QList<Place> taken;
    int flanks = 2;
    for (const Candidate& candidate : candidatesOf(battle, us, them)) {
        const bool onFlank = candidate.place != Place::Behind;
        if ((onFlank && flanks == 0) || (candidate.place && taken.contains(*candidate.place)))
            continue;
        counted << candidate.supporter;
        flanks -= onFlank ? 1 : 0;
        if (candidate.place)
            taken << *candidate.place;
    }
    return counted;
}

QList<Supporter> supportersNamed(const Battle& battle, const Fighter& us, const Fighter& them, const UnitIds& named) {
    QList<Supporter> counted;
    for (const UnitId& id : named) {
        if (battle.sideOf(id) != us.unit.side || id == us.unit.id || idsOf(counted).contains(id))
            continue;
        if (const Contact* contact = contactBetween(battle, id, them.unit.id))
            counted << Supporter{battle.unit(id), contact->edgeOf(them.unit.id), true};
        else if (isFreeToOverlap(battle, id))
            counted << Supporter{battle.unit(id)};
    }
    return counted;
}

UnitIds idsOf(const QList<Supporter>& supporters) {
    UnitIds ids;
    for (const Supporter& supporter : supporters)
        ids << supporter.unit.id;
    return ids;
}

bool isFreeToOverlap(const Battle& battle, const UnitId& unit) {
    const Unit* found = battle.findUnit(unit);
    return found && found->onTable() && !battle.engagementOf(unit) &&
           !hasActed(battle, unit, procedure::melee, Often::OnceAPhase);
}

bool overlaps(const Battle& battle, const UnitId& unit) {
    if (battle.engagements.isEmpty() || battle.engagementOf(unit))
        return false;
    const auto added = kept::ofSide(kept::added, battle.sideOf(unit));
    const UnitId left = leftOf(battle, unit);
    const UnitId right = rightOf(battle, unit);
    return std::ranges::any_of(battle.engagements, [&](const Engagement& melee) {
        const bool near = melee.units.contains(left) || melee.units.contains(right) || melee.get(added).contains(unit);
        return near && mainContact(battle, melee) &&
               std::ranges::any_of(fightOf(battle, melee).sides,
                                   [&](const Fighter& us) { return idsOf(us.supporters).contains(unit); });
    });
}

} // namespace adjutant::adlg
