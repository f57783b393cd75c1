#include "model/battle/rule_set.h"

#include "model/base/json.h"
#include "model/battle/play.h"
#include "model/battle/table_actions.h"

#include <QFile>

#include <algorithm>

namespace adjutant {
namespace {

template <class Item>
const Item* withId(const QList<Item>& items, const QString& id) {
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? nullptr : &*found;
}

template <class Item>
QStringList idsOf(const QList<Item>& items) {
    QStringList ids;
    for (const Item& item : items)
        ids << item.id;
    return ids;
}

QList<Rule> loadRules(const QString& ruleSet) {
    const QString path = ":/rules/" + ruleSet + ".json";
    if (!QFile::exists(path))
        return {};
    return json::list(json::readResource(path), "rules", [](const QJsonObject& rule) {
        return Rule{json::string(rule, "id"),       static_cast<Origin>(json::indexOf(rule, "origin", originIds)),
                    json::message(rule, "title"),   json::message(rule, "text"),
                    json::message(rule, "reading"), json::string(rule, "pages", QString())};
    });
}

QList<StatusKind> sharedStatuses() {
    return {{status::destroyed, msg("Destroyed"), msg("dead destroy removed##quick entry"), true},
            {status::reserve, msg("In reserve"), msg("reserve##quick entry"), true},
            {status::merged, msg("Merged"), {}, true},
            {status::hidden, msg("Hidden"), msg("hide##quick entry")}};
}

} // namespace

QStringList Procedure::candidates(const Battle& battle) const {
    if (subjects)
        return subjects(battle);
    switch (subject) {
    case Subject::Unit:
        return battle.onTable();
    case Subject::Command:
        return idsOf(battle.commands);
    case Subject::Side:
        return idsOf(battle.sides);
    case Subject::Engagement:
        return idsOf(battle.engagements);
    case Subject::None:
        break;
    }
    return {};
}

bool Procedure::isOffered(const Battle& battle) const {
    return inBattle && (!offered || offered(battle)) && (subject == Subject::None || !candidates(battle).isEmpty());
}

RuleSet::RuleSet(RuleSetInfo info) : info_(std::move(info)) {
    // One rule set may be built on another's info, which then has all of these already.
    if (info_.rules.isEmpty())
        info_.rules = loadRules(info_.id);
    if (info_.charts.isEmpty())
        info_.charts = loadCharts(info_.id);
    if (info_.troopTypes.isEmpty())
        info_.troopTypes = loadTroopTypes(info_.id);
    for (const StatusKind& shared : sharedStatuses())
        if (!findStatus(shared.id))
            info_.statuses << shared;
}

const Procedure* RuleSet::findProcedure(const QString& id) const {
    const Procedure* own = withId(info_.procedures, id);
    return own ? own : withId(tableActions(), id);
}

const StatusKind* RuleSet::findStatus(const QString& id) const {
    return withId(info_.statuses, id);
}

const Rule* RuleSet::findRule(const QString& id) const {
    return withId(info_.rules, id);
}

Fields RuleSet::checkedOptions(const Fields& options) const {
    Fields checked;
    for (const Option& option : info_.options) {
        const Question& question = option.question;
        const Value given = options.value(question.key);
        checked.insert(question.key, given.isNone() ? question.fallback : question.checked(given));
    }
    for (const QString& key : options.keys())
        if (!checked.contains(key))
            throw Error(msg("unknown option “%1” (known: %2)", key, checked.keys().join(", ")));
    return checked;
}

void RuleSet::judge(Play& play) const {
    play.endBattle({}, msg("The battle ends on turn %1", play.battle().now.turn));
}

void RuleSet::lose(Play& play, const QString& unit, int amount) const {
    play.reduce(unit, amount);
}

void RuleSet::regain(Play& play, const QString& unit, int amount) const {
    const Unit before = play.unit(unit);
    play.add(unit, field::strength, amount);
    play.clear(unit, status::destroyed);
    if (!before.is(status::hidden))
        play.detail(msg("%1 → %2", before.strength(), before.strength() + amount));
}

void RuleSet::suffer(Play& play, const QString& unit, const QString& status) const {
    play.give(unit, status);
}

void RuleSet::rally(Play& play, const QString& unit) const {
    for (const StatusKind& kind : info_.statuses)
        if (kind.rallies)
            play.clear(unit, kind.id);
}

CommandSummary RuleSet::summary(const Battle& battle, const Command& command) const {
    CommandSummary sums;
    for (const Unit& unit : battle.unitsOf(command.id)) {
        if (unit.is(status::merged) || unit.is(status::hidden))
            continue;
        sums.strength += unit.onTable() || unit.is(status::reserve) ? unit.strength() : 0;
        sums.startStrength += unit.startStrength();
    }
    return sums;
}

QList<Badge> RuleSet::badges(const Battle& /*battle*/, const Unit& unit) const {
    QList<Badge> shown;
    for (const StatusKind& kind : info_.statuses) {
        if (!unit.is(kind.id))
            continue;
        const int through = unit.statuses[kind.id].throughTurn;
        if (kind.id == status::reserve && unit.get(field::arrives) > 0)
            shown.prepend({msg("Arrives on turn %1", unit.get(field::arrives))});
        else if (kind.offTable)
            shown.prepend(
                {kind.name, kind.id == status::reserve || kind.id == status::merged ? Tone::Plain : Tone::Bad});
        else
            shown << Badge{through > 0 ? msg("%1 to turn %2", kind.name, through) : kind.name};
    }
    return shown;
}

Points RuleSet::points(const Unit& unit, const Army& army) const {
    return unit.fields.contains(field::statedPoints.key) ? Points::fromDouble(unit.get(field::statedPoints))
                                                         : cost(unit, army);
}

Points RuleSet::points(const Army& army) const {
    Points total = otherCosts(army);
    for (const Unit& unit : army.units)
        total += points(unit, army);
    return total;
}

Outcome resolveAlone(const RuleSet& rules, const Procedure& procedure, const Fields& options, const Charts& charts,
                     const Answers& answers, RunMode mode) {
    Fields checked;
    Ruling ruling(checked, charts, answers, mode);
    return ruling.run(procedure.facts, [&] {
        checked = rules.checkedOptions(options);
        if (!procedure.alone)
            Ruling::refuse(msg("%1 needs a battle", procedure.id));
        ruling.heading(procedure.title, procedure.summary);
        procedure.alone(ruling);
    });
}

} // namespace adjutant
