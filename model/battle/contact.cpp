#include "model/battle/contact.h"

#include "model/battle/play_face.h"

#include <algorithm>

namespace adjutant {
namespace {

using Links = std::function<UnitIds(const UnitId&)>;

UnitIds reachedFrom(const UnitId& first, const Links& linksOf) {
    UnitIds reached{first};
    for (qsizetype next = 0; next < reached.size(); ++next)
        for (const UnitId& unit : linksOf(UnitId(reached[next])))
            if (!unit.isEmpty() && !reached.contains(unit))
                reached << unit;
    return reached;
}

UnitIds meleeAround(const Battle& battle, const UnitId& unit) {
    return reachedFrom(unit, [&](const UnitId& reached) { return enemiesTouching(battle, reached); });
}

UnitIds withoutRepeats(const UnitIds& units) {
    UnitIds once;
    for (const UnitId& unit : units)
        if (!once.contains(unit))
            once << unit;
    return once;
}

void list(Play& play, const EngagementId& id, const UnitIds& units) {
    Engagement fight = play.battle().engagement(id);
    if (std::exchange(fight.units, units) != units)
        play.apply(effect::PutEngagement{fight});
}

EngagementId openMelee(Play& play, const UnitIds& units, const Fields& fields) {
    Engagement fight{.units = units};
    fight.id = EngagementId("melee-" + QString::number(play.battle().lastId + 1));
    fight.fields = fields;
    play.apply(effect::PutEngagement{fight});
    return fight.id;
}

/// A round that was owed is still owed when its units are in another melee.
void handOnDues(Play& play, const EngagementId& from, const EngagementId& to) {
    for (const Due& due : Snapshot(play.battle().dues))
        if (due.subject == from && !play.battle().isDue(due.procedure, to))
            play.fallsDue(due.procedure, to, due.why, due.facts);
}

bool isOnTable(const Battle& battle, const UnitId& id) {
    const Unit* unit = battle.findUnit(id);
    return unit && unit->onTable();
}

void regroupMelees(Play& play) {
    const Battle& battle = play.battle();
    const QList<Engagement> earlier = battle.engagements;
    const auto inOrder = [](const UnitIds& melee, UnitIds listed) {
        listed.removeIf([&](const UnitId& unit) { return !melee.contains(unit); });
        return withoutRepeats(listed + melee);
    };
    UnitIds placed;
    const auto isLoose = [&](const UnitId& unit) {
        return !placed.contains(unit) && !contactsOf(battle, unit).isEmpty();
    };
    for (const Engagement& fight : earlier) {
        const auto first = std::ranges::find_if(fight.units, isLoose);
        if (first == fight.units.end()) {
            play.apply(effect::ClearEngagement{fight.id});
            continue;
        }
        const UnitIds units = inOrder(meleeAround(battle, *first), fight.units);
        list(play, fight.id, units);
        placed << units;
    }
    for (const Contact& contact : Snapshot(battle.contacts)) {
        if (placed.contains(contact.unit))
            continue;
        const auto parent =
            std::ranges::find_if(earlier, [&](const Engagement& fight) { return fight.units.contains(contact.unit); });
        const Engagement whole = parent == earlier.end() ? Engagement() : *parent;
        const UnitIds units = inOrder(meleeAround(battle, contact.unit), whole.units);
        const EngagementId piece = openMelee(play, units, whole.fields);
        if (!whole.id.isEmpty())
            handOnDues(play, whole.id, piece);
        placed << units;
    }
}

/// Empty unless it faces just one.
UnitId soleFrontalEnemy(const Battle& battle, const UnitId& unit) {
    QList<Contact> frontal = contactsOf(battle, unit);
    frontal.removeIf([](const Contact& contact) { return contact.edge != Edge::Front; });
    return frontal.size() == 1 ? frontal.first().opponentOf(unit) : UnitId();
}

/// Those who face two neighbours are neighbours too, unless they are known to stand otherwise.
void closeRanksFacing(Play& play, const UnitId& unit) {
    const Battle& battle = play.battle();
    const UnitId left = soleFrontalEnemy(battle, unit);
    const UnitId right = soleFrontalEnemy(battle, rightOf(battle, unit));
    if (left.isEmpty() || right.isEmpty() || !rightOf(battle, left).isEmpty() || !leftOf(battle, right).isEmpty())
        return;
    if (!reachedFrom(right, [&](const UnitId& each) { return UnitIds{rightOf(battle, each)}; }).contains(left))
        play.set(left, field::beside, right);
}

void mendLines(Play& play) {
    const Battle& battle = play.battle();
    UnitIds lined;
    UnitIds flanked;
    for (const Unit& unit : Snapshot(battle.units)) {
        const UnitId right = unit.get(field::beside);
        if (right.isEmpty())
            continue;
        if (unit.onTable() && isOnTable(battle, right) && battle.sideOf(right) == unit.side &&
            !flanked.contains(right)) {
            lined << unit.id;
            flanked << right;
        } else {
            play.unset(unit.id, field::beside);
        }
    }
    for (const UnitId& unit : std::as_const(lined))
        closeRanksFacing(play, unit);
    // A line is of use only while somebody in it is fighting.
    const auto isFighting = [&](const UnitId& unit) { return battle.engagementOf(unit) != nullptr; };
    while (!lined.isEmpty()) {
        const UnitIds line = battleLineOf(battle, lined.first());
        lined.removeIf([&](const UnitId& unit) { return line.contains(unit); });
        if (std::ranges::none_of(line, isFighting))
            for (const UnitId& unit : line)
                play.unset(unit, field::beside);
    }
}

} // namespace

const Choice<Edge>& edgeFact() {
    static const auto fact = Choice<Edge>{
        "edge",
        msg("Which edge of the enemy?"),
        {{"front", msg("Front")},
         {"flank", msg("Flank")},
         {"rear", msg("Rear")},
         {"left", msg("Left flank")},
         {"right",
          msg("Right flank")}}}.withDefault(Edge::Front);
    return fact;
}

QList<OrderWord> edgeWords(const QString& key) {
    const auto word = [&](const Text& spellings, Edge edge) {
        return OrderWord{spellings, {{key, edgeFact().write(edge)}}};
    };
    return {word(msg("front##quick entry"), Edge::Front), word(msg("flank##quick entry"), Edge::Flank),
            word(msg("rear##quick entry"), Edge::Rear), word(msg("left, left flank##quick entry"), Edge::Left),
            word(msg("right, right flank##quick entry"), Edge::Right)};
}

const Contact* contactBetween(const Battle& battle, const UnitId& one, const UnitId& other) {
    for (const Contact& contact : battle.contacts)
        if (contact.joins(one, other))
            return &contact;
    return nullptr;
}

QList<Contact> contactsOf(const Battle& battle, const UnitId& unit) {
    QList<Contact> found;
    for (const Contact& contact : battle.contacts)
        if (contact.unit == unit || contact.enemy == unit)
            found << contact;
    return found;
}

UnitIds enemiesTouching(const Battle& battle, const UnitId& unit) {
    UnitIds enemies;
    for (const Contact& contact : contactsOf(battle, unit))
        enemies << contact.opponentOf(unit);
    return enemies;
}

EngagementId touch(Play& play, const UnitId& unit, const UnitId& enemy, Edge edge, Listed listed) {
    const Battle& battle = play.battle();
    if (play.unit(unit).side == play.unit(enemy).side)
        Ruling::refuse(msg("%1 and %2 are friends", battle.labelOf(unit), battle.labelOf(enemy)));
    const Contact* known = contactBetween(battle, unit, enemy);
    if (!known || known->edgeOf(enemy) != edge)
        play.apply(effect::PutContact{{unit, enemy, edge, known ? known->since : battle.now}});

    QList<Engagement> joined;
    for (const UnitId& member : {enemy, unit})
        if (const Engagement* fight = battle.engagementOf(member); fight && !joined.contains(*fight))
            joined << *fight;
    if (joined.isEmpty())
        return openMelee(play, {unit, enemy}, {});
    const Engagement kept = joined.first();
    const Engagement absorbed = joined.value(1);
    if (joined.size() > 1) {
        for (auto field = absorbed.fields.begin(); field != absorbed.fields.end(); ++field)
            if (!kept.fields.contains(field.key()))
                play.setValue(kept.id, field.key(), *field);
        handOnDues(play, absorbed.id, kept.id);
        play.apply(effect::ClearEngagement{absorbed.id});
    }
    const UnitIds pair{unit, enemy};
    const UnitIds others = kept.units + absorbed.units;
    list(play, kept.id, withoutRepeats(listed == Listed::First ? pair + others : others + pair));
    return kept.id;
}

void part(Play& play, const UnitId& one, const UnitId& other) {
    if (!contactBetween(play.battle(), one, other))
        return;
    play.apply(effect::ClearContact{one, other});
}

void withdraw(Play& play, const UnitId& unit) {
    for (const UnitId& enemy : enemiesTouching(play.battle(), unit))
        part(play, unit, enemy);
    if (const Engagement* fight = play.battle().engagementOf(unit)) {
        UnitIds others = fight->units;
        others.removeAll(unit);
        list(play, EngagementId(fight->id), others);
    }
}

void disengage(Play& play, const EngagementId& fight) {
    for (const UnitId& unit : play.battle().engagement(fight).units)
        for (const UnitId& enemy : enemiesTouching(play.battle(), unit))
            part(play, unit, enemy);
    play.apply(effect::ClearEngagement{fight});
}

void takePlaceOf(Play& play, const UnitId& heir, const UnitId& unit) {
    const Battle& battle = play.battle();
    for (Contact contact : contactsOf(battle, unit)) {
        const UnitId enemy = contact.opponentOf(unit);
        part(play, unit, enemy);
        (contact.unit == unit ? contact.unit : contact.enemy) = heir;
        if (!contactBetween(battle, heir, enemy))
            play.apply(effect::PutContact{contact});
    }
    if (const Engagement* fight = battle.engagementOf(unit)) {
        UnitIds units = fight->units;
        units[units.indexOf(unit)] = heir;
        list(play, EngagementId(fight->id), withoutRepeats(units));
    }
    const UnitIds places{leftOf(battle, unit), heir, rightOf(battle, unit)};
    leaveLine(play, unit);
    if (places.count(heir) == 1)
        standInLine(play, places);
}

UnitId leftOf(const Battle& battle, const UnitId& unit) {
    for (const Unit& other : battle.units)
        if (const auto right = other.fields.constFind(field::beside.key);
            right != other.fields.cend() && right->toString() == unit)
            return other.id;
    return {};
}

UnitId rightOf(const Battle& battle, const UnitId& unit) {
    const Unit* found = battle.findUnit(unit);
    return found ? found->get(field::beside) : UnitId();
}

void standInLine(Play& play, const UnitIds& places) {
    const Battle& battle = play.battle();
    for (qsizetype place = 1; place < places.size(); ++place) {
        const UnitId& left = places[place - 1];
        const UnitId& right = places[place];
        if (!left.isEmpty())
            play.unset(left, field::beside);
        if (const UnitId ousted = right.isEmpty() ? UnitId() : leftOf(battle, right); !ousted.isEmpty())
            play.unset(ousted, field::beside);
    }
    for (qsizetype place = 1; place < places.size(); ++place) {
        const UnitId& left = places[place - 1];
        const UnitId& right = places[place];
        if (left.isEmpty() || right.isEmpty() || left == right)
            continue;
        // An older link that led round to `left` again would make the line a ring.
        const UnitIds onward = reachedFrom(right, [&](const UnitId& unit) { return UnitIds{rightOf(battle, unit)}; });
        if (const auto again = onward.indexOf(left); again > 0)
            play.unset(onward[again - 1], field::beside);
        play.set(left, field::beside, right);
    }
}

void leaveLine(Play& play, const UnitId& unit) {
    if (const UnitId left = leftOf(play.battle(), unit); !left.isEmpty())
        play.unset(left, field::beside);
    play.unset(unit, field::beside);
}

UnitIds battleLineOf(const Battle& battle, const UnitId& unit) {
    return reachedFrom(unit, [&](const UnitId& reached) {
        return enemiesTouching(battle, reached) << leftOf(battle, reached) << rightOf(battle, reached);
    });
}

void regroup(Play& play) {
    const Battle& battle = play.battle();
    for (const Effect& change : pairingsFor(play.rules(), battle))
        play.apply(change);
    for (const Contact& contact : Snapshot(battle.contacts))
        if (!isOnTable(battle, contact.unit) || !isOnTable(battle, contact.enemy) ||
            battle.sideOf(contact.unit) == battle.sideOf(contact.enemy))
            part(play, contact.unit, contact.enemy);
    regroupMelees(play);
    mendLines(play);
}

QList<Effect> pairingsFor(const RuleSet& rules, const Battle& battle) {
    QList<Effect> changes;
    for (Engagement fight : battle.engagements) {
        if (std::exchange(fight.paired, true))
            continue;
        // A correction may bring back a melee whose units have since gone into another.
        fight.units.removeIf(
            [&](const UnitId& unit) { return !isOnTable(battle, unit) || !contactsOf(battle, unit).isEmpty(); });
        QList<Contact> made;
        for (Contact contact : rules.play().inferContacts(battle, fight)) {
            contact.inferred = true;
            if (std::ranges::none_of(made,
                                     [&](const Contact& other) { return other.joins(contact.unit, contact.enemy); }))
                made << contact;
        }
        for (const Contact& contact : std::as_const(made))
            changes << effect::PutContact{contact};
        changes << effect::PutEngagement{fight};
    }
    return changes;
}

Battle paired(const RuleSet& rules, Battle battle) {
    for (const Effect& change : pairingsFor(rules, battle))
        applyEffect(battle, change);
    return battle;
}

} // namespace adjutant
