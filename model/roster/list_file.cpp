#include "model/roster/list_file.h"

#include "model/lists/list_json.h"
#include "model/roster/roster_file.h"

#include <QFileInfo>

namespace adjutant::roster {

QList<ListSource> listSources(const QStringList& paths) {
    QList<ListSource> sources;
    for (const QString& path : paths) {
        try {
            sources << ListSource{QFileInfo(path).fileName(), readRosterFile(path)};
        } catch (const Error& error) {
            throw error.within(path);
        }
    }
    return sources;
}

lists::ArmyList readList(const QList<ListSource>& sources, const RuleSet& rules) {
    if (sources.size() != 1)
        throw Error(msg("Choose one list, or one catalogue with its game system"));
    lists::ArmyList list = lists::listOfFile(sources.first().bytes);
    if (list.rules != rules.info().id)
        throw Error(msg("This list is for the rule set “%1”, and not for “%2”", list.rules, rules.info().id));
    return list;
}

} // namespace adjutant::roster
