#include "model/report/history.h"

#include "model/battle/display_face.h"

#include <QMap>

#include <algorithm>

namespace adjutant {
namespace {

/// Counted from its starting strength, so that splitting and merging are no loss.
int lostSoFar(const Unit* unit) {
    return unit ? unit->startStrength() - standingStrength(*unit) : 0;
}

SideRecord recordOf(const RuleSet& rules, const Battle& before, const Battle& after, const SideId& side,
                    const QSet<QString>& hidden) {
    SideRecord record{.gauges = rules.display().gauges(after, side)};
    record.gauges.removeIf([&rules](const Gauge& gauge) {
        return gauge.kind == Gauge::Kind::Fact || gauge.label == rules.info().strengthName;
    });
    auto earlier = before.units.begin();
    for (const Unit& unit : after.units) {
        const Unit* inItsPlace = earlier == before.units.end() ? nullptr : &*earlier++;
        if (unit.side != side || hidden.contains(unit.id))
            continue;
        const Unit* was = inItsPlace && inItsPlace->id == unit.id ? inItsPlace : before.findUnit(unit.id);
        const int lost = lostSoFar(&unit) - lostSoFar(was);
        record.strength += standingStrength(unit);
        record.lost += lost;
        if (lost > 0)
            record.losses << UnitLoss{unit.id, lost};
    }
    std::ranges::stable_sort(record.losses, std::greater(), &UnitLoss::amount);
    return record;
}

int turnAfter(const Entry& entry, int turn) {
    for (const Effect& change : entry.effects)
        if (const auto* set = std::get_if<effect::SetMoment>(&change))
            turn = set->moment.turn;
    return turn;
}

} // namespace

QList<int> countedEntries(const Journal& journal) {
    QList<int> place(journal.size() + 1);
    QList<int> counted;
    int mended = 0; // the place of the entry whose correction is in hand
    for (const int sequence : journal.inForce()) {
        const Entry& entry = journal.entry(sequence);
        const int target = entry.targets.value(0);
        const int placeOfTarget = place[target] == 0 ? target : place[target];
        if (!entry.joined)
            mended = 0;
        if (entry.kind == EntryKind::Ruling && target != 0)
            mended = placeOfTarget;
        if (entry.kind == EntryKind::Note && target != 0)
            place[sequence] = placeOfTarget;
        else
            place[sequence] = mended == 0 ? sequence : mended;
        if (entry.kind != EntryKind::Correction && entry.kind != EntryKind::Star && !journal.isCorrected(sequence))
            counted << sequence;
    }
    std::ranges::stable_sort(counted, {}, [&place](int sequence) { return place.at(sequence); });
    return counted;
}

int standingStrength(const Unit& unit) {
    return unit.onTable() || unit.is(status::reserve) ? std::max(0, unit.strength()) : 0;
}

QList<TurnRecord> turnsOf(const RuleSet& rules, const Journal& journal) {
    struct Turn {
        QList<int> entries;
        Battle end;
    };
    QMap<int, Turn> turns;
    Battle battle = journal.start();
    // Players may go back to an earlier turn. What they then do is told with the latest turn reached.
    int turn = battle.now.turn;
    for (const int sequence : countedEntries(journal)) {
        const Entry& entry = journal.entry(sequence);
        if (const int next = turnAfter(entry, turn); next > turn)
            turns[std::exchange(turn, next)].end = battle;
        for (const Effect& change : entry.effects)
            applyEffect(battle, change);
        turns[turn].entries << sequence;
    }
    turns[turn].end = journal.battle();
    // A turn that was entered by mistake, and left again, is no turn of its own.
    while (turns.size() > 1 && turns.lastKey() > journal.battle().now.turn) {
        const Turn last = turns.take(turns.lastKey());
        Turn& earlier = turns[std::max(turns.lastKey(), journal.battle().now.turn)];
        earlier = {earlier.entries + last.entries, last.end};
    }

    const QSet<QString> hidden = journal.battle().hiddenUnits();
    QList<TurnRecord> records;
    const Battle* before = &journal.start();
    const auto add = [&](int number, const QList<int>& entries, const Battle& end) {
        records << TurnRecord{number,
                              entries,
                              {recordOf(rules, *before, end, end.sides[0].id, hidden),
                               recordOf(rules, *before, end, end.sides[1].id, hidden)}};
        before = &end;
    };
    add(0, {}, journal.start());
    for (auto played = turns.cbegin(); played != turns.cend(); ++played)
        add(played.key(), played->entries, played->end);
    return records;
}

} // namespace adjutant
