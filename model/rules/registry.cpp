#include "model/rules/registry.h"

#include "model/base/json.h"

#include <QDir>

#include <algorithm>
#include <mutex>

namespace adjutant {

// Each rule set's folder defines its own `rules()`.
// clang-format off
#define ADJUTANT_RULE_SETS(RULE_SET) \
    RULE_SET(plassey) \
    RULE_SET(wab) \
    RULE_SET(adlg) \
    RULE_SET(bfe) \
    RULE_SET(blank) \
    /* one line a rule set */
// clang-format on

#define ADJUTANT_DECLARE(id)                                                                                           \
    namespace id {                                                                                                     \
    std::shared_ptr<const RuleSet> rules();                                                                            \
    }
ADJUTANT_RULE_SETS(ADJUTANT_DECLARE)

namespace {

struct Registered {
    const char* id;
    std::shared_ptr<const RuleSet> (*make)();
};

#define ADJUTANT_REGISTER(id) Registered{#id, id::rules},
constexpr std::array registered{ADJUTANT_RULE_SETS(ADJUTANT_REGISTER)};

const QString examplesFolder = ":/examples/";

QStringList exampleIds() {
    return QDir(examplesFolder).entryList({"*.json"}).replaceInStrings(".json", "");
}

/// Tags come from the names of commands, so they are given first: they must be the same in every language.
void translateNames(QList<Army>& armies) {
    const auto translate = [](Record& record) { record.name = Text::message(record.name.toUtf8()).toString(); };
    QSet<QString> takenTags{wholeBattle.toUpper()};
    for (Army& army : armies) {
        army.tidy(takenTags);
        translate(army);
        std::ranges::for_each(army.commands, translate);
        std::ranges::for_each(army.units, translate);
    }
}

/// The names and words of an example's own rules.
QJsonValue translated(const QJsonValue& part) {
    if (part.isArray()) {
        QJsonArray items;
        for (const auto& item : part.toArray())
            items << translated(item);
        return items;
    }
    if (!part.isObject())
        return part;
    QJsonObject fields = part.toObject();
    for (const QString& key : fields.keys())
        fields.insert(key, key == u"name" || key == u"text" ? Text::message(fields[key].toString().toUtf8()).toString()
                                                            : translated(fields[key]));
    return fields;
}

} // namespace

QStringList ruleSetIds() {
    QStringList ids;
    for (const Registered& set : registered)
        ids << set.id;
    return ids;
}

std::shared_ptr<const RuleSet> ruleSet(const QString& id) {
    static std::array<std::shared_ptr<const RuleSet>, registered.size()> built;
    static std::array<std::once_flag, registered.size()> once;
    const auto index = ruleSetIds().indexOf(id);
    if (index < 0)
        throw Error(msg("unknown rule set “%1” (known: %2)", id, ruleSetIds().join(", ")));
    std::call_once(once.at(index), [index] { built.at(index) = registered.at(index).make(); });
    return built.at(index);
}

std::shared_ptr<const RuleSet> ruleSetOfProcedure(const QString& procedure) {
    const QString id = procedure.section(u'.', 0, 0);
    if (!ruleSetIds().contains(id) || !ruleSet(id)->findProcedure(ProcedureId(procedure)))
        throw Error(msg("unknown procedure “%1”", procedure));
    return ruleSet(id);
}

QList<Scenario> examples() {
    QList<Scenario> found;
    for (const QString& id : exampleIds())
        found << example(id);
    std::ranges::stable_sort(found, {},
                             [ids = ruleSetIds()](const Scenario& scenario) { return ids.indexOf(scenario.rules); });
    return found;
}

Scenario example(const QString& id) {
    if (!exampleIds().contains(id))
        throw Error(msg("unknown example “%1” (known: %2)", id, exampleIds().join(", ")));
    const QJsonObject json = json::readResource(examplesFolder + id + ".json");
    const auto ownTroops = json::list(json::object(json, "sheet"), "troops", [](const QJsonObject& type) {
        return TroopType{json::string(type, "id"), json::message(type, "name"), json::fields(type, "fields")};
    });
    Scenario scenario =
        scenarioFromJson(json, ownTroops.isEmpty() ? loadTroopTypes(json::string(json, "rules")) : ownTroops);
    scenario.sheet = translated(scenario.sheet).toObject();
    for (Phase& phase : scenario.phases)
        phase.name = Text::message(phase.name.toString().toUtf8());
    scenario.id = id;
    scenario.title = json::message(json, "title").toString();
    scenario.summary = json::message(json, "summary").toString();
    translateNames(scenario.armies);
    return scenario;
}

} // namespace adjutant
