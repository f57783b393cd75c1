#include "model/table/drops.h"

#include "model/battle/contact.h"
#include "model/battle/play_face.h"
#include "model/battle/rule_set.h"
#include "model/battle/table_actions.h"
#include "model/table/orders.h"

namespace adjutant {
namespace {

const Fighter* fighterOn(const Board& board, const UnitId& unit) {
    for (const Fight& fight : board.fights)
        for (const Fighter& fighter : fight.fighters)
            if (fighter.counter.id == unit)
                return &fighter;
    return nullptr;
}

/// Its own, or the one that it shares.
const Counter* counterCarrying(const Battle& battle, const Board& board, UnitId unit) {
    for (qsizetype most = battle.units.size(); most > 0 && !board.counter(unit) && battle.findUnit(unit); --most)
        unit = battle.unit(unit).get(field::joined);
    return board.counter(unit);
}

Facing usualFacing(const Counter& counter) {
    return counter.side == 0 ? Facing::Down : Facing::Up;
}

QList<Drop> attacksOn(const RuleSet& rules, const Battle& battle, const Board& board, const UnitId& unit,
                      const Counter& enemy) {
    const Fighter* fighter = fighterOn(board, enemy.id);
    const Facing front = fighter ? fighter->facing : usualFacing(enemy);
    const Procedure* contact = nullptr;
    for (const Procedure& procedure : rules.info().procedures) {
        if (procedure.attack.kind == Attack::Kind::Shot && procedure.attack.phases.contains(battle.now.phase))
            return {{{}, words("Shoot##drop"), ask::Drag{unit, enemy.id}}};
        if (procedure.attack.kind == Attack::Kind::Contact)
            contact = &procedure;
    }
    QList<Drop> drops{{{}, edgeFact().nameOf(Edge::Front).toString(), ask::Drag{unit, enemy.id}, front}};
    int clockwise = 0;
    for (const Edge edge : {Edge::Right, Edge::Rear, Edge::Left}) {
        const Facing side = turned(front, ++clockwise);
        if (contact)
            drops << Drop{side, edgeFact().nameOf(edge).toString(), ask::Drag{unit, enemy.id, edge}, side};
    }
    return drops;
}

/// From left to right.
UnitIds rankAround(const Battle& battle, const UnitId& unit) {
    UnitIds rank{unit};
    for (UnitId left; !(left = leftOf(battle, rank.first())).isEmpty() && !rank.contains(left);)
        rank.prepend(left);
    for (UnitId right; !(right = rightOf(battle, rank.last())).isEmpty() && !rank.contains(right);)
        rank << right;
    return rank;
}

UnitId facedBy(const Battle& battle, const UnitId& unit) {
    for (const Contact& contact : contactsOf(battle, unit))
        if (contact.edge == Edge::Front)
            return contact.opponentOf(unit);
    return {};
}

/// Those whom the two face are made neighbours by regroup(), so here they are only parted from their old ones.
Request standingBeside(const Battle& battle, const UnitId& unit, const UnitId& neighbour, Facing side) {
    UnitIds rank = rankAround(battle, neighbour);
    const bool wasInIt = rank.removeOne(unit);
    const qsizetype place = rank.indexOf(neighbour) + (side == Facing::Right ? 1 : 0);
    // The end of one line that is brought to the end of another takes its own line with it.
    const UnitIds own = wasInIt ? UnitIds{unit} : rankAround(battle, unit);
    const bool linksUp =
        side == Facing::Right ? place == rank.size() && own.first() == unit : place == 0 && own.last() == unit;
    const UnitId gap;
    UnitIds parted;
    if (place > 0 && place < rank.size())
        parted << facedBy(battle, rank[place - 1]);
    if (wasInIt || !linksUp)
        parted << gap << facedBy(battle, unit) << gap;
    Request request = lineRequest(
        UnitIds{gap} + rank.first(place) + (linksUp ? own : UnitIds{unit}) + rank.sliced(place) << gap, parted);
    request.answers.facts.insert("newcomer", unit);
    return request;
}

bool mayStandInLine(const Board& board, const Counter& counter) {
    const Fighter* fighter = fighterOn(board, counter.id);
    return !counter.hidden && !counter.inReserve && (!fighter || fighter->facing == usualFacing(counter));
}

bool mayBeJoinedBy(const RuleSet& rules, const Battle& battle, const Counter& host, const Unit& character) {
    const auto& bar = rules.play().barToJoining;
    const UnitId with = character.get(field::joined);
    return bar && !host.hidden && !host.inReserve && character.onTable() && !character.is(status::hidden) &&
           with != host.id && !bar(battle, character, host.id) && (with.isEmpty() || !bar(battle, character, {}));
}

} // namespace

QList<Drop> dropsOf(const RuleSet& rules, const Battle& battle, const Board& board, const UnitId& held,
                    const UnitId& onto) {
    const Counter* moved = counterCarrying(battle, board, held);
    const Counter* other = board.counter(onto);
    if (!moved || !other || moved == other)
        return {};
    if (moved->side != other->side)
        return attacksOn(rules, battle, board, moved->id, *other);

    QList<Drop> drops;
    if (fighterOn(board, onto) && mayStandInLine(board, *other) && mayStandInLine(board, *moved))
        for (const Facing side : {Facing::Right, Facing::Left})
            drops << Drop{side, words("Beside %1", other->tag),
                          ask::Order{{standingBeside(battle, moved->id, onto, side)}}, side};
    const UnitIds order = rearranged(board, moved->id, onto);
    const QString takesItsPlace = words("In the place of %1", other->tag);
    if (mayBeJoinedBy(rules, battle, *other, battle.unit(held))) {
        if (drops.isEmpty() && !order.isEmpty())
            drops << Drop{Facing::Left, takesItsPlace, ask::Arrange{order}};
        const Request joining{action::join, held, {.facts = {{"other", onto}, {"leaves", false}}}};
        drops.prepend({{}, words("Joins %1", other->tag), ask::Order{{joining}}});
    } else if (!order.isEmpty() && (drops.isEmpty() || !rankAround(battle, onto).contains(moved->id))) {
        drops.prepend({{}, takesItsPlace, ask::Arrange{order}});
    } else if (!drops.isEmpty()) {
        const bool onlyLeftIsFree = !rightOf(battle, onto).isEmpty() && leftOf(battle, onto).isEmpty();
        Drop middle = drops[onlyLeftIsFree ? 1 : 0];
        middle.side.reset();
        drops.prepend(middle);
    }
    return drops;
}

} // namespace adjutant
