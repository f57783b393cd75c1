#include "model/battle/rule_set.h"

#include "model/army/army_face.h"
#include "model/base/json.h"
#include "model/battle/display_face.h"
#include "model/battle/play_face.h"
#include "model/battle/table_actions.h"

#include <QFile>

#include <algorithm>

namespace adjutant {
namespace {

template <class Item>
const Item* declaredAs(const QList<Item>& items, const QString& id) {
    const auto found = std::ranges::find_if(items, [&](const Item& item) { return item.id == id; });
    return found == items.end() ? nullptr : &*found;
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

} // namespace

QList<StatusKind> withSharedStatuses(QList<StatusKind> own) {
    static const QList<StatusKind> shared{
        {status::destroyed, msg("Destroyed"), msg("dead destroy removed##quick entry"), true},
        {status::reserve, msg("In reserve"), msg("reserve##quick entry"), true},
        {status::merged, msg("Merged"), {}, true},
        {status::hidden, msg("Hidden"), msg("hide##quick entry")}};
    for (const StatusKind& kind : shared)
        if (!declaredAs(own, kind.id))
            own << kind;
    return own;
}

RuleSet::RuleSet(RuleSetInfo info, PlayFace play, DisplayFace display, ArmyFace army)
    : info_(std::move(info)), play_(std::make_shared<PlayFace>(std::move(play))),
      army_(std::make_shared<ArmyFace>(std::move(army))) {
    // One rule set may be built on another's info, which then has all of these already.
    if (info_.rules.isEmpty())
        info_.rules = loadRules(info_.id);
    if (info_.charts.isEmpty())
        info_.charts = loadCharts(info_.id);
    if (info_.troopTypes.isEmpty())
        info_.troopTypes = loadTroopTypes(info_.id);
    info_.statuses = withSharedStatuses(info_.statuses);
    if (!display.badges)
        display.badges = [kinds = info_.statuses](const Battle&, const Unit& unit) {
            return statusBadges(kinds, unit);
        };
    display_ = std::make_shared<DisplayFace>(std::move(display));
}

const Procedure* RuleSet::findProcedure(const ProcedureId& id) const {
    const Procedure* own = declaredAs(info_.procedures, id);
    return own ? own : declaredAs(tableActions(), id);
}

const StatusKind* RuleSet::findStatus(const StatusId& id) const {
    return declaredAs(info_.statuses, id);
}

const Rule* RuleSet::findRule(const QString& id) const {
    return declaredAs(info_.rules, id);
}

const Chart& RuleSet::chart(const ChartId& id) const {
    const Chart* found = declaredAs(info_.charts, id);
    if (!found)
        throw Error(msg("%1 has no chart “%2”", info_.name, id));
    return *found;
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

Outcome resolveAlone(const RuleSet& rules, const Procedure& procedure, const Fields& options, const Charts& charts,
                     const Answers& answers, RunMode mode) {
    Fields checked;
    Ruling ruling(checked, charts, answers, mode);
    Outcome outcome = ruling.run(procedure.facts, [&] {
        checked = rules.checkedOptions(options);
        if (!procedure.alone)
            Ruling::refuse(msg("%1 needs a battle", procedure.id));
        ruling.heading(procedure.title, procedure.summary);
        procedure.alone(ruling);
    });
    if (!mode.interactive && !mode.resultsOnly)
        checkScopes(rules, procedure, nullptr, answers.facts, outcome);
    return outcome;
}

} // namespace adjutant
