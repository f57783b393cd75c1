#include "model/table/board.h"

#include "model/battle/contact.h"
#include "model/battle/permit.h"
#include "model/table/fight_grid.h"

#include <algorithm>

namespace adjutant {
namespace {

constexpr int mostPips = 4;

QString listed(QStringList parts) {
    parts.removeAll({});
    return parts.join(", ");
}

UnitIds orderOf(const Battle& battle) {
    QSet<UnitId> left;
    UnitIds roster;
    for (const Unit& unit : battle.units) {
        left << unit.id;
        roster << unit.id;
    }
    UnitIds order;
    for (const UnitId& id : battle.get(field::boardOrder) + roster)
        if (left.remove(id))
            order << id;
    return order;
}

/// The rule sets leave units that are marked hidden out of their sums.
Battle withHidden(Battle battle, const QSet<QString>& hidden) {
    if (!hidden.isEmpty() && battle.hiddenUnits() != hidden)
        for (Unit& unit : battle.units)
            if (hidden.contains(unit.id))
                unit.statuses.insert(status::hidden, {});
    return battle;
}

class BoardMaker {
public:
    BoardMaker(const RuleSet& rules, const Battle& battle, const QSet<QString>& hidden)
        : rules_(rules), battle_(withHidden(paired(rules, battle), hidden)), hidden_(hidden) {
        for (const Unit& unit : battle_.units)
            units_.insert(unit.id, &unit);
    }

    Board board() {
        Board board{.order = orderOf(battle_)};
        makeCounters(board.order);
        board.fights = takeFights(board.order);
        for (qsizetype index = 0; index < std::min<qsizetype>(2, battle_.sides.size()); ++index)
            board.sides.at(static_cast<std::size_t>(index)) = sideOf(battle_.sides[index], board.order);
        return board;
    }

private:
    QString say(const Text& text) const { return text.toString(hidden_); }
    bool isInView(const Unit* unit) const { return unit && unit->onTable() && !hidden_.contains(unit->id); }

    /// The unit whose counter it shares, or itself. A hero may be on an elephant that is with a unit.
    UnitId hostOf(const UnitId& id) const {
        UnitIds passed{id};
        for (const Unit* unit = units_.value(id); isInView(unit);) {
            const Unit* host = units_.value(unit->get(field::joined));
            if (!isInView(host) || host->side != unit->side)
                break;
            if (passed.contains(host->id))
                return id;
            passed << host->id;
            unit = host;
        }
        return passed.last();
    }

    void makeCounters(const UnitIds& order) {
        QList<const Unit*> characters;
        for (const UnitId& id : order) {
            const Unit& unit = *units_[id];
            if (unit.is(status::merged) || !(unit.onTable() || unit.is(status::reserve) || hidden_.contains(id)))
                continue;
            if (hostOf(id) == id)
                counters_.insert(id, counterOf(rules_, battle_, unit, hidden_));
            else
                characters << &unit;
        }
        for (const Unit* character : std::as_const(characters)) {
            counters_[hostOf(character->id)].characters << UnitLabel{character->id, character->tag, character->name};
            withOthers_ << character->id;
        }
    }

    Touching touching() const {
        Touching found;
        const auto sideAt = [this](const UnitId& id) { return counters_.contains(id) ? counters_[id].side : -1; };
        for (Contact contact : battle_.contacts) {
            contact.unit = hostOf(contact.unit);
            contact.enemy = hostOf(contact.enemy);
            const auto isSame = [&](const Contact& other) { return other.joins(contact.unit, contact.enemy); };
            if (std::minmax({sideAt(contact.unit), sideAt(contact.enemy)}) == std::pair(0, 1) &&
                std::ranges::none_of(found.contacts, isSame))
                found.contacts << contact;
        }
        for (const Unit& unit : battle_.units)
            if (const UnitId right = unit.get(field::beside);
                !right.isEmpty() && sideAt(unit.id) >= 0 && sideAt(right) == sideAt(unit.id))
                found.onRight.insert(unit.id, right);
        return found;
    }

