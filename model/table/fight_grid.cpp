#include "model/table/fight_grid.h"

#include <QRect>

#include <algorithm>

namespace adjutant {
namespace {

QRect cellsOf(const Fighter& fighter) {
    return {fighter.column, fighter.row, fighter.span, 1};
}

/// The ways out of `enemy` through that edge, the likelier first.
QList<Facing> waysThrough(const Fighter& enemy, Edge edge) {
    const Facing right = turned(enemy.facing, 1);
    const Facing left = turned(enemy.facing, 3);
    switch (edge) {
    case Edge::Front:
        return {enemy.facing};
    case Edge::Rear:
        return {turned(enemy.facing, 2)};
    case Edge::Left:
        return {left};
    case Edge::Right:
        return {right};
    case Edge::Flank:
        break;
    }
    return left == Facing::Right ? QList{left, right} : QList{right, left};
}

/// The two lines stand in rows 0 and 1. Those who only attack a flank or rear are then put around them.
class Grid {
public:
    Grid(const QList<Counter>& counters, const Touching& touching) : onRight_(touching.onRight) {
        for (const Counter& counter : counters) {
            ids_ << counter.id;
            fighters_.insert(counter.id, {counter, 0, counter.side, 1, counter.side == 0 ? Facing::Down : Facing::Up});
        }
        for (const Contact& contact : touching.contacts)
            if (fighters_.contains(contact.unit))
                contacts_ << contact;
        std::ranges::stable_sort(contacts_, {}, [this](const Contact& contact) {
            const auto [first, second] = std::minmax({ids_.indexOf(contact.unit), ids_.indexOf(contact.enemy)});
            return std::pair(first, second);
        });
        for (const UnitId& id : std::as_const(ids_))
            if (const UnitId right = onRight_.value(id); !right.isEmpty())
                onLeft_.insert(right, id);
    }

    Fight fight() {
        while (placed_.size() < ids_.size()) {
            if (!faceALine(true) && !faceALine(false) && !startALine(true) && !goRound())
                startALine(false);
        }
        widen();
        explain();
        return gathered();
    }

private:
    bool isInLine(const UnitId& id) const {
        return onRight_.contains(id) || onLeft_.contains(id) ||
               std::ranges::none_of(contacts_,
                                    [&](const Contact& c) { return c.unit == id && c.edge != Edge::Front; }) ||
               std::ranges::any_of(contacts_, [&](const Contact& c) {
                   return c.edge == Edge::Front && (c.unit == id || c.enemy == id);
               });
    }

    UnitIds lineOf(const UnitId& id) const {
        UnitIds line{id};
        while (onLeft_.contains(line.first()) && !line.contains(onLeft_[line.first()]))
            line.prepend(onLeft_[line.first()]);
        while (onRight_.contains(line.last()) && !line.contains(onRight_[line.last()]))
            line << onRight_[line.last()];
        line.removeIf([this](const UnitId& unit) { return placed_.contains(unit); });
        return line;
    }

    bool isFree(const QRect& cells) const {
        return std::ranges::none_of(placed_, [&](const UnitId& id) { return cellsOf(at(id)).intersects(cells); });
    }
    const Fighter& at(const UnitId& id) const { return *fighters_.constFind(id); }

    /// The free place in the same row that is nearest to `wanted`.
    QRect nearest(const QRect& wanted) const {
        for (int away = 0;; ++away)
            for (const int shift : {away, -away})
                if (isFree(wanted.translated(shift, 0)))
                    return wanted.translated(shift, 0);
    }

    void put(const UnitIds& line, QPoint cell) {
        for (const UnitId& id : line) {
            fighters_[id].column = cell.rx()++;
            fighters_[id].row = cell.y();
            placed_ << id;
        }
    }

    /// Stands a unit, and its line with it, in front of one that has its place.
    bool faceALine(bool exactly) {
        for (const Contact& contact : std::as_const(contacts_)) {
            if (contact.edge != Edge::Front || placed_.contains(contact.unit) == placed_.contains(contact.enemy))
                continue;
            const UnitId& unit = placed_.contains(contact.unit) ? contact.enemy : contact.unit;
            const UnitIds line = lineOf(unit);
            const QRect wanted(at(contact.opponentOf(unit)).column - static_cast<int>(line.indexOf(unit)), at(unit).row,
                               static_cast<int>(line.size()), 1);
            if (exactly && !isFree(wanted))
                continue;
            put(line, nearest(wanted).topLeft());
            return true;
        }
        return false;
    }

    bool startALine(bool onlyOfLines) {
        const auto first = std::ranges::find_if(std::as_const(ids_), [&](const UnitId& id) {
            return !placed_.contains(id) && (!onlyOfLines || isInLine(id));
        });
        if (first == ids_.cend())
            return false;
        // With a gap, so that it is not taken for part of the line before.
        put(lineOf(*first), {placed_.isEmpty() ? 0 : bounds().right() + 2, at(*first).row});
        return true;
    }

