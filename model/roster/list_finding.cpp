#include "model/roster/list_finding.h"

#include "model/lists/list_json.h"
#include "model/roster/columns.h"
#include "model/roster/list_file.h"

#include <QDir>

#include <algorithm>

namespace adjutant::roster {
namespace {

bool isSystemFile(const QString& path) {
    return path.endsWith(".gst", Qt::CaseInsensitive) || path.endsWith(".gstz", Qt::CaseInsensitive);
}

/// Whether any entry has a stat line or, in a game without them, troops.
bool speaksOfTroops(const lists::ArmyList& list, const RuleSet& rules) {
    const QString key = profileKeys(rules).value(0, loreOf(rules).troopsKey);
    return std::ranges::any_of(list.entries, [&](const lists::ListEntry& entry) {
        return entry.fields.contains(key) || std::ranges::any_of(entry.options, [&](const lists::ListOption& option) {
                   return option.sets.contains(key);
               });
    });
}

} // namespace

bool isCatalogueFile(const QString& path) {
    return path.endsWith(".cat", Qt::CaseInsensitive) || path.endsWith(".catz", Qt::CaseInsensitive) ||
           isSystemFile(path);
}

bool isArmyListFile(const QString& path) {
    constexpr int enough = 200; // its format is named first
    QFile file(path);
    return isCatalogueFile(path) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && lists::isListFile(file.read(enough)));
}

lists::ArmyList readListFiles(QStringList paths, const RuleSet& likely,
                              const QList<std::shared_ptr<const RuleSet>>& others) {
    constexpr int mostSystems = 8;
    const bool isCatalogue = std::ranges::any_of(std::as_const(paths), isCatalogueFile);
    if (isCatalogue && std::ranges::none_of(std::as_const(paths), isSystemFile))
        for (const QFileInfo& system :
             QFileInfo(paths.first()).dir().entryInfoList({"*.gst", "*.gstz"}, QDir::Files).mid(0, mostSystems))
            paths << system.filePath();
    const QList<ListSource> sources = listSources(paths);
    if (sources.size() == 1 && lists::isListFile(sources.first().bytes)) {
        const QString stated = lists::listOfFile(sources.first().bytes).rules;
        for (const auto& rules : others)
            if (rules->info().id == stated)
                return readList(sources, *rules);
    }
    // A stat line is the surer sign: "Cavalry" is a word in every game.
    QList<const RuleSet*> candidates;
    for (const auto& rules : isCatalogue ? others : QList<std::shared_ptr<const RuleSet>>())
        if (rules->army().lists)
            candidates.insert(hasProfiles(*rules) ? 0 : candidates.size(), rules.get());
    for (const RuleSet* rules : std::as_const(candidates))
        if (lists::ArmyList list = readList(sources, *rules); speaksOfTroops(list, *rules))
            return list;
    return readList(sources, likely);
}

} // namespace adjutant::roster