    QList<Fight> takeFights(const UnitIds& order) {
        const Touching links = touching();
        QMultiHash<UnitId, UnitId> linked;
        const auto link = [&linked](const UnitId& one, const UnitId& other) {
            linked.insert(one, other);
            linked.insert(other, one);
        };
        for (const Contact& contact : links.contacts)
            link(contact.unit, contact.enemy);
        for (auto left = links.onRight.begin(); left != links.onRight.end(); ++left)
            link(left.key(), *left);
        QList<Fight> fights;
        for (const UnitId& first : order) {
            if (!linked.contains(first) || !counters_.contains(first))
                continue;
            UnitIds members{first};
            for (qsizetype next = 0; next < members.size(); ++next)
                for (const UnitId& id : linked.values(members[next]))
                    if (!members.contains(id))
                        members << id;
            if (std::ranges::none_of(links.contacts, [&](const Contact& c) { return members.contains(c.unit); }))
                continue;
            QList<Counter> counters;
            for (const UnitId& id : order)
                if (members.contains(id))
                    counters << counters_.take(id);
            fights << fightOf(counters, links);
            fighting_ += QSet(members.begin(), members.end());
            noteState(fights.last());
        }
        return fights;
    }

    void noteState(Fight& fight) const {
        for (Fighter& fighter : fight.fighters) {
            const Engagement* melee = battle_.engagementOf(fighter.counter.id);
            fighter.melee = melee ? melee->id : EngagementId();
            if (melee && !fight.melees.contains(melee->id))
                fight.melees << melee->id;
        }
        const auto wasFought = [&](const Procedure& procedure) {
            const auto has = [&](const RecordId& id) { return hasActed(battle_, id, procedure.id, Often::OnceAPhase); };
            // Some rules mark the melee, and others its units.
            return procedure.subject == Subject::Engagement &&
                   (std::ranges::any_of(fight.melees, has) ||
                    std::ranges::any_of(fight.fighters, [&](const Fighter& each) { return has(each.counter.id); }));
        };
        const auto isOwed = [&](const Due& due) { return fight.melees.contains(due.subject); };
        if (std::ranges::any_of(battle_.dues, isOwed))
            fight.state = Fight::State::ToFight;
        else if (std::ranges::any_of(rules_.info().procedures, wasFought))
            fight.state = Fight::State::Fought;
    }

    BoardSide sideOf(const Side& side, const UnitIds& order) const {
        BoardSide shown{{side.id, side.name, side.get(field::player)}};
        for (const Gauge& gauge : rules_.display().gauges(battle_, side.id)) {
            shown.gauges << BoardGauge{gauge.kind, say(gauge.label), say(gauge.figure()), say(gauge.reading),
                                       {},         gauge.value,      gauge.limit,         gauge.tone};
            for (const Text& step : gauge.steps)
                shown.gauges.last().steps << say(step);
        }
        for (const Command& command : battle_.commands)
            if (command.side == side.id)
                shown.commands << commandOf(command, order);
        return shown;
    }

    BoardCommand commandOf(const Command& command, const UnitIds& order) const {
        const CommandSummary sums = rules_.display().summary(battle_, command);
        BoardCommand shown{{command.id, command.name, say(sums.state), say(sums.note), field::player.in(command.fields),
                            sums.strength, sums.startStrength, sums.marksHalfway}};
        for (const UnitId& id : order) {
            const Unit& unit = *units_[id];
            if (unit.command != command.id)
                continue;
            if (const auto counter = counters_.constFind(id); counter != counters_.cend())
                shown.counters << *counter;
            else if (!unit.is(status::merged) && !fighting_.contains(id) && !withOthers_.contains(id))
                shown.lost << UnitLabel{id, unit.tag, unit.name};
        }
        return shown;
    }

