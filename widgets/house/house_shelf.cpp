#include "widgets/house/house_shelf.h"

#include "model/storage/library.h"
#include "model/storage/merge.h"

namespace adjutant::ui {
namespace {

using namespace house;

const QString lastEditedKey = "house-rules/last-rule-set";

/// Read back first, so that nothing is kept that could not be opened again.
QJsonObject storedForm(const HouseRules& house) {
    return toJson(houseRulesFromJson(toJson(house)));
}

} // namespace

QMap<QString, QJsonObject> HouseShelf::documents(const QString& rules) const {
    return library_.documents(documentKind, rules);
}

QString HouseShelf::freeName(const QString& rules, const QString& wanted) const {
    const auto taken = documents(rules);
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

QString HouseShelf::lastEdited() const {
    return library_.setting(lastEditedKey).toString();
}

HouseRules HouseShelf::store(const HouseRules& house, const HouseRules& read) const {
    const bool isOpen = house.name == read.name && house.rules == read.rules;
    HouseRules both = house;
    if (house.name.isEmpty()) {
        library_.setChartCells(house.rules, house.chartCells, isOpen ? std::optional(read.chartCells) : std::nullopt);
        QMap<QString, Fields> ours = house.chartCells;
        ours.removeIf([](const auto& chart) { return chart.value().isEmpty(); });
        if (const auto cells = library_.chartCells(house.rules); cells != ours)
            both.chartCells = cells;
    } else {
        library_.editDocument(documentKind, house.rules, house.name, [&](const std::optional<QJsonObject>& theirs) {
            const bool changed = isOpen && theirs && *theirs != storedForm(read);
            both = changed ? merged(read, house, houseRulesFromJson(*theirs)) : house;
            return storedForm(both);
        });
    }
    if (lastEdited() != house.rules)
        library_.setSetting(lastEditedKey, house.rules);
    return both;
}

void HouseShelf::remove(const QString& rules, const QString& name) const {
    library_.removeDocument(documentKind, rules, name);
}

HouseRules HouseShelf::merged(HouseRules base, const HouseRules& ours, const HouseRules& theirs) {
    if (!ours.phases.isEmpty() && !theirs.phases.isEmpty()) // the rule set's phases are written out at the first change
        base.phases = ownPhasesOf(base);
    return houseRulesFromJson(adjutant::merged(toJson(base), toJson(ours), toJson(theirs)));
}

} // namespace adjutant::ui
