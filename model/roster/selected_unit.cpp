#include "model/roster/selected_unit.h"

#include "model/base/folding.h"
#include "model/base/limits.h"
#include "model/roster/cells.h"

#include <algorithm>

namespace adjutant::roster {
namespace {

constexpr int mostModelLines = 16;
constexpr int mostCrew = 3;

qint64 modelsIn(const Selection& selection) {
    qint64 below = 0;
    for (const Selection& child : selection.children)
        below += modelsIn(child);
    // A model with others below it and no stats of its own only groups them.
    return selection.type == "model" && (below == 0 || selection.hasOwnStats()) ? below + selection.number : below;
}

/// The upgrades that no model carries.
void findLooseUpgrades(const Selection& selection, QList<const Selection*>& found) {
    for (const Selection& child : selection.children) {
        if (child.type == "upgrade")
            found << &child;
        if (child.type != "model" && !child.hasOwnStats())
            findLooseUpgrades(child, found);
    }
}

QString joined(QStringList items, const QString& separator) {
    items.removeAll(QString());
    items.removeDuplicates();
    return items.join(separator).left(limits::textLength / 2);
}

} // namespace

Points costOf(const Selection& selection, const QString& kind, bool rolledUp) {
    Points sum;
    for (const Selection* part : rolledUp ? QList<const Selection*>{&selection} : selection.flattened())
        sum += part->costs.value(kind);
    return sum;
}

SelectedUnit::SelectedUnit(const Selection& top, const RuleSet& rules, const Vocabulary& vocabulary)
    : top_(top), rules_(rules), lore_(loreOf(rules)), vocabulary_(vocabulary), all_(top.flattened()) {
    for (const Selection* part : std::as_const(all_))
        for (const Profile& profile : part->profiles)
            if (!profile.stats.isEmpty() && lines_.size() < mostModelLines && !lines_.contains(profile.line()))
                lines_ << profile.line();
    findSquad();
}

void SelectedUnit::findSquad() {
    QList<const Selection*> upgrades;
    if (top_.type != "model")
        findLooseUpgrades(top_, upgrades);
    const QStringList stems = nameStems(top_.name);
    const qint64 models = modelsIn(top_);
    QMap<QString, qint64> numbers;
    for (const Selection* part : std::as_const(upgrades)) {
        const bool isMan = std::ranges::any_of(part->profiles, [&](const Profile& profile) {
            return profile.ofModel && (profile.stats.isEmpty() || !lore_.isBeast(profile.line(), lines_));
        });
        const bool isNamesake = !part->hasOwnStats() && part->number > mostCrew && sharesStem(part->name, top_.name);
        if (nameStems(part->name) == stems || isNamesake ||
            (isMan && models > 0 && !vocabulary_.read(QString::number(part->number) + u' ' + part->name).isKit()))
            numbers[part->name] += part->number;
    }
    // As many of them as there are models are those models' mounts or kit, and one alone is their champion.
    for (auto number = numbers.begin(); number != numbers.end(); ++number) {
        if (*number > qMax<qint64>(qMax<qint64>(1, models), squad_)) {
            squad_ = *number;
            squadName_ = number.key();
        }
    }
}

bool SelectedUnit::hasFigures() const {
    const QString category = foldedWords(top_.category);
    return std::ranges::any_of(all_, &Selection::hasOwnStats) ||
           (!category.contains("configuration") && !category.contains("setting") &&
            std::ranges::any_of(all_,
                                [](const Selection* part) { return part->type == "unit" || part->type == "model"; }));
}

qint64 SelectedUnit::models() const {
    if (const qint64 counted = modelsIn(top_); counted > 0)
        return counted + squad_;
    // Nothing is typed as a model: a character, or troops that are typed as upgrades.
    qint64 most = qMax<qint64>(qMax(1, top_.number), squad_);
    const bool isEmpty = !top_.hasOwnStats() && std::ranges::all_of(top_.costs, [](Points cost) { return cost == 0; });
    QHash<QString, qint64> numbers;
    for (const Selection& child : top_.children)
        if (child.type == "unit" || (child.hasOwnStats() && isEmpty))
            most = qMax(most, numbers[child.name] += child.number);
    return most;
}

bool SelectedUnit::countIsDoubtful() const {
    std::optional<StatLine> first;
    for (const Selection* part : all_) {
        for (const Profile& profile : part->type == "model" ? part->profiles : QList<Profile>()) {
            if (profile.stats.isEmpty())
                continue;
            if (first && !lore_.areAlike(*first, profile.line()))
                return true;
            first = profile.line();
        }
    }
    return std::ranges::any_of(top_.children,
                               [](const Selection& child) { return child.type == "unit" && child.number > 1; });
}

const Profile* SelectedUnit::mainProfile() const {
    const Selection* commonest = nullptr;
    for (const Selection* part : all_)
        if (part->type == "model" && (!commonest || part->number > commonest->number))
            commonest = part;
    const QStringList unitStems = nameStems(top_.name);
    const QStringList modelStems = nameStems(squad_ > 0 ? squadName_ : commonest ? commonest->name : top_.name);
    const qint64 count = models();
    const Profile* best = nullptr;
    std::tuple<bool, bool, bool, bool, qint64, qsizetype> bestLikelihood;
    for (const Selection* owner : all_) {
        for (const Profile& profile : owner->profiles) {
            if (profile.stats.isEmpty())
                continue;
            const QStringList stems = nameStems(profile.name);
            const qsizetype strangers = std::ranges::count_if(
                stems, [&](const QString& stem) { return !unitStems.contains(stem) && !modelStems.contains(stem); });
            const std::tuple likelihood(stems == unitStems, stems == modelStems,
                                        owner == &top_ || owner->type != "upgrade" || owner->name == squadName_,
                                        !lore_.isBeast(profile.line(), lines_),
                                        owner == &top_ ? count : qint64(owner->number), -strangers);
            if (!best || likelihood > bestLikelihood) {
                best = &profile;
                bestLikelihood = likelihood;
            }
        }
    }
    return best;
}

/// A kind of model whose name tells neither the unit's nor its kit.
bool SelectedUnit::isOtherModel(const Selection& part) const {
    return &part != &top_ && (part.type == "model" || part.name == squadName_) &&
           nameStems(part.name) != nameStems(top_.name) &&
           !vocabulary_.read(QString::number(part.number) + u' ' + part.name).isWhole();
}

QString SelectedUnit::kit(const Profile* main) const {
    const Reading category = vocabulary_.read(top_.category);
    const bool leadsTroops = category.fields.contains(lore_.roleKey) && models() > 1;
    QStringList items{leadsTroops ? QString() : top_.category};
    for (const StatLine& other : main ? lines_ : QList<StatLine>())
        items << lore_.troopsWith(main->line(), other).toString();
    const QStringList stems = nameStems(top_.name);
    for (const Selection* part : all_) {
        const QString counted = QString::number(part->number) + u' ' + part->name;
        if (part != &top_ && nameStems(part->name) != stems) {
            if (vocabulary_.read(counted).isWhole() && !vocabulary_.read(part->name).isWhole())
                items << counted;          // "3 Crew"
            else if (!isOtherModel(*part)) // two scrolls, but not a shield for each man
                items << part->name + (part->type == "upgrade" && part->number > 1 && part->number != models() &&
                                               !vocabulary_.read(part->name).isWhole()
                                           ? " x" + QString::number(part->number)
                                           : QString());
        }
        for (const Profile& profile : part->profiles)
            items << (profile.ofModel ? QString() : profile.name);
        items += part->rules;
    }
    return joined(items, ", ");
}

QString SelectedUnit::notes(const Profile* shown) const {
    QStringList lines{top_.customName.isEmpty() ? QString() : top_.name};
    const QStringList keys = profileKeys(rules_);
    for (const Selection* part : all_) {
        if (isOtherModel(*part))
            lines << (part->number > 1 ? QString::number(part->number) + u' ' : QString()) + part->name;
        lines << part->notes;
        for (const Profile& profile : part->profiles) {
            QStringList stats;
            for (const QString& key : keys)
                stats << profile.stats.value(key);
            if (!profile.stats.isEmpty() && (!shown || profile.stats != shown->stats))
                lines << words("%1: %2", profile.name, stats.join(u' '));
        }
    }
    return joined(lines, "\n");
}

} // namespace adjutant::roster
