// Whether a sheet can be played. Places are named as the House rules screen shows them.
#include "model/house/mechanics_check.h"

#include <algorithm>

namespace adjutant::house {
namespace {

template <class Element>
bool has(const QList<Element>& elements, const QString& id) {
    return std::ranges::any_of(elements, [&](const Element& element) { return element.id == id; });
}

void checkScores(const Table& table) {
    require(table.dice.dice > 0, msg("it needs dice, such as D6"));
    QList<TableRow> rows = table.rows;
    std::ranges::stable_sort(rows, {}, &TableRow::from);
    int next = rows.isEmpty() ? table.dice.lowest() : std::min(table.dice.lowest(), rows.first().from);
    for (const TableRow& row : std::as_const(rows)) {
        require(row.from <= row.to, msg("a row runs backwards, from %1 to %2", row.from, row.to));
        require(row.from <= next, msg("there is a gap: no row covers a score of %1", next));
        require(row.from == next, msg("two rows overlap at a score of %1", row.from));
        next = row.to + 1;
    }
    require(next > table.dice.highest(), msg("there is a gap: no row covers a score of %1", next));
}

class Checker {
public:
    Checker(const Sheet& sheet, const RuleSet& rules, const QList<Phase>& phases)
        : sheet_(sheet), rules_(rules), phases_(phases), traits_(traitsOf(rules)) {}

    void checkAll() {
        for (int number = 1; const SheetReminder& reminder : sheet_.reminders)
            at(msg("Reminder %1", number++), [&] {
                require(!reminder.text.trimmed().isEmpty(), msg("it needs some words"));
                checkPhase(reminder.phase);
                checkTroops(reminder.troops);
            });
        for (const Table& table : sheet_.tables)
            at(msg("Table “%1”", table.name), [&] { checkTable(table); });
        for (const Event& event : sheet_.events)
            at(msg("Event “%1”", event.name), [&] { checkEvent(event); });
        for (const Action& action : sheet_.actions)
            at(msg("Action “%1”", action.name), [&] {
                checkItem(action);
                checkEffects(action, false);
            });
        for (const Counter& counter : sheet_.counters)
            at(msg("Counter “%1”", counter.name), [&] {
                checkItem(counter);
                require(counter.start != counter.threshold, msg("it starts on its threshold"));
                checkEffects(counter, false);
            });
    }

private:
    void checkItem(const Item& item) { house::checkItem(item, ids_); }

    void checkPhase(const QString& phase) const {
        require(phase.isEmpty() || has(phases_, phase), msg("there is no phase “%1”", phase));
    }

    void checkTroops(const Troops& troops) const {
        require(troops.trait.isEmpty() || has(traits_, troops.trait),
                msg("these rules have no trait “%1”", troops.trait));
    }

    void checkTable(const Table& table) {
        checkItem(table);
        checkPhase(table.phase);
        checkTroops(table.troops);
        require(!table.fallsDue || !table.phase.isEmpty(), msg("it needs a phase to fall due in"));
        checkScores(table);
        for (int number = 1; const TableRow& row : table.rows)
            at(msg("row %1", number++), [&] {
                require(!row.text.trimmed().isEmpty(), msg("it needs some words"));
                checkEffects(row, table.forUnit);
            });
    }

    void checkEvent(const Event& event) {
        checkItem(event);
        checkPhase(event.phase);
        require(sheet_.lastTurn == 0 || event.turn <= sheet_.lastTurn, msg("it comes after the last turn"));
        require(!event.dice || event.dice->dice > 0, msg("it needs dice, such as D6"));
        require(!event.dice || event.eases > 0 || event.needs <= event.dice->highest(),
                msg("its dice can never make a score of %1", event.needs));
        checkEffects(event, false);
    }

    void checkEffects(const Happening& happening, bool hasUnit) const {
        for (int number = 1; const Consequence& effect : happening.effects)
            at(msg("effect %1", number++), [&] { checkEffect(effect, hasUnit); });
    }

    void checkEffect(const Consequence& effect, bool hasUnit) const {
        using Kind = Consequence::Kind;
        const Kind kind = effect.kind;
        checkTroops(effect.troops);
        require(hasUnit || !effect.isOnUnits() || effect.whom != Consequence::Whom::Unit,
                msg("no unit rolls here, so choose whom it affects"));
        require(effect.amount || (kind != Kind::Lose && kind != Kind::Regain && kind != Kind::Count),
                msg("it needs an amount"));
        require(!effect.amount || effect.amount->dice > 0 || effect.amount->plus >= 0 || kind == Kind::Count,
                msg("its amount cannot be below 0"));
        if (kind == Kind::Mark || kind == Kind::Unmark)
            require(rules_.findStatus(StatusId(effect.what)) != nullptr, msg("unknown status “%1”", effect.what));
        else if (kind == Kind::RollOnTable)
            require(has(sheet_.tables, effect.what), msg("it needs one of this sheet's tables"));
        else if (kind == Kind::Count)
            require(has(sheet_.counters, effect.what), msg("it needs one of this sheet's counters"));
    }

    const Sheet& sheet_;
    const RuleSet& rules_;
    const QList<Phase>& phases_;
    const QList<Alternative> traits_;
    QSet<QString> ids_;
};

} // namespace

void checkSheet(const Sheet& sheet, const std::shared_ptr<const RuleSet>& base, const QList<Phase>& phases) {
    const auto rules = withOwnUnits(base, sheet.mechanics);
    if (const QList<Fault> faults = faultsOf(Rulebook(rules, sheet), *base, phases); !faults.isEmpty())
        throw Error(faults.first().text);
    Checker(sheet, *rules, phases).checkAll();
}

QList<Alternative> traitsOf(const RuleSet& rules) {
    const RuleSetInfo& info = rules.info();
    QList<Alternative> traits;
    for (const Question& field : info.unitFields + info.armyFields) {
        if (field.kind == AnswerKind::YesNo)
            traits << Alternative{field.key, field.label};
        for (const Alternative& value : field.alternatives)
            traits << Alternative{field.key + u'=' + value.id, msg("%1: %2", field.label, value.label)};
    }
    return traits;
}

} // namespace adjutant::house