    /// Puts one unit on the flank or rear of one that has its place.
    bool goRound() {
        widen();
        for (const Contact& contact : std::as_const(contacts_)) {
            if (placed_.contains(contact.unit) || !placed_.contains(contact.enemy))
                continue;
            const Fighter enemy = at(contact.enemy);
            const QList<Facing> ways = waysThrough(enemy, contact.edge);
            const auto beyond = [&](Facing way) {
                const QPoint from(way == Facing::Right ? cellsOf(enemy).right() : enemy.column, enemy.row);
                return QRect(from + ahead(way), QSize(1, 1));
            };
            const auto open = std::ranges::find_if(ways, [&](Facing way) { return isFree(beyond(way)); });
            const Facing way = open == ways.end() ? ways.first() : *open;
            QRect cell = beyond(way);
            if (!isFree(cell))
                cell.moveTop(enemy.row <= 0 ? -1 : 2);
            fighters_[contact.unit].facing = turned(way, 2);
            put({contact.unit}, nearest(cell).topLeft());
            return true;
        }
        return false;
    }

    /// A unit with several enemies on its front is drawn as wide as they are.
    void widen() {
        for (bool grown = true; std::exchange(grown, false);) {
            for (const Contact& contact : std::as_const(contacts_)) {
                if (contact.edge != Edge::Front || !placed_.contains(contact.unit) || !placed_.contains(contact.enemy))
                    continue;
                for (const UnitId& id : {contact.enemy, contact.unit}) {
                    const QRect own = cellsOf(at(id));
                    const QRect other = cellsOf(at(contact.opponentOf(id)));
                    const int column = other.left() > own.right() ? other.left() : other.right();
                    const QRect more(column, own.top(), 1, 1);
                    if ((column != own.right() + 1 && column != own.left() - 1) || isShown(contact) || !isFree(more))
                        continue;
                    fighters_[id].column = own.united(more).left();
                    ++fighters_[id].span;
                    grown = true;
                }
            }
        }
    }

    bool isShown(const Contact& contact) const {
        const Fighter& unit = at(contact.unit);
        const Fighter& enemy = at(contact.enemy);
        return waysThrough(enemy, contact.edge).contains(turned(unit.facing, 2)) &&
               cellsOf(unit).translated(ahead(unit.facing)).intersects(cellsOf(enemy));
    }

    /// After anything that is wrong with the unit.
    void flag(const UnitId& id, const QString& text) {
        QList<CounterFlag>& flags = fighters_[id].counter.flags;
        if (std::ranges::find(flags, text, &CounterFlag::text) == flags.end())
            flags.insert(std::ranges::find_if(flags, [](const CounterFlag& f) { return f.tone != Tone::Bad; }), {text});
    }

    void explain() {
        for (const Contact& contact : std::as_const(contacts_)) {
            for (const UnitId& id : {contact.unit, contact.enemy}) {
                const QString line = describeEnemy(contact, id, at(contact.opponentOf(id)).counter.full());
                fighters_[id].against << line;
            }
            if (isShown(contact))
                continue;
            const QString tag = at(contact.enemy).counter.tag;
            flag(contact.unit, contact.edge == Edge::Front  ? words("v %1##in melee with", tag)
                               : contact.edge == Edge::Rear ? words("%1 rear##board", tag)
                                                            : words("%1 flank##board", tag));
        }
        const auto isFighting = [this](const UnitId& id) { return !id.isEmpty() && !at(id).against.isEmpty(); };
        for (const UnitId& id : std::as_const(ids_)) {
            fighters_[id].overlaps = !isFighting(id);
            if (!isFighting(id) && (isFighting(onLeft_.value(id)) || isFighting(onRight_.value(id))))
                flag(id, words("Overlaps##board"));
        }
    }

    QRect bounds() const {
        QRect all;
        for (const UnitId& id : placed_)
            all |= cellsOf(at(id));
        return all;
    }

    Fight gathered() const {
        const QRect all = bounds() | QRect(bounds().left(), 0, 1, 2);
        Fight fight{.columns = all.width(), .rows = all.height(), .frontRow = -all.top()};
        for (Fighter fighter : fighters_) {
            fighter.column -= all.left();
            fighter.row -= all.top();
            fight.fighters << fighter;
        }
        std::ranges::sort(fight.fighters, {}, [](const Fighter& each) { return std::pair(each.column, each.row); });
        return fight;
    }

    UnitIds ids_;
    QHash<UnitId, Fighter> fighters_;
    QList<Contact> contacts_;
    QHash<UnitId, UnitId> onRight_;
    QHash<UnitId, UnitId> onLeft_;
    UnitIds placed_;
};

} // namespace

Facing turned(Facing facing, int clockwise) {
    constexpr int quarters = 4;
    return static_cast<Facing>((static_cast<int>(facing) + clockwise) % quarters);
}

QPoint ahead(Facing facing) {
    constexpr std::array steps{QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1), QPoint(1, 0)};
    return steps.at(static_cast<std::size_t>(facing));
}

Fight fightOf(const QList<Counter>& counters, const Touching& touching) {
    return Grid(counters, touching).fight();
}

QString describeEnemy(const Contact& contact, const UnitId& unit, const QString& enemy) {
    if (contact.edge == Edge::Front)
        return words("%1, face to face", enemy);
    if (contact.unit == unit)
        return contact.edge == Edge::Rear ? words("%1, taken in the rear", enemy)
                                          : words("%1, taken in the flank", enemy);
    return contact.edge == Edge::Rear ? words("%1, on its rear", enemy) : words("%1, on its flank", enemy);
}

} // namespace adjutant