    const RuleSet& rules_;
    const Battle battle_;
    const QSet<QString>& hidden_;
    QHash<UnitId, const Unit*> units_;
    QHash<UnitId, Counter> counters_; // until they are put in a fight
    QSet<UnitId> fighting_;
    QSet<UnitId> withOthers_;
};

/// In the order of the board; empty if the unit is in no fight.
UnitIds fightAround(const Board& board, const UnitId& unit) {
    const auto fight = std::ranges::find_if(board.fights, [&](const Fight& each) { return each.holds(unit); });
    UnitIds members = board.order;
    members.removeIf([&](const UnitId& id) { return fight == board.fights.end() || !fight->holds(id); });
    return members;
}

bool shareACommand(const Board& board, const UnitId& one, const UnitId& other) {
    const auto isEither = [&](const Counter& counter) { return counter.id == one || counter.id == other; };
    return std::ranges::any_of(board.sides[0].commands + board.sides[1].commands, [&](const BoardCommand& command) {
        return std::ranges::count_if(command.counters, isEither) == 2;
    });
}

} // namespace

QString Counter::figure() const {
    if (hidden)
        return "?";
    return outOf > 0 ? QString("%1/%2").arg(left).arg(outOf) : QString::number(left);
}

QString Counter::spoken() const {
    QStringList parts{full()};
    if (!hidden)
        parts << (outOf > 0 ? words("%1 of %2", left, outOf) : QString::number(left));
    for (const CounterFlag& flag : flags)
        parts << flag.text;
    for (const UnitLabel& character : characters)
        parts << words("With %1", character.full());
    return listed(parts);
}

QString CommandLabel::spoken() const {
    return listed({name, note, state, player, words("%1 of %2", strength, startStrength)});
}

QString BoardGauge::spoken() const {
    return label.isEmpty() ? listed({figure, reading}) : words("%1: %2", label, listed({figure, reading}));
}

QString SideLabel::spoken() const {
    QStringList parts{listed({name, player})};
    for (const BoardGauge& gauge : gauges)
        parts << gauge.spoken();
    return parts.join(". ");
}

bool Fight::holds(const RecordId& unitOrMelee) const {
    const auto isIt = [&](const UnitLabel& unit) { return unit.id == unitOrMelee; };
    return melees.contains(unitOrMelee) || std::ranges::any_of(fighters, [&](const Fighter& fighter) {
               return isIt(fighter.counter) || std::ranges::any_of(fighter.counter.characters, isIt);
           });
}

const Counter* Board::counter(const RecordId& unit) const {
    for (const Fight& fight : fights)
        for (const Fighter& fighter : fight.fighters)
            if (fighter.counter.id == unit)
                return &fighter.counter;
    for (const BoardSide& side : sides)
        for (const BoardCommand& command : side.commands)
            for (const Counter& each : command.counters)
                if (each.id == unit)
                    return &each;
    return nullptr;
}

Board boardOf(const RuleSet& rules, const Battle& battle, const QSet<QString>& hiddenUnits) {
    return BoardMaker(rules, battle, hiddenUnits).board();
}

Counter counterOf(const RuleSet& rules, const Battle& battle, const Unit& unit, const QSet<QString>& hiddenUnits) {
    Counter counter{{unit.id, unit.tag, unit.name}, unit.side == battle.sides.first().id ? 0 : 1};
    if (hiddenUnits.contains(unit.id)) {
        counter.name = words("Hidden unit");
        counter.hidden = true;
        return counter;
    }
    const DisplayFace& display = rules.display();
    const int full = unit.startStrength();
    counter.pips = rules.info().strengthAsPips && full <= mostPips && unit.strength() <= full;
    const Remaining remaining = display.remaining ? display.remaining(battle, unit) : Remaining{unit.strength()};
    counter.left = remaining.now;
    counter.outOf = counter.pips ? full : remaining.outOf;
    counter.inReserve = unit.is(status::reserve);
    for (const Badge& badge : display.badges(battle, unit))
        counter.flags << CounterFlag{badge.text.toString(hiddenUnits), badge.tone};
    if (unit.onTable() && std::ranges::any_of(battle.dues, [&](const Due& due) { return due.subject == unit.id; }))
        counter.flags << CounterFlag{words("Due")};
    return counter;
}

UnitIds rearranged(const Board& board, const UnitId& moved, const UnitId& target) {
    UnitIds block = fightAround(board, moved);
    const UnitIds others = fightAround(board, target);
    if (moved == target || block.isEmpty() != others.isEmpty() ||
        (block.isEmpty() && !shareACommand(board, moved, target)))
        return {};
    // A fight has the place of its first unit.
    const UnitId anchor = block == others ? target : others.first();
    if (block == others)
        block = {moved};
    UnitIds order = board.order;
    const bool forwards = order.indexOf(block.first()) < order.indexOf(anchor);
    order.removeIf([&](const UnitId& id) { return block.contains(id); });
    const qsizetype place = order.indexOf(anchor) + (forwards ? 1 : 0);
    return order.mid(0, place) + block + order.mid(place);
}

} // namespace adjutant
