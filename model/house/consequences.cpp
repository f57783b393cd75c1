#include "model/house/consequences.h"

#include "model/army/army_face.h"
#include "model/battle/play_face.h"

#include <algorithm>

namespace adjutant::house {
namespace {

using Kind = Consequence::Kind;
using Whom = Consequence::Whom;

const UnitPick target{"target", msg("Target")};
const UnitPick picked{"picked", msg("Which unit?")};
const UnitPicks severalPicked{"units", msg("Which units?")};
const OneOf actingSide{"acting-side", msg("For which side?")};

void tell(Play& play, const Text& text) {
    play.detail(text);
    play.instruct(text);
}

bool hasTrait(const RuleSet& rules, const Battle& battle, const Unit& unit, const QString& trait) {
    const QString key = trait.section(u'=', 0, 0);
    const Question* ofUnit = findQuestion(rules.info().unitFields, key);
    const Question* field = ofUnit ? ofUnit : findQuestion(rules.info().armyFields, key);
    if (!field || (ofUnit && !rules.army().applies(unit, key)))
        return false;
    const Value value = (ofUnit ? unit.fields : battle.side(unit.side).fields).value(key, field->fallback);
    const QString wanted = trait.section(u'=', 1);
    return wanted.isEmpty() ? value.toBool() : value.toString() == wanted || value.toList().contains(wanted);
}

/// At the start of a word, so that "gun" finds "Guns" and "regular" does not find "Irregulars".
bool mentions(const QString& text, const QString& word) {
    for (auto at = text.indexOf(word, 0, Qt::CaseInsensitive); at >= 0;
         at = text.indexOf(word, at + 1, Qt::CaseInsensitive))
        if (at == 0 || !text[at - 1].isLetterOrNumber())
            return true;
    return false;
}

bool hasWord(const RuleSet& rules, const Unit& unit, const QString& word) {
    return mentions(unit.name, word) || std::ranges::any_of(rules.info().unitFields, [&](const Question& field) {
               return field.kind == AnswerKind::Words && mentions(unit.fields.value(field.key).toString(), word);
           });
}

/// Empty where nobody is acting, as in a phase that belongs to neither side.
SideId sideActing(const Play& play) {
    const SideId side = play.battle().sideOf(play.subject());
    return side.isEmpty() ? play.battle().now.side : side;
}

QList<SideId> sidesMeant(Play& play, Sides which) {
    const Battle& battle = play.battle();
    QList<SideId> both{battle.sides.value(0).id, battle.sides.value(1).id};
    if (which == Sides::Any)
        return both;
    if (which == Sides::First || which == Sides::Second)
        return {both.value(which == Sides::First ? 0 : 1)};
    SideId own = sideActing(play);
    if (own.isEmpty())
        own = SideId(play.ask(actingSide.among(battle.choices(both))));
    return {which == Sides::Own ? own : battle.enemyOf(own)};
}

UnitId askTarget(Play& play) {
    const Battle& battle = play.battle();
    const UnitIds others =
        battle.likelyFirst(battle.onTable([&](const Unit& unit) { return unit.id != play.subject(); }),
                           [&](const Unit& unit) { return unit.side != sideActing(play); });
    // Once it is named, the table's row tells it.
    return play.assume(target.among(battle.choices(others)));
}

UnitIds unitsMeant(Play& play, const Consequence& effect, const UnitId& aimedAt) {
    const Battle& battle = play.battle();
    if (effect.whom == Whom::Unit)
        return battle.findUnit(play.subject()) ? UnitIds{play.unit().id} : UnitIds();
    if (effect.whom == Whom::Target)
        return {aimedAt};
    const QList<SideId> sides = sidesMeant(play, effect.side);
    // Reinforcements are brought on by clearing their status, so units that hold it count though off the table.
    UnitIds ids;
    for (const Unit& unit : battle.units)
        if ((effect.kind == Kind::Unmark ? unit.is(StatusId(effect.what)) : unit.onTable()) &&
            sides.contains(unit.side) && isOfKind(play.rules(), battle, unit, effect.troops))
            ids << unit.id;
    if (effect.whom == Whom::All || ids.isEmpty())
        return ids;
    const auto worded = [&](const auto& question) {
        return question.among(battle.choices(ids))
            .labelled(effect.question.isEmpty() ? question.label : toText(effect.question));
    };
    return effect.whom == Whom::Pick ? UnitIds{play.ask(worded(picked))} : play.ask(worded(severalPicked));
}

int amountOf(Play& play, const Consequence& effect, const Text& label) {
    const Amount amount = effect.amount.value_or(Amount());
    return play.roll(amount.call("amount", label)) + amount.plus;
}

void mark(Play& play, const Consequence& effect, const Unit& unit, const Text& status) {
    if (!effect.amount) {
        play.rules().play().suffer(play, unit.id, StatusId(effect.what));
        return;
    }
    const int through = play.turn() + std::max(0, amountOf(play, effect, msg("Further turns")));
    play.rules().play().suffer(play, unit.id, StatusId(effect.what));
    // A status that would have lasted longer is not cut short.
    const int held = unit.is(StatusId(effect.what)) ? unit.statuses[StatusId(effect.what)].throughTurn : -1;
    if (held != 0)
        play.give(unit.id, StatusId(effect.what), std::max(held, through));
    tell(play, msg("%1: %2", unit, msg("%1 to turn %2", status, std::max(held, through))));
}

void affectUnits(Play& play, const Consequence& effect, const UnitId& aimedAt, const Text& why) {
    const StatusKind* status = play.rules().findStatus(StatusId(effect.what));
    const Text statusName = status ? status->name : toText(effect.what);
    QList<Text> names;
    for (const UnitId& id : unitsMeant(play, effect, aimedAt)) {
        const auto scope = play.scope(id);
        const Unit unit = play.unit(id);
        names << toText(unit);
        if (effect.amount && effect.amount->dice > 0)
            play.row({.who = {.id = id, .note = effect.kind == Kind::Mark ? statusName : Text()}});
        if (effect.kind == Kind::Lose) {
            if (const int lost = amountOf(play, effect, msg("Losses")); lost > 0)
                play.rules().play().lose(play, id, lost);
        } else if (effect.kind == Kind::Regain) {
            play.rules().play().regain(play, id, std::max(0, amountOf(play, effect, msg("Regained"))));
            tell(play, msg("%1: %2 regained", unit, play.unit(id).strength() - unit.strength()));
        } else if (effect.kind == Kind::Mark) {
            mark(play, effect, unit, statusName);
        } else if (effect.kind == Kind::Unmark) {
            play.clear(id, StatusId(effect.what));
        } else {
            play.fallsDue(procedureOf(effect.what), id, why);
        }
    }
    if (!names.isEmpty() && effect.kind == Kind::Mark && !effect.amount)
        play.detail(msg("%1: %2", Text::list(names), statusName));
    else if (!names.isEmpty() && effect.kind == Kind::Unmark)
        tell(play, msg("%1: no longer marked “%2”", Text::list(names), statusName));
    else if (!names.isEmpty() && effect.kind == Kind::RollOnTable)
        play.instruct(msg("%1 must roll on a table", Text::list(names)));
}

bool needsTarget(const Happening& happening) {
    return std::ranges::any_of(
        happening.effects, [](const Consequence& effect) { return effect.isOnUnits() && effect.whom == Whom::Target; });
}

} // namespace

ProcedureId procedureOf(const QString& itemId) {
    return ProcedureId("sheet." + itemId);
}

OwnedField<Count> fieldOf(const Counter& counter) {
    return Count{procedureOf(counter.id), toText(counter.name), -9999, 9999}.withDefault(counter.start);
}

RecordIds ownersOf(const Battle& battle, bool eachSide) {
    return eachSide ? RecordIds{battle.sides.value(0).id, battle.sides.value(1).id} : RecordIds{wholeBattle};
}

bool isOfKind(const RuleSet& rules, const Battle& battle, const Unit& unit, const Troops& troops) {
    return (troops.trait.isEmpty() || hasTrait(rules, battle, unit, troops.trait)) &&
           (troops.word.isEmpty() || hasWord(rules, unit, troops.word));
}

UnitId aim(Play& play, const QList<Happening>& happenings) {
    return std::ranges::any_of(happenings, needsTarget) ? askTarget(play) : UnitId();
}

void carryOut(Play& play, const Sheet& sheet, const Happening& happening) {
    const UnitId aimedAt = aim(play, {happening});
    const Text why = toText(happening.text);
    play.detail(why);
    for (int number = 1; const Consequence& effect : happening.effects) {
        const auto scope = play.scope("effect-" + QString::number(number++));
        const auto table = std::ranges::find(sheet.tables, effect.what, &Table::id);
        const auto counter = std::ranges::find(sheet.counters, effect.what, &Counter::id);
        if (effect.kind == Kind::RollOnTable && table != sheet.tables.end() && !table->forUnit) {
            play.fallsDue(procedureOf(table->id), {}, why);
        } else if (effect.isOnUnits()) {
            affectUnits(play, effect, aimedAt, why);
        } else if (effect.kind == Kind::EndBattle && effect.side == Sides::Any) {
            play.endBattle({}, msg("The battle ends on turn %1", play.turn()));
        } else if (effect.kind == Kind::EndBattle) {
            const SideId winner = sidesMeant(play, effect.side).first();
            play.endBattle(winner, msg("Victory for %1, by your scenario sheet", play.battle().nameOf(winner)));
        } else if (counter != sheet.counters.end()) {
            const RecordIds owners =
                counter->eachSide ? respelt<RecordId>(sidesMeant(play, effect.side)) : RecordIds{wholeBattle};
            if (effect.amount && effect.amount->dice > 0)
                play.row({.who = {.name = toText(counter->name), .note = why}});
            const int step = amountOf(play, effect, toText(counter->name));
            for (const RecordId& owner : owners)
                moveCounter(play, *counter, owner, step);
        }
    }
}

void moveCounter(Play& play, const Counter& counter, const RecordId& owner, int step) {
    const int was = valueOf(play.battle(), owner, fieldOf(counter));
    play.add(owner, fieldOf(counter), step);
    const Text name =
        counter.eachSide ? msg("%1 · %2", play.battle().nameOf(owner), counter.name) : toText(counter.name);
    const Text change = msg("%1: %2 → %3", name, was, was + step);
    play.detail(change);
    play.announce(Gravity::Routine, change, owner == wholeBattle ? RecordId() : owner);
}

QList<Question> consequenceFacts() {
    return {target, picked, severalPicked, actingSide};
}

QList<FactScope> consequenceScopes(const RuleSetInfo& rules) {
    QStringList quickKeys;
    for (const Question& fact : rules.quickFacts)
        quickKeys << fact.key;
    return within("effect-{number}", {picked.key, severalPicked.key, actingSide.key},
                  within("{unit}", quickKeys, rules.quickScopes));
}

} // namespace adjutant::house
